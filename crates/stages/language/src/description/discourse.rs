//! Connects the descriptions of one utterance: what refers back to what, and which only lead up to another.

use ostend_core::{Concept, Intent, Phrase, Step, StepKind};

use crate::description::anaphora::{
    agree, carry_over_view, centre_on_demonstrative, is_command, opened_before, set_against_earlier, sets_scene,
    share_noun, supply_member, supply_noun,
};
use crate::description::{Discourse, Form, Segment};
use crate::phrases::modifier::converse;
use crate::phrases::modifier::{Mention, Modifier, Role};
use crate::phrases::nominal::Head;
use crate::words::grammar::Takes;

pub(crate) fn connect(discourse: &mut Discourse, phrases: &mut Vec<Phrase>, stand_ins: &[String]) {
    let mut done: Vec<Segment> = Vec::new();
    for mut segment in std::mem::take(&mut discourse.segments) {
        share_noun(&done, &segment, phrases, stand_ins);
        supply_noun(&done, &segment, phrases, stand_ins);
        set_against_earlier(&mut done, &segment, phrases);
        supply_member(&mut done, &mut segment, phrases);
        match () {
            _ if segment.theme.is_none()
                && segment.form == Form::Fragment
                && done.iter().any(|before| before.theme.is_some()) =>
            {
                // "Take the cup. On the left."
                let before = done.iter_mut().rfind(|before| before.theme.is_some());
                before.into_iter().for_each(|before| before.describe_by(std::mem::take(&mut segment.modifiers)));
            }
            _ if segment.theme.is_none() => done.push(segment),
            _ if describes_earlier(&mut done, &segment, phrases) => {}
            _ => {
                carry_over_place(&mut done, &mut segment);
                carry_over_view(&mut done, &mut segment);
                refer_back(&mut done, &mut segment, phrases);
                done.push(segment);
            }
        }
    }
    centre_on_demonstrative(&mut done, phrases);
    choose_commands(&mut done);
    discourse.segments = done;
}

impl Segment {
    /// Adds what another sentence says of its theme. It cannot follow a place, which it would seem to describe.
    fn describe_by(&mut self, modifiers: Vec<Modifier>) {
        let list = if self.has_place() { &mut self.fronted } else { &mut self.modifiers };
        list.extend(modifiers.into_iter().map(|modifier| Modifier { role: Role::Describes, ..modifier }));
    }

    fn has_place(&self) -> bool {
        self.modifiers.iter().any(|modifier| modifier.is_place() || modifier.role == Role::Goal)
            || self.action.takes == Takes::Destination
                && self.modifiers.iter().any(|modifier| modifier.of_place.is_none())
    }
}

/// "Look at the left side. Take the cup": the place describes the cup.
fn carry_over_place(done: &mut Vec<Segment>, segment: &mut Segment) {
    let only_places = |before: &mut Segment| {
        before.theme.is_none() && (before.leads_up || before.form == Form::Fragment) && !before.modifiers.is_empty()
    };
    if let Some(before) = done.pop_if(only_places) {
        segment
            .fronted
            .extend(before.modifiers.into_iter().map(|modifier| Modifier { role: Role::Describes, ..modifier }));
    }
}

/// "The desk by the window. There is a lamp on it": the desk is still what is asked for.
fn describes_earlier(done: &mut [Segment], segment: &Segment, phrases: &[Phrase]) -> bool {
    let is_asked = |before: &&mut Segment| is_command(before) && before.form != Form::Existential && !before.leads_up;
    let (Some(before), Some(theme), [modifier]) =
        (done.last_mut().filter(is_asked), &segment.theme, &segment.modifiers[..])
    else {
        return false;
    };
    let is_new = segment.form == Form::Existential || segment.form == Form::Statement && theme.nominal.is_indefinite();
    let is_definite = before.theme.as_ref().is_some_and(|earlier| !earlier.nominal.is_several());
    let is_of_it = matches!(&modifier.landmarks[..], [it] if it.nominal.head == Head::Pronoun && !phrases[it.phrase].steps.is_empty());
    let [relation] = &modifier.meanings[0][..] else { return false };
    if !(is_new && is_definite && is_of_it && relation.kind == StepKind::Relation) {
        return false;
    }
    let step = Step { concept: converse(&relation.concept), landmarks: vec![theme.phrase], ..relation.clone() };
    before.fronted.push(Modifier {
        meanings: vec![vec![step]],
        role: Role::Describes,
        landmarks: Vec::new(),
        ..modifier.clone()
    });
    true
}

