//! The points of view that "left" and "behind" may be meant from.

use ostend_core::{Perspective, Point, Viewpoint};

use crate::entity::{Entity, Flat};
use crate::machine::Machine;
use crate::tape::Node;
use crate::weights::Concept;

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
    fn opposite(&self, center: &Point) -> Self {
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

impl Machine<'_> {
    /// The views that a step may be meant from, each with its odds against the likeliest; `None` for even odds.
    /// `prior` is the concept whose gate is the chance that the speaker's own view is meant.
    pub fn views(&mut self, perspective: Perspective, prior: Concept) -> Vec<(View, Option<Node>)> {
        let (viewpoints, center) = (self.viewpoints, self.layout.stage.center);
        if let Some(view) = viewpoints.stated.or(viewpoints.party(perspective)) {
            return vec![(view, None)];
        }
        match (viewpoints.speaker, viewpoints.robot) {
            (Some(speaker), Some(robot)) if viewpoints.parties_differ(&center) => {
                let own = self.tape.gate(prior, [[viewpoints.says_you, viewpoints.says_me].map(f64::from)]);
                let other = self.tape.not(own);
                let likeliest = self.tape.peak(own).max(self.tape.peak(other));
                let mut odds = |chance: Node| Some(self.tape.affine(chance, 1.0 / likeliest, 0.0));
                vec![(speaker, odds(own)), (robot, odds(other))]
            }
            (Some(view), _) | (_, Some(view)) if perspective == Perspective::Unstated => vec![(view, None)],
            // Nobody knows where the one who was named stands: beside the other, or opposite.
            (Some(view), _) | (_, Some(view)) => vec![(view, None), (view.opposite(&center), None)],
            // In a room, people describe things as seen from its middle.
            (None, None) => vec![(View { position: center, forward: None }, None)],
        }
    }

    /// The best of `gate` over the views that a step may be meant from.
    pub fn over_views(
        &mut self,
        perspective: Perspective,
        prior: Concept,
        mut gate: impl FnMut(&mut Self, &View) -> Node,
    ) -> Node {
        let mut best = None;
        for (view, odds) in self.views(perspective, prior) {
            let seen = gate(self, &view);
            let seen = odds.map_or(seen, |odds| self.tape.product(seen, odds));
            best = Some(best.map_or(seen, |best| self.tape.either(best, seen)));
        }
        best.expect("there is always a view")
    }

    pub fn likeliest_view(&mut self, perspective: Perspective, prior: Concept) -> View {
        let views = self.views(perspective, prior);
        let odds = |(_, odds): &&(View, Option<Node>)| odds.map_or(1.0, |odds| self.tape.peak(odds));
        views.iter().rev().max_by(|a, b| odds(a).total_cmp(&odds(b))).expect("there is always a view").0
    }

    /// Ahead and to the left for someone who looks at a thing. With no view known, they stand square before it.
    pub fn axes_towards(&self, view: &View, thing: &Entity) -> Axes {
        let roams = self.viewpoints.speaker.or(self.viewpoints.robot).is_none();
        let square = || self.open_side(thing).filter(|_| roams).map(|side| -side);
        View { forward: view.forward.or_else(square), ..*view }.axes(&thing.center)
    }

    /// Some people say "in front of" for the far side, as if things faced the way that they do.
    pub fn or_reversed(&mut self, usual: Node, reversed: Node) -> Node {
        self.or_rarely(usual, reversed, Concept::Reversed)
    }

    /// `usual`, or `rare` at the odds that the gate of `concept` gives.
    pub fn or_rarely(&mut self, usual: Node, rare: Node, concept: Concept) -> Node {
        let odds = self.tape.gate(concept, [[]]);
        let rare = self.tape.product(rare, odds);
        self.tape.either(usual, rare)
    }
}
