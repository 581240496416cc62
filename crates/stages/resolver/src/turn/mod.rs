//! Answers one utterance: acts on its commands, asks about them, or takes it as the answer to a question.

mod answers;
mod assent;
mod commands;
mod consent;
mod corrections;
mod courtesies;
mod deeds;
mod follow_ups;
mod handover;
mod inquiries;
mod objectless;
mod places;
mod points;
mod questions;
mod sides;
mod teaching;

use ostend_core::{
    ActKind, Command, DialogueAct, Event, FollowUp, Frame, Gesture, Inquiry, Intent, Perspective, Reason, Referent,
    SceneGraph, Seconds, Status, TextSpan, UtteranceKind,
};
use ostend_grounding::{Effort, Grounder, Interpretation, Situation};

use crate::ResolverConfig;
use crate::dialogue::{Dialogue, Question};
use crate::frames;
use crate::request::{Request, awaits_rest};
use crate::rules::Rules;
use crate::task::{Task, Topic};
use crate::wordless::object_at;

pub(crate) struct Turn<'a> {
    config: &'a ResolverConfig,
    rules: &'a Rules,
    grounder: &'a Grounder,
    scene: &'a SceneGraph,
    dialogue: &'a mut Dialogue,
    request: &'a Request,
    referents: Vec<Referent>,
    commands: Vec<Command>,
    cancels: Vec<String>,
    /// Whether the person wants all that is running stopped.
    is_stop: bool,
    effort: Effort,
    act: DialogueAct,
}

impl<'a> Turn<'a> {
    pub fn new(
        config: &'a ResolverConfig,
        rules: &'a Rules,
        grounder: &'a Grounder,
        scene: &'a SceneGraph,
        dialogue: &'a mut Dialogue,
        request: &'a Request,
    ) -> Self {
        let utterance = &request.readings.utterance;
        let act = DialogueAct {
            stamp: utterance.stamp,
            utterance_id: request.readings.utterance_id.clone(),
            scene_revision: scene.revision,
            language: utterance.language.clone(),
            speaker: request.speaker,
            person_id: request.person_id.clone(),
            history: dialogue.history.deeds(),
            ..DialogueAct::default()
        };
        let (referents, commands, cancels, effort) = Default::default();
        Self {
            config,
            rules,
            grounder,
            scene,
            dialogue,
            request,
            referents,
            commands,
            cancels,
            is_stop: false,
            effort,
            act,
        }
    }

    pub fn take(mut self, out: &mut Vec<Event>) {
        let status = self.decide();
        if self.act.kind == ActKind::Silence && self.commands.is_empty() && !self.request.is_overtaken {
            courtesies::take_courtesy(&mut self);
        }
        assent::mark_question(&mut self);
        if self.referents.is_empty() {
            self.referents.push(Referent { status, ..self.blank_referent() });
        }
        let (count, why_no_command) = (self.referents.len() as u32, self.why_no_command());
        let pointed_at: Vec<_> = self.request.all_gestures.iter().map(|gesture| self.aim_of(gesture)).collect();
        for (referent, index) in self.referents.iter_mut().zip(0..) {
            (referent.index, referent.count, referent.pointed_at) = (index, count, pointed_at.clone());
            if referent.reason.is_empty() {
                referent.reason = match referent.status {
                    Status::Resolved => continue,
                    Status::Ambiguous => Reason::WhichThing.explained(""),
                    Status::NotFound => Reason::NotFound.explained(""),
                    Status::Cancelled => Reason::Cancelled.explained(""),
                    Status::NoReference => {
                        why_no_command.explained(self.request.readings.refusal.as_deref().unwrap_or_default())
                    }
                };
            }
        }
        self.referents[0].cancels.clone_from(&self.cancels);
        // "Stop" goes out even with nothing to name, which means everything: an earlier run may have asked for it.
        if self.is_stop || !self.cancels.is_empty() {
            self.dialogue.agenda.withdraw(&self.cancels);
            self.dialogue.handovers.interrupt(&self.cancels);
            let blank = commands::command_of(&self.blank_referent());
            let (command_id, action, cancels) =
                (format!("{}-cancel", blank.utterance_id), "cancel".into(), self.cancels);
            self.commands.insert(0, Command { command_id, action, cancels, confidence: 1.0, ..blank });
        }
        self.dialogue.visit.take(self.request, &self.act);
        if self.request.inquiry() == Some(Inquiry::Farewell) {
            self.dialogue.end_visit();
        }
        out.extend(self.referents.into_iter().map(|referent| Event::Referent(Box::new(referent))));
        out.extend(self.commands.into_iter().map(Event::Command));
        out.push(Event::DialogueAct(self.act));
    }

