//! Lets go of a thing on the word of the person that it was brought to.

use ostend_core::{ActKind, Command, FollowUp, Inquiry, Intent, Reason, Referent, Status};

use super::{Turn, commands, consent, inquiries};
use crate::account::Account;
use crate::handovers::{Handover, held_out};
use crate::task::Task;

pub(super) fn current(turn: &Turn) -> Option<Handover> {
    let is_held = |id: &str| turn.scene.object(id).is_some_and(|object| object.held);
    turn.dialogue.handovers.current(turn.act.stamp, is_held).cloned()
}

/// Whether the person says that they have hold of it.
pub(super) fn is_taken(turn: &Turn) -> bool {
    turn.request.readings.readings[0].judgement.follow_up == Some(FollowUp::Taken)
}

/// Returns whether the utterance says that the thing may be let go.
pub(super) fn take_word(turn: &mut Turn, commands: &[Task]) -> bool {
    let lets_go = |task: &Task| task.clause().action == "release" && task.clause().destination.is_none();
    let is_plain_order = matches!(commands, [only] if lets_go(only) && only.clause().theme.is_none())
        && Account::of(turn.request, &[]).certainty >= turn.config.act_threshold;
    let is_all =
        commands.iter().all(|task| lets_go(task) || turn.request.is_doubtful()) && !turn.says(Intent::Prohibition);
    let Some(handover) = current(turn).filter(|_| is_plain_order || is_taken(turn) && is_all) else { return false };
    let (asker, speaker) = (&handover.person_id, &turn.request.person_id);
    if turn.is_indistinct() || !asker.is_empty() && !speaker.is_empty() && asker != speaker {
        inquiries::tell(turn, Inquiry::Handover, Vec::new());
        return true;
    }
    // A robot that cannot let go has set it down.
    if !turn.config.hands_over && consent::refusal(turn, "release", &[], &[]).is_some() {
        turn.act.kind = ActKind::Confirm;
        return true;
    }
    let destination = if turn.config.hands_over { held_out(&handover.place) } else { handover.place.clone() };
    let referent = Referent {
        command_id: turn.next_command_id(),
        status: Status::Resolved,
        action: "release".into(),
        candidates: handover.targets.iter().map(|target| crate::task::certain(&target.id)).collect(),
        targets: handover.targets.clone(),
        confidence: 1.0,
        destination: Some(destination),
        ..turn.blank_referent()
    };
    let command = commands::command_of(&referent);
    (turn.act.kind, turn.act.command_id, turn.act.action) =
        (ActKind::Confirm, command.command_id.clone(), command.action.clone());
    turn.dialogue.history.add(&command.command_id, command.stamp, vec![command.action.clone()], &[], None);
    // It may have been said before the robot was there, in which case it will be said again.
    if !turn.config.await_results {
        turn.dialogue.handovers.take_one(&handover);
    }
    turn.dialogue.agenda.add_release(&command, turn.request);
    turn.referents.push(referent);
    turn.commands.push(command);
    true
}

/// Makes a command that is going out a handover, or gives a thing that was held out its place on the table.
pub(super) fn adapt(turn: &mut Turn, command: &mut Command) {
    if let Some(handover) = current(turn).filter(|own| turn.config.hands_over && own.shares_thing_with(command))
        && command.action == "release"
        && command.destination.as_ref().is_none_or(|place| place.relation == "down")
    {
        // That the handover then fails needs no excuse.
        turn.dialogue.agenda.withdraw(&[handover.command_id]);
        command.destination = Some(ostend_core::Destination { relation: "down".into(), ..handover.place });
    }
    if turn.dialogue.handovers.add(command) && turn.config.hands_over {
        command.destination = command.destination.as_ref().map(held_out);
        turn.act.reason = turn.act.reason.or(Some(Reason::HeldOut).filter(|_| turn.act.kind == ActKind::Confirm));
    }
}
