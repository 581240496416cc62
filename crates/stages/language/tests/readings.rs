//! What sentences are read as, and what holds of the readings of any words.

use std::sync::LazyLock;

use ostend_core::{Intent, Reading, SceneGraph};
use ostend_language::Language;
use ostend_lexicon::Lexicon;

static ENGLISH: LazyLock<Language> = LazyLock::new(|| Language::builtin(Lexicon::builtin().into()));

fn read(text: &str) -> Vec<Reading> {
    ENGLISH.read(text, &SceneGraph::default()).unwrap()
}

/// A phrase's concepts in the order of reasoning, with each step's landmarks in brackets.
fn outline(reading: &Reading, phrase: usize) -> String {
    let steps = reading.phrases[phrase].steps.iter().map(|step| {
        let landmarks = step.landmarks.iter().map(|&landmark| format!("({})", outline(reading, landmark)));
        format!("{}{}{}", if step.negated { "!" } else { "" }, step.concept, landmarks.collect::<String>())
    });
    steps.collect::<Vec<_>>().join(" ")
}

fn commands(reading: &Reading) -> String {
    let commands = reading.clauses.iter().filter(|clause| clause.intent == Intent::Command).map(|clause| {
        let phrases = [clause.theme, clause.destination].into_iter().flatten();
        let phrases = phrases.map(|phrase| format!(" [{}]", outline(reading, phrase)));
        clause.action.clone() + &phrases.collect::<String>()
    });
    commands.collect::<Vec<_>>().join("; ")
}

#[test]
fn sentences_become_trees_of_steps() {
    for (text, tree) in [
        ("pick up the red cup", "pick [red cup]"),
        ("grab the ball to the right of the black clamp", "pick [right(black clamp) ball]"),
        ("take the cup between the bowl and the plate", "pick [between(bowl)(plate) cup]"),
        ("take the cup that is not red", "pick [!red cup]"),
        ("put the spoon in the bowl", "place [spoon] [in(bowl)]"),
        ("open the drawer and then lift the lid", "open [drawer]; pick [lid]"),
        ("do not touch the knife", ""),
        ("the weather was lovely yesterday", ""),
    ] {
        assert_eq!(commands(&read(text)[0]), tree, "{text}");
    }
}

#[test]
fn an_ambiguous_attachment_is_left_for_the_scene() {
    let trees: Vec<String> = read("put the cup on the plate near the bowl").iter().map(commands).collect();
    for tree in ["place [cup] [on(near(bowl) plate)]", "place [on(plate) cup] [near(bowl)]"] {
        assert!(trees.iter().any(|own| own == tree), "{trees:?}");
    }
}

#[test]
fn case_spacing_and_a_full_stop_change_no_reading() {
    for text in ["put the small red cup behind the bowl", "give me the second book from the left"] {
        for typed in [text.to_uppercase(), format!("\u{feff} {} .\r\n", text.replace(' ', " \t"))] {
            assert_eq!(commands(&read(&typed)[0]), commands(&read(text)[0]), "{typed:?}");
        }
    }
}

#[test]
fn any_words_give_readings_that_are_ranked_and_well_formed() {
    let words: Vec<&str> =
        "put take the a this it red cup bowls on of left not and , . two caffè there no".split(' ').collect();
    for seed in 0..300 {
        let mut rng = fastrand::Rng::with_seed(seed);
        let text = (0..rng.usize(1..12)).map(|_| words[rng.usize(..words.len())]).collect::<Vec<_>>().join(" ");
        let readings = read(&text);
        assert!(!readings.is_empty() && readings.is_sorted_by(|a, b| a.score >= b.score), "{text}");
        assert!(readings.iter().map(|reading| reading.score.exp()).sum::<f64>() < 1.0 + 1e-6, "{text}");
        for Reading { clauses, phrases, .. } in &readings {
            let steps = || phrases.iter().flat_map(|phrase| &phrase.steps);
            assert!(steps().all(|step| text.get(step.span.clone()).is_some()), "{text}");
            let roots = clauses.iter().flat_map(|clause| [clause.theme, clause.destination]).flatten();
            assert!(
                roots.chain(steps().flat_map(|step| step.landmarks.clone())).all(|at| at < phrases.len()),
                "{text}"
            );
        }
    }
}

#[test]
fn a_recogniser_is_told_to_expect_fused_words_as_they_are_written() {
    let italian = Language::builtin_for("it", Lexicon::builtin().for_language("it").unwrap(), None, &[]).unwrap();
    for (language, fused) in [(&*ENGLISH, ["don't", "doesn't"]), (&italian, ["sulla", "portami"])] {
        let words = ostend_language::expected(language, &SceneGraph::default()).words;
        assert!(fused.iter().all(|word| words.iter().any(|own| own == word)), "{fused:?}");
    }
}
