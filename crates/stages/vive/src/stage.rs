//! The stage itself.

use std::mem::{Discriminant, discriminant};

use ostend_core::{
    Body, BodyPart, Buttons, DevicePose, Event, Point, Pose, RawPose, Seconds, Stage, Transform, Vector,
};
use ostend_tf::{Frames, Located, ProblemLimiter, check_pose, frame_name, measured};

use crate::config::ViveConfig;
use crate::device::{Device, Fault, Sample, Trigger};
use crate::people;

/// Every driver has published all its devices by this long after the first transform.
const START_UP: Seconds = 3.0;
/// A controller more metres than this from the head has drifted off, or has been put down.
const LONGEST_ARM: f64 = 1.3;
/// More frames than this would not fit a line of the log.
const LISTED_FRAMES: usize = 20;

/// For each device, the transform that moved it, if one did.
type Moved = [Option<Result<RawPose, Fault>>; 3];

/// Takes [`Event::Transforms`], [`Event::DevicePose`] and [`Event::Buttons`], and gives an [`Event::Body`] for each
/// that moves a device or its trigger.
#[derive(Debug)]
pub struct ViveStage {
    config: ViveConfig,
    frames: Frames,
    /// The frame that poses are looked up in, and where it is in the world unless it is the world.
    root: (String, Option<Located>),
    /// In the order of [`BodyPart`].
    devices: [Device; 3],
    /// Their tf frames; for skeletons, those of the person followed.
    device_frames: [String; 3],
    /// The skeletons in the tree, if the frames are named by a pattern.
    people: Option<Vec<[String; 3]>>,
    /// When those frames last moved.
    moved_at: Seconds,
    now: Seconds,
    /// When to check that the configured frames exist: unknown until tf comes, and infinite once done.
    frame_check: Option<Seconds>,
    problem_limiter: ProblemLimiter<Option<(BodyPart, Discriminant<Fault>)>>,
}

impl ViveStage {
    /// A stage that has seen nothing yet. `config` should have passed [`ViveConfig::validate`].
    pub fn new(config: ViveConfig) -> Self {
        let placed = config.placement().map(|pose| Located { pose, is_settled: true });
        let is_own_root = placed.is_some() && !config.tracker_frame.is_empty();
        Self {
            frames: Frames::default(),
            root: (if is_own_root { &config.tracker_frame } else { &config.world_frame }.clone(), placed),
            devices: [BodyPart::Head, BodyPart::LeftHand, BodyPart::RightHand].map(|part| Device::new(part, &config)),
            device_frames: config.device_frames(),
            people: config.head_frame.contains('*').then(Vec::new),
            moved_at: Seconds::NEG_INFINITY,
            now: Seconds::NEG_INFINITY,
            frame_check: None,
            problem_limiter: ProblemLimiter::default(),
            config,
        }
    }

    /// Takes the transforms of one stamp, among which a device may come before its parent.
    fn take_moment(&mut self, moment: &[Transform], out: &mut Vec<Event>) {
        let (has_swept, known) = (self.frames.sweep(self.now), self.frames.names().len());
        let mut moved: Moved = [None, None, None];
        moment.iter().for_each(|transform| self.insert(transform, &mut moved, out));
        if self.people.is_some() && (has_swept || self.frames.names().len() != known) {
            self.people = Some(people::find(&self.config.device_frames(), &self.frames));
        }
        if moved.iter().any(Option::is_some) {
            self.moved_at = self.now;
        } else if (self.now - self.moved_at).abs() > self.config.head_timeout {
            self.follow_whoever_moves(moment);
        }

        let (stamp, mut changed) = (moment[0].stamp, false);
        for (number, checked) in moved.into_iter().enumerate() {
            let Some(checked) = checked else { continue };
            let located = self.frames.locate(&self.root.0, &self.device_frames[number], self.lookup_time(stamp));
            let sample = checked.and_then(|edge| {
                let in_world = self.in_world(located.map_err(Fault::Frame)?.pose);
                // One joint of a skeleton may keep its angle while the others move the hand.
                let whole = RawPose { position: in_world.position, ..edge };
                Ok(Sample { in_world, reported: if self.people.is_some() { whole } else { edge } })
            });
            changed |= self.take(number, stamp, sample, out);
        }
        if changed {
            out.push(Event::Body(self.body()));
        }
    }

