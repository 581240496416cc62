//! The language stage. [`Language`] reads a sentence as its few best trees of reasoning steps, and
//! [`LanguageStage`] does so for each utterance, with the names of the current scene.
//!
//! The reader marks each word (`marking`; in a language with no reader, `tree`), and its spans make commands
//! (`commands`). In each span words become terms (`terms`), terms become noun phrases (`nominal`), and those and their
//! prepositions become modifiers (`modifier`) of a theme (`description`, `discourse`). The reader's and the parser's
//! probabilities rank the ways of hanging each modifier (`attach`), and the role model gives each reading its frames
//! (`evidence`, `frames`). Last, every word is accounted for (`account`), and the clauses are made to agree with the
//! kind of utterance (`kinds`).

mod account;
mod anaphora;
mod arranging;
mod artefacts;
mod attach;
mod commands;
mod description;
mod discourse;
mod evidence;
mod expected;
mod frames;
mod grammar;
mod heard;
mod judge;
mod kinds;
mod language;
mod marking;
mod meaning;
mod modifier;
mod nominal;
mod numbers;
mod read;
mod reading;
mod replies;
mod sense;
mod stage;
mod syntax;
mod teaching;
mod terms;
mod tokens;
mod tree;
mod unfinished;
mod utterance;
mod verbs;
mod views;

pub use grammar::Words;
pub use judge::Judge;
pub use language::Language;
#[doc(hidden)]
pub use language::actions_by_verb;
pub use ostend_reader::Reader;
pub use ostend_roles::RoleModel;
pub use read::TreeWord;
pub use stage::{LanguageConfig, LanguageStage, Languages};
pub use tokens::{MAX_BYTES, MAX_WORDS};
