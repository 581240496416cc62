//! `ostend lab round-trip`: describes every object in words, and resolves each description from the other side.

use std::f64::consts::PI;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use ostend_cases::{Case, Scene, SceneObject, Turn, read_cases};
use ostend_core::{Point, Surface, Vector, Viewpoint};
use ostend_describe::{Modality, Setting};
use ostend_pipeline::Config;
use serde_json::json;

use crate::describe::{describe, graph_of, voice};
use crate::engine::{Ablation, Engine};
use crate::output::Output;

/// Simulated layouts: this many cubes of this edge, in four colours, on a table between two people who face each other.
const BLOCKS: usize = 15;
const EDGE: f64 = 0.04;
const COLORS: [&str; 4] = ["red", "green", "blue", "yellow"];
const TABLE: Surface = Surface { center: Point::new(0.0, 0.0, 0.75), size: [0.7, 1.2], cell: None };
const EYES: Point = Point::new(0.7, 0.0, 1.3);
/// They lie in a patch from this share of the table, where they nearly touch, to all of it.
const TIGHTEST_PATCH: f64 = 0.35;

#[derive(clap::Args)]
pub struct Args {
    /// Case files, of which each different scene is used once
    #[arg(value_name = "FILE", required_unless_present = "simulate")]
    inputs: Vec<PathBuf>,
    /// Also use this many simulated layouts of 15 blocks, the same ones on every run
    #[arg(long, value_name = "COUNT")]
    simulate: Option<u16>,
    /// Print every description, and not only those that did not come back
    #[arg(long)]
    all: bool,
}

pub fn run(args: &Args, config: Config, output: Output) -> Result<()> {
    let mut scenes: Vec<(String, Scene)> = Vec::new();
    for input in &args.inputs {
        for case in read_cases(input)? {
            if scenes.iter().all(|(_, scene)| *scene != case.scene) {
                scenes.push((case.id, case.scene));
            }
        }
    }
    scenes.extend((0..args.simulate.unwrap_or(0)).map(|seed| (format!("simulated-{seed}"), simulated(seed))));

    let engine = Engine::load(config, Ablation::default())?;
    let voice = voice(&engine)?;
    let (mut objects, mut resolved, mut wrong, mut words) = (0, 0, 0, 0);
    for (name, scene) in scenes {
        let graph = graph_of(&engine, &name, &scene);
        let setting = Setting::of(&graph, engine.config.resolver.act_threshold);
        let swapped = Scene { speaker: scene.robot, robot: scene.speaker, ..scene };
        let mut case = Case { id: name, scene: swapped, ..Case::default() };
        for object in &graph.objects {
            let text = describe(&engine, &voice, setting, &object.id, Some(Modality::Speech))?.text;
            case.turns = vec![Turn { text: text.clone(), ..Turn::default() }];
            let referent = engine.run_case(&case)?.pop().and_then(|reply| reply.answer.referent);
            let is_back = referent.as_ref() == Some(&object.id);
            objects += 1;
            resolved += usize::from(is_back);
            wrong += usize::from(!is_back && referent.is_some());
            words += text.split_whitespace().count();
            if args.all || !is_back {
                let line = json!({"case": case.id, "target": object.id, "text": text, "referent": referent});
                let outcome =
                    if is_back { String::new() } else { format!("  -> {}", referent.unwrap_or("nothing".into())) };
                output.print(&line, || vec![format!("{} {}: {text}{outcome}", case.id, object.id)])?;
            }
        }
    }
    ensure!(objects > 0, "there are no objects to describe");
    let [resolved, wrong, words] = [100 * resolved, 100 * wrong, words].map(|sum| sum as f64 / f64::from(objects));
    output.print(&json!({"objects": objects, "resolved": resolved, "wrong": wrong, "words": words}), || {
        vec![format!(
            "{objects} objects: {resolved:.1}% resolved back, {wrong:.1}% to another; {words:.1} words on average"
        )]
    })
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
