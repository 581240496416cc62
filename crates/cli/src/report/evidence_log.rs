//! Watches the stages for what an answer leaves out.

use std::collections::HashMap;

use ostend_core::{ActKind, Candidate, Event, Gesture, Referent, Seconds, StepTrace, Viewpoint};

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
    /// The reasoning of every command, with whole distributions.
    pub steps: Vec<StepTrace>,
    /// Each command's referent, without its steps.
    pub referents: Vec<Referent>,
    /// What the robot then asked about, if it asked.
    pub asked_about: Option<Vec<Candidate>>,
}

impl Evidence {
    /// Takes note of a command's referent.
    pub fn add(&mut self, mut referent: Referent) {
        self.steps.append(&mut referent.steps);
        self.referents.push(referent);
    }
}

/// Gathers the [`Evidence`] for each utterance of one dialogue.
#[derive(Default)]
pub struct EvidenceLog {
    gestures: Vec<Gesture>,
    open: HashMap<String, Evidence>,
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
            Event::Readings(readings) => {
                self.evidence(&readings.utterance_id).language.clone_from(&readings.utterance.language);
            }
            Event::Referent(referent) => self.see_referent(referent),
            Event::DialogueAct(act) if !act.utterance_id.is_empty() => {
                let asks = [ActKind::AskWhich, ActKind::AskWhether, ActKind::AskWhere, ActKind::AskConfirm];
                let evidence = self.evidence(&act.utterance_id);
                evidence.speaker = act.speaker;
                evidence.asked_about = asks.contains(&act.kind).then(|| act.candidates.clone());
            }
            _ => {}
        }
    }

    /// The evidence for an utterance that has had its response.
    pub fn take(&mut self, utterance_id: &str) -> Evidence {
        self.gestures.retain(|gesture| gesture.in_progress);
        self.open.remove(utterance_id).unwrap_or_default()
    }

    fn see_referent(&mut self, referent: &Referent) {
        let evidence = self.open.entry(referent.utterance_id.clone()).or_default();
        evidence.add(referent.clone());
        if evidence.gestures.is_empty() {
            let recent = self.gestures.iter().filter(|gesture| gesture.end > referent.stamp - RECENT);
            evidence.gestures = recent.map(|gesture| (gesture.clone(), gesture.deliberate)).collect();
        }
        for (gesture, is_used) in &mut evidence.gestures {
            *is_used |=
                gesture.ray().zip(referent.ray).is_some_and(|((_, own), (_, used))| own.angle(&used) < SAME_RAY);
        }
    }

    fn evidence(&mut self, utterance_id: &str) -> &mut Evidence {
        self.open.entry(utterance_id.to_owned()).or_default()
    }
}
