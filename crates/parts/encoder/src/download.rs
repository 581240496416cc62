//! Fetches the encoder's files, only when a user asks for it.

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result};
use ureq::Agent;
use ureq::tls::{RootCerts, TlsConfig};

use crate::encoder::{NETWORK_FILE, TOKENIZER_FILE};

const HUB: &str = "https://huggingface.co";
const REPOSITORY: &str = "Xenova/all-MiniLM-L6-v2";
/// A server that has not begun to answer by then will not.
const PATIENCE: Duration = Duration::from_secs(120);

/// Downloads the encoder (90 MB) into `folder`, from the mirror in `HF_ENDPOINT` if that is set.
/// A file appears under its name only once it is whole.
pub fn download(folder: &Path) -> Result<()> {
    // This fails only if a provider is installed already, which serves as well.
    #[allow(deprecated, reason = "the other provider is a far longer C build, and the files are public")]
    let _installed = rustls::crypto::ring::default_provider().install_default();
    let tls = TlsConfig::builder().root_certs(RootCerts::PlatformVerifier).build();
    let config = Agent::config_builder().tls_config(tls).timeout_connect(Some(PATIENCE));
    let agent = Agent::from(config.timeout_recv_response(Some(PATIENCE)).build());
    let hub = std::env::var("HF_ENDPOINT").unwrap_or_else(|_| HUB.to_owned());
    for file in [TOKENIZER_FILE, NETWORK_FILE] {
        let (url, path) =
            (format!("{}/{REPOSITORY}/resolve/main/{file}", hub.trim_end_matches('/')), folder.join(file));
        save(&agent, &url, &path).with_context(|| format!("cannot download {url} to {}", path.display()))?;
    }
    Ok(())
}

fn save(agent: &Agent, url: &str, path: &Path) -> Result<()> {
    let partial = path.with_extension("partial");
    path.parent().map_or(Ok(()), std::fs::create_dir_all)?;
    let mut body = agent.get(url).call()?.into_body().into_reader();
    std::io::copy(&mut body, &mut std::fs::File::create(&partial)?)?;
    Ok(std::fs::rename(partial, path)?)
}
