//! Trains the judge of one language, on real requests against real talk and on generated utterances of every kind.

mod examples;
mod grammar;
mod optimise;
mod variation;

use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use ostend_cases::read_cases;
use ostend_core::UtteranceKind::{self, No, Prohibition, Question, Request, Statement, Stop, Talk, Yes};
use ostend_judge::shape::FORMAT;
use ostend_language::Language;

use examples::{Example, with_noise};
use grammar::Grammar;

/// The number of epochs that the shipped models were trained for.
pub const EPOCHS: usize = 5;
/// The number of utterances that were generated for them.
pub const GENERATED: usize = 100_000;
/// Each kind's share of those. Requests have most to teach, for their words have parts.
const SHARES: [(UtteranceKind, f64); 8] = [
    (Request, 0.5),
    (Talk, 0.25),
    (Question, 0.07),
    (Prohibition, 0.06),
    (Stop, 0.06),
    (Statement, 0.03),
    (Yes, 0.02),
    (No, 0.01),
];
/// The parser's generated commands, beside those.
const COMMAND_SHARE: f64 = 0.12;
/// A line that people say all the time counts no more often than this.
const MOST_REPEATS: usize = 3;
/// A larger file gives a sample of its lines, so that none drowns the others.
const MOST_LINES: usize = 40_000;
/// A file of fewer requests is repeated, at most this often, for the same reason.
const FEW_REQUESTS: (usize, usize) = (3000, 4);

/// What to train on, and for how long.
#[derive(Default)]
#[non_exhaustive]
pub struct Options {
    /// Case files, or .hrc files or folders, whose first turns are requests.
    pub requests: Vec<PathBuf>,
    /// Talk that is not for the robot: CoNLL-U files, or text with an utterance a line.
    pub talk: Vec<PathBuf>,
    /// The grammar that utterances are generated from; `None` means the language's built-in one.
    pub utterances: Option<PathBuf>,
    /// How many to generate.
    pub generated: usize,
    /// Passes over the data.
    pub epochs: usize,
    /// Seeds the weights, the utterances and the order.
    pub seed: u64,
    /// Where to write the model.
    pub out: PathBuf,
}

/// Trains a judge for `language`, and writes it to `options.out`.
pub fn train(language: &Language, options: &Options, progress: &mut dyn FnMut(&str)) -> Result<()> {
    let code = language.code();
    let grammar = match &options.utterances {
        Some(path) => Grammar::read(path)?,
        None => Grammar::builtin(code).with_context(|| format!("no grammar of utterances is built in for `{code}`"))?,
    };
    let requests: Vec<_> = options.requests.iter().map(|path| requests_in(path)).collect::<Result<_>>()?;
    let talk: Vec<_> = options.talk.iter().map(|path| talk_in(path)).collect::<Result<_>>()?;
    crate::word_network::check_writable(&options.out)?;
    // The grammar alone says which words it uses.
    let (language, rng) = (&language.with_judge(None), &mut Rng::with_seed(options.seed));
    let mut examples = Vec::new();
    for (kind, share) in SHARES {
        for _ in 0..(share * options.generated as f64) as usize {
            let Some(sample) = grammar.generate(kind, rng) else { continue };
            examples.extend(Example::generated(language, kind, &with_noise(sample, &grammar.stray, rng)));
        }
    }
    let commands = crate::parser::commands_in(code, (COMMAND_SHARE * options.generated as f64) as usize, rng);
    examples.extend(commands.iter().filter_map(|command| Example::command(language, command)));
    let generated = examples.len();
    let forms = |example: &Example| example.words.iter().map(|(word, _)| word.form.clone()).collect::<Vec<_>>();
    let for_robot: HashSet<_> = examples.iter().filter(|example| example.kind != Talk).map(forms).collect();
    for lines in requests {
        let (enough, most_often) = FEW_REQUESTS;
        let times = (enough / lines.len().max(1)).clamp(1, most_often);
        let read = sample_of(lines, rng).into_iter().filter_map(|line| Example::request(language, &line));
        examples.extend(read.flat_map(|example| std::iter::repeat_n(example, times)));
    }
    for lines in talk {
        let read = sample_of(lines, rng).into_iter().filter_map(|line| Example::talk(language, &line));
        examples.extend(read.filter(|example| !for_robot.contains(&forms(example))));
    }
    ensure!(!examples.is_empty(), "there is nothing to train on");
    progress(&format!("{generated} generated utterances and {} real ones", examples.len() - generated));
    let (weights, vocabulary) = optimise::fit(&examples, options.epochs, rng, progress)?;
    weights.save(FORMAT, &vocabulary, &options.out)
}

fn requests_in(path: &Path) -> Result<Vec<String>> {
    Ok(read_cases(path)?.into_iter().filter_map(|case| Some(case.turns.into_iter().next()?.text)).collect())
}

fn talk_in(path: &Path) -> Result<Vec<String>> {
    if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("conllu")) {
        return crate::parser::sentences_of(path);
    }
    Ok(ostend_files::read_text(path)?
        .lines()
        .map(str::trim)
        .filter(|line| !line.is_empty())
        .map(str::to_owned)
        .collect())
}

fn sample_of(mut lines: Vec<String>, rng: &mut Rng) -> Vec<String> {
    let mut counts: BTreeMap<String, usize> = BTreeMap::new();
    lines
        .retain(|line| *counts.entry(line.to_lowercase()).and_modify(|count| *count += 1).or_insert(1) <= MOST_REPEATS);
    rng.shuffle(&mut lines);
    lines.truncate(MOST_LINES);
    lines
}
