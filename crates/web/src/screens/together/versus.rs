//! Two to four players at this screen.

use super::{
    Action, badge, colour,
    hall::{self, Hall},
    plan,
    side_by_side::SideBySide,
    table, use_styles,
};
use crate::{
    platform::pads,
    screens::{Opened, Screen, Shell, screen::Acts},
    ui::{
        self,
        action::code,
        icons,
        widgets::{button, keycap},
        words::{self, fill, say, together::*},
    },
};
use maud::{Markup, html};
use nearmiss_api::rooms::USUAL_MINUTES;
use nearmiss_client::{
    devices::{Pointer, Press},
    route::{Recording, Route},
    together::{Games, Hand, MOST_AT_ONE_SCREEN, Stage, Versus},
};
use nearmiss_games::{Listing, ModeListing};
use nearmiss_save::Command;
use nearmiss_sim::{Button, replay::Replay};
use nearmiss_stage::sound::common;

enum Showing {
    Hall(Box<Hall>),
    Fields(Box<SideBySide>),
}

struct AtOneScreen {
    versus: Box<Versus>,
    route: Route,
    games: Games,
    showing: Showing,
}

pub fn open(
    shell: &mut Shell,
    (game, mode): (&'static Listing, &'static ModeListing),
    games: Games,
) -> Opened {
    use_styles();
    // A stray Back must not cost the match.
    let (route, left) = (Route::Versus(game, mode), shell.left_match.take());
    let left = left
        .and_then(|it| it.downcast::<(Route, Box<Versus>)>().ok())
        .filter(|it| it.0 == route)
        .map(|it| it.1);
    let versus = left.unwrap_or_else(|| {
        Box::new(Versus::new(
            &mut shell.tab,
            games.clone(),
            games.plan(Some(game.id), mode.id, &[], USUAL_MINUTES),
        ))
    });
    let mut screen =
        AtOneScreen { showing: lay_out(shell, &versus, &games, false), versus, route, games };
    screen.catch_up(shell);
    Ok(Box::new(screen))
}

fn lay_out(shell: &mut Shell, versus: &Versus, games: &Games, follows_round: bool) -> Showing {
    let round = versus.host.round().filter(|_| !versus.is_between_rounds());
    match round.and_then(|round| Some((round, games.track(round)?))) {
        Some((round, track)) => {
            Showing::Fields(SideBySide::open(shell, versus, round, track).into())
        }
        None => Showing::Hall(
            Hall::open(shell, say(&SIDE_BY_SIDE), &versus.host, games, follows_round).into(),
        ),
    }
}

impl AtOneScreen {
    fn catch_up(&mut self, shell: &mut Shell) {
        if matches!(self.showing, Showing::Hall(_)) != self.versus.is_between_rounds() {
            self.showing =
                lay_out(shell, &self.versus, &self.games, self.versus.stage() == Stage::Results);
        }
        if let Showing::Hall(hall) = &mut self.showing {
            hall.show(&self.versus.host, seats(shell, &self.versus), html! {});
        }
    }

    fn join(&mut self, shell: &mut Shell, hand: Hand) {
        self.versus.join(&mut shell.tab, hand, |number| fill(&PLAYER, &[&number]));
        shell.audio.play(&common::PICKUP, self.versus.rivals.len() as i8, 0.0);
        self.catch_up(shell);
        hall::focus_on_start();
    }

    /// Returns whether a gamepad has joined.
    fn poll_pads(&mut self, shell: &mut Shell) -> bool {
        let hand = self.versus.poll_pads(&pads::read(), &shell.tab.settings().bindings);
        hand.inspect(|&hand| self.join(shell, hand)).is_some()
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
    let rows = versus.host.view.as_ref().map_or(&[][..], |view| &view.rows);
    let mut free = Hand::key_sets().filter(|&hand| versus.may_join(hand));
    html! {
        ul.seats {
            @for (rival, row) in versus.rivals.iter().zip(rows.iter().filter(|row| !row.is_removed)) {
                li.taken data-style=(colour(row.seat)) { p.you { (badge(row)) } (hand_markup(shell, rival.hand)) }
            }
            @for hand in free.by_ref().take(MOST_AT_ONE_SCREEN - versus.rivals.len()) {
                li {
                    p.by-keys { (say(&TAKE_A_SEAT)) } .by-keys { (hand_markup(shell, hand)) }
                    button.button.for-touch data-do=(code(&Action::JoinByTouch)) { (icons::FINGER) (say(&TAP_TO_JOIN)) }
                }
            }
        }
        @if versus.may_join(Hand::Touch) {
            .buttons.other-hands { span.device { (icons::PAD) (say(&BY_PAD)) } (button("by-touch", &Action::JoinByTouch, &icons::FINGER, &BY_TOUCH)) }
        }
    }
}

impl Acts for AtOneScreen {
    type Action = Action;

