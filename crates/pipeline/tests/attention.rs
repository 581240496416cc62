//! The enable flag, the wake word, and speech that has grown old.

mod table;

use ostend_core::*;
use table::*;

#[test]
fn nothing_is_heeded_while_it_is_switched_off() {
    let mut table = Table::new();
    table.send(Event::Enable(false));
    table.say("lift the knife").only(ActKind::Silence);
    table.click(position("cup"));
    table.send(Event::Enable(true));
    table.wait(5.0).does(&[]);
    table.say("lift the knife").does(&["pick knife"]);
}

#[test]
fn the_wake_word_is_needed_but_for_an_answer() {
    let mut table = Table::with("hearing: {wake_word: Rosie}");
    table.say("lift the knife").only(ActKind::Silence);
    table.say("I told Rosie to lift the knife").only(ActKind::Silence);
    table.say("Hey rosy, lift the knife").does(&["pick knife"]);
    table.say("Rosie!").only(ActKind::Silence);
    table.hear(3.0, "lift the blue ball").only(ActKind::AskWhich);
    table.hear(4.0, "the leftmost one").does(&["pick blue_left"]);
    table.hear(4.0, "touch the cup").only(ActKind::Silence);
}

#[test]
fn old_speech_is_dropped_but_for_stop() {
    let mut table = Table::new();
    let stamp = table.now;
    let spoken = |text: &str, age: Seconds| {
        Event::Speech(Utterance {
            person_id: String::new(),
            words: Vec::new(),
            stamp,
            text: text.into(),
            spoken: Some((stamp - age - 1.0, stamp - age)),
            language: None,
        })
    };
    table.send(spoken("lift the knife", 8.0)).only(ActKind::Silence);
    table.send(spoken("stop", 8.0)).does(&["cancel"]);
    table.send(spoken("lift the knife", 2.0)).does(&["pick knife"]);
}
