//! A language's wording, from its `responses.yaml`.

use std::collections::BTreeMap;
use std::path::Path;

use ostend_core::files::FileError;
use ostend_core::{Invalid, Object, invalid};
use serde::Deserialize;
use strum::IntoEnumIterator;

use crate::describe::Voice;
use crate::describe::plan::Form;
use crate::describe::telling::Telling;
use crate::describe::template::{Agreement, Template};

/// A question names this many kinds of thing, and counts the rest.
const KINDS_IN_A_QUESTION: usize = 3;

const BUILT_IN: [(&str, &str); 2] = [
    ("en", include_str!("../../../../../models/words/en/responses.yaml")),
    ("it", include_str!("../../../../../models/words/it/responses.yaml")),
];

/// A sentence of a phrasebook. Those with a slot say which.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, strum::EnumIter, strum::Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Line {
    /// "OK."
    Confirm,
    /// The same, with a description.
    ConfirmThing,
    /// "Which red block?", with the person's words.
    Which,
    /// The same, where those are plural.
    WhichSeveral,
    /// The same, where there are none.
    WhichOne,
    /// "The one next to the cup?", with a description.
    Whether,
    /// "This one?"
    WhetherOne,
    /// "Where should I put it?"
    Where,
    /// "Shall I pick up the cup?", with what is to be done.
    Shall,
    /// The same, for a command that it has no words for.
    ShallAny,
    /// "I don't see any cup.", with the person's words.
    NotFound,
    /// The same, where those are plural.
    NotFoundSeveral,
    /// The same, where there are none.
    NotKnown,
    /// "OK, I won't."
    Withdraw,
    /// The utterance is past a limit.
    Refuse,
    /// The command is one that it is set to refuse.
    Decline,
    /// Words cannot single the object out.
    Indescribable,
    /// "Shall I pick up the cup now?", with what is to be done, for a command that was for later.
    ShallNow,
    /// Before such a question: it cannot wait for a time or a condition.
    NotNow,
    /// Likewise, with the words that it did not understand.
    NotUnderstood,
    /// Likewise, with the words that the scene cannot confirm.
    Unchecked,
    /// "How far?"
    HowFar,
    /// The robot has not declared the action.
    Unable,
    /// It has no answer to a question.
    Unanswerable,
    /// The sentence broke off.
    Unfinished,
    /// Its source of objects has stopped.
    CannotSee,
    /// "Sorry, I couldn't pick up the cup.", with what was to be done.
    Failed,
    /// The same, for a command that it has no words for.
    FailedAny,
    /// After either, with the robot's own reason.
    Because,
    /// No command is left to go on with.
    NothingLeft,
    /// "I see a cup and 2 apples.", with the things.
    Seen,
    /// The same, where there are none.
    SeenNothing,
    /// "I'm holding a cup.", with the things.
    Holding,
    /// The same, where there are none.
    HoldingNothing,
    /// "I can pick things up.", with what it can do.
    Able,
    /// The same, where the robot has declared nothing.
    AbleAny,
    /// It touches no person or animal.
    Living,
    /// Before "Where should I put it?": the thing cannot rest where it was asked to.
    NoRoom,
    /// "Do you mean from your side?", of a left, a right, a front or a back.
    WhoseSide,
    /// Before a question about a thing whose colour it does not know.
    NoColors,
    /// Before a question that is asked again, since the answer was late or not clear.
    YesOrNo,
    /// Nothing fits words that it cannot say back, such as a use.
    NothingLike,
    /// "Do you mean the cup?", of a thing that is only singled out.
    Meant,
    /// To a greeting.
    Hello,
    /// To thanks.
    Welcome,
    /// To a goodbye.
    Goodbye,
    /// "That's an apple.", with the thing that was pointed at.
    ThatIs,
    /// The same, where none was.
    PointAtIt,
    /// "The kettle.", with the thing that was asked for by its description.
    ItIs,
    /// Before where a thing is, when asked whether there is one.
    Yes,
    /// It waits for the word to let go.
    HeldOut,
}

impl Line {
    /// What is said in its place by a phrasebook that lacks it; `None` for a line that every one must have.
    fn stand_ins(self) -> Option<&'static [Self]> {
        match self {
            Self::ShallNow => Some(&[Self::Shall]),
            Self::NotNow | Self::NotUnderstood | Self::Unchecked => Some(&[]),
            Self::CannotSee | Self::NothingLike => Some(&[Self::NotKnown]),
            Self::Meant => Some(&[Self::Whether]),
            Self::HowFar | Self::WhoseSide => Some(&[Self::Where]),
            Self::NoRoom | Self::NoColors | Self::YesOrNo => Some(&[]),
            Self::Unable | Self::Living => Some(&[Self::Decline]),
            Self::Unanswerable | Self::Unfinished => Some(&[Self::Refuse]),
            Self::Failed | Self::FailedAny => Some(&[Self::Unable]),
            Self::Hello | Self::Welcome | Self::Goodbye | Self::Yes | Self::HeldOut => Some(&[]),
            Self::ThatIs | Self::ItIs => Some(&[Self::ConfirmThing]),
            Self::PointAtIt => Some(&[Self::WhichOne]),
            Self::Because | Self::NothingLeft => Some(&[]),
            Self::Seen | Self::SeenNothing | Self::Holding | Self::HoldingNothing | Self::Able | Self::AbleAny => {
                Some(&[Self::Unanswerable, Self::Refuse])
            }
            _ => None,
        }
    }
}

