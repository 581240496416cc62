//! Fetching and carrying under a faulty detector on a moving base, on a simulated clock.

use std::collections::BTreeSet;

use ostend_core::{Event, Stage};
use ostend_pipeline::{Config, Models, Pipeline};
use ostend_sim::{Detector, DetectorIds, Errand, ObjectSet, Person, Task, World};

const TURNS: usize = 20;

fn room(objects: ObjectSet) -> Task {
    Task { objects, radius: 5.0 }
}

/// Runs a world against Ostend until it is over or `seconds` have passed, and gives all that Ostend put out.
fn run(world: &mut World, models: &Models, seconds: f64, hears_results: bool) -> Vec<Event> {
    let (mut pipeline, mut all, start) = (Pipeline::new(&Config::default(), models), Vec::new(), 100.0);
    let mut now = start;
    while !world.is_over() && now < start + seconds {
        let mut sent = Vec::new();
        world.handle(now, &Event::Timeout, &mut sent);
        while !sent.is_empty() {
            let mut heard = Vec::new();
            for event in sent.drain(..).filter(|event| hears_results || !matches!(event, Event::CommandResult(_))) {
                pipeline.handle(now, &event, &mut heard);
            }
            heard.iter().for_each(|event| world.handle(now, event, &mut sent));
            all.append(&mut heard);
        }
        now = world.deadline().unwrap();
    }
    all
}

/// The turns that went wrong, and how many ids the room's ten things have had.
fn fetch(models: &Models, objects: ObjectSet, seed: u64, detector: Detector, reports: bool) -> (Vec<Errand>, usize) {
    let mut world = World::new(&room(objects), seed, "world", detector).with_errands(TURNS, seed);
    let mut ids = BTreeSet::new();
    for event in run(&mut world, models, 600.0, reports) {
        match event {
            Event::SceneGraph(graph) => ids.extend(graph.objects.iter().map(|object| object.id.clone())),
            Event::Problem(problem) => panic!("{problem}"),
            _ => {}
        }
    }
    assert_eq!(world.errands().len(), TURNS);
    (world.errands().iter().filter(|errand| errand.fault.is_some()).cloned().collect(), ids.len())
}

fn detector(ids: DetectorIds) -> Detector {
    Detector { ids, ..Detector::default() }
}

#[test]
fn eighteen_turns_of_twenty_go_right_first_time_and_things_keep_their_ids() {
    let models = Models::load(&Config::default()).unwrap();
    for (seed, objects, ids) in
        [(102, ObjectSet::Household, DetectorIds::None), (2, ObjectSet::Toys, DetectorIds::Changing)]
    {
        let (faults, count) = fetch(&models, objects, seed, detector(ids), true);
        assert!(faults.len() <= 2 && count == 10, "{count} ids, {faults:#?}");
    }
}

#[test]
fn a_person_who_points_has_things_moved_under_the_detector() {
    let task = room(ObjectSet::Household);
    let mut world = World::new(&task, 1, "world", Detector::default()).with_person(Person::new(&task, 1));
    let events = run(&mut world, &Models::load(&Config::default()).unwrap(), 50.0, true);
    // They say "put it there" only once the robot truly holds the thing.
    let puts = events.iter().filter(|event| matches!(event, Event::Command(command) if command.action == "place"));
    assert!(puts.count() >= 2);
}

/// The figures of `docs/evaluation.md`.
#[test]
#[ignore = "it takes minutes"]
fn many_rooms() {
    let (models, usual) = (Models::load(&Config::default()).unwrap(), Detector::default());
    let [mut faultless, mut poor] = [usual; 2];
    (faultless.jitter, faultless.misses, faultless.wrong_labels) = (0.0, 0.0, 0.0);
    (poor.jitter, poor.misses, poor.wrong_labels) = (0.025, 0.25, 0.25);
    let seeds: std::ops::Range<u64> = 200..220;
    for (name, detector, reports) in [
        ("faultless", faultless, true),
        ("no ids", usual, true),
        ("changing ids", detector(DetectorIds::Changing), true),
        ("no results", usual, false),
        ("poor", poor, true),
    ] {
        let (mut right, mut ids) = (Vec::new(), 0);
        for seed in seeds.clone() {
            let objects = if seed % 2 == 0 { ObjectSet::Household } else { ObjectSet::Toys };
            let (faults, count) = fetch(&models, objects, seed, detector, reports);
            faults.iter().for_each(|errand| println!("  seed {seed}: {errand:?}"));
            right.push(TURNS - faults.len());
            ids += count;
        }
        let total: usize = right.iter().sum();
        println!("{name}: {total} of {} right, {right:?}; {ids} ids", TURNS * right.len());
        assert!(detector != usual || !reports || total >= 18 * right.len());
    }
}

#[test]
fn the_robot_holds_a_thing_out_until_it_is_told_to_let_go() {
    let config: Config = ostend_core::files::from_yaml("resolver: {hands_over: true, await_results: true}").unwrap();
    let mut pipeline = Pipeline::new(&config, &Models::load(&config).unwrap());
    let mut robot = ostend_sim::Robot::new(&room(ObjectSet::Toys), 1, "world");
    let (mut now, mut is_holding, mut results) = (100.0, false, Vec::new());
    let mut name = String::new();
    let mut pass = |text: &str| {
        let text = text.replace("THING", &name);
        let said = ostend_core::Utterance { stamp: now, text: text.clone(), ..Default::default() };
        let mut sent = Vec::from_iter((!text.is_empty()).then_some(Event::Speech(said)));
        for _ in 0..150 {
            let mut heard = Vec::new();
            for mut event in sent.drain(..) {
                match &mut event {
                    Event::CommandResult(result) => results.push(result.done),
                    Event::Objects(seen) => {
                        name.clone_from(&seen.objects[0].names[0].label);
                        is_holding = seen.objects.iter().any(|object| object.held);
                        seen.speaker =
                            Some(ostend_core::Viewpoint { position: [0.0, 0.0, 1.6].into(), yaw: Some(0.0) });
                    }
                    _ => {}
                }
                pipeline.handle(now, &event, &mut heard);
            }
            now += 0.1;
            heard.iter().chain([&Event::Timeout]).for_each(|event| robot.handle(now, event, &mut sent));
        }
        (is_holding, results.clone())
    };
    pass("");
    assert_eq!(pass("bring me any THING"), (true, vec![]));
    assert_eq!(pass("I've got it"), (false, vec![true, true]));
}
