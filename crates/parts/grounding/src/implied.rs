//! Rewrites words that name no object of the scene, but say something by way of one that does.

use ostend_core::{Phrase, Quantifier, Reading, SceneGraph, Step, StepKind};
use ostend_lexicon::Basis;

use crate::grounder::Grounder;
use crate::learned::naming::{LEAST_NAME_FIT, labels};
use crate::phrases::{kind_of, noun_of};

/// Nouns for parts that detectors do not report, each with its region and what it is a part of unless the words say.
const PARTS: [(&str, &str, Option<&str>); 5] = [
    ("head", "head", Some("bed")),
    ("headboard", "head", Some("bed")),
    ("foot", "foot", Some("bed")),
    ("footboard", "foot", Some("bed")),
    ("ceiling", "high", None),
];
/// Parts that stay on a thing, so that to open one, or to put something on it, is to do so to the thing.
const OPENED_PARTS: [&str; 2] = ["door", "lid"];
const BEARING_PARTS: [&str; 6] = ["lid", "seat", "cushion", "tank", "cistern", "top"];
/// Parts that a tall piece of furniture has one above the other.
const STOREYS: [&str; 2] = ["shelf", "drawer"];
/// A box of this height, in metres, is a whole bookcase and not one of its shelves.
const LEAST_UNIT_HEIGHT: f64 = 0.7;

impl Grounder {
    /// Whether any of [`Self::spell_out`]'s changes could apply. Most sentences need none, and are not copied.
    pub(crate) fn implies_more(&self, reading: &Reading) -> bool {
        reading.phrases.iter().flat_map(|phrase| &phrase.steps).any(|step| match step.kind {
            StepKind::Name => {
                step.concept.contains(' ')
                    || STOREYS.contains(&&*step.concept)
                    || PARTS.iter().any(|(noun, ..)| *noun == step.concept)
            }
            StepKind::Relation => matches!(&*step.concept, "from" | "far"),
            StepKind::Region => !step.landmarks.is_empty(),
            kind => kind == StepKind::Facing,
        })
    }

    pub(crate) fn spell_out(&self, reading: &mut Reading, scene: &SceneGraph) {
        let is_goal =
            |reading: &Reading, phrase| reading.clauses.iter().any(|clause| clause.destination == Some(phrase));
        for phrase in 0..reading.phrases.len() {
            if !reading.clauses.iter().any(|clause| clause.theme == Some(phrase)) {
                self.name_part(reading, phrase, scene);
            }
            let parts = match reading.clauses.iter().find(|clause| clause.theme == Some(phrase)) {
                Some(clause) if matches!(&*clause.action, "open" | "close") => &OPENED_PARTS[..],
                Some(_) => &[],
                None => &BEARING_PARTS,
            };
            self.name_whole(&mut reading.phrases[phrase], parts, scene);
        }
        for phrase in (0..reading.phrases.len()).filter(|&phrase| !is_goal(reading, phrase)).collect::<Vec<_>>() {
            lie_at_part(reading, phrase);
            self.take_storey(reading, phrase, scene);
            self.place_by_name(reading, phrase, scene);
            self.take_room_for_whole(reading, phrase, scene);
            lie_beyond(reading, phrase);
            count_from_origin(reading, phrase);
            keep_apart(reading, phrase);
            join_those_faced(reading, phrase);
        }
    }

