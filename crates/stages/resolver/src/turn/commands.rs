//! Grounds commands in order, and sends out those that may be executed.

use ostend_core::{
    ActKind, Candidate, Command, Inquiry, Object, Outline, Pose, Quantifier, Reason, Referent, Status, Target,
};
use ostend_grounding::Interpretation;

use super::Turn;
use super::consent::{COIN_TOSS, Plural, plural};
use super::places::{lacks_direction, lacks_distance};
use crate::account::Account;
use crate::dialogue::Issued;
use crate::task::{Task, Topic};

/// From this probability, a doubt about a place is not about which thing it is by.
const SURE_LANDMARK: f64 = 0.95;

impl<'a> Turn<'a> {
    /// Goes on with a task that an answer has added to, and with the commands that were waiting behind it.
    pub(super) fn resume(&mut self, task: Task) {
        let followers = task.followers();
        self.run(std::iter::once(task).chain(followers).collect());
    }

    /// Commands are carried out in order, so none goes out after one that did not.
    pub(super) fn run(&mut self, tasks: Vec<Task>) {
        let mut is_blocked = false;
        for mut task in tasks {
            let (mut referent, found) = if task.clause().theme.is_some() {
                let found = self.ground(&mut task);
                (self.referent(&task, &found), Some(found))
            } else {
                let Some(referent) = self.objectless(&task) else { continue };
                (referent, None)
            };
            // "The gauze, yes, the gauze" asks for it once.
            let repeats = |sent: &Command| {
                let same_things =
                    found.as_ref().is_some_and(|found| sent.targets.iter().map(|target| &target.id).eq(&found.targets));
                same_things && sent.action == referent.action && sent.destination == referent.destination
            };
            if !is_blocked
                && referent.status == Status::Resolved
                && task.reading().phrases.iter().all(|phrase| phrase.quantifier != Quantifier::Any)
                && matches!(referent.action.as_str(), "bring" | "pick")
                && self.commands.last().is_some_and(repeats)
            {
                continue;
            }
            let worked_out = found.as_ref().filter(|found| !found.is_past_limit);
            let unchecked = worked_out.map(|found| self.unchecked(&task, found)).unwrap_or_default();
            let account = Account::of(&task.request, &unchecked).and(task.other_account.as_ref());
            let plural = found.as_ref().map_or(Plural::Bounded, |found| plural(&task, found, &unchecked));
            referent.ignored.clone_from(&account.ignored);
            referent.confidence *= if task.has_consent { 1.0 } else { account.certainty };
            referent.confidence *= found.as_ref().map_or(1.0, |found| self.existence(found));
            let sent = self.commands.len();
            match &found {
                _ if is_blocked => hold_back(&mut referent),
                Some(found) if found.is_past_limit => {
                    self.decline(Reason::TooComplex, &mut referent, Vec::new());
                    self.act.kind = ActKind::Refuse;
                }
                _ if is_chat(&task, found.as_ref()) => {
                    referent = Referent { candidates: referent.candidates, ..self.blank_referent() }
                }
                // To tell where a thing is takes no ability.
                _ if let Some(reason) = self
                    .refusal(&referent.action, &task.deeds(&referent.action), &[])
                    .filter(|_| !task.request.asks_where()) =>
                {
                    self.decline(reason, &mut referent, Vec::new())
                }
                Some(found) if referent.status != Status::Resolved || plural == Plural::Open => {
                    self.ask(task, found, plural == Plural::Open, &mut referent)
                }
                _ => self.release(task, found.as_ref(), (&account, &plural), &mut referent),
            }
            is_blocked = self.commands.len() == sent;
            self.referents.push(referent);
        }
    }

    /// The probability that the least certain of its things is still there.
    fn existence(&self, found: &Interpretation) -> f64 {
        let landmark = found.destination.as_ref().and_then(|destination| destination.object.as_ref());
        found.targets.iter().chain(landmark).filter_map(|id| self.scene.existence.get(id)).fold(1.0, |a, b| b.min(a))
    }

