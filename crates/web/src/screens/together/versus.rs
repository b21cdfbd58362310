//! Two to four players at this screen.

use super::{
    Action, TableAction, VersusAction, announce, badge, choices, colour,
    lobby::{self, Lobby},
    options,
    side_by_side::SideBySide,
    table, use_styles,
};
use crate::{
    platform::{pads, unicode, wake_lock::WakeLock},
    screens::{Opened, Screen, Shell, screen::ActionHandler},
    ui::{
        self,
        action::code,
        icons,
        widgets::{button, keycap},
        words::{self, fill, say, together::*},
    },
};
use maud::{Markup, html};
use nearmiss_api::rooms::{SeatId, USUAL_MINUTES};
use nearmiss_client::{
    devices::{Pointer, Press},
    route::{Recording, Route},
    together::{
        Announcer, Choices, Entrance, Games, Hand, KeyUse, MOST_AT_ONE_SCREEN, RoomPage, Versus,
    },
};
use nearmiss_games::{Listing, ModeListing};
use nearmiss_sim::{Button, replay::Replay};
use nearmiss_stage::sound::common;

enum Showing {
    Lobby(Box<Lobby>),
    Fields(Box<SideBySide>),
}

struct AtOneScreen {
    versus: Box<Versus>,
    route: Route,
    choices: Choices,
    showing: Showing,
    /// What `showing` was laid out for.
    page: RoomPage,
    announcer: Announcer,
    /// To a browser, a gamepad's presses are no sign of life.
    wake_lock: WakeLock,
}

pub fn open(
    shell: &mut Shell,
    (game, mode): (&'static Listing, &'static ModeListing),
    games: Games,
) -> Opened {
    use_styles();
    let route = Route::Versus(game, mode);
    // A stray Back must not cost the match.
    let left = shell.left_match.take().and_then(|it| it.downcast::<(Route, Box<Versus>)>().ok());
    let versus = match left.map(|boxed| *boxed) {
        Some((left_route, versus)) if left_route == route => versus,
        _ => {
            let plan = games.plan(Some(game.id), mode.id, &[], USUAL_MINUTES);
            Box::new(Versus::new(&mut shell.tab, games.clone(), plan, unicode::look_of))
        }
    };
    let mut screen = AtOneScreen {
        showing: lay_out(shell, &versus, &games, Entrance::Quiet),
        page: versus.page(),
        choices: choices(&mut shell.tab, games),
        announcer: Announcer::default(),
        wake_lock: WakeLock::default(),
        versus,
        route,
    };
    screen.catch_up(shell);
    Ok(Box::new(screen))
}

fn lay_out(shell: &mut Shell, versus: &Versus, games: &Games, entrance: Entrance) -> Showing {
    if !versus.is_between_rounds()
        && let Some(round) = versus.host.round()
        && let Some(setup) = games.set_up(round)
    {
        return Showing::Fields(SideBySide::open(shell, versus, round, setup).into());
    }
    Showing::Lobby(Lobby::open(shell, say(&SIDE_BY_SIDE), &versus.host, games, entrance).into())
}

impl AtOneScreen {
    fn catch_up(&mut self, shell: &mut Shell) {
        let versus = &self.versus;
        let page = versus.page();
        if page != self.page {
            let entrance = self.page.entrance_of(page);
            self.page = page;
            self.showing = lay_out(shell, versus, &self.choices.games, entrance);
        }
        announce(&mut self.announcer, &versus.host, versus.now());
        if let (Showing::Lobby(lobby), Some(view)) = (&mut self.showing, &versus.host.view) {
            lobby.show(
                &versus.host,
                &self.choices,
                seats(shell, versus),
                options::finish_button(view),
            );
        }
    }

    fn join(&mut self, shell: &mut Shell, hand: Hand) {
        self.versus.join(&mut shell.tab, hand, |number| fill(&PLAYER, &[&number]));
        shell.audio.play(&common::PICKUP, self.versus.rivals.len() as i8, 0.0);
        self.catch_up(shell);
        lobby::focus_on_start();
    }

    /// Returns whether a gamepad has taken a seat.
    fn poll_pads(&mut self, shell: &mut Shell) -> bool {
        let asking = self.versus.poll_pads(&pads::read(), &shell.tab.settings().bindings);
        if let Some(hand) = asking {
            self.join(shell, hand);
        }
        asking.is_some()
    }

    fn watch(&self, shell: &mut Shell, seat: SeatId) {
        match self.versus.best_try(seat).map(|it| Recording::of(Replay::from_bytes(it)?)) {
            Some(Ok(recording)) => shell.go(Route::Watch(recording)),
            _ => ui::toast(say(&words::REPLAY_GONE)),
        }
    }
}

fn hand_markup(shell: &Shell, hand: Hand) -> Markup {
    html! {
        @match hand {
            Hand::Keys(_) => span.keys {
                @for key in [Button::Up, Button::Left, Button::Down, Button::Right].into_iter().filter_map(|it| hand.key(it)) { (keycap(&shell.keycaps.cap(key))) }
            },
            Hand::Pad(index) => span.device { (icons::PAD) (fill(&GAMEPAD, &[&(index + 1)])) },
            Hand::Touch => span.device { (icons::FINGER) (say(&TOUCH)) },
        }
    }
}

