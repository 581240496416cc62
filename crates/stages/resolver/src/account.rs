//! How surely an utterance is a request for now, with every word accounted for.

use ostend_core::{FollowUp, Reason, TextSpan, UtteranceKind, WordAccount, WordPart};
use ostend_grounding::Unchecked;

use crate::request::Request;

/// A word with this share of the worst one's risk is quoted along with it.
const QUOTED: f64 = 0.5;
/// Even a word that seems not to matter may have been misheard for one that does.
const LEAST_STAKE: f64 = 0.3;

/// The chance that a thing has the colour that was named, where nothing shows it.
const COLOR_BY_CHANCE: f64 = 0.5;

/// What stands between a command and its going out, beside the question of which things it means.
#[derive(Clone, Debug)]
pub(crate) struct Account {
    /// The probability that nothing does.
    pub certainty: f64,
    /// The likeliest thing that does, and the words at issue.
    pub hitch: (Reason, String),
    /// The words that were passed over.
    pub ignored: Vec<String>,
}

impl Account {
    pub fn of(request: &Request, unchecked: &[Unchecked]) -> Self {
        let judgement = &request.readings.readings[0].judgement;
        let (mut risks, mut ignored) = (Vec::new(), Vec::new());
        for word in &judgement.words {
            let check = unchecked.iter().find(|check| is_among(word, check, request));
            let (reason, risk) = match check {
                Some(check) if check.is_sole_color => (Reason::NoColors, 1.0 - COLOR_BY_CHANCE),
                Some(check) if check.is_harmless => (Reason::NotUnderstood, word.demanding),
                Some(_) => (Reason::Unchecked, 1.0 - word.harmless),
                None if word.is_used => (Reason::NotUnderstood, word.demanding),
                None => (Reason::NotUnderstood, 1.0 - word.harmless),
            };
            risks.push((if word.part == WordPart::When { Reason::NotNow } else { reason }, risk, &word.span));
            ignored.extend((check.is_some() || !word.is_used).then_some(word.span.clone()));
        }
        for heard in &request.readings.utterance.words {
            let parts = judgement.words.iter().filter(|word| heard.span.contains(&word.span.start));
            let harmless = parts.map(|word| if word.part == WordPart::Aside { word.harmless } else { 0.0 });
            let harmless = harmless.reduce(f64::min).unwrap_or(0.0);
            risks.push((Reason::Guessed, (1.0 - heard.confidence) * (1.0 - harmless).max(LEAST_STAKE), &heard.span));
        }
        // One word that is misjudged takes its neighbours with it, so their risks do not add up.
        let worst = risks.iter().map(|(_, risk, _)| *risk).fold(0.0, f64::max);
        risks.retain(|(_, risk, _)| *risk >= QUOTED * worst);
        let is_for_later = |(reason, ..): &&(Reason, f64, _)| *reason == Reason::NotNow;
        let is_request = judgement.kind == UtteranceKind::Request || judgement.follow_up == Some(FollowUp::Resume);
        let doubt = if is_request { judgement.doubt } else { 1.0 };
        let (certainty, hitch) = match (&judgement.choice, risks.iter().find(is_for_later).or(risks.first())) {
            (_, Some(&(reason, ..))) if worst > doubt && (judgement.choice.is_none() || reason == Reason::NotNow) => {
                let spans = risks.iter().filter(|(own, ..)| *own == reason).map(|(.., span)| (*span).clone());
                (1.0 - worst, (reason, request.whole_words(spans)))
            }
            (Some(_), _) => (0.0, (Reason::Choice, String::new())),
            _ => (1.0 - worst, (Reason::MaybeNotARequest, String::new())),
        };
        let certainty = if judgement.choice.is_some() { 0.0 } else { (certainty * (1.0 - doubt)).clamp(0.0, 1.0) };
        Self { certainty, hitch, ignored: words(request, ignored) }
    }

    /// The account of a command that rests on two utterances.
    pub fn and(self, other: Option<&Self>) -> Self {
        match other {
            Some(other) if other.certainty < self.certainty => Self { ignored: self.ignored, ..other.clone() },
            _ => self,
        }
    }
}

/// The parts of a fused word share its span.
fn words(request: &Request, mut spans: Vec<TextSpan>) -> Vec<String> {
    spans.dedup();
    spans.iter().map(|span| request.words(span)).collect()
}

fn is_among(word: &WordAccount, check: &Unchecked, request: &Request) -> bool {
    if !check.span.contains(&word.span.start) {
        return false;
    }
    let is_listed = |said: &str| check.words.iter().any(|listed| listed == said);
    match request.words(&check.span).split(' ').any(is_listed) {
        true => is_listed(&request.words(&word.span)),
        // In another language, the modifiers are what follows the head.
        false => check.words.is_empty() || word.span.start > check.span.start,
    }
}
