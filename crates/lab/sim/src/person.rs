//! A person who has the robot move things about, and answers its questions.

use ostend_core::{ActKind, DialogueAct, Event, Observations, Point, Referent, Seconds, Stage, Status, Utterance};

use crate::chance::Chance;
use crate::habits::Habits;
use crate::instruction::{Instruction, Line};
use crate::performance::{POSE_PERIOD, Performance};
use crate::room::{Room, Task, Thing};

/// How long they take to react.
const REACTION: Seconds = 0.6;
/// How long they wait for an answer before trying something else.
const PATIENCE: Seconds = 5.0;
/// How long they wait for the robot to finish: time to cross the paper's room and come back.
const PATIENCE_WITH_ROBOT: Seconds = 60.0;
/// After this many questions about one request they give it up.
const MAX_QUESTIONS: u32 = 2;
const GIVING_UP: &str = "never mind";

/// What they asked for.
struct Wish {
    /// The id of the thing to pick up or set down.
    thing: String,
    /// What they looked or pointed at.
    focus: Point,
    questions: u32,
}

/// Reads `Objects`, `Referent`, `DialogueAct` and `CommandResult`. Gives `DevicePose` and `Speech`.
pub struct Person {
    chance: Chance,
    habits: Habits,
    room: Room,
    performance: Performance,
    /// Words whose text has not arrived yet.
    speaking: Option<String>,
    /// What to say next, in place of a new request.
    reply: Option<Line>,
    wish: Option<Wish>,
    /// When to speak next. They wait until they have seen the room.
    next_line: Seconds,
    next_pose: Seconds,
}

impl Person {
    /// In the room of the [`crate::Robot`] with the same task and seed.
    pub fn new(task: &Task, seed: u64) -> Self {
        let mut chance = Chance::new(seed);
        Self {
            room: Room::new(task, &mut chance),
            habits: Habits::new(&mut chance),
            performance: Performance::idle(&mut chance),
            chance,
            speaking: None,
            reply: None,
            wish: None,
            next_line: Seconds::INFINITY,
            next_pose: 0.0,
        }
    }

    /// The id of the thing that they last asked to have moved.
    pub fn wanted(&self) -> Option<&str> {
        self.wish.as_ref().map(|wish| wish.thing.as_str())
    }

    fn see(&mut self, now: Seconds, seen: &Observations) {
        for thing in &mut self.room.things {
            if let Some(object) = seen.objects.iter().find(|object| object.id == thing.id) {
                (thing.position, thing.held) = (object.pose.position, object.held);
            }
        }
        if self.next_line.is_infinite() {
            self.next_line = now + REACTION;
        }
    }

    fn check(&mut self, now: Seconds, answer: &Referent) {
        let Some(wish) = self.wish.as_ref().filter(|_| self.speaking.is_none()) else { return };
        match answer.status {
            Status::Resolved if answer.targets.iter().any(|target| target.id != wish.thing) => {
                self.reply = Some(Line::plain("stop", wish.focus));
                (self.wish, self.next_line) = (None, now + REACTION);
            }
            Status::Resolved => self.next_line = now + PATIENCE_WITH_ROBOT,
            // The question itself comes as a dialogue act.
            Status::Ambiguous => {}
            _ => self.next_line = now + REACTION,
        }
    }

    fn answer(&mut self, now: Seconds, act: &DialogueAct) {
        let Some(wish) = self.wish.as_mut().filter(|_| self.speaking.is_none()) else { return };
        // A question may be about the landmark that they pointed at, and not about the thing itself.
        let is_meant = |thing: &&Thing| thing.id == wish.thing || thing.position == wish.focus;
        let rank = |thing: &Thing| act.candidates.iter().position(|candidate| candidate.id == thing.id);
        let meant = self.room.things.iter().filter(is_meant).min_by_key(|thing| rank(thing).unwrap_or(usize::MAX));
        let reply = match (act.kind, meant) {
            (ActKind::AskConfirm, _) => Line::plain("yes", wish.focus),
            (ActKind::AskWhether, Some(thing)) if rank(thing) == Some(0) => Line::plain("yes", wish.focus),
            (ActKind::AskWhether | ActKind::AskWhich, Some(thing)) => Line::pointing("", "this one", thing.position),
            (ActKind::AskWhere, Some(thing)) if thing.held => Line::pointing("", "there", wish.focus),
            (ActKind::AskWhere, _) => Line::plain(GIVING_UP, wish.focus),
            _ => return,
        };
        wish.questions += 1;
        self.reply = Some(if wish.questions > MAX_QUESTIONS { Line::plain(GIVING_UP, wish.focus) } else { reply });
        self.next_line = now + REACTION;
    }

    fn request(&mut self) -> Line {
        let (thing, line) = match self.room.things.iter().find(|thing| thing.held) {
            Some(held) => (held.id.clone(), Line::pointing("put it", "there", self.room.free_place(&mut self.chance))),
            None => {
                let Instruction { line, target, .. } = Instruction::new(&self.room, &mut self.chance);
                (target, line)
            }
        };
        self.wish = Some(Wish { thing, focus: line.focus, questions: 0 });
        line
    }

    fn act(&mut self, now: Seconds, out: &mut Vec<Event>) {
        if let Some(text) = self.speaking.take_if(|_| now >= self.performance.recognised) {
            out.push(Event::Speech(Utterance { stamp: now, text, ..Utterance::default() }));
            self.next_line = now + PATIENCE;
        }
        if self.speaking.is_none() && now >= self.next_line.max(self.performance.end) {
            let line = self.reply.take().unwrap_or_else(|| self.request());
            self.performance = self.performance.then(&line, now, &self.habits, &mut self.chance);
            self.speaking = Some(line.text);
        }
        out.extend(self.performance.poses(now, &self.habits).map(Event::DevicePose));
        self.next_pose = now + POSE_PERIOD;
    }
}

impl Stage for Person {
    fn handle(&mut self, now: Seconds, event: &Event, out: &mut Vec<Event>) {
        match event {
            Event::Timeout if now >= self.next_pose => self.act(now, out),
            Event::Objects(seen) => self.see(now, seen),
            Event::Referent(answer) => self.check(now, answer),
            Event::DialogueAct(act) => self.answer(now, act),
            Event::CommandResult(_) => self.next_line = now + REACTION,
            _ => {}
        }
    }

    fn deadline(&self) -> Option<Seconds> {
        Some(self.next_pose)
    }
}
