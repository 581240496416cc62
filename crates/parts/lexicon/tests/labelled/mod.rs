//! Scores a lexicon on `pairs.txt`. The encoder's tests use it too.

use ostend_lexicon::{Basis, Lexicon};

/// The resolver takes a weaker fit for no match.
const MATCH: f64 = 0.15;

/// Pairs that matched, by any basis and by embedding alone, and how many there were.
#[derive(Debug, Default)]
pub struct Matches {
    pub any: usize,
    pub by_embedding: usize,
    pub of: usize,
}

/// What is said, with its right labels and its wrong ones. Every second row is held out.
pub fn rows() -> impl Iterator<Item = (&'static str, [Vec<&'static str>; 2])> {
    include_str!("pairs.txt").lines().filter(|row| !row.starts_with('#')).map(|row| {
        let columns: Vec<&str> = row.split('|').map(str::trim).collect();
        (columns[0], [1, 2].map(|column| columns[column].split(", ").filter(|label| !label.is_empty()).collect()))
    })
}

/// The matches among the right labels and among the wrong ones, in the held-out rows. Prints the tuning rows' too.
pub fn held_out(lexicon: &Lexicon) -> [Matches; 2] {
    let mut halves: [[Matches; 2]; 2] = Default::default();
    for (number, (said, columns)) in rows().enumerate() {
        for (matches, labels) in halves[number % 2].iter_mut().zip(columns) {
            for label in labels {
                let fit = lexicon.fit(said, label);
                matches.any += usize::from(fit.strength >= MATCH);
                matches.by_embedding += usize::from(fit.basis == Basis::Embedding);
                matches.of += 1;
            }
        }
    }
    let [tuning, held_out] = halves;
    println!("right and wrong labels matched\n  tuning: {tuning:?}\n  held out: {held_out:?}");
    held_out
}