/// What the robot says in one language. Load it once and share it.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Phrasebook {
    lines: BTreeMap<Line, Template>,
    pub(crate) nouns: Nouns,
    #[serde(default)]
    pub(crate) forms: BTreeMap<Form, Template>,
    /// From "second" on.
    #[serde(default)]
    pub(crate) ordinals: Vec<Template>,
    #[serde(default)]
    actions: BTreeMap<String, Template>,
    #[serde(default)]
    pub(crate) places: BTreeMap<String, Template>,
    pub(crate) telling: Option<Telling>,
    /// The places that have no landmark, by the last word of their relation.
    #[serde(default)]
    directions: BTreeMap<String, Template>,
    #[serde(default)]
    sound_changes: Vec<SoundChange>,
    /// Two words, and the one that they become.
    #[serde(default)]
    fusions: BTreeMap<String, String>,
}

/// How noun phrases are built.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Nouns {
    pub thing: Template,
    pub one: Template,
    pub the_thing: Template,
    pub the_one: Template,
    pub a_thing: Template,
    pub this_thing: Template,
    pub unnamed: String,
    /// Several things, with their count.
    pub several: Option<Template>,
}

/// A word that changes before certain sounds, as "a" does to "an".
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct SoundChange {
    before: Vec<String>,
    words: BTreeMap<String, String>,
}

impl Phrasebook {
    /// The built-in English.
    pub fn builtin() -> Self {
        Self::builtin_for("en").expect("English is built in")
    }

    /// The built-in phrasebook of the language with this code, such as `it`.
    pub fn builtin_for(code: &str) -> Option<Self> {
        let (_, text) = BUILT_IN.iter().find(|(known, _)| *known == code)?;
        Some(Self::parse(text).expect("a test loads it"))
    }

    /// A user's `responses.yaml`.
    pub fn read(path: &Path) -> Result<Self, FileError> {
        Self::parse(&ostend_core::files::read_text(path)?).map_err(|cause| FileError::new(path, cause))
    }

    fn parse(text: &str) -> Result<Self, Invalid> {
        let book: Self = ostend_core::files::from_yaml(text)?;
        if let Some(line) = Line::iter().find(|line| !book.lines.contains_key(line) && line.stand_ins().is_none()) {
            return Err(invalid!("lines: `{line}` is missing"));
        }
        let Nouns { thing, one, the_thing, the_one, a_thing, this_thing, .. } = &book.nouns;
        let sections: [(&str, Vec<&Template>, &[&str]); 10] = [
            ("lines", book.lines.values().collect(), &["thing"]),
            ("nouns", vec![thing, one], &["noun", "color", "shape"]),
            ("nouns", vec![the_thing, the_one, a_thing, this_thing], &["thing"]),
            ("forms", book.forms.values().collect(), &["thing", "the_thing", "nth", "landmark", "other"]),
            ("ordinals", book.ordinals.iter().collect(), &[]),
            ("actions", book.actions.values().collect(), &["thing", "place", "verb"]),
            ("nouns", book.nouns.several.iter().collect(), &["count", "thing"]),
            (
                "telling",
                book.telling.iter().flat_map(Telling::templates).collect(),
                &["thing", "other", "count", "place"],
            ),
            ("directions", book.directions.values().collect(), &[]),
            ("places", book.places.values().collect(), &["landmark"]),
        ];
        for (section, templates, slots) in sections {
            templates.iter().try_for_each(|each| each.check(slots)).map_err(|cause| cause.at(section))?;
        }
        Ok(book)
    }

    /// Joins words as the language does: "a il albero" is "all'albero".
    pub(crate) fn joined(&self, text: &str) -> String {
        let mut words: Vec<&str> = text.split_whitespace().collect();
        for index in 1..words.len() {
            let next = words[index];
            let changes = self.sound_changes.iter().filter(|rule| rule.before.iter().any(|s| next.starts_with(s)));
            if let Some(changed) = changes.filter_map(|rule| rule.words.get(words[index - 1])).next() {
                words[index - 1] = changed;
            }
        }
        let (mut joined, mut rest) = (String::new(), &words[..]);
        while let [word, after @ ..] = rest {
            let next = after.first().filter(|_| !self.fusions.is_empty());
            let fused = next.and_then(|next| self.fusions.get(&[*word, next].join(" ")));
            let is_glued = joined.is_empty() || joined.ends_with('\'') || word.starts_with([',', '.', '?', '!']);
            joined.extend([if is_glued { "" } else { " " }, fused.map_or(word, String::as_str)]);
            rest = &after[usize::from(fused.is_some())..];
        }
        joined
    }
}

