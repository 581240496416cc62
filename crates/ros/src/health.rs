//! What a node is missing, for `/diagnostics` and the log. Times are the wall's, so that a stopped simulated clock shows too.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use anyhow::Result;
use ostend_core::{Event, Seconds};
use ostend_pipeline::StageKind;
use ostend_wire::Topic;
use r2r::WrappedTypesupport;
use r2r::diagnostic_msgs::msg::{DiagnosticArray, DiagnosticStatus, KeyValue};

use crate::{Inputs, Log};

/// Trackers send tens of poses a second; a hand is behind the back for less than this.
const SILENCE: Duration = Duration::from_secs(3);
/// The most letters by which a misspelt name differs.
const SLIP: usize = 2;
/// The levels of `DiagnosticStatus`.
const OK: u8 = 0;
pub const WARN: u8 = 1;
pub const ERROR: u8 = 2;

pub struct Health {
    name: String,
    stages: Vec<StageKind>,
    /// When each was last tracked, or else when the node started.
    head: Instant,
    hand: Instant,
    objects: usize,
    /// The sources of objects that have stopped.
    silent_sources: Vec<String>,
    utterances: u64,
    is_enabled: bool,
    started: Instant,
    /// The faults that the log has told of, less their numbers.
    told: Vec<String>,
}

impl Health {
    pub fn new(name: String, stages: &[StageKind]) -> Self {
        let (head, hand, stages) = (Instant::now(), Instant::now(), stages.to_vec());
        Self {
            name,
            stages,
            head,
            hand,
            objects: 0,
            silent_sources: Vec::new(),
            utterances: 0,
            is_enabled: true,
            started: head,
            told: Vec::new(),
        }
    }

    pub fn take(&mut self, event: &Event) {
        match event {
            Event::Body(_, body) => {
                if body.head.is_some() {
                    self.head = Instant::now();
                }
                if body.left_hand.or(body.right_hand).is_some() {
                    self.hand = Instant::now();
                }
            }
            // A camera over a table sees no head, and a hand only now and then.
            Event::Forearm(_) => (self.head, self.hand) = (Instant::now(), Instant::now()),
            Event::SceneGraph(scene) => {
                self.objects = scene.objects.len();
                self.silent_sources.clone_from(&scene.silent_sources);
            }
            Event::Readings(_) => self.utterances += 1,
            Event::Enable(is_enabled) => self.is_enabled = *is_enabled,
            _ => {}
        }
    }

    /// An error is something without which no sentence is answered; a warning, one without which some are not.
    pub fn status(&mut self, ros: &r2r::Node, inputs: &Inputs, log: &Log, has_time: bool) -> DiagnosticStatus {
        let runs = |stage| self.stages.contains(&stage);
        let mut faults = Vec::new();
        if !has_time {
            faults.push((ERROR, "use_sim_time is set, but /clock has given no time".to_owned()));
        }
        let graph = ros.get_topic_names_and_types().unwrap_or_default();
        for (topic, name) in inputs.unpublished(ros) {
            let level = match topic {
                Topic::Speech | Topic::JudgedReadings | Topic::DialogueAct | Topic::SceneGraph => ERROR,
                Topic::Body | Topic::Pointing => WARN,
                Topic::Objects if self.objects == 0 => WARN,
                _ => OK,
            };
            match near_miss(ros, &graph, topic, name, level != OK) {
                Some(other) => faults.push((
                    level.max(WARN),
                    format!("nothing publishes {name}, but {other} is there: set topics.{topic}?"),
                )),
                None if level != OK => faults.push((level, format!("nothing publishes {name}"))),
                None => {}
            }
        }
        for (part, tracked) in [("head", self.head), ("hand", self.hand)] {
            if runs(StageKind::Vive) && tracked.elapsed() >= SILENCE {
                faults.push((WARN, format!("no {part} pose for {} s", tracked.elapsed().as_secs())));
            }
        }
        for source in self.silent_sources.iter().filter(|_| runs(StageKind::Scene)) {
            let name = if source.is_empty() { "objects" } else { source };
            let level = if self.objects == 0 { ERROR } else { WARN };
            faults.push((level, format!("cannot see, as {name} has stopped")));
        }
        if runs(StageKind::Scene) && self.objects == 0 {
            faults.push((WARN, "the scene is empty".to_owned()));
        }
        if runs(StageKind::Language) && !self.is_enabled {
            faults.push((WARN, "not listening, as enable is false".to_owned()));
        }
        if self.started.elapsed() >= SILENCE {
            tell_changes(&mut self.told, &faults, log);
        }
        faults.extend(log.recent().map(|problem| (WARN, problem.clone())));

        let values = [
            runs(StageKind::Scene).then(|| ("objects", self.objects.to_string())),
            runs(StageKind::Language).then(|| ("utterances", self.utterances.to_string())),
            log.latest().map(|(age, problem)| ("last problem", format!("{} s ago: {problem}", age.as_secs()))),
        ];
        let values = values.into_iter().flatten().map(|(key, value)| KeyValue { key: key.to_owned(), value });
        DiagnosticStatus { values: values.collect(), ..summary(&self.name, &faults) }
    }
}

