//! Where a thing goes that is for a person.

use ostend_core::Point;

use crate::geometry::entity::{Entity, Flat};
use crate::geometry::resting::beside_others;
use crate::geometry::setting::Setting;
use crate::geometry::support::{Level, level_of, table};

/// Where "in front of me" is, in metres: within arm's reach.
const ARMS_REACH: f64 = 0.5;
/// A person takes a step of this length to a table, and has their hands this far below their eyes.
const A_STEP: f64 = 0.8;
const HANDS_BELOW_EYES: f64 = 0.65;

/// On the table before someone whose eyes are here and who faces `ahead`. With no table near, it is held out to them.
pub(super) fn before(setting: Setting, eyes: &Point, ahead: Flat, theme: &Entity) -> Point {
    let spot = eyes.xy().coords + ahead * ARMS_REACH;
    let table = table(setting).unwrap_or_else(|| level_of(setting, theme));
    let nearest = table.nearest(spot, theme);
    let is_at_hand = (nearest - spot).norm() <= A_STEP && table.height > eyes.z - 2.0 * HANDS_BELOW_EYES;
    match setting.scene.surface.is_some() || is_at_hand {
        true => beside_others(setting, nearest, &Level { extent: table.core.clone(), ..table }, theme),
        false => beside_others(setting, spot, &Level::open((eyes.z - HANDS_BELOW_EYES).max(table.height)), theme),
    }
}

/// The same for someone who is an object of the scene.
pub(super) fn to_other(setting: Setting, person: &Entity, theme: &Entity) -> Point {
    let towards = (theme.center - person.center).xy().try_normalize(1e-6).unwrap_or_else(Flat::x);
    before(setting, &Point::new(person.center.x, person.center.y, person.top()), towards, theme)
}
