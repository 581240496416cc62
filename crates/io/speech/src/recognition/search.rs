//! A beam search in which unexpected words cost extra. Mostly one hypothesis is far ahead, and only that is followed.

use std::sync::Arc;

use ostend_core::plain_words;

use crate::Steering;
use crate::whisper::{Node, Token, Tree, Vocabulary};

/// Tokens that are weighed after each hypothesis, and the least probability of one.
const CHOICES: usize = 12;
const LEAST: f32 = 1e-4;
/// The most hypotheses that are followed, and how far behind the best they may be. Scores are log probabilities.
const WIDTH: usize = 5;
const BEAM: f32 = 4.0;
/// An unexpected word must sound ten times likelier than an expected one.
pub const PENALTY: f32 = 2.3;
/// How many tokens the others may go on for, once the best has ended.
const OVERTIME: usize = 2;

#[derive(Clone)]
pub struct Step {
    pub token: Token,
    /// The node that predicted it.
    pub after: Node,
    /// All that might have come here, itself too.
    pub choices: Arc<Choices>,
}

impl Step {
    /// Its text.
    pub fn piece(&self) -> &str {
        self.choices.listed.iter().find(|(token, ..)| *token == self.token).map_or("", |(_, piece, _)| piece)
    }
}

/// Probabilities are steered, and need not add up to one.
pub struct Choices {
    pub listed: Vec<(Token, String, f32)>,
    pub unlisted: f32,
}

#[derive(Clone, Default)]
pub struct Hypothesis {
    pub steps: Vec<Step>,
    pub text: String,
    strangers: usize,
    pub score: f32,
}

impl Hypothesis {
    /// The geometric mean of its tokens' probabilities, by the model alone.
    pub fn mean_chance(&self) -> f32 {
        ((self.score + PENALTY * self.strangers as f32) / self.steps.len() as f32).exp()
    }

    /// Letter case and punctuation make no other transcript.
    fn has_words_of(&self, other: &Self) -> bool {
        plain_words(&self.text) == plain_words(&other.text)
    }

    /// The same, for two whose last word may go on.
    fn is_like(&self, other: &Self) -> bool {
        let is_open = |text: &str| text.ends_with(char::is_alphanumeric);
        is_open(&self.text) == is_open(&other.text) && self.has_words_of(other)
    }
}

pub struct Search<'a> {
    pub vocabulary: &'a Vocabulary,
    pub steering: &'a Steering,
    pub penalty: f32,
}

impl Search<'_> {
    /// The best few transcripts after a node, each with the end token, the best first. There is none if the best has not
    /// ended within `limit` tokens, as when it repeats itself.
    pub fn run(&self, tree: &mut Tree, root: Node, mut limit: usize) -> Vec<Hypothesis> {
        let (mut live, mut nodes, mut ended) = (vec![Hypothesis::default()], root..root + 1, Vec::new());
        let (mut winner, mut floor) = (None::<Hypothesis>, f32::NEG_INFINITY);
        while limit > 0 {
            limit -= 1;
            let each = live.iter().zip(tree.logits(nodes.clone())).zip(nodes);
            let mut next: Vec<_> =
                each.flat_map(|((from, logits), node)| self.continuations(from, logits, node)).collect();
            next.sort_by(|a, b| b.score.total_cmp(&a.score));
            if winner.is_none() {
                floor = next.first().map_or(floor, |best| best.score - BEAM);
            }
            live.clear();
            for (place, each) in next.into_iter().take_while(|each| each.score >= floor).enumerate() {
                match each.steps.last().is_some_and(|last| last.token == self.vocabulary.end()) {
                    // One that ends must lead at that moment. Else it would win later just by leaving words out.
                    true if place == 0 && winner.is_none() => (winner, limit) = (Some(each), limit.min(OVERTIME)),
                    true => ended.push(each),
                    false => merge(&mut live, each, Hypothesis::is_like),
                }
            }
            live.truncate(WIDTH);
            if let Some(winner) = &mut winner {
                let alike = live.extract_if(.., |each| each.has_words_of(winner));
                winner.score = alike.map(|each| each.score).fold(winner.score, sum);
            }
            if live.is_empty() || limit == 0 {
                break;
            }
            let lasts: Vec<_> =
                live.iter().filter_map(|each| each.steps.last()).map(|last| (last.token, Some(last.after))).collect();
            nodes = tree.next_node()..tree.next_node() + lasts.len();
            tree.add(&lasts);
        }
        let mut all = Vec::from_iter(winner);
        if !all.is_empty() {
            ended.into_iter().for_each(|each| merge(&mut all, each, Hypothesis::has_words_of));
        }
        all
    }

    fn continuations(&self, from: &Hypothesis, logits: Vec<f32>, after: Node) -> Vec<Hypothesis> {
        let mut likely: Vec<(Token, f32)> =
            (0..).zip(self.vocabulary.chances(logits)).filter(|(_, chance)| *chance >= LEAST).collect();
        // Whether there are any words is asked apart, and no transcript begins with its end.
        likely.retain(|(token, _)| !from.steps.is_empty() || *token != self.vocabulary.end());
        likely.sort_by(|a, b| b.1.total_cmp(&a.1));
        likely.truncate(CHOICES);
        let unlisted = (1.0 - likely.iter().map(|(_, chance)| chance).sum::<f32>()).max(0.0) * (-self.penalty).exp();
        let (mut listed, mut counts) = (Vec::new(), Vec::new());
        for &(token, chance) in &likely {
            let piece = self.vocabulary.decode(&[token]);
            let text = from.text.clone() + &piece;
            let strangers = self.steering.strangers_in(&text, token == self.vocabulary.end()).max(from.strangers);
            listed.push((token, piece, chance * (-self.penalty * (strangers - from.strangers) as f32).exp()));
            counts.push(strangers);
        }
        let choices = Arc::new(Choices { listed, unlisted });
        let best = choices.listed.iter().map(|(.., steered)| *steered).fold(0.0, f32::max);
        let each = choices.listed.iter().zip(counts);
        let within_beam = each.filter(|((.., steered), _)| *steered >= best * (-BEAM).exp());
        let continued = within_beam.map(|(&(token, ref piece, steered), strangers)| Hypothesis {
            steps: [&from.steps[..], &[Step { token, after, choices: choices.clone() }]].concat(),
            text: from.text.clone() + piece,
            strangers,
            score: from.score + steered.ln(),
        });
        continued.collect()
    }
}

/// Adds a hypothesis, or its probability to one that is the same.
fn merge(all: &mut Vec<Hypothesis>, new: Hypothesis, is_same: impl Fn(&Hypothesis, &Hypothesis) -> bool) {
    match all.iter_mut().find(|kept| is_same(kept, &new)) {
        Some(kept) => kept.score = sum(kept.score, new.score),
        None => all.push(new),
    }
}

/// Of two log probabilities.
fn sum(a: f32, b: f32) -> f32 {
    a.max(b) + (-(a - b).abs()).exp().ln_1p()
}
