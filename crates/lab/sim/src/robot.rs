//! A kinematic robot: it turns, drives straight, grasps whatever it reaches, and collides with nothing.

use std::collections::VecDeque;
use std::f64::consts::{PI, TAU};

use ostend_core::{Command, CommandResult, Event, Point, RawPose, Rotation, Seconds, Stage, Transform, Vector};

use crate::chance::Chance;
use crate::habits::facing;
use crate::room::{Room, Task};

pub(crate) const FRAME: &str = "base_link";
/// It starts at the person's side, so that the two agree on left and right.
const HOME: Point = Point::new(0.0, -0.8, 0.0);
/// A brisk walk, in m/s.
const SPEED: f64 = 1.5;
/// In rad/s.
const TURNING_SPEED: f64 = 3.0;
/// How far ahead of its base the gripper is, and how high it carries things.
const GRIPPER: Vector = Vector::new(0.5, 0.0, 0.6);
const PERIOD: Seconds = 0.1;
/// It reports an unchanged room this often, for nodes that start late.
const REPORT_PERIOD: Seconds = 1.0;

/// A part of a job. Things go by their index in the room.
#[derive(Clone, Copy)]
enum Move {
    Reach(Point),
    Grasp(usize),
    Release(Point),
    /// Holds its load out here until it is told to let go.
    Offer(Point),
}

/// Reads `Command`. Gives `Objects`, `Transforms` for `base_link`, and a `CommandResult` for every command.
pub struct Robot {
    room: Room,
    world_frame: String,
    position: Point,
    yaw: f64,
    waiting: VecDeque<Command>,
    /// The id of the command in hand, and what is left of it.
    job: Option<(String, VecDeque<Move>)>,
    /// Where it holds a thing out, which it goes on doing when it is stopped.
    offered_at: Option<Point>,
    next_step: Seconds,
    next_report: Seconds,
}

impl Robot {
    /// In a room drawn from `seed`.
    pub fn new(task: &Task, seed: u64, world_frame: &str) -> Self {
        Self {
            room: Room::new(task, &mut Chance::new(seed)),
            world_frame: world_frame.to_owned(),
            position: HOME,
            yaw: 0.0,
            waiting: VecDeque::new(),
            job: None,
            offered_at: None,
            next_step: 0.0,
            next_report: 0.0,
        }
    }

    pub(crate) fn room(&self) -> &Room {
        &self.room
    }

    pub(crate) fn pose(&self) -> (Point, Rotation) {
        (self.position, facing(self.yaw, 0.0))
    }

    pub(crate) fn turn(&mut self, angle: f64) {
        self.yaw += angle;
    }

    fn take(&mut self, now: Seconds, command: &Command, out: &mut Vec<Event>) {
        let is_withdrawn = |id: &String| command.withdraws(id);
        out.extend(self.job.take_if(|(id, _)| is_withdrawn(id)).map(|(id, _)| result(now, id, false)));
        let (withdrawn, kept): (VecDeque<_>, _) =
            self.waiting.drain(..).partition(|waiting| is_withdrawn(&waiting.command_id));
        out.extend(withdrawn.into_iter().map(|waiting| result(now, waiting.command_id, false)));
        self.waiting = kept;
        let is_offering = self.job.as_ref().is_some_and(|(_, moves)| matches!(moves.front(), Some(Move::Offer(_))));
        if command.action == "release" && is_to_hand(command) {
            if let Some((_, moves)) = &mut self.job {
                moves.pop_front_if(|_| is_offering);
            }
            let place = self.offered_at.take();
            out.push(result(
                now,
                command.command_id.clone(),
                place.is_some_and(|at| self.make(now, Move::Release(at))),
            ));
        } else if command.action == "release" && is_offering {
            out.extend(self.job.take().map(|(id, _)| result(now, id, false)));
            self.waiting.push_front(command.clone());
        } else if command.action != "cancel" {
            self.waiting.push_back(command.clone());
        }
    }

