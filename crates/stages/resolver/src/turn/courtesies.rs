//! Returns a greeting, thanks or a goodbye, and says the last thing again.

use ostend_core::{ActKind, Inquiry};

use super::{Turn, assent, handover, inquiries};

/// For an utterance that has had no other answer. All but a greeting are mostly said between people, so they count only
/// where the robot has been spoken to.
pub(super) fn take_courtesy(turn: &mut Turn) {
    let (visit, now) = (&turn.dialogue.visit, turn.act.stamp);
    match turn.request.inquiry() {
        Some(Inquiry::Greeting) => {
            let abilities = (!visit.has_begun()).then(|| inquiries::abilities(turn));
            inquiries::tell(turn, if abilities.is_some() { Inquiry::Welcome } else { Inquiry::Greeting }, Vec::new());
            turn.act.about = abilities.unwrap_or_default();
        }
        Some(Inquiry::Farewell) if visit.has_begun() => inquiries::tell(turn, Inquiry::Farewell, Vec::new()),
        Some(Inquiry::Thanks | Inquiry::Handover) if turn.config.hands_over && handover::current(turn).is_some() => {
            inquiries::tell(turn, Inquiry::Handover, Vec::new())
        }
        Some(Inquiry::Thanks) if visit.has_attention() => inquiries::tell(turn, Inquiry::Thanks, Vec::new()),
        Some(Inquiry::Repeat) if visit.is_addressed(now) => match turn.dialogue.question.take() {
            Some(question) => assent::repeat(turn, question),
            None => inquiries::tell(turn, Inquiry::Repeat, Vec::new()),
        },
        _ if turn.request.kind() == ostend_core::UtteranceKind::Question && visit.is_addressed(now) => {
            (turn.act.kind, turn.act.reason) = (ActKind::Refuse, Some(ostend_core::Reason::Question));
        }
        _ => {}
    }
}
