//! Where a scene comes from: a file, or a depth camera's frame.

use std::path::{Path, PathBuf};
use std::sync::Once;

use anyhow::{Context, Result};
use ostend_cases::{Scene, read_scene};
use ostend_pipeline::{Config, Eyes, Models, scene_of};
use ostend_sight::{Frame, View};

use crate::output::note;

#[derive(clap::Args)]
#[group(required = true, multiple = false)]
pub struct SceneArgs {
    /// The scene, in YAML or JSON
    #[arg(long, value_name = "FILE")]
    scene: Option<PathBuf>,
    /// In its place, a depth camera's frame: color.jpg or color.png, depth.png and camera.json
    #[arg(long, value_name = "FOLDER")]
    camera: Option<PathBuf>,
}

impl SceneArgs {
    pub fn path(&self) -> &Path {
        self.scene.as_ref().or(self.camera.as_ref()).expect("clap asks for one")
    }

    pub fn read(&self, config: &Config) -> Result<Scene> {
        match &self.camera {
            Some(folder) => Ok(scene_of(&see(&Models::load_for(config, &[])?.eyes, folder)?.1)),
            None => Ok(read_scene(self.path())?),
        }
    }
}

/// The frame in a folder, and what it shows.
pub fn see(eyes: &Eyes, folder: &Path) -> Result<(Frame, View)> {
    static ADVISED: Once = Once::new();
    let frame = Frame::read(folder)?;
    let view = eyes.see(&frame).with_context(|| folder.display().to_string())?;
    eyes.advice().into_iter().for_each(|advice| ADVISED.call_once(|| note(format!("warning: {advice}"))));
    Ok((frame, view))
}
