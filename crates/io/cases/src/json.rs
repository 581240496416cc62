//! JSON and JSON Lines, with errors that name the place.

use ostend_core::{Invalid, invalid};
use std::path::Path;

use ostend_core::files::{FileError, write_whole};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

/// On one line: room for a scene several times the size that is read, and for a day's turns.
const MOST_MAPS: usize = 40_000;
const MOST_VALUES: usize = 1_000_000;

/// Parses JSON that begins on line `first_line` of its file.
pub(crate) fn parse<T: DeserializeOwned>(text: &str, first_line: usize) -> Result<T, Invalid> {
    // Tracking the path is slow, so only a failure pays for it.
    serde_json::from_str(text).map_err(|error| {
        let tracked = serde_path_to_error::deserialize::<_, T>(&mut serde_json::Deserializer::from_str(text));
        let path = tracked.err().map(|error| error.path().to_string()).unwrap_or_default();
        let path = path.trim_end_matches(['.', '?']);
        let path = if path.is_empty() { String::new() } else { format!("{path}: ") };
        let line = first_line + error.line().saturating_sub(1);
        invalid!("line {line}, column {}: {path}{}", error.column(), cause(text, &error))
    })
}

fn cause(text: &str, error: &serde_json::Error) -> String {
    let line = text.lines().nth(error.line().saturating_sub(1)).unwrap_or_default();
    let rest = line.get(error.column().saturating_sub(1)..).unwrap_or_default();
    // Python writes these into JSON, though they are no part of it.
    if let Some(word) = ["NaN", "Infinity"].into_iter().find(|word| rest.starts_with(word)) {
        return format!("{word} is not a finite number");
    }
    let message = error.to_string();
    let message = message.rsplit_once(" at line ").map_or(message.as_str(), |(message, _)| message);
    if error.is_data() {
        message.replace("expected f64", "expected a number")
    } else {
        format!("malformed JSON: {message}")
    }
}

pub(crate) fn parse_line<T: DeserializeOwned>(line: &str, number: usize) -> Result<T, Invalid> {
    if line.trim() == "{" || !line.trim_start().starts_with('{') {
        return Err(invalid!("line {number}: malformed JSON Lines: each line must hold one whole {{...}}"));
    }
    check_size(line).map_err(|cause| cause.at(format!("line {number}")))?;
    parse(line, number)
}

/// A value takes many times its text in memory, unless it is part of a track.
pub(crate) fn check_size(line: &str) -> Result<(), Invalid> {
    #[derive(Deserialize)]
    struct Tracks<'a> {
        #[serde(borrow)]
        tracking: &'a RawValue,
    }
    if count(line, b"{") > MOST_MAPS {
        return Err(invalid!("more than the limit of {MOST_MAPS} objects, turns and other {{...}}"));
    }
    let in_tracks = || serde_json::from_str(line).map_or(0, |Tracks { tracking }| count(tracking.get(), b",["));
    if line.len() > MOST_VALUES && count(line, b",[") - in_tracks() > MOST_VALUES {
        return Err(invalid!("more than the limit of {MOST_VALUES} values outside `tracking`"));
    }
    Ok(())
}

/// How many of its bytes are among `marks`.
pub(crate) fn count(text: &str, marks: &[u8]) -> usize {
    text.bytes().filter(|byte| marks.contains(byte)).count()
}

/// Writes a case file or a label file.
pub fn write_lines(path: &Path, values: impl IntoIterator<Item = impl Serialize>) -> Result<(), FileError> {
    write_whole(path, |file| {
        values.into_iter().try_for_each(|value| {
            serde_json::to_writer(&mut *file, &value)?;
            writeln!(file)
        })
    })
}
