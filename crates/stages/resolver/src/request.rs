//! An utterance with each gesture bound to its word.

use std::collections::HashSet;

use ostend_core::{
    Clause, Concept, Gesture, Inquiry, Intent, Phrase, Qualifier, Reading, Readings, SceneGraph, Step, StepKind,
    TextSpan, UtteranceKind, Viewpoint,
};
use ostend_grounding::Situation;

use crate::timing;

/// Readings with more phrases than this cannot have come from an utterance within the limits.
const MAX_PHRASES: usize = 400;
const MAX_READINGS: usize = 16;
/// How many times likelier words are to be for the robot where a gesture goes with one, where they describe something
/// just after it has asked, and where they put "it" somewhere while it holds a thing. These are judgements: no corpus
/// has talk with its gestures.
const ODDS_OF_POINTING: f64 = 10.0;
const ODDS_OF_ANSWER: f64 = 10.0;
const ODDS_OF_PUTTING_DOWN: f64 = 50.0;
/// From this probability that words are no request, the robot speaks up only if they name something that is here.
const DOUBTFUL: f64 = 0.2;

/// An utterance, ready to be grounded.
#[derive(Clone)]
pub struct Request {
    /// Its readings.
    pub readings: Readings,
    /// Each with the byte at which its word starts.
    pub(crate) gestures: Vec<(usize, Gesture)>,
    /// A gesture that no word asked for.
    pub(crate) spare_gesture: Option<Gesture>,
    pub(crate) speaker: Option<Viewpoint>,
    /// Who that is, if it is known.
    pub(crate) person_id: String,
    /// Their body, if the tracker gives ids.
    pub(crate) body_id: String,
    /// Where the others stood who may as well have spoken.
    pub(crate) bystanders: Vec<Viewpoint>,
    /// Whether several people pointed at different things, so that no gesture counts.
    pub(crate) is_contested: bool,
    /// The gestures of everyone who may have spoken.
    pub(crate) all_gestures: Vec<Gesture>,
    /// Where the robot stood during the words, if that is known.
    pub(crate) robot: Option<Viewpoint>,
    /// Deliberate points that came with no words.
    pub(crate) points: Vec<Gesture>,
    /// Whether "stop" was said while it waited.
    pub(crate) is_overtaken: bool,
    /// Whether it broke off, and more was said while it waited.
    pub(crate) is_continued: bool,
    /// Whether a thing has been talked of, and no gesture can have been missed.
    pub(crate) has_history: bool,
}

/// Where the words that ask for a gesture start, in order.
pub(crate) fn demonstratives(reading: &Reading) -> Vec<usize> {
    starts(reading, |step| step.kind == StepKind::Demonstrative)
}

/// These phrases and all that they depend on, each once.
pub(crate) fn phrases_under(reading: &Reading, roots: impl Iterator<Item = usize>) -> Vec<&Phrase> {
    let (mut open, mut seen, mut found): (Vec<usize>, _, _) = (roots.collect(), HashSet::new(), Vec::new());
    while let Some(index) = open.pop() {
        if let Some(phrase) = reading.phrases.get(index).filter(|_| seen.insert(index)) {
            open.extend(phrase.steps.iter().flat_map(|step| &step.landmarks));
            found.push(phrase);
        }
    }
    found
}

fn starts(reading: &Reading, wanted: impl Fn(&Step) -> bool) -> Vec<usize> {
    let roots = reading.clauses.iter().flat_map(|clause| clause.theme.into_iter().chain(clause.destination));
    let steps = phrases_under(reading, roots).into_iter().flat_map(|phrase| &phrase.steps);
    let mut starts: Vec<usize> = steps.filter(|step| wanted(step)).map(|step| step.span.start).collect();
    starts.sort_unstable();
    starts.dedup();
    starts
}

