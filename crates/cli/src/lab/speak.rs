//! `ostend lab speak`: what the configured speaker says of every object, with no other to fall back on.

use std::time::Instant;

use anyhow::{Context, Result};
use ostend_core::Modality;
use ostend_pipeline::Config;
use ostend_response::Reference;
use ostend_response::describe::{Description, Setting};
use ostend_web::llm::Client;
use serde::Serialize;

use super::examples::reference_of;
use super::scenes::Scenes;
use crate::describe::{Asked, ask, graph_of, modality, unusable, voice};
use crate::engine::{Ablation, Engine};
use crate::output::Output;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    scenes: Scenes,
    /// speech, pointing or both; without it, the speaker chooses
    #[arg(long, value_parser = modality)]
    modality: Option<Modality>,
}

#[derive(Serialize)]
struct Line<'a> {
    case: &'a str,
    target: &'a str,
    /// What the speaker came up with, unchecked.
    answer: Option<Reference>,
    /// Why the robot would not use that.
    refused: Option<String>,
    seconds: f64,
}

pub fn run(args: &Args, config: Config, output: Output) -> Result<()> {
    let scenes = args.scenes.read()?;
    let engine = Engine::load(config, Ablation::default())?;
    let (voice, client) =
        (voice(&engine)?, Client::new(&engine.config.response.model_url, engine.config.response.model_timeout));
    for (case, scene) in &scenes {
        let graph = graph_of(&engine, case, scene);
        let setting = Setting::of(&graph, engine.config.resolver.act_threshold);
        for target in graph.objects.iter().map(|object| &object.id) {
            let start = Instant::now();
            let Asked { reference: answer, description } = match &client {
                Some(client) => ask(client, &engine, &voice, setting, target, args.modality)?,
                None => built_in(voice.describe(setting, target, args.modality).with_context(|| unusable(target))?),
            };
            let line = Line {
                case,
                target,
                answer,
                refused: description.err().map(|cause| cause.to_string()),
                seconds: start.elapsed().as_secs_f64(),
            };
            output.print(&line, || {
                let said = line.answer.as_ref().map(|said| format!(" [{:?}] {}", said.modality, said.utterance));
                let refused = line.refused.as_ref().map(|cause| format!("  -> {cause}"));
                vec![format!("{case} {target}:{}{}", said.unwrap_or_default(), refused.unwrap_or_default())]
            })?;
        }
    }
    Ok(())
}

fn built_in(description: Description) -> Asked {
    let reference = Some(reference_of(&description));
    Asked {
        reference,
        description: if description.is_clear { Ok(description) } else { Err("it found nothing clear".into()) },
    }
}
