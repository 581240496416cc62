//! Objects as detectors report them, and the probabilistic scene graph made of them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{Invalid, Look, Point, RawPose, Rotation, Seconds, Tint, Vector, Viewpoint, invalid};

/// Free words by key, such as `material: steel`, or a word with whether it holds, such as `sterile: false`.
pub type Attributes = BTreeMap<String, String>;

/// The keys and values of [`Attributes`] that have a meaning of their own.
pub mod attribute {
    /// The key for whose a thing is.
    pub const OWNER: &str = "owner";
    /// The owner who is the person speaking.
    pub const SPEAKER: &str = "speaker";
    /// The key under which a statement gives a thing a name.
    pub const NAME: &str = "name";

    /// Whether a value says that its key holds, or that it does not.
    pub fn as_flag(value: &str) -> Option<bool> {
        let is = |words: [&str; 2]| words.iter().any(|word| value.trim().eq_ignore_ascii_case(word));
        is(["true", "yes"]).then_some(true).or(is(["false", "no"]).then_some(false))
    }
}

/// One value of an attribute, with its probability.
#[derive(Clone, Debug, PartialEq)]
pub struct Hypothesis {
    /// The value, such as `cup` or `red`.
    pub label: String,
    /// Its probability.
    pub p: f64,
}

/// A colour as a detector gives it.
#[derive(Clone, Debug, PartialEq)]
pub enum ObservedColor {
    /// A word, such as `dark blue`.
    Word(String),
    /// sRGB, each channel from 0 to 1.
    Rgb([f32; 3]),
    /// Several such.
    Mixed(Vec<Tint>),
}

/// What one source says of one object, unchecked.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Observation {
    /// A repeated id replaces all that was known of the object. With none, it is tracked by its name and place.
    pub id: String,
    /// The frame of `pose`; empty means the world.
    pub frame: String,
    /// Its class labels, which may be phrases such as `black clamp`, with their scores.
    pub names: Vec<Hypothesis>,
    /// Other things that people call it.
    pub aliases: Vec<String>,
    /// Its colour, if known.
    pub color: Option<ObservedColor>,
    /// Its shape as a word, if known.
    pub shape: Option<String>,
    /// The pose of its centre.
    pub pose: RawPose,
    /// Its box's extent along its own axes, if known.
    pub size: Option<Vector>,
    /// Whether it is in the robot's gripper.
    pub held: bool,
    /// Whether things can be put in it, if known.
    pub container: Option<bool>,
    /// How long it lasts without a new report, in place of the configured time.
    pub lifetime: Option<Seconds>,
    /// What it looks like, if a camera has seen it.
    pub look: Option<Look>,
    /// What else is known of it.
    pub attributes: Attributes,
}

/// What sort of source a report is from, which settles how far it is believed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::EnumString, strum::Display)]
#[strum(serialize_all = "snake_case", ascii_case_insensitive)]
pub enum SourceKind {
    /// It is taken at its word, as a simulator or a scene file is.
    #[default]
    Exact,
    /// It jitters, misses things and mistakes them, so its reports are evidence for tracks.
    Detector,
    /// It is exact, and speaks only when something changes, as a planning scene does. Its silence is no fault.
    WorldModel,
}

/// A change to the scene: first `clear`, then `removed`, then `objects`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Observations {
    /// When they were seen.
    pub stamp: Seconds,
    /// Which of several sources saw them; empty for the main one. Ids are the source's own.
    pub source: String,
    /// What sort of source that is, unless the settings say otherwise.
    pub kind: SourceKind,
    /// Whether every object that this source has reported so far is gone.
    pub clear: bool,
    /// The ids of objects that are gone.
    pub removed: Vec<String>,
    /// Objects that are new or have changed.
    pub objects: Vec<Observation>,
    /// The table or board, if this source knows it.
    pub surface: Option<Surface>,
    /// Where the speaker stands when no head is tracked, if this source knows it.
    pub speaker: Option<Viewpoint>,
    /// Where the robot stands, if this source knows it.
    pub robot: Option<Viewpoint>,
}

impl Observations {
    /// Refuses more words than can be looked up, which takes some tens of times their size in memory.
    pub fn check_words(&self) -> Result<(), Invalid> {
        /// Over 800 bytes for each object of the largest scene.
        const MOST_MEGABYTES: usize = 4;
        let own = self.objects.iter().flat_map(|object| {
            let color = if let Some(ObservedColor::Word(word)) = &object.color { Some(word) } else { None };
            object.names.iter().map(|name| &name.label).chain(&object.aliases).chain(&object.shape).chain(color)
        });
        let bytes: usize =
            own.chain(self.objects.iter().flat_map(|object| object.attributes.values())).map(String::len).sum();
        if bytes > MOST_MEGABYTES << 20 {
            return Err(invalid!("the objects' names and attributes are longer than the limit of {MOST_MEGABYTES} MB"));
        }
        Ok(())
    }
}

