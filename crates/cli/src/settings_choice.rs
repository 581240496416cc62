//! Chooses the settings for an input: those asked for, on top of those that a recording was made with.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use ostend_pipeline::{ChangedSetting, Config};

use crate::engine::{Ablation, Engine, is_recording, name_of};
use crate::output::note;

/// How many fit in a line.
const MOST_LISTED: usize = 6;

#[derive(clap::Args)]
pub struct SettingsArgs {
    /// Read settings from this YAML or ROS 2 parameter file; of several, the later overrule the earlier
    #[arg(long, global = true, value_name = "FILE")]
    config: Vec<PathBuf>,
    /// Take the sections for this namespace, of a parameter file that has several
    #[arg(long, global = true, value_name = "NAME", requires = "config")]
    namespace: Option<String>,
    /// The language spoken, such as en
    #[arg(long, global = true, value_name = "CODE")]
    language: Option<String>,
    /// Start from the defaults, and not from the settings that a recording was made with
    #[arg(long, global = true)]
    no_kept_settings: bool,
}

/// What the command line asks for.
pub struct Settings {
    args: SettingsArgs,
    pub asked: Config,
}

/// The settings for one input.
pub struct Chosen {
    pub config: Config,
    /// How they differ from those that it was made with.
    pub changed: Vec<ChangedSetting>,
    /// The recording's file of settings, if that was used.
    kept: Option<PathBuf>,
}

impl SettingsArgs {
    pub fn read(self) -> Result<Settings> {
        Ok(Settings { asked: self.on_top_of(None)?, args: self })
    }

    fn on_top_of(&self, kept: Option<&PathBuf>) -> Result<Config> {
        let files: Vec<_> = kept.into_iter().chain(&self.config).cloned().collect();
        let config = Config::read_all(&files, self.namespace.as_deref())?;
        Ok(Config { language: self.language.as_ref().map_or(config.language, |code| code.to_lowercase()), ..config })
    }
}

impl Settings {
    /// Says on standard error where they are not those asked for, or not those that a recording was made with.
    pub fn for_input(&self, input: &Path) -> Result<Chosen> {
        let as_asked = Chosen { config: self.asked.clone(), changed: Vec::new(), kept: None };
        let file = ostend_wire::bag::settings_path(input);
        if !is_recording(input) || !file.exists() {
            return Ok(as_asked);
        }
        let (name, made_with) =
            (name_of(input), Config::read_all(std::slice::from_ref(&file), self.args.namespace.as_deref()));
        let (made_with, mut chosen) = match made_with {
            Err(error) if self.args.no_kept_settings => {
                note(format!("warning: {name}: the settings that it was made with are not known: {error}"));
                return Ok(as_asked);
            }
            Ok(made_with) if self.args.no_kept_settings => (made_with, as_asked),
            made_with => {
                let made_with = made_with.context("a recording's settings, which --no-kept-settings passes over")?;
                let config = self.args.on_top_of(Some(&file))?.with_private_of(&self.asked);
                (made_with, Chosen { config, changed: Vec::new(), kept: Some(file) })
            }
        };
        let taken = chosen.config.changes_from(&self.asked);
        if !taken.is_empty() {
            let taken = listed(taken.iter().map(|setting| format!("{} is {}", setting.name, setting.is)));
            note(format!("note: {name}: as when it was recorded, {taken}"));
        }
        chosen.changed = chosen.config.changes_from(&made_with);
        if !chosen.changed.is_empty() {
            let changed = listed(chosen.changed.iter().map(ToString::to_string));
            note(format!("warning: {name}: it was recorded with other settings: {changed}"));
        }
        Ok(chosen)
    }
}

impl Chosen {
    pub fn engine(&self, ablation: Ablation) -> Result<Engine> {
        let engine = Engine::load(self.config.clone(), ablation);
        match &self.kept {
            // They may name a file that only the robot's computer has.
            Some(file) => engine.with_context(|| format!("with {}, which --config can overrule", file.display())),
            None => engine,
        }
    }
}

pub fn listed(items: impl ExactSizeIterator<Item = String>) -> String {
    let more = items.len().saturating_sub(MOST_LISTED);
    let shown = items.take(MOST_LISTED).chain((more > 0).then(|| format!("and {more} more")));
    shown.collect::<Vec<_>>().join("; ")
}
