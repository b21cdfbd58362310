//! The one screen that is showing, and what a press or a control does on any of them.

use super::{Screen, Shell, files, message::Message, navigation, parts, router, sending};
use crate::{
    platform::{device, dom, events::SizeWatcher, focus, history},
    ui::{
        self,
        action::{self, Common},
        widgets,
        words::{self, say},
    },
};
use nearmiss_client::{
    devices::{
        Press,
        focus::{Steer, steer},
    },
    play::recording_of,
    route::{Arrival, Route},
};
use nearmiss_save::Command;
use std::{any::Any, rc::Rc};

pub type Job = Box<dyn FnOnce(&mut Page)>;

pub struct Page {
    pub shell: Shell,
    pub screen: Box<dyn Screen>,
    /// It lies over the screen, and takes every press.
    pub dialog: Option<Box<dyn Screen>>,
    /// That of the screen, as it was opened.
    address: String,
    sizes: SizeWatcher,
    /// The time of the last frame, while the screen is moving.
    last_frame: Option<f64>,
}

impl Page {
    /// `post` runs a job once the one in hand is done.
    pub fn new(post: Rc<dyn Fn(Job)>) -> Self {
        let shell = Shell::new(post.clone());
        let sizes = SizeWatcher::new(move || post(Box::new(|page| page.screen.resize())));
        Self {
            shell,
            screen: Box::new(Message),
            dialog: None,
            address: String::new(),
            sizes,
            last_frame: None,
        }
    }

    pub fn start(&mut self) {
        if !self.shell.tab.needs_upgrade() {
            return self.open_first_screen();
        }
        self.shell.when(parts::upgrade(), |page, upgrade| match upgrade {
            Ok(upgrade) => {
                upgrade(&mut page.shell.tab);
                page.open_first_screen();
            }
            // Playing on would show an empty save.
            Err(_) => dom::class(&dom::get("html"), "failed", true),
        });
    }

    fn open_first_screen(&mut self) {
        self.shell.reopen();
        sending::send_waiting_runs(&mut self.shell);
    }

    /// Shows another tab of the same screen, which is no step in the browser's history.
    pub fn choose_tab(&mut self, address: &str) {
        let route = address.parse().inspect(|route| self.shell.navigation.replace(route));
        router::open(self, route, Arrival::Fresh);
        focus::move_to(&format!("[data-tab][href='{address}']"));
    }

    /// Shows the screen of the address, which has just changed.
    pub fn arrive(&mut self) {
        let arrival = self.shell.navigation.arrive();
        router::open(self, navigation::current(), arrival);
    }

    pub(super) fn show(&mut self, open: impl FnOnce(&mut Shell) -> Box<dyn Screen>) {
        self.screen.interrupt(&mut self.shell);
        self.dialog = None;
        self.shell.audio.hush();
        self.shell.navigation.visit += 1;
        std::mem::replace(&mut self.screen, Box::new(Message)).leave(&mut self.shell);
        // The same screen drawn afresh, as in another language, keeps the focus and the scroll.
        let is_new = self.address != history::fragment();
        let scroll = if is_new { 0.0 } else { dom::scroll() };
        if is_new {
            focus::move_to("main");
            // A file that was offered as text belongs to the screen that offered it.
            if dom::find("#toast .file").is_some() {
                dom::write("#toast", "");
            }
        }
        let focus = focus::remember();
        self.screen = open(&mut self.shell);
        focus.restore();
        self.address = history::fragment();
        self.last_frame = None;
        self.sizes.watch("[data-sized]");
        dom::scroll_to(scroll);
        self.shell.fetch_speakers();
    }

    /// The screen that is showing, if it is an `S`.
    pub(super) fn showing<S: Screen>(&mut self) -> Option<(&mut S, &mut Shell)> {
        let screen: &mut dyn Any = &mut *self.screen;
        Some((screen.downcast_mut()?, &mut self.shell))
    }

    /// Passes `news` to the screen of this visit, if that is still showing.
    pub(super) fn tell<S: Screen, T>(
        &mut self,
        visit: u32,
        news: T,
        hear: impl FnOnce(&mut S, &mut Shell, T),
    ) {
        if let Some((screen, shell)) =
            self.showing().filter(|(_, shell)| shell.navigation.visit == visit)
        {
            hear(screen, shell, news);
        }
    }

