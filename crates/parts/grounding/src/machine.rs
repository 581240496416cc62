//! Runs the steps of a phrase, and of its landmarks first.

use std::collections::HashMap;
use std::rc::Rc;

use ostend_core::{Perspective, Phrase, Quantifier, Reading, Step, StepKind, TextSpan};
use ostend_lexicon::Lexicon;

use crate::attributes::Judged;
use crate::entity::Entity;
use crate::layout::Layout;
use crate::naming::noun_of;
use crate::tape::{Node, Tape, greatest};
use crate::view::{View, Viewpoints};
use crate::weights::Concept;
use crate::{Grounder, Situation, Weights, groups};

/// A candidate with this much of the best one's mass is a rival: one of those that "the nearest" chooses among.
pub(crate) const RIVAL: f64 = 0.3;
/// Objects that fit a phrase's own words less than this, against the best, get no edges.
const PRUNED: f64 = 0.01;
/// In a larger scene, steps are shown over the candidates alone: edges from every object would cost too much.
const MOST_SHOWN: usize = 100;
/// Where nothing fits a phrase's own words this well, what it names is not there.
pub(crate) const ABSENT: f64 = 0.01;

/// The machine's state after a phrase.
pub(crate) struct Attention {
    /// Never empty.
    pub entities: Vec<Entity>,
    pub mass: Node,
    /// The same before the speaker's attention was weighed in.
    pub worded: Node,
    /// The words of this phrase, or of one that it cannot do without, if nothing fits them.
    pub missing: Option<TextSpan>,
    /// The words of its landmarks that the detector has no label for.
    pub unseen: Vec<TextSpan>,
    /// Whether this phrase is such a one.
    pub is_unseen: bool,
    /// How well its name fits each object.
    pub name_strength: Vec<f64>,
    /// Whether nothing fits this phrase's own words.
    pub is_absent: bool,
    /// How well its landmarks are singled out by their own words, from 0 to 1.
    pub clarity: f64,
    pub is_guess: bool,
    pub trail: Vec<Visit>,
}

/// One step of a run, for showing.
pub(crate) struct Visit {
    pub step: Step,
    pub landmarks: Vec<Rc<Attention>>,
    pub mass: Node,
}

/// A phrase's candidates, and how much of a claim the steps so far leave each, with one for the best.
pub(crate) struct Field<'f> {
    pub entities: &'f [Entity],
    pub context: &'f [f64],
    /// Whether the step at hand is all that the phrase has to tell them apart by.
    pub is_sole: bool,
}

impl Field<'_> {
    pub fn is_rival(&self, index: usize) -> bool {
        self.context[index] >= RIVAL
    }

    pub fn rivals(&self) -> impl Iterator<Item = &Entity> {
        self.entities.iter().zip(self.context).filter(|(_, context)| **context >= RIVAL).map(|(entity, _)| entity)
    }
}

/// What a phrase is wanted for.
#[derive(Clone, Copy, Default)]
pub(crate) struct Purpose<'p> {
    /// Take a plural's things one at a time.
    pub singly: bool,
    /// What the action makes of each object, beside what the words say.
    pub prior: Option<&'p [f64]>,
    /// Whether a gesture that no word asked for is about this phrase.
    pub takes_spare_gesture: bool,
    /// What a group is made of where its own words do not say: jars, in "the middle jar in the row".
    pub members: Option<&'p [f64]>,
}

/// What a step is relative to.
pub(crate) enum Origin<'r> {
    Nothing,
    Party(Perspective),
    Surface,
    Place(&'r Step),
    Things(usize),
}

pub(crate) struct Machine<'a> {
    pub lexicon: &'a Lexicon,
    pub weights: &'a Weights,
    pub situation: Situation<'a>,
    pub layout: &'a Layout,
    pub tape: Tape<'a>,
    pub viewpoints: Viewpoints,
    /// Keep every object as a candidate, so that each step can be shown.
    pub shows_all: bool,
    /// Training turns attention off at times, so that words learn to choose without it.
    pub attends: bool,
    reading: &'a Reading,
    /// The chance that a step is misspoken or misread.
    pub slip: Node,
    /// This reading's landmarks so far, by phrase and by whether they were taken singly.
    pub landmarks: HashMap<(usize, bool), Rc<Attention>>,
    pub judged: Judged,
}

