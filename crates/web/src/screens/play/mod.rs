//! Playing: ready, playing, paused and over.

mod controls;
mod keeping;
mod panels;
mod plan;
mod result;

pub use controls::held_names;
pub use plan::{explain, random_seed, read_setup};

use super::{Arrival, Opened, Screen};
use crate::{
    boards,
    clock::{self, Clock},
    devices::{Pointer, PointerPhase, Press},
    dom, embed,
    field::{self, AFTERMATH_SECONDS, Field, Phase, Show},
    hud, icons, later,
    route::{self, Address},
    shell::Shell,
    words::{self, say},
};
use controls::Controls;
use maud::html;
use nearmiss_games::replays;
use nearmiss_save::{Command, Suspended, Ticket};
use nearmiss_sim::{
    Button, Outcome,
    replay::{Header, Replay},
};
use nearmiss_stage::sound::common;
use plan::Plan;

/// The count after a pause: three beats of this many seconds.
const BEAT_SECONDS: f32 = 0.3;
/// The result waits this long, so that a last desperate press does not dismiss it.
const RESULT_DELAY: f32 = 0.4;
const KEEP_EVERY_SECONDS: f32 = 2.0;

struct Play {
    plan: Plan,
    field: Field,
    controls: Controls,
    header: Header,
    daily: Option<u32>,
    ticket: Option<Ticket>,
    clock: Clock,
    /// A kept run that is being played back up to where it was left.
    restoring: Option<Replay>,
    /// Seconds left of the count after a pause.
    count: f32,
    since_kept: f32,
    since_end: f32,
    result: Option<result::Summary>,
    /// Whether the first near miss still has to be pointed out.
    teaching: bool,
}

