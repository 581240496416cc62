//! MoveIt's planning scene. Its messages are mostly changes, so this keeps the scene as MoveIt does.

mod messages;
mod solid;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};

use ostend_core::{Invalid, Observation, Observations, ObservedColor, Seconds, SourceKind};
use serde::de::DeserializeOwned;
use serde_json::Value;

use self::messages::{ADD, APPEND, AttachedCollisionObject, CollisionObject, MOVE, PlanningScene, REMOVE};
use self::solid::Solid;
use super::{certain, known_color, observation};
use crate::codec::cdr;
use crate::codec::standard::Pose;

#[derive(Clone, Debug)]
struct Thing {
    name: String,
    frame: String,
    solid: Solid,
    /// The link that it is attached to.
    holder: Option<String>,
}

#[derive(Clone, Debug, Default)]
pub struct World {
    things: BTreeMap<String, Thing>,
    colors: BTreeMap<String, ObservedColor>,
    /// The ids that the message in hand has added, changed or removed.
    changed: BTreeSet<String>,
}

impl World {
    pub fn read_scene(&mut self, bytes: &[u8], arrived: Seconds) -> Result<Observations, Invalid> {
        Ok(self.take_scene(cdr::decode(bytes)?, arrived))
    }

    /// The reply of `get_planning_scene`. Its joints are passed over, as JSON cannot hold their NaNs.
    pub fn read_reply(&mut self, reply: &Value, arrived: Seconds) -> Result<Observations, Invalid> {
        fn part<T: DeserializeOwned>(value: &Value) -> Result<T, Invalid> {
            T::deserialize(value).map_err(Invalid::new)
        }
        let (given, mut scene) = (&reply["scene"], PlanningScene::default());
        scene.world.collision_objects = part(&given["world"]["collision_objects"])?;
        scene.robot_state.attached_collision_objects = part(&given["robot_state"]["attached_collision_objects"])?;
        scene.object_colors = part(&given["object_colors"])?;
        Ok(self.take_scene(scene, arrived))
    }

    pub fn read_object(&mut self, bytes: &[u8], arrived: Seconds) -> Result<Observations, Invalid> {
        self.take_object(&cdr::decode(bytes)?);
        Ok(self.report(arrived))
    }

    fn take_scene(&mut self, scene: PlanningScene, arrived: Seconds) -> Observations {
        let (state, is_whole) = (&scene.robot_state, !scene.is_diff);
        let attached = &state.attached_collision_objects;
        // A change that says nothing of the robot leaves its state unset, which reads as "not a change".
        let has_state = !(state.joint_state.name.is_empty() && state.multi_dof_joint_state.joint_names.is_empty());
        let former = if is_whole { std::mem::take(self).things } else { BTreeMap::new() };
        if has_state && !state.is_diff {
            self.remove(|id, thing| thing.holder.is_some() && attached.iter().all(|held| held.object.id != id));
        }
        // A whole scene may attach one of its own objects; a change puts down before it adds.
        let objects = &scene.world.collision_objects;
        let (before, after) = objects.split_at(if is_whole { objects.len() } else { 0 });
        before.iter().for_each(|object| self.take_object(object));
        attached.iter().for_each(|attached| self.take_attached(attached));
        after.iter().for_each(|object| self.take_object(object));
        for (id, Thing { name, .. }) in former {
            if let Some(held) = self.things.get_mut(&id).filter(|thing| thing.holder.is_some()) {
                held.name = name;
            }
        }
        for entry in scene.object_colors.iter().filter(|entry| self.things.contains_key(&entry.id)) {
            let Some(color) = known_color(&entry.color) else { continue };
            if self.colors.insert(entry.id.clone(), color.clone()) != Some(color) {
                self.changed.insert(entry.id.clone());
            }
        }
        Observations { clear: is_whole, ..self.report(arrived) }
    }

