//! The commands given so far, and what became of each.

use std::collections::VecDeque;

use ostend_core::{CommandResult, Object, Point, SceneGraph, Seconds};

/// Commands remembered for "it" and "the one you moved".
const MAX_HISTORY: usize = 64;
/// The longest that a robot which reports nothing is taken to be at a command: a fetch from the next room.
pub(crate) const LONGEST_ERRAND: Seconds = 120.0;
/// The same for a move across a table.
const LONGEST_MOVE: Seconds = 30.0;
/// It has taken a thing up after this long, if it does so at all.
const SLOWEST_GRASP: Seconds = 5.0;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Outcome {
    Unreported,
    Done,
    /// Failed or withdrawn.
    Undone,
}

struct Entry {
    command_id: String,
    stamp: Seconds,
    /// In order: "grab the cup and put it there" is one command and two deeds.
    actions: Vec<String>,
    objects: Vec<String>,
    /// Where those lay that it takes from their place.
    former_places: Vec<(String, Point)>,
    /// Where it sends them.
    place: Option<Point>,
    outcome: Outcome,
    /// Whether the robot may still be at it.
    is_running: bool,
}

impl Entry {
    /// Whether a detector has seen its thing lying somewhere well after the command. It is then there, and nowhere else.
    fn is_seen_lying(&self, scene: &SceneGraph) -> bool {
        let object = self.objects.first().and_then(|id| scene.object(id));
        object.is_some_and(|object| {
            object.existence.is_some() && !object.held && object.last_seen > self.stamp + SLOWEST_GRASP
        })
    }

    fn withdraw(&mut self) -> Option<String> {
        std::mem::take(&mut self.is_running).then(|| {
            self.outcome = Outcome::Undone;
            self.command_id.clone()
        })
    }
}

pub(crate) struct History {
    /// Oldest first.
    entries: VecDeque<Entry>,
    awaits_results: bool,
    /// How many of the first entries are of earlier visits.
    past: usize,
    /// The thing that the robot has told of since the last command.
    told_of: Option<String>,
    /// When a thing was last asked for, or reported on.
    pub talked_of: Seconds,
}

impl History {
    pub fn new(awaits_results: bool) -> Self {
        Self { entries: VecDeque::new(), awaits_results, past: 0, told_of: None, talked_of: Seconds::NEG_INFINITY }
    }

    /// No word means the things of the commands so far.
    pub fn forget(&mut self) {
        (self.past, self.told_of, self.talked_of) = (self.entries.len(), None, Seconds::NEG_INFINITY);
    }

    /// Makes "it" mean the thing of an answer.
    pub fn tell_of(&mut self, id: &str, now: Seconds) {
        (self.told_of, self.talked_of) = (Some(id.to_owned()), now);
    }

