//! The method as one stage: bodies, the scene graph and speech in; a referent out.

use anyhow::{Result, ensure};
use ostend_core::{
    Aim, Candidate, DialogueAct, Event, Gesture, Pointing, Readings, Referent, Response, Seconds, Stage, Status,
    StepTrace, Target, Utterance,
};
use ostend_pipeline::Config;

use crate::paper::observer::{Observer, Sample};
use crate::paper::weights::relation_embeddings;
use crate::paper::{Paper, graph, machine};

pub(crate) struct PaperStage {
    paper: Paper,
    observer: Observer,
    pointing: bool,
    language: String,
    act_threshold: f64,
    utterances: u64,
}

impl PaperStage {
    pub fn new(paper: Paper, config: &Config, pointing: bool) -> Self {
        let (language, act_threshold) = (config.language.clone(), config.resolver.act_threshold);
        Self { paper, observer: Observer::default(), pointing, language, act_threshold, utterances: 0 }
    }

    /// Fills in the referent, and tells of the gesture and the viewpoint that it follows from.
    fn resolve(&mut self, utterance: &Utterance, referent: &mut Referent, out: &mut Vec<Event>) -> Result<()> {
        let sample = self.observer.sample(utterance, &self.paper.givens, self.pointing)?;
        let language = utterance.language.as_ref().unwrap_or(&self.language);
        ensure!(language.to_lowercase().starts_with("en"), "the paper's method is for English, not `{language}`");
        if let Some(density) = &sample.density {
            referent.ray = Some((density.origin, density.mode));
            let (aim, end) = (Aim::Ray(density.clone()), utterance.stamp);
            let (id, hand, hand_position) = (self.utterances, None, None);
            let gesture =
                Gesture { id, hand, hand_position, start: end, end, in_progress: false, deliberate: false, aim };
            out.push(Event::Pointing(String::new(), Pointing { seen_until: end, gestures: vec![gesture] }));
        }
        let (stamp, utterance_id) = (utterance.stamp, referent.utterance_id.clone());
        out.push(Event::DialogueAct(DialogueAct {
            stamp,
            utterance_id,
            speaker: sample.speaker,
            ..Default::default()
        }));
        if sample.steps.is_empty() {
            return Ok(());
        }
        (referent.status, referent.action) = (Status::NotFound, "pick".into());
        if sample.scene.objects.is_empty() {
            return Ok(());
        }
        referent.steps = self.reason(&sample)?;
        referent.candidates = referent.steps[sample.steps.len() - 1].distribution.clone();
        let best = &referent.candidates[0];
        referent.confidence = best.p;
        // The paper always takes its best guess. That is the first candidate, whichever the status.
        let taken = sample.scene.objects.iter().find(|object| object.id == best.id && best.p >= self.act_threshold);
        referent.status = if taken.is_some() { Status::Resolved } else { Status::Ambiguous };
        referent.targets.extend(taken.map(Target::from));
        Ok(())
    }

    fn reason(&self, sample: &Sample) -> Result<Vec<StepTrace>> {
        let (weights, lexicon) = (&self.paper.weights, &self.paper.givens.lexicon);
        let encoded = graph::encode(sample, &weights.embedding, lexicon);
        let states = machine::run(&weights.w, &relation_embeddings(&weights.embedding, lexicon)?, &[&encoded])?;
        let traces = sample.steps.iter().zip(&states[1..]).map(|(step, state)| {
            let shares = sample.scene.objects.iter().zip(state.flatten_all()?.to_vec1::<f32>()?);
            let mut distribution: Vec<_> =
                shares.map(|(each, p)| Candidate { id: each.id.clone(), p: p.into() }).collect();
            distribution.sort_by(|a, b| b.p.total_cmp(&a.p));
            // A softmax keeps no trace of how well anything fits.
            Ok(StepTrace { word: step.word.clone(), kind: step.kind(), fit: 1.0, distribution })
        });
        traces.collect()
    }
}

impl Stage for PaperStage {
    fn handle(&mut self, _now: Seconds, event: &Event, out: &mut Vec<Event>) {
        let Event::Speech(utterance) = event else { return self.observer.see(event) };
        self.utterances += 1;
        let (id, stamp) = (self.utterances.to_string(), utterance.stamp);
        out.push(Event::Readings(Readings {
            utterance_id: id.clone(),
            utterance: utterance.clone(),
            ..Default::default()
        }));
        let mut referent =
            Referent { stamp, utterance_id: id.clone(), text: utterance.text.clone(), count: 1, ..Default::default() };
        if let Err(error) = self.resolve(utterance, &mut referent, out) {
            out.push(Event::Problem(format!("{error:#}")));
        }
        out.push(Event::Referent(referent.into()));
        out.push(Event::Response(Response { stamp, utterance_id: id, ..Default::default() }));
    }
}
