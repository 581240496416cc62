//! ROS 2 parameter files: sections that each name some nodes, with keys that are nested or dotted.

use ostend_core::{Invalid, invalid};
use std::collections::BTreeMap;
use std::fmt;
use std::path::Path;

use ostend_core::files::FileError;
use serde::de::{MapAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::Value;

use crate::Config;

const PARAMETERS: &str = "ros__parameters";
const EVERY_NODE: &str = "/**";
/// The names that the launch files give to the nodes that read a [`Config`], those of the stages first.
pub const NODES: [&str; 10] =
    ["vive", "pointing", "scene", "language", "resolver", "response", "recogniser", "voice", "sight", "ostend"];

/// Values by their dotted names.
pub type Parameters = BTreeMap<String, Value>;

/// The parameters for the nodes that a pattern names.
#[derive(Debug)]
pub struct Section {
    /// Such as `/**/resolver`.
    pub pattern: String,
    /// Its values.
    pub parameters: Parameters,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Tree {
    Branches(#[serde(deserialize_with = "in_order")] Vec<(String, Tree)>),
    Leaf(Value),
}

fn in_order<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<(String, Tree)>, D::Error> {
    struct Entries;
    impl<'de> Visitor<'de> for Entries {
        type Value = Vec<(String, Tree)>;

        fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
            formatter.write_str("a mapping")
        }

        fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
            std::iter::from_fn(|| map.next_entry().transpose()).collect()
        }
    }
    deserializer.deserialize_map(Entries)
}

impl Tree {
    /// Each value with the keys that lead to it.
    fn leaves(self, path: Vec<String>) -> Vec<(Vec<String>, Value)> {
        match self {
            Self::Leaf(value) => vec![(path, value)],
            Self::Branches(branches) => {
                branches.into_iter().flat_map(|(key, tree)| tree.leaves([&path[..], &[key]].concat())).collect()
            }
        }
    }
}

impl Section {
    /// Those of a file, in order. One of bare settings is a section for every node.
    pub fn read(path: &Path) -> Result<Vec<Self>, FileError> {
        Ok(Self::parse(&ostend_core::files::read_text(path)?).map_err(|cause| FileError::new(path, cause))?.0)
    }

    /// Also says whether the file is plain: nested settings of ours for every node, and nothing else.
    pub(crate) fn parse(text: &str) -> Result<(Vec<Self>, bool), Invalid> {
        let tree: Option<Tree> = ostend_core::files::from_yaml_with_repeats(text)?;
        let tops = if let Some(Tree::Branches(tops)) = &tree {
            tops.iter().filter(|(key, _)| key == EVERY_NODE).count()
        } else {
            0
        };
        let leaves = tree.map(|tree| tree.leaves(Vec::new())).unwrap_or_default();
        let is_wrapped = leaves.iter().any(|(path, _)| path.iter().any(|key| key == PARAMETERS));
        let (mut sections, mut is_plain) = (Vec::<Self>::new(), tops <= 1);
        for (path, value) in leaves {
            let (pattern, keys) = match path.iter().position(|key| key == PARAMETERS) {
                Some(at) => (path[..at].join("/").replace("//", "/"), &path[at + 1..]),
                None if is_wrapped && !value.is_null() => {
                    return Err(invalid!("{} is outside {PARAMETERS}", path.join(": ")));
                }
                None => (EVERY_NODE.to_owned(), &path[..]),
            };
            let name = keys.join(".");
            is_plain &= pattern == EVERY_NODE && keys.iter().all(|key| !key.contains('.')) && !is_of_ros(&name);
            if sections.last().is_none_or(|last| last.pattern != pattern) {
                sections.push(Self { pattern, parameters: Parameters::new() });
            }
            // A section whose every line is commented out is null.
            if let Some(last) = sections.last_mut().filter(|_| !value.is_null()) {
                last.parameters.insert(name, value);
            }
        }
        Ok((sections, is_plain))
    }

    /// Whether it is `/**`, which the others overrule.
    pub fn is_for_every_node(&self) -> bool {
        self.parts() == ["**"]
    }

    /// Whether it names one of these nodes. A bare name does so in any namespace.
    pub fn is_for(&self, namespace: &str, nodes: &[&str]) -> bool {
        let names =
            |node: &&str| self.pattern == *node || fits(&self.parts(), &[parts(namespace), vec![node]].concat());
        nodes.iter().any(names)
    }

    /// Whether it is for Ostend in one namespace or another.
    pub fn may_be_ours(&self) -> bool {
        let is_named = self.parts().last().is_some_and(|last| NODES.contains(last));
        is_named || self.is_for_every_node() || self.pattern.ends_with('*') && self.has_our_settings()
    }

    /// Whether any of its parameters is in one of [`Config`]'s sections, or is one of its own settings.
    pub fn has_our_settings(&self) -> bool {
        let defaults = serde_json::to_value(Config::default()).unwrap_or_default();
        self.parameters.keys().any(|name| defaults.pointer(&format!("/{}", name.replace('.', "/"))).is_some())
    }

    /// The parts of its namespace that are no wildcards.
    pub(crate) fn namespace(&self) -> String {
        let parts = self.parts();
        parts[..parts.len().saturating_sub(1)]
            .iter()
            .filter(|part| !part.contains('*'))
            .map(|part| format!("/{part}"))
            .collect()
    }

    fn parts(&self) -> Vec<&str> {
        parts(&self.pattern)
    }
}

/// Whether it is a parameter that ROS gives any node.
pub(crate) fn is_of_ros(name: &str) -> bool {
    ["use_sim_time", "start_type_description_service"].contains(&name) || name.starts_with("qos_overrides.")
}

fn parts(name: &str) -> Vec<&str> {
    name.split('/').filter(|part| !part.is_empty()).collect()
}

/// `*` is any one part, and `**` any number.
fn fits(pattern: &[&str], name: &[&str]) -> bool {
    // For each count of the name's parts, whether the pattern so far covers just those.
    let mut covers: Vec<bool> = (0..=name.len()).map(|count| count == 0).collect();
    for part in pattern {
        let next = |count: usize| match *part {
            "**" => covers[..=count].contains(&true),
            _ => count > 0 && covers[count - 1] && ["*", name[count - 1]].contains(part),
        };
        covers = (0..=name.len()).map(next).collect();
    }
    covers[name.len()]
}
