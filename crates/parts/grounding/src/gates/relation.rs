//! How well each spatial relation holds between two entities.

use ostend_core::{Concept, Perspective, Step};

use crate::gates::edges::Edges;
use crate::gates::residual::with_residual;
use crate::gates::views::{axes_towards, or_rarely, or_reversed, over_views};
use crate::gates::walls::{across, faces, same_side, wall_relation};
use crate::geometry::direction::{Direction, angle, height, how_far_past, scaled_gap};
use crate::geometry::entity::{Entity, Flat};
use crate::geometry::field::Field;
use crate::geometry::fronts::{facing_of, is_furniture};
use crate::geometry::resting::unit_length;
use crate::geometry::view::View;
use crate::learned::tape::Node;
use crate::learned::weights::Gate;
use crate::machine::Machine;

/// Things within this angle of a direction compete to be the one that lies that way.
const CONE: f64 = 0.9;
/// A box that starts this far above the lowest in a room, in metres, is not on the floor.
const ALOFT: f64 = 0.25;
/// What hangs on a wall is still above a thing that stands this far out from it, in metres.
const OVERHEAD: f64 = 0.5;
/// How well "on" or "in" holds of two things that a floor plan has in one place.
const TOGETHER: f64 = 0.9;
/// From the middle of a dining table to its end, in metres, and how quickly the doubt sets in past that.
const FURNITURE_REACH: f64 = 0.8;
const EDGE_SHARPNESS: i32 = 8;

/// A gate that only relations use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::EnumIter, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum RelationGate {
    Lateral,
    Depth,
    Diagonal,
    Ahead,
    Near,
    Beside,
    Touching,
    Far,
    Opposite,
    On,
    Above,
    In,
}

impl RelationGate {
    /// The names of its features after a bias, and the weights that training starts from.
    pub(crate) fn prior(self) -> (&'static [&'static str], &'static [f64]) {
        let direction =
            &["bias", "angle", "angle_squared", "gap", "past_nearest_object", "past_nearest_rival", "height"];
        let proximity = &["bias", "gap", "contact_gap", "past_nearest_object", "past_nearest_rival", "height"];
        let support = &["bias", "resting", "over", "inside", "higher_nearby"];
        match self {
            Self::Lateral | Self::Depth => (direction, &[5.0, -1.0, -4.0, -0.7, -0.7, -2.5, -1.0]),
            Self::Diagonal => (direction, &[4.5, -1.0, -6.0, -0.7, -0.7, -2.5, -1.0]),
            Self::Ahead => (direction, &[3.0, -2.0, -2.0, 0.0, 0.0, -6.0, 0.0]),
            Self::Near => (proximity, &[4.5, -1.5, -0.2, -1.5, -5.0, -0.5]),
            Self::Beside => (proximity, &[5.0, -1.5, -0.2, -2.5, -5.0, -3.0]),
            Self::Touching => (proximity, &[4.5, -1.0, -3.5, -1.0, -4.0, 0.0]),
            Self::Far => (proximity, &[-4.0, 3.0, 0.0, 0.0, 2.0, 0.0]),
            Self::Opposite => (&["bias", "across", "gap"], &[-1.0, 4.0, 0.3]),
            Self::On => (support, &[-7.0, 7.0, 4.0, 5.0, 0.0]),
            Self::Above => (support, &[-7.0, 2.0, 2.0, 0.0, 8.0]),
            Self::In => (support, &[-7.0, 5.0, 0.0, 11.0, 0.0]),
        }
    }
}

impl From<RelationGate> for Gate {
    fn from(relation: RelationGate) -> Self {
        Self::Relation(relation)
    }
}

