//! Settles which sense a word has, from its neighbours and the parser's tag.

use ostend_core::Concept;
use ostend_lexicon::Basis;

use super::{Context, Lookup, Term};
use crate::words::sense::{Class, Function, Sense};

impl Lookup<'_> {
    pub(super) fn choose(
        &self,
        form: &str,
        senses: &[Sense],
        context: &Context,
        tagged: &dyn Fn(&[&str]) -> f64,
    ) -> Sense {
        if senses.iter().any(|sense| sense.class == Class::Function(Function::Both)) {
            return Sense { class: Class::Number, concept: Term::BOTH.into() };
        }
        let colors = self.lexicon.singular(form).and_then(|one| self.lexicon.color(&one).map(str::to_owned));
        if let Some(color) =
            colors.filter(|_| !self.noun(form).is_thing() || context.before.is_some_and(Class::is_head))
        {
            // "Two reds": the noun phrase takes its number from the form.
            return Sense { class: Class::Color, concept: color.into() };
        }
        let merit = |sense: &Sense| match sense.class {
            // "The orange" is the fruit, not whatever is orange; beside a noun or another colour it is the colour.
            Class::Noun { .. } if senses.iter().any(|other| other.class == Class::Color) => {
                let describes = |next: Class| next.is_head() || next.is_attribute();
                let goes_on = |next: Class| matches!(next, Class::Comma | Class::Function(Function::And));
                let has_noun = context.before.is_some_and(Class::is_head)
                    || context.next_is(describes)
                    || !context.is_last && context.next.is_empty();
                let stands_alone = context.before.is_some_and(Class::is_determiner) && !context.next_is(goes_on);
                if !has_noun && (self.is_label(form) || stands_alone) { 3.0 } else { -1.0 }
            }
            // "Pick up watch", in a note that leaves out its articles.
            Class::Noun { .. }
                if context.before == Some(Class::Verb)
                    && !context.next_is(Class::is_determiner)
                    && self.is_label(form) =>
            {
                3.0
            }
            class => context.favours(class) + tagged(class.tags()),
        };
        match senses.iter().max_by(|a, b| merit(a).total_cmp(&merit(b))) {
            Some(Sense { class: Class::Noun { .. } | Class::Past, .. })
                if senses.len() == 1 && !context.in_noun_phrase() =>
            {
                self.guess(form, context, tagged)
            }
            // "The set", "the stick": no verb follows an article.
            Some(Sense { class: Class::Verb, .. }) if context.after_article() => self.guess(form, context, tagged),
            // "The red throw pillow".
            Some(Sense { class: Class::Verb, .. })
                if context.before == Some(Class::Color) && context.next.iter().any(Sense::is_thing) =>
            {
                Sense { class: Class::Adjective, concept: form.into() }
            }
            Some(Sense { class: Class::Verb, .. })
                if context.before == Some(Class::Function(Function::Is)) && tagged(&["ADJ"]) > 0.3 =>
            {
                Sense { class: Class::Adjective, concept: form.into() }
            }
            // "The correct chair" is just the one that is meant.
            Some(Sense { class: Class::Function(Function::Yes), .. }) if context.after_article() => {
                Sense { class: Class::Function(Function::Filler), concept: form.into() }
            }
            // "The wrong one", "the next one": nor does a reply.
            Some(Sense { class: Class::Function(Function::No | Function::Cancel | Function::Then), .. })
                if context.after_article() =>
            {
                Sense { class: Class::Adjective, concept: form.into() }
            }
            Some(Sense { class: Class::Function(Function::Call), .. })
                if context.after_verb || context.in_noun_phrase() =>
            {
                self.guess(form, context, tagged)
            }
            // "First put the cup down" orders deeds, and "the first put down" things.
            Some(Sense { class: Class::Ordinal, .. })
                if context.next_is(|next| next == Class::Verb)
                    && context.before.is_none_or(|before| {
                        matches!(before, Class::Comma | Class::Function(Function::And | Function::Then))
                    }) =>
            {
                Sense { class: Class::Function(Function::Then), concept: form.into() }
            }
            // "The cup before you".
            Some(Sense { class: Class::Function(Function::Before | Function::After), .. })
                if !context.next_is(|next| next == Class::Verb) =>
            {
                Sense { class: Class::Unknown, concept: form.into() }
            }
            Some(sense) => sense.clone(),
            None => self.guess(form, context, tagged),
        }
    }

    /// The class of a word that no list settles, from its tag.
    fn guess(&self, form: &str, context: &Context, tagged: &dyn Fn(&[&str]) -> f64) -> Sense {
        let noun = self.noun(form);
        let Class::Noun { plural, is_thing } = noun.class else { return noun };
        let word = |class| Sense { class, concept: form.into() };
        // Labels are compared in English.
        let adjective = || Sense {
            class: Class::Adjective,
            concept: self.lexicon.meanings(form).pop().map_or_else(|| form.into(), Concept::from),
        };
        let past = self.grammar.senses(form).iter().find(|sense| sense.class == Class::Past);
        let ends_phrase = context.in_noun_phrase() && !context.next_is(|class| class.is_head() || class.is_attribute());
        // "The hammer fell", though a fell is a thing too. After a verb, the guess would be a grasp: "take the drill bit".
        let tells_of_subject = || {
            !context.after_verb
                && context.before.is_some_and(Class::is_head)
                && !self.fits_scene(&noun.concept, Basis::Synonym)
        };
        if let Some(past) = past {
            // "The block you pushed", but "the chair pushed under the desk".
            if context.before.is_none() || context.favours(Class::Past) > 0.0 {
                past.clone()
            } else {
                word(Class::Function(Function::Which))
            }
        } else if context.before.is_none() && !is_thing && tagged(&["AUX"]) > 0.5 {
            // "Dovrebbe essere sul tavolo".
            word(Class::Function(Function::Is))
        } else if tagged(&["VERB"]) > 0.5
            && !context.in_noun_phrase()
            && (context.next_is(Class::is_determiner) || !is_thing || tells_of_subject())
        {
            word(Class::OtherVerb)
        } else if is_thing && (self.is_label(form) || tagged(&["NOUN", "PROPN", "VERB"]) > 0.2) {
            noun
        } else if tagged(&["NOUN", "PROPN"]) > 0.5 || ends_phrase && tagged(&["ADJ"]) < 0.5 {
            // A word of no dictionary may well be a product's name.
            Sense { class: Class::Noun { plural, is_thing: is_thing || !self.lexicon.knows(form) }, ..noun }
        } else if tagged(&["ADJ"]) > 0.3 || context.in_noun_phrase() {
            adjective()
        } else {
            word(Class::Unknown)
        }
    }
}

