//! A word is used, or harmless, or it blocks.

mod table;

use ostend_core::*;
use table::*;

#[test]
fn looks_and_asides_are_passed_over_and_listed() {
    let reply = Table::new().say("pick up the shiny metal knife").does(&["pick knife"]);
    assert_eq!(
        (&reply.referents[0].ignored[..], &*reply.referents[0].reason),
        (&["shiny", "metal"].map(String::from)[..], "")
    );
    Table::new().say("my hands are full so could you bring me the cup").does(&["bring cup"]);
    Table::new().say("bring me the knife so I can cut the bread").does(&["bring knife"]);
    Table::new().say("the cup goes on the plate").does(&["place cup on plate"]);
}

#[test]
fn it_is_the_thing_that_a_reason_names_and_not_the_last_one_handled() {
    let mut table = Table::new();
    table.say("lift the knife").does(&["pick knife"]);
    table.say("the cup is in my way, could you put it on the plate").does(&["place cup on plate"]);
    table.say("the milk has gone off so throw it away").does(&[]);
}

#[test]
fn a_variety_that_no_label_bears_out_is_confirmed_by_naming_what_there_is() {
    let mut table = Table::among("en", &["milk carton", "scalpel", "mug", "wooden spoon", "large gloves"]);
    let reply = table.say("bring me the oat milk").because(Reason::Unchecked);
    assert_eq!(reply.say, "I can't check \"oat\". Shall I bring the milk carton over to you?");
    table.say("yes").does(&["bring milk carton"]);
    for line in ["give me a sterile scalpel", "bring me Anna's mug", "pick up the empty mug"] {
        table.say(line).because(Reason::Unchecked);
    }
    for line in ["give me the metal spoon", "give me the small gloves"] {
        table.say(line).because(Reason::NotFound);
    }
    table.say("give me the wooden spoon").does(&["bring wooden spoon"]);
    table.say("give me the big gloves").does(&["bring large gloves"]);
    table.say("give me the wooden mug").does(&["bring mug"]);
}

#[test]
fn a_purpose_a_recipient_or_a_strange_word_is_never_dropped() {
    let lines = [
        "bring me something to prop the door",
        "give the knife to Maria",
        "give her the knife",
        "give him the knife",
        "pick up the knife by the blade",
        "take the knife to the garage",
    ];
    for line in lines {
        assert_ne!(Table::new().say(line).does(&[]).say, "", "{line}");
    }
    Table::with("language: it").say("dagli il coltello").does(&[]);
}

#[test]
fn several_things_move_only_when_the_words_bound_them() {
    for open in ["put these on the plate", "discard the expired items"] {
        Table::new().say(open).only(ActKind::AskWhich);
    }
    for wide in ["pick up some balls", "pick up all the dirty balls", "pick up those balls", "pick up everything"] {
        Table::new().say(wide).only(ActKind::AskConfirm);
    }
    assert_eq!(Table::new().say("put those balls on the plate").say, "Shall I put the 3 balls on the plate?");
    assert_eq!(Table::new().say("pick up the balls").commands[0].targets.len(), 3);
    assert_eq!(Table::new().say("pick up one of the red blocks").commands[0].targets.len(), 1);
}

#[test]
fn them_is_all_that_was_last_asked_for() {
    for things in ["the red blocks", "the knife and the cup"] {
        let mut table = Table::new();
        table.say(&format!("pick up {things}"));
        assert_eq!(table.say("put them on the plate").commands[0].targets.len(), 2, "{things}");
    }
}

#[test]
fn a_choice_is_put_back_to_the_person() {
    let mut table = Table::new();
    assert_eq!(
        table.say("bring me the knife or the cup").because(Reason::Choice).say,
        "Shall I bring the knife over to you?"
    );
    table.say("yes").does(&["bring knife"]);
    table.say("put the knife on the plate or in the cup").does(&[]);
    Table::new().say("don't touch the knife or the cup").because(Reason::Prohibition);
}

#[test]
fn each_thing_goes_to_its_own_place_and_in_the_order_meant() {
    let says = |line: &str, orders: &[&str]| drop(Table::new().say(line).does(orders));
    says("put the knife on the plate and the green block in the cup", &["place knife on plate", "place green in cup"]);
    let both = ["place knife on plate", "bring cup"];
    says("before you bring me the cup, put the knife on the plate", &both);
    says("bring me the cup after you put the knife on the plate", &both);
    says("after you put the knife on the plate bring me the cup", &both);
    says("put the knife on the plate before you bring me the cup", &both);
    says("put all the blocks except the green one on the plate", &["place red_left red_right on plate"]);
}

fn place(reply: &Reply) -> Point {
    reply.commands[0].destination.as_ref().and_then(|destination| destination.position).expect("a position")
}

#[test]
fn a_thing_goes_back_to_where_it_was() {
    let mut table = Table::new();
    table.say("put the cup back").because(Reason::WhichPlace);
    table.say("put the knife on the plate").does(&["place knife on plate"]);
    assert_eq!(place(&table.say("put it back")), position("knife"));
    table.say("put it back in the cup").does(&["place knife in cup"]);
}

#[test]
fn between_a_person_and_a_thing_heeds_both() {
    let spot = place(&Table::new().say("put the knife between me and the cup"));
    assert!((0.1..0.4).contains(&spot.x) && (-0.45..-0.15).contains(&spot.y), "{spot}");
    Table::new().say("pick up the ball between me and the cup").does(&["pick blue_right"]);
}

#[test]
fn a_push_goes_exactly_as_far_as_was_said_or_not_at_all() {
    let far = |reply: Reply| ((place(&reply) - position("green")).norm() * 1000.0).round();
    let ways = [("twenty five centimeters forward", 250.0), ("forward by sixty mm", 60.0), ("7.5cm to my left", 75.0)];
    for (way, millimetres) in ways {
        assert_eq!(far(Table::new().say(&format!("push the green block {way}"))), millimetres, "{way}");
    }
    assert_eq!(far(Table::with("language: it").say("spingi il blocco verde a sinistra di ventidue centimetri")), 220.0);
    let mut table = Table::new();
    table.say("push the green block").because(Reason::WhichPlace);
    assert_eq!(table.say("push the green block to the left").because(Reason::NoDistance).say, "How far?");
    assert_eq!(far(table.say("ten centimetres")), 100.0);
}
