//! Moves a model towards the way in which one person points.

use crate::fit::LEAST_SCALE;
use crate::model::Style;
use crate::{Example, PointingModel};
use ostend_core::{Invalid, invalid};

/// With fewer gestures, leaving one out says nothing of the error.
const FEWEST_GESTURES: usize = 5;
/// People differ by more than their own gestures do, so what is known of people at large is worth half a gesture.
const OFFSET_PRIOR: f64 = 0.5;
/// The same for how the offset changes with pitch, in gestures a radian from the others. Gestures all at one height
/// then leave it as it was.
const SLOPE_PRIOR: f64 = 0.2;
/// A scale is harder to tell from a few gestures, and one that is too narrow makes wrong grasps.
const SCALE_PRIOR: f64 = 4.0;
/// An earlier calibration counts for at most this many gestures, since grip and stance change from day to day.
const CALIBRATION_PRIOR: usize = 10;
/// The earlier styles keep this share, for the times when the person points otherwise or someone else does.
const LEAST_EARLIER_SHARE: f64 = 0.05;
/// From the eyes to an adult's pointing hand, in metres.
const USUAL_ARM: f64 = 0.6;
/// One style's reweighting has settled by then.
const ITERATIONS: usize = 20;
/// Leaving out each of more groups than this would change nothing.
const FOLDS: usize = 20;

/// A model fitted to one person, and what that gained.
#[derive(Clone, Debug)]
pub struct Calibration {
    /// The model.
    pub model: PointingModel,
    /// The median angle by which the earlier model missed.
    pub error_before: f64,
    /// The same for fits that had not seen the gesture that they were tried on.
    pub error_after: f64,
}

/// Fits `prior` to one person's gestures.
pub fn calibrate(prior: &PointingModel, examples: &[Example]) -> Result<Calibration, Invalid> {
    if examples.len() < FEWEST_GESTURES {
        return Err(invalid!(
            "found {} gestures at known targets, but a calibration needs {FEWEST_GESTURES}",
            examples.len()
        ));
    }
    let mut unseen = Vec::new();
    for fold in 0..FOLDS.min(examples.len()) {
        let others: Vec<_> = (0..examples.len()).filter(|at| at % FOLDS != fold).map(|at| examples[at]).collect();
        let model = personalise(prior, &others);
        unseen.extend(examples.iter().skip(fold).step_by(FOLDS).map(|example| example.miss(&model)));
    }
    let error_before = median(examples.iter().map(|example| example.miss(prior)).collect());
    Ok(Calibration { model: personalise(prior, examples).rounded(), error_before, error_after: median(unseen) })
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    (values[(values.len() - 1) / 2] + values[values.len() / 2]) / 2.0
}

/// `prior` with a style of the person's own, which counts for more the more examples there are. Needs one at least.
pub(crate) fn personalise(prior: &PointingModel, examples: &[Example]) -> PointingModel {
    let (count, known) = (examples.len() as f64, prior.personal_gestures.min(CALIBRATION_PRIOR) as f64);
    let shares: f64 = prior.styles.iter().map(|style| style.share).sum();
    let usual =
        |part: fn(&Style) -> f64| prior.styles.iter().map(|style| part(style) * style.share / shares).sum::<f64>();
    let usual = Style {
        share: (count / (count + known + 1.0)).min(1.0 - LEAST_EARLIER_SHARE),
        inward: usual(|style| style.inward),
        up: usual(|style| style.up),
        per_pitch: [usual(|style| style.per_pitch[0]), usual(|style| style.per_pitch[1])],
    };
    let middle = |axis| median(examples.iter().map(|example| excess(example, &usual)[axis]).chain([0.0]).collect());

    let (share, freedom) = (usual.share, prior.degrees_of_freedom);
    let (mut own, mut scale) =
        (Style { inward: usual.inward + middle(0), up: usual.up + middle(1), ..usual }, prior.scale);
    for _ in 0..ITERATIONS {
        let mut squares = prior.scale.map(|scale| (SCALE_PRIOR + known) * scale * scale);
        let weigh = |example: &Example| {
            let error = example.error(&own);
            // The Student-t weight, which discounts a gesture that was meant for something else.
            let weight = (freedom + 2.0) / (freedom + (error[0] / scale[0]).powi(2) + (error[1] / scale[1]).powi(2));
            squares = [0, 1].map(|axis| squares[axis] + weight * error[axis] * error[axis]);
            weight * (USUAL_ARM / example.arm_length).powi(2)
        };
        let weights: Vec<f64> = examples.iter().map(weigh).collect();
        own = regressed(&usual, known, examples, &weights);
        scale = squares.map(|squares| (squares / (SCALE_PRIOR + known + count)).sqrt().max(LEAST_SCALE));
    }
    let earlier = prior.styles.iter().map(|style| Style { share: (1.0 - share) * style.share / shares, ..*style });
    PointingModel {
        styles: std::iter::once(own).chain(earlier).collect(),
        // The offset itself is only so sure.
        scale: scale.map(|scale| scale * (1.0 + 1.0 / (count + known + 1.0)).sqrt()),
        personal_gestures: prior.personal_gestures.saturating_add(examples.len()),
        ..*prior
    }
}

/// The metres by which a gesture's offset exceeds a style's.
fn excess(example: &Example, style: &Style) -> [f64; 2] {
    example.error(style).map(|angle| angle * example.arm_length)
}

/// Ridge regression of the offsets on pitch, drawn towards `usual`, which stands for `known` gestures of the person.
fn regressed(usual: &Style, known: f64, examples: &[Example], weights: &[f64]) -> Style {
    let sum = |part: &dyn Fn(&Example) -> f64| {
        examples.iter().zip(weights).map(|(one, weight)| weight * part(one)).sum::<f64>()
    };
    let total = sum(&|_| 1.0);
    let pitch = sum(&|example| example.pitch) / total;
    let spread = sum(&|example| (example.pitch - pitch).powi(2)) + SLOPE_PRIOR * (1.0 + known / 2.0);
    let slope = [0, 1].map(|axis| sum(&|example| (example.pitch - pitch) * excess(example, usual)[axis]) / spread);
    let shift = [0, 1].map(|axis| {
        sum(&|example| excess(example, usual)[axis]) / (total + OFFSET_PRIOR + known) - slope[axis] * pitch
    });
    let per_pitch = [0, 1].map(|axis| usual.per_pitch[axis] + slope[axis]);
    Style { inward: usual.inward + shift[0], up: usual.up + shift[1], per_pitch, ..*usual }
}
