//! A page in a room. Its client decides; this shows the client's layout.

mod actions;
mod network;

use super::{
    announce, badge, big_screen::BigScreen, choices, colour, door, invitation, lobby::Lobby,
    options, passes, racing::Racing, table, use_styles,
};
use crate::{
    platform::{socket::Socket, storage::WebStore, wake_lock::WakeLock},
    screens::{Opened, Screen, Shell},
    ui::{
        self, Region,
        words::{fill, say, together::*},
    },
};
use maud::{Markup, html};
use nearmiss_api::{
    Secret,
    rooms::{Code, Refusal, View},
};
use nearmiss_client::{
    devices::{Pointer, Press},
    route::{self, Route},
    together::{Announcer, Choices, Entrance, Games, RemoteRoom, RoomPage, RoomWarning},
};
use nearmiss_save::{Command, Store};

enum Showing {
    Door,
    Lobby(Box<Lobby>),
    Racing(Box<Racing>),
    BigScreen(Box<BigScreen>),
}

struct RoomScreen {
    room: RemoteRoom,
    choices: Choices,
    socket: Option<Socket>,
    layout: Option<RoomPage>,
    showing: Showing,
    line: Region,
    announcer: Announcer,
    wake_lock: Option<WakeLock>,
}

pub fn open(shell: &mut Shell, code: Code, handover: Option<String>, games: Games) -> Opened {
    if shell.tab.server.is_none() {
        return Err(route::RouteError::NoRooms);
    }
    use_styles();
    let passes = passes(&shell.tab);
    let mut room = RemoteRoom::new(&mut shell.tab, code, passes);
    if let Some(secret) = handover {
        // This browser may be about to go on the projector.
        shell.navigation.replace(&Route::Room(code));
        if !room.client.take_over(&shell.tab, Secret(secret)) {
            ui::toast(say(&NO_STORAGE));
        }
    }
    if WebStore::notes().get(&aside_note(code)).is_some() {
        room.client.stand_aside();
    }
    room.picked_site = WebStore::notices().get(SITE_NOTE);
    let mut screen = RoomScreen {
        room,
        choices: choices(&mut shell.tab, games),
        socket: None,
        layout: None,
        showing: Showing::Door,
        line: Region::new("#line"),
        announcer: Announcer::default(),
        wake_lock: None,
    };
    screen.keep_polling(shell);
    Ok(Box::new(screen))
}

/// The address that the host last picked for an invitation.
const SITE_NOTE: &str = "site";

/// A tab that has left its seat to another keeps this note, so that a reload takes nothing back.
fn aside_note(room: Code) -> String {
    format!("aside/{room}")
}

impl RoomScreen {
    /// Sends what the client has to say, and lays the page out as it wants.
    fn catch_up(&mut self, shell: &mut Shell) {
        let now = shell.tab.machine.stopwatch();
        self.make_calls(shell, now);
        for it in self.room.client.notices.drain(..) {
            ui::toast(notice(it));
        }
        let layout = self.room.layout(now);
        if self.layout != Some(layout) {
            let entrance = self.layout.map_or(Entrance::Quiet, |before| before.entrance_of(layout));
            self.layout = Some(layout);
            // The last screen's canvases are freed before the next one's are made.
            self.showing = Showing::Door;
            self.showing = self.lay_out(shell, layout, entrance);
            self.line = Region::new("#line");
            self.fill(shell);
        }
        announce(&mut self.announcer, &self.room.client, now);
        self.show_warning(layout, now);
    }

    fn show_warning(&mut self, layout: RoomPage, now: f64) {
        let line = match (self.room.trouble(now), layout) {
            (None, _) => "",
            (Some(RoomWarning::Unsaved), RoomPage::Racing(_)) => "",
            (Some(_), RoomPage::Racing(_)) if self.room.client.time_left(now) > 0.0 => {
                say(&PLAY_ON)
            }
            (Some(_), RoomPage::Racing(_)) => say(&RECONNECTING),
            (Some(cause), _) => trouble(cause),
        };
        self.line.show(html! { (line) });
    }

    fn lay_out(&mut self, shell: &mut Shell, layout: RoomPage, entrance: Entrance) -> Showing {
        let client = &mut self.room.client;
        let games = &self.choices.games;
        let title = fill(&ROOM, &[&client.code.spaced()]);
        let setup = client.round().and_then(|round| Some((round.clone(), games.set_up(round)?)));
        let body = match (layout, setup) {
            (RoomPage::Lobby { .. }, _) => {
                return Showing::Lobby(Lobby::open(shell, &title, client, games, entrance).into());
            }
            (RoomPage::Racing(_), Some((round, setup))) => {
                return Showing::Racing(Racing::open(shell, client, round, setup).into());
            }
            (RoomPage::BigScreen(_), Some((round, setup))) => {
                return Showing::BigScreen(BigScreen::open(&round, setup, client.code).into());
            }
            (RoomPage::Racing(_) | RoomPage::BigScreen(_), None) => door::ended(Refusal::Stale),
            (RoomPage::Ended(cause), _) => door::ended(cause),
            (RoomPage::Connecting, _) => door::connecting(),
            (RoomPage::Closed, _) => door::closed(),
            (RoomPage::Elsewhere, _) => door::elsewhere(),
            (RoomPage::Join { is_locked }, _) => door::join(shell, client, is_locked),
            (RoomPage::Asking, _) => door::asking(client),
            (RoomPage::Switching, _) => door::switching(client),
        };
        door::show(shell, &title, &body);
        Showing::Door
    }

