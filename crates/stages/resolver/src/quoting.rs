//! Which of the speaker's words the robot can say back as the name of a thing.

use ostend_core::{Qualifier, Step, StepKind, TextSpan};
use ostend_lexicon::Lexicon;

use crate::request::Request;

impl Request {
    /// The noun and the adjectives of the phrase at `span`: "red socks", of "both pairs of red socks". It is empty
    /// where they would not fit after "which" or "any", or would there name more than was asked for.
    pub(crate) fn name_at(&self, span: &TextSpan, lexicon: &Lexicon) -> String {
        let phrases = self.readings.readings.iter().flat_map(|reading| &reading.phrases);
        let Some(phrase) = phrases.filter(|phrase| !phrase.steps.is_empty()).find(|phrase| phrase.span == *span) else {
            return String::new();
        };
        let is_noun = |step: &Step| {
            let is_use = step.word.split(' ').count() > step.concept.split(' ').count() + 1;
            let head = step.concept.rsplit(' ').next().unwrap_or_default();
            let is_thing = head.is_empty() && phrase.steps.len() > 1
                || lexicon.is_thing(head)
                || !head.is_empty() && !lexicon.knows(&step.word);
            step.kind == StepKind::Name && !is_use && is_thing
                || step.kind == StepKind::Anchor
                || step.is(Qualifier::Marking)
        };
        let is_group = |step: &Step| step.kind == StepKind::Group && !phrase.steps.iter().any(is_noun);
        let names = |step: &&Step| {
            let is_attribute =
                matches!(step.kind, StepKind::Color | StepKind::Shape | StepKind::Size | StepKind::Property);
            (is_attribute || is_noun(step) || is_group(step)) && span.contains(&step.span.start)
        };
        let is_named = phrase.steps.iter().any(|step| is_noun(step) || is_group(step));
        let is_owned = phrase.steps.iter().any(|step| step.is(Qualifier::Owner) && span.contains(&step.span.start));
        let spans = phrase.steps.iter().filter(names).map(|step| step.span.clone());
        let whole = spans.reduce(|a, b| a.start.min(b.start)..a.end.max(b.end));
        whole.filter(|_| is_named && !is_owned).map(|whole| self.words(&whole)).unwrap_or_default()
    }

    /// The written words that these spans are parts of: "don't", for its "n't".
    pub(crate) fn whole_words(&self, spans: impl Iterator<Item = TextSpan>) -> String {
        let text = &self.readings.utterance.text;
        let parts = |letter: char| letter.is_whitespace() || ",.;:!?()\"".contains(letter);
        let widened = |span: TextSpan| {
            let before = text.get(..span.start)?.rsplit(parts).next()?;
            let after = text.get(span.end..)?.split(parts).next()?;
            Some(span.start - before.len()..span.end + after.len())
        };
        let mut words: Vec<TextSpan> = spans.filter_map(widened).collect();
        words.dedup();
        words.iter().map(|word| self.words(word)).collect::<Vec<_>>().join(" ")
    }
}