impl Request {
    /// `gestures` are those made during the utterance, in order.
    pub(crate) fn new(
        mut readings: Readings,
        mut gestures: Vec<Gesture>,
        speaker: Option<Viewpoint>,
        has_history: bool,
    ) -> Self {
        readings.readings.truncate(MAX_READINGS);
        // Readings differ in attachment alone.
        let count = readings.readings.first().map(|best| best.clauses.len());
        readings.readings.retain(|reading| Some(reading.clauses.len()) == count);
        if readings.readings.iter().any(|reading| reading.phrases.len() > MAX_PHRASES) {
            readings.readings.clear();
            readings.refusal = Some(format!("a reading has more than {MAX_PHRASES} phrases"));
        }
        let is_wordless = readings.utterance.text.trim().is_empty();
        let points = gestures.iter().filter(|gesture| is_wordless && gesture.deliberate).cloned().collect();
        let nothing = Reading::default();
        let best = readings.readings.first().unwrap_or(&nothing);
        // With nothing said before, "it" can only be what is pointed at.
        let words = starts(best, |step| step.kind == StepKind::Demonstrative || !has_history && is_it(step));
        let mut bound = Vec::new();
        if gestures.len() < words.len() || !words.is_empty() && timing::are_timed(&readings.utterance, &words) {
            bound = timing::pairs(&readings.utterance, &words, &std::mem::take(&mut gestures));
        } else if !words.is_empty() {
            // In "put this on the table" a second gesture is at the table. Otherwise earlier ones were false starts.
            let goal =
                best.clauses.last().and_then(|clause| clause.destination).map(|phrase| best.phrases[phrase].span.start);
            if gestures.len() > words.len() && goal.is_some_and(|goal| words.iter().all(|&word| word < goal)) {
                gestures.pop();
            }
            // Among several words, a gesture too many may as well lie between two of them.
            bound = if words.len() > 1 && gestures.iter().all(|gesture| !gesture.deliberate) {
                timing::pairs(&readings.utterance, &words, &gestures)
            } else {
                words.iter().copied().zip(gestures.split_off(gestures.len() - words.len())).collect()
            };
            gestures.clear();
        }
        // Pointing goes with the theme unless the sentence also names a place that it might be at.
        let commands = best.clauses.iter().filter(|clause| clause.intent == Intent::Command);
        let is_simple = commands.clone().count() == 1
            && (gestures.len() > 1
                || commands.clone().all(|clause| clause.destination.is_none() || clause.theme.is_none()));
        let spare_gesture = gestures.into_iter().next().filter(|_| is_simple);
        let mut request = Self {
            readings,
            gestures: bound,
            spare_gesture,
            speaker,
            person_id: String::new(),
            body_id: String::new(),
            bystanders: Vec::new(),
            is_contested: false,
            all_gestures: Vec::new(),
            robot: None,
            points,
            is_overtaken: false,
            is_continued: false,
            has_history,
        };
        request.take_here_for_speaker();
        request
    }

    /// The reader sees words alone. Talk between people seldom points at a thing, answers the robot in so many words,
    /// or tells it where to put what it holds.
    pub(crate) fn weigh_context(&mut self, is_asked: bool, is_holding: bool) {
        let points = if self.gestures.is_empty() { 1.0 } else { ODDS_OF_POINTING };
        for Reading { judgement, clauses, phrases, .. } in &mut self.readings.readings {
            if is_asked && judgement.is_verbless {
                clauses.iter_mut().for_each(|clause| clause.make_answer(phrases));
            }
            // With no question, "yes, that one" is said to someone else.
            if !is_asked && clauses.iter().any(|clause| clause.intent == Intent::Yes) {
                let answers =
                    clauses.iter_mut().filter(|clause| clause.intent == Intent::Command && clause.action == "select");
                answers.for_each(|answer| answer.intent = Intent::Remark);
            }
            let mut commands = clauses.iter().filter(|clause| clause.intent == Intent::Command).peekable();
            if commands.peek().is_none() {
                continue;
            }
            let answers = is_asked && commands.all(|clause| clause.action == "select");
            let is_bare_it = |theme: usize| matches!(&phrases[theme].steps[..], [step] if is_it(step));
            let puts_down = is_holding
                && judgement.words.iter().all(|word| word.is_used || word.harmless > 0.5)
                && matches!(&clauses[..], [only] if only.theme.is_some_and(is_bare_it) && only.destination.is_some() && only.action != "bring");
            let fits = match () {
                () if answers => ODDS_OF_ANSWER,
                () if puts_down => ODDS_OF_PUTTING_DOWN,
                () => 1.0,
            };
            let for_robot = (1.0 - judgement.doubt) * points * fits;
            judgement.doubt /= judgement.doubt + for_robot;
            if judgement.kind == UtteranceKind::Request || judgement.doubt < 0.5 {
                judgement.kind = UtteranceKind::Request;
            } else {
                clauses.iter_mut().for_each(|clause| clause.intent = Intent::Remark);
            }
        }
    }

