//! The word file of a language's grammar: `models/words/*/grammar.yaml`.

use std::collections::BTreeMap;

use ostend_core::Inquiry;
use ostend_networks::reader::Kind;
use rustc_hash::{FxHashMap, FxHashSet};
use serde::Deserialize;
use unicode_normalization::UnicodeNormalization;

use crate::tokens::Token;
use crate::words::sense::{Class, Function, Sense};

pub(crate) const APOSTROPHES: [char; 6] = ['\'', '’', '‘', 'ʼ', '`', '´'];
/// Ends the concept of a verb that keeps its own name, but takes a destination as "put" does. No word has a space.
pub(crate) const PLACING: &str = " somewhere";

type Section = BTreeMap<String, String>;

/// The contents of a grammar word file.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Words {
    hearing: Option<crate::hearing::Ear>,
    adjectives_follow: bool,
    suffixes: Vec<String>,
    before_markings: Vec<String>,
    contractions: Section,
    clitics: Section,
    actions: BTreeMap<String, ActionEntry>,
    past: Section,
    relation: Section,
    side: Section,
    extreme: Section,
    rank: Section,
    size: Section,
    property: Section,
    group: Section,
    purpose: Purposes,
    view: ViewWords,
    set_phrases: SetPhraseWords,
    stand_ins: Vec<String>,
    anchor: Section,
    owner: Section,
    viewpoint: Section,
    heading: Section,
    number: BTreeMap<u32, String>,
    ordinal: BTreeMap<u32, String>,
    unit: Section,
    function: BTreeMap<Function, String>,
    arranging: ArrangingWords,
}

/// The senses that words have where they say where a thing goes, in place of any other.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct ArrangingWords {
    relation: Section,
    heading: Section,
    function: BTreeMap<Function, String>,
}

/// Each lead goes with each verb, and with each ending or none.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Purposes {
    leads: String,
    endings: String,
    verbs: Section,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct ViewWords {
    openers: String,
    leads: String,
    postures: BTreeMap<Function, String>,
}

/// How a language with no reader asks its questions. In any language, these words are no slips.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct SetPhraseWords {
    questions: BTreeMap<Inquiry, String>,
    counting: String,
    resume: String,
    padding: String,
    here: String,
    offhand: String,
    question_words: String,
}

/// The words of a clause that states a view: any leads, then a posture.
#[derive(Default)]
pub(crate) struct Views {
    /// The leads that can start one in the middle of a sentence.
    pub openers: Vec<String>,
    pub leads: Vec<String>,
    pub postures: FxHashMap<String, Function>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct ActionEntry {
    words: String,
    takes: Option<Takes>,
    publish_as: Option<String>,
    frame: Option<String>,
    returns: Option<bool>,
}

/// What a verb makes of the places that follow its object.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, strum::Display, strum::VariantNames)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Takes {
    #[default]
    ThemeOnly,
    Destination,
    Either,
    Search,
    Forbid,
    /// Of a verb that no file lists: as `Either`, but the action keeps its name.
    #[serde(skip)]
    Unknown,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Action {
    pub name: String,
    pub takes: Takes,
    pub frame: Option<String>,
    /// Whether its theme goes back where it was, unless a place is named.
    pub returns: bool,
}

/// Word files, indexed by phrase.
#[derive(Default)]
pub(crate) struct Grammar {
    pub ear: crate::hearing::Ear,
    pub entries: std::sync::OnceLock<Vec<crate::hearing::Entry>>,
    /// Whether adjectives may come after their noun.
    pub adjectives_follow: bool,
    /// Endings with an apostrophe that are words of their own.
    pub suffixes: Vec<String>,
    /// Words after which a number is part of a name: "size", "number".
    before_markings: Vec<String>,
    /// Words that stand for several.
    pub contractions: Section,
    /// Endings of verbs, each with the words that it stands for.
    pub clitics: Section,
    pub views: Views,
    set_phrases: Vec<(String, Kind)>,
    /// Words for the speaker's own place.
    pub here: Vec<String>,
    /// Words for yes with which people also just show that they are listening.
    pub offhand: Vec<String>,
    /// "What", "which".
    pub question_words: Vec<String>,
    /// Words that no step stands for, but that a recogniser should expect and that are no slip.
    pub common: Vec<String>,
    /// The verbs that a user has added to a built-in language.
    own_verbs: FxHashSet<String>,
    /// Words that stand for the noun said before: "the red one".
    pub stand_ins: Vec<String>,
    senses: FxHashMap<String, Vec<Sense>>,
    arranging: FxHashMap<String, Sense>,
    actions: FxHashMap<String, Action>,
    /// By concept, the first word of its first verb.
    verbs: FxHashMap<String, String>,
}

impl Grammar {
    pub fn new(files: &[Words]) -> Self {
        let mut grammar = Self::default();
        files.iter().for_each(|words| grammar.add(words));
        grammar
    }

