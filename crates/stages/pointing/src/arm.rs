//! Follows one arm and finds its holds.

use std::collections::VecDeque;

use ostend_core::{Body, BodyPart, Seconds, Vector};

use crate::config::{LONGEST_DWELL, PointingConfig};
use crate::density::{Sample, Spread};
use crate::model::Posture;
use crate::stroke::{Stroke, looks_along};
use crate::wave::{LONGEST_PERIOD, Path};

/// An arm holds no motion that 100 Hz misses, so faster poses are skipped.
const SAMPLE_PERIOD: Seconds = 0.0099;
/// Speed is measured over this time, so that a millimetre of jitter does not look like motion.
const SPEED_BASELINE: Seconds = 0.04;
/// A hand that has slowed to this share of its stroke's top speed is about to stop.
const ARRIVING_SHARE: f64 = 0.85;
/// A hand faster than this, in m/s, is too far from stopping for its aim to be told.
const ARRIVING_SPEED: f64 = 0.8;
/// A press is aimed by the poses of this last stretch, so that the squeeze itself does not pull it aside.
const PRESS_TIME: Seconds = 0.15;
/// The head of someone who holds an aim may sway this many times as far as their hand.
const HEAD_SWAY: f64 = 3.0;
/// A hold of this many dwells is steady: no wave lingers so long where it turns.
const STEADY_DWELLS: f64 = 2.5;
/// Even in whole millimetres, a living hand's position changes within this time.
const LONGEST_REPETITION: Seconds = 0.9;

/// A stretch in which a raised hand dwelt.
#[derive(Clone, Debug)]
pub(crate) struct Hold {
    /// Counts this arm's gestures. A correction keeps the number of the hold that it corrects.
    pub number: u64,
    pub start: Seconds,
    pub end: Seconds,
    pub in_progress: bool,
    pub spread: Spread,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Phase {
    /// On its way, with its top speed so far.
    Moving(f64),
    /// Dwelling from the first time to the second.
    Holding(Seconds, Seconds),
    /// Still for longer than anyone points.
    Resting,
}

#[derive(Debug)]
pub(crate) struct Arm {
    pub side: BodyPart,
    /// The latest poses since the arm was raised; none while it is down.
    samples: VecDeque<Sample>,
    phase: Phase,
    /// The number and start of the latest gesture.
    gesture: (u64, Seconds),
    /// That gesture's posture, if the arm has stayed up since.
    held_at: Option<Posture>,
    /// Whether that gesture looks like a hand that is merely put up.
    is_put_up: bool,
    /// Whether the head looked along the arm at some time in the hold.
    is_watched: bool,
    stroke: Stroke,
    path: Path,
    /// The number of the latest gesture that was held steadily.
    steady: u64,
    /// Recent holds that were brief enough to be where a wave turned.
    brief: Vec<Hold>,
    /// Holds that were reported, and have turned out to be none.
    withdrawn: Vec<Hold>,
}

impl Arm {
    pub fn new(side: BodyPart) -> Self {
        Self {
            side,
            samples: VecDeque::new(),
            phase: Phase::Moving(0.0),
            gesture: (0, 0.0),
            held_at: None,
            is_put_up: false,
            is_watched: false,
            stroke: Stroke::default(),
            path: Path::default(),
            steady: 0,
            brief: Vec::new(),
            withdrawn: Vec::new(),
        }
    }

    /// Takes the next pose, and returns a hold if one has just begun or ended.
    pub fn observe(&mut self, body: &Body, config: &PointingConfig) -> Option<Hold> {
        if body.pose(self.side).is_none() && self.is_repeating() {
            // The vive stage has found the pose frozen, so the hold that it made was none.
            let frozen = self.lower();
            self.withdrawn.extend(frozen);
            return self.lose(config);
        }
        let latest = self.samples.back().map(|last| last.stamp).or(self.path.latest());
        if latest.is_some_and(|latest| (body.stamp - latest).abs() > config.max_gap) {
            return self.lose(config);
        }
        // A body repeats a hand's last pose, and a lost hand must not look like a still one.
        let stamp = body.stamps[self.side as usize];
        if !stamp.is_finite() || latest.is_some_and(|latest| stamp - latest < SAMPLE_PERIOD) {
            return None;
        }
        let posture = Posture { eyes: body.head?.position, hand: body.pose(self.side)?.position };
        self.follow(stamp, &posture.arm(), config);
        if !config.is_raised(&posture.arm()) {
            return self.lower();
        }
        let speed = self.push(stamp, posture, (stamp - body.stamps[BodyPart::Head as usize]).max(0.0));

        // Whoever has taken aim may look back at the robot.
        let was_watched = self.is_watched && matches!(self.phase, Phase::Holding(..));
        self.is_watched = was_watched || looks_along(body.head?.orientation, &posture.arm());
        match (self.phase, self.dwelling_since(config)) {
            (Phase::Moving(_), None) if speed.is_infinite() => {}
            (Phase::Moving(top_speed), None) => self.phase = Phase::Moving(top_speed.max(speed)),
            (Phase::Moving(_), Some(start)) => {
                self.begin(start, stamp, config.correction_radius);
                return self.hold();
            }
            (Phase::Holding(..), None) => return self.finish(Phase::Moving(speed)),
            (Phase::Holding(start, _), Some(_)) if stamp - start > config.max_hold => {
                return self.finish(Phase::Resting);
            }
            (Phase::Holding(start, _), Some(_)) => self.phase = Phase::Holding(start, stamp),
            (Phase::Resting, _) => {
                if self.held_at.is_none_or(|rest| (posture.hand - rest.hand).norm() > config.correction_radius) {
                    self.phase = Phase::Moving(speed);
                }
            }
        }
        None
    }

