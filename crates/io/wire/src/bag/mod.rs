//! Reads and writes rosbag2 recordings. A [`Reader`] streams Ostend's inputs from one as events, and a [`Writer`]
//! records events.

mod folder;
mod mcap_file;
mod schemas;
mod selection;
mod sqlite_file;
mod writer;

use std::error::Error;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::ops::ControlFlow;
use std::path::Path;

use crate::TopicsConfig;
use ostend_core::files::{Draft, FileError};
use ostend_core::{Event, Seconds};

use crate::bag::folder::Storage;
pub use crate::bag::folder::{labels_path, name, settings_path};
use crate::bag::selection::Selection;
pub use crate::bag::writer::Writer;

type StorageResult<T = ()> = Result<T, Box<dyn Error>>;
/// Is told the share of some work that is done, from 0 to 1.
type Progress<'a> = &'a dyn Fn(f64);

/// Whether `path` is a folder, its `metadata.yaml`, or named like a file that rosbag2 writes.
pub fn is_recording(path: &Path) -> bool {
    path.is_dir() || path.ends_with(folder::METADATA) || Storage::of(path).is_some()
}

/// [`Reader::read`], for the inputs alone and with no report of progress.
pub fn read<E: From<FileError>>(
    path: &Path,
    world_frame: &str,
    topics: &TopicsConfig,
    handle: impl FnMut(Seconds, Event) -> Result<(), E>,
) -> Result<(), E> {
    Reader { world_frame, topics, answers: false, progress: &|_| {} }.read(path, handle)
}

/// What to read from a recording.
pub struct Reader<'a> {
    /// The world frame's name.
    pub world_frame: &'a str,
    /// The topics' names.
    pub topics: &'a TopicsConfig,
    /// Whether to read the recorded scenes, referents and responses as well as the inputs.
    pub answers: bool,
    /// Is told the share of the recording that has been read, from 0 to 1.
    pub progress: Progress<'a>,
}

impl Reader<'_> {
    /// Hands each event to `handle` with the time at which it arrived, and stops if that fails.
    ///
    /// Messages come in order of time, except that an MCAP file with no index is read in the order it was written.
    /// A message that cannot be used, and a file that is missing or breaks off, become an [`Event::Problem`].
    /// A recording with no speech topic is an error; if answers are wanted, one with no referent topic is instead.
    pub fn read<E: From<FileError>>(
        &self,
        path: &Path,
        mut handle: impl FnMut(Seconds, Event) -> Result<(), E>,
    ) -> Result<(), E> {
        let (files, missing) = folder::files(path)?;
        let mut outcome = Ok(());
        let mut deliver = |now, event| {
            if outcome.is_ok() {
                outcome = handle(now, event);
            }
            if outcome.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        };
        let mut selection = Selection::new(self, &mut deliver);
        for (index, (file, storage)) in files.iter().enumerate() {
            let progress = |share: f64| (self.progress)((index as f64 + share.clamp(0.0, 1.0)) / files.len() as f64);
            let read = if storage.is_compressed {
                let failed = |cause| format!("cannot unpack it into {}: {cause}", std::env::temp_dir().display());
                let (unpacked, whole) = unpack(file, &|share| progress(share / 2.0))
                    .map_err(|cause| FileError::new(file, failed(cause)))?;
                let opened = Opened::new(&unpacked, *storage);
                drop(unpacked);
                let read = opened.and_then(|file| file.read(&mut selection, &|share| progress(0.5 + share / 2.0)));
                whole.map_err(|cause| format!("cannot unpack it: {cause}").into()).and(read)
            } else {
                Opened::new(file, *storage).and_then(|file| file.read(&mut selection, &progress))
            };
            match read {
                Ok(()) if selection.is_stopped() => break,
                Ok(()) => {}
                Err(cause) if selection.is_empty() => return Err(FileError::new(file, cause).into()),
                Err(cause) => selection.report(format!("{}: the rest is unreadable: {cause}", file.display())),
            }
        }
        for name in missing {
            selection.report(format!("{}: {name} is listed in {} but missing", path.display(), folder::METADATA));
        }
        let complete = selection.finish();
        outcome?;
        complete.map_err(|cause| FileError::new(path, cause).into())
    }
}

/// A file of a recording, which needs its name no longer.
enum Opened {
    Mcap(File),
    Sqlite(rusqlite::Connection),
}

impl Opened {
    fn new(path: &Path, storage: Storage) -> StorageResult<Self> {
        Ok(if storage.is_mcap { Self::Mcap(File::open(path)?) } else { Self::Sqlite(sqlite_file::open(path)?) })
    }

    fn read(self, selection: &mut Selection, progress: Progress) -> StorageResult {
        match self {
            Self::Mcap(file) => mcap_file::read(file, selection, progress),
            Self::Sqlite(database) => sqlite_file::read(&database, selection, progress),
        }
    }
}

/// Both formats need to seek. Of a file that breaks off, what was unpacked is still given, with the cause beside it.
fn unpack(path: &Path, progress: Progress) -> io::Result<(tempfile::TempPath, io::Result<()>)> {
    // The copy takes this file's private permissions, and its name only once it is whole: Ctrl-C leaves nothing.
    let unpacked = tempfile::NamedTempFile::new()?.into_temp_path();
    let draft = Draft::new(&unpacked)?;
    fs::remove_file(&unpacked)?;
    let (mut packed, mut block) = (zstd::Decoder::new(Watched::new(File::open(path)?, progress)?)?, vec![0; 1 << 17]);
    let whole = loop {
        match packed.read(&mut block) {
            Ok(count @ 1..) => draft.file().write_all(&block[..count])?,
            end => break end.map(drop),
        }
    };
    draft.keep().map(|()| (unpacked, whole))
}

/// A file that reports how much of it has been read.
struct Watched<'a> {
    file: File,
    done: usize,
    size: u64,
    progress: Progress<'a>,
}

impl<'a> Watched<'a> {
    fn new(file: File, progress: Progress<'a>) -> io::Result<Self> {
        Ok(Self { size: file.metadata()?.len().max(1), file, done: 0, progress })
    }
}

impl Read for Watched<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.file.read(buffer)?;
        self.done = self.done.saturating_add(length);
        (self.progress)(self.done as f64 / self.size as f64);
        Ok(length)
    }
}
