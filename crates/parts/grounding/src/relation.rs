//! How well each spatial relation holds between two entities.

use ostend_core::{Perspective, Step};

use crate::edges::Edges;
use crate::entity::{Entity, Flat};
use crate::machine::{Field, Machine};
use crate::tape::Node;
use crate::view::{Axes, View};
use crate::weights::Concept;

/// Things within this angle of a direction compete to be the one that lies that way.
const CONE: f64 = 0.9;
/// A box that starts this far above the lowest in a room, in metres, is not on the floor.
const ALOFT: f64 = 0.25;
/// What hangs on a wall is still above a thing that stands this far out from it, in metres.
const OVERHEAD: f64 = 0.5;

/// A relation such as `left` or `above right`, as steps ahead and to the left.
#[derive(Clone, Copy, Default)]
pub(crate) struct Direction {
    pub forward: f64,
    pub left: f64,
    /// Said as of a picture or a map: "above", "north".
    pub is_pictorial: bool,
}

impl Direction {
    pub fn named(concept: &str) -> Option<Self> {
        let mut direction = Self::default();
        for part in concept.split(' ') {
            match part {
                "left" | "west" => direction.left = 1.0,
                "right" | "east" => direction.left = -1.0,
                "behind" | "above" | "on" | "north" => direction.forward = 1.0,
                "front" | "under" | "supports" | "south" => direction.forward = -1.0,
                _ => return None,
            }
            direction.is_pictorial |= !matches!(part, "left" | "right" | "behind" | "front");
        }
        Some(direction)
    }

    pub fn along(&self, axes: &Axes) -> Flat {
        (axes.forward * self.forward + axes.left * self.left).normalize()
    }

    /// The gate for the chance that it is meant from the speaker's side.
    pub fn view_prior(&self) -> Concept {
        match self {
            Self { is_pictorial: true, .. } => Concept::ViewPicture,
            Self { left: 0.0, .. } => Concept::ViewDepth,
            _ => Concept::ViewLateral,
        }
    }
}

