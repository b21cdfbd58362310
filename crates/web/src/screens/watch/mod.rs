//! The replay viewer.

mod transport;

use super::{
    Opened, Screen, Shell, changes,
    screen::ActionHandler,
    sharing::{self, Subject},
};
use crate::{
    platform::dom,
    ui::{
        self, action,
        field::{self, Field},
        icons, widgets,
        words::{self, say},
    },
};
use maud::html;
use nearmiss_client::{
    Phase,
    devices::Press,
    excerpt::CLIP,
    route::{Arrival, Purpose, Recording},
    viewer::{Command, Playback, SPEEDS},
};
use nearmiss_games::Entry;
use nearmiss_sim::replay::ReplayError;
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
enum Action {
    Playback(Command),
    /// To the timeline's tick.
    Seek,
    /// To the list's choice among [`SPEEDS`].
    Speed,
    Race,
    Share,
}

impl action::Action for Action {}

struct Watch {
    playback: Playback,
    entry: &'static Entry,
    field: Field,
    /// What the page shows.
    phase: Phase,
    is_heard: bool,
}

pub fn open(shell: &Shell, recording: Recording, entry: &'static Entry) -> Opened {
    let Recording { game, mode, .. } = recording;
    let mode = entry.revision(mode.id, mode.revision).ok_or(ReplayError::UnknownRules)?;
    let playback = Playback::open(recording, entry)?;
    let title = [say(&words::REPLAY), say(&game.name), words::mode_name(mode.id)].join(" · ");
    let back = widgets::tool("back", &action::Common::Back, &icons::BACK, &words::BACK);
    let markup = field::markup(
        game,
        "viewer",
        &back,
        &html! { aside { header { h1 { (title) } (field::switches()) } (changes::place()) #transport {} } },
    );
    ui::use_styles(styles!("viewer.css"));
    ui::show_fixed(&title, &markup);
    changes::show(shell, game.id, &playback.recording.replay.header.setup.level);
    let field = Field::new(mode, &playback.run_view());
    Ok(Box::new(Watch { playback, entry, field, phase: Phase::Ready, is_heard: false }))
}

impl Watch {
    /// Brings the page and the sound up to date with the playback.
    fn catch_up(&mut self, shell: &mut Shell) {
        let playback = &self.playback;
        let was_heard = self.is_heard;
        self.is_heard = playback.is_heard();
        if was_heard && !self.is_heard {
            shell.audio.stop_loops();
        }
        let before = self.phase;
        self.phase = playback.phase();
        if before == Phase::Ready {
            let markup = match self.phase {
                Phase::Ready => transport::checking(playback),
                _ => transport::markup(playback, &shell.tab.settings().bindings, &shell.keycaps),
            };
            dom::render("#transport", &markup);
        }
        if before != Phase::Playing || self.phase != Phase::Playing {
            self.field.describe(&playback.run_view());
        }
    }

    fn draw(&mut self, seconds: f32) {
        let tick = self.playback.runner.run.tick();
        dom::set(&dom::get("#inputs"), "data-held", &widgets::held_names(self.playback.input()));
        let are_figures_due = self.field.draw(&self.playback.run_view(), seconds);
        if are_figures_due {
            dom::write("#time", &words::duration(tick.into()));
            dom::fill("#seek", &tick.to_string());
        }
    }
}

impl ActionHandler for Watch {
    type Action = Action;

    fn act(&mut self, shell: &mut Shell, action: Action, value: &str) {
        let playback = &mut self.playback;
        match action {
            Action::Playback(command) => playback.command(command),
            Action::Seek => playback.command(Command::Seek(value.parse().unwrap_or(0))),
            Action::Speed => {
                let chosen = value.parse().ok().and_then(|index: usize| SPEEDS.get(index));
                playback.speed = *chosen.unwrap_or(&1.0);
            }
            Action::Race => shell.go(playback.recording.clone().route(Purpose::Race)),
            Action::Share => {
                let tick = playback.runner.run.tick();
                let is_midway = tick > CLIP && playback.phase() != Phase::Over;
                let moment = if is_midway { Some(tick) } else { None };
                playback.pause();
                let recording = playback.recording.clone();
                let entry = self.entry;
                sharing::show(shell, Subject { recording, entry, moment, daily: None });
            }
        }
        self.catch_up(shell);
    }
}

impl Screen for Watch {
    fn frame(&mut self, shell: &mut Shell, seconds: f32) -> bool {
        let is_moving = match self.playback.frame(&shell.tab, shell.comfort, seconds) {
            Ok(is_moving) => is_moving,
            Err(error) => {
                shell.open(Err(error.into()), Arrival::Fresh);
                false
            }
        };
        if self.playback.phase() == Phase::Playing {
            self.field.keep_pace(
                &mut shell.pace,
                shell.tab.machine.stopwatch(),
                &mut self.playback.runner,
            );
        }
        if self.is_heard {
            field::perform(self.entry, &mut self.playback.runner, &mut *shell.audio);
        }
        self.catch_up(shell);
        if is_moving && self.phase != Phase::Ready {
            self.draw(seconds);
        }
        is_moving
    }

    fn press(&mut self, shell: &mut Shell, press: &Press) -> bool {
        // Back to the result, if that is where the player came from.
        if press.down && press.code == "Escape" {
            shell.back();
            return true;
        }
        let is_used = self.playback.press(press);
        self.catch_up(shell);
        is_used
    }

    fn resize(&mut self) {
        self.field.fit(&self.playback.runner);
    }

    fn repaint(&mut self) {
        self.field.repaint(&self.playback.runner);
    }

    fn interrupt(&mut self, shell: &mut Shell) {
        self.playback.pause();
        self.catch_up(shell);
    }
}
