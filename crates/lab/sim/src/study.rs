//! The trials of a study with a real participant: a room, a prompted target, and whatever they say next.

use ostend_cases::{Expect, Label};
use ostend_core::{Event, Observation, Observations, Seconds, Stage};

use crate::chance::Chance;
use crate::room::{Room, Task};

/// How long a room stays after its instruction: time for the answer, and for the arm to come down.
const PAUSE: Seconds = 3.0;
/// The room is shown again this often, for viewers and nodes that start late.
const SHOW_PERIOD: Seconds = 1.0;

/// Reads `Speech`, and gives `Objects`. The first utterance after each prompt gets its target as a label.
pub struct Study {
    task: Task,
    chance: Chance,
    trials: usize,
    room: Room,
    target: String,
    labels: Vec<Label>,
    /// When the room goes, once its instruction has been given.
    change: Option<Seconds>,
    /// `None` once the study is over.
    next_show: Option<Seconds>,
}

impl Study {
    /// Every participant with the same task and seed gets the same rooms and targets.
    pub fn new(task: &Task, seed: u64, trials: usize) -> Self {
        let mut chance = Chance::new(seed);
        let (room, target) = draw(task, &mut chance);
        Self { task: *task, chance, trials, room, target, labels: Vec::new(), change: None, next_show: Some(0.0) }
    }

    /// The object of `shown` that the participant should now ask for, if any.
    pub fn prompt<'a>(&self, shown: &'a Observations) -> Option<&'a Observation> {
        shown.objects.iter().find(|object| self.change.is_none() && object.id == self.target)
    }

    /// One for each trial so far.
    pub fn labels(&self) -> &[Label] {
        &self.labels
    }

    /// Whether the last room has gone.
    pub fn is_over(&self) -> bool {
        self.next_show.is_none()
    }

    fn show(&mut self, now: Seconds, out: &mut Vec<Event>) {
        if self.change.is_some_and(|change| now >= change) {
            if self.labels.len() >= self.trials {
                self.next_show = None;
                return out.push(Event::Objects(Observations { stamp: now, clear: true, ..Observations::default() }));
            }
            (self.room, self.target) = draw(&self.task, &mut self.chance);
            self.change = None;
        }
        out.push(Event::Objects(self.room.observations(now)));
        self.next_show = Some(now + SHOW_PERIOD);
    }
}

fn draw(task: &Task, chance: &mut Chance) -> (Room, String) {
    let room = Room::new(task, chance);
    let target = chance.one_of(&room.things).id.clone();
    (room, target)
}

impl Stage for Study {
    fn handle(&mut self, now: Seconds, event: &Event, out: &mut Vec<Event>) {
        match event {
            Event::Speech(utterance) if self.change.is_none() && !utterance.text.trim().is_empty() => {
                let expect = Expect { referent: Some(self.target.clone()), ..Expect::default() };
                self.labels.push(Label { stamp: now, text: utterance.text.clone(), expect, ..Label::default() });
                self.change = Some(now + PAUSE);
                self.show(now, out);
            }
            Event::Timeout if self.next_show.is_some_and(|next| now >= next) => self.show(now, out),
            _ => {}
        }
    }

    fn deadline(&self) -> Option<Seconds> {
        self.next_show
    }
}