/// How well the step's relation holds on each edge.
pub(crate) fn relation(machine: &mut Machine, step: &Step, edges: &Edges) -> Node {
    let holds = match &step.concept {
        Concept::On | Concept::Supports | Concept::Above | Concept::Under => upright(machine, step, edges),
        Concept::In => stacked(machine, RelationGate::In, edges, false),
        Concept::Contains => stacked(machine, RelationGate::In, edges, true),
        Concept::With | Concept::From | Concept::At => {
            let (on, inside) = (
                stacked(machine, RelationGate::On, edges, step.concept == Concept::With),
                stacked(machine, RelationGate::In, edges, step.concept == Concept::With),
            );
            let (held, near) = (machine.tape.either(on, inside), proximity(machine, RelationGate::Near, edges));
            let near = if step.concept == Concept::From { machine.tape.affine(near, 0.05, 0.0) } else { near };
            or_rarely(machine, held, near, Gate::Loosely)
        }
        Concept::Beside => proximity(machine, RelationGate::Beside, edges),
        Concept::Touching => proximity(machine, RelationGate::Touching, edges),
        Concept::Far => proximity(machine, RelationGate::Far, edges),
        Concept::SameSide => same_side(machine, edges),
        Concept::SameWall | Concept::OppositeWall => wall_relation(machine, edges, step.concept != Concept::SameWall),
        Concept::Faces | Concept::Backs if machine.layout.room.is_some() => {
            faces(machine, edges, if step.concept == Concept::Faces { 1.0 } else { -1.0 })
        }
        Concept::Opposite if machine.layout.room.is_some() => across(machine, edges),
        Concept::Opposite | Concept::Faces => opposite(machine, edges),
        concept => match Direction::named(concept) {
            Some(direction) => in_direction(machine, direction, step, edges),
            None => proximity(machine, RelationGate::Near, edges),
        },
    };
    let holds = or_together(machine, holds, step, edges);
    let holds = with_residual(machine, holds, step, edges);
    // Nothing is beside itself, but the top of a stack is on the rest.
    let is_upright = matches!(step.concept, Concept::On | Concept::Above | Concept::From);
    let distinct = edges
        .pairs()
        .map(|(a, b, _)| f64::from(!a.shares_member(b) || is_upright && b.members.len() > a.members.len()));
    machine.tape.scaled(holds, distinct)
}

/// On a flat table people say "above" of what lies beyond, as in a picture.
fn upright(machine: &mut Machine, step: &Step, edges: &Edges) -> Node {
    let says_on = matches!(step.concept, Concept::On | Concept::Supports);
    let is_converse = matches!(step.concept, Concept::Supports | Concept::Under);
    let physical = stacked(machine, if says_on { RelationGate::On } else { RelationGate::Above }, edges, is_converse);
    let Some(direction) = Direction::named(&step.concept) else { return physical };
    let pictorial = in_direction(machine, direction, step, edges);
    let odds = machine.tape.gate(Gate::Pictorial, [[machine.layout.is_flat(), says_on].map(f64::from)]);
    let pictorial = machine.tape.product(pictorial, odds);
    machine.tape.either(physical, pictorial)
}

fn stacked(machine: &mut Machine, gate: RelationGate, edges: &Edges, is_converse: bool) -> Node {
    let layout = machine.layout;
    let rows = edges.pairs().map(|(candidate, landmark, _)| {
        let (upper, lower) = if is_converse { (landmark, candidate) } else { (candidate, landmark) };
        let rest = lower.members.iter().filter(|member| !upper.members.contains(member));
        let rest =
            upper.shares_member(lower).then(|| Entity::around(rest.map(|&member| &layout.boxes[member]))).flatten();
        let lower = rest.as_ref().unwrap_or(lower);
        // A picture is above the couch without being over it.
        let is_higher = upper.bottom() > lower.center.z + 0.5 * lower.half.z
            || layout.room.is_some() && gate == RelationGate::Above && lower.is_tucked_under(upper);
        let leeway = (0.5 * upper.radius().max(lower.radius())).max(if layout.room.is_some() { OVERHEAD } else { 0.0 });
        let nearby = (1.0 - upper.gaps(lower).xy().norm() / leeway).max(0.0);
        let is_on_floor = (upper.bottom() - lower.bottom()).abs() < 0.1 * lower.half.z && gate != RelationGate::In;
        let inside = if is_on_floor { 0.0 } else { upper.inside(lower) };
        [
            upper.rests_on(lower).max(upper.hangs_on(lower) * f64::from(gate == RelationGate::On)),
            upper.over(lower).max(inside.max(upper.hangs_on(lower)) * f64::from(gate == RelationGate::On)),
            inside,
            f64::from(is_higher) * nearby,
        ]
    });
    machine.tape.gate(gate, rows)
}

