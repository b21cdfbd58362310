//! Web addresses as people type them into options.

use anyhow::{Context, Result, ensure};
use http::Uri;

/// The origin as a browser sends it: in lower case, with no path and no default port.
pub fn origin(typed: &str) -> Result<String> {
    let (origin, _) = origin_and_path(typed)?;
    Ok(origin)
}

/// The address of a site, ending in `/`.
pub fn folder(typed: &str) -> Result<String> {
    let (origin, path) = origin_and_path(typed)?;
    Ok(format!("{origin}{}/", path.trim_end_matches("/index.html").trim_end_matches('/')))
}

fn origin_and_path(typed: &str) -> Result<(String, String)> {
    const EXPECTED: &str = "expected an address such as https://example.org/arcade";
    let uri: Uri = typed.trim().parse().ok().context(EXPECTED)?;
    let (scheme, host) = uri.scheme_str().zip(uri.host()).context(EXPECTED)?;
    let is_plain = |c: char| c.is_ascii_alphanumeric() || "-._[]:".contains(c);
    ensure!(
        matches!(scheme, "http" | "https") && !host.is_empty() && host.chars().all(is_plain),
        EXPECTED
    );
    let default_port = if scheme == "http" { 80 } else { 443 };
    let port = match uri.port_u16() {
        Some(port) if port != default_port => format!(":{port}"),
        _ => String::new(),
    };
    Ok((format!("{scheme}://{}{port}", host.to_lowercase()), uri.path().into()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_may_be_pasted_from_a_browser() {
        let pasted = "https://Club.Example:443/arcade/index.html#/boards";
        assert_eq!(origin(pasted).unwrap(), "https://club.example");
        assert_eq!(folder(pasted).unwrap(), "https://club.example/arcade/");
        assert_eq!(folder("http://[::1]:8080").unwrap(), "http://[::1]:8080/");
        for refused in ["club.example", "*", "ftp://club.example", "https://a;b", ""] {
            assert!(origin(refused).is_err(), "{refused}");
        }
    }
}
