//! Runs every reading of a clause, and lets the scene decide among them.

use std::rc::Rc;

use ostend_core::{Clause, Intent, Reading, StepKind};

use crate::decision::Trusts;
use crate::destination::Outcome;
use crate::layout::Layout;
use crate::machine::{Attention, Machine, Purpose, RIVAL, means_each};
use crate::naming::noun_of;
use crate::tape::{Node, Tape, greatest};
use crate::{Grounder, Interpretation, Situation};

/// The mass of "none of these". A description that fits no better than this is as likely about something unseen.
pub(crate) const NONE_OF_THESE: f64 = 0.02;
/// The odds of being asked to move a thing that has another on top, or one thing while holding another that fits.
pub(crate) const AWKWARD: f64 = 0.02;
/// The odds of a reading whose theme or destination is told by a thing that the scene lacks.
const UNSEEN: f64 = 0.1;
/// How much likelier a side of a piece of furniture is meant to be on it than beside it, against other things.
const ROOMY: f64 = 15.0;
/// Destinations are worked out for this many of the likeliest themes.
const MOST_THEMES: usize = 6;

/// One reading's result.
pub(crate) struct Run {
    pub theme: Attention,
    /// The theme's mass, less what has nowhere to go.
    pub mass: Node,
    /// For the likeliest entities, the places that they would go.
    pub outcomes: Vec<(usize, Vec<Outcome>)>,
    pub landmarks: Vec<Rc<Attention>>,
    pub landmark_words: ostend_core::TextSpan,
    /// "In a drawer": any that fits will do.
    pub takes_any_place: bool,
    pub weight: f64,
}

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
        let layout = Layout::of(situation.scene);
        let readings = &*self.reread(readings, clause, situation.scene);
        let Some((mut machine, runs, posterior)) = self.run_all(readings, clause, situation, &layout, true) else {
            let theme = readings
                .first()
                .and_then(|reading| Some(reading.phrases[reading.clauses.get(clause)?.theme?].span.clone()));
            return Interpretation { missing: Some(theme.unwrap_or_default()), ..Interpretation::default() };
        };
        let (mut interpretation, _) = machine.conclude(readings, clause, &runs, posterior);
        if shows {
            interpretation.steps = machine.explain(&readings[interpretation.reading], clause);
        }
        interpretation
    }

    /// The record of interpreting a clause, by the words alone unless it `attends`.
    #[doc(hidden)]
    pub fn record<R>(
        &self,
        readings: &[Reading],
        clause: usize,
        situation: Situation,
        attends: bool,
        read: impl FnOnce(Record) -> R,
    ) -> Option<R> {
        let (layout, readings) = (Layout::of(situation.scene), self.reread(readings, clause, situation.scene));
        let (mut machine, runs, posterior) = self.run_all(&readings, clause, situation, &layout, attends)?;
        let (interpretation, trust) = machine.conclude(&readings, clause, &runs, posterior);
        let mut landmark = None;
        for (run, attention) in runs.iter().filter_map(|run| Some((run, run.landmarks.first()?))) {
            let weighted = machine.weighted(attention, attention.mass, run.weight);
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
        layout: &'a Layout,
        attends: bool,
    ) -> Option<(Machine<'a>, Vec<Run>, Node)> {
        let mut machine = Machine::new(self, situation, layout, readings.first().filter(|_| !layout.boxes.is_empty())?);
        machine.attends = attends;
        let mut runs: Vec<Run> = readings.iter().map(|reading| machine.run(reading, clause)).collect::<Option<_>>()?;
        let total: f64 = runs.iter().map(|run| run.weight).sum();
        let mut posterior = machine.tape.constant(vec![0.0; layout.boxes.len()]);
        for run in &mut runs {
            run.weight = if total > 0.0 { run.weight / total } else { 1.0 / readings.len() as f64 };
            let weighted = machine.weighted(&run.theme, run.mass, run.weight);
            posterior = machine.tape.sum(posterior, weighted);
        }
        Some((machine, runs, posterior))
    }
}

pub(crate) fn best_run(runs: &[Run]) -> usize {
    (0..runs.len()).rev().max_by(|&a, &b| runs[a].weight.total_cmp(&runs[b].weight)).unwrap_or(0)
}

