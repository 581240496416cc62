//! Answers the questions that ask for no deed.

use ostend_core::{ActKind, Inquiry, Intent, Reason, Referent, TextSpan};

use super::Turn;
use crate::rules::Rule;

impl Turn<'_> {
    /// Returns whether the utterance is one.
    pub(super) fn take_inquiry(&mut self) -> bool {
        let all = self.scene.objects.iter();
        match self.request.readings.readings[0].judgement.inquiry {
            Some(Inquiry::Sight | Inquiry::Count) if !self.scene.silent_sources.is_empty() => {
                (self.act.kind, self.act.reason) = (ActKind::NotFound, Some(Reason::CannotSee));
            }
            Some(Inquiry::Sight) => self.tell(Inquiry::Sight, all.map(|object| object.id.clone()).collect()),
            Some(Inquiry::Load) => {
                self.tell(Inquiry::Load, all.filter(|object| object.held).map(|object| object.id.clone()).collect());
            }
            Some(Inquiry::Abilities) => {
                self.tell(Inquiry::Abilities, Vec::new());
                self.act.about = self.rules.abilities.iter().map(Rule::action).collect::<Vec<_>>().join(" ");
            }
            Some(Inquiry::Count) => self.count(),
            _ => return false,
        }
        true
    }

    pub(super) fn tell(&mut self, inquiry: Inquiry, object_ids: Vec<String>) {
        let act = &mut self.act;
        (act.kind, act.inquiry, act.object_ids, act.reason) = (ActKind::Confirm, Some(inquiry), object_ids, None);
    }

    fn count(&mut self) {
        let Some(counted) = self.tasks(Intent::Remark).pop() else { return };
        let found = self.interpret(&counted);
        let words = |span: &TextSpan| self.request.words(span);
        if let Some(missing) = found.missing.as_ref().filter(|_| !found.is_past_limit) {
            self.say_not_found(self.request, missing, &Referent::default());
        } else if found.is_guess || found.is_past_limit {
            (self.act.kind, self.act.reason) = (ActKind::Refuse, Some(Reason::Question));
        } else {
            let unchecked: Vec<_> = self.unchecked(&counted, &found).iter().map(|check| words(&check.span)).collect();
            self.tell(Inquiry::Count, found.targets);
            (self.act.reason, self.act.about) = (unchecked.first().map(|_| Reason::Unchecked), unchecked.join(" "));
        }
        self.report_guesses(vec![counted]);
    }
}
