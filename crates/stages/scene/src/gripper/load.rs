//! A thing that the robot has been sent for, and how it rides along once it is held.

use nalgebra::Isometry3;
use ostend_core::{Object, Point, Seconds};

use crate::entry::Entry;
use crate::view::View;

/// An arm carries a thing within this many metres of its base.
pub(super) const CARRYING_REACH: f64 = 1.0;

/// Where the robot is now.
#[derive(Clone, Copy)]
pub(crate) struct Carrier<'a> {
    pub view: View<'a>,
    pub base: Option<Isometry3<f64>>,
    /// Whether the base has ever been seen to move.
    pub is_mobile: bool,
}

impl Carrier<'_> {
    pub(super) fn gripper(self) -> Option<Isometry3<f64>> {
        self.view.pose_of(&self.view.config.gripper_frame, None)
    }

    /// How far a place is from the base, along the floor.
    pub(super) fn distance(self, place: Point) -> Option<f64> {
        self.base.map(|base| (place.coords - base.translation.vector).xy().norm())
    }
}

/// Why a thing is taken to be held.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Basis {
    /// It was sent for, and has left its place.
    Inferred,
    /// The robot said so at this time.
    Reported(Seconds),
    /// A source of objects says so.
    Stated,
}

#[derive(Debug)]
pub(super) struct Load {
    /// As it was last in the graph.
    pub entry: Entry,
    /// Where it lay when it was sent for.
    pub origin: Point,
    /// `None` while it is not held.
    pub basis: Option<Basis>,
    /// The stamp of the utterance that last sent for it.
    pub said: Seconds,
    /// Whether the robot has been near enough to take it.
    pub was_reached: bool,
    pub is_out_of_view: bool,
    /// A detector's last word on it, once another source has taken over by saying that it is held.
    pub sighting: Option<Entry>,
    /// Whether nothing has seen it since it was put in the gripper.
    is_stowed: bool,
    /// The pose of what carries it, at the moment for which its own is known.
    anchor: Option<Isometry3<f64>>,
}

impl Load {
    pub fn new(entry: Entry) -> Self {
        let origin = entry.object.position;
        let (basis, said, was_reached, is_out_of_view, sighting, is_stowed, anchor) = Default::default();
        Self { entry, origin, basis, said, was_reached, is_out_of_view, sighting, is_stowed, anchor }
    }

    /// A source that says that a thing is held gives it in the frame that holds it, if in any.
    fn bearer(&self, carrier: Carrier) -> Option<Isometry3<f64>> {
        let has_own = self.basis == Some(Basis::Stated) && !carrier.view.is_world(&self.entry.frame);
        has_own.then(|| carrier.view.pose_of(&self.entry.frame, None)).flatten().or(carrier.gripper()).or(carrier.base)
    }

    /// Takes it to be held, at its last known place.
    pub fn hold(&mut self, basis: Basis, carrier: Carrier) {
        if self.basis.replace(basis).is_none() {
            self.anchor = self.bearer(carrier);
        }
    }

    /// Takes what the sources say of it.
    pub fn refresh(&mut self, entry: &Entry, object: &Object, carrier: Carrier) {
        let is_news = object.last_seen != self.entry.object.last_seen;
        let before = std::mem::replace(&mut self.entry, Entry { object: object.clone(), ..entry.clone() });
        if before.is_detection {
            self.sighting = (!entry.is_detection).then_some(before);
        }
        self.is_stowed &= !is_news;
        if self.basis.is_some() && (is_news || self.anchor.is_none()) {
            self.anchor = self.bearer(carrier);
        }
    }

    /// Puts it in the gripper, or as near as is known, now that nothing sees it.
    pub fn stow(&mut self, carrier: Carrier) {
        let place = self.carried(carrier).position;
        self.entry.object.position = match (carrier.gripper(), carrier.base) {
            (Some(gripper), _) => gripper.translation.vector.into(),
            (None, Some(base)) => {
                let base = base.translation.vector.xy();
                (base + (place.coords.xy() - base).cap_magnitude(CARRYING_REACH)).push(place.z).into()
            }
            (None, None) => place,
        };
        (self.anchor, self.is_stowed) = (self.bearer(carrier), true);
    }

    /// The object, moved as the robot has since it was last seen.
    pub fn carried(&self, carrier: Carrier) -> Object {
        let mut object = Object { held: true, ..self.entry.object.clone() };
        if let Some((now, then)) = self.bearer(carrier).zip(self.anchor).filter(|(now, then)| now != then) {
            let motion = now * then.inverse();
            object.position = motion * object.position;
            object.orientation = object.orientation.map(|own| motion.rotation * own);
        }
        // The gripper's frame may have come only since.
        if let Some(gripper) = carrier.gripper().filter(|_| self.is_stowed) {
            object.position = gripper.translation.vector.into();
        }
        object
    }
}
