//! Writes a file so that a failure, or Ctrl-C, leaves what was there before.

use std::fs::{self, File, OpenOptions};
use std::io::{self, BufWriter, Write};
use std::path::Path;

use crate::FileError;

/// Puts all that `write` gives at `path`, or nothing. A link is followed; a device or a pipe is simply written to.
pub fn write_whole(path: &Path, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), FileError> {
    let fill = |file: &File| {
        let mut buffered = BufWriter::new(file);
        write(&mut buffered).and_then(|()| buffered.flush())
    };
    let replace = || {
        let old = match OpenOptions::new().append(true).open(path) {
            // `/dev/stdout` may lead to a plain file, which the shell holds open.
            Ok(old) if !old.metadata()?.is_file() || is_descriptor(path) => return fill(&old),
            Ok(old) => Some(old.metadata()?.permissions()),
            Err(error) if error.kind() == io::ErrorKind::NotFound => None,
            Err(error) => return Err(error),
        };
        let target = if old.is_some() { fs::canonicalize(path)? } else { std::path::absolute(path)? };
        let create = |path: &Path| File::create_new(path);
        let new = tempfile::Builder::new().prefix(".ostend-").make_in(target.with_file_name(""), create)?;
        old.map_or(Ok(()), |permissions| new.as_file().set_permissions(permissions))?;
        fill(new.as_file())?;
        new.as_file().sync_all()?;
        Ok(new.persist(target).map(drop)?)
    };
    replace().map_err(|error| FileError::new(path, error))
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
