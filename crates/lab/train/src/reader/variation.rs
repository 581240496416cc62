//! Changes an example as hesitation, haste and recognisers do.

use fastrand::Rng;
use ostend_networks::reader::{Act, Kind, Part};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::example::{Example, Label, is_word};
use super::markup::Slots;

/// The share of examples that get each change. Many recognisers give no punctuation.
const UNPUNCTUATED: f64 = 0.45;
const NO_LAST_MARK: f64 = 0.2;
const NO_QUOTES: f64 = 0.6;
const NO_APOSTROPHES: f64 = 0.04;
const NO_ACCENTS: f64 = 0.15;
const STRAY_WORD: f64 = 0.06;
const MISSPELT: f64 = 0.08;
const NO_ARTICLES: f64 = 0.05;
const BROKEN_OFF: f64 = 0.02;
/// A slip in a shorter word tends to make another word of it: "not" and "now".
const SHORTEST_MISSPELT: usize = 4;
/// Commands are run together if neither has more words.
const LONGEST_IN_A_RUN: usize = 11;
/// Of the runs with nothing between their commands, the share whose second is taken back.
const SECOND_WITHDRAWN: f64 = 0.25;
/// The slots of the words that join them; the empty one for none.
const JOINS: [&str; 7] = ["", "", "link", "link", "but_first", "before", "never_mind"];

pub(super) fn vary(mut example: Example, slots: &Slots, rng: &mut Rng) -> Example {
    let words = &mut example.words;
    if example.kinds == [Kind::Request] && rng.f64() < BROKEN_OFF {
        let is_inside = |at: &usize| words[*at].1.begins && words.get(at + 1).is_some_and(|next| !next.1.begins);
        let cuts: Vec<usize> = (1..words.len()).filter(is_inside).collect();
        words.truncate(rng.choice(cuts).map_or(words.len(), |at| at + 1));
    }
    if rng.f64() < NO_ARTICLES {
        let mut articles: Vec<usize> =
            (1..words.len()).filter(|next| slots.has("article", &words[next - 1].0)).collect();
        articles.truncate(if rng.bool() { 1 } else { usize::MAX });
        articles.into_iter().rev().for_each(|next| remove(words, next - 1));
    }
    if rng.f64() < NO_APOSTROPHES {
        while let Some(at) =
            (1..words.len().saturating_sub(1)).find(|at| words[*at].0 == "'" && words[at + 1].0.len() <= 2)
        {
            let ending: String = words.drain(at..=at + 1).skip(1).map(|(form, _)| form).collect();
            words[at - 1].0.push_str(&ending);
        }
    }
    let [unpunctuated, no_last_mark, no_quotes] =
        [UNPUNCTUATED, NO_LAST_MARK, NO_QUOTES].map(|share| rng.f64() < share);
    let is_lone = words.iter().all(|(form, _)| !is_word(form));
    for at in (0..words.len()).rev().filter(|_| !is_lone) {
        let (form, is_last) = (words[at].0.as_str(), at + 1 == words.len());
        if !is_word(form) && form != "'" && (unpunctuated || no_last_mark && is_last || no_quotes && form == "\"") {
            remove(words, at);
        }
    }
    if let Some(stray) = slots.draw("stray", rng).filter(|_| rng.f64() < STRAY_WORD) {
        let at = if rng.bool() { 0 } else { rng.usize(..words.len()) };
        let label = if words[at].1.begins { Label::ASIDE } else { Label { essential: false, ..words[at].1 } };
        words.insert(at, (stray.to_owned(), label));
    }
    if rng.f64() < NO_ACCENTS {
        words
            .iter_mut()
            .for_each(|(form, _)| *form = form.nfd().filter(|letter| !is_combining_mark(*letter)).collect());
    }
    if rng.f64() < MISSPELT {
        let at = rng.usize(..words.len());
        misspell(&mut words[at].0, rng);
    }
    example
}

fn remove(words: &mut Vec<(String, Label)>, at: usize) {
    let (_, dropped) = words.remove(at);
    if let Some((_, next)) = words.get_mut(at).filter(|(_, next)| next.part == dropped.part) {
        next.begins |= dropped.begins;
    }
}

fn misspell(word: &mut String, rng: &mut Rng) {
    let mut letters: Vec<char> = word.chars().collect();
    if letters.len() >= SHORTEST_MISSPELT {
        let at = rng.usize(1..letters.len());
        match rng.usize(..3) {
            0 => letters.swap(at - 1, at),
            1 => drop(letters.remove(at)),
            _ => letters[at] = rng.lowercase(),
        }
        *word = letters.into_iter().collect();
    }
}

/// Whether it is a short order that opens with its verb, so that another can follow or lead it with no change of meaning.
pub(super) fn can_run_on(Example { kinds, words, has_spans }: &Example) -> bool {
    let is_plain = |(_, label): &(String, Label)| {
        !matches!(label.act, Some(Act::Select | Act::Same | Act::Not)) && !label.postponed && label.part != Part::When
    };
    let opening = words.iter().take_while(|(_, label)| label.part == Part::Aside).count();
    let has_thing = words.iter().any(|(_, label)| label.act.is_some());
    *kinds == [Kind::Request]
        && *has_spans
        && has_thing
        && words.len() <= LONGEST_IN_A_RUN
        && (1..=2).contains(&opening)
        && words.iter().all(is_plain)
}

/// Two commands said in one breath: in order, in reverse, or with the first taken back.
pub(super) fn run_on(first: &Example, second: &Example, slots: &Slots, rng: &mut Rng) -> Example {
    let (mut both, slot) = (first.clone(), JOINS[rng.usize(..JOINS.len())]);
    if let Some(link) = slots.draw(slot, rng) {
        let link = Example::unmarked(&[], link).words;
        both.words.pop_if(|(form, _)| !is_word(form));
        for (_, label) in &mut both.words {
            label.postponed = matches!(slot, "but_first" | "before") && label.act.is_some();
            *label = if slot == "never_mind" { Label::ASIDE } else { *label };
        }
        both.words.push((",".into(), Label::ASIDE));
        let at = if slot == "before" { 0 } else { both.words.len() };
        both.words.splice(at..at, link);
    }
    let start = both.words.len();
    both.words.extend(second.words.iter().cloned());
    if let Some(link) = slots.draw("never_mind", rng).filter(|_| slot.is_empty() && rng.f64() < SECOND_WITHDRAWN) {
        both.words[start..].iter_mut().for_each(|(_, label)| *label = Label::ASIDE);
        both.words.extend(Example::unmarked(&[], link).words);
    }
    both
}
