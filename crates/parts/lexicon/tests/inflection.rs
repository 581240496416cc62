//! Plurals, and which words the lexicon knows.

use ostend_lexicon::Lexicon;

#[test]
fn plurals_give_their_singular() {
    let lexicon = Lexicon::builtin();
    let plurals = "blocks boxes knives mice batteries tomatoes vases people ones reds tvs shoes dishes buses cookies";
    let singulars = "block box knife mouse battery tomato vase person one red tv shoe dish bus cookie";
    for (plural, singular) in plurals.split(' ').zip(singulars.split(' ')) {
        assert_eq!(lexicon.singular(plural).as_deref(), Some(singular));
    }
    assert_eq!(lexicon.singular("tennis balls").as_deref(), Some("tennis ball"));
}

#[test]
fn other_words_have_no_singular() {
    let lexicon = Lexicon::builtin();
    for word in
        "block glass bus gas lens this its is has was as scissors glasses cactus towards yes s pasta ".split(' ')
    {
        assert_eq!(lexicon.singular(word), None, "{word}");
    }
}

#[test]
fn words_of_every_class_are_known_and_misspellings_are_not() {
    let lexicon = Lexicon::builtin();
    for word in "the between grabbed placing closest bigger leftmost children quickly lego greyish took".split(' ') {
        assert!(lexicon.knows(word), "{word}");
    }
    for word in "blcok yelow teh pyrmid closets't gren ".split(' ') {
        assert!(!lexicon.knows(word), "{word}");
    }
}

#[test]
fn things_are_singular_and_physical() {
    let lexicon = Lexicon::builtin();
    for noun in ["mug", "tennis ball", "giraffe", "table", "scissors", "trash can", "orange juice", "orange"] {
        assert!(lexicon.is_thing(noun), "{noun}");
    }
    for noun in ["idea", "mugs", "quickly", "black clamp", "the", "take", "move", "black", "pink", "silver", ""] {
        assert!(!lexicon.is_thing(noun), "{noun}");
    }
}
