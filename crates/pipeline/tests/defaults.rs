//! With default settings and an ordinary detector, nothing that is in doubt is taken for sure.

mod table;

use ostend_core::*;
use table::*;

#[test]
fn a_correction_cancels_however_it_is_worded() {
    for words in ["I meant the orange", "Actually, the orange", "Sorry, the orange", "I don't want it", "the orange"] {
        let mut table = Table::seeing("", DESK);
        let first = table.say("hand me the knife").does(&["bring knife"]);
        let second = table.hear(4.0, words);
        assert!(
            second.commands.first().is_some_and(|cancel| cancel.cancels.contains(&first.commands[0].command_id)),
            "{words}"
        );
        assert!(!second.say.starts_with("OK, the") || second.orders() == ["cancel", "bring orange"], "{words}");
    }
}

#[test]
fn a_colour_that_nothing_shows_is_confirmed() {
    let mut table = Table::seeing("", DESK);
    for words in ["give me the green cup", "give me the cup that is not green", "put the fork in the white bowl"] {
        assert!(table.say(words).because(Reason::NoColors).say.starts_with("I can't see colours."));
    }
    table.hear(4.0, "yes").does(&["place fork in bowl"]);
    table.say_at("lift this green cup", Point::new(0.5, -0.3, 0.77)).does(&["pick mug"]);
}

#[test]
fn a_colour_that_is_only_a_far_neighbour_is_offered() {
    let scene = "objects: [{id: a, name: towel, color: pink, position: [1, 0, 0.8]}, {id: b, name: cup, position: [1, 0.4, 0.8]}]";
    Table::seeing("", scene).say("grab the purple towel").only(ActKind::AskWhether);
}

#[test]
fn a_brand_is_not_its_rival() {
    for (label, words) in [
        ("Coca-Cola can", "get me the Pepsi can"),
        ("pepsi can", "get me the coke"),
        ("almond milk", "get me the oat milk"),
    ] {
        Table::among("en", &[label, "sponge"]).say(words).does(&[]);
    }
}

#[test]
fn that_means_an_earlier_thing_only_just_after_it() {
    let mut table = Table::seeing("", DESK);
    table.say("look at the knife");
    table.hear(5.0, "lift that").does(&["pick knife"]);
    table.hear(200.0, "give me that").does(&[]);
}

#[test]
fn a_point_at_nothing_fetches_no_neighbour() {
    for place in [[0.45, 0.33], [0.57, -0.2], [0.7, 0.25], [0.3, 0.2]] {
        Table::seeing("", DESK).say_at("give me that", Point::new(place[0], place[1], 0.72)).does(&[]);
    }
    Table::seeing("", DESK).say_at("give me that thing", Point::new(0.65, -0.1, 0.76)).does(&["bring orange"]);
}

#[test]
fn consent_is_a_yes_that_comes_next_and_soon() {
    let asked = || {
        let mut table = Table::seeing("resolver: {always_confirm: [knife]}", DESK);
        table.say("give me the knife").only(ActKind::AskConfirm);
        table
    };
    asked().hear(4.0, "yes").does(&["bring knife"]);
    asked().hear(4.0, "ok so anyway").does(&[]);
    let mut table = asked();
    table.hear(25.0, "yes").because(Reason::UnclearAnswer);
    table.hear(4.0, "yes").does(&["bring knife"]);
    let mut table = asked();
    table.hear(3.0, "did you get my email about the budget").does(&[]);
    table.hear(3.0, "yeah").does(&[]);
}

#[test]
fn whose_left_is_asked_once() {
    for (answer, sign) in [("yes", -1.0), ("mine", -1.0), ("no", 1.0), ("your left", 1.0)] {
        let mut table = Table::seeing("", DESK);
        table.say("put the orange to the left of the bowl").because(Reason::WhoseSide);
        assert!(sign * (table.hear(4.0, answer).place().y - 0.05) > 0.05, "{answer}");
        assert!(sign * (table.say("put the cup to the right of the fork").place().y - 0.15) < -0.03, "{answer}");
    }
}

#[test]
fn a_side_that_was_learnt_holds_for_things_too() {
    let scene = format!("{DESK}  - {{id: other_mug, name: cup, position: [0.6, 0.55, 0.77], size: [0.08, 0.08, 0.1]}}");
    let mut table = Table::seeing("", &scene);
    table.say("put the orange to the left of the bowl");
    table.hear(4.0, "yes");
    table.say("lift the left cup").does(&["pick mug"]);
}

#[test]
fn a_refusal_holds_whichever_verb_gets_it_done() {
    for words in
        ["give me the knife", "throw the knife at me", "put the knife in front of me", "hand the knife to the person"]
    {
        let mut table = Table::seeing("resolver: {refuse: [give knife]}", DESK);
        table.say(words).does(&[]);
        table.hear(4.0, "yes").does(&[]);
    }
    Table::seeing("resolver: {refuse: [pick knife]}", DESK).say("put the knife in the bowl").because(Reason::Refused);
    Table::seeing("resolver: {refuse: [give knife]}", DESK)
        .say("put the knife in the bowl")
        .does(&["place knife in bowl"]);
}
