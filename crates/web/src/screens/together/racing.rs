//! A player's own field during a round, under the clock, their place and the score to catch.

use super::{Action, Countdown, game_and_unit, phase_banner, round_name};
use crate::{
    platform::focus,
    screens::{Shell, changes, play},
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
    Phase, RunView,
    route::Route,
    together::{HostAction, Racer, RoomClient, RoomPhase, RoundSetup},
};

pub struct Racing {
    pub racer: Racer,
    pub field: Field,
    round: Round,
    touch_pad: TouchPad,
    overlay: Region,
    standing: Region,
    countdown: Countdown,
    shown: Shown,
}

/// What the overlay and the field's description follow, beside the room's phase.
#[derive(Clone, Copy, Default, PartialEq)]
struct Shown {
    count: Option<u8>,
    is_wreck: bool,
    is_offline: bool,
}

impl Racing {
    pub fn open(
        shell: &mut Shell,
        client: &mut RoomClient,
        round: Round,
        setup: RoundSetup,
    ) -> Self {
        let (game, _) = game_and_unit(&round);
        let mode = setup.mode;
        let tools = html! {
            a.tool href=(Route::Menu) aria-label=(say(&words::MENU)) title=(say(&words::MENU)) { (icons::BACK) }
            @if client.is_host() { (tool("end", &Action::Host(HostAction::End), &icons::FLAG, &END_ROUND)) }
        };
        let rest = html! {
            h1.unseen { (say(&game.name)) }
            .race { b #clock role="timer" {} p #standing {} p #line role="status" {} }
            (touch_pad::markup(mode))
            #overlay {}
        };
        ui::show_fixed(say(&game.name), &field::markup(game, "playing", &tools, &rest));
        focus::move_to("#run");
        client.outfit = shell.tab.career().outfit(game.id);
        let racer = Racer::new(setup, client);
        Self {
            field: Field::new(mode, &racer.run_view(round.seed)),
            racer,
            round,
            touch_pad: TouchPad::default(),
            overlay: Region::new("#overlay"),
            standing: Region::new("#standing"),
            countdown: Countdown::default(),
            shown: Shown::default(),
        }
    }

    pub fn frame(&mut self, shell: &mut Shell, client: &mut RoomClient, seconds: f32, now: f64) {
        let phase = client.phase(now);
        let racer = &mut self.racer;
        racer.controls.stick = shell.pads.stick;
        racer.controls.is_turned = self.field.layout.is_turned;
        racer.frame(client, seconds, now);
        racer.runner.scene.set_comfort(shell.comfort);
        if phase == RoomPhase::Playing {
            self.field.keep_pace(&mut shell.pace, shell.tab.machine.stopwatch(), &mut racer.runner);
            if racer.runner.run.is_over() {
                shell.audio.hold(None);
            }
            for impact in field::perform(racer.setup.entry, &mut racer.runner, &mut *shell.audio) {
                shell.buzz(impact);
            }
        }
        self.touch_pad.show(&racer.controls);
        let run_phase = match phase {
            RoomPhase::Playing => Phase::Playing,
            RoomPhase::Waiting => Phase::Over,
            _ => Phase::Ready,
        };
        let run_view = RunView { phase: run_phase, ..racer.run_view(self.round.seed) };
        let shown = Shown {
            count: racer.count(),
            is_wreck: racer.runner.run.is_over(),
            is_offline: !client.is_connected(),
        };
        self.field.draw(&run_view, seconds);
        let is_new_phase = self.countdown.show(shell, phase, client.time_left(now));
        if is_new_phase || self.shown != shown {
            self.shown = shown;
            self.field.describe(&run_view);
            self.show_overlay(shell, phase);
            self.show_standing(client, now);
        }
    }

    fn show_overlay(&mut self, shell: &Shell, phase: RoomPhase) {
        let RoundSetup { entry, mode, .. } = self.racer.setup;
        self.overlay.show(html! {
            @match (phase, self.racer.count()) {
                (RoomPhase::Briefing(None), _) => .ready-place { .ready {
                    p.kind { (round_name(&self.round)) }
                    h2 { (say(&entry.name)) }
                    p.goal { (say(&mode.goal)) }
                    (changes::place())
                    (play::how_to_play(shell, mode, self.field.layout.is_turned))
                    p.prompt { (say(&BEST_COUNTS)) }
                } },
                (RoomPhase::Playing, Some(beat)) => b.count { (beat) },
                (RoomPhase::Waiting, _) if self.shown.is_offline => .late { (phase_banner(phase)) p.motto { (say(&MAY_NOT_COUNT)) } },
                _ => (phase_banner(phase)),
            }
        });
        changes::show(shell, entry.id, &self.round.course.level);
        play::place_card(&self.field, &self.racer.runner.run);
    }

    /// Text costs as much as a frame, so this follows a timer.
    pub fn show_standing(&mut self, client: &RoomClient, now: f64) {
        let standing = client.standing(now);
        let best = self.racer.best(client);
        let score = |score| words::score(self.racer.setup.mode.unit, score);
        self.standing.show(html! {
            @if let Some(pulse) = standing { b { (fill(&PLACE_OF, &[&pulse.place, &pulse.players])) } }
            @if standing.is_some() || best > 0 { span { (fill(&YOUR_BEST, &[&score(best)])) } }
            @match standing.map(|pulse| pulse.above) {
                Some(Some(above)) if above > best => span.rival { (fill(&TO_CATCH, &[&score(above)])) },
                Some(None) => span.lead { (say(&LEADING)) },
                // The room has not yet heard that the rival is caught, or cannot be reached.
                Some(Some(_)) | None => {}
            }
        });
    }

    pub fn fit(&mut self) {
        self.field.fit(&self.racer.runner);
        play::place_card(&self.field, &self.racer.runner.run);
    }
}
