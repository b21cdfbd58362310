//! Playing. The session decides; this shows it, and plays its sound.

mod panels;
mod ready;
mod result;
mod reward;

pub use ready::{controls, how_to_play, place_card};

use super::{Opened, Screen, Shell, extras, screen::ActionHandler};
use crate::{
    platform::{dom, focus, history, host},
    ui::{
        self, Region, action,
        field::{self, Field},
        icons,
        name_form::EntryAction,
        players::{Chooser, ChooserAction},
        touch_pad::{self, TouchPad},
        widgets,
        words::{self, say},
    },
};
use maud::html;
use nearmiss_client::{
    Phase,
    boards::Delivery,
    devices::{Pointer, Press},
    play::{Event, Panel, RunPlan, Session, kept_runs},
    route::{Arrival, Contest, Route},
};
use nearmiss_games::Entry;
use nearmiss_save::Attempt;
use nearmiss_stage::{Color, Pen, sound::common};
use result::{FullResult, ResultPanel};
use serde::{Deserialize, Serialize};

parts! {
    result: fn result_panel() -> &'static dyn ResultPanel { &FullResult }
}

#[derive(Serialize, Deserialize)]
pub enum Action {
    PauseOrResume,
    Restart,
    /// Take the run back from another tab.
    PlayHere,
    Choose(ChooserAction),
    /// The run that has just ended.
    Watch,
    Share,
    Challenge,
    /// What the run has unlocked.
    Wear,
    Entry(EntryAction),
}

impl action::Action for Action {}

pub struct Play {
    session: Session,
    field: Field,
    touch_pad: TouchPad,
    overlay: Region,
    /// The part of the result that says whose run it is, and submits it.
    entry: Region,
    /// `None` until its code has been downloaded.
    result: Option<&'static dyn ResultPanel>,
    chooser: Chooser,
    /// The address names one kept run, and so must change once that is over.
    has_runs_address: bool,
    /// What the page shows.
    shown: Option<(Phase, Panel)>,
}

