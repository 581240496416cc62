//! Reaches a microphone through a program that records to its standard output, so that no audio library is linked.

use std::process::Stdio;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use ostend_core::SpeechConfig;

use super::program::Program;
use crate::{Ears, Format, Sound};

const RETRY: Duration = Duration::from_secs(1);
/// Some recorders hang when their device is pulled out.
const PATIENCE: Duration = Duration::from_secs(3);

/// Keeps the recorder running, and its sound going to some [`Ears`].
pub struct Microphone {
    config: SpeechConfig,
    ears: Ears,
    recorder: Option<Program>,
    started: Option<Instant>,
    fault: Option<String>,
}

impl Microphone {
    /// It starts at the first [`check`](Self::check).
    pub fn new(config: &SpeechConfig, ears: Ears) -> Self {
        Self { config: config.clone(), ears, recorder: None, started: None, fault: None }
    }

    /// Starts the recorder again if it has stopped. Returns why there is no sound, if there is none.
    pub fn check(&mut self) -> Option<&str> {
        if let Err(error) = self.keep_running() {
            (self.recorder, self.fault) = (None, Some(format!("no microphone: {error:#}")));
            self.ears.lose_track();
        }
        self.fault.as_deref()
    }

    fn keep_running(&mut self) -> Result<()> {
        if let (Some(recorder), Some(started)) = (&mut self.recorder, self.started) {
            let latest = self.ears.latest_sound();
            ensure!(!recorder.has_ended()?, "{} has ended", recorder.name);
            ensure!(latest.max(started).elapsed() < PATIENCE, "{} gives no sound", recorder.name);
            self.fault.take_if(|_| latest > started);
        } else if self.started.is_none_or(|started| started.elapsed() >= RETRY) {
            self.started = Some(Instant::now());
            let mut recorder = Program::start("microphone", &self.config.microphone, Stdio::null(), Stdio::piped())?;
            let (output, ears) = (recorder.child.stdout.take().expect("it is piped"), self.ears.clone());
            let format = Format::from(&self.config);
            std::thread::spawn(move || {
                let heard = Sound::of_stream(output, format)
                    .and_then(|mut sound| sound.try_for_each(|part| part.map(|part| ears.hear(part))));
                heard.map_err(|error| ears.warn(format!("the microphone's sound cannot be read: {error:#}")))
            });
            self.recorder = Some(recorder);
        }
        Ok(())
    }
}
