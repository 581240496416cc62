//! Fetches a public model's files, only when a user asks for it. A file appears under its name only once it is whole
//! and has the checksum that it was pinned with.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use ring::digest;
use ureq::Agent;
use ureq::tls::{RootCerts, TlsConfig};

const HUB: &str = "https://huggingface.co";
/// A server that has not begun to answer by then will not.
const PATIENCE: Duration = Duration::from_secs(120);

/// A file's path in its repository, its size in bytes, and its SHA-256 in hexadecimal.
pub type PinnedFile = (&'static str, u64, &'static str);

/// Some files of one revision of a repository on the Hugging Face hub.
#[derive(Clone, Copy, Debug)]
pub struct Pinned {
    repository: &'static str,
    revision: &'static str,
    files: &'static [PinnedFile],
}

impl Pinned {
    /// `revision` is a commit.
    pub const fn new(repository: &'static str, revision: &'static str, files: &'static [PinnedFile]) -> Self {
        Self { repository, revision, files }
    }

    /// Downloads into `folder`, from the mirror in `HF_ENDPOINT` if that is set. `progress` gets the share done.
    pub fn download(&self, folder: &Path, progress: &dyn Fn(f64)) -> Result<()> {
        self.download_from(&std::env::var("HF_ENDPOINT").unwrap_or_else(|_| HUB.to_owned()), folder, progress)
    }

    /// The same, from the hub at this address. Files that are there already, and right, are kept.
    pub fn download_from(&self, hub: &str, folder: &Path, progress: &dyn Fn(f64)) -> Result<()> {
        let (agent, total) = (agent(), self.files.iter().map(|(_, bytes, _)| bytes).sum::<u64>());
        let mut done = 0;
        for &(name, bytes, sha256) in self.files {
            let url = format!("{}/{}/resolve/{}/{name}", hub.trim_end_matches('/'), self.repository, self.revision);
            let path = folder.join(name);
            let progress = |read: u64| progress((done + read) as f64 / total as f64);
            let present = File::open(&path).and_then(|file| copy_summing(file, io::sink(), &|_| {}));
            if !present.is_ok_and(|sum| sum == sha256) {
                save(&agent, &url, &path, (bytes, sha256), &progress)
                    .with_context(|| format!("cannot download {url} to {}", path.display()))?;
            }
            progress(bytes);
            done += bytes;
        }
        Ok(())
    }
}

fn agent() -> Agent {
    // This fails only if a provider is installed already, which serves as well.
    #[allow(deprecated, reason = "the other provider is a far longer C build, and the files are public")]
    let _installed = rustls::crypto::ring::default_provider().install_default();
    let tls = TlsConfig::builder().root_certs(RootCerts::PlatformVerifier).build();
    let config = Agent::config_builder().tls_config(tls).timeout_connect(Some(PATIENCE));
    Agent::from(config.timeout_recv_response(Some(PATIENCE)).build())
}

fn save(agent: &Agent, url: &str, path: &Path, (bytes, sha256): (u64, &str), progress: &dyn Fn(u64)) -> Result<()> {
    let partial = path.with_added_extension("partial");
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    // One byte too many is enough to fail the checksum.
    let body = agent.get(url).call()?.into_body().into_reader().take(bytes + 1);
    let saved = copy_summing(body, File::create(&partial)?, progress).map_err(Into::into).and_then(|sum| {
        ensure!(sum == sha256, "its SHA-256 is {sum}, not the pinned {sha256}");
        Ok(fs::rename(&partial, path)?)
    });
    saved.inspect_err(|_| drop(fs::remove_file(&partial)))
}

/// Returns the SHA-256 of what it copied.
fn copy_summing(mut from: impl Read, mut to: impl Write, progress: &dyn Fn(u64)) -> io::Result<String> {
    let (mut sum, mut buffer, mut copied) = (digest::Context::new(&digest::SHA256), vec![0; 1 << 16], 0);
    while let count @ 1.. = from.read(&mut buffer)? {
        sum.update(&buffer[..count]);
        to.write_all(&buffer[..count])?;
        copied += count as u64;
        progress(copied);
    }
    Ok(hex::encode(sum.finish()))
}
