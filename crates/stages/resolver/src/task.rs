//! One clause of a request, and how answers rewrite it.

use ostend_core::{Candidate, Clause, Concept, Gesture, Intent, Phrase, Reading, Step, StepKind};

use crate::account::Account;
use crate::request::Request;

/// One clause of a request, with what answers have settled of it.
#[derive(Clone)]
pub(crate) struct Task {
    pub request: Request,
    pub clause: usize,
    /// The reading that the scene chose.
    pub reading: usize,
    /// Empty until something is known.
    pub themes: Vec<Candidate>,
    pub landmarks: Vec<Candidate>,
    /// The colours that the command named, which outlast the words that an answer replaces.
    pub colors: Vec<String>,
    /// Whether it was said as "take X and put it ...", which is one command.
    pub picks_first: bool,
    /// Whether its thing is to be brought to the speaker.
    pub is_for_speaker: bool,
    /// What the latest question about it was.
    pub asked_about: Option<Topic>,
    /// Whether it rests on something that the person did not quite say, and so needs their yes.
    pub is_doubted: bool,
    pub has_consent: bool,
    /// The worst account of the other utterances that it rests on.
    pub other_account: Option<Account>,
    /// The commands that wait behind it, where they are of another utterance than its own.
    pub followers: Option<Vec<Task>>,
}

pub(crate) fn certain(id: &str) -> Candidate {
    Candidate { id: id.to_owned(), p: 1.0 }
}

impl Task {
    pub fn new(request: &Request, clause: usize) -> Self {
        let steps = request.readings.readings[0].phrases.iter().flat_map(|phrase| &phrase.steps);
        let (best, said) = (&request.readings.readings[0], &request.clauses()[clause]);
        let is_it = |theme: usize| best.phrases[theme].steps.iter().any(|step| step.concept == Concept::Mentioned);
        let is_speaker = |step: &Step| step.kind == StepKind::Anchor && step.concept == Concept::Speaker;
        Self {
            picks_first: matches!(said.action.as_str(), "place" | "bring")
                && (said.theme.is_some_and(is_it) || said.frames.iter().any(|frame| frame.name == "Taking")),
            is_for_speaker: said.destination.is_some_and(|goal| best.phrases[goal].steps.iter().any(is_speaker)),
            request: request.clone(),
            clause,
            reading: 0,
            themes: Vec::new(),
            landmarks: Vec::new(),
            colors: steps.filter(|step| step.kind == StepKind::Color).map(|step| step.concept.to_string()).collect(),
            asked_about: None,
            is_doubted: false,
            has_consent: false,
            other_account: None,
            followers: None,
        }
    }

    pub fn reading(&self) -> &Reading {
        &self.request.readings.readings[self.reading]
    }

    pub fn clause(&self) -> &Clause {
        &self.reading().clauses[self.clause]
    }

