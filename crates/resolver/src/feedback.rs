//! Tells the pointing stage what gestures turned out to be aimed at.

use ostend_core::{Event, Gesture, PointingFeedback, SceneGraph};

use crate::dialogue::{Dialogue, Topic};
use crate::request::Request;
use crate::task::Task;

#[derive(Default)]
pub(crate) struct Feedback {
    /// The gesture at the latest command's theme, with the id of its utterance. Answers strip a task of it.
    gesture: Option<(String, Gesture)>,
    /// A choice of the robot's that counts if the next turn lets it stand.
    unopposed: Option<PointingFeedback>,
}

impl Feedback {
    /// Looks at what has come of `request`. Its turn's events are those of `out` from `first` on.
    pub fn review(
        &mut self,
        request: &Request,
        dialogue: &Dialogue,
        scene: &SceneGraph,
        first: usize,
        out: &mut Vec<Event>,
    ) {
        let utterance = |task: &Task| task.request.readings.utterance_id.clone();
        let (heard, stamp) = (&request.readings.utterance_id, request.readings.utterance.stamp);
        let is_opposed =
            out[first..].iter().any(|event| matches!(event, Event::Command(command) if command.action == "cancel"));
        out.extend(self.unopposed.take().filter(|_| !is_opposed).map(Event::PointingFeedback));

        let issued = dialogue.last.as_ref().filter(|last| last.stamp == stamp);
        let Some(task) = dialogue.question.as_ref().map(|question| &question.task).or(issued.map(|last| &last.task))
        else {
            return;
        };
        if utterance(task) == *heard {
            // With several gestures, or several commands, it would be a guess which was aimed at what.
            let only = match (&request.gestures[..], &request.spare_gesture) {
                ([(_, only)], None) | ([], Some(only)) => Some(only),
                _ => None,
            };
            let is_at_theme =
                task.theme_gesture().is_some() || task.clause().destination.is_none() && task.theme_steps().is_empty();
            let only =
                only.filter(|gesture| gesture.hand_position.is_some() && is_at_theme && request.clauses().len() == 1);
            self.gesture = only.map(|gesture| (heard.clone(), gesture.clone()));
        }
        let Some((last, (_, gesture))) = issued.zip(self.gesture.as_ref().filter(|(id, _)| *id == utterance(task)))
        else {
            return;
        };
        let Some(object) = scene.objects.iter().find(|object| Some(&object.id) == last.theme()) else { return };
        if scene.jumped_at.is_some_and(|jump| jump > gesture.start) {
            return;
        }
        let confirmed = task.has_consent || task.asked_about == Some(Topic::Theme);
        let feedback = PointingFeedback {
            stamp,
            gesture: gesture.clone(),
            object: object.id.clone(),
            target: object.position,
            confirmed,
        };
        if confirmed { out.push(Event::PointingFeedback(feedback)) } else { self.unopposed = Some(feedback) }
    }
}