    /// Makes it so many times likelier that the words were for the robot.
    pub(crate) fn favour(&mut self, odds: f64) {
        for Reading { judgement, .. } in &mut self.readings.readings {
            judgement.doubt /= judgement.doubt + (1.0 - judgement.doubt) * odds;
        }
    }

    /// To come "here", or to bring a thing there, with no gesture is to the speaker.
    fn take_here_for_speaker(&mut self) {
        for Reading { clauses, phrases, .. } in &mut self.readings.readings {
            let travels = clauses.iter().filter(|clause| matches!(clause.action.as_str(), "go" | "bring"));
            for goal in travels.filter_map(|clause| clause.destination) {
                if let [step] = &mut phrases[goal].steps[..]
                    && step.is(Qualifier::Here)
                    && self
                        .gestures
                        .iter()
                        .all(|(word, gesture)| *word != step.span.start || gesture.place(0.0).is_none())
                {
                    (step.kind, step.concept) = (StepKind::Anchor, Concept::Speaker);
                }
            }
        }
    }

    /// A bare "that" with no gesture is what was talked about last, if that `is_fresh` or is to be put down.
    pub(crate) fn take_that_for_it(&mut self, is_fresh: bool, is_holding: bool) {
        let may_recall = |clause: &&Clause| is_fresh || is_holding && matches!(&*clause.action, "place" | "release");
        for reading in self.readings.readings.iter_mut().filter(|_| self.has_history) {
            for theme in reading.clauses.iter().filter(may_recall).filter_map(|clause| clause.theme) {
                if let [step] = &mut reading.phrases[theme].steps[..]
                    && step.kind == StepKind::Demonstrative
                    && self.gestures.iter().all(|(word, _)| *word != step.span.start)
                {
                    (step.kind, step.concept) = (StepKind::Anaphor, Concept::It);
                }
            }
        }
    }

    /// The scene as the speaker saw and pointed at it.
    pub fn situation<'a>(&'a self, scene: &'a SceneGraph) -> Situation<'a> {
        let mut situation = Situation::of(scene);
        (situation.speaker, situation.gestures, situation.spare_gesture) =
            (self.speaker, &self.gestures, self.spare_gesture.as_ref());
        situation.robot = self.robot.or(scene.robot);
        situation
    }

    /// The clauses of the likeliest reading.
    pub(crate) fn clauses(&self) -> &[Clause] {
        self.readings.readings.first().map_or(&[], |best| &best.clauses)
    }

    /// Whether the clause at this index is a command, and not merely the alternative to one.
    pub(crate) fn is_asked_for(&self, clause: usize) -> bool {
        let (clause, choice) = (&self.clauses()[clause], &self.readings.readings[0].judgement.choice);
        clause.intent == Intent::Command && choice.as_ref().is_none_or(|or| clause.span.start < or.start)
    }

    pub(crate) fn inquiry(&self) -> Option<Inquiry> {
        self.readings.readings.first()?.judgement.inquiry
    }

    pub(crate) fn asks_where(&self) -> bool {
        self.inquiry() == Some(Inquiry::Place)
    }

    /// Whether it may well have been said to someone else.
    pub(crate) fn is_doubtful(&self) -> bool {
        self.readings.readings.first().is_none_or(|best| best.judgement.doubt > DOUBTFUL)
    }

    pub(crate) fn kind(&self) -> UtteranceKind {
        self.readings.readings.first().map_or(UtteranceKind::Talk, |best| best.judgement.kind)
    }

    /// The speaker's own words.
    pub(crate) fn words(&self, span: &TextSpan) -> String {
        let words = self.readings.utterance.text.get(span.clone()).unwrap_or_default();
        words.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase()
    }
}

fn is_it(step: &Step) -> bool {
    step.kind == StepKind::Anaphor && step.concept == Concept::It
}

/// Whether it is a request that breaks off. What stops or forbids counts at once, however it ends.
pub(crate) fn awaits_rest(readings: &Readings) -> bool {
    readings.readings.first().is_some_and(|Reading { judgement, clauses, .. }| {
        judgement.is_unfinished
            && judgement.kind == UtteranceKind::Request
            && clauses.iter().all(|clause| !matches!(clause.intent, Intent::Cancel | Intent::No))
    })
}
