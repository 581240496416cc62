//! Someone who has the robot fetch and carry by words alone, and counts the turns that go right first time.

use ostend_core::{CommandResult, Event, Point, Referent, Seconds, Status, Utterance};

use crate::chance::Chance;
use crate::room::{Room, Thing};

/// How long they take to react.
const REACTION: Seconds = 0.3;
/// How long they wait for an answer to "hello", and for a turn to end.
const GREETING_PERIOD: Seconds = 1.0;
const PATIENCE: Seconds = 60.0;
/// Another thing of the same name must be this many times farther from the landmark.
const MARGIN: f64 = 1.5;
/// A thing is back if it is within this many metres of where it was.
const BACK: f64 = 0.05;

/// One request, and how it went.
#[derive(Clone, Debug, PartialEq)]
pub struct Errand {
    /// What was said.
    pub text: String,
    /// What went wrong; `None` if the robot did just what was meant, with no question.
    pub fault: Option<String>,
}

enum Goal {
    Gripper,
    Beside(String),
    Back(Point),
}

struct Wish {
    text: String,
    thing: String,
    goal: Goal,
    /// Once it has been understood.
    command_id: Option<String>,
}

pub(crate) struct Caller {
    chance: Chance,
    pub errands: Vec<Errand>,
    pub count: usize,
    is_heard: bool,
    wish: Option<Wish>,
    /// Where the thing that they last had picked up lay.
    origin: Point,
    next_line: Seconds,
}

impl Caller {
    pub fn new(count: usize, seed: u64) -> Self {
        let (chance, errands) = (Chance::new(seed.wrapping_add(1)), Vec::new());
        Self { chance, errands, count, is_heard: false, wish: None, origin: Point::origin(), next_line: 0.0 }
    }

    pub fn act(&mut self, now: Seconds, room: &Room, out: &mut Vec<Event>) {
        if now < self.next_line || self.errands.len() >= self.count {
            return;
        }
        if !self.is_heard {
            self.next_line = now + GREETING_PERIOD;
            return out.push(say(now, "hello"));
        }
        if self.wish.is_some() {
            return self.end(now, Some("it took too long".into()), out);
        }
        let Some(wish) = (0..100).find_map(|_| self.draw(room)) else { return self.count = self.errands.len() };
        out.push(say(now, &wish.text));
        (self.wish, self.next_line) = (Some(wish), now + PATIENCE);
    }

    /// `answer` has the room's own ids.
    pub fn check(&mut self, now: Seconds, answer: &Referent, out: &mut Vec<Event>) {
        self.is_heard = true;
        let Some(wish) = self.wish.as_mut().filter(|wish| wish.text == answer.text) else { return };
        let is_bound_right = match (&wish.goal, &answer.destination) {
            (Goal::Gripper, destination) => destination.is_none(),
            (Goal::Beside(landmark), Some(destination)) => destination.object.as_ref() == Some(landmark),
            (Goal::Back(origin), Some(destination)) => {
                destination.position.is_some_and(|to| (to - origin).norm() < BACK)
            }
            (_, None) => false,
        };
        let fault = match &answer.targets[..] {
            _ if answer.status != Status::Resolved => answer.reason.clone(),
            [target] if target.id == wish.thing && is_bound_right => {
                return wish.command_id = Some(answer.command_id.clone());
            }
            [target] if target.id == wish.thing => "it chose another place".to_owned(),
            _ => "it chose another thing".to_owned(),
        };
        self.end(now, Some(fault), out);
    }

    pub fn take_result(&mut self, now: Seconds, result: &CommandResult, out: &mut Vec<Event>) {
        if self.wish.as_ref().is_some_and(|wish| wish.command_id.as_ref() == Some(&result.command_id)) {
            self.end(now, (!result.done).then(|| "the robot could not do it".to_owned()), out);
        }
    }

    fn end(&mut self, now: Seconds, fault: Option<String>, out: &mut Vec<Event>) {
        out.extend(fault.is_some().then(|| say(now, "stop")));
        self.errands.extend(self.wish.take().map(|wish| Errand { text: wish.text, fault }));
        self.next_line = now + REACTION;
    }

    /// `None` if the draw fell on a thing that words cannot single out.
    fn draw(&mut self, room: &Room) -> Option<Wish> {
        let lying: Vec<_> = room.lying().collect();
        let (chosen, landmark) = (*self.chance.one_of(&lying), *self.chance.one_of(&lying));
        let thing = room.things.iter().find(|thing| thing.held).unwrap_or(chosen);
        let (name, landmark_name) = (&thing.kind.name, &landmark.kind.name);
        namesakes(landmark, room).next().is_none().then_some(()).filter(|()| landmark.id != thing.id)?;
        let distance = |other: &Thing| (other.position - landmark.position).norm();
        let beside =
            |what: &str| (format!("put {what} next to the {landmark_name}"), Goal::Beside(landmark.id.clone()));
        let (text, goal) = match self.chance.between(0.0, 1.0) {
            draw if thing.held && draw < 0.2 => ("put it back".to_owned(), Goal::Back(self.origin)),
            draw if thing.held && draw < 0.5 => beside(&format!("the {name} you're holding")),
            _ if thing.held => beside("it"),
            _ if namesakes(thing, room).next().is_some() => {
                namesakes(thing, room).all(|other| distance(other) > MARGIN * distance(thing)).then_some(())?;
                (format!("pick up the {name} closest to the {landmark_name}"), Goal::Gripper)
            }
            draw if draw < 0.2 => beside(&format!("the {name}")),
            _ => (format!("pick up the {name}"), Goal::Gripper),
        };
        if !thing.held {
            self.origin = thing.position;
        }
        Some(Wish { text, thing: thing.id.clone(), goal, command_id: None })
    }
}

/// The other things that its name fits.
fn namesakes<'a>(thing: &'a Thing, room: &'a Room) -> impl Iterator<Item = &'a Thing> {
    let name = &thing.kind.name;
    room.things.iter().filter(move |other| other.id != thing.id && other.kind.nouns().any(|noun| noun.contains(name)))
}

fn say(stamp: Seconds, text: &str) -> Event {
    Event::Speech(Utterance { stamp, text: text.to_owned(), ..Utterance::default() })
}
