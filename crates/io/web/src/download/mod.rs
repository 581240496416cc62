//! Fetches a public model's files, only when a user asks for it. A file appears under its name only once it is whole
//! and has the checksum that it was pinned with.

mod agent;

use std::fs::{self, File, OpenOptions, TryLockError};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use ring::digest;
use ureq::Agent;
use ureq::http::StatusCode;

const HUB: &str = "https://huggingface.co";
/// Three times what the hub's Python client waits for the next byte.
const PATIENCE: Duration = Duration::from_secs(30);
/// After this many requests in a row that add nothing, a download is given up.
const FRUITLESS_TRIES: u32 = 2;
/// How often a download looks whether another into the same folder has ended.
const POLL: Duration = Duration::from_millis(100);

/// A file's path in its repository, its size in bytes, and its SHA-256 in hexadecimal.
pub type PinnedFile = (&'static str, u64, &'static str);

/// Some files of one revision of a repository on the Hugging Face hub.
#[derive(Clone, Copy, Debug)]
pub struct Pinned {
    repository: &'static str,
    revision: &'static str,
    files: &'static [PinnedFile],
    patience: Duration,
}

impl Pinned {
    /// `revision` is a commit.
    pub const fn new(repository: &'static str, revision: &'static str, files: &'static [PinnedFile]) -> Self {
        Self { repository, revision, files, patience: PATIENCE }
    }

    /// The same, but a server may be silent for this long.
    pub const fn with_patience(self, patience: Duration) -> Self {
        Self { patience, ..self }
    }

    /// Downloads into `folder`, from the mirror in `HF_ENDPOINT` if that is set. `progress` gets the share done.
    pub fn download(&self, folder: &Path, progress: &dyn Fn(f64)) -> Result<()> {
        self.download_from(agent::variable("HF_ENDPOINT").as_deref().unwrap_or(HUB), folder, progress)
    }

    /// The same, from the hub at this address. Files that are there already, and right, are kept, and one that was
    /// begun is continued.
    pub fn download_from(&self, hub: &str, folder: &Path, progress: &dyn Fn(f64)) -> Result<()> {
        let agent = agent::for_hub(hub, self.patience)?;
        let total: u64 = self.files.iter().map(|(_, bytes, _)| bytes).sum();
        let progress = |done: u64| progress(done as f64 / total as f64);
        let _lock = self.lock(folder, &progress).with_context(|| format!("cannot download to {}", folder.display()))?;
        let mut done = 0;
        for file @ &(name, bytes, _) in self.files {
            let url = format!("{}/{}/resolve/{}/{name}", hub.trim_end_matches('/'), self.repository, self.revision);
            let path = folder.join(name);
            if check(&path, file).is_err() {
                save(&agent, &url, &path, file, &|read| progress(done + read))
                    .with_context(|| format!("cannot download {url} to {}", path.display()))?;
            }
            done += bytes;
            progress(done);
        }
        Ok(())
    }

    /// Fails unless `folder` has the pinned files. The error names the first that it has not.
    pub fn verify(&self, folder: &Path) -> Result<()> {
        self.files.iter().try_for_each(|file| {
            let path = folder.join(file.0);
            check(&path, file).with_context(|| path.display().to_string())
        })
    }

    /// Waits for any other download into `folder`, for as long as that one gets on.
    fn lock(&self, folder: &Path, progress: &dyn Fn(u64)) -> Result<File> {
        fs::create_dir_all(folder)?;
        let (lock, mut seen, mut since) = (File::open(folder)?, 0, Instant::now());
        loop {
            match lock.try_lock() {
                Err(TryLockError::WouldBlock) => std::thread::sleep(POLL),
                outcome => return Ok(outcome.map(|()| lock)?),
            }
            let paths = self.files.iter().map(|(name, ..)| folder.join(name));
            let done = paths.map(|path| size(&partial(&path)).max(size(&path))).sum();
            if done != seen {
                (seen, since) = (done, Instant::now());
                progress(done);
            }
            ensure!(since.elapsed() < self.patience * (FRUITLESS_TRIES + 1), "another download there has stalled");
        }
    }
}

fn save(agent: &Agent, url: &str, path: &Path, file: &PinnedFile, progress: &dyn Fn(u64)) -> Result<()> {
    let partial = partial(path);
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let was_begun = size(&partial) > 0;
    fetch(agent, url, &partial, file.1, progress)?;
    if let Err(cause) = check(&partial, file) {
        fs::remove_file(&partial)?;
        // The fault may be in what an earlier run left.
        return if was_begun { save(agent, url, path, file, progress) } else { Err(cause) };
    }
    File::open(&partial)?.sync_all()?;
    Ok(fs::rename(&partial, path)?)
}

/// Asks for the rest again whenever the connection breaks or falls silent.
fn fetch(agent: &Agent, url: &str, partial: &Path, bytes: u64, progress: &dyn Fn(u64)) -> Result<()> {
    let (mut furthest, mut fruitless) = (size(partial), 0);
    while size(partial) < bytes {
        let Err(cause) = fetch_rest(agent, url, partial, bytes, progress) else { break };
        fruitless = if size(partial) > furthest { 0 } else { fruitless + 1 };
        furthest = furthest.max(size(partial));
        if fruitless == FRUITLESS_TRIES {
            return Err(cause.context(format!("it stopped at {furthest} of {bytes} bytes; run it again to go on")));
        }
    }
    Ok(())
}

fn fetch_rest(agent: &Agent, url: &str, partial: &Path, bytes: u64, progress: &dyn Fn(u64)) -> Result<()> {
    let request = match size(partial) {
        0 => agent.get(url),
        begun => agent.get(url).header("Range", format!("bytes={begun}-")),
    };
    let response = request.call()?;
    let mut file = OpenOptions::new().create(true).append(true).open(partial)?;
    if response.status() != StatusCode::PARTIAL_CONTENT {
        file.set_len(0)?;
    }
    let mut done = size(partial);
    // One byte too many is enough to fail the check.
    Ok(each_block(response.into_body().into_reader().take(bytes + 1 - done), |block| {
        done += block.len() as u64;
        progress(done);
        file.write_all(block)
    })?)
}

fn check(path: &Path, &(_, bytes, sha256): &PinnedFile) -> Result<()> {
    let file = File::open(path)?;
    let size = file.metadata()?.len();
    ensure!(size == bytes, "it has {size} bytes, not the pinned {bytes}");
    let mut sum = digest::Context::new(&digest::SHA256);
    each_block(file, |block| {
        sum.update(block);
        Ok(())
    })?;
    let sum = hex::encode(sum.finish());
    ensure!(sum == sha256, "its SHA-256 is {sum}, not the pinned {sha256}");
    Ok(())
}

fn each_block(mut from: impl Read, mut take: impl FnMut(&[u8]) -> io::Result<()>) -> io::Result<()> {
    let mut buffer = vec![0; 1 << 16];
    while let count @ 1.. = from.read(&mut buffer)? {
        take(&buffer[..count])?;
    }
    Ok(())
}

fn partial(path: &Path) -> PathBuf {
    path.with_added_extension("partial")
}

fn size(path: &Path) -> u64 {
    path.metadata().map_or(0, |file| file.len())
}
