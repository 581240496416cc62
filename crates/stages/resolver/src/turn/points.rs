//! Takes deliberate points that came with no words.

use ostend_core::Gesture;

use super::Turn;
use crate::dialogue::Question;
use crate::task::{Task, Topic};
use crate::wordless::object_at;

impl Turn<'_> {
    /// One point answers the question, or picks a thing out, or says where the thing just pointed out goes.
    pub(super) fn take_points(&mut self, question: Option<Question>) {
        let (request, scene) = (self.request, self.scene);
        let task = |theme: Option<&Gesture>, place| Task::new(&request.pointing_at(theme, place, scene), 0);
        let Some((point, earlier)) = request.points.split_last() else { return };
        match question {
            Some(question) if matches!(question.topic, Topic::Place | Topic::Side) => {
                self.take_answer(question, task(None, Some(point)))
            }
            Some(question) => self.take_answer(question, task(Some(point), None)),
            None => {
                let at = |gesture| object_at(gesture, scene).map(|object| &object.id);
                if let Some(first) = earlier.last() {
                    // Two clicks on one thing only insist on it.
                    let is_repeat = at(first).is_some() && at(first) == at(point);
                    return self.run(vec![task(Some(first), Some(point).filter(|_| !is_repeat))]);
                }
                let last = self.dialogue.last.as_ref().filter(|last| self.is_recent(last.stamp));
                let pointed_out =
                    last.filter(|last| !last.task.request.points.is_empty() && last.task.clause().action == "select");
                let next = match pointed_out.and_then(|last| last.theme().cloned()).filter(|id| at(point) != Some(id)) {
                    Some(theme) => task(None, Some(point)).into_place_for(&task(None, Some(point)), &[theme]),
                    None => task(Some(point), None),
                };
                self.run(vec![next]);
            }
        }
    }
}
