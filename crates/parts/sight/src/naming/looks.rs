//! Shows each thing to SigLIP, which gives it its look and its names.

use image::imageops::{FilterType, overlay, resize};
use image::{Rgb, RgbImage};
use ostend_core::{Hypothesis, Look, MEANING};
use ostend_networks::runtime::softmax;
use ostend_networks::siglip::{Eye, SIDE};

use crate::Thing;

/// The share of a thing's longer side that is shown around it. The rest of the square is blank.
const SURROUND: f32 = 0.08;
const BLANK: Rgb<u8> = Rgb([128; 3]);
/// A name is likelier where no other fits well: this share of the best listed name's log odds is taken from every phrase's.
const RIVALRY: f32 = 0.5;
/// With lower log odds than this, the best name is too poor a guess to say.
const LEAST_ODDS: f32 = -6.0;
const MOST_NAMES: usize = 5;
const LEAST_PROBABILITY: f32 = 0.01;

pub(super) fn name(eye: &Eye, color: &RgbImage, thing: &mut Thing) {
    let mut numbers = eye.look(&portrait(color, thing));
    let Ok(plain) = Look::try_from(numbers.clone()) else { return };
    let odds: Vec<f32> = eye.vocabulary.iter().map(|(_, meaning)| plain.odds(meaning)).collect();
    let best = odds.iter().copied().fold(f32::MIN, f32::max);
    numbers[MEANING] -= RIVALRY * best;
    thing.look = numbers.iter().map(|number| (number * 1e2).round() / 1e2).collect::<Vec<_>>().try_into().ok();
    let named =
        eye.vocabulary.iter().zip(softmax(&odds)).filter(|(_, p)| best >= LEAST_ODDS && *p >= LEAST_PROBABILITY);
    thing.names = named.map(|((label, _), p)| Hypothesis { label: label.clone(), p: p.into() }).collect();
    thing.names.sort_by(|a, b| b.p.total_cmp(&a.p));
    thing.names.truncate(MOST_NAMES);
}

/// The thing in the middle of a square, without its neighbours.
fn portrait(color: &RgbImage, thing: &Thing) -> RgbImage {
    let [left, top, right, bottom] = thing.pixels;
    let margin = SURROUND * (right - left).max(bottom - top);
    let [left, top] = [left, top].map(|side| (side - margin).max(0.0) as u32);
    let [width, height] =
        [((right + margin) as u32).min(color.width()) - left, ((bottom + margin) as u32).min(color.height()) - top];
    let shown = RgbImage::from_fn(width, height, |x, y| match thing.others.has([left + x, top + y]) {
        true => BLANK,
        false => *color.get_pixel(left + x, top + y),
    });
    let side = SIDE as u32;
    let [across, down] = [width, height].map(|own| (own * side / width.max(height)).max(1));
    let mut square = RgbImage::from_pixel(side, side, BLANK);
    overlay(
        &mut square,
        &resize(&shown, across, down, FilterType::CatmullRom),
        ((side - across) / 2).into(),
        ((side - down) / 2).into(),
    );
    square
}