fn refer_back(done: &mut [Segment], segment: &mut Segment, phrases: &mut [Phrase]) {
    let Some(theme) = segment.theme.clone() else { return };
    if let Some(opened) = opened_before(done, segment) {
        return link(phrases, &theme, opened);
    }
    let is_description = matches!(segment.form, Form::Statement | Form::Fragment) && segment.intent == Intent::Command;
    let is_bare = theme.nominal.head == Head::Pronoun || theme.nominal.content.is_none();

    // "Facing the couch, the table to the right of it".
    if let Some(earlier) = segment
        .fronted
        .iter()
        .flat_map(|modifier| &modifier.landmarks)
        .rfind(|earlier| earlier.nominal.head == Head::Thing)
    {
        let later = segment.modifiers.iter().flat_map(|modifier| &modifier.landmarks);
        later.filter(|later| later.nominal.head == Head::Pronoun).for_each(|later| link(phrases, later, earlier));
    }

    // The theme goes on from the last one: "it is on the left", "and put it on the plate".
    let last = done.iter_mut().rfind(|before| before.theme.is_some() && before.intent == Intent::Command);
    if let Some(before) = last
        && let Some(earlier) = before.theme.clone()
    {
        let takes_over = segment.action.takes == Takes::Destination || segment.action.name == "bring";
        let has_arrived = before.has_place() && theme.nominal.head != Head::Pronoun;
        let same_thing = earlier.nominal.is_several() == theme.nominal.is_several() && agree(&earlier, &theme);
        if is_description && !before.is_context && (same_thing || is_bare || segment.is_predicate) {
            if before.has_place() {
                // That clause has its own destination to attach, so it stays the command.
                let said = Modifier::describing(phrases[theme.phrase].steps.clone(), &theme.nominal);
                let own = (theme.nominal.head != Head::Pronoun).then_some(said);
                before.describe_by(own.into_iter().chain(segment.modifiers.drain(..)).collect());
                segment.is_context = true;
            } else {
                link(phrases, &theme, &earlier);
                let (theme, span) = (segment.theme.take(), before.span.start..segment.span.end);
                let (fronted, modifiers) =
                    (std::mem::take(&mut segment.fronted), std::mem::take(&mut segment.modifiers));
                *segment =
                    Segment { theme, fronted, modifiers, span, is_predicate: segment.is_predicate, ..before.clone() };
                before.is_context = true;
            }
        } else if is_bare && !has_arrived && !segment.shares_verb {
            link(phrases, &theme, &earlier);
            let picks =
                before.action.name == "pick" || before.action.name == segment.action.name && !before.has_place();
            before.is_context |= segment.intent == Intent::Command && takes_over && picks || sets_scene(before);
        }
    }

    // Things that an earlier clause introduced: "there are three in a row. Take the middle one".
    let landmarks = segment.fronted.iter().chain(&segment.modifiers).flat_map(|modifier| &modifier.landmarks);
    let landmarks: Vec<&Mention> = landmarks.collect();
    for before in done.iter_mut().rev() {
        let Some(earlier) = before.theme.clone() else { continue };
        let free = |later: &&Mention| !has_step(phrases, later, StepKind::Member) && agree(&earlier, later);
        let same_number = |later: &&Mention| later.nominal.is_several() == earlier.nominal.is_several();
        let points_back =
            |later: &&Mention| has_step(phrases, later, StepKind::Demonstrative) || later.nominal.head == Head::Pronoun;
        let introduces = sets_scene(before);
        let repeats = |later: &&Mention| {
            introduces && (points_back(later) || later.nominal.ranks.is_empty() && !later.nominal.is_indefinite())
        };
        let candidates = || landmarks.iter().copied().filter(free).filter(same_number);
        let is_pronoun = |later: &&Mention| later.nominal.head == Head::Pronoun && !is_bare;
        let landmark = candidates()
            .rfind(|later| points_back(later) && introduces || is_pronoun(later))
            .or_else(|| candidates().rfind(repeats));
        let is_plain = segment.modifiers.is_empty() || points_back(&&theme);
        let selects = introduces
            && free(&&theme)
            && segment.form != Form::Existential
            && (earlier.nominal.is_several() || is_plain);
        if let Some(later) = landmark.or(selects.then_some(&theme)) {
            link(phrases, later, &earlier);
            before.is_context |= introduces;
        }
    }
}

fn has_step(phrases: &[Phrase], mention: &Mention, kind: StepKind) -> bool {
    phrases[mention.phrase].steps.iter().any(|step| step.kind == kind)
}

/// Makes `later` one of the things that `earlier` describes. It then needs no gesture and no history.
fn link(phrases: &mut [Phrase], later: &Mention, earlier: &Mention) {
    let steps = &mut phrases[later.phrase].steps;
    steps.retain(|step| {
        !(step.kind == StepKind::Demonstrative || step.kind == StepKind::Anaphor && step.concept == Concept::It)
    });
    let (span, landmarks) = (later.nominal.span.clone(), vec![earlier.phrase]);
    steps.push(Step { span, kind: StepKind::Member, concept: Concept::Mentioned, landmarks, ..Step::default() });
}

/// Descriptions are commands only where nothing else is, and then only one of them.
fn choose_commands(segments: &mut [Segment]) {
    let asks = |segment: &Segment| is_command(segment) && segment.theme.is_some();
    // "That is nice" and "the cup is dirty" single nothing out.
    for segment in segments.iter_mut().filter(|segment| segment.form == Form::Statement) {
        segment.is_context |= segment.modifiers.is_empty() && !segment.is_predicate;
    }
    let has_imperative =
        segments.iter().any(|segment| asks(segment) && segment.form == Form::Imperative && !segment.leads_up);
    let described = segments.iter().position(|segment| asks(segment) && segment.form != Form::Existential);
    let chosen = described.or_else(|| segments.iter().rposition(asks));
    for (index, segment) in segments.iter_mut().enumerate() {
        if segment.intent == Intent::Command && (segment.form != Form::Imperative || segment.leads_up) {
            segment.is_context |= chosen.is_some() && (has_imperative || Some(index) != chosen);
        }
    }
    // A command whose thing was a whole sentence, "there is a cup here", is about what that describes.
    let is_empty =
        |segment: &Segment| segment.form == Form::Imperative && segment.theme.is_none() && segment.modifiers.is_empty();
    if let Some(chosen) = chosen.filter(|chosen| !has_imperative && *chosen > 0 && is_empty(&segments[chosen - 1])) {
        segments[chosen - 1].is_context = true;
        (segments[chosen].action, segments[chosen].is_wanted) =
            (segments[chosen - 1].action.clone(), segments[chosen - 1].is_wanted);
    }
}
