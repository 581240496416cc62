//! How much things are in a part of the table, the room or another thing.

use ostend_core::{Concept, Perspective, Qualifier, Step};

use crate::gates::edges::Edges;
use crate::gates::views::{axes_towards, or_reversed, over_views};
use crate::geometry::entity::{Entity, Flat};
use crate::geometry::field::{Field, farther_than_best, focus_of, grain_of};
use crate::geometry::fronts::ends_of;
use crate::geometry::place::{Place, whole_for};
use crate::geometry::view::{Axes, View};
use crate::learned::tape::Node;
use crate::learned::weights::Gate;
use crate::machine::Machine;
use crate::numbers::{greatest, least};

/// The best of `gate` over the ways in which a region step can be meant, given the candidates.
pub(crate) fn for_any_sense(
    machine: &mut Machine,
    step: &Step,
    field: &Field,
    mut gate: impl FnMut(&mut Machine, &Place, &View) -> Node,
) -> Node {
    let mut place = Place::named(&step.concept);
    // In a room "the top left cabinet" may be a high one.
    if machine.layout.room.is_some() && step.concept.parts().any(|part| matches!(part, Concept::Top | Concept::Bottom))
    {
        place.up = place.forward;
    }
    if place.up != 0.0 && !is_about_height(machine, &place, field) {
        place.up = 0.0;
    }
    over_views(machine, step.perspective, place.view_prior(), |machine, view| {
        let usual = gate(machine, &place, view);
        if !place.is_reversible {
            return usual;
        }
        let reversed = gate(machine, &Place { forward: -place.forward, ..place }, view);
        or_reversed(machine, usual, reversed)
    })
}

/// "The top one" of things on a table is the far one; of shelves, the high one.
fn is_about_height(machine: &Machine, place: &Place, field: &Field) -> bool {
    let spread = |measure: &dyn Fn(&Entity) -> f64| {
        -least(field.rivals().map(|rival| -measure(rival))) - least(field.rivals().map(measure))
    };
    let rise = spread(&|rival| if place.up > 0.0 { rival.top() } else { rival.bottom() });
    let differ = rise > 0.5 * least(field.rivals().map(|rival| rival.half.z));
    let run = spread(&|rival| rival.center.x).hypot(spread(&|rival| rival.center.y));
    differ && (place.is_height || machine.situation.scene.surface.is_none() || rise > run)
}

/// How much each candidate is in a region of the table or the room.
pub(crate) fn in_region(machine: &mut Machine, step: &Step, field: &Field) -> Node {
    let focus = focus_of(machine.layout, field);
    for_any_sense(machine, step, field, |machine, place, view| {
        let mut whole = whole_for(machine.layout, place);
        // Corners are the room's own, whichever way one faces.
        let is_rim = (place.is_corner || place.is_edge) && place.forward == 0.0 && place.left == 0.0;
        let axes =
            if is_rim { Axes { forward: Flat::x(), left: Flat::y() } } else { axes_towards(machine, view, &focus) };
        let is_posed = machine.viewpoints.speaker.or(machine.viewpoints.robot).is_some();
        let room = machine.layout.room.as_ref();
        if room.is_some() && !is_posed && !is_rim && place.gate() != Gate::Middle {
            // Nobody says where in a room they stand, so sides are those of the candidates.
            whole = focus.clone();
        } else if place.gate() == Gate::Side && place.left != 0.0 {
            // Left begins at the person who was named, and with no pose at all at the candidates' middle.
            if let Some(rivals) = Entity::around(field.rivals()).filter(|_| !is_posed) {
                whole = rivals;
            } else if step.perspective != Perspective::Unstated {
                whole.center += (axes.left * (view.position - whole.center).xy().dot(&axes.left)).push(0.0);
            }
        }
        let distance = |entity: &Entity| match room.filter(|_| is_rim) {
            Some(room) => {
                let gap = if place.is_corner { room.to_corner(entity) } else { room.to_wall(entity) };
                (gap, gap / whole.radius())
            }
            None => place.distance(entity, &whole, &axes),
        };
        let distances: Vec<(f64, f64)> = field.entities.iter().map(distance).collect();
        let metres: Vec<f64> = distances.iter().map(|distance| distance.0).collect();
        let (past_best, grain) = (farther_than_best(machine.layout, &metres, field), grain_of(machine.layout, field));
        if place.gate() == Gate::Middle {
            return middle(machine, step, field, &distances, &past_best, &axes);
        }
        let of_rivals =
            || distances.iter().enumerate().filter(|(index, _)| field.is_rival(*index)).map(|(_, distance)| *distance);
        let (best, worst) =
            (least(of_rivals().map(|distance| distance.0)), greatest(of_rivals().map(|distance| distance.0)));
        // Of two cups on the right, one is still the left one.
        let has_choice = place.gate() == Gate::Side && of_rivals().count() > 1;
        let divide = if has_choice { least(of_rivals().map(|distance| distance.1)).max(0.9) } else { 0.9 };
        let rows = (0..metres.len()).map(|index| {
            let (depth, past_best, sole) =
                (distances[index].1.clamp(0.0, 2.0), past_best[index], f64::from(field.is_sole));
            let among_rivals = ((metres[index] - best) / (worst - best).max(0.5 * grain)).clamp(0.0, 1.0);
            let ahead = rivals_ahead(past_best);
            [depth, (3.0 * (depth - divide)).clamp(0.0, 1.0), past_best, ahead, sole * ahead, sole * among_rivals]
        });
        let rows: Vec<_> = rows.collect();
        machine.tape.gate(place.gate(), rows)
    })
}

