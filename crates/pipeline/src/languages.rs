//! The languages that can be spoken: the built-in ones, and a user's folders.

use ostend_core::{Invalid, invalid};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use ostend_core::files::FileError;
use ostend_grounding::Grounder;
use ostend_language::{Judge, Language, Reader, RoleModel, Words};
use ostend_lexicon::{Glossary, Lexicon};
use ostend_response::describe::{Phrasebook, Voice};

use crate::config::Config;
use crate::language_folders::{BUILT_IN, choose, configured, folders, named};
use crate::load_error::LoadError;

const LEXICON: &str = "lexicon.yaml";
const GRAMMAR: &str = "grammar.yaml";
const RESPONSES: &str = "responses.yaml";
const PARSER: &str = "parser.safetensors";
const ROLES: &str = "roles.bin";
const READER: &str = "reader.safetensors";
const JUDGE: &str = "judge.safetensors";

/// Each language's parser and wording. The configured one and the user's are loaded at once, so that a bad file
/// stops the start; the other built-in ones when they are first spoken.
#[derive(Clone)]
pub(crate) struct Languages {
    configured: String,
    by_code: BTreeMap<String, OnceLock<Loaded>>,
    lexicon: Arc<Lexicon>,
}

#[derive(Clone)]
struct Loaded {
    lexicon: Arc<Lexicon>,
    language: Arc<Language>,
    phrasebook: Arc<Phrasebook>,
}

/// Adds the nouns of the user's languages.
pub(crate) fn with_glossaries(mut lexicon: Lexicon, config: &Config) -> Result<Lexicon, FileError> {
    for folder in folders(&config.languages) {
        if [LEXICON, GRAMMAR, RESPONSES, PARSER, ROLES, READER, JUDGE]
            .iter()
            .all(|name| !folder.path.join(name).exists())
        {
            let cause = format!("not a folder with {LEXICON}, {GRAMMAR}, {RESPONSES}, {PARSER}, {ROLES} or {READER}");
            return Err(FileError::new(folder.path, cause));
        }
        if let Some(path) = folder.file(LEXICON) {
            let added = lexicon.with_glossary(&folder.code, Glossary::read(&path)?);
            lexicon = added.map_err(|cause| FileError::new(&path, cause))?;
        }
    }
    Ok(lexicon)
}

/// The user's own grammar words for the configured language.
pub(crate) fn own_words(config: &Config, code: &str) -> Result<Vec<Words>, FileError> {
    let in_folder =
        folders(&config.languages).filter(|folder| folder.code == code).filter_map(|folder| folder.file(GRAMMAR));
    in_folder
        .chain(named(&config.parsing.words).map(Path::to_owned))
        .map(|path| ostend_core::files::read_yaml(&path))
        .collect()
}

impl Languages {
    pub fn load(config: &Config, lexicon: Arc<Lexicon>) -> Result<Self, LoadError> {
        let configured = configured(&config.language, &config.languages).map_err(LoadError::setting)?;
        let mut files: BTreeMap<String, Files> = BTreeMap::new();
        for folder in folders(&config.languages) {
            let (parser, responses) = (folder.file(PARSER), folder.file(RESPONSES));
            // A language needs its other files before its role model and its reader can be trained, so it may lack these.
            let [roles, reader, judge] =
                [ROLES, READER, JUDGE].map(|name| Some(folder.path.join(name)).filter(|path| path.exists()));
            files.insert(
                folder.code.clone(),
                Files { parser, roles, reader, judge, words: folder.file(GRAMMAR).into_iter().collect(), responses },
            );
        }
        let own = files.entry(configured.clone()).or_default();
        own.parser = named(&config.parsing.parser).map(Path::to_owned).or(own.parser.take());
        own.roles = named(&config.parsing.roles).map(Path::to_owned).or(own.roles.take());
        own.reader = named(&config.parsing.reader).map(Path::to_owned).or(own.reader.take());
        own.judge = named(&config.parsing.judge).map(Path::to_owned).or(own.judge.take());
        own.words.extend(named(&config.parsing.words).map(Path::to_owned));

        let mut by_code = BTreeMap::from(BUILT_IN.map(|code| (code.to_owned(), OnceLock::new())));
        for (code, files) in files {
            let loaded = files.load(&code, &lexicon)?;
            by_code.insert(code, loaded.into());
        }
        Ok(Self { configured, by_code, lexicon })
    }

    /// `None`, or no letters, means the configured language.
    pub fn language(&self, code: Option<&str>) -> Result<&Arc<Language>, Invalid> {
        Ok(&self.get(self.code(code)?).language)
    }

