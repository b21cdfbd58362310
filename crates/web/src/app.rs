//! Starts the page, passes the browser's events to it, and runs its frames.

use crate::{
    platform::{
        events::{self, Event, Key},
        focus, task,
    },
    screens::{self, Job, Page},
    ui::{
        self,
        words::{self, say},
    },
};
use nearmiss_client::devices::{Device, PointerPhase, Press};
use nearmiss_stage::sound::common;
use std::{
    cell::{Cell, RefCell},
    collections::VecDeque,
    rc::Rc,
};

/// Long enough to miss one frame at 60 Hz.
const DOZE_MILLISECONDS: u32 = 24;

/// The browser can fire an event in the middle of a job, as `click()` does, so jobs wait their turn.
#[derive(Default)]
struct App {
    page: RefCell<Option<Page>>,
    jobs: RefCell<VecDeque<Job>>,
    is_frame_requested: Cell<bool>,
    is_dozing: Cell<bool>,
}

pub async fn start() {
    screens::load_first().await;
    let app = Rc::new(App::default());
    let post = {
        let app = app.clone();
        Rc::new(move |job| app.post(job))
    };
    let page = Page::new(post.clone());
    app.page.replace(Some(page));
    app.post(Box::new(Page::start));
    events::listen(Rc::new(move |event| post(Box::new(|page| handle(page, event)))));
}

impl App {
    /// Runs `job`, and then draws a frame.
    fn post(self: &Rc<Self>, job: Job) {
        self.request_frame();
        self.run(job);
    }

    fn run(&self, job: Job) {
        self.jobs.borrow_mut().push_back(job);
        let Ok(mut page) = self.page.try_borrow_mut() else { return };
        let Some(page) = page.as_mut() else { return };
        let next = || self.jobs.borrow_mut().pop_front();
        while let Some(job) = next() {
            job(page);
            screens::follow_requests(page);
            page.shell.report_failed_write();
        }
    }

    fn request_frame(self: &Rc<Self>) {
        if !self.is_frame_requested.get() {
            self.is_frame_requested.set(true);
            let app = self.clone();
            task::on_next_frame(move |time| {
                app.is_frame_requested.set(false);
                app.clone().run(Box::new(move |page| app.frame(page, time)));
            });
        }
    }

    fn frame(self: &Rc<Self>, page: &mut Page, time: f64) {
        let has_pad = page.shell.extras.is_some_and(|extras| (extras.poll_pads)(page));
        let is_moving = page.frame(time);
        if has_pad || (is_moving && !page.screen.allows_half_rate()) {
            self.request_frame();
        } else if is_moving && !self.is_dozing.get() {
            self.is_dozing.set(true);
            // Asking for a frame costs as much as drawing a small one, so this does not ask.
            let app = self.clone();
            task::spawn(async move {
                task::sleep(DOZE_MILLISECONDS).await;
                app.is_dozing.set(false);
                app.request_frame();
            });
        }
    }
}

fn handle(page: &mut Page, event: Event) {
    let Page { shell, screen, dialog, .. } = page;
    match event {
        Event::Key(key) => {
            let is_used = press_key(page, &key);
            if is_used {
                key.keep_from_browser();
            }
        }
        Event::Pointer(pointer) => {
            // A finger going down does not count as a gesture; a finger lifting does.
            if pointer.phase == PointerPhase::Up {
                shell.audio.wake();
            }
            if dialog.is_none() {
                screen.pointer(shell, &pointer);
            }
        }
        Event::PointerLanded(device) => {
            shell.use_device(device);
            if device == Device::Keys {
                shell.audio.wake();
            }
        }
        Event::Clicked => {
            shell.audio.wake();
            shell.audio.play(&common::TICK, 0, 0.0);
        }
        Event::Used { action, value } => page.act(&action, &value),
        Event::TabChosen(address) => page.choose_tab(&address),
        Event::File(file) => screens::open_file(shell, file),
        Event::AddressChanged => page.arrive(),
        Event::LookedAway | Event::Turned => screen.interrupt(shell),
        Event::Resized => screen.resize(),
        Event::CanvasesLost => page.repaint(),
        // The frame that follows any event sees to it.
        Event::Scrolled => {}
        Event::PadConnected => ui::toast(say(&words::PAD_CONNECTED)),
        Event::PadDisconnected => {
            screen.interrupt(shell);
            ui::toast(say(&words::PAD_DISCONNECTED));
        }
        Event::Online => page.note_online(),
        Event::OtherTabWrote => {
            shell.tab.note_other_tab();
            page.note_change();
        }
        Event::PreferencesChanged => page.note_change(),
    }
}

/// Returns whether the key was used.
fn press_key(page: &mut Page, key: &Key) -> bool {
    if key.code.starts_with("Meta") {
        // macOS sends no key-up for keys that lift while Cmd is down.
        page.screen.release_keys();
        return false;
    }
    let press = Press::new(&key.code, key.down, &page.shell.tab.settings().bindings);
    let press = Press { repeat: key.repeat, focus: focus::kind(), ..press };
    if press.is_typing() || (key.down && key.alt) {
        return false;
    }
    if key.down && key.control {
        return page.screen.shortcut(&mut page.shell, key);
    }
    if press.is_fresh() && !key.shift {
        page.learn_keycaps(vec![(key.code.clone(), key.typed.clone())]);
    }
    page.press(&press)
}
