//! "It", "the other one" and "the one you pushed", with and without the robot's reports.

mod table;

use ostend_core::*;
use table::*;

#[test]
fn earlier_commands_can_be_referred_to() {
    let mut table = Table::new();
    table.say("lift the block you pushed").only(ActKind::NotFound);
    table.say("push the green block to the left of the plate");
    table.say("grab the knife and put it on the plate");
    table.say("touch the left red block");
    table.say("now lift it").does(&["pick red_left"]);
    table.say("look at the other one").does(&["look red_right"]);
    table.say("touch the one you pushed").does(&["touch green"]);
    table.say("touch the thing you just put down").does(&["touch knife"]);
}

#[test]
fn what_failed_or_was_withdrawn_was_not_done_but_is_still_in_focus() {
    let mut table = Table::new();
    let reply = table.say("put the green block on the plate");
    table.report(&reply, false);
    table.say("lift the block you put down").only(ActKind::NotFound);
    table.say("put it on the plate").does(&["place green on plate"]);
    table.say("never mind");
    table.say("lift the block you put down").only(ActKind::NotFound);
}

#[test]
fn where_results_are_awaited_only_a_report_makes_it_done() {
    let mut table = Table::with("resolver: {await_results: true}");
    let reply = table.say("put the green block on the plate");
    table.say("lift the block you put down").only(ActKind::NotFound);
    table.report(&reply, true);
    table.say("lift the block you put down").does(&["pick green"]);
}

#[test]
fn a_past_deed_does_not_make_a_command_a_report() {
    for text in
        ["now take the knife you just lifted", "pick up the one you lifted", "take the thing you just picked up"]
    {
        let mut table = Table::new();
        table.say("lift the knife");
        table.say(text).does(&["pick knife"]);
    }
}
