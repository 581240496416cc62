//! Connects the clauses of one utterance: what refers back to what, and which of them are commands.

use ostend_core::{Intent, Phrase, Step, StepKind};

use crate::anaphora::{
    agree, carry_over_view, centre_on_demonstrative, is_command, opened_before, set_against_earlier, sets_scene,
    supply_member, supply_noun,
};
use crate::grammar::Takes;
use crate::modifier::converse;
use crate::modifier::{Mention, Modifier, Role};
use crate::nominal::{Head, Nominal};
use crate::segment::{Discourse, Form, Segment};

pub(crate) fn connect(discourse: &mut Discourse, phrases: &mut Vec<Phrase>, stand_ins: &[String]) {
    let mut done: Vec<Segment> = Vec::new();
    for mut segment in std::mem::take(&mut discourse.segments) {
        supply_noun(&done, &segment, phrases, stand_ins);
        set_against_earlier(&mut done, &segment, phrases);
        supply_member(&mut done, &mut segment, phrases);
        supply_theme(&done, &mut segment, phrases);
        let is_it = segment.theme.as_ref().is_some_and(|theme| theme.nominal.head == Head::Pronoun);
        if is_it && segment.form == Form::Imperative && done.last().is_some_and(|before| before.is_about_limb) {
            (segment.theme, segment.is_context, segment.is_about_limb) = (None, true, true);
        }
        match segment.intent {
            Intent::Cancel => withdraw(&mut done, segment),
            _ if segment.theme.is_none()
                && segment.form == Form::Fragment
                && done.iter().any(|before| before.theme.is_some()) =>
            {
                // "Take the cup. On the left."
                let before = done.iter_mut().rfind(|before| before.theme.is_some());
                before.into_iter().for_each(|before| before.modifiers.append(&mut segment.modifiers));
            }
            _ if segment.theme.is_none() => done.push(segment),
            _ if describes_earlier(&mut done, &segment, phrases) => {}
            _ => {
                return_destination(&mut done, &mut segment);
                carry_over_place(&mut done, &mut segment);
                carry_over_view(&mut done, &mut segment);
                correct(&mut done, &mut segment);
                refer_back(&mut done, &mut segment, phrases);
                done.push(segment);
            }
        }
    }
    centre_on_demonstrative(&mut done, phrases);
    choose_commands(&mut done);
    discourse.segments = done;
}

/// "Pick up the cup and put on the plate" leaves out its "it".
fn supply_theme(done: &[Segment], segment: &mut Segment, phrases: &mut Vec<Phrase>) {
    let follows_pick = done.last().is_some_and(|before| before.theme.is_some() && before.action.name == "pick");
    if follows_pick && segment.theme.is_none() && segment.action.takes == Takes::Destination && !segment.is_about_limb {
        let at = segment.modifiers.first().map_or(segment.span.end, |first| first.span.start);
        phrases.push(Phrase { span: at..at, ..Phrase::default() });
        let nominal = Box::new(Nominal { head: Head::Pronoun, span: at..at, ..Nominal::default() });
        segment.theme = Some(Mention { phrase: phrases.len() - 1, nominal });
    }
}

/// "Never mind" takes back what this utterance has said, and stays only if no command follows it.
fn withdraw(done: &mut Vec<Segment>, cancel: Segment) {
    match done.iter_mut().rfind(|before| is_command(before)) {
        Some(before) => {
            before.is_context = true;
            before.theme = None;
            done.push(Segment { is_context: true, ..cancel });
        }
        None => done.push(cancel),
    }
}

/// In "put all the apples except the green one in the bowl", the bowl is where they go.
fn return_destination(done: &mut [Segment], exception: &mut Segment) {
    let is_exception = exception.form == Form::Fragment && exception.intent == Intent::Prohibition;
    if let Some(command) = done.last_mut().filter(|before| is_exception && is_command(before) && !before.has_goal())
        && exception.modifiers.last().is_some_and(|last| command.action.could_lead_to(last.role))
    {
        command.modifiers.extend(exception.modifiers.pop());
        command.span.end = exception.span.end;
    }
}

/// "Look at the left side. Take the cup": the place describes the cup.
fn carry_over_place(done: &mut Vec<Segment>, segment: &mut Segment) {
    let only_places = |before: &mut Segment| {
        let searches = before.action.takes == Takes::Search || before.form == Form::Fragment;
        let is_region =
            |steps: &Vec<Step>| steps.iter().all(|step| matches!(step.kind, StepKind::Region | StepKind::Facing));
        before.theme.is_none()
            && searches
            && !before.modifiers.is_empty()
            && before.modifiers.iter().all(|modifier| is_region(&modifier.meanings[0]))
    };
    if let Some(before) = done.pop_if(only_places) {
        segment.fronted.extend(before.modifiers);
    }
}

