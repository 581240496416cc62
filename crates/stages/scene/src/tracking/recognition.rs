//! Decides what a new track is, once it is surely something: a new thing, one that had gone missing, or a double.

use ostend_core::Seconds;

use super::track::{State, Track};

/// A person carries a thing at this many metres a second, and sets it down within reach, and soon.
const HAND_SPEED: f64 = 1.0;
const REACH: f64 = 1.0;
const CARRYING_TIME: Seconds = 10.0;
/// What a robot sets down or lets go may roll this far.
const ROLL: f64 = 0.5;

pub(super) enum Verdict {
    New,
    /// It is the track at this index.
    Found(usize),
    /// It lives on the stray detections of a thing that has a track.
    Double,
}

/// Whether two tracks are of one size and in one place, and no report has lately had both.
pub(super) fn are_one(now: Seconds, a: &Track, b: &Track) -> bool {
    a.seen_in & b.seen_in == 0
        && a.brought_from.or(b.brought_from).is_none()
        && (a.object().position - b.object().position).norm() <= a.gate(now).min(b.gate(now)) / 2.0
        && a.has_size_of(b.object())
}

pub(super) fn recognise(now: Seconds, young: &Track, tracks: &[Track], radius: f64) -> Verdict {
    let (born, birthplace) = young.birth;
    let mut nearest: Option<(f64, usize)> = None;
    for (index, old) in tracks.iter().enumerate().filter(|(_, old)| old.state != State::Tentative) {
        let distance = (birthplace - old.object().position).norm();
        if old.object().last_seen >= born && old.brought_from.is_none() {
            let takes_turns = old.seen_in & young.seen_in == 0 && distance <= 2.0 * old.gate(now);
            // Of two labels on one thing the likelier is kept, though it came later.
            let is_second_box =
                young.is_outscored_by(old) || old.overlaps(young.object()) && !old.is_outscored_by(young);
            if takes_turns || is_second_box {
                return Verdict::Double;
            }
            continue;
        }
        let unseen = born - old.object().last_seen;
        // A thing that is merely out of view has no reason to be anywhere else.
        let has_left = old.is_in_view && old.existence.is_missed() || old.state == State::Lost;
        let reach = match old.brought_from {
            Some(origin) if (birthplace - origin).norm() <= radius => f64::INFINITY,
            Some(_) => ROLL,
            None if has_left && !old.detector_id.is_empty() && old.detector_id == young.detector_id => f64::INFINITY,
            None if has_left && unseen <= CARRYING_TIME => radius + REACH.min(HAND_SPEED * unseen),
            None => radius,
        };
        if distance <= reach && nearest.is_none_or(|(least, _)| distance < least) && old.looks_like(young) {
            nearest = Some((distance, index));
        }
    }
    nearest.map_or(Verdict::New, |(_, index)| Verdict::Found(index))
}
