//! What every screen shares: the save, the settings, the sound, the device in hand, and a way to
//! hear back from work that ends later.

use super::{Job, Page, Screen, extras::Extras, navigation::Navigation};
use crate::{
    platform::{
        audio::{Audio, Silence, Speakers},
        device::{self, Browser},
        dom, network,
        storage::WebStore,
        task,
    },
    ui::{self, name_form::SendingState, words},
};
use nearmiss_client::{
    Pace, Tab,
    boards::Outbox,
    devices::{Device, Keycaps, Pads},
    editor::EditorState,
    play::LeftResults,
};
use nearmiss_games::{NotLoaded, ratman::maze::Grid};
use nearmiss_save::{Settings, WriteError};
use nearmiss_stage::{Comfort, Impact, Language};
use std::{any::Any, rc::Rc};

parts! {
    sound: fn speakers() -> Box<dyn Audio> { Box::new(Speakers::default()) }
}

pub struct Shell {
    pub tab: Tab,
    pub outbox: Outbox,
    pub audio: Box<dyn Audio>,
    has_speakers: bool,
    /// `None` until they have been downloaded.
    pub extras: Option<Extras>,
    pub comfort: Comfort,
    pub pace: Pace,
    pub device: Device,
    pub pads: Pads,
    pub keycaps: Keycaps,
    /// What the editor had open when it was left.
    pub maze_work: Option<EditorState>,
    /// A maze file that was picked on another screen, on its way to the editor.
    pub arriving_maze: Option<Grid>,
    pub results: LeftResults,
    /// The match at this screen that was left, as for a replay. Naming its type here would put its
    /// code in the first download.
    pub left_match: Option<Box<dyn Any>>,
    /// The id of a run whose submitting waits for the player's answer.
    pub run_in_doubt: Option<String>,
    pub has_asked_to_persist: bool,
    pub is_storage_denied: bool,
    pub(super) navigation: Navigation,
    post: Rc<dyn Fn(Job)>,
}

impl Shell {
    /// `post` runs a job once the one in hand is done.
    pub(super) fn new(post: Rc<dyn Fn(Job)>) -> Self {
        let mut shell = Self {
            tab: Tab::open(Box::new(WebStore::save()), Box::new(Browser), network::server_url()),
            outbox: Outbox::default(),
            audio: Box::new(Silence),
            has_speakers: false,
            extras: None,
            comfort: Comfort::default(),
            pace: Pace::default(),
            device: Device::Keys,
            pads: Pads::default(),
            keycaps: Keycaps(Box::new(WebStore::keyboard())),
            maze_work: None,
            arriving_maze: None,
            results: LeftResults::default(),
            left_match: None,
            run_in_doubt: None,
            has_asked_to_persist: false,
            is_storage_denied: false,
            navigation: Navigation::new(),
            post,
        };
        shell.use_device(if device::is_held_in_hand() { Device::Touch } else { Device::Keys });
        shell.apply_settings();
        shell
    }

    pub(super) fn post(&self, job: impl FnOnce(&mut Page) + 'static) {
        (self.post)(Box::new(job));
    }

