//! Takes back or changes what was said before: "stop", "no, the other one", "don't touch it".

use ostend_core::{ActKind, Candidate, Intent, Object, Quantifier, Seconds, Status, StepKind};
use ostend_grounding::{Interpretation, touches};

use super::Turn;
use super::answers::{fits, is_description, says_little};
use super::questions::contenders;
use crate::dialogue::{Issued, Question};
use crate::history::LONGEST_ERRAND;
use crate::task::{Task, Topic, certain};

/// A bare name within this time of a command may be meant in place of its thing.
const SECOND_THOUGHT: Seconds = 8.0;

impl Turn<'_> {
    /// Cancels all that may be running, and goes on with what was said after that.
    pub(super) fn stop(&mut self, question: Option<Question>, commands: Vec<Task>) {
        self.act.kind = ActKind::Withdraw;
        let last = self.dialogue.last.take().filter(|last| self.is_recent(last.stamp));
        if last.is_some() {
            self.dialogue.stopped.clone_from(&last);
        }
        // With a question open, it is that which is withdrawn, and the command before may well be done.
        if let Some(last) = last.as_ref().filter(|_| question.is_none()) {
            self.cancels = self.dialogue.history.withdraw(last.stamp);
        }
        self.dialogue.agenda.stop(self.act.stamp, last.as_ref().filter(|_| question.is_none()).map(|last| last.stamp));
        self.cancels.splice(..0, self.dialogue.history.stop_all());
        // A "stop" that may have been meant for someone else still goes out, but is not worth a word unless it stopped something.
        if self.request.is_doubtful() && self.cancels.is_empty() && question.is_none() {
            self.act.kind = ActKind::Silence;
        }
        match (question, last, &commands[..]) {
            // "Wait, the other one".
            (Some(question), _, [answer]) if is_description(answer) => self.take_answer(question, answer.clone()),
            (None, Some(last), [answer]) if is_description(answer) => self.correct(last, answer.clone()),
            (_, last, _) => {
                self.dialogue.last = last.filter(|_| !commands.is_empty());
                self.run(commands);
            }
        }
    }

    /// "Not that one, the other pink one."
    pub(super) fn corrects_by_denial(&self, commands: &[Task]) -> bool {
        matches!(commands, [answer] if is_description(answer)) && self.denied_command().is_some()
    }

    /// The latest command whose thing the utterance says is not the one.
    fn denied_command(&self) -> Option<Issued> {
        let denials = self.tasks(Intent::Prohibition);
        let [denial] = &denials[..] else { return None };
        let earlier = self.dialogue.agenda.pending().rev().filter(|issued| self.is_recent(issued.stamp));
        let mut issued = self.dialogue.last.iter().chain(earlier.filter(|_| denial.singles_out()));
        issued
            .find(|issued| is_description(denial) && denial.clause().theme.is_some() && self.may_mean(denial, issued))
            .cloned()
    }

    /// Whether it names another thing and nothing else, while the robot may be setting out for the last.
    pub(super) fn may_correct(&self, commands: &[Task]) -> bool {
        let (Some(last), [named]) = (&self.dialogue.last, commands) else { return false };
        let is_bare = is_description(named) && named.reading().judgement.is_verbless && named.singles_out();
        let is_under_way = touches(&last.task.clause().action)
            && self.dialogue.history.is_last_running()
            && self.act.stamp - last.stamp <= SECOND_THOUGHT;
        is_bare && is_under_way && named.clause().destination.is_none() && !self.request.is_doubtful() && {
            let found = self.interpret(named);
            found.missing.is_none() && !self.may_mean(named, last)
        }
    }

    /// The last command is held back, since it may be wrong, and the other thing is offered in its place.
    pub(super) fn take_second_thought(&mut self, mut commands: Vec<Task>) {
        let (Some(mut last), Some(named)) = (self.dialogue.last.clone(), commands.pop()) else { return };
        self.cancels = self.dialogue.history.withdraw_last();
        last.task.is_doubted = true;
        self.correct(last, named);
    }

    /// Whether the task's theme may be that of a command that went out.
    fn may_mean(&self, task: &Task, issued: &Issued) -> bool {
        let found = self.interpret(task);
        fits(&found) && contenders(&found.candidates).iter().any(|one| Some(&one.id) == issued.theme())
    }

    /// "No", with no question open, is about the last command. Returns the status should no command follow.
    pub(super) fn take_objection(&mut self, commands: Vec<Task>) -> Status {
        let may_run = |last: &Issued| {
            !commands.is_empty()
                && self.dialogue.history.is_last_running()
                && self.act.stamp - last.stamp <= LONGEST_ERRAND
        };
        let denied = self.denied_command();
        let last = denied.or(self.dialogue.last.clone().filter(|last| self.is_recent(last.stamp) || may_run(last)));
        let Some(last) = last else {
            self.take_new(commands);
            return Status::NoReference;
        };
        let history = &mut self.dialogue.history;
        self.cancels = match last.theme() {
            _ if commands.is_empty() => history.withdraw(last.stamp),
            Some(theme) if Some(theme) != self.dialogue.last.as_ref().and_then(Issued::theme) => {
                history.withdraw_those(self.act.stamp, |_, objects| objects.contains(theme))
            }
            _ => history.withdraw_last(),
        };
        self.act.kind = ActKind::Withdraw;
        match &commands[..] {
            [answer] if is_description(answer) => self.correct(last, answer.clone()),
            _ => self.run(commands),
        }
        Status::Cancelled
    }

    /// The last command again, with the part that the answer is about replaced.
    fn correct(&mut self, last: Issued, answer: Task) {
        let Some(theme) = last.theme().cloned() else { return self.run(vec![answer]) };
        let Issued { task, landmark, .. } = last;
        // What was said after it did not go out, and is not revived.
        let task = Task { followers: Some(Vec::new()), has_consent: false, ..task };
        let moves = task.clause().destination.is_some();
        if answer.clause().theme.is_none() && moves {
            return self.resume(answer.into_place_for(&task, &[theme]));
        }
        // A gesture may mean anything in the scene, not just the like of what was wrong.
        let pointed = answer.theme_gesture().map(|_| self.interpret(&answer)).filter(|found| self.is_sure(found));
        let names_color = answer.theme_steps().iter().any(|step| step.kind == StepKind::Color);
        let instead_of = |topic: Topic, wrong: &String, task: Task| {
            let mut others = self.others_like(wrong, if pointed.is_some() || names_color { &[] } else { &task.colors });
            others.retain(|other| pointed.as_ref().is_none_or(|pointed| pointed.targets.contains(&other.id)));
            let candidates = std::iter::once(certain(wrong)).chain(others).collect();
            Question::new(task, topic, candidates, true, self.act.stamp)
        };
        let mut of_theme = instead_of(Topic::Theme, &theme, task.clone());
        let Some(landmark) = landmark else { return self.take_answer(of_theme, answer) };
        let of_landmark = instead_of(Topic::Landmark, &landmark, task.clone().settled(Topic::Theme, &[theme]));
        let suits = |question: &Question| {
            question.candidates.len() > 1 && fits(&self.among(question, answer.clone().into_description()))
        };
        let (theme_suits, landmark_suits) = (suits(&of_theme), suits(&of_landmark));
        if landmark_suits && (!theme_suits || task.asked_about == Some(Topic::Landmark)) {
            return self.take_answer(of_landmark, answer);
        }
        // After "put the cup on the plate", "no, the bowl" could replace either.
        of_theme.task.is_doubted |= !theme_suits;
        self.take_answer(of_theme, answer);
    }

    /// What "the other one" can mean after `id`: those of its name, and of its colour if that is one of `colors`.
    pub(super) fn others_like(&self, id: &str, colors: &[String]) -> Vec<Candidate> {
        let Some(object) = self.object(id) else { return Vec::new() };
        let name = |object: &Object| object.names.first().map(|name| name.label.clone());
        let color = |object: &Object| object.colors.first().map(|color| color.label.clone());
        let names_color = color(object).is_some_and(|color| colors.iter().any(|said| color.ends_with(said)));
        let named = self.scene.objects.iter().filter(|other| other.id != id && name(other) == name(object));
        // Of just two crayons, "the other one" is the other whatever its colour.
        let is_pair = named.clone().count() == 1;
        let alike = named.filter(|other| is_pair || !names_color || color(other) == color(object));
        alike.map(|other| certain(&other.id)).collect()
    }

    /// "Now take the other one" is about the like of the last theme, if the words allow one.
    pub(super) fn ground_the_other(&self, task: &mut Task) -> Option<Interpretation> {
        let says_other =
            task.theme_steps().iter().any(|step| step.kind == StepKind::Anaphor && step.concept == "other");
        let last = self.dialogue.last.as_ref().filter(|_| says_other && task.themes.is_empty())?;
        let theme = &task.reading().phrases[task.clause().theme?];
        let is_another = theme.quantifier == Quantifier::Any;
        let themes = match is_another {
            true => self.untouched_like(last.theme()?, &last.task),
            false => self.others_like(last.theme()?, &last.task.colors),
        };
        // "Another one", when all of its kind have been handled.
        if is_another && themes.is_empty() && theme.steps.iter().all(says_little) {
            let mut found = self.interpret(task);
            (found.missing, found.confidence, found.targets) = (Some(theme.span.clone()), 0.0, Vec::new());
            return Some(found);
        }
        let narrowed = Task { themes, ..task.clone() };
        let found = Some(self.interpret(&narrowed)).filter(fits)?;
        *task = narrowed;
        Some(found)
    }

    /// A prohibition withdraws the commands that it may be about.
    pub(super) fn heed_prohibitions(&mut self) {
        for prohibition in self.tasks(Intent::Prohibition) {
            self.act.kind = ActKind::Withdraw;
            let clause = prohibition.clause();
            let is_same_deed = |action: &str| {
                clause.action == action || matches!(clause.action.as_str(), "select" | "avoid" | "touch" | "place")
            };
            let last = self.dialogue.last.as_ref().filter(|last| self.is_recent(last.stamp));
            if let Some(last) = last.filter(|last| is_same_deed(&last.task.clause().action))
                && (clause.theme.is_none() || self.may_mean(&prohibition, last))
            {
                self.cancels.extend(self.dialogue.history.withdraw(last.stamp));
            }
            if prohibition.singles_out() {
                let found = Some(self.interpret(&prohibition)).filter(fits);
                let meant = found.map(|found| contenders(&found.candidates)).unwrap_or_default();
                let is_meant = |action: &str, objects: &[String]| {
                    is_same_deed(action) && touches(action) && meant.iter().any(|one| objects.contains(&one.id))
                };
                self.cancels.extend(self.dialogue.history.withdraw_those(self.act.stamp, is_meant));
            }
        }
    }
}
