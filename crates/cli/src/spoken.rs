//! Reads cases, and works out what their `camera` shows and what is said in the turns that have `audio`.

use std::collections::HashMap;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use ostend_cases::{Case, Scene, hold, read_batches};
use ostend_core::Utterance;
use ostend_pipeline::{Config, Models, StageKind, foresight, scene_of};
use ostend_speech::{Listener, News, Recogniser, Sound, Steering};

use crate::output::progress;
use crate::setting::see;

/// In bytes of text. An utterance is refused well before this.
const LONGEST_TURN: usize = 1 << 13;
/// What is this many decibels softer than the rest of a turn is someone else's talk.
const BEHIND: f32 = 12.0;
/// A larger file is read twice, and never held whole.
const MOST_KEPT_BYTES: u64 = 2 << 20;

/// Makes listeners for scenes.
pub struct Hearing {
    /// By language, loaded when it is first spoken.
    recognisers: HashMap<String, Arc<Recogniser>>,
    config: Config,
    models: Models,
}

impl Hearing {
    /// `models` must have those of the scene, language and resolver stages.
    pub fn new(config: &Config, models: Models) -> Self {
        Self { recognisers: HashMap::new(), config: config.clone(), models }
    }

    pub fn listener(&mut self, scene: &Scene, code: Option<&str>) -> Result<Listener> {
        let graph = ostend_pipeline::Answerer::new(self.config.clone(), self.models.clone())
            .scene_graph(0.0, scene.observations(0.0))?;
        let (expected, interpreter) = foresight(&self.config, &self.models, move || graph.clone(), code)?;
        let (code, speech) = (expected.language.as_str(), &self.config.speech);
        if !self.recognisers.contains_key(code) {
            self.recognisers.insert(code.to_owned(), Arc::new(Recogniser::load(speech, code)?));
        }
        Ok(Listener::new(self.recognisers[code].clone(), Steering::new(expected, interpreter), speech))
    }

    /// All that the nearest person says in a file, as one utterance.
    fn transcribe(&mut self, path: &Path, scene: &Scene, language: Option<&str>) -> Result<Utterance> {
        let (mut all, mut length) = (Vec::new(), 0);
        self.listener(scene, language)?.hear_all(Sound::open(path)?, |news| {
            if let News::Words(utterance, loudness) = news {
                length += utterance.text.len();
                all.push((utterance, loudness));
            }
            ensure!(length <= LONGEST_TURN, "{} has more than one turn's worth of speech", path.display());
            Ok(())
        })?;
        let nearest =
            all.iter().map(|(_, loudness)| *loudness).filter(|each| each.is_finite()).fold(f32::MIN, f32::max);
        let near = all.into_iter().filter(|(_, loudness)| *loudness > nearest - BEHIND).map(|(utterance, _)| utterance);
        Ok(near.reduce(|whole, more| whole.followed_by(&more)).unwrap_or_default())
    }
}

/// A file of cases, which is read some at a time.
pub struct CaseFile<'a> {
    path: &'a Path,
    config: &'a Config,
    /// All of them, if they are few or cannot be read again.
    kept: Option<Vec<Case>>,
    audio_turns: usize,
}

impl<'a> CaseFile<'a> {
    /// Finds any fault in the file, or in one that it names, before time is spent on the rest.
    pub fn open(path: &'a Path, config: &'a Config) -> Result<Self> {
        let is_large = path.metadata().is_ok_and(|file| file.is_file() && file.len() > MOST_KEPT_BYTES);
        let mut file = Self { path, config, kept: (!is_large).then(Vec::new), audio_turns: 0 };
        read_batches(path, |cases| {
            for case in &cases {
                for audio in case.turns.iter().filter_map(|turn| turn.audio.as_deref()) {
                    Sound::open(audio).with_context(|| place(path, &case.id))?;
                    file.audio_turns += 1;
                }
            }
            anyhow::Ok(file.kept.as_mut().map_or(Ok(()), |kept| hold(kept, cases, path))?)
        })?;
        Ok(file)
    }

    pub fn for_each_batch(self, mut each: impl FnMut(Vec<Case>) -> Result<()>) -> Result<()> {
        let Self { path, config, kept, audio_turns } = self;
        let models = (audio_turns > 0)
            .then(|| Models::load_for(config, &[StageKind::Scene, StageKind::Language, StageKind::Resolver]));
        let mut hearing = models.transpose()?.map(|models| (Hearing::new(config, models), progress("listening"), 0.0));
        let (eyes, mut seen) = (Models::load_for(config, &[])?.eyes, HashMap::new());
        let mut hear = |mut cases: Vec<Case>| {
            for case in &mut cases {
                let Some(folder) = case.camera.clone() else { continue };
                if !seen.contains_key(&folder) {
                    let (_, view) = see(&eyes, &folder).with_context(|| place(path, &case.id))?;
                    seen.insert(folder.clone(), scene_of(&view));
                }
                case.show(seen[&folder].clone()).with_context(|| place(path, &case.id))?;
            }
            for Case { id, scene, language, turns, .. } in &mut cases {
                for turn in turns {
                    let (Some(audio), Some((hearing, progress, done))) = (&turn.audio, &mut hearing) else { continue };
                    turn.hear(hearing.transcribe(audio, scene, language.as_deref()).with_context(|| place(path, id))?);
                    *done += 1.0;
                    progress(*done / audio_turns as f64);
                }
            }
            each(cases)
        };
        match kept {
            Some(cases) => hear(cases),
            None => read_batches(path, hear),
        }
    }
}

fn place(path: &Path, case: &str) -> String {
    format!("{}: case {case}", path.display())
}

pub fn read_cases(path: &Path, config: &Config) -> Result<Vec<Case>> {
    let mut cases = Vec::new();
    CaseFile::open(path, config)?.for_each_batch(|batch| Ok(hold(&mut cases, batch, path)?))?;
    Ok(cases)
}
