//! Names that only the word table can match.

mod labelled;

use ostend_lexicon::{Basis, Lexicon, Likeness};

#[test]
fn a_strange_name_is_not_taken_for_a_neighbour() {
    let [_, wrong] = labelled::held_out(&Lexicon::builtin());
    assert!(wrong.of > 200 && wrong.any * 20 <= wrong.of, "{wrong:?}");
}

/// This is what orders the candidates of a question. Among four labels, chance seldom passes a third of so many rows.
#[test]
fn the_word_table_puts_the_right_label_first_more_often_than_chance() {
    let lexicon = Lexicon::builtin();
    let cosine = Likeness::MEASURES.iter().position(|measure| *measure == "cosine").unwrap();
    let (mut first, mut rows) = (0, 0);
    for (said, [right, wrong]) in labelled::rows().skip(1).step_by(2).filter(|(_, [right, _])| !right.is_empty()) {
        let closeness = |label: &str| lexicon.likeness(said, label).measures[cosine];
        first += usize::from(wrong.iter().all(|other| closeness(other) < closeness(right[0])));
        rows += 1;
    }
    assert!(rows > 50 && 3 * first > rows, "{first} of {rows}");
}

#[test]
fn a_brand_fits_its_product_by_embedding_alone() {
    let lexicon = Lexicon::builtin();
    let fit = lexicon.fit("barbie", "doll");
    assert!(fit.basis == Basis::Embedding && (0.15..=0.5).contains(&fit.strength), "{fit:?}");
    assert_eq!(lexicon.fit("barbie", "hammer").basis, Basis::None);
    assert_eq!(lexicon.fit("zorblat", "hammer").basis, Basis::None);
}
