//! The networks that name things, and where they are kept. Each is loaded when it is first needed.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use image::RgbImage;
use ostend_core::files::{FileError, write_whole};
use ostend_core::{Invalid, Meanings, invalid};
use ostend_networks::siglip::{Eye, Phrases, convert};

use rayon::prelude::*;

use super::looks;
use crate::geometry::Survey;
use crate::{Frame, SightConfig, Thing, View};

/// The name of the model that is downloaded.
pub const DEFAULT_MODEL: &str = "siglip-base-patch16-224";
const EYE_FILE: &str = "eye.bin";
const PHRASES_FILE: &str = "phrases.bin";
const NAMES: &str = include_str!("../../../../../models/words/en/sights.txt");
/// Past this many, phrases' vectors are worked out anew.
const MOST_KEPT: usize = 1024;

/// Its folder in the user's cache.
pub fn default_folder() -> Option<PathBuf> {
    Some(dirs::cache_dir()?.join("ostend").join(DEFAULT_MODEL))
}

/// Writes into `folder` the files that are run, from the published weights and tokenizer.
pub fn install(weights: &Path, tokenizer: &Path, folder: &Path) -> Result<(), FileError> {
    let tokenizer = read(tokenizer, |bytes| Ok(bytes.to_vec()))?;
    let converted = read(weights, |bytes| convert(bytes, &tokenizer, &names()))?;
    // The eye comes last, so a folder that has it has everything.
    let files = [(PHRASES_FILE, converted.phrases), (EYE_FILE, converted.eye)];
    files.iter().try_for_each(|(name, bytes)| write_whole(&folder.join(name), |file| file.write_all(bytes)))
}

/// Whether `folder` has them whole, and with today's names.
pub fn is_installed(folder: &Path) -> bool {
    let is_current = |eye: Eye| eye.vocabulary.iter().map(|(name, _)| name).eq(names());
    read(&folder.join(EYE_FILE), Eye::from_bytes).is_ok_and(is_current)
        && read(&folder.join(PHRASES_FILE), Phrases::from_bytes).is_ok()
}

fn names() -> Vec<&'static str> {
    NAMES.lines().filter(|line| !line.is_empty() && !line.starts_with('#')).collect()
}

fn read<T>(path: &Path, parse: impl FnOnce(&[u8]) -> Result<T, Invalid>) -> Result<T, FileError> {
    let bytes = std::fs::read(path).map_err(|error| FileError::new(path, error))?;
    parse(&bytes).map_err(|cause| FileError::new(path, cause))
}

/// Those that the settings name.
pub struct Models {
    /// `None` if no model is wanted.
    folder: Option<PathBuf>,
    eye: OnceLock<Result<Eye, Invalid>>,
    phrases: OnceLock<Option<Phrases>>,
    meanings: Mutex<HashMap<String, Arc<[f32]>>>,
    #[cfg(feature = "onnx")]
    yolo: Option<(PathBuf, OnceLock<Result<super::yolo::Yolo, Invalid>>)>,
}

impl Models {
    /// Fails if a model that the settings name is not there. The downloaded one may be missing.
    pub fn new(config: &SightConfig) -> Result<Self, Invalid> {
        let folder = match config.model.as_str() {
            "" => default_folder(),
            "none" => None,
            named if Path::new(named).join(EYE_FILE).is_file() => Some(named.into()),
            named => return Err(invalid!("sight.model: {named:?} is no folder that `ostend download sight` wrote")),
        };
        let yolo = (!config.yolo.is_empty()).then(|| PathBuf::from(&config.yolo));
        match &yolo {
            Some(_) if !cfg!(feature = "onnx") => {
                Err("sight.yolo: this build cannot run ONNX; build it with `--features onnx`".into())
            }
            Some(path) if !path.is_file() => Err(invalid!("sight.yolo: there is no file {}", path.display())),
            _ => Ok(Self {
                folder,
                eye: OnceLock::new(),
                phrases: OnceLock::new(),
                meanings: Mutex::default(),
                #[cfg(feature = "onnx")]
                yolo: yolo.map(|path| (path, OnceLock::new())),
            }),
        }
    }

    /// What to tell the user, if things go unnamed for want of the download.
    pub fn advice(&self) -> Option<&'static str> {
        let is_missing = self.folder.as_ref().is_some_and(|folder| !folder.join(EYE_FILE).exists());
        is_missing.then_some("things are found but not named; run `ostend download sight` for their names")
    }

    /// All that one frame shows.
    pub fn see(&self, frame: &Frame) -> Result<View, Invalid> {
        let mut view = Survey::of(frame).map_err(Invalid::new)?.view(frame, &[]);
        self.name(&frame.color, &mut view.things).map(|()| view)
    }

    pub(crate) fn name(&self, color: &RgbImage, things: &mut [Thing]) -> Result<(), Invalid> {
        if let Some(folder) = self.folder.as_ref().filter(|_| self.advice().is_none() && !things.is_empty()) {
            let eye = self.eye.get_or_init(|| read(&folder.join(EYE_FILE), Eye::from_bytes).map_err(Invalid::new));
            let eye = eye.as_ref().map_err(Invalid::clone)?;
            things.par_iter_mut().for_each(|thing| looks::name(eye, color, thing));
        }
        #[cfg(feature = "onnx")]
        if let Some((path, yolo)) = &self.yolo {
            let failed = |error| invalid!("{}: {error:#}", path.display());
            let yolo =
                yolo.get_or_init(|| super::yolo::Yolo::load(path).map_err(failed)).as_ref().map_err(Invalid::clone)?;
            super::name_by_boxes(things.iter_mut(), &yolo.detect(color).map_err(failed)?);
        }
        Ok(())
    }

    /// What scores phrases against looks. Without the model it gives nothing, and things go by their labels.
    pub fn meanings(self: &Arc<Self>) -> Meanings {
        let models = Arc::clone(self);
        Arc::new(move |phrase| {
            let path = models.folder.as_ref().map(|folder| folder.join(PHRASES_FILE));
            let path = path.filter(|path| models.phrases.get().is_some() || path.exists())?;
            let phrases = models.phrases.get_or_init(|| read(&path, Phrases::from_bytes).ok()).as_ref()?;
            let mut known = models.meanings.lock().unwrap_or_else(PoisonError::into_inner);
            if known.len() >= MOST_KEPT {
                known.clear();
            }
            Some(Arc::clone(known.entry(phrase.to_owned()).or_insert_with(|| phrases.meaning(phrase).into())))
        })
    }
}
