//! Gestures that must not be believed, and turns that must teach the pointing model nothing.

mod lab;

use lab::*;
use ostend_core::*;

/// By how many metres the latest ray passes a cup.
fn miss(lab: &Lab, id: &str) -> f64 {
    let gestures = lab.out.iter().rev().filter_map(|event| match event {
        Event::Pointing(_, pointing) => pointing.gestures.last()?.ray(),
        _ => None,
    });
    gestures.map(|(origin, ray)| (cup(id) - origin).cross(&ray).norm()).next().expect("a ray")
}

fn corrects(lab: &mut Lab, pointed: &str, words: &str) -> Option<String> {
    lab.now += 60.0;
    lab.turn("take that cup", pointed, Moment::tracked);
    lab.now += 1.0;
    chosen(&lab.say(words)).map(str::to_owned)
}

#[test]
fn a_change_of_mind_does_not_move_later_pointing() {
    for (words, meant) in
        [("no, the other one", None), ("no, the leftmost one", Some("a")), ("no, the rightmost one", Some("d"))]
    {
        let mut lab = Lab::new();
        lab.picks("b", Moment::tracked);
        let before = miss(&lab, "b");
        let settled = corrects(&mut lab, "b", words).or_else(|| chosen(&lab.say("yes")).map(str::to_owned));
        assert!(meant.is_none_or(|meant| settled.as_deref() == Some(meant)), "{words}: {settled:?}");
        lab.now += 60.0;
        lab.picks("b", Moment::tracked);
        assert!((miss(&lab, "b") - before).abs() < 0.005, "{words}: {before} m became {} m", miss(&lab, "b"));
    }
}

#[test]
fn the_same_miss_three_times_running_is_a_habit_and_is_learnt() {
    let mut lab = Lab::new();
    // This person's ray lands on the cup to the left of the one meant.
    lab.habit = [-0.07, 0.035];
    assert_eq!(corrects(&mut lab, "d", "no, the rightmost one").as_deref(), Some("d"));
    let untaught = miss(&lab, "d");
    for _ in 0..2 {
        assert_eq!(corrects(&mut lab, "d", "no, the rightmost one").as_deref(), Some("d"));
        assert!((miss(&lab, "d") - untaught).abs() < 0.005);
    }
    lab.now += 60.0;
    lab.picks("d", Moment::tracked);
}

#[test]
fn a_controller_that_froze_while_it_pointed_gives_a_warning_and_a_question() {
    let (mut lab, mut frozen) = (Lab::new(), None);
    let mut driver = |mut moment: Moment| {
        let tremor = Vector::x() * 1e-4 * (75.0 * moment.now).sin();
        moment.parts = moment.parts.map(|part| part + tremor);
        frozen = frozen.or((moment.time > STROKE[1]).then_some(moment.parts[2]));
        moment.parts[2] = frozen.unwrap_or(moment.parts[2]);
        moment.tracked()
    };
    lab.play(lab.script("", cup("a"), &mut driver));
    assert_eq!(lab.turn("take that cup", "c", &mut driver).status, Status::Ambiguous);
    assert!(lab.problems().iter().any(|problem| problem.contains("frozen")), "{:?}", lab.problems());
    lab.now += 60.0;
    lab.picks("c", Moment::tracked);
}
