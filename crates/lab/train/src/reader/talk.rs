//! Gathers what a reader is trained on, and draws each pass's examples from it.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use fastrand::Rng;
use include_dir::{Dir, include_dir};
use ostend_cases::read_cases;
use ostend_core::files::{read_corpus, read_text};
use ostend_networks::reader::{Act, Kind, Part};
use ostend_networks::roles::training::hash;
use serde_json::{Value, json};
use strum::EnumCount;

use super::example::{Example, is_word};
use super::framing::{frame, is_plain_order};
use super::markup::{Slots, parse};
use super::swapping::swap_spans;
use super::variation::{can_run_on, run_on, vary};

pub(super) static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../../models/talk");
const SLOTS: &str = "slots.yaml";
/// The markup of public sentences, without the sentences.
const PUBLIC_MARKS: &str = "public.marks";
/// One line in so many is kept for validation.
const HELD_OUT: u64 = 25;
/// Beside each marked line, a pass has at most this many of real talk, of requests with no markup, of
/// orders in other words, and of runs of commands.
const TALK_SHARE: f64 = 0.2;
const UNMARKED_SHARE: f64 = 0.03;
const FRAMED_SHARE: f64 = 0.08;
const RUN_SHARE: f64 = 0.04;
/// Longer lines are rare in speech and slow to train on.
const MOST_WORDS: usize = 40;
/// People break off, and recognisers cut at pauses. Such scraps of talk are what is most easily taken for a request.
const SCRAP_SHARE: f64 = 0.2;
const LONGEST_SCRAP: usize = 7;
/// What people say to each other may be either of these.
const NOT_FOR_ROBOT: [Kind; 2] = [Kind::Talk, Kind::Question];

/// Files of talk.
#[derive(Default)]
pub struct Sources {
    /// Lines in the markup of `models/talk`.
    pub marked: Vec<PathBuf>,
    /// Case files, or .hrc files or folders, whose first turns are requests.
    pub requests: Vec<PathBuf>,
    /// Talk that is not for the robot: CoNLL-U files, or text with an utterance a line.
    pub talk: Vec<PathBuf>,
}

/// Lines to train on.
pub struct Talk {
    slots: Slots,
    marked: Vec<String>,
    requests: Vec<Example>,
    overheard: Vec<Example>,
    /// The words of the marked lines that are no talk.
    for_robot: HashSet<String>,
}

