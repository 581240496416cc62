//! `ostend describe`: words and a gesture that single an object out.

use std::sync::Arc;

use anyhow::{Context, Result, bail};
use ostend_cases::Scene;
use ostend_core::Modality;
use ostend_core::{Event, Invalid, Point, SceneGraph, invalid};
use ostend_pipeline::Config;
use ostend_response::describe::{Description, Setting, Voice};
use ostend_response::{Prompt, Reference};
use ostend_web::llm::Client;
use serde::Serialize;

use crate::engine::{Ablation, Engine, name_of};
use crate::output::{Output, note};
use crate::setting::SceneArgs;

/// An unknown id is answered with this many of the known ones.
const IDS_SHOWN: usize = 12;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    scene: SceneArgs,
    /// speech, pointing or both; without it, whichever is clear and costs least
    #[arg(long, value_parser = modality)]
    modality: Option<Modality>,
    /// Something that the robot has done, such as place:cup1; repeat it for several, in order
    #[arg(long = "after", value_name = "ACTION:ID", value_parser = deed)]
    history: Vec<(String, String)>,
    /// The object's id
    id: String,
}

pub fn modality(text: &str) -> Result<Modality, &'static str> {
    text.parse().map_err(|_| "expected speech, pointing or both")
}

fn deed(text: &str) -> Result<(String, String), &'static str> {
    let deed = text.split_once(':').map(|(action, id)| (id.to_owned(), action.to_lowercase()));
    deed.filter(|(_, action)| ["pick", "place", "push"].contains(&action.as_str()))
        .ok_or("expected pick:ID, place:ID or push:ID")
}

#[derive(Serialize)]
struct Line<'a> {
    target: &'a str,
    text: &'a str,
    modality: Modality,
    point_at: Option<Point>,
}

pub fn run(Args { scene, modality, history, id }: Args, config: Config, output: Output) -> Result<()> {
    let (path, scene) = (scene.path(), scene.read(&config)?);
    if let Some(unknown) = history.iter().map(|(id, _)| id).chain([&id]).find(|id| scene.object(id).is_none()) {
        let mut ids: Vec<&str> = scene.objects.iter().map(|object| object.id.as_str()).take(IDS_SHOWN).collect();
        ids.extend((scene.objects.len() > IDS_SHOWN).then_some("…"));
        bail!("{}: no object has the id {unknown:?}; the ids are [{}]", path.display(), ids.join(", "));
    }
    let engine = Engine::load(config, Ablation::default())?;
    let graph = graph_of(&engine, &name_of(path), &scene);
    let mut setting = Setting::of(&graph, engine.config.resolver.act_threshold);
    setting.history = &history;
    let description = describe(&engine, &voice(&engine)?, setting, &id, modality)?;
    let Description { text, modality, point_at, is_clear, .. } = &description;
    if !is_clear {
        note(format!("warning: {id} may not be told from the other objects"));
    }
    output.print(&Line { target: &id, text, modality: *modality, point_at: *point_at }, || {
        let gesture = point_at.map(|at| format!("(points at {:.2}, {:.2}, {:.2})", at.x, at.y, at.z));
        (!text.is_empty()).then(|| text.clone()).into_iter().chain(gesture).collect()
    })
}

/// The configured language's voice.
pub fn voice(engine: &Engine) -> Result<Voice> {
    Ok(engine.models.voices().context("the response stage is not loaded; this is a bug")?(None))
}

/// What the scene stage makes of a scene.
pub fn graph_of(engine: &Engine, name: &str, scene: &Scene) -> Arc<SceneGraph> {
    let mut dialogue = engine.begin(name);
    dialogue.feed(0.0, &Event::Objects(scene.observations(0.0)));
    let graph = |event: Event| if let Event::SceneGraph(graph) = event { Some(graph) } else { None };
    dialogue.emitted.into_iter().filter_map(graph).next_back().unwrap_or_default()
}

/// By the language model if one is set and its answer will do, and otherwise by the built-in speaker.
pub fn describe(
    engine: &Engine,
    voice: &Voice,
    setting: Setting,
    id: &str,
    modality: Option<Modality>,
) -> Result<Description> {
    if let Some(client) = Client::new(&engine.config.response.model_url, engine.config.response.model_timeout) {
        match ask(&client, engine, voice, setting, id, modality)?.description {
            Ok(description) => return Ok(description),
            Err(cause) => note(format!("warning: the language model was passed over: {cause}")),
        }
    }
    voice.describe(setting, id, modality).with_context(|| unusable(id))
}

/// What came of asking a language model.
pub struct Asked {
    /// Its answer, if that was the JSON asked for.
    pub reference: Option<Reference>,
    /// The error says why the answer will not do.
    pub description: Result<Description, Invalid>,
}

pub fn ask(
    client: &Client,
    engine: &Engine,
    voice: &Voice,
    setting: Setting,
    id: &str,
    modality: Option<Modality>,
) -> Result<Asked> {
    let prompt = Prompt::in_form(engine.config.response.model_prompt, setting, id, voice.lexicon.language());
    let answer = client.complete_by(&prompt.with_context(|| unusable(id))?.to_string(), modality);
    let reference = answer.as_ref().ok().and_then(|answer| serde_json::from_str(answer).ok());
    let description =
        answer.and_then(|answer| Reference::checked(&answer, voice, setting, id)).and_then(|description| {
            let is_as_asked = modality.is_none_or(|modality| modality == description.modality);
            if is_as_asked { Ok(description) } else { Err(invalid!("it chose another modality")) }
        });
    Ok(Asked { reference, description })
}

pub fn unusable(id: &str) -> String {
    format!("the scene stage could not use the object {id:?}")
}
