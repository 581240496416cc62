//! The motion that goes with a line: turn, raise the arm, correct the aim, hold, and lower it.

use std::f64::consts::{PI, TAU};
use std::ops::Range;

use ostend_core::{BodyPart, DevicePose, Point, RawPose, Rotation, Seconds, Vector};

use crate::chance::Chance;
use crate::habits::{HEADSET_DEPTH, Habits, angles, facing};
use crate::instruction::Line;

/// That of a common Vive driver.
pub(crate) const POSE_PERIOD: Seconds = 0.02;
/// The amplitude in metres and the frequency in hertz of a standing body's sway.
const SWAY: (f64, f64) = (0.006, 0.3);
/// The same of a hand's drift, and of its tremor.
const UNSTEADINESS: [(f64, f64); 2] = [(0.003, 1.1), (0.0008, 9.0)];
/// The head does this share of looking down, and the eyes the rest.
const HEAD_SHARE: f64 = 0.7;
/// How far off the first stroke lands, before it is corrected.
const STROKE_DEVIATION: f64 = 0.06;

pub(crate) struct Performance {
    /// When the words begin and end.
    pub spoken: (Seconds, Seconds),
    /// When the text arrives.
    pub recognised: Seconds,
    /// When that has happened and the person is at rest.
    pub end: Seconds,
    turn: Range<Seconds>,
    /// Before the turn, and after it.
    headings: [f64; 2],
    gazes: [Rotation; 2],
    /// Each movement of the pointing hand: when it is made, and how far it goes.
    strokes: Vec<(Range<Seconds>, Vector)>,
    phases: Vector,
}

impl Performance {
    /// Standing at rest, facing along x.
    pub fn idle(chance: &mut Chance) -> Self {
        let (headings, gazes) = ([0.0; 2], [Rotation::identity(); 2]);
        let phases = Vector::from_fn(|_, _| chance.between(0.0, TAU));
        Self { spoken: (0.0, 0.0), recognised: 0.0, end: 0.0, turn: 0.0..1.0, headings, gazes, strokes: vec![], phases }
    }

    /// The next one, which begins at `start` in the posture that this one ends in.
    pub fn then(&self, line: &Line, start: Seconds, habits: &Habits, chance: &mut Chance) -> Self {
        let [yaw, pitch] = angles(line.focus - habits.eyes());
        let swing = (yaw + chance.normal(0.2) - self.headings[1] + PI).rem_euclid(TAU) - PI;
        let heading = self.headings[1] + swing;
        let gaze = facing(yaw + chance.normal(0.08), HEAD_SHARE * pitch + chance.normal(0.08));
        let turn = start..start + 0.5 + 0.3 * swing.abs();

        let (mut words_begin, mut at_rest, mut strokes) = (turn.end, turn.end, Vec::new());
        if let Some(word) = line.pointing_word {
            let (raise, correct) = (chance.between(0.55, 0.9), chance.between(0.2, 0.35));
            // The arm arrives about when its word begins.
            let lead = word as f64 * habits.word_time + chance.normal(0.25) - raise;
            words_begin += (-lead).max(0.0);
            let raised = words_begin + lead + raise;
            let lowering = raised + correct + chance.between(0.5, 1.2);
            at_rest = lowering + chance.between(0.6, 0.9);

            let miss = habits.miss(chance);
            let rough = habits.aiming(line.focus, heading, miss.map(|miss| miss + chance.normal(STROKE_DEVIATION)));
            let (aimed, rest) = (habits.aiming(line.focus, heading, miss), habits.resting(habits.hand, heading));
            strokes = vec![
                (raised - raise..raised, rough - rest),
                (raised - 0.1..raised + correct, aimed - rough),
                (lowering..at_rest, rest - aimed),
            ];
        }
        let words_end = words_begin + line.text.split_whitespace().count() as f64 * habits.word_time;
        let recognised = words_end + chance.between(0.2, 1.2);
        Self {
            spoken: (words_begin, words_end),
            recognised,
            end: recognised.max(at_rest),
            turn,
            headings: [self.headings[1], heading],
            gazes: [self.gazes[1], gaze],
            strokes,
            phases: self.phases,
        }
    }

    /// The headset and both controllers, in the world frame with x forward.
    pub fn poses(&self, stamp: Seconds, habits: &Habits) -> [DevicePose; 3] {
        let turned = progress(&self.turn, stamp);
        let heading = self.headings[0] + turned * (self.headings[1] - self.headings[0]);
        // Taken relative to the body, the head turns the same way round as the body does.
        let [from, to] = [0, 1].map(|end| facing(-self.headings[end], 0.0) * self.gazes[end]);
        let gaze = facing(heading, 0.0) * from.slerp(&to, turned);
        let sway = self.wobble(SWAY, stamp);
        let pose = |part, position: Point, orientation: Rotation| {
            let pose = RawPose { position: position + sway, orientation: orientation.coords.into() };
            DevicePose { stamp, frame: String::new(), part, pose }
        };
        let hand = |side| {
            let strokes = self.strokes.iter().filter(|_| side == habits.hand);
            let moved: Vector = strokes.map(|(time, way)| way * progress(time, stamp)).sum();
            let unsteady: Vector = UNSTEADINESS.iter().map(|&wave| self.wobble(wave, stamp)).sum();
            let position = habits.resting(side, heading) + moved + unsteady;
            let [yaw, pitch] = angles(position - habits.shoulder(side, heading));
            pose(side, position, facing(yaw, pitch))
        };
        let head = pose(BodyPart::Head, habits.eyes() + gaze * Vector::x() * HEADSET_DEPTH, gaze);
        [head, hand(BodyPart::LeftHand), hand(BodyPart::RightHand)]
    }

    fn wobble(&self, (amplitude, frequency): (f64, f64), time: Seconds) -> Vector {
        // Each axis has a frequency of its own, so that the path does not repeat.
        Vector::from_fn(|axis, _| {
            amplitude * (TAU * frequency * (1.0 + 0.17 * axis as f64) * time + self.phases[axis]).sin()
        })
    }
}

/// How much of a movement is done, along the path of least jerk that Flash and Hogan found in human arms.
fn progress(movement: &Range<Seconds>, time: Seconds) -> f64 {
    let share = ((time - movement.start) / (movement.end - movement.start)).clamp(0.0, 1.0);
    share.powi(3) * (10.0 - 15.0 * share + 6.0 * share * share)
}
