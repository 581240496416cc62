//! A visit from hello to goodbye, and what the next visitor must not inherit.

mod table;

use ostend_core::*;
use table::*;

const HANDING: &str = "resolver: {hands_over: true, await_results: true, abilities: [pick, place, bring, release]}";

fn relation(reply: &Reply) -> &str {
    &reply.commands.last().and_then(|command| command.destination.as_ref()).expect("a destination").relation
}

#[test]
fn a_visitor_is_greeted_told_what_it_can_do_and_seen_off() {
    let mut table = Table::with(HANDING);
    let welcome = table.say("Hi there, little robot").does(&[]).say;
    assert!(welcome.starts_with("Hello! I can pick things up"), "{welcome}");
    assert_eq!(table.say("sorry, could you say that again?").say, welcome);
    assert_eq!(table.say("hello?").say, "Hello!");
    assert_eq!(table.say("thanks a lot").say, "You're welcome.");
    assert_eq!(table.say("bye bye").say, "Goodbye!");
    for text in ["thanks a lot", "bye bye", "say that again"] {
        table.say(text).only(ActKind::Silence);
    }
}

#[test]
fn questions_about_the_things_are_answered_and_move_nothing() {
    let mut table = Table::new();
    assert_eq!(table.say_at("what's this?", position("knife")).does(&[]).say, "That's a knife.");
    table.say("touch it").does(&["touch knife"]);
    for (text, answer) in [
        ("is there a banana?", "I don't see any banana."),
        ("is there a knife here?", "Yes. The knife is"),
        ("are there any balls?", "I see 3 balls."),
        ("which block is nearest to the cup?", "It's the red block"),
        ("do you like your job, robot?", ""),
    ] {
        let said = table.say(text).does(&[]).say;
        assert!(said.starts_with(answer) && !said.is_empty(), "{text}: {said}");
    }
    let mut kitchen = Table::seeing("", include_str!("../../../examples/kitchen.yaml"));
    assert_eq!(kitchen.say("what's the biggest thing on the table?").does(&[]).say, "It's the kettle.");
}

#[test]
fn a_question_is_said_again_and_may_be_left_to_the_robot() {
    let mut table = Table::new();
    let question = table.say("pick up the red block").only(ActKind::AskWhich).say;
    assert_eq!(table.say("pardon?").only(ActKind::AskWhich).say, question);
    assert!(table.say("it's up to you").orders()[0].starts_with("pick red_"));
}

#[test]
fn what_is_brought_is_held_out_until_the_person_has_it() {
    let laid = Table::new().say("give me the knife").place();
    for word in ["I've got it", "let go", "you can let go now", "got it, thanks"] {
        let mut table = Table::with(HANDING);
        let brought = table.say("give me the knife").does(&["bring knife"]);
        assert_eq!((relation(&brought), &*brought.say), ("hand", "OK, the knife. Tell me when you have hold of it."));
        assert!(brought.place().z > laid.z + 0.1 && brought.place().xy() == laid.xy());
        for other in ["not yet", "I haven't got it", "thank you", "have you got it?", "let's go"] {
            assert!(!table.hear(5.0, other).orders().iter().any(|order| order.starts_with("release")), "{other}");
        }
        let mut table = Table::with(HANDING);
        let brought = table.say("give me the knife");
        assert_eq!(relation(&table.say(word).does(&["release knife"])), "hand", "{word}");
        table.report(&brought, true);
        table.say("I've got it").does(&[]);
    }
}

#[test]
fn what_is_held_out_can_be_put_down_and_a_word_too_soon_is_told_of() {
    let (mut table, laid) = (Table::with(HANDING), Table::new().say("give me the knife").place());
    table.say("give me the knife");
    table.hear(5.0, "hang on").does(&["cancel"]);
    let early = table.say("I've got it").does(&["release knife"]);
    assert!(table.report_on(&early.commands[0], false, "I am not there yet").say.ends_with("I am not there yet."));
    let down = table.say("put it down").does(&["release knife"]);
    assert_eq!((relation(&down), down.place()), ("down", laid));
}

#[test]
fn a_stop_goes_out_whatever_is_said_with_it_of_a_handover() {
    for text in ["stop, let go", "stop! let go", "let go, stop", "stop, I've got it"] {
        let mut table = Table::with(HANDING);
        let brought = table.say("give me the knife").commands.remove(0);
        let reply = table.hear(5.0, text);
        assert_eq!((&*reply.commands[0].action, &reply.commands[0].cancels[..]), ("cancel", &[brought.command_id][..]));
        assert!(reply.commands.len() == 1 || relation(&reply) == "hand", "{text}: the arm must stay where it is");
    }
}

#[test]
fn nothing_of_a_visit_outlasts_its_goodbye_but_anyone_can_stop_the_robot() {
    for (before, after) in [
        (&["give me the knife", "stop"][..], "OK, go ahead"),
        (&["give me the knife", "stop"], "carry on"),
        (&["give me the knife", "stop"], "try again"),
        (&["pick up the red block"], "yes"),
        (&["touch the knife"], "pick it up"),
        (&["give me the knife"], "I've got it"),
    ] {
        let mut table = Table::new();
        before.iter().chain(&["goodbye"]).for_each(|text| drop(table.hear(5.0, text)));
        table.hear(5.0, after).does(&[]);
    }
    let mut table = Table::new();
    let running = table.say("pick up the knife").commands.remove(0);
    table.say("goodbye");
    assert_eq!(table.say("stop").commands[0].cancels, [running.command_id]);
}

#[test]
fn what_was_stopped_is_named_before_it_goes_on_late_or_on_a_mere_yes() {
    for (wait, text) in [(45.0, "carry on"), (5.0, "OK, go ahead")] {
        let mut table = Table::new();
        table.say("give me the knife");
        table.say("stop");
        assert_eq!(table.hear(wait, text).only(ActKind::AskConfirm).say, "Shall I bring the knife over to you?");
    }
}

#[test]
fn a_bare_ok_to_a_question_gets_the_question_again() {
    let mut table = Table::with("resolver: {always_confirm: [knife]}");
    table.say("give me the knife");
    assert!(table.hear(5.0, "okay").only(ActKind::AskConfirm).say.starts_with("I need a clear yes or no."));
    table.hear(8.0, "yes").does(&["bring knife"]);
}

#[test]
fn what_was_taught_outlasts_a_restart_and_a_strange_file_is_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("taught.json");
    let settings = format!("resolver: {{memory: {file:?}}}");
    Table::with(&settings).say_at("call this the widget", position("blue_middle"));
    Table::with(&settings).say("pick up the widget").does(&["pick blue_middle"]);
    Table::new().say("pick up the widget").does(&[]);

    std::fs::write(&file, "my notes").unwrap();
    Table::with(&settings).say_at("call this the gadget", position("green"));
    assert_eq!(std::fs::read_to_string(&file).unwrap(), "my notes");
    let config = ostend_core::files::from_yaml(&settings).unwrap();
    assert!(ostend_pipeline::Models::load(&config).err().unwrap().to_string().contains("taught.json"));
}

#[test]
fn an_italian_visit() {
    let mut table = Table::with(&format!("language: it\n{HANDING}"));
    assert!(table.say("buongiorno").say.starts_with("Ciao!"));
    table.say("dammi il coltello").does(&["bring knife"]);
    table.say("ce l'ho").does(&["release knife"]);
    assert_eq!(table.say("arrivederci").say, "Arrivederci!");
}
