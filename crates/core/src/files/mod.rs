//! Reads the text files that people give Ostend. Every failure is a [`FileError`] that names the file.

mod seal;
mod write;

use crate::{Invalid, invalid};
use std::fmt::Display;
use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::path::{Path, PathBuf};

use encoding_rs_io::DecodeReaderBytesBuilder;
pub use seal::Seal;
use serde::de::DeserializeOwned;
pub use write::{Draft, append_lines, is_stream, write_whole};

/// Room for the largest scene in YAML. Parsed, a text may take some tens of times its size.
const MAX_TEXT_MEGABYTES: u64 = 4;
/// As many as a YAML file may have values.
const MOST_LINES: usize = 250_000;
/// Room for a treebank of a million words.
const MAX_CORPUS_MEGABYTES: u64 = 64;
/// Room for a case with a quarter of an hour of three tracks at 90 Hz.
const MAX_LINE_MEGABYTES: u64 = 16;
/// How much of a faulty line an error quotes.
const QUOTED_CHARACTERS: usize = 120;

/// What is wrong with a file.
#[derive(Debug, thiserror::Error)]
#[error("{}: {cause}", path.display())]
pub struct FileError {
    /// The file.
    pub path: PathBuf,
    /// The place in the file, where there is one, and the cause.
    pub cause: String,
}

impl FileError {
    /// An error in the file at `path`.
    pub fn new(path: &Path, cause: impl Display) -> Self {
        Self { path: path.to_owned(), cause: cause.to_string() }
    }
}

/// The text of a UTF-8 file, or of a UTF-16 file with a byte order mark. Its lines end in a line feed alone.
pub fn read_text(path: &Path) -> Result<String, FileError> {
    let text = read_text_up_to(path, MAX_TEXT_MEGABYTES)?;
    if text.lines().count() > MOST_LINES {
        return Err(FileError::new(path, format!("more than the limit of {MOST_LINES} lines")));
    }
    Ok(text)
}

/// The same, for a file to train on.
pub fn read_corpus(path: &Path) -> Result<String, FileError> {
    read_text_up_to(path, MAX_CORPUS_MEGABYTES)
}

/// The same, for a file with a limit of its own.
pub fn read_text_up_to(path: &Path, megabytes: u64) -> Result<String, FileError> {
    let mut text = read_pieces(path, megabytes)?.collect::<Result<String, _>>()?;
    text.shrink_to_fit();
    Ok(text)
}

/// The same text, a piece at a time. Each piece is one line or more, with its ending.
pub fn read_pieces(path: &Path, megabytes: u64) -> Result<impl Iterator<Item = Result<String, FileError>>, FileError> {
    let file = File::open(path).map_err(|error| FileError::new(path, error))?;
    let stated = file.metadata().map_err(|error| FileError::new(path, error))?.len();
    let mut file = BufReader::new(DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(file));
    let mut read = 0;
    let mut piece = move |line: usize| {
        // A pipe states no length.
        if stated.max(read) > megabytes << 20 {
            return Err(invalid!("larger than the limit of {megabytes} MB for such a file"));
        }
        let (mut bytes, mut limited) = (Vec::new(), (&mut file).take((MAX_LINE_MEGABYTES << 20) + 1));
        read += limited.read_until(b'\n', &mut bytes).map_err(Invalid::new)? as u64;
        if limited.limit() == 0 {
            return Err(invalid!("line {line}: longer than the limit of {MAX_LINE_MEGABYTES} MB"));
        }
        let text = String::from_utf8(bytes).map_err(|_| "not UTF-8 text; save it as UTF-8")?;
        Ok(if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text })
    };
    let pieces = (1..).map(move |line| piece(line).map_err(|cause| FileError::new(path, cause)));
    Ok(pieces.take_while(|piece| !piece.as_ref().is_ok_and(String::is_empty)))
}

/// Parses YAML. The error is one line with the cause, the place, and what is written there.
pub fn from_yaml<T: DeserializeOwned>(text: &str) -> Result<T, Invalid> {
    parsed(text, serde_saphyr::Options::default())
}

/// The same, but a key that is repeated is handed on each time, as ROS allows it.
pub fn from_yaml_with_repeats<T: DeserializeOwned>(text: &str) -> Result<T, Invalid> {
    parsed(text, serde_saphyr::options! { duplicate_keys: serde_saphyr::DuplicateKeyPolicy::PassThrough })
}

fn parsed<T: DeserializeOwned>(text: &str, mut options: serde_saphyr::Options) -> Result<T, Invalid> {
    // Aliases repeat text, so a small file could stand for a huge one.
    let most = 2 * (MAX_TEXT_MEGABYTES << 20) as usize;
    options.budget = serde_saphyr::budget! { max_total_scalar_bytes: most, max_recorded_anchor_bytes: most };
    serde_saphyr::from_str_with_options(text, options).map_err(|error| {
        let cause = error.without_snippet().render_with_formatter(&serde_saphyr::UserMessageFormatter);
        let line =
            error.location().and_then(|place| text.lines().nth(usize::try_from(place.line()).ok()?.checked_sub(1)?));
        // Escaping shows what an editor hides, such as a tab or a no-break space.
        let shown = line.map(|line| line.chars().take(QUOTED_CHARACTERS).collect::<String>());
        shown.map_or(Invalid::new(&cause), |line| invalid!("{cause}, in {line:?}"))
    })
}

/// Reads a YAML file.
pub fn read_yaml<T: DeserializeOwned>(path: &Path) -> Result<T, FileError> {
    from_yaml(&read_text(path)?).map_err(|cause| FileError::new(path, cause))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(bytes: &[u8]) -> Result<Vec<String>, FileError> {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, bytes).unwrap();
        read_yaml(file.path())
    }

    #[test]
    fn a_byte_order_mark_and_crlf_change_nothing() {
        assert_eq!(read(b"\xEF\xBB\xBF- cup\r\n\r\n- mug\r\n").unwrap(), ["cup", "mug"]);
        assert_eq!(read(b"\xFF\xFE-\0 \0a\0").unwrap(), ["a"]);
    }

    #[test]
    fn a_carriage_return_alone_ends_a_line() {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, "a\rb\r\nc\n").unwrap();
        assert_eq!(read_text(file.path()).unwrap(), "a\nb\nc\n");
    }

    #[test]
    fn a_file_or_a_line_past_its_limit_is_refused() {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, "short\n").unwrap();
        for (megabytes, cause) in [(17, "line 2: longer than the limit of 16 MB"), (65, "the limit of 64 MB")] {
            file.as_file().set_len(megabytes << 20).unwrap();
            assert!(read_corpus(file.path()).unwrap_err().cause.contains(cause));
            assert!(read_text(file.path()).unwrap_err().cause.contains("the limit of 4 MB"));
        }
    }

    #[test]
    fn errors_name_the_cause_on_one_line() {
        assert!(read(b"- caff\xE8").unwrap_err().cause.contains("UTF-8"));
        let cause = read(b"- cup\n- [mug").unwrap_err().cause;
        assert!(cause.contains("line 2") && !cause.contains('\n'), "{cause}");
        let cause = read("-\u{a0}cup".as_bytes()).unwrap_err().cause;
        assert!(cause.ends_with(r#"in "-\u{a0}cup""#), "{cause}");
        assert!(read(b"- cup\n-").unwrap_err().cause.contains("null is not allowed"));
    }
}
