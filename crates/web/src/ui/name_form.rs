//! The form that submits a run, and what takes its place.

use super::{
    action::{Action, code},
    icons, widgets,
    words::{self, fill, say},
};
use maud::{Markup, html};
use nearmiss_client::{
    boards::Delivery,
    route::{BoardPage, Route},
};
use nearmiss_stage::Text;
use serde::{Deserialize, Serialize};

/// What a run's entry offers. The screen that shows it makes these its own actions.
#[derive(Serialize, Deserialize)]
pub enum Entering {
    /// The finished run with this id, under the name in the form.
    Submit(String),
    /// A link that is relative to the server.
    CopyShortLink(String),
}

pub fn form(id: &str, action: &impl Action, name: &str, label: &Text) -> Markup {
    html! {
        form.named id=(id) data-do=(code(action)) {
            input type="text" value=(name) aria-label=(say(&words::NAME)) placeholder=(say(&words::NAME)) autocomplete="nickname" spellcheck="false";
            button.button { (say(label)) }
        }
    }
}

/// For the finished run with the id `run`, which belongs on `board`.
pub fn entry<A: Action>(
    action: fn(Entering) -> A,
    run: &str,
    name: &str,
    delivery: Option<&Delivery>,
    board: BoardPage,
) -> Markup {
    html! {
        @match delivery {
            None => (form("submit", &action(Entering::Submit(run.into())), name, &words::SUBMIT_SCORE)),
            Some(delivery @ Delivery::Ranked(receipt)) => {
                a.button.rank href=(Route::Boards(Some(board))) { (icons::TROPHY) (describe(delivery)) }
                (widgets::tool("short-link", &action(Entering::CopyShortLink(receipt.link.clone())), &icons::LINK, &words::SHORT_LINK))
            }
            Some(delivery) => p { (describe(delivery)) },
        }
    }
}

pub fn describe(delivery: &Delivery) -> String {
    match delivery {
        Delivery::Sending => say(&words::SENDING).into(),
        Delivery::Ranked(receipt) => {
            let rank = if receipt.best { &words::RANK } else { &words::BEST_RANK };
            fill(rank, &[&receipt.rank, &receipt.players])
        }
        Delivery::Delayed(failure) => {
            format!("{} {}", words::failure(failure), say(&words::WILL_SEND))
        }
        Delivery::Refused(problem) => words::problem(problem).into(),
    }
}
