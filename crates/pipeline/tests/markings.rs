//! Numbers, units and codes match exactly, spoken or written.

mod table;

use table::*;

const LABELS: [&str; 11] = [
    "5 ml syringe",
    "2.5 ml syringe",
    "M8 hex bolt",
    "M6 hex bolt",
    "box 12",
    "box 21",
    "paracetamol 500 mg",
    "13mm wrench",
    "608 bearing",
    "bin A",
    "hammer",
];

#[test]
fn the_one_that_bears_the_marking_is_taken() {
    let said = [
        ("the five ml syringe", 0),
        ("a 5ml syringe", 0),
        ("the two point five millilitre syringe", 1),
        ("the m eight bolt", 2),
        ("the M6", 3),
        ("box twelve", 4),
        ("box number twenty one", 5),
        ("the paracetamol", 6),
        ("the 0.5 g paracetamol", 6),
        ("the thirteen millimeter wrench", 7),
        ("the 608 bearing", 8),
    ];
    for (words, index) in said {
        Table::among("en", &LABELS).say(&format!("give me {words}")).does(&[&format!("bring {}", LABELS[index])]);
    }
    Table::among("it", &LABELS).say("dammi la siringa da cinque millilitri").does(&["bring 5 ml syringe"]);
    Table::among("it", &LABELS).say("dammi la scatola ventuno").does(&["bring box 21"]);
}

#[test]
fn another_number_is_another_thing() {
    let said = [
        "a 2 ml syringe",
        "the paracetamol 250 mg",
        "the m ten bolt",
        "box two",
        "the 17 mm wrench",
        "the 6204 bearing",
    ];
    for words in said {
        Table::among("en", &LABELS).say(&format!("give me {words}")).because(ostend_core::Reason::NotFound);
    }
    Table::among("en", &LABELS).say("put the hammer in bin C").does(&[]);
    Table::among("it", &LABELS).say("dammi la siringa da venti ml").does(&[]);
}

#[test]
fn a_label_with_no_number_confirms_none() {
    Table::among("en", &LABELS).say("give me the 500 g hammer").because(ostend_core::Reason::Unchecked);
}
