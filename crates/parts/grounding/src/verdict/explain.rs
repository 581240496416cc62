//! Shows the distribution after each step.

use ostend_core::{Candidate, Reading, StepTrace};

use crate::clause::destination::run_goal;
use crate::clause::run::run_theme;
use crate::learned::tape::Node;
use crate::machine::{Attention, Machine};
use crate::numbers::greatest;

/// Candidates below this probability are not listed.
const LEAST_LISTED: f64 = 1e-3;
const MOST_LISTED: usize = 20;

pub(crate) fn listed_candidates(machine: &Machine, masses: impl Iterator<Item = f64> + Clone) -> Vec<Candidate> {
    let total = masses.clone().sum::<f64>().max(f64::MIN_POSITIVE);
    let least = LEAST_LISTED.min(greatest(masses.clone()) / total);
    let all = machine.situation.scene.objects.iter().zip(masses).filter(|(_, mass)| mass / total >= least);
    let mut listed: Vec<(&String, f64)> = all.map(|(object, mass)| (&object.id, mass / total)).collect();
    listed.sort_by(|a, b| b.1.total_cmp(&a.1));
    listed.into_iter().take(MOST_LISTED).map(|(id, p)| Candidate { id: id.clone(), p }).collect()
}

/// Runs one reading again with no object left out, and gives the distribution after each step.
pub(crate) fn explain<'a>(machine: &mut Machine<'a>, reading: &'a Reading, clause: usize) -> Vec<StepTrace> {
    machine.shows_all = true;
    let clause = &reading.clauses[clause];
    let (mut steps, mut seen) = (Vec::new(), Vec::new());
    if let Some(theme) = run_theme(machine, reading, clause) {
        trace(machine, &theme, &mut seen, &mut steps);
    }
    let goal = clause.destination.and_then(|phrase| run_goal(machine, phrase).by_object);
    for landmark in goal.iter().flat_map(|(_, attentions)| attentions) {
        trace(machine, landmark, &mut seen, &mut steps);
    }
    steps
}

fn trace(machine: &mut Machine, attention: &Attention, seen: &mut Vec<Node>, steps: &mut Vec<StepTrace>) {
    if seen.contains(&attention.mass) {
        return;
    }
    seen.push(attention.mass);
    for visit in &attention.trail {
        for landmark in &visit.landmarks {
            trace(machine, landmark, seen, steps);
        }
        let by_object = machine.over_objects(attention, visit.mass);
        let distribution = listed_candidates(machine, machine.tape.value(by_object).iter().copied());
        let fit = machine.tape.peak(visit.mass).min(1.0);
        steps.push(StepTrace { word: visit.step.word.clone(), kind: visit.step.kind, fit, distribution });
    }
}