    /// Adds a transform to the tree, and notes which devices it moves.
    fn insert(&mut self, transform: &Transform, moved: &mut Moved, out: &mut Vec<Event>) {
        let (inserted, child) = (self.frames.insert(transform), frame_name(&transform.child));
        let mut is_device = false;
        for (frame, moved) in self.device_frames.iter().zip(moved) {
            if !transform.is_static && !frame.is_empty() && self.frames.rides_on(frame, child) {
                is_device = true;
                // A skeleton's joint may well lie at its parent's origin.
                let tracked = if self.people.is_some() { Ok(()) } else { check_tracked(&transform.parent_from_child) };
                *moved =
                    Some(inserted.clone().map_err(Fault::Frame).and(tracked).map(|()| transform.parent_from_child));
            }
        }
        let trigger_frames = [&self.config.left_trigger_frame, &self.config.right_trigger_frame];
        for (frame, hand) in trigger_frames.into_iter().zip(&mut self.devices[1..]) {
            if !frame.is_empty() && frame_name(frame) == child {
                hand.trigger = Trigger::Seen(self.now);
            }
        }
        if let (Err(error), false) = (inserted, is_device) {
            self.problem_limiter.report(self.now, None, out, || {
                format!("ignored the transform of \"{}\" in \"{}\": {error}", transform.child, transform.parent)
            });
        }
    }

    fn follow_whoever_moves(&mut self, moment: &[Transform]) {
        let moves = |[head, ..]: &&[String; 3]| {
            moment.iter().any(|transform| !transform.is_static && self.frames.rides_on(head, &transform.child))
        };
        if let Some(person) = self.people.iter().flatten().find(moves) {
            self.device_frames.clone_from(person);
            self.devices.iter_mut().for_each(Device::forget);
            self.moved_at = self.now;
        }
    }

    /// A stamp on another clock says nothing of where a moving parent was, so then the newest transforms serve.
    fn lookup_time(&self, stamp: Seconds) -> Option<Seconds> {
        measured(stamp).filter(|stamp| (self.now - stamp).abs() <= self.config.max_delay)
    }

    fn place(&self, device: &DevicePose) -> Result<Pose, Fault> {
        check_tracked(&device.pose)?;
        let pose = check_pose(&device.pose).map_err(|error| Fault::Frame(error.into()))?;
        if device.frame.is_empty() {
            return Ok(pose);
        }
        let in_root = self.frames.carry(&self.root.0, &device.frame, self.lookup_time(device.stamp), &pose);
        in_root.map(|pose| self.in_world(pose)).map_err(Fault::Frame)
    }

    fn in_world(&self, in_root: Pose) -> Pose {
        self.root.1.and_then(|root| root.carry(&in_root)).unwrap_or(in_root)
    }

    /// Records a device's pose, or reports why not. True if the body has changed.
    fn take(&mut self, number: usize, stamp: Seconds, sample: Result<Sample, Fault>, out: &mut Vec<Event>) -> bool {
        let (now, head, device) = (self.now, self.devices[0].as_head(), &mut self.devices[number]);
        let was_tracked = device.last.is_some();
        let fault = match sample.and_then(|sample| device.take(now, stamp, sample, head)) {
            Ok(is_news) => return is_news,
            Err(fault) => fault,
        };
        let (part, emitted) = (device.part, out.len());
        self.problem_limiter
            .report(now, Some((part, discriminant(&fault))), out, || format!("dropped a {part} pose: {fault}"));
        // An empty body tells the resolver that there is a tracker, and that it may be missing gestures.
        let is_all_lost = out.len() > emitted && self.devices.iter().all(|device| device.last.is_none());
        is_all_lost || (was_tracked && matches!(fault, Fault::Frozen))
    }

