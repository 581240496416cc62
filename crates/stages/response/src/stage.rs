//! Answers dialogue acts in order, each after what came with it has gone out.

use std::collections::VecDeque;
use std::sync::Arc;

use crate::describe::{Description, Line, Setting, Voice};
use ostend_core::Modality;
use ostend_core::{
    ActKind, DialogueAct, Event, Inquiry, Invalid, Response, SceneGraph, Seconds, SpeakerAnswer, SpeakerQuery, Stage,
    invalid,
};

use crate::{Prompt, PromptForm, Reference, ResponseConfig, wording};

/// The voice for a dialogue act's language: the configured one for `None`, and for a language that has none.
pub type Voices = Arc<dyn Fn(Option<&str>) -> Voice + Send + Sync>;

/// Dialogue acts and the scene graph in, responses out. It answers on a timeout that is due at once, so that where
/// stages share a process, looking for words never holds up a referent.
pub struct ResponseStage {
    voices: Voices,
    act_threshold: f64,
    /// How long a language model may take, if one is the speaker.
    model_timeout: Option<Seconds>,
    model_prompt: PromptForm,
    scene: Arc<SceneGraph>,
    waiting: VecDeque<Waiting>,
    queries: u64,
    /// The last response that had words.
    said: Option<Response>,
}

/// An act that has no response yet.
struct Waiting {
    act: DialogueAct,
    due: Seconds,
    /// The query that the model has yet to answer.
    query: Option<u64>,
}

impl ResponseStage {
    /// A stage that has seen no scene yet, and whose descriptions must be clear at `act_threshold`. If `config` names a
    /// language model, whoever runs the stage should answer each [`Event::SpeakerQuery`].
    pub fn new(config: &ResponseConfig, voices: Voices, act_threshold: f64) -> Self {
        let model_timeout = (!config.model_url.is_empty()).then_some(config.model_timeout);
        Self {
            voices,
            act_threshold,
            model_timeout,
            model_prompt: config.model_prompt,
            scene: Arc::default(),
            waiting: VecDeque::new(),
            queries: 0,
            said: None,
        }
    }

    fn setting<'a>(&'a self, act: &'a DialogueAct) -> (Voice, Setting<'a>) {
        let mut setting = Setting::of(&self.scene, self.act_threshold);
        (setting.listener, setting.history) = (act.speaker.or(setting.listener), &act.history);
        ((self.voices)(act.language.as_deref()), setting)
    }

    /// Only a question about one object is worth the wait, and only while no later act stands behind it.
    fn prompt(&self, act: &DialogueAct) -> Option<(Prompt, Seconds)> {
        let timeout = self.model_timeout.filter(|_| act.kind == ActKind::AskWhether && self.waiting.is_empty())?;
        let (voice, setting) = self.setting(act);
        Some((
            Prompt::in_form(self.model_prompt, setting, &act.candidates.first()?.id, voice.lexicon.language())?,
            timeout,
        ))
    }

    fn take_due(&mut self, now: Seconds, out: &mut Vec<Event>) {
        while let Some(Waiting { act, query, .. }) = self.waiting.pop_front_if(|waiting| waiting.due <= now) {
            if query.is_some() {
                self.respond(&act, Some(Err(invalid!("it did not answer in time"))), out);
            } else if let Some((prompt, timeout)) = self.prompt(&act) {
                self.queries += 1;
                out.push(Event::SpeakerQuery(SpeakerQuery { id: self.queries, prompt: prompt.to_string() }));
                self.waiting.push_front(Waiting { act, due: now + timeout, query: Some(self.queries) });
            } else {
                self.respond(&act, None, out);
            }
        }
    }

    fn take_answer(&mut self, answer: &SpeakerAnswer, out: &mut Vec<Event>) {
        let Some(Waiting { act, .. }) = self.waiting.pop_front_if(|waiting| waiting.query == Some(answer.id)) else {
            return;
        };
        let (voice, setting) = self.setting(&act);
        let checked = |text: String| Reference::checked(&text, &voice, setting, &act.candidates[0].id);
        let description = answer.text.clone().and_then(checked);
        self.respond(&act, Some(description), out);
    }

    fn respond(&mut self, act: &DialogueAct, by_model: Option<Result<Description, Invalid>>, out: &mut Vec<Event>) {
        let (voice, setting) = self.setting(act);
        if let Some(Err(cause)) = &by_model {
            out.push(Event::Problem(format!("the language model was passed over: {cause}")));
        }
        let (text, points) = match by_model.and_then(Result::ok) {
            // A gesture alone would not ask anything.
            Some(Description { modality: Modality::Pointing, .. }) => (voice.say(Line::WhetherOne, ""), true),
            Some(Description { text, modality, .. }) => (voice.say(Line::Whether, &text), modality == Modality::Both),
            None => (wording::words(&voice, setting, act), true),
        };
        let mut response = wording::response(setting, act, text, points);
        if let Some(said) = self.said.clone().filter(|_| act.inquiry == Some(Inquiry::Repeat)) {
            (response.text, response.point_at) = (said.text, said.point_at);
        }
        if !response.text.is_empty() {
            self.said = Some(response.clone());
        }
        out.push(Event::Response(response));
    }
}

impl Stage for ResponseStage {
    fn handle(&mut self, now: Seconds, event: &Event, out: &mut Vec<Event>) {
        match event {
            Event::SceneGraph(scene) => self.scene = Arc::clone(scene),
            Event::DialogueAct(act) => {
                // The person has moved on, so nothing before this waits any longer.
                self.waiting.iter_mut().for_each(|waiting| waiting.due = now);
                self.waiting.push_back(Waiting { act: act.clone(), due: now, query: None });
            }
            Event::SpeakerAnswer(answer) => self.take_answer(answer, out),
            Event::Timeout => self.take_due(now, out),
            _ => {}
        }
    }

    fn deadline(&self) -> Option<Seconds> {
        self.waiting.front().map(|waiting| waiting.due)
    }
}
