//! The parser's view of a whole utterance.

use ostend_networks::parser::{Analysis, Parser};

use crate::tokens::Token;

/// The analysis of each sentence, addressed by a token's place in the utterance.
pub(crate) struct Syntax {
    /// Each with the index of its first token.
    sentences: Vec<(usize, Analysis)>,
    sentence_of: Vec<usize>,
}

impl Syntax {
    pub fn of(parser: &Parser, tokens: &[Token]) -> Self {
        let (mut sentences, mut sentence_of) = (Vec::new(), Vec::new());
        for sentence in tokens.chunk_by(|_, next| !next.starts_sentence) {
            let forms: Vec<&str> = sentence.iter().map(|token| token.form.as_str()).collect();
            let first = sentence_of.len();
            sentence_of.resize(first + forms.len(), sentences.len());
            sentences.push((first, parser.analyse(&forms)));
        }
        Self { sentences, sentence_of }
    }

    pub fn sentences(&self) -> impl Iterator<Item = (usize, &Analysis)> {
        self.sentences.iter().map(|(first, analysis)| (*first, analysis))
    }

    pub fn tag(&self, token: usize) -> &'static str {
        let (first, analysis) = &self.sentences[self.sentence_of[token]];
        analysis.tag(token - first)
    }

    pub fn tag_probability(&self, token: usize, tags: &[&str]) -> f64 {
        let (first, analysis) = &self.sentences[self.sentence_of[token]];
        analysis.tag_probability(token - first, tags)
    }

    /// Zero across sentences.
    pub fn head_probability(&self, token: usize, head: usize) -> f64 {
        if self.sentence_of[token] != self.sentence_of[head] {
            return 0.0;
        }
        let (first, analysis) = &self.sentences[self.sentence_of[token]];
        analysis.head_probability(token - first, head - first)
    }
}
