//! The end of a round: the first three, and the closest call played again.

use super::{badge, colour, round_name, rules, tile::Tile};
use crate::{
    platform::dom,
    screens::Shell,
    ui::{
        widgets::emblem,
        words::{self, fill, say, together::*},
    },
};
use maud::{Markup, html};
use nearmiss_api::rooms::{Round, View};
use nearmiss_client::{
    clock::Clock,
    take::{CLIP, Shot, Take},
    together::{Games, Standing, podium},
};
use nearmiss_games::Entry;
use nearmiss_sim::{Tick, replay::Replay};
use nearmiss_stage::sound::{Sound, common};
use std::rc::Rc;

/// The seconds at which the steps rise, as podium.css has them, and how each sounds.
pub const REVEALS: [(f32, &Sound); 3] =
    [(0.3, &common::PICKUP), (1.1, &common::ADVANCE), (2.2, &common::VICTORY)];
const CONFETTI: u32 = 48;
const SLOW_MOTION: f32 = 0.7;

pub fn markup(view: &View, round: &Round) -> Markup {
    let ((game, unit), steps, ends_match) = (rules(round), podium(view), round.ends_match());
    let results = || {
        view.rows.iter().filter_map(|row| {
            if ends_match {
                Some(row.points).filter(|_| !row.is_removed)
            } else {
                row.result.map(|it| it.0)
            }
        })
    };
    let worth = |it: &Standing| {
        if ends_match {
            fill(&POINTS_WON, &[&it.row.points])
        } else {
            words::score(unit, it.score.unwrap_or(0))
        }
    };
    let own = view.seat.and_then(|seat| view.rows.get(usize::from(seat)));
    let own =
        own.and_then(|row| if ends_match { Some(row.points) } else { row.result.map(|it| it.0) });
    html! {
        p.kind { (round_name(round)) " · " (say(&game.name)) }
        h2 aria-live="polite" {
            @match &steps[..] {
                [] => (say(&NO_SCORES)),
                [_, second, ..] if second.place == Some(1) => (say(&TIE)),
                [winner, ..] => {
                    @let (before, after) = say(if ends_match { &MATCH_WINNER } else { &ROUND_WINNER }).split_once("{0}").unwrap_or_default();
                    (before) bdi { (winner.row.name) } (after)
                }
            }
        }
        ol.steps {
            @for step in &steps {
                li data-place=[step.place] data-style=(colour(step.row.seat)) {
                    .winner {
                        @if step.place == Some(1) { svg.crown viewBox="0 0 40 26" aria-hidden="true" { path d="M4 24 1 5l11 8 8-12 8 12 11-8-3 19z" {} } }
                        (badge(step.row)) b { (worth(step)) }
                    }
                    .step { (step.place.unwrap_or(0)) (emblem(game)) }
                }
            }
        }
        @if let Some(own) = own { p.yours { (fill(&YOU_CAME, &[&(1 + results().filter(|&it| it > own).count()), &results().count()])) } }
        .confetti aria-hidden="true" {
            @for piece in (0..CONFETTI).filter(|_| !steps.is_empty()) {
                i data-style=(format!("{};--x:{};--y:{}", colour(piece as u16), piece * 61 % 97, piece * 37 % 23)) {}
            }
        }
    }
}

pub struct Highlight {
    entry: &'static Entry,
    replay: Rc<Replay>,
    moment: Option<Tick>,
    take: Take,
    tile: Tile,
    clock: Clock,
    /// The ticks shown so far, once the take is ready.
    played: Option<Tick>,
}

impl Highlight {
    /// Fills `#highlight`.
    pub fn open(view: &View, games: &Games) -> Option<Self> {
        let highlight = view.highlight.as_ref()?;
        let (replay, row) = (
            Rc::new(Replay::from_bytes(&highlight.replay).ok()?),
            view.rows.get(usize::from(highlight.seat))?,
        );
        let (entry, moment) = (games.find(&replay.header.game)?, highlight.moment);
        let take = Take::new(entry, replay.clone(), Shot::Clip, moment).ok()?;
        dom::render("#highlight", &Tile::markup(0, &html! {}));
        let mut tile = Tile::new(0, None);
        let (before, after) =
            say(if moment.is_some() { &CLOSEST_CALL } else { &BEST_TRY }).split_once("{0}")?;
        tile.caption(row.seat, html! { span { (before) bdi { (row.name) } (after) } });
        let mut highlight =
            Self { entry, replay, moment, take, tile, clock: Clock::default(), played: None };
        highlight.fit();
        Some(highlight)
    }

    pub fn fit(&mut self) {
        let size = dom::size(&dom::get("#highlight"));
        self.tile.fit(
            nearmiss_sim::geometry::Rect::around(size / 2.0, size),
            &self.take.show,
            false,
        );
    }

    pub fn repaint(&mut self) {
        self.tile.start_afresh();
        self.fit();
    }

    /// Returns whether it wants another frame.
    pub fn frame(&mut self, shell: &Shell, seconds: f32) -> bool {
        let Some(played) = &mut self.played else {
            self.played = shell.tab.work_a_slice(|| self.take.prepare_a_little().then_some(0));
            return true;
        };
        let ticks =
            self.clock.ticks(seconds.min(nearmiss_client::clock::LONGEST_FRAME) * SLOW_MOTION);
        self.take.show.scene.set_comfort(shell.comfort);
        self.take.play(ticks);
        self.tile.draw(&self.take.show, 1.0, seconds);
        *played += ticks;
        if *played >= CLIP {
            let again = Take::new(self.entry, self.replay.clone(), Shot::Clip, self.moment);
            let (Ok(take), false) = (again, shell.comfort.reduced_motion) else { return false };
            (self.take, self.played) = (take, None);
        }
        true
    }
}
