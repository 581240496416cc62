//! The weights as a file. They are stored by name, so that a file stays readable when a later release adds to them.

use ostend_core::{Invalid, invalid};
use std::collections::BTreeMap;

use ndarray::ArrayView1;
use serde::{Deserialize, Serialize};

use crate::learned::network::{Net, Network};
use crate::learned::weights::{Gate, Uses, Weights};

/// The first format had only `concepts`.
const FORMAT: u32 = 2;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct WeightsFile {
    format: u32,
    concepts: BTreeMap<String, BTreeMap<String, f64>>,
    #[serde(default)]
    networks: BTreeMap<String, StoredNetwork>,
    #[serde(default)]
    uses: Uses,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredNetwork {
    inputs: BTreeMap<String, Vec<f64>>,
    outputs: Vec<f64>,
}

impl Weights {
    /// Reads a file that [`Weights::to_json`] wrote.
    pub fn from_json(text: &str) -> Result<Self, Invalid> {
        let mut file: WeightsFile = serde_json::from_str(text).map_err(Invalid::new)?;
        if !(1..=FORMAT).contains(&file.format) {
            return Err(invalid!("the weights have format {}; this release reads formats 1 to {FORMAT}", file.format));
        }
        let mut weights = Self::untrained();
        for gate in Gate::all() {
            let name = gate.name();
            let mut stored = file.concepts.remove(name).unwrap_or_default();
            for (weight, (feature, _)) in weights.row_mut(gate).iter_mut().zip(gate.prior()) {
                *weight = stored.remove(feature).unwrap_or(*weight);
            }
            if let Some(feature) = stored.keys().next() {
                return Err(invalid!("the concept `{name}` has no feature `{feature}`"));
            }
        }
        for net in Net::all() {
            let name: &str = net.into();
            let Some(stored) = file.networks.remove(name) else { continue };
            stored
                .read_into(net, weights.network_mut(net))
                .map_err(|cause| invalid!("the network `{name}` {cause}"))?;
        }
        for (said, labels) in &file.uses {
            if let Some((label, [meant, present])) = labels.iter().find(|(_, [meant, present])| meant > present) {
                return Err(invalid!("`{said}` cannot have meant `{label}` {meant} times in {present}"));
            }
        }
        *weights.uses_mut() = file.uses;
        if let Some(name) = file.networks.keys().next() {
            return Err(invalid!("there is no network `{name}`"));
        }
        file.concepts.keys().next().map_or(Ok(weights), |name| Err(invalid!("there is no concept `{name}`")))
    }

    /// The text of a weights file.
    pub fn to_json(&self) -> String {
        let row = |gate: Gate| {
            let named = gate.prior().into_iter().zip(self.row(gate));
            named.map(|((feature, _), weight)| (feature.to_owned(), rounded(weight))).collect()
        };
        let file = WeightsFile {
            format: FORMAT,
            concepts: Gate::all().map(|gate| (gate.name().to_owned(), row(gate))).collect(),
            networks: Net::all()
                .map(|net| (<&str>::from(net).to_owned(), StoredNetwork::of(net, self.network(net))))
                .collect(),
            uses: self.uses().clone(),
        };
        with_lists_on_one_line(&serde_json::to_string_pretty(&file).expect("maps of numbers serialise"))
    }
}

impl StoredNetwork {
    fn of(net: Net, network: &Network) -> Self {
        let rows = network.inputs.rows().into_iter().map(|row| row.iter().map(rounded).collect());
        Self {
            inputs: net.inputs().into_iter().zip(rows).collect(),
            outputs: network.outputs.iter().map(rounded).collect(),
        }
    }

    /// An input that the file lacks counts for nothing.
    fn read_into(mut self, net: Net, network: &mut Network) -> Result<(), Invalid> {
        let hidden = network.outputs.len();
        if self.outputs.len() != hidden || self.inputs.values().any(|row| row.len() != hidden + 1) {
            return Err(invalid!("needs {hidden} outputs, and {} weights for each input", hidden + 1));
        }
        network.outputs = self.outputs.into();
        for (input, mut row) in net.inputs().iter().zip(network.inputs.rows_mut()) {
            row.assign(&ArrayView1::from(&self.inputs.remove(input).unwrap_or_else(|| vec![0.0; hidden + 1])));
        }
        self.inputs.keys().next().map_or(Ok(()), |input| Err(invalid!("has no input `{input}`")))
    }
}

fn rounded(weight: &f64) -> f64 {
    (weight * 1e3).round() / 1e3
}

/// Every list here is of numbers, which would otherwise take a line each.
fn with_lists_on_one_line(json: &str) -> String {
    let (mut text, mut is_in_list) = (String::new(), false);
    for line in json.lines() {
        text += if is_in_list { line.trim_start() } else { line };
        is_in_list = line.ends_with('[') || is_in_list && !line.contains(']');
        text += if is_in_list { "" } else { "\n" };
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gates::relation::RelationGate;

    #[test]
    fn the_shipped_weights_survive_a_round_trip() {
        assert_eq!(Weights::from_json(&Weights::builtin().to_json()), Ok(Weights::builtin()));
    }

    #[test]
    fn what_a_file_leaves_out_is_untrained_and_what_it_misspells_is_refused() {
        let file = |feature: &str| format!(r#"{{"format": 1, "concepts": {{"near": {{"{feature}": 9.0}}}}}}"#);
        let weights = Weights::from_json(&file("gap")).unwrap();
        assert_eq!(weights.row(Gate::Relation(RelationGate::Near))[1], 9.0);
        assert_eq!(
            weights.row(Gate::Relation(RelationGate::Far)),
            Weights::untrained().row(Gate::Relation(RelationGate::Far))
        );
        assert!(Weights::from_json(&file("gaps")).unwrap_err().to_string().contains("`gaps`"));
    }

    #[test]
    fn a_network_of_the_wrong_shape_and_impossible_counts_are_refused() {
        let error =
            |part: &str| Weights::from_json(&format!(r#"{{"format": 2, "concepts": {{}}, {part}}}"#)).unwrap_err();
        assert!(
            error(r#""networks": {"attention": {"inputs": {}, "outputs": [1]}}"#)
                .to_string()
                .contains("needs 8 outputs")
        );
        assert!(
            error(r#""networks": {"mood": {"inputs": {}, "outputs": []}}"#).to_string().contains("no network `mood`")
        );
        assert!(error(r#""uses": {"tub": {"bath": [3, 2]}}"#).to_string().contains("3 times in 2"));
    }
}
