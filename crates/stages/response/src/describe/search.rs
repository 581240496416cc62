//! Checks the proposals, cheapest first, until one is clear.

use std::ops::RangeInclusive;
use std::rc::Rc;

use ostend_core::{Candidate, Object, Reading, StepKind};

use crate::describe::listener::{Listener, lacks_viewpoint, only_describes, steps};
use crate::describe::naming::Head;
use crate::describe::plan::{Article, Given, Plan};
use crate::describe::propose::Proposer;
use crate::describe::{Description, Line, Setting, Voice};
use ostend_core::Modality;

/// A description should clear the threshold by this share of the way to certainty, since a person is not our resolver.
const MARGIN: f64 = 0.25;
/// The most landmarks in a row: "next to the cup on the tray".
const HOPS: usize = 2;
/// What a gesture costs, in words: beside speech, and alone, when the listener must think to look up.
const GESTURE: f64 = 1.5;
const SILENT_GESTURE: f64 = 3.5;
/// The effort of a description that seems to have rivals: more than any that geometry proposes.
const LAST_RESORT: f64 = 40.0;
/// Checks for one description, at least and at most. Each takes time in proportion to the scene, so large ones get few.
const CHECKS: [usize; 2] = [8, 40];
const OBJECTS_CHECKED: usize = 4000;
/// The most words worth saying of an object that the robot also points at: in a question, and in a confirmation.
const QUESTION_WORDS: usize = 12;
const MENTION_WORDS: usize = 6;
/// Words from elsewhere are refused past this many: twice what the longest of our own descriptions need.
const MOST_FOREIGN_WORDS: usize = 30;

/// A plan in words, with or without a gesture.
struct Attempt {
    plan: Plan,
    text: String,
    modality: Modality,
    cost: f64,
}

struct Search<'a> {
    voice: &'a Voice,
    setting: Setting<'a>,
    target: usize,
    proposer: Proposer<'a>,
    listener: Listener<'a>,
}

impl Voice {
    /// The shortest clear description of the object with this id, by the modality asked for or by the best.
    /// `None` if there is no such object.
    pub fn describe(&self, setting: Setting, id: &str, modality: Option<Modality>) -> Option<Description> {
        let search = Search::new(self, setting, id)?;
        let wanted = |attempt: &Attempt| modality.is_none_or(|modality| attempt.modality == modality);
        let found = search.first_clear(search.attempts().into_iter().filter(wanted).collect());
        let modality = found.as_ref().map(|found| found.modality).or(modality).unwrap_or(Modality::Both);
        let is_clear = found.is_some();
        let text = match (modality, found) {
            (Modality::Pointing, _) => String::new(),
            (_, Some(found)) => found.text,
            (Modality::Speech, None) => self.say(Line::Indescribable, ""),
            (Modality::Both, None) => self.words(&search.this(), Given::default())?,
        };
        Some(search.description(text, modality, is_clear))
    }

    /// A few words for an object that the robot points at as it speaks: "the red block", or "this red block".
    pub fn mention(&self, setting: Setting, id: &str) -> Option<String> {
        let search = Search::new(self, setting, id)?;
        // What is in the gripper is not "the highest" of its kind.
        let is_held_twin =
            setting.scene.objects[search.target].held && !search.proposer.namings(search.target)[0].rivals.is_empty();
        let spoken = if is_held_twin { None } else { search.spoken(MENTION_WORDS) };
        self.words(&spoken.unwrap_or_else(|| search.this()), Given::default())
    }

    /// Words for the first of `candidates`, less what they all have in common: "the one next to the cup".
    /// The robot points at it as it speaks.
    pub fn contrast(&self, setting: Setting, candidates: &[Candidate]) -> Option<String> {
        let search = Search::new(self, setting, &candidates.first()?.id)?;
        let objects = &setting.scene.objects;
        let all: Vec<&Object> =
            candidates.iter().filter_map(|each| Some(&objects[setting.index_of(&each.id)?])).collect();
        let name = |object: &Object| object.names.first().map(|name| name.label.clone());
        let noun = all.len() > 1 && all.iter().all(|other| name(other) == name(all[0]));
        let color = noun && all.iter().all(|other| self.color_of(other) == self.color_of(all[0]));
        self.words(&search.spoken(QUESTION_WORDS).unwrap_or_else(|| search.this()), Given { noun, color })
    }

    /// Takes a description from elsewhere, such as a language model, if the listener would find the object from it.
    /// Of a whole command it keeps the noun phrase. The error says why it will not do.
    pub fn accept(
        &self,
        setting: Setting,
        id: &str,
        text: &str,
        modality: Modality,
    ) -> Result<Description, &'static str> {
        let search = Search::new(self, setting, id).ok_or("the object is gone")?;
        let is_clear = |confidence: f64| confidence >= setting.act_threshold;
        if modality == Modality::Pointing {
            let is_seen = search.silent().is_some_and(|silent| is_clear(search.confidence(&silent)));
            return is_seen
                .then(|| search.description(String::new(), modality, true))
                .ok_or("pointing alone is unclear");
        }
        let words: Vec<&str> = text.trim_end_matches(['.', '?', '!', ' ']).split_whitespace().collect();
        let is_spoken = |letter: char| letter.is_alphanumeric() || ",'’-".contains(letter);
        if words.len() > MOST_FOREIGN_WORDS || !words.iter().all(|word| word.chars().all(is_spoken)) {
            return Err("its words are not one short, plain phrase");
        }
        let (listener, points) = (&search.listener, modality == Modality::Both);
        let from = |start: usize| {
            let text = words.get(start..)?.join(" ").to_lowercase();
            Some((listener.read(&text)?, text))
        };
        let whole = from(0).filter(|(readings, _)| is_clear(listener.confidence(readings, points)));
        let (readings, text) = whole.ok_or("its words do not single the object out")?;
        // The robot would say aloud whatever the resolver had skipped over, so it must have skipped nothing.
        let mut phrases = theme_starts(&readings[0], &text).filter_map(from).filter(|(readings, _)| {
            only_describes(&readings[0])
                && readings[0].coverage >= 1.0
                && is_clear(listener.confidence(readings, points))
        });
        let (readings, text) = phrases.next().ok_or("its words do more than describe the object")?;
        if steps(&readings[0]).any(lacks_viewpoint) {
            return Err("its words do not say whose left or front they mean");
        }
        Ok(search.description(text, modality, true))
    }

    pub(crate) fn cost(&self, plan: &Plan, text: &str) -> f64 {
        length(text) as f64 + plan.effort
    }
}

