//! Writes a file so that a failure, or Ctrl-C, leaves what was there before.

use std::fs::{self, File, OpenOptions};
use std::io::{self, BufWriter, Write};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;

use crate::files::FileError;
use crate::files::seal::seal;

/// A file that has no name until it is kept, so that nothing is left of it however the program ends.
pub struct Draft(AtomicWriteFile);

impl Draft {
    /// One that is to take the place, and the permissions, of any file at `path`. A link is followed.
    pub fn new(path: &Path) -> io::Result<Self> {
        let target = match OpenOptions::new().append(true).open(path) {
            Ok(_writable) => fs::canonicalize(path)?,
            Err(error) if error.kind() == io::ErrorKind::NotFound => path.to_owned(),
            Err(error) => return Err(error),
        };
        AtomicWriteFile::options().read(true).open(target).map(Self)
    }

    /// The file, to write to.
    pub fn file(&self) -> &File {
        self.0.as_file()
    }

    /// Gives it its name.
    pub fn keep(self) -> io::Result<()> {
        // The library has a hidden name for it while it waits for the disk, so the waiting is done first.
        self.file().sync_all()?;
        self.0.commit()
    }
}

/// Puts all that `write` gives at `path`, or nothing, under a [`Seal`](crate::files::Seal). A device or a pipe is simply
/// written to.
pub fn write_whole(path: &Path, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), FileError> {
    let fill = |file: &File| {
        let mut buffered = BufWriter::new(file);
        write(&mut buffered).and_then(|()| buffered.flush())
    };
    let replace = || {
        if is_stream(path) {
            return fill(&OpenOptions::new().append(true).open(path)?);
        }
        let draft = Draft::new(path)?;
        fill(draft.file())?;
        seal(draft.file())?;
        draft.keep()
    };
    replace().map_err(|error| FileError::new(path, error))
}

/// Adds all of `lines` to a file, or none, and begins it if there is none. What it has already stays as it is.
pub fn append_lines(path: &Path, lines: &[String]) -> Result<(), FileError> {
    if lines.is_empty() && path.exists() {
        return Ok(());
    }
    let append = || {
        let mut text = match fs::read_to_string(path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => String::new(),
            Err(error) if error.kind() == io::ErrorKind::InvalidData => {
                return Err(io::Error::other("save it as UTF-8, so that it can be added to"));
            }
            text => text?,
        };
        if !text.is_empty() && !text.ends_with('\n') {
            text.push('\n');
        }
        text.extend(lines.iter().flat_map(|line| [line, "\n"]));
        // It gets no seal, since it may hold a person's work.
        let draft = Draft::new(path)?;
        draft.file().write_all(text.as_bytes())?;
        draft.keep()
    };
    append().map_err(|error| FileError::new(path, error))
}

/// Whether `path` is to be written to as it is, and not replaced.
pub fn is_stream(path: &Path) -> bool {
    // `/dev/stdout` may lead to a plain file, which the shell holds open.
    path.metadata().is_ok_and(|old| !old.is_file() || is_descriptor(path))
}

fn is_descriptor(path: &Path) -> bool {
    ["/dev/stdout", "/dev/stderr", "/dev/fd", "/proc"].iter().any(|start| path.starts_with(start))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failure_leaves_the_old_file_and_no_other() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("model");
        write_whole(&path, |file| file.write_all(b"old")).unwrap();
        let fails = |file: &mut dyn Write| file.write_all(&[0; 100_000]).and(Err(io::Error::other("disk full")));
        assert_eq!(write_whole(&path, fails).unwrap_err().cause, "disk full");
        assert_eq!((fs::read(&path).unwrap(), fs::read_dir(&folder).unwrap().count()), (b"old".into(), 1));
    }

    #[cfg(target_os = "linux")]
    #[test]
    fn what_is_being_written_has_no_name_that_a_kill_could_leave() {
        let folder = tempfile::tempdir().unwrap();
        let draft = Draft::new(&folder.path().join("model")).unwrap();
        draft.file().write_all(b"half").unwrap();
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
    }

    #[test]
    fn lines_are_added_after_what_a_person_wrote() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("labels");
        append_lines(&path, &["first".into()]).unwrap();
        assert_eq!(fs::read_to_string(&path).unwrap(), "first\n");
        fs::write(&path, "corrected\r\nunended").unwrap();
        append_lines(&path, &["second".into(), "third".into()]).unwrap();
        assert_eq!(fs::read_to_string(&path).unwrap(), "corrected\r\nunended\nsecond\nthird\n");
    }

    #[cfg(unix)]
    #[test]
    fn a_link_and_the_permissions_stay() {
        use std::os::unix::fs::{PermissionsExt, symlink};
        let folder = tempfile::tempdir().unwrap();
        let [path, link] = ["model", "link"].map(|name| folder.path().join(name));
        fs::write(&path, "old").unwrap();
        fs::set_permissions(&path, PermissionsExt::from_mode(0o640)).unwrap();
        symlink(&path, &link).unwrap();
        write_whole(&link, |file| file.write_all(b"new")).unwrap();
        assert_eq!(fs::read(&path).unwrap(), b"new");
        assert_eq!(path.metadata().unwrap().permissions().mode() & 0o777, 0o640);
    }
}
