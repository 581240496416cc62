//! The languages besides English, each read when it is first needed.

use ostend_core::{Invalid, invalid};
use std::sync::{Arc, OnceLock};

use crate::Glossary;
use crate::foreign::Foreign;

pub(crate) const ENGLISH: &str = "en";
const BUILT_IN: [(&str, &str); 1] = [("it", include_str!("../../../../models/words/it/lexicon.yaml"))];

pub(crate) struct Languages(Vec<Language>);

#[derive(Clone, Default)]
struct Language {
    code: String,
    built_in: Option<&'static str>,
    added: Vec<Glossary>,
    loaded: OnceLock<Arc<Foreign>>,
}

impl Default for Languages {
    fn default() -> Self {
        let language =
            |(code, text): (&str, _)| Language { code: code.into(), built_in: Some(text), ..Default::default() };
        Self(BUILT_IN.map(language).into())
    }
}

impl Languages {
    pub fn with(&self, code: &str, glossary: Glossary) -> Result<Self, Invalid> {
        if code == ENGLISH {
            return Err(invalid!("English takes word files, not a glossary"));
        }
        let mut languages = self.0.clone();
        match languages.iter_mut().find(|language| language.code == code) {
            Some(language) => {
                language.added.push(glossary);
                language.loaded.take();
            }
            // A user's language is likelier to be that of their labels than a built-in one.
            None => {
                languages.insert(0, Language { code: code.to_owned(), added: vec![glossary], ..Default::default() })
            }
        }
        Ok(Self(languages))
    }

    pub fn get(&self, code: &str) -> Result<&Arc<Foreign>, Invalid> {
        let language = self.0.iter().find(|language| language.code == code);
        language.map(Language::words).ok_or_else(|| invalid!("the language `{code}` has no lexicon"))
    }

    pub fn all(&self) -> impl Iterator<Item = &Arc<Foreign>> {
        self.all_if(true)
    }

    /// Reads no language unless `needed`.
    pub fn all_if(&self, needed: bool) -> impl Iterator<Item = &Arc<Foreign>> {
        self.0.iter().filter(move |_| needed).map(Language::words)
    }
}

impl Language {
    fn words(&self) -> &Arc<Foreign> {
        self.loaded.get_or_init(|| {
            let built_in =
                self.built_in.map(|text| Glossary::parse(text).expect("a test loads the built-in glossaries"));
            let glossaries = self.added.iter().cloned().chain(built_in);
            Arc::new(Foreign::new(&self.code, glossaries.fold(Glossary::default(), Glossary::before)))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Lexicon;

    #[test]
    fn the_built_in_glossaries_are_sound() {
        for (_, text) in BUILT_IN {
            let (glossary, lexicon) = (Glossary::parse(text).unwrap(), Lexicon::builtin());
            glossary.check(&lexicon.english).unwrap();
            // A meaning that English lacks would be looked up in the other languages again.
            let meanings = glossary.nouns.iter().flat_map(|noun| &noun.meanings);
            let strange: Vec<_> = meanings.filter(|meaning| lexicon.in_english(meaning) != **meaning).collect();
            assert!(strange.is_empty(), "{strange:?}");
        }
    }

    #[test]
    fn english_words_and_labels_load_no_other_language() {
        let lexicon = Lexicon::builtin();
        let labels = ["tennis ball", "red cups", "bin 2"];
        assert_eq!(lexicon.of_labels(labels).unwrap().language(), ENGLISH);
        for label in labels {
            assert!(lexicon.of_label(label).fit("thing", label).strength > 0.0);
            assert!(!lexicon.shapes_of(Some("round"), label, None).is_empty());
        }
        assert!(lexicon.languages.0.iter().all(|language| language.loaded.get().is_none()));
    }
}
