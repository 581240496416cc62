//! `ostend train`: rebuilds a model.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use ostend_cases::Case;
use ostend_core::Event;
use ostend_pipeline::{Config, Models, StageKind};
use ostend_pointing::{Example, PointingModel};
use ostend_train::encoder::Encoder;
use ostend_train::{machine, parser, reader};

use crate::engine::{Ablation, Engine};
use crate::guard::{Kind, POINTING_MODEL};
use crate::output::{Output, note};
use crate::spoken::read_cases;
use crate::{paper, roles};

#[derive(clap::Subcommand)]
pub enum Model {
    /// Fit the correction of pointing rays
    Pointing {
        /// Cases in which each turn's last gesture points at its `expect.referent`
        cases: PathBuf,
        /// Where to write the model
        #[arg(long, value_name = "FILE")]
        out: PathBuf,
    },
    /// Fine-tune the state machine's weights on labelled cases
    Machine {
        /// Cases whose turns have an `expect.referent`; simulated ones are always added
        cases: Vec<PathBuf>,
        /// Where to write the weights
        #[arg(long, value_name = "FILE")]
        out: PathBuf,
        /// Start from untrained weights, as the shipped ones did, and not from those in use
        #[arg(long)]
        from_scratch: bool,
    },
    /// Train the dependency parser
    Parser(ParserArgs),
    /// Train the model of frames and roles
    Roles(roles::Args),
    /// Teach the reader the talk of your own lab
    Reader(ReaderArgs),
    /// Train the built-in reader's head for greetings, thanks and the like, on the lines of models/talk/small
    SmallTalk {
        /// Where to write the head
        #[arg(long, value_name = "FILE")]
        out: PathBuf,
    },
    /// Train the matrices of the published method, for `--method paper`
    Paper(paper::TrainArgs),
    /// Derive the lexicon's dictionary from WordNet
    Lexicon {
        /// The folder of the WordNet 3.0 database
        wordnet: PathBuf,
        /// Where to write the dictionary
        #[arg(long, value_name = "FILE")]
        out: PathBuf,
    },
    /// Learn from WordNet which deeds verbs ask for
    Verbs {
        /// The folder of the WordNet 3.0 database
        wordnet: PathBuf,
        /// Where to write the table
        #[arg(long, value_name = "FILE")]
        out: PathBuf,
    },
    /// Distil the lexicon's word table from the sentence encoder; needs the onnx feature
    Vectors {
        /// The folder of the WordNet 3.0 database
        wordnet: PathBuf,
        /// The encoder's folder
        encoder: PathBuf,
        /// Where to write the table
        #[arg(long, value_name = "FILE")]
        out: PathBuf,
    },
}

