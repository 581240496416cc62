//! Whether an order is for the robot should not hang on which of the scene's things it names. The judge has met some
//! names only in talk, as "bear" in "bear with me", and so is asked again with an everyday thing in their place.

use ostend_core::UtteranceKind::{Request, Talk};
use ostend_judge::shape::Word;
use ostend_judge::{Judge, Odds};

use crate::judging::has;
use crate::language::Language;
use crate::sense::{Class, Function};
use crate::terms::{Found, Lookup};

/// The judge is asked again from this probability of talk, if other kinds than that and a request have less.
const DOUBT: f32 = 0.1;
/// A thing that is often asked for, and is in no idiom.
const EVERYDAY_THING: &str = "bottle";
/// The most phrases from an article to its noun: "the big brown bear".
const LONGEST_NAME: usize = 3;

impl Language {
    /// The judge's odds for these words, which are those of the tokens at `indices`.
    pub(crate) fn odds(
        &self,
        judge: &Judge,
        mut words: Vec<Word>,
        indices: &[usize],
        found: &[Found],
        lookup: &Lookup,
    ) -> Odds {
        let first = judge.odds(&words);
        let [request, talk] = [Request, Talk].map(|kind| first.kinds[kind as usize]);
        if talk < DOUBT || 1.0 - request - talk >= DOUBT {
            return first;
        }
        let named = named_in_order(found, lookup).and_then(|token| indices.iter().position(|index| *index == token));
        let (Some(named), Some(form)) = (named, self.lexicon.translate(EVERYDAY_THING)) else { return first };
        let cues = ["#NOUN".to_owned(), "#".to_owned(), words[named].cues[2].clone()];
        words[named] = Word { vector: self.lexicon.meaning_vector(&form), form, cues };
        let second = judge.odds(&words);
        if second.kinds[Request as usize] > request { second } else { first }
    }
}

/// In an imperative, the token that ends the first name of something in the scene, if "the" or "this" leads it.
/// "Take a seat" is left to the judge, and so is "take the train" where there is none.
fn named_in_order(found: &[Found], lookup: &Lookup) -> Option<usize> {
    let verb = found.iter().position(|phrase| !has(phrase, Class::is_filler))?;
    let is_definite = |class| matches!(class, Class::Function(Function::The | Function::This | Function::These));
    let rest = found[verb..].iter().skip_while(|phrase| !has(phrase, is_definite)).skip(1);
    let name = rest.take(LONGEST_NAME).find(|(_, form, _)| lookup.ends_label(form))?;
    has(&found[verb], |class| class == Class::Verb).then_some(name.0.end - 1)
}
