//! One self-contained HTML page that shows the reasoning. An [`EvidenceLog`] keeps what an answer leaves out, and a
//! [`Report`] gathers the turns. The page is their JSON beside the scripts in `page/`, which draw it.

mod data;
mod evidence_log;
mod picture;
mod question;
mod spans;

use std::collections::{BTreeMap, HashMap};
use std::hash::Hash;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use ostend_cases::{Answer, Check, Expect, Scores};
use ostend_core::SceneGraph;
use ostend_language::{Reader, TreeWord};
use serde_json::{Value, json};

pub use evidence_log::{Evidence, EvidenceLog};
pub use picture::Picture;

const HEAD: &str = concat!(
    include_str!("page/head.html"),
    "<style>\n",
    include_str!("page/style.css"),
    "</style>\n",
    include_str!("page/body.html"),
    r#"<script id="data" type="application/json">"#,
);
const TAIL: &str = concat!(
    "</script>\n<script>\n'use strict';\n",
    include_str!("page/dom.js"),
    include_str!("page/charts.js"),
    include_str!("page/outcome.js"),
    include_str!("page/threshold.js"),
    include_str!("page/summary.js"),
    include_str!("page/tree.js"),
    include_str!("page/spans.js"),
    include_str!("page/density.js"),
    include_str!("page/labels.js"),
    include_str!("page/scene.js"),
    include_str!("page/lens.js"),
    include_str!("page/camera.js"),
    include_str!("page/stage.js"),
    include_str!("page/verdict.js"),
    include_str!("page/response.js"),
    include_str!("page/states.js"),
    include_str!("page/turn.js"),
    include_str!("page/filters.js"),
    include_str!("page/list.js"),
    include_str!("page/main.js"),
    "</script>\n</html>\n",
);

/// All that is shown of one turn.
pub struct Turn<'a> {
    /// What came of it.
    pub answer: &'a Answer,
    /// The scene that its ids belong to.
    pub scene: &'a SceneGraph,
    /// What led to the answer.
    pub evidence: &'a Evidence,
    /// Each sentence's dependency tree.
    pub trees: &'a [Vec<TreeWord>],
    /// The network that marks the utterance's spans, if the method has one for its language.
    pub reader: Option<&'a Reader>,
    /// Its label, and how the answer did in each check of that.
    pub label: Option<(&'a Expect, Vec<Check>)>,
    /// How long the stages computed; `None` for an answer that was not computed in this run.
    pub computing: Option<Duration>,
}

/// The turns so far, kept as JSON.
pub struct Report {
    method: String,
    act_threshold: f64,
    sets: Vec<Value>,
    /// The folder of each camera's frame once, with its number.
    frames: HashMap<PathBuf, usize>,
    /// Each different scene once, with its number.
    scenes: HashMap<String, usize>,
    turns: Vec<String>,
}

impl Report {
    /// An empty report on a method, which acts from this confidence on.
    pub fn new(method: &str, act_threshold: f64) -> Self {
        let (sets, frames, scenes, turns) = Default::default();
        Self { method: method.to_owned(), act_threshold, sets, frames, scenes, turns }
    }

    /// The turns added from now on belong to the input `name`, which has these scores.
    pub fn begin_set(&mut self, name: &str, scores: &Scores) {
        self.sets.push(data::set(name, scores));
    }

    /// Adds a turn to the latest set.
    pub fn add(&mut self, turn: &Turn) {
        let picture = turn.evidence.picture.as_deref();
        let picture = picture.map(|picture| (number_of(picture.folder.clone(), &mut self.frames), picture));
        let scene = number_of(data::scene(turn.scene, picture).to_string(), &mut self.scenes);
        self.turns.push(data::turn(turn, self.sets.len().saturating_sub(1), scene).to_string());
    }

    /// The whole page. The error names a camera's frame that can no longer be read.
    pub fn page(self) -> Result<String> {
        let frames = in_order(self.frames).iter().map(|folder| picture::embedded(folder)).collect::<Result<Value>>()?;
        let (scenes, turns) = (in_order(self.scenes).join(","), self.turns.join(",\n"));
        let run = json!({"method": self.method, "threshold": self.act_threshold, "sets": self.sets});
        let data = format!(r#"{{"run":{run},"pictures":{frames},"scenes":[{scenes}],"turns":[{turns}]}}"#);
        // In JSON a `<` can only be within a string, and without one no text can end the script element.
        Ok([HEAD, &data.replace('<', r"\u003c"), TAIL].concat())
    }
}

/// An item that is new gets the next number.
fn number_of<T: Eq + Hash>(item: T, numbers: &mut HashMap<T, usize>) -> usize {
    let next = numbers.len();
    *numbers.entry(item).or_insert(next)
}

fn in_order<T>(numbers: HashMap<T, usize>) -> Vec<T> {
    let by_number: BTreeMap<_, _> = numbers.into_iter().map(|(item, number)| (number, item)).collect();
    by_number.into_values().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_cannot_leave_the_data_and_a_scene_is_stored_once() {
        let text = "</script><!--<script>";
        let (answer, mut report) = (Answer { text: text.into(), ..Answer::default() }, Report::new("ours", 0.8));
        let (scene, evidence) = (&SceneGraph::default(), &Evidence::default());
        report.begin_set(text, &Scores::default());
        (0..2).for_each(|_| {
            report.add(&Turn {
                answer: &answer,
                scene,
                evidence,
                trees: &[],
                reader: None,
                label: None,
                computing: None,
            })
        });
        let page = report.page().unwrap();
        let data = page.strip_prefix(HEAD).unwrap().strip_suffix(TAIL).unwrap();
        assert!(!data.contains('<'));
        let data: Value = serde_json::from_str(data).unwrap();
        assert_eq!([&data["turns"][1]["text"], &data["run"]["sets"][0]["name"]], [text; 2]);
        assert_eq!(data["scenes"].as_array().unwrap().len(), 1);
    }
}
