//! A glossary made ready for looking words up, in any of their forms and with or without their accents.

use std::collections::{BTreeMap, HashMap, HashSet};

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::glossary::{Glossary, Noun};
use crate::text::{MAX_WORDS, is_apostrophe, is_tag, normalize};

/// Stands for a compound's preposition and its article, in which people differ: "macchina da" or "del caffè".
const LINK: &str = "_";
/// "-ino" and the like are no diminutives in shorter words: "lino", "vino".
const MIN_STEM: usize = 3;

pub(crate) struct Foreign {
    pub code: String,
    pub glossary: Glossary,
    /// By key, indexes into the glossary's nouns.
    singulars: HashMap<String, usize>,
    plurals: HashMap<String, usize>,
    /// By English meaning, the noun to say for it.
    by_meaning: HashMap<String, usize>,
    colors: Adjectives,
    shades: Adjectives,
    shapes: Adjectives,
    adjectives: Adjectives,
    linking: HashSet<String>,
    articles: HashSet<String>,
    verbs: HashSet<String>,
    /// By the verb as listed.
    verb_meanings: HashMap<String, Vec<String>>,
    /// Every single word of every list.
    known: HashSet<String>,
}

/// By the key of each form.
type Adjectives = HashMap<String, Adjective>;

struct Adjective {
    meaning: String,
    /// The singular, if this form is only a plural.
    singular: Option<String>,
}

/// In normal form with no accents, and with a space for an apostrophe.
fn fold(text: &str) -> String {
    let letters = text.nfkd().filter(|letter| !is_combining_mark(*letter));
    normalize(&letters.map(|letter| if is_apostrophe(letter) { ' ' } else { letter }).collect::<String>())
}

impl Foreign {
    pub fn new(code: &str, glossary: Glossary) -> Self {
        let folded = |words: &[String]| words.iter().map(|word| fold(word)).collect();
        let mut foreign = Self {
            code: code.to_owned(),
            singulars: HashMap::new(),
            plurals: HashMap::new(),
            by_meaning: HashMap::new(),
            colors: adjectives(&glossary, &glossary.colors),
            shades: adjectives(&glossary, &glossary.shades),
            shapes: adjectives(&glossary, &glossary.shapes),
            adjectives: adjectives(&glossary, &glossary.adjectives),
            linking: folded(&glossary.linking),
            articles: folded(&glossary.articles),
            verbs: folded(&glossary.verbs),
            verb_meanings: HashMap::new(),
            known: folded(&glossary.other_words),
            glossary,
        };
        for (meaning, verbs) in &foreign.glossary.verb_meanings {
            verbs.iter().for_each(|verb| foreign.verb_meanings.entry(fold(verb)).or_default().push(normalize(meaning)));
        }
        foreign.verbs.extend(foreign.verb_meanings.keys().cloned());
        // Known first, so that no word of a listed noun is taken for an elision.
        let written = foreign.glossary.nouns.iter().map(|noun| fold(&noun.word)).collect::<Vec<_>>();
        foreign.known.extend(written.iter().flat_map(|noun| noun.split(' ')).map(str::to_owned));
        foreign.index_nouns();
        let adjectives = [&foreign.colors, &foreign.shades, &foreign.shapes, &foreign.adjectives];
        let phrases = foreign.plurals.keys().chain(adjectives.into_iter().flat_map(HashMap::keys));
        let phrases = phrases.chain(&foreign.linking).chain(&foreign.articles).chain(&foreign.verbs);
        foreign.known.extend(phrases.flat_map(|phrase| phrase.split(' ')).map(str::to_owned));
        foreign
    }

    fn index_nouns(&mut self) {
        let nouns = &self.glossary.nouns;
        for (index, noun) in nouns.iter().enumerate() {
            self.singulars.entry(self.key(&noun.word).join(" ")).or_insert(index);
            for plural in self.glossary.plurals(&noun.word, noun.gender) {
                self.plurals.entry(self.key(&plural).join(" ")).or_insert(index);
            }
            self.by_meaning.entry(noun.meanings[0].clone()).or_insert(index);
        }
        for (index, noun) in nouns.iter().enumerate() {
            for meaning in &noun.meanings[1..] {
                self.by_meaning.entry(meaning.clone()).or_insert(index);
            }
        }
        self.plurals.retain(|key, _| !self.singulars.contains_key(key));
    }

