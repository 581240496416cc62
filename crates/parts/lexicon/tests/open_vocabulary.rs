//! Names that only the word table can match.

mod labelled;

use ostend_lexicon::{Basis, Lexicon};

#[test]
fn most_neighbours_are_rejected_and_some_strange_names_are_found() {
    let [right, wrong] = labelled::held_out(&Lexicon::builtin());
    assert!(right.by_embedding >= 1 && right.any * 4 >= right.of, "{right:?}");
    assert!(wrong.any * 20 <= wrong.of, "{wrong:?}");
}

#[test]
fn a_brand_fits_its_product_by_embedding_alone() {
    let lexicon = Lexicon::builtin();
    let fit = lexicon.fit("barbie", "doll");
    assert!(fit.basis == Basis::Embedding && (0.15..=0.5).contains(&fit.strength), "{fit:?}");
    assert_eq!(lexicon.fit("barbie", "hammer").basis, Basis::None);
    assert_eq!(lexicon.fit("zorblat", "hammer").basis, Basis::None);
}

#[test]
fn another_encoder_is_refused() {
    for length in [3, 384] {
        let refusal = Lexicon::builtin().with_encoder(move |_| Some(vec![1.0; length])).unwrap_err();
        assert!(refusal.contains("all-MiniLM-L6-v2"));
    }
}
