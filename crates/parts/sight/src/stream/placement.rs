//! Where the table is in the world.

use nalgebra::{Isometry3, Rotation2};
use ostend_core::tf::{Frames, frame_name, measured};
use ostend_core::{Invalid, Point, Seconds, Vector, invalid};

use crate::SightConfig;

/// Two spots fit any turn, so only a third makes the residual mean something.
const FEWEST_SPOTS: usize = 3;
/// In metres from their middle, as a root mean square. A slip of 5 mm then turns the table by 3° at most.
const LEAST_SPREAD: f64 = 0.1;
/// A gripper that misses by more does not close on the thing.
const WORST_RESIDUAL: f64 = 0.03;

#[derive(Clone, Debug)]
pub(crate) struct Placement {
    pub world_from_table: Isometry3<f64>,
    /// The frame that things are reported in. In the camera's, the scene stage can tell what it has turned away from.
    pub frame: String,
    pub frame_from_table: Isometry3<f64>,
}

impl Placement {
    pub fn of(
        config: &SightConfig,
        frames: &Frames,
        (optical_frame, stamp): (&str, Seconds),
        table_from_camera: &Isometry3<f64>,
    ) -> Result<Self, Invalid> {
        let world = &config.world_frame;
        let in_world = |pose| Self { world_from_table: pose, frame: world.clone(), frame_from_table: pose };
        if let [x, y, z, yaw] = config.table_pose[..] {
            return Ok(in_world(Isometry3::new(Vector::new(x, y, z), Vector::z() * yaw)));
        }
        let located =
            frames.locate(world, optical_frame, measured(stamp)).ok().filter(|_| !frame_name(optical_frame).is_empty());
        let frame_from_table = table_from_camera.inverse();
        match located.and_then(|located| located.pose.isometry()).map(|camera| camera * frame_from_table) {
            // Within some 15°. Otherwise it is a wall that was found, or tf that is wrong.
            Some(pose) if (pose * Vector::z()).z < 0.96 => Err(invalid!(
                "by tf, the plane that {optical_frame:?} sees is not level in {world:?}; check that transform"
            )),
            Some(world_from_table) => Ok(Self { world_from_table, frame: optical_frame.to_owned(), frame_from_table }),
            None if config.table_is_world => Ok(in_world(Isometry3::identity())),
            None => Err(invalid!(
                "tf does not place the camera's frame {optical_frame:?} in {world:?}; \
                 run `ostend-node calibrate` and set sight.table_pose"
            )),
        }
    }
}

/// The setting `table_pose` and its residual in metres, from pairs of one spot in the table's frame and in the world.
pub fn fit_table_pose(pairs: &[(Point, Point)]) -> Result<([f64; 4], f64), Invalid> {
    let count = pairs.len() as f64;
    let [seen, touched] = pairs
        .iter()
        .fold([Vector::zeros(); 2], |[a, b], (seen, touched)| [a + seen.coords / count, b + touched.coords / count]);
    let offsets = || pairs.iter().map(|(a, b)| (a.coords - seen, b.coords - touched));
    let spread = (offsets().map(|(seen, _)| seen.xy().norm_squared()).sum::<f64>() / count).sqrt();
    if pairs.len() < FEWEST_SPOTS || spread < LEAST_SPREAD {
        return Err(invalid!("it takes {FEWEST_SPOTS} spots that lie some 20 cm apart"));
    }
    let (sine, cosine) = offsets()
        .fold((0.0, 0.0), |(sine, cosine), (a, b)| (sine + a.xy().perp(&b.xy()), cosine + a.xy().dot(&b.xy())));
    let yaw = f64::atan2(sine, cosine);
    let turned = |point: Vector| (Rotation2::new(yaw) * point.xy()).push(point.z);
    let residual = (offsets().map(|(a, b)| (turned(a) - b).norm_squared()).sum::<f64>() / count).sqrt();
    let origin = touched - turned(seen);
    match residual <= WORST_RESIDUAL {
        true => Ok(([origin.x, origin.y, origin.z, yaw], residual)),
        false => {
            Err(invalid!("the spots are {residual:.3} m from any fit; are they in metres, in a level frame with z up?"))
        }
    }
}