/// The words at which the theme's noun phrase may start: its article, which has no step, or else its first step.
fn theme_starts(reading: &Reading, text: &str) -> RangeInclusive<usize> {
    let steps = reading.clauses[0].theme.map(|theme| reading.steps_of(theme)).unwrap_or_default();
    let Some(first) = steps.into_iter().min_by_key(|step| step.span.start) else { return 0..=0 };
    let word = text.get(..first.span.start).map_or(0, |before| before.matches(' ').count());
    word.saturating_sub(usize::from(first.kind != StepKind::Demonstrative))..=word
}

fn length(text: &str) -> usize {
    text.split(' ').count()
}

impl<'a> Search<'a> {
    fn new(voice: &'a Voice, setting: Setting<'a>, id: &str) -> Option<Self> {
        let target = setting.index_of(id)?;
        let (proposer, listener) = (Proposer::new(voice, setting), Listener::new(voice, setting, target));
        Some(Self { voice, setting, target, proposer, listener })
    }

    fn description(&self, text: String, modality: Modality, is_clear: bool) -> Description {
        let point_at = (modality != Modality::Speech).then_some(self.setting.scene.objects[self.target].position);
        Description { text, modality, point_at, is_clear }
    }

    /// "This red block".
    fn this(&self) -> Plan {
        Plan { head: self.proposer.namings(self.target)[0].head.clone(), article: Article::This, ..Plan::default() }
    }

    fn attempt(&self, plan: Plan, modality: Modality) -> Option<Attempt> {
        let text = self.voice.words(&plan, Given::default())?;
        let cost = match modality {
            Modality::Speech => self.voice.cost(&plan, &text),
            Modality::Both => self.voice.cost(&plan, &text) + GESTURE,
            Modality::Pointing => SILENT_GESTURE,
        };
        Some(Attempt { plan, text, modality, cost })
    }

    /// Pointing alone, which is checked as "this object".
    fn silent(&self) -> Option<Attempt> {
        let plan = Plan { article: Article::This, ..Plan::default() };
        self.attempt(plan, Modality::Pointing).filter(|_| self.listener.sees_pointing())
    }

    fn plans(&self) -> Vec<Plan> {
        let mut plans = self.proposer.plans(self.target, HOPS);
        // Grounding may see a rival that naming does not, or tell apart what naming cannot.
        let head = &self.proposer.namings(self.target)[0].head;
        let color = self.voice.color_of(&self.setting.scene.objects[self.target]);
        let color = color.and_then(|color| self.voice.lexicon.color_word(color));
        let color = color.map(|word| self.voice.agreeing(word, &head.noun));
        let head = Rc::new(Head { color, ..Head::clone(head) });
        if !plans.iter().any(|plan| plan.form.is_none() && plan.head == head) {
            let effort = if plans.iter().any(|plan| plan.form.is_none()) { 0.0 } else { LAST_RESORT };
            plans.push(Plan { head, effort, ..Plan::default() });
        }
        plans
    }

    fn attempts(&self) -> Vec<Attempt> {
        let mut attempts: Vec<Attempt> =
            self.silent().into_iter().chain(self.attempt(self.this(), Modality::Both)).collect();
        for plan in self.plans() {
            attempts.extend(self.attempt(plan.clone(), Modality::Both));
            attempts.extend(self.attempt(plan, Modality::Speech));
        }
        attempts
    }

    /// The best plan of at most so many words that is clear without a gesture.
    fn spoken(&self, most_words: usize) -> Option<Plan> {
        let attempts = self.plans().into_iter().filter_map(|plan| self.attempt(plan, Modality::Speech));
        self.first_clear(attempts.filter(|attempt| length(&attempt.text) <= most_words).collect())
            .map(|found| found.plan)
    }

    fn confidence(&self, attempt: &Attempt) -> f64 {
        self.listener.understands(&attempt.text, attempt.modality != Modality::Speech)
    }

    /// The cheapest that clears the threshold by the margin, or failing that the surest that clears it at all.
    fn first_clear(&self, mut attempts: Vec<Attempt>) -> Option<Attempt> {
        attempts.sort_by(|a, b| a.cost.total_cmp(&b.cost));
        attempts.truncate((OBJECTS_CHECKED / self.setting.scene.objects.len()).clamp(CHECKS[0], CHECKS[1]));
        let threshold = self.setting.act_threshold;
        let (mut surest, mut best) = (None, threshold.max(f64::MIN_POSITIVE));
        for attempt in attempts {
            let confidence = self.confidence(&attempt);
            if confidence >= threshold + MARGIN * (1.0 - threshold) {
                return Some(attempt);
            }
            if confidence >= best {
                (surest, best) = (Some(attempt), confidence);
            }
        }
        surest
    }
}
