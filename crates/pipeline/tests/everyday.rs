//! Everyday ways to ask: by what a thing is for, for any or several of a kind, and by leaning on the last command.

mod table;

use ostend_core::*;
use table::*;

fn ids(reply: &Reply) -> Vec<&str> {
    reply.commands.iter().flat_map(|command| &command.targets).map(|target| target.id.as_str()).collect()
}

fn place(reply: &Reply) -> Point {
    reply.commands.first().expect(&reply.say).destination.as_ref().unwrap().position.unwrap()
}

#[test]
fn a_thing_is_found_by_its_use() {
    let said = [
        ("en", "give me something to cut with", "scissors"),
        ("en", "I need something to drink", "orange juice"),
        ("en", "pass me something to write with", "pencil"),
        ("en", "bring me something to wipe the floor with", "sponge"),
        ("it", "dammi qualcosa per scrivere", "pencil"),
        ("it", "portami qualcosa da bere", "orange juice"),
    ];
    for (language, text, id) in said {
        let reply = Table::among(language, &["scissors", "orange juice", "pencil", "sponge", "brick"]).say(text);
        assert_eq!(ids(&reply), [id], "{text}: {}", reply.say);
    }
    Table::among("en", &["lemon", "brick"]).say("bring me something to eat the olives with").does(&[]);
    assert_eq!(
        Table::among("en", &["brick", "pencil"]).say("give me something to cut with").status(),
        Status::NotFound
    );
}

#[test]
fn any_of_a_kind_needs_no_question() {
    for (text, count) in
        [("give me a ball", 1), ("take any ball", 1), ("bring me two balls", 2), ("take two of the balls", 2)]
    {
        let reply = Table::new().say(text);
        assert_eq!(ids(&reply).len(), count, "{text}: {}", reply.say);
        assert!(ids(&reply).iter().all(|id| id.starts_with("blue")), "{text}");
    }
    assert_eq!(ids(&Table::among("en", &["ball"; 3]).say("take both balls")), [""; 0], "there are three");
    assert_eq!(ids(&Table::new().say("take four balls")), [""; 0]);
}

#[test]
fn another_is_one_that_was_not_yet_handled() {
    for more in ["another one", "give me another", "same again", "one more"] {
        let mut table = Table::new();
        let mut given = vec![table.say("give me the leftmost ball"), table.say(more), table.say(more)];
        let mut all: Vec<&str> = given.iter().flat_map(ids).collect();
        all.sort_unstable();
        assert_eq!(all, ["blue_left", "blue_middle", "blue_right"], "{more}");
        assert_eq!(given.pop().unwrap().commands[0].action, given[0].commands[0].action, "{more}");
        table.say(more).does(&[]);
    }
}

#[test]
fn them_is_the_whole_set() {
    let mut table = Table::new();
    assert_eq!(ids(&table.say("pick up all the balls")).len(), 3);
    assert_eq!(ids(&table.say("put them on the plate")).len(), 3);
    assert_eq!(ids(&table.say("give me two of them")).len(), 2);
}

#[test]
fn the_same_deed_is_done_with_another_thing() {
    for text in ["the knife too", "same with the knife", "and the knife", "do the same with the knife"] {
        let mut table = Table::new();
        table.say("put the cup on the plate");
        table.say(text).does(&["place knife on plate"]);
    }
    let mut table = Table::with("language: it");
    table.say("metti la tazza sul piatto");
    table.say("anche il coltello").does(&["place knife on plate"]);
}

#[test]
fn a_command_is_tried_again_even_after_a_stop() {
    let mut table = Table::new();
    table.say("try again").does(&[]);
    let first = table.say("put the cup on the plate");
    table.report(&first, false);
    table.say("try again").does(&["place cup on plate"]);
    table.say("stop");
    table.say("ok try again").does(&["place cup on plate"]);
    table.say("don't do that again");
    table.wait(3600.0);
    table.say("try again").does(&[]);
}

#[test]
fn a_bit_more_counts_from_where_the_thing_was_sent() {
    let mut table = Table::new();
    let sent = place(&table.say("put the cup next to the knife"));
    let nudged = place(&table.say("a bit more to the right"));
    assert!((nudged - sent + Vector::new(0.0, 0.04, 0.0)).norm() < 1e-6, "{sent} {nudged}");
    let again = place(&table.say("a bit more"));
    assert!((again - nudged + Vector::new(0.0, 0.04, 0.0)).norm() < 1e-6, "{nudged} {again}");

    // The other way lies the knife.
    table.say("put the cup next to the knife");
    table.say("a bit more to the left");
    table.say("a bit more").because(Reason::NoRoom);
}

#[test]
fn a_denial_with_a_description_corrects_the_last_command() {
    let mut table = Table::new();
    table.say("pick up the leftmost red block").does(&["pick red_left"]);
    let reply = table.say("not that one, the other red one");
    assert_eq!(reply.orders().last().unwrap(), "pick red_right");
    assert_eq!(reply.commands[0].action, "cancel");
}

#[test]
fn one_of_another_colour_is_of_the_same_kind() {
    let mut table = Table::new();
    table.say("put the green block on the plate");
    table.say("the leftmost one too").does(&["place red_left on plate"]);
    table.say("pick up the green block");
    assert_eq!(table.say("no, the left red one").orders().last().unwrap(), "pick red_left");
}

#[test]
fn first_orders_the_deeds() {
    Table::new()
        .say("first put the cup on the plate then pick up the knife")
        .does(&["place cup on plate", "pick knife"]);
}

#[test]
fn a_count_needs_no_things_that_lie_together() {
    let reply = Table::among("en", &["envelope", "box", "envelope", "pen", "cup", "envelope"])
        .say("put two envelopes in the box");
    assert_eq!(ids(&reply).len(), 2, "{}", reply.say);
}

#[test]
fn goods_are_found_whatever_they_are_wound_on() {
    Table::among("en", &["ball of twine", "pen"]).say("grab the twine").does(&["pick ball of twine"]);
    Table::among("en", &["bubble wrap", "pen"]).say("grab the roll of bubble wrap").does(&["pick bubble wrap"]);
}
