//! Asking the server.

use super::server;
use crate::{
    app::{self, App},
    dom,
    words::{self, language, say},
};
use js_sys::{Function, JSON};
use nearmiss_stage::Language;
use wasm_bindgen::prelude::*;

const PATIENCE_MILLISECONDS: u32 = 30_000;

/// A JSON object from the server. It is empty if no answer came, or one that was not JSON.
pub struct Reply(pub JsValue);

impl Reply {
    pub fn text(&self, field: &str) -> String {
        dom::property(&self.0, field).as_string().unwrap_or_default()
    }

    pub fn number(&self, field: &str) -> Option<u32> {
        dom::property(&self.0, field).as_f64().map(|number| number as u32)
    }

    pub fn is(&self, field: &str) -> bool {
        dom::property(&self.0, field).is_truthy()
    }

    /// Why the request failed, in the player's language.
    pub fn cause(&self) -> String {
        match language() {
            _ if !self.is("cause") => say(&words::UNREACHABLE).into(),
            Language::English => self.text("cause"),
            Language::Chinese => self.text("cause_zh"),
        }
    }
}

type Then = Box<dyn FnOnce(&mut App, Reply)>;

/// Gets `api/PATH`, or posts these fields to it if there are any.
pub fn ask(path: &str, fields: &[(&str, &JsValue)], then: Then) {
    let window = dom::window();
    let signal = dom::try_call(
        &dom::property(&window, "AbortSignal"),
        "timeout",
        &PATIENCE_MILLISECONDS.into(),
    );
    let options = [
        ("signal", &signal.unwrap_or_default()),
        ("method", &"POST".into()),
        ("headers", &dom::object(&[("content-type", &"application/json".into())])),
        ("body", &JSON::stringify(&dom::object(fields)).map(JsValue::from).unwrap_or_default()),
    ];
    let options = dom::object(if fields.is_empty() { &options[..1] } else { &options });
    let fetch: Function = dom::property(&window, "fetch").unchecked_into();
    let sent = server()
        .and_then(|server| fetch.call2(&window, &(server + "api/" + path).into(), &options).ok());
    app::when(&sent.unwrap_or_default(), |_, response| {
        let json = dom::try_call(&response.unwrap_or_default(), "json", &JsValue::UNDEFINED);
        app::when(&json.unwrap_or_default(), |app, json| {
            then(app, Reply(json.unwrap_or_default()))
        });
    });
}
