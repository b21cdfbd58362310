//! The leaderboards, as far as play needs them: who the player is, ranked seeds, and submitting.
//! A page that names no server has none of this. `client` and `sending` load later.

pub mod client;
pub mod entry;
pub mod outbox;
pub mod sending;

use crate::{dom, screens::play::random_seed, shell::Shell};
use js_sys::{Array, Uint8Array};
use nearmiss_save::{Player, Ticket};
use wasm_bindgen::prelude::*;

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
