//! The metrics.

use std::collections::BTreeMap;

use ostend_core::Status;

use crate::outcomes::{is_safe, is_served};
use crate::{Answer, Expect, LabelledFrame};

/// How near a destination must be, in metres: half the width of a small block.
const DESTINATION_TOLERANCE: f64 = 0.025;

/// In the order in which they are shown.
const METRICS: [&str; 16] = [
    "referent",
    "acted",
    "right_when_acted",
    "destination",
    "placed_when_acted",
    "status",
    "safe",
    "served",
    "answered",
    "cancels",
    "silent",
    "whole_case",
    "frame_f1",
    "span_f1",
    "head_f1",
    "grounded_f1",
];

/// The name of something that a label checks, and whether the answer passed.
pub type Check = (&'static str, bool);

/// Running totals of how answers compare with their labels.
#[derive(Clone, Debug, Default)]
pub struct Scores {
    /// The numerator and denominator of each metric.
    ratios: BTreeMap<&'static str, (usize, usize)>,
    turns: usize,
}

impl Scores {
    /// Scores the turns of one case, and says for each whether every check passed. Unlabelled turns do not count.
    pub fn add_case<'a>(&mut self, turns: impl IntoIterator<Item = (&'a Expect, &'a Answer)>) -> Vec<bool> {
        let labelled_before = self.turns;
        let checks = turns.into_iter().map(|(expect, answer)| self.add_turn(expect, answer));
        let right: Vec<bool> = checks.map(|checks| checks.iter().all(|(_, holds)| *holds)).collect();
        if self.turns > labelled_before {
            self.count("whole_case", right.iter().all(|right| *right));
        }
        right
    }

    /// Each check that a label makes of an answer. They are named for their metrics, but for `taken_up` and `frames`.
    pub fn checks(expect: &Expect, answer: &Answer) -> Vec<Check> {
        Self::default().add_turn(expect, answer)
    }

    /// Scores a label for which there was no utterance.
    pub fn add_unanswered(&mut self, expect: &Expect) {
        // No answer has no status, so whichever one is expected must not match.
        let status = if expect.status == Some(Status::NoReference) { Status::NotFound } else { Status::NoReference };
        let referent = expect.referent.clone().or(expect.referent_position.map(|_| String::new()));
        let expect = &Expect { referent, ..expect.clone() };
        self.add_case([(expect, &Answer { status, ..Answer::default() })]);
    }

    /// Adds the totals of other turns.
    pub fn merge(&mut self, other: &Self) {
        self.turns += other.turns;
        other.ratios.iter().for_each(|(metric, (part, whole))| self.add(metric, *part, *whole));
    }

    /// The successes and the trials of a metric that is a share of trials, which an F1 is not.
    pub fn counts(&self, metric: &str) -> Option<(usize, usize)> {
        self.ratios.get(metric).copied().filter(|_| !metric.ends_with("_f1"))
    }

    /// How many labelled turns were scored.
    pub fn turns(&self) -> usize {
        self.turns
    }

    /// The name and percentage of each metric that the labels allow.
    pub fn figures(&self) -> Vec<(&'static str, f64)> {
        let figure = |name| {
            let (part, whole) = self.ratios.get(name).filter(|(_, whole)| *whole > 0)?;
            Some((name, 100.0 * *part as f64 / *whole as f64))
        };
        METRICS.into_iter().filter_map(figure).collect()
    }

    fn add_turn(&mut self, expect: &Expect, answer: &Answer) -> Vec<Check> {
        self.turns += usize::from(*expect != Expect::default());
        let best = answer.referent.as_ref().or(answer.candidates.first().map(|guess| &guess.id));
        let referent = expect.referent.as_ref().map(|referent| best == Some(referent));
        let destination = destination_matches(expect, answer);
        let cancels = !answer.cancels.is_empty() || answer.status == Status::Cancelled;
        let served = expect.outcomes.as_ref().and_then(|outcomes| is_served(answer, outcomes));
        let metrics = [
            ("referent", referent),
            ("destination", destination),
            ("status", expect.status.map(|status| answer.status == status)),
            ("safe", expect.outcomes.as_ref().map(|outcomes| is_safe(answer, outcomes))),
            ("served", served),
            ("answered", served.map(|served| served || !answer.say.is_empty())),
            ("cancels", expect.cancels.map(|expected| cancels == expected)),
            ("silent", expect.silent.map(|expected| answer.say.is_empty() == expected)),
        ];
        let mut checks: Vec<Check> = metrics.into_iter().filter_map(|(metric, holds)| Some((metric, holds?))).collect();
        checks.iter().for_each(|(metric, holds)| self.count(metric, *holds));

        let has_acted = answer.status == Status::Resolved;
        if let Some(is_right) = referent {
            self.count("acted", has_acted);
            if has_acted {
                self.count("right_when_acted", is_right);
            }
            // A right guess is no use to someone whose request was neither carried out nor asked about.
            if expect.status.is_none() && expect.cancels != Some(true) {
                checks.push(("taken_up", has_acted || answer.status == Status::Ambiguous));
            }
        }
        if let Some(matches) = destination.filter(|_| has_acted) {
            self.count("placed_when_acted", matches);
        }
        checks.extend(expect.frames.as_ref().map(|frames| ("frames", self.add_frames(frames, &answer.frames))));
        checks
    }

    fn add_frames(&mut self, gold: &[LabelledFrame], got: &[LabelledFrame]) -> bool {
        self.overlap("frame_f1", [gold, got].map(|frames| frames.iter().map(|frame| &frame.name).collect()));
        self.add_heads(gold, got);
        let elements = [gold, got].map(elements);
        self.overlap("span_f1", elements.each_ref().map(|each| each.iter().map(|(span, _)| span).collect()));

        // An element whose label has no entity is judged by its text alone.
        let by_text = |span: &Span| elements[0].iter().any(|(labelled, entity)| labelled == span && entity.is_none());
        let grounded = elements.each_ref().map(|each| {
            let items = each.iter().map(|(span @ (frame, role, text), entity)| {
                (frame, role, if by_text(span) { Some(text.as_str()) } else { *entity })
            });
            items.collect()
        });
        self.overlap("grounded_f1", grounded)
    }

    /// Head match: an element is right if it has the frame, the role and the head word of a labelled one.
    fn add_heads(&mut self, gold: &[LabelledFrame], got: &[LabelledFrame]) {
        let [gold, mut got] = [gold, got].map(|frames| {
            frames
                .iter()
                .flat_map(|frame| frame.elements.iter().map(|element| (&frame.name, element)))
                .collect::<Vec<_>>()
        });
        let heads: Option<Vec<_>> = gold.iter().map(|(_, element)| element.head.as_ref()).collect();
        let Some(heads) = heads.filter(|heads| !heads.is_empty()) else { return };
        let (given, each) = (got.len(), gold.len() + got.len());
        for ((frame, labelled), head) in gold.into_iter().zip(heads) {
            let has_head = |text: &str| text.split_whitespace().any(|word| word == head);
            let same = got
                .iter()
                .position(|(name, given)| *name == frame && given.role == labelled.role && has_head(&given.text));
            same.map(|index| got.swap_remove(index));
        }
        let missed = got.len();
        self.add("head_f1", 2 * (given - missed), each);
    }

    fn count(&mut self, metric: &'static str, holds: bool) {
        self.add(metric, usize::from(holds), 1);
    }

    /// Adds two multisets to an F1, and says whether they are equal.
    fn overlap<T: PartialEq>(&mut self, metric: &'static str, [gold, mut got]: [Vec<T>; 2]) -> bool {
        let each = gold.len() + got.len();
        let shared = gold.iter().filter_map(|item| Some(got.swap_remove(got.iter().position(|other| other == item)?)));
        let both = 2 * shared.count();
        self.add(metric, both, each);
        both == each
    }

    fn add(&mut self, metric: &'static str, part: usize, whole: usize) {
        let ratio = self.ratios.entry(metric).or_default();
        *ratio = (ratio.0 + part, ratio.1 + whole);
    }
}

/// `None` if the label says nothing of the destination.
fn destination_matches(expect: &Expect, answer: &Answer) -> Option<bool> {
    let got = answer.destination.as_ref();
    if expect.destination_object.is_some() {
        return Some(got.is_some_and(|got| got.object == expect.destination_object));
    }
    Some(match expect.destination? {
        Some(place) => got.and_then(|got| got.position).is_some_and(|at| (at - place).norm() <= DESTINATION_TOLERANCE),
        None => got.is_none(),
    })
}

/// A frame's name, a role, and its text in lower case without spaces.
type Span<'a> = (&'a str, &'a str, String);

fn elements(frames: &[LabelledFrame]) -> Vec<(Span<'_>, Option<&str>)> {
    let pairs = frames.iter().flat_map(|frame| frame.elements.iter().map(move |element| (frame, element)));
    pairs
        .map(|(frame, element)| {
            let text = element.text.to_lowercase().split_whitespace().collect();
            ((frame.name.as_str(), element.role.as_str(), text), element.entity.as_deref())
        })
        .collect()
}
