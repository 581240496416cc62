//! Rewrites words that name no object of the scene, but say something by way of one that does.

use ostend_core::{Concept, Object, Phrase, Qualifier, Quantifier, Reading, SceneGraph, Step, StepKind};
use ostend_lexicon::{Basis, ImpliedPart};

use crate::grounder::Grounder;
use crate::learned::naming::LEAST_NAME_FIT;
use crate::phrase::heads::{kind_of, noun_of};

/// A box of this height, in metres, is a whole bookcase and not one of its shelves.
const LEAST_UNIT_HEIGHT: f64 = 0.7;

impl Grounder {
    /// Whether any of [`Self::spell_out`]'s changes could apply. Most sentences need none, and are not copied.
    pub(crate) fn implies_more(&self, reading: &Reading) -> bool {
        let words = self.lexicon.implied();
        reading.phrases.iter().flat_map(|phrase| &phrase.steps).any(|step| match step.kind {
            StepKind::Name => {
                step.concept.contains(' ')
                    || words.storeys.iter().chain(words.parts.keys()).any(|noun| **noun == *step.concept)
            }
            StepKind::Relation => matches!(step.concept, Concept::From | Concept::Far),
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
                Some(clause) if matches!(&*clause.action, "open" | "close") => &self.lexicon.implied().opened[..],
                Some(_) => &[],
                None => &self.lexicon.implied().bearing,
            };
            self.name_whole(&mut reading.phrases[phrase], parts, scene);
        }
        for phrase in (0..reading.phrases.len()).filter(|&phrase| !is_goal(reading, phrase)).collect::<Vec<_>>() {
            lie_at_part(reading, phrase);
            self.take_storey(reading, phrase, scene);
            self.place_by_name(reading, phrase, scene);
            self.take_room_for_whole(reading, phrase, scene);
            lie_beyond(reading, phrase, &self.lexicon.implied().never_beyond);
            count_from_origin(reading, phrase);
            keep_apart(reading, phrase);
            join_those_faced(reading, phrase);
        }
    }

