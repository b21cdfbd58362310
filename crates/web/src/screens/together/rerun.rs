//! A try played again in the lobby, so that whoever watches is still there for the next round.

use super::{Action, RoomAction, around, name, tile::Tile};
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
use nearmiss_client::{
    clock::{self, Clock},
    take::{CLIP, Shot, Take},
    together::Games,
};
use nearmiss_games::Entry;
use nearmiss_sim::{Tick, geometry::Rect, replay::Replay, ticks};
use nearmiss_stage::Text;
use std::rc::Rc;

const SLOW_MOTION: f32 = 0.7;
const AFTER_END: Tick = ticks(1.5);

pub struct Rerun {
    entry: &'static Entry,
    replay: Rc<Replay>,
    /// What it is about, how long it lasts, and how fast it plays.
    cut: (Option<Tick>, Tick, f32),
    take: Take,
    tile: Tile,
    clock: Clock,
    /// The ticks shown so far, once the take is ready.
    played: Option<Tick>,
}

impl Rerun {
    /// The round's closest call. Like the next, it fills `#highlight`.
    pub fn highlight(view: &View, games: &Games) -> Option<Self> {
        let highlight = view.highlight.as_ref()?;
        let (replay, row) = (
            Replay::from_bytes(&highlight.replay).ok()?,
            view.row(highlight.seat).filter(|row| !row.name.is_empty())?,
        );
        let title = if highlight.moment.is_some() { &CLOSEST_CALL } else { &BEST_TRY };
        Self::open(
            replay.into(),
            games,
            (row, title),
            (highlight.moment, CLIP, SLOW_MOTION),
            &html! {},
        )
    }

    pub fn whole_try(replay: Rc<Replay>, row: &Row, games: &Games) -> Option<Self> {
        let (cut, close) = (
            (Some(0), replay.tape.ticks() + AFTER_END, 1.0),
            button("close", &Action::Room(RoomAction::StopWatching), &icons::CLOSE, &words::CLOSE),
        );
        Self::open(replay, games, (row, &BEST_TRY), cut, &close)
    }

    fn open(
        replay: Rc<Replay>,
        games: &Games,
        (row, title): (&Row, &Text),
        cut: (Option<Tick>, Tick, f32),
        extra: &Markup,
    ) -> Option<Self> {
        let entry = games.find(&replay.header.game)?;
        let take = Take::new(entry, replay.clone(), Shot::Clip, cut.0).ok()?;
        dom::render("#highlight", &Tile::markup(0, extra));
        let mut tile = Tile::new(0, None);
        tile.caption(row.seat, around(title, &name(&row.name)));
        let mut rerun =
            Self { entry, replay, cut, take, tile, clock: Clock::default(), played: None };
        rerun.fit();
        Some(rerun)
    }

    pub fn fit(&mut self) {
        let size = dom::size(&dom::get("#highlight"));
        self.tile.fit(Rect::around(size / 2.0, size), &self.take.show, false);
    }

    pub fn repaint(&mut self) {
        self.tile.start_afresh();
        self.fit();
    }

    /// Returns whether it wants another frame.
    pub fn frame(&mut self, shell: &Shell, seconds: f32) -> bool {
        let (moment, length, speed) = self.cut;
        let Some(played) = &mut self.played else {
            self.played = shell.tab.work_a_slice(|| self.take.prepare_a_little().then_some(0));
            return true;
        };
        let ticks = self.clock.ticks(seconds.min(clock::LONGEST_FRAME) * speed);
        self.take.show.scene.set_comfort(shell.comfort);
        self.take.play(ticks);
        self.tile.draw(&self.take.show, 1.0, seconds);
        *played += ticks;
        if *played >= length {
            let again = Take::new(self.entry, self.replay.clone(), Shot::Clip, moment);
            let (Ok(take), false) = (again, shell.comfort.reduced_motion) else { return false };
            (self.take, self.played) = (take, None);
        }
        true
    }
}
