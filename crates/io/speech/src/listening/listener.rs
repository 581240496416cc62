//! Listens to a recording or a pipe, on the caller's thread. The same sound always gives the same news.

use std::sync::Arc;

use anyhow::Result;
use ostend_core::{SpeechConfig, Utterance};

use super::cutter::Cutter;
use super::sentry::{Finding, Sentry};
use crate::{Recogniser, Sound, Steering};

/// What comes of listening.
#[derive(Clone, Debug, PartialEq)]
pub enum News {
    /// An utterance, and how loud it was in decibels. A "stop" is as loud as can be.
    Words(Utterance, f32),
    /// Whether someone whose words were passed on early may still be speaking. The robot should not talk over them.
    TurnOpen(bool),
    /// Something is amiss with the sound.
    Warning(String),
}

/// Takes converted sound, and gives utterances whose times count from the first sample.
pub struct Listener {
    pub(super) sentry: Sentry,
    pub(super) cutter: Cutter,
}

impl Listener {
    /// One that has heard nothing yet.
    pub fn new(recogniser: Arc<Recogniser>, steering: Steering, config: &SpeechConfig) -> Self {
        let steering = Arc::new(steering);
        Self {
            sentry: Sentry::new(recogniser.clone(), steering.clone()),
            cutter: Cutter::new(recogniser, steering, config),
        }
    }

    /// The robot begins to say this, with the next sample that is heard. From then on, only "stop" is.
    pub fn expect_echo(&mut self, voice: &[f32]) {
        self.sentry.expect_echo(voice);
        self.sentry.set_robot_speaking(true);
        self.cutter.set_robot_speaking(true);
    }

    /// Hands over the news of a sound, each as soon as it is known.
    pub fn hear_all(&mut self, sound: Sound, mut each: impl FnMut(News) -> Result<()>) -> Result<()> {
        self.cutter.is_live = sound.is_live;
        for samples in sound.chain([Ok(vec![0.0; self.cutter.closing_pause()])]) {
            let mut news = Vec::new();
            for finding in self.sentry.hear(&samples?)? {
                match finding {
                    Finding::Frame(frame) => self.cutter.take(*frame, &mut news)?,
                    Finding::Stop(stop) => {
                        self.cutter.take_stop();
                        news.extend([News::TurnOpen(true), News::Words(stop, f32::INFINITY)]);
                    }
                }
            }
            news.into_iter().try_for_each(&mut each)?;
        }
        Ok(())
    }
}
