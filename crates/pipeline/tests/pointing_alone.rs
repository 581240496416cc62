//! Points with no words.

mod table;

use ostend_core::*;
use table::*;

#[test]
fn a_point_at_a_thing_and_then_at_a_place_moves_it() {
    let mut table = Table::new();
    table.click(position("knife")).does(&[]);
    table.wait(4.0).does(&["select knife"]);
    table.click(position("plate"));
    table.wait(4.0).does(&["place knife on plate"]);

    table.click(position("green"));
    table.wait(1.0).does(&[]);
    table.click(Point::new(0.55, 0.35, 0.75));
    table.wait(4.0).does(&["place green"]);
}

#[test]
fn words_that_follow_a_point_take_it() {
    let mut table = Table::new();
    table.say_at("touch this", position("cup")).does(&["touch cup"]);
    table.wait(10.0).does(&[]);
}

#[test]
fn a_stray_arm_moves_nothing() {
    let mut table = Table::new();
    for (id, thing) in [(1, "knife"), (2, "plate")] {
        let (start, end, aim) = (table.now, table.now + 1.0, Aim::Place(position(thing)));
        let gesture =
            Gesture { id, hand: None, hand_position: None, start, end, in_progress: false, deliberate: false, aim };
        table.send(Event::Pointing(String::new(), Pointing { seen_until: end, gestures: vec![gesture] }));
        table.hear(1.0, "").does(&[]);
        table.wait(5.0).does(&[]);
    }
}
