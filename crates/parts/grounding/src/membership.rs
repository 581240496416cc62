//! Picks things out of groups: "the middle one in the row", "one of those".

use crate::groups;
use crate::machine::{Attention, Field, Machine, Origin, Purpose, RIVAL};
use crate::tape::{Node, greatest};
use crate::weights::Concept;
use ostend_core::{Phrase, Step, StepKind};
use std::rc::Rc;

impl Machine<'_> {
    pub fn mentioned_groups(&mut self, phrase: &Phrase) -> Option<Rc<Attention>> {
        let link = phrase.steps.iter().find(|step| step.kind == StepKind::Member && step.concept == "mentioned")?;
        let Origin::Things(earlier) = self.origin(link) else { return None };
        let is_same_number = phrase.count.is_none() || phrase.count == self.phrase(earlier).count;
        (is_same_number && groups::kind_of(self.phrase(earlier)).is_some()).then(|| self.landmark(earlier, false))
    }

    /// Runs the groups that a phrase picks one of, if they are made of whatever it names.
    pub fn lend_members(&mut self, phrase: &Phrase, fit: &[f64]) {
        let peak = greatest(fit.iter().copied());
        if fit.iter().filter(|fit| **fit > RIVAL * peak).count() < 3 {
            return;
        }
        for step in phrase.steps.iter().filter(|step| matches!(step.kind, StepKind::Member | StepKind::Region)) {
            let Origin::Things(group) = self.origin(step) else { continue };
            let steps = &self.phrase(group).steps;
            let is_unnamed =
                steps.iter().all(|step| !matches!(step.kind, StepKind::Color | StepKind::Name | StepKind::Member));
            if is_unnamed && groups::kind_of(self.phrase(group)).is_some_and(|kind| kind != Concept::Stack) {
                let attention = self.attend(group, Purpose { members: Some(fit), ..Purpose::default() });
                self.landmarks.insert((group, false), Rc::new(attention));
            }
        }
    }

    /// The group that a phrase picks one of, so that "the middle one" is that group's middle.
    pub fn group_of(&self, phrase: &Phrase) -> Option<usize> {
        let member = phrase.steps.iter().find(|step| step.kind == StepKind::Member && !step.negated)?;
        let Origin::Things(group) = self.origin(member) else { return None };
        groups::kind_of(self.phrase(group)).filter(|_| groups::kind_of(phrase).is_none()).map(|_| group)
    }

    /// How much each candidate is one of a group, or the very thing that was mentioned.
    pub fn membership(&mut self, step: &Step, field: &Field, group: &Attention) -> Node {
        if field.entities == group.entities {
            return group.mass;
        }
        let edges = self.edges(field, group, 24);
        let within = edges.indices().map(|(candidate, whole)| {
            let (part, whole) = (&field.entities[candidate].members, &group.entities[whole].members);
            f64::from(part.iter().all(|member| whole.contains(member)))
        });
        let within = self.tape.constant(within);
        let is_same_thing =
            step.concept == "mentioned" && group.entities.iter().all(|entity| entity.members.len() == 1);
        let within = if is_same_thing { self.tape.affine(within, 1.0, 1e-4) } else { self.allowing_slips(within) };
        let mass = self.tape.gather(group.mass, edges.ends.iter().copied());
        let brought = self.tape.product(within, mass);
        self.tape.best_of(brought, edges.width)
    }
}
