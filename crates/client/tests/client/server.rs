//! A server that says what each test wants.

use crate::support::{Laptop, Player};
use nearmiss_api::messages::{Page, Problem};
use nearmiss_client::{
    Tab,
    boards::{Network, Outbox, Response, Server, Settled},
};
use pollster::block_on;
use std::cell::RefCell;

/// Gives every call the same answer, and notes the last.
#[derive(Default)]
pub struct Canned {
    pub answer: Option<(bool, String)>,
    pub retry_after: Option<u32>,
    pub asked: RefCell<(String, Option<String>)>,
}

impl Network for &Canned {
    async fn call(&self, path: &str, json: Option<String>) -> Option<Response> {
        self.asked.replace((path.into(), json));
        let (is_success, body) = self.answer.clone()?;
        Some(Response { is_success, body, retry_after: self.retry_after })
    }

    fn to_json(message: &impl serde::Serialize) -> String {
        serde_json::to_string(message).unwrap()
    }

    fn from_json<T: serde::de::DeserializeOwned>(json: &str) -> Option<T> {
        serde_json::from_str(json).ok()
    }
}

pub fn answering(is_success: bool, body: &str) -> Canned {
    Canned { answer: Some((is_success, body.into())), ..Canned::default() }
}

pub fn problem(error: &str, retry: bool) -> Problem {
    Problem {
        error: error.into(),
        cause: "No.".into(),
        cause_zh: "不行。".into(),
        retry,
        now: None,
    }
}

pub fn refusing(error: &str, retry: bool) -> Canned {
    answering(false, &serde_json::to_string(&problem(error, retry)).unwrap())
}

pub fn accepting() -> Canned {
    let receipt = r#"{"run":12,"link":"r/12","score":9,"player":"p","period":"all","rank":3,
        "players":57,"best":true,"outdated":false,"added_later":1}"#;
    answering(true, receipt)
}

/// A board on which the player has a row with this score, or none.
pub fn board_with(score: Option<u32>) -> Page {
    let row = score.map(|score| {
        serde_json::json!({"rank": 1, "name": "Ada", "score": score, "ticks": 1, "run": 1,
            "player": "p", "submitted": 0, "hidden": false})
    });
    let (rank, rows) = (score.map(|_| 1), Vec::from_iter(row));
    let page = serde_json::json!({"game": "blocks", "mode": "classic", "revision": 1, "period": "all",
        "players": rows.len(), "page": 1, "pages": 1, "entries": rows, "rank": rank, "neighbours": rows});
    serde_json::from_value(page).unwrap()
}

/// Plays a run and submits it, as Ada unless its player has a name.
pub fn submitted(laptop: &Laptop, address: &str) -> (Player, Outbox, String) {
    let (mut player, mut outbox) = (laptop.open(address), Outbox::default());
    let run = player.play_out();
    outbox.submit(&mut player.tab, &run, " Ada ").unwrap();
    (player, outbox, run)
}

pub fn send(outbox: &mut Outbox, tab: &mut Tab, run: &str, network: &Canned) -> Settled {
    let answer = block_on(Server(network).submit(&Outbox::submission(tab, run).unwrap()));
    outbox.settle(tab, run, answer)
}
