//! The stacks and clusters that some objects form, and how tight and straight they are.

use std::collections::BTreeSet;

use crate::geometry::layout::Layout;
use crate::numbers::least;

/// Among more objects than this, the only groups are stacks and all of them together.
const MAX_MEMBERS: usize = 48;

/// The longest runs of members that stand on each other, bottom first.
pub(crate) fn stacks_of(layout: &Layout, members: &[usize]) -> Vec<Vec<usize>> {
    let boxes = &layout.boxes;
    let above = |&index: &usize| layout.cover(&boxes[index]).filter(|cover| members.binary_search(cover).is_ok());
    let covers: BTreeSet<usize> = members.iter().filter_map(above).collect();
    let bases = members.iter().filter(|member| !covers.contains(member));
    bases.map(|&base| std::iter::successors(Some(base), above).collect()).collect()
}

/// How much a run leaves out of its stack. What is on top counts less: it may be what is to be moved.
pub(crate) fn partial(layout: &Layout, run: &[usize]) -> f64 {
    let boxes = &layout.boxes;
    let is_on_stack = layout.support(&boxes[run[0]]).is_some_and(|below| layout.cover(&boxes[below]).is_some());
    f64::from(is_on_stack) + 0.2 * f64::from(layout.cover(&boxes[run[run.len() - 1]]).is_some())
}

/// Every cluster that single linkage forms, every member with its nearest fellows, and the stacks.
pub(crate) fn clusters(
    layout: &Layout,
    members: &[usize],
    count: Option<u32>,
    stacks: &[Vec<usize>],
) -> Vec<Vec<usize>> {
    let mut sets: BTreeSet<Vec<usize>> = stacks.iter().filter(|stack| stack.len() > 1).cloned().collect();
    let is_new = |sets: &BTreeSet<Vec<usize>>, set: &[usize]| {
        !sets.iter().any(|known| known.len() == set.len() && known.iter().all(|member| set.contains(member)))
    };
    if !members.is_empty() && is_new(&sets, members) {
        sets.insert(members.to_vec());
    }
    if members.len() > MAX_MEMBERS {
        return sets.into_iter().collect();
    }
    let apart = |a: usize, b: usize| (layout.boxes[a].center - layout.boxes[b].center).norm();
    let mut links: Vec<(usize, usize)> = (0..members.len()).flat_map(|a| (0..a).map(move |b| (a, b))).collect();
    links.sort_by(|&(a, b), &(c, d)| apart(members[a], members[b]).total_cmp(&apart(members[c], members[d])));
    let mut cluster_of: Vec<usize> = (0..members.len()).collect();
    let mut found = Vec::new();
    for (a, b) in links {
        let (kept, merged) = (cluster_of[a], cluster_of[b]);
        if kept != merged {
            cluster_of.iter_mut().filter(|cluster| **cluster == merged).for_each(|cluster| *cluster = kept);
            found.push(
                members
                    .iter()
                    .zip(&cluster_of)
                    .filter(|(_, cluster)| **cluster == kept)
                    .map(|(member, _)| *member)
                    .collect(),
            );
        }
    }
    for &member in members.iter().filter(|_| count.is_some()) {
        let mut nearest = members.to_vec();
        nearest.sort_by(|&a, &b| apart(member, a).total_cmp(&apart(member, b)));
        nearest.truncate(count.unwrap_or(0).max(1) as usize);
        found.push(nearest);
    }
    for set in found {
        if is_new(&sets, &set) {
            sets.insert(set);
        }
    }
    sets.into_iter().collect()
}

/// The log of the longest step between members in spacings, and of the way to an outsider against that step.
pub(crate) fn cohesion(layout: &Layout, set: &[usize], members: &[usize]) -> (f64, f64) {
    if set.len() == 1 || set.len() > MAX_MEMBERS {
        return (0.0, 0.0);
    }
    let nearest = |from: usize, to: &mut dyn Iterator<Item = &usize>| {
        least(to.map(|&other| (layout.boxes[from].center - layout.boxes[other].center).norm()))
    };
    // Prim's algorithm: the longest link of the spanning tree.
    let (mut joined, mut rest, mut longest) = (vec![set[0]], set[1..].to_vec(), 1e-3_f64);
    while let Some((index, link)) =
        rest.iter().map(|&member| nearest(member, &mut joined.iter())).enumerate().min_by(|a, b| a.1.total_cmp(&b.1))
    {
        longest = longest.max(link);
        joined.push(rest.swap_remove(index));
    }
    let outside =
        least(set.iter().map(|&member| nearest(member, &mut members.iter().filter(|other| !set.contains(other)))));
    (
        (longest / layout.spacing).ln().clamp(-0.7, 2.5),
        (outside.min(3.0 * layout.spacing) / longest).ln().clamp(-1.0, 0.7),
    )
}

/// The width of a set across its main axis over its length: zero for a straight row.
pub(crate) fn crookedness(layout: &Layout, set: &[usize]) -> f64 {
    let center = layout.centroid(set.iter().copied());
    let offsets = set.iter().map(|&member| (layout.boxes[member].center - center).xy());
    let scatter: nalgebra::Matrix2<f64> = offsets.map(|offset| offset * offset.transpose()).sum();
    let (mean, gap) = (scatter.trace() / 2.0, ((scatter.m11 - scatter.m22) / 2.0).hypot(scatter.m12));
    // Any two things are in line, which says little.
    if set.len() < 3 { 0.25 } else { ((mean - gap).max(0.0) / (mean + gap + 1e-12)).sqrt() }
}
