//! The language stage.

use crate::Unreadable;
use std::sync::Arc;

use crate::hearing::{Gate, HearingConfig, Verdict};
use ostend_core::{Event, Invalid, Readings, Seconds, Stage, Utterance};
use serde::{Deserialize, Serialize};

use crate::judgement::unfinished::Unfinished;
use crate::language::Language;
use crate::terms::{Lookup, SceneNames};
use crate::tokens;
use crate::tokens::MAX_BYTES;

/// The language stage's parameters.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct LanguageConfig {
    /// A parser model made by `ostend train parser`; empty means the built-in one.
    pub parser: String,
    /// A role model made by `ostend train roles`; empty means the built-in one.
    pub roles: String,
    /// A reader made by `ostend train reader`; empty means the built-in one.
    pub reader: String,
    /// A judge that was trained with an earlier release; empty means none.
    pub judge: String,
    /// A file of verbs, prepositions and other grammar words to add to the built-in ones; empty means none.
    pub words: String,
}

/// Finds the language for an utterance's code; `None` means the configured one.
pub type Languages = Arc<dyn Fn(Option<&str>) -> Result<Arc<Language>, Invalid> + Send + Sync>;

/// Speech and the scene graph in, readings out.
pub struct LanguageStage {
    languages: Languages,
    gate: Gate,
    scene: Arc<ostend_core::SceneGraph>,
    utterances: u64,
    unfinished: Option<Unfinished>,
}

impl LanguageStage {
    /// A stage that has seen no scene yet.
    pub fn new(languages: Languages, hearing: HearingConfig) -> Self {
        Self { languages, gate: Gate::new(hearing), scene: Arc::default(), utterances: 0, unfinished: None }
    }

    fn read(&mut self, utterance: &Utterance, out: &mut Vec<Event>) -> Readings {
        self.utterances += 1;
        let mut readings = Readings {
            // The arrival time keeps ids apart across restarts, and the count within one instant.
            utterance_id: format!("{:x}-{}", (utterance.stamp * 1e6) as u64, self.utterances),
            utterance: utterance.clone(),
            scene_revision: self.scene.revision,
            ..Readings::default()
        };
        let language = (self.languages)(utterance.language.as_deref());
        let heard = language
            .as_ref()
            .map_err(|error| error.clone().into())
            .and_then(|language| self.hear(&mut readings, language, out));
        readings.refusal = heard.err().map(|error| error.to_string());
        out.extend(readings.refusal.clone().map(Event::Problem));
        // Whatever else is wrong with an utterance, its "stop" counts.
        if readings.readings.is_empty()
            && let Some(stop) = language
                .or_else(|_| (self.languages)(None))
                .ok()
                .and_then(|language| crate::hearing::stops::stop_in(&language, &utterance.text))
        {
            (readings.readings, readings.refusal) = (vec![stop], None);
        }
        readings
    }

    /// Fills in the readings, unless the utterance is not for the robot.
    fn hear(&mut self, readings: &mut Readings, language: &Language, out: &mut Vec<Event>) -> Result<(), Unreadable> {
        let (utterance, Language { grammar, lexicon, .. }) = (&readings.utterance, language);
        let words = |text: &str| {
            let lookup = Lookup { grammar, lexicon, names: &SceneNames::of(&self.scene), is_place: false };
            lookup.heard(&tokens::split(text, grammar).unwrap_or_default()).0
        };
        // Text past the limit is refused unread.
        let is_too_long = utterance.text.len() > MAX_BYTES;
        match if is_too_long { Verdict::Listen(0) } else { self.gate.judge(utterance, &grammar.ear, words) } {
            Verdict::Listen(from) => return self.listen(readings, from, language),
            Verdict::Stale => {
                out.push(Event::Problem("dropped speech that ended longer ago than hearing.max_age".into()))
            }
            Verdict::Drop if !self.gate.may_be_echo(utterance, &grammar.ear, words) => {
                readings.readings.extend(crate::hearing::stops::cry_in(language, &utterance.text))
            }
            Verdict::Drop => {}
        }
        Ok(())
    }

    /// Reads the utterance from the byte `from` on: alone, or as the rest of the one before.
    fn listen(&mut self, readings: &mut Readings, from: usize, language: &Language) -> Result<(), Unreadable> {
        // Blanks stand for the wake word, so that spans are still those of the text.
        let mut text = " ".repeat(from) + &readings.utterance.text[from..];
        let (mut heard, mut lack) = language.read_to_end(&text, &self.scene)?;
        let has_words = !heard[0].judgement.words.is_empty();
        let begun = self.unfinished.take_if(|_| has_words);
        if let Some(begun) = begun.filter(|begun| begun.is_continued_by(&readings.utterance, &heard[0])) {
            (readings.utterance, text) = begun.joined(&readings.utterance, &text);
            (heard, lack) = language.read_to_end(&text, &self.scene)?;
        }
        if let Some(lack) = lack {
            self.gate.stay_awake(readings.utterance.stamp);
            self.unfinished = Some(Unfinished { utterance: readings.utterance.clone(), text, lack });
        }
        readings.readings = heard;
        Ok(())
    }
}

impl Stage for LanguageStage {
    fn handle(&mut self, now: Seconds, event: &Event, out: &mut Vec<Event>) {
        match event {
            Event::SceneGraph(scene) => self.scene = Arc::clone(scene),
            Event::Speech(utterance) => {
                let readings = self.read(utterance, out);
                out.push(Event::Readings(readings));
            }
            _ => self.gate.take(now, event),
        }
    }
}