    /// With a user's files on top.
    pub fn with_own(mut self, files: &[Words]) -> Self {
        for words in files {
            let verbs = words.actions.values().flat_map(|entry| phrases_of(&entry.words));
            self.own_verbs.extend(verbs);
            self.add(words);
        }
        self
    }

    fn add(&mut self, words: &Words) {
        if let Some(ear) = &words.hearing {
            self.ear.clone_from(ear);
        }
        self.adjectives_follow |= words.adjectives_follow;
        self.suffixes.extend(words.suffixes.iter().map(|suffix| normal_form(suffix)));
        self.before_markings.extend(words.before_markings.iter().map(|word| normal_form(word)));
        for (own, added) in [(&mut self.contractions, &words.contractions), (&mut self.clitics, &words.clitics)] {
            own.extend(added.iter().map(|(written, words)| (normal_form(written), normal_form(words))));
        }
        for (concept, entry) in &words.actions {
            let concept = concept.to_lowercase();
            let action = self.actions.entry(concept.clone()).or_insert_with(|| Action::named(&concept));
            action.name = entry.publish_as.clone().unwrap_or_else(|| action.name.clone());
            action.takes = entry.takes.unwrap_or(action.takes);
            action.returns = entry.returns.unwrap_or(action.returns);
            action.frame = entry.frame.clone().or(action.frame.take());
            let first = entry.words.split([',', ' ']).next().unwrap_or_default();
            self.verbs.entry(concept.clone()).or_insert_with(|| normal_form(first));
            self.list(Class::Verb, &concept, &entry.words);
        }
        let sections = [
            (Class::Past, &words.past),
            (Class::Relation, &words.relation),
            (Class::Side, &words.side),
            (Class::Extreme, &words.extreme),
            (Class::Rank, &words.rank),
            (Class::Size, &words.size),
            (Class::Property, &words.property),
            (Class::Group, &words.group),
            (Class::Anchor, &words.anchor),
            (Class::Owner, &words.owner),
            (Class::Viewpoint, &words.viewpoint),
            (Class::Heading, &words.heading),
            (Class::Unit, &words.unit),
        ];
        for (class, section) in sections {
            section.iter().for_each(|(concept, phrases)| self.list(class, &concept.to_lowercase(), phrases));
        }
        for (class, section) in [(Class::Number, &words.number), (Class::Ordinal, &words.ordinal)] {
            section.iter().for_each(|(value, phrases)| self.list(class, &value.to_string(), phrases));
        }
        let Purposes { leads, endings, verbs } = &words.purpose;
        for (concept, verb) in
            verbs.iter().flat_map(|(concept, verbs)| verbs.split(',').map(move |verb| (concept, verb)))
        {
            for (lead, ending) in
                leads.split(',').flat_map(|lead| endings.split(',').chain([""]).map(move |ending| (lead, ending)))
            {
                let phrase = format!("{lead} {verb} {ending}");
                // "To eat with" is not "to eat".
                if ending.is_empty()
                    || !verbs.values().any(|other| *other == format!("{} {}", verb.trim(), ending.trim()))
                {
                    self.list(Class::Purpose, &concept.to_lowercase(), &phrase);
                }
            }
        }
        let SetPhraseWords { questions, counting, resume, padding, here, offhand, question_words } = &words.set_phrases;
        let asks = |inquiry: &Inquiry| match inquiry {
            Inquiry::Sight => Kind::AskSight,
            Inquiry::Place => Kind::AskPlace,
            Inquiry::Count => Kind::AskCount,
            Inquiry::Load => Kind::AskLoad,
            _ => Kind::AskAbilities,
        };
        for (list, kind) in
            questions.iter().map(|(inquiry, list)| (list, asks(inquiry))).chain([(resume, Kind::Resume)])
        {
            self.set_phrases.extend(phrases_of(list).map(|phrase| (phrase, kind)));
        }
        self.here.extend(phrases_of(here));
        self.offhand.extend(phrases_of(offhand));
        self.question_words.extend(phrases_of(question_words));
        let common = [counting, padding, resume].into_iter().chain(questions.values());
        self.common
            .extend(common.flat_map(|list| normal_form(list).split([',', ' ']).map(str::to_owned).collect::<Vec<_>>()));
        self.common.retain(|word| !word.is_empty());
        self.stand_ins.extend(words.stand_ins.iter().map(|word| normal_form(word)));
        self.views.openers.extend(phrases_of(&words.view.openers));
        self.views.leads.extend(phrases_of(&words.view.openers).chain(phrases_of(&words.view.leads)));
        for (posture, phrases) in &words.view.postures {
            self.views.postures.extend(phrases_of(phrases).map(|phrase| (phrase, *posture)));
        }
        words.function.iter().for_each(|(function, phrases)| self.list(Class::Function(*function), "", phrases));
        let ArrangingWords { relation, heading, function } = &words.arranging;
        let sections = [(Class::Relation, relation), (Class::Heading, heading)].into_iter();
        let lists =
            sections.flat_map(|(class, section)| section.iter().map(move |(concept, list)| (class, &**concept, list)));
        for (class, concept, list) in lists.chain(function.iter().map(|(one, list)| (Class::Function(*one), "", list)))
        {
            self.arranging.extend(phrases_of(list).map(|phrase| (phrase, Sense { class, concept: concept.into() })));
        }
    }

