//! The stage itself.

use std::sync::Arc;

use nalgebra::Isometry3;
use ostend_core::tf::{Frames, ProblemLimiter, Quota};
use ostend_core::{Event, Observations, SceneGraph, Seconds, Stage, Surface, Transform, Vector, Viewpoint};
use ostend_lexicon::Lexicon;

use crate::config::{SceneConfig, is_sound_surface, is_sound_viewpoint, viewpoint};
use crate::gripper::{Carrier, Gripper, Review};
use crate::identities::Identities;
use crate::intake::Intake;
use crate::sources::Sources;
use crate::store::{MAX_OBJECTS, TRANSFORM_WAIT};
use crate::view::View;
use crate::whereabouts::Whereabouts;
use crate::{ClassNames, robot, sizes};

/// The graphs of a tenth of a second hold this many objects at most. Faster changes go out together.
const GRAPH_QUOTA: (usize, Seconds) = (2 * MAX_OBJECTS, 0.1);
/// Localisers stamp their corrections ahead by up to this, and trackers meet them only then.
const POSTDATING: Seconds = 2.0;
/// The source that the furniture counts as.
const FURNITURE: &str = "furniture";

/// Takes [`Event::Objects`], [`Event::Transforms`], [`Event::Command`] and [`Event::CommandResult`]. It gives an
/// [`Event::SceneGraph`] for every report of objects, and whenever time, a transform or the robot changes the scene.
#[derive(Debug)]
pub struct SceneStage {
    config: SceneConfig,
    intake: Intake,
    /// Until the first event puts it in the scene.
    furniture: Option<Arc<Observations>>,
    frames: Frames,
    sources: Sources,
    identities: Identities,
    gripper: Gripper,
    whereabouts: Whereabouts,
    surface: Option<Surface>,
    speaker: Option<Viewpoint>,
    /// From the config or a source of objects; it overrules tf.
    stated_robot: Option<Viewpoint>,
    tracked_robot: Option<Viewpoint>,
    /// Whether tf has ever moved the robot.
    is_mobile: bool,
    jumped_at: Option<Seconds>,
    revision: u64,
    /// Whether the scene differs from the last graph.
    has_changed: bool,
    quota: Quota,
    next_expiry: Seconds,
    /// When to report that some objects have no place; infinite once that is done.
    overdue: Option<Seconds>,
    problem_limiter: ProblemLimiter<Fault>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Fault {
    TooMany,
    Setting,
    NoTransform,
}

impl SceneStage {
    /// An empty scene. `config` should have passed [`SceneConfig::validate`]. Labels are taken to be in the language
    /// of `lexicon` until some show otherwise.
    pub fn new(config: SceneConfig, lexicon: Arc<Lexicon>) -> Self {
        Self {
            intake: Intake::new(Arc::unwrap_or_clone(lexicon)),
            furniture: None,
            frames: Frames::default(),
            sources: Sources::default(),
            identities: Identities::default(),
            gripper: Gripper::new(config.await_results),
            whereabouts: Whereabouts::default(),
            surface: config.surface(),
            speaker: viewpoint(&config.speaker_pose),
            stated_robot: viewpoint(&config.robot_pose),
            tracked_robot: None,
            is_mobile: false,
            jumped_at: None,
            revision: 0,
            has_changed: false,
            quota: Quota::new(GRAPH_QUOTA.0, GRAPH_QUOTA.1),
            next_expiry: Seconds::INFINITY,
            overdue: None,
            problem_limiter: ProblemLimiter::default(),
            config,
        }
    }

    /// This stage with the contents of the files that `class_names` and `furniture` name.
    pub fn with_files(mut self, class_names: Arc<ClassNames>, furniture: Option<Arc<Observations>>) -> Self {
        self.intake.class_names = class_names;
        Self { furniture, ..self }
    }

