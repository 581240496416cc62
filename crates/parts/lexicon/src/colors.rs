//! Colour words, how readily one is said of another colour, and what an RGB value is called.

use oklab::{Oklab, Rgb, srgb_to_oklab};
use ostend_core::{Hypothesis, Invalid, invalid};
use rustc_hash::FxHashMap;

use crate::text::normalized;
use crate::words::{Color, WordFile, check_grades};

/// "dark blue" of a thing known only to be blue.
const SHADE_UNCONFIRMED: f64 = 0.5;
/// "dark blue" of a light blue thing.
const OTHER_SHADE: f64 = 0.04;
/// The width of the border between two colours in Oklab, where about 0.02 is just noticeable.
const BORDER_WIDTH: f64 = 0.012;
/// Lighting changes lightness more than hue, so it counts for less.
const LIGHTNESS_WEIGHT: f64 = 0.5;
/// Less likely names are left out of a distribution.
const MIN_PROBABILITY: f64 = 0.02;

pub(crate) struct Colors {
    entries: FxHashMap<String, Color>,
    by_word: FxHashMap<String, String>,
    /// "pale" gives `light`.
    shade_by_word: FxHashMap<String, String>,
    prototypes: Vec<(String, Vec<Oklab>)>,
}

impl Colors {
    pub fn new(words: &WordFile) -> Result<Self, Invalid> {
        let mut by_word = FxHashMap::default();
        let mut prototypes = Vec::new();
        for (name, color) in &words.colors {
            check_grades(name, &color.said_of, &words.colors)?;
            if let Some(base) = color.shade_of.as_ref().filter(|base| !words.colors.contains_key(*base)) {
                return Err(invalid!("\"{name}\" is a shade_of \"{base}\", which has no entry of its own"));
            }
            by_word.extend(color.words.iter().map(|word| (word.clone(), name.clone())));
            prototypes.push((name.clone(), color.rgb.iter().map(|rgb| srgb_to_oklab(Rgb::from(*rgb))).collect()));
        }
        by_word.extend(words.colors.keys().map(|name| (name.clone(), name.clone())));
        let shades = words.shades.iter();
        let shade_by_word = shades
            .flat_map(|(shade, words)| words.iter().chain([shade]).map(|word| (word.clone(), shade.clone())))
            .collect();
        Ok(Self { entries: words.colors.clone().into_iter().collect(), by_word, shade_by_word, prototypes })
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.entries.keys().map(String::as_str)
    }

    pub fn named(&self, phrase: &str) -> Option<&str> {
        let phrase = normalized(phrase);
        let shaded = || {
            let (shade, base) = phrase.split_once(' ')?;
            let (shade, base) = (self.shade_by_word.get(shade)?, self.by_word.get(base)?);
            self.by_word.get(&format!("{shade} {base}")).or(Some(base))
        };
        self.by_word.get(&*phrase).or_else(shaded).map(String::as_str)
    }

    pub fn fit(&self, said: &str, actual: &str) -> f64 {
        if said == actual {
            return 1.0;
        }
        let base_of = |name| self.entries.get(name).and_then(|color| color.shade_of.as_deref()).unwrap_or(name);
        let grade = |said: &str, actual: &str| self.entries.get(said)?.said_of.get(actual).copied();
        let (said_base, actual_base) = (base_of(said), base_of(actual));
        if let Some(grade) = grade(said, actual) {
            grade
        } else if said == actual_base {
            1.0
        } else if said_base == actual {
            SHADE_UNCONFIRMED
        } else if said_base == actual_base {
            OTHER_SHADE
        } else {
            let of_bases = || grade(said_base, actual_base).map(|grade| grade * OTHER_SHADE);
            grade(said, actual_base).or_else(of_bases).unwrap_or(0.0)
        }
    }

    pub fn of_rgb(&self, rgb: [f32; 3]) -> Vec<Hypothesis> {
        let seen = srgb_to_oklab(Rgb::from(rgb.map(|channel| (channel * f32::from(u8::MAX)).round() as u8)));
        let distance = |prototype: &Oklab| {
            let lightness = f64::from(prototype.l - seen.l) * LIGHTNESS_WEIGHT;
            lightness.hypot(f64::from(prototype.a - seen.a)).hypot(f64::from(prototype.b - seen.b))
        };
        let mut weights: Vec<_> = (self.prototypes.iter())
            .map(|(name, own)| (name, (-own.iter().map(distance).fold(f64::INFINITY, f64::min) / BORDER_WIDTH).exp()))
            .collect();
        weights.sort_by(|a, b| b.1.total_cmp(&a.1));
        let total = |weights: &[(&String, f64)]| weights.iter().map(|(_, weight)| weight).sum::<f64>();
        let least = total(&weights) * MIN_PROBABILITY;
        weights.retain(|(_, weight)| *weight >= least);
        let kept = total(&weights);
        weights.into_iter().map(|(name, weight)| Hypothesis { label: name.clone(), p: weight / kept }).collect()
    }
}
