//! Keeps an output from destroying a file: it may replace only an earlier output of its own kind, which
//! nobody has changed since.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use ostend_cases::MAX_CASE_FILE_MEGABYTES;
use ostend_core::files::{Draft, Seal};
use serde_json::Value;

use crate::{simulate, table};

/// Enough for the header of any model.
const HEAD_BYTES: u64 = 1 << 13;

/// What Ostend writes.
#[derive(Clone, Copy)]
pub enum Kind {
    Table,
    Report,
    Picture,
    SimulatedCases,
    SimulatedLabels,
    /// A model in JSON, known by this key.
    Json(&'static str),
    /// A model in safetensors, known by a tensor of this name.
    Tensors(&'static str),
    /// A model that starts with this tag.
    Tagged(&'static str),
    Verbs,
}

pub const POINTING_MODEL: Kind = Kind::Json("styles");

impl Kind {
    /// Call it before the work, so that none is lost to a wrong name.
    pub fn check(self, path: &Path) -> Result<()> {
        let (name, folder) = (path.display(), std::path::absolute(path)?.with_file_name(""));
        ensure!(folder.is_dir(), "{name}: there is no folder {}", folder.display());
        ensure!(!path.is_dir(), "{name}: it is a folder");
        if ostend_core::files::is_stream(path) {
            return Ok(());
        }
        if path.metadata().is_ok_and(|old| old.len() > 0)
            && let Some(reason) = self.reason_to_keep(path).with_context(|| name.to_string())?
        {
            bail!("{name}: will not overwrite it, since {reason}; give another name, or remove it");
        }
        Draft::new(path).map(drop).with_context(|| name.to_string())
    }

    /// Checks again, since the file may have been edited during the work, and writes it.
    pub fn write(self, path: &Path, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
        self.check(path)?;
        Ok(ostend_core::files::write_whole(path, write)?)
    }

    fn reason_to_keep(self, path: &Path) -> Result<Option<String>> {
        if !self.is_of(path)? {
            return Ok(Some(format!("it is not {}", self.name())));
        }
        // Models and reports come out of version control with no seal, and are not made to be edited.
        let invites_edits = matches!(self, Self::Table | Self::Picture | Self::SimulatedCases | Self::SimulatedLabels);
        Ok(match Seal::of(path)? {
            Seal::Broken => Some("it has been changed after Ostend wrote it".into()),
            Seal::Missing if invites_edits => Some("it was saved or copied by another program".into()),
            _ => None,
        })
    }

    fn name(self) -> &'static str {
        match self {
            Self::Table => "a table as `eval --csv` writes it",
            Self::Report => "a report",
            Self::Picture => "a picture that `ostend see` drew",
            Self::SimulatedCases => "a file of simulated cases alone",
            Self::SimulatedLabels => "the labels of a simulated recording",
            Self::Json(_) | Self::Tensors(_) | Self::Tagged(_) | Self::Verbs => "a model of this kind",
        }
    }

    fn is_of(self, path: &Path) -> Result<bool> {
        let mut head = Vec::new();
        File::open(path)?.take(HEAD_BYTES).read_to_end(&mut head)?;
        let text = String::from_utf8_lossy(&head);
        let each_line = |holds: &dyn Fn(&str) -> bool| {
            let fits = |line: &str| line.trim().is_empty() || holds(line);
            ostend_core::files::read_pieces(path, MAX_CASE_FILE_MEGABYTES)
                .is_ok_and(|mut all| all.all(|lines| lines.is_ok_and(|lines| fits(&lines))))
        };
        let parsed = |json: &str| serde_json::from_str::<Value>(json).unwrap_or_default();
        Ok(match self {
            Self::Table => text.starts_with("input,") && table::is_own(path),
            Self::Report => text.starts_with("<!doctype html>") && text.contains("<title>Ostend report</title>"),
            Self::Picture => head.starts_with(b"\x89PNG") && text.contains(ostend_sight::PICTURE_MARK),
            Self::SimulatedCases => each_line(&|line| simulate::is_own_case(&parsed(line))),
            Self::SimulatedLabels => each_line(&|line| simulate::is_own_label(&parsed(line))),
            Self::Json(key) => ostend_core::files::read_text(path).is_ok_and(|json| parsed(&json).get(key).is_some()),
            Self::Tensors(name) => head.get(7..9) == Some(b"\0{") && text.contains(&format!("\"{name}\":")),
            Self::Tagged(tag) => text.starts_with(tag),
            // It is in order, and starts with a verb of every dictionary.
            Self::Verbs => text.starts_with("abandon\t"),
        })
    }
}
