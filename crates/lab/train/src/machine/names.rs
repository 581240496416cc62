//! Learns what names mean: counts what people meant by each, and fits the network that judges pairs never counted.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use anyhow::Result;
use ostend_core::{Reading, StepKind};
use ostend_grounding::Weights;
use ostend_grounding::training::{BASE_ODDS, Net, noun_of};
use ostend_lexicon::{Lexicon, Likeness};

use super::chances::{self, Outcome};
use super::example::Example;

/// Pairs from other walks of life, above all those of things that only sound alike.
const LISTED: &str = include_str!("names.txt");
/// One pair counts as at most this many uses, so that the network learns about pairs and not about the commonest words.
const MOST_USES: u32 = 5;
const PRIOR_SPREAD: f64 = 0.7;
/// A pair that was meant less often than this is remembered only if the network is wrong about it by `SURPRISE`.
const FEWEST_KEPT: u32 = 2;
const SURPRISE: f64 = 0.25;

/// By name and label: their likeness, how often the name meant the label, and how often it could have.
type Counts = BTreeMap<[String; 2], (Arc<Likeness>, [u32; 2])>;

pub(super) fn fit(lexicon: &Lexicon, weights: &mut Weights, examples: &[&Example]) -> Result<()> {
    let counts = count(lexicon, examples);
    let counted = counts.values().map(|(likeness, uses)| outcome(likeness, *uses));
    let listed = listed().map(|(said, label, names_it)| {
        outcome(&lexicon.likeness(said, label), [MOST_USES * u32::from(names_it), MOST_USES])
    });
    chances::fit(weights, Net::Naming, &counted.chain(listed).collect::<Vec<_>>(), PRIOR_SPREAD)?;
    for ([said, label], (likeness, [meant, present])) in counts {
        let is_surprise = (weights.opinion(&likeness) - f64::from(meant) / f64::from(present)).abs() > SURPRISE;
        if meant >= FEWEST_KEPT || present >= FEWEST_KEPT && is_surprise {
            let known = weights.uses_mut().entry(said).or_default().entry(label).or_default();
            *known = [known[0].saturating_add(meant), known[1].saturating_add(present)];
        }
    }
    Ok(())
}

fn outcome(likeness: &Likeness, [meant, present]: [u32; 2]) -> Outcome {
    Outcome {
        inputs: [1.0].into_iter().chain(likeness.measures).collect(),
        base: BASE_ODDS.ln(),
        rate: f64::from(meant) / f64::from(present),
        weight: present.min(MOST_USES).into(),
    }
}

fn count(lexicon: &Lexicon, examples: &[&Example]) -> Counts {
    let mut counts = Counts::new();
    for example in examples {
        // With no scene to go by, "in the bowl on the desk" may be read as if the desk were the holder.
        let is_plain = |reading: &&Reading| {
            let theme = reading.clauses[example.clause].theme.map(|theme| &reading.phrases[theme]);
            theme.is_some_and(|theme| theme.steps.iter().all(|step| step.kind != StepKind::Relation))
        };
        let plain = example.request.readings.readings.iter().find(is_plain);
        let (reading, objects) = (plain.unwrap_or(example.reading()), &example.scene.objects);
        let clause = &reading.clauses[example.clause];
        let goal = clause.destination.filter(|_| plain.is_some());
        let holder = goal.and_then(|goal| reading.phrases[goal].steps.first()?.landmarks.first());
        let present: BTreeSet<&String> = objects.iter().flat_map(|object| object.first_labels(1)).collect();
        for (phrase, meant) in [(clause.theme, example.target), (holder.copied(), example.landmark)] {
            let noun = phrase.and_then(|phrase| noun_of(&reading.phrases[phrase]));
            let Some((noun, meant)) = noun.zip(meant) else { continue };
            for &label in &present {
                let likeness = lexicon.likeness(noun, label);
                let pair = [likeness.said.clone(), likeness.label.clone()];
                let (_, uses) = counts.entry(pair).or_insert((likeness, [0, 0]));
                *uses = [uses[0] + u32::from(objects[meant].first_labels(1).any(|own| own == label)), uses[1] + 1];
            }
        }
    }
    counts
}

/// Each name with a label, and whether it names it.
fn listed() -> impl Iterator<Item = (&'static str, &'static str, bool)> {
    LISTED.lines().filter(|line| !line.starts_with('#')).flat_map(|line| {
        let mut columns = line.split('|');
        let said = columns.next().unwrap_or_default().trim();
        let labels = columns.zip([true, false]).flat_map(|(labels, names_it)| {
            labels.split(',').map(str::trim).filter(|label| !label.is_empty()).map(move |label| (label, names_it))
        });
        labels.map(move |(label, names_it)| (said, label, names_it))
    })
}

#[cfg(test)]
mod tests {
    use ostend_grounding::Grounder;
    use ostend_pipeline::{Config, Models};
    use serde_json::json;

    use super::*;

    #[test]
    fn a_workshops_own_word_is_learned_from_its_cases_and_no_other_thing_takes_it() {
        let config = Config::default();
        let models = Models::load(&config).unwrap();
        let (lexicon, _) = models.grounding().unwrap();
        let example = |labels: [&str; 2]| {
            let object = |at: usize| json!({"id": labels[at], "name": labels[at], "position": [1, at, 0]});
            let turn = json!({"text": "pick up the spreader", "expect": {"referent": labels[0]}});
            let case = json!({"scene": {"objects": [object(0), object(1)]}, "turns": [turn]});
            Example::all_of(&serde_json::from_value(case).unwrap(), &config, &models).remove(0)
        };
        let (taught, without) = (example(["kx40 jigtool", "hammer"]), example(["wrench", "hammer"]));
        let finds = |weights: &Weights, example: &Example| {
            let grounder = Grounder::new(Arc::clone(lexicon), Arc::new(weights.clone()));
            let found = example.run(&grounder, true, |record| record.interpretation).unwrap();
            (found.missing.is_none() && !found.is_guess).then_some(found.targets)
        };
        let mut weights = Weights::untrained();
        assert_eq!(finds(&weights, &taught), None);
        fit(lexicon, &mut weights, &[&taught; 12]).unwrap();
        assert_eq!(finds(&weights, &taught), Some(vec!["kx40 jigtool".to_owned()]));
        assert_eq!(finds(&weights, &without), None);
    }
}
