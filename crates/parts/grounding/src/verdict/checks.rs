//! Holds the words of a description against labels: what those confirm or deny, and what nothing could check.

use ostend_core::{Concept, Meanings, Object, Qualifier, Reading, SceneGraph, Step, StepKind, TextSpan, attribute};
use ostend_lexicon::{Basis, Lexicon};

use crate::grounder::Grounder;
use crate::learned::naming::LEAST_NAME_FIT;
use crate::learned::weights::Weights;
use crate::phrase::heads::noun_of;
use crate::placing::is_upright;
use crate::situation::{Interpretation, Situation};
use crate::verdict::facts::{bear_marking, name_owner, state};

/// A name that fits this well has had every word borne out, as "trash can" has by a waste bin.
const BORNE_OUT: f64 = 0.74;
/// A kind that fits less than this is narrower than the label: "scalpel" of a knife.
const NARROWER: f64 = 0.5;

/// Words of a command that had no say in what was found.
#[derive(Clone, Debug)]
pub struct Unchecked {
    /// Their step's words.
    pub span: TextSpan,
    /// Which of those, in English; none means all.
    pub words: Vec<String>,
    /// Whether they can only be about looks or whereabouts.
    pub is_harmless: bool,
    /// Whether they are a colour, and all that tells the thing from another of its name that the scene may lack.
    pub is_sole_color: bool,
}

/// Whether an object's labels or attributes say that a property or a size holds of it; `None` where they are silent.
pub(crate) fn stated(lexicon: &Lexicon, step: &Step, object: &Object) -> Option<bool> {
    let modifier = match (step.kind, &step.concept) {
        (StepKind::Size, Concept::Largest) => "large",
        (StepKind::Size, Concept::Smallest) => "small",
        (StepKind::Size, _) | (_, Concept::Alone | Concept::Together | Concept::Held | Concept::Clear) => &step.word,
        (_, concept) => concept,
    };
    let says = |label: &str| match step.is(Qualifier::Marking) {
        true => lexicon.bears_marking(label, modifier),
        false if label.contains(' ') => lexicon.states(label, modifier).max(lexicon.states(label, &step.word)),
        false => None,
    };
    let by_attributes =
        Some(&object.attributes).filter(|own| !own.is_empty()).and_then(|attributes| match step.qualifier {
            Some(Qualifier::Marking) => bear_marking(lexicon, attributes, modifier),
            Some(Qualifier::Owner) => name_owner(lexicon, attributes, step),
            _ => state(lexicon, attributes, modifier).or_else(|| state(lexicon, attributes, &step.word)),
        });
    // Attributes can change, and so are the newer word.
    by_attributes.or_else(|| object.labels().filter_map(|label| says(label)).max())
}

/// What an object's attributes say of the modifiers in a name, such as "oat" in "oat milk".
pub(crate) fn modifiers_stated(lexicon: &Lexicon, name: &str, object: &Object) -> Option<bool> {
    lexicon.modifiers_of(name).iter().filter_map(|word| state(lexicon, &object.attributes, word)).min()
}

