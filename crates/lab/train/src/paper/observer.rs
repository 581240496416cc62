//! Gathers what the method knows when an instruction arrives.

use std::sync::Arc;

use anyhow::{Result, anyhow, ensure};
use ostend_core::{Aim, DirectionDensity, Event, Point, Pose, SceneGraph, Utterance, Viewpoint};

use crate::paper::Givens;
use crate::paper::pointing::{self, Arms};
use crate::paper::steps::{self, Step};

/// Edges grow with the square of the objects. The paper's own limit is 12.
const MOST_OBJECTS: usize = 500;

/// One of the paper's samples, less its label.
pub(crate) struct Sample {
    pub steps: Vec<Step>,
    pub scene: Arc<SceneGraph>,
    pub speaker: Option<Viewpoint>,
    /// Each object's probability of being pointed at.
    pub pointed: Vec<f64>,
    pub density: Option<DirectionDensity>,
}

#[derive(Default)]
pub(crate) struct Observer {
    scene: Arc<SceneGraph>,
    head: Option<Pose>,
    arms: Arms,
    /// The first since the last instruction, for the paper has one gesture to each.
    clicked: Option<Point>,
}

impl Observer {
    pub fn see(&mut self, event: &Event) {
        match event {
            Event::SceneGraph(scene) => self.scene = scene.clone(),
            Event::Body(_, body) => {
                self.head = body.head.or(self.head);
                self.arms.see(body);
            }
            Event::Pointing(_, pointing) => {
                let mut places = pointing.gestures.iter().filter_map(|gesture| match gesture.aim {
                    Aim::Place(place) => Some(place),
                    Aim::Ray(_) => None,
                });
                self.clicked = self.clicked.or(places.next());
            }
            _ => {}
        }
    }

    /// Uses up the gesture, if there was one and `pointing` is set.
    pub fn sample(&mut self, utterance: &Utterance, givens: &Givens, pointing: bool) -> Result<Sample> {
        let (rays, clicked, objects) = (self.arms.take(utterance.stamp), self.clicked.take(), &self.scene.objects);
        ensure!(
            objects.len() <= MOST_OBJECTS,
            "the paper's method takes {MOST_OBJECTS} objects, not {}",
            objects.len()
        );
        let trees = givens.english.trees(&utterance.text).map_err(|cause| anyhow!(cause))?;
        let (pointed, density) = match (clicked, pointing::estimate(&rays, objects)) {
            (Some(place), _) if pointing => (pointing::scores_around(&place, objects), None),
            (_, Some(estimate)) if pointing => (estimate.scores, Some(estimate.density)),
            _ => (vec![1.0 / objects.len() as f64; objects.len()], None),
        };
        let steps = trees.iter().flat_map(|tree| steps::generate(tree, &givens.lexicon)).collect();
        Ok(Sample { steps, scene: self.scene.clone(), speaker: self.speaker(), pointed, density })
    }

    fn speaker(&self) -> Option<Viewpoint> {
        self.head.map(|head| Viewpoint::of_head(&head, self.scene.speaker)).or(self.scene.speaker)
    }
}