    /// All that it asks for, if its own action is this.
    pub fn deeds<'a>(&self, action: &'a str) -> Vec<&'a str> {
        self.picks_first.then_some("pick").into_iter().chain([action]).collect()
    }

    pub fn theme_steps(&self) -> &[Step] {
        self.clause().theme.map_or(&[], |theme| &self.reading().phrases[theme].steps)
    }

    /// Whether its theme has a noun, and not just "it" or "the red one".
    pub fn names_theme(&self) -> bool {
        self.theme_steps().iter().any(|step| step.kind == StepKind::Name && !step.concept.is_empty())
    }

    /// Whether its theme has a noun, a colour, a gesture, or is the largest or the smallest.
    pub fn singles_out(&self) -> bool {
        self.names_theme()
            || self.theme_gesture().is_some()
            || self.theme_steps().iter().any(|step| match step.kind {
                StepKind::Rank => matches!(step.concept, Concept::Largest | Concept::Smallest),
                kind => kind == StepKind::Color,
            })
    }

    pub fn destination_steps(&self) -> &[Step] {
        self.clause().destination.map_or(&[], |goal| &self.reading().phrases[goal].steps)
    }

    /// For when what its utterance denies is known to be what the robot took.
    pub fn with_denials_as_no(mut self) -> Self {
        let clauses = self.request.readings.readings.iter_mut().flat_map(|reading| &mut reading.clauses);
        clauses.filter(|clause| clause.intent == Intent::Prohibition).for_each(|clause| clause.intent = Intent::No);
        self
    }

    pub fn set_action(&mut self, action: &str) {
        self.request
            .readings
            .readings
            .iter_mut()
            .for_each(|reading| action.clone_into(&mut reading.clauses[self.clause].action));
    }

    /// Makes it answer for the words of another utterance too.
    pub fn rest_on(&mut self, account: Account) {
        self.other_account = Some(account.and(self.other_account.as_ref()));
    }

    /// The gesture that goes with its theme.
    pub fn theme_gesture(&self) -> Option<&Gesture> {
        let is_own = |word: usize| self.theme_steps().iter().any(|step| step.span.start == word);
        let bound = self.request.gestures.iter().find(|(word, _)| is_own(*word)).map(|(_, gesture)| gesture);
        bound.or(self.request.spare_gesture.as_ref())
    }

    /// The commands that were said after it.
    pub fn followers(&self) -> Vec<Task> {
        let clauses = &self.reading().clauses;
        let later = (self.clause + 1..clauses.len()).filter(|&index| self.request.is_asked_for(index));
        let mut followers =
            self.followers.clone().unwrap_or_else(|| later.map(|index| Self::new(&self.request, index)).collect());
        // "Put it there" goes on with the theme that has been settled since.
        let is_it =
            |step: &Step| step.concept == Concept::Mentioned && step.landmarks.first().copied() == self.clause().theme;
        for follower in followers.iter_mut().filter(|_| self.followers.is_none()) {
            if follower.theme_steps().iter().any(is_it) {
                follower.themes.clone_from(&self.themes);
            }
        }
        followers
    }

    /// What the theme or the landmark is known to be among.
    pub fn known(&mut self, topic: Topic) -> &mut Vec<Candidate> {
        if topic == Topic::Landmark { &mut self.landmarks } else { &mut self.themes }
    }

    /// The task with its theme or landmark known, so that the words for it no longer count.
    pub fn settled(mut self, topic: Topic, ids: &[String]) -> Self {
        let mut reading = self.request.readings.readings.swap_remove(self.reading);
        let clause = &reading.clauses[self.clause];
        let goal_steps = clause.destination.map_or(&[][..], |goal| &reading.phrases[goal].steps);
        let landmark = goal_steps.iter().find_map(|step| step.landmarks.first().copied());
        if topic == Topic::Landmark {
            // A phrase of its own, since the theme may be described by the same words.
            let (goal, blank) = (clause.destination, reading.phrases.len());
            let span = landmark.map(|landmark| reading.phrases[landmark].span.clone()).unwrap_or_default();
            reading.phrases.push(Phrase { span, ..Phrase::default() });
            let steps = goal.map_or(&mut [][..], |goal| &mut reading.phrases[goal].steps);
            steps.iter_mut().filter_map(|step| step.landmarks.first_mut()).take(1).for_each(|first| *first = blank);
        } else if let Some(theme) = clause.theme {
            // Later clauses may call it "it", and frames name its phrase.
            reading.phrases[theme] = known_phrase(ids, reading.phrases[theme].span.clone());
            self.request.spare_gesture = None;
        }
        *self.known(topic) = ids.iter().map(|id| certain(id)).collect();
        (self.request.readings.readings, self.reading) = (vec![reading], 0);
        (self.asked_about, self.has_consent) = (Some(topic), false);
        self
    }

    /// This answer's place, as the destination of the command that `asked` is, with these objects as its theme.
    pub fn into_place_for(mut self, asked: &Task, themes: &[String]) -> Self {
        for reading in &mut self.request.readings.readings {
            let clause = &mut reading.clauses[self.clause];
            // "The plate" means on it.
            let on = clause.theme.filter(|_| clause.destination.is_none()).map(|thing| {
                let span = reading.phrases[thing].span.clone();
                let (kind, concept, landmarks) = (StepKind::Relation, Concept::To, vec![thing]);
                Phrase {
                    steps: vec![Step { span: span.clone(), kind, concept, landmarks, ..Step::default() }],
                    span,
                    ..Phrase::default()
                }
            });
            clause.destination = on.as_ref().map(|_| reading.phrases.len()).or(clause.destination);
            reading.phrases.extend(on);
            // Asked how far, "ten centimetres" goes the way that was said, and asked where, "left" goes that far.
            if let Some(step) = clause.destination.and_then(|goal| reading.phrases[goal].steps.first_mut()) {
                complete_move(step, asked.destination_steps());
            }
            reading.phrases.push(known_phrase(themes, 0..0));
            clause.theme = Some(reading.phrases.len() - 1);
            (clause.intent, clause.action) = (Intent::Command, asked.clause().action.clone());
            // The frames are the command's, with the answer's words for where.
            let goal = clause
                .destination
                .and_then(|goal| self.request.readings.utterance.text.get(reading.phrases[goal].span.clone()));
            clause.frames.clone_from(&asked.clause().frames);
            for element in clause.frames.iter_mut().flat_map(|frame| &mut frame.elements) {
                let was = element.phrase.take();
                if was.is_some() && was == asked.clause().theme {
                    element.phrase = clause.theme;
                } else if was.is_some() && was == asked.clause().destination {
                    (element.phrase, element.text) = (clause.destination, goal.unwrap_or_default().to_owned());
                }
            }
        }
        self.themes = themes.iter().map(|id| certain(id)).collect();
        self.request.spare_gesture = None;
        let (colors, followers) = (asked.colors.clone(), Some(asked.followers()));
        self.rest_on(Account::of(&asked.request, &[]).and(asked.other_account.as_ref()));
        Self { colors, followers, is_doubted: asked.is_doubted, picks_first: asked.picks_first, ..self }
    }

    /// This answer as a description of a thing: "behind the blue block" is the one that is there.
    pub fn into_description(mut self) -> Self {
        for reading in &mut self.request.readings.readings {
            let clause = &mut reading.clauses[self.clause];
            (clause.theme, clause.action) = (clause.theme.or(clause.destination.take()), "select".into());
        }
        self
    }
}

fn complete_move(answer: &mut Step, asked: &[Step]) {
    let is_move = |step: &Step| matches!(step.kind, StepKind::Offset | StepKind::Region) && step.landmarks.is_empty();
    match asked {
        [said] if is_move(said) && is_move(answer) && answer.concept.is_empty() => {
            (answer.concept, answer.perspective) = (said.concept.clone(), said.perspective)
        }
        [said] if is_move(answer) && answer.amount.is_none() && said.concept.is_empty() => {
            answer.kind = StepKind::Offset;
            answer.measure(said.amount, said.unit)
        }
        _ => {}
    }
}

/// A phrase that says nothing, and so means whatever is known.
fn known_phrase(ids: &[String], span: ostend_core::TextSpan) -> Phrase {
    let quantifier = if ids.len() > 1 { ostend_core::Quantifier::All } else { ostend_core::Quantifier::The };
    Phrase { span, quantifier, ..Phrase::default() }
}

/// What a question is about.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Topic {
    Theme,
    Landmark,
    Place,
    /// Whose left and right.
    Side,
    /// Whether to go ahead.
    Consent,
}
