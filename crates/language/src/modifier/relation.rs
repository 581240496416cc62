//! Modifiers that relate a thing to another.

use super::place::side_relation;
use super::{Reader, Role};
use crate::nominal::{Head, Nominal, step};
use crate::sense::Function;
use crate::terms::Term;
use ostend_core::{Step, StepKind};

impl Reader<'_> {
    pub(super) fn preposition(&mut self) -> Option<(Vec<Vec<Step>>, Role)> {
        let concept = self.relation_at(0)?.to_owned();
        if self.function_at(1) == Some(Function::There) {
            self.word();
            return self.modifier();
        }
        if self.is_one_of_several(1)
            && !matches!(concept.as_str(), "on" | "to" | "at" | "in" | "into" | "onto" | "from" | "near")
        {
            self.make_thing(1);
        }
        let Some(object) = self.nominal_at(1) else {
            if concept == "under" && self.moving {
                return Some((
                    vec![vec![Step { concept: "down".into(), ..step(StepKind::Offset, &self.word()?) }]],
                    Role::Goal,
                ));
            }
            // "The one behind", "put it in front": the landmark is understood.
            let understood = matches!(concept.as_str(), "front" | "behind");
            let side = if concept == "behind" { "back" } else { "front" };
            let region = |word: Term| Step { concept: side.into(), ..step(StepKind::Region, &word) };
            return understood.then(|| self.word()).flatten().map(|word| (vec![vec![region(word)]], Role::Either));
        };
        let role = match concept.as_str() {
            "from" => Role::Describes,
            "to" | "onto" | "into" => Role::Goal,
            _ => Role::Either,
        };
        let is_row = object.steps.len() == 1 && object.steps[0].concept == "row" && object.number.is_none();
        let is_indefinite = object.is_indefinite();
        let meaning = match (concept.as_str(), object.head) {
            (_, Head::Place) => {
                let preposition = self.word();
                return self.place(preposition);
            }
            (_, Head::Limb) if concept != "in" => {
                self.word();
                self.nominal();
                return None;
            }
            (_, Head::Abstract | Head::Limb | Head::Viewpoint | Head::Measure) => return None,
            (_, Head::Missing) if !object.describes_thing() => return None,
            // "The largest among the boxes".
            ("between", _) if self.after_superlative && object.is_several() => self.towards(StepKind::Member, "")?,
            ("between", _) => self.between()?,
            // "Three in a row": the things themselves are the row.
            ("in", _) if is_row && is_indefinite => {
                self.word();
                return Some((vec![self.nominal()?.steps], Role::Describes));
            }
            ("in" | "from", _) | ("on", Head::Thing) if object.is_several() && (concept != "on" || is_row) => {
                let is_group = object.steps.iter().any(|step| step.kind == StepKind::Group && step.concept != "stack");
                let member = self.towards(StepKind::Member, "")?;
                if is_group && !self.moving {
                    return Some((vec![vec![member]], Role::Describes));
                }
                let relation = Step { kind: StepKind::Relation, concept, ..member.clone() };
                return Some((vec![vec![member], vec![relation]], role));
            }
            ("onto", _) => self.towards(StepKind::Relation, "on")?,
            ("into", _) => self.towards(StepKind::Relation, "in")?,
            _ => self.towards(StepKind::Relation, &concept)?,
        };
        Some((vec![vec![meaning]], role))
    }

    fn between(&mut self) -> Option<Step> {
        let word = self.word()?;
        let mut first = self.nominal()?;
        let is_color = |step: &Step| step.kind == StepKind::Color;
        let has_second = self.function_at(0) == Some(Function::And)
            && self.nominal_at(1).is_some_and(|next| next.describes_thing() || next.head == Head::Anchor);
        let mut landmarks = Vec::new();
        if has_second {
            landmarks.push(self.mention(first));
            self.word();
            landmarks.push(self.landmark()?);
        } else if let Some(last) =
            first.steps.iter().rposition(is_color).filter(|&last| first.steps[..last].iter().any(is_color))
        {
            // "Between the red and green blocks": one of each.
            (first.plural, first.number) = (false, None);
            let mut second = first.clone();
            let color = first.steps.remove(last);
            second.steps.retain(|step| !is_color(step) || *step == color);
            landmarks.extend([first.add_to(self.phrases), second.add_to(self.phrases)]);
        } else {
            landmarks.push(self.mention(first));
        }
        Some(Step { landmarks, ..step(StepKind::Relation, &word) })
    }

    /// "With a monitor on it" is "under a monitor".
    pub(super) fn possession(&mut self, negated: bool) -> Option<(Vec<Vec<Step>>, Role)> {
        let mut with = Step { negated, ..self.towards(StepKind::Relation, "with")? };
        let is_it = |nominal: Option<&Nominal>| nominal.is_some_and(|nominal| nominal.head == Head::Pronoun);
        let (relation, length) = match (self.relation_at(0), self.nominal_at(1)) {
            (Some(relation), object) if is_it(object) => (Some(relation.to_owned()), 2),
            (Some(relation), None) => (Some(relation.to_owned()), 1),
            (Some(_), Some(place)) if place.head == Head::Place => {
                let parts: Vec<String> =
                    place.sides.iter().map(|side| side.concept.clone()).filter(|side| side != "side").collect();
                let of_it = self.function_at(2) == Some(Function::Of) && is_it(self.nominal_at(3));
                let is_own = of_it || place.is_its() || place.determiner.is_none();
                (side_relation(&parts).filter(|_| is_own), if of_it { 4 } else { 2 })
            }
            _ => (None, 0),
        };
        if let Some(relation) = relation {
            with.concept = converse(&relation);
            (0..length).for_each(|_| drop(self.take()));
        }
        Some((vec![vec![with]], Role::Describes))
    }
}

/// The same relation seen from its landmark.
pub(crate) fn converse(relation: &str) -> String {
    const PAIRS: [(&str, &str); 7] = [
        ("left", "right"),
        ("front", "behind"),
        ("on", "supports"),
        ("above", "under"),
        ("in", "contains"),
        ("north", "south"),
        ("east", "west"),
    ];
    let other = |part: &str| PAIRS.iter().find_map(|&(a, b)| (part == a).then_some(b).or((part == b).then_some(a)));
    relation.split(' ').map(|part| other(part).unwrap_or(part)).collect::<Vec<_>>().join(" ")
}
