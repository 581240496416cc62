//! What the judge makes of an utterance.

use std::ops::Range;

use ostend_core::{UtteranceKind, WordPart};
use ostend_judge::shape::{KINDS, PARTS};

/// To go on after a "stop" is taken to cost three times what stopping for nothing does.
pub(crate) const MAYBE_STOP: f64 = 0.25;

/// What the judge makes of an utterance. In a language that has none, it is a request and every word matters.
pub(crate) struct Opinion {
    pub kinds: Vec<f32>,
    /// For each token; a comma has none.
    pub parts: Vec<Vec<f32>>,
}

impl Opinion {
    pub fn kind(&self) -> UtteranceKind {
        let is_stop = self.of_kind(UtteranceKind::Stop) >= MAYBE_STOP;
        if is_stop { UtteranceKind::Stop } else { KINDS[likeliest(&self.kinds)] }
    }

    pub fn of_kind(&self, kind: UtteranceKind) -> f64 {
        self.kinds[kind as usize].into()
    }

    pub fn part(&self, token: usize) -> WordPart {
        PARTS[likeliest(&self.parts[token])]
    }

    /// The probability that a token plays one of these parts.
    pub fn of_parts(&self, token: usize, parts: &[WordPart]) -> f32 {
        parts.iter().filter_map(|part| self.parts[token].get(*part as usize)).sum()
    }

    pub fn settle(&mut self, tokens: Range<usize>, part: WordPart) {
        self.parts[tokens].fill(PARTS.iter().map(|other| f32::from(*other == part)).collect());
    }
}

pub(crate) fn likeliest(odds: &[f32]) -> usize {
    (0..odds.len()).max_by(|&a, &b| odds[a].total_cmp(&odds[b])).unwrap_or(0)
}
