//! Turns a described place into a position that something can rest at.

mod arranging;
mod free;
mod handover;
mod wants;

use ostend_core::{Concept, Destination, Point, Step, StepKind, Unit};

use crate::geometry::direction::Direction;
use crate::geometry::entity::Entity;
use crate::geometry::fronts::is_furniture;
use crate::geometry::resting::{HIGHEST_TOP, dropped_at, free_near, on_sizeless, unit_length};
use crate::geometry::setting::Setting;
use crate::geometry::support::{LEVEL_NOISE, Level, floor, level_of, table};
use crate::machine::Machine;

pub(crate) use arranging::Tie;
pub(crate) use free::free_places;

/// From this many things of one size with none on another, people talk of them as of a picture.
const A_LAYOUT: usize = 5;

/// One place that a goal can mean.
pub(crate) struct Outcome {
    pub destination: Destination,
    pub mass: f64,
    pub doubts: Doubts,
}

/// What had to be guessed to work a place out.
#[derive(Clone, Copy, Default)]
pub(crate) struct Doubts {
    /// Whose left and right.
    pub side: bool,
    /// What the words ask for.
    pub sense: bool,
}

/// Whether a step with a landmark puts a thing on or in it, or leaves that open.
pub(crate) fn is_upright(step: &Step) -> bool {
    step.kind == StepKind::Region
        || matches!(step.concept, Concept::On | Concept::In | Concept::To | Concept::At | Concept::Unsaid)
}

/// The place that `ties` give, of which the first names it.
pub(crate) fn by_landmark(machine: &mut Machine, ties: &[Tie], theme: &Entity) -> Destination {
    let (setting, step, landmark) = (machine.setting(), ties[0].step, &ties[0].landmarks[0]);
    let boxes = &setting.layout.boxes;
    let topmost = landmark.members.iter().copied().max_by(|&a, &b| boxes[a].top().total_cmp(&boxes[b].top()));
    let index = topmost.unwrap_or(0);
    let (object, top, theme) = (&setting.scene.objects[index], &boxes[index], &setting.carried(theme));
    let at = |relation: &Concept, position| Destination {
        object: Some(object.id.clone()),
        relation: relation.to_string(),
        position,
    };
    let is_alone = ties.len() == 1 && step.amount.is_none();
    let relation = match &step.concept {
        _ if step.kind == StepKind::Region => Concept::On,
        Concept::To | Concept::At | Concept::Near | Concept::Beside | Concept::Unsaid if setting.is_living(index) => {
            return at(&Concept::Near, Some(handover::to_other(setting, top, theme)));
        }
        Concept::To | Concept::At
            if is_container(setting, index) && boxes[theme.members[0]].footprint() < top.footprint() =>
        {
            Concept::In
        }
        Concept::To | Concept::At
            if object.size.is_some() && theme.footprint() < 1.5 * top.footprint() && 2.0 * top.half.z < HIGHEST_TOP =>
        {
            Concept::On
        }
        Concept::To | Concept::At | Concept::Unsaid => Concept::Near,
        Concept::Above if is_alone && !is_picture(setting, theme) => {
            machine.doubts.sense |= is_bare_table(setting);
            Concept::On
        }
        Concept::Under if is_alone && !has_room_under(setting, landmark, theme) && !is_mat_for(theme, landmark) => {
            machine.doubts.sense |= !is_picture(setting, theme) && unit_length(setting, Unit::Cell).is_none();
            Concept::Front
        }
        Concept::Above => Concept::Behind,
        Concept::Under if !is_alone => Concept::Front,
        relation => relation.clone(),
    };
    if object.size.is_none() && matches!(relation, Concept::On | Concept::In) {
        return at(&relation, on_sizeless(setting, top, relation == Concept::On, theme));
    }
    let position = match relation {
        Concept::On => {
            let region = ties.iter().find(|tie| tie.step.kind == StepKind::Region);
            let spot = region.and_then(|region| free::spots_in(machine, region.step, top, theme).pop());
            let spot = spot.unwrap_or(top.center.xy().coords);
            match top.footprint() > 4.0 * theme.footprint() {
                true => {
                    let face = bearing_face(setting, top);
                    let at_rim = || {
                        free_near(setting, spot, &with_overhang(&face, theme), theme, |_| !is_furniture(setting, top))
                    };
                    free_near(setting, spot, &face, theme, |_| true)
                        .or_else(at_rim)
                        .unwrap_or(face.bearing(theme, spot).center)
                }
                false => dropped_at(setting.layout, spot, &Level::top_of(top), theme),
            }
        }
        Concept::In => Point::new(top.center.x, top.center.y, top.bottom() + theme.half.z.max(top.half.z)),
        Concept::Under => beneath(setting, landmark).bearing(theme, landmark.center.xy().coords).center,
        _ => arranging::arrange(machine, ties, &level_of(setting, landmark), theme),
    };
    at(&relation, Some(position))
}

