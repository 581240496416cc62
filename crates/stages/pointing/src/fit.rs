//! Fits a model to gestures whose targets are known.

use crate::model::{Style, VERSION};
use crate::{Example, PointingModel};
use ostend_core::{Invalid, invalid};

/// Fewer gestures than this say more about chance than about a way of pointing.
const FEWEST_EXAMPLES: usize = 10;
/// A second style is fitted only where each can expect about this many gestures.
const EXAMPLES_PER_STYLE: usize = 100;
/// Sighting over the finger, and aiming along the arm.
const MOST_STYLES: usize = 2;
/// The usual choice for robust regression.
const DEGREES_OF_FREEDOM: f64 = 4.0;
/// Half a degree: however well the examples agree, no tracked arm is steadier.
pub(crate) const LEAST_SCALE: f64 = 0.0087;
/// The coefficients have stopped changing in their fourth decimal by then.
const ITERATIONS: usize = 200;

/// The likeliest model of these examples: a mixture of Student-t distributions, by expectation maximisation.
pub fn fit(examples: &[Example]) -> Result<PointingModel, Invalid> {
    if examples.len() < FEWEST_EXAMPLES {
        return Err(invalid!("found {} gestures at known targets, but a fit needs {FEWEST_EXAMPLES}", examples.len()));
    }
    let mut model = first_guess(examples);
    for _ in 0..ITERATIONS {
        model = improve(&model, examples);
    }
    Ok(model.rounded())
}

/// Styles spread evenly over the examples' inward offsets.
fn first_guess(examples: &[Example]) -> PointingModel {
    let mut sorted = examples.to_vec();
    sorted.sort_by(|a, b| a.offset[0].total_cmp(&b.offset[0]));
    let count = (examples.len() / EXAMPLES_PER_STYLE).clamp(1, MOST_STYLES);
    let style = |index: usize| {
        let [inward, up] = sorted[sorted.len() * (2 * index + 1) / (2 * count)].offset;
        Style { share: 1.0 / count as f64, inward, up, ..Style::default() }
    };
    let styles = (0..count).map(style).collect();
    PointingModel {
        version: VERSION,
        styles,
        scale: [5f64.to_radians(); 2],
        degrees_of_freedom: DEGREES_OF_FREEDOM,
        personal_gestures: 0,
    }
}

/// One round of expectation maximisation.
fn improve(model: &PointingModel, examples: &[Example]) -> PointingModel {
    let freedom = model.degrees_of_freedom;
    let tail = |example: &Example, style: &Style| {
        let [yaw, pitch] = example.error(style);
        1.0 + ((yaw / model.scale[0]).powi(2) + (pitch / model.scale[1]).powi(2)) / freedom
    };
    let density = |example: &Example, style: &Style| style.share * tail(example, style).powf(-(freedom + 2.0) / 2.0);
    let totals: Vec<f64> =
        examples.iter().map(|example| model.styles.iter().map(|style| density(example, style)).sum()).collect();

    let count = examples.len() as f64;
    let mut variance = [0.0; 2];
    let mut styles = Vec::new();
    for style in &model.styles {
        let (mut members, mut precision, mut offset) = (0.0, f64::MIN_POSITIVE, [0.0; 2]);
        for (example, total) in examples.iter().zip(&totals) {
            let membership = density(example, style) / total;
            // The Student-t weight, which discounts outliers.
            let weight = membership * (freedom + 2.0) / freedom / tail(example, style);
            let per_metre = weight / example.arm_length.powi(2);
            members += membership;
            precision += per_metre;
            for (axis, error) in example.error(style).into_iter().enumerate() {
                offset[axis] += per_metre * example.offset[axis];
                variance[axis] += weight * error * error / count;
            }
        }
        styles.push(Style {
            share: members / count,
            inward: offset[0] / precision,
            up: offset[1] / precision,
            ..Style::default()
        });
    }
    PointingModel { styles, scale: variance.map(|variance| variance.sqrt().max(LEAST_SCALE)), ..*model }
}
