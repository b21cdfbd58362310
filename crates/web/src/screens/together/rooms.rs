//! The way in: type a code, open a room, or play side by side.

use super::{download_results, passes, use_styles};
use crate::{
    platform::{dates, dom, focus, network::Fetch},
    screens::{Opened, Screen, Shell, screen::ActionHandler},
    ui::{
        self, Region,
        action::{self, code},
        icons,
        widgets::{button, tool},
        words::{self, fill, language, say, together::*},
    },
};
use maud::{Markup, html};
use nearmiss_api::{Secret, messages::Problem, rooms::Code};
use nearmiss_client::{
    boards::{Failure, Server},
    route::Route,
    together::{HostedRoom, RoomSummary},
};
use nearmiss_games::LISTINGS;
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
enum Action {
    Enter,
    Open,
    Download(Code),
    AskToDelete(Option<Code>),
    Delete(Code),
}

impl action::Action for Action {}

struct Rooms {
    hosted: Region,
    is_opening: bool,
}

pub fn open(shell: &mut Shell) -> Opened {
    use_styles();
    let body = html! {
        .ways {
            @if shell.tab.server.is_some() {
                section.sheet.way-in {
                    h2 { (icons::ARROW) (say(&JOIN_A_ROOM)) }
                    p { (say(&JOIN_NOTE)) }
                    form.named data-do=(code(&Action::Enter)) {
                        input #code type="text" aria-label=(say(&CODE)) placeholder=(say(&CODE)) autocomplete="off" autocapitalize="characters" spellcheck="false";
                        button.button.primary { (say(&ENTER_ROOM)) }
                    }
                }
                section.sheet.way-host {
                    h2 { (icons::PEOPLE) (say(&HOST_A_ROOM)) }
                    p { (say(&HOST_NOTE)) }
                    button.button.primary #open data-do=(code(&Action::Open)) { (say(&OPEN_ROOM)) }
                }
            }
            section.sheet.way-side {
                h2 { (icons::SPLIT) (say(&SIDE_BY_SIDE)) }
                p { (say(&SIDE_NOTE)) }
                a.button.primary href=(Route::Versus(&LISTINGS[0], LISTINGS[0].lead_mode())) { (say(&PLAY_SIDE_BY_SIDE)) }
            }
        }
        @if shell.tab.server.is_none() { p.aside { (say(&words::NO_ROOMS)) } }
        #hosted {}
    };
    ui::show_page(&words::PLAY_TOGETHER, &body);
    let mut rooms = Rooms { hosted: Region::new("#hosted"), is_opening: false };
    rooms.list(shell, None);
    Ok(Box::new(rooms))
}

impl Rooms {
    fn list(&mut self, shell: &Shell, to_delete: Option<Code>) {
        let hosted = passes(&shell.tab).hosted();
        self.hosted.show(html! {
            @if !hosted.is_empty() {
                section.sheet {
                    h2 { (say(&YOUR_ROOMS)) }
                    ul { @for room in &hosted { (room_row(room, to_delete == Some(room.code))) } }
                }
            }
        });
    }

    fn open_room(&mut self, shell: &mut Shell) {
        let Some((room, secret)) = passes(&shell.tab).draw_room(&shell.tab) else {
            return ui::toast(say(&NO_STORAGE));
        };
        self.is_opening = true;
        shell.reply(
            Server(Fetch).open_room(room, secret),
            move |rooms: &mut Self, shell, answer| {
                let Err(failure) = answer else { return shell.go(Route::Room(room)) };
                passes(&shell.tab).forget(room);
                rooms.is_opening = false;
                match failure {
                    Failure::Refused(problem) if problem.error == Problem::TAKEN => {
                        rooms.open_room(shell)
                    }
                    failure => ui::toast(words::failure(&failure)),
                }
            },
        );
    }

    fn delete_room(shell: &Shell, room: Code, secret: Secret) {
        let deleting = Server(Fetch).delete_room(room, secret);
        shell.reply(deleting, move |rooms: &mut Self, shell, answer| {
            match answer {
                Ok(_) => passes(&shell.tab).forget(room),
                Err(Failure::Refused(problem)) if problem.error == Problem::NOT_FOUND => {
                    passes(&shell.tab).forget(room);
                }
                Err(failure) => ui::toast(words::failure(&failure)),
            }
            rooms.list(shell, None);
        });
    }
}

fn room_row(
    HostedRoom { code: room, opened, summary }: &HostedRoom,
    asks_to_delete: bool,
) -> Markup {
    let room = *room;
    html! {
        li {
            a.button href=(Route::Room(room)) { (room.spaced()) }
            @if asks_to_delete {
                p { @if let Some(summary) = summary { b { bdi { (label(summary)) } } } (say(&DELETE_NOTE)) }
                (button("keep", &Action::AskToDelete(None), &icons::CLOSE, &words::CANCEL))
                (button("delete", &Action::Delete(room), &icons::BIN, &DELETE_FOR_GOOD))
            } @else {
                p {
                    @if let Some(summary) = summary { b { bdi { (label(summary)) } } }
                    (dates::moment(*opened, language()))
                    @if let Some(summary) = summary {
                        " · " (fill(&PLAYER_COUNT, &[&summary.players]))
                        @if summary.is_closed { " · " (say(&IS_CLOSED)) }
                    }
                }
                (tool(&format!("results-{room}"), &Action::Download(room), &icons::DOWNLOAD, &DOWNLOAD_RESULTS))
                (tool(&format!("delete-{room}"), &Action::AskToDelete(Some(room)), &icons::BIN, &DELETE_ROOM))
            }
        }
    }
}

/// A room with no label goes by its game.
fn label(summary: &RoomSummary) -> &str {
    if !summary.label.is_empty() {
        return &summary.label;
    }
    let game = summary.game.as_deref().and_then(nearmiss_games::listing);
    say(game.map_or(&ALL_FIVE, |game| &game.name))
}

impl ActionHandler for Rooms {
    type Action = Action;

    fn act(&mut self, shell: &mut Shell, action: Action, value: &str) {
        let secret = |room| passes(&shell.tab).host_secret(room);
        match action {
            // People paste the whole link too.
            Action::Enter => match value.rsplit('/').next().unwrap_or_default().parse() {
                Ok(room) => {
                    dom::write("#toast", "");
                    shell.go(Route::Room(room));
                }
                Err(()) => ui::toast(say(&words::BAD_CODE)),
            },
            Action::Open if self.is_opening => {}
            Action::Open => self.open_room(shell),
            Action::Download(room) => {
                if let Some(secret) = secret(room) {
                    download_results(shell, room, secret);
                }
            }
            Action::AskToDelete(room) => {
                self.list(shell, room);
                focus::move_to("#keep");
            }
            Action::Delete(room) => {
                if let Some(secret) = secret(room) {
                    Self::delete_room(shell, room, secret);
                }
            }
        }
    }
}

impl Screen for Rooms {}
