//! Words for what there is, where it is, and what the robot can do.

use std::collections::BTreeMap;

use ostend_core::Object;
use serde::Deserialize;

use crate::describe::plan::Form;
use crate::describe::space::{Axes, Space, level};
use crate::describe::template::{Agreement, Template};
use crate::describe::{Line, Setting, Voice};

/// A listener keeps no more kinds of thing in mind.
const MOST_KINDS: usize = 8;
/// The neighbours that may serve as a landmark, and how many metres away one is still "next to".
const NEIGHBOURS: usize = 6;
const BESIDE: f64 = 0.6;
/// What is within this many radians of where someone faces is in front of them.
const AHEAD: f64 = 0.3;

/// A phrasebook's section for this. Without it, the robot says that it cannot answer.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Telling {
    and: Template,
    counted: Template,
    others: Template,
    located: Template,
    left: Template,
    right: Template,
    ahead: Template,
    behind: Template,
    /// What an action is done to, where `abilities` has no words for it.
    things: String,
    #[serde(default)]
    abilities: BTreeMap<String, String>,
}

impl Telling {
    pub fn templates(&self) -> [&Template; 8] {
        [&self.and, &self.counted, &self.others, &self.located, &self.left, &self.right, &self.ahead, &self.behind]
    }

    fn listed(&self, mut items: Vec<String>) -> Option<String> {
        let last = items.pop()?;
        let both = || self.and.fill(Agreement::default(), &[("thing", &items.join(", ")), ("other", &last)]);
        Some(if items.is_empty() { last.clone() } else { both() })
    }
}
impl Voice {
    /// "2 cups, an apple and a knife".
    pub fn inventory(&self, objects: &[&Object]) -> Option<String> {
        self.listed(objects, MOST_KINDS)
    }

    pub(crate) fn listed(&self, objects: &[&Object], most_kinds: usize) -> Option<String> {
        let telling = self.phrasebook.telling.as_ref()?;
        let mut by_name: BTreeMap<String, Vec<&Object>> = BTreeMap::new();
        objects.iter().for_each(|object| by_name.entry(self.shared_noun(&[object])).or_default().push(object));
        let mut kinds: Vec<_> = by_name.into_iter().collect();
        kinds.sort_by_key(|(_, alike)| std::cmp::Reverse(alike.len()));
        // One more kind takes no longer to name than to count.
        let rest = kinds.split_off(if kinds.len() > most_kinds + 1 { most_kinds } else { kinds.len() });
        let words = |(noun, alike): &(String, Vec<&Object>)| match alike.len() {
            1 => Some(self.phrasebook.nouns.a_thing.fill(self.agreement(noun), &[("thing", noun)])),
            _ => self.counted(alike),
        };
        let others = rest.iter().map(|(_, alike)| alike.len()).reduce(|a, b| a + b);
        let others = others.map(|count| telling.others.fill(Agreement::default(), &[("count", &count.to_string())]));
        telling.listed(kinds.iter().filter_map(words).chain(others).collect())
    }

    /// "3 cups".
    pub fn counted(&self, objects: &[&Object]) -> Option<String> {
        let (telling, noun) = (self.phrasebook.telling.as_ref()?, self.shared_noun(objects));
        let thing = if objects.len() == 1 { noun.clone() } else { self.lexicon.plural_or_same(&noun) };
        Some(telling.counted.fill(self.agreement(&noun), &[("count", &objects.len().to_string()), ("thing", &thing)]))
    }

    /// "Pick things up and open things".
    pub fn abilities<'a>(&self, actions: impl Iterator<Item = &'a str>) -> Option<String> {
        let telling = self.phrasebook.telling.as_ref()?;
        let words =
            |action| telling.abilities.get(action).cloned().or_else(|| self.doing(action, &telling.things, None));
        telling.listed(actions.filter_map(words).collect())
    }

    /// "The knife is next to the bowl, on your right."
    pub fn whereabouts(&self, setting: Setting, id: &str) -> Option<String> {
        let (book, objects, index) = (&self.phrasebook, &setting.scene.objects, setting.index_of(id)?);
        let (telling, noun) = (book.telling.as_ref()?, self.shared_noun(&[&objects[index]]));
        let the = |noun: &str| book.nouns.the_thing.fill(self.agreement(noun), &[("thing", noun)]);
        let is_alike = |other: &usize| self.shared_noun(&[&objects[*other]]) == noun;
        let has_twin = (0..objects.len()).filter(is_alike).nth(1).is_some();
        let thing = if has_twin { &book.nouns.a_thing } else { &book.nouns.the_thing }
            .fill(self.agreement(&noun), &[("thing", &noun)]);
        if objects[index].held {
            return Some(self.say(Line::Holding, &thing));
        }
        let space = Space::of(setting.scene);
        let neighbours: Vec<_> =
            space.neighbours(index, NEIGHBOURS).into_iter().filter(|other| !is_alike(other)).collect();
        let bearer = neighbours.iter().find_map(|&other| match space.upright(index, other)? {
            Form::On => Some(("on", other)),
            Form::In => Some(("in", other)),
            _ => Some(("under", other)),
        });
        let beside =
            neighbours.first().filter(|&&other| space.distance(index, other) <= BESIDE).map(|&other| ("beside", other));
        let by_landmark = bearer.or(beside).and_then(|(relation, other)| {
            let landmark = the(&self.shared_noun(&[&objects[other]]));
            Some(book.places.get(relation)?.fill(self.agreement(&noun), &[("landmark", &landmark)]))
        });
        let side = setting.listener.filter(|listener| listener.yaw.is_some()).map(|listener| {
            let (axes, offset) =
                (Axes::of(listener, &space.center(index)), level(space.center(index) - listener.position));
            let side = match offset.angle(&axes.forward) {
                angle if angle < AHEAD => &telling.ahead,
                angle if angle > 0.75 * std::f64::consts::PI => &telling.behind,
                _ if offset.dot(&axes.left) > 0.0 => &telling.left,
                _ => &telling.right,
            };
            side.fill(Agreement::default(), &[])
        });
        let there = || Some(book.places.get("elsewhere")?.fill(Agreement::default(), &[]));
        let place =
            by_landmark.into_iter().chain(side).reduce(|near, side| format!("{near}, {side}")).or_else(there)?;
        Some(self.sentence(&telling.located.fill(self.agreement(&noun), &[("thing", &thing), ("place", &place)])))
    }

    /// What all of these are called: "object", if they differ.
    pub(crate) fn shared_noun(&self, objects: &[&Object]) -> String {
        let mut labels = objects.iter().map(|object| object.names.first().map(|name| &name.label));
        let shared = labels.next().flatten().filter(|first| labels.all(|other| other == Some(first)));
        let noun = shared.map(|label| self.lexicon.translate(label).unwrap_or_else(|| label.clone()));
        noun.unwrap_or_else(|| self.phrasebook.nouns.unnamed.clone())
    }

    pub(crate) fn agreement(&self, noun: &str) -> Agreement {
        Agreement {
            gender: self.gender(noun).unwrap_or_default(),
            is_plural: self.lexicon.is_plural_name(noun),
            party: 0,
        }
    }
}