pub fn open(
    shell: &mut Shell,
    contest: Contest,
    entry: &'static Entry,
    arrival: Arrival,
    kept_run: Option<Attempt>,
) -> Opened {
    let (game, _) = contest.rules();
    let may_show_result = arrival == Arrival::Return && kept_run.is_none();
    // A result that was left here is taken in any case, so that a new run replaces it.
    let session = match shell.results.take(&contest) {
        Some(ended) if may_show_result => ended,
        _ => Session::open(&mut shell.tab, RunPlan::new(contest, entry)?, kept_run)?,
    };
    let tools = html! {
        a.tool href=(Route::Menu) aria-label=(say(&words::MENU)) title=(say(&words::MENU)) { (icons::BACK) }
        (widgets::tool("pause", &Action::PauseOrResume, &icons::PAUSE, &words::PAUSE))
    };
    let rest = html! { h1.unseen { (say(&game.name)) } (touch_pad::markup(session.plan.mode)) #overlay {} };
    let markup = field::markup(game, "playing", &tools, &rest);
    ui::show_fixed(say(&game.name), &markup);
    let field = Field::new(session.plan.mode, &session.run_view());
    let touch_pad = TouchPad::default();
    let overlay = Region::new("#overlay");
    let mut play = Play {
        session,
        field,
        touch_pad,
        overlay,
        entry: Region::new("#entry"),
        result: None,
        chooser: Chooser::Closed,
        has_runs_address: kept_run.is_some(),
        shown: None,
    };
    // A result that has been come back to stands still, so no frame would draw it.
    if play.session.summary().is_some() {
        play.field.draw(&play.session.run_view(), 0.0);
    }
    play.catch_up(shell);
    Play::fetch_result(shell);
    if !shell.tab.remembers() && !kept_runs(&mut shell.tab, game).is_empty() {
        ui::toast(say(&words::KEPT_FOR_LATER));
    }
    Ok(Box::new(play))
}

impl Play {
    /// Call when the extras have arrived after this screen opened.
    pub fn catch_up_with_save(&mut self, shell: &mut Shell) {
        self.session.catch_up_with_save(&mut shell.tab);
        self.catch_up(shell);
    }

    fn fetch_result(shell: &Shell) {
        shell.reply(result_panel(), |play: &mut Self, shell, result| {
            if play.result.is_none()
                && let Ok(result) = result
            {
                play.result = Some(result);
                // The bare result is showing, and is to be drawn again in full.
                if matches!(play.shown, Some((_, Panel::Result { .. }))) {
                    play.shown = None;
                }
                play.catch_up(shell);
            }
        });
    }

    fn paint_result(&self) {
        if let Some(result) = self.result {
            result.paint(&self.session, &self.field);
        }
    }

    /// Brings the page up to date with the session.
    fn catch_up(&mut self, shell: &mut Shell) {
        self.session.runner.scene.set_comfort(shell.comfort);
        for event in self.session.take_events() {
            self.react(shell, event);
        }
        self.session.controls.is_turned = self.field.layout.is_turned;
        self.touch_pad.show(&self.session.controls);
        let now = (self.session.phase(), self.session.panel());
        let before = self.shown;
        self.shown = Some(now);
        if before != Some(now) {
            self.field.describe(&self.session.run_view());
            self.change_panel(shell, before.map(|(_, panel)| panel));
        }
    }

    fn react(&mut self, shell: &mut Shell, event: Event) {
        if self.has_runs_address && matches!(event, Event::Restarted | Event::Ended) {
            self.has_runs_address = false;
            shell.navigation.replace(&Route::Play(self.session.plan.contest.clone()));
        }
        match event {
            Event::Restarted => {
                shell.audio.hush();
                field::clear_notice();
                self.shown = None;
                self.chooser = Chooser::Closed;
            }
            Event::Began => {
                ui::clear_toast();
                ready::mark_notices_read();
                shell.fetch_speakers();
                shell.audio.rewind_tune();
                host::report_start(&self.session.recording().replay);
            }
            Event::Paused => {
                shell.audio.hush();
                self.field.draw(&self.session.run_view(), 0.0);
            }
            Event::Ended => {
                shell.audio.stop_loops();
                let recording = self.session.recording();
                let link = format!("{}{}", history::page_url(), Route::Watch(recording.clone()));
                host::report_result(&recording.replay, &link);
                Self::fetch_result(shell);
            }
            Event::Fanfare => shell.audio.play(&common::FANFARE, 0, 0.0),
            Event::FirstNearMiss => field::notice(say(&words::FIRST_NEAR_MISS)),
            Event::MissionDone => {
                field::notice(say(&words::MISSION_DONE));
                shell.audio.play(&common::FANFARE, 0, 0.0);
            }
            Event::Refused(error) => shell.do_when_loaded(extras::explain_refusal(error)),
            Event::FocusField => focus::move_to("#run"),
            Event::FocusControls => focus::move_to(".ready .button, .bar a"),
        }
    }

    fn change_panel(&mut self, shell: &mut Shell, before: Option<Panel>) {
        let session = &self.session;
        let panel = self.session.panel();
        match (panel, self.result) {
            (Panel::Result { .. }, _) if matches!(before, Some(Panel::Result { .. })) => {}
            (Panel::Result { .. }, Some(result)) => result.show(self, shell),
            (Panel::Result { .. }, None) => self.overlay.show(panels::bare_result(session)),
            (Panel::Ready, _) => self.show_ready(shell),
            (Panel::Restoring, _) => self.overlay.show(panels::restoring()),
            (Panel::Paused(why), _) => self.overlay.show(panels::paused(shell, session, why)),
            (Panel::Elsewhere, _) => self.overlay.show(panels::elsewhere()),
            (Panel::Count(beat), _) => {
                shell.audio.play(&common::TICK, 0, 0.0);
                self.overlay.show(html! { b.count { (beat) } });
            }
            (Panel::None, _) => self.overlay.show(html! {}),
        }
        for selector in ["#overlay", ".bar"] {
            dom::flag(&dom::get(selector), "inert", self.session.is_guarded());
        }
        focus::move_to(match panel {
            Panel::Paused(_) | Panel::Elsewhere => "#resume",
            Panel::Result { is_guarded: false } => "#again",
            _ => "#run",
        });
    }
}

/// A friend's ghost flies under their name.
fn name_ghost(session: &Session, pen: &mut Pen) {
    if let (Some(duel), Some(ghost)) = (session.duel(), session.run_view().ghost)
        && !ghost.run.is_over()
    {
        let at = ghost.run.player() + pen.down() * (30.0 + 16.0 * pen.text_scale());
        pen.text(&duel.name, at, 14.0 * pen.text_scale(), Color::WHITE.alpha(0.6));
    }
}

impl ActionHandler for Play {
    type Action = Action;

    fn act(&mut self, shell: &mut Shell, action: Action, value: &str) {
        match action {
            Action::PauseOrResume => self.session.toggle_pause(&mut shell.tab),
            Action::PlayHere => self.session.take_back(&mut shell.tab),
            Action::Restart => self.session.restart(&mut shell.tab),
            Action::Choose(_)
            | Action::Watch
            | Action::Share
            | Action::Challenge
            | Action::Wear
            | Action::Entry(_) => {
                if let Some(result) = self.result {
                    result.act(self, shell, action, value);
                }
            }
        }
        self.catch_up(shell);
    }
}

impl Screen for Play {
    fn frame(&mut self, shell: &mut Shell, seconds: f32) -> bool {
        let was_running = self.shown == Some((Phase::Playing, Panel::None));
        self.session.controls.stick = shell.pads.stick;
        let is_moving = self.session.frame(&mut shell.tab, seconds);
        if was_running && self.session.phase() != Phase::Paused {
            let Session { plan, runner, .. } = &mut self.session;
            self.field.keep_pace(&mut shell.pace, shell.tab.machine.stopwatch(), runner);
            for impact in field::perform(plan.entry, runner, &mut *shell.audio) {
                shell.buzz(impact);
            }
        }
        self.catch_up(shell);
        match self.session.panel() {
            Panel::Restoring | Panel::Paused(_) | Panel::Elsewhere | Panel::Count(_) => {}
            // A ready screen that has come to rest is drawn once after each event.
            panel if is_moving || panel == Panel::Ready => {
                let name_ghost = |pen: &mut Pen| name_ghost(&self.session, pen);
                self.field.draw_under(&self.session.run_view(), seconds, &name_ghost);
                self.paint_result();
            }
            _ => {}
        }
        is_moving
    }

    fn press(&mut self, shell: &mut Shell, press: &Press) -> bool {
        let is_used = self.session.press(&mut shell.tab, press);
        self.catch_up(shell);
        is_used
    }

    fn release_keys(&mut self) {
        self.session.controls.release_keys();
    }

    fn pointer(&mut self, shell: &mut Shell, pointer: &Pointer) {
        self.session.pointer(&mut shell.tab, pointer, self.field.layout.camera.zoom);
        self.catch_up(shell);
    }

    fn resize(&mut self) {
        self.field.fit(&self.session.runner);
        place_card(&self.field, &self.session.runner.run);
    }

    fn repaint(&mut self) {
        self.field.repaint(&self.session.runner);
        self.paint_result();
    }

    fn interrupt(&mut self, shell: &mut Shell) {
        self.session.interrupt(&mut shell.tab);
        self.catch_up(shell);
    }

    fn leave(self: Box<Self>, shell: &mut Shell) {
        shell.results.put(self.session);
    }

    fn note_change(&mut self, shell: &mut Shell) {
        self.session.note_other_tab(&mut shell.tab);
        self.catch_up(shell);
        if self.session.panel() == Panel::Ready {
            self.show_ready(shell);
        }
        match self.result {
            Some(result) => result.show_entry(self, shell),
            // The network may have come back.
            None => Self::fetch_result(shell),
        }
    }

    fn note_delivery(&mut self, shell: &mut Shell, run: &str, delivery: &Delivery) -> bool {
        let is_shown = match self.result {
            Some(result) => result.show_delivery(self, shell, run, delivery),
            None => false,
        };
        // Good news can wait; nothing covers the field in play.
        is_shown
            || (self.session.phase() == Phase::Playing && matches!(delivery, Delivery::Ranked(_)))
    }
}
