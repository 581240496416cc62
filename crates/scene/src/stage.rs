//! The stage itself.

use std::collections::HashSet;
use std::sync::Arc;

use ostend_core::{
    Event, Hypothesis, Observation, Observations, SceneGraph, Seconds, Stage, Surface, Transform, Vector, Viewpoint,
};
use ostend_frames::{Complaints, Frames, Quota, check_pose};
use ostend_lexicon::Lexicon;

use crate::config::{SceneConfig, is_sound_surface, is_sound_viewpoint, viewpoint};
use crate::store::{Entry, MAX_OBJECTS, Store, TRANSFORM_WAIT};
use crate::view::View;
use crate::{ClassNames, attributes, label, robot, sizes};

/// No object in a scene is a kilometre long.
const MAX_EXTENT: f64 = 1e3;
/// The graphs of a tenth of a second hold this many objects at most. Faster changes go out together.
const GRAPH_QUOTA: (usize, Seconds) = (2 * MAX_OBJECTS, 0.1);
/// Localisers stamp their corrections ahead by up to this, and trackers meet them only then.
const POSTDATING: Seconds = 2.0;
/// The source that the furniture counts as.
const FURNITURE: &str = "furniture";

/// Takes [`Event::Objects`] and [`Event::Transforms`], and gives an [`Event::SceneGraph`] for every report of objects,
/// and whenever time or a transform changes the scene.
#[derive(Debug)]
pub struct SceneStage {
    config: SceneConfig,
    /// In the language that the labels were last seen to be in.
    lexicon: Lexicon,
    class_names: Arc<ClassNames>,
    /// Until the first event puts it in the scene.
    furniture: Option<Arc<Observations>>,
    frames: Frames,
    store: Store,
    surface: Option<Surface>,
    speaker: Option<Viewpoint>,
    /// From the config or a source of objects; it overrules tf.
    stated_robot: Option<Viewpoint>,
    tracked_robot: Option<Viewpoint>,
    jumped_at: Option<Seconds>,
    revision: u64,
    /// Whether the scene differs from the last graph.
    has_changed: bool,
    quota: Quota,
    next_expiry: Seconds,
    /// When to report that some objects have no place; infinite once that is done.
    overdue: Option<Seconds>,
    complaints: Complaints<Fault>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Fault {
    DuplicateId,
    Class,
    Pose,
    Size,
    TooMany,
    Setting,
    NoTransform,
}

impl SceneStage {
    /// An empty scene. `config` should have passed [`SceneConfig::validate`]. Labels are taken to be in the language
    /// of `lexicon` until some show otherwise.
    pub fn new(config: SceneConfig, lexicon: Arc<Lexicon>) -> Self {
        Self {
            lexicon: Arc::unwrap_or_clone(lexicon),
            class_names: Arc::default(),
            furniture: None,
            frames: Frames::default(),
            store: Store::default(),
            surface: config.surface(),
            speaker: viewpoint(&config.speaker_pose),
            stated_robot: viewpoint(&config.robot_pose),
            tracked_robot: None,
            jumped_at: None,
            revision: 0,
            has_changed: false,
            quota: Quota::new(GRAPH_QUOTA.0, GRAPH_QUOTA.1),
            next_expiry: Seconds::INFINITY,
            overdue: None,
            complaints: Complaints::default(),
            config,
        }
    }

    /// This stage with the contents of the files that `class_names` and `furniture` name.
    pub fn with_files(self, class_names: Arc<ClassNames>, furniture: Option<Arc<Observations>>) -> Self {
        Self { class_names, furniture, ..self }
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
        observations.removed.iter().for_each(|id| self.store.remove(source, id));
        let stamp = if observations.stamp.is_finite() { observations.stamp } else { 0.0 };
        let objects = &observations.objects[..observations.objects.len().min(MAX_OBJECTS)];
        self.notice_language(objects);
        let (mut seen, mut places, mut entries) = (HashSet::new(), HashSet::new(), Vec::with_capacity(objects.len()));
        for (index, observation) in objects.iter().enumerate() {
            let id = observation.id.as_str();
            if !id.is_empty() && !seen.insert(id) {
                let message = || format!("duplicate id \"{id}\" in one message: kept the first object");
                self.complaints.report(now, Fault::DuplicateId, out, message);
                continue;
            }
            // A detector that suppresses no overlaps gives one thing twice.
            let centimetres = observation.pose.position.map(|coordinate| (coordinate * 100.0).round() as i64);
            if id.is_empty() && !places.insert((centimetres, observation.names.first().map(|name| &name.label))) {
                continue;
            }
            let pose = match check_pose(&observation.pose) {
                Ok(pose) => pose,
                Err(error) => {
                    self.complaints.report(now, Fault::Pose, out, || format!("ignored object \"{id}\": {error}"));
                    continue;
                }
            };
            let (names, size) = (self.names(now, observation, out), self.size(now, observation, out));
            let object = attributes::describe(&self.lexicon, observation, &names, size, now);
            let lifetime = observation.lifetime.filter(|own| *own > 0.0).unwrap_or(lifetime);
            let mut entry = Entry::new(object, source, &observation.frame, (stamp, pose), lifetime);
            entry.attributes = observations.attributes.get(&index).map(attributes::free).unwrap_or_default();
            entries.push(entry);
        }
        let view = View { frames: &self.frames, config: &self.config };
        if !self.store.report(now, source, entries, observations.clear, view)
            || objects.len() < observations.objects.len()
        {
            let message = || format!("ignored some objects: a scene holds at most {MAX_OBJECTS}");
            self.complaints.report(now, Fault::TooMany, out, message);
        }
        self.take_setting(now, observations, out);
        (self.next_expiry, self.has_changed) = (self.store.expire(now), true);
    }

