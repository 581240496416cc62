//! Finds the groups, rows and stacks that some objects form.

use std::collections::BTreeSet;

use ostend_core::{Phrase, Quantifier, Step, StepKind};

use crate::attributes::Attributes;
use crate::entity::Entity;
use crate::machine::Machine;
use crate::tape::{Node, greatest, least};
use crate::weights::Concept;

/// Among more objects than this, the only groups are stacks and all of them together.
const MAX_MEMBERS: usize = 48;
/// Objects that fit at least this well, against the best, can be members.
const MEMBER_FIT: f64 = 0.3;

/// The kind of group that a phrase is about, if it is about one.
pub(crate) fn kind_of(phrase: &Phrase) -> Option<Concept> {
    let said = phrase.steps.iter().rfind(|step| step.kind == StepKind::Group).map(|step| step.concept.as_str());
    let colors = phrase.steps.iter().filter(|step| step.kind == StepKind::Color && !step.negated).count();
    let is_plural = phrase.count.is_some() || phrase.quantifier == Quantifier::Several;
    match said {
        Some("stack") => Some(Concept::Stack),
        Some("row") => Some(Concept::Row),
        Some(_) => Some(Concept::Group),
        None if is_plural => Some(Concept::Plural),
        // "The red and green block" is made of two.
        None => (colors > 1).then_some(Concept::Stack),
    }
}

fn is_about_looks(step: &Step) -> bool {
    matches!(step.kind, StepKind::Name | StepKind::Color | StepKind::Shape | StepKind::Anaphor)
}

