//! Ids for the objects that have none that can be trusted.

use std::collections::VecDeque;

use ostend_core::{Object, Seconds};

/// Far more things than a dialogue remembers.
const MAX_REMEMBERED: usize = 1024;

/// Gives out ids, so that none passes from one thing to another.
#[derive(Debug, Default)]
pub(crate) struct Ids {
    last: u64,
    /// Detectors' own ids that tracks have been given, oldest first.
    spent: VecDeque<String>,
}

impl Ids {
    /// Its name and a number.
    pub fn make(&mut self, now: Seconds, object: &Object) -> String {
        // Counting from the time keeps a restarted stage from passing an id on to another thing.
        self.last = self.last.saturating_add(1).max((now * 1e3) as u64);
        let name = object.names.first().map_or("object", |name| &name.label).replace(' ', "_");
        format!("{name}_{:x}", self.last)
    }

    /// Whether a track may have a detector's id: only the first to ask may.
    pub fn claim(&mut self, id: &str) -> bool {
        let is_free = !id.is_empty() && self.spent.iter().all(|spent| spent != id);
        if is_free {
            self.spent.push_back(id.to_owned());
            self.spent.drain(..self.spent.len().saturating_sub(MAX_REMEMBERED));
        }
        is_free
    }
}
