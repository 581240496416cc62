//! Turns a described place into a position that something can rest at.

use ostend_core::{Destination, Perspective, Point, Step, StepKind};

use crate::gates::relation::own_way;
use crate::gates::views::likeliest_view;
use crate::geometry::direction::Direction;
use crate::geometry::entity::{Entity, Flat, half_extent};
use crate::geometry::place::Place;
use crate::geometry::resting::{
    HIGHEST_TOP, beside_others, distance_said, dropped_at, level_under, on_grid, on_sizeless, on_stage, settled,
};
use crate::geometry::view::{Axes, View};
use crate::learned::weights::Concept;
use crate::machine::{Machine, Origin};

/// The room left beside a landmark, and the length of "a bit to the left", in the theme's own width.
const CLEARANCE: f64 = 0.5;
/// Where "in front of me" is: within arm's reach.
const ARMS_REACH: f64 = 0.5;

/// The place that `step` gives by `landmark`. `steps` may narrow it: "on the table, in the corner".
pub(crate) fn by_landmark(
    machine: &mut Machine,
    step: &Step,
    steps: &[Step],
    landmark: &Entity,
    second: Option<&Entity>,
    theme: &Entity,
) -> Destination {
    let objects = &machine.situation.scene.objects;
    let topmost = landmark
        .members
        .iter()
        .max_by(|&&a, &&b| machine.layout.boxes[a].top().total_cmp(&machine.layout.boxes[b].top()));
    let (object, top) = (&objects[*topmost.unwrap_or(&0)], &machine.layout.boxes[*topmost.unwrap_or(&0)]);
    let is_container = object
        .container
        .unwrap_or_else(|| object.names.first().is_some_and(|name| machine.lexicon.is_container(&name.label)));
    let is_smaller = theme.footprint() < top.footprint();
    let relation = match step.concept.as_str() {
        _ if step.kind == StepKind::Region => "on",
        "to" | "at" if is_container && is_smaller => "in",
        "to" | "at"
            if object.size.is_some() && theme.footprint() < 1.5 * top.footprint() && 2.0 * top.half.z < HIGHEST_TOP =>
        {
            "on"
        }
        "to" | "at" | "" => "near",
        "above" if step.amount.is_none() => "on",
        relation => relation,
    };
    if object.size.is_none() && matches!(relation, "on" | "in") {
        let position = on_sizeless(machine.setting(), top, relation == "on", theme);
        return Destination { object: Some(object.id.clone()), relation: relation.to_owned(), position };
    }
    let position = match (relation, Direction::named(relation)) {
        ("on", _) => {
            let region = steps.iter().find(|step| step.kind == StepKind::Region);
            let spot =
                region.and_then(|region| spots_in(machine, region, top, theme).pop()).unwrap_or(top.center.xy().coords);
            let is_roomy = top.footprint() > 4.0 * theme.footprint();
            if is_roomy {
                beside_others(machine.setting(), spot, top.top(), Some(top), theme)
            } else {
                dropped_at(machine.layout, spot, theme)
            }
        }
        ("in", _) => Point::new(top.center.x, top.center.y, top.bottom() + theme.half.z.max(top.half.z)),
        ("under", _) if step.amount.is_none() => {
            Point::new(landmark.center.x, landmark.center.y, level_under(machine.layout, landmark) + theme.half.z)
        }
        ("between", _) => {
            let middle = second.map_or(landmark.center, |second| nalgebra::center(&landmark.center, &second.center));
            settled(machine.setting(), middle.xy().coords, level_under(machine.layout, landmark), theme)
        }
        (_, Some(direction)) => {
            let way = own_way(machine, direction, step, landmark);
            let way = way.unwrap_or_else(|| way_seen(machine, step, direction, &landmark.center));
            let apart = distance_said(machine.setting(), step, theme).map_or_else(
                || clear_of(landmark, theme, &way),
                |said| {
                    // Grid steps count from centre to centre, and lengths from side to side.
                    if step.unit == "metre" { said + landmark.reach(&way) + theme.reach(&way) } else { said }
                },
            );
            settled(
                machine.setting(),
                landmark.center.xy().coords + way * apart,
                level_under(machine.layout, landmark),
                theme,
            )
        }
        _ => {
            let way = (theme.center - landmark.center).xy().try_normalize(1e-6).unwrap_or_else(Flat::x);
            let spot = landmark.center.xy().coords + way * clear_of(landmark, theme, &way);
            beside_others(
                machine.setting(),
                on_grid(machine.setting(), spot),
                level_under(machine.layout, landmark),
                None,
                theme,
            )
        }
    };
    Destination { object: Some(object.id.clone()), relation: relation.to_owned(), position: Some(position) }
}

