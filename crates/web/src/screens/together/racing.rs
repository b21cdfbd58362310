//! A player's own field during a round, under the clock, their place and the score to catch.

use super::{Action, Countdown, call, round_name, rules};
use crate::{
    platform::{dom, focus},
    screens::{Shell, play},
    ui::{
        self, Region,
        field::{self, Field},
        icons,
        touch_pad::{self, TouchPad},
        widgets::tool,
        words::{self, fill, say, together::*},
    },
};
use maud::html;
use nearmiss_api::rooms::Round;
use nearmiss_client::{
    Phase, Picture,
    route::Route,
    together::{Guest, Racer, Stage, Track},
};

const WORDS_EVERY_SECONDS: f32 = 0.5;

pub struct Racing {
    pub racer: Racer,
    pub field: Field,
    round: Round,
    touch_pad: TouchPad,
    overlay: Region,
    standing: Region,
    countdown: Countdown,
    since_words: f32,
    /// The count that shows, and whether a wreck does.
    shown: (Option<u8>, bool),
}

impl Racing {
    pub fn open(shell: &mut Shell, guest: &mut Guest, round: Round, track: Track) -> Self {
        let (game, mode) = (rules(&round).0, track.mode);
        let tools = html! {
            a.tool href=(Route::Menu) aria-label=(say(&words::MENU)) title=(say(&words::MENU)) { (icons::BACK) }
            @if guest.view.as_ref().is_some_and(|view| view.is_host) { (tool("end", &Action::End, &icons::FLAG, &END_ROUND)) }
        };
        let rest = html! {
            h1.unseen { (say(&game.name)) }
            .race { b #clock role="timer" {} p #standing {} p #line role="status" {} }
            (touch_pad::markup(mode))
            #overlay {}
        };
        ui::show_fixed(say(&game.name), &field::markup(game, "playing", &tools, &rest));
        focus::move_to("#run");
        guest.outfit = shell.tab.career().outfit(game.id);
        let racer = Racer::new(track, guest);
        Self {
            field: Field::new(mode, &racer.picture(round.seed)),
            racer,
            round,
            touch_pad: TouchPad::default(),
            overlay: Region::new("#overlay"),
            standing: Region::new("#standing"),
            countdown: Countdown::default(),
            since_words: WORDS_EVERY_SECONDS,
            shown: (None, false),
        }
    }

    pub fn frame(&mut self, shell: &mut Shell, guest: &mut Guest, seconds: f32, now: f64) {
        let (stage, racer) = (guest.stage(now), &mut self.racer);
        (racer.controls.stick, racer.controls.is_turned) =
            (shell.stick, self.field.layout.is_turned);
        racer.frame(guest, seconds, now);
        racer.show.scene.set_comfort(shell.comfort);
        if stage == Stage::Playing {
            self.field.keep_pace(&mut shell.pace, shell.tab.machine.stopwatch(), &mut racer.show);
            if racer.show.run.is_over() {
                shell.audio.hold(None);
            }
            for impact in field::perform(racer.track.entry, &mut racer.show, &mut *shell.audio) {
                shell.buzz(impact);
            }
        }
        self.touch_pad.show(&racer.controls);
        let phase = match stage {
            Stage::Playing => Phase::Playing,
            Stage::Waiting => Phase::Over,
            _ => Phase::Ready,
        };
        let (picture, shown) = (
            Picture { phase, ..racer.picture(self.round.seed) },
            (racer.count(), racer.show.run.is_over()),
        );
        self.field.draw(&picture, seconds);
        if self.countdown.show(shell, stage, guest.time_left(now))
            | (std::mem::replace(&mut self.shown, shown) != shown)
        {
            self.field.describe(&picture);
            self.show_overlay(shell, stage);
        }
        self.since_words += seconds;
        if self.since_words >= WORDS_EVERY_SECONDS {
            self.since_words = 0.0;
            self.show_standing(guest);
        }
    }

    fn show_overlay(&mut self, shell: &Shell, stage: Stage) {
        let Track { entry, mode, .. } = self.racer.track;
        self.overlay.show(html! {
            @match (stage, self.racer.count()) {
                (Stage::Briefing(None), _) => .ready-place { .ready {
                    p.kind { (round_name(&self.round)) }
                    h2 { (say(&entry.name)) }
                    p.goal { (say(&mode.goal)) }
                    (play::how_to_play(shell, mode, self.field.layout.is_turned))
                    p.prompt { (say(&BEST_COUNTS)) }
                } },
                (Stage::Playing, Some(beat)) => b.count { (beat) },
                _ => (call(stage)),
            }
        });
        play::place_card(&self.field, &self.racer.show.run);
    }

    fn show_standing(&mut self, guest: &Guest) {
        let Some(pulse) = guest.view.as_ref().map(|view| view.pulse) else { return };
        let score = |score| words::score(self.racer.track.mode.unit, score);
        self.standing.show(html! {
            b { (fill(&PLACE_OF, &[&pulse.place, &pulse.players])) }
            span { (fill(&YOUR_BEST, &[&score(self.racer.best(guest))])) }
            @match pulse.above {
                Some(above) => span.rival { (fill(&TO_CATCH, &[&score(above)])) },
                None if pulse.best > 0 => span.lead { (say(&LEADING)) },
                None => {}
            }
        });
        dom::class(&dom::get(".race"), "unscored", pulse.above.is_none() && pulse.best == 0);
    }

    pub fn fit(&mut self) {
        self.field.fit(&self.racer.show);
        play::place_card(&self.field, &self.racer.show.run);
    }
}
