//! The colours of a thing's own pixels.

use std::f32::consts::TAU;

use image::RgbImage;
use oklab::{LinearRgb, Oklab, linear_srgb_to_oklab, oklab_to_linear_srgb, oklab_to_srgb_f32, srgb_to_oklab};
use ostend_core::Tint;

use super::cloud::Cloud;

const HUES: usize = 12;
/// Black, two greys and white; then each hue, dark and light.
const BINS: usize = 4 + 2 * HUES;
/// With less chroma in Oklab, a colour is a grey.
const GREY: f32 = 0.045;
/// The brightest of so many cells is white, and is brightened to this level by this gain at most.
const WHITE_ONE_IN: usize = 100;
const WHITE_LEVEL: f32 = 0.85;
const MOST_GAIN: f32 = 3.0;

/// The colour of each cell, as it would be in good light.
pub(crate) struct Tints<'a> {
    color: &'a RgbImage,
    cloud: &'a Cloud,
    /// For red, green and blue.
    gains: [f32; 3],
}

/// For each sort of colour, its share and its mean.
#[derive(Clone, Debug)]
pub(crate) struct Palette([(f32, [f32; 3]); BINS]);

impl<'a> Tints<'a> {
    /// Cameras expose for the whole picture, so white things come out grey. The brightest cells are taken to be white.
    pub fn of(color: &'a RgbImage, cloud: &'a Cloud) -> Self {
        let mut tints = Self { color, cloud, gains: [1.0; 3] };
        let mut seen: Vec<[f32; 3]> = cloud.cells().step_by(37).map(|cell| tints.linear(cell)).collect();
        let least = |color: &[f32; 3]| color[0].min(color[1]).min(color[2]);
        seen.sort_unstable_by(|a, b| least(b).total_cmp(&least(a)));
        let brightest = &seen[..seen.len().div_ceil(WHITE_ONE_IN)];
        let white = [0, 1, 2].map(|at| brightest.iter().map(|color| color[at]).sum::<f32>() / brightest.len() as f32);
        let level = white.iter().sum::<f32>() / 3.0;
        let gain = (WHITE_LEVEL / level).clamp(1.0, MOST_GAIN);
        // They may be a pale table, so only a part of their tint is taken for the light's.
        tints.gains = white.map(|channel| gain * (level / channel.max(1e-3)).sqrt().clamp(0.8, 1.25));
        tints
    }

    fn linear(&self, cell: usize) -> [f32; 3] {
        let middle = |cells: usize| (cells * self.cloud.step + self.cloud.step / 2) as u32;
        let pixel = self.color.get_pixel(middle(cell % self.cloud.width), middle(cell / self.cloud.width));
        let LinearRgb { r, g, b } = oklab_to_linear_srgb(srgb_to_oklab(pixel.0.into()));
        [r, g, b]
    }

    fn at(&self, cell: usize) -> [f32; 3] {
        let seen = self.linear(cell);
        let [r, g, b] = [0, 1, 2].map(|at| seen[at] * self.gains[at]);
        let excess = r.max(g).max(b).max(1.0);
        let Oklab { l, a, b } = linear_srgb_to_oklab(LinearRgb { r: r / excess, g: g / excess, b: b / excess });
        [l, a, b]
    }

    pub fn palette(&self, cells: &[usize]) -> Palette {
        let few = cells.iter().step_by(cells.len().div_ceil(400));
        let (mut bins, each) = ([(0.0, [0.0; 3]); BINS], 1.0 / few.len() as f32);
        for tint @ [lightness, a, b] in few.map(|cell| self.at(*cell)) {
            let hue = (b.atan2(a) / TAU).rem_euclid(1.0) * HUES as f32;
            let bin = match a.hypot(b) < GREY {
                true => [0.35, 0.55, 0.75].iter().filter(|least| lightness > **least).count(),
                false => 4 + 2 * (hue as usize % HUES) + usize::from(lightness > 0.55),
            };
            bins[bin].0 += each;
            (0..3).for_each(|at| bins[bin].1[at] += each * tint[at]);
        }
        Palette(bins.map(|(share, sum)| (share, sum.map(|part| part / f32::max(share, 1e-9)))))
    }
}

impl Palette {
    /// How much of each has a like colour in the other, from 0 to 1. Shade counts for little.
    pub fn likeness(&self, other: &Self) -> f32 {
        let cross = |own: &Self, other: &Self| {
            let pairs = own.present().flat_map(|a| other.present().map(move |b| (a, b)));
            let like = |([l, a, b], [m, c, d]): (&[f32; 3], &[f32; 3])| {
                (-(0.06 * (l - m).powi(2) + (a - c).powi(2) + (b - d).powi(2)) / 0.05_f32.powi(2)).exp()
            };
            pairs.map(|(a, b)| a.0 * b.0 * like((&a.1, &b.1))).sum::<f32>()
        };
        cross(self, other) / (cross(self, self) * cross(other, other)).sqrt()
    }

    fn present(&self) -> impl Iterator<Item = &(f32, [f32; 3])> {
        self.0.iter().filter(|(share, _)| *share > 0.01)
    }

    /// The commonest first.
    pub fn colors(&self) -> Vec<Tint> {
        let color = |&(share, [l, a, b]): &(f32, [f32; 3])| {
            let rgb = oklab_to_srgb_f32(Oklab { l, a, b });
            Tint {
                rgb: [rgb.r, rgb.g, rgb.b].map(|channel| (channel.clamp(0.0, 1.0) * 100.0).round() / 100.0),
                share: (share * 100.0).round() / 100.0,
            }
        };
        let mut colors: Vec<_> = self.present().map(color).collect();
        colors.sort_by(|a, b| b.share.total_cmp(&a.share));
        colors
    }
}