    /// Returns the status of the utterance, should it turn out to have no command.
    fn decide(&mut self) -> Status {
        if self.request.is_overtaken {
            return Status::Cancelled;
        }
        if self.request.readings.readings.is_empty() {
            // With no refusal, it was not meant for the robot.
            self.act.kind = if self.request.readings.refusal.is_some() { ActKind::Refuse } else { ActKind::Silence };
            return Status::NoReference;
        }
        if awaits_rest(&self.request.readings) {
            if !self.request.is_continued && !self.request.is_doubtful() {
                (self.act.kind, self.act.reason) = (ActKind::Refuse, Some(Reason::Unfinished));
            }
            self.report_guesses(self.tasks(Intent::Command));
            return Status::NoReference;
        }
        let question = self.dialogue.question.take().filter(|question| self.is_recent(question.asked));
        let commands = self.tasks(Intent::Command);
        if let Some(side) = question
            .as_ref()
            .filter(|asked| asked.topic == Topic::Side)
            .and_then(|asked| sides::side_named(self, &asked.task))
        {
            question.into_iter().for_each(|question| sides::take_side(self, question.task, side));
            return Status::NoReference;
        }
        // To a question, "not that one" is an answer.
        let is_answer = question.is_some() && (self.says(Intent::No) || self.says(Intent::Prohibition));
        self.is_stop = self.says(Intent::Cancel) || self.request.kind() == UtteranceKind::Stop && !is_answer;
        // To a robot that holds a thing out, "I've got it" is no "never mind".
        if self.is_stop && self.config.hands_over && handover::is_taken(self) && handover::take_word(self, &commands) {
            self.is_stop = false;
            return Status::NoReference;
        }
        if self.is_stop {
            corrections::stop(self, question, commands);
            // "Mind the knife" stops whatever may be running, but with nothing to name it is a plain prohibition.
            let only_forbids = self.says(Intent::Prohibition) && !self.says(Intent::Cancel) && self.cancels.is_empty();
            return if only_forbids { Status::NoReference } else { Status::Cancelled };
        }
        match question {
            _ if !self.request.points.is_empty() => points::take_points(self, question),
            _ if handover::take_word(self, &commands)
                || inquiries::take_inquiry(self)
                || teaching::take_taught_attributes(self) =>
            {
                self.dialogue.question = question
            }
            Some(question) => return answers::take_reply(self, question, commands),
            None if sides::take_other_side(self) => {}
            None if corrections::corrects_by_denial(self, &commands) => {
                return corrections::take_objection(self, commands.into_iter().map(Task::with_denials_as_no).collect());
            }
            None if self.says(Intent::No) => return corrections::take_objection(self, commands),
            None if follow_ups::take_resumption(self, &commands) || follow_ups::take_follow_up(self, &commands) => {}
            None if corrections::may_correct(self, &commands) => corrections::take_second_thought(self, commands),
            None => self.take_new(commands),
        }
        Status::NoReference
    }

    /// The id of what a gesture was aimed at, or an empty one. Of things in one line, it is that which the words suit.
    fn aim_of(&self, gesture: &Gesture) -> String {
        let candidates = self.referents.iter().flat_map(|referent| questions::contenders(&referent.candidates));
        let fits = candidates.filter_map(|candidate| commands::object(self, &candidate.id));
        let fits = fits.map(|object| (object, gesture.likelihood(&object.position, object.size.as_ref())));
        let meant = fits.filter(|(_, fit)| *fit > 1.0).max_by(|a, b| a.1.total_cmp(&b.1)).map(|(object, _)| object);
        meant.or_else(|| object_at(gesture, self.scene)).map(|object| object.id.clone()).unwrap_or_default()
    }

    fn why_no_command(&self) -> Reason {
        let readings = &self.request.readings;
        match self.request.kind() {
            _ if readings.refusal.is_some() => Reason::Unreadable,
            _ if readings.readings.is_empty() => Reason::NotHeard,
            _ if awaits_rest(readings) => Reason::Unfinished,
            _ if self.says(Intent::Prohibition) => Reason::Prohibition,
            _ if readings.readings[0].judgement.follow_up == Some(FollowUp::Resume) => Reason::NothingLeft,
            UtteranceKind::Question => Reason::Question,
            UtteranceKind::Request
                if !self.request.is_doubtful() && !readings.readings[0].judgement.words.is_empty() =>
            {
                Reason::NotUnderstood
            }
            _ => Reason::NotARequest,
        }
    }

    /// An utterance that answers and corrects nothing.
    fn take_new(&mut self, commands: Vec<Task>) {
        corrections::heed_prohibitions(self);
        commands::run(self, commands);
        let names_thing_here = self.report_guesses(self.tasks(Intent::Remark));
        let judgement = &self.request.readings.readings[0].judgement;
        let is_lost =
            judgement.kind == UtteranceKind::Request && !self.request.is_doubtful() && judgement.follow_up.is_none();
        if is_lost
            && self.act.kind == ActKind::Silence
            && self.commands.is_empty()
            && !judgement.words.is_empty()
            && !self.says(Intent::Yes)
        {
            (self.act.kind, self.act.reason) = (ActKind::Refuse, Some(Reason::NotUnderstood));
        }
        // A question about nothing that is here was put to someone else.
        if self.request.kind() == UtteranceKind::Question && names_thing_here {
            (self.act.kind, self.act.reason) = (ActKind::Refuse, Some(Reason::Question));
        }
    }

