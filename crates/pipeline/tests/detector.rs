//! What is said and done under a detector: one that loses sight of what is picked up, and one that stops.

mod table;

use ostend_core::*;
use table::Table;

const LEFT_CUP: (&str, &str, f64) = ("left", "cup", 0.4);
const RIGHT_CUP: (&str, &str, f64) = ("right", "cup", 0.0);
const PLATE: (&str, &str, f64) = ("plate", "plate", -0.4);

fn detection(&(id, name, y): &(&str, &str, f64)) -> Observation {
    Observation {
        id: id.into(),
        names: vec![Hypothesis { label: name.into(), p: 0.8 }],
        pose: RawPose { position: Point::new(0.6, y, 0.8), orientation: [0.0; 4] },
        size: Some(Vector::repeat(0.1)),
        ..Observation::default()
    }
}

/// Reports these things, each an id, a name and a y, ten times a second.
fn watch(table: &mut Table, seconds: u32, things: &[(&str, &str, f64)]) {
    watch_all(table, seconds, &things.iter().map(detection).collect::<Vec<_>>());
}

fn watch_all(table: &mut Table, seconds: u32, detections: &[Observation]) {
    for _ in 0..10 * seconds {
        table.now += 0.1;
        let (stamp, kind, objects) = (table.now, SourceKind::Detector, detections.to_vec());
        table.send(Event::Objects(Observations { stamp, kind, objects, ..Observations::default() }));
    }
}

fn watched(settings: &str) -> Table {
    let mut table = Table::unseen(&format!("{{scene: {{speaker_pose: [-0.5, 0, 1.5, 0]}}, {settings}}}"));
    watch(&mut table, 2, &[LEFT_CUP, RIGHT_CUP, PLATE]);
    table
}

#[test]
fn the_cup_that_the_gripper_hides_is_the_one_that_is_put_down() {
    for text in ["put it on the plate", "put the cup you're holding on the plate", "put the cup on the plate"] {
        let mut table = watched("");
        table.hear(0.0, "pick up the left cup").does(&["pick left"]);
        watch(&mut table, 12, &[RIGHT_CUP, PLATE]);
        table.hear(0.0, text).does(&["place left on plate"]);
    }
}

#[test]
fn a_held_thing_may_be_put_just_where_it_was_taken_from() {
    let mut table = watched("");
    let place = table.hear(0.0, "put the right cup next to the plate").commands[0].destination.clone().unwrap();
    let y = place.position.unwrap().y;
    watch(&mut table, 4, &[LEFT_CUP, ("right", "cup", y), PLATE]);
    table.hear(0.0, "pick it up").does(&["pick right"]);
    watch(&mut table, 4, &[LEFT_CUP, PLATE]);
    table.hear(0.0, "put it next to the plate").does(&["place right beside plate"]);
}

#[test]
fn a_jar_that_is_now_and_then_taken_for_a_can_is_not_the_can() {
    let mut table = Table::unseen("");
    watch(&mut table, 4, &[("can", "can", 0.4), ("jar", "jar", 0.0)]);
    watch(&mut table, 1, &[("can", "can", 0.4), ("jar", "can", 0.0)]);
    table.hear(0.0, "pick up the can").does(&["pick can"]);
}

#[test]
fn back_is_where_a_thing_lay_before_a_person_moved_it() {
    let mut table = watched("");
    watch(&mut table, 3, &[LEFT_CUP, RIGHT_CUP, ("plate", "plate", -0.8)]);
    let reply = table.hear(0.0, "put the plate back");
    let place = reply.commands.first().and_then(|command| command.destination.as_ref()?.position);
    assert!(place.is_some_and(|place| (place.y - PLATE.2).abs() < 0.01), "{reply:?}");
}

#[test]
fn a_thing_that_may_have_gone_is_not_acted_on() {
    let mut table = watched("");
    watch(&mut table, 1, &[LEFT_CUP, RIGHT_CUP]);
    assert_ne!(table.hear(0.0, "pick up the plate").does(&[]).status(), Status::Resolved);
}

#[test]
fn with_its_detector_dead_the_robot_says_that_it_cannot_see() {
    for text in ["pick up the plate", "take that", "pick up everything", "put it on the plate", "take the left one"] {
        let mut table = watched("");
        let reply = table.say(text).because(Reason::CannotSee);
        assert_eq!((reply.status(), &*reply.say), (Status::NotFound, "Sorry, I can't see at the moment."));
        watch(&mut table, 12, &[PLATE]);
        table.hear(0.0, "pick up the plate").does(&["pick plate"]);
    }
    let reply = watched("language: it").say("prendi il piatto").because(Reason::CannotSee);
    assert_eq!(reply.say, "Scusa, al momento non riesco a vedere.");
}

#[test]
fn a_yes_that_comes_after_the_detector_has_died_moves_nothing() {
    let mut table = watched("resolver: {confirm: always}");
    table.hear(0.0, "pick up the plate").only(ActKind::AskConfirm);
    table.hear(6.0, "yes").because(Reason::CannotSee);
}

#[test]
fn blind_it_still_stops_and_lets_go() {
    let mut table = watched("");
    table.hear(0.0, "pick up the left cup");
    watch(&mut table, 3, &[RIGHT_CUP, PLATE]);
    table.say("let go of the cup").does(&["release left"]);
    table.say("stop").does(&["cancel"]);
}

#[test]
fn an_ordinary_score_is_served_a_low_one_is_asked_about_and_a_beaten_label_is_no_name() {
    let after = |labels: &[(&str, f64)]| {
        let names = labels.iter().map(|&(label, p)| Hypothesis { label: label.into(), p }).collect();
        let mut table = Table::unseen("");
        watch_all(&mut table, 5, &[Observation { names, ..detection(&PLATE) }]);
        table.hear(0.0, "pick up the plate")
    };
    after(&[("plate", 0.4)]).does(&["pick plate"]);
    after(&[("knife", 0.3), ("plate", 0.6)]).does(&["pick plate"]);
    after(&[("plate", 0.25)]).only(ActKind::AskConfirm);
    after(&[("plate", 0.01)]).because(Reason::NotFound);
    after(&[("plate", 0.4), ("knife", 0.6)]).because(Reason::NotFound);
}