pub fn open(shell: &mut Shell, address: &Address, arrival: Arrival) -> Opened {
    if plan::is_special(address) && later::loaded().is_none() {
        return Ok(super::wait());
    }
    let plan = Plan::at(address)?;
    let kept = shell.save().items.read::<Suspended>(&plan.slot());
    let kept = kept.filter(|kept| arrival == Arrival::Return && kept.address == plan.address);
    if kept.is_some() && later::loaded().is_none() {
        return Ok(super::wait());
    }
    let (run, header, daily, ticket) = plan.start(shell)?;
    let (entry, mode) = (plan.entry, plan.mode);
    let buttons = html! {
        (hud::tool("restart", &icons::RESTART, &words::RESTART))
        (hud::tool("pause", &icons::PAUSE, &words::PAUSE))
    };
    let markup = html! {
        .game data-surface data-style=(field::palette(entry)) {
            h1.unseen { (say(&entry.name)) }
            (hud::markup(buttons))
            .stage { (field::markup(entry)) (controls::markup(mode.touch)) #overlay {} }
        }
    };
    super::show(say(&entry.name), markup);
    let mut play = Play {
        field: Field::new(entry, mode, run),
        controls: Controls::new(mode.touch),
        plan,
        header,
        daily,
        ticket,
        clock: Clock::new(),
        restoring: None,
        count: 0.0,
        since_kept: 0.0,
        since_end: 0.0,
        result: None,
        teaching: shell.save().history.all().iter().all(|run| run.near_misses == 0),
    };
    play.get_ready(shell);
    if let Some((kept, later)) = kept.zip(later::loaded()) {
        play.bring_back(shell, &kept, later);
    }
    Ok(Box::new(play))
}

impl Play {
    fn get_ready(&mut self, shell: &mut Shell) {
        let ghost = self.plan.ghost.as_ref().and_then(|ghost| replays::start(&ghost.header).ok());
        self.field.rival = self.plan.target.or(ghost.as_ref().map(|_| 0));
        self.field.ghost = ghost.map(|run| Show::new(self.plan.entry, run));
        (self.restoring, self.result, self.count, self.since_end) = (None, None, 0.0, 0.0);
        self.field.set_phase(Phase::Ready);
        dom::render("#overlay", panels::ready(shell, &self.plan, &self.header, self.field.run()));
        dom::focus("#run");
    }

    fn restart(&mut self, shell: &mut Shell) {
        let Ok((run, header, daily, ticket)) = self.plan.start(shell) else { return };
        if self.field.phase() != Phase::Ready {
            self.forget_kept(shell);
        }
        (self.header, self.daily, self.ticket) = (header, daily, ticket);
        self.field.replace_run(run);
        self.controls.forget_taps();
        self.controls.forget_swipe();
        shell.audio.hush();
        self.get_ready(shell);
    }

    fn begin(&mut self, shell: &mut Shell) {
        embed::report("start", &|| self.replay());
        shell.audio.rewind_tune();
        self.go_on(shell, 0.0);
    }

    fn go_on(&mut self, shell: &Shell, count: f32) {
        (self.clock, self.count) = (Clock::new(), count);
        self.header.slowed |= shell.settings.speed < 100;
        route::mark_visited();
        self.field.set_phase(Phase::Playing);
        dom::render("#overlay", html! {});
        dom::focus("#run");
    }

    fn toggle_pause(&mut self, shell: &mut Shell) {
        match self.field.phase() {
            Phase::Playing => self.pause(shell),
            Phase::Paused if self.restoring.is_none() => self.go_on(shell, 3.0 * BEAT_SECONDS),
            _ => dom::focus("#run"),
        }
    }

    fn pause(&mut self, shell: &mut Shell) {
        self.field.set_phase(Phase::Paused);
        self.field.draw(shell, 0.0, 1.0, 1.0);
        shell.audio.hush();
        self.keep(shell);
        dom::render("#overlay", panels::paused(&self.plan));
        dom::focus("#resume");
    }

    fn count_down(&mut self, shell: &mut Shell, seconds: f32) {
        let beat = |count: f32| (count / BEAT_SECONDS).ceil() as i32;
        let shown = dom::find(".count").map(|_| beat(self.count));
        self.count -= seconds;
        if self.count <= 0.0 {
            self.controls.forget_taps();
            dom::render("#overlay", html! {});
        } else if shown != Some(beat(self.count)) {
            shell.audio.play(&common::TICK, 0.0);
            dom::render("#overlay", html! { b.count { (beat(self.count).to_string()) } });
        }
    }

    fn play(&mut self, shell: &mut Shell, seconds: f32) {
        let speed = f32::from(shell.settings.speed) / 100.0;
        self.header.slowed |= speed < 1.0;
        if !self.field.show.scene.is_frozen() {
            for _ in 0..self.clock.ticks(seconds * speed) {
                let (input, was) = (self.controls.take_input(shell), self.field.run().player());
                self.field.show.step(input);
                self.controls.settle(self.field.run().player() - was);
                self.catch_up_ghost();
            }
        }
        self.field.perform(shell, true);
        self.field.draw(shell, seconds, speed, self.clock.toward_next());

        if self.teaching
            && self.field.run().status().streak.is_some_and(|streak| streak.near_misses() > 0)
        {
            self.teaching = false;
            field::notice(say(&words::FIRST_NEAR_MISS));
        }
        self.since_kept += seconds;
        if self.field.run().is_over() {
            self.finish(shell);
        } else if self.since_kept > KEEP_EVERY_SECONDS {
            self.keep(shell);
        }
    }

    /// Brings the ghost to the player's tick. One that does not play as recorded is dropped.
    fn catch_up_ghost(&mut self) {
        let (Some(ghost), Some(replay)) = (&mut self.field.ghost, &self.plan.ghost) else { return };
        while ghost.run.tick() < self.field.show.run.tick() {
            match replay.advance(&mut ghost.run) {
                Ok(Some(_)) => {
                    ghost.scene.react(&ghost.run);
                    ghost.scene.take_cues();
                }
                Ok(None) => break,
                Err(error) => {
                    (self.field.ghost, self.field.rival) = (None, None);
                    return dom::toast(&explain(error));
                }
            }
        }
        self.field.rival = Some(ghost.run.status().score);
    }

    fn finish(&mut self, shell: &mut Shell) {
        shell.audio.stop_loops();
        self.result = Some(self.record(shell));
        self.forget_kept(shell);
        self.field.set_phase(Phase::Over);
        embed::report("result", &|| self.replay());
    }

    fn aftermath(&mut self, shell: &mut Shell, seconds: f32) {
        let was_waiting = self.since_end < RESULT_DELAY;
        self.since_end += seconds;
        self.field.draw(shell, seconds, 1.0, 1.0);
        if let Some(summary) =
            self.result.as_ref().filter(|_| was_waiting && self.since_end >= RESULT_DELAY)
        {
            // A win has its game's own fanfare.
            if summary.is_cause_for_joy() && summary.record.outcome != Outcome::Won {
                shell.audio.play(&common::FANFARE, 0.0);
            }
            result::show(
                summary,
                &self.plan,
                &self.field,
                boards::entry::offer(shell, &summary.record),
            );
        }
        result::paint_culprit(&self.field);
    }

    fn replay(&self) -> Replay {
        Replay::of(self.header.clone(), self.field.run())
    }
}

impl Screen for Play {
    fn frame(&mut self, shell: &mut Shell, seconds: f32) -> bool {
        let stalled = seconds > clock::STALL_SECONDS;
        let seconds = seconds.min(clock::LONGEST_FRAME);
        match self.field.phase() {
            Phase::Ready => self.field.draw(shell, seconds, 1.0, 1.0),
            Phase::Playing if stalled => self.pause(shell),
            Phase::Playing if self.count > 0.0 => self.count_down(shell, seconds),
            Phase::Playing => self.play(shell, seconds),
            Phase::Paused if self.restoring.is_some() => self.restore_some(shell),
            Phase::Over if self.since_end < AFTERMATH_SECONDS => self.aftermath(shell, seconds),
            Phase::Paused | Phase::Over => return false,
        }
        true
    }

    fn act(&mut self, shell: &mut Shell, action: &str, value: &str) {
        match action {
            "pause" | "resume" => self.toggle_pause(shell),
            "restart" | "again" | "start-over" => self.restart(shell),
            _ => match later::for_action(action, value) {
                Some(later) if action == "race-kept" => (later.race_kept)(shell, value),
                Some(later) => (later.share)(action, &self.replay(), &self.field),
                None => {}
            },
        }
    }

    fn press(&mut self, shell: &mut Shell, press: &Press) -> bool {
        let phase = self.field.phase();
        let is_action = press.button() == Some(Button::Action);
        // Space on a button that was tabbed to presses that button.
        let on_control = dom::focus_is("a, input, button:not(#again)");
        if phase == Phase::Playing && on_control && press.button().is_some() {
            dom::focus("#run");
        }
        self.controls.press(press);
        match (press.command, phase) {
            (Some(Command::Pause), Phase::Playing | Phase::Paused) if press.is_fresh() => {
                self.toggle_pause(shell)
            }
            (Some(Command::Pause), Phase::Playing | Phase::Paused) => {}
            (Some(Command::Restart), _) if press.is_fresh() => self.restart(shell),
            // A gamepad has no other way to reach the links of the ready screen.
            (Some(Command::Pause), Phase::Ready) if press.is_fresh() && press.is_pad() => {
                dom::focus(".bar a")
            }
            (Some(Command::Play(_)), Phase::Ready)
                if on_control && (is_action || press.is_pad()) =>
            {
                return false;
            }
            (Some(Command::Play(_)), Phase::Ready) if press.is_fresh() => self.begin(shell),
            (Some(Command::Play(_)), Phase::Ready | Phase::Playing) => {}
            (Some(Command::Play(_)), Phase::Over)
                if self.since_end < RESULT_DELAY || press.repeat => {}
            (_, Phase::Over) if is_action && !on_control => {
                if press.down {
                    self.restart(shell);
                    self.begin(shell);
                }
            }
            (Some(Command::Play(_)), Phase::Paused) if press.repeat => {}
            _ => return false,
        }
        true
    }

    fn release_keys(&mut self) {
        self.controls.release_keys();
    }

    fn pointer(&mut self, shell: &mut Shell, pointer: &Pointer) {
        let phase = self.field.phase();
        if pointer.phase != PointerPhase::Down || matches!(phase, Phase::Ready | Phase::Playing) {
            self.controls.pointer(pointer, self.field.zoom);
        }
        if pointer.phase == PointerPhase::Down && phase == Phase::Ready {
            self.begin(shell);
        }
    }

    fn resize(&mut self) {
        self.field.fit();
    }

    fn interrupt(&mut self, shell: &mut Shell) {
        self.controls.release_all();
        if self.field.phase() == Phase::Playing {
            self.pause(shell);
        }
    }
}
