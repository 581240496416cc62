//! Files of cases, in either format.

use std::path::Path;

use ostend_files::{FileError, read_pieces};

use crate::case::Lines;
use crate::{Case, hrc};

/// Cases take some tens of times their text in memory.
const BATCH_BYTES: usize = 1 << 20;

/// Reads a case file, or one of HuRIC's `.hrc` files or a folder of those.
pub fn read_cases(path: &Path) -> Result<Vec<Case>, FileError> {
    let mut cases = Vec::new();
    read_batches(path, |mut batch| {
        cases.append(&mut batch);
        Ok(())
    })
    .map(|()| cases)
}

/// Hands the same cases over some at a time, as far as the first fault.
#[doc(hidden)]
pub fn read_batches<E: From<FileError>>(
    path: &Path,
    mut each: impl FnMut(Vec<Case>) -> Result<(), E>,
) -> Result<(), E> {
    if hrc::is_huric(path) {
        return each(hrc::read(path)?);
    }
    let (mut lines, mut batch, mut bytes) = (Lines::default(), Vec::new(), 0);
    for piece in read_pieces(path)? {
        let piece = piece?;
        let mut cases = lines.parse(&piece).map_err(|cause| FileError::new(path, cause))?;
        for audio in cases.iter_mut().flat_map(|case| &mut case.turns).filter_map(|turn| turn.audio.as_mut()) {
            *audio = path.parent().unwrap_or(path).join(&audio);
        }
        batch.append(&mut cases);
        bytes += piece.len();
        drop(piece);
        if bytes > BATCH_BYTES {
            each(std::mem::take(&mut batch))?;
            bytes = 0;
        }
    }
    lines.finish().map_err(|cause| FileError::new(path, cause))?;
    each(batch)
}
