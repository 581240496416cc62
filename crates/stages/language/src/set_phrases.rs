//! Reads the questions that the robot can answer, "continue", and "here".

use ostend_core::{Clause, FollowUp, Inquiry, Intent, Quantifier, Reading, SceneGraph, Step, StepKind, UtteranceKind};

use crate::grammar::SetPhrase;
use crate::language::Language;
use crate::sense::{Class, Function};
use crate::tokens::Token;

/// The most words of a filler.
const LONGEST_FILLER: usize = 5;

impl Language {
    /// Marks the readings of an utterance that is a set phrase, or starts with one. Returns whether it is.
    pub(crate) fn read_set_phrase(
        &self,
        text: &str,
        tokens: &[Token],
        scene: &SceneGraph,
        readings: &mut Vec<Reading>,
    ) -> Result<bool, String> {
        let mut rest = tokens;
        loop {
            for (length, kind) in self.set_phrases_at(rest) {
                let (after, judgement) = (&rest[length..], &mut readings[0].judgement);
                match kind {
                    SetPhrase::Question(Inquiry::Place) => {
                        let is_search = |reading: &Reading| matches!(&reading.clauses[..], [only] if only.action == "find" && only.theme.is_some());
                        if readings.iter().all(is_search) {
                            readings.iter_mut().for_each(|reading| reading.judgement.inquiry = Some(Inquiry::Place));
                        }
                        return Ok(false);
                    }
                    SetPhrase::Question(Inquiry::Count) if let Some(counted) = self.counted(text, after, scene)? => {
                        *readings = counted
                    }
                    SetPhrase::Question(Inquiry::Count) => return Ok(false),
                    SetPhrase::Question(inquiry) if self.is_padding(after) => {
                        (judgement.kind, judgement.inquiry) = (UtteranceKind::Question, Some(inquiry));
                        understood(readings, Vec::new());
                    }
                    SetPhrase::Resume if self.is_padding(after) => {
                        // "Go on" may also agree to a question.
                        let agrees = judgement.kind == UtteranceKind::Yes;
                        judgement.kind = if agrees { UtteranceKind::Yes } else { UtteranceKind::Request };
                        (judgement.follow_up, judgement.doubt) = (Some(FollowUp::Resume), 0.0);
                        understood(
                            readings,
                            agrees.then(|| Clause { intent: Intent::Yes, ..Clause::default() }).into_iter().collect(),
                        );
                    }
                    _ => continue,
                }
                return Ok(true);
            }
            let Some(length) = self.paddings_at(rest).max() else { return Ok(false) };
            rest = &rest[length..];
        }
    }

    /// Marks each demonstrative that is the speaker's own place.
    pub(crate) fn mark_here(&self, reading: &mut Reading) {
        let is_here = |word: &str| {
            self.grammar.set_phrases.iter().any(|(words, kind)| *kind == SetPhrase::Here && word.split(' ').eq(words))
        };
        let steps = reading.phrases.iter_mut().flat_map(|phrase| &mut phrase.steps);
        for step in steps.filter(|step| step.kind == StepKind::Demonstrative && is_here(&step.word)) {
            Step::HERE.clone_into(&mut step.unit);
        }
    }

    /// The readings of what is to be counted, if those words wholly describe some things.
    fn counted(&self, text: &str, mut rest: &[Token], scene: &SceneGraph) -> Result<Option<Vec<Reading>>, String> {
        // Blanks stand for the other words, so that spans are still those of the text.
        let mut description = " ".repeat(text.len());
        while !self.is_padding(rest) {
            let counting = self.set_phrases_at(rest).filter(|(_, kind)| *kind == SetPhrase::Counting);
            let skipped = counting.map(|(length, _)| length).max();
            if skipped.is_none() {
                description.replace_range(rest[0].span.clone(), &text[rest[0].span.clone()]);
            }
            rest = &rest[skipped.unwrap_or(1)..];
        }
        let (mut readings, _) = self.read_plainly(self.hear(&description, scene)?, scene);
        let is_thing = |step: &Step| {
            let singular = || self.lexicon.singular(&step.concept).unwrap_or_else(|| step.concept.clone());
            let is_label =
                || scene.objects.iter().flat_map(|object| &object.names).any(|name| name.label == step.concept);
            step.kind != StepKind::Name || step.concept.is_empty() || self.lexicon.is_thing(&singular()) || is_label()
        };
        for Reading { clauses, phrases, judgement, .. } in &mut readings {
            let [Clause { theme: Some(theme), destination: None, intent, .. }] = &mut clauses[..] else {
                return Ok(None);
            };
            if !(judgement.words.iter().all(|word| word.is_used) && phrases[*theme].steps.iter().all(is_thing)) {
                return Ok(None);
            }
            (*intent, phrases[*theme].quantifier) = (Intent::Remark, Quantifier::All);
            (judgement.kind, judgement.inquiry) = (UtteranceKind::Question, Some(Inquiry::Count));
            (judgement.follow_up, judgement.is_unfinished) = (None, false);
        }
        Ok(Some(readings))
    }

    /// Those that the tokens start with, each with its length.
    fn set_phrases_at(&self, tokens: &[Token]) -> impl Iterator<Item = (usize, SetPhrase)> {
        let starts = |words: &[String]| tokens.iter().take(words.len()).map(|token| &token.form).eq(words);
        self.grammar
            .set_phrases
            .iter()
            .filter(move |(words, _)| starts(words))
            .map(|(words, kind)| (words.len(), *kind))
    }

    /// The length of each filler, comma or other padding that the tokens start with.
    fn paddings_at(&self, tokens: &[Token]) -> impl Iterator<Item = usize> {
        let is_filler = |length: &usize| {
            let phrase = tokens[..*length].iter().map(|token| token.form.as_str()).collect::<Vec<_>>().join(" ");
            let pads = |class| matches!(class, Class::Function(Function::Filler | Function::Then | Function::And));
            phrase == "," || self.grammar.senses(&phrase).iter().any(|sense| pads(sense.class))
        };
        let listed = self.set_phrases_at(tokens).filter(|(_, kind)| *kind == SetPhrase::Padding);
        (1..=LONGEST_FILLER.min(tokens.len())).filter(is_filler).chain(listed.map(|(length, _)| length))
    }

    fn is_padding(&self, mut tokens: &[Token]) -> bool {
        while let Some(length) = self.paddings_at(tokens).max() {
            tokens = &tokens[length..];
        }
        tokens.is_empty()
    }
}

/// Leaves one reading, of these clauses, in which every word has had its use.
fn understood(readings: &mut Vec<Reading>, clauses: Vec<Clause>) {
    readings.truncate(1);
    let reading = &mut readings[0];
    (reading.clauses, reading.coverage, reading.judgement.is_unfinished) = (clauses, 1.0, false);
    reading.judgement.words.iter_mut().for_each(|word| (word.is_used, word.demanding) = (true, 0.0));
}
