//! Pairs gestures with the words that were said nearest to them.

use ostend_core::{Gesture, Seconds, Utterance};

/// Whether the recogniser timed every one of the words that start at these bytes.
pub(crate) fn are_timed(utterance: &Utterance, words: &[usize]) -> bool {
    words.iter().all(|&word| utterance.word_at(word).is_some_and(|word| word.spoken.is_some()))
}

/// As many pairs as there can be, in order, and as near in time as they can be. Of two choices that are as good, it
/// takes the earlier word and the later gesture, since an earlier one was a false start.
pub(crate) fn pairs(utterance: &Utterance, words: &[usize], gestures: &[Gesture]) -> Vec<(usize, Gesture)> {
    let apart = |word: usize, gesture: usize| {
        let (Gesture { start, end, .. }, Some((from, to))) = (&gestures[gesture], said(utterance, words[word])) else {
            return 0.0;
        };
        (start - to).max(from - end).max(0.0)
    };
    let pair = |word: usize, gesture: usize| (words[word], gestures[gesture].clone());
    if gestures.len() <= words.len() {
        let chosen = cheapest(gestures.len(), words.len(), |gesture, word| apart(word, gesture));
        return chosen.into_iter().enumerate().map(|(gesture, word)| pair(word, gesture)).collect();
    }
    let (last_word, last_gesture) = (words.len().saturating_sub(1), gestures.len() - 1);
    let backwards =
        cheapest(words.len(), gestures.len(), |word, gesture| apart(last_word - word, last_gesture - gesture));
    backwards.into_iter().rev().enumerate().map(|(word, gesture)| pair(word, last_gesture - gesture)).collect()
}

/// Without the word's own time, its place in the text gives an estimate. Bare text has none.
fn said(utterance: &Utterance, word: usize) -> Option<(Seconds, Seconds)> {
    utterance.word_at(word).and_then(|word| word.spoken).or_else(|| {
        let (start, end) = utterance.spoken?;
        let time = start + (end - start) * word as f64 / utterance.text.len().max(1) as f64;
        Some((time, time))
    })
}

/// For each of `few`, one of `many`, in rising order and at the least total cost. Ties go to the earlier.
fn cheapest(few: usize, many: usize, cost: impl Fn(usize, usize) -> f64) -> Vec<usize> {
    // The best for those so far, by how many of `many` may have been passed over.
    let mut best = vec![(0.0, Vec::new()); many - few + 1];
    for one in 0..few {
        for skipped in 0..best.len() {
            best[skipped].0 += cost(one, one + skipped);
            best[skipped].1.push(one + skipped);
            if skipped > 0 && best[skipped - 1].0 <= best[skipped].0 {
                best[skipped] = best[skipped - 1].clone();
            }
        }
    }
    best.pop().unwrap_or_default().1
}
