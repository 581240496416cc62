//! `ostend demo`: a simulated recording, with what every stage makes of it.

use anyhow::{Result, anyhow};
use ostend_cases::parse_cases;
use ostend_core::{Event, Gesture, Readings, SceneGraph};
use ostend_pipeline::Config;

use crate::dialogue::Reply;
use crate::engine::{Ablation, Engine};
use crate::output::Output;
use crate::reporting::ReportArgs;
use crate::show;

const RECORDING: &str = include_str!("../../../examples/demo.jsonl");

pub fn run(report: &ReportArgs, config: Config, output: Output) -> Result<()> {
    let (engine, output) = (Engine::load(config, Ablation::default())?, output.beside_files(report.is_wanted()));
    let mut reporter = report.begin(&engine, "a simulated recording")?;
    reporter.begin_set("demo");
    output.text(&["A simulated person stands in a workshop, points and speaks.".into(), String::new()])?;
    for case in parse_cases(RECORDING).map_err(|cause| anyhow!(cause))? {
        let mut dialogue = engine.begin(&case.id);
        let mut narrator = Narrator::default();
        for (now, event) in case.events() {
            let mut replies = dialogue.feed(now, &event);
            output.text(&dialogue.emitted.iter().flat_map(|event| narrator.tell(event)).collect::<Vec<_>>())?;
            replies.extend(dialogue.wait()?);
            replies.iter().for_each(|reply| reporter.add(reply, None));
            replies.iter().try_for_each(|reply| output.print(&reply.answer, || conclusion(reply)))?;
        }
    }
    reporter.write()
}

/// Puts the early stages' events into words.
#[derive(Default)]
struct Narrator {
    /// How many bodies, and the latest gesture, since the last sentence.
    bodies: usize,
    gesture: Option<Gesture>,
}

impl Narrator {
    fn tell(&mut self, event: &Event) -> Vec<String> {
        match event {
            Event::SceneGraph(scene) => return objects(scene),
            Event::Readings(readings) => return std::mem::take(self).sentence(readings),
            Event::Body(..) => self.bodies += 1,
            Event::Pointing(_, pointing) => self.gesture = pointing.gestures.last().cloned().or(self.gesture.take()),
            _ => {}
        }
        Vec::new()
    }

    fn sentence(self, readings: &Readings) -> Vec<String> {
        let mut lines = vec![format!("\"{}\"", readings.utterance.text)];
        if self.bodies > 0 {
            lines.extend(stage("vive", [format!("{} head and hand poses", self.bodies)]));
        }
        lines.extend(stage("pointing", self.gesture.as_ref().and_then(hold)));
        let clauses = readings.readings.iter().take(1).flat_map(|best| &best.clauses);
        let actions: Vec<_> = clauses.map(|clause| clause.action.as_str()).collect();
        let count = readings.readings.len();
        let plural = if count == 1 { "" } else { "s" };
        lines.extend(stage("language", [format!("{count} reading{plural}; action: {}", actions.join(", "))]));
        lines
    }
}

fn objects(scene: &SceneGraph) -> Vec<String> {
    let rows = scene.objects.iter();
    let rows = rows.map(|each| format!("{:<8} {:<12} {}", each.id, each.caption(), show::position(&each.position)));
    stage("scene", rows).chain([String::new()]).collect()
}

fn hold(gesture: &Gesture) -> Option<String> {
    let hand = gesture.hand?.to_string().replace('_', " ");
    let place = show::position(&gesture.place(0.0)?);
    Some(format!("{hand} held from {:.1} to {:.1} s; its ray meets the floor at {place}", gesture.start, gesture.end))
}

fn conclusion(reply: &Reply) -> Vec<String> {
    let reasoning = stage("resolver", show::steps(reply).into_iter().chain(show::outcome(reply)));
    reasoning.chain(stage("response", show::response(reply))).chain([String::new()]).collect()
}

/// Lines with a stage's name in the margin of the first.
fn stage(name: &str, lines: impl IntoIterator<Item = String>) -> impl Iterator<Item = String> {
    lines.into_iter().enumerate().map(move |(row, line)| format!("  {:<10}{line}", if row == 0 { name } else { "" }))
}
