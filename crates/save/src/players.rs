//! The players of a device, and the secrets that servers know them by.

use crate::{Item, Save, WriteError};
use nearmiss_sim::sealed;
use serde::{Deserialize, Serialize};

pub type PlayerId = u32;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub id: PlayerId,
    /// Empty for someone who plays alone and has never submitted.
    pub name: String,
    /// When the player was made, and when last named, in milliseconds since 1970.
    pub made: u64,
    pub named: u64,
}

impl Item for Player {
    const KIND: &'static str = "profile";
    const VERSION: u8 = 1;
}

/// Who is at the device.
#[derive(Serialize, Deserialize)]
struct Playing(PlayerId);

impl Item for Playing {
    const KIND: &'static str = "playing";
    const VERSION: u8 = 1;
}

pub(crate) const PLAYING: (&str, u8) = crate::kinds::kind::<Playing>();

/// One of a player's secrets, with where it may be sent.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Credential {
    pub secret: String,
    pub player: PlayerId,
    pub made: u64,
    /// The server that it was made for. Saves of version 1 do not say.
    pub home: Option<String>,
    /// The addresses that the player has said are the same arcade as `home`, and are not.
    pub same: Vec<String>,
    pub others: Vec<String>,
    pub role: Role,
}

/// Of a player's secrets for one server, the one with the greatest role signs their runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Role {
    /// It only proves seeds. It came with a nameless player, whom anyone may have become since.
    Seeds,
    Unused,
    /// Runs have been submitted with it.
    Used,
}

impl Item for Credential {
    const KIND: &'static str = "secret";
    const VERSION: u8 = 1;
}

impl Credential {
    pub fn id_of(secret: &str) -> String {
        sealed::hash(secret.as_bytes()).to_string()
    }

    pub fn may_go_to(&self, server: &str) -> bool {
        self.home.iter().chain(&self.same).any(|address| address == server)
    }

    /// Whether the player has yet to say if `server` is the arcade that it was made for.
    pub fn is_in_doubt_at(&self, server: &str) -> bool {
        !self.may_go_to(server) && !self.others.iter().any(|address| address == server)
    }
}

impl Save {
    /// Oldest first. Runs whose player cannot be read are a nameless player's, and so not lost.
    pub fn players(&mut self) -> Vec<Player> {
        let mut players: Vec<Player> = self.items.all();
        players.sort_by_key(|player| player.made);
        for &id in self.runs().iter().map(|run| &run.player) {
            if players.iter().all(|player| player.id != id) {
                players.push(Player { id, ..Player::default() });
            }
        }
        players
    }

    /// With those in progress.
    pub fn run_count(&mut self, player: PlayerId) -> usize {
        let kept = self.kept_runs().iter().filter(|kept| kept.record.player == player).count();
        self.history(player).all().count() + kept
    }

    pub fn keep_player(&mut self, player: &Player) -> Result<(), WriteError> {
        self.write(&player.id.to_string(), player)
    }

    /// `None` until someone has been chosen.
    pub fn playing(&mut self) -> Option<PlayerId> {
        self.items.read("now").map(|Playing(player)| player)
    }

    pub fn set_playing(&mut self, player: PlayerId) -> Result<(), WriteError> {
        self.write("now", &Playing(player))
    }

    pub(crate) fn forget_playing(&mut self) {
        self.items.delete::<Playing>("now");
    }

    pub fn credentials(&mut self, player: PlayerId) -> Vec<Credential> {
        self.items.all().into_iter().filter(|it: &Credential| it.player == player).collect()
    }

    pub fn credential(&mut self, secret: &str) -> Option<Credential> {
        self.items.read(&Credential::id_of(secret))
    }

    pub fn keep_credential(&mut self, credential: &Credential) -> Result<(), WriteError> {
        self.write(&Credential::id_of(&credential.secret), credential)
    }
}
