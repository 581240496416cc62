//! Learns how often the machine's best guess is right, over all sets at once.

use std::sync::Arc;

use anyhow::Result;
use ostend_grounding::training::{Net, Operation, Record, Trust};
use ostend_grounding::{Grounder, Weights};
use ostend_lexicon::Lexicon;

use super::chances::{self, Outcome};
use super::example::Example;

const PRIOR_SPREAD: f64 = 0.2;
const MOST_WEIGHT: f64 = 4.0;
/// The simulated person never errs, so they say little about how far to trust a real one.
const SIMULATED_WEIGHT: f64 = 0.2;
/// The gates were fitted to these same cases, and will err more often on new ones. So each error counts this much.
const OPTIMISM: f64 = 1.2;

pub(super) fn fit(
    lexicon: &Arc<Lexicon>,
    weights: &mut Weights,
    real: &[Vec<&Example>],
    simulated: &[&Example],
) -> Result<()> {
    let grounder = Grounder::new(Arc::clone(lexicon), Arc::new(weights.clone()));
    // A small set counts for more than its size, so that it is calibrated too.
    let largest = real.iter().map(Vec::len).max().unwrap_or(0) as f64;
    let weight = |set: &[&Example]| (largest / set.len() as f64).sqrt().min(MOST_WEIGHT);
    let real = real.iter().flat_map(|set| set.iter().zip(std::iter::repeat(weight(set))));
    let examples = real.chain(simulated.iter().map(|example| (example, SIMULATED_WEIGHT)));
    let outcomes = examples
        .flat_map(|(example, weight)| example.run(&grounder, true, |record| outcomes(&record, example, weight)))
        .flatten();
    Ok(chances::fit(weights, Net::Decision, &outcomes.collect::<Vec<_>>(), PRIOR_SPREAD)?)
}

/// One for the theme and one for a labelled destination. None where the robot would not act however sure it was.
fn outcomes(Record { tape, trust, interpretation, .. }: &Record, example: &Example, weight: f64) -> Vec<Outcome> {
    if interpretation.missing.is_some() || interpretation.is_guess {
        return Vec::new();
    }
    let id = |index: usize| &example.scene.objects[index].id;
    let place = interpretation.destination.as_ref().and_then(|destination| destination.object.as_ref());
    let of_place =
        trust.landmark.as_ref().zip(example.landmark).map(|(trust, meant)| (trust, place == Some(id(meant))));
    let of_theme = (&trust.theme, interpretation.targets.first() == example.target.map(id));
    let outcome = |(trust, is_right): (&Trust, bool)| {
        let Operation::Network(_, inputs, _) = tape.operation(trust.odds) else { return None };
        let plain = tape.value(trust.plain)[0].clamp(1e-6, 1.0 - 1e-6);
        let (inputs, base) = (inputs.iter().copied().collect(), (plain / (1.0 - plain)).ln());
        let weight = if is_right { weight } else { weight * OPTIMISM };
        Some(Outcome { inputs, base, rate: f64::from(is_right), weight })
    };
    [of_theme].into_iter().chain(of_place).filter_map(outcome).collect()
}
