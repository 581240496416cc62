//! Keeps a sentence that a recogniser cut at a pause, to be read again with its rest.

use ostend_core::{Intent, Reading, Seconds, Utterance, UtteranceKind};

use crate::account::Lack;

/// Unhurried speech: 170 words a minute.
const WORD_DURATION: Seconds = 0.35;
/// The longest pause within a sentence. A "don't" that is older was said of something else.
const LONGEST_PAUSE: Seconds = 2.5;
/// Time for the robot to say that it missed the end, and for the person to begin it.
const TIME_TO_FINISH: Seconds = 10.0;

pub(crate) struct Unfinished {
    pub utterance: Utterance,
    /// Its text, with blanks for the wake word.
    pub text: String,
    pub lack: Lack,
}

impl Unfinished {
    /// Whether an utterance with this reading, taken alone, goes on with the sentence and does not start afresh.
    pub fn is_continued_by(&self, rest: &Utterance, alone: &Reading) -> bool {
        let length = WORD_DURATION * rest.text.split_whitespace().count() as f64;
        let pause = match self.utterance.spoken.zip(rest.spoken) {
            Some(((_, end), (start, _))) => start - end,
            None => rest.stamp - length - self.utterance.stamp,
        };
        let has_verb =
            alone.clauses.first().is_some_and(|first| first.intent == Intent::Command && first.action != "select");
        let withdraws = alone.judgement.kind == UtteranceKind::Stop
            || alone.clauses.iter().any(|clause| matches!(clause.intent, Intent::Cancel | Intent::No));
        rest.stamp >= self.utterance.stamp
            && !withdraws
            && match self.lack {
                Lack::Forbidden => pause <= LONGEST_PAUSE,
                Lack::Command => pause <= TIME_TO_FINISH,
                Lack::Thing => pause <= TIME_TO_FINISH && !has_verb,
            }
    }

    /// The whole sentence, and its text as it is to be read. `rest_text` is that of the rest.
    pub fn joined(&self, rest: &Utterance, rest_text: &str) -> (Utterance, String) {
        // A recogniser may end every piece with a full stop.
        let end = self.utterance.text.trim_end_matches(|letter: char| !letter.is_alphanumeric()).len();
        (self.utterance.up_to(end, rest), format!("{} {rest_text}", &self.text[..end]))
    }
}
