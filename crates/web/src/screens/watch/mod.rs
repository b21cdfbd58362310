//! The replay viewer.

mod reel;
mod transport;

use super::{
    Opened, Screen,
    play::{explain, held_names},
};
use crate::{
    app,
    clock::{self, Clock},
    devices::Press,
    dom,
    field::{self, AFTERMATH_SECONDS, Field, Phase},
    hud, route, share,
    shell::Shell,
    words::{self, say},
};
use maud::html;
use nearmiss_games::replays;
use nearmiss_save::Command;
use nearmiss_sim::{Button, Tick, replay::Replay, ticks};
use reel::Reel;
use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;

/// How long one frame may spend simulating a long replay.
pub const SLICE_MILLISECONDS: f64 = 12.0;
/// How far left and right skip.
const SKIP: Tick = ticks(2.0);
/// A seek shows this much of the lead-up, so that trails and the culprit are there.
const LEAD_UP: Tick = ticks(0.5);

pub struct Watch {
    reel: Reel,
    field: Field,
    clock: Clock,
    /// In quarters of the usual speed.
    speed: u8,
    since_end: f32,
    /// Where the timeline was dragged to since the last frame.
    wanted: Option<Tick>,
}

pub fn open_link(link: &str) -> Opened {
    Watch::open(Replay::from_link(link).map_err(explain)?)
}

/// Goes to the `address` of the replay that is kept for a run.
pub fn open_kept(shell: &mut Shell, run: &str, address: fn(&Replay) -> String) {
    match shell.save().replay(run).map(|bytes| Replay::from_bytes(&bytes)) {
        Some(Ok(replay)) => route::go(&address(&replay)),
        Some(Err(error)) => dom::toast(&explain(error)),
        None => dom::toast(say(&words::REPLAY_GONE)),
    }
}

