//! The points of view that "left" and "behind" may be meant from.

use ostend_core::{Perspective, Point, Viewpoint};

use crate::geometry::entity::Flat;

/// Two people who face within this angle of each other agree on left and right: its cosine.
const SAME_WAY: f64 = 0.87;

#[derive(Clone, Copy, Debug)]
pub(crate) struct View {
    pub position: Point,
    /// `None` for someone who turns to whatever they talk about.
    pub forward: Option<Flat>,
}

/// Ahead and to the left, as unit vectors.
#[derive(Clone, Copy)]
pub(crate) struct Axes {
    pub forward: Flat,
    pub left: Flat,
}

impl View {
    pub fn of(viewpoint: Viewpoint) -> Self {
        Self { position: viewpoint.position, forward: viewpoint.yaw.map(|yaw| Flat::new(yaw.cos(), yaw.sin())) }
    }

    pub fn axes(&self, looking_at: &Point) -> Axes {
        let towards = || (looking_at - self.position).xy().try_normalize(1e-6);
        let forward = self.forward.or_else(towards).unwrap_or_else(Flat::x);
        Axes { forward, left: Flat::new(-forward.y, forward.x) }
    }

    /// From the other side of `center`.
    pub fn opposite(&self, center: &Point) -> Self {
        let across = (center - self.position).xy().push(0.0);
        Self { position: self.position + 2.0 * across, forward: self.forward.map(|forward| -forward) }
    }
}

/// What an utterance and its setting say about the point of view.
#[derive(Clone, Copy, Default)]
pub(crate) struct Viewpoints {
    pub speaker: Option<View>,
    pub robot: Option<View>,
    /// From "facing the window".
    pub stated: Option<View>,
    pub says_you: bool,
    pub says_me: bool,
}

impl Viewpoints {
    pub fn party(&self, perspective: Perspective) -> Option<View> {
        match perspective {
            Perspective::Speaker => self.speaker,
            Perspective::Robot => self.robot,
            Perspective::Unstated => None,
        }
    }

    /// Whether the speaker's left is not the robot's.
    pub fn parties_differ(&self, center: &Point) -> bool {
        let (Some(speaker), Some(robot)) = (self.speaker, self.robot) else { return false };
        speaker.axes(center).forward.dot(&robot.axes(center).forward) < SAME_WAY
    }
}
