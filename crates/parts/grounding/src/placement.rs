//! Turns a described place into a position that something can rest at.

use ostend_core::{Destination, Object, Perspective, Point, Step, StepKind};

use crate::destination::Outcome;
use crate::entity::{Entity, Flat};
use crate::machine::{Machine, Origin};
use crate::place::{Place, half_extent};
use crate::relation::Direction;
use crate::view::Axes;
use crate::weights::Concept;

/// The room left beside a landmark, and the length of "a bit to the left", in the theme's own width.
const CLEARANCE: f64 = 0.5;
/// Where "in front of me" is: within arm's reach.
const ARMS_REACH: f64 = 0.5;
/// Nothing is put on top of what is taller than this.
const HIGHEST_TOP: f64 = 1.3;
/// A mark lower than this above the floor is at the foot of its thing.
const FOOT: f64 = 0.15;
/// How many of its own widths a thing may be moved aside to find room.
const SEARCH_RINGS: i32 = 6;

impl Machine<'_> {
    /// The place that `step` gives by `landmark`. `steps` may narrow it: "on the table, in the corner".
    pub fn by_landmark(
        &mut self,
        step: &Step,
        steps: &[Step],
        landmark: &Entity,
        second: Option<&Entity>,
        theme: &Entity,
    ) -> Destination {
        let objects = &self.situation.scene.objects;
        let topmost = landmark
            .members
            .iter()
            .max_by(|&&a, &&b| self.layout.boxes[a].top().total_cmp(&self.layout.boxes[b].top()));
        let (object, top) = (&objects[*topmost.unwrap_or(&0)], &self.layout.boxes[*topmost.unwrap_or(&0)]);
        let is_container = object
            .container
            .unwrap_or_else(|| object.names.first().is_some_and(|name| self.lexicon.is_container(&name.label)));
        let is_smaller = theme.footprint() < top.footprint();
        let relation = match step.concept.as_str() {
            _ if step.kind == StepKind::Region => "on",
            "to" | "at" if is_container && is_smaller => "in",
            "to" | "at"
                if object.size.is_some()
                    && theme.footprint() < 1.5 * top.footprint()
                    && 2.0 * top.half.z < HIGHEST_TOP =>
            {
                "on"
            }
            "to" | "at" | "" => "near",
            "above" if step.amount.is_none() => "on",
            relation => relation,
        };
        if object.size.is_none() && matches!(relation, "on" | "in") {
            let position = self.on_sizeless(top, relation == "on", theme);
            return Destination { object: Some(object.id.clone()), relation: relation.to_owned(), position };
        }
        let position = match (relation, Direction::named(relation)) {
            ("on", _) => {
                let region = steps.iter().find(|step| step.kind == StepKind::Region);
                let spot =
                    region.and_then(|region| self.spots(region, top, theme).pop()).unwrap_or(top.center.xy().coords);
                let is_roomy = top.footprint() > 4.0 * theme.footprint();
                if is_roomy {
                    self.beside_others(spot, top.top(), Some(top), theme)
                } else {
                    self.dropped_at(spot, theme)
                }
            }
            ("in", _) => Point::new(top.center.x, top.center.y, top.bottom() + theme.half.z.max(top.half.z)),
            ("under", _) if step.amount.is_none() => {
                Point::new(landmark.center.x, landmark.center.y, self.level_under(landmark) + theme.half.z)
            }
            ("between", _) => {
                let middle =
                    second.map_or(landmark.center, |second| nalgebra::center(&landmark.center, &second.center));
                self.settled(middle.xy().coords, self.level_under(landmark), theme)
            }
            (_, Some(direction)) => {
                let way = self.own_way(direction, step, landmark);
                let way = way.unwrap_or_else(|| self.way(step, direction, &landmark.center));
                let apart = self.distance_said(step, theme).map_or_else(
                    || clear_of(landmark, theme, &way),
                    |said| {
                        // Grid steps count from centre to centre, and lengths from side to side.
                        if step.unit == "metre" { said + landmark.reach(&way) + theme.reach(&way) } else { said }
                    },
                );
                self.settled(landmark.center.xy().coords + way * apart, self.level_under(landmark), theme)
            }
            _ => {
                let way = (theme.center - landmark.center).xy().try_normalize(1e-6).unwrap_or_else(Flat::x);
                let spot = landmark.center.xy().coords + way * clear_of(landmark, theme, &way);
                self.beside_others(self.on_grid(spot), self.level_under(landmark), None, theme)
            }
        };
        Destination { object: Some(object.id.clone()), relation: relation.to_owned(), position: Some(position) }
    }

    /// Where `theme` rests on or in a holder of unknown size. In a room such a holder may be marked by its foot, and
    /// then no height is known at all.
    fn on_sizeless(&self, holder: &Entity, is_on: bool, theme: &Entity) -> Option<Point> {
        let is_room = self.layout.is_unboxed_room || self.situation.scene.is_floor_plan();
        if is_room && holder.center.z < FOOT {
            return None;
        }
        let stacked = self.layout.cover(holder).filter(|cover| !theme.members.contains(cover));
        let level = stacked.map_or(holder.top(), |cover| self.layout.boxes[cover].top());
        Some(if is_on { Point::new(holder.center.x, holder.center.y, level + theme.half.z) } else { holder.center })
    }

    /// The places that steps with no object in them can mean.
    pub fn free_places(&mut self, steps: &[Step], theme: &Entity) -> Vec<Outcome> {
        let (ground, here) = (self.layout.ground, theme.center.xy().coords);
        let outcome = |relation: &str, position: Option<Point>| Outcome {
            destination: Destination { object: None, relation: relation.to_owned(), position },
            mass: 1.0,
        };
        let find = |kind: StepKind| steps.iter().find(|step| step.kind == kind);
        if let Some(there) = find(StepKind::Demonstrative) {
            let spot = self.situation.gesture_for(&there.span).and_then(|gesture| gesture.place(ground));
            return spot
                .map(|spot| outcome("at", Some(self.dropped_at(self.on_grid(spot.xy().coords), theme))))
                .into_iter()
                .collect();
        }
        if let Some(offset) = find(StepKind::Offset) {
            let mut spot = here;
            for step in steps.iter().filter(|step| step.kind == StepKind::Offset) {
                spot += self.offset(step, theme);
            }
            let lift = self
                .distance_said(offset, theme)
                .filter(|_| offset.concept == "up" && offset.unit != "cell")
                .or((offset.concept == "up" && offset.unit != "cell").then_some(2.0 * theme.half.z));
            let position = lift.map_or_else(
                || self.dropped_at(self.on_grid(spot), theme),
                |lift| theme.center + ostend_core::Vector::z() * lift,
            );
            return vec![outcome(&offset.concept, Some(position))];
        }
        if let Some(region) = find(StepKind::Region) {
            // "In the corner, on the left" is one place.
            let parts: Vec<&str> =
                steps.iter().filter(|step| step.kind == StepKind::Region).map(|step| step.concept.as_str()).collect();
            let region = &Step { concept: parts.join(" "), ..region.clone() };
            let spots = self.spots(region, &self.layout.stage, theme);
            return spots
                .into_iter()
                .map(|spot| outcome(&region.concept, Some(self.settled(spot, ground, theme))))
                .collect();
        }
        let Some(step) = steps.first() else { return Vec::new() };
        match self.origin(step) {
            Origin::Party(party) => {
                let relation = if party == Perspective::Speaker { "speaker" } else { "robot" };
                let ahead = |view: crate::view::View| {
                    view.position.xy().coords + view.axes(&self.layout.stage.center).forward * ARMS_REACH
                };
                let position = self
                    .viewpoints
                    .party(party)
                    .map(|view| self.beside_others(self.on_stage(ahead(view), theme), ground, None, theme));
                vec![outcome(relation, position)]
            }
            // The room has some table or counter that the detector lacks, at a height that nobody knows.
            Origin::Surface if self.layout.is_unboxed_room => vec![outcome("on", None)],
            Origin::Surface => vec![outcome(
                "on",
                Some(self.beside_others(self.on_grid(self.on_stage(here, theme)), ground, None, theme)),
            )],
            _ => Vec::new(),
        }
    }

    /// The way and length of "two squares left".
    fn offset(&mut self, step: &Step, theme: &Entity) -> Flat {
        let is_on_grid = step.unit == "cell";
        let concept = match step.concept.as_str() {
            "forward" | "far" | "top" => "behind",
            "backward" | "back" | "near" | "bottom" => "front",
            "up" if is_on_grid => "above",
            "down" if is_on_grid => "under",
            other => other,
        };
        let Some(direction) = Direction::named(concept) else { return Flat::zeros() };
        let way = self.way(step, direction, &theme.center);
        way * self.distance_said(step, theme).unwrap_or_else(|| 2.0 * theme.reach(&way) * (1.0 + CLEARANCE))
    }

    fn way(&mut self, step: &Step, direction: Direction, at: &Point) -> Flat {
        direction.along(&self.likeliest_view(step.perspective, direction.view_prior()).axes(at))
    }

    /// The distance that a step states; on a grid, one cell if it states none.
    fn distance_said(&self, step: &Step, theme: &Entity) -> Option<f64> {
        match step.amount {
            Some(amount) => Some(amount * self.unit_length(&step.unit).unwrap_or(2.0 * theme.radius())),
            None => self.unit_length("cell"),
        }
    }

    /// The spots of `whole` that a region can mean: four for "the corner".
    fn spots(&mut self, region: &Step, whole: &Entity, theme: &Entity) -> Vec<Flat> {
        let place = Place::named(&region.concept);
        let prior = if place.left == 0.0 && place.forward == 0.0 { Concept::ViewPicture } else { place.view_prior() };
        let axes = aligned(self.likeliest_view(region.perspective, prior).axes(&whole.center));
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
        spots.map(|spot| self.on_grid(spot)).collect()
    }

    /// The height of whatever bears `entity`, or the stack that it is in.
    fn level_under(&self, entity: &Entity) -> f64 {
        let below = |entity: &&Entity| {
            self.layout
                .support(entity)
                .map(|index| &self.layout.boxes[index])
                .filter(|below| below.footprint() < 4.0 * entity.footprint())
        };
        std::iter::successors(Some(entity), below).last().map_or(self.layout.ground, Entity::bottom)
    }

    /// On a grid a cell is exact, and things stack in it. Elsewhere there is room to move aside.
    fn settled(&self, spot: Flat, level: f64, theme: &Entity) -> Point {
        match self.unit_length("cell") {
            Some(_) => self.dropped_at(self.on_grid(spot), theme),
            None => self.beside_others(spot, level, None, theme),
        }
    }

    /// Where `theme` comes to rest if it is lowered at `spot`.
    pub fn dropped_at(&self, spot: Flat, theme: &Entity) -> Point {
        let moved = Entity { center: Point::from(spot.push(0.0)), ..theme.clone() };
        let others = self.layout.overlapping(&moved).map(|(_, other)| other);
        let beneath = others.filter(|other| !other.shares_member(theme) && other.footprint_overlap(&moved) > 0.3);
        let mut tops: Vec<&Entity> = beneath.collect();
        tops.sort_by(|a, b| a.bottom().total_cmp(&b.bottom()));
        // A lamp or a shelf overhead is no support.
        let level = tops.into_iter().fold(self.layout.ground, |level, other| {
            if other.bottom() > level + 2.0 * theme.half.z + HIGHEST_TOP / 2.0 { level } else { level.max(other.top()) }
        });
        Point::from(spot.push(level + theme.half.z))
    }

    /// The free position at `level` that is nearest to `spot`, and on `support` if there is one.
    fn beside_others(&self, spot: Flat, level: f64, support: Option<&Entity>, theme: &Entity) -> Point {
        let pitch = self.unit_length("cell").unwrap_or(2.2 * theme.half.xy().max());
        let mut steps: Vec<Flat> = (-SEARCH_RINGS..=SEARCH_RINGS)
            .flat_map(|x| (-SEARCH_RINGS..=SEARCH_RINGS).map(move |y| Flat::new(x.into(), y.into())))
            .collect();
        steps.sort_by(|a, b| a.norm_squared().total_cmp(&b.norm_squared()));
        let at = |spot: Flat| Entity { center: Point::from(spot.push(level + theme.half.z)), ..theme.clone() };
        let is_on_table = self.situation.scene.surface.is_some() && (level - self.layout.ground).abs() < theme.half.z;
        let bounds = support.or(is_on_table.then_some(&self.layout.stage));
        let is_free = |moved: &Entity| {
            let collides = |other: &Entity| {
                other.footprint_overlap(moved) > 0.01
                    && other.top() > moved.bottom() + 0.2 * moved.half.z
                    && other.bottom() < moved.top()
            };
            bounds.is_none_or(|bounds| bounds.footprint_overlap(moved) > 0.9)
                && !self.layout.overlapping(moved).any(|(_, other)| !other.shares_member(theme) && collides(other))
        };
        steps
            .into_iter()
            .map(|step| at(spot + step * pitch))
            .find(is_free)
            .map_or_else(|| self.dropped_at(spot, theme), |free| free.center)
    }

    /// The centre of the cell that `spot` is in, where there is a grid.
    fn on_grid(&self, spot: Flat) -> Flat {
        let Some(cell) = self.unit_length("cell") else { return spot };
        let corner = (self.layout.stage.center - self.layout.stage.half).xy().coords;
        corner + (spot - corner).map(|along| ((along / cell).floor() + 0.5) * cell)
    }

    /// A person, taken to be at the nearest spot where `theme` can lie.
    pub fn within_reach(&self, person: &Entity, theme: &Entity) -> Entity {
        Entity::at(Point::from(self.on_stage(person.center.xy().coords, theme).push(person.center.z)))
    }

    /// The nearest spot on the table, where there is one.
    fn on_stage(&self, spot: Flat, theme: &Entity) -> Flat {
        if self.situation.scene.surface.is_none() {
            return spot;
        }
        let (center, room) = (
            self.layout.stage.center.xy().coords,
            (self.layout.stage.half - theme.half).xy().map(|room| room.max(0.0)),
        );
        center + (spot - center).zip_map(&room, |offset, room| offset.clamp(-room, room))
    }

    /// Whether nothing would stay on top of it.
    pub fn is_pointed(&self, object: &Object) -> bool {
        ["triangular", "spherical"].iter().any(|shape| self.lexicon.shape_fit(shape, &object.shapes) > 0.6)
    }

    /// Whether the stack that `landmark` is in has something other than the theme on top of it.
    pub fn is_topped_by_point(&self, landmark: &Entity, theme: &Entity) -> bool {
        let is_top = |member: &&usize| self.layout.boxes[**member].top() >= landmark.top() - 1e-6;
        let has_point = landmark
            .members
            .iter()
            .filter(is_top)
            .any(|&member| self.is_pointed(&self.situation.scene.objects[member]));
        has_point || self.layout.cover(landmark).is_some_and(|cover| !theme.members.contains(&cover))
    }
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