impl Talk {
    /// What these files have. A language that is not built in takes its slots from beside its first marked file.
    pub fn read(language: &str, sources: &Sources) -> Result<Self> {
        let beside = sources.marked.first().map(|path| path.with_file_name(SLOTS)).filter(|path| path.exists());
        let slots = match (built_in(language, SLOTS), beside) {
            (Some(text), _) => Slots::from_yaml(text).map_err(|cause| anyhow!(cause))?,
            (None, Some(path)) => {
                Slots::from_yaml(&read_text(&path)?).map_err(|cause| anyhow!("{}: {cause}", path.display()))?
            }
            (None, None) => Slots::default(),
        };
        let mut talk =
            Self { slots, marked: Vec::new(), requests: Vec::new(), overheard: Vec::new(), for_robot: HashSet::new() };
        for path in &sources.marked {
            talk.add_marked(&read_corpus(path)?, path)?;
        }
        let marks = built_in(language, PUBLIC_MARKS).unwrap_or_default().lines();
        let marks: HashMap<&str, &str> = marks.filter_map(|line| line.split_once('\t')).collect();
        let mut seen = HashSet::new();
        for path in &sources.requests {
            let texts = read_cases(path)?.into_iter().filter_map(|case| Some(case.turns.into_iter().next()?.text));
            let texts = texts.map(|text| text.split_whitespace().collect::<Vec<_>>().join(" "));
            for text in texts.filter(|text| !text.is_empty() && seen.insert(text.clone())) {
                match marks.get(format!("{:016x}", hash(&text)).as_str()).and_then(|marks| with_marks(&text, marks)) {
                    Some(line) => talk.marked.push(line),
                    None => talk.requests.push(Example::unmarked(&[Kind::Request], &text)),
                }
            }
        }
        for path in &sources.talk {
            let is_treebank = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("conllu"));
            let lines = match is_treebank {
                true => crate::parser::sentences_of(path)?,
                false => read_corpus(path)?.lines().map(str::to_owned).collect(),
            };
            talk.overheard.extend(lines.iter().map(|line| Example::unmarked(&NOT_FOR_ROBOT, line)));
        }
        let mut seen = HashSet::new();
        talk.overheard
            .retain(|line| line.words.len() <= MOST_WORDS && !line.bare().is_empty() && seen.insert(line.bare()));
        talk.requests.retain(|line| !line.bare().is_empty());
        Ok(talk)
    }

    /// Adds the lines of `models/talk`, if the language has any.
    pub fn add_built_in(&mut self, language: &str) -> Result<()> {
        let files = BUILT_IN.get_dir(language).into_iter().flat_map(Dir::files);
        for file in files.filter(|file| file.path().extension().is_some_and(|extension| extension == "tsv")) {
            self.add_marked(file.contents_utf8().context("the built-in talk is not UTF-8")?, file.path())?;
        }
        // A bare "wait" or "that one" between people could as well have been said to the robot.
        let marked = self.marked_examples(&mut Rng::with_seed(0));
        self.for_robot = marked.iter().filter(|line| line.kinds != [Kind::Talk]).map(Example::bare).collect();
        self.overheard.retain(|line| !self.for_robot.contains(&line.bare()));
        Ok(())
    }

    fn add_marked(&mut self, text: &str, path: &Path) -> Result<()> {
        for (line, number) in text.lines().zip(1..).filter(|(line, _)| !line.trim().is_empty()) {
            let example = parse(line, &self.slots, &mut Rng::with_seed(0));
            example.map_err(|cause| anyhow!("{}, line {number}: {cause}", path.display()))?;
            self.marked.push(line.trim().to_owned());
        }
        Ok(())
    }

    /// Takes out the lines that are kept for validation, which are the same each time.
    pub fn hold_out(&mut self) -> Vec<Example> {
        let (rng, is_held) = (&mut Rng::with_seed(0), |text: &str| hash(text).is_multiple_of(HELD_OUT));
        let marked: Vec<String> = self.marked.extract_if(.., |line| is_held(line)).collect();
        let overheard: Vec<Example> = self.overheard.extract_if(.., |line| is_held(&line.bare())).collect();
        let mut held = sample(&overheard, TALK_SHARE * 2.0 * marked.len() as f64, rng);
        held.extend(marked.iter().chain(&marked).filter_map(|line| parse(line, &self.slots, rng).ok()));
        held.into_iter().map(|example| vary(example, &self.slots, rng)).collect()
    }

    /// Each marked line once, with samples of the rest so that they do not drown it.
    pub fn pass(&self, rng: &mut Rng) -> Vec<Example> {
        let mut examples = self.marked_examples(rng);
        swap_spans(&mut examples, rng);
        let (count, plain) = (examples.len() as f64, examples.iter().filter(|line| can_run_on(line)).cloned());
        let pairs = sample(&plain.collect::<Vec<_>>(), 2.0 * RUN_SHARE * count, rng);
        let orders: Vec<Example> = examples.iter().filter(|line| is_plain_order(line, &self.slots)).cloned().collect();
        examples.extend(
            sample(&orders, FRAMED_SHARE * count, rng).iter().filter_map(|order| frame(order, &self.slots, rng)),
        );
        examples.extend(pairs.chunks_exact(2).map(|pair| run_on(&pair[0], &pair[1], &self.slots, rng)));
        examples.extend(sample(&self.requests, UNMARKED_SHARE * count, rng));
        examples.extend(sample(&self.overheard, TALK_SHARE * count, rng));
        for mut scrap in sample(&self.overheard, SCRAP_SHARE * count, rng) {
            scrap.words.drain(..if rng.bool() { 0 } else { rng.usize(..scrap.words.len()) });
            scrap.words.truncate(rng.usize(1..=LONGEST_SCRAP));
            examples.extend((is_word(&scrap.words[0].0) && !self.for_robot.contains(&scrap.bare())).then_some(scrap));
        }
        examples.into_iter().map(|example| vary(example, &self.slots, rng)).collect()
    }

    /// What another trainer must know: how many of each label there are, and how often each word occurs.
    pub fn summary(&self) -> Value {
        let mut words: BTreeMap<String, usize> = BTreeMap::new();
        for example in self.whole_pass(&mut Rng::with_seed(0)) {
            example.words.into_iter().for_each(|(form, _)| *words.entry(form).or_default() += 1);
        }
        json!({"sizes": {"kinds": Kind::COUNT, "parts": Part::COUNT, "acts": Act::COUNT}, "words": words})
    }

    /// Every line once.
    pub(super) fn whole_pass(&self, rng: &mut Rng) -> Vec<Example> {
        let all = self.marked_examples(rng).into_iter().chain(self.requests.iter().chain(&self.overheard).cloned());
        all.map(|example| vary(example, &self.slots, rng)).collect()
    }

    pub(super) fn marked_examples(&self, rng: &mut Rng) -> Vec<Example> {
        self.marked.iter().filter_map(|line| parse(line, &self.slots, rng).ok()).collect()
    }
}

fn built_in(language: &str, name: &str) -> Option<&'static str> {
    BUILT_IN.get_file(Path::new(language).join(name))?.contents_utf8()
}

pub(super) fn sample(all: &[Example], most: f64, rng: &mut Rng) -> Vec<Example> {
    let mut chosen = rng.choose_multiple(all, all.len().min(most as usize));
    rng.shuffle(&mut chosen);
    chosen.into_iter().cloned().collect()
}

/// A line of markup, from its text and its `marks`: the kind, and then each piece of markup as `BYTE:piece`, with tabs between.
fn with_marks(text: &str, marks: &str) -> Option<String> {
    let (mut fields, mut done) = (marks.split('\t'), 0);
    let mut line = format!("{}\t", fields.next()?);
    for field in fields {
        let (at, piece) = field.split_once(':')?;
        let at: usize = at.parse().ok()?;
        line.extend([
            text.get(std::mem::replace(&mut done, at)..at)?,
            piece,
            if piece.starts_with('[') { " " } else { "" },
        ]);
    }
    Some(line + text.get(done..)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn marks_that_are_kept_apart_go_back_into_their_sentence() {
        let line = with_marks("Lift the oat milk.", "request\t5:[pick\t9:<\t12:>\t17:]");
        assert_eq!(line.unwrap(), "request\tLift [pick the <oat> milk].");
    }

    #[test]
    fn the_built_in_talk_is_well_formed_and_validation_lines_are_not_trained_on() {
        for (language, least) in [("en", 12_000), ("it", 3_000)] {
            let mut talk = Talk::read(language, &Sources::default()).unwrap();
            talk.add_built_in(language).unwrap();
            let all = talk.marked.len();
            assert!(all >= least, "{language}: {all}");
            let held = talk.hold_out().len() / 2;
            assert!(held > all / 50 && held + talk.marked.len() == all, "{language}: {held} of {all}");
        }
    }
}
