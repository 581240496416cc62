//! Understands a description as the person would: with our own resolver, and the two poses swapped.

use ostend_core::{
    Aim, Clause, Concept, DirectionDensity, Gesture, Intent, Perspective, Point, Reading, SceneGraph, Step, StepKind,
    Vector,
};
use ostend_grounding::{Effort, Situation};

use crate::describe::space::level;
use crate::describe::{Setting, Voice};

/// How closely a point can be read, in radians: about as closely as the pointing stage reads a person's.
const POINTING_SCALE: f64 = 0.04;
const POINTING_DEGREES_OF_FREEDOM: f64 = 4.0;
/// From farther than this many metres, the robot's arm looks smaller and its aim is read less closely.
const CONVERSATIONAL_DISTANCE: f64 = 1.5;
/// The cosine of the widest angle from straight ahead at which an arm's movement is still noticed.
const FIELD_OF_VIEW: f64 = -0.2;

pub(crate) struct Listener<'a> {
    voice: &'a Voice,
    setting: Setting<'a>,
    /// The scene in which the robot is the speaker.
    swapped: SceneGraph,
    target: usize,
    /// The robot's pointing at the target, if the listener can read it.
    gesture: Option<Gesture>,
    effort: Effort,
}

impl<'a> Listener<'a> {
    pub fn new(voice: &'a Voice, setting: Setting<'a>, target: usize) -> Self {
        let swapped = SceneGraph { speaker: setting.scene.robot, robot: setting.listener, ..setting.scene.clone() };
        let gesture = seen_pointing(&setting, &setting.scene.objects[target].position);
        Self { voice, setting, swapped, target, gesture, effort: Effort::default() }
    }

    pub fn sees_pointing(&self) -> bool {
        self.gesture.is_some()
    }

    /// The readings of `text`, if it is one clause about one thing.
    pub fn read(&self, text: &str) -> Option<Vec<Reading>> {
        self.voice.language.read(text, &self.swapped).ok().filter(|readings| is_about_one_thing(readings))
    }

    /// The confidence with which the listener would take the target, and nothing else, to be the theme.
    pub fn confidence(&self, readings: &[Reading], points: bool) -> f64 {
        let gesture = self.gesture.as_ref().filter(|_| points);
        let word = steps(&readings[0]).find(|step| step.kind == StepKind::Demonstrative).map(|step| step.span.start);
        let bound: Vec<(usize, Gesture)> = word.zip(gesture.cloned()).into_iter().collect();
        let mut situation = Situation::of(&self.swapped);
        (situation.history, situation.gestures) = (self.setting.history, &bound);
        situation.effort = Some(&self.effort);
        situation.spare_gesture = gesture.filter(|_| word.is_none());
        let found = self.voice.grounder.interpret_quietly(readings, 0, situation);
        let is_target = matches!(&found.targets[..], [id] if *id == self.swapped.objects[self.target].id);
        if is_target && found.missing.is_none() && !found.is_guess { found.confidence } else { 0.0 }
    }

    /// The same for words that must do nothing but describe.
    pub fn understands(&self, text: &str, points: bool) -> f64 {
        let readings = self.voice.language.read_description(text, &self.swapped).ok();
        let readings = readings.filter(|readings| is_about_one_thing(readings) && only_describes(&readings[0]));
        readings.map_or(0.0, |read| self.confidence(&read, points))
    }
}

fn is_about_one_thing(readings: &[Reading]) -> bool {
    let is_command = |clause: &Clause| clause.intent == Intent::Command && clause.theme.is_some();
    readings
        .first()
        .is_some_and(|best| matches!(&best.clauses[..], [only] if is_command(only)) && best.guesses.is_empty())
}

pub(crate) fn steps(reading: &Reading) -> impl Iterator<Item = &Step> {
    reading.phrases.iter().flat_map(|phrase| &phrase.steps)
}

pub(crate) fn only_describes(reading: &Reading) -> bool {
    reading.clauses[0].action == "select" && reading.clauses[0].destination.is_none()
}

/// Whether a step says "left" or "behind" without saying whose.
pub(crate) fn lacks_viewpoint(step: &Step) -> bool {
    let is_sided = |part: Concept| {
        matches!(part, Concept::Left | Concept::Right | Concept::Front | Concept::Behind | Concept::Back)
    };
    let is_depth = step.kind == StepKind::Region && matches!(step.concept, Concept::Near | Concept::Far);
    matches!(step.kind, StepKind::Relation | StepKind::Region)
        && (is_depth || step.concept.parts().any(is_sided))
        && step.perspective == Perspective::Unstated
}

/// `None` where nobody knows where the robot is, or the listener has their back to it.
fn seen_pointing(setting: &Setting, target: &Point) -> Option<Gesture> {
    let origin = setting.scene.robot?.position;
    let mode = (target - origin).try_normalize(f64::EPSILON)?;
    let mut scale = POINTING_SCALE;
    if let Some(listener) = setting.listener {
        let to_robot = level(origin - listener.position);
        let is_behind =
            |yaw: f64| Vector::new(yaw.cos(), yaw.sin(), 0.0).dot(&to_robot) < FIELD_OF_VIEW * to_robot.norm();
        if listener.yaw.is_some_and(is_behind) {
            return None;
        }
        scale *= (to_robot.norm() / CONVERSATIONAL_DISTANCE).max(1.0);
    }
    let (kernels, degrees_of_freedom) = (vec![(mode, 1.0)], POINTING_DEGREES_OF_FREEDOM);
    let aim = Aim::Ray(DirectionDensity { origin, mode, kernels, scale: [scale; 2], degrees_of_freedom });
    Some(Gesture {
        id: 0,
        hand: None,
        hand_position: None,
        start: 0.0,
        end: 0.0,
        in_progress: false,
        deliberate: true,
        aim,
    })
}
