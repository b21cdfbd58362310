//! The form that submits a run.

use super::outbox;
use crate::{
    devices::Device,
    dom,
    shell::Shell,
    words::{self, fill, say},
};
use maud::{Markup, html};
use nearmiss_save::{Record, Ticket, Waiting};
use nearmiss_stage::Text;

/// The form for a run, or nothing if it cannot be ranked.
pub fn offer(shell: &mut Shell, run: &Record) -> Markup {
    let is_ranked =
        super::server().is_some() && shell.save().items.read::<Ticket>(&run.id()).is_some();
    let period = if run.daily.is_some() { "day" } else { "all" };
    html! {
        @if is_ranked {
            #entry data-run=(run.id()) data-board={ "#/boards/" (run.board.game) "/" (run.board.mode) "/" (period) } {
                (name_form(shell, "submit", &words::SUBMIT_SCORE))
            }
        }
    }
}

pub fn name_form(shell: &mut Shell, action: &str, label: &Text) -> Markup {
    let mut name = super::player(shell).1.name;
    // A gamepad cannot type.
    if name.is_empty() && shell.device == Device::Pad {
        name = fill(&words::PLAYER, &[&(crate::screens::play::random_seed() % 10_000)]);
    }
    html! {
        form.named id=(action) data-do=(action) {
            input type="text" value=(name) aria-label=(say(&words::NAME)) placeholder=(say(&words::NAME)) autocomplete="nickname" spellcheck="false";
            button.button { (say(label)) }
        }
    }
}

/// The name in that action's form. The player is told if it is not allowed.
pub fn typed_name(action: &str) -> Option<String> {
    let field = ["#", action, " input"].concat();
    let typed = dom::property(&*dom::find(&field)?, "value").as_string()?;
    let name = nearmiss_api::name(&typed).map(String::from);
    if name.is_none() {
        dom::toast(say(&words::BAD_NAME));
        dom::focus(&field);
    }
    name
}

/// The run goes into the save before it goes to the server, so that nothing can lose it.
pub fn submit(shell: &mut Shell) {
    let Some(name) = typed_name("submit") else { return };
    let (run, save) =
        (dom::get("#entry").get_attribute("data-run").unwrap_or_default(), shell.save());
    let (Some(ticket), Some(replay)) = (save.items.read(&run), save.replay(&run)) else {
        return dom::toast(say(&words::REPLAY_GONE));
    };
    super::set_name(shell, &name);
    shell.keep(&run, &Waiting { ticket, replay });
    dom::render("#entry", html! { p #sending { (say(&words::SENDING)) } });
    dom::focus("#again, #back");
    outbox::send(run);
}
