//! Names things: by a user's detector where that has a box on them, and else by SigLIP.

mod looks;
pub(crate) mod models;
#[cfg(feature = "onnx")]
mod yolo;

use ostend_core::{Hypothesis, NamedBox};

use crate::Thing;
use crate::geometry::part::Bounds;

/// A detector's box has the parts of a thing that the depth misses, so the two overlap only this much at least.
const LEAST_OVERLAP: f32 = 0.4;
/// Ultralytics' own default.
const LEAST_SCORE: f64 = 0.25;

/// Gives each thing the names of the box that fits it best, if one does.
pub(crate) fn name_by_boxes<'a>(things: impl Iterator<Item = &'a mut Thing>, boxes: &[NamedBox]) {
    for thing in things {
        // Some detectors leave every score at zero.
        let score = |name: &Hypothesis| if name.p == 0.0 { 1.0 } else { name.p };
        let fit = |found: &NamedBox| {
            let overlap = Bounds(found.pixels).overlap(Bounds(thing.pixels));
            let best = found.names.iter().map(score).fold(0.0, f64::max);
            if overlap >= LEAST_OVERLAP && best >= LEAST_SCORE { f64::from(overlap) * best } else { 0.0 }
        };
        if let Some(found) = boxes.iter().filter(|found| fit(found) > 0.0).max_by(|a, b| fit(a).total_cmp(&fit(b))) {
            let names = found.names.iter().map(|name| Hypothesis { label: name.label.clone(), p: score(name) });
            thing.names = names.filter(|name| name.p.is_finite() && name.p > 0.0).collect();
            thing.names.sort_by(|a, b| b.p.total_cmp(&a.p));
            // The user's own labels are believed over a look.
            thing.look = None;
        }
    }
}
