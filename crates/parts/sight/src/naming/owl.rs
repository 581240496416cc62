//! Runs OWL-ViT on the parts of a picture that have things, and gives each thing its look and its names.

use image::RgbImage;
use image::imageops::interpolate_bilinear;
use ostend_core::{Hypothesis, Look, MEANING};
use ostend_networks::owl::{Eye, GRID, Proposal, SIDE};
use ostend_networks::runtime::softmax;

use crate::Thing;
use crate::geometry::part::Bounds;

/// The square that is looked at is this much wider than the things, and this share of the picture's width at least.
const SURROUND: f32 = 1.15;
const LEAST_SIDE: f32 = 0.625;
/// The network's boxes count for a thing by this power of their overlap with it.
const OVERLAP_POWER: i32 = 6;
/// A name is likelier where no other fits well: this share of the best listed name's odds is taken from every phrase's.
const RIVALRY: f32 = 0.5;
/// With lower log odds than this, the best name is too poor a guess to say.
const LEAST_ODDS: f32 = -4.0;
const MOST_NAMES: usize = 5;

pub(super) fn name(eye: &Eye, color: &RgbImage, things: &mut [Thing]) {
    let proposals = propose(eye, color, &things.iter().map(|thing| Bounds(thing.pixels)).collect::<Vec<_>>());
    for thing in things {
        let weight = |proposal: &Proposal| Bounds(proposal.bounds).overlap(Bounds(thing.pixels)).powi(OVERLAP_POWER);
        let total: f32 = proposals.iter().map(weight).sum();
        let mut numbers = vec![0.0; MEANING + 1];
        for proposal in &proposals {
            let share = weight(proposal) / total;
            numbers.iter_mut().zip(&proposal.look).for_each(|(sum, number)| *sum += share * number);
        }
        let Ok(plain) = Look::try_from(numbers.clone()) else { continue };
        let odds: Vec<f32> = eye.vocabulary.iter().map(|(_, meaning)| plain.odds(meaning)).collect();
        let best = odds.iter().copied().fold(f32::MIN, f32::max);
        numbers[MEANING] -= RIVALRY * best;
        thing.look = numbers.iter().map(|number| (number * 1e3).round() / 1e3).collect::<Vec<_>>().try_into().ok();
        let named = eye.vocabulary.iter().zip(softmax(&odds)).filter(|(_, p)| best >= LEAST_ODDS && *p >= 0.01);
        thing.names = named.map(|((label, _), p)| Hypothesis { label: label.clone(), p: p.into() }).collect();
        thing.names.sort_by(|a, b| b.p.total_cmp(&a.p));
        thing.names.truncate(MOST_NAMES);
    }
}

/// Boxes in pixels of the picture. Leaving out the bare table saves most of the time, and costs no accuracy.
fn propose(eye: &Eye, color: &RgbImage, things: &[Bounds]) -> Vec<Proposal> {
    let Some(Bounds([left, top, right, bottom])) = things.iter().copied().reduce(Bounds::with) else {
        return Vec::new();
    };
    let [width, height] = [color.width() as f32, color.height() as f32];
    let side = (SURROUND * (right - left).max(bottom - top)).clamp(LEAST_SIDE * width, width.max(height));
    let corner = [(left + right, width), (top + bottom, height)]
        .map(|(sum, most)| ((sum - side) / 2.0).min(most - side).max(0.0));
    let in_picture = |axis: usize, share: f32| corner[axis % 2] + share * side;
    let is_near_thing = |patch: &usize| {
        let [x, y] = [patch % GRID, patch / GRID].map(|patches| patches as f32 + 0.5);
        let around = [x - 1.0, y - 1.0, x + 1.0, y + 1.0];
        let around = Bounds(std::array::from_fn(|axis| in_picture(axis, around[axis] / GRID as f32)));
        things.iter().any(|thing| thing.shared(around) > 0.0)
    };
    let patches: Vec<usize> = (0..GRID * GRID).filter(is_near_thing).collect();
    let mut proposals = eye.propose(&patches, |column, row| {
        let at = |axis: usize, pixel: usize, most: f32| {
            (in_picture(axis, (pixel as f32 + 0.5) / SIDE as f32) - 0.5).clamp(0.0, most - 1.0)
        };
        let pixel = interpolate_bilinear(color, at(0, column, width), at(1, row, height));
        pixel.map_or([0.0; 3], |pixel| pixel.0.map(|channel| f32::from(channel) / 255.0))
    });
    for Proposal { bounds, .. } in &mut proposals {
        *bounds = std::array::from_fn(|axis| in_picture(axis, bounds[axis]));
    }
    proposals
}
