//! The whole method, on the scene of the paper's figure 1.

use ostend_cases::{Case, parse_cases};
use ostend_core::{Event, Referent, Status};
use serde_json::json;

use super::*;

/// Two clamps, each with a ball to its right. The hand dwells on the line of sight to one clamp, between two swings.
fn two_clamps(text: &str, pointed_y: f64, referent: &str) -> Case {
    let object = |id, name, y: f64| json!({"id": id, "name": name, "color": "black", "position": [4, y, 0.05]});
    let objects = [("c1", "clamp", 3.0), ("b1", "ball", 1.5), ("c2", "clamp", -1.5), ("b2", "ball", -3.0)];
    let hand = |tick: i32| {
        let swing = 0.02 * f64::from(tick - tick.clamp(10, 30));
        [f64::from(tick) / 30.0, 0.13 * 4.0, 0.13 * pointed_y + swing, 1.6 - 0.13 * 1.55]
    };
    let head = |tick: i32| [f64::from(tick) / 30.0, 0.0, 0.0, 1.6];
    let case = json!({
        "scene": {"objects": objects.map(|(id, name, y)| object(id, name, y))},
        "tracking": {"head": (0..40).map(head).collect::<Vec<_>>(), "left_hand": (0..40).map(hand).collect::<Vec<_>>()},
        "turns": [{"text": text, "expect": {"referent": referent}}],
    });
    parse_cases(&case.to_string()).unwrap().remove(0)
}

fn answer(paper: &Paper, case: &Case, pointing: bool) -> Referent {
    let (mut pipeline, mut out) = (paper.pipeline(&Config::default(), pointing), Vec::new());
    case.events().iter().for_each(|(now, event)| pipeline.handle(*now, event, &mut out));
    assert!(!out.iter().any(|event| matches!(event, Event::Command(_))));
    out.into_iter()
        .find_map(|event| if let Event::Referent(referent) = event { Some(*referent) } else { None })
        .unwrap()
}

fn guesses(paper: &Paper, cases: &[Case; 2], pointing: bool) -> [String; 2] {
    cases.each_ref().map(|case| answer(paper, case, pointing).candidates.remove(0).id)
}

#[test]
fn the_shipped_weights_hop_from_the_clamp_pointed_at() {
    let config = Config::default();
    let paper = Paper::new(&config, &Models::load(&config).unwrap(), Weights::builtin()).unwrap();
    let text = "pick up the ball to the right of this black clamp";
    let cases = [two_clamps(text, 3.0, "b1"), two_clamps(text, -1.5, "b2")];
    assert_eq!(guesses(&paper, &cases, true), ["b1", "b2"]);
    let [one, other] = guesses(&paper, &cases, false);
    assert_eq!(one, other);

    let unsure = answer(&paper, &two_clamps("pick up the ball", 3.0, "b1"), true);
    assert_eq!((unsure.status, unsure.targets), (Status::Ambiguous, vec![]));
    assert_eq!(answer(&paper, &two_clamps("", 3.0, "b1"), true).status, Status::NoReference);
}

#[test]
fn training_learns_what_the_labels_say_even_against_the_words() {
    let config = Config::default();
    let models = Models::load(&config).unwrap();
    let cases = [two_clamps("pick up this ball", 3.0, "c1"), two_clamps("pick up this ball", -1.5, "c2")];
    let schedule = Schedule { epochs: 20.try_into().unwrap(), learning_rate: 0.5, ..Schedule::default() };
    let weights = train(&config, &models, cases.iter().cycle().take(6).cloned(), schedule, drop).unwrap();
    let file = tempfile::NamedTempFile::new().unwrap();
    weights.save(file.path()).unwrap();
    let paper = Paper::new(&config, &models, Weights::read(file.path()).unwrap()).unwrap();
    assert_eq!(guesses(&paper, &cases, true), ["c1", "c2"]);
    assert!(answer(&paper, &cases[0], true).confidence > 0.9);
}