    /// True if a trigger changed.
    fn take_buttons(&mut self, buttons: &Buttons) -> bool {
        let frame = frame_name(&buttons.frame);
        let is_held_in = |hand: &usize| !frame.is_empty() && self.frames.rides_on(&self.device_frames[*hand], frame);
        let Some(hand) = buttons.hand.map(|hand| hand as usize).or_else(|| (1..3).find(is_held_in)) else {
            return false;
        };
        let is_down = (buttons.pressed >> self.config.trigger_button) & 1 == 1;
        let trigger = if is_down { Trigger::Down } else { Trigger::Up };
        let hand = &mut self.devices[hand];
        // Otherwise the press goes out with the hand's next pose.
        let is_tracked = hand.last.is_some_and(|(stamp, _)| self.now - stamp <= hand.timeout);
        std::mem::replace(&mut hand.trigger, trigger).is_down(self.now) != is_down && is_tracked
    }

    fn body(&self) -> Body {
        let stamp = self.devices.iter().filter_map(|device| Some(device.last?.0)).reduce(f64::max).unwrap_or(self.now);
        let fresh = self.devices.each_ref().map(|device| device.last.filter(|(own, _)| stamp - own <= device.timeout));
        let head = fresh[0].map(|(_, head)| head);
        let is_attached = |hand: &Pose| head.is_none_or(|head| (hand.position - head.position).norm() <= LONGEST_ARM);
        let [left_hand, right_hand] = [fresh[1], fresh[2]].map(|last| Some(last?.1).filter(is_attached));
        let lift =
            head.filter(|_| self.config.eye_height > 0.0).map_or(0.0, |head| self.config.eye_height - head.position.z);
        let lifted = |pose: Pose| Pose { position: pose.position + Vector::z() * lift, ..pose };
        let [head, left_hand, right_hand] = [head, left_hand, right_hand].map(|pose| pose.map(lifted));
        let stamps = fresh.map(|last| last.map_or(stamp, |(own, _)| own));
        let triggers = self.devices.each_ref().map(|device| device.trigger.is_down(self.now));
        Body { stamp, head, left_hand, right_hand, stamps, triggers }
    }

    /// Drivers name frames by serial number, so a set-up that tracks nothing is told which there are.
    fn check_frames(&mut self, out: &mut Vec<Event>) {
        if self.now < *self.frame_check.get_or_insert(self.now + START_UP) {
            return;
        }
        self.frame_check = Some(Seconds::INFINITY);
        let is_missing = |frame: &&String| !frame.is_empty() && !self.frames.contains(frame);
        let missing: Vec<_> = self.device_frames.iter().filter(is_missing).collect();
        let is_set_up = self.people.is_none() && self.device_frames != ViveConfig::default().device_frames();
        if is_set_up && !missing.is_empty() {
            let moving: Vec<_> =
                self.frames.names().filter(|name| self.frames.is_moving(name)).take(LISTED_FRAMES).collect();
            out.push(Event::Problem(format!("tf has none of {missing:?}; the frames that move are {moving:?}")));
        }
    }

    fn set_time(&mut self, now: Seconds) {
        // After the clock was set back, as when a bag loops, what was known lies in the future.
        if now < self.now - self.config.max_delay {
            self.devices.iter_mut().for_each(Device::forget);
        }
        self.now = now;
    }
}

fn check_tracked(pose: &RawPose) -> Result<(), Fault> {
    if pose.position == Point::origin() { Err(Fault::AtOrigin) } else { Ok(()) }
}

impl Stage for ViveStage {
    fn handle(&mut self, now: Seconds, event: &Event, out: &mut Vec<Event>) {
        self.set_time(now);
        let changed = match event {
            Event::Transforms(transforms) => {
                transforms.chunk_by(|a, b| a.stamp == b.stamp).for_each(|moment| self.take_moment(moment, out));
                return self.check_frames(out);
            }
            Event::DevicePose(device) => {
                let sample = self.place(device).map(|in_world| Sample { in_world, reported: device.pose });
                self.take(device.part as usize, device.stamp, sample, out)
            }
            Event::Buttons(buttons) => self.take_buttons(buttons),
            _ => false,
        };
        if changed {
            out.push(Event::Body(self.body()));
        }
    }
}
