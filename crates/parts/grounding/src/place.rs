//! Parts of the table, the room or a thing: "the far left corner", "the middle of the row".

use ostend_core::{Perspective, Step};

use crate::edges::Edges;
use crate::entity::{Entity, Flat};
use crate::machine::{Field, Machine};
use crate::tape::{Node, greatest, least};
use crate::view::{Axes, View};
use crate::weights::Concept;

/// A region step's concept, taken apart.
#[derive(Clone, Copy, Default)]
pub(crate) struct Place {
    /// One for the far side, minus one for the near, zero for unsaid; and likewise below.
    pub forward: f64,
    pub left: f64,
    pub up: f64,
    pub is_corner: bool,
    pub is_edge: bool,
    /// One for the head of a thing, and minus one for its foot.
    pub lengthwise: f64,
    pub is_end: bool,
    is_middle: bool,
    /// "Top", "north".
    is_pictorial: bool,
    /// "Front" and "back", which some people swap.
    is_reversible: bool,
    /// "Highest", which is about height wherever heights differ.
    is_height: bool,
}

impl Place {
    pub fn named(concept: &str) -> Self {
        let mut place = Self::default();
        for part in concept.split(' ') {
            match part {
                "left" | "west" => place.left = 1.0,
                "right" | "east" => place.left = -1.0,
                "far" | "back" | "top" | "high" | "north" => place.forward = 1.0,
                "near" | "front" | "bottom" | "low" | "south" => place.forward = -1.0,
                "corner" => place.is_corner = true,
                "edge" => place.is_edge = true,
                "end" => place.is_end = true,
                "head" => place.lengthwise = 1.0,
                "foot" => place.lengthwise = -1.0,
                "middle" => place.is_middle = true,
                _ => {}
            }
            place.is_pictorial |=
                matches!(part, "top" | "bottom" | "high" | "low" | "north" | "south" | "east" | "west");
            place.is_reversible |= matches!(part, "front" | "back");
            place.is_height |= matches!(part, "high" | "low");
        }
        if matches!(concept, "top" | "bottom" | "high" | "low") {
            place.up = place.forward;
        }
        place
    }

    pub fn view_prior(&self) -> Concept {
        match self {
            Self { is_pictorial: true, .. } => Concept::ViewPicture,
            Self { left: 0.0, is_reversible: true, .. } => Concept::ViewDepth,
            Self { left: 0.0, .. } => Concept::ViewDistance,
            _ => Concept::ViewLateral,
        }
    }

    fn concept(&self) -> Concept {
        match self {
            Self { is_corner: true, .. } => Concept::Corner,
            Self { is_edge: true, .. } => Concept::Edge,
            Self { forward: 0.0, left: 0.0, is_middle: true, .. } => Concept::Middle,
            _ if self.is_middle || self.forward != 0.0 && self.left != 0.0 => Concept::Quarter,
            Self { is_end: true, .. } => Concept::End,
            _ => Concept::Side,
        }
    }

    /// How far `entity` is from this part of `whole`: in metres, and in halves of the whole.
    pub fn distance(&self, entity: &Entity, whole: &Entity, axes: &Axes) -> (f64, f64) {
        if self.up != 0.0 {
            let height = if self.up > 0.0 { whole.top() - entity.top() } else { entity.bottom() - whole.bottom() };
            let aside = Self { up: 0.0, forward: 0.0, is_corner: false, ..*self };
            let aside = if self.left == 0.0 { (0.0, 0.0) } else { aside.distance(entity, whole, axes) };
            return (height + aside.0, height / whole.half.z.max(1e-3) + aside.1);
        }
        let offset = (entity.center - whole.center).xy();
        let to_edge = |axis: &Flat, sign: f64| {
            let (half, along) = (half_extent(whole, axis).max(1e-3), offset.dot(axis));
            let metres = match sign {
                0.0 if self.is_middle => along.abs(),
                0.0 => half - along.abs(),
                _ => half - sign * along,
            };
            (metres, (metres - entity.reach(axis) * f64::from(!self.is_middle)).max(0.0) / half)
        };
        let (depth, side) = (to_edge(&axes.forward, self.forward), to_edge(&axes.left, self.left));
        match (self.forward != 0.0, self.left != 0.0) {
            (true, false) if !self.is_corner && !self.is_middle => depth,
            (false, true) if !self.is_corner && !self.is_middle => side,
            (false, false) if self.is_edge => {
                if depth.0 < side.0 {
                    depth
                } else {
                    side
                }
            }
            (false, false) if self.is_end => {
                if half_extent(whole, &axes.forward) > half_extent(whole, &axes.left) {
                    depth
                } else {
                    side
                }
            }
            _ => (depth.0.hypot(side.0), depth.1.hypot(side.1) / 2_f64.sqrt()),
        }
    }
}

