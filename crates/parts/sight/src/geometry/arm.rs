//! Tells an arm from the things: it comes in from outside, and does not stand on the table.

use super::cloud::{Cloud, Place};
use super::joining::contacts;
use super::outline::Outline;
use super::part::Part;
use super::pieces::MARGIN;
use super::table::principal_axes;

/// Lengths are in metres. What is this far above the table is aloft.
const ALOFT: f32 = 0.035;
/// An arm that lies on the table is longer than the first, and neither as wide nor as high as the second.
const LYING: (f32, f32) = (0.22, 0.14);
/// The sine of the steepest slope that an arm points at.
const STEEPEST: f32 = 0.9;
/// In square metres, as the camera sees them.
const FINGER_AREA: f32 = 0.003;
const HAND_AREA: f32 = 0.02;
/// The fingertip is this long.
const TIP: f32 = 0.02;
/// A hand with its finger out is at least this long.
const HAND: f32 = 0.1;
/// From the fingertip to the wrist, and to the elbow.
const FOREARM: [f32; 2] = [0.14, 0.38];
/// The scatter of a forearm's points across it, at most. A body's is more.
const THICKEST: f32 = 0.05;

fn comes_in(cloud: &Cloud, table: &Outline, cell: usize) -> bool {
    cloud.is_at_border(cell) || table.depth_of(cloud.points[cell].xy()) < -0.75 * MARGIN
}

/// The cells of each arm, and the other pieces.
pub(super) fn set_apart(cloud: &Cloud, table: &Outline, pieces: Vec<Part>) -> (Vec<Vec<usize>>, Vec<Part>) {
    let entering: Vec<usize> = (0..pieces.len())
        .filter(|at| pieces[*at].cells.iter().step_by(3).any(|cell| comes_in(cloud, table, *cell)))
        .collect();
    if entering.is_empty() {
        return (Vec::new(), pieces);
    }
    let contacts = contacts(cloud, &pieces);
    let touched = |index: usize| {
        let own = contacts.range((index, 0)..(index + 1, 0));
        own.filter(|(_, contact)| contact.touching > 0).map(|((_, other), _)| *other)
    };
    // The foot of a bottle may be hidden, or too clear to have a depth.
    let stands =
        |piece: &Part| piece.bottom < LYING.1 && shape(cloud, piece).is_some_and(|(_, along)| along.z.abs() > STEEPEST);
    let is_aloft = |piece: &Part| {
        let bears = |other: &Part| (other.bottom < ALOFT || stands(other)) && piece.rests_on(cloud, other);
        piece.bottom > ALOFT && !stands(piece) && !pieces.iter().any(bears)
    };
    // One that slants down may touch the table with its finger.
    let reaches_down = |piece: &Part| {
        let is_slender =
            shape(cloud, piece).is_some_and(|([length, width], _)| width < THICKEST && length > 2.5 * width);
        piece.bottom < ALOFT && piece.share(|cell| cloud.points[cell].z < ALOFT) < 0.05 && is_slender && !stands(piece)
    };
    let is_root = |index: &usize| {
        let piece = &pieces[*index];
        let lies = touched(*index).chain([*index]).any(|other| lie_as_arm([piece, &pieces[other]]));
        lies || is_aloft(piece) || reaches_down(piece)
    };
    let roots = entering.into_iter().filter(is_root);
    let goes_on = |from: &Part, next: &Part| {
        let likeness = next.palette.likeness(&from.palette);
        let is_finger = next.area < FINGER_AREA && next.top > ALOFT && likeness > 0.5;
        // One that lies on a thing is not aloft.
        let is_hand = next.area < HAND_AREA && next.bottom > ALOFT && likeness > 0.8;
        is_aloft(next)
            || reaches_down(next)
            || is_finger
            || is_hand
            || next.area < HAND_AREA && lie_as_arm([from, next])
    };
    let (mut is_arm, mut arms) = (vec![false; pieces.len()], Vec::new());
    for root in roots {
        let (mut open, mut cells) = (vec![root], Vec::new());
        while let Some(index) = open.pop() {
            if !std::mem::replace(&mut is_arm[index], true) {
                cells.extend(&pieces[index].cells);
                open.extend(touched(index).filter(|other| goes_on(&pieces[index], &pieces[*other])));
            }
        }
        arms.extend((!cells.is_empty()).then_some(cells));
    }
    (arms, pieces.into_iter().zip(is_arm).filter(|(_, is_arm)| !is_arm).map(|(piece, _)| piece).collect())
}

/// Whether together they are long, narrow and low, as a sleeve and a hand on the table are.
fn lie_as_arm(pieces: [&Part; 2]) -> bool {
    let size = Outline::around(pieces.iter().flat_map(|piece| &piece.outline.0).copied()).rectangle().size;
    let is_low = |piece: &&Part| piece.bottom < ALOFT && piece.top < LYING.1;
    size.max() > LYING.0.max(2.0 * size.min()) && size.min() < LYING.1 && pieces.iter().all(is_low)
}

/// The scatter of its points along it and across it, and the way that it lies.
fn shape(cloud: &Cloud, piece: &Part) -> Option<([f32; 2], Place)> {
    let points: Vec<Place> = piece.cells.iter().step_by(5).map(|cell| cloud.points[*cell]).collect();
    let (mean, [along, across, _]) = principal_axes(&points)?;
    Some(([along, across].map(|axis| scatter(&points, mean, axis)), along))
}

fn scatter(points: &[Place], mean: Place, axis: Place) -> f32 {
    (points.iter().map(|point| (point - mean).dot(&axis).powi(2)).sum::<f32>() / points.len() as f32).sqrt()
}

/// The middle of the forearm and the fingertip, if the arm is raised and its hand is in the picture.
pub(super) fn line(cloud: &Cloud, table: &Outline, cells: &[usize]) -> Option<[Place; 2]> {
    let points = |holds: &dyn Fn(usize) -> bool| -> Vec<Place> {
        cells.iter().filter(|cell| holds(**cell)).map(|cell| cloud.points[*cell]).collect()
    };
    let mean = |points: Vec<Place>| (!points.is_empty()).then(|| points.iter().sum::<Place>() / points.len() as f32);
    let root = mean(points(&|cell| comes_in(cloud, table, cell)))?;
    let from = |end: Place, cell: usize| (cloud.points[cell] - end).norm();
    let farthest = *cells.iter().max_by(|a, b| from(root, **a).total_cmp(&from(root, **b)))?;
    let tip = mean(points(&|cell| from(cloud.points[farthest], cell) < TIP))?;
    // Of an arm at the edge of the picture there may be only the hand.
    let length = (tip - root).norm();
    let forearm = points(&|cell| (FOREARM[0].min(length / 2.0)..FOREARM[1]).contains(&from(tip, cell)));
    let (middle, [_, across, _]) = principal_axes(&forearm)?;
    let thickness = scatter(&forearm, middle, across);
    // The camera sees its near side, which is about one scatter from its bones.
    let middle = middle + (middle - cloud.from_camera.translation.vector).normalize() * thickness;
    let is_raised = middle.z > 2.0 * ALOFT && thickness < THICKEST && !comes_in(cloud, table, farthest);
    (is_raised && length > HAND && (tip - middle).normalize().z > -STEEPEST).then_some([middle, tip])
}
