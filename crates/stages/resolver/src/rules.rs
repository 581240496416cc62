//! The settings' lists of what to refuse, what to confirm and what the robot can do, read as speech would be.

use std::collections::BTreeMap;
use std::sync::Arc;

use ostend_core::Object;
use ostend_lexicon::{Basis, Lexicon};

use crate::ResolverConfig;

/// A colour that fits this well is the object's.
const SAME_COLOR: f64 = 0.5;
/// A label that fits less is only a wider kind: every tool might be a knife.
const SAME_KIND: f64 = 0.5;

/// The three lists.
pub struct Rules {
    lexicon: Arc<Lexicon>,
    pub(crate) refuse: Vec<Rule>,
    pub(crate) always_confirm: Vec<Rule>,
    pub(crate) abilities: Vec<Rule>,
}

/// One entry: an action, a thing, or an action on a thing.
pub(crate) struct Rule {
    /// As it is written, in lower case.
    words: String,
    action: Option<String>,
    color: Option<String>,
    /// In the singular; empty for none.
    noun: String,
}

impl Rules {
    /// `lexicon` is that of the configured language, and `verbs` has the action of each.
    pub fn new(config: &ResolverConfig, lexicon: Arc<Lexicon>, verbs: &BTreeMap<String, String>) -> Self {
        let read = |entries: &[String]| entries.iter().map(|entry| Rule::new(entry, &lexicon, verbs)).collect();
        let (refuse, always_confirm, abilities) =
            (read(&config.refuse), read(&config.always_confirm), read(&config.abilities));
        Self { lexicon, refuse, always_confirm, abilities }
    }

    /// A line for each entry that can only be a slip.
    pub fn warnings(&self) -> Vec<String> {
        let lists = [("refuse", &self.refuse), ("always_confirm", &self.always_confirm)];
        let rules = lists.into_iter().flat_map(|(name, rules)| rules.iter().map(move |rule| (name, rule)));
        let warning = |(name, Rule { words, .. }): (&str, &Rule)| {
            format!(
                "resolver.{name}: {words:?} is no action and no known thing, so it can match only an id or a label in just those words"
            )
        };
        rules.filter(|(_, rule)| !rule.is_known(&self.lexicon)).map(warning).collect()
    }

    /// Whether an entry of the list is about one of these actions or objects.
    pub(crate) fn cover(&self, list: &[Rule], actions: &[&str], objects: &[&Object]) -> bool {
        list.iter().any(|rule| rule.is_written_as(actions, objects) || rule.means(&self.lexicon, actions, objects))
    }
}

impl Rule {
    fn new(entry: &str, lexicon: &Lexicon, verbs: &BTreeMap<String, String>) -> Self {
        let words = plain(entry);
        let all: Vec<&str> = words.split(' ').collect();
        // "Watch" and "tap water" are things, though they start with a verb.
        let is_thing = lexicon.listed_things().any(|thing| thing == words) || all.len() > 1 && lexicon.is_thing(&words);
        let verb = (1..=all.len()).rev().find_map(|length| Some((length, verbs.get(&all[..length].join(" "))?)));
        let verb = verb.filter(|(length, _)| !is_thing || *length > 1);
        let mut rest = all[verb.map_or(0, |(length, _)| length)..].to_vec();
        let color =
            rest.iter().position(|word| lexicon.color(word).is_some() && rest.len() > 1).map(|at| rest.remove(at));
        let singular = |word: &&str| lexicon.singular(word).unwrap_or_else(|| (*word).to_owned());
        let nouns: Vec<String> = rest.iter().map(singular).collect();
        // An article and the like come before the name proper.
        let start =
            nouns.iter().position(|word| word.len() > 3 || lexicon.is_thing(word) && word.len() > 2).unwrap_or(0);
        Self {
            action: verb.map(|(_, action)| action.clone()),
            color: color.and_then(|color| lexicon.color(color)).map(str::to_owned),
            noun: lexicon.concept(&nouns[start..].join(" ")),
            words,
        }
    }

    /// The action's name, as commands have it.
    pub fn action(&self) -> String {
        self.action.clone().unwrap_or_else(|| self.words.replace(' ', "_"))
    }

    /// An id, with its digit or slash, is in no dictionary.
    fn is_known(&self, lexicon: &Lexicon) -> bool {
        let names_thing = |noun: &str| lexicon.is_thing(noun) || lexicon.listed_things().any(|thing| thing == noun);
        !self.words.contains(',')
            && (self.action.is_some() && self.noun.is_empty()
                || self.noun.split(' ').chain([&*self.noun]).chain(self.words.split(' ').next_back()).any(names_thing)
                || !lexicon.deeds(&self.words).kinds.is_empty()
                || self.words.contains(|letter: char| letter.is_ascii_digit() || letter == '/'))
    }

    fn is_written_as(&self, actions: &[&str], objects: &[&Object]) -> bool {
        let is_within = |label: &String| format!(" {} ", plain(label)).contains(&format!(" {} ", self.words));
        let is_named = |object: &&Object| plain(&object.id) == self.words || object.labels().any(is_within);
        actions.iter().any(|action| plain(action) == self.words) || objects.iter().any(is_named)
    }

    fn means(&self, lexicon: &Lexicon, actions: &[&str], objects: &[&Object]) -> bool {
        let fits = |label: &String| {
            let fit = lexicon.fit(&self.noun, label);
            fit.basis >= Basis::Kind && fit.strength >= SAME_KIND
        };
        // Where the colour is unknown, it may be the one.
        let has_color = |object: &Object| {
            let color = self.color.as_ref().filter(|_| !object.colors.is_empty());
            color.is_none_or(|color| lexicon.color_fit(color, &object.colors) >= SAME_COLOR)
        };
        let is_of_thing = || objects.iter().any(|object| object.labels().any(fits) && has_color(object));
        match &self.action {
            Some(action) => actions.contains(&action.as_str()) && (self.noun.is_empty() || is_of_thing()),
            None => is_of_thing(),
        }
    }
}

fn plain(text: &str) -> String {
    text.to_lowercase().replace(['_', '-'], " ").split_whitespace().collect::<Vec<_>>().join(" ")
}
