//! What a language model is asked and what it answers. Training examples have the same form, which is Alpaca's.

use std::fmt;

use crate::describe::{Description, Setting, Voice, facts, ranks};
use ostend_core::Point;
use ostend_core::{Invalid, Modality};
use serde::{Deserialize, Serialize};

use crate::PromptForm;

/// A request for a reference to one object. It displays as the whole prompt.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Prompt {
    instruction: String,
    input: String,
}

/// How someone referred to an object.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reference {
    /// By what means.
    pub modality: Modality,
    /// The words; empty for pointing alone.
    #[serde(default)]
    pub utterance: String,
    /// The place pointed at. A model's is not used: the robot points at the object.
    #[serde(default)]
    pub location: Option<Point>,
    /// Such as `this`; empty if there is none.
    #[serde(default)]
    pub demonstrative: String,
}

impl Prompt {
    /// For the object with this id, in the language with this code; `None` if there is no such object.
    pub fn new(setting: Setting, id: &str, language: &str) -> Option<Self> {
        Self::in_form(PromptForm::Positions, setting, id, language)
    }

    /// The same in either form.
    pub fn in_form(form: PromptForm, setting: Setting, id: &str, language: &str) -> Option<Self> {
        let language: String = language.chars().filter(char::is_ascii_alphabetic).collect();
        Some(match form {
            PromptForm::Positions => Self {
                instruction: format!(
                    "You are the speaker. Refer to the target so that the listener can tell it from the other objects, \
                     in the language with the code \"{language}\". Use plain words, not the names below. Relations are \
                     as the listener sees them. Answer in JSON with the modality (speech, pointing or both), the \
                     utterance, the location pointed at and the demonstrative."
                ),
                input: facts(setting, id)?,
            },
            // Only a tuned model can use this form, and it needs no telling.
            PromptForm::Ranks => {
                Self { instruction: format!("Refer to the target, in {language}."), input: ranks(setting, id)? }
            }
        })
    }
}

impl fmt::Display for Prompt {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "### Instruction:\n{}\n\n### Input:\n{}\n\n### Response:\n", self.instruction, self.input)
    }
}

impl Reference {
    /// The description in a model's answer, if it is one and is clear. The error says why it will not do.
    pub fn checked(answer: &str, voice: &Voice, setting: Setting, id: &str) -> Result<Description, Invalid> {
        let reference: Self = serde_json::from_str(answer).map_err(|_| "its answer is not the JSON asked for")?;
        Ok(voice.accept(setting, id, &reference.utterance, reference.modality)?)
    }
}
