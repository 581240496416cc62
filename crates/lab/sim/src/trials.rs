//! Labelled trials, each in a fresh room.

use ostend_cases::{Case, Expect, Label, TimedEvent, Tracking, Turn};
use ostend_core::{DevicePose, Event, Seconds, Utterance};
use serde_json::json;

use crate::chance::Chance;
use crate::habits::Habits;
use crate::instruction::Instruction;
use crate::performance::{POSE_PERIOD, Performance};
use crate::room::{Room, Task};

/// Then another person takes the headset.
const TRIALS_PER_PERSON: u64 = 10;
/// How long a person looks at a new room, and how long tracking goes on after they are done.
const MARGIN: Seconds = 0.5;

/// One instruction in one room. Its times count from when the room appears.
pub struct Trial {
    number: u64,
    seed: u64,
    room: Room,
    instruction: Instruction,
    poses: Vec<DevicePose>,
    spoken: (Seconds, Seconds),
    recognised: Seconds,
}

/// Trials without end. The same task and seed give the same ones.
pub fn trials(task: &Task, seed: u64) -> impl Iterator<Item = Trial> + use<> {
    let (task, mut chance) = (*task, Chance::new(seed));
    let (mut habits, mut performance) = (Habits::new(&mut chance), Performance::idle(&mut chance));
    (0..).map(move |number| {
        let room = Room::new(&task, &mut chance);
        let instruction = Instruction::new(&room, &mut chance);
        performance = performance.then(&instruction.line, MARGIN, &habits, &mut chance);
        let stamps = (0..).map(|tick| f64::from(tick) * POSE_PERIOD);
        let stamps = stamps.take_while(|stamp| *stamp < performance.end + MARGIN);
        let poses = stamps.flat_map(|stamp| performance.poses(stamp, &habits)).collect();
        if (number + 1) % TRIALS_PER_PERSON == 0 {
            habits = Habits::new(&mut chance);
        }
        let Performance { spoken, recognised, .. } = performance;
        Trial { number, seed, room, instruction, poses, spoken, recognised }
    })
}

/// The same as [`trials`], as cases.
pub fn cases(task: &Task, seed: u64) -> impl Iterator<Item = Case> + use<> {
    trials(task, seed).map(|trial| trial.case())
}

impl Trial {
    /// With the span of the words and colours by name. Its notes have `person`, `hops` and `pointed_at`.
    pub fn case(&self) -> Case {
        let Instruction { line, pointed_at, hops, .. } = &self.instruction;
        let [start, end] = [self.spoken.0, self.spoken.1].map(|time| Some((time * 1e3).round() / 1e3));
        let person = format!("{}-{}", self.seed, self.number / TRIALS_PER_PERSON);
        Case {
            camera: None,
            id: format!("simulated-{}-{}", self.seed, self.number),
            language: Some("en".into()),
            scene: self.room.scene(),
            tracking: Tracking::of(&self.poses),
            turns: vec![Turn { text: line.text.clone(), start, end, expect: self.expect(), ..Turn::default() }],
            notes: json!({"simulated": true, "person": person, "hops": hops, "pointed_at": pointed_at}),
        }
    }

    /// What drivers would publish if the room appeared at `start`: colours as numbers, and bare text that comes late.
    pub fn events(&self, start: Seconds) -> Vec<TimedEvent> {
        let Label { stamp, text, .. } = self.label(start);
        let mut events = vec![(start, Event::Objects(self.room.observations(start)))];
        let poses = self.poses.iter().map(|pose| DevicePose { stamp: start + pose.stamp, ..pose.clone() });
        events.extend(poses.map(|pose| (pose.stamp, Event::DevicePose(pose))));
        events.push((stamp, Event::Speech(Utterance { stamp, text, ..Utterance::default() })));
        events.sort_by(|a, b| a.0.total_cmp(&b.0));
        events
    }

    /// The label of the speech among those events.
    pub fn label(&self, start: Seconds) -> Label {
        let text = self.instruction.line.text.clone();
        Label { stamp: start + self.recognised, text, expect: self.expect(), ..Label::default() }
    }

    /// From its first event to a moment after its last.
    pub fn duration(&self) -> Seconds {
        self.poses.last().map_or(0.0, |last| last.stamp + POSE_PERIOD)
    }

    fn expect(&self) -> Expect {
        Expect { referent: Some(self.instruction.target.clone()), ..Expect::default() }
    }
}