    fn named<'s>(&'s self, noun: &'s str, scene: &'s SceneGraph) -> impl Iterator<Item = &'s Object> {
        let fits = move |label: &String| {
            let fit = self.lexicon.fit(noun, label);
            fit.basis >= Basis::Kind && fit.strength >= LEAST_NAME_FIT
        };
        scene.objects.iter().filter(move |object| object.labels().any(fits))
    }

    /// "The foot of the bed", "the headboard" and "the ceiling" are regions.
    fn name_part(&self, reading: &mut Reading, phrase: usize, scene: &SceneGraph) -> Option<()> {
        let noun = noun_of(&reading.phrases[phrase])?;
        let ImpliedPart { region, of: usual } = self.lexicon.implied().parts.get(noun)?;
        let is_label = scene.objects.iter().flat_map(Object::labels).any(|label| label == noun);
        let steps = &reading.phrases[phrase].steps;
        let name = steps.iter().find(|step| step.kind == StepKind::Name).filter(|_| !is_label)?.clone();
        let whole = match (steps.iter().find(|step| step.kind == StepKind::Relation), usual) {
            (Some(of), Some(_)) if steps.len() == 2 && of.concept == Concept::Near => Some(*of.landmarks.first()?),
            (None, Some(usual)) if steps.len() == 1 && self.named(usual, scene).next().is_some() => {
                Some(add_thing(reading, usual, &name))
            }
            (None, None) if steps.len() == 1 => None,
            _ => return None,
        };
        let (kind, concept, landmarks) = (StepKind::Region, region.as_str().into(), whole.into_iter().collect());
        reading.phrases[phrase].steps = vec![Step { kind, concept, landmarks, ..name }];
        Some(())
    }

    /// "The fridge door" and "the toilet tank lid" are the fridge and the toilet, where no label has such a part.
    fn name_whole(&self, phrase: &mut Phrase, parts: &[String], scene: &SceneGraph) -> Option<()> {
        let name = phrase.steps.iter_mut().find(|step| step.kind == StepKind::Name)?;
        let mut whole = name.concept.name();
        while let Some((rest, part)) = whole.rsplit_once(' ')
            && parts.iter().any(|listed| listed == part)
            && self.named(whole, scene).next().is_none()
        {
            whole = rest;
        }
        let names = |label: &String| self.lexicon.fit(whole, label).basis >= Basis::Synonym;
        let whole = scene.objects.iter().flat_map(Object::labels).any(names).then(|| whole.into())?;
        name.concept = whole;
        Some(())
    }

    /// Where the scene has whole bookcases or no shelves at all, "the box on the top shelf" is the top box.
    fn take_storey(&self, reading: &mut Reading, phrase: usize, scene: &SceneGraph) -> Option<()> {
        let mut supports = reading.phrases[phrase]
            .steps
            .iter()
            .filter(|step| step.relates(&[Concept::On, Concept::In, Concept::From]));
        let (storey, noun) = supports.find_map(|step| {
            let storey = *step.landmarks.first()?;
            Some((
                storey,
                noun_of(&reading.phrases[storey])
                    .filter(|noun| self.lexicon.implied().storeys.iter().any(|storey| storey == noun))?,
            ))
        })?;
        if !self.named(noun, scene).all(|unit| unit.size.is_some_and(|size| size.z > LEAST_UNIT_HEIGHT)) {
            return None;
        }
        let is_level = |step: &Step| {
            matches!(step.concept, Concept::Top | Concept::Bottom | Concept::Middle | Concept::High | Concept::Low)
        };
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
                self.lexicon.fit(&Concept::Room, noun).basis >= Basis::Kind && self.named(noun, scene).next().is_none()
            };
            noun_of(&reading.phrases[whole]).is_some_and(is_kind)
        };
        let is_of_room = |step: &Step| step.kind == StepKind::Region && step.landmarks.first().is_some_and(is_room);
        let at = reading.phrases[phrase].steps.iter().position(is_of_room)?;
        let region = &mut reading.phrases[phrase].steps[at];
        (region.landmarks, region.qualifier) = (Vec::new(), Some(Qualifier::Whole));
        Some(())
    }

    /// "The desk lamp" is the lamp at the desk, where no label has it whole.
    fn place_by_name(&self, reading: &mut Reading, phrase: usize, scene: &SceneGraph) -> Option<()> {
        let (place, thing) = noun_of(&reading.phrases[phrase])?.split_once(' ')?;
        let is_whole = |label: &String| self.lexicon.fit(&format!("{place} {thing}"), label).basis >= Basis::Synonym;
        let (place, thing) = (
            self.lexicon
                .implied()
                .place_endings
                .iter()
                .fold(place, |place, ending| place.trim_end_matches(ending))
                .to_owned(),
            thing.to_owned(),
        );
        let is_furniture = self.lexicon.fit(&Concept::Furniture, &place).basis >= Basis::Kind;
        if !is_furniture
            || self.named(&place, scene).next().is_none()
            || self.named(&thing, scene).nth(1).is_none()
            || scene.objects.iter().flat_map(Object::labels).any(|label| *label != thing && is_whole(label))
        {
            return None;
        }
        let name = reading.phrases[phrase].steps.iter_mut().find(|step| step.kind == StepKind::Name)?;
        name.concept = thing.into();
        let said = Step { word: name.word.split(' ').next()?.to_owned(), ..name.clone() };
        let landmarks = vec![add_thing(reading, &place, &said)];
        let near = Step { kind: StepKind::Relation, concept: Concept::Near, landmarks, ..said };
        reading.phrases[phrase].steps.insert(0, near);
        Some(())
    }
}

/// Adds a phrase for a thing that the words of `said` imply.
fn add_thing(reading: &mut Reading, noun: &str, said: &Step) -> usize {
    let name = Step { word: noun.to_owned(), span: said.span.clone(), concept: noun.into(), ..Step::default() };
    reading.phrases.push(Phrase { span: said.span.clone(), steps: vec![name], ..Phrase::default() });
    reading.phrases.len() - 1
}

/// What is at the foot of the bed may be on it or before it.
fn lie_at_part(reading: &mut Reading, phrase: usize) {
    for at in 0..reading.phrases[phrase].steps.len() {
        let step = &reading.phrases[phrase].steps[at];
        let Some([part]) = step.landmarks.first().map(|&part| &reading.phrases[part].steps[..]) else { continue };
        if step.relates(&[Concept::At, Concept::On, Concept::In, Concept::To])
            && part.kind == StepKind::Region
            && !part.landmarks.is_empty()
        {
            reading.phrases[phrase].steps[at].concept = Concept::Near;
        }
    }
}

