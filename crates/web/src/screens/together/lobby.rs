//! Between rounds: who is here, how the last round went, and what is next.

use super::{
    game_and_unit,
    highlight::RerunField,
    plan, podium,
    table::{self, Table},
};
use crate::{
    platform::{dom, focus},
    screens::Shell,
    ui::{
        self, Region, field, icons,
        widgets::{paint_emblems, palette},
        words::{self, say},
    },
};
use maud::{Markup, html};
use nearmiss_api::rooms::{Row, SeatId};
use nearmiss_client::{
    Guard,
    devices::{Focus, Pointer, PointerPhase, Press},
    route::Route,
    together::{Choices, Entrance, Games, RoomClient},
};
use nearmiss_sim::replay::Replay;
use std::rc::Rc;

pub struct Lobby {
    table: Table,
    invitation: Region,
    extras: Region,
    podium: Region,
    plan: Region,
    starter: Region,
    rerun: Option<RerunField>,
    /// Whose try it is.
    rerun_seat: Option<SeatId>,
    options: Region,
    has_options_open: bool,
    /// Until the hands that played have come to rest.
    guard: Option<Guard>,
    /// The seconds since the round ended, while it is being celebrated.
    age: Option<f32>,
}

impl Lobby {
    pub fn open(
        shell: &mut Shell,
        title: &str,
        client: &RoomClient,
        games: &Games,
        entrance: Entrance,
    ) -> Self {
        let celebrates = entrance != Entrance::Quiet;
        let guard = if entrance == Entrance::AfterPlaying {
            Some(Guard::after_round(podium::WINNER_SHOWS))
        } else {
            None
        };
        let view = client.view.as_ref().expect("a lobby has a view");
        let round = view.round.as_ref();
        let game = round.map(game_and_unit).map(|(game, _)| game);
        let markup = html! {
            .together.hall.hosted[view.is_host].results[round.is_some()].fresh[celebrates] inert[guard.is_some()] data-style=[game.map(palette)] {
                header {
                    a.tool href=(Route::Rooms) aria-label=(say(&words::BACK)) title=(say(&words::BACK)) { (icons::BACK) }
                    h1 { (title) }
                    p #line role="status" {}
                    #extras {}
                    (field::switches())
                }
                #invitation {}
                @if round.is_some() { section #podium {} #highlight {} }
                section.picks { #plan {} #starter {} }
                (table::markup())
            }
            #options.together {}
        };
        shell.audio.stop_loops();
        ui::show(title, &markup);
        Self {
            table: Table::new(),
            invitation: Region::new("#invitation"),
            extras: Region::new("#extras"),
            podium: Region::new("#podium"),
            plan: Region::new("#plan"),
            starter: Region::new("#starter"),
            rerun: if round.is_some() { RerunField::of_round(view, games) } else { None },
            rerun_seat: view.highlight.as_ref().map(|highlight| highlight.seat),
            options: Region::new("#options"),
            has_options_open: false,
            guard,
            age: if celebrates { Some(0.0) } else { None },
        }
    }

    /// Returns whether the press is to do nothing.
    pub fn guards_against(&mut self, press: &Press) -> bool {
        self.guard.as_mut().is_some_and(|guard| guard.stops(press))
    }

    pub fn pointer(&mut self, pointer: &Pointer) {
        if pointer.phase == PointerPhase::Up
            && let Some(guard) = &mut self.guard
        {
            guard.note_touch();
        }
    }

    /// Shows a try over the lobby, or stops showing it.
    pub fn watch(&mut self, watched: Option<(Rc<Replay>, &Row)>, games: &Games) {
        dom::class(&dom::get(".hall"), "watching", watched.is_some());
        dom::render("#highlight", &html! {});
        self.rerun_seat = watched.as_ref().map(|(_, row)| row.seat);
        self.rerun = watched.and_then(|(replay, row)| RerunField::whole_try(replay, row, games));
        focus::move_to("#close");
    }

    /// Shows the room's options over the lobby, or stops showing them.
    pub fn show_options(&mut self, options: Option<Markup>) {
        let was_open = self.has_options_open;
        self.has_options_open = options.is_some();
        self.options.show(options.unwrap_or_default());
        if was_open != self.has_options_open {
            dom::flag(&dom::get(".hall"), "inert", self.has_options_open);
            focus::move_to(if self.has_options_open { "#close-options" } else { "#room-options" });
        }
    }

    pub fn has_options_open(&self) -> bool {
        self.has_options_open
    }

    /// `invitation` says how to join, and `extras` go in the heading.
    pub fn show(
        &mut self,
        client: &RoomClient,
        choices: &Choices,
        invitation: Markup,
        extras: Markup,
    ) {
        let Some(view) = &client.view else { return };
        if self.rerun_seat.and_then(|seat| view.row(seat)).is_some_and(|row| row.name.is_empty()) {
            // Its player has been removed.
            self.watch(None, &choices.games);
        }
        dom::class(&dom::get(".hall"), "shut", view.is_closed);
        let may_pick = view.is_host && !view.is_closed;
        self.table.show(client);
        let has_new_podium = match &view.round {
            Some(round) => self.podium.update(podium::markup(view, round)),
            None => false,
        };
        if has_new_podium && self.age.is_none() {
            // A new name does not bring the confetti back.
            dom::class(&dom::get(".hall"), "fresh", false);
        }
        let changes = [
            self.invitation.update(invitation),
            self.extras.update(extras),
            has_new_podium,
            self.plan.update(html! { @if may_pick { (plan::chooser(client, choices)) } }),
            self.starter.update(html! { @if !view.is_closed { (plan::starter(client, view)) } }),
        ];
        if changes.contains(&true) {
            paint_emblems();
            self.fit();
        }
    }

    /// Returns whether it wants another frame.
    pub fn frame(&mut self, shell: &mut Shell, seconds: f32) -> bool {
        self.celebrate(shell, seconds);
        if let Some(guard) = &mut self.guard {
            guard.advance(seconds, false);
            if guard.is_open() {
                self.guard = None;
                dom::flag(&dom::get(".hall"), "inert", false);
                focus_on_start();
            }
        }
        let is_rerun_moving = match &mut self.rerun {
            Some(rerun) => rerun.frame(shell, seconds),
            None => false,
        };
        is_rerun_moving || self.age.is_some() || self.guard.is_some()
    }

    /// Plays the sound of each step of the podium as it rises.
    fn celebrate(&mut self, shell: &mut Shell, seconds: f32) {
        let Some(before) = self.age else { return };
        let age = before + seconds;
        for reveal in &podium::REVEALS {
            if before <= reveal.seconds && reveal.seconds < age {
                shell.audio.play(reveal.sound, 0, 0.0);
            }
        }
        let has_more = podium::REVEALS.iter().any(|reveal| age <= reveal.seconds);
        self.age = if has_more { Some(age) } else { None };
    }

    pub fn fit(&mut self) {
        if let Some(rerun) = &mut self.rerun {
            rerun.fit();
        }
    }

    pub fn repaint(&mut self) {
        if let Some(rerun) = &mut self.rerun {
            rerun.repaint();
        }
    }
}

/// Unless the focus is in use, or that would scroll the podium away.
pub fn focus_on_start() {
    let is_in_sight = |start| dom::bounds(&start).centre.y < dom::window_size().y;
    if focus::kind() == Focus::Page && dom::find("#start").is_some_and(is_in_sight) {
        focus::move_to("#start");
    }
}
