//! A score is evidence that a thing is there, and of two labels on one thing the likelier leads.

mod common;

use common::rig::{Rig, thing, with_id};
use fastrand::Rng;
use ostend_core::{Hypothesis, Observation, SourceKind, Vector};
use ostend_scene::{SceneConfig, Tracking};

/// The resolver's default.
const ACT_THRESHOLD: f64 = 0.8;

fn scored(labels: &[(&str, f64)], y: f64) -> Observation {
    let names = labels.iter().map(|&(label, p)| Hypothesis { label: label.into(), p }).collect();
    Observation { names, ..thing("", 1.0, y) }
}

/// Every label in the graph, each with the probability that its thing is there.
fn believed(rig: &Rig) -> Vec<(&str, f64)> {
    let existence = |id: &String| rig.get(id).existence.unwrap_or(1.0);
    let objects = rig.graph.objects.iter();
    let mut all: Vec<_> =
        objects.flat_map(|it| it.names.iter().map(|name| (&*name.label, existence(&it.id)))).collect();
    all.sort_by(|a, b| a.0.cmp(b.0));
    all
}

fn labels(rig: &Rig) -> Vec<&str> {
    believed(rig).into_iter().map(|(label, _)| label).collect()
}

/// Shows the picture with and without ids, tracked and not, and checks the graph after each report.
fn however_reported(picture: &[Observation], check: impl Fn(&Rig)) {
    for (tracking, has_ids) in [(Tracking::Auto, false), (Tracking::Auto, true), (Tracking::Never, true)] {
        let mut rig = Rig::new(SceneConfig { tracking, ..SceneConfig::default() });
        let id = |index: usize| if has_ids { index.to_string() } else { String::new() };
        for _ in 0..60 {
            rig.picture(picture.iter().enumerate().map(|(at, it)| with_id(&id(at), it.clone())).collect::<Vec<_>>());
            check(&rig);
        }
    }
}

#[test]
fn a_very_low_score_is_nothing_in_fractions_or_in_percent() {
    for full in [1.0, 100.0] {
        let many = ["fork", "knife", "pen", "spoon"].map(|label| (label, 0.1 * full));
        let picture = [scored(&[("cup", 0.9 * full)], 0.0), scored(&[("knife", 0.01 * full)], 0.4), scored(&many, 0.8)];
        however_reported(&picture, |rig| assert_eq!(labels(rig), ["cup"]));
    }
}

#[test]
fn a_low_score_never_adds_up_and_an_ordinary_one_or_none_is_believed() {
    for (score, is_sure) in [(0.22, false), (0.3, false), (0.4, true), (0.6, true), (45.0, true), (0.0, true)] {
        however_reported(&[scored(&[("cup", score)], 0.0)], |rig| {
            let [("cup", p)] = believed(rig)[..] else { panic!("{score}: {:?}", believed(rig)) };
            assert!(if is_sure { p > 0.99 } else { p < ACT_THRESHOLD }, "{score}: {p}");
        });
    }
}

#[test]
fn a_zero_among_scores_is_in_doubt() {
    however_reported(&[scored(&[("cup", 0.9)], 0.0), scored(&[("knife", 0.0)], 0.4)], |rig| {
        assert!(matches!(believed(rig)[..], [("cup", 0.99..), ("knife", ..ACT_THRESHOLD)]), "{:?}", believed(rig));
    });
}

#[test]
fn one_good_score_does_not_make_a_doubtful_thing_sure() {
    let mut rig = Rig::default();
    rig.watch(3.0, &[scored(&[("knife", 0.22)], 0.0)]);
    rig.picture([scored(&[("knife", 0.9)], 0.0)]);
    assert!(believed(&rig)[0].1 < ACT_THRESHOLD);
}

