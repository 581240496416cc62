//! Chooses what to ask.

use ostend_core::{ActKind, Candidate, Reading, Reason, Referent, Status, StepKind, TextSpan};
use ostend_grounding::Interpretation;

use super::Turn;
use super::places::lacks_distance;
use crate::config::Confirm;
use crate::dialogue::Question;
use crate::request::Request;
use crate::task::{Task, Topic};

/// A candidate with this much of the best one's probability is worth asking about.
pub(super) const CONTENDER: f64 = 0.2;

/// With this share of the contenders' probability on one, a yes is likely, and is quicker to say than a description.
const FAVOURITE: f64 = 0.6;

pub(super) fn contenders(candidates: &[Candidate]) -> Vec<Candidate> {
    let least = CONTENDER * candidates.iter().map(|candidate| candidate.p).fold(0.0, f64::max);
    candidates.iter().filter(|candidate| candidate.p >= least).cloned().collect()
}

impl Turn<'_> {
    pub(super) fn say(&mut self, kind: ActKind, referent: &Referent, about: String, candidates: Vec<Candidate>) {
        let act = &mut self.act;
        (act.kind, act.about, act.candidates) = (kind, about, candidates);
        (act.command_id, act.action) = (referent.command_id.clone(), referent.action.clone());
        act.destination.clone_from(&referent.destination);
        (act.object_ids, act.reason, act.inquiry) = (Vec::new(), None, None);
    }

    pub(super) fn say_not_found(&mut self, request: &Request, missing: &TextSpan, referent: &Referent) {
        self.say(ActKind::NotFound, referent, request.name_at(missing, self.grounder.lexicon()), Vec::new());
        self.act.reason = (!missing.is_empty()).then_some(Reason::NotFound);
    }

    /// Asks about the first thing that is in doubt: the theme, the destination's landmark or the place.
    /// `is_open` says that the theme is, however well it fits.
    pub(super) fn ask(&mut self, task: Task, found: &Interpretation, is_open: bool, referent: &mut Referent) {
        if found.missing.is_some() && !self.scene.silent_sources.is_empty() {
            referent.reason = Reason::CannotSee.explained("");
            self.say(ActKind::NotFound, referent, String::new(), Vec::new());
            return self.act.reason = Some(Reason::CannotSee);
        }
        if let Some(missing) = &found.missing {
            referent.reason = Reason::NotFound.explained(&task.request.words(missing));
            return self.say_not_found(&task.request, missing, referent);
        }
        let (reading, clause) = (task.reading(), task.clause());
        let is_settled = task.theme_steps().is_empty() && !task.themes.is_empty();
        let wants_place = clause.destination.is_some() || matches!(clause.action.as_str(), "place" | "push");
        let doubts_theme =
            found.theme_confidence < self.config.act_threshold || found.guesses_theme || is_open || !wants_place;
        let (topic, words, candidates) = match clause.theme {
            Some(theme) if doubts_theme && !is_settled => {
                (Topic::Theme, naming_words(reading, theme), &found.candidates)
            }
            _ if !found.landmarks.is_empty() && task.landmarks.len() != 1 => {
                (Topic::Landmark, &found.landmark_words, &found.landmarks)
            }
            _ => (Topic::Place, &found.landmark_words, &found.candidates),
        };
        let (said, about) = (task.request.words(words), task.request.name_at(words, self.grounder.lexicon()));
        let targets: Vec<_> = found.targets.iter().map(|id| crate::task::certain(id)).collect();
        let candidates = if topic == Topic::Place { targets } else { candidates.clone() };
        let reason = match topic {
            Topic::Place if lacks_distance(&task) => Reason::NoDistance,
            Topic::Place => Reason::WhichPlace,
            _ => Reason::WhichThing,
        };
        (referent.status, referent.reason) = (Status::Ambiguous, reason.explained(&said));
        referent.confidence *= f64::from(!is_open);
        self.open_question(task, topic, about, candidates, referent);
        self.act.reason = Some(reason);
        if topic != Topic::Theme {
            self.act.object_ids.clone_from(&found.targets);
        }
    }

    /// Says that the things cannot go where they were asked to, and asks for another place.
    pub(super) fn ask_other_place(&mut self, task: Task, ids: &[String], referent: &mut Referent) {
        (referent.status, referent.reason) = (Status::Ambiguous, Reason::NoRoom.explained(""));
        referent.confidence = 0.0;
        referent.destination.iter_mut().for_each(|destination| destination.position = None);
        let candidates = ids.iter().map(|id| crate::task::certain(id)).collect();
        self.open_question(task, Topic::Place, String::new(), candidates, referent);
        (self.act.reason, self.act.object_ids) = (Some(Reason::NoRoom), ids.to_vec());
    }

    /// Asks about the same thing once more, among these candidates.
    pub(super) fn ask_again(&mut self, task: Task, topic: Topic, candidates: Vec<Candidate>) {
        let mut referent =
            Referent { status: Status::Ambiguous, confidence: 0.0, ..self.referent(&task, &self.interpret(&task)) };
        if topic == Topic::Theme {
            referent.candidates.clone_from(&candidates);
        }
        self.open_question(task, topic, String::new(), candidates, &referent);
        self.referents.push(referent);
    }

    pub(super) fn ask_consent(
        &mut self,
        task: Task,
        candidates: Vec<Candidate>,
        (reason, words): (Reason, String),
        referent: &mut Referent,
    ) {
        (referent.status, referent.reason) = (Status::Ambiguous, reason.explained(&words));
        self.say(ActKind::AskConfirm, referent, words, candidates.clone());
        self.act.reason = Some(reason);
        self.act.object_ids = candidates.iter().map(|candidate| candidate.id.clone()).collect();
        self.keep_open(Question::new(task, Topic::Consent, candidates, true, self.act.stamp));
    }

    fn open_question(
        &mut self,
        task: Task,
        topic: Topic,
        about: String,
        mut candidates: Vec<Candidate>,
        referent: &Referent,
    ) {
        let proposal = self.proposal(&contenders(&candidates), task.asked_about == Some(topic));
        let proposed = proposal.and_then(|id| candidates.iter().position(|candidate| candidate.id == id));
        let kind = match proposed {
            _ if topic == Topic::Place => ActKind::AskWhere,
            Some(index) => {
                candidates[..=index].rotate_right(1);
                ActKind::AskWhether
            }
            None => ActKind::AskWhich,
        };
        self.say(kind, referent, about, contenders(&candidates));
        let (task, is_yes_or_no) = (Task { asked_about: Some(topic), ..task }, kind == ActKind::AskWhether);
        self.keep_open(Question::new(task, topic, candidates, is_yes_or_no, self.act.stamp));
    }

    /// The contender to ask a yes or no about, where that splits them better than "Which?" does.
    fn proposal(&self, contenders: &[Candidate], has_asked: bool) -> Option<String> {
        let best = contenders.first().filter(|_| self.config.confirm != Confirm::Never)?;
        let total: f64 = contenders.iter().map(|contender| contender.p).sum();
        // Of two, either answer settles it; and a person who could not say which needs to be shown.
        let just_handled = self.act.history.last().map(|(id, _)| id).filter(|_| contenders.len() == 2);
        let in_focus = contenders.iter().find(|contender| Some(&contender.id) == just_handled);
        let chosen = if best.p >= FAVOURITE * total { Some(best) } else { in_focus.or(has_asked.then_some(best)) };
        chosen.map(|candidate| candidate.id.clone())
    }
}

/// The words that name a phrase's thing: for the "it" of "take the cup and put it there", "cup".
fn naming_words(reading: &Reading, mut phrase: usize) -> &TextSpan {
    const NONE: &TextSpan = &(0..0);
    loop {
        let steps = &reading.phrases[phrase].steps;
        if steps
            .iter()
            .any(|step| step.kind == StepKind::Name && !step.concept.is_empty() || step.kind == StepKind::Color)
        {
            return &reading.phrases[phrase].span;
        }
        match steps.iter().find(|step| step.concept == "mentioned").and_then(|step| step.landmarks.first()) {
            Some(earlier) => phrase = *earlier,
            None => return NONE,
        }
    }
}