impl Machine<'_> {
    /// How well the step's relation holds on each edge.
    pub fn relation(&mut self, step: &Step, edges: &Edges) -> Node {
        let holds = match step.concept.as_str() {
            "on" | "supports" | "above" | "under" => self.upright(step, edges),
            "in" => self.stacked(Concept::In, edges, false),
            "contains" => self.stacked(Concept::In, edges, true),
            "with" | "from" | "at" => {
                let (on, inside) = (
                    self.stacked(Concept::On, edges, step.concept == "with"),
                    self.stacked(Concept::In, edges, step.concept == "with"),
                );
                let (held, near) = (self.tape.either(on, inside), self.proximity(Concept::Near, edges));
                let near = if step.concept == "from" { self.tape.affine(near, 0.05, 0.0) } else { near };
                self.or_rarely(held, near, Concept::Loosely)
            }
            "beside" => self.proximity(Concept::Beside, edges),
            "touching" => self.proximity(Concept::Touching, edges),
            "far" => self.proximity(Concept::Far, edges),
            "same side" => self.same_side(edges),
            "same wall" | "opposite wall" => self.wall_relation(edges, step.concept != "same wall"),
            "faces" | "backs" if self.layout.room.is_some() => {
                self.faces(edges, if step.concept == "faces" { 1.0 } else { -1.0 })
            }
            "opposite" if self.layout.room.is_some() => self.across(edges),
            "opposite" | "faces" => self.opposite(edges),
            concept => match Direction::named(concept) {
                Some(direction) => self.direction(direction, step, edges),
                None => self.proximity(Concept::Near, edges),
            },
        };
        let holds = self.or_together(holds, step, edges);
        let holds = self.with_residual(holds, step, edges);
        // Nothing is beside itself, but the top of a stack is on the rest.
        let is_upright = matches!(step.concept.as_str(), "on" | "above" | "from");
        let distinct = edges
            .pairs()
            .map(|(a, b, _)| f64::from(!a.shares_member(b) || is_upright && b.members.len() > a.members.len()));
        self.tape.scaled(holds, distinct)
    }

    /// On a flat table people say "above" of what lies beyond, as in a picture.
    fn upright(&mut self, step: &Step, edges: &Edges) -> Node {
        let says_on = matches!(step.concept.as_str(), "on" | "supports");
        let is_converse = matches!(step.concept.as_str(), "supports" | "under");
        let physical = self.stacked(if says_on { Concept::On } else { Concept::Above }, edges, is_converse);
        let Some(direction) = Direction::named(&step.concept) else { return physical };
        let pictorial = self.direction(direction, step, edges);
        let odds = self.tape.gate(Concept::Pictorial, [[self.layout.is_flat(), says_on].map(f64::from)]);
        let pictorial = self.tape.product(pictorial, odds);
        self.tape.either(physical, pictorial)
    }

    fn stacked(&mut self, concept: Concept, edges: &Edges, is_converse: bool) -> Node {
        let layout = self.layout;
        let rows = edges.pairs().map(|(candidate, landmark, _)| {
            let (upper, lower) = if is_converse { (landmark, candidate) } else { (candidate, landmark) };
            let rest = lower.members.iter().filter(|member| !upper.members.contains(member));
            let rest =
                upper.shares_member(lower).then(|| Entity::around(rest.map(|&member| &layout.boxes[member]))).flatten();
            let lower = rest.as_ref().unwrap_or(lower);
            // A picture is above the couch without being over it.
            let is_higher = upper.bottom() > lower.center.z + 0.5 * lower.half.z
                || layout.room.is_some() && concept == Concept::Above && lower.is_tucked_under(upper);
            let leeway =
                (0.5 * upper.radius().max(lower.radius())).max(if layout.room.is_some() { OVERHEAD } else { 0.0 });
            let nearby = (1.0 - upper.gaps(lower).xy().norm() / leeway).max(0.0);
            let is_on_floor = (upper.bottom() - lower.bottom()).abs() < 0.1 * lower.half.z && concept != Concept::In;
            let inside = if is_on_floor { 0.0 } else { upper.inside(lower) };
            [
                upper.rests_on(lower).max(upper.hangs_on(lower) * f64::from(concept == Concept::On)),
                upper.over(lower).max(inside.max(upper.hangs_on(lower)) * f64::from(concept == Concept::On)),
                inside,
                f64::from(is_higher) * nearby,
            ]
        });
        self.tape.gate(concept, rows)
    }

    fn direction(&mut self, direction: Direction, step: &Step, edges: &Edges) -> Node {
        let concept = match direction {
            Direction { forward: 0.0, .. } => Concept::Lateral,
            Direction { left: 0.0, .. } => Concept::Depth,
            _ => Concept::Diagonal,
        };
        let stated = step.amount.and_then(|amount| Some(amount * self.unit_length(&step.unit)?));
        let seen = self.over_views(step.perspective, direction.view_prior(), |machine, view| {
            let ways = edges.per_landmark(|landmark| direction.along(&machine.axes_towards(view, landmark)));
            let usual = machine.lying(concept, edges, stated, &ways);
            if concept != Concept::Depth || direction.is_pictorial {
                return usual;
            }
            let reversed = machine.lying(concept, edges, stated, &ways.iter().map(|way| -way).collect::<Vec<_>>());
            machine.or_reversed(usual, reversed)
        });
        let own_ways = edges.per_landmark(|landmark| self.own_way(direction, step, landmark));
        if own_ways.iter().all(Option::is_none) {
            return seen;
        }
        let ways: Vec<Flat> = own_ways.iter().map(|way| way.unwrap_or_else(Flat::x)).collect();
        let own = self.lying(concept, edges, stated, &ways);
        let has_front = || edges.ends.iter().map(|&end| f64::from(own_ways[end].is_some()));
        let own = self.tape.scaled(own, has_front());
        let frontless = self.tape.scaled(seen, has_front().map(|has_front| 1.0 - has_front));
        let usual = self.tape.sum(own, frontless);
        self.or_rarely(usual, seen, Concept::DespiteFacing)
    }

    /// "In front of the chair" is where it faces, unless the words say from where it is seen.
    pub fn own_way(&self, direction: Direction, step: &Step, landmark: &Entity) -> Option<Flat> {
        let is_viewed = step.perspective != Perspective::Unstated || self.viewpoints.stated.is_some();
        let is_depth = direction.left == 0.0 && !direction.is_pictorial;
        (is_depth && !is_viewed).then(|| self.facing(landmark)).flatten().map(|facing| -direction.forward * facing)
    }

    /// How well each candidate lies from its landmark in that one's of the `ways`, at the `stated` distance if there is one.
    fn lying(&mut self, concept: Concept, edges: &Edges, stated: Option<f64>, ways: &[Flat]) -> Node {
        let layout = self.layout;
        let bearings = edges.per_index(|index| {
            let (landmark, way) = (&edges.landmarks[index], ways[index]);
            let that_way = |other: &Entity| !other.shares_member(landmark) && angle(other, landmark, &way) < CONE;
            (way, layout.nearest(landmark, Entity::distance, that_way), nearest_rival(edges.field, landmark, that_way))
        });
        let rows = edges.pairs().map(|(candidate, landmark, index)| {
            let (way, nearest_object, nearest_rival) = bearings[index];
            let (angle, distance) = (angle(candidate, landmark, &way).min(2.0), candidate.distance(landmark));
            let [gap, past_object, past_rival] = match stated {
                Some(stated) => [
                    0.0,
                    0.0,
                    3.0 * ((candidate.center - landmark.center).xy().norm() - stated).abs().min(stated)
                        / stated.max(1e-3),
                ],
                None => [
                    self.gap(candidate, landmark),
                    self.past(distance, nearest_object),
                    self.past(distance, nearest_rival),
                ],
            };
            [angle, angle * angle, gap, past_object, past_rival, height(candidate, landmark)]
        });
        let rows: Vec<_> = rows.collect();
        self.tape.gate(concept, rows)
    }

    fn proximity(&mut self, concept: Concept, edges: &Edges) -> Node {
        let layout = self.layout;
        let nearest = edges.per_landmark(|landmark| {
            let is_neighbour = |other: &Entity| {
                !other.shares_member(landmark)
                    && (concept != Concept::Beside || other.footprint_overlap(landmark) < 0.5)
            };
            (
                layout.nearest(landmark, Entity::distance, is_neighbour),
                nearest_rival(edges.field, landmark, is_neighbour),
            )
        });
        let rows = edges.pairs().map(|(candidate, landmark, index)| {
            let (distance, (object, rival)) = (candidate.distance(landmark), nearest[index]);
            // A person is no nearer for standing closer to the table's edge, so only rivals count.
            let is_person = landmark.members.is_empty();
            let own = |feature: f64| if is_person && concept != Concept::Far { 0.0 } else { feature };
            let contact = (candidate.gap(landmark) / (2.0 * candidate.radius().min(landmark.radius()))).min(2.0);
            let past_rival = if is_person {
                ((distance - rival).max(0.0) / layout.spacing).ln_1p()
            } else {
                self.past(distance, rival)
            };
            let apart = height(candidate, landmark).max(candidate.over(landmark)).max(landmark.over(candidate));
            [own(self.gap(candidate, landmark)), own(contact), own(self.past(distance, object)), past_rival, own(apart)]
        });
        let rows: Vec<_> = rows.collect();
        self.tape.gate(concept, rows)
    }

    fn opposite(&mut self, edges: &Edges) -> Node {
        let outward =
            |entity: &Entity| (entity.center - self.layout.stage.center).xy().try_normalize(1e-9).unwrap_or_default();
        let rows: Vec<_> = edges.pairs().map(|(a, b, _)| [-outward(a).dot(&outward(b)), self.gap(a, b)]).collect();
        self.tape.gate(Concept::Opposite, rows)
    }

    /// A relation to the speaker or the robot, who have a front of their own.
    pub fn relation_to_party(&mut self, step: &Step, party: Perspective, field: &Field) -> Option<Node> {
        let view: View = self.viewpoints.party(party).or(self.viewpoints.stated)?;
        let person =
            Entity::at(ostend_core::Point::new(view.position.x, view.position.y, self.layout.all_things.center.z));
        let edges = Edges::to_one(field, &person);
        let forward = view.axes(&self.layout.stage.center).forward;
        Some(match step.concept.as_str() {
            "front" | "opposite" | "faces" => self.lying(Concept::Ahead, &edges, None, &[forward]),
            "behind" => self.lying(Concept::Ahead, &edges, None, &[-forward]),
            "far" => self.proximity(Concept::Far, &edges),
            "from" => return None,
            _ => self.proximity(Concept::Near, &edges),
        })
    }

    pub fn on_surface(&mut self, field: &Field) -> Node {
        let is_aloft = |entity: &Entity| self.layout.room.is_some() && entity.bottom() > self.layout.ground + ALOFT;
        let is_raised = |entity: &Entity| is_aloft(entity) || self.layout.support(entity).is_some();
        let rows: Vec<_> = field.entities.iter().map(|entity| [f64::from(is_raised(entity))]).collect();
        self.tape.gate(Concept::OnSurface, rows)
    }

    /// The space between two things, in spacings or in their own size if that is more, on a log scale.
    pub fn gap(&self, a: &Entity, b: &Entity) -> f64 {
        (a.gap(b) / self.layout.spacing.max(a.radius() + b.radius())).ln_1p()
    }

    /// How much farther one distance is than the best, on a log scale.
    pub fn past(&self, distance: f64, best: f64) -> f64 {
        let soften = 0.25 * self.layout.spacing;
        ((distance + soften) / (best + soften)).ln().clamp(0.0, 2.5)
    }

    pub fn unit_length(&self, unit: &str) -> Option<f64> {
        match unit {
            "metre" => Some(1.0),
            "cell" => self.situation.scene.surface?.cell,
            "object" => self.unit_length("cell").or(Some(self.layout.spacing)),
            _ => None,
        }
    }
}

