//! The robot's words come back through its microphone, late and garbled.

mod table;

use ostend_core::*;
use table::*;

/// Ways in which a recogniser spoils a sentence.
fn garblings(said: &str) -> Vec<String> {
    let plain = said.to_lowercase().replace([',', '.', '?'], "");
    let clipped = plain.split_once(' ').map_or(&*plain, |(_, rest)| rest).to_owned();
    let swaps =
        [("one", "won"), ("red", "read"), ("block", "blog"), ("which", "witch"), ("the ", "a "), ("cup", "cub")];
    let misheard = swaps.iter().fold(plain.clone(), |text, (word, heard)| text.replace(word, heard));
    vec![said.to_owned(), format!("{plain} [BLANK_AUDIO]"), format!("uh {plain}"), clipped, misheard]
}

#[test]
fn its_own_words_answer_nothing_and_command_nothing() {
    let scripts: [(&str, &[&str]); 4] = [
        ("", &["lift the red block", "the red one", "yes", "never mind", "lift the banana", "move the knife"]),
        ("", &["put the green block on the plate", "put the knife behind the block you put down"]),
        ("resolver: {confirm: always, refuse: [cup]}", &["lift the knife", "yes", "lift the cup"]),
        ("language: it", &["prendi il blocco rosso", "quello rosso", "sì", "lascia perdere"]),
    ];
    for (settings, script) in scripts {
        for delay in [0.0, 1.5, 4.0] {
            let (mut table, mut quiet) = (Table::with(settings), Table::with(settings));
            for words in script {
                let reply = table.hear(10.0, words);
                assert_eq!(reply.orders(), quiet.hear(10.0, words).orders());
                assert!(!reply.say.is_empty(), "{words}");
                table.wait(delay);
                for echo in garblings(&reply.say) {
                    assert_eq!(table.hear(0.0, &echo).only(ActKind::Silence).status(), Status::NoReference);
                }
            }
        }
    }
}

#[test]
fn a_person_may_pick_its_words_up_at_once() {
    let mut table = Table::new();
    table.say("lift the red block");
    table.hear(2.0, "the left red block").does(&["pick red_left"]);
    table.hear(3.0, "put the left red block on the plate").does(&["place red_left on plate"]);
    assert_eq!(table.hear(3.0, "the green block").say, "Shall I put the green block on the plate?");
    table.hear(3.0, "grab the green block").does(&["pick green"]);
}

#[test]
fn speech_that_overlaps_the_speaking_flag_is_dropped() {
    let mut table = Table::new();
    table.send(Event::Speaking(true));
    table.hear(2.0, "lift the knife").only(ActKind::Silence);
    table.send(Event::Speaking(false));
    table.hear(0.5, "lift the knife").only(ActKind::Silence);
    table.hear(2.0, "lift the knife").does(&["pick knife"]);

    // A flag left up by a node that died does not deafen the robot for good.
    table.send(Event::Speaking(true));
    table.hear(40.0, "lift the cup").does(&["pick cup"]);
}
