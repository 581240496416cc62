//! One tracked device, and the checks that its poses must pass.

use std::fmt::{self, Display};

use ostend_core::tf::{DeviceClock, FrameError, Quota};
use ostend_core::{BodyPart, Point, Pose, RawPose, Rotation, Seconds};

use crate::config::{ViveConfig, device_from_body};
use crate::freeze::Repetition;

/// Five times what the fastest trackers send, which leaves room for a backlog.
const MAX_POSES_PER_SECOND: usize = 5000;
/// Speed is judged over this time, so that jitter does not look like motion.
const SPEED_BASELINE: Seconds = 0.1;
/// How many metres a pose may jump at once, as when a tracker finds another base station.
const JUMP: f64 = 0.15;
/// A trigger's frame that has not come for this long, several periods of its driver, is released.
const TRIGGER_FRAME_TIMEOUT: Seconds = 0.1;
/// Where nothing shows any noise the poses may be made up, and a hold may be exact. It gets this many `freeze_time`s.
const NOISE_FREE_PATIENCE: f64 = 4.0;
/// A head that is measured changes its place within this time.
const LIVE_HEAD: Seconds = 0.25;
/// A hand hangs by the side if it is within this many metres of the head horizontally, and twice that below it.
const HANGING: f64 = 0.3;

/// Why a pose was dropped.
#[derive(Debug)]
pub(crate) enum Fault {
    Frame(FrameError),
    AtOrigin,
    Stale(Seconds),
    TooFast(f64),
    TooMany,
    Frozen,
}

impl Display for Fault {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Frame(error) => error.fmt(formatter),
            Self::AtOrigin => write!(formatter, "its position is all zero, as from a tracker that is lost"),
            Self::Stale(delay) if *delay < 0.0 => write!(formatter, "its stamp is {:.1} s in the future", -delay),
            Self::Stale(delay) => write!(formatter, "its stamp is {delay:.1} s old"),
            Self::TooFast(limit) => {
                write!(formatter, "it moves faster than {limit} m/s, as a tracker that drifts does")
            }
            Self::TooMany => write!(formatter, "more than {MAX_POSES_PER_SECOND} come in a second"),
            Self::Frozen => write!(formatter, "it is frozen, the same to the last bit, as from a tracker that is lost"),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Trigger {
    Up,
    Down,
    /// Its frame came at this time.
    Seen(Seconds),
}

impl Trigger {
    pub fn is_down(self, now: Seconds) -> bool {
        match self {
            Self::Up => false,
            Self::Down => true,
            Self::Seen(then) => (now - then).abs() <= TRIGGER_FRAME_TIMEOUT,
        }
    }
}

#[derive(Debug)]
pub(crate) struct Device {
    pub part: BodyPart,
    pub timeout: Seconds,
    pub trigger: Trigger,
    /// The stamp and the pose in the world of the last sample that passed.
    pub last: Option<(Seconds, Pose)>,
    device_from_body: Rotation,
    max_delay: Seconds,
    max_speed: f64,
    clock: DeviceClock,
    quota: Quota,
    /// The sample, passed or not, from which speed is measured.
    baseline: Option<(Seconds, Point)>,
    is_drifting: bool,
    freeze_time: Seconds,
    repetition: Repetition,
}

/// A device's pose.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Sample {
    pub in_world: Pose,
    /// As its driver gave it, where a moving parent cannot hide that it is frozen.
    pub reported: RawPose,
}

/// Where the head is, and whether it is seen to move.
pub(crate) type Head = (Point, bool);

impl Device {
    pub fn new(part: BodyPart, config: &ViveConfig) -> Self {
        let (forward, up, timeout, max_speed) = match part {
            BodyPart::Head => {
                (config.head_forward_axis, config.head_up_axis, config.head_timeout, config.max_head_speed)
            }
            _ => (config.hand_forward_axis, config.hand_up_axis, config.hand_timeout, config.max_hand_speed),
        };
        Self {
            part,
            timeout,
            trigger: Trigger::Up,
            last: None,
            device_from_body: device_from_body(forward, up).unwrap_or_default(),
            max_delay: config.max_delay,
            max_speed,
            clock: DeviceClock::default(),
            quota: Quota::new(MAX_POSES_PER_SECOND, 1.0),
            baseline: None,
            is_drifting: false,
            freeze_time: config.freeze_time,
            repetition: Repetition::default(),
        }
    }

    /// Forgets where it was, as when time starts over.
    pub fn forget(&mut self) {
        (self.last, self.baseline, self.is_drifting) = (None, None, false);
        self.repetition = Repetition::default();
    }

    /// This device as the head that a hand is judged by.
    pub fn as_head(&self) -> Option<Head> {
        self.last.map(|(stamp, pose)| (pose.position, self.repetition.has_moved_since(stamp - LIVE_HEAD)))
    }

    /// Keeps a pose that passes every check. True if it is news.
    pub fn take(&mut self, now: Seconds, stamp: Seconds, sample: Sample, head: Option<Head>) -> Result<bool, Fault> {
        let world_from_device = sample.in_world;
        let stamp = self.clock.convert(now, stamp, self.max_delay).map_err(Fault::Stale)?;
        if self.last.is_some_and(|(last, _)| stamp <= last) {
            return Ok(false);
        }
        if !self.quota.spend(now, 1) {
            return Err(Fault::TooMany);
        }
        if self.repetition.is_frozen(stamp, &sample.reported, self.freeze_limit(world_from_device.position, head)) {
            (self.last, self.baseline) = (None, None);
            return Err(Fault::Frozen);
        }
        if self.is_too_fast(stamp, world_from_device.position) {
            return Err(Fault::TooFast(self.max_speed));
        }
        let orientation = world_from_device.orientation.map(|own| own * self.device_from_body);
        self.last = Some((stamp, Pose { orientation, ..world_from_device }));
        Ok(true)
    }

    /// How long its pose may repeat. Simulators and made-up tracks repeat theirs, so with no sign of a real tracker only
    /// a hand that could be taken to point has a limit.
    fn freeze_limit(&self, position: Point, head: Option<Head>) -> Seconds {
        let hangs = |head: &Point| (position - head).xy().norm() < HANGING && head.z - position.z > 2.0 * HANGING;
        match head.filter(|(head, _)| self.part != BodyPart::Head && !hangs(head)) {
            _ if self.freeze_time == 0.0 => Seconds::INFINITY,
            _ if self.repetition.is_noisy() => self.freeze_time,
            Some((_, true)) => self.freeze_time,
            Some((_, false)) => NOISE_FREE_PATIENCE * self.freeze_time,
            None => Seconds::INFINITY,
        }
    }

    fn is_too_fast(&mut self, stamp: Seconds, position: Point) -> bool {
        let (since, from) = *self.baseline.get_or_insert((stamp, position));
        let time = (stamp - since).abs();
        let excess = (position - from).norm() - self.max_speed * time;
        if time >= SPEED_BASELINE {
            (self.baseline, self.is_drifting) = (Some((stamp, position)), excess > 0.0);
        }
        if self.is_drifting {
            // The last pose to pass was already on its way, and must not hold.
            self.last = None;
        }
        self.is_drifting || excess > JUMP
    }
}