    fn take_setting(&mut self, now: Seconds, observations: &Observations, out: &mut Vec<Event>) {
        let surface = observations.surface.filter(is_sound_surface);
        let [speaker, robot] = [observations.speaker, observations.robot].map(|own| own.filter(is_sound_viewpoint));
        if (surface, speaker, robot) != (observations.surface, observations.speaker, observations.robot) {
            self.complaints.report(now, Fault::Setting, out, || {
                "ignored a surface, speaker or robot whose numbers are not finite, or whose size is not positive".into()
            });
        }
        self.surface = surface.or(self.surface);
        self.speaker = speaker.or(self.speaker);
        self.stated_robot = robot.or(self.stated_robot);
    }

    fn notice_language(&mut self, objects: &[Observation]) {
        let likeliest = objects.iter().filter_map(|object| object.names.iter().max_by(|a, b| a.p.total_cmp(&b.p)));
        let labels: HashSet<_> = likeliest.filter_map(|name| self.class_names.name(&name.label)).collect();
        let labels: HashSet<_> = labels.into_iter().map(label::tidy).collect();
        if let Some(lexicon) = self.lexicon.of_labels(labels.iter().map(String::as_str)) {
            self.lexicon = lexicon;
        }
    }

    fn names(&mut self, now: Seconds, observation: &Observation, out: &mut Vec<Event>) -> Vec<Hypothesis> {
        let named = |Hypothesis { label, p }: &Hypothesis| {
            let name = self.class_names.name(label).unwrap_or_else(|| {
                let message = || format!("class {label} has no name; list it in the file that scene.class_names names");
                self.complaints.report(now, Fault::Class, out, message);
                label
            });
            Hypothesis { label: name.to_owned(), p: *p }
        };
        observation.names.iter().map(named).collect()
    }

    fn size(&mut self, now: Seconds, observation: &Observation, out: &mut Vec<Event>) -> Option<Vector> {
        let size = observation.size?;
        let is_sound = size.iter().all(|side| (0.0..=MAX_EXTENT).contains(side));
        if !is_sound {
            let message = || format!("ignored the size {:?} of object \"{}\"", size.as_slice(), observation.id);
            self.complaints.report(now, Fault::Size, out, message);
        }
        (is_sound && size.norm() > 0.0).then_some(size)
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
                self.store.shift(&self.frames, &transform.child, &motion);
                self.jumped_at = Some(transform.stamp.clamp(now, now + POSTDATING));
                (self.tracked_robot, self.has_changed) = (None, true);
            }
        }
        self.has_changed |= self.store.place_waiting(now, View { frames: &self.frames, config: &self.config });
        if is_robot_moved
            && self.stated_robot.is_none()
            && self.frames.contains(&self.config.robot_frame)
            && let Some(robot) = robot::moved(&self.frames, &self.config, self.tracked_robot)
        {
            (self.tracked_robot, self.has_changed) = (Some(robot), true);
        }
    }

    /// Forgets what has expired by now, and reports what has been without a place for too long.
    fn pass_time(&mut self, now: Seconds, out: &mut Vec<Event>) {
        // A jump that lies further ahead is from before the clock was set back.
        self.has_changed |= self.jumped_at.take_if(|jump| *jump > now + POSTDATING).is_some();
        if self.next_expiry <= now {
            let count = self.store.len();
            self.next_expiry = self.store.expire(now);
            self.has_changed |= self.store.len() < count;
        }
        let Some(error) = &self.store.unplaced else { return self.overdue = None };
        if *self.overdue.get_or_insert(now + TRANSFORM_WAIT) <= now {
            self.overdue = Some(Seconds::INFINITY);
            self.complaints.report(now, Fault::NoTransform, out, || format!("some objects have no place yet: {error}"));
        }
    }

    fn next_graph(&mut self, now: Seconds) -> SceneGraph {
        (self.revision, self.has_changed) = (self.revision + 1, false);
        let mut objects = self.store.objects(self.config.merge_radius);
        sizes::compare(&mut objects);
        let Self { revision, surface, speaker, jumped_at, .. } = *self;
        SceneGraph {
            stamp: now,
            revision,
            attributes: self.store.attributes(&objects),
            objects,
            surface,
            speaker,
            robot: self.stated_robot.or(self.tracked_robot),
            jumped_at,
            ..SceneGraph::default()
        }
    }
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
            _ => {}
        }
        self.pass_time(now, out);
        if self.has_changed && self.quota.spend(now, self.store.len()) {
            out.push(Event::SceneGraph(Arc::new(self.next_graph(now))));
        }
    }

    fn deadline(&self) -> Option<Seconds> {
        let times = [
            self.furniture.as_ref().map(|_| 0.0),
            self.has_changed.then(|| self.quota.renewal()),
            self.overdue,
            Some(self.next_expiry),
        ];
        times.into_iter().flatten().filter(|time| time.is_finite()).reduce(f64::min)
    }
}
