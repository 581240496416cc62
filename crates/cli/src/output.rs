//! Standard output and standard error.

use std::cell::RefCell;
use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;
use std::sync::LazyLock;

use anyhow::Result;
use indicatif::{MultiProgress, ProgressBar, ProgressFinish, ProgressStyle};
use serde::Serialize;
use serde_json::json;

const PROGRESS_STEPS: u64 = 1000;

/// Progress bars. They show only if standard error is a terminal.
static BARS: LazyLock<MultiProgress> = LazyLock::new(MultiProgress::new);

thread_local! {
    /// The notes that are being held back, if any are.
    static HELD: RefCell<Option<Vec<String>>> = const { RefCell::new(None) };
}

/// Prints results, for programs or for people.
#[derive(Clone, Copy)]
pub struct Output {
    pub json: bool,
    /// Whether the command goes on when nobody reads any more, as after `| head`.
    pub outlives_reader: bool,
}

impl Output {
    /// For a command that may have files to finish.
    pub fn beside_files(self, has_files: bool) -> Self {
        Self { outlives_reader: has_files, ..self }
    }

    /// Prints `value` as one line of JSON, or else the lines that `text` gives.
    pub fn print(self, value: &impl Serialize, text: impl FnOnce() -> Vec<String>) -> Result<()> {
        if self.json { self.write(&[serde_json::to_string(value)?]) } else { self.text(&text()) }
    }

    /// Says that a file or folder was written.
    pub fn wrote(self, path: &Path) -> Result<()> {
        self.print(&json!({"wrote": path.to_string_lossy()}), || vec![format!("wrote {}", path.display())])
    }

    /// Prints lines that are only for people.
    pub fn text(self, lines: &[String]) -> Result<()> {
        if self.json { Ok(()) } else { self.write(&lines.iter().map(|line| printable(line)).collect::<Vec<_>>()) }
    }

    fn write(self, lines: &[String]) -> Result<()> {
        match BARS.suspend(|| lines.iter().try_for_each(|line| writeln!(io::stdout(), "{line}"))) {
            Err(error) if self.outlives_reader && error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
            outcome => Ok(outcome?),
        }
    }
}

/// Prints one line on standard error.
pub fn note(message: impl Display) {
    let message = message.to_string();
    HELD.with_borrow_mut(|held| match held {
        Some(notes) => notes.push(message),
        // If standard error is closed, there is nowhere left to say so.
        None => drop(BARS.suspend(|| writeln!(io::stderr(), "{}", printable(&message)))),
    });
}

/// Does `work`, and returns its notes in place of printing them.
pub fn holding_notes<T>(work: impl FnOnce() -> T) -> (T, Vec<String>) {
    let outer = HELD.replace(Some(Vec::new()));
    (work(), HELD.replace(outer).unwrap_or_default())
}

/// Shows a bar until it is dropped. Call it with the share done, from 0 to 1.
pub fn progress(name: &str) -> impl Fn(f64) + use<> {
    let style = ProgressStyle::with_template("{msg} {bar:30} {percent}%, {eta} left").expect("the template is valid");
    let bar = ProgressBar::new(PROGRESS_STEPS).with_style(style).with_finish(ProgressFinish::AndClear);
    let bar = BARS.add(bar).with_message(printable(name));
    move |share| bar.set_position((share * PROGRESS_STEPS as f64) as u64)
}

/// Escapes control characters, so that text from a file cannot drive the terminal.
fn printable(line: &str) -> String {
    let mut text = String::with_capacity(line.len());
    for character in line.chars() {
        if character.is_control() && character != '\t' {
            text.extend(character.escape_default())
        } else {
            text.push(character)
        }
    }
    text
}

/// Whether the reader has simply had enough, as `head` does.
pub fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
