//! Runs the state machine's tape again in candle, where it can be differentiated.

use std::collections::HashMap;

use candle_core::{Device, Result, Tensor};
use ostend_grounding::training::{Gate, Node, Operation, Record, Tape};

use super::variables::Variables;

/// A reading with less weight than this has no gradient worth its cost.
const NEGLIGIBLE: f64 = 0.01;

pub(super) struct Replay<'a> {
    tape: &'a Tape<'a>,
    variables: &'a Variables,
    /// The gates measure boxes, so bare points would teach them wrongly. There the residual learns in their place.
    spares_gates: bool,
    /// Simulated rooms teach only what no real set does. On what tables share, they would outvote real people.
    pub is_simulated_room: bool,
    done: HashMap<usize, Tensor>,
}

impl<'a> Replay<'a> {
    pub fn new(record: &Record<'a>, variables: &'a Variables) -> Self {
        Self {
            tape: record.tape,
            variables,
            spares_gates: record.is_unboxed_room,
            is_simulated_room: false,
            done: HashMap::new(),
        }
    }

    pub fn tensor(&mut self, node: Node) -> Result<Tensor> {
        if let Some(done) = self.done.get(&node.0) {
            return Ok(done.clone());
        }
        let tensor = match self.tape.operation(node) {
            Operation::Constant | Operation::Affine(_, 0.0..NEGLIGIBLE, _) => self.constant(node)?,
            Operation::Gate(gate, _) if self.spares_gates && *gate != Gate::UnboxedSlip => self.constant(node)?,
            Operation::Gate(gate, _) if self.is_simulated_room && !gate.is_of_rooms() => self.constant(node)?,
            Operation::Network(..) if self.is_simulated_room => self.constant(node)?,
            Operation::Gate(gate, features) => {
                let features = Tensor::from_iter(features.iter().copied(), &Device::Cpu)?.reshape(features.dim())?;
                let row = Gate::all().position(|known| known == *gate).expect("all gates are listed");
                candle_nn::ops::sigmoid(&features.matmul(&self.variables.rows[row])?.squeeze(1)?)?
            }
            Operation::Network(net, features, context) => {
                let rows = features.rows().into_iter().flat_map(|row| row.into_iter().chain(context).copied());
                let shape = (features.nrows(), features.ncols() + context.len());
                let inputs = Tensor::from_iter(rows, &Device::Cpu)?.reshape(shape)?;
                self.variables.networks[*net as usize].log_odds(&inputs)?.exp()?
            }
            Operation::Quotient(a, b) => self.tensor(*a)?.broadcast_div(&(self.tensor(*b)? + Tape::TINY)?)?,
            Operation::Product(a, b) => self.tensor(*a)?.broadcast_mul(&self.tensor(*b)?)?,
            Operation::Sum(a, b) => self.tensor(*a)?.broadcast_add(&self.tensor(*b)?)?,
            Operation::Either(a, b) => self.tensor(*a)?.broadcast_maximum(&self.tensor(*b)?)?,
            Operation::Affine(a, scale, shift) => self.tensor(*a)?.affine(*scale, *shift)?,
            Operation::Gather(a, indices) => self.select(*a, indices.iter().copied())?,
            // candle's `max` gives every tied element the whole gradient, so the winners are picked out instead.
            Operation::BestOf(a, width) => {
                let values = self.tape.value(*a);
                let best = |start: usize| (start..start + width).max_by(|&i, &j| values[i].total_cmp(&values[j]));
                self.select(*a, (0..values.len()).step_by(*width).filter_map(best).map(|index| index as u32))?
            }
            Operation::Share(a, rest) => {
                let masses = self.tensor(*a)?;
                masses.broadcast_div(&(masses.sum_keepdim(0)? + *rest)?)?
            }
        };
        self.done.insert(node.0, tensor.clone());
        Ok(tensor)
    }

    fn constant(&self, node: Node) -> Result<Tensor> {
        Tensor::from_iter(self.tape.value(node).iter().copied(), &Device::Cpu)
    }

    fn select(&mut self, node: Node, indices: impl Iterator<Item = u32>) -> Result<Tensor> {
        self.tensor(node)?.index_select(&Tensor::from_iter(indices, &Device::Cpu)?, 0)
    }
}
