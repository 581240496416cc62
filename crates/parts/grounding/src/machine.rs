//! The machine's state while it runs the readings of one clause.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use ostend_core::{Concept, Meanings, Perspective, Phrase, Reading, Step, StepKind, TextSpan};
use ostend_lexicon::Lexicon;
use rustc_hash::FxHashMap;

use crate::effort::Effort;
use crate::geometry::entity::Entity;
use crate::geometry::layout::Layout;
use crate::geometry::setting::Setting;
use crate::geometry::view::{View, Viewpoints};
use crate::grounder::Grounder;
use crate::learned::naming::Naming;
use crate::learned::tape::{Node, Tape};
use crate::learned::weights::{Gate, Weights};
use crate::placing::Doubts;
use crate::situation::Situation;

/// Where nothing fits a phrase's own words this well, what it names is not there.
pub(crate) const ABSENT: f64 = 0.01;
/// The effort for each object of working out the layout, and what words say of it.
const LAYING_OUT: usize = 100;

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
    pub meanings: &'a Meanings,
    pub situation: Situation<'a>,
    pub layout: &'a Layout,
    pub tape: Tape<'a>,
    pub effort: &'a Effort,
    pub viewpoints: Viewpoints,
    /// Keep every object as a candidate, so that each step can be shown.
    pub shows_all: bool,
    /// Training turns attention off at times, so that words learn to choose without it.
    pub attends: bool,
    pub reading: &'a Reading,
    /// The chance that a step is misspoken or misread.
    pub slip: Node,
    /// This reading's landmarks so far, by phrase and by whether they were taken singly.
    pub landmarks: HashMap<(usize, bool), Rc<Attention>>,
    pub judged: Judged,
    /// Those of the place that is being worked out.
    pub doubts: Doubts,
}

impl<'a> Machine<'a> {
    pub fn new(
        grounder: &'a Grounder,
        situation: Situation<'a>,
        layout: &'a Layout,
        reading: &'a Reading,
        effort: &'a Effort,
    ) -> Self {
        effort.spend(LAYING_OUT * layout.boxes.len());
        let mut tape = Tape::new(&grounder.weights, effort);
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
            _ if layout.is_unboxed_room => Gate::UnboxedSlip,
            Some(_) if speaker.is_none() => Gate::UnposedSlip,
            _ => Gate::Slip,
        };
        let slip = tape.gate(
            setting,
            [[relations.ln_1p(), 1.0 - reading.coverage, f64::from(viewpoints.parties_differ(&layout.stage.center))]],
        );
        Self {
            lexicon: &grounder.lexicon,
            weights: &grounder.weights,
            meanings: &grounder.meanings,
            situation,
            layout,
            tape,
            effort,
            viewpoints,
            shows_all: false,
            attends: true,
            reading,
            slip,
            landmarks: HashMap::new(),
            judged: Judged::default(),
            doubts: Doubts::default(),
        }
    }

    pub fn setting(&self) -> Setting<'a> {
        let Situation { scene, bound_for, .. } = self.situation;
        Setting { scene, layout: self.layout, lexicon: self.lexicon, weights: self.weights, bound_for }
    }

    pub fn phrase(&self, index: usize) -> &'a Phrase {
        &self.reading.phrases[index]
    }

    /// The index of the entity with the most mass.
    pub fn best(&self, attention: &Attention) -> usize {
        let mass = self.tape.value(attention.mass);
        (0..mass.len()).rev().max_by(|&a, &b| mass[a].total_cmp(&mass[b])).unwrap_or(0)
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

    /// People misspeak and we misparse, so no step rules anything out altogether.
    pub fn allowing_slips(&mut self, gate: Node) -> Node {
        let fails = self.tape.not(gate);
        let slipped = self.tape.product(fails, self.slip);
        self.tape.sum(gate, slipped)
    }

    /// A vector over entities as one over objects, each taking the value of its likeliest entity.
    pub fn over_objects(&mut self, attention: &Attention, values: Node) -> Node {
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

    /// The two ends of "between me and the hammer".
    pub fn party_and_things(&self, step: &Step) -> Option<(Perspective, usize)> {
        let [first, second] = step.landmarks[..] else { return None };
        match (self.origin_of(first), self.origin_of(second)) {
            (Origin::Party(party), Origin::Things(things)) | (Origin::Things(things), Origin::Party(party)) => {
                (step.concept == Concept::Between).then_some((party, things))
            }
            _ => None,
        }
    }
}

/// What each word has been found to say of each object. The readings of one utterance have the same words.
#[derive(Default)]
pub(crate) struct Judged {
    pub names: RefCell<FxHashMap<String, Rc<[Naming]>>>,
    /// By concept and word; `None` where the object's colour or shape is unknown.
    pub looks: RefCell<FxHashMap<[String; 2], Vec<Option<f64>>>>,
    /// The likelihood of each object, by the address of one of the situation's gestures.
    pub aims: RefCell<FxHashMap<usize, Vec<f64>>>,
}