    fn named<'s>(&'s self, noun: &'s str, scene: &'s SceneGraph) -> impl Iterator<Item = &'s ostend_core::Object> {
        let fits = move |label: &String| {
            let fit = self.lexicon.fit(noun, label);
            fit.basis >= Basis::Kind && fit.strength >= LEAST_NAME_FIT
        };
        scene.objects.iter().filter(move |object| labels(object).any(fits))
    }

    /// "The foot of the bed", "the headboard" and "the ceiling" are regions.
    fn name_part(&self, reading: &mut Reading, phrase: usize, scene: &SceneGraph) -> Option<()> {
        let noun = noun_of(&reading.phrases[phrase])?;
        let (_, region, usual) = PARTS.iter().find(|(part, ..)| *part == noun)?;
        let is_label = scene.objects.iter().flat_map(labels).any(|label| label == noun);
        let steps = &reading.phrases[phrase].steps;
        let name = steps.iter().find(|step| step.kind == StepKind::Name).filter(|_| !is_label)?.clone();
        let whole = match (steps.iter().find(|step| step.kind == StepKind::Relation), usual) {
            (Some(of), Some(_)) if steps.len() == 2 && of.concept == "near" => Some(*of.landmarks.first()?),
            (None, Some(usual)) if steps.len() == 1 && self.named(usual, scene).next().is_some() => {
                Some(add_thing(reading, usual, &name))
            }
            (None, None) if steps.len() == 1 => None,
            _ => return None,
        };
        let (kind, concept, landmarks) = (StepKind::Region, (*region).to_owned(), whole.into_iter().collect());
        reading.phrases[phrase].steps = vec![Step { kind, concept, landmarks, ..name }];
        Some(())
    }

    /// "The fridge door" and "the toilet tank lid" are the fridge and the toilet, where no label has such a part.
    fn name_whole(&self, phrase: &mut Phrase, parts: &[&str], scene: &SceneGraph) -> Option<()> {
        let name = phrase.steps.iter_mut().find(|step| step.kind == StepKind::Name)?;
        let mut whole = name.concept.as_str();
        while let Some((rest, part)) = whole.rsplit_once(' ')
            && parts.contains(&part)
            && self.named(whole, scene).next().is_none()
        {
            whole = rest;
        }
        let names = |label: &String| self.lexicon.fit(whole, label).basis >= Basis::Synonym;
        let whole = scene.objects.iter().flat_map(labels).any(names).then(|| whole.to_owned())?;
        name.concept = whole;
        Some(())
    }

    /// Where the scene has whole bookcases or no shelves at all, "the box on the top shelf" is the top box.
    fn take_storey(&self, reading: &mut Reading, phrase: usize, scene: &SceneGraph) -> Option<()> {
        let mut supports = reading.phrases[phrase].steps.iter().filter(|step| is_relation(step, &["on", "in", "from"]));
        let (storey, noun) = supports.find_map(|step| {
            let storey = *step.landmarks.first()?;
            Some((storey, noun_of(&reading.phrases[storey]).filter(|noun| STOREYS.contains(noun))?))
        })?;
        if !self.named(noun, scene).all(|unit| unit.size.is_some_and(|size| size.z > LEAST_UNIT_HEIGHT)) {
            return None;
        }
        let is_level = |step: &Step| matches!(&*step.concept, "top" | "bottom" | "middle" | "high" | "low");
        let says_level = |step: &Step| match (step.kind, &step.landmarks[..]) {
            (StepKind::Rank, &[place]) => reading.phrases[place].steps.iter().all(is_level),
            (kind, landmarks) => kind == StepKind::Region && landmarks.is_empty() && is_level(step),
        };
        let at = reading.phrases[storey].steps.iter().position(says_level)?;
        let level = reading.phrases[storey].steps.remove(at);
        reading.phrases[phrase].steps.push(level);
        Some(())
    }

    /// "The corner of the bathroom" is just the corner.
    fn take_room_for_whole(&self, reading: &mut Reading, phrase: usize, scene: &SceneGraph) -> Option<()> {
        let is_room = |&whole: &usize| {
            let is_kind = |noun: &str| {
                self.lexicon.fit("room", noun).basis >= Basis::Kind && self.named(noun, scene).next().is_none()
            };
            noun_of(&reading.phrases[whole]).is_some_and(is_kind)
        };
        let is_of_room = |step: &Step| step.kind == StepKind::Region && step.landmarks.first().is_some_and(is_room);
        let at = reading.phrases[phrase].steps.iter().position(is_of_room)?;
        let region = &mut reading.phrases[phrase].steps[at];
        (region.landmarks, region.unit) = (Vec::new(), Step::OF_WHOLE.into());
        Some(())
    }

    /// "The desk lamp" is the lamp at the desk, where no label has it whole.
    fn place_by_name(&self, reading: &mut Reading, phrase: usize, scene: &SceneGraph) -> Option<()> {
        let (place, thing) = noun_of(&reading.phrases[phrase])?.split_once(' ')?;
        let is_whole = |label: &String| self.lexicon.fit(&format!("{place} {thing}"), label).basis >= Basis::Synonym;
        let (place, thing) = (place.trim_end_matches("side").to_owned(), thing.to_owned());
        let is_furniture = self.lexicon.fit("furniture", &place).basis >= Basis::Kind;
        if !is_furniture
            || self.named(&place, scene).next().is_none()
            || self.named(&thing, scene).nth(1).is_none()
            || scene.objects.iter().flat_map(labels).any(|label| *label != thing && is_whole(label))
        {
            return None;
        }
        let name = reading.phrases[phrase].steps.iter_mut().find(|step| step.kind == StepKind::Name)?;
        name.concept = thing;
        let said = Step { word: name.word.split(' ').next()?.to_owned(), ..name.clone() };
        let landmarks = vec![add_thing(reading, &place, &said)];
        let near = Step { kind: StepKind::Relation, concept: "near".into(), landmarks, ..said };
        reading.phrases[phrase].steps.insert(0, near);
        Some(())
    }
}

/// Adds a phrase for a thing that the words of `said` imply.
fn add_thing(reading: &mut Reading, noun: &str, said: &Step) -> usize {
    let name = Step { word: noun.to_owned(), span: said.span.clone(), concept: noun.to_owned(), ..Step::default() };
    reading.phrases.push(Phrase { span: said.span.clone(), steps: vec![name], ..Phrase::default() });
    reading.phrases.len() - 1
}

