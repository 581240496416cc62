//! The way from text to readings.

use ostend_core::{Reading, SceneGraph, TextSpan, UtteranceKind};
use ostend_parser::Arc;

use crate::account::Lack;
use crate::language::Language;
use crate::syntax::Syntax;
use crate::terms::SceneNames;
use crate::utterance::Heard;
use crate::{
    account, artefacts, attach, discourse, follow_ups, frames, grammar, modifier, nominal, numbers, purpose, reading,
    retraction, segment, terms, tokens,
};

/// Each word is held against each different label, which takes some microseconds.
const MOST_COMPARISONS: usize = 75_000;

/// One word of a dependency tree.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TreeWord {
    /// The word as it was written.
    pub form: String,
    /// Its tag, head and relation.
    pub arc: Arc,
}

impl Language {
    /// The best dependency tree of each sentence in `text`.
    pub fn trees(&self, text: &str) -> Result<Vec<Vec<TreeWord>>, String> {
        let tokens = tokens::split(text, &self.grammar)?;
        let syntax = Syntax::of(&self.parser, &tokens);
        let trees = syntax.sentences().map(|(first, analysis)| {
            let arcs = self.parser.tree(analysis);
            let words = tokens[first..].iter().zip(arcs);
            words.map(|(token, arc)| TreeWord { form: text[token.span.clone()].to_owned(), arc }).collect()
        });
        Ok(trees.collect())
    }

    /// The few best readings of `text`, best first. The error says which limit it is past.
    pub fn read(&self, text: &str, scene: &SceneGraph) -> Result<Vec<Reading>, String> {
        Ok(self.read_to_end(text, scene)?.0)
    }

    /// The readings, and what the utterance lacks if it breaks off.
    pub(crate) fn read_to_end(&self, text: &str, scene: &SceneGraph) -> Result<(Vec<Reading>, Option<Lack>), String> {
        let tokens = self.tokens(text)?;
        let (mut readings, lack) = self.read_plainly(self.hear_tokens(text, tokens.clone(), scene)?, scene);
        let is_set_phrase = self.read_set_phrase(text, &tokens, scene, &mut readings)?;
        Ok((readings, lack.filter(|_| !is_set_phrase)))
    }

    /// The same, with no regard for set phrases.
    pub(crate) fn read_plainly(&self, heard: Heard, scene: &SceneGraph) -> (Vec<Reading>, Option<Lack>) {
        let Heard { syntax, terms, .. } = &heard;
        let mut phrases = Vec::new();
        let moves = |verb: &terms::Term| self.grammar.action(&verb.concept).takes == grammar::Takes::Destination;
        let pieces = modifier::pieces(nominal::chunks(terms, self.grammar.adjectives_follow), &mut phrases, &moves);
        let mut discourse = segment::split(pieces, &self.grammar, &|verb| self.lexicon.is_inflected_verb(&verb.form));
        discourse::connect(&mut discourse, &mut phrases, &self.grammar.stand_ins);
        let choices = attach::best_choices(&discourse.segments, syntax);
        let framer = frames::Framer::new(self, &heard, scene, &discourse.segments);
        let mut readings = reading::all(&heard, &discourse, &choices, &phrases, framer);
        self.keep_halt(terms, &mut readings);
        let (judgement, lack) = account::judgement(&heard, &discourse, &readings[0]);
        for reading in &mut readings {
            reading.judgement.clone_from(&judgement);
            self.heed_kind(&heard, reading);
            self.mark_here(reading);
            purpose::put_in_order(terms, &mut reading.clauses);
            match judgement.kind {
                UtteranceKind::Request => heard.hints.apply(reading),
                UtteranceKind::Statement => self.add_taught_attributes(terms, reading),
                _ => {}
            }
        }
        (readings, lack)
    }

