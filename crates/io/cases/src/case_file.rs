//! Files of cases, in either format.

use std::path::Path;

use ostend_core::files::{FileError, read_pieces};

use crate::case::Lines;
use crate::{Case, hrc};

/// Cases take some tens of times their text in memory.
const BATCH_BYTES: usize = 1 << 20;
/// Room for five thousand cases with tracks.
pub const MAX_CASE_FILE_MEGABYTES: u64 = 256;
/// What must be left beside the cases that are held: enough for the next batch, and for the models.
const SPARE_BYTES: usize = 96 << 20;

/// Reads a case file, or one of HuRIC's `.hrc` files or a folder of those.
pub fn read_cases(path: &Path) -> Result<Vec<Case>, FileError> {
    let mut cases = Vec::new();
    read_batches(path, |batch| hold(&mut cases, batch, path))?;
    match cases.iter().find(|case| case.camera.is_some()) {
        Some(case) => Err(FileError::new(
            path,
            format!("case {}: this command needs a `scene`; `ostend see --json` gives one", case.id),
        )),
        None => Ok(cases),
    }
}

/// Adds a batch to the cases that are held of the file at `path`, unless memory is running out.
pub fn hold(cases: &mut Vec<Case>, mut batch: Vec<Case>, path: &Path) -> Result<(), FileError> {
    let has_spare = || std::hint::black_box(&mut Vec::<u8>::new()).try_reserve_exact(SPARE_BYTES).is_ok();
    if cases.try_reserve(batch.len()).is_err() || !(cases.is_empty() || has_spare()) {
        return Err(FileError::new(path, format!("there is no memory to hold more than {} of its cases", cases.len())));
    }
    cases.append(&mut batch);
    Ok(())
}

/// Hands the same cases over some at a time, as far as the first fault.
pub fn read_batches<E: From<FileError>>(
    path: &Path,
    mut each: impl FnMut(Vec<Case>) -> Result<(), E>,
) -> Result<(), E> {
    if hrc::is_huric(path) {
        return each(hrc::read(path)?);
    }
    let (mut lines, mut batch, mut bytes) = (Lines::default(), Vec::new(), 0);
    for piece in read_pieces(path, MAX_CASE_FILE_MEGABYTES)? {
        let piece = piece?;
        let mut cases = lines.parse(&piece).map_err(|cause| FileError::new(path, cause))?;
        for Case { turns, camera, .. } in &mut cases {
            for named in turns.iter_mut().filter_map(|turn| turn.audio.as_mut()).chain(camera) {
                *named = path.parent().unwrap_or(path).join(&named);
            }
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
