//! Reads cases, and works out what is said in the turns that have `audio`.

use std::collections::HashMap;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use ostend::Ostend;
use ostend_cases::{Case, Scene};
use ostend_core::Utterance;
use ostend_pipeline::{Config, Models, StageKind};
use ostend_speech::{Listener, Recogniser, Sound, Steering};

use crate::output::progress;

/// In bytes of text. An utterance is refused well before this.
const LONGEST_TURN: usize = 1 << 13;

/// Makes listeners for scenes.
pub struct Hearing {
    /// By language, loaded when it is first spoken.
    recognisers: HashMap<String, Arc<Recogniser>>,
    config: Config,
    models: Models,
}

impl Hearing {
    /// `models` must have those of the scene and language stages.
    pub fn new(config: &Config, models: Models) -> Self {
        Self { recognisers: HashMap::new(), config: config.clone(), models }
    }

    pub fn listener(&mut self, scene: &Scene, code: Option<&str>) -> Result<Listener> {
        let language = self.models.language_for(code);
        let language = language.with_context(|| format!("the language {} is not set up", code.unwrap_or_default()))?;
        let graph =
            Ostend::from_parts(self.config.clone(), self.models.clone()).scene_graph(0.0, scene.observations(0.0))?;
        let mut expected = language.expected(&graph);
        expected.add_wake_word(&self.config.hearing);
        let (code, speech) = (language.code(), &self.config.speech);
        if !self.recognisers.contains_key(code) {
            self.recognisers.insert(code.to_owned(), Arc::new(Recogniser::load(speech, code)?));
        }
        Ok(Listener::new(self.recognisers[code].clone(), Steering::from(expected), speech))
    }

    /// All that is said in a file, as one utterance.
    fn transcribe(&mut self, path: &Path, scene: &Scene, language: Option<&str>) -> Result<Utterance> {
        let mut whole = Utterance::default();
        self.listener(scene, language)?.hear_all(Sound::open(path)?, |more| {
            whole = if whole.text.is_empty() { more } else { whole.followed_by(&more) };
            ensure!(whole.text.len() <= LONGEST_TURN, "{} has more than one turn's worth of speech", path.display());
            Ok(())
        })?;
        Ok(whole)
    }
}

pub fn read_cases(path: &Path, config: &Config) -> Result<Vec<Case>> {
    let mut cases = ostend_cases::read_cases(path)?;
    let place = |case: &str| format!("{}: case {case}", path.display());
    let mut count = 0;
    // A missing file is found before any time is spent on the others.
    for case in &cases {
        for audio in case.turns.iter().filter_map(|turn| turn.audio.as_deref()) {
            Sound::open(audio).with_context(|| place(&case.id))?;
            count += 1;
        }
    }
    if count > 0 {
        let models = Models::load_for(config, &[StageKind::Scene, StageKind::Language])?;
        let (mut hearing, progress, mut done) = (Hearing::new(config, models), progress("listening"), 0);
        for Case { id, scene, language, turns, .. } in &mut cases {
            for turn in turns {
                let Some(audio) = &turn.audio else { continue };
                turn.hear(hearing.transcribe(audio, scene, language.as_deref()).with_context(|| place(id))?);
                done += 1;
                progress(f64::from(done) / f64::from(count));
            }
        }
    }
    Ok(cases)
}