impl Voice {
    /// A whole sentence, with `thing` in its slot.
    pub fn say(&self, line: Line, thing: &str) -> String {
        let words = || thing.split_whitespace();
        let is_plural =
            || words().any(|word| self.lexicon.singular(word).is_some() || self.lexicon.is_plural_name(word));
        let line = match line {
            Line::Which if thing.is_empty() => Line::WhichOne,
            Line::NotFound if thing.is_empty() => Line::NotKnown,
            Line::Which if is_plural() => Line::WhichSeveral,
            Line::NotFound if is_plural() => Line::NotFoundSeveral,
            line => line,
        };
        let gender = self.gender(thing).unwrap_or_default();
        let mut lines = std::iter::once(&line).chain(line.stand_ins().unwrap_or_default());
        let Some(template) = lines.find_map(|line| self.phrasebook.lines.get(line)) else { return String::new() };
        let filled = template.fill(Agreement { gender, ..Agreement::default() }, &[("thing", thing)]);
        self.sentence(&filled)
    }

    pub(crate) fn sentence(&self, words: &str) -> String {
        let sentence = self.phrasebook.joined(words);
        let mut letters = sentence.chars();
        letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
    }

    /// The words for doing `action` to `thing`, if the phrasebook has any. `place` is a destination's relation, with
    /// the words for its landmark if it has one.
    pub fn doing(&self, action: &str, thing: &str, place: Option<(&str, Option<&str>)>) -> Option<String> {
        let book = &self.phrasebook;
        let place = place.and_then(|(relation, landmark)| {
            let by_landmark = landmark.and(book.places.get(relation).or(book.places.get("near")));
            let template =
                by_landmark.or(book.directions.get(relation.rsplit(' ').next()?)).or(book.places.get("elsewhere"))?;
            Some(template.fill(Agreement::default(), &[("landmark", landmark.unwrap_or_default())]))
        });
        let verb = action.replace('_', " ");
        let slots = [("thing", thing), ("place", place.as_deref().unwrap_or_default()), ("verb", &verb)];
        let alone = book.actions.get(&format!("{action} alone")).filter(|_| thing.is_empty());
        let other = book.actions.get("other alone").filter(|_| thing.is_empty()).or(book.actions.get("other"));
        Some(alone.or(book.actions.get(action)).or(other)?.fill(Agreement::default(), &slots))
    }

    /// "The 3 apples", or "2 apples and a cup" where they differ, if the phrasebook has words for that.
    pub fn several(&self, objects: &[&Object]) -> Option<String> {
        let noun = self.shared_noun(objects);
        if noun == self.phrasebook.nouns.unnamed
            && let Some(listed) = self.listed(objects, KINDS_IN_A_QUESTION)
        {
            return Some(listed);
        }
        let slots = [("count", &*objects.len().to_string()), ("thing", &*self.lexicon.plural_or_same(&noun))];
        let agreement = Agreement { is_plural: false, ..self.agreement(&noun) };
        Some(self.phrasebook.nouns.several.as_ref().filter(|_| !objects.is_empty())?.fill(agreement, &slots))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn articles_follow_the_next_sound_and_fuse_with_prepositions() {
        let italian = Phrasebook::builtin_for("it").unwrap();
        assert_eq!(
            italian.joined("il albero accanto a il zaino su la scatola ?"),
            "l'albero accanto allo zaino sulla scatola?"
        );
        assert_eq!(italian.joined("in la aula di un studente"), "nell'aula di uno studente");
        assert_eq!(Phrasebook::builtin().joined("a  orange block on a red one"), "an orange block on a red one");
    }

    #[test]
    fn the_built_in_languages_have_every_form() {
        for (code, _) in BUILT_IN {
            let book = Phrasebook::builtin_for(code).unwrap();
            assert_eq!(Line::iter().find(|line| !book.lines.contains_key(line)), None, "{code}");
            assert_eq!(Form::iter().find(|form| !book.forms.contains_key(form)), None, "{code}");
        }
    }

    #[test]
    fn a_faulty_file_is_refused_with_the_cause() {
        let cause = |from: &str, to: &str| Phrasebook::parse(&BUILT_IN[0].1.replacen(from, to, 1)).unwrap_err();
        assert!(cause("  withdraw:", "  # withdraw:").to_string().contains("`withdraw` is missing"));
        assert!(cause("Which {thing}?", "Which {thign}?").to_string().contains("{thign}"));
        assert!(cause("  between:", "  betwixt:").to_string().contains("betwixt"));
    }
}