    fn act(&mut self, shell: &mut Shell, action: Action, value: &str) {
        let Some(view) = &self.versus.host.view else { return };
        match action {
            Action::JoinByTouch => self.join(shell, Hand::Touch),
            Action::AskToRemove(seat) => {
                view.rows.get(usize::from(seat)).map_or((), table::ask_to_remove)
            }
            Action::Afresh(is_afresh) => {
                if let Showing::Hall(hall) = &mut self.showing {
                    hall.is_afresh = is_afresh;
                }
            }
            Action::PauseOrResume => self.versus.is_paused ^= true,
            Action::Edit(seat) => {
                table::edit(seat.and_then(|seat| view.rows.get(usize::from(seat))))
            }
            Action::Watch(seat) => {
                match self.versus.best_try(seat).map(|it| Recording::of(Replay::from_bytes(it)?)) {
                    Some(Ok(recording)) => shell.go(Route::Watch(recording)),
                    _ => ui::toast(say(&words::REPLAY_GONE)),
                }
            }
            action => {
                let Some(order) = plan::order(&action, value, view, &self.games, &mut shell.tab)
                else {
                    return;
                };
                if matches!(self.showing, Showing::Hall(_)) {
                    table::edit(None);
                }
                self.versus.order(order);
                self.versus.host.refusals.drain(..).for_each(|cause| ui::toast(refusal(cause)));
            }
        }
        self.catch_up(shell);
    }
}

impl Screen for AtOneScreen {
    fn frame(&mut self, shell: &mut Shell, seconds: f32) -> bool {
        if let Showing::Hall(hall) = &mut self.showing {
            return hall.frame(shell, seconds);
        }
        self.poll_pads(shell);
        self.versus.frame(seconds);
        self.catch_up(shell);
        if let Showing::Fields(fields) = &mut self.showing {
            fields.frame(shell, &mut self.versus, seconds);
        }
        !self.versus.is_paused
    }

    fn press(&mut self, shell: &mut Shell, press: &Press) -> bool {
        let is_a_players = self.versus.press(press);
        if let Showing::Hall(hall) = &mut self.showing
            && hall.guards_against(press)
        {
            return true;
        }
        match &self.showing {
            // It is the first player's action key, which they will try at once.
            Showing::Hall(_) if press.code == "Space" => {
                self.versus.rivals.iter().any(|it| it.hand == Hand::Keys(0))
            }
            Showing::Hall(_) if !press.is_fresh() => false,
            Showing::Hall(_) if press.is_pad() => self.poll_pads(shell),
            // These work the page's own controls.
            Showing::Hall(_) if ["Enter", "Shift"].contains(&&*press.code) => false,
            Showing::Hall(_) => {
                let hand = Hand::of_key(&press.code)
                    .map(|it| it.0)
                    .filter(|&hand| self.versus.may_join(hand));
                hand.inspect(|&hand| self.join(shell, hand)).is_some()
            }
            Showing::Fields(_) if press.command == Some(Command::Pause) && !is_a_players => {
                self.versus.is_paused ^= press.is_fresh();
                true
            }
            // A key that has been held since play must not run through the panel's buttons.
            Showing::Fields(_) if self.versus.is_paused => press.repeat,
            Showing::Fields(_) => {
                is_a_players || press.command.is_some_and(|it| it != Command::Mute)
            }
        }
    }

    fn release_keys(&mut self) {
        self.versus
            .rivals
            .iter_mut()
            .flat_map(|it| &mut it.racer)
            .for_each(|it| it.controls.release_keys());
    }

    fn pointer(&mut self, _: &mut Shell, pointer: &Pointer) {
        if let Showing::Fields(fields) = &mut self.showing {
            fields.pointer(&mut self.versus, pointer);
        }
    }

    fn resize(&mut self) {
        match &mut self.showing {
            Showing::Hall(hall) => hall.fit(),
            Showing::Fields(fields) => fields.fit(&self.versus),
        }
    }

    fn repaint(&mut self) {
        match &mut self.showing {
            Showing::Hall(hall) => hall.repaint(),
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
