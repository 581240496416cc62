//! The table of topics.

use ostend_core::{SettingError, wrong_setting};
use serde::{Deserialize, Serialize};

/// The last parts of the topics under [`Topic::Persons`].
pub const VOICE_ID: &str = "voice_id";
const BODY_ID: &str = "body_id";

pub const DETECTIONS: &str = "vision_msgs/msg/Detection3DArray";
pub const SPATIAL_DETECTIONS: &str = "depthai_ros_msgs/msg/SpatialDetectionArray";
pub const YOLO_DETECTIONS: &str = "yolo_msgs/msg/DetectionArray";
/// The package's name until version 4.
pub const OLD_YOLO_DETECTIONS: &str = "yolov8_msgs/msg/DetectionArray";
pub const ZED_OBJECTS: &str = "zed_msgs/msg/ObjectsStamped";
/// The package's name until version 4.2.
pub const OLD_ZED_OBJECTS: &str = "zed_interfaces/msg/ObjectsStamped";
/// MoveIt's, which a live node must also ask for.
pub const PLANNING_SCENE: &str = "moveit_msgs/msg/PlanningScene";
pub const COLLISION_OBJECT: &str = "moveit_msgs/msg/CollisionObject";
pub const LIVE_SPEECH: &str = "hri_msgs/msg/LiveSpeech";
pub const MARKERS: &str = "visualization_msgs/msg/MarkerArray";
pub const STRING: &str = "std_msgs/msg/String";
pub const TRANSCRIPTION: &str = "whisper_msgs/msg/Transcription";
pub const IMAGE: &str = "sensor_msgs/msg/Image";
const COMPRESSED_IMAGE: &str = "sensor_msgs/msg/CompressedImage";
const BOOL: &str = "std_msgs/msg/Bool";
const JOY: &str = "sensor_msgs/msg/Joy";
const POSE: &str = "geometry_msgs/msg/PoseStamped";
const TF: &str = "tf2_msgs/msg/TFMessage";

