//! A page in a room. The guest decides; this carries its socket, and shows its stage.

use super::{
    Action, badge, colour, download_results, hall::Hall, invitation, passes, plan, racing::Racing,
    show::BigScreen, table, use_styles,
};
use crate::{
    platform::{
        dom, focus,
        network::Fetch,
        socket::{News, Socket},
        storage::WebStore,
        task,
    },
    screens::{Opened, Screen, Shell, screen::Acts},
    ui::{
        self, Region,
        action::{Common, code},
        icons, name_form,
        widgets::{button, link},
        words::{self, fill, say, together::*},
    },
};
use maud::{Markup, html};
use nearmiss_api::rooms::{self, Code, Refusal, SeatId, TryWanted, View};
use nearmiss_client::{
    boards::Server,
    devices::{Pointer, Press},
    route::{self, Recording, Route},
    share::Link,
    together::{Call, Games, Guest, Stage},
};
use nearmiss_save::{Command, Store};

/// How often the guest is asked for messages while no frames come.
const POLL_MILLISECONDS: u32 = 250;

/// What the page is laid out for. A round is known by its seed.
#[derive(Clone, Copy, PartialEq)]
enum Layout {
    Connecting,
    Ended(Refusal),
    Elsewhere,
    Door { is_locked: bool },
    Hall(u64),
    Racing(u64),
    BigScreen(u64),
}

enum Showing {
    Words,
    Hall(Box<Hall>),
    Racing(Box<Racing>),
    BigScreen(Box<BigScreen>),
}

struct Room {
    code: Code,
    games: Games,
    guest: Guest,
    socket: Option<Socket>,
    layout: Option<Layout>,
    showing: Showing,
    line: Region,
}

pub fn open(shell: &mut Shell, code: Code, games: Games) -> Opened {
    shell.tab.server.as_ref().ok_or(route::Refusal::NoRooms)?;
    use_styles();
    let passes = passes(&shell.tab);
    let mut guest = Guest::new(&mut shell.tab, code, passes);
    if WebStore::notes().get(&aside_note(code)).is_some() {
        guest.stand_aside();
    }
    let mut room = Room {
        code,
        games,
        guest,
        socket: None,
        layout: None,
        showing: Showing::Words,
        line: Region::new("#line"),
    };
    room.keep_polling(shell);
    Ok(Box::new(room))
}

/// A tab that has left its seat to another keeps this note, so that a reload takes nothing back.
fn aside_note(room: Code) -> String {
    format!("aside/{room}")
}

impl Room {
    fn keep_polling(&mut self, shell: &mut Shell) {
        self.catch_up(shell);
        shell.reply(task::sleep(POLL_MILLISECONDS), |room: &mut Self, shell, ()| {
            room.keep_polling(shell)
        });
    }

    fn hear(&mut self, shell: &mut Shell, news: News) {
        let now = shell.tab.machine.stopwatch();
        match news {
            News::Opened => self.guest.note_opened(now),
            News::Message(bytes) => self.guest.hear(rooms::from_bytes(&bytes), now),
            News::Closed => self.guest.note_closed(now),
        }
        if self.guest.stands_aside() {
            let _ = WebStore::notes().set(&aside_note(self.code), "");
        }
        self.catch_up(shell);
        self.fill_hall(shell);
    }

    /// Sends what the guest has to say, and lays the page out for its stage.
    fn catch_up(&mut self, shell: &mut Shell) {
        let now = shell.tab.machine.stopwatch();
        for call in self.guest.poll(now) {
            match call {
                Call::Dial => {
                    self.socket = Socket::open(
                        &format!("rooms/{}/socket", self.code),
                        shell.listener(Self::hear),
                    )
                }
                Call::Send(message) => {
                    self.socket.iter().for_each(|it| it.send(&rooms::to_bytes(&message)))
                }
            }
        }
        self.guest.refusals.drain(..).for_each(|cause| ui::toast(refusal(cause)));
        let (layout, before) = (self.layout_at(now), self.layout);
        if before != Some(layout) {
            let follows_round = matches!(
                (before, layout),
                (Some(Layout::Racing(played) | Layout::BigScreen(played)), Layout::Hall(ended)) if played == ended
            );
            (self.layout, self.showing) = (Some(layout), Showing::Words);
            (self.showing, self.line) =
                (self.lay_out(shell, layout, follows_round), Region::new("#line"));
            self.fill_hall(shell);
        }
        let is_down =
            !self.guest.is_linked() && !matches!(layout, Layout::Connecting | Layout::Ended(_));
        self.line.show(html! { @if is_down { (say(&RECONNECTING)) } });
    }

