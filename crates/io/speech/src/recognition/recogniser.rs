//! From a clip to words, each with its time and confidence.

use anyhow::Result;
use ostend_core::{HeardWord, Purport, SpeechConfig, Utterance};
use ostend_networks::runtime::softmax;
use rayon::{ThreadPool, ThreadPoolBuilder};

use super::alignment;
use super::doubts::{self, Choice};
use super::neighbours::Neighbours;
use super::search::{PENALTY, Search, Step};
use crate::whisper::{FRAME, LONGEST_TEXT, Token, Tree, Whisper};
use crate::{Steering, models, seconds};

/// The most tokens of a prompt. Its end is kept.
const LONGEST_PROMPT: usize = 120;
/// Twice what quick speech has.
const TOKENS_A_SECOND: f64 = 10.0;
/// The least product of its belief that there is speech and its belief in each token. Words that it makes up from
/// clatter mostly get less, and speech mostly over 0.8.
const LEAST_BELIEF: f32 = 0.3;
/// Where Whisper believes its tokens less than this on average, what was said may be like none of its transcripts.
const MADE_OUT: f32 = 0.45;
/// Whisper spreads its belief in a lone word over many spellings, so this much of it is certainty.
const SURE_CONSENT: f32 = 0.6;

/// A loaded model, and the threads that run it.
pub struct Recogniser {
    whisper: Whisper,
    threads: ThreadPool,
    /// Those that listen for "stop", which must not queue behind a sentence.
    urgent_threads: ThreadPool,
}

/// What was heard in a clip.
#[derive(Clone)]
pub struct Transcript {
    /// Times count from the clip's first sample.
    pub utterance: Utterance,
    pub purport: Purport,
}

impl Recogniser {
    /// If the model has not been downloaded, the error says what to run.
    pub fn load(config: &SpeechConfig, language: &str) -> Result<Self> {
        let folder = models::folder_of(&config.model, language)?;
        let pool = || ThreadPoolBuilder::new().num_threads(config.threads).build();
        let (threads, urgent_threads) = (pool()?, pool()?);
        let whisper = threads.install(|| Whisper::load(&folder))?;
        whisper.vocabulary.opening(language)?;
        Ok(Self { whisper, threads, urgent_threads })
    }

    /// Runs work that must not wait for other threads.
    pub(crate) fn urgently<T: Send>(&self, work: impl FnOnce() -> T + Send) -> T {
        self.urgent_threads.install(work)
    }

    /// See [`Neighbours::odds_of_stop`].
    pub(crate) fn odds_of_stop(&self, samples: &[f32], is_over: bool, steering: &Steering) -> Result<f32> {
        self.urgently(|| {
            let (vocabulary, tree) = (&self.whisper.vocabulary, &mut self.whisper.listen_to(samples));
            let root = tree.add_lines(&[(None, &vocabulary.opening(&steering.language)?)])[0].end - 1;
            Neighbours { vocabulary, steering, tree, root }.odds_of_stop(is_over)
        })
    }

