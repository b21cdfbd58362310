//! The form that submits a run, and what takes its place.

use super::{
    action::{Action, code},
    icons, players, widgets,
    words::{self, fill, say},
};
use maud::{Markup, html};
use nearmiss_api::messages::Problem;
use nearmiss_client::{
    Tab,
    boards::{Delivery, Failure, clock_error},
    route::{BoardPage, Route},
};
use nearmiss_save::Record;
use nearmiss_stage::Text;
use serde::{Deserialize, Serialize};

/// What a run's entry offers. The screen that shows it makes these its own actions.
#[derive(Serialize, Deserialize)]
pub enum EntryAction {
    /// The finished run with this id, under the name in the form if its player has none.
    Submit(String),
    /// The answer to the question that submitting that run raised.
    SameArcade(String, bool),
    /// A link that is relative to the server.
    CopyShortLink(String),
}

/// How far a run has got.
#[derive(Clone, Copy)]
pub enum SendingState<'a> {
    Offered,
    /// It waits to hear whether this is the arcade that its secret was made for.
    Asking,
    Sent(&'a Delivery),
}

pub fn form(id: &str, action: &impl Action, name: &str, label: &Text) -> Markup {
    html! {
        form.named id=(id) data-do=(code(action)) {
            input type="text" value=(name) aria-label=(say(&words::NAME)) placeholder=(say(&words::NAME)) autocomplete="nickname" spellcheck="false";
            button.button { (say(label)) }
        }
    }
}

/// The form that submits `run`, or what has come of that. `board` is where it belongs.
pub fn entry<A: Action>(
    action: fn(EntryAction) -> A,
    tab: &mut Tab,
    run: &Record,
    board: BoardPage,
    state: SendingState,
) -> Markup {
    let id = run.id();
    let is_named = !tab.player(run.player).name.is_empty();
    let submit = action(EntryAction::Submit(id.clone()));
    let doubt = tab.doubt(run.player, Some(&id));
    html! {
        @match (state, doubt) {
            (SendingState::Asking, Some(doubt)) => (players::doubt(|is_same| action(EntryAction::SameArcade(id.clone(), is_same)), &doubt)),
            (SendingState::Sent(delivery @ Delivery::Ranked(receipt)), _) => .who {
                a.button.rank href=(Route::Boards(Some(board))) { (icons::TROPHY) (describe(tab, delivery)) }
                (widgets::tool("short-link", &action(EntryAction::CopyShortLink(receipt.link.clone())), &icons::LINK, &words::SHORT_LINK))
            },
            (SendingState::Sent(delivery), _) => p { (describe(tab, delivery)) },
            _ if is_named => button.button #submit data-do=(code(&submit)) { (say(&words::SUBMIT_SCORE)) },
            _ => (form("submit", &submit, "", &words::SUBMIT_SCORE)),
        }
    }
}

pub fn describe(tab: &Tab, delivery: &Delivery) -> String {
    let cause = |problem: &Problem| {
        clock_error(tab, problem.now).map_or(words::problem(problem).into(), words::clock_error)
    };
    let will_send = |cause: &str| format!("{cause} {}", say(&words::WILL_SEND));
    match delivery {
        Delivery::Sending => say(&words::SENDING).into(),
        Delivery::Ranked(receipt) => {
            let rank = if receipt.best { &words::RANK } else { &words::BEST_RANK };
            fill(rank, &[&receipt.rank, &receipt.players])
        }
        Delivery::Delayed(Failure::Refused(problem)) => will_send(&cause(problem)),
        Delivery::Delayed(failure) => will_send(words::failure(failure)),
        Delivery::Refused(problem) => cause(problem),
    }
}
