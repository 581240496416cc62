//! Steps that look at an object alone: its name, colour and shape, gestures at it, and its past.

use std::rc::Rc;

use ostend_core::{Concept, Gesture, Object, Phrase, Qualifier, Quantifier, Step, StepKind};
use ostend_lexicon::{Basis, Fit, Half};
use rustc_hash::FxHashMap;

use crate::geometry::entity::Entity;
use crate::learned::naming::{LEAST_NAME_FIT, LIKELY, Naming};
use crate::learned::tape::Node;
use crate::machine::{ABSENT, Machine};
use crate::numbers::greatest;
use crate::phrase::looks::{described, name_by_looks};
use crate::verdict::checks::{modifiers_stated, stated};

/// The effort of holding a name against one label.
const NAMING: usize = 1500;
/// A name that fits this well is the thing's own, or that of its kind.
pub(crate) const WELL_NAMED: f64 = 0.75;
/// A wrong name or colour leaves this much, so that there is still a best guess.
const WRONG_NAME: f64 = 1e-4;
const WRONG_ATTRIBUTE: f64 = 1e-3;
/// An exact name beats a near-synonym about nine to one.
pub(crate) const NAME_SHARPNESS: i32 = 6;
/// How well a package's contents fit its name, against the package: once sharpened, about one to four.
const BESIDE_PACKAGE: f64 = 0.8;
/// An unknown colour is no mismatch, but it yields to an object that is known to match.
const UNKNOWN_BESIDE_MATCH: f64 = 0.1;
const UNKNOWN: f64 = 0.7;
/// A colour that fits so little is only offered, as a pink towel is for "the purple one".
const FAR_FETCHED: std::ops::Range<f64> = 0.015..0.05;
/// People sometimes point wide of what they name. Against the likelihood of one for pointing at nothing known.
const WIDE_GESTURE: f64 = 0.02;
const AIMED_AT_NOTHING: f64 = 0.4;
/// How often the thing pointed at is one that the words seem not to fit, as when a name is unknown to the lexicon.
const MISNAMED: f64 = 0.03;
/// The most that a name leaves of a thing that people only mistake for what it names, and how often they must do so.
const MISTAKEN: f64 = 0.1;
const OFTEN_MISTAKEN: f64 = 0.3;
/// A name that fits an object less than this, against the best that it fits, would have been a mistake for it.
const OUTNAMED: f64 = 0.6;
/// What each later command leaves of an object's claim to be "it".
const RECENCY: f64 = 0.03;

/// What a phrase's own words say of each object.
pub(crate) struct Attributes {
    /// For each step that is an attribute, its fit to each object.
    pub gates: Vec<Option<Vec<f64>>>,
    /// Their product; for a group, with any of its colours enough.
    pub fit: Vec<f64>,
    /// Whether the best fit rests on the likeness of words alone.
    pub is_guess: bool,
    /// `fit`, allowing that the speaker may have called a thing by another's name.
    pub lenient: Vec<f64>,
    /// How well the name fits each object; zero where it would have been a mistake, and one where there is no name.
    pub name_strength: Vec<f64>,
    /// Whether the name fits no label at all.
    pub lacks_name: bool,
}

