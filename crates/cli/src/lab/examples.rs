//! Examples to tune a language model on, and those that the built-in speaker gives.

use std::path::PathBuf;

use anyhow::Result;
use ostend_core::Modality;
use ostend_core::Point;
use ostend_response::describe::{Description, Setting};
use ostend_response::{Prompt, Reference};
use serde::Serialize;

use super::scenes::distinct;
use crate::describe::{graph_of, voice};
use crate::engine::Engine;
use crate::output::Output;

/// What is asked of the built-in speaker, in turn. Words alone are the hardest to learn; `None` is its own choice.
const MODALITIES: [Option<Modality>; 5] =
    [Some(Modality::Speech), Some(Modality::Both), Some(Modality::Speech), None, Some(Modality::Speech)];

#[derive(Serialize)]
pub struct Example {
    #[serde(flatten)]
    prompt: Prompt,
    output: String,
}

impl Example {
    pub fn new(prompt: Prompt, reference: &Reference) -> Option<Self> {
        Some(Self { prompt, output: serde_json::to_string(reference).ok()? })
    }

    pub fn print(&self) -> Result<()> {
        Output { json: true, outlives_reader: false }.print(self, Vec::new)
    }
}

/// Prints an example for each object of these case files' scenes that can be told from the others. Gives their number.
pub fn print_built_in(engine: &Engine, inputs: &[PathBuf]) -> Result<usize> {
    let (voice, mut modalities, mut count) = (voice(engine)?, MODALITIES.into_iter().cycle(), 0);
    for (name, scene) in distinct(inputs)? {
        let graph = graph_of(engine, &name, &scene);
        let setting = Setting::of(&graph, engine.config.resolver.act_threshold);
        let examples = graph.objects.iter().zip(&mut modalities).filter_map(|(object, modality)| {
            let description = voice.describe(setting, &object.id, modality).filter(|found| found.is_clear)?;
            let (form, language) = (engine.config.response.model_prompt, voice.lexicon.language());
            Example::new(Prompt::in_form(form, setting, &object.id, language)?, &reference_of(&description))
        });
        for example in examples {
            example.print()?;
            count += 1;
        }
    }
    Ok(count)
}

/// A description as a language model would give it. A noun phrase's demonstrative is its first word.
pub fn reference_of(description: &Description) -> Reference {
    let first = description.text.split(' ').next().filter(|_| description.modality == Modality::Both);
    Reference {
        modality: description.modality,
        utterance: description.text.clone(),
        location: description.point_at.map(to_centimetres),
        demonstrative: first.unwrap_or_default().to_owned(),
    }
}

/// As in the prompt.
pub fn to_centimetres(point: Point) -> Point {
    point.map(|part| (part * 100.0).round() / 100.0)
}
