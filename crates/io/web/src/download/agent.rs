//! The HTTP client: its certificates, timeouts and proxy.

use std::time::Duration;

use anyhow::{Context, Result};
use ureq::tls::{RootCerts, TlsConfig};
use ureq::{Agent, Proxy};

pub fn for_hub(hub: &str, patience: Duration) -> Result<Agent> {
    // This fails only if a provider is installed already, which serves as well.
    #[allow(deprecated, reason = "the other provider is a far longer C build, and the files are public")]
    let _installed = rustls::crypto::ring::default_provider().install_default();
    let tls = TlsConfig::builder().root_certs(RootCerts::PlatformVerifier).build();
    let config = Agent::config_builder().tls_config(tls).proxy(proxy(hub, variable)?);
    let patience = Some(patience);
    Ok(config.timeout_resolve(patience).timeout_connect(patience).timeout_per_read(patience).build().into())
}

/// An environment variable that is set, and not empty.
pub fn variable(name: &str) -> Option<String> {
    std::env::var(name).ok().filter(|value| !value.is_empty())
}

/// As curl chooses it. ureq's own choice puts `ALL_PROXY` first, and passes over an address that it cannot read.
fn proxy(hub: &str, variable: impl Fn(&str) -> Option<String>) -> Result<Option<Proxy>> {
    let in_either_case = |name: &str| variable(&name.to_lowercase()).or_else(|| variable(name));
    let own = if hub.starts_with("http://") { "HTTP_PROXY" } else { "HTTPS_PROXY" };
    let named = [own, "ALL_PROXY"].into_iter().find_map(|name| Some((name, in_either_case(name)?)));
    let Some((name, address)) = named else { return Ok(None) };
    let given = Proxy::new(&address).with_context(|| format!("{name} is not the address of a proxy"))?;
    // Only the builder takes exceptions.
    let mut proxy = Proxy::builder(given.protocol()).host(given.host()).port(given.port());
    proxy = given.username().into_iter().fold(proxy, |proxy, name| proxy.username(name));
    proxy = given.password().into_iter().fold(proxy, |proxy, word| proxy.password(word));
    let exceptions = in_either_case("NO_PROXY").unwrap_or_default();
    let hosts = exceptions.split(',').map(str::trim).filter(|host| !host.is_empty());
    Ok(Some(hosts.fold(proxy, |proxy, host| proxy.no_proxy(host)).build()?))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn chosen(hub: &str, variables: &[(&str, &str)]) -> Result<Option<Proxy>> {
        proxy(hub, |name| variables.iter().find(|(own, _)| *own == name).map(|(_, value)| (*value).to_owned()))
    }

    #[test]
    fn the_proxy_of_the_hubs_scheme_comes_before_the_general_one() {
        let variables = [("ALL_PROXY", "socks5h://general"), ("https_proxy", "http://me:p%40ss@secure:3128")];
        let secure = chosen("https://hub", &variables).unwrap().unwrap();
        assert_eq!((secure.host(), secure.port(), secure.password()), ("secure", 3128, Some("p@ss")));
        let general = chosen("http://hub", &variables).unwrap().unwrap();
        assert_eq!((general.host(), general.protocol()), ("general", ureq::ProxyProtocol::Socks5h));
        assert!(chosen("https://hub", &[("HTTP_PROXY", "plain")]).unwrap().is_none());
    }

    #[test]
    fn only_a_listed_host_goes_round_the_proxy() {
        let proxy = chosen("https://hub", &[("HTTPS_PROXY", "secure"), ("no_proxy", "a, mirror")]).unwrap().unwrap();
        let goes_round = |address: &str| proxy.is_no_proxy(&address.parse().unwrap());
        assert_eq!((goes_round("https://mirror"), goes_round("https://hub")), (true, false));
        assert!(chosen("https://hub", &[("HTTPS_PROXY", "ftp://secure")]).is_err());
    }
}
