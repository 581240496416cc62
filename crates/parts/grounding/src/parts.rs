//! Parts of a thing as landmarks of their own: "the foot of the bed", "the left end of the couch".

use ostend_core::{Step, StepKind};

use crate::entity::{Entity, Flat};
use crate::machine::{Attention, Machine, Origin};
use crate::place::Place;

impl Machine<'_> {
    /// A phrase that names a part, with that part of each thing that its landmark may be.
    pub fn part_of_landmark(&mut self, phrase: usize) -> Option<Attention> {
        let [region] = &self.phrase(phrase).steps[..] else { return None };
        let Origin::Things(whole) = self.origin(region) else { return None };
        if region.kind != StepKind::Region {
            return None;
        }
        let whole = self.landmark(whole, false);
        let parts = whole.entities.iter().enumerate().map(|(index, entity)| (index, self.parts(region, entity)));
        let (wholes, entities): (Vec<usize>, Vec<Entity>) =
            parts.flat_map(|(index, parts)| parts.into_iter().map(move |part| (index, part))).unzip();
        let mass = self.tape.gather(whole.mass, wholes);
        let mut attention = Attention {
            entities,
            mass,
            worded: mass,
            missing: whole.missing.clone(),
            unseen: whole.unseen.clone(),
            name_strength: whole.name_strength.clone(),
            trail: Vec::new(),
            ..*whole
        };
        if self.shows_all {
            attention.trail.push(crate::machine::Visit { step: region.clone(), landmarks: vec![whole], mass });
        }
        Some(attention)
    }

    /// What a region is of a thing. "The end" is two parts, and what names no side is the whole.
    fn parts(&mut self, region: &Step, whole: &Entity) -> Vec<Entity> {
        let place = Place::named(&region.concept);
        if let Some(ends) = self.ends(&place, whole) {
            return ends;
        }
        if place.up != 0.0 && self.layout.room.is_some() || place.forward == 0.0 && place.left == 0.0 {
            return vec![whole.clone()];
        }
        let view = self.likeliest_view(region.perspective, place.view_prior());
        let axes = self.axes_towards(&view, whole);
        vec![whole.end(&(axes.forward * place.forward + axes.left * place.left).normalize())]
    }

    /// The head, the foot or either end of one thing, if that is what a place names. A bed's end is its foot.
    pub fn ends(&self, place: &Place, whole: &Entity) -> Option<Vec<Entity>> {
        let is_lengthwise = place.lengthwise != 0.0 || place.is_end && place.forward == 0.0 && place.left == 0.0;
        if !is_lengthwise || whole.members.len() != 1 {
            return None;
        }
        let short = whole.short_axis();
        Some(match self.foot(whole) {
            Some(foot) => vec![whole.end(&if place.lengthwise > 0.0 { -foot } else { foot })],
            None => vec![whole.tip(&Flat::new(-short.y, short.x)), whole.tip(&Flat::new(short.y, -short.x))],
        })
    }
}