    pub(super) fn set_dialog(&mut self, dialog: Option<Box<dyn Screen>>) {
        dom::flag(&dom::get(".stage"), "inert", dialog.is_some());
        if dialog.is_none() {
            dom::write("#dialog", "");
            focus::move_to("#share");
        }
        self.screen.release_keys();
        self.dialog = dialog;
    }

    pub(super) fn dialog_as<S: Screen>(&mut self) -> Option<&mut S> {
        (self.dialog.as_deref_mut()? as &mut dyn Any).downcast_mut()
    }

    /// `time` is in milliseconds. Returns whether the screen wants another frame.
    pub fn frame(&mut self, time: f64) -> bool {
        let seconds = self.last_frame.map_or(0.0, |last| ((time - last) / 1000.0) as f32);
        let is_moving = self.screen.frame(&mut self.shell, seconds.max(0.0));
        self.last_frame = is_moving.then_some(time);
        is_moving | self.dialog.as_mut().is_some_and(|it| it.frame(&mut self.shell, seconds))
    }

    pub fn repaint(&mut self) {
        widgets::paint_emblems();
        self.screen.repaint();
    }

    /// Call when the save or the browser's preferences have changed.
    pub fn note_change(&mut self) {
        self.shell.apply_settings();
        self.screen.note_change(&mut self.shell);
    }

    /// Each of `keys` is a position, with what it types.
    pub fn learn_keycaps(&mut self, keys: Vec<(String, String)>) {
        if keys.iter().filter(|(code, typed)| self.shell.keycaps.learn(code, typed)).count() > 0 {
            self.note_change();
        }
    }

    /// Returns whether the press was used, so that the browser should not act on it too.
    pub fn press(&mut self, press: &Press) -> bool {
        if press.is_fresh() {
            self.shell.use_device(press.device());
            self.shell.audio.wake();
        }
        if self.dialog.is_none() && self.screen.press(&mut self.shell, press) {
            return true;
        }
        if press.is_fresh() && press.command == Some(Command::Mute) {
            self.toggle_mute();
            return true;
        }
        match steer(press) {
            None => return false,
            Some(Steer::Move(direction)) => focus::move_toward(direction),
            Some(Steer::Click) => focus::click(),
            Some(Steer::Adjust { up }) => focus::adjust(up),
            Some(Steer::LeaveField) => focus::move_to("main"),
            Some(Steer::Back | Steer::Menu) if self.dialog.is_some() => self.set_dialog(None),
            Some(Steer::Back) => self.shell.back(),
            Some(Steer::Menu) => self.shell.go(Route::Menu),
        }
        true
    }

    /// Does what a control's `data-do` says.
    pub fn act(&mut self, code: &str, value: &str) {
        let shell = &mut self.shell;
        match action::read(code) {
            None => {
                self.dialog.as_mut().unwrap_or(&mut self.screen).act_on_code(shell, code, value)
            }
            Some(Common::CloseDialog) => self.set_dialog(None),
            Some(Common::Back) => shell.back(),
            Some(Common::Mute) => self.toggle_mute(),
            Some(Common::FullScreen) => shell.when(device::toggle_fullscreen(), |_, is_done| {
                if !is_done {
                    ui::toast(say(&words::NO_FULL_SCREEN));
                }
            }),
            Some(Common::Reopen) => shell.reopen(),
            Some(Common::Language(tag)) => {
                shell.change_settings(|settings| settings.language = tag);
                shell.reopen();
            }
            Some(Common::Export(player)) => shell.do_when_loaded(parts::export(player)),
            Some(Common::OpenText) => files::open_text(shell, value),
            Some(Common::CopyText) => shell.do_when_loaded(parts::copy_text(value.into())),
            Some(Common::CloseToast) => dom::write("#toast", ""),
            Some(Common::SettleTwin(is_same)) => shell.do_when_loaded(parts::settle_twin(is_same)),
            Some(Common::OpenRun(run, purpose)) => match recording_of(&mut shell.tab, &run) {
                Some(Ok(recording)) => shell.go(recording.route(purpose)),
                Some(Err(error)) => ui::toast(&words::replay_error(&error)),
                None => ui::toast(say(&words::REPLAY_GONE)),
            },
        }
    }

    fn toggle_mute(&mut self) {
        self.shell.tab.change_settings(|settings| settings.muted = !settings.muted);
        self.note_change();
        let is_muted = self.shell.tab.settings().muted;
        ui::announce(say(if is_muted { &words::SOUND_OFF } else { &words::SOUND_ON }));
    }
}
