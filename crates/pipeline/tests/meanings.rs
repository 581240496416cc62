//! Names and uses that no word list has, and labels as simulators and data sets write them.

mod table;

use ostend_core::*;
use table::*;

const LABELS: [&str; 8] =
    ["picture book", "barcode scanner", "erlenmeyer flask", "multimeter", "corkscrew", "sponge", "stapler", "apple"];

/// The thing that is brought, at once or after a yes.
fn fetched(language: &str, words: &str) -> Option<String> {
    let mut table = Table::among(language, &LABELS);
    let mut reply = table.say(words);
    if matches!(reply.act.kind, ActKind::AskWhether | ActKind::AskConfirm) {
        reply = table.hear(4.0, if language == "it" { "sì" } else { "yes" });
    }
    Some(reply.commands.first()?.targets[0].id.clone())
}

#[test]
fn a_thing_is_found_by_another_name_or_by_its_use() {
    let requests = [
        ("en", "bring me the storybook", "picture book"),
        ("en", "bring me the barcode reader", "barcode scanner"),
        ("en", "bring me the conical flask", "erlenmeyer flask"),
        ("en", "bring me the thing that measures voltage", "multimeter"),
        ("en", "I need something to open the wine with", "corkscrew"),
        ("it", "portami la beuta", "erlenmeyer flask"),
        ("it", "portami qualcosa per pinzare i fogli", "stapler"),
    ];
    for (language, words, label) in requests {
        assert_eq!(fetched(language, words).as_deref(), Some(label), "{words}");
    }
}

#[test]
fn what_is_absent_stays_absent() {
    for words in ["the bagel", "the hammer", "the pear", "the oscilloscope", "something to sweep the floor with"] {
        Table::among("en", &LABELS).say(&format!("bring me {words}")).does(&[]);
    }
}

#[test]
fn labels_are_read_as_they_come() {
    let labels = ["mug_clone_0", "hammer::link", "cup3", "tvmonitor", "021_bleach_cleanser", "jalapeño"];
    for (words, label) in ["mug", "hammer", "cup", "tv monitor", "bleach", "jalapeno"].into_iter().zip(labels) {
        Table::among("en", &[label, "sponge"]).say(&format!("lift the {words}")).does(&[&format!("pick {label}")]);
    }
}