fn in_direction(machine: &mut Machine, direction: Direction, step: &Step, edges: &Edges) -> Node {
    let gate = match direction {
        Direction { forward: 0.0, .. } => RelationGate::Lateral,
        Direction { left: 0.0, .. } => RelationGate::Depth,
        _ => RelationGate::Diagonal,
    };
    let stated = step.amount.and_then(|amount| Some(amount * unit_length(machine.setting(), step.unit?)?));
    let seen = over_views(machine, step.perspective, direction.view_prior(), |machine, view| {
        let ways = edges.per_landmark(|landmark| direction.along(&axes_towards(machine, view, landmark)));
        let usual = lying(machine, gate, edges, stated, &ways);
        if gate != RelationGate::Depth || direction.is_pictorial {
            return usual;
        }
        let reversed = lying(machine, gate, edges, stated, &ways.iter().map(|way| -way).collect::<Vec<_>>());
        or_reversed(machine, usual, reversed)
    });
    let own_ways = edges.per_landmark(|landmark| own_way(machine, direction, step, landmark));
    if own_ways.iter().all(Option::is_none) {
        return seen;
    }
    let ways: Vec<Flat> = own_ways.iter().map(|way| way.unwrap_or_else(Flat::x)).collect();
    let own = lying(machine, gate, edges, stated, &ways);
    let has_front = || edges.ends.iter().map(|&end| f64::from(own_ways[end].is_some()));
    let own = machine.tape.scaled(own, has_front());
    let frontless = machine.tape.scaled(seen, has_front().map(|has_front| 1.0 - has_front));
    let usual = machine.tape.sum(own, frontless);
    or_rarely(machine, usual, seen, Gate::DespiteFacing)
}

/// "In front of the chair" is where it faces, unless the words say from where it is seen.
pub(crate) fn own_way(machine: &Machine, direction: Direction, step: &Step, landmark: &Entity) -> Option<Flat> {
    let is_viewed = step.perspective != Perspective::Unstated || machine.viewpoints.stated.is_some();
    let is_depth = direction.left == 0.0 && !direction.is_pictorial;
    (is_depth && !is_viewed)
        .then(|| facing_of(machine.setting(), landmark))
        .flatten()
        .map(|facing| -direction.forward * facing)
}

/// How well each candidate lies from its landmark in that one's of the `ways`, at the `stated` distance if there is one.
fn lying(machine: &mut Machine, gate: RelationGate, edges: &Edges, stated: Option<f64>, ways: &[Flat]) -> Node {
    let layout = machine.layout;
    let bearings = edges.per_index(|index| {
        // From the edge of a scene, every object is looked at and none lies that way.
        if !machine.effort.spend(layout.boxes.len() / 4) {
            return Default::default();
        }
        let (landmark, way) = (&edges.landmarks[index], ways[index]);
        let that_way = |other: &Entity| !other.shares_member(landmark) && angle(other, landmark, &way) < CONE;
        (
            way,
            layout.nearest(landmark, Entity::distance, that_way),
            edges.nearest_rival(landmark, Entity::distance, that_way),
        )
    });
    let rows = edges.pairs().map(|(candidate, landmark, index)| {
        let (way, nearest_object, nearest_rival) = bearings[index];
        let (angle, distance) = (angle(candidate, landmark, &way).min(2.0), candidate.distance(landmark));
        let [gap, past_object, past_rival] = match stated {
            Some(stated) => [
                0.0,
                0.0,
                3.0 * ((candidate.center - landmark.center).xy().norm() - stated).abs().min(stated) / stated.max(1e-3),
            ],
            None => [
                scaled_gap(machine.layout, candidate, landmark),
                how_far_past(machine.layout, distance, nearest_object),
                how_far_past(machine.layout, distance, nearest_rival),
            ],
        };
        [angle, angle * angle, gap, past_object, past_rival, height(candidate, landmark)]
    });
    let rows: Vec<_> = rows.collect();
    machine.tape.gate(gate, rows)
}

