//! The robot tells of failures, takes up what was left undone, and answers questions about itself and the scene.

mod table;

use ostend_core::*;
use table::*;

const TWO_DEEDS: &str = "put the cup on the plate and then pick up the knife";

#[test]
fn a_command_has_all_that_an_executor_needs() {
    let reply = Table::new().say("pick up the knife");
    let Command { targets, text, confidence, utterance_id, .. } = &reply.commands[0];
    assert_eq!((targets.len(), &*targets[0].name, targets[0].size), (1, "knife", Some(Vector::repeat(0.1))));
    assert_eq!((&**text, utterance_id), ("pick up the knife", &reply.referents[0].utterance_id));
    assert!(*confidence > 0.8 && *confidence == reply.referents[0].confidence);
}

#[test]
fn a_failure_is_told_with_its_reason_and_can_be_tried_again_long_after_the_command() {
    let mut table = Table::new();
    let first = table.say("put the cup on the plate");
    table.wait(100.0);
    let excuse = table.report_on(&first.commands[0], false, "NO_IK_SOLUTION");
    assert_eq!(excuse.say, "Sorry, I couldn't put the cup on the plate. No ik solution.");
    assert!(excuse.referents.is_empty() && excuse.act.utterance_id.is_empty());
    let second = table.say("try again").does(&["place cup on plate"]);
    assert_eq!(table.report_on(&second.commands[0], true, "").say, "");
}

#[test]
fn what_was_withdrawn_or_is_not_ours_or_is_reported_twice_needs_no_excuse() {
    let mut table = Table::new();
    let failed = table.say("pick up the cup");
    assert_eq!(table.report_on(&failed.commands[0], false, "").say, "Sorry, I couldn't pick up the cup.");
    for taking_back in ["stop", "no"] {
        let withdrawn = table.say("pick up the knife");
        table.say(taking_back);
        for command in [&withdrawn.commands[0], &failed.commands[0], &Command::default()] {
            assert_eq!(table.report_on(command, false, "stopped").say, "");
        }
    }
}

#[test]
fn after_a_failure_try_again_repeats_it_and_continue_passes_over_it() {
    for (words, orders) in [("try again", &["place cup on plate", "pick knife"][..]), ("ok, carry on", &["pick knife"])]
    {
        let mut table = Table::new();
        let both = table.say(TWO_DEEDS);
        assert!(table.report_on(&both.commands[0], false, "it slipped").say.ends_with("It slipped."));
        assert_eq!(table.report_on(&both.commands[1], false, "the step before failed").say, "");
        table.say(words).does(orders);
    }
}

#[test]
fn continue_takes_up_what_a_stop_cut_short_once_and_not_for_ever() {
    let mut table = Table::new();
    assert_eq!(table.say("continue").because(Reason::NothingLeft).say, "");
    table.say(TWO_DEEDS);
    table.say("stop");
    table.say("stop");
    let resumed = table.say("please continue").does(&["place cup on plate", "pick knife"]);
    assert_eq!(table.say("continue").does(&[]).say, "I have nothing left to do.");

    table.report_on(&resumed.commands[0], true, "");
    table.wait(60.0);
    table.say("stop");
    table.say("don't continue").referents.iter().for_each(|referent| assert_ne!(referent.status, Status::Resolved));
    table.say("go on").does(&["pick knife"]);
    table.say("stop");
    table.wait(300.0);
    table.say("continue").does(&[]);
}

#[test]
fn what_needed_a_yes_needs_it_again() {
    let mut table = Table::with("resolver: {always_confirm: [knife]}");
    table.say("pick up the knife");
    table.say("yes").does(&["pick knife"]);
    table.say("stop");
    table.say("continue").because(Reason::NeedsConsent);
}

#[test]
fn questions_are_answered_and_move_nothing() {
    let mut table = Table::with("resolver: {abilities: [pick up, bring, open]}");
    for (question, answer) in [
        ("What do you see?", "I see 3 balls, 3 blocks, a cup, a knife and a plate."),
        ("robot, tell me what you can see right now", "I see 3 balls, 3 blocks, a cup, a knife and a plate."),
        ("how many blocks are there?", "I see 3 blocks."),
        ("how many red blocks can you see", "I see 2 blocks."),
        ("how many knives do we have", "I see 1 knife."),
        ("how many things are on the table", "I see 9 objects."),
        ("how many dirty cups are there", "I can't check \"dirty\". I see 1 cup."),
        ("how many bananas are there", "I don't see any bananas."),
        ("how many minutes would that take", ""),
        ("where is the cup?", "The cup is next to the block, on your right."),
        ("what are you holding", "I'm not holding anything."),
        ("what can you do?", "I can pick things up, bring things to you and open things."),
        ("what do you mean", "Sorry, I can't answer that."),
    ] {
        assert_eq!(table.say(question).does(&[]).say, answer, "{question}");
    }
}

#[test]
fn a_question_leaves_the_robots_own_open_and_it_knows_what_it_holds() {
    let mut table = Table::new();
    table.say("pick up the red block").only(ActKind::AskWhich);
    table.say("how many red blocks are there");
    let picked = table.say("the left one").does(&["pick red_left"]);
    table.report(&picked, true);
    assert_eq!(table.say("what's in your gripper?").say, "I'm holding a block.");
}

#[test]
fn where_is_still_a_search_for_a_robot_that_can_and_its_failure_is_not_told() {
    let mut table = Table::new();
    let reply = table.say("where's the knife").does(&["find knife"]);
    assert!(reply.say.starts_with("The knife is next to the block"), "{}", reply.say);
    assert_eq!(table.report_on(&reply.commands[0], false, "").say, "");
}

#[test]
fn in_italian_too() {
    let mut table = Table::among("it", &["cup", "cup", "apple"]);
    for (question, answer) in [
        ("che cosa vedi?", "Vedo 2 tazze e una mela."),
        ("quante tazze ci sono?", "Vedo 2 tazze."),
        ("dov'è la mela?", "La mela è accanto alla tazza, alla tua sinistra."),
        ("cosa hai in mano?", "Non ho niente in mano."),
    ] {
        assert_eq!(table.say(question).say, answer, "{question}");
    }
    table.say("prendi la mela");
    table.say("fermati");
    table.say("continua pure").does(&["pick apple"]);
}

#[test]
fn come_here_and_give_me_lead_to_the_speaker() {
    let destination = |language, text| {
        Table::among(language, &["cup", "apple"]).say(text).commands.pop().and_then(|it| it.destination)
    };
    for (plain, others) in [
        ("come to me", &[("en", "come here"), ("en", "come over here please"), ("it", "vieni qui")][..]),
        (
            "give the cup to me",
            &[("en", "give me the cup"), ("en", "could you get me the cup"), ("it", "dammi la tazza")],
        ),
    ] {
        let expected = destination("en", plain).filter(|goal| goal.relation == "speaker" && goal.position.is_some());
        assert!(expected.is_some());
        others.iter().for_each(|(language, text)| assert_eq!(destination(language, text), expected, "{text}"));
    }
    assert_eq!((destination("en", "go there"), destination("en", "put the cup here")), (None, None));
}