impl<'a> Machine<'a> {
    pub fn theme(&mut self, reading: &'a Reading, clause: &Clause) -> Option<Attention> {
        let theme = clause.theme?;
        self.start(reading, theme);
        let prior = self.theme_prior(reading, clause);
        let singly = means_each(self.phrase(theme));
        let purpose = Purpose { singly, prior: Some(&prior), takes_spare_gesture: true, ..Purpose::default() };
        let mut attention = self.attend(theme, purpose);
        // Without its tray, "the cups on the tray" would be every cup.
        if singly || self.phrase(theme).count.is_some() {
            attention.missing = attention.missing.or_else(|| attention.unseen.first().cloned());
        }
        self.weigh_by_attention(&mut attention, self.phrase(theme), false);
        Some(attention)
    }

    fn run(&mut self, reading: &'a Reading, clause: usize) -> Option<Run> {
        let clause = reading.clauses.get(clause)?;
        let theme = self.theme(reading, clause)?;
        let mut run = Run {
            mass: theme.mass,
            theme,
            outcomes: Vec::new(),
            landmarks: Vec::new(),
            landmark_words: 0..0,
            takes_any_place: false,
            weight: 0.0,
        };
        self.exclude_forbidden(reading, clause, &mut run);
        let mut clarity = 1.0;
        if let Some(phrase) = clause.destination {
            let goal = self.goal(phrase);
            let mass = self.tape.value(run.mass).clone();
            let mut likely: Vec<usize> = (0..mass.len()).collect();
            likely.sort_by(|&a, &b| mass[b].total_cmp(&mass[a]));
            likely.retain(|&index| mass[index] >= 1e-3 * self.tape.peak(run.mass));
            run.outcomes = likely
                .into_iter()
                .take(MOST_THEMES)
                .map(|index| (index, self.outcomes(&goal, &run.theme.entities[index])))
                .collect();
            let best_place = |outcomes: &[Outcome]| greatest(outcomes.iter().map(|outcome| outcome.mass));
            // Where the words name no place yet, the theme is judged alone.
            let nowhere = if goal.by_object.is_some() { 1e-4 } else { 1.0 };
            let usual = greatest(run.outcomes.iter().map(|(_, outcomes)| best_place(outcomes))).max(nowhere);
            let fit = |index: usize| {
                run.outcomes
                    .iter()
                    .find(|(known, _)| *known == index)
                    .map_or(usual, |(_, outcomes)| best_place(outcomes).max(nowhere))
            };
            let is_unseen = goal.by_object.iter().flat_map(|(_, things)| things).any(|things| things.is_unseen);
            run.mass =
                self.tape.scaled(run.mass, (0..mass.len()).map(|index| if is_unseen { 1.0 } else { fit(index) }));
            if let Some((_, outcomes)) = run.outcomes.first().filter(|(_, outcomes)| !outcomes.is_empty()) {
                clarity = best_place(outcomes)
                    / outcomes.iter().map(|outcome| outcome.mass).sum::<f64>().max(f64::MIN_POSITIVE);
            }
            run.takes_any_place = goal.takes_any;
            (run.landmarks, run.landmark_words) =
                (goal.by_object.map(|(_, attentions)| attentions).unwrap_or_default(), goal.landmark_words);
        }
        // People say what singles a thing out, so a reading under which it does is the likelier.
        clarity *= self.tape.share_of_best(run.mass) * run.theme.clarity;
        run.weight = reading.score.exp() * self.tape.peak(run.mass) * clarity;
        // "On the left side of the couch" is on it, since a couch has room.
        let goal = clause.destination.and_then(|goal| self.phrase(goal).steps.first());
        if goal.is_some_and(|step| step.kind == StepKind::Region)
            && run.landmarks.first().is_some_and(|whole| self.is_furniture(&whole.entities[self.best(whole)]))
        {
            run.weight *= ROOMY;
        }
        // What is not there must not turn "put the cup in the sink" into a command about "the cup in the sink".
        if run.landmarks.iter().any(|landmark| landmark.is_unseen) {
            let theme = &run.theme;
            let clarity = self.tape.share_of_best(theme.mass) * theme.clarity;
            run.weight = reading.score.exp() * self.tape.peak(theme.mass) * clarity * UNSEEN;
        } else if !run.theme.unseen.is_empty() {
            run.weight *= UNSEEN;
        }
        Some(run)
    }

