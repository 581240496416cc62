//! The stage itself.

use std::mem::{Discriminant, discriminant};

use ostend_core::tf::{Frames, Located, ProblemLimiter, check_pose, frame_name, measured};
use ostend_core::{
    BodyPart, Buttons, DevicePose, Event, Point, Pose, RawPose, Rotation, Seconds, Skeleton, Stage, Transform, Vector,
};

use crate::config::ViveConfig;
use crate::device::{Fault, Sample, Trigger};
use crate::people::{self, Person};

/// Every driver has published all its devices by this long after the first transform.
const START_UP: Seconds = 3.0;
/// More frames than this would not fit a line of the log.
const LISTED_FRAMES: usize = 20;
/// More than a camera makes out at once.
const MOST_PEOPLE: usize = 16;
/// The place among the people of the one who has no id.
const WEARER: usize = 0;

/// For each device, the transform that moved it, if one did.
type Moved = [Option<Result<RawPose, Fault>>; 3];

/// Takes [`Event::Transforms`], [`Event::DevicePose`], [`Event::Skeletons`] and [`Event::Buttons`], and gives an
/// [`Event::Body`] for each that moves a device or its trigger.
#[derive(Debug)]
pub struct ViveStage {
    config: ViveConfig,
    frames: Frames,
    /// The frame that poses are looked up in, and where it is in the world unless it is the world.
    root: (String, Option<Located>),
    /// The wearer, then the skeletons that have moved lately, in the order in which they came.
    people: Vec<Person>,
    /// The skeletons in the tree, if the frames are named by a pattern.
    in_tree: Option<Vec<(String, [String; 3])>>,
    gives_everyone: bool,
    now: Seconds,
    /// When to check that the configured frames exist: unknown until tf comes, and infinite once done.
    frame_check: Option<Seconds>,
    problem_limiter: ProblemLimiter<Option<(BodyPart, Discriminant<Fault>)>>,
}

impl ViveStage {
    /// A stage that has seen nothing yet. `config` should have passed [`ViveConfig::validate`].
    /// Of several skeletons it gives the first, for as long as that one moves.
    pub fn new(config: ViveConfig) -> Self {
        let placed = config.placement().map(|pose| Located { pose, is_settled: true });
        let is_own_root = placed.is_some() && !config.tracker_frame.is_empty();
        let is_pattern = config.head_frame.contains('*');
        Self {
            frames: Frames::default(),
            root: (if is_own_root { &config.tracker_frame } else { &config.world_frame }.clone(), placed),
            people: vec![Person::new(
                "",
                if is_pattern { Default::default() } else { config.device_frames() },
                &config,
            )],
            in_tree: is_pattern.then(Vec::new),
            gives_everyone: false,
            now: Seconds::NEG_INFINITY,
            frame_check: None,
            problem_limiter: ProblemLimiter::default(),
            config,
        }
    }

    /// The same, but giving every skeleton with its id.
    pub fn with_everyone(self) -> Self {
        Self { gives_everyone: true, ..self }
    }

    /// Takes the transforms of one stamp, among which a device may come before its parent.
    fn take_moment(&mut self, moment: &[Transform], out: &mut Vec<Event>) {
        let (has_swept, known) = (self.frames.sweep(self.now), self.frames.names().len());
        let mut moved: Vec<Moved> = self.people.iter().map(|_| Moved::default()).collect();
        moment.iter().for_each(|transform| self.insert(transform, &mut moved, out));
        if self.in_tree.is_some() && (has_swept || self.frames.names().len() != known) {
            self.in_tree = Some(people::find(&self.config.device_frames(), &self.frames));
        }
        self.follow_whoever_moves(moment);

        let stamp = moment[0].stamp;
        for (person, moved) in moved.into_iter().enumerate() {
            let mut changed = false;
            for (number, checked) in moved.into_iter().enumerate() {
                let Some(checked) = checked else { continue };
                let frame = &self.people[person].frames[number];
                let located = self.frames.locate(&self.root.0, frame, self.lookup_time(stamp));
                let sample = checked.and_then(|edge| {
                    let in_world = self.in_world(located.map_err(Fault::Frame)?.pose);
                    // One joint of a skeleton may keep its angle while the others move the hand.
                    let whole = RawPose { position: in_world.position, ..edge };
                    Ok(Sample { in_world, reported: if person == WEARER { edge } else { whole } })
                });
                changed |= self.take(person, number, stamp, sample, out);
            }
            if changed {
                self.report(person, out);
            }
        }
    }