impl<'a> Machine<'a> {
    pub fn new(grounder: &'a Grounder, situation: Situation<'a>, layout: &'a Layout, reading: &'a Reading) -> Self {
        let mut tape = Tape::new(&grounder.weights);
        let steps = || reading.phrases.iter().flat_map(|phrase| &phrase.steps);
        let says = |party: Perspective| {
            steps().any(|step| {
                step.perspective == party || step.kind == StepKind::Anchor && step.concept.parse() == Ok(party)
            })
        };
        let (speaker, robot) = (situation.speaker.map(View::of), situation.robot.map(View::of));
        let viewpoints = Viewpoints {
            speaker,
            robot,
            stated: None,
            says_you: says(Perspective::Robot),
            says_me: says(Perspective::Speaker),
        };
        let relations =
            steps().filter(|step| matches!(step.kind, StepKind::Relation | StepKind::Member)).count() as f64;
        let setting = match layout.room {
            _ if layout.is_unboxed_room => Concept::UnboxedSlip,
            Some(_) if speaker.is_none() => Concept::UnposedSlip,
            _ => Concept::Slip,
        };
        let slip = tape.gate(
            setting,
            [[relations.ln_1p(), 1.0 - reading.coverage, f64::from(viewpoints.parties_differ(&layout.stage.center))]],
        );
        Self {
            lexicon: &grounder.lexicon,
            weights: &grounder.weights,
            situation,
            layout,
            tape,
            viewpoints,
            shows_all: false,
            attends: true,
            reading,
            slip,
            landmarks: HashMap::new(),
            judged: Judged::default(),
        }
    }

    /// Turns to another reading of the same utterance, seen from where the clause with this theme says.
    pub fn start(&mut self, reading: &'a Reading, theme: usize) {
        self.reading = reading;
        self.landmarks.clear();
        self.viewpoints.stated = None;
        self.viewpoints.stated = self.stated_view(reading, theme);
        // What was run to find the view did not have it.
        if self.viewpoints.stated.is_some() {
            self.landmarks.clear();
        }
    }

