//! The other way round: from an object to words and a gesture.

use ostend_cases::Scene;
use ostend_core::{SceneGraph, Viewpoint};
use ostend_describe::{Description, Modality, Setting};
use serde::{Deserialize, Serialize};

use crate::{Error, Ostend};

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

impl Ostend {
    /// Words, and a gesture if they need one, that single out the object with this id.
    pub fn describe(&self, scene: &Scene, id: &str) -> Result<Description, Error> {
        self.describe_with(scene, id, &DescribeOptions::default())
    }

    /// The same in a given way.
    pub fn describe_with(&self, scene: &Scene, id: &str, options: &DescribeOptions) -> Result<Description, Error> {
        scene.validate().map_err(Error::Scene)?;
        self.describe_in(&*self.scene_graph(0.0, scene.observations(0.0))?, id, options)
    }

    /// The same in a scene that the scene stage has made.
    #[doc(hidden)]
    pub fn describe_in(&self, scene: &SceneGraph, id: &str, options: &DescribeOptions) -> Result<Description, Error> {
        let DescribeOptions { modality, language, listener } = options;
        Error::check_numbers("listener", listener.iter().flat_map(|at| at.position.iter().copied().chain(at.yaw)))?;
        self.check_language(language.as_deref())?;
        let voice = self.models.voices().ok_or(Error::Unanswered)?(language.as_deref());
        let mut setting = Setting::of(scene, self.config.resolver.act_threshold);
        setting.listener = listener.or(setting.listener);
        voice.describe(setting, id, *modality).ok_or_else(|| Error::UnknownObject(id.to_owned()))
    }
}