impl Watch {
    pub fn open(replay: Replay) -> Opened {
        let (entry, mode) = replays::rules_of(&replay.header).map_err(explain)?;
        let run = replays::start(&replay.header).map_err(explain)?;
        let title = [say(&words::REPLAY), say(&entry.name), words::mode_name(mode)].join(" · ");
        let markup = html! {
            .game.viewer data-style=(field::palette(entry)) {
                (hud::markup(html! {}))
                .stage { (field::markup(entry)) aside { h1 { (title) } #transport {} } }
            }
        };
        super::show(&title, markup);
        let (reel, field) = (Reel::new(replay, run.clone()), Field::new(entry, mode, run));
        let speed = transport::USUAL_SPEED;
        Ok(Box::new(Self { reel, field, clock: Clock::new(), speed, since_end: 0.0, wanted: None }))
    }

    fn length(&self) -> Tick {
        self.reel.replay.tape.ticks()
    }

    /// Returns false if the replay has proved untrue.
    fn check_some(&mut self, shell: &mut Shell) -> bool {
        let deadline = dom::now() + SLICE_MILLISECONDS;
        loop {
            match self.reel.check_more() {
                Ok(false) if dom::now() < deadline => continue,
                Ok(false) => dom::render("#transport", transport::loading(&self.reel)),
                Ok(true) => {
                    dom::render("#transport", transport::markup(&self.reel));
                    self.set_playing(shell, true);
                }
                Err(error) => {
                    app::with(move |app| {
                        app.show(&|_| super::or_message(Err(explain(error.clone()))))
                    });
                    return false;
                }
            }
            return true;
        }
    }

    fn set_playing(&mut self, shell: &mut Shell, playing: bool) {
        if playing && self.field.phase() == Phase::Over {
            self.seek(shell, 0);
        }
        let had_focus = dom::focus_is("#play, #pause");
        let at_end = self.field.run().tick() == self.length();
        (self.clock, self.since_end) = (Clock::new(), 0.0);
        self.field.set_phase(if at_end {
            Phase::Over
        } else if playing {
            Phase::Playing
        } else {
            Phase::Paused
        });
        shell.audio.stop_loops();
        if had_focus {
            dom::focus(if self.field.phase() == Phase::Playing { "#pause" } else { "#play" });
        }
    }

    fn seek(&mut self, shell: &mut Shell, tick: Tick) {
        let tick = tick.min(self.length());
        if !(self.field.run().tick()..self.field.run().tick() + LEAD_UP).contains(&tick) {
            self.field.replace_run(self.reel.run_at(tick.saturating_sub(LEAD_UP)));
        }
        self.field.show.scene.set_comfort(shell.comfort);
        while self.field.run().tick() < tick {
            self.step();
            self.field.show.scene.skip(&self.field.show.run, nearmiss_sim::DT);
        }
        self.field.show.scene.take_cues();
        self.set_playing(shell, self.field.phase() == Phase::Playing);
        self.draw(shell, 0.0, 1.0);
    }

    fn step(&mut self) {
        if let Some(input) = self.reel.replay.tape.after(self.field.run().tick()) {
            self.field.show.step(input);
        }
    }

    fn play(&mut self, shell: &mut Shell, seconds: f32) {
        for _ in 0..self.clock.ticks(seconds * self.rate()) {
            self.step();
        }
        if self.speed <= 2 * transport::USUAL_SPEED {
            self.field.perform(shell, false);
        } else {
            self.field.show.scene.take_cues();
        }
        self.draw(shell, seconds, self.clock.toward_next());
        if self.field.run().tick() == self.length() {
            self.set_playing(shell, false);
        }
    }

    fn rate(&self) -> f32 {
        f32::from(self.speed) / f32::from(transport::USUAL_SPEED)
    }

    fn draw(&mut self, shell: &Shell, seconds: f32, toward_next: f32) {
        let tick = self.field.run().tick();
        self.field.draw(shell, seconds, self.rate(), toward_next);
        let input = self.reel.replay.tape.after(tick.saturating_sub(1)).unwrap_or_default();
        dom::set(&dom::get("#inputs"), "data-held", &held_names(input));
        if self.field.wrote_text() {
            dom::get("#time").set_text_content(Some(&words::duration(tick.into())));
            dom::get("#seek").unchecked_ref::<HtmlInputElement>().set_value(&tick.to_string());
        }
    }
}

impl Screen for Watch {
    fn frame(&mut self, shell: &mut Shell, seconds: f32) -> bool {
        let seconds = seconds.min(clock::LONGEST_FRAME);
        if let Some(tick) = self.wanted.take() {
            self.seek(shell, tick);
        }
        match self.field.phase() {
            Phase::Ready => return self.check_some(shell),
            Phase::Playing => self.play(shell, seconds),
            Phase::Over if self.since_end < AFTERMATH_SECONDS => {
                self.since_end += seconds;
                self.draw(shell, seconds, 1.0);
            }
            Phase::Paused | Phase::Over => return false,
        }
        true
    }

    fn act(&mut self, shell: &mut Shell, action: &str, value: &str) {
        let tick = self.wanted.unwrap_or(self.field.run().tick());
        match action {
            "play" | "pause" => self.set_playing(shell, action == "play"),
            "seek" => self.wanted = value.parse().ok(),
            "step" | "step-back" => {
                self.set_playing(shell, false);
                self.wanted =
                    Some(if action == "step" { tick + 1 } else { tick.saturating_sub(1) });
            }
            "speed" => {
                self.speed = value.parse().unwrap_or(transport::USUAL_SPEED);
                shell.audio.stop_loops();
            }
            _ => share::act(action, &self.reel.replay, &self.field),
        }
    }

    fn press(&mut self, shell: &mut Shell, press: &Press) -> bool {
        if !press.down || self.field.phase() == Phase::Ready || press.code == "Escape" {
            return false;
        }
        let (tick, playing) = (self.field.run().tick(), self.field.phase() == Phase::Playing);
        let on_control = dom::focus_is("a, button, select");
        match (press.command, press.code.as_str()) {
            (Some(Command::Pause), _) => self.set_playing(shell, !playing),
            (Some(Command::Play(Button::Action)), _) if !on_control => {
                self.set_playing(shell, !playing)
            }
            (Some(Command::Play(Button::Left)), _) if !on_control => {
                self.wanted = Some(tick.saturating_sub(SKIP))
            }
            (Some(Command::Play(Button::Right)), _) if !on_control => {
                self.wanted = Some(tick + SKIP)
            }
            (Some(Command::Restart), _) => self.wanted = Some(0),
            (None, "Comma") => self.act(shell, "step-back", ""),
            (None, "Period") => self.act(shell, "step", ""),
            _ => return false,
        }
        true
    }

    fn resize(&mut self) {
        self.field.fit();
    }

    fn interrupt(&mut self, shell: &mut Shell) {
        if self.field.phase() == Phase::Playing {
            self.set_playing(shell, false);
        }
    }
}