/// The places that steps with no object in them can mean.
pub(crate) fn free_places(machine: &mut Machine, steps: &[Step], theme: &Entity) -> Vec<Outcome> {
    let (ground, here) = (machine.layout.ground, theme.center.xy().coords);
    let outcome = |relation: &str, position: Option<Point>| Outcome {
        destination: Destination { object: None, relation: relation.to_owned(), position },
        mass: 1.0,
    };
    let find = |kind: StepKind| steps.iter().find(|step| step.kind == kind);
    if let Some(there) = find(StepKind::Demonstrative) {
        let spot = machine.situation.gesture_for(&there.span).and_then(|gesture| gesture.place(ground));
        return spot
            .map(|spot| {
                outcome("at", Some(dropped_at(machine.layout, on_grid(machine.setting(), spot.xy().coords), theme)))
            })
            .into_iter()
            .collect();
    }
    if let Some(offset) = find(StepKind::Offset) {
        let mut spot = here;
        for step in steps.iter().filter(|step| step.kind == StepKind::Offset) {
            spot += offset_said(machine, step, theme);
        }
        let lift = distance_said(machine.setting(), offset, theme)
            .filter(|_| offset.concept == "up" && offset.unit != "cell")
            .or((offset.concept == "up" && offset.unit != "cell").then_some(2.0 * theme.half.z));
        let position = lift.map_or_else(
            || dropped_at(machine.layout, on_grid(machine.setting(), spot), theme),
            |lift| theme.center + ostend_core::Vector::z() * lift,
        );
        return vec![outcome(&offset.concept, Some(position))];
    }
    if let Some(region) = find(StepKind::Region) {
        // "In the corner, on the left" is one place.
        let parts: Vec<&str> =
            steps.iter().filter(|step| step.kind == StepKind::Region).map(|step| step.concept.as_str()).collect();
        let region = &Step { concept: parts.join(" "), ..region.clone() };
        let spots = spots_in(machine, region, &machine.layout.stage, theme);
        return spots
            .into_iter()
            .map(|spot| outcome(&region.concept, Some(settled(machine.setting(), spot, ground, theme))))
            .collect();
    }
    let Some(step) = steps.first() else { return Vec::new() };
    // "Give me the cup" names the speaker with no word for "to".
    let party = step.concept.parse().ok().filter(|_| step.kind == StepKind::Anchor);
    match party.map_or_else(|| machine.origin(step), Origin::Party) {
        Origin::Party(party) => {
            let relation = if party == Perspective::Speaker { "speaker" } else { "robot" };
            let ahead =
                |view: View| view.position.xy().coords + view.axes(&machine.layout.stage.center).forward * ARMS_REACH;
            let position = machine.viewpoints.party(party).map(|view| {
                beside_others(machine.setting(), on_stage(machine.setting(), ahead(view), theme), ground, None, theme)
            });
            vec![outcome(relation, position)]
        }
        // The room has some table or counter that the detector lacks, at a height that nobody knows.
        Origin::Surface if machine.layout.is_unboxed_room => vec![outcome("on", None)],
        Origin::Surface => vec![outcome(
            "on",
            Some(beside_others(
                machine.setting(),
                on_grid(machine.setting(), on_stage(machine.setting(), here, theme)),
                ground,
                None,
                theme,
            )),
        )],
        _ => Vec::new(),
    }
}

/// The way and length of "two squares left".
fn offset_said(machine: &mut Machine, step: &Step, theme: &Entity) -> Flat {
    let is_on_grid = step.unit == "cell";
    let concept = match step.concept.as_str() {
        "forward" | "far" | "top" => "behind",
        "backward" | "back" | "near" | "bottom" => "front",
        "up" if is_on_grid => "above",
        "down" if is_on_grid => "under",
        other => other,
    };
    let Some(direction) = Direction::named(concept) else { return Flat::zeros() };
    let way = way_seen(machine, step, direction, &theme.center);
    way * distance_said(machine.setting(), step, theme).unwrap_or_else(|| 2.0 * theme.reach(&way) * (1.0 + CLEARANCE))
}

fn way_seen(machine: &mut Machine, step: &Step, direction: Direction, at: &Point) -> Flat {
    direction.along(&likeliest_view(machine, step.perspective, direction.view_prior()).axes(at))
}

/// The spots of `whole` that a region can mean: four for "the corner".
fn spots_in(machine: &mut Machine, region: &Step, whole: &Entity, theme: &Entity) -> Vec<Flat> {
    let place = Place::named(&region.concept);
    let prior = if place.left == 0.0 && place.forward == 0.0 { Concept::ViewPicture } else { place.view_prior() };
    let axes = aligned(likeliest_view(machine, region.perspective, prior).axes(&whole.center));
    let coordinates = |axis: &Flat, sign: f64, other_sign: f64| -> Vec<f64> {
        let room = (half_extent(whole, axis) - theme.reach(axis)).max(0.0);
        match sign {
            0.0 if place.is_corner => vec![room, -room],
            // Along an edge or a side, a thing stays level with where it is.
            0.0 if other_sign != 0.0 && !region.concept.contains("middle") => {
                vec![(theme.center - whole.center).xy().dot(axis).clamp(-room, room)]
            }
            _ if place.is_corner || place.is_edge => vec![sign * room],
            _ => vec![sign * room * 0.7],
        }
    };
    let (depths, sides) =
        (coordinates(&axes.forward, place.forward, place.left), coordinates(&axes.left, place.left, place.forward));
    let spots = depths.iter().flat_map(|depth| {
        sides.iter().map(move |side| whole.center.xy().coords + axes.forward * *depth + axes.left * *side)
    });
    spots.map(|spot| on_grid(machine.setting(), spot)).collect()
}

/// From centre to centre, for `theme` to stand clear of `landmark` in the direction `way`.
fn clear_of(landmark: &Entity, theme: &Entity, way: &Flat) -> f64 {
    half_extent(landmark, way) + half_extent(theme, way) * (1.0 + 2.0 * CLEARANCE)
}

/// The world's axes that are nearest to a view's, since tables and boxes are aligned with them.
fn aligned(axes: Axes) -> Axes {
    let Axes { forward, .. } = axes;
    let forward = if forward.x.abs() >= forward.y.abs() {
        Flat::x() * forward.x.signum()
    } else {
        Flat::y() * forward.y.signum()
    };
    Axes { forward, left: Flat::new(-forward.y, forward.x) }
}

/// One place that a goal can mean.
pub(crate) struct Outcome {
    pub destination: Destination,
    pub mass: f64,
}
