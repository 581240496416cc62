//! Only a request, to the robot, for now, moves anything.

mod table;

use ostend_core::*;
use table::*;

#[test]
fn talk_gets_silence_and_is_no_command() {
    let english = [
        "I'll take it from here",
        "I'll put the knife on the plate myself",
        "she wants the knife",
        "my brother told me to pick up the cup",
        "so we could just use that for the next version",
        "it would be silly to put the cup on the plate",
    ];
    let italian = ["lo prendo io", "Luca prende il coltello", "ieri ho messo la tazza sul piatto"];
    for (language, lines) in [("en", &english[..]), ("it", &italian[..])] {
        for line in lines {
            let mut table = Table::new();
            table.say("bring me the cup").does(&["bring cup"]);
            table.language = Some(language.into());
            let reply = table.say(line).only(ActKind::Silence).because(Reason::NotARequest);
            assert_eq!(reply.referents[0].command_id, "", "{line}");
        }
    }
}

#[test]
fn where_to_put_it_is_for_the_robot_that_has_picked_it_up() {
    for (text, place) in
        [("put it on the table", "table"), ("put it on the phone", "phone"), ("now put it on the book", "book")]
    {
        let mut table = Table::among("en", &["apple", "table", "phone", "book"]);
        table.say("pick up the apple").does(&["pick apple"]);
        for talk in ["I put it on the book", "we could put it on the table later", "put it on the calendar"] {
            table.say(talk).does(&[]);
        }
        table.say(text).does(&[&format!("place apple on {place}")]);
    }
    let mut table = Table::among("en", &["apple", "book"]);
    table.say("look at the apple");
    table.say("put it on the list").only(ActKind::Silence).because(Reason::NotARequest);
}

#[test]
fn a_question_about_a_thing_is_owned_up_to() {
    for question in ["why did you pick up the knife", "did you put the cup on the plate", "can I take the knife"] {
        assert_eq!(Table::new().say(question).because(Reason::Question).say, "Sorry, I can't answer that.");
    }
    Table::new().say("what time does the train leave").only(ActKind::Silence);
    Table::new().say("where is the knife").does(&["find knife"]);
}

#[test]
fn what_is_for_later_is_offered_now() {
    for later in ["once it has cooled down", "but not yet", "in five minutes", "unless it is wet", "when I tell you"] {
        let mut table = Table::new();
        let reply = table.say(&format!("pick up the cup {later}")).because(Reason::NotNow);
        assert_eq!(reply.say, "I can only do things right away. Shall I pick up the cup now?");
        assert!(reply.referents[0].confidence < 0.5);
        table.say("yes but later").does(&[]);
        table.say("go ahead").because(Reason::UnclearAnswer);
        table.say("yes").does(&["pick cup"]);
    }
    let mut table = Table::with("language: it");
    table.say("prendi il coltello dopo pranzo").because(Reason::NotNow);
    assert_eq!(table.say("no").does(&[]).status(), Status::Cancelled);
}

#[test]
fn a_condition_outlasts_the_questions_in_between() {
    let mut table = Table::new();
    table.say("pick up the red block tomorrow").only(ActKind::AskWhich);
    table.say("the one on my left").because(Reason::NotNow);
    table.say("put the cup when the kettle boils").does(&[]);
    table.say("on the plate").because(Reason::NotNow);
    table.say("pick up the red block").only(ActKind::AskWhich);
    table.say("the one on my left but not until I say so").because(Reason::NotNow);
}

#[test]
fn an_unlisted_verb_goes_out_only_as_an_imperative() {
    Table::new().say("polish the plate").does(&["polish plate"]);
    for line in ["were the knives here", "polishes the plate", "what happens to the cup"] {
        Table::new().say(line).does(&[]);
    }
}

#[test]
fn an_action_that_the_robot_has_not_declared_is_declined_aloud() {
    let mut table = Table::with("resolver: {abilities: [Pick, put_away]}");
    for line in ["polish the plate", "put the red block on the plate", "go forward"] {
        let reply = table.say(line).because(Reason::Unable);
        assert_eq!((reply.say.as_str(), reply.referents[0].command_id.as_str()), ("Sorry, I can't do that.", ""));
    }
    table.say("lift the knife").does(&["pick knife"]);
    table.say("put the cup away").does(&["put_away cup"]);
    table.say("the plate").does(&["select plate"]);
}

#[test]
fn a_denial_that_leads_into_a_command_is_never_passed_over() {
    for lead in ["I didn't ask you to", "I never told you to", "we are not asking you to", "I don't expect you to"] {
        let orders = Table::new().say(&format!("{lead} pick up the knife")).orders();
        assert!(orders.iter().all(|order| order == "cancel"), "{lead}: {orders:?}");
    }
}
