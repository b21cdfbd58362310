//! A save as a file: one player's, or the whole device's.

use crate::{Credential, Memory, PlayerId, Save, Store, Ticket, Waiting, kinds};
use nearmiss_sim::sealed::Format;

/// The envelope of an exported save: every key with its text.
pub const EXPORT: Format = Format { magic: *b"NMX", version: 1, max_bytes: 32 << 20 };

impl Save {
    /// Everything as one file, with what could not be read or could not be stored.
    pub fn export(&self) -> Vec<u8> {
        EXPORT.seal(&self.texts())
    }

    /// One player's part, with the mazes and settings that everyone shares. It has no other
    /// player's secret.
    pub fn export_player(&self, player: PlayerId) -> Vec<u8> {
        let mut copy = Self::of_texts(self.texts());
        let is_shared = copy.players().iter().any(|other| other.id != player);
        // These fail only on an item of a newer version, which stays as it is.
        let _ = copy.remove_players(&|other| other != player);
        let _ = copy.set_playing(player);
        copy.drop_secrets_of_others(player);
        let mut texts = copy.texts();
        if is_shared {
            // What cannot be read may be anyone's.
            texts.retain(|(key, text)| kinds::is_readable(key, text));
        }
        EXPORT.seal(&texts)
    }

    pub(crate) fn of_texts(texts: Vec<(String, String)>) -> Self {
        let mut store = Memory::default();
        for (key, text) in texts {
            store.set(&key, &text).expect("memory has no limit");
        }
        Self::open(Box::new(store))
    }

    fn texts(&self) -> Vec<(String, String)> {
        let pair = |key: String| self.items.text(&key).map(|text| (key, text));
        self.items.keys().into_iter().filter_map(pair).collect()
    }

    /// A run that was handed over on its result has a seed from the last player's secret. Such a
    /// run travels with its score and replay, but can be submitted only from this device.
    fn drop_secrets_of_others(&mut self, player: PlayerId) {
        let own = self.credentials(player);
        let is_others =
            |secret: &str| !secret.is_empty() && own.iter().all(|own| own.secret != secret);
        let items = &mut self.items;
        for credential in items.all::<Credential>() {
            if is_others(&credential.secret) {
                items.delete::<Credential>(&Credential::id_of(&credential.secret));
            }
        }
        for run in items.ids::<Ticket>() {
            if items.read(&run).is_some_and(|ticket: Ticket| is_others(&ticket.secret)) {
                items.delete::<Ticket>(&run);
            }
        }
        for run in items.ids::<Waiting>() {
            if items.read(&run).is_some_and(|waiting: Waiting| is_others(&waiting.ticket.secret)) {
                items.delete::<Waiting>(&run);
            }
        }
    }
}