/// "Across the table from the door", "on the other side of the bed from the window": at the one, and far from the other.
fn lie_beyond(reading: &mut Reading, phrase: usize, never: &[String]) -> Option<()> {
    let steps = &reading.phrases[phrase].steps;
    let is_beyond = |step: &Step| {
        step.relates(&[Concept::Opposite, Concept::Behind]) && !never.contains(&step.word)
            || step.kind == StepKind::Region
                && matches!(step.concept, Concept::Far | Concept::FarSide | Concept::FarEnd)
    };
    let beyond = steps.iter().position(is_beyond)?;
    let is_origin = |step: &Step| step.relates(&[Concept::From]) && step.span.start > steps[beyond].span.start;
    let host = [phrase].into_iter().chain(steps[beyond].landmarks.clone());
    let (host, from) =
        host.filter_map(|host| Some((host, reading.phrases[host].steps.iter().position(is_origin)?))).next()?;
    let origin = reading.phrases[host].steps.remove(from);
    let steps = &mut reading.phrases[phrase].steps;
    let beyond = beyond - usize::from(host == phrase && from < beyond);
    (steps[beyond].kind, steps[beyond].concept) = (StepKind::Region, Concept::Side);
    steps.push(Step { kind: StepKind::Rank, concept: Concept::Farthest, ..origin });
    Some(())
}

/// "Counting from the sink, it is the third."
fn count_from_origin(reading: &mut Reading, phrase: usize) -> Option<()> {
    let steps = &mut reading.phrases[phrase].steps;
    let rank = steps
        .iter()
        .position(|step| step.kind == StepKind::Rank && step.concept == Concept::First && step.landmarks.is_empty())?;
    let from =
        steps.iter().position(|step| step.relates(&[Concept::From]) && step.span.start < steps[rank].span.start)?;
    (steps[rank].concept, steps[rank].landmarks) = (Concept::Nearest, steps[from].landmarks.clone());
    steps.remove(from);
    Some(())
}

/// "Away from the other chairs" is "alone".
fn keep_apart(reading: &mut Reading, phrase: usize) -> Option<()> {
    let own = &reading.phrases[phrase];
    let is_rest = |&others: &usize| {
        let others = &reading.phrases[others];
        others.steps.iter().any(|step| step.kind == StepKind::Anaphor && step.concept == Concept::Other)
            && noun_of(others).is_none_or(|noun| Some(noun) == noun_of(own))
            && others.quantifier != Quantifier::The
    };
    let at = own.steps.iter().position(|step| step.relates(&[Concept::Far]) && step.landmarks.iter().any(is_rest))?;
    let step = &mut reading.phrases[phrase].steps[at];
    (step.kind, step.concept, step.landmarks) = (StepKind::Property, Concept::Alone, Vec::new());
    Some(())
}

/// In "facing the two sinks, the left one" and "facing the wall with four chairs, the left chair" it is one of those.
fn join_those_faced(reading: &mut Reading, phrase: usize) -> Option<()> {
    let own = &reading.phrases[phrase];
    let facing = own.steps.iter().find(|step| step.kind == StepKind::Facing && step.concept != Concept::Away)?;
    let faced = *facing.landmarks.first()?;
    let on_it = reading.phrases[faced].steps.iter().filter(|step| {
        step.kind == StepKind::Member || step.relates(&[Concept::With, Concept::Supports, Concept::Near])
    });
    let group = [faced].into_iter().chain(on_it.flat_map(|step| step.landmarks.clone())).find(|&group| {
        let group = &reading.phrases[group];
        kind_of(group).is_some() && noun_of(own).is_none_or(|noun| noun_of(group) == Some(noun))
    })?;
    let (noun, said) = (Concept::from(noun_of(&reading.phrases[group]).unwrap_or_default()), facing.clone());
    let is_told = group != faced || reading.phrases[group].count.is_some() || reading.phrases[group].steps.len() > 1;
    let steps = &mut reading.phrases[phrase].steps;
    steps.iter_mut().filter(|step| step.kind == StepKind::Name).for_each(|name| name.concept.clone_from(&noun));
    // A bare plural says no more than the noun does.
    if is_told && steps.iter().all(|step| step.kind != StepKind::Member) {
        steps.insert(0, Step { kind: StepKind::Member, concept: Concept::Unsaid, landmarks: vec![group], ..said });
    }
    Some(())
}
