//! Colour words and RGB values.

use ostend_core::Hypothesis;
use ostend_lexicon::Lexicon;

fn fit(lexicon: &Lexicon, said: &str, actual: &str) -> f64 {
    let actual = Hypothesis { label: lexicon.color(actual).unwrap().to_owned(), p: 1.0 };
    lexicon.color_fit(lexicon.color(said).unwrap(), &[actual])
}

#[test]
fn words_and_shades_name_colours() {
    let lexicon = Lexicon::builtin();
    for (phrase, color) in [
        ("grey", "gray"),
        ("Sky-Blue", "light blue"),
        ("pale grey", "light gray"),
        ("bright red", "red"),
        ("dark yellow", "yellow"),
    ] {
        assert_eq!(lexicon.color(phrase), Some(color));
    }
    for phrase in ["plum", "light", "red block", "light switch", ""] {
        assert_eq!(lexicon.color(phrase), None, "{phrase}");
    }
}

#[test]
fn the_exact_word_beats_a_neighbour_ten_to_one() {
    let lexicon = Lexicon::builtin();
    for (said, actual) in [("blue", "cyan"), ("pink", "magenta"), ("purple", "magenta"), ("white", "light gray")] {
        assert!((0.05..=0.1).contains(&fit(&lexicon, said, actual)), "{said} of {actual}");
    }
    for (said, actual) in [("red", "red"), ("turquoise", "cyan"), ("light blue", "cyan"), ("blue", "navy")] {
        assert_eq!(fit(&lexicon, said, actual), 1.0, "{said} of {actual}");
    }
    assert_eq!(fit(&lexicon, "black", "red"), 0.0);
    assert!(fit(&lexicon, "dark blue", "light blue") < 0.1);
}

#[test]
fn rgb_values_get_their_everyday_names() {
    let lexicon = Lexicon::builtin();
    for (rgb, name) in [
        ([0.8, 0.1, 0.1], "red"),
        ([0.95, 0.5, 0.1], "orange"),
        ([0.9, 0.85, 0.1], "yellow"),
        ([0.1, 0.6, 0.2], "green"),
        ([0.1, 0.2, 0.8], "blue"),
        ([0.5, 0.15, 0.6], "purple"),
        ([1.0, 0.6, 0.75], "pink"),
        ([0.45, 0.28, 0.12], "brown"),
        ([0.05, 0.05, 0.05], "black"),
        ([0.5, 0.5, 0.5], "gray"),
        ([0.95, 0.95, 0.95], "white"),
        ([0.0, 0.9, 0.9], "cyan"),
    ] {
        let colors = lexicon.colors_of_rgb(rgb);
        assert!(colors[0].label == name && lexicon.color_fit(name, &colors) > 0.9, "{name}: {colors:?}");
    }
}

#[test]
fn every_rgb_value_gets_a_distribution() {
    let lexicon = Lexicon::builtin();
    for code in 0..216_u8 {
        let colors = lexicon.colors_of_rgb([code % 6, code / 6 % 6, code / 36].map(|level| f32::from(level) / 5.0));
        assert!((colors.iter().map(|color| color.p).sum::<f64>() - 1.0).abs() < 1e-9, "{code}");
    }
}
