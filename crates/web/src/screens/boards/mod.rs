//! The leaderboards: `#/boards/GAME/MODE/PERIOD`, and a stored run: `#/run/ID/watch` or `race`.

mod choice;
mod table;
mod you;

use super::{Arrival, Message, Opened, Screen, emblem, or_message, tab};
use crate::{
    boards::{self, client::ask},
    dom, field, icons,
    route::{self, Address},
    shell::Shell,
    words::{self, fill, say},
};
use choice::Choice;
use maud::html;
use nearmiss_api::calendar::Period;
use nearmiss_games::CATALOGUE;

struct Boards(Choice);

pub fn open(shell: &mut Shell, address: &Address) -> Opened {
    let server = boards::server().ok_or_else(super::not_found)?;
    let choice = Choice::at(shell, address).ok_or_else(super::not_found)?;
    let Choice { entry, mode, period, .. } = choice;
    let link = |to: Choice, label| {
        let to = to.first_page();
        tab(&to.address(), to.address() == choice.first_page().address(), label)
    };
    let revisions = || entry.modes.iter().filter(|other| other.id == mode.id);
    let play = if period == Period::Day {
        ["#/daily/", entry.id].concat()
    } else {
        route::play(entry.id, mode.id)
    };
    let body = html! {
        .progress.boards data-style=(field::palette(entry)) {
            nav.buttons.games {
                @for game in CATALOGUE {
                    @let mode = game.mode(mode.id).unwrap_or(game.lead_mode());
                    (link(Choice { entry: game, mode, ..choice }, html! { (emblem(game)) span { (say(&game.name)) } }))
                }
            }
            .buttons {
                .buttons { @for (period, label) in Period::ALL.into_iter().zip([&words::ALL_TIME, &words::THIS_WEEK, &words::DAILY]) { (link(Choice { period, ..choice }, html! { (say(label)) })) } }
                .buttons {
                    @for mode in entry.current_modes().filter(|_| period != Period::Day) {
                        (link(Choice { mode, ..choice }, html! { (words::mode_name(mode)) }))
                    }
                    @for mode in revisions().filter(|_| revisions().count() > 1) {
                        (link(Choice { mode, ..choice }, html! { (fill(&words::REVISION, &[&mode.revision])) }))
                    }
                }
                a.button.primary href=(play) { (icons::PLAY) (say(&words::PLAY)) }
            }
            .columns {
                div { section.sheet #ranking { progress aria-label=(say(&words::LOADING)) {} } }
                div {
                    div #you {}
                    section.sheet {
                        p { (say(&words::BOARDS_NOTE)) }
                        a.button href={ (server) "screen?game=" (entry.id) "&mode=" (mode.id) "&period=" (period.name()) "&lang=" (words::language().tag()) } {
                            (icons::FULL_SCREEN) (say(&words::BIG_SCREEN))
                        }
                    }
                }
            }
        }
    };
    super::show_page(&words::LEADERBOARDS, body);
    load(shell, choice);
    Ok(Box::new(Boards(choice)))
}

fn load(shell: &mut Shell, choice: Choice) {
    let (player, address) = (boards::player(shell).1, route::current());
    // The server hears of a player only once they have chosen to submit.
    let id = if player.name.is_empty() {
        String::new()
    } else {
        nearmiss_api::player_id(&player.secret)
    };
    ask(
        &choice.request(&id),
        &[],
        Box::new(move |app, page| {
            if route::current() == address && dom::find("#ranking").is_some() {
                dom::render("#ranking", table::page(choice, &page, &id));
                dom::render("#you", you::sheets(&mut app.shell, choice, &page, &id));
            }
        }),
    );
}

impl Screen for Boards {
    fn act(&mut self, shell: &mut Shell, action: &str, value: &str) {
        match action {
            "turn" => {
                route::replace(value);
                self.0 = Choice::at(shell, &route::current()).unwrap_or(self.0);
                load(shell, self.0);
            }
            "submitted" | "refresh" => load(shell, self.0),
            _ => you::act(shell, action),
        }
    }
}

/// Fetches a stored run, and goes on to watch it or race it.
pub fn open_run(id: &str, how: &str) -> Opened {
    super::show_page(&words::LOADING, html! { progress aria-label=(say(&words::LOADING)) {} });
    let (address, prefix) = (route::current(), ["#/", how, "/"].concat());
    let id: u32 = id.parse().map_err(|_| super::not_found())?;
    ask(
        &format!("runs/{id}"),
        &[],
        Box::new(move |app, run| {
            if route::current() != address {
                return;
            }
            if run.is("replay") {
                route::replace(&(prefix + &run.text("replay")));
                app.navigate(Arrival::Fresh);
            } else {
                app.show(&|_| or_message(Err(run.cause())));
            }
        }),
    );
    Ok(Box::new(Message))
}
