//! Cuts a phrase into the likeliest pieces of SentencePiece's unigram model.

use std::collections::HashMap;

/// The pieces that end a phrase, and that stand for a letter that none has.
pub(super) const END: usize = 1;
const UNKNOWN: (usize, f32) = (2, -30.0);
/// In letters.
const LONGEST: usize = 16;

/// Each piece's number and log probability.
pub(super) struct Pieces(pub HashMap<String, (usize, f32)>);

impl Pieces {
    pub fn of(&self, phrase: &str) -> Vec<usize> {
        let plain = phrase.to_lowercase().replace(|letter: char| letter.is_ascii_punctuation(), "");
        let text: String = plain.split_whitespace().flat_map(|word| ["▁", word]).collect();
        let starts: Vec<usize> = text.char_indices().map(|(at, _)| at).chain([text.len()]).collect();
        // For the letters up to each place: the best score, and the start and the number of its last piece.
        let mut best = vec![(0.0, 0, END)];
        for end in 1..starts.len() {
            let way = |start: usize| {
                let known = self.0.get(&text[starts[start]..starts[end]]).copied();
                known
                    .or((start + 1 == end).then_some(UNKNOWN))
                    .map(|(number, score)| (best[start].0 + score, start, number))
            };
            let ways = (end.saturating_sub(LONGEST)..end).filter_map(way);
            best.extend(ways.max_by(|a: &(f32, _, _), b| a.0.total_cmp(&b.0)));
        }
        let ends = std::iter::successors(Some(best.len() - 1), |end| Some(best[*end].1)).take_while(|end| *end > 0);
        let mut numbers: Vec<usize> = ends.map(|end| best[end].2).collect();
        numbers.reverse();
        numbers
    }
}

#[test]
fn the_likeliest_pieces_are_taken_and_a_strange_letter_is_unknown() {
    let listed = [("▁", -3.0), ("▁to", -2.0), ("▁top", -6.0), ("p", -5.0), ("pas", -1.0), ("as", -3.0), ("s", -4.0)];
    let pieces =
        Pieces(listed.into_iter().zip(10..).map(|((piece, score), number)| (piece.into(), (number, score))).collect());
    assert_eq!(pieces.of(" TOPAS's  é"), [11, 14, 16, 10, UNKNOWN.0]);
    assert!(pieces.of("?").is_empty());
}
