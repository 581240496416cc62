//! The kinds of thing that a room may hold.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

/// Which things a room is filled with. No thing is in both sets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum ObjectSet {
    /// 75 groceries, tools, balls and kitchen things, as in the paper's training set.
    Household,
    /// 15 toys, as in its test on unseen objects.
    Toys,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Kind {
    pub name: String,
    pub color: String,
    pub size: [f64; 3],
    pub shape: Option<String>,
    #[serde(default)]
    pub called: Vec<String>,
}

#[derive(Deserialize)]
struct Catalogue {
    colors: BTreeMap<String, [u8; 3]>,
    household: Vec<Kind>,
    toys: Vec<Kind>,
}

static CATALOGUE: LazyLock<Catalogue> =
    LazyLock::new(|| ostend_core::files::from_yaml(include_str!("catalogue.yaml")).expect("the catalogue is valid"));

impl ObjectSet {
    pub(crate) fn kinds(self) -> &'static [Kind] {
        match self {
            Self::Household => &CATALOGUE.household,
            Self::Toys => &CATALOGUE.toys,
        }
    }
}

impl Kind {
    pub fn rgb(&self) -> [f32; 3] {
        CATALOGUE.colors[&self.color].map(|channel| f32::from(channel) / 255.0)
    }

    /// Its name, and what else it is called.
    pub fn nouns(&self) -> impl Iterator<Item = &str> {
        [&self.name].into_iter().chain(&self.called).map(String::as_str)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sets_share_no_name_and_every_colour_can_be_shown() {
        let (household, toys) = (ObjectSet::Household.kinds(), ObjectSet::Toys.kinds());
        assert_eq!((household.len(), toys.len()), (75, 15));
        let is_new = |noun: &str| household.iter().flat_map(Kind::nouns).all(|known| known != noun);
        assert!(toys.iter().flat_map(Kind::nouns).all(is_new));
        assert!(household.iter().chain(toys).all(|kind| CATALOGUE.colors.contains_key(&kind.color)));
    }
}
