//! The options by which a launch file hands its arguments to a node.

use std::path::Path;

use anyhow::Result;
use ostend_pipeline::parameter_file::Section;

use crate::presets::Kind;

/// Each is empty if nothing is chosen, as a launch file cannot plainly leave an option out.
#[derive(Default, clap::Args)]
pub struct Choices {
    /// The preset of a tracker of people
    #[arg(long, value_name = "NAME", default_value = "", hide_default_value = true)]
    preset: String,
    /// The preset of a source of objects
    #[arg(long, value_name = "NAME", default_value = "", hide_default_value = true)]
    objects: String,
    /// The preset of a source of speech
    #[arg(long, value_name = "NAME", default_value = "", hide_default_value = true)]
    speech: String,
    /// A parameter file, which overrules the presets
    #[arg(long, value_name = "FILE", default_value = "", hide_default_value = true)]
    config: String,
    /// What people speak, which overrules every parameter
    #[arg(long, value_name = "CODE", default_value = "", hide_default_value = true)]
    language: String,
}

impl Choices {
    /// Those of the chosen files, of which the later overrule the earlier.
    pub(crate) fn sections(&self) -> Result<Vec<Section>> {
        let mut sections = Kind::Tracker.read(&self.preset)?;
        sections.extend(Kind::Objects.read(&self.objects)?);
        sections.extend(Kind::Speech.read(&self.speech)?);
        if !self.config.is_empty() {
            sections.extend(Section::read(Path::new(&self.config))?);
        }
        Ok(sections)
    }

    pub(crate) fn language(&self) -> Option<String> {
        (!self.language.is_empty()).then(|| self.language.clone())
    }
}
