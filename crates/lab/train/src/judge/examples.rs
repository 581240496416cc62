//! Labels utterances: generated ones by their templates, and real ones by their source and by the grammar's reading.

use fastrand::Rng;
use ostend_core::WordPart::{Aside, Core, Look, Variety};
use ostend_core::{Intent, Reading, SceneGraph, StepKind, TextSpan, UtteranceKind, WordPart};
use ostend_judge::shape::{PARTS, Word};
use ostend_language::Language;

use super::grammar::Sample;

/// Longer utterances are rare in speech and slow to train on.
const MAX_WORDS: usize = 50;
/// Talk that is longer than this is taken to be no command, unread.
const LONGEST_COMMAND: usize = 14;

#[derive(Clone)]
pub(super) struct Example {
    pub kind: UtteranceKind,
    /// Whether it is real talk, whose things are seldom those around the robot.
    pub is_overheard: bool,
    /// Each with the parts that it may have. Only a request's words tell of theirs.
    pub words: Vec<(Word, &'static [WordPart])>,
}

impl Example {
    fn of(
        language: &Language,
        text: &str,
        (kind, is_real): (UtteranceKind, bool),
        parts: impl Fn(&TextSpan) -> &'static [WordPart],
    ) -> Option<Self> {
        let words = language.judge_words(text, !is_real).ok().filter(|words| (1..=MAX_WORDS).contains(&words.len()))?;
        let parts = |span: &TextSpan| if kind == UtteranceKind::Request { parts(span) } else { PARTS };
        Some(Self {
            kind,
            is_overheard: is_real && kind == UtteranceKind::Talk,
            words: words.into_iter().map(|(word, span)| (word, parts(&span))).collect(),
        })
    }

    pub fn generated(language: &Language, kind: UtteranceKind, Sample { text, parts }: &Sample) -> Option<Self> {
        Self::of(language, text, (kind, false), |span| std::slice::from_ref(&PARTS[parts[span.start] as usize]))
    }

    /// A person's request, which their listener could carry out from the scene: what the grammar makes no use of did
    /// no harm, and nothing in it is a condition.
    pub fn request(language: &Language, text: &str) -> Option<Self> {
        let reading = language.read(text, &SceneGraph::default()).ok()?.swap_remove(0);
        reading.clauses.iter().find(|clause| clause.intent == Intent::Command)?;
        let whereabouts = whereabouts(&reading);
        Self::of(language, text, (UtteranceKind::Request, true), |span| {
            let has = |kind: StepKind| {
                let mut steps = reading.phrases.iter().flat_map(|phrase| &phrase.steps);
                steps.any(|step| step.kind == kind && step.span.contains(&span.start))
            };
            match reading.judgement.words.iter().find(|word| word.span == *span) {
                Some(word) if !word.is_used => &[Look, Aside],
                _ if whereabouts.iter().any(|words| words.contains(&span.start)) => &[Look],
                _ if has(StepKind::Name) || has(StepKind::Property) || has(StepKind::Size) => &[Core, Look, Variety],
                _ if has(StepKind::Relation)
                    || has(StepKind::Region)
                    || has(StepKind::Color)
                    || has(StepKind::Rank) =>
                {
                    &[Core, Look]
                }
                _ => &[Core, Look, Aside],
            }
        })
    }

    /// A command that the parser is trained on, which has the wording of places that the grammar knows.
    pub fn command(language: &Language, text: &str) -> Option<Self> {
        let reading = &language.read(text, &SceneGraph::default()).ok()?[0];
        let is_plain = reading.clauses.iter().all(|clause| clause.intent == Intent::Command)
            && reading.judgement.words.iter().all(|word| word.is_used);
        Self::request(language, text).filter(|_| is_plain && could_be_for_robot(reading))
    }

    /// A line of talk between people, unless it might just as well have been said to the robot.
    pub fn talk(language: &Language, text: &str) -> Option<Self> {
        let is_short = text.split_whitespace().count() <= LONGEST_COMMAND;
        if is_short && could_be_for_robot(&language.read(text, &SceneGraph::default()).ok()?[0]) {
            return None;
        }
        Self::of(language, text, (UtteranceKind::Talk, true), |_| PARTS)
    }
}

/// The words of the landmarks that say where a theme is, in commands that have no destination to confuse them with.
fn whereabouts(reading: &Reading) -> Vec<TextSpan> {
    let themes = reading.clauses.iter().filter(|clause| clause.destination.is_none()).filter_map(|clause| clause.theme);
    let steps = themes.flat_map(|theme| &reading.phrases[theme].steps).filter(|step| step.kind != StepKind::Member);
    let landmarks = steps.flat_map(|step| &step.landmarks).flat_map(|&landmark| reading.steps_of(landmark));
    landmarks.map(|step| step.span.clone()).collect()
}

fn could_be_for_robot(reading: &Reading) -> bool {
    let (words, Some(first)) = (&reading.judgement.words, reading.clauses.first()) else { return false };
    let unused = words.iter().filter(|word| !word.is_used).count();
    let steps = first.theme.into_iter().chain(first.destination).flat_map(|phrase| &reading.phrases[phrase].steps);
    let describes = steps.into_iter().any(|step| !matches!(step.kind, StepKind::Anaphor | StepKind::Demonstrative));
    // Room for "can you" or "and now", but not for "and then we could".
    let lead = words.iter().take_while(|word| word.span.start < first.span.start).count();
    match first.intent {
        Intent::Yes | Intent::No | Intent::Cancel if reading.clauses.len() == 1 => words.len() <= 3,
        Intent::Remark => false,
        _ if first.action == "select" => describes && unused == 0,
        _ => {
            first.theme.or(first.destination).is_some()
                && (lead == 0 || lead <= 2 && describes)
                && 2 * unused < words.len()
        }
    }
}

/// The sample as a recogniser may give it: with the `stray` words that it makes of noise and hesitation.
pub(super) fn with_noise(sample: Sample, stray: &[String], rng: &mut Rng) -> Sample {
    const NOISY: f64 = 0.08;
    let starts = std::iter::once(0).chain(sample.text.match_indices(' ').map(|(at, _)| at + 1));
    let starts: Vec<usize> = starts.collect();
    let at = if rng.bool() { 0 } else { starts[rng.usize(..starts.len())] };
    let Some(word) = rng.choice(stray).filter(|_| rng.f64() < NOISY) else { return sample };
    let Sample { mut text, mut parts } = sample;
    text.insert_str(at, &format!("{word} "));
    parts.splice(at..at, std::iter::repeat_n(Aside, word.len() + 1));
    Sample { text, parts }
}
