//! The machine's arithmetic. Each operation is computed at once and also recorded, so that training can run the same
//! computation again in candle and differentiate it.

use ndarray::{Array1, Array2, ArrayView1};

use crate::effort::Effort;
use crate::learned::network::{Net, with_bias};
use crate::learned::weights::{Gate, Weights};
use crate::numbers::{greatest, sigmoid};

/// Enough for the readings of a short command.
const USUAL_ENTRIES: usize = 128;

/// A vector on the tape.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Node(pub usize);

/// How a vector was made. Where two are combined, the second may have length one.
#[derive(Clone, Debug)]
pub enum Operation {
    /// It depends on no weight.
    Constant,
    /// `σ(features · weights)`, a row of features for each element.
    Gate(Gate, Array2<f64>),
    /// A network's odds for each row of features, with the inputs that all rows share.
    Network(Net, Array2<f64>, Vec<f64>),
    /// Element by element.
    Product(Node, Node),
    /// Element by element, with [`Tape::TINY`] added to the divisor.
    Quotient(Node, Node),
    /// Element by element.
    Sum(Node, Node),
    /// The greater, element by element.
    Either(Node, Node),
    /// `scale * vector + shift`.
    Affine(Node, f64, f64),
    /// The elements at these indices.
    Gather(Node, Vec<u32>),
    /// The greatest of each run of this many elements.
    BestOf(Node, usize),
    /// The vector over its sum plus this much.
    Share(Node, f64),
}

/// The vectors of one run, in the order in which they were made.
pub struct Tape<'a> {
    weights: &'a Weights,
    entries: Vec<(Operation, Array1<f64>)>,
    effort: &'a Effort,
}

impl<'a> Tape<'a> {
    /// Keeps nothing over nothing from being no number.
    pub const TINY: f64 = 1e-100;

    pub(crate) fn new(weights: &'a Weights, effort: &'a Effort) -> Self {
        Self { weights, effort, entries: Vec::with_capacity(USUAL_ENTRIES) }
    }

    /// How a vector was made.
    pub fn operation(&self, node: Node) -> &Operation {
        &self.entries[node.0].0
    }

    /// Its elements.
    pub fn value(&self, node: Node) -> &Array1<f64> {
        &self.entries[node.0].1
    }

    fn push(&mut self, operation: Operation, value: Array1<f64>) -> Node {
        let features = match &operation {
            Operation::Gate(_, features) | Operation::Network(_, features, _) => features.len(),
            _ => 0,
        };
        self.effort.spend(2 * (value.len() + features));
        self.entries.push((operation, value));
        Node(self.entries.len() - 1)
    }

    pub(crate) fn constant(&mut self, values: impl IntoIterator<Item = f64>) -> Node {
        self.push(Operation::Constant, values.into_iter().collect())
    }

    /// The features leave out the bias.
    pub(crate) fn gate<const N: usize>(
        &mut self,
        gate: impl Into<Gate>,
        rows: impl IntoIterator<Item = [f64; N]>,
    ) -> Node {
        let gate = gate.into();
        let features = with_bias(rows);
        let logits = features.dot(&ArrayView1::from(self.weights.row(gate)));
        // Far-fetched coordinates can overflow on the way here; such a thing fits nothing.
        self.push(
            Operation::Gate(gate, features),
            logits.mapv(|logit| if logit.is_nan() { 0.0 } else { sigmoid(logit) }),
        )
    }

    pub(crate) fn network<const N: usize>(
        &mut self,
        net: Net,
        rows: impl IntoIterator<Item = [f64; N]>,
        context: Vec<f64>,
    ) -> Node {
        let features = with_bias(rows);
        let odds = self.weights.network(net).odds(net, &features, &context);
        self.push(Operation::Network(net, features, context), odds)
    }

    /// Chances with their odds multiplied by `odds`.
    pub(crate) fn tilted(&mut self, chances: Node, odds: Node) -> Node {
        let (holds, fails) = (self.product(chances, odds), self.not(chances));
        let either = self.sum(holds, fails);
        self.quotient(holds, either)
    }

    pub(crate) fn quotient(&mut self, a: Node, b: Node) -> Node {
        self.push(Operation::Quotient(a, b), self.value(a) / (self.value(b) + Self::TINY))
    }

    pub(crate) fn product(&mut self, a: Node, b: Node) -> Node {
        self.push(Operation::Product(a, b), self.value(a) * self.value(b))
    }

    pub(crate) fn sum(&mut self, a: Node, b: Node) -> Node {
        self.push(Operation::Sum(a, b), self.value(a) + self.value(b))
    }

    pub(crate) fn either(&mut self, a: Node, b: Node) -> Node {
        let mut value = self.value(a).clone();
        value.zip_mut_with(self.value(b), |a, b| *a = a.max(*b));
        self.push(Operation::Either(a, b), value)
    }

    pub(crate) fn affine(&mut self, node: Node, scale: f64, shift: f64) -> Node {
        self.push(Operation::Affine(node, scale, shift), self.value(node).mapv(|value| scale * value + shift))
    }

    pub(crate) fn not(&mut self, node: Node) -> Node {
        self.affine(node, -1.0, 1.0)
    }

    pub(crate) fn scaled(&mut self, node: Node, factors: impl IntoIterator<Item = f64>) -> Node {
        let factors = self.constant(factors);
        self.product(node, factors)
    }

    pub(crate) fn gather(&mut self, node: Node, indices: impl IntoIterator<Item = usize>) -> Node {
        let indices: Vec<u32> = indices.into_iter().map(|index| index as u32).collect();
        let value = indices.iter().map(|&index| self.value(node)[index as usize]).collect();
        self.push(Operation::Gather(node, indices), value)
    }

    pub(crate) fn best_of(&mut self, node: Node, width: usize) -> Node {
        let value = self.value(node).exact_chunks(width).into_iter().map(|run| greatest(run.iter().copied())).collect();
        self.push(Operation::BestOf(node, width), value)
    }

    pub(crate) fn share(&mut self, node: Node, rest: f64) -> Node {
        self.push(Operation::Share(node, rest), self.value(node) / (self.value(node).sum() + rest))
    }

    pub(crate) fn share_of_best(&self, node: Node) -> f64 {
        self.peak(node) / self.value(node).sum().max(f64::MIN_POSITIVE)
    }

    pub(crate) fn peak(&self, node: Node) -> f64 {
        greatest(self.value(node).iter().copied())
    }
}
