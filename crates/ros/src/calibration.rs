//! Guides someone through finding where the table is for the arm.

use std::sync::mpsc::{Receiver, TryRecvError, channel};

use anyhow::{Result, bail};
use ostend_core::{Invalid, Point, Seconds, Vector, invalid};
use ostend_pipeline::Config;
use ostend_sight::fit_table_pose;

use crate::{SightNode, now};

const SPOTS: usize = 4;
/// A still scene is looked at more often than this.
const STALE: Seconds = 3.0;

/// The node `calibrate`. It asks on standard error, and prints a parameter file.
pub struct CalibrationNode {
    eyes: SightNode,
    lines: Receiver<String>,
    /// Each spot as the camera and as the arm have it.
    pairs: Vec<(Point, Point)>,
    seen: Option<Point>,
    asks_for_touch: String,
}

impl CalibrationNode {
    /// Asks for the first spot.
    pub fn new(ros: r2r::Node, mut config: Config) -> Result<Self> {
        (config.sight.table_pose, config.sight.model, config.sight.yolo) = (vec![0.0; 4], "none".into(), String::new());
        // Until the table is placed, the arm's frames would blank out the wrong part of it.
        config.scene.robot_frame.clear();
        let (sender, lines) = channel();
        std::thread::spawn(move || {
            std::io::stdin().lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
        });
        let typed = format!("type its x y z in the frame {}", config.world_frame);
        let asks_for_touch = match config.scene.gripper_frame.as_str() {
            "" => format!("Touch the middle of its top with the gripper, and {typed}."),
            gripper => format!("Bring {gripper} to the middle of its top and press Enter, or {typed}."),
        };
        let node =
            Self { eyes: SightNode::writing(ros, &config, &[])?, lines, pairs: Vec::new(), seen: None, asks_for_touch };
        node.ask();
        Ok(node)
    }

    fn ask(&self) {
        match (self.seen, self.pairs.len() + 1) {
            (Some(_), _) => eprintln!("{}", self.asks_for_touch),
            (None, spot) => eprintln!(
                "Spot {spot} of {SPOTS}: put one small thing alone on the table, far from the earlier spots. \
                 Move the arm out of the picture, and press Enter."
            ),
        }
    }

    /// Returns whether it goes on.
    pub fn spin_once(&mut self) -> Result<bool> {
        self.eyes.spin_once()?;
        let line = match self.lines.try_recv() {
            Ok(line) => line,
            Err(TryRecvError::Empty) => return Ok(true),
            Err(TryRecvError::Disconnected) => bail!("the input ended after {} of {SPOTS} spots", self.pairs.len()),
        };
        let taken = match self.seen {
            None => self.spot(now(&self.eyes.shell.ros)?).map(|spot| self.seen = Some(spot)),
            Some(seen) => self.touch(&line).map(|touched| {
                self.pairs.push((seen, touched));
                self.seen = None;
            }),
        };
        taken.unwrap_or_else(|cause| eprintln!("{cause}"));
        if self.pairs.len() < SPOTS {
            self.ask();
            return Ok(true);
        }
        let ([x, y, z, yaw], residual) = fit_table_pose(&self.pairs)?;
        println!(
            "# residual {residual:.3} m\n/**:\n  ros__parameters:\n    sight:\n      table_pose: [{x:.4}, {y:.4}, {z:.4}, {yaw:.4}]"
        );
        Ok(false)
    }

    fn spot(&self, now: Seconds) -> Result<Point, Invalid> {
        let (_, view) =
            self.eyes.sight.view().filter(|(at, _)| now - at < STALE).ok_or("The camera shows no table yet.")?;
        match &view.things[..] {
            [thing] => Ok(thing.center + Vector::z() * thing.size.z / 2.0),
            things => Err(invalid!("The camera sees {} things, and not one.", things.len())),
        }
    }

    fn touch(&self, line: &str) -> Result<Point, Invalid> {
        let words = line.split([' ', '\t', ',', '[', ']', '(', ')']).filter(|word| !word.is_empty());
        let numbers: Option<Vec<f64>> =
            words.map(|word| word.parse().ok().filter(|number: &f64| number.is_finite())).collect();
        match numbers.as_deref() {
            Some(&[x, y, z]) => Ok(Point::new(x, y, z)),
            Some([]) => self.eyes.sight.gripper().ok_or("tf does not place scene.gripper_frame in the world.".into()),
            _ => Err("That is not three numbers, such as 0.42 -0.10 0.03.".into()),
        }
    }
}