/// Half the extent of a box along a horizontal unit direction.
pub(crate) fn half_extent(whole: &Entity, axis: &Flat) -> f64 {
    whole.own_half().xy().dot(&whole.along_own_axes(axis).abs())
}

impl Machine<'_> {
    /// The best of `gate` over the ways in which a region step can be meant, given the candidates.
    pub fn for_any_sense(
        &mut self,
        step: &Step,
        field: &Field,
        mut gate: impl FnMut(&mut Self, &Place, &View) -> Node,
    ) -> Node {
        let mut place = Place::named(&step.concept);
        // In a room "the top left cabinet" may be a high one.
        if self.layout.room.is_some() && step.concept.split(' ').any(|part| matches!(part, "top" | "bottom")) {
            place.up = place.forward;
        }
        if place.up != 0.0 && !self.is_about_height(&place, field) {
            place.up = 0.0;
        }
        self.over_views(step.perspective, place.view_prior(), |machine, view| {
            let usual = gate(machine, &place, view);
            if !place.is_reversible {
                return usual;
            }
            let reversed = gate(machine, &Place { forward: -place.forward, ..place }, view);
            machine.or_reversed(usual, reversed)
        })
    }

    /// "The top one" of things on a table is the far one; of shelves, the high one.
    fn is_about_height(&self, place: &Place, field: &Field) -> bool {
        let spread = |measure: &dyn Fn(&Entity) -> f64| {
            -least(field.rivals().map(|rival| -measure(rival))) - least(field.rivals().map(measure))
        };
        let rise = spread(&|rival| if place.up > 0.0 { rival.top() } else { rival.bottom() });
        let differ = rise > 0.5 * least(field.rivals().map(|rival| rival.half.z));
        let run = spread(&|rival| rival.center.x).hypot(spread(&|rival| rival.center.y));
        differ && (place.is_height || self.situation.scene.surface.is_none() || rise > run)
    }

    /// The candidates together, which is where someone who describes them looks.
    pub fn focus(&self, field: &Field) -> Entity {
        Entity::around(field.rivals()).unwrap_or_else(|| self.layout.stage.clone())
    }

    /// What a place is a part of, unless a landmark says.
    pub fn whole_for(&self, place: &Place) -> Entity {
        if place.up == 0.0 { self.layout.stage.clone() } else { self.layout.all_things.clone() }
    }

    /// How much each candidate is in a region of the table or the room.
    pub fn region(&mut self, step: &Step, field: &Field) -> Node {
        let focus = self.focus(field);
        self.for_any_sense(step, field, |machine, place, view| {
            let mut whole = machine.whole_for(place);
            // Corners are the room's own, whichever way one faces.
            let is_rim = (place.is_corner || place.is_edge) && place.forward == 0.0 && place.left == 0.0;
            let axes =
                if is_rim { Axes { forward: Flat::x(), left: Flat::y() } } else { machine.axes_towards(view, &focus) };
            let is_posed = machine.viewpoints.speaker.or(machine.viewpoints.robot).is_some();
            let room = machine.layout.room.as_ref();
            if room.is_some() && !is_posed && !is_rim && place.concept() != Concept::Middle {
                // Nobody says where in a room they stand, so sides are those of the candidates.
                whole = focus.clone();
            } else if place.concept() == Concept::Side && place.left != 0.0 {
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
            let (past_best, grain) = (machine.past_best(&metres, field), machine.grain(field));
            if place.concept() == Concept::Middle {
                return machine.middle(step, field, &distances, &past_best, &axes);
            }
            let of_rivals = || {
                distances.iter().enumerate().filter(|(index, _)| field.is_rival(*index)).map(|(_, distance)| *distance)
            };
            let (best, worst) =
                (least(of_rivals().map(|distance| distance.0)), greatest(of_rivals().map(|distance| distance.0)));
            // Of two cups on the right, one is still the left one.
            let has_choice = place.concept() == Concept::Side && of_rivals().count() > 1;
            let divide = if has_choice { least(of_rivals().map(|distance| distance.1)).max(0.9) } else { 0.9 };
            let rows = (0..metres.len()).map(|index| {
                let (depth, past_best, sole) =
                    (distances[index].1.clamp(0.0, 2.0), past_best[index], f64::from(field.is_sole));
                let among_rivals = ((metres[index] - best) / (worst - best).max(0.5 * grain)).clamp(0.0, 1.0);
                let ahead = rivals_ahead(past_best);
                [depth, (3.0 * (depth - divide)).clamp(0.0, 1.0), past_best, ahead, sole * ahead, sole * among_rivals]
            });
            let rows: Vec<_> = rows.collect();
            machine.tape.gate(place.concept(), rows)
        })
    }

    /// "The middle" may be the table's, that of all the things on it, or that of the candidates.
    fn middle(&mut self, step: &Step, field: &Field, distances: &[(f64, f64)], past_best: &[f64], axes: &Axes) -> Node {
        let past = |measure: &dyn Fn(&Entity) -> f64| {
            self.past_best(&field.entities.iter().map(measure).collect::<Vec<_>>(), field)
        };
        let of_all = self.layout.centroid(0..self.layout.boxes.len());
        let of_rivals = self
            .layout
            .centroid(field.rivals().flat_map(|rival| rival.members.clone()).collect::<Vec<_>>().into_iter());
        let among_objects = past(&|entity| (entity.center - of_all).xy().norm());
        let among_rivals = past(&|entity| (entity.center - of_rivals).norm());
        let sideways = past(&|entity| (entity.center - self.layout.stage.center).xy().dot(&axes.left).abs());
        // With no table, the middle of all things is only as good as the objects that were detected.
        let is_of_room = self.layout.room.is_some() && step.unit == Step::OF_WHOLE;
        let trust = if self.situation.scene.surface.is_some() || is_of_room { 1.0 } else { 0.3 };
        let rows = (0..distances.len()).map(|index| {
            [
                trust * distances[index].1.min(2.0),
                trust * past_best[index],
                trust * among_objects[index],
                if is_of_room { 0.0 } else { among_rivals[index] / trust },
                sideways[index],
            ]
        });
        self.tape.gate(Concept::Middle, rows)
    }

    /// How much each candidate is in a region of its landmark, a group or a large thing.
    pub fn region_of(&mut self, step: &Step, edges: &Edges) -> Node {
        let field = edges.field;
        self.for_any_sense(step, field, |machine, place, view| {
            let outside = |entity: &Entity, whole: &Entity| match entity.shares_member(whole) {
                // Two things have no middle one.
                true if place.is_middle && whole.members.len() == 2 => 1.0,
                true => f64::from(entity.members.len() >= whole.members.len()),
                false if whole.members.len() > 1 => (0.3 + entity.gap(whole) / machine.layout.spacing).min(2.0),
                false => (entity.gaps(whole).xy().norm() / whole.radius()).min(2.0),
            };
            let measures = edges.per_landmark(|whole| {
                // Shelves above each other may be wider than they are high.
                let from_first = |&member: &usize| {
                    machine.layout.boxes[member].center - machine.layout.boxes[whole.members[0]].center
                };
                let rises =
                    whole.members.iter().map(from_first).map(|step| step.z.abs() - step.xy().norm()).sum::<f64>() > 0.0;
                let is_tall = rises || whole.half.z > whole.radius() * 1.5;
                let place = Place { up: if is_tall { Place::named(&step.concept).up } else { 0.0 }, ..*place };
                let axes = machine.axes_towards(view, whole);
                let (middle, ends) =
                    (machine.layout.centroid(whole.members.iter().copied()), machine.ends(&place, whole));
                let distance = |entity: &Entity| match place.concept() {
                    _ if let Some(ends) = &ends => {
                        least(ends.iter().map(|end| (entity.center - end.center).xy().norm()))
                    }
                    // "On the side of the bed" names no side yet.
                    _ if step.concept == "side" && machine.layout.room.is_some() => 0.0,
                    Concept::Middle => (entity.center - middle).norm(),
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
                machine.past_best(&metres, &within)
            });
            let rows = edges.indices().map(|(candidate, landmark)| {
                let past_best = measures[landmark][candidate];
                [outside(&field.entities[candidate], &edges.landmarks[landmark]), past_best, rivals_ahead(past_best)]
            });
            let rows: Vec<_> = rows.collect();
            machine.tape.gate(Concept::Within, rows)
        })
    }

    /// The distance at which candidates are clearly in different places. Pillows lie closer than a room's furniture.
    pub fn grain(&self, field: &Field) -> f64 {
        let width = 2.0 * least(field.rivals().map(Entity::radius));
        if self.layout.room.is_some() {
            self.layout.spacing.min(width.max(0.25 * self.layout.spacing))
        } else {
            self.layout.spacing
        }
    }

    /// How much farther each is than the nearest rival, in spacings on a log scale.
    fn past_best(&self, distances: &[f64], field: &Field) -> Vec<f64> {
        let best = least(
            distances.iter().enumerate().filter(|(index, _)| field.is_rival(*index)).map(|(_, distance)| *distance),
        );
        let grain = self.grain(field);
        distances.iter().map(|distance| ((distance - best).max(0.0) / grain).ln_1p().min(2.5)).collect()
    }
}

/// How surely some rival is nearer, given how much farther than the best a candidate is.
fn rivals_ahead(past_best: f64) -> f64 {
    (4.0 * past_best).min(1.0)
}
