//! Takes deliberate points that came with no words.

use ostend_core::Gesture;

use super::Turn;
use super::answers;
use super::commands;
use crate::dialogue::Question;
use crate::task::{Task, Topic};
use crate::wordless::object_at;

/// One point answers the question, or picks a thing out, or says where the thing just pointed out goes.
pub(super) fn take_points(turn: &mut Turn, question: Option<Question>) {
    let (request, scene) = (turn.request, turn.scene);
    let task = |theme: Option<&Gesture>, place| Task::new(&request.pointing_at(theme, place, scene), 0);
    let Some((point, earlier)) = request.points.split_last() else { return };
    match question {
        Some(question) if matches!(question.topic, Topic::Place | Topic::Side) => {
            answers::take_answer(turn, question, task(None, Some(point)))
        }
        Some(question) => answers::take_answer(turn, question, task(Some(point), None)),
        None => {
            let at = |gesture| object_at(gesture, scene).map(|object| &object.id);
            if let Some(first) = earlier.last() {
                // Two clicks on one thing only insist on it.
                let is_repeat = at(first).is_some() && at(first) == at(point);
                return commands::run(turn, vec![task(Some(first), Some(point).filter(|_| !is_repeat))]);
            }
            let last = turn.dialogue.last.as_ref().filter(|last| turn.is_recent(last.stamp));
            let pointed_out =
                last.filter(|last| !last.task.request.points.is_empty() && last.task.clause().action == "select");
            let next = match pointed_out.and_then(|last| last.theme().cloned()).filter(|id| at(point) != Some(id)) {
                Some(theme) => task(None, Some(point)).into_place_for(&task(None, Some(point)), &[theme]),
                None => task(Some(point), None),
            };
            commands::run(turn, vec![next]);
        }
    }
}
