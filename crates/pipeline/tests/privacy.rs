//! What is said while the robot is muted goes nowhere, and the log has only the words of commands.

mod table;

use ostend_core::*;
use ostend_pipeline::{Config, TurnLog};
use table::Table;

/// The line that the log has for a sentence.
fn logged(config: &Config, table: &mut Table, text: &str) -> String {
    let (at_once, mut log) = (table.say(text), TurnLog::new(config));
    // A sentence that breaks off waits for its rest.
    let reply = if at_once.referents.is_empty() { table.wait(5.0) } else { at_once };
    let referents = reply.referents.into_iter().map(|referent| Event::Referent(referent.into()));
    let events = referents.chain(reply.commands.into_iter().map(Event::Command)).chain([Event::DialogueAct(reply.act)]);
    events.filter_map(|event| log.take(&event)).collect()
}

#[test]
fn the_log_quotes_a_command_and_no_other_talk() {
    let talk = [
        "my doctor says the biopsy is on Tuesday",
        "I need the biopsy results",
        "we should stop talking about the biopsy",
        "did you tell her about the biopsy",
        "pick up the knife after the biopsy",
        "don't mention the biopsy",
        "get the biopsy and",
    ];
    for settings in ["", "hearing: {wake_word: Rosie}"] {
        for text in talk {
            let line = logged(&Config::default(), &mut Table::with(settings), text);
            assert!(line.starts_with("words not logged") && !line.contains("biopsy"), "{line}");
            let quoting = Config { log_all_speech: true, ..Config::default() };
            assert!(logged(&quoting, &mut Table::with(settings), text).contains(text));
        }
    }
    let line = |text| logged(&Config::default(), &mut Table::new(), text);
    assert!(line("lift the knife").starts_with("heard \"lift the knife\", no gesture | [knife] 100% | resolved"));
    let question = line("lift the red block");
    assert!(question.contains("[red_left]") && question.contains("which_thing") && !question.contains("lift"));
}

#[test]
fn no_word_of_muted_speech_is_published_though_stop_still_stops() {
    let endless = "the biopsy ".repeat(2000);
    for (language, text, orders) in [
        ("en", "my biopsy is on Tuesday", &[][..]),
        ("en", "stop, the biopsy", &["cancel"]),
        ("en", &endless, &[]),
        ("zz", "the biopsy", &[]),
    ] {
        let mut table = Table::new();
        table.language = Some(language.into());
        table.send(Event::Enable(false));
        let reply = table.say(text).does(orders);
        assert!(!reply.referents.is_empty() && !format!("{reply:?}").contains("biopsy"), "{reply:?}");
        assert_eq!(reply.say.is_empty(), orders.is_empty());
    }
}

#[test]
fn what_was_spoken_while_muted_stays_unheard_if_its_text_comes_later() {
    let mut table = Table::new();
    table.send(Event::Enable(false));
    table.wait(5.0);
    table.send(Event::Enable(true));
    let unmuted = table.now;
    table.wait(2.0);
    let spoken = |from: Seconds| {
        let (text, spoken) = ("lift the knife".into(), Some((unmuted + from, unmuted + from + 1.5)));
        Event::Speech(Utterance { stamp: unmuted + 2.0, text, spoken, ..Utterance::default() })
    };
    for from in [-2.0, -1.0] {
        assert_eq!(table.send(spoken(from)).because(Reason::NotHeard).referents[0].text, "");
    }
    table.send(spoken(-0.1)).does(&["pick knife"]);
}
