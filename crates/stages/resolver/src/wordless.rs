//! Pointing alone: gives deliberate points the reading that "this one" or "put it there" would have.

use ostend_core::{Aim, Clause, Concept, Gesture, Object, Phrase, Reading, SceneGraph, Step, StepKind, Vector};

use crate::request::Request;

/// A gesture is at an object that makes it this many times likelier than aiming at nothing does.
pub(crate) const AIMED: f64 = 10.0;
/// A click this near an object's box is on the object, in metres: about a finger's width.
const CLICK_MARGIN: f64 = 0.02;
/// How many times as far off a gesture may be from a thing that the words fit too.
const NAMED_LEEWAY: f64 = 4.0;
/// The extent taken for an object of unknown size, in metres.
const UNKNOWN_EXTENT: f64 = 0.1;

/// The object that a gesture is at, and not merely near.
pub(crate) fn object_at<'a>(gesture: &Gesture, scene: &'a SceneGraph) -> Option<&'a Object> {
    let likelihood = |object: &Object| gesture.likelihood(&object.position, object.size.as_ref());
    scene
        .objects
        .iter()
        .filter(|object| is_at(gesture, object, false))
        .max_by(|a, b| likelihood(a).total_cmp(&likelihood(b)))
}

/// Whether a gesture is at this object. People aim with less care at what they also name.
pub(crate) fn is_at(gesture: &Gesture, object: &Object, is_named: bool) -> bool {
    let leeway = if is_named { NAMED_LEEWAY } else { 1.0 };
    match gesture.aim {
        Aim::Ray(_) => gesture.likelihood(&object.position, object.size.as_ref()) >= AIMED / leeway.powi(2),
        Aim::Place(place) => {
            let offset = object.orientation.unwrap_or_default().inverse() * (place - object.position);
            (offset.abs() - object.size.unwrap_or(Vector::repeat(UNKNOWN_EXTENT)) / 2.0).max() <= CLICK_MARGIN * leeway
        }
    }
}

impl Request {
    /// This request with one clause: about the thing at `theme`, and about the place at `place`.
    pub(crate) fn pointing_at(&self, theme: Option<&Gesture>, place: Option<&Gesture>, scene: &SceneGraph) -> Self {
        let mut request = Self { gestures: Vec::new(), spare_gesture: None, ..self.clone() };
        let mut phrases: Vec<Phrase> = Vec::new();
        let mut add = |step: Step| {
            phrases.push(Phrase { steps: vec![step], ..Phrase::default() });
            phrases.len() - 1
        };
        // There are no words, so a gesture's number stands for where its word starts.
        let mut this = |gesture: &Gesture| {
            let at = request.gestures.len();
            request.gestures.push((at, gesture.clone()));
            Step { span: at..at, kind: StepKind::Demonstrative, ..Step::default() }
        };
        let theme = theme.map(|gesture| add(this(gesture)));
        let destination = place.map(|gesture| {
            let there = add(this(gesture));
            let Some(landmark) = object_at(gesture, scene) else { return there };
            let concept = if landmark.container == Some(true) { Concept::In } else { Concept::On }.to_owned();
            add(Step { kind: StepKind::Relation, concept, landmarks: vec![there], ..Step::default() })
        });
        let action = if destination.is_some() { "place" } else { "select" }.to_owned();
        let clauses = vec![Clause { action, theme, destination, ..Clause::default() }];
        request.readings.readings = vec![Reading { coverage: 1.0, clauses, phrases, ..Reading::default() }];
        request
    }
}
