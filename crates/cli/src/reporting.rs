//! `--report`: the page that shows the reasoning.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use ostend_cases::{Answer, Check, Expect, Label, Scores};
use ostend_core::Referent;

use crate::dialogue::Reply;
use crate::engine::Engine;
use crate::guard::Kind;
use crate::marking::{Marked, Tally};
use crate::report::{Evidence, Report, Turn};

#[derive(clap::Args)]
pub struct ReportArgs {
    /// Also write a page that shows the reasoning of every turn
    #[arg(long, value_name = "FILE.html")]
    report: Option<PathBuf>,
}

/// Gathers turns for the page, if one was asked for.
pub struct Reporter<'a> {
    engine: &'a Engine,
    page: Option<(PathBuf, Report)>,
}

impl ReportArgs {
    pub fn is_wanted(&self) -> bool {
        self.report.is_some()
    }

    /// Refuses a wrong name now, and not after a long run. `method` says what gave the answers.
    pub fn begin<'a>(&self, engine: &'a Engine, method: &str) -> Result<Reporter<'a>> {
        if let Some(path) = &self.report {
            // In `eval --report a.jsonl b.jsonl`, the report's name was forgotten.
            let is_page = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("html"));
            ensure!(is_page, "{}: a report's name must end in .html", path.display());
            Kind::Report.check(path)?;
        }
        let page = self.report.clone().map(|path| (path, Report::new(method, engine.config.resolver.act_threshold)));
        Ok(Reporter { engine, page })
    }
}

impl Reporter<'_> {
    pub fn begin_set(&mut self, name: &str) {
        self.page.iter_mut().for_each(|(_, report)| report.begin_set(name, &Scores::default()));
    }

    pub fn add(&mut self, reply: &Reply, label: Option<(&Expect, Vec<Check>)>) {
        let Some((_, report)) = &mut self.page else { return };
        let Reply { answer, scene, evidence, computing, .. } = reply;
        // Text that was refused has had its warning, and has no tree.
        let language = self.engine.models.language_for(evidence.language.as_deref());
        let trees = language.and_then(|language| language.trees(&answer.text).ok());
        let reader = language.and_then(|language| language.reader());
        let reader = reader.filter(|_| trees.is_some() && self.engine.paper.is_none());
        let trees = &trees.unwrap_or_default();
        report.add(&Turn { answer, scene, evidence, trees, reader, label, computing: *computing });
    }

    /// A set of scored turns. A label with no utterance counts as wrong here too.
    pub fn add_tally(&mut self, name: &str, tally: &Tally) {
        let Some((_, report)) = &mut self.page else { return };
        report.begin_set(name, &tally.totals.scores);
        for Marked { reply, label } in &tally.turns {
            self.add(reply, label.as_ref().map(|(expect, _)| (expect, Scores::checks(expect, &reply.answer))));
        }
        for (turn, Label { stamp, text, expect, .. }) in (tally.turns.len()..).zip(&tally.unmatched) {
            let answer =
                Answer { case: format!("no utterance at {stamp}"), turn, text: text.clone(), ..Answer::default() };
            let checks = [vec![("heard", false)], Scores::checks(expect, &answer)].concat();
            let evidence = Evidence { referents: vec![Referent::default()], ..Evidence::default() };
            let reply = Reply { answer, scene: Default::default(), times: (*stamp, *stamp), evidence, computing: None };
            self.add(&reply, Some((expect, checks)));
        }
    }

    pub fn write(self) -> Result<()> {
        let Some((path, report)) = self.page else { return Ok(()) };
        let page = report.page()?;
        Kind::Report.write(&path, |file| file.write_all(page.as_bytes()))
    }
}
