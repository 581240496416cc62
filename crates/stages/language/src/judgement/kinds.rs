//! Decides what kind of utterance it is, and makes a reading's clauses and judgement agree with that.

use crate::judgement::teaching;
use ostend_core::{
    Clause, Concept, FollowUp, Inquiry, Intent, Qualifier, Quantifier, Reading, StepKind, Unit, UtteranceKind,
};
use ostend_networks::reader::{Act, Kind, Marks, Part, Span};

use crate::commands::{Command, Group};
use crate::heard::Heard;
use crate::judgement::account::beyond_noise;
use crate::terms::Term;
use crate::words::sense::{Class, Function};

/// To go on after a "stop" is taken to cost three times what stopping for nothing does.
const MAYBE_STOP: f64 = 0.25;
/// Likewise to ignore a request, against asking whether it was one.
const WORTH_ASKING: f64 = 0.25;
/// Less likely than this, words are no request whatever the dialogue knows.
const HOPELESS: f64 = 0.01;
/// A yes can set the robot moving, so it must be this likely.
const SURE_YES: f64 = 0.7;
/// From this probability, "go ahead" both agrees and resumes.
const EITHER: f64 = 0.15;
/// How many times likelier a description is to be for the robot where it names something in the scene.
const ODDS_OF_NAME: f64 = 4.0;
/// How far "a bit" is, in metres: about two fingers' width.
const A_BIT: f64 = 0.04;
/// The same for "below the cup and a bit to the left", in the thing's own widths.
const A_BIT_ASIDE: f64 = 0.4;
/// The kinds whose spans are asked for.
const ASKING: [Kind; 4] = [Kind::Request, Kind::Correction, Kind::Further, Kind::AskPlace];
const AGREEING: [Kind; 2] = [Kind::Yes, Kind::Resume];

/// The kind that an utterance is taken for, and its spans.
pub(crate) fn decide(marks: &Marks) -> (Kind, Vec<Span>) {
    let of = |kind: Kind| marks.of_kinds(&[kind]);
    let kind = match marks.kind() {
        kind @ (Kind::No | Kind::Correction) => kind,
        _ if of(Kind::Stop) >= MAYBE_STOP => Kind::Stop,
        Kind::Yes if marks.of_kinds(&AGREEING) + of(Kind::Request) < SURE_YES => Kind::Talk,
        Kind::Talk | Kind::Question | Kind::Statement if marks.of_kinds(&ASKING) >= WORTH_ASKING => Kind::Request,
        kind => kind,
    };
    let spans = match kind {
        Kind::Request | Kind::Correction | Kind::AskPlace | Kind::AskCount | Kind::Statement => marks.some_spans(),
        Kind::No | Kind::Again | Kind::OneMore | Kind::Resume | Kind::AskSight | Kind::AskLoad | Kind::AskAbilities => {
            marks.spans().into_iter().filter(|span| matches!(span.part, Part::When | Part::Demand)).collect()
        }
        _ => marks.spans(),
    };
    (kind, spans)
}

