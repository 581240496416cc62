//! Every setting, in one file that serves the command line and the nodes.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use ostend_core::files::FileError;
use ostend_core::{Invalid, SettingError, SpeechConfig, invalid, wrong_setting};
use ostend_language::HearingConfig;
use ostend_language::LanguageConfig;
use ostend_pointing::PointingConfig;
use ostend_resolver::ResolverConfig;
use ostend_response::ResponseConfig;
use ostend_scene::SceneConfig;
use ostend_sight::SightConfig;
use ostend_vive::ViveConfig;
use ostend_wire::TopicsConfig;
use serde::de::IgnoredAny;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::json;

use crate::language_folders::configured;
use crate::parameter_file::{NODES, Parameters, Section, is_of_ros};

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
    /// It has no effect. Stored settings may have it.
    pub encoder: String,
    /// Whether the log quotes all speech but what is muted, and not only that which became a command.
    pub log_all_speech: bool,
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
    /// A depth camera.
    #[serde(deserialize_with = "section")]
    pub sight: SightConfig,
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
            log_all_speech: false,
            topics: TopicsConfig::default(),
            vive: ViveConfig::default(),
            pointing: PointingConfig::default(),
            scene: SceneConfig::default(),
            sight: SightConfig::default(),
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
    /// The sections for all of Ostend's nodes count together.
    pub fn read(path: &Path) -> Result<Self, FileError> {
        Self::read_all(&[path.to_owned()], None)
    }

    /// The same for several files, of which the later overrule the earlier. A file that has sections for several
    /// namespaces needs one to be named.
    pub fn read_all(paths: &[PathBuf], namespace: Option<&str>) -> Result<Self, FileError> {
        let (mut sections, mut config) = (Vec::new(), Self::default());
        for path in paths {
            let text = ostend_core::files::read_text(path)?;
            let mut add = || {
                let (mut own, is_plain) = Section::parse(&text)?;
                if is_plain && paths.len() == 1 {
                    return Self::parse_plain(&text);
                }
                let is_empty = own.is_empty();
                own.retain(|own| {
                    namespace.map_or_else(|| own.may_be_ours(), |namespace| own.is_for(namespace, &NODES))
                });
                if own.is_empty() && !is_empty {
                    return Err(invalid!("no section is for /** or for one of the nodes {}", NODES.join(", ")));
                }
                sections.append(&mut own);
                Self::of_sections(&mut sections, namespace.is_some())
            };
            config = add().map_err(|cause| FileError::new(path, cause))?;
        }
        let last = paths.last().cloned().unwrap_or_default();
        config.validate().map(|()| config).map_err(|cause| FileError::new(&last, cause))
    }

    fn of_sections(sections: &mut [Section], is_chosen: bool) -> Result<Self, Invalid> {
        let namespaces: BTreeSet<_> = sections.iter().map(Section::namespace).filter(|own| !own.is_empty()).collect();
        if namespaces.len() > 1 && !is_chosen {
            return Err(invalid!(
                "it has sections for {}; choose one with --namespace",
                Vec::from_iter(namespaces).join(" and ")
            ));
        }
        sections.sort_by_key(|section| !section.is_for_every_node());
        Self::from_parameters(&sections.iter().flat_map(|section| section.parameters.clone()).collect())
    }

    /// From ROS parameters. A misspelt one is an error; the ranges are not checked yet.
    pub fn from_parameters(parameters: &Parameters) -> Result<Self, Invalid> {
        let mut tree = json!({});
        for (name, value) in parameters.iter().filter(|(name, _)| !is_of_ros(name)) {
            let place = name.split('.').try_fold(&mut tree, |section, key| {
                Some(section.as_object_mut()?.entry(key).or_insert_with(|| json!({})))
            });
            *place.ok_or_else(|| invalid!("parameter {name}: it lies inside another"))? = value.clone();
        }
        serde_path_to_error::deserialize(tree).map_err(|error| invalid!("parameter {error}"))
    }

    /// Read as a whole, a file's errors have their lines, and a name that looks like a number is still a name.
    fn parse_plain(text: &str) -> Result<Self, Invalid> {
        let keys: Option<BTreeMap<String, IgnoredAny>> = ostend_core::files::from_yaml(text)?;
        let config = if keys.is_some_and(|keys| keys.contains_key("/**")) {
            ostend_core::files::from_yaml::<ParameterFile>(text)?.every_node.config
        } else {
            ostend_core::files::from_yaml(text)?
        };
        Ok(config.unwrap_or_default())
    }

    /// The error names the first setting that is out of range.
    pub fn validate(&self) -> Result<(), SettingError> {
        configured(&self.language, &self.languages)?;
        if self.world_frame.trim().is_empty() {
            return Err(wrong_setting!("world_frame", "is empty"));
        }
        [
            ("topics", self.topics.validate()),
            ("vive", self.vive().validate()),
            ("pointing", self.pointing.validate()),
            ("scene", self.scene().validate()),
            ("sight", self.sight.validate()),
            ("speech", self.speech.validate()),
            ("hearing", self.hearing.validate()),
            ("resolver", self.resolver.validate()),
            ("response", self.response.validate()),
        ]
        .into_iter()
        .try_for_each(|(section, outcome)| outcome.map_err(|error| error.within(section)))
    }

    pub(crate) fn vive(&self) -> ViveConfig {
        ViveConfig { world_frame: self.world_frame.clone(), ..self.vive.clone() }
    }

    pub(crate) fn sight(&self) -> SightConfig {
        let SceneConfig { world_frame, robot_frame, gripper_frame, .. } = self.scene();
        SightConfig { world_frame, robot_frame, gripper_frame, ..self.sight.clone() }
    }

    pub(crate) fn scene(&self) -> SceneConfig {
        let (world_frame, await_results) = (self.world_frame.clone(), self.resolver.await_results);
        SceneConfig { world_frame, await_results, ..self.scene.clone() }
    }
}
