//! What people have told of things, which is remembered with each object for as long as the scene has it.

use std::borrow::Cow;
use std::collections::BTreeMap;

use ostend_core::{Attributes, SceneGraph, attribute};
use ostend_grounding::Grounder;

/// Past this many objects with facts, those that have left the scene are forgotten.
const MOST_KEPT: usize = 1000;

#[derive(Default)]
pub(crate) struct Taught {
    /// By object id, oldest first.
    facts: BTreeMap<String, Vec<(String, String)>>,
}

impl Taught {
    pub fn add(&mut self, id: &str, facts: &Attributes, scene: &SceneGraph) {
        if self.facts.len() >= MOST_KEPT {
            self.facts.retain(|id, _| scene.objects.iter().any(|object| object.id == *id));
        }
        let known = self.facts.entry(id.to_owned()).or_default();
        known.retain(|(key, value)| facts.get(key).is_none_or(|new| key == attribute::NAME && new != value));
        known.extend(facts.clone());
    }

    /// The scene with what was told, each fact in place of what it contradicts.
    pub fn applied_to<'a>(&self, scene: &'a SceneGraph, grounder: &Grounder) -> Cow<'a, SceneGraph> {
        let mut scene = Cow::Borrowed(scene);
        for (id, facts) in &self.facts {
            let Some(index) = scene.objects.iter().position(|object| object.id == *id) else { continue };
            let scene = scene.to_mut();
            for (key, value) in facts {
                if key == attribute::NAME {
                    scene.objects[index].aliases.push(value.clone());
                } else {
                    grounder.tell(&mut scene.objects[index].attributes, key, value);
                }
            }
        }
        scene
    }
}
