//! The fields of the players at this screen, during a round.

use super::{Action, Countdown, VersusAction, badge, phase_banner, tile::FieldTile, wall};
use crate::{
    platform::{dom, focus},
    screens::{Shell, changes, play},
    ui::{
        Region,
        action::code,
        icons, touch_pad,
        widgets::{button, link, tool},
        words::{self, fill, say, together::*},
    },
};
use maud::{Markup, html};
use nearmiss_api::rooms::Round;
use nearmiss_client::{
    devices::Pointer,
    route::Route,
    together::{Hand, HostAction, PlayerField, RoomPhase, RoundSetup, SharedTouch, Versus},
};
use nearmiss_games::{Mode, Touch};
use nearmiss_save::{Bindings, Command};

/// As often as the score bars under them.
const WORDS_EVERY_SECONDS: f32 = 0.1;

pub struct SideBySide {
    setup: RoundSetup,
    level: Vec<u8>,
    tiles: Vec<FieldTile>,
    overlay: Region,
    countdown: Countdown,
    since_words: f32,
    was_paused: bool,
    touch: SharedTouch,
}

impl SideBySide {
    pub fn open(shell: &Shell, versus: &Versus, round: &Round, setup: RoundSetup) -> Self {
        let pause = Action::Versus(VersusAction::PauseOrResume);
        let tools = tool("pause", &pause, &icons::PAUSE, &words::PAUSE);
        wall::open(round, "versus", &tools, &html! {});
        let tiles = html! { @for (index, rival) in versus.rivals.iter().enumerate() { (FieldTile::markup(index, &controls(shell, setup.mode, rival.hand))) } };
        dom::render("#fields", &tiles);
        let mut fields = Self {
            tiles: (0..versus.rivals.len())
                .map(|index| FieldTile::new(index, Some(setup.mode.unit)))
                .collect(),
            setup,
            level: round.course.level.clone(),
            overlay: Region::new("#overlay"),
            countdown: Countdown::default(),
            since_words: WORDS_EVERY_SECONDS,
            was_paused: false,
            touch: SharedTouch::default(),
        };
        fields.fit(versus);
        fields
    }

    pub fn frame(&mut self, shell: &mut Shell, versus: &mut Versus, seconds: f32) {
        let phase = versus.phase();
        let is_paused = versus.is_paused;
        let is_new_phase = self.countdown.show(shell, phase, versus.host.time_left(versus.now()));
        let has_changed = is_new_phase || self.was_paused != is_paused;
        self.was_paused = is_paused;
        if is_paused {
            self.overlay.show(paused(versus));
        } else if has_changed {
            self.overlay.show(self.briefing(phase));
            changes::show(shell, self.setup.entry.id, &self.level);
        }
        if has_changed {
            let is_briefing = matches!(phase, RoomPhase::Briefing(_));
            dom::class(&dom::get(".wall"), "briefed", !is_briefing);
            focus::move_to(if is_paused { "#resume" } else { "main" });
            shell.audio.stop_loops();
        }
        let is_playing = phase == RoomPhase::Playing && !is_paused;
        self.draw_fields(shell, versus, is_playing, seconds);
        self.since_words += seconds;
        if has_changed || self.since_words >= WORDS_EVERY_SECONDS {
            self.since_words = 0.0;
            self.write_captions(versus);
        }
    }

    fn draw_fields(
        &mut self,
        shell: &mut Shell,
        versus: &mut Versus,
        is_playing: bool,
        seconds: f32,
    ) {
        if is_playing {
            shell.pace.note_frame(shell.tab.machine.stopwatch());
        }
        let racers = versus.rivals.iter_mut().flat_map(|rival| &mut rival.racer);
        for (index, (racer, tile)) in racers.zip(&mut self.tiles).enumerate() {
            wall::share_screen(shell, &mut racer.runner, false);
            if index == 0 && is_playing {
                wall::play_tune(shell, &self.setup, &racer.runner);
            }
            wall::perform(shell, &mut racer.runner, tile);
            tile.canvas.set_sharpness(shell.pace.sharpness());
            tile.draw(&racer.runner, seconds);
        }
    }

