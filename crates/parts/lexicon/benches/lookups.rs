//! Times start-up and lookups: `cargo bench -p ostend-lexicon`.

use std::hint::black_box;
use std::time::Instant;

use ostend_lexicon::Lexicon;

fn main() {
    let start = Instant::now();
    let lexicon = Lexicon::builtin();
    println!("start-up: {:?}", start.elapsed());
    let said = ["ball", "fruit", "tool", "coffee mug", "mustard", "wrench", "nikon", "box of crackers"];
    let labels = ["tennis ball", "banana", "clamp", "cup", "mustard bottle", "screwdriver", "camera", "cracker box"];
    for (name, rounds) in [("fit, first round", 1), ("fit, names seen before", 1000)] {
        let start = Instant::now();
        for _ in 0..rounds {
            for (said, label) in said.iter().flat_map(|said| labels.map(|label| (said, label))) {
                black_box(lexicon.fit(said, label));
            }
        }
        println!("{name}: {:?}", start.elapsed() / (rounds * said.len() * labels.len()) as u32);
    }
}