pub(crate) fn heed_kind(heard: &Heard, groups: &[Group], reading: &mut Reading) {
    let (marks, kind) = (&heard.marks, heard.kind);
    let commands: Vec<&Command> = groups.iter().filter_map(Group::command).filter(|one| one.act != Act::Not).collect();
    let asks = reading.clauses.iter().any(|clause| clause.intent == Intent::Command);
    let whole = |intent| Clause { intent, action: "select".into(), span: 0..heard.text.len(), ..Clause::default() };
    let agreeing = |other: Kind| AGREEING.contains(&kind) && (kind == other || marks.of_kinds(&[other]) >= EITHER);
    settle_places(heard, reading);
    reading.judgement.follow_up = match kind {
        Kind::Again => Some(FollowUp::Again),
        Kind::OneMore => Some(FollowUp::OneMore),
        Kind::Further => Some(FollowUp::Further),
        _ if agreeing(Kind::Resume) && !asks => Some(FollowUp::Resume),
        Kind::Request => follow_up(&commands, reading, heard),
        _ => None,
    };
    let Reading { clauses, phrases, judgement, .. } = reading;
    let for_robot = match kind {
        Kind::Again | Kind::OneMore | Kind::Further | Kind::Resume | Kind::Yes => {
            marks.of_kinds(&[Kind::Again, Kind::OneMore, Kind::Resume, Kind::Yes])
        }
        // Words that only may be a stop may as well forbid the command that they have.
        Kind::Stop if marks.kind() != Kind::Stop && asks => 0.0,
        Kind::Stop | Kind::Correction | Kind::No => marks.of_kinds(&[Kind::Stop, Kind::No]),
        _ if judgement.follow_up.is_some() => marks.of_kinds(&[Kind::OneMore]),
        _ => 0.0,
    };
    let sureness = commands.iter().map(|command| command.sureness(heard.lookup.grammar)).fold(1.0, f64::min);
    let sureness = commands.iter().rev().skip(1).map(|command| command.sureness_of_order()).fold(sureness, f64::min);
    judgement.doubt = beyond_noise(1.0 - (for_robot + marks.of_kinds(&ASKING)) * sureness);
    // The reader cannot see that a bare name is that of something here. To single it out moves nothing.
    let only_shows = |command: &&Command| {
        let is_here = |term: &Term| matches!(term.class, Class::Noun { .. }) && heard.lookup.is_here(&term.form);
        matches!(command.action.name.as_str(), "select" | "look")
            && command.act != Act::Same
            && heard.terms_in(command.thing.clone()).any(is_here)
    };
    if kind == Kind::Request && asks && commands.iter().all(only_shows) {
        judgement.doubt /= judgement.doubt + ODDS_OF_NAME * (1.0 - judgement.doubt);
    }
    judgement.is_verbless =
        commands.iter().all(|command| command.verb.as_ref().is_none_or(|verb| verb.class != Class::Verb));
    judgement.inquiry = match kind {
        Kind::AskSight => Some(Inquiry::Sight),
        Kind::AskLoad => Some(Inquiry::Load),
        Kind::AskAbilities => Some(Inquiry::Abilities),
        Kind::AskPlace if asks => Some(Inquiry::Place),
        Kind::AskCount if asks && judgement.words.iter().all(|word| word.is_used || word.harmless > 0.5) => {
            Some(Inquiry::Count)
        }
        _ => None,
    };
    judgement.kind = match kind {
        Kind::Stop if !asks => UtteranceKind::Stop,
        Kind::Yes if heard.spans.is_empty() => UtteranceKind::Yes,
        Kind::No => UtteranceKind::No,
        Kind::Prohibition => UtteranceKind::Prohibition,
        Kind::AskSight | Kind::AskLoad | Kind::AskAbilities | Kind::AskCount | Kind::Question => {
            UtteranceKind::Question
        }
        Kind::Statement => UtteranceKind::Statement,
        Kind::Talk => UtteranceKind::Talk,
        _ => UtteranceKind::Request,
    };
    for clause in clauses.iter_mut().filter(|clause| clause.intent != Intent::Remark) {
        match kind {
            Kind::AskPlace => clause.action = "find".into(),
            // What is said in place of a thing, with no verb, is done as that was.
            Kind::Correction if judgement.is_verbless => clause.make_answer(phrases),
            Kind::Prohibition => {
                clause.intent = Intent::Prohibition;
                // Whoever forbids one way of taking a thing means them all.
                if matches!(clause.action.as_str(), "pick" | "bring" | "reach") {
                    clause.action = "touch".into();
                }
            }
            // A gesture or an open question may yet show that it was a request.
            Kind::Talk if marks.of_kinds(&ASKING) >= HOPELESS && clause.intent == Intent::Command => {}
            Kind::Talk | Kind::Question | Kind::Statement | Kind::AskCount => clause.intent = Intent::Remark,
            _ => {}
        }
    }
    if let Some(theme) = clauses.first().and_then(|first| first.theme).filter(|_| kind == Kind::AskCount) {
        phrases[theme].quantifier = Quantifier::All;
    }
    for span in
        heard.spans.iter().filter(|span| kind == Kind::Statement && matches!(span.part, Part::Fact | Part::Name))
    {
        judgement.facts.extend(teaching::facts(
            &heard.lookup,
            &heard.terms_about(&span.words),
            span.part == Part::Name,
        ));
    }
    let denies = clauses.iter().any(|clause| clause.intent == Intent::Prohibition);
    let lead = match kind {
        Kind::Stop if asks || !denies => Some(Intent::Cancel),
        Kind::Prohibition if !denies => Some(Intent::Prohibition),
        Kind::No | Kind::Correction => Some(Intent::No),
        _ => agreeing(Kind::Yes).then_some(Intent::Yes),
    };
    clauses.splice(..0, lead.map(whole));
}

/// Marks "here" as the speaker's own place, and gives "a bit" its length.
fn settle_places(heard: &Heard, Reading { clauses, phrases, .. }: &mut Reading) {
    let steps = phrases.iter_mut().flat_map(|phrase| &mut phrase.steps);
    for step in
        steps.filter(|step| step.kind == StepKind::Demonstrative && heard.lookup.grammar.here.contains(&step.word))
    {
        step.qualifier = Some(Qualifier::Here);
    }
    let says_a_bit = || heard.has(Function::Bit);
    for goal in clauses.iter().filter_map(|clause| clause.destination) {
        if let [step] = &mut phrases[goal].steps[..]
            && step.is_direction()
            && (heard.kind == Kind::Further || says_a_bit())
        {
            step.kind = StepKind::Offset;
            step.measure(Some(A_BIT), Some(Unit::Metre));
        } else if let [first, .., last] = &mut phrases[goal].steps[..]
            && last.is_direction()
            && last.span.start > first.span.start
            && says_a_bit()
        {
            last.kind = StepKind::Offset;
            last.measure(Some(A_BIT_ASIDE), Some(Unit::Cell));
        }
    }
}

/// How a request leans on the command before, if it does.
fn follow_up(commands: &[&Command], reading: &Reading, heard: &Heard) -> Option<FollowUp> {
    let ([command], [clause]) = (commands, &reading.clauses[..]) else { return None };
    let steps = |phrase: Option<usize>| phrase.map_or(&[][..], |phrase| &reading.phrases[phrase].steps);
    let is_another = clause.theme.is_some_and(|theme| reading.phrases[theme].quantifier == Quantifier::Any)
        && steps(clause.theme).iter().any(|step| step.kind == StepKind::Anaphor && step.concept == Concept::Other);
    let is_move = matches!(steps(clause.destination), [step] if step.kind == StepKind::Offset && step.amount.is_some());
    let is_there = matches!(steps(clause.destination), [step] if step.kind == StepKind::Demonstrative);
    match clause.theme {
        // "The drill can go in there too".
        Some(_) if is_there && heard.has(Function::Likewise) => Some(FollowUp::Likewise),
        _ if clause.action != "select" && !(is_another && command.verb.is_none()) => None,
        None => is_move.then_some(FollowUp::Further),
        Some(_) => (command.act == Act::Same || is_another).then_some(FollowUp::Likewise),
    }
}
