//! A beam search in which unexpected words cost extra. Mostly one hypothesis is far ahead, and only that is followed.

use ostend_networks::runtime::softmax;

use crate::Steering;
use crate::whisper::{Node, Token, Tree, Vocabulary};

/// Tokens that are weighed after each hypothesis, and the least probability of one.
const CHOICES: usize = 12;
const LEAST: f32 = 1e-4;
/// The most hypotheses that are followed, and how far behind the best they may be. Scores are log probabilities.
const WIDTH: usize = 3;
const BEAM: f32 = 2.5;
/// An unexpected word must sound twenty times likelier than an expected one.
const PENALTY: f32 = 3.0;

#[derive(Clone, Copy)]
pub struct Step {
    pub token: Token,
    /// The node that predicted it.
    pub after: Node,
    /// Its probability among its rivals, once steered.
    pub certainty: f32,
    /// Its probability by the model alone.
    pub chance: f32,
}

#[derive(Clone, Default)]
struct Hypothesis {
    steps: Vec<Step>,
    text: String,
    strangers: usize,
    score: f32,
}

pub struct Search<'a> {
    pub vocabulary: &'a Vocabulary,
    pub steering: &'a Steering,
}

impl Search<'_> {
    /// The best tokens after `opening`, with the end. `None` if it has not ended within `limit`, as when it repeats itself.
    pub fn run(&self, tree: &mut Tree, opening: &[Token], limit: usize) -> Option<Vec<Step>> {
        let (mut live, mut logits) = (vec![Hypothesis::default()], vec![tree.begin(opening)]);
        for _ in 0..limit {
            let nodes = tree.next_node() - live.len()..;
            let each = live.iter().zip(logits).zip(nodes);
            let mut next: Vec<_> =
                each.flat_map(|((from, logits), node)| self.continuations(from, logits, node)).collect();
            next.sort_by(|a, b| b.score.total_cmp(&a.score));
            let Some(best) = next.first() else { break };
            let has_ended =
                |each: &Hypothesis| each.steps.last().is_some_and(|last| last.token == self.vocabulary.end());
            // One that ends must lead at that moment. Else it would win later just by leaving unexpected words out.
            if has_ended(best) {
                return Some(best.steps.clone());
            }
            let floor = best.score - BEAM;
            live.clear();
            for each in next.into_iter().take_while(|each| each.score >= floor).filter(|each| !has_ended(each)) {
                if live.len() < WIDTH && !live.iter().any(|kept| kept.text.eq_ignore_ascii_case(&each.text)) {
                    live.push(each);
                }
            }
            let lasts = live.iter().filter_map(|each| each.steps.last());
            logits = tree.add(&lasts.map(|last| (last.token, Some(last.after))).collect::<Vec<_>>(), live.len());
        }
        None
    }

    fn continuations(&self, from: &Hypothesis, mut logits: Vec<f32>, after: Node) -> Vec<Hypothesis> {
        self.vocabulary.keep_spoken(&mut logits);
        let mut likely: Vec<(Token, f32)> =
            (0..).zip(softmax(&logits)).filter(|(_, chance)| *chance >= LEAST).collect();
        likely.sort_by(|a, b| b.1.total_cmp(&a.1));
        likely.truncate(CHOICES);
        let unlisted = (1.0 - likely.iter().map(|(_, chance)| chance).sum::<f32>()).max(0.0) * (-PENALTY).exp();

        let continued = |&(token, chance): &(Token, f32)| {
            let text = from.text.clone() + &self.vocabulary.decode(&[token]);
            let strangers = self.steering.strangers_in(&text, token == self.vocabulary.end()).max(from.strangers);
            let score = from.score + chance.ln() - PENALTY * (strangers - from.strangers) as f32;
            let steps = [&from.steps[..], &[Step { token, after, certainty: 1.0, chance }]].concat();
            Hypothesis { steps, text, strangers, score }
        };
        let mut all: Vec<_> = likely.iter().map(continued).collect();
        // Letter case is no doubt about a word, nor is a comma before it. An end is doubted if a word might follow.
        let pieces: Vec<_> = all
            .iter()
            .map(|each| (each.text[from.text.len()..].to_lowercase(), (each.score - from.score).exp()))
            .collect();
        let mass = |counts: &dyn Fn(&str) -> bool| -> f32 {
            pieces.iter().filter(|(piece, _)| counts(piece)).map(|(_, mass)| mass).sum()
        };
        let is_worded = |piece: &str| piece.contains(char::is_alphanumeric);
        let of_words = mass(&is_worded) + unlisted;
        let of_marks = mass(&|piece| !is_worded(piece));
        let last_word = &from.text[from.text.rfind(' ').unwrap_or(0)..];
        let against = |own: &str| -> f32 {
            let stake = |rival: &str| self.steering.stake(&format!("{last_word}{own}"), &format!("{last_word}{rival}"));
            pieces.iter().filter(|(piece, _)| is_worded(piece)).map(|(piece, mass)| mass * stake(piece)).sum()
        };
        for (each, (own, _)) in all.iter_mut().zip(&pieces) {
            each.steps[from.steps.len()].certainty = match own.as_str() {
                "" | "." => of_marks / (of_marks + of_words),
                word if is_worded(word) => (1.0 - (against(word) + unlisted) / of_words).max(0.0),
                _ => 1.0,
            };
        }
        all
    }
}
