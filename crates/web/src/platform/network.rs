//! The server that the page names, if any.

use super::{
    dom,
    js::{object, property, try_call, window},
    task::settled,
};
use nearmiss_client::boards::{Network, Response};
use web_sys::Url;

const PATIENCE_MILLISECONDS: u32 = 30_000;

/// The server's whole URL, ending in `/`.
pub fn server_url() -> Option<String> {
    let tag = dom::find(&format!("meta[name={}]", nearmiss_api::BOARDS_META))?;
    let page = window().location().href().ok()?;
    Some(Url::new_with_base(&tag.get_attribute("content")?, &page).ok()?.href())
}

pub struct Fetch;

impl Network for Fetch {
    async fn call(&self, path: &str, json: Option<String>) -> Option<Response> {
        let signals = property(&window(), "AbortSignal");
        let signal = try_call(&signals, "timeout", &[PATIENCE_MILLISECONDS.into()]);
        let mut options = vec![("signal", signal.unwrap_or_default())];
        if let Some(json) = json {
            let headers = object(&[("content-type", "application/json".into())]);
            options.extend([
                ("method", "POST".into()),
                ("headers", headers),
                ("body", json.into()),
            ]);
        }
        let url = format!("{}api/{path}", server_url()?);
        let response =
            settled(try_call(&window(), "fetch", &[url.into(), object(&options)])).await?;
        let body = settled(try_call(&response, "text", &[])).await?.as_string()?;
        Some(Response { is_success: property(&response, "ok").is_truthy(), body })
    }
}