fn proximity(machine: &mut Machine, gate: RelationGate, edges: &Edges) -> Node {
    let layout = machine.layout;
    let nearest = edges.per_landmark(|landmark| {
        let is_neighbour = |other: &Entity| {
            !other.shares_member(landmark) && (gate != RelationGate::Beside || other.footprint_overlap(landmark) < 0.5)
        };
        (
            layout.nearest(landmark, Entity::distance, is_neighbour),
            edges.nearest_rival(landmark, Entity::distance, is_neighbour),
        )
    });
    let rows = edges.pairs().map(|(candidate, landmark, index)| {
        let (distance, (object, rival)) = (candidate.distance(landmark), nearest[index]);
        // A person is no nearer for standing closer to the table's edge, so only rivals count.
        let is_person = landmark.members.is_empty();
        let own = |feature: f64| if is_person && gate != RelationGate::Far { 0.0 } else { feature };
        let contact = (candidate.gap(landmark) / (2.0 * candidate.radius().min(landmark.radius()))).min(2.0);
        let past_rival = if is_person {
            ((distance - rival).max(0.0) / layout.spacing).ln_1p()
        } else {
            how_far_past(machine.layout, distance, rival)
        };
        let apart = height(candidate, landmark).max(candidate.over(landmark)).max(landmark.over(candidate));
        [
            own(scaled_gap(machine.layout, candidate, landmark)),
            own(contact),
            own(how_far_past(machine.layout, distance, object)),
            past_rival,
            own(apart),
        ]
    });
    let rows: Vec<_> = rows.collect();
    machine.tape.gate(gate, rows)
}

fn opposite(machine: &mut Machine, edges: &Edges) -> Node {
    let outward =
        |entity: &Entity| (entity.center - machine.layout.stage.center).xy().try_normalize(1e-9).unwrap_or_default();
    let rows: Vec<_> =
        edges.pairs().map(|(a, b, _)| [-outward(a).dot(&outward(b)), scaled_gap(machine.layout, a, b)]).collect();
    machine.tape.gate(RelationGate::Opposite, rows)
}

/// A relation to the speaker or the robot, who have a front of their own.
pub(crate) fn relation_to_party(machine: &mut Machine, step: &Step, party: Perspective, field: &Field) -> Option<Node> {
    let view: View = machine.viewpoints.party(party).or(machine.viewpoints.stated)?;
    let person =
        Entity::at(ostend_core::Point::new(view.position.x, view.position.y, machine.layout.all_things.center.z));
    let edges = Edges::to_one(field, &person);
    let forward = view.axes(&machine.layout.stage.center).forward;
    Some(match &step.concept {
        Concept::Front | Concept::Opposite | Concept::Faces => {
            lying(machine, RelationGate::Ahead, &edges, None, &[forward])
        }
        Concept::Behind => lying(machine, RelationGate::Ahead, &edges, None, &[-forward]),
        Concept::Far => proximity(machine, RelationGate::Far, &edges),
        Concept::From => return None,
        _ => proximity(machine, RelationGate::Near, &edges),
    })
}

pub(crate) fn on_surface(machine: &mut Machine, field: &Field) -> Node {
    let is_aloft = |entity: &Entity| machine.layout.room.is_some() && entity.bottom() > machine.layout.ground + ALOFT;
    let is_raised = |entity: &Entity| is_aloft(entity) || machine.layout.support(entity).is_some();
    let rows: Vec<_> = field.entities.iter().map(|entity| [f64::from(is_raised(entity))]).collect();
    machine.tape.gate(Gate::OnSurface, rows)
}

/// A map with no sizes cannot show one thing on or in another. On a floor plan, being in one place is enough;
/// elsewhere a piece of furniture is taken to be of the usual size.
fn or_together(machine: &mut Machine, holds: Node, step: &Step, edges: &Edges) -> Node {
    let scene = machine.situation.scene;
    if !matches!(step.concept, Concept::On | Concept::In | Concept::From | Concept::At) {
        return holds;
    }
    let is_floor_plan = scene.is_floor_plan();
    let vague = edges.per_landmark(|landmark| {
        let &[index] = &landmark.members[..] else { return None };
        let object = &scene.objects[index];
        (is_floor_plan || object.size.is_none() && is_furniture(machine.setting(), landmark)).then_some(object)
    });
    if vague.iter().all(Option::is_none) {
        return holds;
    }
    let together = edges.indices().map(|(candidate, landmark)| {
        let (Some(&thing), Some(landmark)) = (edges.field.entities[candidate].members.first(), vague[landmark]) else {
            return 0.0;
        };
        let offset = scene.objects[thing].position - landmark.position;
        let over = f64::from(offset.z > 0.0) / (1.0 + (offset.xy().norm() / FURNITURE_REACH).powi(EDGE_SHARPNESS));
        TOGETHER * if is_floor_plan { f64::from(scene.objects[thing].is_with(landmark)) } else { over }
    });
    let together = machine.tape.constant(together);
    machine.tape.either(holds, together)
}