fn nearest_rival(field: &Field, landmark: &Entity, counts: impl Fn(&Entity) -> bool) -> f64 {
    field.rivals().fold(f64::INFINITY, |best, rival| {
        Some(rival.distance(landmark)).filter(|apart| *apart < best && counts(rival)).unwrap_or(best)
    })
}

/// How far off `way` the candidate lies. All along a large landmark's side counts as straight.
pub(crate) fn angle(candidate: &Entity, landmark: &Entity, way: &Flat) -> f64 {
    let (offset, side) = ((candidate.center - landmark.center).xy(), Flat::new(-way.y, way.x));
    let slack = (landmark.reach(&side) - candidate.reach(&side)).abs();
    let along = offset.dot(way) - 0.5 * (landmark.reach(way) - candidate.reach(way)).max(0.0);
    if along.abs() < 1e-9 {
        std::f64::consts::FRAC_PI_2
    } else {
        (offset.dot(&side).abs() - slack).max(0.0).atan2(along)
    }
}

/// How far apart two things are in height, up to one.
fn height(a: &Entity, b: &Entity) -> f64 {
    let apart = (a.center.z - b.center.z).abs() - (a.half.z - b.half.z).abs();
    (apart / (2.0 * (a.half.z + b.half.z))).clamp(0.0, 1.0)
}
