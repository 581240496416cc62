//! The language stage. [`Language`] reads a sentence as its few best trees of reasoning steps, and
//! [`LanguageStage`] does so for each utterance, with the names of the current scene.
//!
//! `read.rs` calls the folders in this order, and each looks words up in `words`:
//!
//! 1. `tokens` splits the text and parses it.
//! 2. `hearing` mends slips and sound-alikes.
//! 3. `terms` gives each word or set phrase one sense.
//! 4. `marks` has the reader mark each word. All that is known so far is then a `Heard`.
//! 5. `commands` groups the marked spans.
//! 6. `phrases` makes noun phrases and modifiers of each span.
//! 7. `description` joins those to themes, and themes to what was said before.
//! 8. `readings` ranks the ways of hanging each modifier, and gives each way its frames.
//! 9. `judgement` accounts for every word, and makes the clauses agree with the kind of utterance.

mod commands;
mod description;
mod heard;
mod hearing;
mod judgement;
mod language;
mod marks;
mod phrases;
mod read;
mod readings;
mod stage;
mod terms;
mod tokens;
mod unreadable;
mod words;

pub use hearing::HearingConfig;
pub use hearing::expected::expected;
pub use language::Language;
pub use language::actions_by_verb;
pub use marks::judge::Judge;
pub use ostend_networks::reader::Reader;
pub use ostend_networks::roles::RoleModel;
pub use read::TreeWord;
pub use stage::{LanguageConfig, LanguageStage, Languages};
pub use tokens::{MAX_BYTES, MAX_WORDS};
pub use unreadable::Unreadable;
pub use words::grammar::Words;
