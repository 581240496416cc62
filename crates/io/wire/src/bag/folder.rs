//! Finds the files of a recording.

use std::fs;
use std::path::{Path, PathBuf};

use ostend_core::files::FileError;
use serde::Deserialize;

pub const METADATA: &str = "metadata.yaml";
const SETTINGS: &str = "ostend_settings.yaml";
const COMPRESSED: &str = ".zstd";

/// How a file stores its messages.
#[derive(Clone, Copy)]
pub struct Storage {
    pub is_mcap: bool,
    pub is_compressed: bool,
}

impl Storage {
    pub fn of(path: &Path) -> Option<Self> {
        let name = file_name(path).to_lowercase();
        let is_compressed = name.ends_with(COMPRESSED);
        match name.trim_end_matches(COMPRESSED).rsplit_once('.')?.1 {
            "mcap" => Some(Self { is_mcap: true, is_compressed }),
            "db3" => Some(Self { is_mcap: false, is_compressed }),
            _ => None,
        }
    }
}

#[derive(Deserialize)]
struct Metadata {
    rosbag2_bagfile_information: Information,
}

#[derive(Deserialize)]
struct Information {
    relative_file_paths: Vec<PathBuf>,
}

type Files = Vec<(PathBuf, Storage)>;

/// The recording's files in order, and the names of those that should be there but are not.
///
/// The files say all that is needed to read them. The metadata, which a killed recorder never writes, only tells
/// what is missing.
pub fn files(path: &Path) -> Result<(Files, Vec<String>), FileError> {
    let failed = |error| FileError::new(path, error);
    let folder = if fs::metadata(path).map_err(failed)?.is_dir() {
        path.to_owned()
    } else if path.ends_with(METADATA) {
        path.with_file_name(".")
    } else {
        let storage = Storage::of(path).ok_or_else(|| FileError::new(path, "not an .mcap or .db3 file"))?;
        return Ok((vec![(path.to_owned(), storage)], Vec::new()));
    };
    let mut files = Files::new();
    for entry in fs::read_dir(&folder).map_err(failed)? {
        let file = entry.map_err(failed)?.path();
        // Copies made on macOS leave a hidden twin beside each file.
        files.extend(Storage::of(&file).filter(|_| !file_name(&file).starts_with('.')).map(|storage| (file, storage)));
    }
    if files.is_empty() {
        return Err(FileError::new(path, "not a recording: the folder has no .mcap or .db3 file"));
    }
    // Shorter names first puts bag_9 before bag_10. Playing a compressed bag leaves unpacked copies in its folder.
    files.sort_by_key(|(file, storage)| (plain_name(file).len(), plain_name(file), !storage.is_compressed));
    files.dedup_by_key(|(file, _)| plain_name(file));

    let listed = ostend_core::files::read_yaml::<Metadata>(&folder.join(METADATA))
        .map(|metadata| metadata.rosbag2_bagfile_information.relative_file_paths)
        .unwrap_or_default();
    let is_missing = |name: &String| files.iter().all(|(file, _)| plain_name(file) != *name);
    let missing = listed.iter().map(|file| plain_name(file)).filter(is_missing).collect();
    Ok((files, missing))
}

/// What a recording is called: its folder's name, or a lone file's without the extensions.
pub fn name(path: &Path) -> String {
    let whole = whole(path);
    let name = plain_name(&whole);
    name.rsplit_once('.').filter(|_| !whole.is_dir()).map_or(name.as_str(), |(stem, _)| stem).to_owned()
}

/// Where a recording's labels are: `NAME.labels.jsonl` beside it.
pub fn labels_path(path: &Path) -> PathBuf {
    whole(path).with_file_name(format!("{}.labels.jsonl", name(path)))
}

/// Where the settings that a recording was made with are, if they were kept: in its folder.
pub fn settings_path(path: &Path) -> PathBuf {
    if path.is_dir() { path.join(SETTINGS) } else { path.with_file_name(SETTINGS) }
}

/// The folder that `metadata.yaml` or `.` stands for, and otherwise the path itself.
fn whole(path: &Path) -> PathBuf {
    let path = if path.ends_with(METADATA) { path.with_file_name(".") } else { path.to_owned() };
    if path.file_name().is_some() { path.components().collect() } else { path.canonicalize().unwrap_or(path) }
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

fn plain_name(path: &Path) -> String {
    file_name(path).trim_end_matches(COMPRESSED).to_owned()
}
