//! Which way things face. A detector seldom says, but in a room their place and shape do.

use ostend_lexicon::Basis;

use crate::entity::{Entity, Flat};
use crate::machine::Machine;
use crate::place::half_extent;
use crate::room::Wall;

/// A chair within this of a table, in metres, is drawn up to it.
const DRAWN_UP: f64 = 0.45;
/// What is this many times as long as it is deep is looked at from its long side.
const ELONGATED: f64 = 1.5;

impl Machine<'_> {
    /// Whether its first member is of this kind.
    pub fn is_a(&self, entity: &Entity, kind: &str) -> bool {
        let name = entity.members.first().and_then(|&member| self.situation.scene.objects[member].names.first());
        name.is_some_and(|name| self.lexicon.fit(kind, &name.label).basis >= Basis::Kind)
    }

    /// The way that a piece of furniture is said to face. Sources that do not know give all things one orientation.
    pub fn facing(&self, entity: &Entity) -> Option<Flat> {
        let heading = entity.turned.filter(|_| self.is_furniture(entity))?.heading;
        let differs = |other: &Entity| other.turned.map(|turned| turned.heading) != Some(heading);
        // A table has no front.
        let is_table = self.name_fits("table")[entity.members[0]].fit.basis == Basis::Name;
        (!is_table && self.layout.boxes.iter().any(differs)).then_some(heading)
    }

    /// The way that it faces, or that someone faces who sits or lies on it.
    pub fn front(&self, entity: &Entity) -> Option<Flat> {
        self.facing(entity).or_else(|| self.table_ahead(entity)).or_else(|| self.open_side(entity))
    }

    /// From a thing, or from several, towards where one stands to look at it in a room.
    pub fn open_side(&self, entity: &Entity) -> Option<Flat> {
        let room = self.layout.room.as_ref()?;
        // A pillow is looked at as its bed is.
        let entity = self.bearer(entity).unwrap_or(entity);
        let (half, place) = (entity.own_half().xy(), entity.center.xy().coords);
        let long_side = || (half.max() > ELONGATED * half.min()).then(|| room.inward(entity.short_axis(), &place));
        let known = self.facing(entity).or_else(|| self.foot(entity));
        known.or_else(|| Some(self.wall_behind(entity)?.inward)).or_else(long_side)
    }

    /// The wall that it is at, itself or by the furniture that it is on. Several things must share theirs.
    pub fn wall_behind(&self, entity: &Entity) -> Option<Wall> {
        let room = self.layout.room.as_ref()?;
        let entity = self.bearer(entity).unwrap_or(entity);
        let wall = room.wall_behind(entity, entity.members.len() == 1 && self.is_a(entity, "bed"))?;
        let back = |part: &Entity| part.center.xy().coords.dot(&wall.inward) - half_extent(part, &wall.inward);
        let mut parts = entity.members.iter().map(|&member| &self.layout.boxes[member]);
        parts.all(|part| back(part) - back(entity) < DRAWN_UP).then_some(wall)
    }

    /// From the head of a bed to its foot: away from its pillows, or else from the wall.
    pub fn foot(&self, bed: &Entity) -> Option<Flat> {
        if bed.members.len() != 1 || !self.is_a(bed, "bed") {
            return None;
        }
        let pillows = self.layout.overlapping(bed).filter(|(_, other)| self.is_a(other, "pillow"));
        let lean: Flat = pillows.map(|(_, pillow)| (bed.center - pillow.center).xy()).sum();
        let (short, half) = (bed.short_axis(), bed.own_half().xy());
        let long = Flat::new(-short.y, short.x);
        // A double bed is all but square.
        let is_crosswise = half.max() < 1.2 * half.min() && lean.dot(&short).abs() > lean.dot(&long).abs();
        let axis = if is_crosswise { short } else { long };
        let by_pillows = (lean.dot(&axis).abs() > 0.4 * half.min()).then(|| axis * lean.dot(&axis).signum());
        let by_place = || Some(self.layout.room.as_ref()?.inward(axis, &bed.center.xy().coords));
        self.facing(bed).or(by_pillows).or_else(|| Some(self.wall_behind(bed)?.inward)).or_else(by_place)
    }

    /// The larger thing that it is on or in.
    fn bearer(&self, entity: &Entity) -> Option<&Entity> {
        let bears = |(index, other): &(usize, &Entity)| {
            let is_raised = entity.bottom() > other.bottom() + 0.3 * other.half.z;
            let is_held_up = entity.rests_on(other).max(entity.inside(other)) > 0.5;
            !self.layout.is_shell[*index] && other.footprint() > entity.footprint() && is_raised && is_held_up
        };
        let bearers = self.layout.overlapping(entity).filter(bears).map(|(index, _)| &self.layout.boxes[index]);
        bearers.max_by(|a, b| a.footprint().total_cmp(&b.footprint()))
    }

    /// Square on to the table that a chair is drawn up to.
    fn table_ahead(&self, chair: &Entity) -> Option<Flat> {
        self.layout.room.as_ref().filter(|_| chair.members.len() == 1 && self.is_a(chair, "chair"))?;
        let is_higher = |table: &Entity| table.half.z > 0.6 * chair.half.z;
        let tables = self.layout.boxes.iter().filter(|other| other.gap(chair) < DRAWN_UP && is_higher(other));
        let tables = tables.filter(|other| self.is_a(other, "table") || self.is_a(other, "desk"));
        let table = tables.min_by(|a, b| a.distance(chair).total_cmp(&b.distance(chair)))?;
        let (offset, short) = ((table.center - chair.center).xy(), table.short_axis());
        let outside = |axis: &Flat| offset.dot(axis).abs() - half_extent(table, axis);
        let axis =
            [short, Flat::new(-short.y, short.x)].into_iter().max_by(|a, b| outside(a).total_cmp(&outside(b)))?;
        Some(axis * offset.dot(&axis).signum())
    }
}
