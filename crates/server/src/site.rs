//! The built site, served from memory, compressed and cacheable.

use axum::{
    body::Bytes,
    extract::State,
    http::{HeaderMap, StatusCode, Uri, header},
    response::{IntoResponse, Response},
};
use flate2::{Compression, bufread::GzEncoder};
use std::{
    collections::BTreeMap,
    io::Read,
    sync::{Arc, OnceLock},
};

/// Files under this folder carry a hash of their contents in their names.
const HASHED_FOLDER: &str = "assets/";

pub struct Site {
    files: BTreeMap<&'static str, File>,
}

struct File {
    plain: &'static [u8],
    brotli: Option<&'static [u8]>,
    /// Browsers ask for brotli only over https and on localhost, so a LAN gets this.
    gzip: OnceLock<Bytes>,
    tag: String,
}

impl Site {
    /// Takes each file's path and bytes. `NAME.br` is the brotli form of `NAME`.
    pub fn new(files: impl IntoIterator<Item = (&'static str, &'static [u8])>) -> Self {
        let all: BTreeMap<_, _> = files.into_iter().collect();
        let files = all.iter().filter(|(path, _)| !path.ends_with(".br")).map(|(&path, &plain)| {
            let brotli = all.get(format!("{path}.br").as_str()).copied();
            let tag = format!("W/\"{:016x}\"", nearmiss_sim::sealed::hash(plain));
            (path, File { plain, brotli, gzip: OnceLock::new(), tag })
        });
        Self { files: files.collect() }
    }
}

impl File {
    fn encoded_for(&self, request: &HeaderMap) -> (Option<&'static str>, Bytes) {
        match self.brotli {
            Some(brotli) if accepts(request, "br") => (Some("br"), Bytes::from_static(brotli)),
            Some(_) if accepts(request, "gzip") => {
                (Some("gzip"), self.gzip.get_or_init(|| gzip(self.plain)).clone())
            }
            _ => (None, Bytes::from_static(self.plain)),
        }
    }
}

pub async fn respond(State(site): State<Arc<Site>>, uri: Uri, request: HeaderMap) -> Response {
    let path = match uri.path().trim_start_matches('/') {
        "" => "index.html",
        path => path,
    };
    let Some(file) = site.files.get(path) else {
        return (StatusCode::NOT_FOUND, "Not found\n").into_response();
    };
    let lifetime = if path.starts_with(HASHED_FOLDER) {
        "public, max-age=31536000, immutable"
    } else {
        "no-cache"
    };
    let caching = [
        (header::CACHE_CONTROL, lifetime),
        (header::ETAG, &file.tag),
        (header::VARY, "accept-encoding"),
    ];
    if listed(&request, header::IF_NONE_MATCH).any(|tag| tag == file.tag) {
        return (StatusCode::NOT_MODIFIED, caching).into_response();
    }
    let kind = mime_guess::from_path(path).first_or_octet_stream();
    let charset = if kind.type_() == "text" { "; charset=utf-8" } else { "" };
    let (encoding, body) = file.encoded_for(&request);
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
