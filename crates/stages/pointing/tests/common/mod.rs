//! A simulated person who stands at the origin and moves their arms.
#![allow(dead_code, reason = "each test file uses a part")]

use ostend_core::{Body, BodyPart, Event, Gesture, Point, Pointing, Pose, Rotation, Seconds, Stage, Vector};
use ostend_pointing::{PointingConfig, PointingModel, PointingStage};

pub const EYES: Point = Point::new(0.0, 0.0, 1.6);
pub const REST: Point = Point::new(0.05, -0.18, 0.9);

/// Where a right hand is when the ray to `target` passes `inward` and `up` from it.
pub fn hand_with_offset(target: Point, inward: f64, up: f64) -> Point {
    let toward = (target - EYES).normalize();
    let left = Vector::z().cross(&toward).normalize();
    EYES + toward * 0.55 - left * inward - toward.cross(&left) * up
}

/// Where most people's right hand is when they point at `target`.
pub fn hand_for(target: Point) -> Point {
    hand_with_offset(target, 0.06, 0.035)
}

pub struct Person {
    pub bodies: Vec<Body>,
    pub now: Seconds,
    hand: Point,
    rate: f64,
    jitter: fastrand::Rng,
}

impl Person {
    pub fn new(rate: f64) -> Self {
        Self { bodies: Vec::new(), now: 0.0, hand: REST, rate, jitter: fastrand::Rng::with_seed(1) }
    }

    /// Moves the right hand along a path, which takes the share of the time gone.
    pub fn follow(mut self, time: Seconds, path: impl Fn(f64) -> Point) -> Self {
        let steps = (time * self.rate).round() as u32;
        for step in 1..=steps {
            self.now += 1.0 / self.rate;
            self.hand = path(f64::from(step) / f64::from(steps));
            let hand = self.hand + Vector::from_fn(|_, _| (self.jitter.f64() - 0.5) * 0.002);
            let [head, right_hand] = [EYES, hand].map(|position| Some(Pose { position, orientation: None }));
            self.bodies.push(Body::new(self.now, head, None, right_hand));
        }
        self
    }

    /// A smooth stroke, with the least jerk.
    pub fn move_to(self, to: Point, time: Seconds) -> Self {
        let from = self.hand;
        self.follow(time, |s| from + (to - from) * s.powi(3) * (10.0 - 15.0 * s + 6.0 * s * s))
    }

    pub fn stay(self, time: Seconds) -> Self {
        let here = self.hand;
        self.move_to(here, time)
    }

    pub fn point_at(self, target: Point) -> Self {
        self.move_to(hand_for(target), 0.6).stay(0.5)
    }

    pub fn lower(self) -> Self {
        self.move_to(REST, 0.6).stay(0.3)
    }

    /// Moves the clock with no poses.
    pub fn skip(mut self, time: Seconds) -> Self {
        self.now += time;
        self
    }

    /// The same motion in a mirror, made with the left hand.
    pub fn mirrored(mut self) -> Self {
        for body in &mut self.bodies {
            body.left_hand = body.right_hand.take();
            body.left_hand.iter_mut().for_each(|hand| hand.position.y *= -1.0);
        }
        self
    }

    /// The same motion with the face turned towards `target` throughout.
    pub fn facing(mut self, target: Point) -> Self {
        let turn = Rotation::rotation_between(&Vector::x(), &(target - EYES));
        self.bodies.iter_mut().flat_map(|body| &mut body.head).for_each(|head| head.orientation = turn);
        self
    }

    /// All that the stage reports, up to the timeout after the last pose.
    pub fn reports(&self) -> Vec<Pointing> {
        let mut stage = PointingStage::new(PointingConfig::default(), PointingModel::builtin());
        let mut out = Vec::new();
        for body in &self.bodies {
            stage.handle(body.stamp, &Event::Body(String::new(), *body), &mut out);
        }
        stage.handle(stage.deadline().expect("it waits for the next pose"), &Event::Timeout, &mut out);
        assert_eq!(stage.deadline(), None);
        let report = |event| if let Event::Pointing(_, report) = event { report } else { panic!("{event:?}") };
        out.into_iter().map(report).collect()
    }

    /// Each gesture as it was last reported.
    pub fn gestures(&self) -> Vec<Gesture> {
        let mut gestures: Vec<Gesture> = Vec::new();
        for gesture in self.reports().into_iter().flat_map(|report| report.gestures) {
            gestures.retain(|earlier| earlier.id != gesture.id);
            gestures.extend((!gesture.is_withdrawn()).then_some(gesture));
        }
        gestures
    }
}

/// Asserts that the gestures are finished ones of this hand, and within two degrees of these targets.
#[track_caller]
pub fn assert_aimed(gestures: &[Gesture], hand: BodyPart, targets: &[Point]) {
    assert_eq!(gestures.len(), targets.len(), "{gestures:#?}");
    for (gesture, target) in gestures.iter().zip(targets) {
        let (origin, direction) = gesture.ray().expect("an arm gives a ray");
        let error = direction.angle(&(target - origin)).to_degrees();
        assert!(error < 2.0, "{error}° from {target}");
        assert_eq!((gesture.hand, gesture.in_progress), (Some(hand), false));
    }
}
