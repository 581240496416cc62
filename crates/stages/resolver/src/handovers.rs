//! The things that are on their way to a person, or held out to them.

use ostend_core::{Command, CommandResult, Destination, Seconds, Target};

use crate::history::LONGEST_ERRAND;

/// The relation of a place at which a thing is held out, and not set down.
pub(crate) const HAND: &str = "hand";
/// How far above the table it is held, in metres: room for a hand.
const HEIGHT: f64 = 0.15;

#[derive(Clone)]
pub(crate) struct Handover {
    pub command_id: String,
    stamp: Seconds,
    pub person_id: String,
    pub targets: Vec<Target>,
    /// How many of those have yet to be taken.
    left: usize,
    is_interrupted: bool,
    /// Where it would lie.
    pub place: Destination,
}

impl Handover {
    pub fn shares_thing_with(&self, command: &Command) -> bool {
        self.targets.iter().any(|own| command.targets.iter().any(|other| own.id == other.id))
    }
}

pub(crate) struct Handovers {
    /// Oldest first.
    all: Vec<Handover>,
    are_held_out: bool,
}

/// The place above `place` at which a thing is held out.
pub(crate) fn held_out(place: &Destination) -> Destination {
    let position = place.position.map(|at| at + ostend_core::Vector::z() * HEIGHT);
    Destination { object: None, relation: HAND.into(), position }
}

impl Handovers {
    pub fn new(are_held_out: bool) -> Self {
        Self { all: Vec::new(), are_held_out }
    }

    pub fn forget(&mut self) {
        self.all.clear();
    }

    /// Takes note of a command that goes out. Returns whether it brings something to the speaker.
    pub fn add(&mut self, command: &Command) -> bool {
        // A robot that does not wait has gone on to this command, and a thing that is sent for again is not waited with.
        if !ostend_core::moves_nothing(&command.action) {
            self.all.retain(|own| {
                (self.are_held_out || own.stamp == command.stamp)
                    && !own.is_interrupted
                    && !own.shares_thing_with(command)
            });
        }
        self.all.retain(|own| (command.stamp - own.stamp).abs() <= LONGEST_ERRAND);
        let Some(place) =
            command.destination.clone().filter(|place| command.action == "bring" && place.relation == "speaker")
        else {
            return false;
        };
        let Command { command_id, stamp, person_id, targets, .. } = command.clone();
        self.all.push(Handover {
            command_id,
            stamp,
            person_id,
            left: targets.len(),
            is_interrupted: false,
            targets,
            place,
        });
        true
    }

    pub fn report(&mut self, result: &CommandResult) {
        self.all.retain(|own| own.command_id != result.command_id || !result.done);
        self.interrupt(std::slice::from_ref(&result.command_id));
    }

    /// After "hang on", or when nobody took it in time, a robot that holds a thing out goes on holding it.
    pub fn interrupt(&mut self, ids: &[String]) {
        self.all.iter_mut().filter(|own| ids.contains(&own.command_id)).for_each(|own| own.is_interrupted = true);
        self.all.retain(|own| self.are_held_out || !own.is_interrupted);
    }

    /// The one that the robot is at: that of a thing in its gripper, or else the oldest.
    pub fn current(&self, now: Seconds, is_held: impl Fn(&str) -> bool) -> Option<&Handover> {
        let mut recent = self.all.iter().filter(|own| (now - own.stamp).abs() <= LONGEST_ERRAND);
        let in_gripper = recent.clone().find(|own| own.targets.iter().any(|target| is_held(&target.id)));
        in_gripper.or(recent.clone().find(|own| !own.is_interrupted)).or_else(|| recent.next())
    }

    /// One of its things has been let go. A robot that reports says itself when the last one has.
    pub fn take_one(&mut self, taken: &Handover) {
        self.all
            .iter_mut()
            .filter(|own| own.command_id == taken.command_id)
            .for_each(|own| own.left = own.left.saturating_sub(1));
        self.all.retain(|own| own.left > 0);
    }
}