impl Machine<'_> {
    /// The groups that a phrase could mean, and how much of a group each is.
    pub fn groups(&mut self, phrase: &Phrase, kind: Concept, attributes: &Attributes) -> (Vec<Entity>, Node) {
        let best = greatest(attributes.fit.iter().copied());
        let members: Vec<usize> = self
            .layout
            .standing()
            .map(|(index, _)| index)
            .filter(|&index| attributes.fit[index] >= MEMBER_FIT * best)
            .collect();
        // "Both apples", where there are two, need not lie together; nor need any two.
        let takes_any = phrase.quantifier == Quantifier::Any && phrase.steps.iter().all(is_about_looks);
        let suffices = |count: &usize| *count == members.len() || takes_any && *count < members.len();
        if let Some(count) = phrase.count.map(|count| count as usize).filter(suffices)
            && kind == Concept::Plural
        {
            let mut taken = members.clone();
            taken.sort_by(|&a, &b| attributes.fit[b].total_cmp(&attributes.fit[a]));
            let all = Entity::around(taken[..count].iter().map(|&member| &self.layout.boxes[member]));
            return (all.into_iter().collect(), self.tape.constant([1.0]));
        }
        let colors = phrase
            .steps
            .iter()
            .zip(&attributes.gates)
            .filter(|(step, _)| step.kind == StepKind::Color && !step.negated);
        let colors: Vec<&Vec<f64>> = colors.filter_map(|(_, gate)| gate.as_ref()).collect();
        let stacks = self.stacks(&members);
        let is_stack = kind == Concept::Stack
            && (!self.layout.is_flat() || phrase.steps.iter().all(|step| step.kind != StepKind::Group));
        let sets = if is_stack { stacks.clone() } else { self.clusters(&members, phrase.count, &stacks) };
        let miscount =
            |set: &[usize]| phrase.count.map_or(0.0, |count| (set.len() as f64 - f64::from(count)).abs().min(2.0));
        let has = |set: &[usize], color: &[f64]| {
            greatest(set.iter().map(|&member| color[member])) > MEMBER_FIT * greatest(color.iter().copied())
        };
        let lacks_color = |set: &[usize]| f64::from(!colors.iter().all(|color| has(set, color)));
        let fewest = if kind == Concept::Row && phrase.count.is_none() { 3 } else { 2 };
        let gate = if is_stack {
            let rows: Vec<_> = sets
                .iter()
                .map(|set| {
                    let lone = set.len() == 1 && colors.len() < 2;
                    [
                        f64::from(lone),
                        self.partial(set),
                        lacks_color(set),
                        f64::from(!in_order(set, &colors)),
                        miscount(set),
                    ]
                })
                .collect();
            self.tape.gate(Concept::Stack, rows)
        } else {
            let rows: Vec<_> = sets
                .iter()
                .map(|set| {
                    let (spread, isolation) = self.cohesion(set, &members);
                    let is_all = set.len() == members.len();
                    let miscount = miscount(set) + 2.0 * (f64::from(set.len() < fewest) + lacks_color(set));
                    [
                        spread,
                        isolation,
                        f64::from(is_all),
                        self.crookedness(set),
                        miscount,
                        f64::from(set.len() > 1 && stacks.contains(set)),
                    ]
                })
                .collect();
            // On a flat table a "column" is a row.
            self.tape.gate(if kind == Concept::Stack { Concept::Row } else { kind }, rows)
        };
        let entities =
            sets.iter().filter_map(|set| Entity::around(set.iter().map(|&member| &self.layout.boxes[member])));
        (entities.collect(), gate)
    }

    /// The longest runs of members that stand on each other, bottom first.
    fn stacks(&self, members: &[usize]) -> Vec<Vec<usize>> {
        let boxes = &self.layout.boxes;
        let above =
            |&index: &usize| self.layout.cover(&boxes[index]).filter(|cover| members.binary_search(cover).is_ok());
        let covers: BTreeSet<usize> = members.iter().filter_map(above).collect();
        let bases = members.iter().filter(|member| !covers.contains(member));
        bases.map(|&base| std::iter::successors(Some(base), above).collect()).collect()
    }

    /// How much a run leaves out of its stack. What is on top counts less: it may be what is to be moved.
    fn partial(&self, run: &[usize]) -> f64 {
        let boxes = &self.layout.boxes;
        let is_on_stack =
            self.layout.support(&boxes[run[0]]).is_some_and(|below| self.layout.cover(&boxes[below]).is_some());
        f64::from(is_on_stack) + 0.2 * f64::from(self.layout.cover(&boxes[run[run.len() - 1]]).is_some())
    }

    /// Every cluster that single linkage forms, every member with its nearest fellows, and the stacks.
    fn clusters(&self, members: &[usize], count: Option<u32>, stacks: &[Vec<usize>]) -> Vec<Vec<usize>> {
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
        let apart = |a: usize, b: usize| (self.layout.boxes[a].center - self.layout.boxes[b].center).norm();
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
    fn cohesion(&self, set: &[usize], members: &[usize]) -> (f64, f64) {
        if set.len() == 1 || set.len() > MAX_MEMBERS {
            return (0.0, 0.0);
        }
        let nearest = |from: usize, to: &mut dyn Iterator<Item = &usize>| {
            least(to.map(|&other| (self.layout.boxes[from].center - self.layout.boxes[other].center).norm()))
        };
        // Prim's algorithm: the longest link of the spanning tree.
        let (mut joined, mut rest, mut longest) = (vec![set[0]], set[1..].to_vec(), 1e-3_f64);
        while let Some((index, link)) = rest
            .iter()
            .map(|&member| nearest(member, &mut joined.iter()))
            .enumerate()
            .min_by(|a, b| a.1.total_cmp(&b.1))
        {
            longest = longest.max(link);
            joined.push(rest.swap_remove(index));
        }
        let outside =
            least(set.iter().map(|&member| nearest(member, &mut members.iter().filter(|other| !set.contains(other)))));
        (
            (longest / self.layout.spacing).ln().clamp(-0.7, 2.5),
            (outside.min(3.0 * self.layout.spacing) / longest).ln().clamp(-1.0, 0.7),
        )
    }

    /// The width of a set across its main axis over its length: zero for a straight row.
    fn crookedness(&self, set: &[usize]) -> f64 {
        let center = self.layout.centroid(set.iter().copied());
        let offsets = set.iter().map(|&member| (self.layout.boxes[member].center - center).xy());
        let scatter: nalgebra::Matrix2<f64> = offsets.map(|offset| offset * offset.transpose()).sum();
        let (mean, gap) = (scatter.trace() / 2.0, ((scatter.m11 - scatter.m22) / 2.0).hypot(scatter.m12));
        // Any two things are in line, which says little.
        if set.len() < 3 { 0.25 } else { ((mean - gap).max(0.0) / (mean + gap + 1e-12)).sqrt() }
    }
}

/// Whether a stack shows these colours in the order said, from the bottom or from the top.
fn in_order(stack: &[usize], colors: &[&Vec<f64>]) -> bool {
    if colors.len() < 2 {
        return true;
    }
    let said =
        |member: &usize| (0..colors.len()).rev().max_by(|&a, &b| colors[a][*member].total_cmp(&colors[b][*member]));
    let mut shown: Vec<usize> = stack.iter().filter_map(said).collect();
    shown.dedup();
    shown.len() <= colors.len()
        && (shown.is_sorted()
            || shown.iter().rev().is_sorted()
            || shown.len() == colors.len() && shown.first() == shown.last())
}
