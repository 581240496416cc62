//! Parts of a thing as landmarks of their own: "the foot of the bed", "the left end of the couch".

use ostend_core::Step;

use crate::gates::views::{axes_towards, likeliest_view};
use crate::geometry::entity::Entity;
use crate::geometry::fronts::ends_of;
use crate::geometry::place::Place;
use crate::machine::Machine;

/// What a region is of a thing. "The end" is two parts, and what names no side is the whole.
pub(crate) fn parts_of(machine: &mut Machine, region: &Step, whole: &Entity) -> Vec<Entity> {
    let place = Place::named(&region.concept);
    if let Some(ends) = ends_of(machine.setting(), &place, whole) {
        return ends;
    }
    if place.up != 0.0 && machine.layout.room.is_some() || place.forward == 0.0 && place.left == 0.0 {
        return vec![whole.clone()];
    }
    let view = likeliest_view(machine, region.perspective, place.view_prior());
    let axes = axes_towards(machine, &view, whole);
    vec![whole.end(&(axes.forward * place.forward + axes.left * place.left).normalize())]
}