macro_rules! topics {
    ($($(#[$doc:meta])* $topic:ident, $key:ident = $name:literal: $types:expr;)*) => {
        /// Something that Ostend reads or writes. It displays as its key in [`TopicsConfig`].
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
        #[strum(serialize_all = "snake_case")]
        pub enum Topic { $($(#[$doc])* $topic),* }

        impl Topic {
            /// Every topic. Of two messages that arrive together, the one listed first is handled first.
            pub const ALL: &[Self] = &[$(Self::$topic),*];

            /// The message types that are read on it. The first is the one that is written.
            pub fn types(self) -> &'static [&'static str] {
                match self { $(Self::$topic => &$types),* }
            }
        }

        /// The topics' names, and how to read those that carry several types.
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        #[serde(default, deny_unknown_fields)]
        pub struct TopicsConfig {
            $($(#[$doc])* pub $key: String,)*
            /// Further topics like `objects`, each a source of its own.
            pub more_objects: Vec<String>,
            /// Further topics like `speech`. A `*` stands for any one part of a name, such as a voice's id.
            pub more_speech: Vec<String>,
            /// The type that live nodes read on `objects`; empty learns it from the first publisher.
            pub objects_type: String,
            /// The type that live nodes read on `speech`; empty learns it from the first publisher.
            pub speech_type: String,
            /// Whether every message on `objects` is the whole scene, so that what it leaves out is gone.
            pub objects_complete: bool,
            /// Whether places that come with a box in pixels have y up, against their optical frame, as depthai-ros's do.
            pub objects_y_up: bool,
            /// The frame of detections and skeletons whose message names none; empty refuses them.
            pub detection_frame: String,
            /// The tf frame at which live nodes put a resolved referent; empty means none.
            pub referent_frame: String,
        }

        impl Default for TopicsConfig {
            fn default() -> Self {
                Self {
                    $($key: $name.to_owned(),)*
                    more_objects: Vec::new(),
                    more_speech: Vec::new(),
                    objects_type: String::new(),
                    speech_type: String::new(),
                    objects_complete: false,
                    objects_y_up: false,
                    detection_frame: String::new(),
                    referent_frame: "referent".to_owned(),
                }
            }
        }

        impl TopicsConfig {
            /// The topic's name, which may be relative.
            pub fn name(&self, topic: Topic) -> &str {
                match topic { $(Topic::$topic => &self.$key),* }
            }
        }
    };
}

// By convention tf, diagnostics and ROS4HRI ignore the namespace, so only their names are absolute.
topics! {
    /// Transforms that hold for all time.
    TfStatic, tf_static = "/tf_static": [TF];
    /// Transforms.
    Tf, tf = "/tf": [TF];
    /// The headset's pose.
    Head, head = "vive/head": [POSE];
    /// The left controller's pose.
    LeftHand, left_hand = "vive/left_hand": [POSE];
    /// The right controller's pose.
    RightHand, right_hand = "vive/right_hand": [POSE];
    /// Both controllers' buttons, told apart by the message's frame.
    Joy, joy = "vive/joy": [JOY];
    /// The left controller's buttons.
    LeftJoy, left_joy = "vive/left_joy": [JOY];
    /// The right controller's buttons.
    RightJoy, right_joy = "vive/right_joy": [JOY];
    /// Everyone that a depth camera sees.
    Skeletons, skeletons = "skeletons": [MARKERS, ZED_OBJECTS, OLD_ZED_OBJECTS, YOLO_DETECTIONS, OLD_YOLO_DETECTIONS];
    /// What ROS4HRI's `*/voice_id` and `*/body_id` are under. They are read along with `more_speech`.
    Persons, persons = "/humans/persons": [STRING];
    /// A depth camera's lens.
    CameraInfo, camera_info = "camera_info": ["sensor_msgs/msg/CameraInfo"];
    /// What a detector finds in its colour picture.
    Boxes, boxes = "boxes_2d": ["vision_msgs/msg/Detection2DArray"];
    /// That picture.
    Color, color = "color": [IMAGE, COMPRESSED_IMAGE];
    /// Its depth, aligned to it.
    Depth, depth = "depth": [IMAGE, COMPRESSED_IMAGE];
    /// The things that are found in those.
    Sightings, sightings = "sightings": ["ostend_msgs/msg/Sightings"];
    /// The arm that is found in them.
    Forearm, forearm = "forearm": ["ostend_msgs/msg/Forearm"];
    /// Each person's checked poses.
    Body, body = "body": ["ostend_msgs/msg/Body"];
    /// Gestures.
    Pointing, pointing = "pointing": ["ostend_msgs/msg/Pointing"];
    /// What gestures turned out to be aimed at.
    PointingFeedback, pointing_feedback = "pointing_feedback": ["ostend_msgs/msg/PointingFeedback"];
    /// What detectors see.
    Objects, objects = "objects": ["ostend_msgs/msg/ObjectArray", DETECTIONS, MARKERS,
        SPATIAL_DETECTIONS, YOLO_DETECTIONS, OLD_YOLO_DETECTIONS, ZED_OBJECTS, OLD_ZED_OBJECTS, PLANNING_SCENE, COLLISION_OBJECT];
    /// What tracking adds to the scene graph.
    SceneDetails, scene_details = "scene_details": ["ostend_msgs/msg/SceneDetails"];
    /// The objects that can be talked about.
    SceneGraph, scene_graph = "scene_graph": ["ostend_msgs/msg/SceneGraph"];
    /// The robot's reports on commands.
    CommandResult, command_result = "command_result": ["ostend_msgs/msg/CommandResult"];
    /// What the robot says and shows.
    Response, response = "response": ["ostend_msgs/msg/Response"];
    /// Whether the robot's loudspeaker is playing.
    Speaking, speaking = "speaking": [BOOL];
    /// Whether to listen.
    Enable, enable = "enable": [BOOL];
    /// What a recogniser heard.
    Speech, speech = "speech": ["ostend_msgs/msg/Utterance", STRING, LIVE_SPEECH, TRANSCRIPTION];
    /// The few best parses.
    Readings, readings = "readings": ["ostend_msgs/msg/Readings"];
    /// The same, with what kind of utterance it is and what became of each word.
    JudgedReadings, judged_readings = "judged_readings": ["ostend_msgs/msg/JudgedReadings"];
    /// The object meant.
    Referent, referent = "referent": ["ostend_msgs/msg/Referent"];
    /// What may be executed.
    Command, command = "command": ["ostend_msgs/msg/Command"];
    /// What the resolver wants said.
    DialogueAct, dialogue_act = "dialogue_act": ["ostend_msgs/msg/DialogueAct"];
    /// A response's words alone.
    Say, say = "say": [STRING];
    /// A response's gesture alone.
    PointAt, point_at = "point_at": ["geometry_msgs/msg/PointStamped"];
    /// A resolved referent's pose alone.
    ReferentPose, referent_pose = "referent_pose": [POSE];
    /// Commands as ROS4HRI has them.
    Intents, intents = "intents": ["hri_actions_msgs/msg/Intent"];
    /// A picture of the gestures and of each object's probability.
    Markers, markers = "referent_markers": [MARKERS];
    /// What each node is missing.
    Diagnostics, diagnostics = "/diagnostics": ["diagnostic_msgs/msg/DiagnosticArray"];
}

impl Topic {
    /// Those of a depth camera. Nothing that comes on them is recorded.
    pub const CAMERA: &[Self] = &[Self::CameraInfo, Self::Boxes, Self::Color, Self::Depth];

    /// Whether it comes from outside the six stages, and is recorded.
    pub fn is_input(self) -> bool {
        use Topic::*;
        matches!(self, TfStatic | Tf | Head | LeftHand | RightHand | Joy | LeftJoy | RightJoy | Skeletons)
            || matches!(self, Sightings | Forearm | Objects | CommandResult | Speaking | Enable | Speech)
    }

    /// The full name of the type that `name` means, with or without its `/msg/`, if it is read on this topic.
    pub fn find_type(self, name: &str) -> Option<&'static str> {
        self.types().iter().copied().find(|known| *known == name || known.replacen("/msg/", "/", 1) == name)
    }
}

impl TopicsConfig {
    /// The one type to read on a topic, unless it has to be learnt from the publisher.
    pub fn fixed_type(&self, topic: Topic) -> Option<&'static str> {
        match topic {
            Topic::Objects => topic.find_type(&self.objects_type),
            Topic::Speech => topic.find_type(&self.speech_type),
            Topic::Skeletons | Topic::Persons | Topic::Boxes | Topic::Color | Topic::Depth => None,
            _ => topic.types().first().copied(),
        }
    }

    /// For the full name of a topic that comes and goes with a voice or a person: what it carries, and their id.
    pub fn of_someone<'a>(&self, name: &'a str, namespace: &str) -> Option<(Topic, &'a str)> {
        let voice = self.more_speech.iter().find_map(|pattern| starred(pattern, name, namespace));
        let person = || {
            let mut patterns = [VOICE_ID, BODY_ID].into_iter().map(|last| format!("{}/*/{last}", self.persons));
            patterns.find_map(|pattern| starred(&pattern, name, namespace)).filter(|_| !self.more_speech.is_empty())
        };
        voice.map(|id| (Topic::Speech, id)).or_else(|| Some((Topic::Persons, person()?)))
    }

    /// Refuses names that ROS would refuse, a name used twice, and types that cannot be read.
    pub fn validate(&self) -> Result<(), SettingError> {
        let is_token = |token: &str| {
            token.starts_with(|first: char| !first.is_ascii_digit())
                && token.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_')
        };
        let more = self.more_objects.iter().map(|name| ("more_objects".to_owned(), name.as_str()));
        let more = more.chain(self.more_speech.iter().map(|name| ("more_speech".to_owned(), name.as_str())));
        let names: Vec<_> = Topic::ALL.iter().map(|&topic| (topic.to_string(), self.name(topic))).chain(more).collect();
        for (index, (topic, name)) in names.iter().enumerate() {
            let is_part = |part| is_token(part) || (part == "*" && topic == "more_speech");
            if !name.strip_prefix('/').unwrap_or(name).split('/').all(is_part) {
                return Err(wrong_setting!(topic, "is {name:?}, which is not a topic name"));
            }
            if let Some((other, _)) = names[..index].iter().find(|(_, other)| other == name) {
                return Err(wrong_setting!(topic, "is {name:?}, which is also the name of {other}"));
            }
        }
        for (topic, name) in [(Topic::Objects, &self.objects_type), (Topic::Speech, &self.speech_type)] {
            if !name.is_empty() && topic.find_type(name).is_none() {
                return Err(wrong_setting!(
                    format!("{topic}_type"),
                    "is {name:?}, which is not one of {}",
                    topic.types().join(", ")
                ));
            }
        }
        Ok(())
    }
}

/// If a full name fits the pattern, the part that its last `*` stands for, or an empty one.
fn starred<'a>(pattern: &str, name: &'a str, namespace: &str) -> Option<&'a str> {
    fn parts(name: &str) -> impl Iterator<Item = &str> {
        name.split('/').filter(|part| !part.is_empty())
    }
    let above = if pattern.starts_with('/') { "" } else { namespace };
    let (wanted, given): (Vec<_>, Vec<_>) = (parts(above).chain(parts(pattern)).collect(), parts(name).collect());
    let fits = wanted.len() == given.len() && wanted.iter().zip(&given).all(|(part, own)| *part == "*" || part == own);
    fits.then(|| wanted.iter().rposition(|part| *part == "*").map_or("", |star| given[star]))
}
