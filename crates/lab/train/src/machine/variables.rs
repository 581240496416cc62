//! The machine's weights as candle's variables.

use candle_core::{Device, Result, Tensor, Var};
use ostend_grounding::Weights;
use ostend_grounding::training::{Gate, Net};

/// One network's.
pub(super) struct NetworkVariables {
    net: Net,
    inputs: Var,
    outputs: Var,
}

impl NetworkVariables {
    pub fn of(weights: &Weights, net: Net) -> Result<Self> {
        let network = weights.network(net);
        Ok(Self {
            net,
            inputs: Var::from_vec(network.inputs.iter().copied().collect(), network.inputs.dim(), &Device::Cpu)?,
            outputs: Var::from_vec(network.outputs.to_vec(), (network.outputs.len(), 1), &Device::Cpu)?,
        })
    }

    pub fn all(&self) -> Vec<Var> {
        vec![self.inputs.clone(), self.outputs.clone()]
    }

    /// The log of its odds for each row of inputs.
    pub fn log_odds(&self, inputs: &Tensor) -> Result<Tensor> {
        let sums = inputs.matmul(&self.inputs)?;
        let hidden = sums.narrow(1, 1, self.outputs.dim(0)?)?.relu()?.matmul(&self.outputs)?;
        let output = (sums.narrow(1, 0, 1)? + hidden)?.squeeze(1)?;
        (output / self.net.bound())?.tanh()? * self.net.bound()
    }

    pub fn store(&self, weights: &mut Weights) -> Result<()> {
        let network = weights.network_mut(self.net);
        network.inputs.iter_mut().zip(values(&self.inputs)?).for_each(|(weight, value)| *weight = value);
        network.outputs = values(&self.outputs)?.into();
        Ok(())
    }
}

/// Those that a run's probabilities depend on.
pub(super) struct Variables {
    /// One for each gate.
    pub rows: Vec<Var>,
    /// One for each network.
    pub networks: Vec<NetworkVariables>,
}

impl Variables {
    pub fn of(weights: &Weights) -> Result<Self> {
        let row = |gate| Var::from_slice(weights.row(gate), (weights.row(gate).len(), 1), &Device::Cpu);
        Ok(Self {
            rows: Gate::all().map(row).collect::<Result<_>>()?,
            networks: Net::all().map(|net| NetworkVariables::of(weights, net)).collect::<Result<_>>()?,
        })
    }

    pub fn store(&self, weights: &mut Weights) -> Result<()> {
        for (gate, row) in Gate::all().zip(&self.rows) {
            weights.row_mut(gate).copy_from_slice(&values(row)?);
        }
        self.networks.iter().try_for_each(|network| network.store(weights))
    }
}

/// A Gaussian prior on how far some variables move from where they are now.
pub(super) struct Tether {
    variables: Vec<Var>,
    origin: Tensor,
    spread: f64,
}

impl Tether {
    pub fn new(variables: Vec<Var>, spread: f64) -> Result<Self> {
        let origin = Tensor::new(values(&joined(&variables)?)?, &Device::Cpu)?;
        Ok(Self { variables, origin, spread })
    }

    /// Its part of the mean loss over this many examples.
    pub fn loss(&self, evidence: f64) -> Result<Tensor> {
        (joined(&self.variables)? - &self.origin)?.sqr()?.sum_all()? / (2.0 * self.spread.powi(2) * evidence)
    }
}

fn joined(variables: &[Var]) -> Result<Tensor> {
    Tensor::cat(&variables.iter().map(|variable| variable.flatten_all()).collect::<Result<Vec<_>>>()?, 0)
}

fn values(tensor: &Tensor) -> Result<Vec<f64>> {
    tensor.flatten_all()?.to_vec1()
}
