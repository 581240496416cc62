//! Watches the stages for what an answer leaves out.

use std::collections::HashMap;
use std::sync::Arc;

use ostend_core::{Event, Gesture, Readings, Referent, Seconds, UtteranceKind, Viewpoint, WordPart};

use crate::report::Picture;
use crate::report::question::{Question, Saying};

/// A gesture that ended this long before the words arrived had nothing to do with them.
const RECENT: Seconds = 10.0;
/// A gesture is refined while it is held; its ray stays within these radians of the one that was used.
const SAME_RAY: f64 = 0.02;

/// What led to one answer.
#[derive(Clone, Debug, Default)]
pub struct Evidence {
    /// The utterance's language code; `None` means the configured one.
    pub language: Option<String>,
    /// Where the speaker stood.
    pub speaker: Option<Viewpoint>,
    /// The gestures since the previous answer, each with whether it was deliberate or gave a referent's ray.
    pub gestures: Vec<(Gesture, bool)>,
    /// What the language stage took the utterance for.
    pub kind: Option<UtteranceKind>,
    /// The words of a thing or a place that its best reading has no use for.
    pub unused: Vec<String>,
    /// Each command's referent, with the whole distribution of each step.
    pub referents: Vec<Referent>,
    /// The robot's question, if the utterance answers one.
    pub answers: Option<Question>,
    /// The camera's frame that the scene was seen in.
    pub picture: Option<Arc<Picture>>,
}

/// Gathers the [`Evidence`] for each utterance of one dialogue.
#[derive(Default)]
pub struct EvidenceLog {
    gestures: Vec<Gesture>,
    open: HashMap<String, Evidence>,
    sayings: HashMap<String, Saying>,
    question: Option<Question>,
}

impl EvidenceLog {
    /// Takes note of an event that goes into the stages or comes out of them.
    pub fn see(&mut self, event: &Event) {
        match event {
            Event::Pointing(_, pointing) => {
                for gesture in &pointing.gestures {
                    self.gestures.retain(|old| old.id != gesture.id && old.end > gesture.end - 2.0 * RECENT);
                    self.gestures.extend((!gesture.is_withdrawn()).then(|| gesture.clone()));
                }
            }
            Event::Readings(readings) => self.see_readings(readings),
            Event::Referent(referent) => self.see_referent(referent),
            Event::DialogueAct(act) if !act.utterance_id.is_empty() => {
                let saying = self.sayings.remove(&act.utterance_id).unwrap_or_default();
                let evidence = self.open.entry(act.utterance_id.clone()).or_default();
                evidence.speaker = act.speaker;
                evidence.answers =
                    self.question.clone().filter(|open| open.is_answered_by(saying, &evidence.referents));
                self.question.take_if(|_| Question::is_closed_by(saying, &evidence.referents));
                self.question = Question::put_by(act).or(self.question.take());
            }
            Event::Response(response) => self.question.iter_mut().for_each(|question| question.take_words(response)),
            _ => {}
        }
    }

    /// The evidence for an utterance that has had its response.
    pub fn take(&mut self, utterance_id: &str) -> Evidence {
        self.gestures.retain(|gesture| gesture.in_progress);
        self.open.remove(utterance_id).unwrap_or_default()
    }

    fn see_readings(&mut self, Readings { utterance_id, utterance, readings, .. }: &Readings) {
        let evidence = self.open.entry(utterance_id.clone()).or_default();
        evidence.language.clone_from(&utterance.language);
        let Some(best) = readings.first() else { return };
        let unused = best.judgement.words.iter().filter(|word| !word.is_used && word.part != WordPart::Aside);
        evidence.unused = unused.filter_map(|word| utterance.text.get(word.span.clone())).map(str::to_owned).collect();
        evidence.kind = Some(best.judgement.kind);
        self.sayings.insert(utterance_id.clone(), Saying::of(best));
    }

    fn see_referent(&mut self, referent: &Referent) {
        let evidence = self.open.entry(referent.utterance_id.clone()).or_default();
        evidence.referents.push(referent.clone());
        if evidence.gestures.is_empty() {
            let recent = self.gestures.iter().filter(|gesture| gesture.end > referent.stamp - RECENT);
            evidence.gestures = recent.map(|gesture| (gesture.clone(), gesture.deliberate)).collect();
        }
        for (gesture, is_used) in &mut evidence.gestures {
            *is_used |=
                gesture.ray().zip(referent.ray).is_some_and(|((_, own), (_, used))| own.angle(&used) < SAME_RAY);
        }
    }
}
