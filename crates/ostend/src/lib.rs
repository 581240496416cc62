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

mod request;
mod session;

pub use ostend_cases::{
    Answer, AnswerCommand, AnswerDestination, AnswerStep, Element, Guess, LabelledFrame, Scene, SceneObject, Tracking,
    read_scene,
};
pub use ostend_core::files::FileError;
pub use ostend_core::{BodyPart, Event, Point, Seconds, Status, Surface, Vector, Viewpoint};
pub use ostend_core::{Camera, Invalid, Look, Modality, SettingError, Tint};
pub use ostend_pipeline::{Config, DescribeOptions, Error, LoadError};
pub use ostend_response::describe::Description;

pub use ostend_sight::Frame as CameraFrame;

pub use request::{Request, Speech};
pub use session::Session;

use ostend_cases::Case;
use ostend_pipeline::{Answerer, Models, scene_of};

/// The settings and the loaded models. Clones share them, and any number of threads may use one at once.
#[derive(Clone)]
pub struct Ostend(Answerer);

impl Ostend {
    /// The default settings, and the built-in models.
    pub fn new() -> Result<Self, Error> {
        Self::with_config(Config::default())
    }

    /// Checks the settings, and loads the files that they name. [`Config::read`] reads them from a file.
    pub fn with_config(config: Config) -> Result<Self, Error> {
        let models = Models::load(&config)?;
        Ok(Self(Answerer::new(config, models)))
    }

    /// The scene in one frame of a depth camera. Its origin is on the table beneath the camera, where the speaker and
    /// the robot are taken to be. Things have names if `ostend download sight` has been run.
    pub fn see(&self, frame: &CameraFrame) -> Result<Scene, Error> {
        self.0.eyes().see(frame).map(|view| scene_of(&view)).map_err(|cause| Error::Scene(cause.to_string()))
    }

    /// What one sentence means in a scene. Nothing is remembered, so a question that it asks needs a [`Session`] to be
    /// answered in. An unclear sentence is no error: its answer has a status.
    pub fn resolve(&self, scene: &Scene, request: impl Into<Request>) -> Result<Answer, Error> {
        let request: Request = request.into();
        scene.validate().map_err(|cause| Error::Scene(cause.to_string()))?;
        request.validate()?;
        self.0.check_language(request.language.as_deref())?;
        let (turns, Request { language, tracking, .. }) = (vec![request.turn()], request);
        let case = Case { language, scene: scene.clone(), tracking, turns, ..Case::default() };
        Ok(self.0.exchange(&case.events())?.0)
    }

    /// Words, and a gesture if they need one, that single out the object with this id.
    pub fn describe(&self, scene: &Scene, id: &str) -> Result<Description, Error> {
        self.describe_with(scene, id, &DescribeOptions::default())
    }

    /// The same in a given way.
    pub fn describe_with(&self, scene: &Scene, id: &str, options: &DescribeOptions) -> Result<Description, Error> {
        scene.validate().map_err(|cause| Error::Scene(cause.to_string()))?;
        self.0.describe(&*self.0.scene_graph(0.0, scene.observations(0.0))?, id, options)
    }

    /// A dialogue in which nothing has been seen or said yet.
    pub fn session(&self) -> Session {
        Session::of(self.0.dialogue(), self.0.sight())
    }
}

/// Runs the Rust example of the manual as a doctest.
#[cfg(doctest)]
#[doc = include_str!("../../../docs/library.md")]
struct Manual;
