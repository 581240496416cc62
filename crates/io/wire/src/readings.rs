//! Speech and its readings.

use ostend_core::{HeardWord, Phrase, Reading, Readings, Utterance};

use crate::convert::{Wire, mirror};
use crate::msg;

/// Far more than a sentence within the length limit can nest, and far less than would overflow a reader's stack.
const MAX_PHRASE_DEPTH: usize = 256;

mirror! {
    Readings { utterance_id, utterance, scene_revision, readings, refusal }
    Clause { intent, action, span, theme, destination, frames }
    Phrase { span, quantifier, count, steps }
    Step { word, span, kind: r#type, concept: meaning, landmarks, negated, perspective, amount, unit }
    Frame { name, elements }
    FrameElement { role, text, phrase, entity }
}

/// The key of the extra that holds a reading's judgement, as JSON.
const JUDGEMENT: &str = "judgement";

impl Wire<msg::Reading> for Reading {
    fn to_wire(&self) -> msg::Reading {
        let value = serde_json::to_string(&self.judgement).expect("numbers and names serialise");
        msg::Reading {
            score: self.score,
            coverage: self.coverage,
            clauses: self.clauses.to_wire(),
            phrases: self.phrases.to_wire(),
            guesses: self.guesses.to_wire(),
            extras: vec![msg::Extra { key: JUDGEMENT.into(), value }],
            ..Default::default()
        }
    }

    fn from_wire(wire: msg::Reading) -> Result<Self, String> {
        let extra = wire.extras.iter().find(|extra| extra.key == JUDGEMENT);
        let judgement = extra.map(|extra| serde_json::from_str(&extra.value)).transpose();
        Ok(Self {
            score: Wire::from_wire(wire.score)?,
            coverage: Wire::from_wire(wire.coverage)?,
            clauses: Wire::from_wire(wire.clauses)?,
            phrases: Wire::from_wire(wire.phrases)?,
            guesses: Wire::from_wire(wire.guesses)?,
            judgement: judgement
                .map_err(|error| format!("its {JUDGEMENT} is unreadable: {error}"))?
                .unwrap_or_default(),
        })
    }
}

impl Wire<msg::Utterance> for Utterance {
    fn to_wire(&self) -> msg::Utterance {
        let (start, end) = self.spoken.unwrap_or_default();
        let word = |HeardWord { span, spoken, confidence, .. }: &HeardWord| msg::Word {
            text: self.text.get(span.clone()).unwrap_or_default().to_owned(),
            start: spoken.unwrap_or_default().0.to_wire(),
            end: spoken.unwrap_or_default().1.to_wire(),
            confidence: *confidence,
        };
        msg::Utterance {
            header: self.stamp.to_wire(),
            text: self.text.clone(),
            start: start.to_wire(),
            end: end.to_wire(),
            language: self.language.to_wire(),
            person_id: self.person_id.clone(),
            confidence: self.words.iter().map(|word| word.confidence).fold(1.0, f64::min),
            words: self.words.iter().map(word).collect(),
            ..Default::default()
        }
    }

    fn from_wire(wire: msg::Utterance) -> Result<Self, String> {
        let spoken = wire.start.known().zip(wire.end.known());
        if let Some((start, end)) = spoken.filter(|(start, end)| start > end) {
            return Err(format!("it ends at {end} s, before its start at {start} s"));
        }
        let language = Wire::from_wire(wire.language)?;
        let words = placed(&wire.words, &wire.text);
        Ok(Self {
            stamp: wire.header.stamp.seconds(),
            text: wire.text,
            spoken,
            language,
            words,
            person_id: wire.person_id,
        })
    }
}

/// Finds the words in the text, one after another. One that is not there is passed over, and so is what cannot be
/// a time or a probability. A confidence of zero was left unset.
fn placed(words: &[msg::Word], text: &str) -> Vec<HeardWord> {
    const MOST: usize = 1000;
    let (text, mut from) = (text[..text.floor_char_boundary(10 * MOST)].to_ascii_lowercase(), 0);
    let place = |word: &msg::Word| {
        let said = Some(word.text.trim().to_ascii_lowercase()).filter(|said| !said.is_empty())?;
        let start = from + text[from..].find(&said)?;
        from = start + said.len();
        let spoken = word.start.known().zip(word.end.known()).filter(|(start, end)| start <= end);
        Some(HeardWord::new(start..from, spoken, if word.confidence > 0.0 { word.confidence.min(1.0) } else { 1.0 }))
    };
    words.iter().take(MOST).filter_map(place).collect()
}

/// Refuses indices and spans that lead nowhere, and phrases that lead back to themselves: readers rely on both.
pub fn checked(readings: Readings) -> Result<Readings, String> {
    for Reading { clauses, phrases, judgement, .. } in &readings.readings {
        let steps = || phrases.iter().flat_map(|phrase| &phrase.steps);
        let elements = clauses.iter().flat_map(|clause| &clause.frames).flat_map(|frame| &frame.elements);
        let mut indices = (clauses.iter().flat_map(|clause| [clause.theme, clause.destination]))
            .chain(elements.map(|element| element.phrase))
            .flatten()
            .chain(steps().flat_map(|step| step.landmarks.iter().copied()));
        if let Some(index) = indices.find(|&index| index >= phrases.len()) {
            return Err(format!("there is no phrase {index}"));
        }
        let mut spans = (clauses.iter().map(|clause| &clause.span))
            .chain(phrases.iter().map(|phrase| &phrase.span))
            .chain(steps().map(|step| &step.span))
            .chain(judgement.words.iter().map(|word| &word.span));
        if let Some(span) = spans.find(|&span| readings.utterance.text.get(span.clone()).is_none()) {
            return Err(format!("{span:?} is not a span of the text"));
        }
        if !is_shallow(phrases) {
            return Err(format!("its phrases form a cycle, or nest deeper than {MAX_PHRASE_DEPTH}"));
        }
    }
    Ok(readings)
}

fn is_shallow(phrases: &[Phrase]) -> bool {
    let mut level: Vec<usize> = (0..phrases.len()).collect();
    for _ in 0..MAX_PHRASE_DEPTH {
        level =
            level.iter().flat_map(|&index| &phrases[index].steps).flat_map(|step| &step.landmarks).copied().collect();
        if level.is_empty() {
            return true;
        }
        level.sort_unstable();
        level.dedup();
    }
    false
}
