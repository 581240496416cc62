//! Makes a node's distributions over name, colour and shape from one observation.

use ostend_core::{Attributes, Hypothesis, Object, Observation, ObservedColor, Seconds, Tint, Vector};
use ostend_lexicon::{Lexicon, normalize};

use crate::label;
use crate::scores::is_stated;

/// Classifiers may list every class they have; those past the likeliest few carry no weight.
const MAX_NAMES: usize = 8;
/// A label with less than this share of the likeliest one's score has lost to it. Any that stays is a name to act on.
const CLOSE_RIVAL: f64 = 0.85;
/// Each is compared with every adjective that is said.
const MAX_ATTRIBUTES: usize = 32;
/// An alias has no probability of its own, so only a label that is more likely than not may give one.
const ALIAS_PROBABILITY: f64 = 0.5;

/// More colours than a camera tells apart on one thing.
const MAX_TINTS: usize = 32;
/// A thing is called by its main colours: one that has half their share is said a quarter as often, and a speck never.
const MAIN_COLOR_POWER: i32 = 2;
const LEAST_COLOR: f64 = 0.02;

/// The node for an observation with these class labels, not yet placed in the world or compared in size.
pub(crate) fn describe(
    lexicon: &Lexicon,
    observation: &Observation,
    labels: &[Hypothesis],
    size: Option<Vector>,
    now: Seconds,
) -> Object {
    let mut aliases: Vec<_> = observation.aliases.iter().map(|alias| label::alias(lexicon, alias)).collect();
    let (mut names, mut label_colors) = (Vec::new(), Vec::new());
    for Hypothesis { label, p } in scored(labels) {
        let label = label::read(lexicon, &label);
        aliases.extend(label.compound.filter(|_| p > ALIAS_PROBABILITY));
        label_colors.extend(label.color.map(|color| Hypothesis { label: color, p }));
        names.push(Hypothesis { label: label.name, p });
    }
    aliases.retain(|alias| !alias.is_empty());
    names.retain(|name| !name.label.is_empty());
    let names = distribution(names);

    let stated_colors = observation.color.as_ref().map(|color| colors(lexicon, color)).unwrap_or_default();
    let unnamed = [Hypothesis { label: String::new(), p: 1.0 }];
    let shapes = (if names.is_empty() { &unnamed[..] } else { &names }).iter().flat_map(|name| {
        let shapes = lexicon.shapes_of(observation.shape.as_deref(), &name.label, size.as_ref());
        shapes.into_iter().map(|shape| Hypothesis { p: shape.p * name.p, ..shape })
    });
    Object {
        id: observation.id.clone(),
        shapes: distribution(shapes),
        names,
        aliases,
        colors: distribution(if stated_colors.is_empty() { label_colors } else { stated_colors }),
        size,
        held: observation.held,
        container: observation.container,
        last_seen: now,
        look: observation.look.clone(),
        attributes: free(&observation.attributes),
        ..Object::default()
    }
}

/// Free attributes, with their keys in lower case and without those that say nothing.
fn free(attributes: &Attributes) -> Attributes {
    let tidy = attributes.iter().map(|(key, value)| (normalize(key), value.trim().to_owned()));
    tidy.filter(|(key, value)| !key.is_empty() && !value.is_empty()).take(MAX_ATTRIBUTES).collect()
}

/// Many sources leave every score at zero; their labels are then equally likely.
fn scored(names: &[Hypothesis]) -> Vec<Hypothesis> {
    let is_scored = |name: &Hypothesis| is_stated(name.p);
    let any_scored = names.iter().any(is_scored);
    let mut names: Vec<_> = names.iter().filter(|name| !any_scored || is_scored(name)).collect();
    names.sort_by(|a, b| b.p.total_cmp(&a.p));
    let relative = |name: &Hypothesis| if any_scored { name.p / names[0].p } else { 1.0 };
    let weights = names.iter().take(MAX_NAMES).map(|name| Hypothesis { label: name.label.clone(), p: relative(name) });
    leading(distribution(weights))
}

/// The likeliest of a distribution of labels, with its close rivals.
pub(crate) fn leading(labels: Vec<Hypothesis>) -> Vec<Hypothesis> {
    let least = labels.first().map_or(0.0, |best| CLOSE_RIVAL * best.p);
    distribution(labels.into_iter().filter(|label| label.p >= least))
}

fn colors(lexicon: &Lexicon, color: &ObservedColor) -> Vec<Hypothesis> {
    match color {
        ObservedColor::Word(phrase) => {
            let certain = |color: &str| Hypothesis { label: color.to_owned(), p: 1.0 };
            let each_word = || {
                normalize(phrase)
                    .split(' ')
                    .filter_map(|word| lexicon.color_in_any_language(word))
                    .map(certain)
                    .collect()
            };
            lexicon.color_in_any_language(phrase).map_or_else(each_word, |color| vec![certain(color)])
        }
        ObservedColor::Mixed(tints) => {
            let named = tints.iter().take(MAX_TINTS).flat_map(|Tint { rgb, share }| {
                let names = colors(lexicon, &ObservedColor::Rgb(*rgb)).into_iter();
                names.map(|name| Hypothesis { p: name.p * f64::from(share.min(1.0)), ..name })
            });
            let sharpened = |name: Hypothesis| Hypothesis { p: name.p.powi(MAIN_COLOR_POWER), ..name };
            let mut names = distribution(distribution(named).into_iter().map(sharpened));
            names.retain(|name| name.p >= LEAST_COLOR);
            names
        }
        ObservedColor::Rgb(rgb) => {
            // Bytes in a field meant for fractions are a common slip.
            let scale = if rgb.iter().any(|channel| *channel >= 2.0) { f32::from(u8::MAX) } else { 1.0 };
            let is_sound = rgb.iter().all(|channel| (0.0..=f32::from(u8::MAX)).contains(channel));
            if is_sound { lexicon.colors_of_rgb(rgb.map(|channel| channel / scale)) } else { Vec::new() }
        }
    }
}

/// Merges equal labels, scales the weights to sum to one, and puts the likeliest first.
pub(crate) fn distribution(weights: impl IntoIterator<Item = Hypothesis>) -> Vec<Hypothesis> {
    let mut merged = Vec::<Hypothesis>::new();
    for hypothesis in weights.into_iter().filter(|hypothesis| hypothesis.p > 0.0) {
        match merged.iter_mut().find(|known| known.label == hypothesis.label) {
            Some(known) => known.p += hypothesis.p,
            None => merged.push(hypothesis),
        }
    }
    let total: f64 = merged.iter().map(|hypothesis| hypothesis.p).sum();
    merged.iter_mut().for_each(|hypothesis| hypothesis.p /= total);
    merged.sort_by(|a, b| b.p.total_cmp(&a.p));
    merged
}
