//! Checks the objects of a message, and describes those that can be used.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use ostend_core::tf::{ProblemLimiter, check_pose};
use ostend_core::{Event, Hypothesis, Observation, Observations, Point, Seconds, SourceKind, Vector};
use ostend_lexicon::Lexicon;

use crate::entry::Entry;
use crate::scores::Scale;
use crate::store::MAX_OBJECTS;
use crate::view::{View, is_optical};
use crate::{ClassNames, Tracking, attributes, doubles, label};

/// No object in a scene is a kilometre long.
const MAX_EXTENT: f64 = 1e3;
/// More boxes on one thing than a detector has classes that look alike.
const MAX_DOUBLES: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Fault {
    DuplicateId,
    Class,
    Pose,
    Unreal,
    Size,
    Scores,
}

/// What is left of a message's objects.
pub(crate) struct Taken {
    pub entries: Vec<Entry>,
    /// The ids of those that scored too little, or were a second box on another.
    pub dismissed: Vec<String>,
}

#[derive(Debug)]
pub(crate) struct Intake {
    /// In the language that the labels were last seen to be in.
    lexicon: Lexicon,
    pub class_names: Arc<ClassNames>,
    problem_limiter: ProblemLimiter<Fault>,
}

impl Intake {
    pub fn new(lexicon: Lexicon) -> Self {
        Self { lexicon, class_names: Arc::default(), problem_limiter: ProblemLimiter::default() }
    }

    /// `lifetime` is that of objects which state none.
    pub fn entries(
        &mut self,
        now: Seconds,
        message: &Observations,
        (source, lifetime): (&str, Seconds),
        view: View,
        out: &mut Vec<Event>,
    ) -> Taken {
        let stamp = if message.stamp.is_finite() { message.stamp } else { 0.0 };
        let objects = &message.objects[..message.objects.len().min(MAX_OBJECTS)];
        self.notice_language(objects);
        let has_lifetimes = objects.iter().any(|object| object.lifetime.is_some());
        let is_detection = |observation: &Observation| {
            // Among markers that expire, one that does not is part of the room.
            let is_detected = message.kind == SourceKind::Detector && observation.lifetime.is_some() == has_lifetimes;
            view.config.may_track(source, message.kind)
                && (is_detected || observation.id.is_empty() || view.config.tracking == Tracking::Always)
        };
        // Whether or not they are tracked, a detector's reports have its scores and its doubles.
        let is_of_detector = |object: &Observation| message.kind == SourceKind::Detector || is_detection(object);
        let scores = self.scores(now, objects, objects.iter().any(is_of_detector), view, out);
        let may_be_double = |object: &Observation| is_of_detector(object) && !object.names.is_empty() && !object.held;
        let contenders = objects.iter().zip(&scores).map(|(object, score)| score.filter(|_| may_be_double(object)));
        let leaders = doubles::leaders_in(objects, contenders);
        let mut followers = HashMap::<usize, Vec<&Observation>>::new();
        for (double, leader) in objects.iter().zip(&leaders) {
            leader.iter().for_each(|leader| followers.entry(*leader).or_default().push(double));
        }
        let (mut seen, mut dismissed, mut entries) = (HashSet::new(), Vec::new(), Vec::with_capacity(objects.len()));
        for (index, observation) in objects.iter().enumerate() {
            let (id, is_detection) = (observation.id.as_str(), is_detection(observation));
            let Some(score) = scores[index].filter(|_| leaders[index].is_none()) else {
                dismissed.push(id.to_owned());
                continue;
            };
            // A detector may give one id to two things, and its track is then none the worse.
            let is_repeated = !id.is_empty() && !seen.insert(id);
            if is_repeated && !is_detection {
                let message = || format!("duplicate id \"{id}\" in one message: kept the first object");
                self.problem_limiter.report(now, Fault::DuplicateId, out, message);
                continue;
            }
            let pose = match check_pose(&observation.pose) {
                Ok(pose) => pose,
                Err(error) => {
                    self.problem_limiter.report(now, Fault::Pose, out, || format!("ignored object \"{id}\": {error}"));
                    continue;
                }
            };
            if let Some(cause) = is_detection.then(|| why_unreal(observation, objects, view)).flatten() {
                let (name, [x, y, z]) =
                    (observation.names.first().map_or(id, |name| &name.label), pose.position.into());
                let message = || format!("ignored a detection of \"{name}\" at ({x:.2}, {y:.2}, {z:.2}): {cause}");
                self.problem_limiter.report(now, Fault::Unreal, out, message);
                continue;
            }
            let (mut names, size) = (self.names(now, observation, out), self.size(now, observation, out));
            for double in followers.get(&index).into_iter().flatten().take(MAX_DOUBLES) {
                let rivals = self.names(now, double, out);
                let is_new = |rival: &Hypothesis| names.iter().all(|name| name.label != rival.label);
                let rivals: Vec<_> = rivals.into_iter().filter(is_new).collect();
                names.extend(rivals);
            }
            let mut object = attributes::describe(&self.lexicon, observation, &names, size, now);
            if is_repeated {
                object.id.clear();
            }
            let own_lifetime = observation.lifetime.filter(|own| *own > 0.0);
            entries.push(Entry {
                is_detection,
                score,
                has_own_lifetime: own_lifetime.is_some(),
                ..Entry::new(object, source, &observation.frame, (stamp, pose), own_lifetime.unwrap_or(lifetime))
            });
        }
        dismissed.retain(|id| !id.is_empty() && !seen.contains(id.as_str()));
        Taken { entries, dismissed }
    }