#[derive(clap::Args)]
pub struct ParserArgs {
    /// CoNLL-U files to train on
    #[arg(required = true, value_name = "TREEBANK")]
    treebanks: Vec<PathBuf>,
    /// Where to write the model
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// A grammar to generate commands from, in place of the built-in one
    #[arg(long, value_name = "FILE")]
    commands: Option<PathBuf>,
    /// Passes over the data
    #[arg(long, default_value_t = parser::EPOCHS)]
    epochs: usize,
    /// Seeds the weights, the commands and their order
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

#[derive(clap::Args)]
pub struct ReaderArgs {
    #[command(flatten)]
    sources: TalkArgs,
    /// Where to write the model
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// Steps of training, each on 12 of your lines and 36 built-in ones
    #[arg(long, default_value_t = reader::STEPS, value_name = "N")]
    steps: usize,
}

#[derive(clap::Args)]
pub struct TalkArgs {
    /// Lines with their kinds and spans marked, in the form of models/talk
    #[arg(long, num_args = 1.., value_name = "FILE")]
    marked: Vec<PathBuf>,
    /// Cases whose first turns are requests, or .hrc files or folders
    #[arg(long, num_args = 1.., value_name = "CASES")]
    requests: Vec<PathBuf>,
    /// Talk that is not for the robot: text with an utterance a line, or CoNLL-U
    #[arg(long, num_args = 1.., value_name = "FILE")]
    talk: Vec<PathBuf>,
    /// Seeds the order of the lines and their variations
    #[arg(long, default_value_t = 1)]
    pub seed: u64,
}

impl TalkArgs {
    pub fn sources(self) -> reader::Sources {
        reader::Sources { marked: self.marked, requests: self.requests, talk: self.talk }
    }
}

impl Model {
    fn output(&self) -> (&Path, Kind) {
        match self {
            Self::Pointing { out, .. } => (out, POINTING_MODEL),
            Self::Machine { out, .. } => (out, Kind::Json("concepts")),
            Self::Parser(args) => (&args.out, Kind::Tensors("relations.weight")),
            Self::Roles(args) => (&args.out, Kind::Tagged("ostend roles")),
            Self::Reader(args) => (&args.out, Kind::Tensors("reader")),
            Self::SmallTalk { out } => (out, Kind::Tensors("small_talk")),
            Self::Paper(args) => (&args.out, Kind::Tensors("axes")),
            Self::Lexicon { out, .. } => (out, Kind::Tagged("ostend dictionary")),
            Self::Verbs { out, .. } => (out, Kind::Verbs),
            Self::Vectors { out, .. } => (out, Kind::Tagged("ostend vectors")),
        }
    }
}

pub fn run(model: Model, config: Config, output: Output) -> Result<()> {
    let (out, kind) = model.output();
    kind.check(out)?;
    let out = match model {
        Model::Pointing { cases: path, out } => {
            let (cases, engine) = (read_cases(&path, &config)?, Engine::load(config, Ablation::default())?);
            let fitted = fit_pointing(&engine, &cases.iter().collect::<Vec<_>>());
            let (model, gestures) = fitted.with_context(|| path.display().to_string())?;
            note(format!("fitted to {gestures} gestures"));
            save(out, model.to_json())?
        }
        Model::Machine { cases, out, from_scratch } => {
            let cases = cases.iter().map(|path| read_cases(path, &config)).collect::<Result<Vec<_>, _>>()?;
            let sets: Vec<Vec<&Case>> = cases.iter().map(|set| set.iter().collect()).collect();
            let engine = Engine::load(config, Ablation::default())?;
            let start = if from_scratch { machine::Start::Scratch } else { machine::Start::Current };
            save(out, machine::Trainer::new(&engine.config, &engine.models, &sets)?.fit(start, |_| true)?.to_json())?
        }
        Model::Parser(ParserArgs { treebanks, out, commands, epochs, seed }) => {
            let options = parser::Options { treebanks, commands, epochs, seed, out };
            parser::train(&options, &mut |progress| note(progress))?;
            options.out
        }
        Model::Roles(args) => {
            save(args.out.clone(), roles::train(&args, &Engine::load(config, Ablation::default())?)?)?
        }
        Model::Reader(ReaderArgs { sources, out, steps }) => {
            let (models, seed) = (Models::load_for(&config, &[StageKind::Language])?, sources.seed);
            let language = models.language().context("the language stage was not loaded")?;
            let code = language.code();
            let old = language
                .reader()
                .with_context(|| format!("`{code}` has no reader; `ostend-tuning reader` trains one"))?;
            save(out, reader::tune(old, code, &sources.sources(), (steps, seed), &mut |progress| note(progress))?)?
        }
        Model::SmallTalk { out } => {
            let models = Models::load_for(&config, &[StageKind::Language])?;
            let own = models.language().and_then(|language| language.reader()).context("the language has no reader")?;
            save(out, reader::train_small_talk(own, &config.language, &mut |line| note(line))?)?
        }
        Model::Paper(args) => paper::train(args, &Engine::load(config, Ablation::default())?)?,
        Model::Lexicon { wordnet, out } => save(out, ostend_train::distill::build_dictionary(&wordnet)?)?,
        Model::Verbs { wordnet, out } => {
            let table = ostend_train::distill::build_deeds(&wordnet)?;
            let (found, mistaken) = (100.0 * table.found, 100.0 * table.mistaken);
            note(format!(
                "verbs left out: {found:.0}% get a right deed; of those with no frame, {mistaken:.0}% get one"
            ));
            save(out, table.text)?
        }
        Model::Vectors { wordnet, encoder, out } => {
            let encoder = Encoder::load(&encoder)?;
            let progress = |done, all| note(format!("encoded {done} of {all} words"));
            let encode = |words: &[&str]| encoder.encode(words);
            save(out, ostend_train::distill::build_vectors(&wordnet, &encoder.vocabulary(), encode, progress)?)?
        }
    };
    output.wrote(&out)
}

fn save(path: PathBuf, model: impl AsRef<[u8]>) -> Result<PathBuf> {
    ostend_core::files::write_whole(&path, |file| file.write_all(model.as_ref()))?;
    Ok(path)
}

/// Fits a pointing model to the labelled turns, and says how many gestures it found there.
pub fn fit_pointing(engine: &Engine, cases: &[&Case]) -> Result<(PointingModel, usize)> {
    let mut examples = Vec::new();
    for case in cases {
        let (mut dialogue, mut turns, mut bodies) = (engine.begin(&case.id), case.turns.iter(), Vec::new());
        for (now, event) in case.events() {
            if let Event::DevicePose(_) = event {
                dialogue.feed(now, &event);
                let body = |event: &Event| if let Event::Body(_, body) = event { Some(*body) } else { None };
                bodies.extend(dialogue.emitted.iter().filter_map(body));
            } else if let Event::Speech(_) = event {
                let target = turns.next().and_then(|turn| case.scene.object(turn.expect.referent.as_ref()?));
                let config = &engine.config.pointing;
                examples
                    .extend(target.and_then(|target| Example::from_last_gesture(&bodies, &target.position, config)));
                bodies.clear();
            }
        }
    }
    Ok((ostend_pointing::fit(&examples).map_err(|cause| anyhow!(cause))?, examples.len()))
}
