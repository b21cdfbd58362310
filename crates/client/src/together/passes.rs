//! What a browser keeps of its rooms: a secret for each that it hosts or has a seat in, and the
//! seat's tape (see docs/formats.md). Each secret is for one room, so none is of use elsewhere.

use super::logbook::Logbook;
use crate::Tab;
use nearmiss_api::{Secret, rooms::Code};
use nearmiss_save::Store;
use nearmiss_sim::sealed::{self, Format};
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;

const FORMAT: Format = Format { magic: *b"NMT", version: 1, max_bytes: 1 << 20 };
/// A seat's pass is dropped after this many milliseconds unused. Its room has closed by then.
const SEAT_LASTS: u64 = 30 * 24 * 60 * 60 * 1000;
const HOST: &str = "host";

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Pass {
    pub used: u64,
    pub secret: Secret,
    pub logbook: Logbook,
}

pub struct Hosted {
    pub code: Code,
    /// In milliseconds since 1970.
    pub opened: u64,
}

pub struct Passes {
    store: Box<dyn Store>,
    /// Copies of the site at one origin may have different servers.
    prefix: String,
}

impl Pass {
    pub fn new(tab: &Tab) -> Self {
        Self {
            used: tab.machine.now(),
            secret: Secret(tab.new_secret()),
            logbook: Logbook::default(),
        }
    }
}

impl Passes {
    pub fn new(tab: &Tab, store: Box<dyn Store>) -> Self {
        let server = sealed::hash(tab.server.as_deref().unwrap_or_default().as_bytes());
        Self { store, prefix: format!("{server:x}/") }
    }

    /// A code and a secret for a new room, or `None` if they could not be kept.
    pub fn draw_room(&mut self, tab: &Tab) -> Option<(Code, Secret)> {
        let mut codes = std::iter::repeat_with(|| Code::drawn(tab.machine.random()));
        let (code, pass) = (codes.find(|&code| self.host_secret(code).is_none())?, Pass::new(tab));
        self.write(&self.key(code, HOST), &pass).then_some((code, pass.secret))
    }

    pub fn host_secret(&self, code: Code) -> Option<Secret> {
        Some(self.read(&self.key(code, HOST))?.secret)
    }

    /// The rooms that this browser has opened, the latest first.
    pub fn hosted(&self) -> Vec<Hosted> {
        let hosted = |key: &String| {
            let code = key.strip_prefix(&self.prefix)?.strip_suffix(HOST)?.trim_end_matches('/');
            Some(Hosted { code: code.parse().ok()?, opened: self.read(key)?.used })
        };
        let mut rooms: Vec<_> = self.store.keys().iter().filter_map(hosted).collect();
        rooms.sort_unstable_by_key(|room| Reverse(room.opened));
        rooms
    }

    pub fn forget(&mut self, code: Code) {
        let start = self.key(code, "");
        self.store
            .keys()
            .iter()
            .filter(|key| key.starts_with(&start))
            .for_each(|key| self.store.remove(key));
    }

    /// The key and the pass of whoever is playing, which is made on first use.
    pub(super) fn seat(&mut self, tab: &mut Tab, code: Code) -> (String, Pass) {
        let (own, now) = (self.key(code, &tab.playing().to_string()), tab.machine.now());
        let pass = Pass { used: now, ..self.read(&own).unwrap_or_else(|| Pass::new(tab)) };
        for key in self.store.keys().iter().filter(|key| !key.ends_with(HOST)) {
            if self.read(key).is_some_and(|pass| pass.used + SEAT_LASTS < now) {
                self.store.remove(key);
            }
        }
        self.write(&own, &pass);
        (own, pass)
    }

    /// Returns whether it could. Without a store, a seat lasts as long as its page.
    pub(super) fn write(&mut self, key: &str, pass: &Pass) -> bool {
        self.store.set(key, &sealed::to_text(&FORMAT.seal(pass))).is_ok()
    }

    fn read(&self, key: &str) -> Option<Pass> {
        FORMAT.open(&FORMAT.read_text(&self.store.get(key)?).ok()?).ok()?.read().ok()
    }

    fn key(&self, code: Code, who: &str) -> String {
        format!("{}{code}/{who}", self.prefix)
    }
}