    fn take_object(&mut self, object: &CollisionObject) {
        match object.operation {
            ADD | APPEND => self.add(object, &object.header.frame_id, None),
            // Attaching a thing often comes with its removal from the world.
            REMOVE => self.remove(|id, thing| thing.holder.is_none() && (object.id.is_empty() || object.id == id)),
            MOVE => {
                if let Some(thing) = self.things.get_mut(&object.id).filter(|thing| thing.holder.is_none()) {
                    thing.solid.move_to(object);
                    thing.frame.clone_from(&object.header.frame_id);
                    self.changed.insert(object.id.clone());
                }
            }
            _ => {}
        }
    }

    fn take_attached(&mut self, AttachedCollisionObject { link_name: link, object, .. }: &AttachedCollisionObject) {
        match object.operation {
            ADD | APPEND => {
                let frame = if object.header.frame_id.is_empty() { link } else { &object.header.frame_id };
                self.add(object, frame, Some(link));
                // With no shapes, it is the world's object of that id that is taken up.
                if let Some(thing) = self.things.get_mut(&object.id) {
                    thing.holder = Some(link.clone());
                }
            }
            REMOVE => {
                for (id, thing) in &mut self.things {
                    let is_meant = |holder: &mut String| {
                        (link.is_empty() || holder == link) && (object.id.is_empty() || object.id == *id)
                    };
                    self.changed.extend(thing.holder.take_if(is_meant).map(|_| id.clone()));
                }
            }
            _ => {}
        }
    }

    fn add(&mut self, object: &CollisionObject, frame: &str, holder: Option<&String>) {
        let Some(solid) = Solid::new(object).filter(|_| !object.id.is_empty()) else { return };
        match self.things.get_mut(&object.id) {
            Some(thing) if object.operation == APPEND => {
                // Shapes in another frame cannot be joined here, so the box stays as it was.
                if thing.frame == frame {
                    thing.solid.append(solid);
                }
            }
            known => {
                // MoveIt leaves the type out while an object is attached.
                let kept = known.map(|thing| thing.name.clone());
                let stated = Some(object.kind.key.clone()).filter(|key| is_name(key));
                let name = stated.or(kept).unwrap_or_else(|| name_in(&object.id));
                let thing = Thing { name, frame: frame.to_owned(), solid, holder: holder.cloned() };
                self.things.insert(object.id.clone(), thing);
            }
        }
        self.changed.insert(object.id.clone());
    }

    fn remove(&mut self, is_gone: impl Fn(&str, &Thing) -> bool) {
        for (id, _) in self.things.extract_if(.., |id, thing| is_gone(id, thing)) {
            self.colors.remove(&id);
            self.changed.insert(id);
        }
    }

    /// What has changed, and what is held: that moves with its link, so it is placed anew with every message.
    fn report(&mut self, arrived: Seconds) -> Observations {
        let changed = std::mem::take(&mut self.changed);
        let listed = self.things.iter().filter(|(id, thing)| thing.holder.is_some() || changed.contains(*id));
        let objects = listed.map(|(id, thing)| {
            let (pose, size) = thing.solid.bounds();
            Observation {
                names: certain(&thing.name),
                color: self.colors.get(id).cloned(),
                shape: thing.solid.shape().map(str::to_owned),
                pose,
                size: Some(size),
                held: thing.holder.is_some(),
                ..observation(id.clone(), &thing.frame, &Pose::default())
            }
        });
        let objects = objects.collect();
        let removed = changed.into_iter().filter(|id| !self.things.contains_key(id)).collect();
        Observations { stamp: arrived, kind: SourceKind::WorldModel, objects, removed, ..Default::default() }
    }
}

/// A type's key may also be a database's number or hash.
fn is_name(key: &str) -> bool {
    let is_hex = key.chars().all(|letter| letter.is_ascii_hexdigit() || letter == '-');
    !(key.is_empty() || is_hex && key.contains(|letter: char| letter.is_ascii_digit()))
}

/// An id as a label: the number in `cup2` is a word of its own.
fn name_in(id: &str) -> String {
    let stem = id.trim_end_matches(|letter: char| letter.is_ascii_digit());
    let is_joined = stem.len() < id.len() && stem.ends_with(char::is_alphabetic);
    if is_joined { format!("{stem}_{}", &id[stem.len()..]) } else { id.to_owned() }
}
