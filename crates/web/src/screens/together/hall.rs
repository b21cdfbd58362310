//! Between rounds: who is here, how the last round went, and what is next.

use super::{
    plan::{self, Mazes},
    podium::{self, Highlight},
    rules,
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
use nearmiss_client::{
    devices::Focus,
    route::Route,
    together::{Games, Guest},
};

/// Hands that are still playing press nothing for this long.
const GUARD_SECONDS: f32 = 1.5;

pub struct Hall {
    table: Table,
    invitation: Region,
    extras: Region,
    podium: Region,
    plan: Region,
    starter: Region,
    highlight: Option<Highlight>,
    mazes: Mazes,
    /// The seconds since the round ended, while it is being celebrated.
    age: Option<f32>,
}

impl Hall {
    /// `follows_round` says that this page has just seen the round end.
    pub fn open(
        shell: &mut Shell,
        title: &str,
        guest: &Guest,
        games: &Games,
        follows_round: bool,
    ) -> Self {
        let view = guest.view.as_ref().expect("a hall has a view");
        let round = view.round.as_ref().filter(|round| round.length > 0);
        let markup = html! {
            .together.hall.hosted[view.is_host].results[round.is_some()].fresh[follows_round] inert[follows_round] data-style=[round.map(|it| palette(rules(it).0))] {
                header {
                    a.tool href=(Route::Rooms) aria-label=(say(&words::BACK)) title=(say(&words::BACK)) { (icons::BACK) }
                    h1 { (title) }
                    p #line role="status" {}
                    #extras {}
                    (field::switches())
                }
                #invitation {}
                @if round.is_some() { section #podium {} @if view.highlight.is_some() { #highlight {} } }
                section.picks { #plan {} #starter {} }
                (table::markup())
            }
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
            highlight: round.and_then(|_| Highlight::open(view, games)),
            mazes: Mazes::of(&mut shell.tab),
            age: follows_round.then_some(0.0),
        }
    }

    pub fn is_guarded(&self) -> bool {
        self.age.is_some_and(|age| age < GUARD_SECONDS)
    }

    /// `invitation` says how to join, and `extras` go in the heading.
    pub fn show(&mut self, guest: &Guest, invitation: Markup, extras: Markup) {
        let Some(view) = &guest.view else { return };
        let may_pick = view.is_host && !view.is_closed;
        self.table.show(guest);
        let results = view.round.as_ref().filter(|round| round.length > 0);
        let changes = [
            self.invitation.update(invitation),
            self.extras.update(extras),
            results.is_some_and(|round| self.podium.update(podium::markup(view, round))),
            self.plan.update(html! { @if may_pick { (plan::chooser(view, &self.mazes)) } }),
            self.starter.update(html! { @if !view.is_closed { (plan::summary(view)) } @if may_pick { (plan::starter(view)) } }),
        ];
        if changes.contains(&true) {
            paint_emblems();
            self.fit();
        }
    }

    /// Returns whether it wants another frame.
    pub fn frame(&mut self, shell: &mut Shell, seconds: f32) -> bool {
        if let Some(was) = self.age {
            let passes = |moment: f32| was <= moment && moment < was + seconds;
            podium::REVEALS
                .iter()
                .filter(|it| passes(it.0))
                .for_each(|it| shell.audio.play(it.1, 0, 0.0));
            if passes(GUARD_SECONDS) {
                dom::flag(&dom::get(".hall"), "inert", false);
                focus_on_start();
            }
            self.age =
                Some(was + seconds).filter(|&age| podium::REVEALS.iter().any(|it| age <= it.0));
        }
        self.highlight.as_mut().is_some_and(|it| it.frame(shell, seconds)) | self.age.is_some()
    }

    pub fn fit(&mut self) {
        self.highlight.iter_mut().for_each(Highlight::fit);
    }

    pub fn repaint(&mut self) {
        self.highlight.iter_mut().for_each(Highlight::repaint);
    }
}

/// Unless the focus is in use, or that would scroll the podium away.
pub fn focus_on_start() {
    let is_in_sight = |start| dom::bounds(&start).centre.y < dom::window_size().y;
    if focus::kind() == Focus::Page && dom::find("#start").is_some_and(is_in_sight) {
        focus::move_to("#start");
    }
}
