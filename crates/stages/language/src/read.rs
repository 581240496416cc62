//! The way from text to readings.

use crate::Unreadable;
use ostend_core::{Reading, SceneGraph, TextSpan};
use ostend_networks::parser::Arc;
use ostend_networks::reader::{Act, Kind, Marks, Part, WordMarks};

use crate::commands;
use crate::description;
use crate::description::discourse;
use crate::heard::Heard;
use crate::judgement::account;
use crate::judgement::kinds;
use crate::judgement::meaning;
use crate::judgement::small_talk;
use crate::judgement::unfinished::Lack;
use crate::language::Language;
use crate::marks;
use crate::marks::tree;
use crate::readings;
use crate::readings::attach;
use crate::readings::evidence;
use crate::readings::frames;
use crate::terms::verbs;
use crate::terms::{Lookup, SceneNames};
use crate::tokens;
use crate::tokens::artefacts;
use crate::tokens::numbers;
use crate::tokens::syntax::Syntax;

/// Each word is held against each different label, which takes some microseconds.
const MOST_COMPARISONS: usize = 75_000;

/// What is known of some words before they are read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Mode {
    /// Nothing.
    Whole,
    /// That they do nothing but describe, so that no reader is needed.
    Description,
}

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
    pub fn trees(&self, text: &str) -> Result<Vec<Vec<TreeWord>>, Unreadable> {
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
    pub fn read(&self, text: &str, scene: &SceneGraph) -> Result<Vec<Reading>, Unreadable> {
        Ok(self.read_to_end(text, scene)?.0)
    }

    /// The same for words that are known to do nothing but describe a thing. It is several times quicker.
    pub fn read_description(&self, text: &str, scene: &SceneGraph) -> Result<Vec<Reading>, Unreadable> {
        Ok(self.readings(&self.hear(text, &SceneNames::of(scene), Mode::Description)?, scene).0)
    }

    /// The readings, and what the utterance lacks if it breaks off.
    pub(crate) fn read_to_end(
        &self,
        text: &str,
        scene: &SceneGraph,
    ) -> Result<(Vec<Reading>, Option<Lack>), Unreadable> {
        Ok(self.readings(&self.hear(text, &SceneNames::of(scene), Mode::Whole)?, scene))
    }

    fn readings(&self, heard: &Heard, scene: &SceneGraph) -> (Vec<Reading>, Option<Lack>) {
        let (groups, mut phrases) = (commands::groups(heard), Vec::new());
        let mut discourse = description::describe(heard, &groups, &mut phrases);
        discourse::connect(&mut discourse, &mut phrases, &self.grammar.stand_ins);
        let choices = attach::best_choices(&discourse.segments, &heard.syntax);
        let framer = frames::Framer::new(self, heard, scene, &discourse.segments);
        let mut readings = readings::all(heard, &discourse, &choices, &phrases, framer);
        let (mut judgement, lack) = account::judgement(heard, &discourse, &readings[0]);
        if heard.has_reader && heard.kind != Kind::Talk {
            judgement.meanings = meaning::meanings(self, heard, &readings[0]);
        }
        for reading in &mut readings {
            reading.judgement.clone_from(&judgement);
            kinds::heed_kind(heard, &groups, reading);
            heard.remark.into_iter().for_each(|remark| small_talk::heed(remark, &mut reading.judgement));
        }
        (readings, lack)
    }

    /// What the role model sees of each word of `text`, and where each is, for the crate that trains it.
    pub fn role_words(
        &self,
        text: &str,
        scene: &SceneGraph,
    ) -> Result<(Vec<ostend_networks::roles::Word>, Vec<TextSpan>), Unreadable> {
        let names = SceneNames::of(scene);
        let heard = self.hear(text, &names, Mode::Description)?;
        let kept = frames::seen(&heard);
        let spans = kept.iter().map(|&token| heard.tokens[token].span.clone()).collect();
        Ok((frames::among(&evidence::evidence(&heard, scene), &kept), spans))
    }

    fn tokens(&self, lookup: &Lookup, text: &str) -> Result<Vec<tokens::Token>, Unreadable> {
        let mut tokens = tokens::split(text, &self.grammar)?;
        verbs::split_pronouns(lookup, &mut tokens);
        artefacts::remove(&mut tokens, &self.grammar);
        if let Some(language) = &self.number_words {
            numbers::to_digits(&mut tokens, language, &self.grammar);
        }
        Ok(tokens)
    }

    pub(crate) fn hear<'a>(
        &'a self,
        text: &'a str,
        names: &'a SceneNames,
        mode: Mode,
    ) -> Result<Heard<'a>, Unreadable> {
        let lookup = Lookup { grammar: &self.grammar, lexicon: &self.lexicon, names, is_place: false };
        let (mut tokens, labels) = (self.tokens(&lookup, text)?, names.labels.len());
        if tokens.len() * labels > MOST_COMPARISONS {
            let most = MOST_COMPARISONS / labels;
            return Err(Unreadable::WordsAmongNames { words: tokens.len(), names: labels, most });
        }
        let (found, guesses) = lookup.repair(&mut tokens);
        let mut syntax = Syntax::of(&self.parser, &tokens);
        let terms = lookup.terms(&tokens, &found, &syntax);
        if let Some(plain) = verbs::in_plain_words(&lookup, &tokens, &terms) {
            syntax = Syntax::of(&self.parser, &plain);
        }
        let reader = self.reader.as_ref().filter(|_| mode == Mode::Whole);
        let mut remark = None;
        let marks = match marks::bare_reply(&tokens, &terms) {
            Some(marks) => marks,
            None if mode == Mode::Description => Marks {
                words: vec![WordMarks::sure(Part::Thing, Act::Select); tokens.len()],
                ..Marks::sure(Kind::Request, 0)
            },
            None => {
                let mut marks = match reader {
                    Some(reader) => marks::marks_by(&self.grammar, reader, text, &tokens, &terms)?,
                    None => tree::marks_from_tree(&self.grammar, &tokens, &terms),
                };
                if let Some(judge) = &self.judge {
                    judge.temper(&mut marks, reader.is_some(), (&tokens, &found, &syntax), &lookup);
                }
                marks::heed_withdrawals(&self.grammar, &tokens, &terms, &mut marks);
                let head = self.small_talk.as_deref();
                remark =
                    head.and_then(|head| small_talk::remark(head, &self.grammar, (text, &tokens, &terms), &mut marks));
                marks
            }
        };
        let (kind, spans) = kinds::decide(&marks);
        let spans = commands::join_descriptions(&spans, &terms);
        Ok(Heard {
            text,
            lookup,
            tokens,
            syntax,
            terms,
            has_reader: reader.is_some(),
            marks,
            kind,
            remark,
            spans,
            guesses,
        })
    }
}