    fn layout_at(&self, now: f64) -> Layout {
        let (round, is_host) = (
            self.guest.round().map_or(0, |it| it.seed),
            self.guest.view.as_ref().is_some_and(|it| it.is_host),
        );
        match self.guest.stage(now) {
            Stage::Connecting => Layout::Connecting,
            Stage::Ended(refusal) => Layout::Ended(refusal),
            Stage::Outside => {
                Layout::Door { is_locked: self.guest.view.as_ref().is_some_and(|it| it.is_locked) }
            }
            _ if !is_host && !self.guest.plays() => Layout::Elsewhere,
            Stage::Lobby => Layout::Hall(0),
            Stage::Results => Layout::Hall(round),
            _ if self.guest.plays() => Layout::Racing(round),
            _ => Layout::BigScreen(round),
        }
    }

    fn lay_out(&mut self, shell: &mut Shell, layout: Layout, follows_round: bool) -> Showing {
        let title = fill(&ROOM, &[&self.code.spaced()]);
        let track =
            self.guest.round().and_then(|round| Some((round.clone(), self.games.track(round)?)));
        let ended = |cause: Refusal| {
            html! {
                p role="alert" { (refusal(cause)) }
                .buttons { (link(&Route::Rooms, &icons::PEOPLE, &words::PLAY_TOGETHER)) (button("reopen", &Common::Reopen, &icons::RESTART, &words::TRY_AGAIN)) }
            }
        };
        let body = match (layout, track) {
            (Layout::Hall(_), _) => {
                return Showing::Hall(
                    Hall::open(shell, &title, &self.guest, &self.games, follows_round).into(),
                );
            }
            (Layout::Racing(_), Some((round, track))) => {
                return Showing::Racing(Racing::open(shell, &mut self.guest, round, track).into());
            }
            (Layout::BigScreen(_), Some((round, track))) => {
                return Showing::BigScreen(BigScreen::open(&round, track, self.code).into());
            }
            (Layout::Racing(_) | Layout::BigScreen(_), None) => ended(Refusal::Stale),
            (Layout::Ended(cause), _) => ended(cause),
            (Layout::Connecting, _) => {
                html! { p { (say(&CONNECTING)) } progress aria-label=(say(&CONNECTING)) {} }
            }
            (Layout::Elsewhere, _) => {
                html! { p role="alert" { (say(&SEAT_ELSEWHERE)) } (play_here()) }
            }
            (Layout::Door { is_locked: true }, _) => html! { p role="alert" { (say(&LOCKED)) } },
            (Layout::Door { .. }, _) => html! { h2 { (say(&YOUR_NAME)) } (join_form(shell)) },
        };
        shell.audio.stop_loops();
        let markup = html! {
            .together.door {
                a href=(Route::Menu) { (icons::logo()) }
                section.sheet { h1.kind { (title) } (body) p #line role="status" {} }
            }
        };
        ui::show(&title, &markup);
        focus::move_to(".door :is(input, .button)");
        Showing::Words
    }

    /// The host may leave for the viewer, since no round starts without them.
    fn watch(&mut self, shell: &mut Shell, watched: Option<(Recording, SeatId)>) {
        let (Showing::Hall(hall), Some(view)) = (&mut self.showing, &self.guest.view) else {
            return;
        };
        match watched {
            Some((recording, _)) if view.is_host => shell.go(Route::Watch(recording)),
            _ => hall.watch(
                watched.and_then(|(it, seat)| Some((it.replay, view.rows.get(usize::from(seat))?))),
                &self.games,
            ),
        }
    }

    fn fill_hall(&mut self, shell: &mut Shell) {
        let (Showing::Hall(hall), Some(view)) = (&mut self.showing, &self.guest.view) else {
            return;
        };
        let extras = html! {
            @if view.is_host && view.round.is_some() { (button("results", &Action::Download, &icons::DOWNLOAD, &DOWNLOAD_RESULTS)) }
        };
        hall.show(&self.guest, welcome(shell, &self.guest, view, self.code), extras);
    }
}

fn play_here() -> Markup {
    html! { button.button.primary data-do=(code(&Action::PlayHere)) { (icons::PLAY) (say(&words::PLAY_HERE)) } }
}

fn join_form(shell: &mut Shell) -> Markup {
    let player = shell.tab.playing();
    name_form::form("join", &Action::Join, &shell.tab.player(player).name, &JOIN)
}

/// For the host, how others join. For a player, that they have.
fn welcome(shell: &mut Shell, guest: &Guest, view: &View, room: Code) -> Markup {
    html! {
        @match view.seat.and_then(|seat| view.rows.get(usize::from(seat))) {
            _ if view.is_closed => p.aside { (say(&CLOSED)) },
            seat if view.is_host => {
                (invitation::markup(guest, room, view.is_locked))
                @if seat.is_none() { .too { p { (say(&PLAY_TOO)) } (join_form(shell)) } }
                @else if !guest.plays() { .too { p { (say(&SEAT_ELSEWHERE)) } (play_here()) } }
            }
            Some(row) => .welcome data-style=(colour(row.seat)) {
                p.you { (badge(row)) }
                p { (say(&YOU_ARE_IN)) " " (say(&WAIT_FOR_HOST)) }
            },
            None => {}
        }
    }
}

impl Acts for Room {
    type Action = Action;

