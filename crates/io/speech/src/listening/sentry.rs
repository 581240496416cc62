//! The first to have the sound. It cleans it, marks where a voice is, and listens for "stop" whatever else is going on.

use std::sync::Arc;

use anyhow::Result;
use earshot::Detector;
use ostend_core::{Seconds, Utterance};
use ostend_networks::spotter::Spotter;

use super::FRAME;
use super::cleaning::{BLOCK, Block, Cleaner};
use super::lookout::{CLIP, Lookout, STEP};
use super::stretches::Frame;
use crate::recognition::steering::STOP;
use crate::{Recogniser, Steering, seconds};

/// About as long as the word takes to say, and to be noticed.
const WORD: Seconds = 0.5;
/// The blocks until the word has left the small network's sight.
const REST: usize = 70;

/// What it passes on, in the order in which it happened.
pub enum Finding {
    Frame(Box<Frame>),
    Stop(Utterance),
}

pub struct Sentry {
    recogniser: Arc<Recogniser>,
    pub steering: Arc<Steering>,
    cleaner: Cleaner,
    detector: Box<Detector>,
    spotter: Spotter,
    lookout: Lookout,
    /// A canceller may take a "stop" out along with the robot's voice, so its output is watched apart, for this many
    /// more blocks.
    cleaned: Option<(Lookout, usize)>,
    /// The canceller muffles the start of what a person says, so its output is passed on only while this holds.
    is_robot_speaking: bool,
    resting: usize,
    /// Less than a block; and less than a frame, cleaned and also levelled.
    waiting: Vec<f32>,
    unframed: [Vec<f32>; 2],
    blocks: usize,
}

impl Sentry {
    pub fn new(recogniser: Arc<Recogniser>, steering: Arc<Steering>) -> Self {
        let (cleaned, is_robot_speaking, resting, waiting, unframed, blocks) = Default::default();
        Self {
            recogniser,
            steering,
            cleaner: Cleaner::new(),
            detector: Detector::default_boxed(),
            spotter: Spotter::builtin(),
            lookout: Lookout::new(),
            cleaned,
            is_robot_speaking,
            resting,
            waiting,
            unframed,
            blocks,
        }
    }

    pub fn expect_echo(&mut self, samples: &[f32]) {
        self.cleaner.expect_echo(samples);
    }

    pub fn set_robot_speaking(&mut self, is_speaking: bool) {
        self.is_robot_speaking = is_speaking;
        if !is_speaking {
            self.cleaner.expect_echo(&[]);
        }
    }

    /// How much sound it has had.
    pub fn time(&self) -> Seconds {
        seconds(self.blocks * BLOCK + self.waiting.len())
    }

    pub fn hear(&mut self, samples: &[f32]) -> Result<Vec<Finding>> {
        let (samples, mut findings) = ([&std::mem::take(&mut self.waiting), samples].concat(), Vec::new());
        let (blocks, rest) = samples.as_chunks();
        for block in blocks {
            self.blocks += 1;
            let cleaned = self.cleaner.without_echo(block);
            if cleaned.is_some() {
                self.cleaned.get_or_insert_with(|| (self.lookout.clone(), 0)).1 = CLIP / BLOCK;
            }
            let cleaned = cleaned.unwrap_or(*block);
            findings.extend(
                self.frame(if self.is_robot_speaking { &cleaned } else { block })
                    .map(|frame| Finding::Frame(frame.into())),
            );
            findings.extend(self.spot(block, &cleaned)?.map(Finding::Stop));
        }
        self.waiting = rest.to_vec();
        Ok(findings)
    }

    fn frame(&mut self, block: &Block) -> Option<Frame> {
        let [plain, levelled] = &mut self.unframed;
        plain.extend(block);
        levelled.extend(self.cleaner.levelled(block));
        let frame = Frame::new(*plain.first_chunk()?, self.detector.predict_f32(&levelled[..FRAME]) > 0.5);
        self.unframed.iter_mut().for_each(|samples| drop(samples.drain(..FRAME)));
        Some(frame)
    }

    fn spot(&mut self, heard: &Block, cleaned: &Block) -> Result<Option<Utterance>> {
        self.lookout.hear(heard);
        self.cleaned.take_if(|(lookout, left)| {
            lookout.hear(cleaned);
            *left -= 1;
            *left == 0
        });
        self.resting = self.resting.saturating_sub(1);
        if self.resting > 0 || !self.blocks.is_multiple_of(STEP) {
            return Ok(None);
        }
        let mut lookouts: Vec<_> =
            self.cleaned.iter_mut().map(|(lookout, _)| lookout).chain([&mut self.lookout]).collect();
        for at in 0..lookouts.len() {
            if lookouts[at].look(&self.spotter, &self.recogniser, &self.steering)? {
                lookouts.into_iter().for_each(Lookout::forget);
                self.resting = REST;
                let (stamp, language) = (self.time(), Some(self.steering.language.clone()));
                let spoken = Some(((stamp - WORD).max(0.0), stamp));
                return Ok(Some(Utterance { stamp, text: STOP.into(), spoken, language, ..Utterance::default() }));
            }
        }
        Ok(None)
    }
}
