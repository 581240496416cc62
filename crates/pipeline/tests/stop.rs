//! "Stop" always gets through, and at once.

mod table;

use ostend_core::*;
use table::*;

#[test]
fn it_needs_no_scene_and_no_parse() {
    let long = "la ".repeat(3000) + "stop";
    for words in ["stop", "STOP!", "oh no please stop", "weight", &long] {
        assert_eq!(Table::unseen("").say(words).does(&["cancel"]).status(), Status::Cancelled);
    }
    let mut table = Table::unseen("");
    table.language = Some("xx".into());
    table.say("stop").does(&["cancel"]);
}

#[test]
fn it_names_every_command_that_is_not_known_to_have_ended() {
    let mut table = Table::new();
    let [first, second, third] = ["lift the knife", "touch the cup", "go forward"].map(|words| table.say(words));
    table.report(&first, true);
    let ids = [second, third].map(|reply| reply.commands[0].command_id.clone());
    assert_eq!(table.say("stop").commands[0].cancels, ids);
}

#[test]
fn it_takes_back_every_command_said_before_it() {
    let said = "put the knife on the plate touch the cup lift the green block";
    Table::new().say(&format!("{said} stop")).does(&["cancel"]);
    Table::new().say(&format!("{said} stop go forward")).does(&["cancel", "go"]);
    Table::new().say(&format!("{said} never mind")).does(&["place knife on plate", "touch cup"]);
}

#[test]
fn it_overtakes_words_that_wait_for_their_gesture() {
    let mut table = Table::new();
    table.send(Event::Pointing(String::new(), Pointing { seen_until: table.now, gestures: Vec::new() }));
    assert!(table.hear(0.0, "lift this knife").referents.is_empty());
    let reply = table.hear(0.1, "stop").does(&["cancel"]);
    assert_eq!(reply.referents.iter().map(|referent| referent.status).collect::<Vec<_>>(), [Status::Cancelled; 2]);
    table.wait(10.0).does(&[]);
}

#[test]
fn it_passes_every_gate_and_takes_nothing_with_it() {
    let mut table = Table::with("hearing: {wake_word: rosie}");
    table.say("stop and lift the knife").does(&["cancel"]);
    let mut table = Table::new();
    table.send(Event::Speaking(true));
    table.hear(1.0, "stop").does(&["cancel"]);
    table.send(Event::Speaking(false));
    table.send(Event::Enable(false));
    table.say("stop and lift the knife").does(&["cancel"]);
}

#[test]
fn other_words_for_it_cancel_and_their_look_alikes_do_not() {
    let cries = [
        ("en", "hang on"),
        ("en", "whoa"),
        ("en", "whoa whoa whoa"),
        ("en", "no no no"),
        ("en", "freeze"),
        ("en", "ouch"),
        ("en", "that's the wrong one"),
        ("it", "ahia"),
    ];
    let calm = [("en", "no problem"), ("en", "no rush"), ("en", "don't worry"), ("it", "nessun problema")];
    for (lines, orders) in [(&cries[..], &["cancel"][..]), (&calm, &[])] {
        for (language, line) in lines {
            let mut table = Table::new();
            table.say("lift the knife").does(&["pick knife"]);
            table.language = Some(language.to_string());
            table.say(line).does(orders);
        }
    }
    Table::with("hearing: {wake_word: rosie}").say("ouch").does(&["cancel"]);
}

#[test]
fn one_that_names_nothing_withdraws_everything() {
    let given = Table::new().say("lift the knife").commands.remove(0);
    let restarted = Table::new().say("stop").commands.remove(0);
    assert!(restarted.cancels.is_empty() && restarted.withdraws(&given.command_id));
    assert!(!given.withdraws("another"));
}
