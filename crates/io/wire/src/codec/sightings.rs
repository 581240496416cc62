//! What is found in a camera's frames: objects with their colours and looks, and a forearm.

use ostend_core::{Forearm, Invalid, Look, Observation, Observations, ObservedColor, SIGHT, Seconds, Tint};

use crate::codec::convert::Wire;
use crate::codec::msg;
use crate::codec::standard::{ColorRGBA, Header};

/// Whether a report has more than an `ObjectArray` can carry.
pub fn is_of_camera(change: &Observations) -> bool {
    let is_seen = |object: &Observation| object.look.is_some() || matches!(object.color, Some(ObservedColor::Mixed(_)));
    change.source == SIGHT || change.objects.iter().any(is_seen)
}

impl msg::Sightings {
    pub fn new(found: msg::ObjectArray, change: &Observations) -> Self {
        let appearance = |object: &Observation| {
            let tints = if let Some(ObservedColor::Mixed(tints)) = &object.color { &tints[..] } else { &[] };
            let colors = tints.iter().map(|&Tint { rgb: [r, g, b], share }| ColorRGBA { r, g, b, a: share });
            msg::Appearance { colors: colors.collect(), look: object.look.to_wire() }
        };
        Self { found, appearances: change.objects.iter().map(appearance).collect() }
    }

    pub fn read(self, arrived: Seconds) -> Result<Observations, Invalid> {
        let mut change = self.found.read(arrived)?;
        for (object, msg::Appearance { colors, look }) in change.objects.iter_mut().zip(self.appearances) {
            let tints: Vec<_> =
                colors.into_iter().map(|ColorRGBA { r, g, b, a }| Tint { rgb: [r, g, b], share: a }).collect();
            object.color = (!tints.is_empty()).then_some(ObservedColor::Mixed(tints)).or(object.color.take());
            object.look = Wire::from_wire(look)?;
        }
        change.check_words().map(|()| change)
    }
}

impl Wire<Vec<f32>> for Option<Look> {
    fn to_wire(&self) -> Vec<f32> {
        self.as_ref().map_or(Vec::new(), |look| look.numbers().to_vec())
    }

    fn from_wire(numbers: Vec<f32>) -> Result<Self, Invalid> {
        (!numbers.is_empty()).then(|| numbers.try_into()).transpose()
    }
}

impl msg::Forearm {
    pub fn new(header: Header, arm: &Forearm) -> Self {
        let [forearm, fingertip] = arm.line.unwrap_or_default().map(|end| end.to_wire());
        Self { header, raised: arm.line.is_some(), forearm, fingertip }
    }

    pub fn read(self, arrived: Seconds) -> Result<Forearm, Invalid> {
        let line =
            if self.raised { Some([Wire::from_wire(self.forearm)?, Wire::from_wire(self.fingertip)?]) } else { None };
        Ok(Forearm { stamp: self.header.stamp.known().unwrap_or(arrived), line })
    }
}
