//! Which names fit which labels.

use std::ops::RangeInclusive;

use ostend_lexicon::{Basis, Lexicon};

/// `pairs` is `said: label, label; said: label`.
fn check(pairs: &str, strengths: RangeInclusive<f64>, basis: Option<Basis>) {
    let lexicon = Lexicon::builtin();
    let mut wrong = Vec::new();
    for (said, labels) in pairs.split(';').map(|group| group.split_once(':').unwrap()) {
        for label in labels.split(',') {
            let fit = lexicon.fit(said.trim(), label.trim());
            if !strengths.contains(&fit.strength) || basis.is_some_and(|basis| basis != fit.basis) {
                wrong.push(format!("{} of {}: {fit:?}", said.trim(), label.trim()));
            }
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn spelling_and_number_do_not_matter() {
    let pairs = "cup: cup, cups, Cup; teapot: tea pot; screw driver: screwdriver; t-shirt: T_Shirt; knife: knives;
        box of crackers: cracker box; scissors: pair of scissors; zorblat: zorblats; cup 2: cup_2; shelf: shelves;
        caff\u{e8}: CAFFE\u{300}; cup: \u{ff43}\u{ff55}\u{ff50}";
    check(pairs, 1.0..=1.0, Some(Basis::Name));
}

#[test]
fn the_head_noun_names_a_compound() {
    let pairs = "ball: tennis ball, golf ball; box: cracker box; can: soup can; cup: cup 2; bin: bin b;
        soup can: tomato soup can; tomato can: tomato soup can; lamp: table lamp; widget: left handed widget";
    check(pairs, 0.8..=0.95, Some(Basis::Name));
}

#[test]
fn a_modifier_that_the_label_lacks_fits_less() {
    check(
        "tennis ball: ball; power drill: drill; water bottle: plastic bottle; coffee cup: mug; table lamp: lamp; file cabinet: cabinet",
        0.25..=0.6,
        None,
    );
    check("wooden block: block, wood block, toy block; plastic cup: large cup", 0.7..=0.9, None);
}

#[test]
fn goods_are_called_by_their_contents() {
    let pairs = "mustard: mustard bottle; soup: tomato soup can; cracker: cracker box; mustard bottle: mustard;
        drink: water bottle, coke can; food: soup can, cracker box; toy: toy car; makita: makita drill";
    check(pairs, 0.55..=0.9, None);
}

#[test]
fn other_modifiers_hardly_name_a_thing() {
    check("table: table lamp; tool: tool box; door: door handle; coffee: coffee table", 0.01..=0.14, None);
}

#[test]
fn synonyms_fit() {
    let pairs = "sofa: couch; couch: sofa; cup: mug, coffee mug; mug: cup; block: brick; prism: pyramid; desk: table;
        bin: trash can; tv: monitor, television; cupboard: cabinet, kitchen cabinets; spanner: adjustable wrench;
        fridge: refrigerator; automobile: car; phone: cell phone; block: cube";
    check(pairs, 0.6..=0.95, None);
}

#[test]
fn kinds_fit_things_that_no_word_file_lists() {
    let pairs =
        "fruit: apple, plum, pear, banana, papaya, strawberry, orange, lemon; animal: giraffe, dog, mouse, duck;
        tool: clamp, drill, hammer, wrench, screwdriver, chisel, c clamp, cordless drill; toy: doll, teddy bear, yo-yo;
        container: mug, bowl, jar, cracker box, mustard bottle; furniture: sofa, desk, wardrobe, bed, chair;
        food: banana, pizza, carrot, bagel, apple; drink: lemonade, beer, coffee, milk; utensil: fork, spatula, knife;
        electronics: mouse, laptop; vegetable: broccoli; vehicle: car; thing: zorblat; appliance: toaster, fridge";
    check(pairs, 0.6..=0.9, Some(Basis::Kind));
}

#[test]
fn a_narrower_or_looser_word_fits_weakly() {
    check("apple: fruit; armchair: chair; hammer: tool, unknown; box: block, cube; glass: glasses", 0.15..=0.4, None);
}

#[test]
fn siblings_and_far_senses_do_not_fit() {
    let pairs = "wrench: screwdriver, hammer, pliers; apple: pear, plum, banana; tennis ball: golf ball, baseball;
        drink: screwdriver, apple; tool: marker, sponge, banana, mug, bowl, tennis ball; fork: spoon, knife;
        animal: sponge, drill, hot dog, computer mouse, person; dog: hot dog, cat; cup 2: cup 1; cube: pyramid;
        fruit: tennis ball, mustard bottle, marker; plastic cup: paper cup; soup can: tuna can; container: spoon;
        chair: table, couch; cup: bowl, plate; paper: pen; trash can: can; hot dog: dog; ketchup: mustard bottle; : cup; cup: ";
    check(pairs, 0.0..=0.0, Some(Basis::None));
}

#[test]
fn containers_are_told_from_other_things() {
    let lexicon = Lexicon::builtin();
    for label in ["bowl", "coffee mug", "kitchen cabinets", "fridge", "cardboard box", "basket", "drawer"] {
        assert!(lexicon.is_container(label), "{label}");
    }
    for label in ["spoon", "block", "table", "banana", "zorblat", ""] {
        assert!(!lexicon.is_container(label), "{label}");
    }
}
