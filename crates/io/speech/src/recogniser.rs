//! From a clip to words, each with its time and confidence.

use anyhow::Result;
use ostend_core::SpeechConfig;
use ostend_core::{HeardWord, Utterance};
use ostend_networks::runtime::softmax;
use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::search::{Search, Step};
use crate::whisper::{FRAME, LONGEST_TEXT, Token, Tree, Whisper};
use crate::{Steering, alignment, models, seconds};

/// The most tokens of a prompt. Its end is kept.
const LONGEST_PROMPT: usize = 120;
/// Twice what quick speech has.
const TOKENS_A_SECOND: f64 = 10.0;
/// The least product of its belief that there is speech and its belief in each token. Words that it makes up from
/// clatter get under 0.3, and speech mostly over 0.8.
const LEAST_BELIEF: f32 = 0.35;

/// A loaded model, and the threads that run it.
pub struct Recogniser {
    whisper: Whisper,
    threads: ThreadPool,
}

impl Recogniser {
    /// If the model has not been downloaded, the error says what to run.
    pub fn load(config: &SpeechConfig, language: &str) -> Result<Self> {
        let folder = models::folder_of(&config.model, language)?;
        let threads = ThreadPoolBuilder::new().num_threads(config.threads).build()?;
        let whisper = threads.install(|| Whisper::load(&folder))?;
        whisper.vocabulary.opening(language)?;
        Ok(Self { whisper, threads })
    }

    /// What is said in up to 30 s of sound, if anything is. Times count from its first sample.
    pub fn transcribe(&self, samples: &[f32], steering: &Steering) -> Result<Option<Utterance>> {
        self.threads.install(|| {
            let (vocabulary, mut tree) = (&self.whisper.vocabulary, self.whisper.listen_to(samples));
            // This is asked with no prompt, which would make it expect speech.
            let chances = softmax(&tree.begin(&[vocabulary.start()]));
            let is_speech = 1.0 - chances[vocabulary.no_speech() as usize];
            if is_speech < LEAST_BELIEF {
                return Ok(None);
            }
            let opening = self.opening(steering)?;
            let limit = ((1.0 + seconds(samples.len())) * TOKENS_A_SECOND) as usize;
            let search = Search { vocabulary, steering };
            let steps = search.run(&mut tree, &opening, limit.min(LONGEST_TEXT - opening.len()));
            let Some(steps) = steps.filter(|steps| is_speech * mean_chance(steps) >= LEAST_BELIEF) else {
                return Ok(None);
            };
            let utterance = self.worded(&steps, &self.starts(&tree, &steps, samples.len()), steering);
            // Speech that it cannot make out may come back as the prompt.
            let is_doubted = utterance.words.iter().any(|word| word.confidence < 0.5);
            let is_invented = is_doubted && steering.is_echo(&utterance.text);
            Ok(Some(utterance).filter(|utterance| !utterance.words.is_empty() && !is_invented))
        })
    }

    fn opening(&self, steering: &Steering) -> Result<Vec<Token>> {
        let vocabulary = &self.whisper.vocabulary;
        let marks = vocabulary.opening(&steering.language)?;
        if steering.prompt.is_empty() {
            return Ok(marks);
        }
        let prompt = vocabulary.encode(&format!(" {}", steering.prompt))?;
        Ok([&[vocabulary.earlier()], &prompt[prompt.len().saturating_sub(LONGEST_PROMPT)..], &marks].concat())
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

    /// A word is a token that starts with a space, and those up to the next.
    fn worded(&self, steps: &[Step], starts: &[usize], steering: &Steering) -> Utterance {
        let decode =
            |steps: &[Step]| self.whisper.vocabulary.decode(&Vec::from_iter(steps.iter().map(|step| step.token)));
        let mut utterance = Utterance { language: Some(steering.language.clone()), ..Utterance::default() };
        let mut first = 0;
        for word in steps[..steps.len() - 1].chunk_by(|_, next| !decode(&[*next]).starts_with(' ')) {
            let start = utterance.text.len() + usize::from(!utterance.text.is_empty());
            utterance.text += &" "[..start - utterance.text.len()];
            utterance.text += decode(word).trim();
            // Punctuation takes the pause that follows.
            if let Some(last) = word.iter().rposition(|step| decode(&[*step]).contains(char::is_alphanumeric)) {
                let spoken = (seconds(starts[first] * FRAME), seconds(starts[first + last + 1] * FRAME));
                let certainty: f32 = word.iter().map(|step| step.certainty).product();
                utterance.words.push(HeardWord::new(start..utterance.text.len(), Some(spoken), certainty.into()));
            }
            first += word.len();
        }
        if let Some(last) = utterance.words.last_mut() {
            last.confidence *= f64::from(steps[first].certainty);
        }
        utterance.words.iter_mut().for_each(|word| word.confidence = calibrated(word.confidence));
        utterance
    }
}

/// A logistic fit of whether a word was right, on synthetic commands over noise.
fn calibrated(certainty: f64) -> f64 {
    let odds = certainty / (1.0 - certainty).max(1e-6);
    1.0 - 1.0 / (1.0 + 1.65 * odds.powf(1.2))
}

fn mean_chance(steps: &[Step]) -> f32 {
    (steps.iter().map(|step| step.chance.ln()).sum::<f32>() / steps.len() as f32).exp()
}
