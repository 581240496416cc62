//! How unlike two runs of sounds are: an edit distance in which sounds that are often confused cost less.

use std::sync::LazyLock;

use crate::hearing::spelling::Sounds;

const VOWELS: &str = "aeiouyæɑɒɔəɛɜɪʊʌĀĒĪŌ";
/// Sounds that differ only in voicing, and neighbouring vowels.
const NEAREST: [&str; 13] = ["pb", "td", "kg", "fv", "sz", "θð", "ʃʒ", "ʧʤ", "iɪ", "uʊ", "əʌɜ", "ɔŌo", "eɛ"];
/// Sounds made in the same manner.
const NEAR: [&str; 6] = ["mnŋɲ", "lrʎ", "fθs", "vðz", "ʃʧs", "ðd"];
const NEAREST_COST: f64 = 0.4;
const NEAR_COST: f64 = 0.7;
/// A sound is lost more easily than it is turned into an unrelated one.
const GAP_COST: f64 = 0.9;

/// By code point, a bit for each group that a sound is in: first the nearest, then the near and the vowels.
static GROUPS: LazyLock<Vec<u32>> = LazyLock::new(|| {
    let groups = || NEAREST.iter().chain(&NEAR).chain([&VOWELS]);
    let last = groups().flat_map(|group| group.chars()).max().unwrap_or_default();
    let bits = |sound: char| groups().zip(0..).map(|(group, bit)| u32::from(group.contains(sound)) << bit).sum();
    ('\0'..=last).map(bits).collect()
});

fn swap_cost(a: char, b: char) -> f64 {
    let groups = |sound: char| GROUPS.get(sound as usize).copied().unwrap_or(0);
    match groups(a) & groups(b) {
        _ if a == b => 0.0,
        0 => 1.0,
        shared if (shared.trailing_zeros() as usize) < NEAREST.len() => NEAREST_COST,
        _ => NEAR_COST,
    }
}

/// The cost of turning `heard` into `said`, or with `in_part` into any stretch of it.
fn cost(heard: &[char], said: &[char], in_part: bool) -> f64 {
    let mut row: Vec<f64> =
        (0..=said.len()).map(|skipped| if in_part { 0.0 } else { GAP_COST * skipped as f64 }).collect();
    for &sound in heard {
        let mut diagonal = row[0];
        row[0] += GAP_COST;
        for (index, &other) in said.iter().enumerate() {
            let best = (diagonal + swap_cost(sound, other)).min(row[index].min(row[index + 1]) + GAP_COST);
            diagonal = std::mem::replace(&mut row[index + 1], best);
        }
    }
    if in_part { row.into_iter().fold(f64::INFINITY, f64::min) } else { row[said.len()] }
}

/// The cost for each sound of the longer of the two, from 0 for homophones to 1, if it is no more than `most`.
pub(crate) fn within(heard: &Sounds, said: &Sounds, most: f64) -> Option<f64> {
    let ways = |sounds: &Sounds| if sounds[0] == sounds[1] { 1 } else { 2 };
    let pairs = heard[..ways(heard)].iter().flat_map(|a| said[..ways(said)].iter().map(move |b| (a, b)));
    let distances = pairs.filter_map(|(a, b)| {
        let length = a.len().max(b.len()).max(1) as f64;
        // Mostly there is no room for even the slightest difference.
        if most * length < NEAREST_COST {
            return (a == b).then_some(0.0);
        }
        (GAP_COST * a.len().abs_diff(b.len()) as f64 <= most * length).then(|| cost(a, b, false) / length)
    });
    distances.reduce(f64::min).filter(|distance| *distance <= most)
}

/// The cost for each sound heard, of hearing it in some stretch of what was said.
pub(crate) fn to_part(heard: &Sounds, said: &Sounds) -> f64 {
    cost(&heard[0], &said[0], true) / heard[0].len().max(1) as f64
}
