//! One person's arms, and what has been learnt of how they point.

use ostend_core::{
    Aim, Body, BodyPart, DirectionDensity, Event, Gesture, Point, Pointing, PointingFeedback, Seconds, Vector,
};

use crate::arm::{Arm, Hold};
use crate::personal::personalise;
use crate::{Adapt, Example, PointingConfig, PointingModel};

/// Presses are numbered from here, clear of the holds.
const FIRST_PRESS_ID: u64 = 1 << 31;
/// The error of a controller aimed with no beam to see, in radians. It is assumed, not measured: twice an arm's.
const CONTROLLER_SCALE: f64 = 0.08;
/// Enough gestures for a steady fit, and few enough to follow the next person within minutes.
const REMEMBERED_GESTURES: usize = 40;
/// No habit puts a ray further than this many radians from its target: a fifth of a metre at the hand.
const WIDEST_MISS: f64 = 0.35;

#[derive(Debug)]
pub(crate) struct Person {
    pub id: String,
    /// What the ids of their gestures count from.
    pub first_id: u64,
    config: PointingConfig,
    /// The model as it was loaded.
    prior: PointingModel,
    /// What it has learnt from since, oldest first.
    examples: Vec<Example>,
    model: PointingModel,
    arms: [Arm; 2],
    /// As in the latest body. One that is already down at the start is no press.
    triggers: [bool; 3],
    presses: u64,
    /// The latest body's stamp and the time at which it arrived, until tracking stops.
    latest: Option<(Seconds, Seconds)>,
    reported_until: Seconds,
}

impl Person {
    pub fn new(id: &str, first_id: u64, config: PointingConfig, model: PointingModel) -> Self {
        Self {
            id: id.to_owned(),
            first_id,
            config,
            prior: model.clone(),
            examples: Vec::new(),
            model,
            arms: [BodyPart::LeftHand, BodyPart::RightHand].map(Arm::new),
            triggers: [true; 3],
            presses: 0,
            latest: None,
            reported_until: f64::NEG_INFINITY,
        }
    }

    pub fn observe(&mut self, now: Seconds, body: &Body, out: &mut Vec<Event>) {
        self.latest = Some((body.stamp, now));
        let changed = self.arms.each_mut().map(|arm| arm.observe(body, &self.config));
        let mut others = self.withdrawals();
        others.extend(self.presses(body, out));
        // The absolute value keeps reports coming after time jumps back, as when a recording loops.
        let due = (body.stamp - self.reported_until).abs() >= self.config.report_period;
        if due || changed.iter().any(Option::is_some) || !others.is_empty() {
            self.report(body.stamp, changed, others, out);
        }
    }

    fn withdrawals(&mut self) -> Vec<Gesture> {
        let holds = self.arms.each_mut().map(Arm::take_withdrawn);
        let holds = self.arms.iter().zip(&holds).flat_map(|(arm, holds)| holds.iter().map(|hold| (arm.side, hold)));
        holds.map(|(side, hold)| self.gesture(side, hold).withdrawn()).collect()
    }

    /// A deliberate gesture for each trigger that has just gone down.
    fn presses(&mut self, body: &Body, out: &mut Vec<Event>) -> Vec<Gesture> {
        let (before, mut presses) = (std::mem::replace(&mut self.triggers, body.triggers), Vec::new());
        for arm in self.arms.iter().filter(|arm| body.triggers[arm.side as usize] && !before[arm.side as usize]) {
            match self.aim_of_press(arm, body) {
                Ok((density, hand_position)) => presses.push(Gesture {
                    id: self.first_id + FIRST_PRESS_ID + self.presses,
                    hand: Some(arm.side),
                    hand_position,
                    start: body.stamp,
                    end: body.stamp,
                    in_progress: false,
                    deliberate: true,
                    aim: Aim::Ray(density),
                }),
                Err(cause) => out.push(Event::Problem(format!("ignored a press of the {} trigger: {cause}", arm.side))),
            }
            self.presses += 1;
        }
        presses
    }

    fn aim_of_press(&self, arm: &Arm, body: &Body) -> Result<(DirectionDensity, Option<Point>), &'static str> {
        let hand = body.pose(arm.side).ok_or("that hand is not tracked")?;
        if self.config.along_controller {
            let mode = hand.orientation.ok_or("the controller has no orientation")? * Vector::x();
            let (kernels, degrees_of_freedom) = (vec![(mode, 1.0)], self.model.degrees_of_freedom);
            let scale = [CONTROLLER_SCALE; 2];
            return Ok((DirectionDensity { origin: hand.position, mode, kernels, scale, degrees_of_freedom }, None));
        }
        body.head.ok_or("the head is not tracked")?;
        let spread = arm.aim_at(body.stamp).ok_or("the arm is not raised")?;
        Ok((spread.density(arm.side, &self.model, self.config.tracking_error), Some(spread.mean().hand)))
    }

    fn gesture(&self, side: BodyPart, hold: &Hold) -> Gesture {
        Gesture {
            // The hands count their gestures apart: odd ids are the left's.
            id: self.first_id + 2 * hold.number - u64::from(side == BodyPart::LeftHand),
            hand: Some(side),
            hand_position: Some(hold.spread.mean().hand),
            start: hold.start,
            end: hold.end,
            in_progress: hold.in_progress,
            deliberate: false,
            aim: Aim::Ray(hold.spread.density(side, &self.model, self.config.tracking_error)),
        }
    }

    fn report(&mut self, seen_until: Seconds, changed: [Option<Hold>; 2], others: Vec<Gesture>, out: &mut Vec<Event>) {
        let gesture =
            |(arm, changed): (&Arm, Option<Hold>)| Some(self.gesture(arm.side, &changed.or_else(|| arm.hold())?));
        let gestures = self.arms.iter().zip(changed).filter_map(gesture).chain(others).collect();
        self.reported_until = seen_until;
        out.push(Event::Pointing(self.id.clone(), Pointing { seen_until, gestures }));
    }

    pub fn learn(&mut self, feedback: &PointingFeedback) {
        let counts = match self.config.adapt {
            Adapt::Never => false,
            Adapt::Confirmed => feedback.confirmed,
            Adapt::Accepted => true,
        };
        let is_credible = |example: &Example| counts && example.miss(&self.prior) <= WIDEST_MISS;
        if let Some(example) = Example::from_feedback(feedback, &self.config).filter(is_credible) {
            self.examples.push(example);
            self.examples.drain(..self.examples.len().saturating_sub(REMEMBERED_GESTURES));
            self.model = personalise(&self.prior, &self.examples);
        }
    }

    /// When tracking counts as stopped, unless it has already.
    pub fn deadline(&self) -> Option<Seconds> {
        self.latest.map(|(_, arrived)| arrived + self.config.max_gap)
    }

    pub fn time_out(&mut self, now: Seconds, out: &mut Vec<Event>) {
        if let Some((stamp, _)) = self.latest.take_if(|(_, arrived)| now >= *arrived + self.config.max_gap) {
            let ended = self.arms.each_mut().map(|arm| arm.lose(&self.config));
            self.report(stamp + self.config.max_gap, ended, Vec::new(), out);
        }
    }
}
