//! Measures a name against a label.

use std::sync::Arc;

use crate::cache::pair_key;
use crate::english::English;
use crate::fit::Basis;
use crate::lexicon::Lexicon;
use crate::likeness::{Half, Likeness};
use crate::phrase::Phrase;
use crate::vectors::dot;

impl Lexicon {
    /// How the noun or compound `said` stands to `label`.
    pub fn likeness(&self, said: &str, label: &str) -> Arc<Likeness> {
        let work_out = || {
            let [said, label] = [said, label].map(|name| self.english.phrase(&self.in_english(name)));
            Arc::new(self.english.likeness(&said, &label))
        };
        self.english.likenesses.get_or_insert(&pair_key(said, label), work_out)
    }
}

impl English {
    fn likeness(&self, said: &Phrase, label: &Phrase) -> Likeness {
        let (Some(said_head), Some(label_head)) = (said.words.last(), label.words.last()) else {
            return Likeness { is_contrary: true, ..Likeness::default() };
        };
        let (said_head, label_head) = (self.phrase(said_head), self.phrase(label_head));
        let fit = self.fit_phrases(said, label);
        let by_dictionary = |a: &Phrase, b: &Phrase| {
            Some(self.fit_phrases(a, b)).filter(|fit| fit.basis > Basis::Embedding).map_or(0.0, |fit| fit.strength)
        };
        let best_modifier = |phrase: &Phrase, fit: &dyn Fn(&Phrase) -> f64| {
            phrase.words[phrase.modifiers()].iter().map(|word| fit(&self.phrase(word))).fold(0.0, f64::max)
        };
        let of_heads = by_dictionary(&said_head, &label_head);
        let to_modifier = best_modifier(label, &|modifier| by_dictionary(&said_head, modifier));
        let of_modifier = best_modifier(said, &|modifier| by_dictionary(modifier, &label_head));
        let is_within = |part: &str, whole: &str| part.len() > 2 && (whole.starts_with(part) || whole.ends_with(part));
        let spelled_within = is_within(&said.spelling, &label.spelling) || is_within(&label.spelling, &said.spelling);
        let cosine_of = |a: &Phrase, b: &Phrase| self.vector(a).zip(self.vector(b)).map_or(0.0, |(a, b)| dot(a, b));
        let cosine = cosine_of(said, label);
        let are_compounds = said.words.len() > 1 && label.words.len() > 1;
        let is_contrary = self.is_never_said(said, label)
            || are_compounds && said_head.text == label_head.text && fit.strength == 0.0;
        let is_furniture = |phrase: &Phrase| self.is_any_of(phrase, &["furniture".to_owned()]);
        let (is_contents, is_container) = (self.is_any_of(said, &self.words.contents), self.is_container(&label.text));
        let is_in_label = label.words.len() > said.words.len() && label.words.starts_with(&said.words);
        // A head of lettuce is a lettuce, but a candle holder is no candle.
        let is_portion = of_modifier == 1.0 && self.is_any_of(label, &self.words.contents);
        let half = said.contents.as_deref().filter(|_| label.contents.is_none()).and_then(|contents| match () {
            () if of_heads > 0.5 => (label.words.len() == 1).then_some(Half::Package),
            () => (by_dictionary(contents, label) > 0.5).then_some(Half::Contents),
        });
        Likeness {
            half,
            said: said.words.join(" "),
            label: label.words.join(" "),
            measures: [
                fit.strength,
                f64::from(fit.basis == Basis::Kind),
                of_heads,
                to_modifier,
                of_modifier,
                f64::from(spelled_within),
                f64::from(is_contrary),
                f64::from(cosine),
                f64::from(cosine_of(&said_head, &label_head)),
                f64::from((cosine - self.bar(said)).max(-1.0)),
                said.term.kinship(&label.term),
                f64::from(!said.term.is_known()),
                f64::from(said.words.len() > 1),
                f64::from(is_contents),
                f64::from(is_furniture(said)),
                f64::from(label.words.len() > 1),
                f64::from(is_container),
                f64::from(is_furniture(label)),
                to_modifier * f64::from(is_contents && is_container),
                f64::from(is_in_label),
            ],
            is_contrary,
            is_in_label,
            shares_word: is_in_label || is_portion || to_modifier > 0.5 || is_within(&said.spelling, &label.spelling),
            is_contents,
            is_thing: self.is_thing(&said.term.word) || self.is_thing(&said_head.text),
            is_jargon: !said.term.is_known() || !label.term.is_known(),
        }
    }
}
