//! The graph's objects, each made of one or more sources' entries, under an id that lasts.

use std::collections::BTreeMap;

use ostend_core::Object;

use crate::entry::{Entry, Sight};
use crate::merge::merge;
use crate::scores::credence;
use crate::sources::Sources;

#[derive(Debug, Default)]
pub(crate) struct Identities {
    /// The graph's id for each entry that turned out to be a thing which was known by another.
    renamed: BTreeMap<String, String>,
    /// The ids of the entries of each of the latest objects, unless that is just its own.
    members: BTreeMap<String, Vec<String>>,
}

impl Identities {
    /// The sources' objects, in order of id.
    pub fn objects(&mut self, sources: &mut Sources, merge_radius: f64) -> Vec<Object> {
        let before = std::mem::take(&mut self.members);
        let objects = self.list(sources, merge_radius);
        // One source follows a thing into the gripper, while another still has it where it lay.
        let mut has_changed = false;
        for (id, members) in before.iter().filter(|(_, members)| members.len() > 1) {
            let is_held = |own: &&String| sources.store.get(own).is_some_and(|entry| entry.object.held);
            let Some(held) = members.iter().find(is_held) else { continue };
            let together = self.members.values().find(|now| now.contains(held));
            for left in members.iter().filter(|own| *own != held && together.is_none_or(|now| !now.contains(own))) {
                sources.remove(left);
                self.renamed.extend((held != id).then(|| (held.clone(), id.clone())));
                has_changed = true;
            }
        }
        if has_changed { self.list(sources, merge_radius) } else { objects }
    }

    fn list(&mut self, sources: &Sources, merge_radius: f64) -> Vec<Object> {
        self.renamed.retain(|own, _| sources.remembers(own));
        let mut merged = merge(sources.objects(), merge_radius);
        merged.sort_by(|a, b| a.0.id.cmp(&b.0.id));
        self.members.clear();
        let mut renamings = Vec::new();
        for (index, (object, others)) in merged.iter().enumerate() {
            let members = || [&object.id].into_iter().chain(others);
            // No id is taken from a thing that has it.
            let is_free = |id: &&String| {
                let is_own = merged.binary_search_by(|(other, _)| other.id.cmp(id)).is_ok();
                !is_own && !self.members.contains_key(*id)
            };
            let id = members().find_map(|own| self.renamed.get(own)).filter(is_free).cloned();
            if id.is_some() || !others.is_empty() {
                self.members.insert(id.clone().unwrap_or_else(|| object.id.clone()), members().cloned().collect());
            }
            renamings.extend(id.map(|id| (index, id)));
        }
        let mut objects: Vec<_> = merged.into_iter().map(|(object, _)| object).collect();
        renamings.into_iter().for_each(|(index, id)| objects[index].id = id);
        objects.sort_by(|a, b| a.id.cmp(&b.id));
        objects
    }

    /// The ids of an object's entries.
    pub fn members(&self, id: &str) -> Vec<String> {
        self.members.get(id).cloned().unwrap_or_else(|| vec![id.to_owned()])
    }

    /// An object's entries, the first source's first.
    pub fn entries<'a>(&'a self, sources: &'a Sources, id: &'a str) -> impl Iterator<Item = &'a Entry> {
        let members = self.members.get(id);
        let ids = members.into_iter().flatten().map(String::as_str).chain(members.is_none().then_some(id));
        ids.filter_map(|own| sources.store.get(own))
    }

    /// The best that any source which keeps reporting says of one of the latest objects.
    pub fn sight(&self, sources: &Sources, id: &str) -> Option<Sight> {
        self.entries(sources, id).filter_map(|entry| sources.sight(entry, true)).max()
    }

    /// The probability that it is there, unless some source is certain.
    pub fn existence(&self, sources: &Sources, id: &str, min_score: f64) -> Option<f64> {
        let belief =
            |entry: &Entry| credence(entry.score, min_score) * entry.belief.map_or(1.0, |belief| belief.existence);
        self.entries(sources, id).map(belief).reduce(f64::max).filter(|p| *p < 1.0)
    }

    /// Lets one of the latest objects go by another id from now on.
    pub fn rename(&mut self, id: &str, to: &str) {
        for own in self.members(id).into_iter().filter(|own| own != to) {
            self.renamed.insert(own, to.to_owned());
        }
    }

    /// Removes all entries of one of the latest objects.
    pub fn remove(&mut self, sources: &mut Sources, id: &str) {
        self.members(id).iter().for_each(|own| sources.remove(own));
    }
}
