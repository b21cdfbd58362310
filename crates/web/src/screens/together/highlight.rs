//! The lobby's field, which plays a try again.

use super::{Action, RoomAction, around, name, tile::FieldTile};
use crate::{
    platform::dom,
    screens::Shell,
    ui::{
        icons,
        widgets::button,
        words::{self, together::*},
    },
};
use maud::{Markup, html};
use nearmiss_api::rooms::{Row, View};
use nearmiss_client::together::{Games, Rerun};
use nearmiss_sim::{geometry::Rect, replay::Replay};
use nearmiss_stage::Text;
use std::rc::Rc;

/// It fills `#highlight`.
pub struct RerunField {
    rerun: Rerun,
    tile: FieldTile,
}

impl RerunField {
    /// The round's closest call.
    pub fn of_round(view: &View, games: &Games) -> Option<Self> {
        let highlight = view.highlight.as_ref()?;
        let replay = Replay::from_bytes(&highlight.replay).ok()?;
        let row = view.row(highlight.seat).filter(|row| !row.name.is_empty())?;
        let title = if highlight.moment.is_some() { &CLOSEST_CALL } else { &BEST_TRY };
        let entry = games.find(&replay.header.game)?;
        let rerun = Rerun::highlight(entry, replay.into(), highlight.moment)?;
        Some(Self::open(rerun, row, title, &html! {}))
    }

    pub fn whole_try(replay: Rc<Replay>, row: &Row, games: &Games) -> Option<Self> {
        let rerun = Rerun::whole_try(games.find(&replay.header.game)?, replay)?;
        let stop = Action::Room(RoomAction::StopWatching);
        Some(Self::open(
            rerun,
            row,
            &BEST_TRY,
            &button("close", &stop, &icons::CLOSE, &words::CLOSE),
        ))
    }

    fn open(rerun: Rerun, row: &Row, title: &Text, extra: &Markup) -> Self {
        dom::render("#highlight", &FieldTile::markup(0, extra));
        let mut tile = FieldTile::new(0, None);
        tile.caption(row.seat, around(title, &name(&row.name)));
        let mut field = Self { rerun, tile };
        field.fit();
        field
    }

    pub fn fit(&mut self) {
        let size = dom::size(&dom::get("#highlight"));
        self.tile.fit(Rect::around(size / 2.0, size), self.rerun.runner(), false);
    }

    pub fn repaint(&mut self) {
        self.tile.start_afresh();
        self.fit();
    }

    /// Returns whether it wants another frame.
    pub fn frame(&mut self, shell: &Shell, seconds: f32) -> bool {
        let is_moving = self.rerun.frame(&shell.tab, shell.comfort, seconds);
        if self.rerun.has_picture() {
            self.tile.draw(self.rerun.runner(), seconds);
        }
        is_moving
    }
}
