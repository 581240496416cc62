//! Tells from a second of sound whether "stop" has just been said. It is small enough to run all the time.

use ostend_core::Invalid;

use crate::file::ModelFile;
use crate::runtime::Linear;

/// The bands of the mel scale in a frame, and the frames in a window. They are 10 ms apart.
pub const BANDS: usize = 40;
/// See [`BANDS`].
pub const FRAMES: usize = 100;
/// What is this many powers of ten below a window's loudest counts as silence.
const RANGE: f32 = 5.0;
/// The outputs, taps and stride of each convolution over time.
const LAYERS: [(usize, usize, usize); 5] = [(48, 5, 2), (64, 5, 2), (64, 5, 1), (64, 5, 1), (64, 5, 1)];

/// The network.
pub struct Spotter {
    convolutions: Vec<Linear>,
    head: Linear,
}

impl Spotter {
    /// The one that is shipped.
    pub fn builtin() -> Self {
        Self::read(include_bytes!("../../../../models/spotter.safetensors")).expect("a test loads it")
    }

    fn read(bytes: &[u8]) -> Result<Self, Invalid> {
        let file = ModelFile::open(bytes, "spotter", "`ostend-tuning spotter` makes one")?;
        let (mut convolutions, mut width) = (Vec::new(), BANDS);
        for (index, (outputs, taps, _)) in LAYERS.into_iter().enumerate() {
            convolutions.push(file.exact_linear(&format!("layer{index}"), taps * width, outputs)?);
            width = outputs;
        }
        Ok(Self { convolutions, head: file.exact_linear("head", width, 1)? })
    }

    /// The log odds, given the decimal logarithm of each band's power, frame after frame. Loudness has no effect.
    pub fn odds(&self, powers: &[f32]) -> f32 {
        let loudest = powers.iter().copied().fold(f32::MIN, f32::max);
        let mut states: Vec<_> = powers.iter().map(|power| (power - loudest).max(-RANGE) / RANGE * 2.0 + 1.0).collect();
        let mut width = BANDS;
        for (convolution, (outputs, taps, stride)) in self.convolutions.iter().zip(LAYERS) {
            let windows: Vec<_> = states.windows(taps * width).step_by(stride * width).collect();
            (states, width) = (convolution.apply(&windows.concat()), outputs);
            states.iter_mut().for_each(|state| *state = state.max(0.0));
        }
        let most = |column: usize| states[column..].iter().step_by(width).copied().fold(0.0, f32::max);
        self.head.apply(&Vec::from_iter((0..width).map(most)))[0]
    }
}

#[test]
fn steady_sound_is_no_stop_however_loud() {
    let [soft, loud] = [-9.0, 2.0].map(|power| Spotter::builtin().odds(&[power; FRAMES * BANDS]));
    assert!(soft < -3.0 && soft == loud, "{soft} {loud}");
}
