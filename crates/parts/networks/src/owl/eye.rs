//! From a picture to boxes, each with its look.

use ostend_core::{Invalid, MEANING};

use super::tower::Tower;
use super::{NORM_EPSILON, open, to_unit};
use crate::runtime::{Linear, Norm, add, gelu};

/// The pixels along a side of a patch.
const PATCH: usize = 32;
/// The patches along a side of the picture.
pub const GRID: usize = 24;
/// The pixels along a side of the picture.
pub const SIDE: usize = PATCH * GRID;
pub(super) const WIDTH: usize = 768;
/// Of red, green and blue in the pictures that CLIP was trained on.
const MEAN: [f32; 3] = [0.481_454_66, 0.457_827_5, 0.408_210_73];
const SPREAD: [f32; 3] = [0.268_629_54, 0.261_302_6, 0.275_777_1];

/// A box that may hold a thing.
#[derive(Clone, Debug)]
pub struct Proposal {
    /// Left, top, right and bottom, in shares of the picture's side.
    pub bounds: [f32; 4],
    /// The numbers of its [`ostend_core::Look`].
    pub look: Vec<f32>,
}

/// The half of the network that sees.
pub struct Eye {
    /// The names that it was converted with, each with its vector.
    pub vocabulary: Vec<(String, Vec<f32>)>,
    patches: Linear,
    /// The state that stands for the whole picture, and then what each patch's place adds.
    places: Vec<f32>,
    first_norm: Norm,
    tower: Tower,
    head_norm: Norm,
    bounds: [Linear; 3],
    /// Gives a meaning, a shift and a scale.
    looks: Linear,
}

impl Eye {
    /// From [`super::Converted::eye`].
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Invalid> {
        let file = open(bytes)?;
        let names = file.text("names")?.lines().map(str::to_owned);
        let meanings = file.floats("meanings", names.clone().count() * MEANING)?;
        let exact = |name, inputs, outputs| file.exact_linear(name, inputs, outputs);
        Ok(Self {
            vocabulary: names.zip(meanings.chunks(MEANING).map(<[f32]>::to_vec)).collect(),
            patches: exact("patches", 3 * PATCH * PATCH, WIDTH)?,
            places: file.floats("places", (1 + GRID * GRID) * WIDTH)?,
            first_norm: file.norm("first_norm", WIDTH, NORM_EPSILON)?,
            tower: Tower::load(&file, WIDTH)?,
            head_norm: file.norm("head_norm", WIDTH, NORM_EPSILON)?,
            bounds: [exact("bounds0", WIDTH, WIDTH)?, exact("bounds1", WIDTH, WIDTH)?, exact("bounds2", WIDTH, 4)?],
            looks: exact("looks", WIDTH, MEANING + 2)?,
        })
    }

    /// A box for each of these patches, which are numbered row by row. The others are not looked at, and cost no time.
    /// `pixel` gives the red, green and blue at a column and a row, from 0 to 1.
    pub fn propose(&self, patches: &[usize], pixel: impl Fn(usize, usize) -> [f32; 3]) -> Vec<Proposal> {
        let mut inputs = vec![0.0; patches.len() * 3 * PATCH * PATCH];
        for (patch, input) in patches.iter().zip(inputs.chunks_mut(3 * PATCH * PATCH)) {
            for at in 0..PATCH * PATCH {
                let color = pixel(patch % GRID * PATCH + at % PATCH, patch / GRID * PATCH + at / PATCH);
                for channel in 0..3 {
                    input[channel * PATCH * PATCH + at] = (color[channel] - MEAN[channel]) / SPREAD[channel];
                }
            }
        }
        let mut states = [&self.places[..WIDTH], &self.patches.apply(&inputs)].concat();
        for (patch, state) in patches.iter().zip(states.chunks_mut(WIDTH).skip(1)) {
            add(state, &self.places[(1 + patch) * WIDTH..]);
        }
        let mut states = self.tower.run(self.first_norm.apply(&states), &[]);
        let (whole, states) = states.split_at_mut(WIDTH);
        states.iter_mut().zip(whole.iter().cycle()).for_each(|(state, whole)| *state *= whole);
        let states = &self.head_norm.apply(states);
        let bounds = self.bounds[1..].iter().fold(self.bounds[0].apply(states), |mut inner, layer| {
            gelu(&mut inner);
            layer.apply(&inner)
        });
        let mut looks = self.looks.apply(states);
        let each = patches.iter().zip(bounds.chunks(4)).zip(looks.chunks_mut(MEANING + 2));
        each.map(|((patch, odds), look)| Proposal { bounds: bounds_of(*patch, odds), look: look_of(look) }).collect()
    }
}

/// `odds` move the middle and the size of a box from those of its patch.
fn bounds_of(patch: usize, odds: &[f32]) -> [f32; 4] {
    let own = [patch % GRID + 1, patch / GRID + 1, 1, 1].map(|patches| patches as f32 / GRID as f32);
    let [x, y, width, height] =
        [0, 1, 2, 3].map(|at| 1.0 / (1.0 + (-odds[at]).exp() * (1.0 - own[at] + 1e-4) / (own[at] + 1e-4)));
    [x - width / 2.0, y - height / 2.0, x + width / 2.0, y + height / 2.0]
}

fn look_of(outputs: &mut [f32]) -> Vec<f32> {
    let scale = outputs[MEANING + 1];
    let scale = if scale > 0.0 { scale + 1.0 } else { scale.exp() };
    to_unit(&mut outputs[..MEANING]);
    outputs[..=MEANING].iter().map(|value| value * scale).collect()
}
