//! Joins the pieces of one thing: a cup's inside to its outside, a handle to its pot, and halves that another hides.

use std::collections::BTreeMap;

use super::cloud::Cloud;
use super::outline::Outline;
use super::palette::Tints;
use super::part::Part;

/// Points this near touch, in metres.
const TOUCH: f32 = 0.03;
/// Heights this near are level.
const LEVEL: f32 = 0.012;
/// What lies this much farther than two halves of a thing is behind them, and shows that they are apart.
const BEHIND: f32 = 0.04;
/// Each half has this share of the whole's thickness.
const AS_THICK: f32 = 0.6;
/// Degrees of [`super::palette::Palette::likeness`].
const TWIN_COLORS: f32 = 0.7;
const LIKE_COLORS: f32 = 0.5;
const SHADED_COLORS: f32 = 0.3;
const UNLIKE_COLORS: f32 = 0.1;
/// The square metres, and the share of a larger part, of a scrap that is no thing of its own, and of a handle.
const TRIFLE: (f32, f32) = (0.0006, 0.03);
const HANDLE: (f32, f32) = (0.0015, 0.2);

/// How one part meets another in the picture, in cells.
#[derive(Clone, Copy, Default)]
pub(crate) struct Contact {
    pub touching: usize,
    /// The highest place at which they touch.
    pub height: f32,
    /// Where the other is in front of it.
    pub hidden: usize,
}

pub(crate) type Contacts = BTreeMap<(usize, usize), Contact>;

pub(crate) fn contacts(cloud: &Cloud, parts: &[Part]) -> Contacts {
    let mut owners = vec![None; cloud.depths.len()];
    parts.iter().enumerate().for_each(|(index, part)| part.cells.iter().for_each(|cell| owners[*cell] = Some(index)));
    let mut contacts = Contacts::new();
    for (index, cell) in
        parts.iter().enumerate().flat_map(|(index, part)| part.cells.iter().map(move |cell| (index, *cell)))
    {
        for [across, down] in [[1, 0], [-1, 0], [0, 1], [0, -1]] {
            // A near thing casts a shadow of holes.
            let onward = (1..=6).filter_map(|cells| cloud.beside(cell, [across * cells, down * cells]));
            let met = onward.filter_map(|other| Some((other, owners[other]?))).next();
            let Some((other, owner)) = met.filter(|(_, owner)| *owner != index) else { continue };
            let contact = contacts.entry((index, owner)).or_default();
            if (cloud.points[cell] - cloud.points[other]).norm() < TOUCH {
                contact.touching += 1;
                contact.height = contact.height.max(cloud.points[cell].z);
            }
            contact.hidden += usize::from(cloud.depths[other] < cloud.depths[cell] - 0.005);
        }
    }
    contacts
}

pub(crate) fn join(cloud: &Cloud, tints: &Tints, mut parts: Vec<Part>) -> Vec<Part> {
    loop {
        let contacts = contacts(cloud, &parts);
        let hides = |front: usize, back: usize| contacts.get(&(back, front)).is_some_and(|contact| contact.hidden >= 3);
        let pairs = (0..parts.len()).flat_map(|a| (0..parts.len()).map(move |b| (a, b)));
        let claim = |(small, large): (usize, usize)| {
            let (a, b) = (&parts[small], &parts[large]);
            let is_parted = || (0..parts.len()).any(|front| hides(front, small) && hides(front, large));
            let contact = contacts.get(&(small, large));
            (small != large && a.area <= b.area && (contact.is_some() || is_parted()))
                .then(|| belonging(cloud, tints, a, b, contact.copied().unwrap_or_default(), is_parted()))
                .flatten()
                .map(|claim| (claim, small, large))
        };
        let mut claims: Vec<_> = pairs.filter_map(claim).collect();
        claims.sort_by(|a, b| b.0.total_cmp(&a.0));
        let mut is_joined = vec![false; parts.len()];
        let mut joined = Vec::new();
        for (_, small, large) in claims {
            if !is_joined[small] && !is_joined[large] {
                (is_joined[small], is_joined[large]) = (true, true);
                joined.push(Part::joined(cloud, tints, [&parts[small], &parts[large]]));
            }
        }
        if joined.is_empty() {
            return parts;
        }
        let alone = parts.into_iter().zip(is_joined).filter(|(_, is_joined)| !is_joined);
        parts = alone.map(|(part, _)| part).chain(joined).collect();
    }
}

/// Whether two parts are as thick as each other, and all that is between them is hidden.
fn are_in_line(cloud: &Cloud, a: &Part, b: &Part) -> bool {
    let whole = Outline::around(a.outline.0.iter().chain(&b.outline.0).copied()).rectangle();
    let thin = whole.size.imin();
    let is_as_thick = |part: &Part| part.outline.rectangle_at(whole.yaw).size[thin] > AS_THICK * whole.size[thin];
    let middle = |part: &Part| part.cells[part.cells.len() / 2];
    let (from, to) = (middle(a), middle(b));
    let farthest = cloud.depths[from].max(cloud.depths[to]);
    let step = |share: f32| {
        let between = |own: usize, other: usize| (own as f32 + share * (other as f32 - own as f32)).round() as usize;
        between(from / cloud.width, to / cloud.width) * cloud.width + between(from % cloud.width, to % cloud.width)
    };
    let is_hidden = (0..40).all(|at| cloud.depths[step(at as f32 / 40.0)] < farthest + BEHIND);
    is_hidden && (is_as_thick(a) && is_as_thick(b) || a.palette.likeness(&b.palette) > TWIN_COLORS)
}

/// How strongly a part belongs to a larger one, if it does.
fn belonging(
    cloud: &Cloud,
    tints: &Tints,
    small: &Part,
    large: &Part,
    contact: Contact,
    is_parted: bool,
) -> Option<f32> {
    let likeness = small.palette.likeness(&large.palette);
    let touches = contact.touching >= 2;
    let is_level = (small.top - large.top).abs() < LEVEL;
    let shares_rim = touches && is_level && contact.height > large.top - LEVEL && likeness > LIKE_COLORS;
    let is_inside = contact.touching + contact.hidden > 0
        && small.top < large.top + 0.005
        && likeness > LIKE_COLORS
        && small.share_within(cloud, &large.outline, 0.005) > 0.8;
    let is_trifle = touches && small.area < TRIFLE.0 + TRIFLE.1 * large.area;
    let goes_on = is_parted && is_level && likeness > UNLIKE_COLORS && are_in_line(cloud, small, large);
    // The outside of a bowl's near wall, and the inside of its far one. Two like cups would make an oblong.
    let is_outside = || {
        let whole = Part::joined(cloud, tints, [small, large]);
        let size = whole.outline.rectangle().size;
        (small.top - large.top).abs() < TOUCH && size.max() < 1.45 * size.min() && whole.is_hollow(cloud)
    };
    let is_handle = touches && small.area < (HANDLE.1 * large.area).min(HANDLE.0) && likeness > LIKE_COLORS;
    (shares_rim || is_handle || likeness > SHADED_COLORS && is_outside() || is_inside || is_trifle || goes_on)
        .then_some(likeness + f32::from(touches))
}
