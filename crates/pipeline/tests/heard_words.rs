//! What a recogniser's word times and confidences change.

mod table;

use ostend_core::*;
use table::*;

/// Spoken from `start`, with each word at its offset and lasting 0.2 s.
fn timed(text: &str, start: Seconds, offsets: &[Seconds]) -> Utterance {
    let mut from = 0;
    let words = text.split(' ').zip(offsets).map(|(word, offset)| {
        from += word.len() + 1;
        HeardWord::new(from - word.len() - 1..from - 1, Some((start + offset, start + offset + 0.2)), 1.0)
    });
    let end = start + offsets[offsets.len() - 1] + 0.2;
    Utterance {
        person_id: String::new(),
        stamp: end,
        text: text.into(),
        spoken: Some((start, end)),
        language: None,
        words: words.collect(),
    }
}

#[test]
fn a_doubtful_word_that_matters_needs_a_yes() {
    let doubting = |word: usize| {
        let mut table = Table::new();
        let mut utterance = timed("lift the knife", table.now - 1.0, &[0.0, 0.4, 0.8]);
        utterance.words[word].confidence = 0.6;
        (table.send(Event::Speech(utterance)), table)
    };
    let (reply, mut table) = doubting(2);
    reply.only(ActKind::AskConfirm).because(Reason::Guessed);
    table.say("yes").does(&["pick knife"]);
    doubting(0).0.only(ActKind::AskConfirm);
}

#[test]
fn of_three_gestures_two_words_take_the_nearest_though_only_the_sentence_is_timed() {
    let (stray, false_start) =
        ([(0.4, "knife"), (1.1, "cup"), (1.6, "plate")], [(-0.3, "cup"), (0.4, "knife"), (1.6, "plate")]);
    for holds in [stray, false_start] {
        let mut table = Table::new();
        let began = table.now + 1.0;
        let gestures = holds.into_iter().zip(1..).map(|((at, thing), id)| {
            let (start, end, aim) = (began + at, began + at + 0.3, Aim::Place(position(thing)));
            Gesture { id, hand: None, hand_position: None, start, end, in_progress: false, deliberate: false, aim }
        });
        table.wait(4.0);
        table.send(Event::Pointing(String::new(), Pointing { seen_until: table.now, gestures: gestures.collect() }));
        let (text, spoken) = ("put this on that".into(), Some((began, began + 2.2)));
        let utterance = Utterance { stamp: table.now, text, spoken, ..Utterance::default() };
        table.send(Event::Speech(utterance)).does(&["place knife on plate"]);
    }
}

#[test]
fn a_word_takes_the_gesture_made_as_it_was_said_and_not_a_later_one() {
    let mut table = Table::new();
    let start = table.now;
    for id in ["knife", "cup"] {
        table.click(position(id));
        table.wait(1.0);
    }
    let utterance = timed("lift this one please", start - 0.3, &[0.0, 0.3, 0.6, 1.6]);
    table.send(Event::Speech(Utterance { stamp: table.now, ..utterance })).does(&["pick knife"]);
}

#[test]
fn a_yes_that_was_not_clearly_heard_is_asked_for_again() {
    for (confidence, orders) in [(0.5, &[][..]), (0.95, &["pick knife"])] {
        let mut table = Table::with("resolver: {always_confirm: [knife]}");
        table.say("take the knife");
        table.now += 8.0;
        let words = vec![HeardWord::new(0..3, None, confidence)];
        table
            .send(Event::Speech(Utterance { stamp: table.now, text: "yes".into(), words, ..Utterance::default() }))
            .does(orders);
    }
}
