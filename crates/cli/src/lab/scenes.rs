//! The scenes whose objects a speaker is tried on.

use std::f64::consts::PI;
use std::path::PathBuf;

use anyhow::Result;
use ostend_cases::{Scene, SceneObject, read_cases};
use ostend_core::{Point, Surface, Vector, Viewpoint};

/// Simulated layouts: this many cubes of this edge, in four colours, on a table between two people who face each other.
const BLOCKS: usize = 15;
const EDGE: f64 = 0.04;
const COLORS: [&str; 4] = ["red", "green", "blue", "yellow"];
const TABLE: Surface = Surface { center: Point::new(0.0, 0.0, 0.75), size: [0.7, 1.2], cell: None };
const EYES: Point = Point::new(0.7, 0.0, 1.3);
/// They lie in a patch from this share of the table, where they nearly touch, to all of it.
const TIGHTEST_PATCH: f64 = 0.35;

#[derive(clap::Args)]
pub struct Scenes {
    /// Case files, of which each different scene is used once
    #[arg(value_name = "FILE", required_unless_present = "simulate")]
    inputs: Vec<PathBuf>,
    /// Also use this many simulated layouts of 15 blocks, the same ones on every run
    #[arg(long, value_name = "COUNT")]
    simulate: Option<u16>,
}

impl Scenes {
    /// Each scene with its name.
    pub fn read(&self) -> Result<Vec<(String, Scene)>> {
        let mut scenes = distinct(&self.inputs)?;
        scenes.extend((0..self.simulate.unwrap_or(0)).map(|seed| (format!("simulated-{seed}"), simulated(seed))));
        Ok(scenes)
    }
}

/// Each different scene of these case files, with the id of the first case that has it.
pub fn distinct(inputs: &[PathBuf]) -> Result<Vec<(String, Scene)>> {
    let mut scenes: Vec<(String, Scene)> = Vec::new();
    for input in inputs {
        for case in read_cases(input)? {
            if scenes.iter().all(|(_, scene)| *scene != case.scene) {
                scenes.push((case.id, case.scene));
            }
        }
    }
    Ok(scenes)
}

fn simulated(seed: u16) -> Scene {
    let mut random = fastrand::Rng::with_seed(seed.into());
    let patch = TIGHTEST_PATCH + (1.0 - TIGHTEST_PATCH) * random.f64();
    let mut objects: Vec<SceneObject> = Vec::new();
    while objects.len() < BLOCKS {
        let [x, y] = TABLE.size.map(|side| (random.f64() - 0.5) * (patch * side - EDGE));
        let position = TABLE.center + Vector::new(x, y, EDGE / 2.0);
        if objects.iter().all(|other| (other.position - position).amax() > EDGE) {
            objects.push(SceneObject {
                id: format!("b{}", objects.len()),
                name: "block".into(),
                position,
                size: Some(Vector::repeat(EDGE)),
                color: random.choice(COLORS).map(str::to_owned),
                ..SceneObject::default()
            });
        }
    }
    let speaker = Viewpoint { position: Point::new(-EYES.x, EYES.y, EYES.z), yaw: Some(0.0) };
    let robot = Viewpoint { position: EYES, yaw: Some(PI) };
    Scene { objects, speaker: Some(speaker), robot: Some(robot), surface: Some(TABLE) }
}