/// "Take the cup, no, the plate": the fragment takes the verb's place.
fn correct(done: &mut Vec<Segment>, segment: &mut Segment) {
    if let [.., wrong, reply] = &mut done[..]
        && reply.intent == Intent::No
        && wrong.form == Form::Imperative
        && is_command(wrong)
    {
        if segment.form == Form::Fragment {
            (segment.form, segment.action, segment.has_recipient) =
                (wrong.form, wrong.action.clone(), wrong.has_recipient);
        }
        done.truncate(done.len() - 2);
    }
}

/// "The desk by the window. There is a lamp on it": the desk is still what is asked for.
fn describes_earlier(done: &mut [Segment], segment: &Segment, phrases: &[Phrase]) -> bool {
    let is_asked = |before: &&mut Segment| {
        is_command(before) && before.form != Form::Existential && before.action.takes != Takes::Search
    };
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
        let has_arrived = before.action.takes == Takes::Destination && theme.nominal.head != Head::Pronoun;
        let same_thing = earlier.nominal.is_several() == theme.nominal.is_several() && agree(&earlier, &theme);
        if is_description && !before.is_context && (same_thing || is_bare || segment.is_predicate) {
            link(phrases, &theme, &earlier);
            if before.form == Form::Imperative && before.action.takes == Takes::Destination {
                // That clause has its own destination to attach, so it stays the command.
                segment.is_context = true;
            } else {
                (segment.form, segment.action, segment.has_recipient) =
                    (before.form, before.action.clone(), before.has_recipient);
                (segment.is_context, before.is_context) = (before.is_context, true);
            }
        } else if is_bare && !has_arrived && !segment.shares_verb {
            link(phrases, &theme, &earlier);
            let picks = before.action.name == "pick"
                || before.action.name == segment.action.name
                    && before.modifiers.iter().all(|modifier| modifier.role != Role::Goal);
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
        !(step.kind == StepKind::Demonstrative || step.kind == StepKind::Anaphor && step.concept == "it")
    });
    let (span, landmarks) = (later.nominal.span.clone(), vec![earlier.phrase]);
    steps.push(Step { span, kind: StepKind::Member, concept: "mentioned".into(), landmarks, ..Step::default() });
}

/// Descriptions are commands only where nothing else is, and then only one of them.
fn choose_commands(segments: &mut [Segment]) {
    let asks = |segment: &Segment| is_command(segment) && segment.theme.is_some();
    // "That is nice" and "the cup is dirty" single nothing out.
    for segment in segments.iter_mut().filter(|segment| segment.form == Form::Statement) {
        segment.is_context |= segment.modifiers.is_empty() && !segment.is_predicate;
    }
    let has_imperative = segments.iter().any(|segment| asks(segment) && segment.form == Form::Imperative);
    let has_deed = segments.iter().any(|segment| asks(segment) && !sets_scene(segment));
    let described = segments.iter().position(|segment| asks(segment) && segment.form != Form::Existential);
    let chosen = described.or_else(|| segments.iter().rposition(asks));
    for (index, segment) in segments.iter_mut().enumerate() {
        let is_idle_search = segment.action.takes == Takes::Search
            && segment.theme.as_ref().map_or(segment.modifiers.is_empty(), |theme| {
                theme.nominal.is_several() || theme.nominal.is_indefinite() || segment.action.name == "find"
            });
        if segment.intent == Intent::Command && segment.form != Form::Imperative {
            segment.is_context |= chosen.is_some() && (has_imperative || Some(index) != chosen);
        } else if segment.intent == Intent::Command {
            segment.is_context |= has_deed && is_idle_search;
        }
    }
    // What asks for nothing may still be about something.
    if segments.iter().all(|segment| segment.is_context || segment.theme.is_none() && segment.intent == Intent::Command)
    {
        let names_thing = |segment: &&mut Segment| {
            segment.intent == Intent::Command
                && segment
                    .theme
                    .as_ref()
                    .is_some_and(|theme| theme.nominal.content.is_some() && theme.nominal.head == Head::Thing)
        };
        if let Some(remark) = segments.iter_mut().find(names_thing) {
            (remark.intent, remark.is_context) = (Intent::Remark, false);
        }
    }
    // A withdrawal within the utterance stands if it left nothing to do.
    if !segments.iter().any(is_command) {
        segments
            .iter_mut()
            .filter(|segment| segment.intent == Intent::Cancel)
            .for_each(|cancel| cancel.is_context = false);
    }
}