    /// Gives the frames that no command has and, with no command, what the first of these clauses may be about.
    /// Returns whether that names a thing of the scene.
    fn report_guesses(&mut self, clauses: Vec<Task>) -> bool {
        let mut names_thing_here = false;
        if self.referents.is_empty() {
            let mut referent = self.blank_referent();
            if let Some(about) = clauses.iter().find(|about| about.clause().theme.is_some()) {
                let Interpretation { candidates, steps, missing, .. } = self.interpret(about);
                // In "did you put the cup down", the cup is here though none was put down.
                let lacks_only_history = |words: &TextSpan| words.is_empty();
                names_thing_here = missing.as_ref().is_none_or(lacks_only_history) && about.names_theme();
                (referent.candidates, referent.steps) = (candidates, steps);
            }
            self.referents.push(referent);
        }
        let mut referents = std::mem::take(&mut self.referents);
        let (situation, best) = (self.situation(self.request), &self.request.readings.readings[0]);
        frames::add_unclaimed(self.grounder, situation, best, &mut referents);
        self.referents = referents;
        names_thing_here
    }

    fn frames(&self, task: &Task, found: Option<&Interpretation>) -> Vec<Frame> {
        let (mut situation, history) = (self.situation(&task.request), self.dialogue.history.deeds());
        situation.history = &history;
        let reading = &task.request.readings.readings[found.map_or(task.reading, |found| found.reading)];
        frames::grounded(self.grounder, situation, reading, &reading.clauses[task.clause], found)
    }

    fn situation<'s>(&'s self, request: &'s Request) -> Situation<'s> {
        let mut situation = request.situation(self.scene);
        (situation.effort, situation.habit) = (Some(&self.effort), self.dialogue.sides.of(&request.person_id));
        situation
    }

    fn keep_open(&mut self, question: Question) {
        self.dialogue.question = Some(question);
    }

    /// Whether what was said at `stamp` can still be answered or corrected.
    fn is_recent(&self, stamp: Seconds) -> bool {
        (0.0..=self.config.question_lifetime).contains(&(self.act.stamp - stamp))
    }

    /// Whether the recogniser doubts any word.
    fn is_indistinct(&self) -> bool {
        self.request.readings.utterance.words.iter().any(|word| word.confidence < self.config.act_threshold)
    }

    fn says(&self, intent: Intent) -> bool {
        !self.request.is_overtaken && self.request.clauses().iter().any(|clause| clause.intent == intent)
    }

    fn tasks(&self, intent: Intent) -> Vec<Task> {
        // What came before a cancellation is withdrawn.
        let standing = self.request.clauses().iter().rposition(|clause| clause.intent == Intent::Cancel).unwrap_or(0);
        let clauses =
            self.request.clauses().iter().enumerate().skip(standing).filter(|(_, clause)| clause.intent == intent);
        let clauses = clauses.filter(|(index, _)| intent != Intent::Command || self.request.is_asked_for(*index));
        clauses.map(|(index, _)| Task::new(self.request, index)).collect()
    }

    fn interpret(&self, task: &Task) -> Interpretation {
        self.interpret_after(task, &self.dialogue.history.deeds())
    }

    fn interpret_after(&self, task: &Task, history: &[(String, String)]) -> Interpretation {
        self.interpret_from(self.dialogue.sides.of(&task.request.person_id), task, history)
    }

    fn interpret_from(&self, side: Perspective, task: &Task, history: &[(String, String)]) -> Interpretation {
        // In an answer, "them" are those that were asked about.
        let asked: Vec<String> = questions::contenders(&task.themes).into_iter().map(|one| one.id).collect();
        let latest = if asked.len() > 1 { asked } else { self.dialogue.history.latest() };
        let mut situation = self.situation(&task.request);
        situation.is_for_speaker = task.is_for_speaker;
        let bound_for = self.dialogue.history.bound_for(self.act.stamp, self.scene);
        (situation.latest, situation.habit, situation.bound_for) = (&latest, side, &bound_for);
        (situation.history, situation.themes, situation.landmarks) = (history, &task.themes, &task.landmarks);
        let mut interpretation = self.grounder.interpret(&task.request.readings.readings, task.clause, situation);
        // What was agreed on may have vanished since.
        let is_here = |id: &String| self.scene.objects.iter().any(|object| object.id == *id);
        if [&task.themes, &task.landmarks]
            .iter()
            .any(|known| !known.is_empty() && !known.iter().any(|one| is_here(&one.id)))
        {
            interpretation.missing = Some(0..0);
        }
        interpretation
    }

    fn blank_referent(&self) -> Referent {
        let Request { readings, gestures, spare_gesture, points, .. } = self.request;
        let mut gestures = gestures.iter().map(|(_, gesture)| gesture).chain(spare_gesture).chain(points);
        Referent {
            stamp: readings.utterance.stamp,
            utterance_id: readings.utterance_id.clone(),
            text: readings.utterance.text.clone(),
            ray: gestures.find_map(|gesture| gesture.ray()),
            person_id: self.request.person_id.clone(),
            valid_until: readings.utterance.stamp + self.config.command_lifetime,
            ..Referent::default()
        }
    }

    fn next_command_id(&self) -> String {
        format!("{}-{}", self.request.readings.utterance_id, self.referents.len())
    }
}
