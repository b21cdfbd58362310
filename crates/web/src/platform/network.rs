//! The server that the page names, if any.

use super::{
    dom,
    js::{object, property, try_call, window},
    task::settled,
};
use js_sys::{Date, JSON};
use nearmiss_client::boards::{Network, Response};
use serde::{Serialize, de::DeserializeOwned};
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
        let wait = try_call(&property(&response, "headers"), "get", &["retry-after".into()]);
        let retry_after = wait.and_then(|wait| seconds_until(&wait.as_string()?));
        Some(Response { is_success: property(&response, "ok").is_truthy(), body, retry_after })
    }

    fn to_json(message: &impl Serialize) -> String {
        let value = serde_wasm_bindgen::to_value(message).ok();
        value.and_then(|it| JSON::stringify(&it).ok()?.as_string()).expect("messages are JSON")
    }

    fn from_json<T: DeserializeOwned>(json: &str) -> Option<T> {
        serde_wasm_bindgen::from_value(JSON::parse(json).ok()?).ok()
    }
}

/// `Retry-After` is either seconds or a date.
fn seconds_until(value: &str) -> Option<u32> {
    if let Ok(seconds) = value.parse() {
        return Some(seconds);
    }
    let seconds = (Date::parse(value) - Date::now()) / 1000.0;
    if seconds > 0.0 { Some(seconds as u32) } else { None }
}
