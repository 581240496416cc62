//! What people write in the `notes` of labels and cases.

use std::collections::BTreeMap;

use serde_json::value::RawValue;

use crate::{Case, Label};

/// What `ostend label` lists to choose from.
const LISTED: &str = "objects";

impl Label {
    /// The note under `key`, as text.
    pub fn note(&self, key: &str) -> Option<String> {
        text(self.notes_by_key()?.get(key)?.get())
    }

    /// Its notes without the list of objects: text as it is, and anything else as JSON.
    pub fn own_notes(&self) -> String {
        let Some(mut notes) = self.notes_by_key() else {
            return self.notes.as_ref().and_then(|notes| text(notes.get())).unwrap_or_default();
        };
        notes.remove(LISTED);
        serde_json::to_string(&notes).ok().filter(|_| !notes.is_empty()).unwrap_or_default()
    }

    fn notes_by_key(&self) -> Option<BTreeMap<String, &RawValue>> {
        serde_json::from_str(self.notes.as_ref()?.get()).ok()
    }
}

impl Case {
    /// Its `notes.person`, as text.
    pub fn person(&self) -> Option<String> {
        text(&self.notes["person"].to_string())
    }

    /// Its notes: text as it is, and anything else as JSON.
    pub fn own_notes(&self) -> String {
        text(&self.notes.to_string()).unwrap_or_default()
    }
}

fn text(json: &str) -> Option<String> {
    serde_json::from_str(json).unwrap_or_else(|_| Some(json.to_owned())).filter(|text: &String| !text.is_empty())
}
