//! The leaderboards, as far as play needs them: who the player is, ranked seeds, and submitting.
//! A page that names no server has none of this.

pub mod entry;
pub mod outbox;

use crate::{
    app::{self, App},
    dom,
    screens::play::random_seed,
    shell::Shell,
    words::{self, language, say},
};
use js_sys::{Array, Function, JSON, Uint8Array};
use nearmiss_save::{Player, Ticket};
use nearmiss_stage::Language;
use wasm_bindgen::prelude::*;

const PATIENCE_MILLISECONDS: u32 = 30_000;

/// The server's address, ending in `/`.
pub fn server() -> Option<String> {
    dom::find(&["meta[name=", nearmiss_api::BOARDS_META, "]"].concat())?.get_attribute("content")
}

/// The player, who is made on first use, and the id of their item.
pub fn player(shell: &mut Shell) -> (String, Player) {
    Player::current(&mut shell.save().items).unwrap_or_else(|| {
        let random = Uint8Array::new_with_length(32);
        dom::try_call(&dom::property(&dom::window(), "crypto"), "getRandomValues", &random)
            .unwrap_throw();
        // Hashing is only a short way to write 128 of those bits in hexadecimal.
        let secret =
            nearmiss_api::player_id(&String::from(random.unchecked_ref::<Array>().join("-")));
        let (id, player) =
            ((js_sys::Date::now() as u64).to_string(), Player { secret, name: String::new() });
        // A store that fails is reported when the run ends.
        let _ = shell.save().write(&id, &player);
        (id, player)
    })
}

pub fn set_name(shell: &mut Shell, name: &str) {
    let (id, player) = player(shell);
    shell.keep(&id, &Player { name: name.into(), ..player });
}

/// A random seed. Where there are boards it is one of the player's own, and has a ticket.
pub fn draw_seed(shell: &mut Shell) -> (u64, Option<Ticket>) {
    if server().is_none() {
        return (random_seed(), None);
    }
    let ticket = Ticket { secret: player(shell).1.secret, nonce: random_seed() };
    (
        nearmiss_api::ranked_seed(&nearmiss_api::player_id(&ticket.secret), ticket.nonce),
        Some(ticket),
    )
}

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
