//! Italian words, and how they meet English ones.

use std::sync::Arc;

use ostend_lexicon::{Gender, Glossary, Lexicon};

fn italian() -> Arc<Lexicon> {
    Lexicon::builtin().for_language("it").unwrap()
}

#[test]
fn nouns_fit_labels_in_either_language() {
    let italian = italian();
    for (said, label, least) in [
        ("tazza", "cup", 1.0),
        ("tazza", "mug", 0.9),
        ("tazza", "tazze", 1.0),
        ("frutta", "banana", 0.8),
        ("attrezzo", "cacciavite", 0.8),
        ("palla", "palla_da_tennis", 0.9),
        ("pallina da tennis", "tennis ball", 1.0),
        ("bottiglia di acqua", "water bottle", 1.0),
        ("bottiglia d' acqua", "bottiglia dacqua", 1.0),
        ("macchina di il caffe", "coffee maker", 1.0),
        ("scatola di cracker", "cracker box", 1.0),
        ("senape", "mustard bottle", 0.7),
        ("cubo di legno", "wood block", 0.6),
        ("paio di forbici", "scissors", 1.0),
        ("cane", "dog", 1.0),
        ("camera da letto", "bedroom", 1.0),
        ("bottiglietta", "bottle", 1.0),
        ("trapano", "trapano makita 2", 0.9),
    ] {
        let strength = italian.fit(&italian.concept(said), label).strength;
        assert!(strength >= least, "{said}, {label}: {strength}");
    }
    assert_eq!(Lexicon::builtin().fit("hammer", "martello").strength, 1.0);
}

#[test]
fn false_friends_and_siblings_do_not_fit() {
    let italian = italian();
    for (said, label) in [
        ("cane", "cane"),
        ("camera", "camera"),
        ("pane", "pane"),
        ("libreria", "library"),
        ("tazza", "bowl"),
        ("palla da tennis", "pallina da golf"),
        ("bottiglia di vino", "water bottle"),
    ] {
        let strength = italian.fit(&italian.concept(said), label).strength;
        assert!(strength < 0.15, "{said}, {label}: {strength}");
    }
    assert_eq!(Lexicon::builtin().fit("cane", "dog").strength, 0.0);
}

#[test]
fn plurals_go_both_ways() {
    let italian = italian();
    for (one, many) in [
        ("blocco", "blocchi"),
        ("pesca", "pesche"),
        ("pesce", "pesci"),
        ("arancia", "arance"),
        ("valigia", "valigie"),
        ("armadio", "armadi"),
        ("uovo", "uova"),
        ("chiave inglese", "chiavi inglesi"),
        ("palla da tennis", "palle da tennis"),
    ] {
        assert_eq!((italian.singular(many).as_deref(), italian.plural(one).as_deref()), (Some(one), Some(many)));
    }
    for word in ["caffè", "sale", "latte", "forbici", "computer", "foto", "cacciavite"] {
        assert!(italian.singular(word).is_none() && italian.is_thing(word), "{word}");
    }
    assert_eq!(italian.plural("caffè").as_deref(), Some("caffè"));
}

#[test]
fn a_place_or_a_source_makes_no_compound() {
    let italian = italian();
    assert!(italian.is_thing("carta di credito") && italian.is_thing("tappetino di il mouse"));
    for phrase in ["vasca da il bagno", "tazza su il tavolo", "porta la carta", "tazza da", "tazza rossa"] {
        assert!(!italian.is_thing(phrase), "{phrase}");
    }
}

#[test]
fn colours_and_shapes_agree() {
    let italian = italian();
    for (word, color) in [("rosse", "red"), ("bianchi", "white"), ("grigie", "gray"), ("verde scura", "dark green")] {
        assert_eq!(italian.color(word), Some(color));
    }
    assert_eq!((italian.shape("cilindriche"), italian.shape("sferici")), (Some("cylindrical"), Some("spherical")));
    assert_eq!(italian.agree(italian.color_word("white").unwrap(), Gender::Feminine, true), "bianche");
    for fixed in ["blu", "viola", "beige", "rosso scuro"] {
        assert_eq!(italian.agree(fixed, Gender::Feminine, true), fixed);
    }
    assert_eq!(Lexicon::builtin().color("rosso"), None);
}

#[test]
fn right_words_are_known_and_slips_are_not() {
    let italian = italian();
    for word in ["caffe", "caffe'", "CAFFÈ", "perche", "cerchi", "pulisci", "mangiato", "sporche", "scatolina"] {
        assert!(italian.knows(word), "{word}");
    }
    assert!(!italian.knows("bottigla") && !italian.knows("prnedi"));
}

#[test]
fn labels_are_translated_for_speaking() {
    let italian = italian();
    for (label, noun, gender) in [
        ("fridge", "frigorifero", Gender::Masculine),
        ("cracker box", "scatola di cracker", Gender::Feminine),
        ("makita drill", "trapano makita", Gender::Masculine),
        ("macchina del caffe", "macchina del caffè", Gender::Feminine),
        ("dog", "cane", Gender::Masculine),
        ("wrench", "chiave inglese", Gender::Feminine),
    ] {
        assert_eq!((italian.translate(label).as_deref(), italian.gender(noun)), (Some(noun), Some(gender)));
    }
    assert_eq!(italian.translate("zorblax"), None);
    assert_eq!(Lexicon::builtin().translate("sedia").as_deref(), Some("chair"));
}

#[test]
fn a_glossary_adds_nouns_and_its_mistakes_are_named() {
    let added = |yaml: &str| Lexicon::builtin().with_glossary("it", Glossary::parse(yaml)?)?.for_language("it");
    let italian = added("nouns: [zangola f = churn]").unwrap();
    assert_eq!(italian.singular("zangole").as_deref(), Some("zangola"));
    assert_eq!((italian.fit("zangola", "churn").strength, italian.fit("tazza", "cup").strength), (1.0, 1.0));
    assert!(added("nouns: [zangola = churn]").unwrap_err().to_string().contains("`zangola = churn`"));
    assert!(added("colors: {blurple: [violablu]}").unwrap_err().to_string().contains("blurple"));
    assert!(added("nuons: []").unwrap_err().to_string().contains("nuons"));
}

#[test]
fn a_label_is_in_the_language_of_its_neighbours() {
    let english = Lexicon::builtin();
    let language = |labels: &[&str]| english.of_labels(labels.iter().copied()).map(|found| found.language().to_owned());
    assert_eq!(language(&["cane", "sedia", "camera"]).as_deref(), Some("it"));
    assert_eq!(language(&["cane", "chair", "camera logitech"]).as_deref(), Some("en"));
    assert_eq!(language(&["chair", "sedia"]), None);
    for (label, code) in [("cane", "en"), ("camera logitech", "en"), ("the zorblax", "en"), ("camera da letto", "it")] {
        assert_eq!(english.of_label(label).language(), code, "{label}");
    }
    assert_eq!(italian().of_label("cane").concept("cane"), "dog");
}
