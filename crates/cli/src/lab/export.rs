//! `ostend lab export`: how people referred to things in logged dialogues, as instruction-tuning data.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Result;
use ostend_cases::Turn;
use ostend_core::Modality;
use ostend_core::{ActKind, DialogueAct, Event, Gesture, Referent, SceneGraph, Seconds, Status, StepKind};
use ostend_pipeline::{Config, Models, Pipeline};
use ostend_response::describe::Setting;
use ostend_response::{Prompt, Reference, Voices};

use super::examples::{Example, print_built_in, to_centimetres};
use crate::engine::{Ablation, Engine};
use crate::output::note;
use crate::spoken::read_cases;

/// A gesture that ended longer than this before the words arrived was no part of them.
const GESTURE_LIFETIME: Seconds = 6.0;

#[derive(clap::Args)]
pub struct Args {
    /// Case files (.jsonl) or rosbag2 recordings
    #[arg(value_name = "INPUT", required = true)]
    inputs: Vec<PathBuf>,
    /// Keep only words that the robot would accept from a language model, cut to their noun phrase
    #[arg(long)]
    usable: bool,
    /// In place of people's words, give the built-in speaker's for each object of the case files' scenes
    #[arg(long, conflicts_with = "usable")]
    built_in: bool,
}

pub fn run(args: &Args, mut config: Config) -> Result<()> {
    // Only the people's words are wanted, or the built-in speaker's.
    config.response.model_url.clear();
    let engine = Engine::load(config, Ablation::default())?;
    let examples = if args.built_in { print_built_in(&engine, &args.inputs)? } else { print_logged(&engine, args)? };
    note(format!("examples: {examples}"));
    Ok(())
}

fn print_logged(engine: &Engine, args: &Args) -> Result<usize> {
    let (config, mut examples) = (&engine.config, 0);
    let checker = engine.models.voices().filter(|_| args.usable);
    for input in &args.inputs {
        if !ostend_wire::bag::is_recording(input) {
            for case in read_cases(input, config)? {
                let mut log = Log::new(config, &engine.models, checker.clone(), &case.turns);
                case.events().iter().try_for_each(|(now, event)| log.feed(*now, event))?;
                examples += log.finish()?;
            }
        } else {
            let mut log = Log::new(config, &engine.models, checker.clone(), &[]);
            ostend_wire::bag::read(input, &config.world_frame, &config.topics, |now, event| log.feed(now, &event))?;
            examples += log.finish()?;
        }
    }
    Ok(examples)
}

/// One dialogue, as far as it has gone.
struct Log<'a> {
    config: &'a Config,
    /// The voices that must accept an example's words, if any must.
    checker: Option<Voices>,
    /// A case's turns, whose labels say when the resolver took the words wrongly.
    turns: &'a [Turn],
    pipeline: Pipeline,
    scene: Arc<SceneGraph>,
    gestures: Vec<Gesture>,
    /// The latest utterance's first referent.
    referent: Option<Box<Referent>>,
    /// The resolved commands so far, each as its object and action.
    history: Vec<(String, String)>,
    done: Vec<(String, String)>,
    /// An answer such as "yes" refers to nothing without its question.
    is_answer: bool,
    examples: usize,
}

impl<'a> Log<'a> {
    fn new(config: &'a Config, models: &Models, checker: Option<Voices>, turns: &'a [Turn]) -> Self {
        let (pipeline, (scene, gestures, referent, history, done)) =
            (Pipeline::new(config, models), Default::default());
        Self {
            config,
            checker,
            turns,
            pipeline,
            scene,
            gestures,
            referent,
            history,
            done,
            is_answer: false,
            examples: 0,
        }
    }

    fn feed(&mut self, now: Seconds, event: &Event) -> Result<()> {
        let mut events = Vec::new();
        self.pipeline.advance(now, &mut events);
        events.push(event.clone());
        self.pipeline.handle(now, event, &mut events);
        events.into_iter().try_for_each(|event| self.take(event))
    }

    fn finish(mut self) -> Result<usize> {
        let mut events = Vec::new();
        self.pipeline.finish(&mut events);
        events.into_iter().try_for_each(|event| self.take(event))?;
        Ok(self.examples)
    }

    fn take(&mut self, event: Event) -> Result<()> {
        match event {
            Event::SceneGraph(scene) => self.scene = scene,
            Event::Pointing(_, pointing) => {
                self.gestures.retain(|old| pointing.gestures.iter().all(|new| new.id != old.id));
                self.gestures.extend(pointing.gestures.into_iter().filter(|gesture| !gesture.is_withdrawn()));
            }
            Event::Referent(referent) => {
                self.done.extend(referent.targets.iter().map(|target| (target.id.clone(), referent.action.clone())));
                self.referent.get_or_insert(referent);
            }
            Event::DialogueAct(act) => {
                let referent = self.referent.take().filter(|referent| referent.status == Status::Resolved);
                if let Some(example) = referent.filter(|_| !self.is_answer).and_then(|first| self.example(&first, &act))
                {
                    example.print()?;
                    self.examples += 1;
                }
                let asks = [ActKind::AskWhich, ActKind::AskWhether, ActKind::AskWhere, ActKind::AskConfirm];
                self.is_answer = asks.contains(&act.kind) || self.is_answer && act.kind == ActKind::Silence;
                self.history.append(&mut self.done);
                self.gestures.clear();
            }
            _ => {}
        }
        Ok(())
    }

    fn example(&self, referent: &Referent, act: &DialogueAct) -> Option<Example> {
        let [target] = &referent.targets[..] else { return None };
        let labels = self.turns.iter().filter(|turn| turn.text == referent.text);
        let meant: Vec<&String> = labels.filter_map(|turn| turn.expect.referent.as_ref()).collect();
        if !meant.is_empty() && !meant.contains(&&target.id) {
            return None;
        }
        let object = self.scene.objects.iter().find(|object| object.id == target.id)?;
        let is_at_it = |gesture: &Gesture| {
            referent.stamp - gesture.end < GESTURE_LIFETIME
                && gesture.likelihood(&object.position, object.size.as_ref()) > 1.0
        };
        let modality = match (referent.text.trim().is_empty(), self.gestures.iter().any(is_at_it)) {
            (true, _) => Modality::Pointing,
            (false, true) => Modality::Both,
            (false, false) => Modality::Speech,
        };
        let demonstrative = referent.steps.iter().find(|step| step.kind == StepKind::Demonstrative);
        let mut reference = Reference {
            modality,
            utterance: referent.text.clone(),
            location: (modality != Modality::Speech).then(|| to_centimetres(object.position)),
            demonstrative: demonstrative.map(|step| step.word.clone()).unwrap_or_default(),
        };
        // Here the person is the one who refers, and the robot listens.
        let swapped = SceneGraph { speaker: self.scene.robot, robot: act.speaker, ..SceneGraph::clone(&self.scene) };
        let mut setting = Setting::of(&swapped, self.config.resolver.act_threshold);
        setting.history = &self.history;
        if let Some(voice) = self.checker.as_ref().map(|voices| voices(act.language.as_deref())) {
            reference.utterance = voice.accept(setting, &target.id, &referent.text, modality).ok()?.text;
        }
        let language = act.language.as_deref().unwrap_or(&self.config.language);
        Example::new(Prompt::in_form(self.config.response.model_prompt, setting, &target.id, language)?, &reference)
    }
}
