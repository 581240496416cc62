//! Shapes from words, names and boxes.

use ostend_core::Vector;
use ostend_lexicon::Lexicon;

fn fit(said: &str, word: Option<&str>, label: &str, size: Option<[f64; 3]>) -> f64 {
    let lexicon = Lexicon::builtin();
    lexicon.shape_fit(lexicon.shape(said).unwrap(), &lexicon.shapes_of(word, label, size.map(Vector::from).as_ref()))
}

#[test]
fn a_name_gives_a_shape() {
    assert_eq!(fit("round", None, "tennis ball", None), 1.0);
    assert_eq!(fit("round", None, "dinner plate", None), 1.0);
    assert_eq!(fit("round", None, "cracker box", None), 0.0);
    assert_eq!(fit("triangular", None, "prism", Some([0.1; 3])), 1.0);
}

#[test]
fn a_box_chooses_among_the_shapes_of_a_name() {
    assert_eq!(fit("square", None, "block", Some([0.05; 3])), 1.0);
    assert_eq!(fit("long", None, "block", Some([0.2, 0.05, 0.05])), 1.0);
    assert_eq!(fit("flat", None, "zorblat", Some([0.2, 0.3, 0.01])), 1.0);
}

#[test]
fn a_stated_shape_overrules_the_name() {
    assert_eq!(fit("round", Some("Sphere"), "block", None), 1.0);
    assert_eq!(fit("round", Some("round"), "table", None), 1.0);
    assert_eq!(fit("square", Some("round"), "box", Some([0.1; 3])), 0.0);
}

#[test]
fn nothing_known_gives_no_shape() {
    assert_eq!(Lexicon::builtin().shapes_of(Some("wobbly"), "zorblat", None), []);
}