    /// `lifetime` is that of objects which state none.
    fn take_observations(
        &mut self,
        now: Seconds,
        observations: &Observations,
        source: &str,
        lifetime: Seconds,
        out: &mut Vec<Event>,
    ) {
        let view = View { frames: &self.frames, config: &self.config };
        let taken = self.intake.entries(now, observations, (source, lifetime), view, out);
        // Detections that wait for a transform change nothing yet.
        self.has_changed |= self.sources.report(now, source, observations, taken, view);
        self.sources.is_full |= observations.objects.len() > MAX_OBJECTS;
        self.take_setting(now, observations, out);
        self.next_expiry = self.sources.store.expire(now);
    }

    fn take_setting(&mut self, now: Seconds, observations: &Observations, out: &mut Vec<Event>) {
        let surface = observations.surface.filter(is_sound_surface);
        let [speaker, robot] = [observations.speaker, observations.robot].map(|own| own.filter(is_sound_viewpoint));
        if (surface, speaker, robot) != (observations.surface, observations.speaker, observations.robot) {
            self.problem_limiter.report(now, Fault::Setting, out, || {
                "ignored a surface, speaker or robot whose numbers are not finite, or whose size is not positive".into()
            });
        }
        self.surface = surface.or(self.surface);
        self.speaker = speaker.or(self.speaker);
        self.stated_robot = robot.or(self.stated_robot);
    }

    fn take_transforms(&mut self, now: Seconds, transforms: &[Transform]) {
        self.frames.sweep(now);
        let (world, mut is_robot_moved) = (&self.config.world_frame, false);
        for transform in transforms {
            let joints = self.frames.joints_below(&transform.child, &self.config.robot_frame);
            let jump = joints.and_then(|joints| robot::jump(&self.frames, world, transform, joints));
            let is_new = || self.tracked_robot.is_none() || transform.is_static;
            is_robot_moved |=
                joints.is_some() || is_new() || self.frames.joints_below(&transform.child, world).is_some();
            // The vive stage hears the same messages, and reports the bad ones.
            if let (Ok(()), Some(motion)) = (self.frames.insert(transform), jump) {
                self.frames.forget_history(&transform.child);
                let view = View { frames: &self.frames, config: &self.config };
                self.sources.shift(view, &transform.child, &motion);
                self.gripper.shift(view, &transform.child, &motion);
                self.whereabouts.forget_places();
                self.jumped_at = Some(transform.stamp.clamp(now, now + POSTDATING));
                (self.tracked_robot, self.has_changed) = (None, true);
            }
        }
        let view = View { frames: &self.frames, config: &self.config };
        self.has_changed |= self.sources.store.place_waiting(now, view);
        if is_robot_moved
            && self.stated_robot.is_none()
            && self.frames.contains(&self.config.robot_frame)
            && let Some(robot) = robot::moved(&self.frames, &self.config, self.tracked_robot)
        {
            self.is_mobile |= self.tracked_robot.is_some();
            (self.tracked_robot, self.has_changed) = (Some(robot), true);
        }
        self.has_changed |=
            !self.gripper.is_empty() && self.gripper.has_moved(carrier(view, self.stated_robot, self.is_mobile));
    }

    /// Runs the trackers, and reports what has become of the sources.
    fn watch_sources(&mut self, now: Seconds, out: &mut Vec<Event>) {
        if self.sources.track(now, View { frames: &self.frames, config: &self.config }) {
            (self.next_expiry, self.has_changed) = (self.sources.store.expire(now), true);
        }
        if std::mem::take(&mut self.sources.is_full) {
            let message = || format!("ignored some objects: a scene holds at most {MAX_OBJECTS}");
            self.problem_limiter.report(now, Fault::TooMany, out, message);
        }
        if let Some(error) = self.sources.take_unplaced() {
            self.problem_limiter.report(now, Fault::NoTransform, out, || format!("ignored some detections: {error}"));
        }
        for (source, silence) in self.sources.notice_silence(now, self.config.silence_limit) {
            let name =
                if source.is_empty() { "the source of objects".into() } else { format!("the source {source:?}") };
            out.push(Event::Problem(format!("{name} has stopped: no new report for {silence:.0} s")));
            self.has_changed = true;
        }
    }