    /// What the action makes of each object, and what an answer has already said.
    fn theme_prior(&self, reading: &Reading, clause: &Clause) -> Vec<f64> {
        let puts = matches!(clause.action.as_str(), "place" | "release");
        let lifts = puts || matches!(clause.action.as_str(), "pick" | "bring");
        let steps = clause.theme.map(|theme| &reading.phrases[theme].steps[..]).unwrap_or_default();
        let names_lower = steps.iter().any(|step| {
            matches!(step.concept.as_str(), "under" | "supports" | "with" | "bottom" | "low" | "between" | "middle")
        });
        let known = self.situation.themes;
        let is_nameless = clause.theme.is_some_and(|theme| noun_of(&reading.phrases[theme]).is_none());
        let prior = self.situation.scene.objects.iter().zip(&self.layout.boxes).map(|(object, entity)| {
            let answered = known
                .iter()
                .find(|candidate| candidate.id == object.id)
                .map_or(f64::from(known.is_empty()), |candidate| candidate.p);
            let is_covered = lifts && !names_lower && !self.layout.is_flat() && self.layout.cover(entity).is_some();
            // "The one on the left" is not the wall.
            let is_covered = is_covered || is_nameless && self.layout.is_shell[entity.members[0]];
            let is_wrong_hand = if puts { !object.held } else { object.held && clause.action == "pick" };
            let held_odds = if clause.action == "release" { AWKWARD * AWKWARD } else { AWKWARD };
            answered.max(1e-6) * if is_covered { AWKWARD } else { 1.0 } * if is_wrong_hand { held_odds } else { 1.0 }
        });
        prior.collect()
    }

    /// "Take the cup, not the red one."
    fn exclude_forbidden(&mut self, reading: &Reading, clause: &Clause, run: &mut Run) {
        let applies = |other: &&Clause| {
            other.intent == Intent::Prohibition
                && (other.action == clause.action || matches!(other.action.as_str(), "select" | "avoid" | "touch"))
        };
        for phrase in reading
            .clauses
            .iter()
            .filter(applies)
            .filter_map(|other| other.theme)
            .filter(|_| clause.intent == Intent::Command)
        {
            let forbidden = self.landmark(phrase, true);
            let mass = self.by_object(&forbidden, forbidden.mass);
            // A plain description forbids all that it fits; a longer one, the one thing that it is about.
            let is_plain =
                self.phrase(phrase).steps.iter().all(|step| step.landmarks.is_empty() && step.kind != StepKind::Region);
            let whole = if is_plain { self.tape.peak(mass) } else { self.tape.value(mass).sum() };
            let (mass, peak) = (self.tape.value(mass).clone(), whole.max(RIVAL));
            let allowed = run
                .theme
                .entities
                .iter()
                .map(|entity| 1.0 - 0.99 * greatest(entity.members.iter().map(|&member| mass[member] / peak)));
            run.mass = self.tape.scaled(run.mass, allowed);
        }
    }

    /// Each object's share of `mass`, beside that of none of them, times `weight`.
    fn weighted(&mut self, attention: &Attention, mass: Node, weight: f64) -> Node {
        let share = self.tape.share(mass, NONE_OF_THESE);
        let by_object = self.by_object(attention, share);
        self.tape.affine(by_object, weight, 0.0)
    }

    /// A vector over entities as one over objects, each taking the value of its likeliest entity.
    pub fn by_object(&mut self, attention: &Attention, values: Node) -> Node {
        let mut owners: Vec<Option<usize>> = vec![None; self.layout.boxes.len()];
        let value = self.tape.value(values);
        for (index, entity) in attention.entities.iter().enumerate() {
            for &member in &entity.members {
                owners[member] = owners[member].filter(|&owner| value[owner] >= value[index]).or(Some(index));
            }
        }
        let gathered = self.tape.gather(values, owners.iter().map(|owner| owner.unwrap_or(0)));
        self.tape.scaled(gathered, owners.iter().map(|owner| f64::from(owner.is_some())))
    }
}
