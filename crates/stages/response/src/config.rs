//! The response stage's parameters.

use ostend_core::{SettingError, wrong_setting};
use serde::{Deserialize, Serialize};

/// A person has given up on the question long before this many seconds.
const LONGEST_TIMEOUT: f64 = 60.0;

/// The response stage's parameters.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ResponseConfig {
    /// The address of a llama.cpp server that words descriptions, such as `http://127.0.0.1:8080`; empty means none.
    pub model_url: String,
    /// How long it may take before the built-in speaker answers, in seconds.
    pub model_timeout: f64,
    /// How the scene is told to it, which must be as it was in tuning.
    pub model_prompt: PromptForm,
}

/// How a scene is told to a language model.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum PromptForm {
    /// Each object's coordinates, the target's relations and the history, as in Alalyani's dissertation.
    #[default]
    Positions,
    /// The target's rank among like objects, and its neighbours: short, and fit for a small tuned model.
    Ranks,
}

impl Default for ResponseConfig {
    fn default() -> Self {
        // After a silence of about two seconds, people start to repeat themselves.
        Self { model_url: String::new(), model_timeout: 2.0, model_prompt: PromptForm::default() }
    }
}

impl ResponseConfig {
    /// The error names the parameter and what it must be.
    pub fn validate(&self) -> Result<(), SettingError> {
        let Self { model_url, model_timeout, .. } = self;
        let host = model_url.split_once("://").filter(|(scheme, _)| scheme.eq_ignore_ascii_case("http"));
        if !model_url.is_empty() && host.is_none_or(|(_, host)| host.is_empty() || host.contains(char::is_whitespace)) {
            return Err(wrong_setting!(
                "model_url",
                "is {model_url:?}; it must be empty, or of the form http://HOST:PORT"
            ));
        }
        if !(*model_timeout > 0.0 && *model_timeout <= LONGEST_TIMEOUT) {
            return Err(wrong_setting!(
                "model_timeout",
                "is {model_timeout}; it must be above 0 and at most {LONGEST_TIMEOUT}"
            ));
        }
        Ok(())
    }
}
