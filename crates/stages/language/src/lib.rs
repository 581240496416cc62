//! The language stage. [`Language`] reads a sentence as its few best trees of reasoning steps, and
//! [`LanguageStage`] does so for each utterance, with the names of the current scene.
//!
//! Words become terms (`terms`), terms become noun phrases (`nominal`), those and their prepositions become modifiers
//! (`modifier`) within clauses (`segment`, `discourse`), and the parser's attachment probabilities rank the ways of
//! hanging each modifier (`attach`). The role model gives each reading its frames (`evidence`, `frames`).
//! Before all that the judge says what kind of utterance it is and which words to set aside (`judging`); afterwards
//! every word is accounted for (`account`), and only a request keeps its commands (`purpose`).

mod account;
mod anaphora;
mod artefacts;
mod attach;
mod discourse;
mod evidence;
mod follow_ups;
mod frames;
mod grammar;
mod heard;
mod judging;
mod modifier;
mod nominal;
mod numbers;
mod purpose;
mod reading;
mod retraction;
mod segment;
mod sense;
mod stage;
mod syntax;
mod teaching;
mod terms;
mod tokens;
mod unfinished;
mod verbs;
mod views;

use ostend_core::{Reading, SceneGraph, TextSpan, UtteranceKind};
use ostend_lexicon::Lexicon;
use ostend_parser::{Arc, Parser};

pub use grammar::Words;
pub use ostend_judge::Judge;
pub use ostend_roles::RoleModel;
pub use stage::{LanguageConfig, LanguageStage, Languages};

use account::Lack;
use grammar::Grammar;
use syntax::Syntax;
use terms::SceneNames;

/// The most words that an utterance may have: about a minute of speech.
pub const MAX_WORDS: usize = 150;
/// The most bytes that an utterance may have.
pub const MAX_BYTES: usize = 4000;

/// Each language's code, parser and grammar words.
static BUILT_IN: [(&str, &[u8], &str); 2] = [
    (
        "en",
        include_bytes!("../../../../models/parser-en.safetensors"),
        include_str!("../../../../models/words/en/grammar.yaml"),
    ),
    (
        "it",
        include_bytes!("../../../../models/parser-it.safetensors"),
        include_str!("../../../../models/words/it/grammar.yaml"),
    ),
];

/// Each built-in language's role model.
static ROLES: [(&str, &[u8]); 2] = [
    ("en", include_bytes!("../../../../models/roles-en.bin")),
    ("it", include_bytes!("../../../../models/roles-it.bin")),
];

/// Each built-in language's judge.
static JUDGES: [(&str, &[u8]); 2] = [
    ("en", include_bytes!("../../../../models/judge-en.safetensors")),
    ("it", include_bytes!("../../../../models/judge-it.safetensors")),
];

/// An utterance, as far as it can be read word by word.
struct Heard<'a> {
    text: &'a str,
    tokens: Vec<tokens::Token>,
    syntax: Syntax,
    opinion: judging::Opinion,
    hints: follow_ups::Hints,
    /// For each token, whether the judge has it for no part of the command.
    is_set_aside: Vec<bool>,
    /// Without those.
    terms: Vec<terms::Term>,
    /// With them, where there are any: a reason has frames too.
    every_term: Option<Vec<terms::Term>>,
    guesses: Vec<TextSpan>,
}

/// A language's parser, words, role model and judge. Clones share them.
#[derive(Clone)]
pub struct Language {
    parser: std::sync::Arc<Parser>,
    grammar: std::sync::Arc<Grammar>,
    roles: std::sync::Arc<RoleModel>,
    judge: Option<std::sync::Arc<Judge>>,
    lexicon: std::sync::Arc<Lexicon>,
    number_words: Option<std::sync::Arc<text2num::Language>>,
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
    /// The built-in English.
    pub fn builtin(lexicon: std::sync::Arc<Lexicon>) -> Self {
        Self::builtin_for("en", lexicon, None, &[]).expect("a test loads the built-in models")
    }