/// Says each fault once as it begins, and says when the last has ended.
fn tell_changes(told: &mut Vec<String>, faults: &[(u8, String)], log: &Log) {
    let gist = |text: &String| text.replace(|letter: char| letter.is_ascii_digit(), "");
    faults.iter().filter(|(_, text)| !told.contains(&gist(text))).for_each(|(_, text)| log.warn(text));
    if faults.is_empty() && !told.is_empty() {
        log.info("nothing is missing now");
    }
    *told = faults.iter().map(|(_, text)| gist(text)).collect();
}

/// A published topic that may have been meant for `name`: a slip of the keys or, if the input `is_needed`, the same
/// name in another namespace.
fn near_miss<'a>(
    ros: &r2r::Node,
    graph: &'a HashMap<String, Vec<String>>,
    topic: Topic,
    name: &str,
    is_needed: bool,
) -> Option<&'a String> {
    let (namespace, own) = name.rsplit_once('/')?;
    let is_alike = |other: &str| {
        other.rsplit_once('/').is_some_and(|(above, last)| match above == namespace {
            true => (1..=SLIP.min(own.len() / 3)).contains(&strsim::osa_distance(own, last)),
            false => is_needed && own == last,
        })
    };
    let is_published =
        |other: &&String| ros.get_publishers_info_by_topic(other, false).is_ok_and(|all| !all.is_empty());
    let readable = graph.iter().filter(|(_, types)| types.iter().any(|name| topic.find_type(name).is_some()));
    readable.map(|(other, _)| other).filter(|other| topic.is_input() && is_alike(other)).filter(is_published).min()
}

/// The status of the node `name`, given its faults with their levels.
pub fn summary(name: &str, faults: &[(u8, String)]) -> DiagnosticStatus {
    let texts: Vec<_> = faults.iter().map(|(_, text)| text.as_str()).collect();
    DiagnosticStatus {
        level: faults.iter().map(|(level, _)| *level).max().unwrap_or(OK),
        name: format!("ostend: {name}"),
        // A fault may quote another program, and r2r panics on a NUL.
        message: if texts.is_empty() { "OK".to_owned() } else { texts.join("; ").replace('\0', "") },
        hardware_id: "none".to_owned(),
        values: Vec::new(),
    }
}

/// The message that carries a status.
pub fn diagnostics(status: DiagnosticStatus, now: Seconds) -> Result<(Topic, Vec<u8>)> {
    let mut message = DiagnosticArray { status: vec![status], ..Default::default() };
    message.header.stamp = r2r::Clock::to_builtin_time(&Duration::from_secs_f64(now));
    Ok((Topic::Diagnostics, message.to_serialized_bytes()?))
}
