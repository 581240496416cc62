//! A depth camera as the source of scenes.

use std::sync::Arc;

use ostend_cases::{Scene, SceneObject};
use ostend_core::{Invalid, Meanings, Point, Surface, Viewpoint};
use ostend_sight::{Frame, Sight, Spawn, Thing, View};

use crate::{Config, LoadError};

/// The models that name what a camera sees. Clones share them.
#[derive(Clone)]
pub struct Eyes(Arc<ostend_sight::Models>);

impl Eyes {
    pub(crate) fn new(config: &Config) -> Result<Self, LoadError> {
        Ok(Self(ostend_sight::Models::new(&config.sight).map_err(LoadError::setting)?.into()))
    }

    /// What to tell the user, if things go unnamed for want of a download.
    pub fn advice(&self) -> Option<&'static str> {
        self.0.advice()
    }

    /// All that one frame shows.
    pub fn see(&self, frame: &Frame) -> Result<View, Invalid> {
        self.0.see(frame)
    }

    /// What follows a stream of frames. It names things before it goes on, so that every run is the same.
    pub fn sight(&self, config: &Config) -> Sight {
        self.sight_with(config, Box::new(|work| work()))
    }

    /// The same, with the naming handed to `spawn`.
    pub fn sight_with(&self, config: &Config, spawn: Spawn) -> Sight {
        Sight::new(config.sight(), Arc::clone(&self.0), spawn)
    }

    /// What scores phrases against looks. Its first call loads the model.
    pub fn meanings(&self) -> Meanings {
        self.0.meanings()
    }
}

/// A view in the form of a scene file, to the millimetre. The speaker and the robot are where the camera is.
pub fn scene_of(view: &View) -> Scene {
    let rounded = |number: f64| (number * 1e3).round() / 1e3 + 0.0;
    let place = |point: Point| point.map(rounded);
    let object = |(thing, number): (&Thing, usize)| SceneObject {
        id: format!("thing{number}"),
        name: thing.names.first().map(|name| name.label.clone()).unwrap_or_default(),
        position: place(thing.center),
        size: Some(thing.size.map(rounded)),
        yaw: Some(rounded(thing.yaw)),
        container: thing.is_hollow.then_some(true),
        pixels: Some(thing.pixels.map(|pixel| pixel as u32)),
        colors: thing.colors(),
        names: thing.names.iter().map(|name| (name.label.clone(), rounded(name.p))).collect(),
        look: thing.look.clone(),
        ..SceneObject::default()
    };
    let (camera, Surface { center, size, cell }) = (view.viewpoint(), view.surface(&Default::default()));
    let camera = Some(Viewpoint { position: place(camera.position), ..camera });
    let surface = Some(Surface { center: place(center), size: size.map(rounded), cell });
    Scene { objects: view.things.iter().zip(1..).map(object).collect(), speaker: camera, robot: camera, surface }
}
