//! Follows a camera's stream.

mod memory;
pub(crate) mod placement;
mod stillness;

use std::sync::Arc;
use std::sync::mpsc::{Receiver, TryRecvError, channel};

use ostend_core::tf::{Frames, ProblemLimiter};
use ostend_core::{
    CameraMessage, Event, Forearm, Invalid, NamedBox, Observations, Point, SIGHT, Seconds, SourceKind, Stage,
};

use self::memory::Memory;
use self::placement::Placement;
use self::stillness::Sketch;
use crate::geometry::Survey;
use crate::input::pairing::Pairing;
use crate::naming::name_by_boxes;
use crate::{Frame, Models, SightConfig, Thing, View};

/// A still scene is looked at afresh this often, for its light may change.
const REFRESH: Seconds = 2.0;
/// So many things are named at a time, so that the first of a full table need not wait for the last.
const MOST_NAMED: usize = 4;
/// A stamp further than this from its arrival is on another clock, and a detector's boxes this old are of another scene.
const MOST_DELAY: Seconds = 1.0;

/// Runs the naming: at once in a replay, and on another thread in a node.
pub type Spawn = Box<dyn Fn(Box<dyn FnOnce() + Send>) + Send>;

type Named = Result<Vec<(u64, Thing)>, Invalid>;

/// Takes [`Event::Camera`] and [`Event::Transforms`], and gives [`Event::Objects`] and [`Event::Forearm`] for each frame.
pub struct Sight {
    config: SightConfig,
    models: Arc<Models>,
    spawn: Spawn,
    pairing: Pairing,
    frames: Frames,
    last: Option<Looked>,
    memory: Memory,
    /// The user's latest detections, and when they arrived.
    boxes: Option<(Seconds, Vec<NamedBox>)>,
    naming: Option<Receiver<Named>>,
    has_advised: bool,
    problem_limiter: ProblemLimiter<bool>,
}

/// The last frame that was looked at in full.
struct Looked {
    at: Seconds,
    sketch: Sketch,
    view: View,
    has_arm: bool,
    placement: Placement,
    report: Observations,
}

impl Sight {
    /// One that has seen nothing yet.
    pub fn new(config: SightConfig, models: Arc<Models>, spawn: Spawn) -> Self {
        let (pairing, frames, last, memory, boxes, naming, has_advised, problem_limiter) = Default::default();
        Self { config, models, spawn, pairing, frames, last, memory, boxes, naming, has_advised, problem_limiter }
    }

    /// The latest view, in the table's frame, and when it was had.
    pub fn view(&self) -> Option<(Seconds, &View)> {
        self.last.as_ref().map(|last| (last.at, &last.view))
    }

    /// Where tf has the gripper in the world.
    pub fn gripper(&self) -> Option<Point> {
        self.place_of(&self.config.gripper_frame)
    }

    fn place_of(&self, frame: &str) -> Option<Point> {
        let located = self.frames.contains(frame).then(|| self.frames.locate(&self.config.world_frame, frame, None));
        Some(located?.ok()?.pose.position)
    }

    /// Takes a frame of `stamp`, from the camera with this optical frame.
    pub fn watch(
        &mut self,
        stamp: Seconds,
        optical_frame: &str,
        frame: &Frame,
        out: &mut Vec<Event>,
    ) -> Result<(), Invalid> {
        let sketch = Sketch::of(frame);
        let is_still = |last: &Looked| {
            !last.has_arm && (0.0..REFRESH).contains(&(stamp - last.at)) && last.sketch.is_like(&sketch)
        };
        let last = match self.last.take().filter(is_still) {
            Some(last) => last,
            None => self.look(stamp, optical_frame, frame, sketch)?,
        };
        self.name(stamp, frame, out);
        let Placement { world_from_table, frame, frame_from_table } = &last.placement;
        let objects = self.memory.things.iter().map(|known| known.thing.observation(frame, frame_from_table)).collect();
        out.push(Event::Objects(Observations { stamp, objects, ..last.report.clone() }));
        out.push(Event::Forearm(Forearm {
            stamp,
            line: last.view.forearm.map(|line| line.map(|end| world_from_table * end)),
        }));
        self.last = Some(last);
        Ok(())
    }

