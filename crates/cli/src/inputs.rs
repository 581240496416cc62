//! The inputs of `ostend eval`, each with the engine that answers it and whose it is.

use std::collections::{BTreeSet, HashSet};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use ostend_cases::{Label, read_labels};
use ostend_pipeline::{ChangedSetting, Config};

use crate::engine::{Engine, is_recording, name_of};
use crate::output::note;
use crate::settings_choice::{Chosen, Settings, listed};

pub struct Input {
    pub path: PathBuf,
    pub engine: Engine,
    /// How the settings differ from those that a recording was made with.
    pub changed: Vec<ChangedSetting>,
    /// Who speaks in it, where no `notes.person` says.
    pub unnamed_person: String,
    config: Config,
}

/// Inputs with the same settings share their models.
pub fn prepare(paths: &[PathBuf], settings: &Settings, load: impl Fn(&Chosen) -> Result<Engine>) -> Result<Vec<Input>> {
    let (mut inputs, names) = (Vec::<Input>::new(), Vec::from_iter(paths.iter().map(|path| name_of(path))));
    for (path, name) in paths.iter().zip(&names) {
        let chosen = settings.for_input(path)?;
        let alike = inputs.iter().find(|other| other.config == chosen.config);
        let engine = alike.map_or_else(|| load(&chosen), |other| Ok(other.engine.clone()))?;
        let has_namesake = names.iter().filter(|other| *other == name).count() > 1;
        let unnamed_person = if has_namesake { path.display().to_string() } else { name.clone() };
        let Chosen { config, changed, .. } = chosen;
        inputs.push(Input { path: path.clone(), engine, changed, unnamed_person, config });
    }
    Ok(inputs)
}

/// Refuses what would count a trial twice or for the wrong person, and warns of unlike settings.
pub fn check_comparable(inputs: &[Input]) -> Result<()> {
    let mut seen = HashSet::new();
    for input @ Input { path, config, .. } in inputs {
        // A recording has several paths, but one file of labels.
        let file = if is_recording(path) { ostend_wire::bag::labels_path(path) } else { path.clone() };
        ensure!(seen.insert(file.canonicalize().unwrap_or(file)), "{}: it is given twice", path.display());
        if is_recording(path) {
            let people = Vec::from_iter(people(&input.labels()?));
            ensure!(
                people.len() < 2,
                "{}: its labels name {} as `notes.person`, but a recording is taken as one participant's",
                path.display(),
                people.join(" and ")
            );
        }
        let unlike = config.changes_from(&inputs[0].config);
        if !unlike.is_empty() {
            let (first, unlike) = (inputs[0].path.display(), listed(unlike.into_iter().map(|setting| setting.name)));
            note(format!("warning: {} and {first} are scored with different settings: {unlike}", path.display()));
        }
    }
    Ok(())
}

impl Input {
    /// Those of a recording.
    pub fn labels(&self) -> Result<Vec<Label>> {
        read_labels(&self.labels_path()).context("the recording's labels, which `ostend label` starts")
    }

    pub fn labels_path(&self) -> PathBuf {
        ostend_wire::bag::labels_path(&self.path)
    }

    /// The participant of a recording that has these labels.
    pub fn person(&self, labels: &[Label]) -> String {
        let mut people = people(labels);
        people.pop_first().filter(|_| people.is_empty()).unwrap_or_else(|| self.unnamed_person.clone())
    }
}

fn people(labels: &[Label]) -> BTreeSet<String> {
    labels.iter().filter_map(|label| label.note("person")).collect()
}
