//! The kinds of item, each with a version and migrations of its own (see docs/formats.md).

use crate::{
    Credential, Kept, Picks, Player, Rivals, Sent, Settings, Ticket, Waiting, mazes::MazeFile,
    merging::Twin, packs::Pack, players::PLAYING, replays::ReplayFile, version_1,
};
use nearmiss_sim::sealed::{self, Contents, Format, Unreadable};
use serde::{Serialize, de::DeserializeOwned};

/// Something that is stored under `KIND/id`.
pub trait Item: Serialize + DeserializeOwned {
    const KIND: &'static str;
    /// Raise it whenever the fields change, and read the earlier ones in [`Item::migrate`].
    const VERSION: u8;

    /// Reads an item that was written at an earlier version.
    fn migrate(_old: &Contents) -> Result<Self, Unreadable> {
        Err(Unreadable::Altered)
    }
}

/// An import meets items by their keys alone.
const KINDS: [(&str, u8); 14] = [
    PLAYING,
    kind::<Credential>(),
    kind::<Kept>(),
    kind::<MazeFile>(),
    kind::<Picks>(),
    kind::<Player>(),
    kind::<Pack>(),
    kind::<ReplayFile>(),
    kind::<Rivals>(),
    kind::<Settings>(),
    kind::<Sent>(),
    kind::<Ticket>(),
    kind::<Twin>(),
    kind::<Waiting>(),
];

pub(crate) const fn kind<T: Item>() -> (&'static str, u8) {
    (T::KIND, T::VERSION)
}

const fn envelope(version: u8) -> Format {
    Format { magic: *b"NMS", version, max_bytes: 2 << 20 }
}

pub(crate) fn key(kind: &str, id: &str) -> String {
    format!("{kind}/{id}")
}

/// The version that this release writes under `key`. Any item of an unknown kind is newer.
pub(crate) fn version_under(key: &str) -> u8 {
    let named = key.split('/').next();
    KINDS
        .iter()
        .chain(&version_1::KINDS)
        .find(|(kind, _)| Some(*kind) == named)
        .map_or(0, |&(_, version)| version)
}

/// Whether `text` is a whole item of one of today's kinds.
pub(crate) fn is_readable(key: &str, text: &str) -> bool {
    let named = key.split('/').next();
    KINDS.iter().any(|&(kind, version)| Some(kind) == named && fault(text, version).is_none())
}

pub(crate) fn seal<T: Item>(item: &T) -> String {
    sealed::to_text(&envelope(T::VERSION).seal(item))
}

pub(crate) fn open<T: Item>(text: &str) -> Result<T, Unreadable> {
    let envelope = envelope(T::VERSION);
    let bytes = envelope.read_text(text)?;
    let contents = envelope.open(&bytes)?;
    if contents.version == T::VERSION { contents.read() } else { T::migrate(&contents) }
}

/// Why `text` is not a whole item of this version or an earlier one, if it is not.
pub(crate) fn fault(text: &str, version: u8) -> Option<Unreadable> {
    let envelope = envelope(version);
    envelope.read_text(text).and_then(|bytes| envelope.open(&bytes).map(drop)).err()
}