    fn ground(&self, task: &mut Task) -> Interpretation {
        let mut found = self.ground_the_other(task).unwrap_or_else(|| self.interpret(task));
        task.reading = found.reading;
        self.recall_place(task, &mut found);
        self.move_on_from_last_place(task, &mut found);
        // Where the things are plain, it is no use to ask which they are.
        let threshold = self.config.act_threshold;
        let has_sure_landmark = found.landmarks.first().is_some_and(|best| best.p >= SURE_LANDMARK);
        found.guesses_place |= has_sure_landmark
            && found.destination.is_some()
            && found.theme_confidence >= threshold
            && found.confidence < threshold;
        found
    }

    pub(super) fn referent(&self, task: &Task, found: &Interpretation) -> Referent {
        let clause = &task.request.readings.readings[found.reading].clauses[task.clause];
        let lacks_place =
            clause.action == "place" && found.destination.is_none() || lacks_distance(task) || lacks_direction(task);
        let of_things = if found.guesses_place && found.landmarks.first().is_some_and(|best| best.p >= SURE_LANDMARK) {
            found.theme_confidence
        } else {
            found.confidence
        };
        let is_sure = of_things >= self.config.act_threshold && found.confidence > 0.0 && !found.is_guess;
        let status = match found.missing {
            Some(_) => Status::NotFound,
            None if is_sure && !lacks_place => Status::Resolved,
            None => Status::Ambiguous,
        };
        Referent {
            command_id: self.next_command_id(),
            status,
            action: clause.action.clone(),
            confidence: if status == Status::NotFound { 0.0 } else { found.confidence },
            candidates: found.candidates.clone(),
            destination: found.destination.clone(),
            frames: self.frames(task, Some(found)),
            steps: found.steps.clone(),
            ..self.blank_referent()
        }
    }

    /// Sends a command that is understood, unless it is to be refused or confirmed first.
    fn release(
        &mut self,
        mut task: Task,
        found: Option<&Interpretation>,
        (account, plural): (&Account, &Plural),
        referent: &mut Referent,
    ) {
        let ids = found.map_or(&[][..], |found| &found.targets);
        let landmark = referent.destination.as_ref().and_then(|destination| destination.object.clone());
        let involved: Vec<&Object> = ids.iter().chain(&landmark).filter_map(|id| self.object(id)).collect();
        let shown: Vec<_> = ids.iter().map(|id| Candidate { id: id.clone(), p: referent.confidence }).collect();
        let inquiry = task.request.asks_where().then_some(Inquiry::Place);
        let things: Vec<&Object> = ids.iter().filter_map(|id| self.object(id)).collect();
        let effects = self.effects(&task, referent, &things);
        let carried =
            if effects.contains(&"place") || effects.contains(&"pick") { self.load_of(ids) } else { Vec::new() };
        let affected = [&involved[..], &carried].concat();
        let needs_yes = self.rules.cover(&self.rules.always_confirm, &effects, &affected);
        match self.refusal(&referent.action, &effects, &affected) {
            Some(_) if inquiry.is_some() => {
                self.decline(Reason::Question, referent, shown);
                return self.tell(Inquiry::Place, ids.to_vec());
            }
            Some(reason) => return self.decline(reason, referent, shown),
            None => {}
        }
        let bound_for = self.dialogue.history.bound_for(self.act.stamp);
        let mut situation = self.situation(&task.request);
        situation.bound_for = &bound_for;
        match (self.grounder.hindrance(&referent.action, ids, referent.destination.as_ref(), situation), found) {
            (Some(Reason::Living), _) => return self.decline(Reason::Living, referent, shown),
            (_, Some(found)) if found.lacks_side => return self.ask_side(task, found, referent),
            (Some(_), _) => return self.ask_other_place(task, ids, referent),
            (None, _) => {}
        }
        let guesses_place = found.is_some_and(|found| found.guesses_place);
        if let Some(objection) = self.objection(&task, referent, &involved, (account, plural), guesses_place, needs_yes)
        {
            if matches!(objection.0, Reason::WhichThing | Reason::WhichPlace)
                && referent.confidence >= self.config.act_threshold
            {
                referent.confidence *= COIN_TOSS;
            }
            // The yes is to these objects, however the scene changes meanwhile.
            let asked_about = task.asked_about;
            let task = if ids.is_empty() { task } else { Task { asked_about, ..task.settled(Topic::Theme, ids) } };
            let task = Task { landmarks: landmark.iter().map(|id| crate::task::certain(id)).collect(), ..task };
            return self.ask_consent(task, shown, objection, referent);
        }
        let target = |object: &Object| Target {
            id: object.id.clone(),
            pose: Pose { position: object.position, orientation: object.orientation },
        };
        let outline = |object: &Object| {
            Outline::new(object.names.first().map(|name| name.label.clone()).unwrap_or_default(), object.size)
        };
        (referent.targets, referent.outlines) = things.iter().map(|object| (target(object), outline(object))).unzip();
        if self.act.candidates.is_empty() {
            self.say(ActKind::Confirm, referent, String::new(), shown);
            (self.act.object_ids, self.act.inquiry) = (ids.to_vec(), inquiry);
        }
        let command = command_of(referent);
        let deeds = task.deeds(&command.action).into_iter().map(str::to_owned).collect();
        let place = command.destination.as_ref().and_then(|destination| destination.position);
        self.dialogue.history.add(&command.command_id, command.stamp, deeds, &things, place);
        // "It" is still the red one.
        if let Some(last) =
            self.dialogue.last.take().filter(|last| task.colors.is_empty() && last.theme() == ids.first())
        {
            task.colors = last.task.colors;
        }
        let issued = Issued { task, stamp: command.stamp, themes: ids.to_vec(), landmark };
        self.dialogue.agenda.add(&command, &issued);
        self.dialogue.last = Some(issued);
        self.commands.push(command);
    }