impl Grounder {
    /// What is left unchecked of the clause at this index, for the objects that were `found`.
    pub fn unchecked(
        &self,
        reading: &Reading,
        clause: usize,
        found: &Interpretation,
        situation: Situation,
    ) -> Vec<Unchecked> {
        let scene = situation.scene;
        let reading = &self.reread(std::slice::from_ref(reading), clause, scene)[0];
        let with_id = |id: &String| scene.objects.iter().find(|object| object.id == *id);
        let mut check = Check {
            lexicon: &self.lexicon,
            weights: &self.weights,
            meanings: &self.meanings,
            unseen: &found.unseen,
            reading,
            scene,
            situation,
            unchecked: Vec::new(),
            seen: Vec::new(),
        };
        let clause = &reading.clauses[clause];
        if let Some(theme) = clause.theme {
            check.thing(theme, &found.targets.iter().filter_map(with_id).collect::<Vec<_>>(), false);
        }
        let landmark = found.destination.iter().filter_map(|destination| with_id(destination.object.as_ref()?));
        let landmark: Vec<&Object> = landmark.collect();
        let steps = clause.destination.map_or(&[][..], |goal| &reading.phrases[goal].steps);
        let is_thing =
            |phrase: &&usize| reading.phrases[**phrase].steps.iter().all(|step| step.kind != StepKind::Anchor);
        let mut things = steps.iter().filter_map(|step| Some((step, *step.landmarks.iter().find(is_thing)?)));
        let Some((step, first)) = things.next() else { return check.unchecked };
        check.thing(first, &landmark, false);
        step.landmarks.iter().for_each(|&other| check.whereabouts(other));
        // What goes on or in a thing is placed by that alone.
        for (_, other) in things {
            match is_upright(step) {
                true => check.pass_over(&reading.phrases[other].span, Vec::new(), false),
                false => check.whereabouts(other),
            }
        }
        check.unchecked
    }
}

struct Check<'a> {
    lexicon: &'a Lexicon,
    weights: &'a Weights,
    meanings: &'a Meanings,
    /// The landmarks that the machine could do without.
    unseen: &'a [TextSpan],
    reading: &'a Reading,
    scene: &'a SceneGraph,
    situation: Situation<'a>,
    unchecked: Vec<Unchecked>,
    /// The phrases that have been checked.
    seen: Vec<usize>,
}