    /// The hold in progress.
    pub fn hold(&self) -> Option<Hold> {
        let Phase::Holding(since, end) = self.phase else { return None };
        let spread = Spread::new(self.samples.iter().filter(|sample| (since..=end).contains(&sample.stamp)))?;
        let spread = if self.is_put_up && !self.is_watched { spread.vague() } else { spread };
        let (number, start) = self.gesture;
        Some(Hold { number, start, end, in_progress: true, spread })
    }

    /// The holds that have turned out to be none since this was last asked.
    pub fn take_withdrawn(&mut self) -> Vec<Hold> {
        std::mem::take(&mut self.withdrawn)
    }

    /// Where a raised arm is aimed at the time of a trigger press.
    pub fn aim_at(&self, time: Seconds) -> Option<Spread> {
        Spread::new(self.samples.iter().filter(|sample| (time - sample.stamp).abs() <= PRESS_TIME))
    }

    /// Tracking has stopped. That ends a hold, and a hand that was coming to a stop counts as having arrived.
    pub fn lose(&mut self, config: &PointingConfig) -> Option<Hold> {
        if let (Phase::Moving(top_speed), Some(&last)) = (self.phase, self.samples.back())
            && last.speed < ARRIVING_SPEED.min(ARRIVING_SHARE * top_speed)
            && !self.path.is_wave()
        {
            self.begin(last.stamp, last.stamp, config.correction_radius);
        }
        let hold = self.lower();
        self.start_afresh();
        hold
    }

    /// Keeps track of the hand's way for as long as it is up, even close to the head, where a wave may pass.
    fn follow(&mut self, stamp: Seconds, arm: &Vector, config: &PointingConfig) {
        if !(config.is_raised(arm) || -arm.z <= config.max_drop && arm.norm().is_finite()) {
            return self.start_afresh();
        }
        if matches!(self.phase, Phase::Holding(since, end) if end - since >= steady_time(config)) {
            self.steady = self.gesture.0;
            self.start_afresh();
        }
        self.stroke.extend(arm);
        self.path.extend(stamp, *arm, config.dwell_radius);
        self.brief.retain(|hold| stamp - hold.end <= LONGEST_PERIOD && hold.number != self.steady);
        if self.path.is_wave() {
            self.withdrawn.append(&mut self.brief);
        }
    }

    fn start_afresh(&mut self) {
        self.stroke = Stroke::default();
        self.path.clear();
        self.brief.clear();
    }

    /// Whether the hand's position has long been the same to the last bit.
    fn is_repeating(&self) -> bool {
        let Some(last) = self.samples.back() else { return false };
        let mut same = self.samples.iter().rev().take_while(|sample| sample.posture.hand == last.posture.hand);
        same.any(|sample| last.stamp - sample.stamp > LONGEST_REPETITION)
    }

    fn lower(&mut self) -> Option<Hold> {
        let hold = self.finish(Phase::Moving(0.0));
        self.samples.clear();
        self.held_at = None;
        hold
    }

    fn begin(&mut self, start: Seconds, end: Seconds, correction_radius: f64) {
        // Only motion across the line of sight counts: a jab at the same thing is the same gesture.
        let across = |before: Posture, now: Posture| before.arm().angle(&now.arm()) * before.arm().norm();
        let moved = self.held_at.zip(self.samples.back()).map(|(before, now)| across(before, now.posture));
        if moved.is_none_or(|distance| distance > correction_radius) {
            self.gesture = (self.gesture.0 + 1, start);
            self.is_put_up = self.samples.back().is_some_and(|now| self.stroke.puts_hand_up(&now.posture.arm()));
        }
        self.phase = Phase::Holding(start, end);
    }

    fn finish(&mut self, next: Phase) -> Option<Hold> {
        let hold = self.hold();
        self.phase = next;
        let hold = Hold { in_progress: false, ..hold? };
        self.held_at = Some(hold.spread.mean());
        self.stroke = Stroke::from_hold(&hold.spread.mean().arm());
        self.brief.push(hold.clone());
        Some(hold)
    }

    /// Keeps a pose, and returns its speed.
    fn push(&mut self, stamp: Seconds, posture: Posture, head_age: Seconds) -> f64 {
        let earlier =
            self.samples.iter().rfind(|sample| stamp - sample.stamp >= SPEED_BASELINE).or(self.samples.front());
        let moved = |from: &Posture| (posture.hand - from.hand).norm().max((posture.eyes - from.eyes).norm());
        let speed = earlier.map_or(f64::INFINITY, |earlier| moved(&earlier.posture) / (stamp - earlier.stamp));
        while self.samples.get(1).is_some_and(|second| stamp - second.stamp > LONGEST_DWELL) {
            self.samples.pop_front();
        }
        self.samples.push_back(Sample { stamp, posture, head_age, speed });
        speed
    }

    /// The time a dwell ago, if the hand has stayed where it is since then.
    fn dwelling_since(&self, config: &PointingConfig) -> Option<Seconds> {
        let now = self.samples.back()?;
        let near = |sample: &&Sample| {
            (sample.posture.hand - now.posture.hand).norm() <= config.dwell_radius
                && (sample.posture.eyes - now.posture.eyes).norm() <= HEAD_SWAY * config.dwell_radius
        };
        let dwell_time = if self.path.is_wave() { steady_time(config) } else { config.dwell_time };
        let mut stamps = self.samples.iter().rev().take_while(near).map(|sample| sample.stamp);
        stamps.find(|stamp| now.stamp - stamp >= dwell_time)
    }
}

fn steady_time(config: &PointingConfig) -> Seconds {
    LONGEST_DWELL.min(STEADY_DWELLS * config.dwell_time)
}