    /// Adds a transform to the tree, and notes which devices it moves.
    fn insert(&mut self, transform: &Transform, moved: &mut [Moved], out: &mut Vec<Event>) {
        let (inserted, child) = (self.frames.insert(transform), frame_name(&transform.child));
        let mut is_device = false;
        for (person, moved) in self.people.iter().zip(moved).filter(|_| !transform.is_static) {
            for (frame, moved) in person.frames.iter().zip(moved) {
                if !frame.is_empty() && self.frames.rides_on(frame, child) {
                    is_device = true;
                    // A skeleton's joint may well lie at its parent's origin.
                    let edge = transform.parent_from_child;
                    let tracked = if person.id.is_empty() { check_tracked(&edge) } else { Ok(()) };
                    *moved = Some(inserted.clone().map_err(Fault::Frame).and(tracked).map(|()| edge));
                }
            }
        }
        let trigger_frames = [&self.config.left_trigger_frame, &self.config.right_trigger_frame];
        for (frame, hand) in trigger_frames.into_iter().zip(1..) {
            if !frame.is_empty() && frame_name(frame) == child {
                let holder = self.holder();
                self.people[holder].devices[hand].trigger = Trigger::Seen(self.now);
            }
        }
        if let (Err(error), false) = (inserted, is_device) {
            self.problem_limiter.report(self.now, None, out, || {
                format!("ignored the transform of \"{}\" in \"{}\": {error}", transform.child, transform.parent)
            });
        }
    }

    fn follow_whoever_moves(&mut self, moment: &[Transform]) {
        for (id, frames) in self.in_tree.iter().flatten() {
            let moves =
                |transform: &Transform| !transform.is_static && self.frames.rides_on(&frames[0], &transform.child);
            let is_new = self.people.len() <= MOST_PEOPLE && self.people.iter().all(|known| known.id != *id);
            if is_new && moment.iter().any(moves) {
                self.people.push(Person { heard: self.now, ..Person::new(id, frames.clone(), &self.config) });
            }
        }
    }

    fn take_skeleton(&mut self, skeleton: &Skeleton, out: &mut Vec<Event>) {
        let Skeleton { stamp, frame, person_id, parts, shoulders, .. } = skeleton;
        let person = self.people.iter().position(|known| known.id == *person_id).unwrap_or(self.people.len());
        if person > MOST_PEOPLE {
            return;
        } else if person == self.people.len() {
            // The settings' axes are a driver's, and this orientation is ours.
            let (head_forward_axis, head_up_axis) = (crate::Axis::X, crate::Axis::Z);
            let config = ViveConfig { head_forward_axis, head_up_axis, ..self.config.clone() };
            self.people.push(Person::new(person_id, Default::default(), &config));
        }
        let raw = |position| RawPose { position, orientation: [0.0; 4] };
        let place =
            |at| self.place(&DevicePose { stamp: *stamp, frame: frame.clone(), part: BodyPart::Head, pose: raw(at) });
        let [left, right] = shoulders.map(|at| place(at).ok());
        let across = left.zip(right).map(|(left, right)| left.position - right.position);
        let facing = across.map(|across| Rotation::from_axis_angle(&Vector::z_axis(), (-across.x).atan2(across.y)));
        let placed = parts.map(|at| at.coords.norm().is_normal().then(|| place(at)));
        let mut changed = false;
        // A joint that is hidden is no fault.
        for (number, pose) in placed.into_iter().enumerate().filter_map(|(number, pose)| Some((number, pose?))) {
            let orientation = facing.filter(|_| number == BodyPart::Head as usize);
            let sample =
                pose.map(|pose| Sample { in_world: Pose { orientation, ..pose }, reported: raw(parts[number]) });
            changed |= self.take(person, number, *stamp, sample, out);
        }
        if changed {
            self.report(person, out);
        }
    }

    /// Who a button that names no frame is pressed by: the wearer or, with none, the first skeleton.
    fn holder(&self) -> usize {
        self.people
            .iter()
            .position(|person| (self.now - person.heard).abs() <= self.config.head_timeout)
            .unwrap_or(WEARER)
    }

