//! `moveit_msgs` as of Humble and Jazzy. A service's reply comes as JSON, so the fields of objects have their real names.

use serde::{Deserialize, Serialize};

use crate::codec::standard::{ColorRGBA, Duration, Header, Point, TransformStamped, messages};

/// The operations of a `CollisionObject`.
pub const ADD: u8 = 0;
pub const REMOVE: u8 = 1;
pub const APPEND: u8 = 2;
pub const MOVE: u8 = 3;

messages! {
    Quaternion { x: f64, y: f64, z: f64, w: f64 }
    Pose { position: Point, orientation: Quaternion }
    Point32 { x: f32, y: f32, z: f32 }
    Polygon { points: Vec<Point32> }
    MeshTriangle { vertex_indices: [u32; 3] }
    Mesh { triangles: Vec<MeshTriangle>, vertices: Vec<Point> }
    Plane { coef: [f64; 4] }
    ObjectType { key: String, db: String }
    ObjectColor { id: String, color: ColorRGBA }

    JointTrajectoryPoint {
        positions: Vec<f64>,
        velocities: Vec<f64>,
        accelerations: Vec<f64>,
        effort: Vec<f64>,
        time_from_start: Duration,
    }
    JointTrajectory { header: Header, joint_names: Vec<String>, points: Vec<JointTrajectoryPoint> }
    AttachedCollisionObject {
        link_name: String,
        object: CollisionObject,
        touch_links: Vec<String>,
        detach_posture: JointTrajectory,
        weight: f64,
    }

    JointState { header: Header, name: Vec<String>, position: Vec<f64>, velocity: Vec<f64>, effort: Vec<f64> }
    MultiDofJointState {
        header: Header,
        joint_names: Vec<String>,
        transforms: Vec<Pose>,
        twist: Vec<[f64; 6]>,
        wrench: Vec<[f64; 6]>,
    }
    RobotState {
        joint_state: JointState,
        multi_dof_joint_state: MultiDofJointState,
        attached_collision_objects: Vec<AttachedCollisionObject>,
        is_diff: bool,
    }

    AllowedCollisionMatrix {
        entry_names: Vec<String>,
        entry_values: Vec<Vec<bool>>,
        default_entry_names: Vec<String>,
        default_entry_values: Vec<bool>,
    }
    Octomap { header: Header, binary: bool, id: String, resolution: f64, data: Vec<i8> }
    OctomapWithPose { header: Header, origin: Pose, octomap: Octomap }
    PlanningSceneWorld { collision_objects: Vec<CollisionObject>, octomap: OctomapWithPose }
    PlanningScene {
        name: String,
        robot_state: RobotState,
        robot_model_name: String,
        fixed_frame_transforms: Vec<TransformStamped>,
        allowed_collision_matrix: AllowedCollisionMatrix,
        link_padding: Vec<(String, f64)>,
        link_scale: Vec<(String, f64)>,
        object_colors: Vec<ObjectColor>,
        world: PlanningSceneWorld,
        is_diff: bool,
    }
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct SolidPrimitive {
    #[serde(rename = "type", alias = "type_")]
    pub kind: u8,
    pub dimensions: Vec<f64>,
    pub polygon: Polygon,
}

impl SolidPrimitive {
    pub const BOX: u8 = 1;
    pub const SPHERE: u8 = 2;
    pub const CYLINDER: u8 = 3;
    pub const CONE: u8 = 4;
    pub const PRISM: u8 = 5;
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct CollisionObject {
    pub header: Header,
    pub pose: Pose,
    pub id: String,
    #[serde(rename = "type", alias = "type_")]
    pub kind: ObjectType,
    pub primitives: Vec<SolidPrimitive>,
    pub primitive_poses: Vec<Pose>,
    pub meshes: Vec<Mesh>,
    pub mesh_poses: Vec<Pose>,
    pub planes: Vec<Plane>,
    pub plane_poses: Vec<Pose>,
    pub subframe_names: Vec<String>,
    pub subframe_poses: Vec<Pose>,
    pub operation: u8,
}
