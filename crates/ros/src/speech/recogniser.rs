//! Publishes what is said at a microphone or on an audio topic.

use std::collections::BTreeSet;
use std::sync::mpsc::Receiver;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use anyhow::Result;
use ostend_core::{Event, SceneGraph};
use ostend_pipeline::{Config, Models, StageKind, foresight};
use ostend_speech::{Ears, Heard, Listener, Microphone, News, Recogniser, Steering};
use ostend_wire::Topic;

use super::audio_input::AudioInput;
use super::link::RecognisersEnd;
use crate::now;
use crate::shell::Shell;

/// How often a model that is missing is looked for, and how long the flag of a voice that has died is believed.
const RETRY: Duration = Duration::from_secs(5);
const LONGEST_SPEECH: Duration = Duration::from_secs(30);

/// The node `recogniser`.
pub struct RecogniserNode {
    shell: Shell,
    link: RecognisersEnd,
    config: Config,
    models: Models,
    /// The latest, which transcripts are read in on another thread.
    scene: Arc<Mutex<Arc<SceneGraph>>>,
    speaking_since: Option<Instant>,
    is_muted: bool,
    /// None until the model has loaded.
    hearing: Option<Hearing>,
    next_try: Instant,
}

struct Hearing {
    ears: Ears,
    source: Source,
    heard: Receiver<Heard>,
    /// The names and colours of the scene that it was last steered by.
    labels: BTreeSet<String>,
}

enum Source {
    Microphone(Box<Microphone>),
    Topic(Box<AudioInput>),
}

impl RecogniserNode {
    /// It starts without a model or a microphone too, and waits for them.
    pub fn new(ros: r2r::Node, config: Config) -> Result<Self> {
        let mut shell = Shell::new(
            ros,
            &config,
            &[Topic::SceneDetails, Topic::SceneGraph, Topic::Speaking, Topic::Enable],
            &[Topic::Speech],
        )?;
        let models = Models::load_for(&config, &[StageKind::Language, StageKind::Resolver])?;
        let link = RecognisersEnd::new(&mut shell.ros)?;
        let (scene, speaking_since, is_muted, hearing) = Default::default();
        Ok(Self { shell, link, config, models, scene, speaking_since, is_muted, hearing, next_try: Instant::now() })
    }

    /// Waits a moment, and publishes what has been heard.
    pub fn spin_once(&mut self) -> Result<()> {
        let was_wary = self.hears_only_stop();
        for event in self.shell.spin_once()? {
            match event {
                Event::SceneGraph(scene) => *self.scene.lock().unwrap_or_else(PoisonError::into_inner) = scene,
                Event::Speaking(is_on) => self.speaking_since = is_on.then(Instant::now),
                Event::Enable(is_on) => self.is_muted = !is_on,
                _ => {}
            }
        }
        self.speaking_since.take_if(|since| since.elapsed() > LONGEST_SPEECH);
        let Some(mut hearing) = self.hearing.take() else {
            if Instant::now() >= self.next_try {
                self.next_try = Instant::now() + RETRY;
                self.hearing = self.start().map_err(|error| self.shell.set_fault(Some(format!("{error:#}")))).ok();
            }
            return Ok(());
        };
        if self.hears_only_stop() != was_wary {
            hearing.ears.set_robot_speaking(!was_wary);
        }
        self.link.voice().for_each(|voice| hearing.ears.expect_echo(voice));
        if let Some(labels) = self.shell.is_surveying.then(|| self.labels()).filter(|labels| *labels != hearing.labels)
        {
            hearing.ears.steer(self.steering()?);
            hearing.labels = labels;
        }
        let fault = match &mut hearing.source {
            Source::Microphone(microphone) => microphone.check().map(str::to_owned),
            Source::Topic(topic) => topic.check(&mut self.shell),
        };
        self.shell.set_fault(fault);
        for heard in hearing.heard.try_iter() {
            match heard.at(now(&self.shell.ros)?) {
                News::Words(utterance, _) => self.shell.publish(&Event::Speech(utterance)),
                News::TurnOpen(is_open) => self.link.set_turn_open(is_open)?,
                News::Warning(warning) => self.shell.log.problem(&warning),
            }
        }
        self.hearing = Some(hearing);
        Ok(())
    }

    /// No other word leaves the recogniser while the robot talks or is muted.
    fn hears_only_stop(&self) -> bool {
        self.speaking_since.is_some() || self.is_muted
    }

    fn start(&self) -> Result<Hearing> {
        let config = &self.config.speech;
        let listener =
            Listener::new(Arc::new(Recogniser::load(config, &self.config.language)?), self.steering()?, config);
        let (ears, heard) = Ears::start(listener);
        ears.set_robot_speaking(self.hears_only_stop());
        let source = match config.audio_topic.is_empty() {
            true => Source::Microphone(Microphone::new(config, ears.clone()).into()),
            false => Source::Topic(AudioInput::new(&self.shell.ros, config, ears.clone())?.into()),
        };
        self.shell.log.info("the speech model is loaded");
        Ok(Hearing { ears, source, heard, labels: self.labels() })
    }

    fn labels(&self) -> BTreeSet<String> {
        let scene = latest(&self.scene);
        let each = scene.objects.iter().flat_map(|object| object.names.iter().chain(&object.colors));
        each.map(|hypothesis| hypothesis.label.clone()).collect()
    }

    fn steering(&self) -> Result<Steering> {
        let scene = self.scene.clone();
        let (expected, interpreter) = foresight(&self.config, &self.models, move || latest(&scene), None)?;
        Ok(Steering::new(expected, interpreter))
    }
}

fn latest(scene: &Mutex<Arc<SceneGraph>>) -> Arc<SceneGraph> {
    scene.lock().unwrap_or_else(PoisonError::into_inner).clone()
}
