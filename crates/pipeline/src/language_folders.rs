//! Which languages the settings name, and where their files are.

use ostend_core::{Invalid, SettingError, invalid, wrong_setting};
use std::path::{Path, PathBuf};

pub(crate) const BUILT_IN: [&str; 2] = ["en", "it"];

/// An empty setting names no file.
pub(crate) fn named(setting: &str) -> Option<&Path> {
    (!setting.is_empty()).then(|| Path::new(setting))
}

/// A user's files for one language. They may leave out what is built in.
pub(crate) struct Folder<'a> {
    pub code: String,
    pub path: &'a Path,
}

impl Folder<'_> {
    pub fn file(&self, name: &str) -> Option<PathBuf> {
        Some(self.path.join(name)).filter(|path| path.exists() || !BUILT_IN.contains(&self.code.as_str()))
    }
}

pub(crate) fn folders(paths: &[String]) -> impl Iterator<Item = Folder<'_>> {
    let code = |path: &Path| tidy(&path.file_name().unwrap_or_default().to_string_lossy());
    paths.iter().filter_map(|folder| named(folder)).map(move |path| Folder { code: code(path), path })
}

fn tidy(code: &str) -> String {
    code.trim().to_lowercase().replace('_', "-")
}

/// The one of `codes` that `code` means: "it-IT" is `it`, unless it is there itself.
pub(crate) fn choose<'a>(code: &str, codes: impl Iterator<Item = &'a str> + Clone) -> Result<&'a str, Invalid> {
    let whole = tidy(code);
    let find = |wanted: &str| codes.clone().find(|known| *known == wanted);
    let listed = || codes.clone().collect::<Vec<_>>().join(", ");
    (find(&whole).or_else(|| find(whole.split_once('-')?.0)))
        .ok_or_else(|| invalid!("{code:?} is not supported; choose from {}", listed()))
}

/// The code of the configured language. The error names the setting that is wrong.
pub(crate) fn configured(language: &str, paths: &[String]) -> Result<String, SettingError> {
    let mut codes = Vec::new();
    for Folder { code, path } in folders(paths) {
        if code.is_empty() || codes.contains(&code) {
            return Err(wrong_setting!("languages:", "{} must be named by a language code of its own", path.display()));
        }
        codes.push(code);
    }
    codes.retain(|code| !BUILT_IN.contains(&code.as_str()));
    let codes = BUILT_IN.into_iter().chain(codes.iter().map(String::as_str));
    choose(language, codes).map(str::to_owned).map_err(|cause| wrong_setting!("language:", "{cause}"))
}
