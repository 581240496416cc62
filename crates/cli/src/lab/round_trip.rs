//! `ostend lab round-trip`: describes every object in words, and resolves each description from the other side.

use anyhow::{Result, ensure};
use ostend_cases::{Case, Scene, Turn};
use ostend_core::Modality;
use ostend_pipeline::Config;
use ostend_response::describe::Setting;
use serde_json::json;

use super::scenes::Scenes;
use crate::describe::{describe, graph_of, voice};
use crate::engine::{Ablation, Engine};
use crate::output::Output;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    scenes: Scenes,
    /// Print every description, and not only those that did not come back
    #[arg(long)]
    all: bool,
}

pub fn run(args: &Args, config: Config, output: Output) -> Result<()> {
    let scenes = args.scenes.read()?;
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
