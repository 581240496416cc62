//! Referring expressions. A [`Voice`] gives the [`Description`] of an object in a [`Setting`].
//!
//! Names and colours leave some rivals (`naming`), geometry proposes what tells the object from them (`propose`), a
//! [`Phrasebook`] words each proposal (`plan`), and the cheapest that a listener would understand (`listener`) wins
//! (`search`).

mod facts;
mod listener;
mod naming;
mod phrasebook;
mod plan;
mod propose;
mod ranks;
mod search;
mod space;
mod telling;
mod template;

use std::sync::Arc;

use ostend_core::{Modality, Point, SceneGraph, Viewpoint};
use ostend_grounding::Grounder;
use ostend_language::Language;
use ostend_lexicon::Lexicon;
use serde::{Deserialize, Serialize};

pub use facts::facts;
pub use phrasebook::{Line, Phrasebook};
pub use ranks::ranks;

/// All that it takes to speak one language and to check what is said. Cheap to clone.
#[derive(Clone)]
pub struct Voice {
    /// The wording.
    pub phrasebook: Arc<Phrasebook>,
    /// The names of things.
    pub lexicon: Arc<Lexicon>,
    /// Reads each description back.
    pub language: Arc<Language>,
    /// Finds what it would mean to a listener.
    pub grounder: Grounder,
}

/// Where and to whom the robot speaks.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct Setting<'a> {
    /// The objects, and the robot's pose.
    pub scene: &'a SceneGraph,
    /// Where the person stands.
    pub listener: Option<Viewpoint>,
    /// The objects of earlier commands, oldest first, each with its action.
    pub history: &'a [(String, String)],
    /// The confidence at which the resolver acts, and so at which a description counts as understood.
    pub act_threshold: f64,
}

impl<'a> Setting<'a> {
    /// The robot speaks to the person at the scene's `speaker` pose, with nothing done yet.
    pub fn of(scene: &'a SceneGraph, act_threshold: f64) -> Self {
        Self { scene, listener: scene.speaker, history: &[], act_threshold }
    }

    fn index_of(&self, id: &str) -> Option<usize> {
        self.scene.objects.iter().position(|object| object.id == id)
    }
}

/// Words and a gesture for one object.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Description {
    /// A noun phrase; empty for pointing alone; a sentence that says so where words alone must do and cannot.
    pub text: String,
    /// The means.
    pub modality: Modality,
    /// The object's centre, unless the modality is speech.
    pub point_at: Option<Point>,
    /// Whether the listener would find the object from it.
    pub is_clear: bool,
}
