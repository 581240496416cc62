//! Generates commands with their trees from a weighted grammar. `models/words/en/commands.yaml` explains the notation.

use ostend_core::{Invalid, invalid};
use std::collections::BTreeMap;
use std::path::Path;

use fastrand::Rng;
use ostend_core::files::{FileError, from_yaml, read_text};
use serde::Deserialize;

use super::treebank::{Sentence, Word, relation_index, tag_index};

/// Expansions deeper than this are given up, so that a recursive grammar always ends.
const MAX_DEPTH: usize = 24;
const START: &str = "Sentence";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct GrammarFile {
    words: BTreeMap<String, String>,
    rules: BTreeMap<String, Vec<String>>,
}

pub(super) struct Grammar {
    rules: BTreeMap<String, Vec<Rule>>,
}

struct Rule {
    weight: f64,
    parts: Vec<Part>,
}

struct Part {
    symbol: Symbol,
    /// The chance that it is there.
    chance: f64,
    /// Its relation to the rule's head; `None` for the head.
    relation: Option<usize>,
}

enum Symbol {
    Rule(String),
    Word { forms: Vec<String>, tag: usize },
}

impl Grammar {
    pub fn english() -> Self {
        Self::parse(include_str!("../../../../../models/words/en/commands.yaml"))
            .expect("the built-in grammar is tested")
    }

    pub fn read(path: &Path) -> Result<Self, FileError> {
        Self::parse(&read_text(path)?).map_err(|cause| FileError::new(path, cause))
    }

    fn parse(text: &str) -> Result<Self, Invalid> {
        let file: GrammarFile = from_yaml(text)?;
        let mut rules = BTreeMap::new();
        for (name, list) in file.words {
            let mut forms = list.split_whitespace().map(str::to_owned);
            let tag = tag_index(&forms.next().unwrap_or_default()).map_err(|cause| cause.at(&name))?;
            let part = Part { symbol: Symbol::Word { forms: forms.collect(), tag }, chance: 1.0, relation: None };
            rules.insert(name, vec![Rule { weight: 1.0, parts: vec![part] }]);
        }
        for (name, lines) in file.rules {
            let parsed =
                lines.iter().map(|line| Rule::parse(line).map_err(|cause| cause.at(format!("{name}: `{line}`"))));
            let parsed = parsed.collect::<Result<_, _>>()?;
            rules.insert(name, parsed);
        }
        let used = rules.values().flatten().flat_map(|rule| &rule.parts).filter_map(|part| match &part.symbol {
            Symbol::Rule(name) => Some(name.as_str()),
            Symbol::Word { .. } => None,
        });
        if let Some(name) = used.chain([START]).find(|name| !rules.contains_key(*name)) {
            return Err(invalid!("`{name}` is not defined"));
        }
        Ok(Self { rules })
    }

    /// One sentence, or `None` where the expansion ran too deep.
    pub fn generate(&self, rng: &mut Rng) -> Option<Sentence> {
        let mut words = Vec::new();
        self.expand(START, 0, rng, &mut words)?;
        Some(Sentence(words))
    }

    /// Appends the words of one expansion and returns the index of their head.
    fn expand(&self, name: &str, depth: usize, rng: &mut Rng, words: &mut Vec<Word>) -> Option<usize> {
        if depth > MAX_DEPTH {
            return None;
        }
        let rules = &self.rules[name];
        let mut draw = rng.f64() * rules.iter().map(|rule| rule.weight).sum::<f64>();
        let rule = rules.iter().find(|rule| {
            draw -= rule.weight;
            draw <= 0.0
        })?;
        let (mut head, mut dependents) = (None, Vec::new());
        for part in &rule.parts {
            if rng.f64() >= part.chance {
                continue;
            }
            let index = match &part.symbol {
                Symbol::Rule(name) => self.expand(name, depth + 1, rng, words)?,
                Symbol::Word { forms, tag } => {
                    words.push(Word { form: rng.choice(forms)?.clone(), tag: *tag, head: None, relation: 0 });
                    words.len() - 1
                }
            };
            match part.relation {
                Some(relation) => dependents.push((index, relation)),
                None => head = Some(index),
            }
        }
        for (index, relation) in dependents {
            (words[index].head, words[index].relation) = (head, relation);
        }
        head
    }
}

impl Rule {
    fn parse(line: &str) -> Result<Self, Invalid> {
        let mut fields = line.split_whitespace();
        let weight = fields.next().and_then(|field| field.parse().ok()).ok_or("a rule starts with its weight")?;
        let parts: Vec<Part> = fields.map(Part::parse).collect::<Result<_, _>>()?;
        match parts.iter().filter(|part| part.relation.is_none()).count() {
            1 => Ok(Self { weight, parts }),
            _ => Err("a rule has one head, the part with no relation".into()),
        }
    }
}

impl Part {
    fn parse(field: &str) -> Result<Self, Invalid> {
        let (field, chance) = match field.split_once('?') {
            Some((field, tenths)) => {
                (field, tenths.parse::<f64>().map_err(|error| invalid!("`{tenths}`: {error}"))? / 10.0)
            }
            None => (field, 1.0),
        };
        let (symbol, relation) = match field.split_once(':') {
            Some((symbol, relation)) => (symbol, Some(relation_index(relation)?)),
            None => (field, None),
        };
        let symbol = match symbol.split_once('/') {
            Some((forms, tag)) => {
                Symbol::Word { forms: forms.split('|').map(str::to_owned).collect(), tag: tag_index(tag)? }
            }
            None => Symbol::Rule(symbol.to_owned()),
        };
        Ok(Self { symbol, chance, relation })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_generated_command_is_a_tree() {
        let (grammar, mut rng) = (Grammar::english(), Rng::with_seed(1));
        let sentences: Vec<Sentence> = (0..300).filter_map(|_| grammar.generate(&mut rng)).collect();
        assert!(sentences.len() > 270);
        for Sentence(words) in sentences {
            assert_eq!(words.iter().filter(|word| word.head.is_none()).count(), 1, "{words:?}");
            for start in 0..words.len() {
                let path = std::iter::successors(Some(start), |&index| words[index].head);
                assert!(path.take(words.len() + 1).count() <= words.len(), "a cycle in {words:?}");
            }
        }
    }

    #[test]
    fn an_undefined_symbol_is_named() {
        let error = Grammar::parse("words: {}\nrules: {Sentence: ['1 go/VERB Place:obl']}").err();
        assert_eq!(error, Some("`Place` is not defined".into()));
    }
}
