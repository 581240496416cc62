//! The scores of several people as one figure for each metric, with its interval.

use std::collections::BTreeMap;

use ostend_cases::{Interaction, Scores, interval};
use serde_json::{Value, json};

/// The totals of some dialogues.
#[derive(Default)]
pub struct Totals {
    pub scores: Scores,
    pub interaction: Interaction,
}

impl Totals {
    pub fn add(&mut self, other: &Self) {
        self.scores.merge(&other.scores);
        self.interaction.merge(&other.interaction);
    }

    pub fn figures(&self) -> Vec<(&'static str, f64)> {
        [self.scores.figures(), self.interaction.figures()].concat()
    }

    /// `line` with `n` and every figure.
    pub fn fill(&self, mut line: Value) -> Value {
        line["n"] = self.scores.turns().into();
        for (metric, figure) in self.figures() {
            line[metric] = figure.into();
        }
        line
    }
}

/// Each person's totals.
#[derive(Default)]
pub struct Pool(BTreeMap<String, Totals>);

impl Pool {
    pub fn add(&mut self, person: &str, totals: &Totals) {
        if totals.scores.turns() > 0 {
            self.0.entry(person.to_owned()).or_default().add(totals);
        }
    }

    pub fn merge(&mut self, other: &Self) {
        other.0.iter().for_each(|(person, totals)| self.add(person, totals));
    }

    pub fn to_json(&self) -> Value {
        let all = self.all();
        let intervals = all.figures().into_iter().filter_map(|(metric, _)| Some((metric, self.interval(metric)?)));
        let people: Vec<_> = self.0.iter().map(|(person, own)| own.fill(json!({"person": person}))).collect();
        all.fill(json!({"pooled": people, "intervals": intervals.collect::<BTreeMap<_, _>>()}))
    }

    pub fn to_text(&self) -> Vec<String> {
        let (all, people) = (self.all(), self.0.len());
        let head = format!("pooled people={people} n={}, with 95% intervals", all.scores.turns());
        let rows = all.figures().into_iter().map(|(metric, figure)| {
            let digits = digits(metric);
            let ends = self.interval(metric).map(|[low, high]| format!(" [{low:.digits$}, {high:.digits$}]"));
            format!("  {metric}={figure:.digits$}{}", ends.unwrap_or_default())
        });
        [head].into_iter().chain(rows).collect()
    }

    fn all(&self) -> Totals {
        let mut all = Totals::default();
        self.0.values().for_each(|own| all.add(own));
        all
    }

    fn interval(&self, metric: &str) -> Option<[f64; 2]> {
        let counts = |own: &Totals| own.scores.counts(metric).or_else(|| own.interaction.counts(metric));
        interval(&self.0.values().filter_map(counts).collect::<Vec<_>>())
    }
}

/// One wrong move in a thousand is too many, so that figure has a digit more.
pub fn digits(metric: &str) -> usize {
    if metric == "safe" { 2 } else { 1 }
}
