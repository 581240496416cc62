//! A model's tokens: text, and the marks that tell it what to do.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use ostend_networks::runtime::softmax;
use serde::Deserialize;
use tokenizers::Tokenizer;

use super::{GENERATION_FILE, TOKENIZER_FILE, Token, read_json};

/// Three times the size of Whisper's own.
const MAX_TOKENIZER_MEGABYTES: u64 = 8;

pub struct Vocabulary {
    tokenizer: Tokenizer,
    marks: Marks,
}

#[derive(Deserialize)]
struct Marks {
    decoder_start_token_id: Token,
    eos_token_id: Token,
    no_timestamps_token_id: Token,
    /// Brackets, notes and other signs that are no speech.
    suppress_tokens: Vec<Token>,
    /// A model for English alone has none of these.
    #[serde(default)]
    lang_to_id: BTreeMap<String, Token>,
    #[serde(default)]
    task_to_id: BTreeMap<String, Token>,
}

impl Vocabulary {
    pub fn load(folder: &Path, size: usize) -> Result<Self> {
        let (marks, path): (Marks, _) = (read_json(&folder.join(GENERATION_FILE))?, folder.join(TOKENIZER_FILE));
        let tokenizer = ostend_core::files::read_text_up_to(&path, MAX_TOKENIZER_MEGABYTES)?.parse();
        let tokenizer = tokenizer.map_err(|cause| anyhow!("cannot read {}: {cause}", path.display()))?;
        let named = [marks.decoder_start_token_id, marks.eos_token_id, marks.no_timestamps_token_id];
        let mut all = named.iter().chain(marks.lang_to_id.values()).chain(marks.task_to_id.values());
        ensure!(
            all.all(|&mark| (2..size).contains(&(mark as usize))),
            "{GENERATION_FILE} in {} names tokens that the model lacks",
            folder.display()
        );
        Ok(Self { tokenizer, marks })
    }

    pub fn start(&self) -> Token {
        self.marks.decoder_start_token_id
    }

    pub fn end(&self) -> Token {
        self.marks.eos_token_id
    }

    pub fn no_speech(&self) -> Token {
        self.marks.no_timestamps_token_id - 1
    }

    /// The mark of the text that came before, which a prompt poses as.
    pub fn earlier(&self) -> Token {
        self.marks.no_timestamps_token_id - 2
    }

    /// The marks that ask for a transcript in a language.
    pub fn opening(&self, language: &str) -> Result<Vec<Token>> {
        let Marks { lang_to_id, task_to_id, no_timestamps_token_id, .. } = &self.marks;
        if lang_to_id.is_empty() && language == "en" {
            return Ok(vec![self.start(), *no_timestamps_token_id]);
        }
        let marks = lang_to_id.get(&format!("<|{language}|>")).zip(task_to_id.get("transcribe"));
        let (language, task) =
            marks.with_context(|| format!("the speech model does not know the language {language}"))?;
        Ok(vec![self.start(), *language, *task, *no_timestamps_token_id])
    }

    /// The probability of each token of spoken text, and of its end.
    pub fn chances(&self, mut logits: Vec<f32>) -> Vec<f32> {
        logits.truncate(self.end() as usize + 1);
        for token in self.marks.suppress_tokens.iter().filter(|token| **token < self.end()) {
            logits[*token as usize] = f32::MIN;
        }
        softmax(&logits)
    }

    /// Text stays text, even if it spells a mark.
    pub fn encode(&self, text: &str) -> Result<Vec<Token>> {
        let encoded = self.tokenizer.encode_fast(text, false).map_err(|cause| anyhow!(cause))?;
        Ok(encoded.get_ids().iter().copied().filter(|token| *token < self.end()).collect())
    }

    pub fn decode(&self, tokens: &[Token]) -> String {
        self.tokenizer.decode(tokens, true).unwrap_or_default()
    }
}
