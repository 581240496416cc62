//! The settings that are kept with a recording, so that a replay can answer as the run did.

use std::fmt;
use std::path::Path;

use serde_json::Value;

use crate::Config;
use crate::parameter_file::Parameters;

/// Those whose values may name files.
const OF_FILES: [&str; 13] = [
    "languages",
    "vocabulary",
    "pointing.model",
    "scene.furniture",
    "scene.class_names",
    "sight.model",
    "sight.yolo",
    "parsing.parser",
    "parsing.roles",
    "parsing.reader",
    "parsing.judge",
    "parsing.words",
    "resolver.model",
];

/// A setting that is not as it was kept.
#[derive(Clone, Debug, PartialEq)]
pub struct ChangedSetting {
    /// Its dotted name.
    pub name: String,
    /// The kept value.
    pub was: Value,
    /// The value now.
    pub is: Value,
}

impl fmt::Display for ChangedSetting {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{} is {} and was {}", self.name, self.is, self.was)
    }
}

impl Config {
    /// A settings file to keep with a recording. It has no address or command line, which may hold a password.
    pub fn to_keep(&self) -> String {
        let head = format!("# The settings that Ostend {} made this recording with.\n", env!("CARGO_PKG_VERSION"));
        let set = self.kept().into_iter().filter(|(_, value)| !value.is_null());
        set.fold(head, |text, (name, value)| text + &format!("{name}: {value}\n"))
    }

    /// These settings, with those that are never kept taken from `own`. A recording thus cannot name a server to
    /// call or a program to run.
    pub fn with_private_of(mut self, own: &Self) -> Self {
        (self.speech, self.response.model_url) = (own.speech.clone(), own.response.model_url.clone());
        self
    }

    /// How these settings differ from `earlier` ones, in all that is kept.
    pub fn changes_from(&self, earlier: &Self) -> Vec<ChangedSetting> {
        let earlier = earlier.kept();
        let compared = self.kept().into_iter().map(|(name, is)| {
            let was = earlier.get(&name).cloned().unwrap_or_default();
            ChangedSetting { name, was, is }
        });
        compared.filter(|setting| setting.is != setting.was).collect()
    }

    fn kept(&self) -> Parameters {
        let mut kept = Parameters::new();
        flatten("", serde_json::to_value(self).unwrap_or_default(), &mut kept);
        kept.retain(|name, _| !name.starts_with("speech.") && name != "response.model_url");
        kept.iter_mut().filter(|(name, _)| OF_FILES.contains(&name.as_str())).for_each(|(_, files)| anchor(files));
        kept
    }
}

fn flatten(name: &str, value: Value, into: &mut Parameters) {
    match value {
        Value::Object(section) => section.into_iter().for_each(|(key, value)| {
            flatten(&if name.is_empty() { key } else { format!("{name}.{key}") }, value, into);
        }),
        value => drop(into.insert(name.to_owned(), value)),
    }
}

/// A replay may start in another folder. What is no file, such as `coco`, stays as it is.
fn anchor(files: &mut Value) {
    match files {
        Value::Array(several) => several.iter_mut().for_each(anchor),
        Value::String(file) if Path::new(file.as_str()).exists() => {
            if let Ok(whole) = std::path::absolute(file.as_str()) {
                *file = whole.to_string_lossy().into_owned();
            }
        }
        _ => {}
    }
}