pub(crate) fn attributes_of(machine: &Machine, phrase: &Phrase, is_several: bool) -> Attributes {
    let objects = &machine.situation.scene.objects;
    let mut gates: Vec<Option<Vec<f64>>> = vec![None; phrase.steps.len()];
    let mut is_guess = false;
    // Each is judged among the objects that the others leave: a red mug is "the red cup" beside a blue cup.
    let names: Vec<Rc<[Naming]>> =
        phrase.steps.iter().filter(|step| is_name(step)).map(|step| name_fits(machine, &step.concept)).collect();
    let named: Vec<bool> =
        (0..objects.len()).map(|index| names.iter().all(|fits| fits[index].fit.strength > 0.0)).collect();
    let mut colored = vec![true; objects.len()];
    for (step, gate) in phrase.steps.iter().zip(&mut gates) {
        *gate = match step.kind {
            StepKind::Color | StepKind::Shape => {
                let (fits, best) = appearance(machine, step, &named);
                is_guess |= step.kind == StepKind::Color && !step.negated && FAR_FETCHED.contains(&best);
                Some(fits)
            }
            StepKind::Property | StepKind::Size => labelled_with(machine, step, &named, &names),
            StepKind::Anaphor => recalled(machine, step, phrase.quantifier != Quantifier::The),
            _ => None,
        };
        if step.negated {
            gate.iter_mut().flatten().for_each(|fit| *fit = (1.0 - *fit).max(WRONG_ATTRIBUTE));
        }
        for (colored, fit) in colored.iter_mut().zip(gate.iter().flatten()).filter(|_| !is_several) {
            *colored &= *fit > UNKNOWN_BESIDE_MATCH;
        }
    }
    let lacks_name = !named.contains(&true);
    let (mut leniency, mut name_strength) = (vec![1.0; objects.len()], vec![1.0; objects.len()]);
    let name_gates = phrase.steps.iter().zip(&mut gates).filter(|(step, _)| is_name(step));
    for ((step, gate), fits) in name_gates.zip(&names) {
        let best = fits.iter().zip(&colored).filter(|(_, colored)| **colored).map(|(naming, _)| naming.fit);
        let best = best.max_by(|a, b| a.strength.total_cmp(&b.strength));
        is_guess |= best.is_some_and(|best| best.basis == Basis::Embedding);
        let best = best.map_or(0.0, |best| best.strength).max(LEAST_NAME_FIT);
        let sharpened = |strength: f64| strength.min(best).sqrt() * (strength / best).min(1.0).powi(NAME_SHARPNESS);
        let named = objects
            .iter()
            .zip(fits.iter())
            .map(|(object, naming)| sharpened(naming.fit.strength) * name_share(machine, &step.concept, object));
        let named: Vec<f64> = named.map(|fit| fit.max(WRONG_NAME)).collect();
        // The detector itself thinks it more likely something else.
        let likeliest = (0..objects.len()).max_by(|&a, &b| named[a].total_cmp(&named[b]));
        is_guess |= likeliest
            .is_some_and(|at| fits[at].fit.strength > 0.0 && name_share(machine, &step.concept, &objects[at]) < 0.5);
        for (index, Naming { fit, chance, .. }) in fits.iter().enumerate() {
            leniency[index] *= (mistaken(*chance, lacks_name) / named[index]).max(1.0);
            name_strength[index] *= if fit.strength < OUTNAMED * best { 0.0 } else { fit.strength };
        }
        *gate = Some(named);
    }
    for (step, gate) in phrase.steps.iter().zip(&mut gates).filter(|(step, _)| is_name(step)) {
        let modifiers = labelled_with(machine, step, &named, &names).unwrap_or_default();
        gate.iter_mut().flatten().zip(modifiers).for_each(|(fit, modifiers)| *fit *= modifiers);
    }
    let fit = (0..objects.len()).map(|index| {
        let of = |color: bool| {
            let steps = phrase
                .steps
                .iter()
                .zip(&gates)
                .filter(move |(step, _)| (step.kind == StepKind::Color && !step.negated) == color);
            steps.filter_map(move |(_, gate)| Some(gate.as_ref()?[index]))
        };
        of(false).product::<f64>() * of(true).reduce(f64::max).unwrap_or(1.0)
    });
    let mut fit: Vec<f64> = fit.collect();
    if let Some(description) = described(machine, phrase, &fit) {
        is_guess |= description.is_guess;
        description.markings.iter().for_each(|at| gates[*at] = Some(vec![1.0; objects.len()]));
        let shown = gates.iter_mut().flatten().next_back().into_iter();
        for own in shown.chain([&mut fit]) {
            own.iter_mut().zip(&description.gate).for_each(|(own, gate)| *own *= gate);
        }
    }
    let lenient = fit.iter().zip(leniency).map(|(fit, leniency)| fit * leniency).collect();
    Attributes { fit, gates, is_guess, lenient, name_strength, lacks_name }
}

/// The best fit of a noun to any label of each object.
pub(crate) fn name_fits(machine: &Machine, noun: &str) -> Rc<[Naming]> {
    let work_out = || {
        let mut by_label = FxHashMap::default();
        let best = |object| {
            let namings = Object::labels(object).map(|label| {
                *by_label.entry(label).or_insert_with(|| match machine.effort.spend(NAMING) {
                    true => machine.weights.naming(machine.lexicon, noun, label),
                    false => Naming::default(),
                })
            });
            Naming::best_of(namings)
        };
        let mut fits: Vec<Naming> = machine.situation.scene.objects.iter().map(best).collect();
        put_packages_first(&mut fits);
        add_meaning(machine, noun, &mut fits);
        name_by_looks(machine, noun, &mut fits);
        fits.into()
    };
    Rc::clone(machine.judged.names.borrow_mut().entry(noun.to_owned()).or_insert_with(work_out))
}

