//! A faulty detector's reports become lasting objects, and an exact source is taken at its word.

mod common;

use common::rig::{Rig, name, thing, with_id};
use common::{at, edge};
use fastrand::Rng;
use ostend_core::{Hypothesis, Observation, ObservedColor, SourceKind, Vector};
use ostend_scene::{SceneConfig, Tracking};

/// Each thing's name, what it is mistaken for, and its y. The two mugs touch.
const TABLE: [(&str, &str, f64); 5] =
    [("mug", "bowl", 0.0), ("mug", "vase", 0.1), ("bowl", "mug", 0.25), ("lemon", "ball", 0.5), ("fork", "knife", 0.7)];

#[derive(Clone, Copy, Debug)]
enum Ids {
    None,
    /// A new one for each thing, now and then.
    Changing,
    /// Its place in a list that has any order.
    Indexes,
    /// The same for all.
    Zero,
}

/// With 1 cm of jitter, 8% misses and 12% wrong labels.
fn faulty_picture(random: &mut Rng, ids: Ids, count: usize) -> Vec<Observation> {
    let mut picture = Vec::new();
    for (index, (own, other, y)) in TABLE.into_iter().enumerate() {
        let mut seen = thing(if random.f64() < 0.12 { other } else { own }, 1.0, y);
        seen.pose.position += Vector::from_fn(|_, _| 0.01 * ((0..12).map(|_| random.f64()).sum::<f64>() - 6.0));
        picture.extend((random.f64() >= 0.08).then_some((index, seen)));
    }
    random.shuffle(&mut picture);
    let id = |place: usize, index: usize| match ids {
        Ids::None => String::new(),
        Ids::Changing => format!("{index}{}", count / (index + 2)),
        Ids::Indexes => place.to_string(),
        Ids::Zero => "0".to_owned(),
    };
    picture.into_iter().enumerate().map(|(place, (index, seen))| with_id(&id(place, index), seen)).collect()
}

#[test]
fn things_keep_their_ids_names_and_places_whatever_ids_the_detector_gives() {
    for (seed, ids) in (0..8).zip([Ids::None, Ids::Changing, Ids::Indexes, Ids::Zero].into_iter().cycle()) {
        let (mut rig, mut random) = (Rig::default(), Rng::with_seed(seed));
        (0..20).for_each(|count| rig.picture(faulty_picture(&mut random, ids, count)));
        let first = TABLE.map(|(.., y)| rig.id_at(1.0, y));
        for count in 20..150 {
            rig.picture(faulty_picture(&mut random, ids, count));
            assert_eq!(rig.graph.objects.len(), TABLE.len(), "{ids:?}, seed {seed}, picture {count}");
            for ((own, _, y), id) in TABLE.into_iter().zip(&first) {
                assert_eq!((&rig.id_at(1.0, y), name(rig.get(id))), (id, own), "{ids:?}, seed {seed}");
            }
        }
        assert_eq!(rig.scene.problems, [""; 0]);
    }
}

#[test]
fn a_slow_or_a_fast_detector_is_tracked_too() {
    for period in [1.0 / 30.0, 0.5, 1.0] {
        let (mut rig, mut random) = (Rig::default(), Rng::with_seed(1));
        for count in 0..90 {
            rig.wait(period);
            rig.report("", SourceKind::Detector, faulty_picture(&mut random, Ids::Changing, count));
            if count == 30 {
                rig.ids.clear();
            }
        }
        assert_eq!((rig.names(), rig.ids.len()), (vec!["bowl", "fork", "lemon", "mug", "mug"], 5), "{period}");
    }
}

#[test]
fn a_flicker_is_outvoted_a_near_tie_stays_and_a_change_of_mind_is_followed() {
    let colored =
        |label, color: &str| Observation { color: Some(ObservedColor::Word(color.into())), ..thing(label, 1.0, 0.0) };
    let names = [("lemon", 0.52), ("ball", 0.48)].map(|(label, p)| Hypothesis { label: label.into(), p }).into();
    let (mut rig, doubtful) = (Rig::default(), Observation { names, ..thing("", 1.0, 0.5) });
    for _ in 0..4 {
        rig.watch(0.8, &[colored("mug", "red"), doubtful.clone()]);
        rig.picture([colored("mug", "orange"), doubtful.clone()]);
        rig.picture([colored("bowl", "red"), doubtful.clone()]);
    }
    let (mug, lemon) = (rig.get(&rig.id_at(1.0, 0.0)).clone(), rig.get(&rig.id_at(1.0, 0.5)));
    assert!(name(&mug) == "mug" && mug.names[0].p > 0.95 && mug.colors[0].label == "red", "{mug:?}");
    assert!((lemon.names[0].p - 0.52).abs() < 0.01, "{lemon:?}");
    rig.watch(5.0, &[colored("jug", "red")]);
    assert_eq!(name(rig.get(&mug.id)), "jug");
}

