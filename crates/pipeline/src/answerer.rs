//! Answers single questions, each on fresh stages.

use std::sync::Arc;

use ostend_cases::{Answer, TimedEvent};
use ostend_core::{Event, Modality, Observations, SceneGraph, Seconds, Viewpoint};
use ostend_response::describe::{Description, Setting};
use serde::{Deserialize, Serialize};

use crate::{Config, Dialogue, Error, Eyes, Models, Pipeline, StageKind, check};

/// How, and to whom, an object is described.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct DescribeOptions {
    /// `None` means whichever is clear and costs least.
    pub modality: Option<Modality>,
    /// A language code; `None` means the configured one.
    pub language: Option<String>,
    /// Where the listener stands; `None` means at the scene's `speaker`.
    pub listener: Option<Viewpoint>,
}

/// The settings, and the models of some or all of the stages. Clones share them.
#[derive(Clone)]
pub struct Answerer {
    config: Arc<Config>,
    models: Models,
}

impl Answerer {
    /// It never asks the language model, whatever the settings say.
    pub fn new(mut config: Config, models: Models) -> Self {
        config.response.model_url.clear();
        Self { config: config.into(), models }
    }

    /// A dialogue in which nothing has been seen or said yet.
    pub fn dialogue(&self) -> Dialogue {
        Dialogue::new(Pipeline::new(&self.config, &self.models))
    }

    /// The models that name what a camera sees.
    pub fn eyes(&self) -> &Eyes {
        &self.models.eyes
    }

    /// What follows a camera for a dialogue. Unless the settings place the table, it is the world's origin.
    pub fn sight(&self) -> ostend_sight::Sight {
        let mut config = Config::clone(&self.config);
        config.sight.table_is_world = true;
        self.eyes().sight(&config)
    }

    /// The answer to the one utterance among `events`, and all that the stages gave out. A problem is an error here, since
    /// there is no later turn to show it in.
    pub fn exchange(&self, events: &[TimedEvent]) -> Result<(Answer, Vec<Event>), Error> {
        // It is meant for the robot, every point belongs to it, and no robot is there to report.
        let mut config = Config::clone(&self.config);
        config.hearing.wake_word.clear();
        config.resolver.memory.clear();
        (config.resolver.point_wait, config.resolver.await_results) = (0.0, false);
        let mut dialogue = Dialogue::new(Pipeline::new(&config, &self.models));
        let (mut answers, mut emitted) = (Vec::new(), Vec::new());
        for (now, event) in events {
            answers.extend(dialogue.handle(*now, event));
            emitted.extend(dialogue.take_emitted());
        }
        let last = dialogue.wait();
        emitted.extend(dialogue.take_emitted());
        refuse_on_warning(&mut dialogue)?;
        let answer = last?.pop().or(answers.pop()).ok_or(Error::Unanswered)?;
        Ok((answer, emitted.into_iter().map(|(_, event)| event).collect()))
    }

    /// What the scene stage makes of some objects.
    pub fn scene_graph(&self, now: Seconds, objects: Observations) -> Result<Arc<SceneGraph>, Error> {
        let mut dialogue = Dialogue::new(Pipeline::new(&self.config, &self.models.only(&[StageKind::Scene])));
        dialogue.handle(now, &Event::Objects(objects));
        refuse_on_warning(&mut dialogue)?;
        let graph = |(_, event)| if let Event::SceneGraph(graph) = event { Some(graph) } else { None };
        Ok(dialogue.take_emitted().into_iter().filter_map(graph).next_back().unwrap_or_default())
    }

    /// Words, and a gesture if they need one, that single out the object with this id.
    pub fn describe(&self, scene: &SceneGraph, id: &str, options: &DescribeOptions) -> Result<Description, Error> {
        let DescribeOptions { modality, language, listener } = options;
        check::numbers("listener", listener.iter().flat_map(|at| at.position.iter().copied().chain(at.yaw)))?;
        self.check_language(language.as_deref())?;
        let voice = self.models.voices().ok_or(Error::Unanswered)?(language.as_deref());
        let mut setting = Setting::of(scene, self.config.resolver.act_threshold);
        setting.listener = listener.or(setting.listener);
        voice.describe(setting, id, *modality).ok_or_else(|| Error::UnknownObject(id.to_owned()))
    }

    /// Refuses a language that is not set up.
    pub fn check_language(&self, code: Option<&str>) -> Result<(), Error> {
        let known = self.models.language_for(code).map(drop);
        known.ok_or_else(|| Error::UnknownLanguage(code.unwrap_or_default().to_owned()))
    }
}

fn refuse_on_warning(dialogue: &mut Dialogue) -> Result<(), Error> {
    dialogue.take_warnings().into_iter().next().map_or(Ok(()), |warning| Err(Error::Refused(warning)))
}