fn is_relation(step: &Step, concepts: &[&str]) -> bool {
    step.kind == StepKind::Relation && concepts.contains(&&*step.concept)
}

/// What is at the foot of the bed may be on it or before it.
fn lie_at_part(reading: &mut Reading, phrase: usize) {
    for at in 0..reading.phrases[phrase].steps.len() {
        let step = &reading.phrases[phrase].steps[at];
        let Some([part]) = step.landmarks.first().map(|&part| &reading.phrases[part].steps[..]) else { continue };
        if is_relation(step, &["at", "on", "in", "to"]) && part.kind == StepKind::Region && !part.landmarks.is_empty() {
            reading.phrases[phrase].steps[at].concept = "near".into();
        }
    }
}

/// "Across the table from the door", "on the other side of the bed from the window": at the one, and far from the other.
fn lie_beyond(reading: &mut Reading, phrase: usize) -> Option<()> {
    let steps = &reading.phrases[phrase].steps;
    let is_beyond = |step: &Step| {
        is_relation(step, &["opposite", "behind"]) && step.word != "behind"
            || step.kind == StepKind::Region && matches!(&*step.concept, "far" | "far side" | "far end")
    };
    let beyond = steps.iter().position(is_beyond)?;
    let is_origin = |step: &Step| is_relation(step, &["from"]) && step.span.start > steps[beyond].span.start;
    let host = [phrase].into_iter().chain(steps[beyond].landmarks.clone());
    let (host, from) =
        host.filter_map(|host| Some((host, reading.phrases[host].steps.iter().position(is_origin)?))).next()?;
    let origin = reading.phrases[host].steps.remove(from);
    let steps = &mut reading.phrases[phrase].steps;
    let beyond = beyond - usize::from(host == phrase && from < beyond);
    (steps[beyond].kind, steps[beyond].concept) = (StepKind::Region, "side".into());
    steps.push(Step { kind: StepKind::Rank, concept: "farthest".into(), ..origin });
    Some(())
}

/// "Counting from the sink, it is the third."
fn count_from_origin(reading: &mut Reading, phrase: usize) -> Option<()> {
    let steps = &mut reading.phrases[phrase].steps;
    let rank = steps
        .iter()
        .position(|step| step.kind == StepKind::Rank && step.concept == "first" && step.landmarks.is_empty())?;
    let from =
        steps.iter().position(|step| is_relation(step, &["from"]) && step.span.start < steps[rank].span.start)?;
    (steps[rank].concept, steps[rank].landmarks) = ("nearest".into(), steps[from].landmarks.clone());
    steps.remove(from);
    Some(())
}

/// "Away from the other chairs" is "alone".
fn keep_apart(reading: &mut Reading, phrase: usize) -> Option<()> {
    let own = &reading.phrases[phrase];
    let is_rest = |&others: &usize| {
        let others = &reading.phrases[others];
        others.steps.iter().any(|step| step.kind == StepKind::Anaphor && step.concept == "other")
            && noun_of(others).is_none_or(|noun| Some(noun) == noun_of(own))
            && others.quantifier != Quantifier::The
    };
    let at = own.steps.iter().position(|step| is_relation(step, &["far"]) && step.landmarks.iter().any(is_rest))?;
    let step = &mut reading.phrases[phrase].steps[at];
    (step.kind, step.concept, step.landmarks) = (StepKind::Property, "alone".into(), Vec::new());
    Some(())
}

/// In "facing the two sinks, the left one" and "facing the wall with four chairs, the left chair" it is one of those.
fn join_those_faced(reading: &mut Reading, phrase: usize) -> Option<()> {
    let own = &reading.phrases[phrase];
    let facing = own.steps.iter().find(|step| step.kind == StepKind::Facing && step.concept != "away")?;
    let faced = *facing.landmarks.first()?;
    let on_it = reading.phrases[faced]
        .steps
        .iter()
        .filter(|step| step.kind == StepKind::Member || is_relation(step, &["with", "supports", "near"]));
    let group = [faced].into_iter().chain(on_it.flat_map(|step| step.landmarks.clone())).find(|&group| {
        let group = &reading.phrases[group];
        kind_of(group).is_some() && noun_of(own).is_none_or(|noun| noun_of(group) == Some(noun))
    })?;
    let (noun, said) = (noun_of(&reading.phrases[group]).unwrap_or_default().to_owned(), facing.clone());
    let is_told = group != faced || reading.phrases[group].count.is_some() || reading.phrases[group].steps.len() > 1;
    let steps = &mut reading.phrases[phrase].steps;
    steps.iter_mut().filter(|step| step.kind == StepKind::Name).for_each(|name| name.concept.clone_from(&noun));
    // A bare plural says no more than the noun does.
    if is_told && steps.iter().all(|step| step.kind != StepKind::Member) {
        steps.insert(0, Step { kind: StepKind::Member, concept: String::new(), landmarks: vec![group], ..said });
    }
    Some(())
}
