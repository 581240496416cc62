//! An entry of `refuse` or `always_confirm` matches as speech does.

mod table;

use ostend_core::*;
use ostend_pipeline::{Config, Models};
use table::*;

#[test]
fn plurals_kinds_colours_and_verbs_are_understood_and_reach_no_further() {
    for (entry, refused, allowed) in [
        ("knives", "pick up the knife", "pick up the cup"),
        ("The Knife", "put the cup next to the knife", "pick up the plate"),
        ("cutlery", "pick up the knife", "pick up the green block"),
        ("mugs", "pick up the cup", "pick up the knife"),
        ("coltello", "pick up the knife", "pick up the cup"),
        ("red blocks", "pick up the red block on the left", "pick up the green block"),
        ("pick up", "grab the cup", "look at the cup"),
        ("pick up", "pick up the cup and put it on the plate", "touch the cup"),
        ("turn on", "switch on the cup", "pick up the cup"),
        ("give knives", "hand me the knife", "pick up the knife"),
    ] {
        for (list, reason) in [("refuse", Reason::Refused), ("always_confirm", Reason::NeedsConsent)] {
            let mut table = Table::with(&format!("resolver: {{{list}: [{entry}]}}"));
            assert_eq!(table.say(allowed).status(), Status::Resolved, "{entry}: {allowed}");
            table.say(refused).because(reason);
        }
    }
}

#[test]
fn a_thing_that_is_also_a_verb_is_the_thing() {
    Table::with("resolver: {refuse: [watch]}").say("look at the cup").does(&["look cup"]);
}

#[test]
fn an_entry_that_can_match_nothing_is_warned_of() {
    let mut config = Config::default();
    let entries = [
        "knives",
        "pick up",
        "bread knife",
        "cup_2",
        "stab",
        "push the kettle",
        "knfie",
        "pikc up",
        "knife, kettle",
        "",
    ];
    config.resolver.refuse = entries.map(String::from).into();
    let warnings = Models::load(&config).unwrap().warnings(&config);
    let quoted: Vec<_> = warnings.iter().filter_map(|warning| warning.split('"').nth(1)).collect();
    assert_eq!(quoted, entries[6..]);
}