    /// `None` for what it cannot do.
    fn plan(&self, command: &Command) -> Option<VecDeque<Move>> {
        let index = |id: &String| self.room.things.iter().position(|thing| thing.id == *id);
        let targets: Vec<_> = command.targets.iter().map(|target| index(&target.id)).collect::<Option<_>>()?;
        let destination = command.destination.as_ref().and_then(|destination| destination.position);
        let fetch = |index: usize| {
            let thing = &self.room.things[index];
            if thing.held { vec![] } else { vec![Move::Reach(thing.position), Move::Grasp(index)] }
        };
        let deliver = |place: Point| {
            let last = if is_to_hand(command) { Move::Offer(place) } else { Move::Release(place) };
            let carry = |&index: &usize| [fetch(index), vec![Move::Reach(place), last]].concat();
            targets.iter().flat_map(carry).collect()
        };
        Some(match (command.action.as_str(), &targets[..], destination) {
            ("pick", &[target], None) => fetch(target).into(),
            ("pick" | "bring" | "place" | "push" | "release", [_, ..], Some(place)) => deliver(place),
            ("bring", [_, ..], None) => deliver(HOME),
            ("release", ..) => [Move::Release(self.gripper())].into(),
            ("go" | "touch", &[target], _) => [Move::Reach(self.room.things[target].position)].into(),
            ("go", [], Some(place)) => [Move::Reach(place)].into(),
            (action, [_, ..], _) if ostend_core::moves_nothing(action) => VecDeque::new(),
            _ => return None,
        })
    }

    fn gripper(&self) -> Point {
        self.position + facing(self.yaw, 0.0) * GRIPPER
    }

    /// Makes a period's progress, and says whether the move is complete.
    fn make(&mut self, now: Seconds, step: Move) -> bool {
        let gripper = self.gripper();
        self.offered_at = if let Move::Offer(place) = step { Some(place) } else { None };
        let (place, grasped) = match step {
            Move::Reach(goal) => {
                let way = (goal - self.position).xy();
                let left = (way.norm() - GRIPPER.x).max(0.0);
                let angle = (way.y.atan2(way.x) - self.yaw + PI).rem_euclid(TAU) - PI;
                self.turn(angle.clamp(-TURNING_SPEED * PERIOD, TURNING_SPEED * PERIOD));
                if angle.abs() > TURNING_SPEED * PERIOD {
                    return false;
                }
                self.position += facing(self.yaw, 0.0) * Vector::x() * left.min(SPEED * PERIOD);
                return left <= SPEED * PERIOD;
            }
            Move::Offer(_) => return false,
            // It has one gripper, so it first sets down what is in it.
            Move::Grasp(index) => (None, Some(index)),
            Move::Release(place) => (Some(place), None),
        };
        for (index, thing) in self.room.things.iter_mut().enumerate() {
            if thing.held {
                let lying = thing.lying_at(place.unwrap_or(self.position));
                // A place above the floor is on another thing, unless it is just where the gripper opened.
                thing.position = place.filter(|place| *place != gripper && place.z > lying.z).unwrap_or(lying);
            }
            thing.held = grasped == Some(index);
        }
        self.next_report = now;
        true
    }

    fn work(&mut self, now: Seconds) -> Option<Event> {
        let Some((id, mut moves)) = self.job.take() else {
            let command = self.waiting.pop_front()?;
            let Some(moves) = self.plan(&command).filter(|_| now <= command.valid_until) else {
                return Some(result(now, command.command_id, false));
            };
            self.job = Some((command.command_id, moves));
            return None;
        };
        let Some(&step) = moves.front() else { return Some(result(now, id, true)) };
        if self.make(now, step) {
            moves.pop_front();
        }
        self.job = Some((id, moves));
        None
    }

    fn step(&mut self, now: Seconds, out: &mut Vec<Event>) {
        out.extend(self.work(now));
        let gripper = self.gripper();
        self.room.things.iter_mut().filter(|thing| thing.held).for_each(|thing| thing.position = gripper);
        out.push(Event::Transforms(vec![Transform {
            stamp: now,
            parent: self.world_frame.clone(),
            child: FRAME.into(),
            parent_from_child: RawPose { position: self.position, orientation: facing(self.yaw, 0.0).coords.into() },
            is_static: false,
        }]));
        if now >= self.next_report {
            out.push(Event::Objects(self.room.observations(now)));
            self.next_report = now + REPORT_PERIOD;
        }
        self.next_step = now + PERIOD;
    }
}

fn is_to_hand(command: &Command) -> bool {
    command.destination.as_ref().is_some_and(|destination| destination.relation == "hand")
}

fn result(stamp: Seconds, command_id: String, done: bool) -> Event {
    Event::CommandResult(CommandResult { stamp, command_id, done, ..CommandResult::default() })
}

impl Stage for Robot {
    fn handle(&mut self, now: Seconds, event: &Event, out: &mut Vec<Event>) {
        match event {
            Event::Command(command) => self.take(now, command, out),
            Event::Timeout if now >= self.next_step => self.step(now, out),
            _ => {}
        }
    }

    fn deadline(&self) -> Option<Seconds> {
        Some(self.next_step)
    }
}
