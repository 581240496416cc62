//! A language's models and words, and the built-in ones.

use ostend_core::{Invalid, invalid};
use std::collections::BTreeMap;

use ostend_lexicon::Lexicon;
use ostend_networks::parser::Parser;
use ostend_networks::reader::{Reader, SmallTalk};
use ostend_networks::roles::RoleModel;

use crate::marks::judge::Judge;
use crate::words::grammar::{Grammar, Words};
use crate::words::sense::Class;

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

/// Each built-in language's reader, and its head for small talk.
static READERS: [(&str, &[u8], &[u8]); 2] = [
    (
        "en",
        include_bytes!("../../../../models/reader-en.safetensors"),
        include_bytes!("../../../../models/small-talk-en.safetensors"),
    ),
    (
        "it",
        include_bytes!("../../../../models/reader-it.safetensors"),
        include_bytes!("../../../../models/small-talk-it.safetensors"),
    ),
];

static SOUNDS: [(&str, &str); 2] = [
    ("en", include_str!("../../../../models/words/en/hearing.yaml")),
    ("it", include_str!("../../../../models/words/it/hearing.yaml")),
];

/// A language's parser, words, role model and reader. Clones share them.
#[derive(Clone)]
pub struct Language {
    pub(crate) parser: std::sync::Arc<Parser>,
    pub(crate) grammar: std::sync::Arc<Grammar>,
    pub(crate) roles: std::sync::Arc<RoleModel>,
    pub(crate) reader: Option<std::sync::Arc<Reader>>,
    pub(crate) small_talk: Option<std::sync::Arc<SmallTalk>>,
    pub(crate) judge: Option<std::sync::Arc<Judge>>,
    pub(crate) lexicon: std::sync::Arc<Lexicon>,
    pub(crate) number_words: Option<std::sync::Arc<text2num::Language>>,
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
    ) -> Result<Self, Invalid> {
        let (_, own_parser, own_words) = BUILT_IN
            .iter()
            .find(|(known, ..)| *known == code)
            .ok_or_else(|| invalid!("the language `{code}` is not built in"))?;
        let grammar = Grammar::new(&[ostend_core::files::from_yaml(own_words)?, sounds_of(code)?]).with_own(extra);
        let roles = ROLES.iter().find(|(known, _)| *known == code).map(|(_, bytes)| RoleModel::from_bytes(bytes));
        let roles = roles.transpose()?.unwrap_or_default();
        let mut language = Self::with_grammar(lexicon, parser.unwrap_or(own_parser), grammar)?;
        if let Some((_, reader, head)) = READERS.iter().find(|(known, ..)| *known == code) {
            let reader = language.reader.insert(Reader::from_bytes(*reader)?.into());
            language.small_talk = Some(SmallTalk::new(reader.clone(), head)?.into());
        }
        Ok(Self { roles: roles.into(), ..language })
    }

    /// Any language, from the bytes of its parser and its word files. Later files add to earlier ones.
    pub fn from_parts(lexicon: std::sync::Arc<Lexicon>, parser: &[u8], words: &[Words]) -> Result<Self, Invalid> {
        Self::with_grammar(lexicon, parser, Grammar::new(words))
    }

    fn with_grammar(lexicon: std::sync::Arc<Lexicon>, parser: &[u8], grammar: Grammar) -> Result<Self, Invalid> {
        let parser = Parser::from_bytes(parser).map_err(Invalid::new)?;
        let number_words = text2num::get_interpreter_for(lexicon.language()).map(Into::into);
        let (parser, grammar) = (parser.into(), grammar.into());
        Ok(Self {
            parser,
            grammar,
            roles: Default::default(),
            reader: None,
            small_talk: None,
            judge: None,
            lexicon,
            number_words,
        })
    }

    /// This language with another role model. One made from parts has none, and finds no frames.
    pub fn with_roles(&self, roles: std::sync::Arc<RoleModel>) -> Self {
        Self { roles, ..self.clone() }
    }

    /// This language with another reader. One made from parts has none, and takes its commands from the tree.
    pub fn with_reader(&self, reader: Reader) -> Self {
        Self { reader: Some(reader.into()), ..self.clone() }
    }

    /// This language with a judge that a user trained.
    pub fn with_judge(&self, judge: Judge) -> Self {
        Self { judge: Some(judge.into()), ..self.clone() }
    }

    /// Its reader, if it has one.
    pub fn reader(&self) -> Option<&Reader> {
        self.reader.as_deref()
    }

    /// Its code, such as `en`.
    pub fn code(&self) -> &str {
        self.lexicon.language()
    }

    /// The dependency parser.
    pub fn parser(&self) -> &Parser {
        &self.parser
    }
}

/// The action of each verb of English, of the built-in language `code` if it is one, and of some further words.
pub fn actions_by_verb(code: &str, extra: &[Words]) -> BTreeMap<String, String> {
    let built_in = BUILT_IN.iter().filter(|(known, ..)| ["en", code].contains(known));
    let built_in =
        built_in.map(|(.., words)| ostend_core::files::from_yaml(words).expect("a test loads the built-in words"));
    let grammar = Grammar::new(&built_in.chain(extra.iter().cloned()).collect::<Vec<_>>());
    let action = |phrase: &str| {
        let verb = grammar.senses(phrase).iter().find(|sense| sense.class == Class::Verb)?;
        Some((phrase.to_owned(), grammar.action(&verb.concept).name))
    };
    grammar.phrases().filter_map(action).collect()
}

/// The word file that says how a built-in language sounds.
fn sounds_of(code: &str) -> Result<Words, Invalid> {
    SOUNDS
        .iter()
        .find(|(known, _)| *known == code)
        .map_or(Ok(Words::default()), |(_, yaml)| ostend_core::files::from_yaml(yaml))
}