    /// What the judge sees of each word of `text` in an empty scene, and where each is, for the crate that trains it.
    /// Text that `is_clean` is spared the search for misheard words, which takes most of the time.
    #[doc(hidden)]
    pub fn judge_words(
        &self,
        text: &str,
        is_clean: bool,
    ) -> Result<Vec<(ostend_judge::shape::Word, TextSpan)>, String> {
        let lookup = terms::Lookup { grammar: &self.grammar, lexicon: &self.lexicon, names: &SceneNames::default() };
        let mut tokens = self.tokens(text)?;
        let found = if is_clean { lookup.found(&tokens) } else { lookup.repair(&mut tokens).0 };
        let words = self.judge_input(&tokens, &found, &Syntax::of(&self.parser, &tokens), &lookup);
        Ok(words.into_iter().map(|(index, word)| (word, tokens[index].span.clone())).collect())
    }

    /// What the role model sees of each word of `text`, and where each is, for the crate that trains it.
    #[doc(hidden)]
    pub fn role_words(
        &self,
        text: &str,
        scene: &SceneGraph,
    ) -> Result<(Vec<ostend_roles::Word>, Vec<TextSpan>), String> {
        let heard = self.hear(text, scene)?;
        let kept = retraction::standing(&heard.tokens, heard.every_term(), &[]).tokens;
        let spans = kept.iter().map(|&token| heard.tokens[token].span.clone()).collect();
        Ok((frames::among(&self.evidence(&heard, scene), &kept), spans))
    }

    pub(crate) fn tokens(&self, text: &str) -> Result<Vec<tokens::Token>, String> {
        let mut tokens = tokens::split(text, &self.grammar)?;
        self.split_pronouns(&mut tokens);
        artefacts::remove(&mut tokens, &self.grammar);
        if let Some(language) = &self.number_words {
            numbers::to_digits(&mut tokens, language, &self.grammar);
        }
        Ok(tokens)
    }

    pub(crate) fn hear<'a>(&self, text: &'a str, scene: &SceneGraph) -> Result<Heard<'a>, String> {
        self.hear_tokens(text, self.tokens(text)?, scene)
    }

    fn hear_tokens<'a>(
        &self,
        text: &'a str,
        mut tokens: Vec<tokens::Token>,
        scene: &SceneGraph,
    ) -> Result<Heard<'a>, String> {
        let words = terms::Lookup { grammar: &self.grammar, lexicon: &self.lexicon, names: &SceneNames::of(scene) };
        let labels = words.names.labels.len();
        if tokens.len() * labels > MOST_COMPARISONS {
            let most = MOST_COMPARISONS / labels;
            return Err(format!("the utterance has {} words; among {labels} names the limit is {most}", tokens.len()));
        }
        // "Ouch" is no slip for "touch".
        let (mut found, mut guesses) = match self.is_cry(&tokens, &words) {
            true => (words.found(&tokens), Vec::new()),
            false => words.repair(&mut tokens),
        };
        let mut syntax = Syntax::of(&self.parser, &tokens);
        let (mut terms, mut every_term) = (words.terms(&tokens, &found, &syntax), None);
        let opinion = match self.in_plain_words(&tokens, &terms) {
            Some(plain) => {
                syntax = Syntax::of(&self.parser, &plain);
                self.opinion(&plain, &words.found(&plain), &syntax, &words)
            }
            // Only a listed verb tells a stated view from a condition.
            None => {
                let mut opinion = self.opinion(&tokens, &found, &syntax, &words);
                if self.join_views(&tokens, &mut found, &mut opinion) {
                    terms = words.terms(&tokens, &found, &syntax);
                }
                opinion
            }
        };
        let hints = follow_ups::Hints::among(&found);
        let mut is_set_aside = vec![false; tokens.len()];
        let (phrases_aside, guess) = self.set_aside(&opinion, &found, &words);
        guesses.extend(guess.map(|words| tokens[words.start].span.clone()));
        let mut phrases_aside = phrases_aside.into_iter();
        for (range, ..) in found.extract_if(.., |_| phrases_aside.next() == Some(true)) {
            is_set_aside[range].fill(true);
        }
        if is_set_aside.contains(&true) {
            every_term = Some(std::mem::replace(&mut terms, words.terms(&tokens, &found, &syntax)));
        }
        Ok(Heard { text, tokens, syntax, opinion, hints, is_set_aside, terms, every_term, guesses })
    }
}
