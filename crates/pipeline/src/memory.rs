//! The file in which what the robot was taught outlasts a restart.

use std::path::{Path, PathBuf};

use ostend_core::files::{FileError, read_text, write_whole};
use ostend_core::{Invalid, invalid};
use ostend_resolver::{Keeper, Lesson};
use serde::{Deserialize, Serialize};

const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Memory {
    format: u32,
    things: Vec<Lesson>,
}

/// A file that is not there yet has none.
pub(crate) fn lessons(path: &Path) -> Result<Vec<Lesson>, FileError> {
    let folder = std::path::absolute(path).map_err(|error| FileError::new(path, error))?.with_file_name("");
    if !folder.is_dir() {
        return Err(FileError::new(path, invalid!("there is no folder {}", folder.display())));
    }
    let text = if path.exists() { read_text(path)? } else { String::new() };
    if text.trim().is_empty() {
        return Ok(Vec::new());
    }
    match serde_json::from_str(&text) {
        Ok(Memory { format: FORMAT, things }) => Ok(things),
        Ok(Memory { format, .. }) => {
            Err(FileError::new(path, invalid!("it has format {format}, and this release reads {FORMAT}")))
        }
        Err(error) => Err(FileError::new(path, invalid!("it is not a file of what the robot was taught: {error}"))),
    }
}

/// What the file has, and what writes it. One that cannot be read is left as it is.
pub(crate) fn open(path: PathBuf) -> (Vec<Lesson>, Keeper) {
    let known = lessons(&path).unwrap_or_default();
    let keep = move |things: &[Lesson]| {
        let memory = Memory { format: FORMAT, things: things.to_vec() };
        let written =
            lessons(&path).and_then(|_| write_whole(&path, |file| Ok(serde_json::to_writer_pretty(file, &memory)?)));
        written.map_err(|error| -> Invalid { invalid!("what was taught is not kept: {error}") })
    };
    (known, Box::new(keep))
}
