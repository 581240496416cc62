//! Tells the pointing stage what gestures turned out to be aimed at.

use ostend_core::{Event, Gesture, Object, PointingFeedback, SceneGraph, Vector};

use crate::dialogue::Dialogue;
use crate::request::Request;
use crate::task::{Task, Topic};

/// A gesture that fits another thing of its target's name this many times better singles that one out.
const RIVAL_ODDS: f64 = 4.0;
/// So many gestures in a row that miss their targets alike are a habit, and not changes of mind.
const HABIT: usize = 3;
/// Misses that differ by less than this many radians, twice an arm's scatter, are alike.
const ALIKE: f64 = 0.09;

#[derive(Default)]
pub(crate) struct Feedback {
    /// The gesture at the latest command's theme, with the id of its utterance. Answers strip a task of it.
    gesture: Option<(String, Gesture)>,
    /// A choice of the robot's that counts if the next turn lets it stand.
    unopposed: Option<PointingFeedback>,
    /// The latest gestures, if they seemed to be aimed at something other than what was settled on, with their misses.
    doubted: Vec<(PointingFeedback, Vector)>,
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
        if let Some(feedback) = self.unopposed.take().filter(|_| !is_opposed) {
            self.trust(feedback, out);
        }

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
        match (confirmed, is_aimed_at(gesture, object, scene)) {
            (true, true) => self.trust(feedback, out),
            (true, false) => self.doubt(feedback, out),
            (false, true) => self.unopposed = Some(feedback),
            (false, false) => {}
        }
    }

    fn trust(&mut self, feedback: PointingFeedback, out: &mut Vec<Event>) {
        self.doubted.clear();
        out.push(Event::PointingFeedback(feedback));
    }

    /// After "no, the other one" the person may have pointed badly, or changed their mind. Only the first repeats itself.
    fn doubt(&mut self, feedback: PointingFeedback, out: &mut Vec<Event>) {
        let Some(miss) = miss(&feedback) else { return };
        self.doubted.retain(|(earlier, other)| earlier.gesture != feedback.gesture && (other - miss).norm() < ALIKE);
        self.doubted.push((feedback, miss));
        if self.doubted.len() >= HABIT {
            out.extend(self.doubted.drain(..).map(|(feedback, _)| Event::PointingFeedback(feedback)));
        }
    }
}

/// Whether the gesture speaks for `target`, and singles out nothing else that the same noun would name.
fn is_aimed_at(gesture: &Gesture, target: &Object, scene: &SceneGraph) -> bool {
    let fit = |object: &Object| gesture.likelihood(&object.position, object.size.as_ref());
    let name = |object: &Object| object.names.first().map(|name| name.label.clone());
    let mut rivals = scene.objects.iter().filter(|object| name(object) == name(target));
    fit(target) >= 1.0 && rivals.all(|rival| fit(rival) < RIVAL_ODDS * fit(target))
}

/// The way from the ray to the target, in the ray's own axes: along it, to its left and up.
fn miss(feedback: &PointingFeedback) -> Option<Vector> {
    let (origin, ray) = feedback.gesture.ray()?;
    let left = Vector::z().cross(&ray).try_normalize(f64::EPSILON)?;
    let way = (feedback.target - origin).try_normalize(f64::EPSILON)? - ray;
    Some([ray, left, ray.cross(&left)].map(|axis| axis.dot(&way)).into())
}
