//! One self-contained HTML page that shows the reasoning. A [`EvidenceLog`] keeps what an answer leaves out, and a
//! [`Report`] gathers the turns. The page is their JSON beside the scripts in `page/`, which draw it.

mod data;
mod evidence_log;

use std::collections::HashMap;
use std::io::{self, Write};
use std::time::Duration;

use ostend_cases::{Answer, Expect};
use ostend_core::SceneGraph;
use ostend_language::TreeWord;
use serde_json::json;

pub use evidence_log::{Evidence, EvidenceLog};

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
    include_str!("page/density.js"),
    include_str!("page/labels.js"),
    include_str!("page/scene.js"),
    include_str!("page/response.js"),
    include_str!("page/turn.js"),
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
    /// Its label, and whether the answer passed every check of that.
    pub label: Option<(&'a Expect, bool)>,
    /// How long the stages computed; `None` for an answer that was not computed in this run.
    pub computing: Option<Duration>,
}

/// The turns so far, kept as JSON.
pub struct Report {
    method: String,
    act_threshold: f64,
    sets: Vec<String>,
    /// Each different scene once, with its number.
    scenes: HashMap<String, usize>,
    turns: Vec<String>,
}

impl Report {
    /// An empty report on a method, which acts from this confidence on.
    pub fn new(method: &str, act_threshold: f64) -> Self {
        Self { method: method.to_owned(), act_threshold, sets: Vec::new(), scenes: HashMap::new(), turns: Vec::new() }
    }

    /// The turns added from now on belong to the input `name`, which gets figures of its own.
    pub fn begin_set(&mut self, name: &str) {
        self.sets.push(name.to_owned());
    }

    /// Adds a turn to the latest set.
    pub fn add(&mut self, turn: &Turn) {
        let unseen = self.scenes.len();
        let scene = *self.scenes.entry(data::scene(turn.scene).to_string()).or_insert(unseen);
        self.turns.push(data::turn(turn, self.sets.len().saturating_sub(1), scene).to_string());
    }

    /// Writes the page.
    pub fn write(&self, mut out: impl Write) -> io::Result<()> {
        let mut scenes = vec![""; self.scenes.len()];
        self.scenes.iter().for_each(|(scene, &number)| scenes[number] = scene);
        let run = json!({"method": self.method, "threshold": self.act_threshold, "sets": self.sets});
        let data = format!(r#"{{"run":{run},"scenes":[{}],"turns":[{}]}}"#, scenes.join(","), self.turns.join(",\n"));
        // In JSON a `<` can only be within a string, and without one no text can end the script element.
        [HEAD, &data.replace('<', r"\u003c"), TAIL].iter().try_for_each(|part| out.write_all(part.as_bytes()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_cannot_leave_the_data_and_a_scene_is_stored_once() {
        let text = "</script><!--<script>";
        let (answer, mut report) = (Answer { text: text.into(), ..Answer::default() }, Report::new("ours", 0.8));
        let (scene, evidence) = (&SceneGraph::default(), &Evidence::default());
        report.begin_set(text);
        (0..2).for_each(|_| {
            report.add(&Turn { answer: &answer, scene, evidence, trees: &[], label: None, computing: None })
        });
        let mut page = Vec::new();
        report.write(&mut page).unwrap();
        let data = str::from_utf8(&page).unwrap().strip_prefix(HEAD).unwrap().strip_suffix(TAIL).unwrap();
        assert!(!data.contains('<'));
        let data: serde_json::Value = serde_json::from_str(data).unwrap();
        assert_eq!([&data["turns"][1]["text"], &data["run"]["sets"][0]], [text; 2]);
        assert_eq!(data["scenes"].as_array().unwrap().len(), 1);
    }
}
