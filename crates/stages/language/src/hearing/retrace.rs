//! Finds what a speaker took back in mid-sentence: "the red, no, the blue cup".

use std::ops::Range;

use crate::hearing::{Ear, Role, Word, joined};

impl Ear {
    /// Whether a cancelling word takes back all that was said before it, as "stop" does and "never mind" does not.
    pub fn is_halt(&self, form: &str) -> bool {
        self.halts.iter().any(|halt| halt.to_lowercase() == form)
    }

    /// The first slip, with the words that announce its correction: the sentence is as meant without them.
    pub fn slip(&self, words: &[Word]) -> Option<Range<usize>> {
        (1..words.len()).find_map(|at| {
            let mut end = at;
            let mut is_announced = false;
            while let Some(length) =
                self.edit_at(&words[end..]).or(words.get(end).and_then(|word| (word.role == Role::Pause).then_some(0)))
            {
                (end, is_announced) = (end + length.max(1), is_announced || length > 0);
            }
            let start = retraced(&words[..at], &words[end..]).filter(|_| is_announced)?;
            // Taking a "not" away would turn a prohibition into a command.
            words[start..at].iter().all(|word| !matches!(word.role, Role::Not | Role::Stop)).then_some(start..end)
        })
    }

    /// How many words the announcement of a correction at the start of `words` takes.
    fn edit_at(&self, words: &[Word]) -> Option<usize> {
        const LONGEST: usize = 3;
        let is_edit = |length: &usize| {
            let phrase = joined(&words[..*length]);
            self.edits.iter().any(|edit| edit.to_lowercase() == phrase)
        };
        (1..=LONGEST.min(words.len())).rev().find(is_edit)
    }
}

/// Where the speaker went back to: a correction starts again with a word of the same kind.
fn retraced(said: &[Word], correction: &[Word]) -> Option<usize> {
    let (last, first) = (said.last()?.role, correction.first()?.role);
    let clause = said.iter().rposition(|word| word.role == Role::Verb).unwrap_or(0);
    let latest = |test: &dyn Fn(Role) -> bool| said.iter().rposition(|word| test(word.role)).filter(|at| *at >= clause);
    if !(last.is_noun()
        || matches!(last, Role::Attribute | Role::Demonstrative | Role::Place | Role::Verb | Role::Other))
    {
        return None;
    }
    match first {
        Role::Verb => (last == Role::Verb).then_some(clause),
        Role::Attribute => (last == Role::Attribute).then(|| said.len() - 1),
        Role::Thing => last
            .is_noun()
            .then(|| said.len() - 1)
            .filter(|_| correction.get(1).is_none_or(|next| next.role != Role::Thing)),
        Role::Relation | Role::Place if last != Role::Verb => {
            latest(&|role| matches!(role, Role::Relation | Role::Place))
        }
        _ if first.is_determiner() && last != Role::Verb => {
            // "Turn left, no, your left" has none to go back to.
            let Some(start) = latest(&Role::is_determiner) else {
                return (last == Role::Attribute).then(|| said.len() - 1);
            };
            let (earlier, slip) = (&said[clause..start], &said[start..]);
            let phrase = correction
                .iter()
                .take_while(|word| word.role.is_determiner() || word.role.is_noun() || word.role == Role::Attribute);
            // "The red block on the plate, no, the blue one" corrects the block, which is no matter of deleting words.
            let shares = |words: &[Word]| {
                phrase.clone().any(|new| {
                    words.iter().any(|old| {
                        new.role == old.role
                            && (new.role == Role::Attribute || new.role == Role::Thing && new.form == old.form)
                    })
                })
            };
            (shares(slip) || !shares(earlier)).then_some(start)
        }
        _ => None,
    }
}