    /// These languages, with another role model for the language `code` if that is one of them.
    pub fn with_roles(&self, code: &str, roles: &Arc<RoleModel>) -> Self {
        let mut all = self.clone();
        if let Ok(code) = self.code(Some(code)) {
            let language = self.get(code).language.with_roles(Arc::clone(roles)).into();
            all.by_code.insert(code.to_owned(), Loaded { language, ..self.get(code).clone() }.into());
        }
        all
    }

    /// A language that cannot be spoken is answered in the configured one.
    pub fn voice(&self, code: Option<&str>, grounder: Grounder) -> Voice {
        let Loaded { lexicon, language, phrasebook } = self.get(self.code(code).unwrap_or(&self.configured));
        Voice {
            phrasebook: Arc::clone(phrasebook),
            lexicon: Arc::clone(lexicon),
            language: Arc::clone(language),
            grounder,
        }
    }

    fn code(&self, code: Option<&str>) -> Result<&str, Invalid> {
        let Some(code) = code.filter(|code| !code.trim().is_empty()) else { return Ok(&self.configured) };
        choose(code, self.by_code.keys().map(String::as_str)).map_err(|cause| invalid!("the language {cause}"))
    }

    fn get(&self, code: &str) -> &Loaded {
        self.by_code[code]
            .get_or_init(|| Files::default().load(code, &self.lexicon).expect("a test loads the built-in languages"))
    }
}

/// What takes the place of a language's built-in parts, or adds to them.
#[derive(Default)]
struct Files {
    parser: Option<PathBuf>,
    roles: Option<PathBuf>,
    reader: Option<PathBuf>,
    judge: Option<PathBuf>,
    words: Vec<PathBuf>,
    responses: Option<PathBuf>,
}

impl Files {
    fn load(&self, code: &str, lexicon: &Lexicon) -> Result<Loaded, LoadError> {
        let lexicon = lexicon.for_language(code).map_err(LoadError::setting)?;
        let read = |path: &PathBuf| std::fs::read(path).map_err(|error| FileError::new(path, error));
        let parser = self.parser.as_ref().map(read).transpose()?;
        let words = self.words.iter().map(|path| ostend_core::files::read_yaml(path)).collect::<Result<Vec<_>, _>>()?;
        let language = match parser.as_deref() {
            Some(parser) if !BUILT_IN.contains(&code) => Language::from_parts(Arc::clone(&lexicon), parser, &words),
            parser => Language::builtin_for(code, Arc::clone(&lexicon), parser, &words),
        };
        let language = language.map_err(|cause| match &self.parser {
            Some(path) => FileError::new(path, cause).into(),
            None => LoadError::setting(cause),
        })?;
        let roles = |path| RoleModel::from_bytes(&read(path)?).map_err(|cause| FileError::new(path, cause));
        let language = match self.roles.as_ref().map(roles).transpose()? {
            Some(roles) => language.with_roles(roles.into()),
            None => language,
        };
        let reader = |path| Reader::from_bytes(read(path)?).map_err(|cause| FileError::new(path, cause));
        let language = match self.reader.as_ref().map(reader).transpose()? {
            Some(reader) => language.with_reader(reader),
            None => language,
        };
        let judge = |path| Judge::from_bytes(&read(path)?).map_err(|cause| FileError::new(path, cause));
        let language = match self.judge.as_ref().map(judge).transpose()? {
            Some(judge) => language.with_judge(judge),
            None => language,
        };
        let phrasebook = match &self.responses {
            Some(path) => Phrasebook::read(path)?,
            None => Phrasebook::builtin_for(code)
                .ok_or_else(|| LoadError::Setting(format!("`{code}` has no {RESPONSES}")))?,
        };
        Ok(Loaded { lexicon, language: Arc::new(language), phrasebook: Arc::new(phrasebook) })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_built_in_language_is_loaded_when_it_is_first_spoken() {
        let languages = Languages::load(&Config::default(), Arc::new(Lexicon::builtin())).unwrap();
        let is_loaded = |code: &str| languages.by_code[code].get().is_some();
        assert!(is_loaded("en") && !is_loaded("it"));
        assert!(Arc::ptr_eq(languages.language(Some("IT_it")).unwrap(), languages.language(Some("it")).unwrap()));
        assert!(is_loaded("it"));
        let refusal = languages.language(Some("tlh")).err();
        assert_eq!(refusal, Some("the language \"tlh\" is not supported; choose from en, it".into()));
    }
}