/// Who has joined with what, and what is free.
fn seats(shell: &Shell, versus: &Versus) -> Markup {
    let join_by_touch = Action::Versus(VersusAction::JoinByTouch);
    let free = Hand::key_sets().filter(|&hand| versus.may_join(hand));
    html! {
        ul.seats {
            @for rival in &versus.rivals {
                @if let Some(row) = rival.client.view.as_ref().and_then(|view| view.own_row()) {
                    li.taken.unplugged[rival.is_unplugged] data-style=(colour(row.seat)) {
                        p.you { (badge(row)) }
                        @if rival.is_unplugged { (say(&UNPLUGGED)) } @else { (hand_markup(shell, rival.hand)) }
                    }
                }
            }
            @for hand in free.take(MOST_AT_ONE_SCREEN - versus.rivals.len()) {
                li {
                    p.by-keys { (say(&TAKE_A_SEAT)) } .by-keys { (hand_markup(shell, hand)) }
                    button.button.for-touch data-do=(code(&join_by_touch)) { (icons::FINGER) (say(&TAP_TO_JOIN)) }
                }
            }
        }
        @if versus.may_join(Hand::Touch) {
            .buttons.other-hands { span.device { (icons::PAD) (say(&BY_PAD)) } (button("by-touch", &join_by_touch, &icons::FINGER, &BY_TOUCH)) }
        }
    }
}

impl ActionHandler for AtOneScreen {
    type Action = Action;

    fn act(&mut self, shell: &mut Shell, action: Action, value: &str) {
        let Some(view) = &self.versus.host.view else { return };
        match action {
            Action::Versus(VersusAction::JoinByTouch) => self.join(shell, Hand::Touch),
            Action::Versus(VersusAction::PauseOrResume) => {
                self.versus.is_paused = !self.versus.is_paused
            }
            Action::Table(TableAction::Edit(seat)) => table::edit(seat.and_then(|it| view.row(it))),
            Action::Table(TableAction::AskToRemove(seat)) => {
                table::ask_to_remove(view, seat, &REMOVE_RIVAL_NOTE)
            }
            Action::Table(TableAction::Watch(seat)) => self.watch(shell, seat),
            Action::Host(action) => {
                match self.versus.act(action, value, &self.choices) {
                    Ok(()) => table::close_form(),
                    Err(error) => ui::toast(host_error(error)),
                }
                for it in self.versus.host.notices.drain(..) {
                    ui::toast(notice(it));
                }
            }
            Action::Room(_) => {}
        }
        self.catch_up(shell);
    }
}

impl Screen for AtOneScreen {
    fn frame(&mut self, shell: &mut Shell, seconds: f32) -> bool {
        let unplugged = |versus: &Versus| versus.rivals.iter().filter(|it| it.is_unplugged).count();
        let was_unplugged = unplugged(&self.versus);
        self.wake_lock.hold();
        self.poll_pads(shell);
        if !self.versus.is_between_rounds() || was_unplugged != unplugged(&self.versus) {
            self.versus.frame(seconds);
            self.catch_up(shell);
        }
        match &mut self.showing {
            Showing::Lobby(lobby) => lobby.frame(shell, seconds),
            Showing::Fields(fields) => {
                fields.frame(shell, &mut self.versus, seconds);
                !self.versus.is_paused
            }
        }
    }

    fn press(&mut self, shell: &mut Shell, press: &Press) -> bool {
        if table::closes_form(press) {
            return true;
        }
        // The press that takes a seat must not also use the button that has the focus.
        if press.is_pad() && press.is_fresh() && self.poll_pads(shell) {
            return true;
        }
        let key_use = self.versus.press(press);
        if let Showing::Lobby(lobby) = &mut self.showing
            && lobby.guards_against(press)
        {
            return true;
        }
        if let KeyUse::Joins(hand) = key_use {
            self.join(shell, hand);
        }
        key_use != KeyUse::Unused
    }

    fn release_keys(&mut self) {
        for rival in &mut self.versus.rivals {
            if let Some(racer) = &mut rival.racer {
                racer.controls.release_keys();
            }
        }
    }

    fn pointer(&mut self, _: &mut Shell, pointer: &Pointer) {
        match &mut self.showing {
            Showing::Fields(fields) => fields.pointer(&mut self.versus, pointer),
            Showing::Lobby(lobby) => lobby.pointer(pointer),
        }
    }

    fn resize(&mut self) {
        match &mut self.showing {
            Showing::Lobby(lobby) => lobby.fit(),
            Showing::Fields(fields) => fields.fit(&self.versus),
        }
    }

    fn repaint(&mut self) {
        match &mut self.showing {
            Showing::Lobby(lobby) => lobby.repaint(),
            Showing::Fields(fields) => fields.repaint(&self.versus),
        }
    }

    fn interrupt(&mut self, _: &mut Shell) {
        self.versus.interrupt();
    }

    fn note_change(&mut self, shell: &mut Shell) {
        self.catch_up(shell);
    }

    fn leave(self: Box<Self>, shell: &mut Shell) {
        shell.left_match = Some(Box::new((self.route, self.versus)));
    }
}
