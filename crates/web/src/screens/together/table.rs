//! The standings, and the form that renames or removes a player.

use super::{Action, TableAction, badge, colour, game_and_unit, name};
use crate::{
    platform::{dom, focus},
    ui::{
        Region,
        action::code,
        icons::{self, Icon},
        name_form,
        widgets::{button, tool},
        words::{self, fill, say, together::*},
    },
};
use maud::{Markup, html};
use nearmiss_api::rooms::{Presence, Row, SeatId, View, split_number};
use nearmiss_client::{
    devices::Press,
    together::{HostAction, RoomClient, Standing, standings},
};
use nearmiss_games::Unit;
use nearmiss_stage::Text;

/// A row slides from no further away than this, so that one from far below is seen to arrive.
const LONGEST_SLIDE: isize = 8;

pub struct Table {
    /// The seats in the order in which they show.
    order: Vec<SeatId>,
    /// Each row's cells, as they show.
    cells: Vec<String>,
    heading: Region,
}

pub fn markup() -> Markup {
    html! { section.standings { #roll {} #edit {} .rows tabindex="0" role="group" aria-labelledby="roll" { table aria-label=(say(&STANDINGS)) { tbody {} } } } }
}

/// Asks whether a player is really to go. `note` says what that does.
pub fn ask_to_remove(view: &View, seat: SeatId, note: &Text) {
    let Some(row) = view.row(seat) else { return };
    let question = html! {
        p { (fill(note, &[&row.name])) }
        (button("unedit", &Action::Table(TableAction::Edit(None)), &icons::CLOSE, &words::CANCEL))
        (button("remove", &Action::Host(HostAction::Remove(seat)), &icons::BIN, &words::REMOVE_FOR_GOOD))
    };
    dom::render("#edit", &question);
    focus::move_to("#unedit");
}

/// Opens the form for a player, or closes it.
pub fn edit(row: Option<&Row>) {
    let form = html! {
        @if let Some(row) = row {
            p.whose { (name(&row.name)) }
            (name_form::form("rename", &Action::Host(HostAction::Rename(row.seat)), split_number(&row.name).0, &RENAME))
            (button("remove", &Action::Table(TableAction::AskToRemove(row.seat)), &icons::BIN, &REMOVE))
            (tool("unedit", &Action::Table(TableAction::Edit(None)), &icons::CLOSE, &words::CANCEL))
        }
    };
    dom::render("#edit", &form);
    if row.is_some() {
        focus::select("#rename input");
    }
}

/// Returns whether the press has closed the form.
pub fn closes_form(press: &Press) -> bool {
    let closes = press.code == "Escape" && dom::find("#edit *").is_some();
    if closes {
        edit(None);
    }
    closes
}

pub fn close_form() {
    if dom::find("#edit").is_some() {
        edit(None);
    }
}

impl Table {
    pub fn new() -> Self {
        Self { order: Vec::new(), cells: Vec::new(), heading: Region::new("#roll") }
    }

    /// Only the rows that have changed are written, since a room may have hundreds.
    pub fn show(&mut self, client: &RoomClient) {
        let Some(view) = &client.view else { return };
        let focus = focus::remember();
        let all = standings(view, &client.live);
        let is_in_round = view.is_in_round();
        let has_points = !is_in_round && all.iter().any(|it| it.place.is_some());
        self.heading.show(html! {
            h2 {
                @if all.is_empty() { (say(&NOBODY_YET)) }
                @else if !has_points { (fill(&PLAYER_COUNT, &[&all.len()])) }
                @else {
                    (say(if view.is_match_over { &FINAL } else { &MATCH_SO_FAR }))
                    small { (say(&POINTS)) }
                }
            }
        });
        dom::class(&dom::get(".standings"), "unranked", !is_in_round && !has_points);
        let unit = match &view.round {
            Some(round) => {
                let (_, unit) = game_and_unit(round);
                unit
            }
            None => Unit::Points,
        };
        let is_first = self.order.is_empty();
        if all.len() != self.order.len() {
            dom::render(".standings tbody", &html! { @for _ in &all { tr {} } });
            self.cells = vec![String::new(); all.len()];
        }
        for (index, (standing, element)) in all.iter().zip(dom::all(".standings tr")).enumerate() {
            let cells = cells(standing, view, unit, has_points).into_string();
            let seat = standing.row.seat;
            if self.cells[index] != cells {
                let was = self.order.iter().position(|&it| it == seat);
                let slide = was.map_or(0, |was| {
                    (was.cast_signed() - index.cast_signed()).clamp(-LONGEST_SLIDE, LONGEST_SLIDE)
                });
                element.set_inner_html(&cells);
                dom::restyle(&element, &format!("{};--slide:{slide}", colour(seat)));
                dom::class(&element, "own", view.seat == Some(seat));
                dom::class(&element, "away", !standing.is_here);
                dom::class(&element, "moved", slide != 0);
                dom::class(&element, "new", was.is_none() && !is_first);
                self.cells[index] = cells;
            }
        }
        self.order = all.iter().map(|it| it.row.seat).collect();
        focus.restore();
    }
}

fn cells(
    &Standing { row, place, score, is_here }: &Standing,
    view: &View,
    unit: Unit,
    has_points: bool,
) -> Markup {
    let control = |action: TableAction, icon: &Icon, label: &Text| {
        let label = fill(label, &[&row.name]);
        html! { button.tool data-do=(code(&Action::Table(action))) aria-label=(label) title=(label) { (icon) } }
    };
    html! {
        td.place data-place=[place] { @if let Some(place) = place { (place) } }
        th scope="row" { (badge(row)) @if !is_here { span.unseen { " " (say(&AWAY)) } } }
        td.score data-label=[has_points.then(|| say(&THIS_ROUND))] { @if let Some(score) = score { (words::score(unit, score)) } }
        @if has_points { td.points { @if let Some(result) = row.result.filter(|it| (1..row.points).contains(&it.points)) { small { "+" (result.points) } " " } (row.points) } }
        td.tools {
            @let is_removed = row.presence == Presence::Removed;
            @if row.result.is_some() && !is_removed { (control(TableAction::Watch(row.seat), &icons::PLAY, &WATCH_TRY)) }
            @if view.is_host && !is_removed { (control(TableAction::Edit(Some(row.seat)), &icons::PENCIL, &CHANGE_PLAYER)) }
        }
    }
}
