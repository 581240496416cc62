//! Chooses among the best few transcripts by what they would mean, and finds which of its words are in doubt.

use ostend_core::{Gist, Purport, plain_words};

use super::search::{Choices, Hypothesis, Step};
use super::steering::{NEGATION, OTHER_KIND};
use crate::Steering;

/// Tokens that were not followed mostly lead to nonsense, so they count for this much.
const UNREAD: f32 = 0.2;
/// The stake in a rival that would only have made the robot ask about the same deed.
const SAME_GUESS: f32 = 0.4;
/// The most transcripts that are read, and the least probability of one.
const MOST_READ: usize = 5;
const LEAST_SHARE: f32 = 0.01;

pub struct Choice {
    pub best: Hypothesis,
    pub purport: Purport,
    /// For each step, the probability that it was something else, weighted by how much that would matter.
    pub doubts: Vec<f32>,
}

pub fn choose(mut all: Vec<Hypothesis>, steering: &Steering) -> Choice {
    let (first, count) = (all[0].score, plain_words(&all[0].text).len());
    all[1..].sort_by(|a, b| b.score.total_cmp(&a.score));
    let weighed = |each: Hypothesis| {
        let gist = (steering.interpreter)(each.text.trim());
        ((each.score - first).exp() * prior(gist.purport), gist, each)
    };
    let worth_reading = all.into_iter().filter(|each| (each.score - first).exp() >= LEAST_SHARE).take(MOST_READ);
    let mut all: Vec<(f32, Gist, Hypothesis)> = worth_reading.map(weighed).collect();
    let total: f32 = all.iter().map(|(weight, ..)| weight).sum();
    let support = |at: usize| -> f32 {
        all.iter().filter(|(_, gist, _)| gist.is_like(&all[at].1)).map(|(weight, ..)| weight).sum()
    };
    // A transcript that makes sense by leaving words out is no better for it.
    let may_win = |at: &usize| plain_words(&all[*at].2.text).len() >= count;
    let winner = (0..all.len()).rev().filter(may_win).max_by(|&a, &b| support(a).total_cmp(&support(b))).unwrap_or(0);
    let (_, gist, best) = all.remove(winner);

    let (mut doubts, mut text) = (Vec::new(), String::new());
    let forks: Vec<usize> = all.iter().map(|(.., rival)| fork(&best, rival)).collect();
    for (at, step) in best.steps.iter().enumerate() {
        let rivals = all.iter().zip(&forks).filter(|(_, fork)| **fork == at).map(|(rival, _)| rival);
        let of_read: f32 = rivals.clone().map(|(weight, other, _)| weight / total * stake(&gist, other)).sum();
        let is_read = |piece: &str| {
            rivals.clone().any(|(.., rival)| rival.steps.iter().any(|own| own.piece().eq_ignore_ascii_case(piece)))
        };
        doubts.push((of_read + UNREAD * of_unread(step, &text, is_read, steering)).min(1.0));
        text += step.piece();
    }
    Choice { best, purport: gist.purport, doubts }
}

/// The first step whose letters a rival does not have in the same place.
fn fork(best: &Hypothesis, rival: &Hypothesis) -> usize {
    let (theirs, mut text) = (plain_words(&rival.text).join(" "), String::new());
    let differs = |step: &Step| {
        text += step.piece();
        !theirs.starts_with(&plain_words(&text).join(" "))
    };
    best.steps.iter().position(differs).unwrap_or(best.steps.len() - 1)
}

/// How much likelier Whisper thinks it than it is, beside a robot that could act on something that sounds alike.
fn prior(purport: Purport) -> f32 {
    match purport {
        Purport::Deed | Purport::Consent | Purport::Ban => 1.0,
        Purport::Other => 0.3,
        Purport::Garbled => 0.1,
    }
}

fn stake(own: &Gist, rival: &Gist) -> f32 {
    match (own.purport, rival.purport) {
        _ if own.is_like(rival) => 0.0,
        (Purport::Ban, Purport::Ban) => OTHER_KIND,
        (_, Purport::Ban) => NEGATION,
        (Purport::Deed, Purport::Other | Purport::Garbled) if own.guess == rival.guess => SAME_GUESS,
        _ => 1.0,
    }
}

/// The doubt from tokens that were not followed to a sentence's end, of which only the word that they begin is known.
fn of_unread(step: &Step, before: &str, is_read: impl Fn(&str) -> bool, steering: &Steering) -> f32 {
    let Choices { listed, unlisted } = &*step.choices;
    let is_worded = |piece: &str| piece.contains(char::is_alphanumeric);
    let mass = |weight: &dyn Fn(&str) -> f32| listed.iter().map(|(_, piece, mass)| mass * weight(piece)).sum::<f32>();
    let (of_words, last_word) =
        (mass(&|piece| is_worded(piece).into()) + unlisted, &before[before.rfind(' ').unwrap_or(0)..]);
    let is_unread = |piece: &str| is_worded(piece) && !is_read(piece);
    match step.piece() {
        // An end is doubted if a word might follow. A comma is no doubt about a word.
        "" | "." => (mass(&|piece| is_unread(piece).into()) + unlisted) / (mass(&|_| 1.0) + unlisted),
        own if is_worded(own) => {
            let stake = |rival: &str| steering.stake(&format!("{last_word}{own}"), &format!("{last_word}{rival}"));
            (mass(&|piece| if is_unread(piece) { stake(piece) } else { 0.0 }) + unlisted) / of_words
        }
        _ => 0.0,
    }
}
