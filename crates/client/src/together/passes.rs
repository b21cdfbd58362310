//! What a browser keeps of its rooms: a secret for each that it hosts, and for each person who has
//! had a seat here (see docs/formats.md). Each secret is for one room, so none is of use elsewhere.

use super::seat_tape::SeatTape;
use crate::Tab;
use nearmiss_api::{Secret, rooms::Code};
use nearmiss_save::Store;
use nearmiss_sim::sealed::{self, Format};
use serde::{Deserialize, Serialize};

const FORMAT: Format = Format { magic: *b"NMT", version: 2, max_bytes: 1 << 20 };
/// A seat's pass is dropped after this many milliseconds unused.
const SEAT_LASTS: u64 = 30 * 24 * 60 * 60 * 1000;
const HOST: &str = "host";

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Pass {
    /// When a seat's player was last known to be here, or when a host opened the room.
    pub used: u64,
    pub secret: Secret,
    pub tape: SeatTape,
    /// The seat's, once it has one.
    pub name: String,
    /// For a host.
    pub summary: Option<RoomSummary>,
}

/// A room as its host last saw it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RoomSummary {
    pub label: String,
    /// The id of the game that was picked, unless it was all of them.
    pub game: Option<String>,
    /// With those who have left.
    pub players: u16,
    pub is_closed: bool,
    /// Another browser is its host.
    pub is_handed_over: bool,
}

pub struct HostedRoom {
    pub code: Code,
    /// In milliseconds since 1970.
    pub opened: u64,
    pub summary: Option<RoomSummary>,
}

pub struct Passes {
    store: Box<dyn Store>,
    /// Copies of the site at one origin may have different servers.
    prefix: String,
}

impl Pass {
    pub fn new(tab: &Tab) -> Self {
        Self::of(tab.machine.now(), Secret(tab.new_secret()), SeatTape::default())
    }

    /// From all that version 1 had.
    fn of(used: u64, secret: Secret, tape: SeatTape) -> Self {
        Self { used, secret, tape, name: String::new(), summary: None }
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
        let code = codes.find(|&code| self.host_secret(code).is_none())?;
        Some((code, self.become_host(tab, code)?))
    }

    /// This browser's secret as a room's host, which is made if it has none. `None` if that could
    /// not be kept.
    pub(super) fn become_host(&mut self, tab: &Tab, code: Code) -> Option<Secret> {
        let key = self.key(code, HOST);
        let pass = self.read(&key).unwrap_or_else(|| Pass::new(tab));
        let is_kept = self.write(&key, &pass);
        if is_kept { Some(pass.secret) } else { None }
    }

    pub fn host_secret(&self, code: Code) -> Option<Secret> {
        Some(self.read(&self.key(code, HOST))?.secret)
    }

    pub(super) fn keep_summary(&mut self, code: Code, summary: RoomSummary) {
        let key = self.key(code, HOST);
        if let Some(pass) = self.read(&key).filter(|it| it.summary.as_ref() != Some(&summary)) {
            self.write(&key, &Pass { summary: Some(summary), ..pass });
        }
    }

    /// The rooms that this browser hosts, the latest first.
    pub fn hosted(&self) -> Vec<HostedRoom> {
        let mut rooms: Vec<HostedRoom> = Vec::new();
        for (key, pass) in self.all(&self.prefix) {
            let code =
                key[self.prefix.len()..].strip_suffix(HOST).map(|it| it.trim_end_matches('/'));
            let is_own = pass.summary.as_ref().is_none_or(|summary| !summary.is_handed_over);
            if is_own && let Some(Ok(code)) = code.map(str::parse) {
                let place = rooms.partition_point(|room| room.opened > pass.used);
                rooms.insert(place, HostedRoom { code, opened: pass.used, summary: pass.summary });
            }
        }
        rooms
    }

    pub fn forget(&mut self, code: Code) {
        for (key, _) in self.all(&self.key(code, "")) {
            self.store.remove(&key);
        }
    }

    /// The secrets stay, since a server that has lost a room may get it back from a backup.
    pub(super) fn forget_names(&mut self, code: Code) {
        for (key, pass) in self.all(&self.key(code, "")) {
            self.write(&key, &Pass { name: String::new(), tape: SeatTape::default(), ..pass });
        }
    }

    /// The passes of all who have had a seat under `key`, each with its own key.
    pub(super) fn seats(&self, key: &str) -> Vec<(String, Pass)> {
        let mut seats = self.all(&format!("{key}/"));
        if let Some(pass) = self.read(key) {
            seats.push((key.into(), pass));
        }
        seats
    }

    pub(super) fn drop_old_seats(&mut self, now: u64) {
        for (key, pass) in self.all("") {
            if !key.ends_with(HOST) && pass.used + SEAT_LASTS < now {
                self.store.remove(&key);
            }
        }
    }

    pub(super) fn remove(&mut self, key: &str) {
        self.store.remove(key);
    }

    /// Returns whether it could. Without a store, a seat lasts as long as its page.
    pub(super) fn write(&mut self, key: &str, pass: &Pass) -> bool {
        self.store.set(key, &sealed::to_text(&FORMAT.seal(pass))).is_ok()
    }

    pub(super) fn read(&self, key: &str) -> Option<Pass> {
        let bytes = FORMAT.read_text(&self.store.get(key)?).ok()?;
        let contents = FORMAT.open(&bytes).ok()?;
        if contents.version == 1 {
            let (used, secret, tape) = contents.read().ok()?;
            return Some(Pass::of(used, secret, tape));
        }
        contents.read().ok()
    }

    pub(super) fn key(&self, code: Code, who: &str) -> String {
        format!("{}{code}/{who}", self.prefix)
    }

    fn all(&self, start: &str) -> Vec<(String, Pass)> {
        let keys = self.store.keys().into_iter().filter(|key| key.starts_with(start));
        keys.filter_map(|key| self.read(&key).map(|pass| (key, pass))).collect()
    }
}
