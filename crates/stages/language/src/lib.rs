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
mod expected;
mod follow_ups;
mod frames;
mod grammar;
mod heard;
mod judging;
mod language;
mod modifier;
mod nominal;
mod numbers;
mod opinion;
mod purpose;
mod read;
mod reading;
mod retraction;
mod second_opinion;
mod segment;
mod sense;
mod set_phrases;
mod stage;
mod syntax;
mod teaching;
mod terms;
mod tokens;
mod unfinished;
mod utterance;
mod verbs;
mod views;

pub use grammar::Words;
pub use language::Language;
#[doc(hidden)]
pub use language::actions_by_verb;
pub use ostend_judge::Judge;
pub use ostend_roles::RoleModel;
pub use read::TreeWord;
pub use stage::{LanguageConfig, LanguageStage, Languages};
pub use tokens::{MAX_BYTES, MAX_WORDS};