/// Where a name fits no label, it fits the one that the reader takes it to mean.
fn add_meaning(machine: &Machine, noun: &str, fits: &mut [Naming]) {
    let Some(meaning) = machine.reading.judgement.meanings.iter().find(|meaning| meaning.said.name() == noun) else {
        return;
    };
    if !meaning.overrules && fits.iter().any(|naming| naming.fit.basis > Basis::Embedding) {
        return;
    }
    let meant = Fit { strength: WELL_NAMED, basis: if meaning.is_sure { Basis::Synonym } else { Basis::Embedding } };
    for (naming, object) in fits.iter_mut().zip(&machine.situation.scene.objects) {
        naming.fit = if object.labels().any(|label| *label == meaning.label) { meant } else { Fit::default() };
    }
}

/// "The glass of water" may be a thing labelled "water", but where there is a glass, it is more likely that.
fn put_packages_first(fits: &mut [Naming]) {
    let packages = fits.iter().filter(|naming| naming.half == Some(Half::Package));
    let most = BESIDE_PACKAGE * greatest(packages.map(|naming| naming.fit.strength));
    for naming in fits.iter_mut().filter(|naming| most >= LEAST_NAME_FIT && naming.half == Some(Half::Contents)) {
        naming.fit.strength = naming.fit.strength.min(most);
    }
}

/// How sure the detector is of the labels that a noun fits best. A jar that is seldom taken for a can is no can.
fn name_share(machine: &Machine, noun: &str, object: &Object) -> f64 {
    if object.names.len() < 2 || object.look.is_some() {
        return 1.0;
    }
    let strength = |label: &String| machine.weights.naming(machine.lexicon, noun, label).fit.strength;
    if object.aliases.iter().any(|alias| strength(alias) > 0.0) {
        return 1.0;
    }
    let best = greatest(object.names.iter().map(|name| strength(&name.label))).max(f64::MIN_POSITIVE);
    object.names.iter().map(|name| name.p * (strength(&name.label) / best).powi(NAME_SHARPNESS)).sum()
}

/// What a colour or a shape leaves of each object, and how well it fits the best of those that are `named`.
fn appearance(machine: &Machine, step: &Step, named: &[bool]) -> (Vec<f64>, f64) {
    let known = |object: &Object| match step.kind {
        _ if has_word(object, &step.word) => Some(1.0),
        StepKind::Color => {
            (!object.colors.is_empty()).then(|| machine.lexicon.color_fit(&step.concept, &object.colors))
        }
        _ => (!object.shapes.is_empty()).then(|| machine.lexicon.shape_fit(&step.concept, &object.shapes)),
    };
    let mut looks = machine.judged.looks.borrow_mut();
    let fits = looks
        .entry([step.concept.to_string(), step.word.clone()])
        .or_insert_with(|| machine.situation.scene.objects.iter().map(known).collect());
    let best = greatest(fits.iter().zip(named).filter_map(|(fit, named)| fit.filter(|_| *named)));
    let unknown = if best > 0.5 { UNKNOWN_BESIDE_MATCH } else { UNKNOWN };
    // With nothing blue about, "blue" is more readily said of something cyan.
    let lift = if best > FAR_FETCHED.start { best.powf(-0.6) } else { 1.0 };
    (fits.iter().map(|fit| fit.map_or(unknown, |fit| (fit * lift).clamp(WRONG_ATTRIBUTE, 1.0))).collect(), best)
}

/// What labels and attributes say of an adjective, a size, a marking or a name's modifiers: "wooden", "large",
/// "10 mm", "oat". `None` where those of the `named` objects are all silent.
fn labelled_with(machine: &Machine, step: &Step, named: &[bool], names: &[Rc<[Naming]>]) -> Option<Vec<f64>> {
    let scene = machine.situation.scene;
    let says = |object: &Object| match (step.kind, &step.concept) {
        (StepKind::Name, name) => modifiers_stated(machine.lexicon, name, object),
        (_, Concept::Held) => object.held.then_some(true),
        _ => stated(machine.lexicon, step, object),
    };
    let said: Vec<Option<bool>> =
        scene.objects.iter().zip(named).map(|(object, named)| named.then(|| says(object)).flatten()).collect();
    let holds_of_any = *said.iter().flatten().max()?;
    let silent = |index: usize| match (holds_of_any, step.is(Qualifier::Marking)) {
        (true, true) => WRONG_ATTRIBUTE,
        (true, false) => RECENCY,
        // Where the boxes have other numbers, a bin with none is not "box two".
        (false, true) if names.iter().any(|fits| fits[index].fit.strength < WELL_NAMED) => WRONG_NAME,
        (false, _) => 1.0,
    };
    let gate = |(index, said): (usize, &Option<bool>)| {
        said.map_or(silent(index), |holds| if holds { 1.0 } else { WRONG_NAME })
    };
    Some(said.iter().enumerate().map(gate).collect())
}