pub(crate) fn is_container(setting: Setting, index: usize) -> bool {
    let object = &setting.scene.objects[index];
    let by_name = || object.names.first().is_some_and(|name| setting.lexicon.is_container(&name.label));
    object.container.unwrap_or_else(by_name)
}

/// Whether `theme` can go under it with nothing lifted: it is raised, or stands on legs.
pub(crate) fn has_room_under(setting: Setting, cover: &Entity, theme: &Entity) -> bool {
    let level = beneath(setting, cover).height;
    let is_boxed = cover.members.iter().all(|&member| setting.scene.objects[member].size.is_some());
    let is_raised = is_boxed && cover.bottom() > level + 2.0 * theme.half.z && setting.layout.support(cover).is_none();
    is_raised || is_furniture(setting, cover) && (!is_boxed || cover.top() > level + 2.0 * theme.half.z)
}

/// The highest level that lies well below a thing, or else the one that it stands on.
fn beneath(setting: Setting, cover: &Entity) -> Level {
    let is_below =
        |level: &Level| level.height < cover.bottom() - LEVEL_NOISE && level.reaches(&cover.center.xy().coords);
    let under_furniture = || floor(setting).filter(|_| is_furniture(setting, cover));
    table(setting).filter(is_below).or_else(under_furniture).unwrap_or_else(|| level_of(setting, cover))
}

/// The top of a holder. A detector's box around a laid table takes in what stands on it.
fn bearing_face(setting: Setting, holder: &Entity) -> Level {
    let is_within = |table: &Level| {
        let is_high = (holder.center.z..holder.top()).contains(&table.height);
        is_high && table.core.as_ref().is_some_and(|things| things.footprint_overlap(holder) > 0.9)
    };
    let laid = table(setting).filter(|_| setting.scene.surface.is_none() && is_furniture(setting, holder));
    Level { height: laid.filter(is_within).map_or(holder.top(), |table| table.height), ..Level::top_of(holder) }
}

/// On a full plate a thing may stick out by a quarter of its width.
fn with_overhang(face: &Level, theme: &Entity) -> Level {
    let widened = |top: &Entity| Entity { half: top.half + (0.5 * theme.half.xy()).push(0.0), ..top.clone() };
    Level { height: face.height, extent: face.extent.as_ref().map(widened), core: None }
}

/// Whether it is flat and no smaller than the other, as a coaster is to a cup. Such a thing is meant to go right under.
fn is_mat_for(theme: &Entity, other: &Entity) -> bool {
    3.0 * theme.half.z < theme.half.xy().min() && theme.half.z < 0.5 * other.half.z && theme.radius() >= other.radius()
}

/// Whether nothing is stacked, and there is no grid in whose cells things would be.
fn is_bare_table(setting: Setting) -> bool {
    setting.layout.is_flat() && unit_length(setting, Unit::Cell).is_none() && !setting.layout.is_unboxed_room
}

/// Whether "above" and "below" lie in the table's plane, as they do among tiles or cards that are laid out.
fn is_picture(setting: Setting, theme: &Entity) -> bool {
    let own = setting.layout.boxes[theme.members[0]].own_half();
    let is_like = |(_, other): &(usize, &Entity)| (other.own_half() - own).amax() <= 0.25 * own.max();
    let name = |index: usize| setting.scene.objects[index].name().split(' ');
    let shares_word =
        |(index, _): &(usize, &Entity)| name(*index).any(|word| name(theme.members[0]).any(|own| own == word));
    is_bare_table(setting) && setting.layout.standing().filter(is_like).filter(shares_word).count() >= A_LAYOUT
}

/// The direction of a move.
fn heading(step: &Step, is_flat: bool) -> Option<Direction> {
    let parts =
        step.concept.parts().filter(|part| !matches!(*part, Concept::Side | Concept::End)).map(|part| match part {
            Concept::Forward | Concept::Far | Concept::Top => Concept::Behind,
            Concept::Backward | Concept::Back | Concept::Near | Concept::Bottom => Concept::Front,
            Concept::Up if is_flat => Concept::Above,
            Concept::Down if is_flat => Concept::Under,
            other => other,
        });
    Direction::named(&parts.collect())
}