    fn of_visit(&self) -> std::collections::vec_deque::Iter<'_, Entry> {
        self.entries.range(self.past..)
    }

    pub fn has_objects(&self) -> bool {
        self.told_of.is_some() || self.of_visit().any(|entry| !entry.objects.is_empty())
    }

    pub fn add(
        &mut self,
        command_id: &str,
        stamp: Seconds,
        actions: Vec<String>,
        objects: &[&Object],
        place: Option<Point>,
    ) {
        if self.entries.len() == MAX_HISTORY {
            self.entries.pop_front();
            self.past = self.past.saturating_sub(1);
        }
        self.told_of.take_if(|_| !objects.is_empty());
        self.talked_of = if objects.is_empty() { self.talked_of } else { stamp };
        let (command_id, outcome) = (command_id.to_owned(), Outcome::Unreported);
        let moves = actions.iter().any(|action| !ostend_core::moves_nothing(action));
        let lying = objects.iter().filter(|object| moves && !object.held);
        let former_places = lying.map(|object| (object.id.clone(), object.position)).collect();
        let objects = objects.iter().map(|object| object.id.clone()).collect();
        self.entries.push_back(Entry {
            command_id,
            stamp,
            actions,
            objects,
            former_places,
            place,
            outcome,
            is_running: true,
        });
    }

    /// Where an object lay when it was last sent for.
    pub fn former_place(&self, id: &str) -> Option<Point> {
        self.entries.iter().flat_map(|entry| &entry.former_places).rfind(|(own, _)| own == id).map(|(_, place)| *place)
    }

    /// Where the last command sent this object, unless that came to nothing.
    pub fn sent_to(&self, id: &str) -> Option<Point> {
        self.of_visit().next_back().filter(|last| last.objects == [id] && last.outcome != Outcome::Undone)?.place
    }

    /// Whether the last command was to pick something up, and has not come to nothing.
    pub fn ends_with_pick(&self) -> bool {
        let picks = |last: &Entry| last.actions.last().is_some_and(|action| action == "pick") && last.place.is_none();
        self.of_visit().next_back().is_some_and(|last| picks(last) && last.outcome != Outcome::Undone)
    }

    /// The objects of the last utterance that had any.
    pub fn latest(&self) -> Vec<String> {
        if let Some(id) = &self.told_of {
            return vec![id.clone()];
        }
        let last = self.of_visit().rfind(|entry| !entry.objects.is_empty()).map(|entry| entry.stamp);
        self.of_visit().filter(|entry| Some(entry.stamp) == last).flat_map(|entry| entry.objects.clone()).collect()
    }

    /// The robot's word is final, even on a command that was withdrawn too late.
    pub fn report(&mut self, now: Seconds, result: &CommandResult) {
        for entry in self.entries.iter_mut().filter(|entry| entry.command_id == result.command_id) {
            (entry.outcome, entry.is_running) = (if result.done { Outcome::Done } else { Outcome::Undone }, false);
            self.talked_of = now;
        }
    }

    /// Withdraws the commands of the utterance at `stamp`, and returns the ids of those not known to have ended.
    pub fn withdraw(&mut self, stamp: Seconds) -> Vec<String> {
        self.entries.iter_mut().filter(|entry| entry.stamp == stamp).filter_map(Entry::withdraw).collect()
    }

    /// The same for the commands of a while ago that `is_meant`, by their last action and their objects.
    pub fn withdraw_those(&mut self, now: Seconds, is_meant: impl Fn(&str, &[String]) -> bool) -> Vec<String> {
        let recent = self.entries.iter_mut().filter(|entry| now - entry.stamp <= LONGEST_ERRAND);
        let meant = recent.filter(|entry| entry.actions.last().is_some_and(|action| is_meant(action, &entry.objects)));
        meant.filter_map(Entry::withdraw).collect()
    }

    /// Whether the robot may still be at the latest command.
    pub fn is_last_running(&self) -> bool {
        self.entries.back().is_some_and(|last| last.is_running)
    }

    /// Where the things are going that may not have arrived yet.
    pub fn bound_for(&self, now: Seconds, scene: &SceneGraph) -> Vec<(String, Point)> {
        let mut places: Vec<(String, Point)> = Vec::new();
        for entry in self.entries.iter().filter(|entry| entry.is_running && now - entry.stamp <= LONGEST_MOVE) {
            places.retain(|(id, _)| !entry.objects.contains(id));
            let is_on_its_way = self.awaits_results || !entry.is_seen_lying(scene);
            places.extend(entry.objects.first().cloned().zip(entry.place).filter(|_| is_on_its_way));
        }
        places
    }

    /// Withdraws the latest command alone.
    pub fn withdraw_last(&mut self) -> Vec<String> {
        self.entries.back_mut().and_then(Entry::withdraw).into_iter().collect()
    }

    /// The ids of all commands not known to have ended. Those that counted as done still do.
    pub fn stop_all(&mut self) -> Vec<String> {
        let running =
            self.entries.iter_mut().filter_map(|entry| std::mem::take(&mut entry.is_running).then_some(entry));
        running.map(|entry| entry.command_id.clone()).collect()
    }

    /// Each object with what was done to it, oldest first. What was not done was still talked about, so it is `select`.
    pub fn deeds(&self) -> Vec<(String, String)> {
        let (mut implied, mut deeds) = (Vec::new(), Vec::new());
        for entry in self.of_visit() {
            let is_done =
                entry.outcome == Outcome::Done || entry.outcome == Outcome::Unreported && !self.awaits_results;
            for object in entry.objects.iter().rev() {
                if !is_done {
                    deeds.push((object.clone(), "select".to_owned()));
                    continue;
                }
                // What was carried was picked up too, but "the one you picked up" is first what was called so.
                if entry.actions.iter().any(|action| matches!(action.as_str(), "place" | "bring")) {
                    implied.push((object.clone(), "pick".to_owned()));
                }
                deeds.extend(entry.actions.iter().map(|action| (object.clone(), action.clone())));
            }
        }
        implied.extend(deeds);
        implied.extend(self.told_of.clone().map(|id| (id, "select".to_owned())));
        implied
    }
}
