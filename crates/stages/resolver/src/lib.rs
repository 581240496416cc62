//! The resolver stage. [`ResolverStage`] matches gestures to words, grounds each command, and decides whether to act
//! or to ask; [`ResolverConfig`] says how sure it must be. The dialogue's history and its open question live here.

mod account;
mod agenda;
mod config;
mod coverage;
mod dialogue;
mod feedback;
mod frames;
mod gestures;
mod handovers;
mod history;
mod listener;
mod people;
mod quoting;
mod request;
mod rules;
mod sides;
mod speaker;
mod task;
mod taught;
mod timing;
mod turn;
mod visit;
mod wordless;

use ostend_core::{DialogueAct, Event, Seconds, Stage};
use ostend_grounding::Grounder;

use crate::dialogue::Dialogue;
use crate::feedback::Feedback;
use crate::listener::Listener;
use crate::task::Topic;

pub use config::{Confirm, ResolverConfig};
pub use rules::Rules;
pub use taught::{Keeper, Lesson};

/// What the resolver grounds, for the crate that trains it.
pub mod training {
    pub use crate::listener::Listener;
    pub use crate::request::Request;
}

/// For this long after a thing was asked for or reported on, a "that" with no gesture can mean it.
const JUST_NOW: Seconds = 20.0;

/// Readings, gestures, head poses and the scene graph in; referents, commands and dialogue acts out.
pub struct ResolverStage {
    config: ResolverConfig,
    rules: Rules,
    grounder: Grounder,
    listener: Listener,
    dialogue: Dialogue,
    feedback: Feedback,
}

impl ResolverStage {
    /// A stage that has seen and heard nothing yet.
    pub fn new(config: ResolverConfig, grounder: Grounder) -> Self {
        let (listener, dialogue) = (Listener::new(config.clone()), Dialogue::new(&config));
        let rules = Rules::new(&config, grounder.lexicon().clone(), &Default::default());
        Self { config, rules, grounder, listener, dialogue, feedback: Feedback::default() }
    }

    /// The same, with its lists read in the light of a language's verbs and nouns.
    pub fn with_rules(self, rules: Rules) -> Self {
        Self { rules, ..self }
    }

    /// The same, knowing what it was taught before, and having all that it is taught kept.
    pub fn with_memory(mut self, lessons: Vec<Lesson>, keeper: Keeper) -> Self {
        self.dialogue.taught = taught::Taught::kept(lessons, keeper);
        self
    }
}

impl Stage for ResolverStage {
    fn handle(&mut self, now: Seconds, event: &Event, out: &mut Vec<Event>) {
        if let Event::CommandResult(result) = event {
            self.dialogue.history.report(now, result);
            self.dialogue.handovers.report(result);
            let (failure, scene_revision) = (self.dialogue.agenda.report(now, result), self.listener.scene.revision);
            out.extend(failure.map(|act| Event::DialogueAct(DialogueAct { scene_revision, ..act })));
        }
        if matches!(event, Event::SceneGraph(scene) if scene.jumped_at > self.listener.scene.jumped_at) {
            // The rays of an open question no longer fit the scene.
            self.dialogue
                .question
                .take_if(|question| question.task.theme_gesture().is_some() && question.topic != Topic::Theme);
        }
        self.listener.take(now, event);
        if let Event::SceneGraph(scene) = event {
            self.dialogue.taught.follow(scene);
        }
        let mut has_answered = false;
        while let Some(mut request) =
            self.listener.next_request(now, self.dialogue.history.has_objects() || self.dialogue.question.is_some())
        {
            if self.dialogue.visit.is_ended_by(&request, &self.listener.people) {
                self.dialogue.end_visit();
            }
            let is_holding =
                self.dialogue.history.ends_with_pick() || self.listener.scene.objects.iter().any(|object| object.held);
            let stamp = request.readings.utterance.stamp;
            let asked = self.dialogue.question.as_ref().map_or(Seconds::NEG_INFINITY, |question| question.asked);
            request.take_that_for_it(stamp - self.dialogue.history.talked_of.max(asked) <= JUST_NOW, is_holding);
            self.dialogue.sides.hear(&request.person_id, stamp);
            request.weigh_context(self.dialogue.question.is_some(), is_holding);
            has_answered = true;
            let first = out.len();
            let scene = self.dialogue.taught.applied_to(&self.listener.scene, &self.grounder);
            turn::Turn::new(&self.config, &self.rules, &self.grounder, &scene, &mut self.dialogue, &request).take(out);
            self.feedback.review(&request, &self.dialogue, &self.listener.scene, first, out);
        }
        if matches!(event, Event::CommandResult(_)) || has_answered {
            out.extend(self.dialogue.taught.keep().err().map(|error| Event::Problem(error.to_string())));
        }
    }

    fn deadline(&self) -> Option<Seconds> {
        self.listener.deadline()
    }
}
