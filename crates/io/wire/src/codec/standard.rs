//! The standard ROS 2 messages that Ostend reads or writes. CDR has no field names: only order and type count.

macro_rules! messages {
    ($($(#[$attribute:meta])* $name:ident $(<$parameter:ident>)? { $($field:ident: $kind:ty),* $(,)? })*) => {$(
        $(#[$attribute])*
        #[derive(Clone, Default, PartialEq, serde::Serialize, serde::Deserialize)]
        pub struct $name $(<$parameter>)? { $(pub $field: $kind),* }
    )*};
}
pub(crate) use messages;

pub type Duration = Time;
pub type Vector3 = Point;

messages! {
    Time { sec: i32, nanosec: u32 }
    Header { stamp: Time, frame_id: String }
    ColorRGBA { r: f32, g: f32, b: f32, a: f32 }
    Point { x: f64, y: f64, z: f64 }
    PointStamped { header: Header, point: Point }
    /// Also a `Transform`. The quaternion is x, y, z, w.
    Pose { position: Point, orientation: [f64; 4] }
    PoseStamped { header: Header, pose: Pose }
    TransformStamped { header: Header, child_frame_id: String, transform: Pose }
    TfMessage { transforms: Vec<TransformStamped> }

    ObjectHypothesisWithPose { class_id: String, score: f64, pose: Pose, covariance: [[f64; 6]; 6] }
    Detection3D { header: Header, results: Vec<ObjectHypothesisWithPose>, center: Pose, size: Vector3, id: String }
    Detection3DArray { header: Header, detections: Vec<Detection3D> }

    Joy { header: Header, axes: Vec<f32>, buttons: Vec<i32> }
    /// From ROS4HRI's `hri_msgs`. By its version it ends in `language`, in `locale`, in both or in neither.
    LiveSpeech<Tags> { header: Header, incremental: String, final_text: String, confidence: f64, tags: Tags }
    /// From whisper_ros's `whisper_msgs`.
    Transcription { text: String, audio_time: f32, transcription_time: f32 }
    /// From ROS4HRI's `hri_actions_msgs`.
    Intent { intent: String, data: String, source: String, modality: String, priority: u8, confidence: f32 }

    /// `Tail` is the part that differs between distributions.
    Marker<Tail> {
        header: Header,
        ns: String,
        id: i32,
        kind: i32,
        action: i32,
        pose: Pose,
        scale: Vector3,
        color: ColorRGBA,
        lifetime: Duration,
        frame_locked: bool,
        points: Vec<Point>,
        colors: Vec<ColorRGBA>,
        tail: Tail,
    }

    /// The end of a marker since Humble.
    TexturedTail {
        texture_resource: String,
        texture: (Header, String, Vec<u8>),
        uv_coordinates: Vec<[f32; 2]>,
        text: String,
        mesh_resource: String,
        mesh_file: (String, Vec<u8>),
        mesh_use_embedded_materials: bool,
    }

    /// The end of a marker in older recordings.
    PlainTail { text: String, mesh_resource: String, mesh_use_embedded_materials: bool }
}

/// The constants of `visualization_msgs/Marker`.
pub mod marker {
    pub const ARROW: i32 = 0;
    pub const CUBE: i32 = 1;
    pub const SPHERE: i32 = 2;
    pub const CYLINDER: i32 = 3;
    pub const SPHERE_LIST: i32 = 7;
    pub const TEXT_VIEW_FACING: i32 = 9;
    pub const MESH_RESOURCE: i32 = 10;

    pub const DELETE: i32 = 2;
    pub const DELETE_ALL: i32 = 3;
}