    fn briefing(&self, phase: RoomPhase) -> Markup {
        html! {
            @if phase == RoomPhase::Briefing(None) {
                p.motto { (say(&self.setup.mode.goal)) (changes::place()) small { (say(&BEST_COUNTS)) } }
            }
            (phase_banner(phase))
        }
    }

    fn write_captions(&mut self, versus: &Versus) {
        for standing in versus.standings() {
            let seat = Some(standing.row.seat);
            let Some(index) = versus.rivals.iter().position(|it| it.seat() == seat) else {
                continue;
            };
            let best = fill(
                &YOUR_BEST,
                &[&words::score(self.setup.mode.unit, standing.score.unwrap_or(0))],
            );
            let caption = html! { @if let Some(place) = standing.place { small { (place) } } (badge(standing.row)) b { (best) } };
            self.tiles[index].caption(standing.row.seat, caption);
        }
    }

    pub fn pointer(&mut self, versus: &mut Versus, pointer: &Pointer) {
        let fields = || {
            let mut fields = Vec::new();
            for (tile, rival) in self.tiles.iter().zip(&versus.rivals) {
                fields.push(PlayerField { bounds: dom::bounds(&tile.element), hand: rival.hand });
            }
            fields
        };
        let Some((index, pointer)) = self.touch.assign(*pointer, fields) else { return };
        if let Some(racer) = &mut versus.rivals[index].racer {
            racer.controls.pointer(&pointer, self.tiles[index].canvas.camera().zoom);
        }
    }

    pub fn fit(&mut self, versus: &Versus) {
        let cells = wall::cells(&self.setup, self.tiles.len(), false);
        let racers = versus.rivals.iter().flat_map(|it| &it.racer);
        for ((tile, racer), cell) in self.tiles.iter_mut().zip(racers).zip(cells) {
            tile.fit(cell, &racer.runner, true);
            // Its button goes under the field, where there is space.
            let spare = dom::size(&dom::get("#fields")).y - cell.centre.y - cell.half.y;
            let spare = if spare < cell.half.y * 2.0 { spare } else { 0.0 };
            dom::style(&tile.element, "--spare", &dom::px(spare));
        }
    }

    pub fn repaint(&mut self, versus: &Versus) {
        for tile in &mut self.tiles {
            tile.start_afresh();
        }
        self.fit(versus);
    }
}

/// How one player plays, which shows on their field until the round begins.
fn controls(shell: &Shell, mode: &Mode, hand: Hand) -> Markup {
    let code_of = |button| {
        hand.key(button).unwrap_or(
            shell.tab.settings().bindings.code(Command::Play(button), Bindings::PAD_SLOT),
        )
    };
    html! {
        .own-controls {
            @if hand == Hand::Touch { p.gesture { (icons::FINGER) (say(touch_pad::hint(mode))) } }
            @else { (play::controls(mode, |button| shell.keycaps.cap(code_of(button)))) }
        }
        @if let (Hand::Touch, Touch::Drag { special: Some(label), .. }) = (hand, mode.touch) {
            button.thumb.special data-touch="special" tabindex="-1" { (say(&label)) }
        }
    }
}

fn paused(versus: &Versus) -> Markup {
    html! {
        section.panel.pause aria-labelledby="title" {
            h2 #title { (say(&words::PAUSED)) }
            @for rival in versus.rivals.iter().filter(|rival| rival.is_unplugged) {
                p role="alert" { b { (rival.client.name()) } br; (say(&UNPLUGGED)) }
            }
            button.button.primary #resume data-do=(code(&Action::Versus(VersusAction::PauseOrResume))) { (icons::PLAY) (say(&words::RESUME)) }
            (button("end", &Action::Host(HostAction::End), &icons::FLAG, &END_ROUND))
            (link(&Route::Menu, &icons::BACK, &words::MENU))
        }
    }
}
