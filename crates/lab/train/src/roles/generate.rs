//! Generates commands with their frames and maps. `models/words/en/frames.yaml` explains the notation.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use ostend_cases::{Case, Element, Expect, LabelledFrame, Scene, SceneObject, Turn};
use ostend_core::files::{FileError, from_yaml, read_yaml};
use ostend_core::{Point, Vector};
use serde::Deserialize;

const START: &str = "Sentence";
/// Deeper than any sentence needs: a grammar that gets here does not end.
const MAX_DEPTH: usize = 32;
/// The chance of a part marked `?`.
const OPTIONAL: f64 = 0.3;
/// How far a thing is put from the one before, in metres, when it is with that and when it is not.
const NEAR: f64 = 1.0;
const FAR: f64 = 6.0;
/// Real maps lack some of what people name.
const UNMAPPED: f64 = 0.15;

static BUILT_IN: [(&str, &str); 2] = [
    ("en", include_str!("../../../../../models/words/en/frames.yaml")),
    ("it", include_str!("../../../../../models/words/it/frames.yaml")),
];

#[derive(Deserialize)]
pub(super) struct Grammar(BTreeMap<String, Vec<String>>);

/// A sentence as far as it has been said.
#[derive(Default)]
struct Draft {
    text: String,
    frames: Vec<LabelledFrame>,
    open_frames: Vec<usize>,
    /// Each as its frame's index and its own.
    open_elements: Vec<(usize, usize)>,
    last_place: Point,
    objects: Vec<SceneObject>,
    /// Whether the next thing is with the one before; `None` leaves it to chance.
    is_near: Option<bool>,
}

impl Grammar {
    pub fn builtin(language: &str) -> Option<Self> {
        let (_, text) = BUILT_IN.iter().find(|(code, _)| *code == language)?;
        Some(from_yaml(text).expect("a test reads the built-in grammars"))
    }

    pub fn read(path: &Path) -> Result<Self, FileError> {
        read_yaml(path)
    }

    pub fn cases(&self, count: usize, seed: u64) -> Result<Vec<Case>> {
        let mut rng = Rng::with_seed(seed);
        let case = |index| {
            let mut draft = Draft::default();
            self.expand(START, 0, &mut draft, &mut rng).context("the grammar of frames")?;
            let expect = Expect { frames: Some(draft.frames), ..Expect::default() };
            let turns = vec![Turn { text: draft.text, expect, ..Turn::default() }];
            let scene = Scene { objects: draft.objects, ..Scene::default() };
            Ok(Case { id: format!("generated-{index}"), scene, turns, ..Case::default() })
        };
        (0..count).map(case).collect()
    }

    fn expand(&self, name: &str, depth: usize, draft: &mut Draft, rng: &mut Rng) -> Result<()> {
        ensure!(depth < MAX_DEPTH, "${name} does not end");
        let rules = self.0.get(name).into_iter().flatten().map(|rule| {
            let weighted = rule.split_once("x ").and_then(|(weight, rest)| Some((weight.parse::<u8>().ok()?, rest)));
            weighted.unwrap_or((1, rule))
        });
        let rules: Vec<&str> = rules.flat_map(|(weight, rule)| std::iter::repeat_n(rule, weight.into())).collect();
        let rule = rng.choice(rules).with_context(|| format!("${name} has no rules"))?;
        for part in rule.replace(']', " ] ").replace('}', " } ").split_whitespace() {
            let part = match part.strip_suffix('?') {
                Some(_) if rng.f64() >= OPTIONAL => continue,
                optional => optional.unwrap_or(part),
            };
            match part.strip_prefix('$') {
                Some(name) => self.expand(name, depth + 1, draft, rng)?,
                None => draft.add(part, rng).with_context(|| format!("${name}: `{rule}`: `{part}` is out of place"))?,
            }
        }
        Ok(())
    }
}

impl Draft {
    fn add(&mut self, part: &str, rng: &mut Rng) -> Option<()> {
        let (mark, rest) = part.split_at_checked(1).unwrap_or(("", part));
        let start = self.text.len();
        match mark {
            "{" => {
                self.open_frames.push(self.frames.len());
                self.frames.push(LabelledFrame { name: rest.into(), ..LabelledFrame::default() });
            }
            "}" => _ = self.open_frames.pop()?,
            "[" => {
                let frame = *self.open_frames.last()?;
                let elements = &mut self.frames[frame].elements;
                self.open_elements.push((frame, elements.len()));
                elements.push(Element { role: rest.into(), start: Some(start), ..Element::default() });
            }
            "]" => {
                let (frame, element) = self.open_elements.pop()?;
                let element = &mut self.frames[frame].elements[element];
                element.text = self.text[element.start?..].into();
            }
            "*" => {
                self.frames[*self.open_frames.last()?].trigger = Some(start);
                self.say(rest, rng)?;
            }
            "@" => {
                let name = self.say(rest, rng)?;
                self.place(name, rng);
            }
            "~" => self.is_near = Some(rest == "near"),
            _ => _ = self.say(part, rng)?,
        }
        Some(())
    }

    fn say(&mut self, choices: &str, rng: &mut Rng) -> Option<String> {
        let words = rng.choice(choices.split('|').collect::<Vec<_>>())?.replace('_', " ");
        self.text += &format!(" {words}");
        Some(words)
    }

    fn place(&mut self, name: String, rng: &mut Rng) {
        let is_near = self.is_near.take().unwrap_or_else(|| rng.bool());
        self.last_place += Vector::x() * if is_near { NEAR } else { FAR };
        if rng.f64() >= UNMAPPED {
            self.objects.push(SceneObject {
                id: self.text.len().to_string(),
                name,
                position: self.last_place,
                ..SceneObject::default()
            });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_built_in_grammar_has_every_frame() {
        for (language, _) in BUILT_IN {
            let cases = Grammar::builtin(language).unwrap().cases(3000, 7).unwrap();
            let frames = cases.iter().flat_map(|case| case.turns[0].expect.frames.iter().flatten());
            assert!(frames.clone().all(|frame| frame.trigger.is_some()), "{language}");
            assert_eq!(
                frames.map(|frame| &frame.name).collect::<std::collections::BTreeSet<_>>().len(),
                18,
                "{language}"
            );
        }
    }

    #[test]
    fn a_broken_grammar_names_its_fault() {
        let error = |text: &str| format!("{:#}", from_yaml::<Grammar>(text).unwrap().cases(1, 1).unwrap_err());
        assert!(error("Sentence: [$Sentence]").contains("does not end"));
        assert!(error("Sentence: [$Verb]").contains("$Verb has no rules"));
        assert!(error("Sentence: ['*go']").contains("`*go` is out of place"));
    }
}
