//! The shipped weights on layouts, things and wording that training's simulator does not make: pairs of things on the
//! spokes of a wheel of any size, seen from any side. What is meant follows from how each is built.

use std::f64::consts::{FRAC_PI_2, TAU};

use ostend_core::{Event, Status};
use ostend_pipeline::{Config, Models, Pipeline};
use serde_json::json;

const THINGS: [&str; 6] = ["thimble", "trumpet", "pineapple", "lantern", "tambourine", "trophy"];
/// For each quarter turn to the left from straight ahead.
const WORDINGS: [[&str; 2]; 4] = [
    ["just behind", "in back of"],
    ["on the left side of", "just left of"],
    ["directly in front of", "just in front of"],
    ["on the right side of", "just right of"],
];

#[test]
fn they_find_the_thing_on_the_spoke_that_was_named() {
    let config = Config::default();
    let models = Models::load(&config).unwrap();
    let (mut found, mut acted, mut acted_wrongly) = (0, 0, 0);
    for seed in 0..100 {
        let mut rng = fastrand::Rng::with_seed(seed);
        let (mut names, radius, heading, meant) = (THINGS, 0.15 + 0.5 * rng.f64(), TAU * rng.f64(), rng.usize(..4));
        rng.shuffle(&mut names);
        let at = |angle: f64, far: f64, height: f64| [far * angle.cos(), far * angle.sin(), height];
        let thing = |id: String, name: &str, position| json!({"id": id, "name": name, "position": position, "size": [0.08, 0.08, 0.08]});
        let mut objects = vec![thing("hub".into(), names[0], [0.0, 0.0, 0.8])];
        for spoke in 0..4 {
            let angle = heading + FRAC_PI_2 * f64::from(spoke) + 0.4 * (rng.f64() - 0.5);
            objects.push(thing(spoke.to_string(), names[1], at(angle, radius * (0.9 + 0.2 * rng.f64()), 0.8)));
            objects.push(thing(format!("rim {spoke}"), names[2], at(angle, 2.0 * radius, 0.8)));
        }
        let text = format!("grab the {} {} the {}", names[1], WORDINGS[meant][rng.usize(..2)], names[0]);
        let speaker = json!({"position": at(heading, -2.0 * radius - 0.5, 1.6), "yaw": heading});
        let case = json!({"id": "wheel", "scene": {"objects": objects, "speaker": speaker}, "turns": [{"text": text}]});
        let (mut pipeline, mut out) = (Pipeline::new(&config, &models), Vec::new());
        for (now, event) in ostend_cases::parse_cases(&case.to_string()).unwrap()[0].events() {
            pipeline.handle(now, &event, &mut out);
        }
        let Some(Event::Referent(referent)) = out.iter().find(|event| matches!(event, Event::Referent(_))) else {
            panic!("{text} was not answered")
        };
        let (is_right, acts) = (referent.candidates[0].id == meant.to_string(), referent.status == Status::Resolved);
        found += u32::from(is_right);
        acted += u32::from(acts);
        acted_wrongly += u32::from(acts && !is_right);
    }
    assert!(
        found >= 95 && acted >= 50 && acted_wrongly <= 1,
        "found {found}; {acted_wrongly} of {acted} acts were wrong"
    );
}
