//! Runs every reading of a clause, and lets the scene decide among them.

use ostend_core::Reading;

use crate::clause::run::{Run, run_reading, weighted_shares};
use crate::effort::Effort;
use crate::geometry::layout::Layout;
use crate::grounder::Grounder;
use crate::learned::tape::{Node, Tape};
use crate::machine::Machine;
use crate::situation::{Interpretation, Situation};
use crate::verdict::conclude::conclude;
use crate::verdict::decision::Trusts;
use crate::verdict::explain::explain;

/// A run as training reads it.
pub struct Record<'a> {
    /// The arithmetic.
    pub tape: &'a Tape<'a>,
    /// The probability of each object as the theme.
    pub theme: Node,
    /// The same as the destination's landmark, if any reading has one.
    pub landmark: Option<Node>,
    /// The chances that the best guesses at the theme and at the destination's landmark are right.
    pub trust: Trusts,
    /// Whether the scene is a room of bare points.
    pub is_unboxed_room: bool,
    /// The answer.
    pub interpretation: Interpretation,
}

impl Grounder {
    /// What the clause at this index means, given all the readings of its utterance. It must have a theme.
    pub fn interpret(&self, readings: &[Reading], clause: usize, situation: Situation) -> Interpretation {
        self.interpret_showing(true, readings, clause, situation)
    }

    /// The same without [`Interpretation::steps`], which take as long again.
    pub fn interpret_quietly(&self, readings: &[Reading], clause: usize, situation: Situation) -> Interpretation {
        self.interpret_showing(false, readings, clause, situation)
    }

    fn interpret_showing(
        &self,
        shows: bool,
        readings: &[Reading],
        clause: usize,
        situation: Situation,
    ) -> Interpretation {
        let own_effort = Effort::default();
        let effort = situation.effort.unwrap_or(&own_effort);
        let interpret = || {
            let layout = Layout::of(situation.scene);
            let readings = &*self.reread(readings, clause, situation.scene);
            let (mut machine, runs, posterior) = self.run_all(readings, clause, situation, (&layout, effort), true)?;
            let (mut interpretation, _) = conclude(&mut machine, readings, clause, &runs, posterior);
            if shows && effort.has_half_left() {
                let steps = explain(&mut machine, &readings[interpretation.reading], clause);
                interpretation.steps = if effort.is_spent() { Vec::new() } else { steps };
            }
            Some(interpretation)
        };
        (!effort.is_spent()).then(interpret).flatten().unwrap_or_else(|| {
            let theme = readings
                .first()
                .and_then(|reading| Some(reading.phrases[reading.clauses.get(clause)?.theme?].span.clone()));
            let (missing, is_past_limit) = (Some(theme.unwrap_or_default()), effort.is_spent());
            Interpretation { missing, is_past_limit, ..Interpretation::default() }
        })
    }

    /// The record of interpreting a clause, by the words alone unless it `attends`.
    pub fn record<R>(
        &self,
        readings: &[Reading],
        clause: usize,
        situation: Situation,
        attends: bool,
        read: impl FnOnce(Record) -> R,
    ) -> Option<R> {
        let (layout, readings) = (Layout::of(situation.scene), self.reread(readings, clause, situation.scene));
        let effort = Effort::default();
        let (mut machine, runs, posterior) = self.run_all(&readings, clause, situation, (&layout, &effort), attends)?;
        let (interpretation, trust) = conclude(&mut machine, &readings, clause, &runs, posterior);
        let mut landmark = None;
        for (run, attention) in runs.iter().filter_map(|run| Some((run, run.landmarks.first()?))) {
            let weighted = weighted_shares(&mut machine, attention, attention.mass, run.weight);
            landmark = Some(landmark.map_or(weighted, |sum| machine.tape.sum(sum, weighted)));
        }
        Some(read(Record {
            tape: &machine.tape,
            theme: posterior,
            landmark,
            trust,
            is_unboxed_room: layout.is_unboxed_room,
            interpretation,
        }))
    }

    fn run_all<'a>(
        &'a self,
        readings: &'a [Reading],
        clause: usize,
        situation: Situation<'a>,
        (layout, effort): (&'a Layout, &'a Effort),
        attends: bool,
    ) -> Option<(Machine<'a>, Vec<Run>, Node)> {
        let best = readings.first().filter(|_| !layout.boxes.is_empty())?;
        let mut machine = Machine::new(self, situation, layout, best, effort);
        machine.attends = attends;
        let run = |reading| run_reading(&mut machine, reading, clause).filter(|_| !effort.is_spent());
        let mut runs: Vec<Run> = readings.iter().map(run).collect::<Option<_>>()?;
        let total: f64 = runs.iter().map(|run| run.weight).sum();
        let mut posterior = machine.tape.constant(vec![0.0; layout.boxes.len()]);
        for run in &mut runs {
            run.weight = if total > 0.0 { run.weight / total } else { 1.0 / readings.len() as f64 };
            let weighted = weighted_shares(&mut machine, &run.theme, run.mass, run.weight);
            posterior = machine.tape.sum(posterior, weighted);
        }
        Some((machine, runs, posterior))
    }
}
