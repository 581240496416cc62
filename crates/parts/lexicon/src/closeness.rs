//! The last resort: a name fits a label because their vectors are close.
//!
//! Closeness alone cannot reject an absent object, for a wrench is as close to a screwdriver as most synonyms are to
//! each other. So vectors speak only where the dictionary has nothing to say, and then the pair must be as close as
//! the strange word is to its nearest everyday things.

use crate::english::English;
use crate::fit::{Basis, Fit};
use crate::phrase::Phrase;
use crate::vectors::{DIMENSIONS, WordVector, dot, unit};

// These two, and the rule itself, were chosen on the tuning rows of `tests/labelled/pairs.txt`.
/// How many of a word's nearest everyday things set the bar.
const RIVALS: usize = 5;
/// A word that is far from everything has a low bar, which chance alone would clear.
const MIN_COSINE: f32 = 0.4;
/// From just enough for a question to less than any true synonym.
const STRENGTHS: [f64; 2] = [0.2, 0.5];

impl English {
    pub(crate) fn fit_by_vectors(&self, said: &Phrase, label: &Phrase) -> Option<Fit> {
        let strange = [said, label].into_iter().find(|phrase| !phrase.term.is_known())?;
        let cosine = dot(self.vector(said)?, self.vector(label)?);
        let margin = cosine - self.bar(strange);
        let [least, most] = STRENGTHS;
        (cosine >= MIN_COSINE && margin >= 0.0)
            .then(|| Fit::new((least + f64::from(margin)).min(most), Basis::Embedding))
    }

    pub(crate) fn vector<'a>(&self, phrase: &'a Phrase) -> Option<&'a WordVector> {
        let table = &self.embedding.table;
        let summed = || {
            let (head, modifiers) = phrase.words.split_last()?;
            let words = modifiers.iter().filter_map(|word| table.get(word)).chain([table.get(head)?]);
            unit(words.fold([0.0; DIMENSIONS], |sum, word| std::array::from_fn(|axis| sum[axis] + word[axis])))
        };
        let stored = || table.get(&phrase.text).or_else(|| table.get(&phrase.words.join(" ")));
        phrase.vector.get_or_init(|| stored().or_else(summed).map(Box::new)).as_deref()
    }

    /// The mean cosine of the everyday things nearest to the phrase.
    pub(crate) fn bar(&self, phrase: &Phrase) -> f32 {
        *phrase.bar.get_or_init(|| {
            let Some(vector) = self.vector(phrase) else { return f32::INFINITY };
            let stored = |word: &String| Some((word.clone(), self.embedding.table.get(word)?));
            let everyday =
                self.embedding.everyday.get_or_init(|| self.kinds.headwords().iter().filter_map(stored).collect());
            let others = everyday.iter().filter(|(word, _)| *word != phrase.term.word);
            let mut cosines: Vec<_> = others.map(|(_, other)| dot(vector, other)).collect();
            cosines.sort_unstable_by(|a, b| b.total_cmp(a));
            cosines.iter().take(RIVALS).sum::<f32>() / RIVALS as f32
        })
    }
}
