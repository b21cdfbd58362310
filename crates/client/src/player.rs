//! Who is playing, and the seeds that are theirs.

use crate::Tab;
use nearmiss_save::{Player, Ticket};

impl Tab {
    /// The player, who is made on first use.
    pub fn player(&mut self) -> Player {
        self.player_with_id().1
    }

    /// The player's id on the boards. The server hears of it only once they have submitted.
    pub fn public_id(&mut self) -> Option<String> {
        let player = self.player();
        (!player.name.is_empty()).then(|| nearmiss_api::player_id(&player.secret))
    }

    pub fn set_name(&mut self, name: &str) {
        let (id, player) = self.player_with_id();
        self.keep(&id, &Player { name: name.into(), ..player });
    }

    /// A random seed. Where there are boards it is one of the player's own, and has a ticket.
    pub(crate) fn draw_seed(&mut self) -> (u64, Option<Ticket>) {
        if !self.has_boards {
            return (self.random_seed(), None);
        }
        let ticket = Ticket { secret: self.player().secret, nonce: self.random_seed() };
        let player = nearmiss_api::player_id(&ticket.secret);
        (nearmiss_api::ranked_seed(&player, ticket.nonce), Some(ticket))
    }

    fn player_with_id(&mut self) -> (String, Player) {
        Player::current(&mut self.save().items).unwrap_or_else(|| {
            let secret = format!("{:016x}{:016x}", self.machine.random(), self.machine.random());
            let (id, player) = (self.machine.now().to_string(), Player { secret, name: "".into() });
            // A store that fails is reported when the run ends.
            let _ = self.save().write(&id, &player);
            (id, player)
        })
    }
}
