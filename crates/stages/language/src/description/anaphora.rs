//! Fills in what a description leaves to an earlier part of the utterance.

use ostend_core::{Concept, Intent, Phrase, Step, StepKind};

use crate::description::{Form, Segment};
use crate::phrases::modifier::converse;
use crate::phrases::modifier::{Mention, Modifier, Role};
use crate::phrases::nominal::{Head, Nominal};
use crate::words::grammar::Takes;

/// In "not the lamp by the bed, the other one", the one is a lamp.
pub(crate) fn supply_noun(
    done: &[Segment],
    segment: &Segment,
    phrases: &mut [Phrase],
    stand_ins: &[String],
) -> Option<()> {
    let (theme, before) = (segment.theme.as_ref()?.phrase, done.last()?);
    let is_noun = |step: &&Step| step.kind == StepKind::Name && !step.concept.is_empty();
    let noun = phrases[before.theme.as_ref()?.phrase].steps.iter().find(is_noun)?.concept.clone();
    let steps = &mut phrases[theme].steps;
    // What is pointed at may be anything, and so may "the one next to it".
    let is_pointed = steps.iter().any(|step| step.kind == StepKind::Demonstrative);
    let mut landmarks = segment.modifiers.iter().flat_map(|modifier| &modifier.landmarks);
    let is_beside_it = landmarks.any(|landmark| landmark.nominal.head == Head::Pronoun);
    if !(before.intent == Intent::Prohibition || sets_scene(before)) || is_pointed || is_beside_it {
        return None;
    }
    match &mut steps[..] {
        [other] if other.kind == StepKind::Anaphor && other.concept == Concept::Other => {
            let name = Step { kind: StepKind::Name, concept: noun, ..other.clone() };
            steps.push(name)
        }
        _ => {
            steps.iter_mut().find(|step| step.kind == StepKind::Name && stand_ins.contains(&step.word))?.concept = noun
        }
    }
    Some(())
}

/// In "the red and the green crayon", and in "the red crayon and the green one", both are crayons.
pub(crate) fn share_noun(
    done: &[Segment],
    segment: &Segment,
    phrases: &mut [Phrase],
    stand_ins: &[String],
) -> Option<()> {
    let (first, second) = (done.last()?.theme.as_ref()?, segment.theme.as_ref().filter(|_| segment.shares_verb)?);
    let noun = |mention: &Mention| {
        phrases[mention.phrase]
            .steps
            .iter()
            .find(|step| step.kind == StepKind::Name && !step.concept.is_empty())
            .cloned()
    };
    let (bare, noun) = match (noun(first), noun(second)) {
        (None, Some(noun)) => (first, noun),
        (Some(noun), None) => (second, noun),
        _ => return None,
    };
    let steps = &mut phrases[bare.phrase].steps;
    let is_attribute =
        |step: &Step| matches!(step.kind, StepKind::Color | StepKind::Size | StepKind::Shape | StepKind::Rank);
    let is_own_noun = |step: &Step| step.kind == StepKind::Name && !stand_ins.contains(&step.word);
    if steps.iter().any(is_attribute) && !steps.iter().any(is_own_noun) && !bare.nominal.plural {
        steps.retain(|step| step.kind != StepKind::Name);
        steps.push(Step { span: bare.nominal.span.end..bare.nominal.span.end, ..noun });
    }
    Some(())
}

/// "One has a lamp on it. Choose the other one": it is not the one that was described.
pub(crate) fn set_against_earlier(done: &mut [Segment], segment: &Segment, phrases: &mut [Phrase]) -> Option<()> {
    let is_described = |before: &&mut Segment| {
        matches!(before.form, Form::Statement | Form::Fragment) && is_command(before) && !before.modifiers.is_empty()
    };
    let before = done.last_mut().filter(is_described).filter(|_| segment.modifiers.is_empty())?;
    let earlier = before.theme.as_ref().filter(|earlier| !earlier.nominal.is_several())?.phrase;
    let steps = &mut phrases[segment.theme.as_ref()?.phrase].steps;
    let other = steps.iter_mut().find(|step| step.kind == StepKind::Anaphor && step.concept == Concept::Other)?;
    (other.kind, other.concept, other.landmarks, other.negated) =
        (StepKind::Member, Concept::Unsaid, vec![earlier], true);
    before.is_context = true;
    Some(())
}