    /// What is said in up to 30 s of sound, if anything is.
    pub(crate) fn transcribe(&self, samples: &[f32], steering: &Steering) -> Result<Option<Transcript>> {
        self.threads.install(|| {
            let (vocabulary, tree) = (&self.whisper.vocabulary, &mut self.whisper.listen_to(samples));
            let marks = vocabulary.opening(&steering.language)?;
            let opening = [self.prompt(steering)?, marks.clone()].concat();
            let lines = tree.add_lines(&[(None, &marks), (None, &opening)]);
            // This is asked with no prompt, which would make it expect speech.
            let is_speech = 1.0 - softmax(&tree.logits([lines[0].start])[0])[vocabulary.no_speech() as usize];
            if is_speech < LEAST_BELIEF {
                return Ok(None);
            }
            let limit = (((1.0 + seconds(samples.len())) * TOKENS_A_SECOND) as usize).min(LONGEST_TEXT - opening.len());
            let all = Search { vocabulary, steering, penalty: PENALTY }.run(tree, lines[1].end - 1, limit);
            if all.first().is_none_or(|best| is_speech * best.mean_chance() < LEAST_BELIEF) {
                return Ok(None);
            }
            let Choice { best, purport, doubts } = doubts::choose(all, steering);
            let mut confidences: Vec<_> = doubts.iter().map(|doubt| calibrated(1.0 - doubt)).collect();
            let words: Vec<_> =
                best.steps[..best.steps.len() - 1].chunk_by(|_, next| !next.piece().starts_with(' ')).collect();
            let mut neighbours = Neighbours { vocabulary, steering, tree, root: lines[0].end - 1 };
            if purport == Purport::Consent {
                let chance = (neighbours.chance_of_consent(limit) / SURE_CONSENT).min(1.0);
                confidences[0] = confidences[0].min(chance);
            } else if purport != Purport::Ban && !words.is_empty() {
                let (verb, odds) = neighbours.odds_of_negation(&words)?;
                confidences[verb] /= 1.0 + odds;
                if best.mean_chance() < MADE_OUT {
                    confidences[verb] = confidences[verb].min(MADE_OUT);
                }
            }
            // Speech that it cannot make out may come back as the prompt, which it is then sure of.
            let is_echo = steering.is_echo(&best.text);
            if is_echo && neighbours.mean_chance(&best)? < LEAST_BELIEF {
                return Ok(None);
            }
            let starts = self.starts(tree, &best.steps, samples.len());
            let utterance = self.worded(&words, &starts, &confidences, steering);
            let is_doubted = utterance.words.iter().any(|word| word.confidence < 0.5);
            let is_invented = is_doubted && is_echo;
            Ok((!utterance.words.is_empty() && !is_invented).then_some(Transcript { utterance, purport }))
        })
    }

    fn prompt(&self, steering: &Steering) -> Result<Vec<Token>> {
        if steering.prompt.is_empty() {
            return Ok(Vec::new());
        }
        let vocabulary = &self.whisper.vocabulary;
        let prompt = vocabulary.encode(&format!(" {}", steering.prompt))?;
        Ok([&[vocabulary.earlier()], &prompt[prompt.len().saturating_sub(LONGEST_PROMPT)..]].concat())
    }

    fn starts(&self, tree: &Tree, steps: &[Step], samples: usize) -> Vec<usize> {
        let of_head = |head: &(usize, usize)| {
            let of_step = |step: &Step| {
                let mut weights = tree.attention(step.after, *head);
                weights.truncate(samples.div_ceil(FRAME).max(1));
                weights
            };
            steps.iter().map(of_step).collect()
        };
        alignment::starts(self.whisper.alignment_heads.iter().map(of_head).collect())
    }

    /// `starts` and `confidences` have an entry for each step of the words, and one for the end.
    fn worded(&self, words: &[&[Step]], starts: &[usize], confidences: &[f32], steering: &Steering) -> Utterance {
        let mut utterance = Utterance { language: Some(steering.language.clone()), ..Utterance::default() };
        let mut first = 0;
        for word in words {
            let start = utterance.text.len() + usize::from(!utterance.text.is_empty());
            utterance.text += &" "[..start - utterance.text.len()];
            utterance.text +=
                self.whisper.vocabulary.decode(&Vec::from_iter(word.iter().map(|step| step.token))).trim();
            // Punctuation takes the pause that follows.
            if let Some(last) = word.iter().rposition(|step| step.piece().contains(char::is_alphanumeric)) {
                let spoken = (seconds(starts[first] * FRAME), seconds(starts[first + last + 1] * FRAME));
                let confidence: f32 = confidences[first..][..word.len()].iter().product();
                utterance.words.push(HeardWord::new(start..utterance.text.len(), Some(spoken), confidence.into()));
            }
            first += word.len();
        }
        if let Some(last) = utterance.words.last_mut() {
            last.confidence *= f64::from(confidences[first]);
        }
        utterance
    }
}

/// A logistic fit of whether a word was right, on synthetic commands over noise.
fn calibrated(certainty: f32) -> f32 {
    let odds = certainty / (1.0 - certainty).max(1e-6);
    1.0 - 1.0 / (1.0 + 1.65 * odds.powf(1.2))
}
