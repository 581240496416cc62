//! From concepts and labels to the words of the lexicon's language.

use crate::foreign::Foreign;
use crate::glossary::Gender;
use crate::lexicon::Lexicon;
use crate::text::normalize;

impl Lexicon {
    /// What this language calls an object labelled `label`, which may be in any language. `None` if it has no noun
    /// for it.
    pub fn translate(&self, label: &str) -> Option<String> {
        let phrase = self.english.phrase(label);
        let is_foreign = !self.glosses(label, &phrase).is_empty();
        let english = self.in_english(label);
        match &self.spoken {
            None => Some(english),
            Some(spoken) if is_foreign && spoken.names(label) => {
                Some(spoken.noun(label).filter(|_| spoken.is_thing(label)).map_or(label, |noun| &noun.word).to_owned())
            }
            Some(spoken) => self.name_in(spoken, &english),
        }
    }

    /// The listed noun for the longest end of the name. Other modifiers follow it, or lead where heads come last.
    fn name_in(&self, spoken: &Foreign, english: &str) -> Option<String> {
        let saying = |name: &str| {
            let phrase = self.english.phrase(name);
            let synonym = || spoken.saying(&phrase.term.word).filter(|_| phrase.is_one_term());
            let noun = spoken.saying(name).or_else(|| spoken.saying(&phrase.words.join(" "))).or_else(synonym);
            noun.map(|noun| noun.word.as_str())
        };
        if let Some(noun) = saying(&normalize(english)) {
            return Some(noun.to_owned());
        }
        let phrase = self.english.phrase(english);
        let words: Vec<_> = phrase.text.split(' ').collect();
        let (modifiers, head) =
            (1..words.len()).find_map(|at| Some((words[..at].join(" "), saying(&words[at..].join(" "))?)))?;
        Some(match (saying(&modifiers), spoken.glossary.linking.first()) {
            (noun, _) if spoken.glossary.head_last => format!("{} {head}", noun.unwrap_or(&modifiers)),
            (Some(noun), Some(link)) => format!("{head} {link} {noun}"),
            (noun, _) => format!("{head} {}", noun.unwrap_or(&modifiers)),
        })
    }

    /// The gender of a noun or compound of this language. `None` in English, and for a noun that is not listed.
    pub fn gender(&self, noun: &str) -> Option<Gender> {
        Some(self.spoken.as_ref()?.noun(noun)?.gender)
    }

    /// The plural of a singular noun or compound of this language. `None` in English, and for a noun that is not listed.
    pub fn plural(&self, noun: &str) -> Option<String> {
        self.spoken.as_ref()?.glossary.plurals(noun, self.gender(noun)?).into_iter().next()
    }

    /// The plural of a noun in any language, as far as that is known.
    pub fn plural_or_same(&self, noun: &str) -> String {
        if self.spoken.is_some() || self.is_plural_name(noun) {
            return self.plural(noun).unwrap_or_else(|| noun.to_owned());
        }
        let head = noun.split(" of ").next().unwrap_or(noun);
        let (modifiers, last) = head.split_at(head.rfind(' ').map_or(0, |space| space + 1));
        format!("{modifiers}{}{}", self.english_plural(last), &noun[head.len()..])
    }

    fn english_plural(&self, noun: &str) -> String {
        let words = &self.english.words;
        if let Some((plural, _)) = words.irregular_plurals.iter().find(|(_, singular)| *singular == noun) {
            return plural.clone();
        }
        if self.singular(noun).is_some() || !noun.ends_with(char::is_alphabetic) || noun.len() == 1 {
            return noun.to_owned();
        }
        let endings = words.noun_endings.iter();
        let forms = endings
            .filter_map(|(ending, base)| Some((base.len(), noun.strip_suffix(base.as_str())?.to_owned() + ending)));
        // "Trays" and "photos", but "batteries".
        let is_regular =
            |(_, form): &(usize, String)| !["aies", "eies", "oies", "oes"].iter().any(|odd| form.ends_with(odd));
        forms.filter(is_regular).max_by_key(|(length, _)| *length).map_or_else(|| noun.to_owned(), |(_, form)| form)
    }

    /// Whether one such thing has a plural name: "scissors", "forbici".
    pub fn is_plural_name(&self, noun: &str) -> bool {
        match &self.spoken {
            Some(spoken) => spoken.glossary.is_always_plural(noun),
            None => self.english.words.always_plural.iter().any(|plural| noun.rsplit(' ').next() == Some(plural)),
        }
    }

    /// The form of `adjective`, given in the masculine singular, that goes with such a noun.
    pub fn agree(&self, adjective: &str, gender: Gender, plural: bool) -> String {
        let Some(spoken) = &self.spoken else { return adjective.to_owned() };
        let form = usize::from(gender == Gender::Feminine) + 2 * usize::from(plural);
        std::mem::take(&mut spoken.glossary.forms(adjective)[form])
    }

    /// This language's word for the colour `concept`, in the masculine singular.
    pub fn color_word<'a>(&'a self, concept: &'a str) -> Option<&'a str> {
        self.spoken.as_ref().map_or(Some(concept), |spoken| Some(spoken.glossary.colors.get(concept)?.first()?))
    }

    /// This language's word for the shape `concept`, in the masculine singular.
    pub fn shape_word<'a>(&'a self, concept: &'a str) -> Option<&'a str> {
        self.spoken.as_ref().map_or(Some(concept), |spoken| Some(spoken.glossary.shapes.get(concept)?.first()?))
    }
}