    fn report(&self, person: usize, out: &mut Vec<Event>) {
        let body = self.people[person].body(self.now, self.config.eye_height);
        if self.gives_everyone {
            out.push(Event::Body(self.people[person].id.clone(), body));
        } else if person == self.holder() {
            out.push(Event::Body(String::new(), body));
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
    fn take(
        &mut self,
        person: usize,
        number: usize,
        stamp: Seconds,
        sample: Result<Sample, Fault>,
        out: &mut Vec<Event>,
    ) -> bool {
        let Person { devices, heard, .. } = &mut self.people[person];
        *heard = self.now;
        let (now, head, device) = (self.now, devices[0].as_head(), &mut devices[number]);
        let was_tracked = device.last.is_some();
        let fault = match sample.and_then(|sample| device.take(now, stamp, sample, head)) {
            Ok(is_news) => return is_news,
            Err(fault) => fault,
        };
        let (part, emitted) = (device.part, out.len());
        self.problem_limiter
            .report(now, Some((part, discriminant(&fault))), out, || format!("dropped a {part} pose: {fault}"));
        // An empty body tells the resolver that there is a tracker, and that it may be missing gestures.
        let is_all_lost = out.len() > emitted && devices.iter().all(|device| device.last.is_none());
        is_all_lost || (was_tracked && matches!(fault, Fault::Frozen))
    }

    /// True if a trigger changed.
    fn take_buttons(&mut self, buttons: &Buttons) -> bool {
        let frame = frame_name(&buttons.frame);
        let holder = self.holder();
        let Person { frames, devices, .. } = &mut self.people[holder];
        let is_held_in = |hand: &usize| !frame.is_empty() && self.frames.rides_on(&frames[*hand], frame);
        let Some(hand) = buttons.hand.map(|hand| hand as usize).or_else(|| (1..3).find(is_held_in)) else {
            return false;
        };
        let is_down = (buttons.pressed >> self.config.trigger_button) & 1 == 1;
        let trigger = if is_down { Trigger::Down } else { Trigger::Up };
        let hand = &mut devices[hand];
        // Otherwise the press goes out with the hand's next pose.
        let is_tracked = hand.last.is_some_and(|(stamp, _)| self.now - stamp <= hand.timeout);
        std::mem::replace(&mut hand.trigger, trigger).is_down(self.now) != is_down && is_tracked
    }

    /// Drivers name frames by serial number, so a set-up that tracks nothing is told which there are.
    fn check_frames(&mut self, out: &mut Vec<Event>) {
        if self.now < *self.frame_check.get_or_insert(self.now + START_UP) {
            return;
        }
        self.frame_check = Some(Seconds::INFINITY);
        let is_missing = |frame: &&String| !frame.is_empty() && !self.frames.contains(frame);
        let frames = &self.people[WEARER].frames;
        let missing: Vec<_> = frames.iter().filter(is_missing).collect();
        if *frames != ViveConfig::default().device_frames() && !missing.is_empty() {
            let moving: Vec<_> =
                self.frames.names().filter(|name| self.frames.is_moving(name)).take(LISTED_FRAMES).collect();
            out.push(Event::Problem(format!("tf has none of {missing:?}; the frames that move are {moving:?}")));
        }
    }

    fn set_time(&mut self, now: Seconds) {
        // After the clock was set back, as when a bag loops, what was known lies in the future.
        if now < self.now - self.config.max_delay {
            self.people[WEARER].devices.iter_mut().for_each(|device| device.forget());
        }
        self.now = now;
        self.people.retain(|person| person.id.is_empty() || (now - person.heard).abs() <= self.config.head_timeout);
    }
}

fn check_tracked(pose: &RawPose) -> Result<(), Fault> {
    if pose.position == Point::origin() { Err(Fault::AtOrigin) } else { Ok(()) }
}

impl Stage for ViveStage {
    fn handle(&mut self, now: Seconds, event: &Event, out: &mut Vec<Event>) {
        self.set_time(now);
        let (person, changed) = match event {
            Event::Skeletons(all) => return all.iter().for_each(|skeleton| self.take_skeleton(skeleton, out)),
            Event::Transforms(transforms) => {
                transforms.chunk_by(|a, b| a.stamp == b.stamp).for_each(|moment| self.take_moment(moment, out));
                return self.check_frames(out);
            }
            Event::DevicePose(device) => {
                let sample = self.place(device).map(|in_world| Sample { in_world, reported: device.pose });
                (WEARER, self.take(WEARER, device.part as usize, device.stamp, sample, out))
            }
            Event::Buttons(buttons) => (self.holder(), self.take_buttons(buttons)),
            _ => return,
        };
        if changed {
            self.report(person, out);
        }
    }
}
