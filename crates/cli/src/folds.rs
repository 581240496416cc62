//! Cross-validation: each group of cases is run with a model that never saw that group.

use std::collections::HashMap;

use anyhow::{Context, Result};
use ostend_cases::Case;
use ostend_train::machine::{Start, Trainer};

use crate::engine::Engine;
use crate::parallel::in_order;
use crate::train::fit_pointing;

/// With more groups than the first, a model for each would take too long, so they are dealt into the second many parts.
const MOST_GROUPS: usize = 10;
const USUAL_PARTS: usize = 5;

/// What cases are grouped by, which settles the model that is fitted anew.
#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum LeaveOut {
    /// By `notes.person`, or else by recording, refitting the pointing model
    Person,
    /// By `notes.layout`, training the state machine from scratch
    Layout,
    /// By the name of the first turn's `expect.referent`, training the state machine from scratch
    Class,
}

/// An engine for each part of the groups.
pub struct Folds {
    by: LeaveOut,
    part_of: HashMap<String, usize>,
    engines: Vec<Engine>,
}

impl LeaveOut {
    fn name(self) -> &'static str {
        match self {
            Self::Person => "person",
            Self::Layout => "layout",
            Self::Class => "class",
        }
    }

    fn group(self, case: &Case) -> Result<String> {
        if self == Self::Class {
            let referent = case.turns.first().and_then(|turn| case.scene.object(turn.expect.referent.as_ref()?));
            let name = referent.map(|object| object.name.clone());
            return name.with_context(|| format!("case {:?} has no `expect.referent` to leave out by", case.id));
        }
        let note = Some(&case.notes[self.name()]).filter(|note| !note.is_null()).map(ToString::to_string);
        note.with_context(|| format!("case {:?} has no `notes.{}` to leave out by", case.id, self.name()))
    }

    /// The groups that a case would teach something about: of classes, all that any of its turns is labelled with.
    fn taught(self, case: &Case) -> Vec<String> {
        if self != Self::Class {
            return self.group(case).into_iter().collect();
        }
        let ids = case.turns.iter().flat_map(|turn| turn.expect.referent.iter().chain(&turn.expect.destination_object));
        ids.filter_map(|id| Some(case.scene.object(id)?.name.clone())).collect()
    }

    /// For each part of the groups among `tested`, fits an engine to the other groups of the `training` sets.
    pub fn folds(
        self,
        engine: &Engine,
        tested: &[Case],
        training: &[Vec<Case>],
        parts: Option<usize>,
    ) -> Result<Folds> {
        let mut groups: Vec<String> = Vec::new();
        for case in tested {
            groups.extend(Some(self.group(case)?).filter(|group| !groups.contains(group)));
        }
        training.iter().flatten().try_for_each(|case| self.group(case).map(drop))?;
        let usual = if groups.len() > MOST_GROUPS { USUAL_PARTS } else { groups.len() };
        let parts = parts.unwrap_or(usual).min(groups.len());
        let part_of: HashMap<String, usize> = groups.iter().cloned().zip((0..parts).cycle()).collect();

        let sets: Vec<Vec<&Case>> = training.iter().map(|set| set.iter().collect()).collect();
        let trainer =
            (self != Self::Person).then(|| Trainer::new(&engine.config, &engine.models, &sets)).transpose()?;
        let refit = |part: usize| -> Result<Engine> {
            let keeps = |case: &Case| self.taught(case).iter().all(|group| part_of.get(group) != Some(&part));
            let mut fold = engine.clone();
            fold.models = match &trainer {
                Some(trainer) => fold.models.with_weights(&trainer.fit(Start::Scratch, keeps)?.into()),
                None => {
                    let others: Vec<&Case> = training.iter().flatten().filter(|case| keeps(case)).collect();
                    fold.models.with_pointing(fit_pointing(engine, &others)?.0)
                }
            };
            Ok(fold)
        };
        let all_parts = Vec::from_iter(0..parts);
        let engines = in_order(&all_parts, true, |_, &part| {
            let left_out: Vec<&str> = groups.iter().skip(part).step_by(parts).map(String::as_str).collect();
            refit(part).with_context(|| format!("with {} {} left out", self.name(), left_out.join(", ")))
        });
        let engines = engines.collect::<Result<_>>()?;
        Ok(Folds { by: self, part_of, engines })
    }
}

impl Folds {
    /// The engine for one of the tested cases.
    pub fn engine_for(&self, case: &Case) -> &Engine {
        &self.engines[self.part_of[&self.by.group(case).expect("every tested case was found to have a group")]]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_class_is_taught_by_a_case_that_puts_something_on_it_too() {
        let case = r#"{"scene": {"objects": [{"id": "a", "name": "mug", "position": [0, 0, 0]},
            {"id": "b", "name": "tray", "position": [1, 0, 0]}, {"id": "c", "name": "pen", "position": [2, 0, 0]}]},
            "turns": [{"text": "put the mug on the tray", "expect": {"referent": "a", "destination_object": "b"}}]}"#;
        let case: Case = serde_json::from_str(case).unwrap();
        assert_eq!(LeaveOut::Class.group(&case).unwrap(), "mug");
        assert_eq!(LeaveOut::Class.taught(&case), ["mug", "tray"]);
    }
}
