//! Scenes as files give them.

use std::collections::{BTreeMap, HashSet};
use std::path::Path;

use ostend_core::files::{FileError, from_yaml, read_text, read_text_up_to};
use ostend_core::{
    Attributes, Hypothesis, Invalid, Look, Observation, Observations, ObservedColor, Point, RawPose, Seconds, Surface,
    Tint, Vector, Viewpoint, invalid,
};
use serde::{Deserialize, Serialize};

use crate::{fields, json};

/// As much as a scene may have on a line of a case file.
const MAX_JSON_MEGABYTES: u64 = 16;

/// The objects that can be talked about, and where the two parties stand.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a scene, with a list of `objects`")]
pub struct Scene {
    /// The objects.
    pub objects: Vec<SceneObject>,
    /// Where the speaker stands when no head is tracked.
    #[serde(default, deserialize_with = "fields::viewpoint")]
    pub speaker: Option<Viewpoint>,
    /// Where the robot stands.
    #[serde(default, deserialize_with = "fields::viewpoint")]
    pub robot: Option<Viewpoint>,
    /// The table or board.
    #[serde(default, deserialize_with = "fields::surface")]
    pub surface: Option<Surface>,
}

/// One object of a scene.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object with an `id`, a `name` and a `position`")]
pub struct SceneObject {
    /// Unique in the scene.
    pub id: String,
    /// What it is; empty if that is not known.
    pub name: String,
    /// Its centre.
    #[serde(deserialize_with = "fields::point")]
    pub position: Point,
    /// Its box's extent along x, y and z, before it is turned by `yaw`.
    #[serde(default, deserialize_with = "fields::extent")]
    pub size: Option<Vector>,
    /// The way that it faces, in radians from the x axis.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub yaw: Option<f64>,
    /// Its colour as a word.
    pub color: Option<String>,
    /// Its colour in sRGB, from 0 to 1 or from 0 to 255, where there is no word for it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rgb: Option<[f32; 3]>,
    /// Anything else that is known of it.
    #[serde(default, deserialize_with = "fields::attributes", skip_serializing_if = "Attributes::is_empty")]
    pub attributes: Attributes,
    /// Its shape as a word.
    pub shape: Option<String>,
    /// Other things that people call it.
    #[serde(default, deserialize_with = "fields::or_default")]
    pub aliases: Vec<String>,
    /// Whether it is in the robot's gripper.
    #[serde(default, deserialize_with = "fields::or_default")]
    pub held: bool,
    /// Whether things can be put in it.
    pub container: Option<bool>,
    /// The left, top, right and bottom of what a camera saw of it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pixels: Option<[u32; 4]>,
    /// The colours that it saw, where there is no `color` or `rgb`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub colors: Vec<Tint>,
    /// What it took it for, with probabilities. They and `look` count for as long as `name` is the likeliest of them.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub names: BTreeMap<String, f64>,
    /// What any other name is scored against.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub look: Option<Look>,
}

/// Reads a scene file: JSON if its name ends in `.json`, and otherwise YAML.
pub fn read_scene(path: &Path) -> Result<Scene, FileError> {
    let is_json = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("json"));
    let text = if is_json { read_text_up_to(path, MAX_JSON_MEGABYTES) } else { read_text(path) }?;
    let scene: Result<Scene, _> = if text.trim().is_empty() {
        Err("the file is empty; a scene with nothing in it is {\"objects\": []}".into())
    } else if is_json {
        json::check_size(&text).and_then(|()| json::parse(&text, 1))
    } else {
        from_yaml(&text)
    };
    scene.and_then(|scene| scene.validate().map(|()| scene)).map_err(|cause| FileError::new(path, cause))
}

impl Scene {
    /// The object with this id.
    pub fn object(&self, id: &str) -> Option<&SceneObject> {
        self.objects.iter().find(|object| object.id == id)
    }

    /// The whole scene, as a detector would report it at `stamp`.
    pub fn observations(&self, stamp: Seconds) -> Observations {
        let Self { speaker, robot, surface, .. } = *self;
        let objects = self.objects.iter().map(SceneObject::observation).collect();
        Observations { stamp, clear: true, objects, surface, speaker, robot, ..Observations::default() }
    }

    /// The error names the object and the field.
    pub fn validate(&self) -> Result<(), Invalid> {
        let mut ids = HashSet::new();
        for (index, object) in self.objects.iter().enumerate() {
            let checked = if ids.insert(&object.id) { object.validate() } else { Err("duplicate id".into()) };
            checked.map_err(|cause| cause.at(format!("objects[{index}] ({:?})", object.id)))?;
        }
        for (who, viewpoint) in [("speaker", self.speaker), ("robot", self.robot)] {
            if let Some(Viewpoint { position, yaw }) = viewpoint {
                fields::check(who, position.iter().copied().chain(yaw))?;
            }
        }
        if let Some(Surface { center, size, cell }) = self.surface {
            fields::check("surface", center.iter().copied().chain(size).chain(cell))?;
            if let Some(length) = size.into_iter().chain(cell).find(|length| *length <= 0.0) {
                return Err(invalid!("surface: its size and cell must be above zero, not {length}"));
            }
        }
        self.observations(0.0).check_words().map_err(|cause| cause.at("objects"))
    }
}

impl SceneObject {
    fn validate(&self) -> Result<(), Invalid> {
        if self.id.trim().is_empty() {
            return Err("the id is empty".into());
        }
        fields::check("position", self.position.iter().copied())?;
        fields::check("yaw", self.yaw)?;
        fields::check("names", self.names.values().copied())?;
        fields::check("colors", self.colors.iter().map(|tint| tint.share.into()))?;
        if let Some(channel) = self
            .rgb
            .into_iter()
            .chain(self.colors.iter().map(|tint| tint.rgb))
            .flatten()
            .find(|channel| !(0.0..=255.0).contains(channel))
        {
            return Err(invalid!("rgb: {channel} is not from 0 to 255"));
        }
        let size = self.size.unwrap_or_default();
        fields::check("size", size.iter().copied())?;
        if size.min() < 0.0 { Err(invalid!("size: {} is negative", size.min())) } else { Ok(()) }
    }

    fn observation(&self) -> Observation {
        let word = |word: &Option<String>| word.clone().filter(|word| !word.trim().is_empty());
        let orientation = self.yaw.map_or([0.0; 4], |yaw| [0.0, 0.0, (yaw / 2.0).sin(), (yaw / 2.0).cos()]);
        let own = self.names.get(&self.name).copied().filter(|own| *own > 0.0);
        let is_as_seen =
            self.names.values().all(|p| own.is_some_and(|own| *p <= own)) && (own.is_some() || self.name.is_empty());
        let rivals = self.names.iter().filter(|(label, _)| is_as_seen && **label != self.name);
        let rivals = rivals.map(|(label, p)| Hypothesis { label: label.clone(), p: p / own.unwrap_or(1.0) });
        let mixed = (!self.colors.is_empty()).then(|| ObservedColor::Mixed(self.colors.clone()));
        Observation {
            id: self.id.clone(),
            names: [Hypothesis { label: self.name.clone(), p: 1.0 }].into_iter().chain(rivals).collect(),
            look: self.look.clone().filter(|_| is_as_seen),
            aliases: self.aliases.clone(),
            color: word(&self.color).map(ObservedColor::Word).or(self.rgb.map(ObservedColor::Rgb)).or(mixed),
            shape: word(&self.shape),
            pose: RawPose { position: self.position, orientation },
            size: self.size,
            held: self.held,
            container: self.container,
            attributes: self.attributes.clone(),
            ..Observation::default()
        }
    }
}
