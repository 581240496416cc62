//! What people have told of things, which is remembered with each object for as long as the scene has it.

use std::borrow::Cow;

use ostend_core::{Attributes, Invalid, Object, Point, SceneGraph, attribute};
use ostend_grounding::Grounder;
use serde::{Deserialize, Serialize};

/// Past this many objects with facts, those that have left the scene are forgotten.
const MOST_KEPT: usize = 1000;
/// A thing that lies within this many metres of where a like one was, is that one.
const SAME_PLACE: f64 = 0.1;

/// What was told of one thing, with what it is known by after a restart.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    id: String,
    name: String,
    position: Point,
    /// Oldest first.
    facts: Vec<(String, String)>,
    /// Whether `id` is of this run. A tracker gives its ids anew each time.
    #[serde(skip)]
    is_found: bool,
}

/// Keeps all the lessons somewhere, whenever they change.
pub type Keeper = Box<dyn FnMut(&[Lesson]) -> Result<(), Invalid> + Send>;

#[derive(Default)]
pub(crate) struct Taught {
    lessons: Vec<Lesson>,
    keeper: Option<Keeper>,
    has_changed: bool,
}

impl Taught {
    pub fn kept(lessons: Vec<Lesson>, keeper: Keeper) -> Self {
        Self { lessons, keeper: Some(keeper), has_changed: false }
    }

    pub fn add(&mut self, object: &Object, facts: &Attributes, scene: &SceneGraph) {
        if self.lessons.len() >= MOST_KEPT {
            self.lessons.retain(|lesson| lesson.is_found && scene.object(&lesson.id).is_some());
        }
        let (id, name, position) = (object.id.clone(), object.name().to_owned(), object.position);
        let earlier = self.lessons.extract_if(.., |lesson| lesson.is_found && lesson.id == id).next();
        let mut known = earlier.map(|lesson| lesson.facts).unwrap_or_default();
        known.retain(|(key, value)| facts.get(key).is_none_or(|new| key == attribute::NAME && new != value));
        known.extend(facts.clone());
        self.lessons.push(Lesson { id, name, position, facts: known, is_found: true });
        self.has_changed = true;
    }

    /// Finds the things of earlier runs, and notes where each thing is now.
    pub fn follow(&mut self, scene: &SceneGraph) {
        for index in 0..self.lessons.len() {
            let lesson = &self.lessons[index];
            let is_near = |object: &Object| (object.position - lesson.position).norm() <= SAME_PLACE;
            let is_free = |object: &Object| !self.lessons.iter().any(|other| other.is_found && other.id == object.id);
            let is_same = |object: &&Object| match lesson.is_found {
                true => object.id == lesson.id,
                false if object.existence.is_none() => object.name() == lesson.name && object.id == lesson.id,
                false => object.name() == lesson.name && is_near(object) && is_free(object),
            };
            let mut same = scene.objects.iter().filter(is_same);
            let (Some(object), None) = (same.next(), same.next()) else { continue };
            if !lesson.is_found || (object.position - lesson.position).norm() > SAME_PLACE / 2.0 && !object.held {
                self.has_changed |= lesson.is_found;
                let lesson = &mut self.lessons[index];
                (lesson.id, lesson.position, lesson.is_found) = (object.id.clone(), object.position, true);
            }
        }
    }

    pub fn keep(&mut self) -> Result<(), Invalid> {
        let keeper = self.keeper.as_mut().filter(|_| std::mem::take(&mut self.has_changed));
        keeper.map_or(Ok(()), |keeper| keeper(&self.lessons))
    }

    /// The scene with what was told, each fact in place of what it contradicts.
    pub fn applied_to<'a>(&self, scene: &'a SceneGraph, grounder: &Grounder) -> Cow<'a, SceneGraph> {
        let mut scene = Cow::Borrowed(scene);
        for Lesson { id, facts, .. } in self.lessons.iter().filter(|lesson| lesson.is_found) {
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
