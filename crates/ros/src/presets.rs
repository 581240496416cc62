//! Finds a preset by its name, among the files that are installed in `config/presets`.

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow};
use ostend_pipeline::parameter_file::Section;

const FOLDER: &str = "share/ostend/config/presets";

/// What a preset connects.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Tracker,
    Objects,
    Speech,
}

impl Kind {
    /// Its settings tell, so that a new preset needs no code.
    fn of(preset: &[Section]) -> Self {
        let names = || preset.iter().flat_map(|section| section.parameters.keys());
        let sets = |starts: &[&str]| names().any(|name| starts.iter().any(|start| name.starts_with(start)));
        if sets(&["vive."]) {
            Self::Tracker
        } else if sets(&["topics.objects", "topics.more_objects", "topics.color"]) {
            Self::Objects
        } else if sets(&["topics.speech", "topics.more_speech"]) {
            Self::Speech
        } else {
            Self::Tracker
        }
    }

    /// The launch argument that chooses one, and the values of it that name no file.
    fn argument(self) -> (&'static str, &'static [&'static str]) {
        match self {
            Self::Tracker => ("preset", &["none"]),
            Self::Objects => ("objects", &["none"]),
            Self::Speech => ("speech", &["true", "false", "none"]),
        }
    }

    /// The sections of the preset `name`. The error lists the names that there are.
    pub fn read(self, name: &str) -> Result<Vec<Section>> {
        let (argument, others) = self.argument();
        if name.is_empty() || others.iter().any(|other| other.eq_ignore_ascii_case(name)) {
            return Ok(Vec::new());
        }
        let mut presets = installed()?;
        presets.retain(|_, preset| Self::of(preset) == self);
        presets.remove(name).ok_or_else(|| {
            let choices: Vec<_> = presets.keys().map(String::as_str).chain(others.iter().copied()).collect();
            anyhow!("{argument} cannot be {name:?}: choose one of {}", choices.join(", "))
        })
    }
}

fn installed() -> Result<BTreeMap<String, Vec<Section>>> {
    let (folder, mut presets) = (folder()?, BTreeMap::new());
    for entry in folder.read_dir().with_context(|| folder.display().to_string())? {
        let entry = entry?;
        if let Some(name) = entry.file_name().to_string_lossy().strip_suffix(".yaml") {
            presets.insert(name.to_owned(), Section::read(&entry.path())?);
        }
    }
    Ok(presets)
}

/// It is found as ROS finds packages, since `--symlink-install` leaves the program itself in the build folder.
fn folder() -> Result<PathBuf> {
    let prefixes = std::env::var_os("AMENT_PREFIX_PATH").unwrap_or_default();
    let found = std::env::split_paths(&prefixes).map(|prefix| prefix.join(FOLDER)).find(|folder| folder.is_dir());
    found.context("the presets are not on AMENT_PREFIX_PATH: source Ostend's install/setup.bash")
}
