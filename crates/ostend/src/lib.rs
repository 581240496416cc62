//! Tells a robot which object a person means. Build an [`Ostend`] once. It answers single sentences and describes objects,
//! and each [`Session`] made from it holds a dialogue. There is no ROS, network, thread or clock in here.
//!
//! ```
//! use ostend::{Ostend, Request, Scene, Status};
//!
//! let scene: Scene = serde_json::from_str(
//!     r#"{"objects": [{"id": "a", "name": "cup", "color": "red", "position": [0.6, 0.2, 0.8]},
//!                     {"id": "b", "name": "cup", "color": "blue", "position": [0.6, -0.2, 0.8]}]}"#,
//! )?;
//! let ostend = Ostend::new()?;
//!
//! assert_eq!(ostend.resolve(&scene, "pick up the red cup")?.referent.as_deref(), Some("a"));
//! assert_eq!(ostend.resolve(&scene, "pick up the cup")?.status, Status::Ambiguous);
//! let pointing = Request::new("pick up that cup").pointing_at([0.6, -0.2, 0.8]);
//! assert_eq!(ostend.resolve(&scene, pointing)?.referent.as_deref(), Some("b"));
//!
//! assert_eq!(ostend.describe(&scene, "b")?.text, "the blue cup");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod describing;
mod error;
mod request;
mod session;

use std::sync::Arc;

pub use ostend_cases::{
    Answer, AnswerCommand, AnswerDestination, AnswerStep, Element, Guess, LabelledFrame, Scene, SceneObject, Tracking,
    read_scene,
};
pub use ostend_core::{BodyPart, Event, Point, Seconds, Status, Surface, Vector, Viewpoint};
pub use ostend_describe::{Description, Modality};
pub use ostend_files::FileError;
pub use ostend_pipeline::{Config, LoadError};

pub use describing::DescribeOptions;
pub use error::Error;
pub use request::{Request, Speech};
pub use session::Session;

use ostend_cases::{Case, TimedEvent};
use ostend_core::{Observations, SceneGraph};
use ostend_pipeline::{Models, Pipeline, StageKind};

/// The settings and the loaded models. Clones share them, and any number of threads may use one at once.
#[derive(Clone)]
pub struct Ostend {
    config: Arc<Config>,
    models: Models,
}

impl Ostend {
    /// The default settings, and the built-in models.
    pub fn new() -> Result<Self, Error> {
        Self::with_config(Config::default())
    }

    /// Checks the settings, and loads the files that they name. [`Config::read`] reads them from a file.
    pub fn with_config(config: Config) -> Result<Self, Error> {
        let models = Models::load(&config)?;
        Ok(Self::from_parts(config, models))
    }

    /// For a caller that has loaded the models, perhaps of some stages only.
    #[doc(hidden)]
    pub fn from_parts(mut config: Config, models: Models) -> Self {
        // Nothing here would take a query to the language model.
        config.response.model_url.clear();
        Self { config: config.into(), models }
    }

    /// What one sentence means in a scene. Nothing is remembered, so a question that it asks needs a [`Session`] to be
    /// answered in. An unclear sentence is no error: its answer has a status.
    pub fn resolve(&self, scene: &Scene, request: impl Into<Request>) -> Result<Answer, Error> {
        let request: Request = request.into();
        scene.validate().map_err(Error::Scene)?;
        request.validate()?;
        self.check_language(request.language.as_deref())?;
        let (turns, Request { language, tracking, .. }) = (vec![request.turn()], request);
        let case = Case { language, scene: scene.clone(), tracking, turns, ..Case::default() };
        Ok(self.exchange(&case.events())?.0)
    }

    /// A dialogue in which nothing has been seen or said yet.
    pub fn session(&self) -> Session {
        Session::of(Pipeline::new(&self.config, &self.models))
    }

    /// The answer to the one utterance among `events`, and all that the stages gave out. A problem is an error here, since
    /// there is no later turn to show it in.
    #[doc(hidden)]
    pub fn exchange(&self, events: &[TimedEvent]) -> Result<(Answer, Vec<Event>), Error> {
        // It is meant for the robot, every point belongs to it, and no robot is there to report.
        let mut config = Config::clone(&self.config);
        config.hearing.wake_word.clear();
        (config.resolver.point_wait, config.resolver.await_results) = (0.0, false);
        let mut session = Session::of(Pipeline::new(&config, &self.models));
        let (mut answers, mut emitted) = (Vec::new(), Vec::new());
        for (now, event) in events {
            answers.extend(session.handle(*now, event));
            emitted.extend(session.take_emitted());
        }
        while let Some(deadline) = session.awaited_deadline() {
            answers.extend(session.handle(deadline, &Event::Timeout));
            emitted.extend(session.take_emitted());
        }
        session.refuse_on_warning()?;
        Ok((answers.pop().ok_or(Error::Unanswered)?, emitted))
    }

    /// What the scene stage makes of some objects.
    #[doc(hidden)]
    pub fn scene_graph(&self, now: Seconds, objects: Observations) -> Result<Arc<SceneGraph>, Error> {
        let mut session = Session::of(Pipeline::new(&self.config, &self.models.only(&[StageKind::Scene])));
        session.handle(now, &Event::Objects(objects));
        session.refuse_on_warning()?;
        let graph = |event: Event| if let Event::SceneGraph(graph) = event { Some(graph) } else { None };
        Ok(session.take_emitted().into_iter().filter_map(graph).next_back().unwrap_or_default())
    }

    fn check_language(&self, code: Option<&str>) -> Result<(), Error> {
        let known = self.models.language_for(code).map(drop);
        known.ok_or_else(|| Error::UnknownLanguage(code.unwrap_or_default().to_owned()))
    }
}
