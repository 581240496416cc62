//! Finds skeletons in the tf tree, whose frames carry ids that are not known beforehand.

use ostend_tf::Frames;

/// The frames of everyone who has a head and a hand in the tree. A robot's `head_camera_link` has no wrist to match.
pub(crate) fn find(patterns: &[String; 3], frames: &Frames) -> Vec<[String; 3]> {
    let Some((before, after)) = patterns[0].split_once('*') else { return Vec::new() };
    let ids = frames.names().filter_map(|name| name.strip_prefix(before)?.strip_suffix(after));
    let people = ids.map(|id| patterns.each_ref().map(|pattern| pattern.replace('*', id)));
    people.filter(|[_, hands @ ..]| hands.iter().any(|hand| frames.contains(hand))).collect()
}
