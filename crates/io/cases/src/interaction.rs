//! Metrics 1 to 5 of Alalyani's dissertation on the Diana agent: those that a dialogue's log can give.

use std::collections::{BTreeMap, HashMap};

use ostend_core::{Seconds, Status};

use crate::{Answer, Expect};

/// One utterance and what came of it.
pub struct Exchange<'a> {
    /// What came of it.
    pub answer: &'a Answer,
    /// Its label, and whether the answer passed every check of that.
    pub label: Option<(&'a Expect, bool)>,
    /// When speaking began and when the robot responded, if the log has real times.
    pub times: Option<(Seconds, Seconds)>,
}

/// Running totals over dialogues. A prompt is a command together with the answers to the questions about it.
#[derive(Clone, Debug, Default)]
pub struct Interaction {
    /// The sum and the count of each metric.
    means: BTreeMap<&'static str, (f64, usize)>,
}

impl Interaction {
    /// Adds one dialogue. `finished` has the time at which the robot reported each command done.
    pub fn add_dialogue(&mut self, exchanges: &[Exchange], finished: &HashMap<String, Seconds>) {
        for prompt in exchanges.split_inclusive(|exchange| !exchange.goes_on()) {
            let [first, ..] = prompt else { continue };
            let last = &prompt[prompt.len() - 1];
            if let Some(((began, _), (_, responded))) = first.times.zip(last.times).filter(|_| last.is_resolved()) {
                let reports = last.answer.commands.iter().filter_map(|command| finished.get(&command.id).copied());
                self.add("acthp_s", reports.fold(responded, f64::max) - began);
            }
            for pair in prompt.windows(2) {
                if let Some(((_, asked), (began, _))) = pair[0].times.zip(pair[1].times) {
                    self.add("hitmc_s", (began - asked).max(0.0));
                }
            }
            if let Some((Expect { referent: Some(target), .. }, is_right)) = last.label {
                self.add_share("mihc", last.is_resolved() && is_right);
                self.add_share("apsr", last.answer.point_at.as_ref() == Some(target));
            }
        }
        for Exchange { answer, .. } in exchanges {
            if matches!(answer.status, Status::Resolved | Status::Ambiguous) {
                self.add_share("mmrs", answer.point_at.is_some() && !answer.say.is_empty());
            }
        }
    }

    /// The name and value of each metric that the log allows: seconds where the name ends in `_s`, else a percentage.
    pub fn figures(&self) -> Vec<(&'static str, f64)> {
        let mean = |name| self.means.get(name).map(|(sum, count)| (name, sum / *count as f64));
        ["acthp_s", "hitmc_s", "mihc", "apsr", "mmrs"].into_iter().filter_map(mean).collect()
    }

    /// Adds the totals of other dialogues.
    pub fn merge(&mut self, other: &Self) {
        for (metric, (sum, count)) in &other.means {
            let own = self.means.entry(metric).or_default();
            *own = (own.0 + sum, own.1 + count);
        }
    }

    /// The successes and the trials of a metric that is a percentage.
    pub fn counts(&self, metric: &str) -> Option<(usize, usize)> {
        let (sum, count) = self.means.get(metric).filter(|_| !metric.ends_with("_s"))?;
        Some(((sum / 100.0).round() as usize, *count))
    }

    fn add_share(&mut self, metric: &'static str, holds: bool) {
        self.add(metric, if holds { 100.0 } else { 0.0 });
    }

    fn add(&mut self, metric: &'static str, value: f64) {
        let (sum, count) = self.means.entry(metric).or_default();
        (*sum, *count) = (*sum + value, *count + 1);
    }
}

impl Exchange<'_> {
    fn is_resolved(&self) -> bool {
        self.answer.status == Status::Resolved
    }

    /// Whether the next utterance answers a question. A label that names a target shows that none was to come.
    fn goes_on(&self) -> bool {
        let wants_target = |expect: &Expect| expect.referent.is_some() && expect.status != Some(Status::Ambiguous);
        self.answer.status == Status::Ambiguous && !self.label.is_some_and(|(expect, _)| wants_target(expect))
    }
}