    /// A built-in language, with the bytes of a user's parser in place of its own, and a user's words on top.
    pub fn builtin_for(
        code: &str,
        lexicon: std::sync::Arc<Lexicon>,
        parser: Option<&[u8]>,
        extra: &[Words],
    ) -> Result<Self, String> {
        let (_, own_parser, own_words) = BUILT_IN
            .iter()
            .find(|(known, ..)| *known == code)
            .ok_or_else(|| format!("the language `{code}` is not built in"))?;
        let words = [&[ostend_files::from_yaml(own_words)?, heard::built_in(code)?], extra].concat();
        let roles = ROLES.iter().find(|(known, _)| *known == code).map(|(_, bytes)| RoleModel::from_bytes(bytes));
        let roles = roles.transpose()?.unwrap_or_default();
        let judge = JUDGES.iter().find(|(known, _)| *known == code).map(|(_, bytes)| Judge::from_bytes(bytes));
        let language = Self::from_parts(lexicon, parser.unwrap_or(own_parser), &words)?;
        Ok(language.with_roles(roles.into()).with_judge(judge.transpose()?.map(Into::into)))
    }

    /// Any language, from the bytes of its parser and its word files. Later files add to earlier ones.
    pub fn from_parts(lexicon: std::sync::Arc<Lexicon>, parser: &[u8], words: &[Words]) -> Result<Self, String> {
        let parser = Parser::from_bytes(parser).map_err(|error| error.to_string())?;
        let number_words = text2num::get_interpreter_for(lexicon.language()).map(Into::into);
        let (parser, grammar) = (parser.into(), Grammar::new(words).into());
        Ok(Self { parser, grammar, roles: Default::default(), judge: None, lexicon, number_words })
    }

    /// This language with another role model. One made from parts has none, and finds no frames.
    pub fn with_roles(&self, roles: std::sync::Arc<RoleModel>) -> Self {
        Self { roles, ..self.clone() }
    }

    /// This language with another judge. With none, as one made from parts has, whatever reads as a command is taken
    /// for one, and every word that is not used calls for a question.
    pub fn with_judge(&self, judge: Option<std::sync::Arc<Judge>>) -> Self {
        Self { judge, ..self.clone() }
    }

    /// Its code, such as `en`.
    pub fn code(&self) -> &str {
        self.lexicon.language()
    }

    /// The dependency parser.
    pub fn parser(&self) -> &Parser {
        &self.parser
    }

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
    fn read_to_end(&self, text: &str, scene: &SceneGraph) -> Result<(Vec<Reading>, Option<Lack>), String> {
        let heard = self.hear(text, scene)?;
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
            purpose::put_in_order(terms, &mut reading.clauses);
            match judgement.kind {
                UtteranceKind::Request => heard.hints.apply(reading),
                UtteranceKind::Statement => self.add_taught_attributes(terms, reading),
                _ => {}
            }
        }
        Ok((readings, lack))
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

    fn tokens(&self, text: &str) -> Result<Vec<tokens::Token>, String> {
        let mut tokens = tokens::split(text, &self.grammar)?;
        self.split_pronouns(&mut tokens);
        artefacts::remove(&mut tokens, &self.grammar);
        if let Some(language) = &self.number_words {
            numbers::to_digits(&mut tokens, language, &self.grammar);
        }
        Ok(tokens)
    }

    fn hear<'a>(&self, text: &'a str, scene: &SceneGraph) -> Result<Heard<'a>, String> {
        let words = terms::Lookup { grammar: &self.grammar, lexicon: &self.lexicon, names: &SceneNames::of(scene) };
        let mut tokens = self.tokens(text)?;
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

impl Heard<'_> {
    fn every_term(&self) -> &[terms::Term] {
        self.every_term.as_ref().unwrap_or(&self.terms)
    }
}