    /// It loses its id, since a command with one and the status `no_reference` is one that went out.
    fn decline(&mut self, reason: Reason, referent: &mut Referent, shown: Vec<Candidate>) {
        (referent.status, referent.reason, referent.command_id) =
            (Status::NoReference, reason.explained(""), String::new());
        self.say(ActKind::Decline, referent, String::new(), shown);
        self.act.reason = Some(reason);
    }

    /// What lies on or in these objects, where the settings may have something to say of it.
    fn load_of(&self, ids: &[String]) -> Vec<&'a Object> {
        let has_rules = !self.rules.refuse.is_empty() || !self.rules.always_confirm.is_empty();
        let load = if has_rules { self.grounder.load_of(ids, self.scene) } else { Vec::new() };
        load.iter().filter_map(|id| self.object(id)).collect()
    }

    pub(super) fn object(&self, id: &str) -> Option<&'a Object> {
        self.scene.objects.iter().find(|object| object.id == id)
    }
}

pub(super) fn command_of(referent: &Referent) -> Command {
    Command {
        stamp: referent.stamp,
        command_id: referent.command_id.clone(),
        action: referent.action.clone(),
        targets: referent.targets.clone(),
        destination: referent.destination.clone(),
        frames: referent.frames.clone(),
        cancels: Vec::new(),
        valid_until: referent.valid_until,
        outlines: referent.outlines.clone(),
        utterance_id: referent.utterance_id.clone(),
        text: referent.text.clone(),
        person_id: referent.person_id.clone(),
        confidence: referent.confidence,
    }
}

/// Doubtful words were said to someone else if they neither name nor point, or if they are unlikely and name nothing here.
fn is_chat(task: &Task, found: Option<&Interpretation>) -> bool {
    let singles_out = found.is_some() && (task.singles_out() || !task.themes.is_empty());
    let is_missing = found.is_some_and(|found| found.missing.is_some());
    let is_unlikely = task.reading().judgement.doubt > 0.5;
    task.request.is_doubtful() && !task.has_consent && (!singles_out || is_missing && is_unlikely)
}

fn hold_back(referent: &mut Referent) {
    if referent.status != Status::NotFound {
        (referent.status, referent.reason) = (Status::Ambiguous, Reason::Waiting.explained(""));
    }
}
