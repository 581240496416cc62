//! What the stages read from files, loaded once.

use std::sync::Arc;

use ostend_core::files::FileError;
use ostend_core::{Invalid, Observations, Stage};
use ostend_grounding::{Grounder, Weights};
use ostend_language::{Language, LanguageStage, RoleModel};
use ostend_lexicon::Lexicon;
use ostend_pointing::{PointingModel, PointingStage};
use ostend_resolver::ResolverStage;
use ostend_response::{ResponseStage, Voices};
use ostend_scene::{ClassNames, SceneStage};
use ostend_vive::ViveStage;

use crate::config::Config;
use crate::eyes::Eyes;
use crate::language_folders::{configured, named};
use crate::languages;
use crate::languages::Languages;
use crate::load_error::LoadError;
use crate::muting::Muting;
use crate::stage_kind::StageKind;
use crate::wording::Wording;

/// The models and word tables of some or all of the stages. Clones share them.
#[derive(Clone)]
pub struct Models {
    parts: Vec<Part>,
    /// They are loaded when they are first needed.
    pub eyes: Eyes,
}

/// What one stage needs besides its settings.
#[derive(Clone)]
enum Part {
    Vive,
    Pointing(PointingModel),
    Scene(Arc<Lexicon>, Arc<ClassNames>, Option<Arc<Observations>>),
    Language(Arc<Languages>),
    Resolver(Arc<Lexicon>, Arc<Weights>, Arc<Wording>),
    Response(Arc<Languages>, Arc<Lexicon>, Arc<Weights>),
}

impl Models {
    /// Checks the settings and loads what every stage needs.
    pub fn load(config: &Config) -> Result<Self, LoadError> {
        Self::load_for(config, StageKind::ALL)
    }

    /// The same for some stages. A pipeline made from the result has only those.
    pub fn load_for(config: &Config, stages: &[StageKind]) -> Result<Self, LoadError> {
        config.validate().map_err(LoadError::setting)?;
        let (mut lexicon, mut languages) = (None, None);
        let mut lexicon = || shared(&mut lexicon, || load_lexicon(config));
        let mut languages = |lexicon| shared(&mut languages, || Languages::load(config, lexicon));
        let weights = || load_json(&config.resolver.model, Weights::builtin, Weights::from_json).map(Arc::new);
        let mut parts = Vec::new();
        for stage in stages {
            parts.push(match stage {
                StageKind::Vive => Part::Vive,
                StageKind::Pointing => {
                    Part::Pointing(load_json(&config.pointing.model, PointingModel::builtin, PointingModel::from_json)?)
                }
                StageKind::Scene => {
                    let in_configured =
                        |lexicon: Arc<Lexicon>| lexicon.for_language(&configured(&config.language, &config.languages)?);
                    let class_names = named(&config.scene.class_names).map(ClassNames::read).transpose()?;
                    let furniture = named(&config.scene.furniture).map(ostend_cases::read_scene).transpose()?;
                    Part::Scene(
                        in_configured(lexicon()?).map_err(LoadError::setting)?,
                        class_names.unwrap_or_default().into(),
                        furniture.map(|scene| scene.observations(0.0).into()),
                    )
                }
                StageKind::Language => Part::Language(languages(lexicon()?)?),
                StageKind::Resolver => {
                    named(&config.resolver.memory).map(crate::memory::lessons).transpose()?;
                    Part::Resolver(lexicon()?, weights()?, Wording::load(config, lexicon()?)?.into())
                }
                StageKind::Response => Part::Response(languages(lexicon()?)?, lexicon()?, weights()?),
            });
        }
        Ok(Self { parts, eyes: Eyes::new(config)? })
    }

    /// The settings that are allowed but look like slips, such as a thing to refuse that no word file knows.
    pub fn warnings(&self, config: &Config) -> Vec<String> {
        let warnings = |part: &Part| match part {
            Part::Resolver(.., wording) => wording.rules(&config.resolver).warnings(),
            _ => Vec::new(),
        };
        let unused = (!config.encoder.is_empty())
            .then(|| "encoder: this has no effect, for the reader now matches names".into());
        self.parts.iter().flat_map(warnings).chain(unused).collect()
    }

    /// These models, less those of the other stages.
    pub fn only(&self, stages: &[StageKind]) -> Self {
        let kind = |part: &Part| match part {
            Part::Vive => StageKind::Vive,
            Part::Pointing(..) => StageKind::Pointing,
            Part::Scene(..) => StageKind::Scene,
            Part::Language(..) => StageKind::Language,
            Part::Resolver(..) => StageKind::Resolver,
            Part::Response(..) => StageKind::Response,
        };
        let parts = self.parts.iter().filter(|part| stages.contains(&kind(part))).cloned().collect();
        Self { parts, eyes: self.eyes.clone() }
    }

    /// The configured language's parser and words, if the language stage was loaded.
    pub fn language(&self) -> Option<&Language> {
        self.language_for(None).map(|language| &**language)
    }

