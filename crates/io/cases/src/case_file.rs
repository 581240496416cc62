//! Files of cases, in either format.

use std::path::Path;

use ostend_files::{FileError, read_text};

use crate::{Case, hrc, parse_cases};

/// Reads a case file, or one of HuRIC's `.hrc` files or a folder of those.
pub fn read_cases(path: &Path) -> Result<Vec<Case>, FileError> {
    if hrc::is_huric(path) {
        return hrc::read(path);
    }
    let mut cases = parse_cases(&read_text(path)?).map_err(|cause| FileError::new(path, cause))?;
    for audio in cases.iter_mut().flat_map(|case| &mut case.turns).filter_map(|turn| turn.audio.as_mut()) {
        *audio = path.parent().unwrap_or(path).join(&audio);
    }
    Ok(cases)
}