/// "It", "them", "the other one", "the one you pushed".
fn recalled(machine: &Machine, step: &Step, is_plural: bool) -> Option<Vec<f64>> {
    let objects = &machine.situation.scene.objects;
    let history = machine.situation.history.iter().rev();
    if step.concept == Concept::Other {
        let (last, _) = machine.situation.history.last()?;
        return Some(objects.iter().map(|object| if object.id == *last { WRONG_ATTRIBUTE } else { 1.0 }).collect());
    }
    if machine.situation.gesture_for(&step.span).is_some() {
        return None;
    }
    let is_moved = |action: &str| matches!(action, "place" | "release" | "push" | "bring");
    let deed = step.concept.name();
    let matches = |action: &str| step.concept == Concept::It || deed == action || deed == "place" && is_moved(action);
    let recent: Vec<&String> = history.filter(|(_, action)| matches(action)).map(|(id, _)| id).collect();
    let claim = |object: &Object| match recent.iter().position(|id| **id == object.id) {
        _ if step.concept == Concept::It && is_plural && machine.situation.latest.contains(&object.id) => 1.0,
        Some(age) if step.concept != Concept::It || age == 0 => RECENCY.powi(age.min(1) as i32),
        _ if step.concept == Concept::It && recent.is_empty() && object.held => 1.0,
        _ => WRONG_NAME,
    };
    Some(objects.iter().map(claim).collect())
}

/// How well each entity answers a gesture, against the best of those that the words leave or against nothing.
fn answers_gesture(
    machine: &Machine,
    gesture: &Gesture,
    members: &[&[usize]],
    context: &[f64],
    is_asked_for: bool,
) -> Vec<f64> {
    let mut aims = machine.judged.aims.borrow_mut();
    let of_object = aims.entry(std::ptr::from_ref(gesture).addr()).or_insert_with(|| {
        let objects = machine.situation.scene.objects.iter();
        objects.map(|object| gesture.likelihood(&object.position, object.size.as_ref())).collect()
    });
    let of_entity = |members: &&[usize]| greatest(members.iter().map(|member| of_object[*member]));
    let likelihoods: Vec<f64> = members.iter().map(of_entity).collect();
    let best = greatest(likelihoods.iter().zip(context).map(|(likelihood, context)| likelihood * context));
    let best = if is_asked_for { best.max(MISNAMED * greatest(of_object.iter().copied())) } else { best };
    // A gesture that no word asked for may mean nothing at all.
    let (floor, nothing) = if is_asked_for { (WIDE_GESTURE, AIMED_AT_NOTHING) } else { (1.0, 1.0) };
    likelihoods.into_iter().map(|likelihood| (likelihood + floor) / (best + nothing)).collect()
}

pub(crate) fn pointed_at(
    machine: &mut Machine,
    gesture: &ostend_core::Gesture,
    entities: &[Entity],
    context: &[f64],
    is_asked_for: bool,
) -> Node {
    let members: Vec<&[usize]> = entities.iter().map(|entity| &entity.members[..]).collect();
    let pointed = answers_gesture(machine, gesture, &members, context, is_asked_for);
    machine.tape.constant(pointed)
}

/// What a name leaves of a thing that it does not fit, given the chance that people mean that thing by it.
/// Where it fits nothing, a likely thing is worth a question, and the rest only order the candidates.
fn mistaken(chance: f64, lacks_name: bool) -> f64 {
    match lacks_name {
        true if chance >= LIKELY => chance / 2.0,
        true => ABSENT * (chance / LIKELY).powi(3),
        false => MISTAKEN * (chance / OFTEN_MISTAKEN).min(1.0).powi(2),
    }
}

fn is_name(step: &Step) -> bool {
    step.kind == StepKind::Name && !step.concept.is_empty()
}

fn has_word(object: &Object, word: &str) -> bool {
    object.labels().any(|label| label.contains(' ') && label.split(' ').any(|part| part == word))
}