    /// The same for the language `code`, if it can be spoken.
    pub fn language_for(&self, code: Option<&str>) -> Option<&Arc<Language>> {
        self.parts.iter().find_map(|part| if let Part::Language(all) = part { all.language(code).ok() } else { None })
    }

    /// What it takes to speak each language, if the response stage was loaded.
    pub fn voices(&self) -> Option<Voices> {
        self.parts.iter().cloned().find_map(|part| match part {
            Part::Response(languages, lexicon, weights) => Some(voices(languages, lexicon, weights)),
            _ => None,
        })
    }

    /// The pointing model, if that stage was loaded.
    pub fn pointing(&self) -> Option<&PointingModel> {
        self.parts.iter().find_map(|part| if let Part::Pointing(model) = part { Some(model) } else { None })
    }

    /// These models with another for pointing, such as one fitted with some people left out.
    pub fn with_pointing(mut self, model: PointingModel) -> Self {
        for part in &mut self.parts {
            if let Part::Pointing(current) = part {
                current.clone_from(&model);
            }
        }
        self
    }

    /// These models with another role model for one language, such as one trained with some cases left out.
    pub fn with_roles(mut self, code: &str, roles: &Arc<RoleModel>) -> Self {
        for part in &mut self.parts {
            if let Part::Language(all) = part {
                *all = all.with_roles(code, roles).into();
            }
        }
        self
    }

    /// The state machine's words and weights, if the resolver stage was loaded.
    pub fn grounding(&self) -> Option<(&Arc<Lexicon>, &Weights)> {
        self.parts.iter().find_map(|part| {
            if let Part::Resolver(lexicon, weights, _) = part { Some((lexicon, &**weights)) } else { None }
        })
    }

    /// These models with other weights for the state machine, such as those trained with some layouts left out.
    pub fn with_weights(mut self, weights: &Arc<Weights>) -> Self {
        for part in &mut self.parts {
            if let Part::Resolver(_, current, _) | Part::Response(_, _, current) = part {
                current.clone_from(weights);
            }
        }
        self
    }

    pub(crate) fn stages(&self, config: &Config) -> Vec<Box<dyn Stage + Send>> {
        let stage = |part: Part| -> Box<dyn Stage + Send> {
            match part {
                Part::Vive => Box::new(ViveStage::new(config.vive()).with_everyone()),
                Part::Pointing(model) => Box::new(PointingStage::new(config.pointing.clone(), model)),
                Part::Scene(lexicon, class_names, furniture) => {
                    Box::new(SceneStage::new(config.scene(), lexicon).with_files(class_names, furniture))
                }
                Part::Language(all) => Box::new(Muting::new(LanguageStage::new(
                    Arc::new(move |code| all.language(code).cloned()),
                    config.hearing.clone(),
                ))),
                Part::Resolver(lexicon, weights, wording) => {
                    let grounder = Grounder::new(lexicon, weights).with_meanings(self.eyes.meanings());
                    let mut stage = ResolverStage::new(config.resolver.clone(), grounder);
                    if let Some((lessons, keeper)) =
                        named(&config.resolver.memory).map(|path| crate::memory::open(path.into()))
                    {
                        stage = stage.with_memory(lessons, keeper);
                    }
                    Box::new(stage.with_rules(wording.rules(&config.resolver)))
                }
                Part::Response(languages, lexicon, weights) => Box::new(ResponseStage::new(
                    &config.response,
                    voices(languages, lexicon, weights),
                    config.resolver.act_threshold,
                )),
            }
        };
        self.parts.iter().cloned().map(stage).collect()
    }
}

fn voices(languages: Arc<Languages>, lexicon: Arc<Lexicon>, weights: Arc<Weights>) -> Voices {
    Arc::new(move |code| languages.voice(code, Grounder::new(Arc::clone(&lexicon), Arc::clone(&weights))))
}

/// Loads what several stages need the first time that one does.
fn shared<T>(slot: &mut Option<Arc<T>>, load: impl FnOnce() -> Result<T, LoadError>) -> Result<Arc<T>, LoadError> {
    Ok(Arc::clone(match slot {
        Some(loaded) => loaded,
        None => slot.insert(Arc::new(load()?)),
    }))
}

fn load_json<T>(setting: &str, builtin: fn() -> T, parse: fn(&str) -> Result<T, Invalid>) -> Result<T, FileError> {
    let Some(path) = named(setting) else { return Ok(builtin()) };
    parse(&ostend_core::files::read_text(path)?).map_err(|cause| FileError::new(path, cause))
}

fn load_lexicon(config: &Config) -> Result<Lexicon, LoadError> {
    let files = &config.vocabulary;
    let words = files.iter().filter_map(|file| named(file)).map(ostend_lexicon::Words::read);
    let english = Lexicon::with_words(&words.collect::<Result<Vec<_>, _>>()?)
        .map_err(|cause| LoadError::Setting(format!("vocabulary {}: {cause}", files.join(", "))))?;
    Ok(languages::with_glossaries(english, config)?)
}
