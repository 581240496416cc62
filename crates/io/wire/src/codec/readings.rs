//! Speech and its readings.

use ostend_core::{HeardWord, Invalid, Phrase, Reading, Readings, Step, Utterance, invalid};

use crate::codec::convert::{Wire, mirror};
use crate::codec::msg;
use crate::codec::standard::Header;

/// Far more than a sentence within the length limit can nest, and far less than would overflow a reader's stack.
const MAX_PHRASE_DEPTH: usize = 256;

mirror! {
    Readings { utterance_id, utterance, scene_revision, readings, refusal }
    Clause { intent, action, span, theme, destination, frames }
    Phrase { span, quantifier, count, steps }
    Judgement {
        kind, doubt, words, choice, is_unfinished, is_verbless, follow_up, inquiry, facts, side, is_offhand, meanings,
    }
    WordAccount { span, part, is_used, harmless, demanding }
    Meaning { said, label, is_sure, overrules }
    Frame { name, elements }
    FrameElement { role, text, phrase, entity }
}

impl Wire<msg::Step> for Step {
    fn to_wire(&self) -> msg::Step {
        msg::Step {
            word: self.word.clone(),
            span: self.span.to_wire(),
            r#type: self.kind.to_wire(),
            meaning: self.concept.to_string(),
            landmarks: self.landmarks.to_wire(),
            negated: self.negated,
            perspective: self.perspective.to_wire(),
            amount: self.amount.to_wire(),
            unit: self.unit_name().to_owned(),
            ..msg::Step::default()
        }
    }

    fn from_wire(wire: msg::Step) -> Result<Self, Invalid> {
        Ok(Self {
            word: wire.word,
            span: Wire::from_wire(wire.span)?,
            kind: Wire::from_wire(wire.r#type)?,
            concept: wire.meaning.into(),
            landmarks: Wire::from_wire(wire.landmarks)?,
            negated: wire.negated,
            perspective: Wire::from_wire(wire.perspective)?,
            amount: Wire::from_wire(wire.amount)?,
            unit: wire.unit.parse().ok(),
            qualifier: wire.unit.parse().ok(),
        })
    }
}

/// Without its judgement, which [`write`] and [`read`] put beside it.
impl Wire<msg::Reading> for Reading {
    fn to_wire(&self) -> msg::Reading {
        msg::Reading {
            score: self.score,
            coverage: self.coverage,
            clauses: self.clauses.to_wire(),
            phrases: self.phrases.to_wire(),
            guesses: self.guesses.to_wire(),
            ..Default::default()
        }
    }

    fn from_wire(wire: msg::Reading) -> Result<Self, Invalid> {
        Ok(Self {
            score: Wire::from_wire(wire.score)?,
            coverage: Wire::from_wire(wire.coverage)?,
            clauses: Wire::from_wire(wire.clauses)?,
            phrases: Wire::from_wire(wire.phrases)?,
            guesses: Wire::from_wire(wire.guesses)?,
            ..Self::default()
        })
    }
}

pub fn write(readings: &Readings, header: Header) -> msg::JudgedReadings {
    let judgements = readings.readings.iter().map(|reading| reading.judgement.to_wire()).collect();
    msg::JudgedReadings { readings: msg::Readings { header, ..readings.to_wire() }, judgements }
}

pub fn read(wire: msg::JudgedReadings) -> Result<Readings, Invalid> {
    let mut readings = Readings::from_wire(wire.readings)?;
    if wire.judgements.len() != readings.readings.len() {
        return Err(invalid!("it has {} readings and {} judgements", readings.readings.len(), wire.judgements.len()));
    }
    for (reading, judgement) in readings.readings.iter_mut().zip(wire.judgements) {
        reading.judgement = Wire::from_wire(judgement)?;
    }
    checked(readings)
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

    fn from_wire(wire: msg::Utterance) -> Result<Self, Invalid> {
        let spoken = wire.start.known().zip(wire.end.known());
        if let Some((start, end)) = spoken.filter(|(start, end)| start > end) {
            return Err(invalid!("it ends at {end} s, before its start at {start} s"));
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
fn checked(readings: Readings) -> Result<Readings, Invalid> {
    for Reading { clauses, phrases, judgement, .. } in &readings.readings {
        let steps = || phrases.iter().flat_map(|phrase| &phrase.steps);
        let elements = clauses.iter().flat_map(|clause| &clause.frames).flat_map(|frame| &frame.elements);
        let mut indices = (clauses.iter().flat_map(|clause| [clause.theme, clause.destination]))
            .chain(elements.map(|element| element.phrase))
            .flatten()
            .chain(steps().flat_map(|step| step.landmarks.iter().copied()));
        if let Some(index) = indices.find(|&index| index >= phrases.len()) {
            return Err(invalid!("there is no phrase {index}"));
        }
        let mut spans = (clauses.iter().map(|clause| &clause.span))
            .chain(phrases.iter().map(|phrase| &phrase.span))
            .chain(steps().map(|step| &step.span))
            .chain(judgement.words.iter().map(|word| &word.span));
        if let Some(span) = spans.find(|&span| readings.utterance.text.get(span.clone()).is_none()) {
            return Err(invalid!("{span:?} is not a span of the text"));
        }
        if !is_shallow(phrases) {
            return Err(invalid!("its phrases form a cycle, or nest deeper than {MAX_PHRASE_DEPTH}"));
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
