//! Small networks of one hidden layer. Each gives odds by which to tilt a gate, within a bound.

use ndarray::{Array1, Array2, ArrayView1, Axis};
use ostend_core::Concept;
use ostend_lexicon::Likeness;
use strum::{EnumIter, IntoEnumIterator, IntoStaticStr};

/// `ruled_out` is how far the words put a thing behind the best, and `is_place` says that it is a destination.
pub(crate) const ATTENTION_INPUTS: [&str; 9] =
    ["seen", "distance", "angle", "aside", "below_eyes", "held", "handled", "ruled_out", "is_place"];
/// `odds` are those of the best guess, `misfit` is how poorly the words fit it and `misnamed` how poorly its name does.
/// `favoured` is how much of its lead it owes to attention, and `unseen` counts landmarks that the scene lacks.
pub(crate) const DECISION_INPUTS: [&str; 15] = [
    "odds",
    "misfit",
    "steps",
    "unused_words",
    "misnamed",
    "favoured",
    "unseen",
    "held",
    "out_of_view",
    "face_to_face",
    "unboxed_room",
    "reading_doubt",
    "among_equals",
    "is_place",
    "unposed_room",
];
/// `holds` is the gate's own verdict. `deep` and `wide` have no sign, so the viewpoint stays hidden.
pub(crate) const RELATION_INPUTS: [&str; 10] =
    ["holds", "metres", "spacings", "rise", "height_apart", "deep", "wide", "past_nearest", "sizeless", "is_flat"];
/// Relations that share an input.
pub(crate) const FAMILIES: [&[Concept]; 9] = [
    &[Concept::On],
    &[Concept::In],
    &[Concept::From, Concept::At],
    &[Concept::Near, Concept::Beside],
    &[Concept::Touching],
    &[Concept::Left, Concept::Right],
    &[Concept::Front],
    &[Concept::Behind],
    &[Concept::Above, Concept::Under],
];
/// The word table's axes are principal components, so the first few say the most: enough to tell a counter from a cup.
pub(crate) const NOUN_AXES: usize = 16;

/// What a network judges.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Net {
    /// Whether a name means the thing with some label.
    Naming,
    /// How likely a thing is to be meant, whatever the words.
    Attention,
    /// Whether a relation holds of a pair.
    Relation,
    /// Whether the best guess is right.
    Decision,
}

impl Net {
    /// Every network, in order.
    pub fn all() -> impl Iterator<Item = Self> {
        Self::iter()
    }

    /// The name of each input, the bias first.
    pub fn inputs(self) -> Vec<String> {
        let named = |names: &[&str]| ["bias"].iter().chain(names).map(|&name| name.to_owned()).collect::<Vec<_>>();
        match self {
            Self::Naming => named(&Likeness::MEASURES),
            Self::Attention => named(&ATTENTION_INPUTS),
            Self::Relation => [named(&RELATION_INPUTS), context_names()].concat(),
            Self::Decision => named(&DECISION_INPUTS),
        }
    }

    fn hidden_units(self) -> usize {
        match self {
            Self::Naming | Self::Attention | Self::Decision => 8,
            Self::Relation => 16,
        }
    }

    /// The most that the log of its odds can be, either way.
    pub fn bound(self) -> f64 {
        match self {
            Self::Naming => 10.0,
            // What is attended to is at most 150 times as likely as what is not.
            Self::Attention => 2.5,
            Self::Relation | Self::Decision => 4.0,
        }
    }
}

/// The weights of one network.
#[derive(Clone, Debug, PartialEq)]
pub struct Network {
    /// A row for each input. The first column goes straight to the output, and the others to the hidden units.
    pub inputs: Array2<f64>,
    /// A weight for each hidden unit.
    pub outputs: Array1<f64>,
}

impl Network {
    /// It gives even odds to everything. Its hidden units differ, so that they can learn different things.
    pub(crate) fn untrained(net: Net) -> Self {
        let (inputs, hidden) = (net.inputs().len(), net.hidden_units());
        let mut rng = fastrand::Rng::with_seed(net as u64);
        let mut drawn = || (1e3 * (2.0 * rng.f64() - 1.0) * (3.0 / inputs as f64).sqrt()).round() / 1e3;
        Self {
            inputs: Array2::from_shape_fn((inputs, hidden + 1), |(_, unit)| if unit == 0 { 0.0 } else { drawn() }),
            outputs: Array1::zeros(hidden),
        }
    }

    /// The odds for each row of `features`. `context` holds the last inputs, which are the same for all rows.
    pub(crate) fn odds(&self, net: Net, features: &Array2<f64>, context: &[f64]) -> Array1<f64> {
        let own = features.ncols();
        let shared = ArrayView1::from(context).dot(&self.inputs.view().split_at(Axis(0), own).1);
        let mut sums = shared.clone();
        let odds = features.rows().into_iter().map(|row| {
            sums.assign(&shared);
            row.iter().zip(self.inputs.rows()).for_each(|(feature, weights)| sums.scaled_add(*feature, &weights));
            let hidden = sums.iter().skip(1).zip(&self.outputs).map(|(sum, weight)| sum.max(0.0) * weight);
            let output = sums[0] + hidden.sum::<f64>();
            // Far-fetched coordinates can overflow on the way here.
            if output.is_nan() { 1.0 } else { (net.bound() * (output / net.bound()).tanh()).exp() }
        });
        odds.collect()
    }
}

/// Rows of features as a matrix, with a one for the bias before each.
pub(crate) fn with_bias<const N: usize>(rows: impl IntoIterator<Item = [f64; N]>) -> Array2<f64> {
    let rows = rows.into_iter();
    let mut flat = Vec::with_capacity(rows.size_hint().0 * (N + 1));
    for row in rows {
        flat.push(1.0);
        flat.extend(row);
    }
    Array2::from_shape_vec((flat.len() / (N + 1), N + 1), flat).expect("every row has N features")
}

pub(crate) fn context_names() -> Vec<String> {
    let families = FAMILIES.iter().map(|family| format!("says_{}", family[0]));
    families.chain((0..NOUN_AXES).map(|axis| format!("noun_{axis}"))).collect()
}