/// The table or board, aligned with the world's axes.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Surface {
    /// The middle of its top.
    pub center: Point,
    /// Its extent along x and y.
    pub size: [f64; 2],
    /// The pitch of its grid, if it has one.
    #[serde(default)]
    pub cell: Option<f64>,
}

/// A node of the scene graph. Each distribution is sorted, likeliest first; an empty one means unknown.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Object {
    /// Unique in the graph.
    pub id: String,
    /// What it is, in lower case with spaces between words.
    pub names: Vec<Hypothesis>,
    /// Other things that people call it, in the same form.
    pub aliases: Vec<String>,
    /// Over the lexicon's colours.
    pub colors: Vec<Hypothesis>,
    /// Over the lexicon's shapes.
    pub shapes: Vec<Hypothesis>,
    /// Over `small`, `medium` and `large`.
    pub sizes: Vec<Hypothesis>,
    /// Its centre.
    pub position: Point,
    /// Its orientation, if known.
    pub orientation: Option<Rotation>,
    /// Its box's extent along its own axes, if known.
    pub size: Option<Vector>,
    /// Whether it is in the robot's gripper.
    pub held: bool,
    /// Whether things can be put in it, if known.
    pub container: Option<bool>,
    /// When it was last reported.
    pub last_seen: Seconds,
    /// What else is known of it.
    pub attributes: Attributes,
    /// The probability that it is there, unless that is certain.
    pub existence: Option<f64>,
    /// Where it lay before it was last moved, if it has been.
    pub former_place: Option<Point>,
    /// What it looks like, if a camera has seen it.
    pub look: Option<Look>,
}

impl Object {
    /// Its likeliest class label, which is empty if it has none.
    pub fn name(&self) -> &str {
        self.names.first().map_or("", |name| &name.label)
    }

    /// Its likeliest colour and name, as far as it has them. An orange is no "orange orange".
    pub fn caption(&self) -> String {
        let color = self.colors.first().map(|color| color.label.as_str()).filter(|color| *color != self.name());
        format!("{} {}", color.unwrap_or_default(), self.name()).trim().to_owned()
    }

    /// Its class labels, likeliest first, and then its aliases.
    pub fn labels(&self) -> impl Iterator<Item = &String> + Clone {
        self.first_labels(self.names.len())
    }

    /// The same, with only so many class labels.
    pub fn first_labels(&self, count: usize) -> impl Iterator<Item = &String> + Clone {
        self.names.iter().take(count).map(|name| &name.label).chain(&self.aliases)
    }

    /// Whether a map with no detail would have the two in one place: within 1.9 m of each other, as in
    /// Hromei, Croce and Basili's grounded interpretation of commands.
    pub fn is_with(&self, other: &Self) -> bool {
        let reach = |object: &Self| object.size.map_or(0.0, |size| size.xy().norm() / 2.0);
        (self.position - other.position).xy().norm() - reach(self) - reach(other) < 1.9
    }
}

/// The objects that can be talked about. Edges depend on the viewpoint, so they are computed when a step needs them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SceneGraph {
    /// When it last changed.
    pub stamp: Seconds,
    /// Grows with every change; zero is the empty scene before any report.
    pub revision: u64,
    /// The nodes, in order of id.
    pub objects: Vec<Object>,
    /// The sources that reported regularly and have stopped, the main one as an empty name. Their objects are left out.
    pub silent_sources: Vec<String>,
    /// The table or board.
    pub surface: Option<Surface>,
    /// Where the speaker stands when no head is tracked.
    pub speaker: Option<Viewpoint>,
    /// Where the robot stands.
    pub robot: Option<Viewpoint>,
    /// When localisation last jumped. Gestures from before then no longer fit the scene.
    pub jumped_at: Option<Seconds>,
}

impl SceneGraph {
    /// The place in `objects` of the one with this id.
    pub fn index_of(&self, id: &str) -> Option<usize> {
        self.objects.iter().position(|object| object.id == id)
    }

    /// The object with this id.
    pub fn object(&self, id: &str) -> Option<&Object> {
        self.index_of(id).map(|index| &self.objects[index])
    }

    /// Whether it only marks places on a floor, a metre or more across, and so cannot show what is on or in what.
    pub fn is_floor_plan(&self) -> bool {
        let is_mark = |object: &Object| object.size.is_none() && object.position.z == 0.0;
        let is_away = |object: &Object| (object.position - self.objects[0].position).norm() >= 1.0;
        self.surface.is_none() && self.objects.iter().all(is_mark) && self.objects.iter().any(is_away)
    }
}
