//! The built site, served from memory, compressed and cacheable.

use crate::{Shared, error::HttpError};
use axum::{
    body::Bytes,
    http::{HeaderMap, StatusCode, Uri, header},
    response::{IntoResponse, Response},
};
use flate2::{Compression, bufread::GzEncoder};
use maud::{Markup, html};
use nearmiss_sim::sealed;
use std::{collections::BTreeMap, io::Read, sync::OnceLock};

/// Files under this folder carry a hash of their contents in their names.
const HASHED_FOLDER: &str = "assets/";
const PAGE: &str = "index.html";

/// Nothing inline, and nothing from another origin. Any page may frame the arcade.
pub const CONTENT_POLICY: &str = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; \
    style-src 'self'; img-src 'self' data:; manifest-src 'self'; worker-src 'self'; base-uri 'none'; \
    form-action 'none'; connect-src 'self'";

/// Each file's path and bytes. `NAME.br` is the brotli form of `NAME`.
pub type Files = BTreeMap<String, Bytes>;

/// Adds `tags` to the page's head, and returns the files that then make up the site.
pub fn with_tags(
    files: impl IntoIterator<Item = (&'static str, &'static [u8])>,
    tags: &Markup,
) -> Files {
    let mut files: Files =
        files.into_iter().map(|(path, bytes)| (path.into(), bytes.into())).collect();
    let tags = &tags.0;
    edit(&mut files, PAGE, |page| page.replacen("<title>", &format!("{tags}\n<title>"), 1));
    // A browser keeps the page that it has until the service worker changes.
    let hash = sealed::hash(tags.as_bytes());
    edit(&mut files, "worker.js", |worker| format!("{worker}\n// {hash:x}\n"));
    files
}

/// Changes a text file, and drops its brotli form, which no longer matches.
fn edit(files: &mut Files, path: &str, change: impl Fn(&str) -> String) {
    files.remove(&format!("{path}.br"));
    if let Some(bytes) = files.get_mut(path) {
        *bytes = change(&String::from_utf8_lossy(bytes)).into();
    }
}

/// Tells the page where its server is. `url` ends in `/`.
pub fn boards_tag(url: &str) -> Markup {
    html! { meta name=(nearmiss_api::BOARDS_META) content=(url); }
}

pub struct Site {
    files: BTreeMap<String, File>,
}

struct File {
    plain: Bytes,
    brotli: Option<Bytes>,
    /// Browsers ask for brotli only over https and on localhost, so a LAN gets this.
    gzip: OnceLock<Bytes>,
    etag: String,
}

impl Site {
    /// The built site, with this server as its boards.
    pub fn new(files: impl IntoIterator<Item = (&'static str, &'static [u8])>) -> Self {
        let all = with_tags(files, &boards_tag("./"));
        let files = all.iter().filter(|(path, _)| !path.ends_with(".br")).map(|(path, plain)| {
            let brotli = all.get(&format!("{path}.br")).cloned();
            let etag = format!("W/\"{:016x}\"", sealed::hash(plain));
            (path.clone(), File { plain: plain.clone(), brotli, gzip: OnceLock::new(), etag })
        });
        Self { files: files.collect() }
    }

    pub(crate) fn stylesheet(&self) -> &str {
        self.files.keys().find(|path| path.ends_with(".css")).map_or("", String::as_str)
    }

    /// The wordmark, as the loading page draws it.
    pub(crate) fn logo(&self) -> &str {
        let page = self.files.get(PAGE).and_then(|file| str::from_utf8(&file.plain).ok());
        let from_logo = page.and_then(|page| page.get(page.find("<svg")?..));
        from_logo.and_then(|rest| rest.split_inclusive("</svg>").next()).unwrap_or("Nearmiss")
    }
}

impl File {
    fn encoded_for(&self, path: &str, request: &HeaderMap) -> (Option<&'static str>, Bytes) {
        match &self.brotli {
            Some(brotli) if accepts(request, "br") => (Some("br"), brotli.clone()),
            _ if accepts(request, "gzip") && !path.ends_with(".png") => {
                (Some("gzip"), self.gzip.get_or_init(|| gzip(&self.plain)).clone())
            }
            _ => (None, self.plain.clone()),
        }
    }
}

pub async fn respond(server: Shared, uri: Uri, request: HeaderMap) -> Response {
    let path = match uri.path().trim_start_matches('/') {
        "" => PAGE,
        path => path,
    };
    let Some(file) = server.site.files.get(path) else {
        return HttpError::NotFound.into_response();
    };
    let lifetime = if path.starts_with(HASHED_FOLDER) {
        "public, max-age=31536000, immutable"
    } else {
        "no-cache"
    };
    let caching = [
        (header::CACHE_CONTROL, lifetime),
        (header::ETAG, &file.etag),
        (header::VARY, "accept-encoding"),
    ];
    if listed(&request, header::IF_NONE_MATCH).any(|tag| tag == file.etag) {
        return (StatusCode::NOT_MODIFIED, caching).into_response();
    }
    let kind = mime_guess::from_path(path).first_or_octet_stream();
    let charset = if kind.type_() == "text" { "; charset=utf-8" } else { "" };
    let (encoding, body) = file.encoded_for(path, &request);
    let encoding = encoding.map(|encoding| [(header::CONTENT_ENCODING, encoding)]);
    (caching, [(header::CONTENT_TYPE, format!("{kind}{charset}"))], encoding, body).into_response()
}

fn listed(request: &HeaderMap, name: header::HeaderName) -> impl Iterator<Item = &str> {
    let values = request.get_all(name).into_iter().filter_map(|value| value.to_str().ok());
    values.flat_map(|value| value.split(',')).map(str::trim)
}

fn accepts(request: &HeaderMap, encoding: &str) -> bool {
    listed(request, header::ACCEPT_ENCODING).any(|offer| {
        let (name, weight) = offer.split_once(';').unwrap_or((offer, ""));
        name.trim() == encoding && weight.trim().trim_start_matches("q=").parse() != Ok(0.0)
    })
}

fn gzip(plain: &[u8]) -> Bytes {
    let mut packed = Vec::new();
    GzEncoder::new(plain, Compression::best())
        .read_to_end(&mut packed)
        .expect("memory is readable");
    packed.into()
}
