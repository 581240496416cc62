//! Tells which language a label is in, since a scene does not say.

use std::sync::Arc;

use crate::foreign::Foreign;
use crate::lexicon::Lexicon;
use crate::phrase::Phrase;
use crate::text::{is_tag, normalize};

impl Lexicon {
    /// The language that most of `labels` can only be in, if one leads. It settles words such as "cane" and "camera".
    pub fn of_labels<'a>(&self, labels: impl IntoIterator<Item = &'a str>) -> Option<Self> {
        let (things, others): (Vec<_>, Vec<_>) = labels.into_iter().partition(|label| self.is_english_thing(label));
        let counts = self.languages.all_if(!others.is_empty() || self.spoken.is_some()).map(|language| {
            let own = others.iter().filter(|label| self.is_name_in(language, label)).count();
            let english = things.iter().filter(|label| !language.names(label)).count();
            (own as isize - english as isize, language)
        });
        match counts.max_by_key(|(lead, _)| *lead) {
            Some((1.., language)) => Some(self.seen_from(Some(language))),
            Some((0, _)) => None,
            _ => (!things.is_empty()).then(|| self.seen_from(None)),
        }
    }

    /// The language of one label in a scene that is mostly labelled in this lexicon's.
    pub fn of_label(&self, label: &str) -> Self {
        let own = self.spoken.as_ref().filter(|spoken| spoken.names(label));
        let other =
            || self.languages.all_if(!self.is_english_thing(label)).find(|language| self.is_name_in(language, label));
        self.seen_from(own.or_else(other))
    }

    /// The colour that a source of objects means by `phrase`, in any language.
    pub fn color_in_any_language(&self, phrase: &str) -> Option<&str> {
        let colors = &self.english.colors;
        colors
            .named(phrase)
            .or_else(|| self.languages.all().find_map(|language| colors.named(&language.color(phrase)?)))
    }

    pub(crate) fn shape_in_english(&self, word: &str) -> String {
        let is_english = self.english.shapes.named(word).is_some() || self.is_english_thing(word);
        let shape = self.languages.all_if(!is_english).find_map(|language| language.shape(word));
        shape.map_or_else(|| self.in_english(word), str::to_owned)
    }

    /// Whether the label is read as English, and has a thing among its words.
    fn is_english_thing(&self, label: &str) -> bool {
        let phrase = self.english.phrase(label);
        self.glosses(label, &phrase).is_empty()
            && phrase.words.iter().any(|word| !is_tag(word) && self.english.is_thing(word))
    }

    /// Whether a label that is no English thing is a name in `language`, and does not merely start like one.
    fn is_name_in(&self, language: &Foreign, label: &str) -> bool {
        let is_glossed = !self.glosses(label, &self.english.phrase(label)).is_empty();
        let is_one_word = label.split(' ').filter(|word| !is_tag(word)).count() == 1;
        language.names(label) && (is_glossed || is_one_word || language.is_compound(label))
    }

    /// The best English meaning of a name, or the name itself.
    pub(crate) fn in_english(&self, name: &str) -> String {
        self.glosses(name, &self.english.phrase(name)).first().map_or(name, String::as_str).to_owned()
    }

    /// The English meanings of `name`, whose analysis is `phrase`; empty if it is to be read as English.
    pub(crate) fn glosses<'a>(&self, name: &str, phrase: &'a Phrase) -> &'a [String] {
        phrase.meanings.get_or_init(|| {
            let normal = normalize(name);
            let known: Vec<_> =
                normal.split(' ').filter(|word| !is_tag(word)).map(|word| self.english.knows(word)).collect();
            // "Camera da letto" is a bedroom, but "camera logitech" is a camera.
            let may_be = |language: &&Arc<Foreign>| known.first() == Some(&false) || language.is_compound(name);
            let languages = self.languages.all_if(known.contains(&false)).filter(may_be);
            languages.map(|language| language.meanings(name)).find(|meanings| !meanings.is_empty()).unwrap_or_default()
        })
    }
}