    /// The sense that a phrase has in a place alone.
    pub fn sense_in_place(&self, phrase: &str) -> Option<&Sense> {
        self.arranging.get(phrase)
    }

    /// A later file's sense replaces an earlier one of the same class.
    fn list(&mut self, class: Class, concept: &str, phrases: &str) {
        for phrase in phrases_of(phrases) {
            let senses = self.senses.entry(phrase).or_default();
            senses.retain(|sense| sense.class != class);
            senses.push(Sense { class, concept: concept.into() });
        }
    }

    pub fn senses(&self, phrase: &str) -> &[Sense] {
        self.senses.get(phrase).map_or(&[], Vec::as_slice)
    }

    pub fn is_verb(&self, word: &str) -> bool {
        self.senses(word).iter().any(|sense| sense.class == Class::Verb)
    }

    pub fn is_own_verb(&self, phrase: &str) -> bool {
        self.own_verbs.contains(phrase)
    }

    /// The built-in verb that a user's own means.
    pub fn usual_verb_for(&self, word: &str) -> Option<&str> {
        let sense = self.senses(word).iter().find(|sense| sense.class == Class::Verb && self.is_own_verb(word))?;
        self.verb_for(&sense.concept)
    }

    /// The kind and the length of the longest set phrase that the tokens start with.
    pub fn set_phrase_at(&self, tokens: &[Token]) -> Option<(Kind, usize)> {
        let starts =
            |phrase: &str| phrase.split(' ').eq(tokens.iter().take(phrase.split(' ').count()).map(|token| &token.form));
        let found = self.set_phrases.iter().filter(|(phrase, _)| starts(phrase));
        found.map(|(phrase, kind)| (*kind, phrase.split(' ').count())).max_by_key(|(_, length)| *length)
    }

    pub fn is_possessive(&self, word: &str) -> bool {
        self.senses(word).iter().any(|sense| sense.class == Class::Function(Function::Possessive))
    }

    pub fn announces_marking(&self, word: &str) -> bool {
        self.before_markings.iter().any(|listed| listed == word)
    }

    pub fn phrases(&self) -> impl Iterator<Item = &str> {
        self.senses.keys().map(String::as_str)
    }

    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.senses.keys().chain(self.arranging.keys()).flat_map(|phrase| phrase.split(' '))
    }

    pub fn verb_for(&self, concept: &str) -> Option<&str> {
        self.verbs.get(concept).map(String::as_str)
    }

    /// A verb that no file lists is an action of its own name.
    pub fn action(&self, concept: &str) -> Action {
        if let Some(name) = concept.strip_suffix(PLACING) {
            return Action { takes: Takes::Destination, ..Action::named(name) };
        }
        self.actions.get(concept).cloned().unwrap_or_else(|| Action { takes: Takes::Unknown, ..Action::named(concept) })
    }
}

fn phrases_of(list: &str) -> impl Iterator<Item = String> {
    list.split(',').map(|phrase| normal_form(phrase).replace('-', " ").split_whitespace().collect::<Vec<_>>().join(" "))
}

impl Action {
    pub fn named(name: &str) -> Self {
        Self { name: name.to_owned(), ..Self::default() }
    }
}

pub(crate) fn normal_form(word: &str) -> String {
    word.replace(APOSTROPHES, "'").nfkc().collect::<String>().to_lowercase()
}