    fn look(&mut self, stamp: Seconds, optical_frame: &str, frame: &Frame, sketch: Sketch) -> Result<Looked, Invalid> {
        let mut survey = Survey::of(frame).map_err(Invalid::new)?;
        let placement =
            Placement::of(&self.config, &self.frames, (optical_frame, stamp), &survey.cloud.from_camera.cast())?;
        let SightConfig { robot_frame, gripper_frame, .. } = &self.config;
        let links =
            self.frames.ancestry(gripper_frame).filter(|link| self.frames.joints_below(robot_frame, link).is_some());
        let in_table = |joint: Point| placement.world_from_table.inverse_transform_point(&joint).coords.cast();
        let joints: Vec<_> = links.filter_map(|link| self.place_of(link)).map(in_table).collect();
        let view = survey.view(frame, &joints);
        self.memory.update(stamp, view.things.clone(), &survey, placement.world_from_table);
        let surface = Some(view.surface(&placement.world_from_table));
        let report =
            Observations { source: SIGHT.to_owned(), kind: SourceKind::Detector, surface, ..Observations::default() };
        let has_arm = view.forearm.is_some();
        Ok(Looked { at: stamp, sketch, view, has_arm, placement, report })
    }

    fn name(&mut self, now: Seconds, frame: &Frame, out: &mut Vec<Event>) {
        if self.naming.is_none() && self.memory.things.iter().any(|known| known.is_due(now)) {
            match self.models.advice() {
                Some(_) if self.boxes.is_some() => {}
                Some(advice) if self.config.yolo.is_empty() => {
                    out.extend(
                        (!std::mem::replace(&mut self.has_advised, true)).then(|| Event::Problem(advice.to_owned())),
                    );
                }
                _ => self.ask(now, frame),
            }
        }
        match self.naming.as_ref().map(Receiver::try_recv) {
            None | Some(Err(TryRecvError::Empty)) => {}
            Some(answer) => {
                self.naming = None;
                match answer.unwrap_or_else(|_| Err("naming failed, which is a bug".into())) {
                    Ok(named) => self.take_names(named),
                    Err(cause) => {
                        self.problem_limiter.report(now, true, out, || format!("cannot name things: {cause}"))
                    }
                }
            }
        }
        if let Some((_, boxes)) = self.boxes.as_ref().filter(|(arrived, _)| (now - arrived).abs() < MOST_DELAY) {
            name_by_boxes(
                self.memory.things.iter_mut().filter(|known| !known.is_hidden).map(|known| &mut known.thing),
                boxes,
            );
        }
    }

    fn ask(&mut self, now: Seconds, frame: &Frame) {
        let due = self.memory.things.iter_mut().filter(|known| known.is_due(now)).take(MOST_NAMED).map(|known| {
            known.was_asked = true;
            (known.serial, known.thing.clone())
        });
        let (serials, mut things): (Vec<_>, Vec<_>) = due.unzip();
        let ((sender, receiver), models, color) = (channel(), Arc::clone(&self.models), frame.color.clone());
        self.naming = Some(receiver);
        (self.spawn)(Box::new(move || {
            let named = models.name(&color, &mut things);
            // Were the stream over, there would be no one to tell.
            let _ = sender.send(named.map(|()| serials.into_iter().zip(things).collect()));
        }));
    }

    fn take_names(&mut self, named: Vec<(u64, Thing)>) {
        for (serial, Thing { names, look, .. }) in named {
            let own =
                self.memory.things.iter_mut().find(|known| known.serial == serial && known.thing.names.is_empty());
            if let Some(known) = own {
                (known.thing.names, known.thing.look) = (names, look);
            }
        }
    }

    fn take(&mut self, now: Seconds, message: &Arc<CameraMessage>, out: &mut Vec<Event>) -> Result<(), Invalid> {
        let on_our_clock = |stamp: Seconds| if (now - stamp).abs() <= MOST_DELAY { stamp } else { now };
        if let CameraMessage::Boxes(stamp, boxes) = &**message {
            self.boxes = Some((on_our_clock(*stamp), boxes.clone()));
        }
        let Some(shot) = self.pairing.take(now, message, 1.0 / self.config.rate)? else { return Ok(()) };
        self.watch(on_our_clock(shot.stamp), &shot.optical_frame, &shot.frame, out)
    }
}

impl Stage for Sight {
    fn handle(&mut self, now: Seconds, event: &Event, out: &mut Vec<Event>) {
        match event {
            Event::Transforms(transforms) => {
                self.frames.sweep(now);
                // The vive stage hears the same messages, and reports the bad ones.
                transforms.iter().for_each(|transform| drop(self.frames.insert(transform)));
            }
            Event::Camera(message) => {
                if let Err(cause) = self.take(now, message, out) {
                    self.problem_limiter.report(now, false, out, || format!("cannot see: {cause}"));
                }
            }
            _ => {}
        }
    }
}