impl Check<'_> {
    fn pass_over(&mut self, span: &TextSpan, words: Vec<String>, is_harmless: bool) {
        self.unchecked.push(Unchecked { span: span.clone(), words, is_harmless, is_sole_color: false });
    }

    fn is_new(&mut self, phrase: usize) -> bool {
        !self.seen.contains(&phrase) && {
            self.seen.push(phrase);
            true
        }
    }

    /// A phrase that `objects` were found for. It `is_told` if a later phrase has singled them out.
    fn thing(&mut self, phrase: usize, objects: &[&Object], is_told: bool) {
        if !self.is_new(phrase) {
            return;
        }
        let is_told = is_told || self.is_told_otherwise(phrase, objects);
        for step in &self.reading.phrases[phrase].steps {
            let is_silent = |object: &&Object| stated(self.lexicon, step, object).is_none();
            match step.kind {
                // "My mug" is the mug, unless it is known to be someone's.
                StepKind::Property if step.is(Qualifier::Owner) && step.concept == Concept::Speaker => {
                    let has_owner = |object: &&Object| object.attributes.contains_key(attribute::OWNER);
                    if objects.iter().any(|object| is_silent(object) && has_owner(object)) {
                        self.pass_over(&step.span, Vec::new(), false);
                    }
                }
                StepKind::Property if !is_geometric(step) && objects.iter().any(is_silent) => {
                    self.pass_over(&step.span, Vec::new(), self.lexicon.is_material(&step.concept))
                }
                StepKind::Color if objects.iter().any(|object| object.colors.is_empty() && is_silent(object)) => {
                    let is_sole_color = step.negated || !is_told && !objects.iter().all(|object| object.held);
                    let (span, words) = (step.span.clone(), Vec::new());
                    self.unchecked.push(Unchecked { span, words, is_harmless: !is_sole_color, is_sole_color })
                }
                StepKind::Name if !step.concept.is_empty() => {
                    if let Some(words) = objects.iter().find_map(|object| self.unconfirmed(&step.concept, object)) {
                        let is_look = !words.is_empty() && words.iter().all(|word| self.lexicon.is_material(word));
                        // "Coffee cup" asks no more of a mug than "mug" does, as people are seen to use it.
                        let is_common = |object: &&Object| {
                            object.labels().any(|label| self.weights.is_common_name(self.lexicon, &step.concept, label))
                        };
                        self.pass_over(&step.span, words, is_look || objects.iter().all(is_common));
                    }
                }
                StepKind::Member if step.concept == Concept::Mentioned && self.is_one(step) => {
                    self.thing(step.landmarks[0], objects, is_told)
                }
                _ => step.landmarks.iter().for_each(|&landmark| self.whereabouts(landmark)),
            }
        }
    }

    /// Whether a gesture, a landmark that is there, or its place among its like tells which thing a phrase means.
    fn is_told_otherwise(&self, phrase: usize, objects: &[&Object]) -> bool {
        let is_here = |&landmark: &usize| {
            let landmark = &self.reading.phrases[landmark];
            noun_of(landmark).is_some() && !self.unseen.contains(&landmark.span)
        };
        let name = |object: &Object| object.names.first().map(|name| name.label.clone());
        let has_twin =
            |own: &&Object| self.scene.objects.iter().any(|other| other.id != own.id && name(other) == name(own));
        let is_named =
            self.reading.steps_of(phrase).iter().any(|step| step.kind == StepKind::Name && !step.concept.is_empty());
        self.reading.phrases[phrase].steps.iter().any(|step| match step.kind {
            _ if self.situation.gesture_for(&step.span).is_some() => true,
            _ if step.negated || !is_named || step.concept == Concept::Mentioned => false,
            StepKind::Region | StepKind::Rank if objects.iter().all(has_twin) => true,
            _ => step.landmarks.iter().any(is_here),
        })
    }

    /// Whether "it" stands for the very thing that the phrase before named, and not for one of a group.
    fn is_one(&self, step: &Step) -> bool {
        let is_group =
            |&earlier: &usize| self.reading.phrases[earlier].steps.iter().any(|step| step.kind == StepKind::Group);
        step.landmarks.first().is_some_and(|earlier| !is_group(earlier))
    }

    /// The modifiers of a name that the object's labels do not bear out. None of them, if it is the name itself.
    fn unconfirmed(&self, name: &str, object: &Object) -> Option<Vec<String>> {
        // A look is held against the whole name.
        let labels = object.labels().filter(|_| object.look.is_none() || (self.meanings)(name).is_none());
        let fits = labels.map(|label| self.weights.naming(self.lexicon, name, label).fit);
        let fit = fits.max_by(|a, b| a.strength.total_cmp(&b.strength)).unwrap_or_default();
        if !(LEAST_NAME_FIT..BORNE_OUT).contains(&fit.strength) {
            return None;
        }
        let mut modifiers = self.lexicon.modifiers_of(name);
        let is_narrower = modifiers.is_empty() && fit.basis == Basis::Kind && fit.strength < NARROWER;
        modifiers.retain(|word| state(self.lexicon, &object.attributes, word) != Some(true));
        modifiers.retain(|word| object.labels().all(|label| self.lexicon.states(label, word) != Some(true)));
        (is_narrower || !modifiers.is_empty()).then_some(modifiers)
    }

    /// A phrase that only says where something is.
    fn whereabouts(&mut self, phrase: usize) {
        if !self.is_new(phrase) {
            return;
        }
        let objects = &self.scene.objects;
        for step in &self.reading.phrases[phrase].steps {
            let is_named = |object: &Object| {
                object.look.is_some()
                    || object
                        .labels()
                        .any(|label| self.weights.naming(self.lexicon, &step.concept, label).fit.strength > 0.0)
            };
            match step.kind {
                StepKind::Name if !step.concept.is_empty() && !objects.iter().any(is_named) => {
                    self.pass_over(&step.span, Vec::new(), self.unseen.contains(&self.reading.phrases[phrase].span))
                }
                StepKind::Property
                    if !is_geometric(step)
                        && objects.iter().all(|object| stated(self.lexicon, step, object).is_none()) =>
                {
                    self.pass_over(&step.span, Vec::new(), !step.is(Qualifier::Marking))
                }
                _ => step.landmarks.iter().for_each(|&landmark| self.whereabouts(landmark)),
            }
        }
    }
}

/// "Empty" is not among these: a scene shows no liquid.
fn is_geometric(step: &Step) -> bool {
    matches!(step.concept, Concept::Alone | Concept::Together | Concept::Held)
}