/// "Of the two chairs, choose the left", "facing the mirrors, it is the rightmost": it is one of those.
pub(crate) fn supply_member(done: &mut Vec<Segment>, segment: &mut Segment, phrases: &mut Vec<Phrase>) {
    let introduces = |modifier: &Modifier| {
        let is_frame = |step: &Step| matches!(step.kind, StepKind::Facing | StepKind::Member);
        modifier.meanings[0].iter().any(is_frame) && modifier.landmarks.iter().any(|them| them.nominal.is_several())
    };
    let chooses = |modifier: &Modifier| {
        modifier.meanings[0].iter().any(|step| matches!(step.kind, StepKind::Region | StepKind::Rank))
    };
    if !is_command(segment) || !segment.fronted.iter().chain(&segment.modifiers).any(chooses) {
        return;
    }
    // The things may have had a sentence of their own: "Face the dryers. Top left."
    let only_introduces = |before: &mut Segment| {
        let is_fragment = before.form == Form::Fragment && before.theme.is_none();
        segment.theme.is_none() && is_fragment && before.modifiers.iter().any(introduces)
    };
    if let Some(before) = done.pop_if(only_introduces) {
        segment.fronted.extend(before.modifiers);
    }
    let is_first = done.iter().all(|before| before.theme.is_none());
    let is_introduced = is_first && segment.fronted.iter().chain(&segment.modifiers).any(introduces);
    // "Look at both windows and take the left."
    let follows_several = done.last().is_some_and(|before| {
        let has_several = before.theme.as_ref().is_some_and(|them| them.nominal.is_several());
        has_several && sets_scene(before) && segment.theme.is_none() && segment.form == Form::Imperative
    });
    if !is_introduced && !follows_several {
        return;
    }
    let one = |at: usize| Step { span: at..at, ..Step::default() };
    match &segment.theme {
        Some(it) if it.nominal.head == Head::Pronoun && segment.form == Form::Statement => {
            phrases[it.phrase].steps = vec![one(it.nominal.span.start)]
        }
        None if matches!(segment.action.name.as_str(), "select" | "pick") => {
            let at = segment.span.end;
            phrases.push(Phrase { span: at..at, steps: vec![one(at)], ..Phrase::default() });
            let nominal = Box::new(Nominal { head: Head::Thing, span: at..at, ..Nominal::default() });
            segment.theme = Some(Mention { phrase: phrases.len() - 1, nominal });
            segment.fronted.append(&mut segment.modifiers);
        }
        _ => {}
    }
}

/// "Look at the bed. It is the lamp on the left": that says which way to face.
pub(crate) fn carry_over_view(done: &mut Vec<Segment>, segment: &mut Segment) -> Option<()> {
    let theme = segment.theme.as_ref().filter(|theme| theme.nominal.head == Head::Thing)?;
    let mut steps = segment.modifiers.iter().flat_map(|modifier| &modifier.meanings[0]);
    let has_side =
        !theme.nominal.sides.is_empty() || steps.any(|step| step.kind == StepKind::Region && step.landmarks.is_empty());
    let only_indicates = segment.action.name == "select" && segment.intent == Intent::Command;
    let faces_other = |before: &Segment| {
        let looks = before.action.name == "look" && before.leads_up && before.modifiers.is_empty();
        looks && before.theme.as_ref().is_some_and(|faced| !agree(faced, theme))
    };
    let before = done.pop_if(|before| has_side && only_indicates && is_command(before) && faces_other(before))?;
    let faced = before.theme?;
    let (span, tokens) = (before.span, before.verb.start..faced.nominal.tokens.end);
    let (kind, landmarks) = (StepKind::Facing, vec![faced.phrase]);
    let facing = Step { span: span.clone(), kind, concept: Concept::Facing, landmarks, ..Step::default() };
    segment.fronted.extend(before.fronted);
    segment.fronted.push(Modifier { tokens, span, ..Modifier::describing(vec![facing], &faced.nominal) });
    Some(())
}

