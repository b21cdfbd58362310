//! The one screen that is showing, and what a press or a control does on any of them.

use super::{Opened, Screen, Shell, extras, files, message::Message};
use crate::{
    platform::{device, dom, events::SizeWatcher, focus, history},
    ui::{
        self,
        action::{self, Common, Extra},
        words::{self, say},
    },
};
use nearmiss_client::{
    devices::{
        Press,
        focus::{Steer, steer},
    },
    route::{Arrival, Route, RouteError},
};
use nearmiss_save::Command;
use std::{any::Any, rc::Rc};

/// The button that closes a question which is open.
const CANCEL: &str = "[data-cancels]";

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
        self.shell.when(files::upgrade(), |page, upgrade| match upgrade {
            Ok(upgrade) => {
                upgrade(&mut page.shell.tab);
                page.open_first_screen();
            }
            // Playing on would show an empty save.
            Err(_) => dom::class(&dom::get("html"), "failed", true),
        });
    }

    fn open_first_screen(&mut self) {
        if !self.shell.tab.has_been_played() {
            return self.shell.reopen();
        }
        // The first screen may have a run to bring back, or a look to wear.
        self.shell.when(extras::install(), |page, install| {
            if let Ok(install) = install {
                install(page);
            }
            page.shell.reopen();
        });
    }

    fn fetch_extras(&self) {
        if self.shell.extras.is_none() {
            self.shell.do_if_loaded(extras::install());
        }
    }

    /// Shows another tab of the same screen, which is no step in the browser's history.
    pub fn choose_tab(&mut self, address: &str) {
        self.shell.navigation.open_in_place(address, Arrival::Fresh);
        let tab = format!("[data-tab][href='{address}']");
        self.shell.post(move |_| focus::move_to(&tab));
    }

    /// Call when the address has changed.
    pub fn arrive(&mut self) {
        self.shell.navigation.arrive();
    }

    pub(super) fn show_message(&mut self, write: impl FnOnce()) {
        let _ = self.show(Box::new(|_| {
            write();
            Ok(Box::new(Message))
        }));
    }

    /// If the new screen refuses to open, the last has been left all the same.
    pub(super) fn show(
        &mut self,
        open: Box<dyn FnOnce(&mut Shell) -> Opened + '_>,
    ) -> Result<(), RouteError> {
        self.screen.interrupt(&mut self.shell);
        self.dialog = None;
        self.shell.audio.hush();
        self.shell.navigation.visit += 1;
        let old_screen = std::mem::replace(&mut self.screen, Box::new(Message));
        old_screen.leave(&mut self.shell);
        // The same screen drawn afresh, as in another language, keeps the focus and the scroll.
        let is_new = self.address != history::fragment();
        let scroll = if is_new { 0.0 } else { dom::scroll() };
        if is_new {
            focus::move_to("main");
            // A file that was offered as text belongs to the screen that offered it.
            if dom::find("#toast .file").is_some() {
                ui::clear_toast();
            }
        }
        let focus = focus::remember();
        self.screen = open(&mut self.shell)?;
        self.paint_emblems();
        focus.restore();
        self.address = history::fragment();
        self.last_frame = None;
        self.sizes.watch("[data-sized]");
        dom::scroll_to(scroll);
        self.shell.fetch_speakers();
        self.fetch_extras();
        Ok(())
    }

    /// The screen that is showing, if it is an `S`.
    pub(super) fn showing<S: Screen>(&mut self) -> Option<(&mut S, &mut Shell)> {
        let screen: &mut dyn Any = &mut *self.screen;
        Some((screen.downcast_mut()?, &mut self.shell))
    }

    /// Passes `news` to the screen of this visit, if that is still showing.
    pub(super) fn deliver<S: Screen, T>(
        &mut self,
        visit: u32,
        news: T,
        receive: impl FnOnce(&mut S, &mut Shell, T),
    ) {
        if let Some((screen, shell)) = self.showing()
            && shell.navigation.visit == visit
        {
            receive(screen, shell, news);
        }
    }

    pub(super) fn set_dialog(&mut self, dialog: Option<Box<dyn Screen>>) {
        dom::flag(&dom::get(".stage"), "inert", dialog.is_some());
        if dialog.is_none() {
            let opener = if dom::find(".of-duel").is_some() { "#challenge" } else { "#share" };
            dom::write("#dialog", "");
            focus::move_to(opener);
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
        self.last_frame = if is_moving { Some(time) } else { None };
        let is_dialog_moving = match &mut self.dialog {
            Some(dialog) => dialog.frame(&mut self.shell, seconds),
            None => false,
        };
        is_moving || is_dialog_moving
    }

    /// Call when the network has come back.
    pub fn note_online(&mut self) {
        match self.shell.extras {
            Some(extras) => (extras.send_waiting)(&mut self.shell),
            None => self.fetch_extras(),
        }
        self.note_change();
    }

    pub fn repaint(&mut self) {
        self.paint_emblems();
        self.screen.repaint();
    }

    pub(super) fn paint_emblems(&self) {
        if let Some(extras) = self.shell.extras {
            (extras.paint_emblems)();
        }
    }

    /// Call when the save or the browser's preferences have changed.
    pub fn note_change(&mut self) {
        self.shell.apply_settings();
        self.screen.note_change(&mut self.shell);
    }

    /// Each of `keys` is a position, with what it types.
    pub fn learn_keycaps(&mut self, keys: Vec<(String, String)>) {
        let mut has_learnt = false;
        for (code, typed) in &keys {
            if self.shell.keycaps.learn(code, typed) {
                has_learnt = true;
            }
        }
        if has_learnt {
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
            Some(Steer::Back | Steer::Menu) if dom::find(CANCEL).is_some() => {
                dom::get(CANCEL).click()
            }
            Some(Steer::Back) => self.shell.back(),
            Some(Steer::Menu) => self.shell.go(Route::Menu),
        }
        true
    }

    /// Does what a control's `data-do` says.
    pub fn act(&mut self, code: &str, value: &str) {
        if let Some(action) = action::read(code) {
            self.act_on_common(action);
        } else if action::is::<Extra>(code) {
            self.shell.do_when_loaded(extras::act(code.into(), value.into()));
        } else {
            let topmost = self.dialog.as_mut().unwrap_or(&mut self.screen);
            topmost.act_on_code(&mut self.shell, code, value);
        }
    }

    fn act_on_common(&mut self, action: Common) {
        let shell = &mut self.shell;
        match action {
            Common::CloseDialog => self.set_dialog(None),
            Common::Back => shell.back(),
            Common::Mute => self.toggle_mute(),
            Common::FullScreen => shell.when(device::toggle_fullscreen(), |_, is_done| {
                if !is_done {
                    ui::toast(say(&words::NO_FULL_SCREEN));
                }
            }),
            Common::Reopen => shell.reopen(),
            Common::Language(tag) => {
                shell.change_settings(|settings| settings.language = tag);
                shell.reopen();
            }
            Common::CloseToast => ui::clear_toast(),
        }
    }

    fn toggle_mute(&mut self) {
        self.shell.tab.change_settings(|settings| settings.muted = !settings.muted);
        self.note_change();
        let is_muted = self.shell.tab.settings().muted;
        ui::announce(say(if is_muted { &words::SOUND_OFF } else { &words::SOUND_ON }));
    }
}
