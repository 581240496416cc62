//! Takes the robot's own voice out of the sound and evens its level, with WebRTC's echo canceller and gain control.

use std::collections::VecDeque;

use sonora::config::{AdaptiveDigital, EchoCanceller, GainController2};
use sonora::{AudioProcessing, Config, StreamConfig};

use crate::RATE;
use crate::audio::converter::in_range;

/// Both work on 10 ms at a time.
pub const BLOCK: usize = RATE / 100;
pub type Block = [f32; BLOCK];
/// The blocks for which a player's delay and a room keep the voice going after its last sample.
const ECHO_TAIL: usize = 60;
/// No sentence is longer, so more than this is not being played.
const LONGEST_VOICE: usize = 30 * RATE;

pub struct Cleaner {
    canceller: AudioProcessing,
    leveller: AudioProcessing,
    /// What the loudspeaker has yet to play.
    voice: VecDeque<f32>,
    since_voice: usize,
}

impl Cleaner {
    pub fn new() -> Self {
        let processing = |config| {
            let stream = StreamConfig::new(RATE as u32, 1);
            AudioProcessing::builder().config(config).capture_config(stream).render_config(stream).build()
        };
        // Its defaults suit a listener's ear. The voice detector would rather have loud noise than a faint first word.
        let gain = AdaptiveDigital {
            initial_gain_db: 20.0,
            max_gain_change_db_per_second: 20.0,
            max_output_noise_level_dbfs: -35.0,
            ..AdaptiveDigital::default()
        };
        let gain = GainController2 { adaptive_digital: Some(gain), ..GainController2::default() };
        Self {
            canceller: processing(Config { echo_canceller: Some(EchoCanceller::default()), ..Config::default() }),
            leveller: processing(Config { gain_controller2: Some(gain), ..Config::default() }),
            voice: VecDeque::new(),
            since_voice: ECHO_TAIL,
        }
    }

    /// More of the robot's voice. None means that the rest will not be played.
    pub fn expect_echo(&mut self, samples: &[f32]) {
        if samples.is_empty() {
            self.voice.clear();
        }
        self.voice.extend(samples.iter().take(LONGEST_VOICE - self.voice.len()).copied().map(in_range));
    }

    /// The block without the robot's voice, if it may have some.
    pub fn without_echo(&mut self, heard: &Block) -> Option<Block> {
        self.since_voice = if self.voice.is_empty() { self.since_voice.saturating_add(1) } else { 0 };
        (self.since_voice < ECHO_TAIL).then(|| {
            let played: Block = std::array::from_fn(|_| self.voice.pop_front().unwrap_or(0.0));
            self.canceller.process_render_f32(&[&played], &mut [&mut [0.0; BLOCK]]).expect("the sizes agree");
            captured(&mut self.canceller, heard)
        })
    }

    pub fn levelled(&mut self, heard: &Block) -> Block {
        captured(&mut self.leveller, heard)
    }
}

fn captured(processing: &mut AudioProcessing, heard: &Block) -> Block {
    let mut out = [0.0; BLOCK];
    processing.process_capture_f32(&[heard], &mut [&mut out]).expect("the sizes agree");
    out
}

#[test]
fn the_robots_own_voice_is_taken_out_though_it_comes_late_and_twice() {
    let mut random = fastrand::Rng::with_seed(1);
    let voice: Vec<f32> = (0..4 * RATE).map(|_| 0.2 * (random.f32() - 0.5)).collect();
    let late = |at: usize, by: usize| at.checked_sub(by).map_or(0.0, |at| voice[at]);
    let heard: Vec<f32> = (0..voice.len()).map(|at| 0.6 * late(at, 1500) + 0.2 * late(at, 1700)).collect();
    let mut cleaner = Cleaner::new();
    assert!(cleaner.without_echo(&[0.1; BLOCK]).is_none());
    cleaner.expect_echo(&voice);
    let left: Vec<f32> = heard.as_chunks().0.iter().flat_map(|block| cleaner.without_echo(block).unwrap()).collect();
    let power = |samples: &[f32]| samples[2 * RATE..].iter().map(|sample| sample * sample).sum::<f32>();
    assert!(power(&left) < power(&heard) / 100.0, "{} of {}", power(&left), power(&heard));
}
