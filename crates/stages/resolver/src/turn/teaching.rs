//! Takes a statement about a thing, and remembers it.

use ostend_core::{ActKind, Intent, Reason};

use super::Turn;

impl Turn<'_> {
    /// Returns whether the utterance tells something of a thing that it surely singles out.
    pub(super) fn take_taught_attributes(&mut self) -> bool {
        let facts = &self.request.readings.readings[0].judgement.facts;
        if facts.is_empty() {
            return false;
        }
        let Some(subject) = self.tasks(Intent::Remark).into_iter().next() else { return false };
        let found = self.interpret(&subject);
        // "That is odd" is said of much besides the last thing handled.
        if !(subject.theme_gesture().is_some() || subject.names_theme()) || !self.is_sure(&found) {
            return false;
        }
        found.targets.iter().for_each(|id| self.dialogue.taught.add(id, facts, self.scene));
        self.report_guesses(vec![subject]);
        self.referents[0].reason = Reason::Remembered.explained("");
        (self.act.kind, self.act.object_ids) = (ActKind::Confirm, found.targets);
        true
    }
}
