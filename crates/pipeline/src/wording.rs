//! The words in which the settings' lists of actions and things are read.

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use ostend_language::{Words, actions_by_verb};
use ostend_lexicon::Lexicon;
use ostend_resolver::{ResolverConfig, Rules};

use crate::language_folders::configured;
use crate::{Config, LoadError, languages};

pub(crate) struct Wording {
    lexicon: Arc<Lexicon>,
    code: String,
    own: Vec<Words>,
    /// Most settings list nothing, and never need it.
    verbs: OnceLock<BTreeMap<String, String>>,
}

impl Wording {
    pub fn load(config: &Config, lexicon: Arc<Lexicon>) -> Result<Self, LoadError> {
        let code = configured(&config.language, &config.languages).map_err(LoadError::setting)?;
        Ok(Self { lexicon, own: languages::own_words(config, &code)?, code, verbs: OnceLock::new() })
    }

    pub fn rules(&self, config: &ResolverConfig) -> Rules {
        if [&config.refuse, &config.always_confirm, &config.abilities].iter().all(|list| list.is_empty()) {
            return Rules::new(config, Arc::clone(&self.lexicon), &BTreeMap::new());
        }
        let lexicon = self.lexicon.for_language(&self.code).unwrap_or_else(|_| Arc::clone(&self.lexicon));
        Rules::new(config, lexicon, self.verbs.get_or_init(|| actions_by_verb(&self.code, &self.own)))
    }
}