    /// Calls `then` with what `work` comes to, whatever screen is showing by then.
    pub fn when<T: 'static>(
        &self,
        work: impl Future<Output = T> + 'static,
        then: impl FnOnce(&mut Page, T) + 'static,
    ) {
        let post = self.post.clone();
        task::spawn(async move {
            let result = work.await;
            post(Box::new(|page| then(page, result)));
        });
    }

    /// Does a job from one of the parts once its code is here, or says that it could not be had.
    pub(super) fn do_when_loaded(
        &self,
        job: impl Future<Output = Result<Job, NotLoaded>> + 'static,
    ) {
        self.when(job, |page, job| match job {
            Ok(job) => job(page),
            Err(_) => ui::toast(words::say(&words::DOWNLOAD_FAILED)),
        });
    }

    /// The same for a job that nobody has asked for, which is dropped in silence.
    pub(super) fn do_if_loaded(&self, job: impl Future<Output = Result<Job, NotLoaded>> + 'static) {
        self.when(job, |page, job| {
            if let Ok(job) = job {
                job(page);
            }
        });
    }

    /// As [`Shell::when`], for the screen that is showing now. If it has been left, nothing is called.
    pub(super) fn reply<S: Screen, T: 'static>(
        &self,
        work: impl Future<Output = T> + 'static,
        then: impl FnOnce(&mut S, &mut Self, T) + 'static,
    ) {
        let visit = self.navigation.visit;
        self.when(work, move |page, result| page.deliver(visit, result, then));
    }

    /// The same for news that may come many times.
    pub(super) fn listener<S: Screen, T: 'static>(
        &self,
        receive: fn(&mut S, &mut Self, T),
    ) -> impl Fn(T) + use<S, T> {
        let visit = self.navigation.visit;
        let post = self.post.clone();
        move |news| post(Box::new(move |page| page.deliver(visit, news, receive)))
    }

    /// Downloads the code for sound, unless it is here.
    pub(super) fn fetch_speakers(&self) {
        if !self.has_speakers {
            self.when(speakers(), |Page { shell, .. }, speakers| {
                if !shell.has_speakers
                    && let Ok(speakers) = speakers
                {
                    shell.audio = speakers;
                    shell.has_speakers = true;
                    shell.apply_settings();
                    shell.audio.wake();
                }
            });
        }
    }

    pub(super) fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        self.tab.change_settings(change);
        self.apply_settings();
    }

    pub(super) fn apply_settings(&mut self) {
        let settings = self.tab.settings();
        let tag = settings.language.clone().or_else(device::language);
        let is_chinese = tag.is_some_and(|tag| tag.starts_with("zh"));
        words::set_language(if is_chinese { Language::Chinese } else { Language::English });
        self.comfort = Comfort {
            reduced_motion: settings.reduced_motion.unwrap_or_else(device::prefers_reduced_motion),
            high_contrast: settings.high_contrast.unwrap_or_else(device::prefers_contrast),
        };
        let volume = |percent: u8| if settings.muted { 0.0 } else { f32::from(percent) / 100.0 };
        self.audio.set_volumes(volume(settings.music), volume(settings.effects));

        let page = dom::get("html");
        dom::set(&page, "lang", words::language().tag());
        dom::class(&page, "muted", settings.muted);
        dom::class(&page, "reduced-motion", self.comfort.reduced_motion);
        dom::class(&page, "high-contrast", self.comfort.high_contrast);
    }

    /// The page shows the controls of the device that was used last.
    pub fn use_device(&mut self, device: Device) {
        if self.device != device {
            self.device = device;
            let name = match device {
                Device::Keys => "keys",
                Device::Touch => "touch",
                Device::Pad => "pad",
            };
            dom::set(&dom::get("html"), "data-device", name);
        }
    }

    pub(super) fn buzz(&self, impact: Impact) {
        if self.tab.settings().vibration && self.device == Device::Touch {
            device::vibrate(if impact == Impact::Heavy { 70 } else { 15 });
        }
    }

    /// How far the finished run with this id has got on its way to the server.
    pub(super) fn with_sending_state<T>(
        &mut self,
        run: &str,
        show: impl FnOnce(&mut Tab, SendingState) -> T,
    ) -> T {
        let state = match self.outbox.delivery(run) {
            Some(delivery) => SendingState::Sent(delivery),
            None if self.run_in_doubt.as_deref() == Some(run) => SendingState::Asking,
            None => SendingState::Offered,
        };
        show(&mut self.tab, state)
    }

    pub fn report_failed_write(&mut self) {
        let Some(error) = self.tab.take_failure() else { return };
        if error == WriteError::Denied {
            self.is_storage_denied = true;
            // A run's result says so, where it covers nothing.
            if dom::find(".playing").is_some() {
                return;
            }
        }
        ui::toast(words::write_error(error));
    }
}
