//! Tells whether a file is still as Ostend wrote it, by a checksum in an extended attribute.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Seek};
use std::path::Path;

use xattr::FileExt;

const ATTRIBUTE: &str = "user.ostend.checksum";

/// What a file's checksum says of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seal {
    /// It is as Ostend wrote it.
    Intact,
    /// It has been changed since.
    Broken,
    /// It is a copy, or another program saved it.
    Missing,
    /// Its file system keeps no attributes.
    Unsupported,
}

impl Seal {
    /// That of the file at `path`.
    pub fn of(path: &Path) -> io::Result<Self> {
        let file = File::open(path)?;
        match file.get_xattr(ATTRIBUTE) {
            Ok(Some(sum)) => Ok(if sum == checksum(&file)?.as_bytes() { Self::Intact } else { Self::Broken }),
            Ok(None) => Ok(Self::Missing),
            Err(error) if error.kind() == io::ErrorKind::Unsupported => Ok(Self::Unsupported),
            Err(error) => Err(error),
        }
    }
}

pub(crate) fn seal(file: &File) -> io::Result<()> {
    match file.set_xattr(ATTRIBUTE, checksum(file)?.as_bytes()) {
        Err(error) if matches!(error.kind(), io::ErrorKind::Unsupported | io::ErrorKind::PermissionDenied) => Ok(()),
        outcome => outcome,
    }
}

fn checksum(mut file: &File) -> io::Result<String> {
    file.rewind()?;
    let (mut file, mut sum) = (BufReader::new(file), crc32fast::Hasher::new());
    while let bytes @ [_, ..] = file.fill_buf()? {
        sum.update(bytes);
        let count = bytes.len();
        file.consume(count);
    }
    Ok(format!("{:08x}", sum.finalize()))
}
