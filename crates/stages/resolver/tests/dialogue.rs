//! The resolver alone, given readings and a scene.

mod common;

use common::{MODELS, table, thing};
use ostend_core::{Event, Readings, SceneGraph, Seconds, Stage, Status, Utterance, Vector};
use ostend_resolver::{ResolverConfig, ResolverStage};

struct Talk {
    resolver: ResolverStage,
    scene: SceneGraph,
    now: Seconds,
}

impl Talk {
    fn at(scene: SceneGraph) -> Self {
        let mut resolver = ResolverStage::new(ResolverConfig::default(), MODELS.1.clone());
        resolver.handle(0.0, &Event::SceneGraph(scene.clone().into()), &mut Vec::new());
        Self { resolver, scene, now: 0.0 }
    }

    /// The first status, and the action and targets of each command that went out.
    fn say(&mut self, text: &str) -> (Status, Vec<String>) {
        self.now += 5.0;
        let readings = Readings {
            utterance_id: self.now.to_string(),
            utterance: Utterance { stamp: self.now, text: text.into(), ..Utterance::default() },
            readings: MODELS.0.read(text, &self.scene).unwrap(),
            ..Readings::default()
        };
        let (mut out, mut statuses, mut orders) = (Vec::new(), Vec::new(), Vec::new());
        self.resolver.handle(self.now, &Event::Readings(readings), &mut out);
        self.resolver.handle(self.now + 3.0, &Event::Timeout, &mut out);
        for event in out {
            match event {
                Event::Referent(referent) => statuses.push(referent.status),
                Event::Command(command) => {
                    orders.extend(command.targets.iter().map(|target| format!("{} {}", command.action, target.id)))
                }
                _ => {}
            }
        }
        (statuses[0], orders)
    }
}

#[test]
fn a_tie_is_asked_about_and_the_answer_completes_the_command() {
    let mut talk = Talk::at(table());
    assert_eq!(talk.say("pick up the red cup"), (Status::Ambiguous, vec![]));
    assert_eq!(talk.say("the one next to the sponge").1, ["pick red cup 2"]);
    assert_eq!(talk.say("put it in the bowl").1, ["place red cup 2"]);
}

#[test]
fn a_question_does_not_outlive_its_time_or_a_stop() {
    let endings: [fn(&mut Talk); 2] = [|talk| talk.now += 60.0, |talk| drop(talk.say("stop"))];
    for end in endings {
        let mut talk = Talk::at(table());
        talk.say("push the red cup");
        end(&mut talk);
        assert!(!talk.say("the one next to the sponge").1.contains(&"push red cup 2".to_owned()));
    }
}

#[test]
fn nothing_goes_out_for_what_is_absent_or_forbidden() {
    let mut talk = Talk::at(table());
    assert_eq!(talk.say("pick up the hammer"), (Status::NotFound, vec![]));
    assert!(talk.say("don't pick up the banana").1.is_empty());
}

#[test]
fn a_dialogue_goes_the_same_way_in_a_scene_that_is_moved_shuffled_and_has_a_far_thing() {
    let turns = [
        "lift the red cup",
        "the left one",
        "put it in the bowl",
        "lift the sponge",
        "no, the banana",
        "lift the fork",
    ];
    let course = |scene| {
        let mut talk = Talk::at(scene);
        turns.map(|text| talk.say(text))
    };
    let usual = course(table());
    assert!(usual.iter().filter(|(_, orders)| !orders.is_empty()).count() >= 4, "{usual:?}");
    for seed in 0..10 {
        let (mut rng, mut scene) = (fastrand::Rng::with_seed(seed), table());
        scene.objects.push(thing("black hammer", [6.0, 4.0 * rng.f64()]));
        rng.shuffle(&mut scene.objects);
        let shift = Vector::from_fn(|_, _| 20.0 * rng.f64());
        scene.objects.iter_mut().for_each(|object| object.position += shift);
        scene.speaker.as_mut().unwrap().position += shift;
        assert_eq!(course(scene), usual, "seed {seed}");
    }
}