#[test]
fn a_phantom_never_shows_and_a_thing_that_is_taken_away_fades_and_goes() {
    let (mut rig, [mug, bowl]) = (Rig::default(), [thing("mug", 1.0, 0.0), thing("bowl", 1.0, 0.4)]);
    rig.watch(2.0, &[mug.clone(), bowl.clone()]);
    let id = rig.id_at(1.0, 0.0);
    rig.picture([mug.clone(), bowl.clone(), thing("knife", 1.0, 0.8)]);
    assert!(rig.get(&id).existence.unwrap() > 0.99);
    rig.watch(0.9, std::slice::from_ref(&bowl));
    assert!(rig.get(&id).existence.unwrap() < 0.6);
    rig.watch(0.5, std::slice::from_ref(&bowl));
    assert_eq!(rig.names(), ["bowl"]);
    rig.watch(0.3, &[mug, bowl]);
    assert_eq!((rig.id_at(1.0, 0.0), rig.ids.len()), (id, 2));
}

#[test]
fn a_thing_that_a_person_slides_or_lifts_over_is_the_same_and_has_a_former_place() {
    let mut rig = Rig::default();
    rig.watch(2.0, &[thing("mug", 1.0, 0.0)]);
    let id = rig.id_at(1.0, 0.0);
    (1..=10).for_each(|step| rig.picture([thing("mug", 1.0, 0.04 * f64::from(step))]));
    rig.watch(2.0, &[thing("mug", 1.0, 0.4)]);
    assert_eq!(rig.id_at(1.0, 0.4), id);
    assert!(rig.get(&id).former_place.unwrap().y.abs() < 0.01);
    rig.watch(1.5, &[]);
    rig.watch(1.0, &[thing("mug", 1.5, 0.4)]);
    assert_eq!((rig.id_at(1.5, 0.4), rig.ids.len()), (id.clone(), 1));
    assert!((rig.get(&id).former_place.unwrap().y - 0.4).abs() < 0.01);
}

#[test]
fn a_thing_that_was_first_taken_for_another_ends_up_as_one_object() {
    let mut rig = Rig::default();
    rig.watch(1.0, &[thing("bowl", 1.0, 0.0)]);
    rig.watch(3.0, &[]);
    for _ in 0..4 {
        rig.watch(0.7, &[thing("mug", 1.0, 0.0)]);
        rig.picture([thing("bowl", 1.0, 0.0)]);
        assert_eq!(rig.names(), ["mug"]);
    }
}

#[test]
fn one_bad_depth_moves_nothing() {
    let mut rig = Rig::default();
    rig.watch(2.0, &[thing("mug", 1.0, 0.0)]);
    rig.picture([thing("mug", 1.15, 0.0)]);
    rig.id_at(1.0, 0.0);
    rig.watch(1.0, &[thing("mug", 1.0, 0.0)]);
    assert_eq!(rig.ids.len(), 1);
}

#[test]
fn an_id_that_the_detector_gives_to_another_thing_does_not_pass_on() {
    let mut rig = Rig::default();
    rig.watch(2.0, &[with_id("7", thing("mug", 1.0, 0.0))]);
    assert_eq!(rig.id_at(1.0, 0.0), "7");
    rig.watch(2.0, &[with_id("7", thing("knife", 1.0, 0.6))]);
    assert_eq!(rig.names(), ["knife"]);
    assert_ne!(rig.id_at(1.0, 0.6), "7");
}

#[test]
fn what_the_camera_turns_from_stays_until_it_looks_there_again() {
    let (mut rig, mug) =
        (Rig::default(), Observation { frame: "camera".into(), pose: at([1.0, 0.0, 0.0]), ..thing("mug", 0.0, 0.0) });
    let mut look = |yaw: f64, objects: &[Observation]| {
        for _ in 0..30 {
            rig.send(edge("world", "camera", rig.now + 0.1, 0.0, yaw));
            rig.picture(objects);
        }
        rig.graph.objects.len()
    };
    assert_eq!([look(0.0, &[mug]), look(2.0, &[]), look(0.1, &[])], [1, 1, 0]);
}

#[test]
fn the_message_or_the_settings_say_whether_a_source_is_exact() {
    let listed = SceneConfig { exact_sources: vec!["/gazebo".into()], ..SceneConfig::default() };
    let tracking = |tracking| SceneConfig { tracking, ..SceneConfig::default() };
    for (config, kind, is_exact) in [
        (SceneConfig::default(), SourceKind::Exact, true),
        (SceneConfig::default(), SourceKind::Detector, false),
        (listed, SourceKind::Detector, true),
        (tracking(Tracking::Never), SourceKind::Detector, true),
        (tracking(Tracking::Always), SourceKind::Exact, false),
        (tracking(Tracking::Always), SourceKind::WorldModel, true),
    ] {
        let mut rig = Rig::new(config);
        for label in ["mug"; 20].into_iter().chain(["bowl"]) {
            rig.wait(0.1);
            rig.report("gazebo", kind, vec![with_id("a", thing(label, 1.0, 0.0))]);
        }
        assert_eq!((name(rig.get("a")) == "bowl", rig.get("a").existence.is_none()), (is_exact, is_exact), "{kind}");
    }
}