    fn act(&mut self, shell: &mut Shell, action: Action, value: &str) {
        let Some(view) = &self.guest.view else { return };
        match action {
            Action::Join => plan::name(value).map_or((), |name| self.guest.join(name)),
            Action::Edit(seat) => {
                table::edit(seat.and_then(|seat| view.rows.get(usize::from(seat))))
            }
            Action::AskToRemove(seat) => {
                view.rows.get(usize::from(seat)).map_or((), table::ask_to_remove)
            }
            Action::PlayHere => {
                WebStore::notes().remove(&aside_note(self.code));
                shell.reopen();
            }
            Action::Afresh(is_afresh) => {
                if let Showing::Hall(hall) = &mut self.showing {
                    hall.is_afresh = is_afresh;
                }
                self.fill_hall(shell);
            }
            Action::StopWatching => self.watch(shell, None),
            Action::Download => download_results(shell, self.code, self.guest.secret()),
            Action::CopyLink => ui::share::copy(Link {
                url: invitation::link(&self.guest, self.code),
                is_whole: true,
            }),
            Action::Watch(seat) => {
                let wanted = TryWanted {
                    secret: self.guest.secret(),
                    round: self.guest.round().map_or(0, |it| it.number),
                    seat,
                };
                shell.reply(
                    Server(Fetch).best_try(self.code, wanted),
                    move |room: &mut Self, shell, found| match found {
                        Ok(recording) => room.watch(shell, Some((recording, seat))),
                        Err(cause) => ui::toast(&words::refusal(&cause)),
                    },
                );
            }
            action => {
                let Some(order) = plan::order(&action, value, view, &self.games, &mut shell.tab)
                else {
                    return;
                };
                if !self.guest.order(order) {
                    ui::toast(say(&OFFLINE));
                } else if dom::find("#edit *").is_some() {
                    table::edit(None);
                }
            }
        }
        self.catch_up(shell);
    }
}

impl Screen for Room {
    fn frame(&mut self, shell: &mut Shell, seconds: f32) -> bool {
        let now = shell.tab.machine.stopwatch();
        let is_moving = match &mut self.showing {
            Showing::Words => false,
            Showing::Hall(hall) => hall.frame(shell, seconds),
            Showing::Racing(racing) => {
                racing.frame(shell, &mut self.guest, seconds, now);
                true
            }
            Showing::BigScreen(screen) => {
                screen.frame(shell, &mut self.guest, seconds, now);
                true
            }
        };
        self.catch_up(shell);
        is_moving
    }

    /// A round cannot be paused, and no key leaves it by mistake.
    fn press(&mut self, _: &mut Shell, press: &Press) -> bool {
        match &mut self.showing {
            Showing::Racing(racing) => {
                racing.racer.controls.press(press);
                press.command.is_some_and(|command| command != Command::Mute)
            }
            Showing::Hall(hall) => hall.guards_against(press),
            Showing::BigScreen(_) => press.command == Some(Command::Pause),
            Showing::Words => false,
        }
    }

    fn release_keys(&mut self) {
        if let Showing::Racing(racing) = &mut self.showing {
            racing.racer.controls.release_keys();
        }
    }

    fn pointer(&mut self, _: &mut Shell, pointer: &Pointer) {
        if let Showing::Racing(racing) = &mut self.showing {
            racing.racer.controls.pointer(pointer, racing.field.layout.camera.zoom);
        }
    }

    fn resize(&mut self) {
        match &mut self.showing {
            Showing::Words => {}
            Showing::Hall(hall) => hall.fit(),
            Showing::Racing(racing) => racing.fit(),
            Showing::BigScreen(screen) => screen.fit(),
        }
    }

    fn repaint(&mut self) {
        match &mut self.showing {
            Showing::Words => {}
            Showing::Hall(hall) => hall.repaint(),
            Showing::Racing(racing) => racing.field.repaint(&racing.racer.show),
            Showing::BigScreen(screen) => screen.repaint(),
        }
    }

    fn interrupt(&mut self, _: &mut Shell) {
        self.guest.keep();
        if let Showing::Racing(racing) = &mut self.showing {
            racing.racer.controls.release_all();
        }
    }
}
