//! Tells a recogniser what would come of a transcript, so that it knows which of its doubts matter.

use std::sync::Arc;

use ostend_core::{
    Event, Expected, FollowUp, Gist, Intent, Interpreter, Purport, Reading, Reason, Referent, SceneGraph, Status,
    Utterance, UtteranceKind,
};

use crate::{Config, Error, Models, Pipeline, StageKind};

/// What is likely to be said in a scene now, and what it would mean when it is said. `models`
/// need the language and resolver stages.
pub fn foresight(
    config: &Config,
    models: &Models,
    scene: impl Fn() -> Arc<SceneGraph> + Send + Sync + 'static,
    code: Option<&str>,
) -> Result<(Expected, Interpreter), Error> {
    let language = models.language_for(code);
    let language = language.ok_or_else(|| Error::UnknownLanguage(code.unwrap_or_default().to_owned()))?;
    let mut expected = ostend_language::expected(language, &scene());
    expected.add_wake_word(&config.hearing.wake_word);
    let (mut config, models) = (config.clone(), models.only(&[StageKind::Language, StageKind::Resolver]));
    config.resolver.memory.clear();
    let language = Some(expected.language.clone());
    let gist = move |text: &str| {
        let scene = scene();
        let said = |text| Utterance { stamp: scene.stamp, text, language: language.clone(), ..Utterance::default() };
        let (mut pipeline, mut events) = (Pipeline::new(&config, &models), Vec::new());
        pipeline.handle(scene.stamp, &Event::SceneGraph(scene.clone()), &mut events);
        if !config.hearing.wake_word.trim().is_empty() {
            pipeline.handle(scene.stamp, &Event::Speech(said(config.hearing.wake_word.clone())), &mut Vec::new());
        }
        pipeline.handle(scene.stamp, &Event::Speech(said(text.to_owned())), &mut events);
        pipeline.finish(&mut events);
        gist_of(&events)
    };
    Ok((expected, Arc::new(gist)))
}

fn gist_of(events: &[Event]) -> Gist {
    let (mut best, mut referents) = (None, Vec::<&Referent>::new());
    for event in events {
        match event {
            Event::Readings(readings) => best = readings.readings.first(),
            Event::Referent(referent) => referents.push(referent),
            _ => {}
        }
    }
    let Some(best) = best else { return Gist::default() };
    let says = |intents: &[Intent]| best.clauses.iter().any(|clause| intents.contains(&clause.intent));
    let is_garbled = |referent: &&Referent| {
        [Reason::NotUnderstood, Reason::Guessed, Reason::Unchecked]
            .iter()
            .any(|reason| referent.reason.starts_with(&reason.to_string()))
    };
    let guess = |each: &&Referent| {
        (each.action.clone(), each.candidates.first().map(|best| best.id.clone()), each.destination.clone())
    };
    let guess = format!("{:?}", Vec::from_iter(referents.iter().map(guess)));
    if !referents.is_empty() && referents.iter().all(|referent| referent.status == Status::Resolved) {
        let deed = |each: &&Referent| (each.action.clone(), each.targets.clone(), each.destination.clone());
        return Gist {
            purport: Purport::Deed,
            meaning: format!("{:?}", Vec::from_iter(referents.iter().map(deed))),
            guess,
        };
    }
    let purport = match best.judgement.kind {
        UtteranceKind::Prohibition | UtteranceKind::Stop => Purport::Ban,
        _ if says(&[Intent::Prohibition, Intent::Cancel]) => Purport::Ban,
        _ if says(&[Intent::Yes])
            || matches!(best.judgement.follow_up, Some(FollowUp::Resume | FollowUp::Taken | FollowUp::AnyOne)) =>
        {
            Purport::Consent
        }
        UtteranceKind::Request if best.coverage < 1.0 || referents.iter().any(is_garbled) => Purport::Garbled,
        _ => Purport::Other,
    };
    Gist { purport, meaning: steps_of(best), guess }
}

/// The reading, without the words that it came from.
fn steps_of(reading: &Reading) -> String {
    let clauses = reading.clauses.iter().map(|each| (each.intent, &each.action, each.theme, each.destination));
    let phrases = reading.phrases.iter().map(|phrase| {
        let steps = phrase.steps.iter().map(|step| {
            (step.kind, &step.concept, &step.landmarks, step.negated, step.perspective, step.amount, step.unit)
        });
        (phrase.quantifier, phrase.count, Vec::from_iter(steps))
    });
    format!(
        "{:?}",
        (
            reading.judgement.kind,
            reading.judgement.follow_up,
            reading.judgement.inquiry,
            Vec::from_iter(clauses),
            Vec::from_iter(phrases)
        )
    )
}
