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
const LYING: (f32, f32) = (0.15, 0.14);
/// In square metres, as the camera sees them.
const FINGER_AREA: f32 = 0.003;
const HAND_AREA: f32 = 0.02;
/// The fingertip is this long.
const TIP: f32 = 0.02;
/// From the fingertip to the wrist, and to the elbow.
const FOREARM: [f32; 2] = [0.14, 0.38];
/// The scatter of a forearm's points across it, at most. A body's is more.
const THICKEST: f32 = 0.05;

fn comes_in(cloud: &Cloud, table: &Outline, cell: usize) -> bool {
    cloud.is_at_border(cell) || table.depth_of(cloud.points[cell].xy()) < -0.75 * MARGIN
}

/// The cells of each arm, and the other pieces.
pub(super) fn set_apart(cloud: &Cloud, table: &Outline, pieces: Vec<Part>) -> (Vec<Vec<usize>>, Vec<Part>) {
    let is_aloft = |piece: &Part| {
        piece.bottom > ALOFT && !pieces.iter().any(|other| other.bottom < ALOFT && piece.rests_on(cloud, other))
    };
    let is_lying = |piece: &Part| {
        let size = piece.outline.rectangle().size;
        size.max() > LYING.0.max(2.0 * size.min()) && size.min().max(piece.top) < LYING.1
    };
    // One that slants down may touch the table with its finger.
    let reaches_down =
        |piece: &Part| piece.share(|cell| cloud.points[cell].z < ALOFT) < 0.05 && is_slender(cloud, piece);
    let is_root = |piece: &Part| {
        piece.cells.iter().step_by(3).any(|cell| comes_in(cloud, table, *cell))
            && (is_aloft(piece) || is_lying(piece) || reaches_down(piece))
    };
    let roots: Vec<usize> = (0..pieces.len()).filter(|index| is_root(&pieces[*index])).collect();
    if roots.is_empty() {
        return (Vec::new(), pieces);
    }
    let contacts = contacts(cloud, &pieces);
    let goes_on = |from: &Part, next: &Part| {
        let is_finger = next.area < FINGER_AREA && next.top > ALOFT && next.palette.likeness(&from.palette) > 0.5;
        let is_lying_hand = from.bottom < ALOFT && is_lying(from) && next.area < HAND_AREA && next.top < LYING.1 / 2.0;
        is_aloft(next) || reaches_down(next) || is_finger || is_lying_hand
    };
    let (mut is_arm, mut arms) = (vec![false; pieces.len()], Vec::new());
    for root in roots {
        let (mut open, mut cells) = (vec![root], Vec::new());
        while let Some(index) = open.pop() {
            if !std::mem::replace(&mut is_arm[index], true) {
                cells.extend(&pieces[index].cells);
                let touched = contacts.range((index, 0)..(index + 1, 0)).filter(|(_, contact)| contact.touching > 0);
                open.extend(
                    touched.map(|((_, other), _)| *other).filter(|other| goes_on(&pieces[index], &pieces[*other])),
                );
            }
        }
        arms.extend((!cells.is_empty()).then_some(cells));
    }
    (arms, pieces.into_iter().zip(is_arm).filter(|(_, is_arm)| !is_arm).map(|(piece, _)| piece).collect())
}

/// Whether it is long and thin, and does not stand upright as a bottle does.
fn is_slender(cloud: &Cloud, piece: &Part) -> bool {
    let points: Vec<Place> = piece.cells.iter().step_by(5).map(|cell| cloud.points[*cell]).collect();
    principal_axes(&points).is_some_and(|(mean, [along, across, _])| {
        let [length, width] = [along, across].map(|axis| scatter(&points, mean, axis));
        width < THICKEST && length > 2.5 * width && along.z.abs() < 0.9 && piece.bottom < ALOFT
    })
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
    let forearm = points(&|cell| (FOREARM[0]..FOREARM[1]).contains(&from(tip, cell)));
    let (middle, [_, across, _]) = principal_axes(&forearm)?;
    let thickness = scatter(&forearm, middle, across);
    // The camera sees its near side, which is about one scatter from its bones.
    let middle = middle + (middle - cloud.from_camera.translation.vector).normalize() * thickness;
    let is_raised = middle.z > 2.0 * ALOFT && thickness < THICKEST && !comes_in(cloud, table, farthest);
    is_raised.then_some([middle, tip])
}