    /// The words under which a name is filed.
    fn key(&self, text: &str) -> Vec<String> {
        let mut key: Vec<String> = Vec::new();
        let text = fold(text);
        let mut before = "";
        for word in text.split_whitespace().take(MAX_WORDS) {
            let is_article =
                self.articles.contains(word) && self.glossary.before_articles.iter().any(|link| link == before);
            before = word;
            let after_link = key.last().is_some_and(|last| last == LINK);
            if !key.is_empty() && self.linking.contains(word) || after_link && is_article {
                key.extend((!after_link).then(|| LINK.to_owned()));
            } else if let Some(rest) = self.after_elision(word).filter(|_| !key.is_empty()) {
                key.extend((!after_link).then(|| LINK.to_owned()).into_iter().chain([rest.to_owned()]));
            } else {
                key.push(word.to_owned());
            }
        }
        key
    }

    /// "acqua" for "dacqua": labels lose their apostrophes.
    fn after_elision<'a>(&self, word: &'a str) -> Option<&'a str> {
        let is_word = |word: &str| self.singulars.contains_key(word) || self.plurals.contains_key(word);
        let rests = self.glossary.elided.iter().filter_map(|elided| word.strip_prefix(elided.as_str()));
        rests.filter(|_| !self.known.contains(word)).find(|rest| is_word(rest))
    }

    /// The listed noun with this key, and whether it is in the plural.
    fn listed(&self, key: &[String]) -> Option<(&Noun, bool)> {
        let exactly = |key: &str| {
            let index = self.singulars.get(key).map(|index| (index, false));
            let (index, plural) = index.or_else(|| Some((self.plurals.get(key)?, true)))?;
            Some((&self.glossary.nouns[*index], plural))
        };
        exactly(&key.join(" ")).or_else(|| match key {
            [word] if !self.known.contains(word) => self.glossary.diminutives.iter().find_map(|(small, plain)| {
                let stem = word.strip_suffix(small.as_str()).filter(|stem| stem.len() >= MIN_STEM)?;
                exactly(&format!("{stem}{plain}"))
            }),
            // Labels leave the preposition out: "palla_tennis".
            [head, modifier] if modifier != LINK && !self.articles.contains(modifier) => {
                exactly(&format!("{head} {LINK} {modifier}"))
            }
            _ => None,
        })
    }

    /// The noun that heads a name, the words that it does not span, and whether a preposition joins them on.
    fn head<'a>(&self, key: &'a [String]) -> Option<(&Noun, &'a [String], bool)> {
        let is_last = self.glossary.head_last && !key.iter().any(|word| word == LINK);
        (1..=key.len()).rev().find_map(|count| {
            let (first, second) = key.split_at(if is_last { key.len() - count } else { count });
            let (head, rest) = if is_last { (second, first) } else { (first, second) };
            Some((self.listed(head)?.0, rest, rest.len() > 1 && rest[0] == LINK))
        })
    }

    /// The noun that heads a name.
    pub fn noun(&self, name: &str) -> Option<&Noun> {
        Some(self.head(&self.key(name))?.0)
    }

    /// Whether a listed noun heads the name.
    pub fn names(&self, name: &str) -> bool {
        self.noun(name).is_some()
    }

    /// Whether a name is put together as only this language would.
    pub fn is_compound(&self, name: &str) -> bool {
        let key = self.key(name);
        let is_own = |rest: &[String]| rest.iter().all(|word| word == LINK || self.known.contains(word));
        key.len() > 1 && self.head(&key).is_some_and(|(_, rest, is_linked)| is_linked || is_own(rest))
    }

    /// A name's English meanings, best first. Words that are not listed, such as brands, stay as they are.
    pub fn meanings(&self, name: &str) -> Vec<String> {
        let key = self.key(name);
        let Some((head, rest, is_linked)) = self.head(&key) else { return Vec::new() };
        let mut modifiers: Vec<_> = rest.split(|word| word == LINK).flat_map(|words| self.modifiers(words)).collect();
        if modifiers.is_empty() {
            // A trailing preposition is a tag: "scatola a".
            let tag = fold(name).rsplit(' ').next().filter(|word| !rest.is_empty() && is_tag(word)).map(str::to_owned);
            modifiers.extend(tag);
        }
        if !self.glossary.head_last {
            modifiers.reverse();
        }
        let modifiers = modifiers.join(" ");
        let compound = |meaning: &String| match is_linked {
            true => format!("{meaning} of {modifiers}"),
            false => format!("{modifiers} {meaning}").trim_start().to_owned(),
        };
        head.meanings.iter().map(compound).collect()
    }

    fn modifiers<'a>(&'a self, words: &'a [String]) -> Vec<String> {
        let noun = |words| self.listed(words).map(|(noun, _)| noun.meanings[0].as_str());
        let each = |word: &'a String| {
            self.adjective(word).or_else(|| noun(std::slice::from_ref(word))).unwrap_or(word).to_owned()
        };
        match noun(words).filter(|_| words.len() > 1) {
            Some(compound) => vec![compound.to_owned()],
            None => words.iter().filter(|word| !self.articles.contains(*word) || is_tag(word)).map(each).collect(),
        }
    }

    /// The noun that is said for an English one.
    pub fn saying(&self, meaning: &str) -> Option<&Noun> {
        self.by_meaning.get(meaning).map(|index| &self.glossary.nouns[*index])
    }

    pub fn is_thing(&self, noun: &str) -> bool {
        self.listed(&self.key(noun)).is_some_and(|(_, plural)| !plural)
    }

    pub fn singular(&self, word: &str) -> Option<String> {
        match self.listed(&self.key(word)) {
            Some((noun, plural)) => plural.then(|| noun.word.clone()),
            None => self.colors.get(&fold(word))?.singular.clone(),
        }
    }

    pub fn knows(&self, word: &str) -> bool {
        let word = fold(word);
        let is_verb = |(listed, endings): (&String, &Vec<String>)| {
            let mut stems = endings.iter().filter_map(|ending| word.strip_suffix(ending.as_str()));
            stems.any(|stem| self.verbs.contains(&format!("{stem}{listed}")))
        };
        self.known.contains(&word)
            || self.glossary.verb_endings.iter().any(is_verb)
            || self.listed(std::slice::from_ref(&word)).is_some()
    }

    /// The English meanings of a verb in a form that asks for something.
    pub fn verb_meanings(&self, word: &str) -> Vec<&str> {
        let word = fold(word);
        let infinitives = self.glossary.asking_endings.iter().flat_map(|(listed, endings)| {
            let stems = endings.iter().filter_map(|ending| word.strip_suffix(ending.as_str()));
            stems.map(move |stem| format!("{stem}{listed}"))
        });
        let listed = infinitives.chain([word.clone()]).filter_map(|verb| self.verb_meanings.get(&verb));
        listed.flatten().map(String::as_str).collect()
    }

    /// An English phrase for the colour. A shade may stand on either side of it.
    pub fn color(&self, phrase: &str) -> Option<String> {
        let phrase = fold(phrase);
        let shaded = |(color, shade): (&str, &str)| {
            Some(format!("{} {}", self.shades.get(shade)?.meaning, self.colors.get(color)?.meaning))
        };
        let plain = self.colors.get(&phrase).map(|color| color.meaning.clone());
        plain.or_else(|| {
            phrase.split_once(' ').and_then(|(one, other)| shaded((one, other)).or_else(|| shaded((other, one))))
        })
    }

    pub fn shape(&self, word: &str) -> Option<&str> {
        self.shapes.get(&fold(word)).map(|shape| shape.meaning.as_str())
    }

    pub fn adjective(&self, word: &str) -> Option<&str> {
        let word = fold(word);
        let found = [&self.adjectives, &self.colors, &self.shapes].into_iter().find_map(|table| table.get(&word));
        found.map(|adjective| adjective.meaning.as_str())
    }
}

fn adjectives(glossary: &Glossary, lists: &BTreeMap<String, Vec<String>>) -> Adjectives {
    let mut table = Adjectives::new();
    for (meaning, word) in lists.iter().flat_map(|(meaning, words)| words.iter().map(move |word| (meaning, word))) {
        let [masculine, feminine, masculines, feminines] = glossary.forms(&word.to_lowercase());
        let forms =
            [(&masculine, None), (&feminine, None), (&masculines, Some(&masculine)), (&feminines, Some(&feminine))];
        for (form, singular) in forms {
            table
                .entry(fold(form))
                .or_insert_with(|| Adjective { meaning: normalize(meaning), singular: singular.cloned() });
        }
    }
    table
}
