//! Asks of the sound itself whether it might be something dangerously near to its transcript.

use anyhow::Result;
use ostend_core::{Purport, Role, plain_words};

use super::search::{Hypothesis, Search, Step};
use super::steering::STOP;
use crate::Steering;
use crate::whisper::{Node, Token, Tree, Vocabulary};

/// Whisper is far too sure of a "then" that was a "don't", and that is much worse than a question. In log odds.
const COST_OF_A_LOST_BAN: f32 = 4.2;
/// The tokens that a "stop" and the words before it may take.
const LONGEST_CRY: usize = 7;
/// In log odds. Whisper is never believed more than this; and a lone word that means nothing else to the robot is so much
/// likelier to be a "stop" whose hiss was lost.
const MOST_ODDS_OF_STOP: f32 = 4.0;
const LONE_CRY: f32 = 6.0;

pub struct Neighbours<'a, 'b> {
    pub vocabulary: &'a Vocabulary,
    pub steering: &'a Steering,
    pub tree: &'a mut Tree<'b>,
    /// The end of an opening with no prompt, which would make it expect a command.
    pub root: Node,
}

impl Neighbours<'_, '_> {
    /// The step at which the first verb begins, and the odds that a "don't" came just before it or in its place,
    /// weighted by what that would cost.
    pub fn odds_of_negation(&mut self, words: &[&[Step]]) -> Result<(usize, f32)> {
        let texts: Vec<String> = words.iter().map(|word| word.iter().map(Step::piece).collect()).collect();
        let verb = texts.iter().position(|word| self.steering.role(word) == Some(Role::Verb)).unwrap_or(0);
        let step = words[..verb].iter().map(|word| word.len()).sum();
        if texts.iter().take(verb + 1).any(|word| self.steering.role(word) == Some(Role::Not)) {
            return Ok((step, 0.0));
        }
        let mut lines = vec![(texts[..=verb].concat(), 0.0)];
        for forbidder in &self.steering.forbidders {
            let at = |word: usize| format!("{} {forbidder}", texts[..word].concat());
            lines.push((at(verb) + &texts[verb].to_lowercase(), COST_OF_A_LOST_BAN));
            // Here what follows is left open, for once a "don't" is misheard, so may the next words be.
            lines.extend((verb.saturating_sub(2)..verb).map(|word| (at(word), COST_OF_A_LOST_BAN)));
            lines.push((at(verb), 0.0));
        }
        let (lines, costs): (Vec<_>, Vec<_>) = lines.into_iter().unzip();
        let scores = self.scores(&lines)?;
        Ok((step, scores.iter().zip(costs).skip(1).map(|(score, cost)| (score - scores[0] + cost).exp()).sum()))
    }

    /// The geometric mean of the probabilities of a transcript's tokens, if nothing is expected.
    pub fn mean_chance(&mut self, transcript: &Hypothesis) -> Result<f32> {
        Ok((self.scores(std::slice::from_ref(&transcript.text))?[0] / transcript.steps.len() as f32).exp())
    }

    /// The log probability that the sound begins with each text.
    fn scores(&mut self, texts: &[String]) -> Result<Vec<f32>> {
        let lines: Vec<_> =
            texts.iter().map(|text| self.vocabulary.encode(&capitalised(text))).collect::<Result<_>>()?;
        // Lines share their starts, and only tokens that have another after them need a node.
        let (mut added, first) = (Vec::<(Token, Option<Node>)>::new(), self.tree.next_node());
        let mut paths = Vec::new();
        for line in &lines {
            let mut path = vec![self.root];
            for token in &line[..line.len().saturating_sub(1)] {
                let node = (*token, path.last().copied());
                path.push(first + added.iter().position(|known| *known == node).unwrap_or(added.len()));
                added.extend((!added.contains(&node)).then_some(node));
            }
            paths.push(path);
        }
        self.tree.add(&added);
        let logits = self.tree.logits(std::iter::once(self.root).chain(first..first + added.len()));
        let chances: Vec<_> = logits.into_iter().map(|logits| self.vocabulary.chances(logits)).collect();
        let after = |node: Node| &chances[if node == self.root { 0 } else { 1 + node - first }];
        let score = |(line, path): (&Vec<Token>, Vec<Node>)| {
            line.iter().zip(path).map(|(token, node)| after(node)[*token as usize].max(1e-20).ln()).sum()
        };
        Ok(lines.iter().zip(paths).map(score).collect())
    }

    /// The probability of a yes, among all that the sound might be if nothing is expected.
    pub fn chance_of_consent(&mut self, limit: usize) -> f32 {
        let search = Search { vocabulary: self.vocabulary, steering: self.steering, penalty: 0.0 };
        let agrees = |each: &&Hypothesis| (self.steering.interpreter)(each.text.trim()).purport == Purport::Consent;
        let all = search.run(self.tree, self.root, limit);
        all.iter().filter(agrees).map(|each| each.score.exp()).sum()
    }

    /// The log odds that the sound has a "stop" that is meant as one, unlike that of "don't stop". `is_over` says
    /// whether the speaking has ended.
    pub fn odds_of_stop(&mut self, is_over: bool) -> Result<f32> {
        let forms = [format!(" {STOP}"), capitalised(STOP), format!(" {}", STOP.to_uppercase())];
        let forms: Vec<_> = forms.iter().map(|form| self.vocabulary.encode(form)).collect::<Result<_>>()?;
        let (mut node, mut text, mut most) = (self.root, String::new(), 0.0_f32);
        for _ in 0..LONGEST_CRY {
            let chances = self.vocabulary.chances(self.tree.logits([node]).remove(0));
            let before = self.steering.role(&text[text.rfind(' ').unwrap_or(0)..]);
            let is_other_sense = text.ends_with(char::is_alphanumeric)
                && (before == Some(Role::Not) || self.steering.is_stop_a_name && before != Some(Role::Reply));
            let chance: f32 = forms.iter().filter(|form| form.len() == 1).map(|form| chances[form[0] as usize]).sum();
            if is_other_sense && chance > 0.5 {
                return Ok(f32::NEG_INFINITY);
            }
            most = most.max(chance);
            let best = (0..chances.len()).max_by(|&a, &b| chances[a].total_cmp(&chances[b])).unwrap_or(0) as Token;
            if most > 0.5 || best == self.vocabulary.end() {
                break;
            }
            text += &self.vocabulary.decode(&[best]);
            node = self.tree.add_lines(&[(Some(node), &[best])])[0].start;
        }
        let is_lone_cry = is_over && plain_words(&text).len() <= 1 && !self.steering.may_answer(&text);
        Ok((most / (1.0 - most).max(1e-6)).ln().min(MOST_ODDS_OF_STOP) + if is_lone_cry { LONE_CRY } else { 0.0 })
    }
}

/// As Whisper begins a transcript.
fn capitalised(text: &str) -> String {
    let mut letters = text.trim_start().chars();
    std::iter::once(' ').chain(letters.next().into_iter().flat_map(char::to_uppercase)).chain(letters).collect()
}
