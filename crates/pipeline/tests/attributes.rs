//! What is known of a thing beyond its name, from the scene or from being told.

mod table;

use ostend_core::*;
use table::*;

fn mugs(language: &str) -> Table {
    let known: [&[(&str, &str)]; 3] = [
        &[("material", "stainless steel"), ("Owner", "Anna"), ("state", "dirty"), ("capacity", "250 ml")],
        &[("material", "ceramic"), ("owner", "speaker"), ("state", "clean"), ("chipped", "false")],
        &[("material", "plastic"), ("state", "dirty"), ("chipped", "true"), ("capacity", "400 ml")],
    ];
    Table::knowing(language, &["mug", "mug", "mug", "spoon"], &known)
}

#[test]
fn attributes_tell_like_things_apart() {
    let said = [
        ("en", "pick up the steel mug", "mug"),
        ("en", "pick up the metal mug", "mug"),
        ("en", "pick up Anna's mug", "mug"),
        ("en", "pick up my mug", "mug'"),
        ("en", "pick up the clean mug", "mug'"),
        ("en", "pick up the chipped mug", "mug''"),
        ("en", "pick up the 400 ml mug", "mug''"),
        ("en", "pick up the dirty plastic mug", "mug''"),
        ("it", "prendi la tazza di plastica", "mug''"),
        ("it", "prendi la tazza pulita", "mug'"),
        ("it", "prendi la mia tazza", "mug'"),
    ];
    for (language, text, id) in said {
        mugs(language).say(text).does(&[&format!("pick {id}")]);
    }
}

#[test]
fn what_the_attributes_deny_is_not_taken() {
    for text in
        ["pick up the wooden mug", "pick up the clean plastic mug", "pick up Ben's steel mug", "pick up the dirty mug"]
    {
        mugs("en").say(text).does(&[]);
    }
}

#[test]
fn what_is_told_of_a_thing_is_remembered() {
    let lessons = [
        ("en", "this is my ball", "pick up my ball"),
        ("en", "this ball is dirty", "pick up the dirty ball"),
        ("en", "this one is Anna's", "pick up Anna's ball"),
        ("en", "call this the widget", "pick up the widget"),
        ("it", "questa è la mia palla", "prendi la mia palla"),
        ("it", "questa palla è sporca", "prendi la palla sporca"),
    ];
    for (language, lesson, command) in lessons {
        let mut table = Table::with(&format!("language: {language}"));
        table.say_at(lesson, position("blue_middle")).because(Reason::Remembered);
        table.say(if language == "en" { "pick up the knife" } else { "prendi il coltello" });
        table.wait(3600.0);
        table.say(command).does(&["pick blue_middle"]);
    }
}

#[test]
fn a_later_fact_replaces_an_earlier_one() {
    let mut table = mugs("en");
    table.say("the plastic mug is clean").because(Reason::Remembered);
    table.say("pick up the dirty mug").does(&["pick mug"]);
    table.say("the plastic mug is dirty").because(Reason::Remembered);
    table.say("pick up the clean mug").does(&["pick mug'"]);
}

#[test]
fn nothing_is_learned_of_a_thing_that_is_not_singled_out() {
    let mut table = Table::new();
    table.say("the ball is dirty").because(Reason::NotARequest);
    table.say("pick up the dirty ball").does(&[]);
}