/// In "open the safe, put the keys in and close it", "it" is the safe.
pub(crate) fn opened_before<'s>(done: &'s [Segment], segment: &Segment) -> Option<&'s Mention> {
    segment.theme.as_ref().filter(|it| it.nominal.head == Head::Pronoun && segment.action.name == "close")?;
    let opened = done.iter().rfind(|before| before.action.name == "open").and_then(|before| before.theme.as_ref());
    // "Put the spoon in the drawer and close it."
    let filled = || {
        let modifiers = &done.last().filter(|before| before.action.takes == Takes::Destination)?.modifiers;
        let is_into = |modifier: &&Modifier| modifier.meanings[0].iter().any(|step| step.concept == Concept::In);
        modifiers.iter().find(is_into)?.landmarks.first()
    };
    opened.or_else(filled)
}

/// "There is a backpack on this desk", with nothing else said, is about the desk.
pub(crate) fn centre_on_demonstrative(segments: &mut [Segment], phrases: &[Phrase]) -> Option<()> {
    let mut about_things = segments.iter_mut().filter(|segment| segment.theme.is_some());
    let segment = about_things.next().filter(|_| about_things.next().is_none())?;
    let tells = matches!(segment.form, Form::Existential | Form::Statement) || segment.is_context;
    let new = segment.theme.clone().filter(|theme| tells && theme.nominal.is_indefinite())?;
    let [modifier] = &mut segment.modifiers[..] else { return None };
    let ([relation], [this]) = (&modifier.meanings[0][..], &modifier.landmarks[..]) else { return None };
    let is_shown = phrases[this.phrase].steps.iter().any(|step| step.kind == StepKind::Demonstrative);
    if relation.kind != StepKind::Relation || !is_shown || this.nominal.content.is_none() {
        return None;
    }
    let step = Step { concept: converse(&relation.concept), landmarks: vec![new.phrase], ..relation.clone() };
    segment.theme = Some(this.clone());
    modifier.tokens.start = modifier.tokens.start.min(new.nominal.tokens.start);
    (modifier.meanings, modifier.role, modifier.landmarks) = (vec![vec![step]], Role::Describes, Vec::new());
    Some(())
}

pub(crate) fn is_command(segment: &Segment) -> bool {
    segment.intent == Intent::Command && !segment.is_context
}

/// Whether a clause may be there only to introduce something.
pub(crate) fn sets_scene(segment: &Segment) -> bool {
    let describes = matches!(segment.form, Form::Existential | Form::Statement | Form::Fragment);
    segment.intent == Intent::Command && (describes || segment.leads_up)
}

/// Whether two phrases could be about the same things, by their colours and nouns.
pub(crate) fn agree(earlier: &Mention, later: &Mention) -> bool {
    let said = |mention: &'_ Mention, kind: StepKind| -> Vec<Concept> {
        let steps = mention.nominal.steps.iter().filter(|step| step.kind == kind && !step.concept.is_empty());
        steps.map(|step| step.concept.clone()).collect()
    };
    let share = |kind: StepKind| {
        let (before, now) = (said(earlier, kind), said(later, kind));
        before.is_empty() || now.is_empty() || now.iter().any(|concept| before.contains(concept))
    };
    let is_other =
        later.nominal.steps.iter().any(|step| step.kind == StepKind::Anaphor && step.concept == Concept::Other);
    share(StepKind::Color) && share(StepKind::Name) && !is_other
}
