//! Who is playing at this device. There is no password: players only keep out of each other's way.

use crate::Tab;
use nearmiss_save::{History, Player, PlayerId};

#[derive(Debug, PartialEq, Eq)]
pub enum BadName {
    NotAllowed,
    /// Another player of this device has it.
    Taken(PlayerId),
}

impl Tab {
    /// The player at the device, who is made on first use.
    pub fn playing(&mut self) -> PlayerId {
        if let Some(player) = self.playing {
            return player;
        }
        let chosen = self.save().playing();
        let players = self.save().players();
        let found = players.iter().find(|it| Some(it.id) == chosen);
        // If the one who was playing has been removed, no named player is to get the next run.
        let player = match found.or_else(|| players.iter().find(|it| it.name.is_empty())) {
            Some(player) => player.id,
            None => {
                let guest = self.new_player("");
                // A store that fails is reported when a run ends.
                let _ = self.save().keep_player(&guest);
                guest.id
            }
        };
        if chosen != Some(player) {
            let _ = self.save().set_playing(player);
        }
        self.playing = Some(player);
        player
    }

    /// The runs of whoever is playing.
    pub fn history(&mut self) -> History<'_> {
        let player = self.playing();
        self.save().history(player)
    }

    pub fn player(&mut self, id: PlayerId) -> Player {
        self.save().items.read(&id.to_string()).unwrap_or(Player { id, ..Player::default() })
    }

    /// Oldest first, without a nameless one who has not played and is not playing.
    pub fn players(&mut self) -> Vec<Player> {
        let playing = self.playing();
        let mut players = self.save().players();
        players.retain(|it| !it.name.is_empty() || it.id == playing || self.has_played(it.id));
        players
    }

    pub(crate) fn has_played(&mut self, player: PlayerId) -> bool {
        let save = self.save();
        let has_ended_a_run = save.history(player).all().next().is_some();
        has_ended_a_run || save.kept_runs().iter().any(|kept| kept.record.player == player)
    }

    /// Someone who plays alone is not shown as a player until they give a name.
    pub fn shows_players(&mut self) -> bool {
        !matches!(&self.players()[..], [alone] if alone.name.is_empty())
    }

    pub fn switch_to(&mut self, player: PlayerId) {
        let written = self.save().set_playing(player);
        self.report(written);
        self.playing = Some(player);
    }

    /// The player of this name, who is added if they are new.
    pub fn player_named(&mut self, typed: &str) -> Result<PlayerId, BadName> {
        match self.check_name(None, typed) {
            Err(BadName::Taken(player)) => Ok(player),
            Err(cause) => Err(cause),
            Ok(name) => Ok(self.add_player(name)),
        }
    }

    pub(crate) fn add_player(&mut self, name: &str) -> PlayerId {
        let player = self.new_player(name);
        let written = self.save().keep_player(&player);
        self.report(written);
        player.id
    }

    /// The name without the spaces around it, if `player` may have it.
    pub fn check_name<'a>(
        &mut self,
        player: Option<PlayerId>,
        typed: &'a str,
    ) -> Result<&'a str, BadName> {
        let name = nearmiss_api::name(typed).ok_or(BadName::NotAllowed)?;
        let has_it =
            |other: &Player| Some(other.id) != player && other.name.eq_ignore_ascii_case(name);
        match self.save().items.all().into_iter().find(has_it) {
            Some(other) => Err(BadName::Taken(other.id)),
            None => Ok(name),
        }
    }

    /// On this device only. A server that knows the player is to be told first.
    pub fn set_name(&mut self, id: PlayerId, name: &str) {
        let player = Player { name: name.into(), named: self.machine.now(), ..self.player(id) };
        let written = self.save().keep_player(&player);
        self.report(written);
    }

    pub fn remove_player(&mut self, player: PlayerId) {
        let written = self.save().remove_player(player);
        self.report(written);
        self.playing = None;
    }

    pub(crate) fn new_player(&self, name: &str) -> Player {
        let now = self.machine.now();
        Player { id: self.machine.random() as PlayerId, name: name.into(), made: now, named: now }
    }
}