#[test]
fn an_exact_sources_thing_goes_when_its_score_falls_and_the_cause_is_told() {
    let mut scene = common::Scene::default();
    let knife = |score| with_id("a", scored(&[("knife", score)], 0.0));
    assert_eq!([0.9, 0.01].map(|score| scene.see(1.0, [knife(score)]).objects.len()), [1, 0]);
    assert!(scene.problems[0].contains("scene.min_score"));
    let mut trusting = common::Scene::new(SceneConfig { min_score: 0.0, ..SceneConfig::default() });
    let graph = trusting.see(1.0, [knife(0.01)]);
    assert_eq!((graph.objects.len(), graph.objects[0].existence), (1, None));
}

#[test]
fn the_likelier_label_leads_in_one_detection_or_two_in_any_order() {
    for (best, other) in [("spoon", "knife"), ("knife", "spoon")] {
        for [a, b] in [[(best, 0.85), (other, 0.3)], [(other, 0.6), (best, 0.85)], [(other, 0.01), (best, 0.5)]] {
            let sizeless = |label, y| Observation { size: None, ..scored(&[label], y) };
            let pictures = [
                vec![scored(&[a, b], 0.0)],
                vec![scored(&[a], 0.0), scored(&[b], 0.02)],
                vec![sizeless(a, 0.0), sizeless(b, 0.01)],
            ];
            for picture in pictures {
                however_reported(&picture, |rig| assert_eq!(labels(rig), [best]));
            }
        }
    }
}

#[test]
fn the_likelier_box_takes_over_though_it_comes_later_and_both_jitter() {
    for (seed, size) in (0..9).zip([None, Some(Vector::new(0.2, 0.02, 0.01)), Some(Vector::repeat(0.1))].iter().cycle())
    {
        let (mut rig, mut random) = (Rig::default(), Rng::with_seed(seed));
        let mut seen = |label| {
            let mut seen = Observation { size: *size, ..scored(&[label], 0.0) };
            seen.pose.position += Vector::from_fn(|_, _| 0.03 * (random.f64() - 0.5));
            seen
        };
        (0..30).for_each(|_| rig.picture([seen(("knife", 0.5))]));
        for count in 0..150 {
            rig.picture([seen(("knife", 0.5)), seen(("spoon", 0.85))]);
            assert!(count < 60 || labels(&rig) == ["spoon"], "seed {seed}, picture {count}: {:?}", believed(&rig));
        }
    }
}

#[test]
fn a_thing_in_a_bowl_and_a_fork_beside_a_knife_are_things_of_their_own() {
    let sized = |label, y, size: [f64; 3]| Observation { size: Some(size.into()), ..scored(&[label], y) };
    let (apple, bowl) = (sized(("apple", 0.5), 0.0, [0.08; 3]), sized(("bowl", 0.9), 0.0, [0.18, 0.18, 0.08]));
    let [fork, knife] =
        [("fork", 0.5, 0.4), ("knife", 0.9, 0.43)].map(|(it, p, y)| sized((it, p), y, [0.2, 0.02, 0.01]));
    however_reported(&[apple, bowl, fork, knife], |rig| assert_eq!(labels(rig), ["apple", "bowl", "fork", "knife"]));
}

#[test]
fn what_a_slow_detector_no_longer_sees_is_not_acted_on() {
    for (ids, sightings) in [(["a", "b"], 1), (["a", "b"], 6), (["", ""], 1), (["", ""], 6)] {
        let mut rig = Rig::default();
        let both = [with_id(ids[0], thing("cup", 1.0, 0.0)), with_id(ids[1], thing("knife", 1.0, 0.4))];
        for count in std::iter::repeat_n(2, sightings).chain([1]) {
            rig.wait(5.0);
            rig.report("", SourceKind::Detector, both[..count].to_vec());
        }
        let sure: Vec<_> = believed(&rig).into_iter().filter(|(_, p)| *p >= ACT_THRESHOLD).collect();
        assert!(matches!(sure[..], [("cup", _)]), "{ids:?} after {sightings}: {sure:?}");
    }
}