    pub fn phrase(&self, index: usize) -> &'a Phrase {
        &self.reading.phrases[index]
    }

    /// The index of the entity with the most mass.
    pub fn best(&self, attention: &Attention) -> usize {
        let mass = self.tape.value(attention.mass);
        (0..mass.len()).rev().max_by(|&a, &b| mass[a].total_cmp(&mass[b])).unwrap_or(0)
    }

    pub fn landmark(&mut self, phrase: usize, singly: bool) -> Rc<Attention> {
        if let Some(known) = self.landmarks.get(&(phrase, singly)) {
            return Rc::clone(known);
        }
        let mut attention = match self.part_of_landmark(phrase) {
            Some(part) => return Rc::clone(self.landmarks.entry((phrase, singly)).or_insert(Rc::new(part))),
            None => self.attend(phrase, Purpose { singly, ..Purpose::default() }),
        };
        // "The cup" promises one cup; "a cup" and "the cups" do not.
        if self.phrase(phrase).quantifier == Quantifier::The && !attention.is_absent {
            attention.clarity *= self.tape.share_of_best(attention.mass);
        }
        let attention = Rc::new(attention);
        self.landmarks.insert((phrase, singly), Rc::clone(&attention));
        attention
    }

    pub fn origin(&self, step: &Step) -> Origin<'a> {
        step.landmarks.first().map_or(Origin::Nothing, |&phrase| self.origin_of(phrase))
    }

    pub fn origin_of(&self, phrase: usize) -> Origin<'a> {
        match &self.phrase(phrase).steps[..] {
            [anchor, ..] if anchor.kind == StepKind::Anchor => {
                anchor.concept.parse().map_or(Origin::Surface, Origin::Party)
            }
            [region] if region.kind == StepKind::Region && region.landmarks.is_empty() => Origin::Place(region),
            _ => Origin::Things(phrase),
        }
    }

    /// Runs a phrase over a scene that has at least one object.
    pub fn attend(&mut self, index: usize, purpose: Purpose) -> Attention {
        let phrase = self.phrase(index);
        let group = groups::kind_of(phrase).filter(|_| !purpose.singly);
        let mut attributes = self.attributes(phrase, groups::kind_of(phrase).is_some());
        if let Some(members) = purpose.members {
            attributes.fit = members.to_vec();
        }
        let mut is_absent = greatest(attributes.fit.iter().copied()) < ABSENT;
        // One thing that is to be acted on is worth a guess, which will be asked about.
        if purpose.prior.is_some() && !purpose.singly && group.is_none() {
            attributes.fit = std::mem::take(&mut attributes.lenient);
            is_absent &= !attributes.lacks_name || greatest(attributes.fit.iter().copied()) < ABSENT;
        }
        let peak = greatest(attributes.fit.iter().copied());
        let grouped = group.map(|kind| self.groups(phrase, kind, &attributes)).filter(|(groups, _)| !groups.is_empty());
        let keeps_all = self.shows_all && self.layout.boxes.len() <= MOST_SHOWN;
        let (entities, grouping) = match grouped {
            // "That group" is one of the groups that the words before could mean.
            Some(_) if let Some(mentioned) = self.mentioned_groups(phrase) => (mentioned.entities.clone(), None),
            Some((groups, gate)) => (groups, Some(gate)),
            None => {
                let kept = self
                    .layout
                    .boxes
                    .iter()
                    .zip(&attributes.fit)
                    .filter(|(_, fit)| keeps_all || **fit >= PRUNED * peak);
                (kept.map(|(entity, _)| entity.clone()).collect(), None)
            }
        };
        let mean = |values: &[f64], entity: &Entity| {
            entity.members.iter().map(|&member| values[member]).sum::<f64>() / entity.members.len() as f64
        };
        let fit: Vec<f64> = entities.iter().map(|entity| mean(&attributes.fit, entity)).collect();
        let mut mass = self.tape.constant(fit.iter().copied());
        if let Some(grouping) = grouping {
            mass = self.tape.product(mass, grouping);
        }
        if let Some(prior) = purpose.prior {
            // A prior only chooses among what the words leave; it does not make them fit less.
            let prior: Vec<f64> = entities.iter().map(|entity| mean(prior, entity)).collect();
            let best = greatest(prior.iter().zip(&fit).map(|(prior, fit)| prior * fit)) / greatest(fit.iter().copied());
            mass = self.tape.scaled(mass, prior.iter().map(|prior| (prior / best.max(1e-9)).min(1.0)));
        }

        let is_anchor = phrase.steps.iter().any(|step| step.kind == StepKind::Anchor);
        let is_recalled = phrase.steps.iter().any(|step| step.kind == StepKind::Anaphor);
        let missing = (is_absent || is_anchor).then(|| if is_recalled { 0..0 } else { phrase.span.clone() });
        let mut attention = Attention {
            entities,
            mass,
            worded: mass,
            unseen: Vec::new(),
            is_unseen: is_absent && attributes.lacks_name,
            name_strength: std::mem::take(&mut attributes.name_strength),
            is_absent: missing.is_some(),
            clarity: 1.0,
            missing,
            is_guess: attributes.is_guess,
            trail: Vec::new(),
        };
        self.lend_members(phrase, &attributes.fit);
        let mut shown = self.tape.constant(vec![1.0; fit.len()]);
        // Relations do not see each other, and nor do superlatives: "nearest to you on your right" is one choice.
        let (mut context, mut context_kind) = (Vec::new(), None);
        let chooses =
            |step: &&Step| matches!(step.kind, StepKind::Relation | StepKind::Region | StepKind::Rank | StepKind::Size);
        let is_sole = phrase.steps.iter().filter(chooses).count() == 1;
        if let Some(gesture) = self.situation.spare_gesture.filter(|_| purpose.takes_spare_gesture) {
            let pointed = self.pointed_at(gesture, &attention.entities, &self.context(mass), false);
            attention.mass = self.tape.product(attention.mass, pointed);
        }
        for (step, attribute) in phrase.steps.iter().zip(&attributes.gates) {
            if context_kind.replace(step.kind) != Some(step.kind) {
                context = self.context(attention.mass);
                self.narrow_to_sight(step, &attention.entities, &mut context);
            }
            let field = Field { entities: &attention.entities, context: &context, is_sole };
            let mut landmarks = Vec::new();
            let gate = match attribute {
                Some(_) => None,
                None => self.gate(step, phrase, &field, &mut landmarks),
            };
            // What is not there tells nothing of which is meant.
            let gate =
                gate.filter(|_| step.kind == StepKind::Member || landmarks.iter().all(|landmark| !landmark.is_absent));
            if let Some(gate) = gate {
                attention.mass = self.tape.product(attention.mass, gate);
            }
            for landmark in landmarks.iter().filter(|_| !step.negated) {
                if landmark.is_unseen && self.only_says_where(step) {
                    attention.unseen.extend(landmark.missing.clone());
                } else {
                    attention.missing = attention.missing.or_else(|| landmark.missing.clone());
                }
                attention.unseen.extend_from_slice(&landmark.unseen);
                attention.is_guess |= landmark.is_guess;
                attention.clarity *= landmark.clarity;
            }
            if self.shows_all {
                let own = attribute
                    .as_ref()
                    .map(|fits| self.tape.constant(attention.entities.iter().map(|entity| mean(fits, entity))));
                let own = own.or(gate).or(grouping.filter(|_| step.kind == StepKind::Group));
                shown = own.map_or(shown, |own| self.tape.product(shown, own));
                attention.trail.push(Visit { step: step.clone(), landmarks, mass: shown });
            }
        }
        attention.worded = attention.mass;
        attention
    }

    /// Whether a step can be done without if its landmark is not in the scene: no detector knows every stove and
    /// windowsill. A time, a person, or what a thing is filled with says more than where it is.
    fn only_says_where(&self, step: &Step) -> bool {
        let is_filling = matches!(step.concept.as_str(), "with" | "contains");
        let is_fixture = |noun: &str| {
            let (noun, is_person) =
                (self.lexicon.likeness(noun, noun), self.lexicon.fit("person", noun).strength > 0.5);
            noun.is_thing && !is_person && !(is_filling && noun.is_contents)
        };
        step.kind != StepKind::Member
            && !matches!(step.concept.as_str(), "far" | "to")
            && step.landmarks.iter().filter_map(|&landmark| noun_of(self.phrase(landmark))).all(is_fixture)
    }

    fn context(&self, mass: Node) -> Vec<f64> {
        let peak = self.tape.peak(mass).max(f64::MIN_POSITIVE);
        self.tape.value(mass).iter().map(|mass| mass / peak).collect()
    }

    pub fn pointed_at(
        &mut self,
        gesture: &ostend_core::Gesture,
        entities: &[Entity],
        context: &[f64],
        is_asked_for: bool,
    ) -> Node {
        let members: Vec<&[usize]> = entities.iter().map(|entity| &entity.members[..]).collect();
        let pointed = self.pointed(gesture, &members, context, is_asked_for);
        self.tape.constant(pointed)
    }
}

/// Whether a phrase asks for every thing that fits, not for one or for a number of them.
pub(crate) fn means_each(phrase: &Phrase) -> bool {
    let is_group = phrase.steps.iter().any(|step| step.kind == StepKind::Group);
    matches!(phrase.quantifier, Quantifier::All | Quantifier::Several) && phrase.count.is_none() && !is_group
}
