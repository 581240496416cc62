//! Every setting, in one file that serves the command line and the nodes.

use std::collections::BTreeMap;
use std::path::Path;

use ostend_files::FileError;
use ostend_hearing::{HearingConfig, SpeechConfig};
use ostend_language::LanguageConfig;
use ostend_pointing::PointingConfig;
use ostend_resolver::ResolverConfig;
use ostend_response::ResponseConfig;
use ostend_scene::SceneConfig;
use ostend_vive::ViveConfig;
use ostend_wire::TopicsConfig;
use serde::de::IgnoredAny;
use serde::{Deserialize, Deserializer, Serialize};

use crate::language_folders::configured;

/// Every setting. `config/ostend.yaml` lists and explains them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Config {
    /// The code of the language that people speak, unless an utterance names another.
    pub language: String,
    /// Folders of further languages, each named by its code.
    pub languages: Vec<String>,
    /// The frame that everything is brought into. Its z axis points up.
    pub world_frame: String,
    /// Files of names, colours and shapes to add to the built-in ones.
    pub vocabulary: Vec<String>,
    /// The folder of a sentence encoder for names that the word table lacks, or empty. Needs the `onnx` feature.
    pub encoder: String,
    /// The topics, live and in recordings.
    #[serde(deserialize_with = "section")]
    pub topics: TopicsConfig,
    /// The vive stage.
    #[serde(deserialize_with = "section")]
    pub vive: ViveConfig,
    /// The pointing stage.
    #[serde(deserialize_with = "section")]
    pub pointing: PointingConfig,
    /// The scene stage.
    #[serde(deserialize_with = "section")]
    pub scene: SceneConfig,
    /// The built-in recogniser and voice.
    #[serde(deserialize_with = "section")]
    pub speech: SpeechConfig,
    /// Which speech the language stage listens to.
    #[serde(deserialize_with = "section")]
    pub hearing: HearingConfig,
    /// The language stage.
    #[serde(deserialize_with = "section")]
    pub parsing: LanguageConfig,
    /// The resolver stage.
    #[serde(deserialize_with = "section")]
    pub resolver: ResolverConfig,
    /// The response stage.
    #[serde(deserialize_with = "section")]
    pub response: ResponseConfig,
}

impl Default for Config {
    fn default() -> Self {
        Self {
            language: "en".to_owned(),
            languages: Vec::new(),
            world_frame: "world".to_owned(),
            vocabulary: Vec::new(),
            encoder: String::new(),
            topics: TopicsConfig::default(),
            vive: ViveConfig::default(),
            pointing: PointingConfig::default(),
            scene: SceneConfig::default(),
            speech: SpeechConfig::default(),
            hearing: HearingConfig::default(),
            parsing: LanguageConfig::default(),
            resolver: ResolverConfig::default(),
            response: ResponseConfig::default(),
        }
    }
}

/// A section whose every line is commented out is null in YAML.
fn section<'de, D: Deserializer<'de>, T: Deserialize<'de> + Default>(deserializer: D) -> Result<T, D::Error> {
    Option::deserialize(deserializer).map(Option::unwrap_or_default)
}

/// A ROS 2 parameter file whose parameters go to every node.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ParameterFile {
    #[serde(rename = "/**")]
    every_node: NodeParameters,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct NodeParameters {
    #[serde(rename = "ros__parameters")]
    config: Option<Config>,
}

impl Config {
    /// Reads and checks a YAML file: a ROS 2 parameter file, or just the settings. What it leaves out keeps its default.
    pub fn read(path: &Path) -> Result<Self, FileError> {
        Self::parse(&ostend_files::read_text(path)?).map_err(|cause| FileError::new(path, cause))
    }

    fn parse(text: &str) -> Result<Self, String> {
        let keys: Option<BTreeMap<String, IgnoredAny>> = ostend_files::from_yaml(text)?;
        let config = if keys.is_some_and(|keys| keys.contains_key("/**")) {
            ostend_files::from_yaml::<ParameterFile>(text)?.every_node.config
        } else {
            ostend_files::from_yaml(text)?
        };
        let config = config.unwrap_or_default();
        config.validate().map(|()| config)
    }

    /// The error names the first setting that is out of range.
    pub(crate) fn validate(&self) -> Result<(), String> {
        configured(&self.language, &self.languages)?;
        if self.world_frame.trim().is_empty() {
            return Err("world_frame is empty".to_owned());
        }
        [
            ("topics", self.topics.validate()),
            ("vive", self.vive().validate()),
            ("pointing", self.pointing.validate()),
            ("scene", self.scene().validate()),
            ("speech", self.speech.validate()),
            ("hearing", self.hearing.validate()),
            ("parsing", self.parsing.validate()),
            ("resolver", self.resolver.validate()),
            ("response", self.response.validate()),
        ]
        .into_iter()
        .try_for_each(|(section, outcome)| outcome.map_err(|cause| format!("{section}: {cause}")))
    }

    pub(crate) fn vive(&self) -> ViveConfig {
        ViveConfig { world_frame: self.world_frame.clone(), ..self.vive.clone() }
    }

    pub(crate) fn scene(&self) -> SceneConfig {
        let (world_frame, await_results) = (self.world_frame.clone(), self.resolver.await_results);
        SceneConfig { world_frame, await_results, ..self.scene.clone() }
    }
}