impl Context<'_> {
    fn next_is(&self, test: impl Fn(Class) -> bool) -> bool {
        self.next.iter().any(|sense| test(sense.class))
    }

    fn after_article(&self) -> bool {
        matches!(self.before, Some(Class::Owner | Class::Function(Function::The | Function::Any)))
    }

    fn in_noun_phrase(&self) -> bool {
        self.before.is_some_and(|class| class.is_determiner() || class.is_attribute() || class == Class::Number)
    }

    /// What grammar says for or against a class here, on a scale where the parser's tag counts one.
    fn favours(&self, class: Class) -> f64 {
        let before = |test: fn(Class) -> bool| self.before.is_some_and(test);
        let describes = |class: Class| class.is_head() || matches!(class, Class::Color | Class::Shape | Class::Size);
        let sure = |holds: bool| if holds { 2.0 } else { -2.0 };
        match class {
            Class::Function(Function::Which) if self.before == Some(Class::Anchor) => {
                sure(self.next_is(|next| matches!(next, Class::Function(Function::Is | Function::With))))
            }
            Class::Function(Function::Which) => sure(
                before(|class| {
                    class.is_head()
                        || matches!(class, Class::Side | Class::Comma | Class::Function(Function::And | Function::Is))
                }) && !self.is_last
                    && !self.next_is(describes)
                    && !self.after_recipient,
            ),
            // Italian "la" is "it" or "the".
            Class::Function(Function::It | Function::Them) => {
                let opens = |next: Class| {
                    next.is_head() || next.is_attribute() || matches!(next, Class::Owner | Class::Number | Class::Rank)
                };
                let is_place =
                    self.next_is(|next| next == Class::Side) && !self.next_is(|next| next == Class::Relation);
                let is_article =
                    self.next_is(opens) || is_place || self.next.iter().any(|next| next.concept == Concept::Surface);
                sure(self.is_clitic || self.is_last || !self.next.is_empty() && !is_article)
            }
            Class::Function(Function::Possessive) => {
                let is_owned =
                    |next: Class| matches!(next, Class::Side | Class::Noun { .. } | Class::Function(Function::Width));
                sure(
                    matches!(self.before, Some(Class::Noun { .. } | Class::Unit))
                        && !self.is_last
                        && (self.next.is_empty() || self.next_is(is_owned)),
                )
            }
            Class::Function(Function::Either) => {
                let goes_on = |next: Class| {
                    next.is_head()
                        || next.is_attribute()
                        || next.is_determiner()
                        || next == Class::Function(Function::Of)
                };
                sure(self.is_last || !self.next.is_empty() && !self.next_is(goes_on))
            }
            Class::Function(Function::Stay) => {
                sure(before(|class| class.is_head() || class.is_attribute() || class.is_pronoun()))
            }
            Class::Function(Function::Before | Function::After) => 1.5 * sure(self.next_is(|next| next == Class::Verb)),
            Class::Past => sure(before(|class| matches!(class, Class::Anchor | Class::Function(Function::Which)))),
            Class::Unit => sure(before(|class| class == Class::Number) && !self.next_is(Class::is_head)),
            Class::Number => {
                sure(!before(Class::is_attribute) && self.next_is(|next| describes(next) || next == Class::Unit))
            }
            // "Right behind the cup", but "on the right behind the cup".
            Class::Function(Function::Filler) => sure(
                self.next.iter().any(|next| match next.class {
                    Class::Relation => !matches!(next.concept, Concept::To | Concept::From),
                    class => class == Class::Function(Function::There),
                }) && !self.in_noun_phrase()
                    && !before(|class| matches!(class, Class::Side | Class::Rank | Class::Unit)),
            ),
            Class::Function(Function::Facing | Function::StandingAt) => {
                sure(self.before.is_none_or(|class| matches!(class, Class::Comma | Class::Anchor | Class::Side)))
            }
            Class::Function(Function::With)
                if before(|class| matches!(class, Class::Function(Function::Which | Function::Not))) =>
            {
                2.0
            }
            Class::Verb | Class::Relation if self.after_article() || before(Class::is_attribute) => -2.0,
            Class::Verb if self.before.is_none() && !self.next_is(|next| next == Class::Function(Function::Of)) => 0.5,
            Class::Relation if self.next_is(Class::is_determiner) => 2.0,
            Class::Group if before(Class::is_head) && !self.next_is(Class::is_determiner) => 1.0,
            _ => 0.0,
        }
    }
}