    /// The score of each object, unless that is too low.
    fn scores(
        &mut self,
        now: Seconds,
        objects: &[Observation],
        is_detector: bool,
        view: View,
        out: &mut Vec<Event>,
    ) -> Vec<Option<f64>> {
        let least = view.config.min_score;
        let scale = Scale::of(objects, is_detector, least);
        let scores: Vec<_> = objects.iter().map(|object| scale.score(object)).collect();
        // A few low scores beside good ones are every detector's habit.
        if !scores.is_empty() && scores.iter().all(Option::is_none) {
            let message = || format!("ignored all objects of a message: they score less than scene.min_score, {least}");
            self.problem_limiter.report(now, Fault::Scores, out, message);
        }
        scores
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
                self.problem_limiter.report(now, Fault::Class, out, message);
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
            self.problem_limiter.report(now, Fault::Size, out, message);
        }
        (is_sound && size.norm() > 0.0).then_some(size)
    }
}

/// Why a detection cannot be where it is said to be, if so. `all` are those of its message.
fn why_unreal(detection: &Observation, all: &[Observation], view: View) -> Option<String> {
    let (position, frame, range) = (detection.pose.position, &detection.frame, view.config.max_range);
    // A marker may be drawn at the origin of its thing's own frame.
    if position == Point::origin() && (detection.lifetime.is_none() || is_optical(frame)) {
        return Some("a position of zero means that it has no depth".to_owned());
    }
    if is_optical(frame) && position.z <= 0.0 {
        return Some("that is not in front of the camera".to_owned());
    }
    if range == 0.0 || position.coords.norm() <= range {
        return None;
    }
    // On a large site everything is far from the origin, but near the robot, or failing that near the rest.
    let robot = view.frames.locate(frame, &view.config.robot_frame, None).ok().map(|robot| robot.pose.position);
    let robot = robot.or(view.pose_of(&view.config.robot_frame, None).map(|robot| robot.translation.vector.into()));
    let is_near = |other: Point| (other - position).norm() <= range;
    let is_plausible = match robot {
        Some(robot) => is_near(robot),
        None => {
            view.is_world(frame) && 2 * all.iter().filter(|it| is_near(it.pose.position)).count() > all.len().max(2)
        }
    };
    (!is_plausible).then(|| format!("that is more than scene.max_range, {range} m, away. Is it in metres?"))
}
