//! What recognisers do to sentences changes nothing of their meaning.

mod table;

use ostend_core::*;
use table::*;

#[test]
fn full_stops_sounds_stray_words_and_repeats_leave_the_command_as_it_was() {
    let forms = [
        "Pick up. The knife.",
        "Pick up the... knife.",
        "(cup clatters) pick up the knife",
        "pick up the *coughs* knife <unk> {door closes} ♪ music ♪",
        "the pick up the knife",
        "pick up pick up the the knife",
        "Pick up the knife. Pick up the knife.",
    ];
    for form in forms {
        Table::new().say(form).does(&["pick knife"]);
    }
    Table::new().say("pick up the red block (the one on my left)").does(&["pick red_left"]);
    for form in ["Don't... pick up the knife.", "Do not. Pick up the knife.", "do *not* pick up the knife"] {
        Table::new().say(form).because(Reason::Prohibition);
    }
}

#[test]
fn a_sound_answers_no_question() {
    let mut table = Table::new();
    table.say("pick up the red block").only(ActKind::AskWhich);
    table.say("(cup falling)").only(ActKind::Silence);
    table.say("the one on my left").does(&["pick red_left"]);
}

#[test]
fn a_sentence_cut_at_a_pause_is_read_whole() {
    let pieces = [
        ("pick up", "the knife", &["pick knife"][..]),
        ("Put the knife on the.", "Plate.", &["place knife on plate"]),
        ("pick up all the blocks except", "the green one", &["pick red_left red_right"]),
        ("pick up the knife and", "put it on the plate", &["place knife on plate"]),
        ("don't", "pick up the knife", &[]),
        ("when the kettle boils", "pick up the cup", &[]),
        // A fresh start.
        ("bring me the", "pick up the cup", &["pick cup"]),
    ];
    for (first, rest, orders) in pieces {
        let mut table = Table::new();
        let begun = table.say(first).does(&[]);
        let whole = table.hear(1.5, rest).does(orders);
        assert_eq!(begun.referents.len() + whole.referents.len(), 2, "{first}");
    }
}

#[test]
fn a_rest_that_does_not_come_is_asked_for() {
    let mut table = Table::new();
    assert!(table.say("put the knife on").referents.is_empty());
    assert_eq!(table.wait(2.0).because(Reason::Unfinished).say, "Sorry, I missed the end of that.");
    table.hear(4.0, "on the plate").does(&["place knife on plate"]);
}

#[test]
fn stop_waits_for_nothing_and_an_old_dont_forbids_nothing() {
    let mut table = Table::new();
    table.say("pick up the");
    table.hear(0.5, "stop").does(&["cancel"]);
    table.say("stop the").does(&["cancel"]);
    table.say("don't");
    table.say("pick up the knife").does(&["pick knife"]);
}

#[test]
fn the_rest_needs_no_wake_word() {
    let mut table = Table::with("hearing: {wake_word: rosie}");
    table.say("Rosie, pick up the");
    table.hear(1.0, "knife").does(&["pick knife"]);
}