    /// Forgets what has expired by now, and reports what has been without a place for too long.
    fn pass_time(&mut self, now: Seconds, out: &mut Vec<Event>) {
        // A jump that lies further ahead is from before the clock was set back.
        self.has_changed |= self.jumped_at.take_if(|jump| *jump > now + POSTDATING).is_some();
        if self.next_expiry <= now {
            let count = self.sources.store.len();
            self.next_expiry = self.sources.store.expire(now);
            self.has_changed |= self.sources.store.len() < count;
        }
        let Some(error) = &self.sources.store.unplaced else { return self.overdue = None };
        if *self.overdue.get_or_insert(now + TRANSFORM_WAIT) <= now {
            self.overdue = Some(Seconds::INFINITY);
            self.problem_limiter
                .report(now, Fault::NoTransform, out, || format!("some objects have no place yet: {error}"));
        }
    }

    fn next_graph(&mut self, now: Seconds) -> SceneGraph {
        (self.revision, self.has_changed) = (self.revision + 1, false);
        let view = View { frames: &self.frames, config: &self.config };
        let mut objects = self.gripper.complete(Review {
            now,
            objects: Vec::new(),
            sources: &mut self.sources,
            identities: &mut self.identities,
            whereabouts: &self.whereabouts,
            carrier: carrier(view, self.stated_robot, self.is_mobile),
        });
        sizes::compare(&mut objects);
        let Self { revision, surface, speaker, jumped_at, ref sources, ref identities, .. } = *self;
        for object in &mut objects {
            let own = identities.entries(sources, &object.id).map(|entry| &entry.object.attributes);
            let attributes = own.chain(self.gripper.attributes(&object.id)).find(|attributes| !attributes.is_empty());
            object.attributes = attributes.cloned().unwrap_or_default();
            object.existence =
                identities.existence(sources, &object.id, self.config.min_score).filter(|_| !object.held);
        }
        let silent_sources = sources.silent();
        self.whereabouts.follow(now, &mut objects, !silent_sources.is_empty());
        SceneGraph {
            stamp: now,
            revision,
            silent_sources,
            objects,
            surface,
            speaker,
            robot: self.stated_robot.or(self.tracked_robot),
            jumped_at,
        }
    }
}

fn carrier(view: View<'_>, stated_robot: Option<Viewpoint>, is_mobile: bool) -> Carrier<'_> {
    let stated =
        stated_robot.map(|robot| Isometry3::new(robot.position.coords, Vector::z() * robot.yaw.unwrap_or(0.0)));
    Carrier { view, base: stated.or_else(|| view.pose_of(&view.config.robot_frame, None)), is_mobile }
}

impl Stage for SceneStage {
    fn handle(&mut self, now: Seconds, event: &Event, out: &mut Vec<Event>) {
        if let Some(furniture) = self.furniture.take() {
            self.take_observations(now, &furniture, FURNITURE, Seconds::INFINITY, out);
        }
        match event {
            Event::Objects(observations) => {
                let lifetime = Some(self.config.object_lifetime).filter(|lifetime| *lifetime > 0.0);
                self.take_observations(
                    now,
                    observations,
                    &observations.source,
                    lifetime.unwrap_or(Seconds::INFINITY),
                    out,
                );
            }
            Event::Transforms(transforms) => self.take_transforms(now, transforms),
            Event::Command(command) => {
                self.has_changed |= self.gripper.take_command(now, command, &self.sources, &self.identities);
            }
            Event::CommandResult(result) => self.has_changed |= self.gripper.take_result(result),
            _ => {}
        }
        self.watch_sources(now, out);
        self.pass_time(now, out);
        if self.has_changed && self.quota.spend(now, self.sources.store.len()) {
            out.push(Event::SceneGraph(Arc::new(self.next_graph(now))));
        }
    }

    fn deadline(&self) -> Option<Seconds> {
        let times = [
            self.furniture.as_ref().map(|_| 0.0),
            self.has_changed.then(|| self.quota.renewal()),
            self.overdue,
            self.sources.deadline(self.config.silence_limit),
            Some(self.next_expiry),
        ];
        times.into_iter().flatten().filter(|time| time.is_finite()).reduce(f64::min)
    }
}