/// "The middle" may be the table's, that of all the things on it, or that of the candidates.
fn middle(
    machine: &mut Machine,
    step: &Step,
    field: &Field,
    distances: &[(f64, f64)],
    past_best: &[f64],
    axes: &Axes,
) -> Node {
    let past = |measure: &dyn Fn(&Entity) -> f64| {
        farther_than_best(machine.layout, &field.entities.iter().map(measure).collect::<Vec<_>>(), field)
    };
    let of_all = machine.layout.centroid(0..machine.layout.boxes.len());
    let of_rivals =
        machine.layout.centroid(field.rivals().flat_map(|rival| rival.members.clone()).collect::<Vec<_>>().into_iter());
    let among_objects = past(&|entity| (entity.center - of_all).xy().norm());
    let among_rivals = past(&|entity| (entity.center - of_rivals).norm());
    let sideways = past(&|entity| (entity.center - machine.layout.stage.center).xy().dot(&axes.left).abs());
    // With no table, the middle of all things is only as good as the objects that were detected.
    let is_of_room = machine.layout.room.is_some() && step.is(Qualifier::Whole);
    let trust = if machine.situation.scene.surface.is_some() || is_of_room { 1.0 } else { 0.3 };
    let rows = (0..distances.len()).map(|index| {
        [
            trust * distances[index].1.min(2.0),
            trust * past_best[index],
            trust * among_objects[index],
            if is_of_room { 0.0 } else { among_rivals[index] / trust },
            sideways[index],
        ]
    });
    machine.tape.gate(Gate::Middle, rows)
}

/// How much each candidate is in a region of its landmark, a group or a large thing.
pub(crate) fn region_of(machine: &mut Machine, step: &Step, edges: &Edges) -> Node {
    let field = edges.field;
    for_any_sense(machine, step, field, |machine, place, view| {
        let outside = |entity: &Entity, whole: &Entity| match entity.shares_member(whole) {
            // Two things have no middle one.
            true if place.is_middle && whole.members.len() == 2 => 1.0,
            true => f64::from(entity.members.len() >= whole.members.len()),
            false if whole.members.len() > 1 => (0.3 + entity.gap(whole) / machine.layout.spacing).min(2.0),
            false => (entity.gaps(whole).xy().norm() / whole.radius()).min(2.0),
        };
        let measures = edges.per_landmark(|whole| {
            // Shelves above each other may be wider than they are high.
            let from_first =
                |&member: &usize| machine.layout.boxes[member].center - machine.layout.boxes[whole.members[0]].center;
            let rises =
                whole.members.iter().map(from_first).map(|step| step.z.abs() - step.xy().norm()).sum::<f64>() > 0.0;
            let is_tall = rises || whole.half.z > whole.radius() * 1.5;
            let place = Place { up: if is_tall { Place::named(&step.concept).up } else { 0.0 }, ..*place };
            let axes = axes_towards(machine, view, whole);
            let (middle, ends) =
                (machine.layout.centroid(whole.members.iter().copied()), ends_of(machine.setting(), &place, whole));
            let distance = |entity: &Entity| match place.gate() {
                _ if let Some(ends) = &ends => least(ends.iter().map(|end| (entity.center - end.center).xy().norm())),
                // "On the side of the bed" names no side yet.
                _ if step.concept == Concept::Side && machine.layout.room.is_some() => 0.0,
                Gate::Middle => (entity.center - middle).norm(),
                _ => place.distance(entity, whole, &axes).0,
            };
            let metres: Vec<f64> = field.entities.iter().map(distance).collect();
            let context: Vec<f64> = field
                .entities
                .iter()
                .zip(field.context)
                .map(|(entity, context)| context * f64::from(outside(entity, whole) < 0.35))
                .collect();
            let within = Field { entities: field.entities, context: &context, ..*field };
            farther_than_best(machine.layout, &metres, &within)
        });
        let rows = edges.indices().map(|(candidate, landmark)| {
            let past_best = measures[landmark][candidate];
            [outside(&field.entities[candidate], &edges.landmarks[landmark]), past_best, rivals_ahead(past_best)]
        });
        let rows: Vec<_> = rows.collect();
        machine.tape.gate(Gate::Within, rows)
    })
}

/// How surely some rival is nearer, given how much farther than the best a candidate is.
fn rivals_ahead(past_best: f64) -> f64 {
    (4.0 * past_best).min(1.0)
}