    /// Writes what the room's messages may have changed.
    fn fill(&mut self, shell: &mut Shell) {
        let client = &self.room.client;
        let Some(view) = &client.view else { return };
        match &mut self.showing {
            Showing::Lobby(lobby) => {
                let extras =
                    if view.is_host { options::buttons(view) } else { door::switch_button() };
                lobby.show(client, &self.choices, welcome(shell, &self.room, view), extras);
                let has_options = view.is_host && lobby.has_options_open();
                let panel = if has_options { Some(options::panel(view)) } else { None };
                lobby.show_options(panel);
            }
            Showing::BigScreen(screen) => screen.fill(view),
            Showing::Racing(_) | Showing::Door => {}
        }
    }
}

/// For the host, how others join. For a player, that they have.
fn welcome(shell: &mut Shell, room: &RemoteRoom, view: &View) -> Markup {
    html! {
        @match view.own_row() {
            _ if view.is_closed => (options::closed()),
            seat if view.is_host => {
                (invitation::markup(room, view))
                @if seat.is_none() { .too { p { (say(&PLAY_TOO)) } (door::join_form(shell, &room.client)) } }
                @else {
                    .too {
                        @if !room.client.plays() { p { (say(&SEAT_ELSEWHERE)) } (door::play_here()) }
                        (door::leave_button())
                    }
                }
            }
            Some(row) => .welcome data-style=(colour(row.seat)) {
                p.you { (badge(row)) }
                p { (say(&YOU_ARE_IN)) " " (say(&WAIT_FOR_HOST)) }
            },
            None => {}
        }
    }
}

impl Screen for RoomScreen {
    fn frame(&mut self, shell: &mut Shell, seconds: f32) -> bool {
        let now = shell.tab.machine.stopwatch();
        // A page that has been asleep asks who is there before it plays a tick.
        self.room.client.note_date(shell.tab.machine.now());
        let is_moving = match &mut self.showing {
            Showing::Door => false,
            Showing::Lobby(lobby) => lobby.frame(shell, seconds),
            Showing::Racing(racing) => {
                racing.frame(shell, &mut self.room.client, seconds, now);
                true
            }
            Showing::BigScreen(screen) => {
                screen.frame(shell, &mut self.room.client, seconds, now);
                true
            }
        };
        self.catch_up(shell);
        is_moving
    }

    /// A round cannot be paused, and no key leaves it by mistake.
    fn press(&mut self, _: &mut Shell, press: &Press) -> bool {
        if table::closes_form(press) {
            return true;
        }
        match &mut self.showing {
            Showing::Racing(racing) => {
                racing.racer.controls.press(press);
                press.command.is_some_and(|command| command != Command::Mute)
            }
            Showing::Lobby(lobby) if lobby.has_options_open() && press.code == "Escape" => {
                lobby.show_options(None);
                true
            }
            Showing::Lobby(lobby) => lobby.guards_against(press),
            Showing::BigScreen(_) => press.command == Some(Command::Pause),
            Showing::Door => false,
        }
    }

    fn release_keys(&mut self) {
        if let Showing::Racing(racing) = &mut self.showing {
            racing.racer.controls.release_keys();
        }
    }

    fn pointer(&mut self, _: &mut Shell, pointer: &Pointer) {
        match &mut self.showing {
            Showing::Racing(racing) => {
                racing.racer.controls.pointer(pointer, racing.field.layout.camera.zoom);
            }
            Showing::Lobby(lobby) => lobby.pointer(pointer),
            Showing::Door | Showing::BigScreen(_) => {}
        }
    }

    fn resize(&mut self) {
        match &mut self.showing {
            Showing::Door => {}
            Showing::Lobby(lobby) => lobby.fit(),
            Showing::Racing(racing) => racing.fit(),
            Showing::BigScreen(screen) => screen.fit(),
        }
    }

    fn repaint(&mut self) {
        match &mut self.showing {
            Showing::Door => {}
            Showing::Lobby(lobby) => lobby.repaint(),
            Showing::Racing(racing) => racing.field.repaint(&racing.racer.runner),
            Showing::BigScreen(screen) => screen.repaint(),
        }
    }

    fn interrupt(&mut self, shell: &mut Shell) {
        self.room.client.keep();
        // A phone that is being locked may get no later chance to send its tape.
        self.room.client.send_tape_at_once();
        self.make_calls(shell, shell.tab.machine.stopwatch());
        if let Showing::Racing(racing) = &mut self.showing {
            racing.racer.controls.release_all();
        }
    }
}
