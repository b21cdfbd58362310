//! The friends whom a player duels with, and what each has sent. The player's own side of a duel
//! is not stored: it is their runs on that course.

use crate::{Category, Item, PlayerId, Save, WriteError};
use serde::{Deserialize, Serialize};

/// A random number that stands for a player in duels, and nowhere else.
pub type DuelId = u64;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rivals {
    /// The player signs with the first. They have more after two players have become one.
    pub own_ids: Vec<DuelId>,
    /// The name that they last sent, which is empty if they left it out.
    pub signs_as: Option<String>,
    pub rivals: Vec<Rival>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rival {
    pub id: DuelId,
    /// One for each course that they have sent.
    pub rounds: Vec<Round>,
    pub latest: Received,
    /// When the player last sent one back, in milliseconds since 1970.
    pub answered: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    pub category: Category,
    pub seed: u64,
    /// The rival's best.
    pub score: u32,
    pub tries: u32,
}

/// A link that brought news.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Received {
    /// In milliseconds since 1970.
    pub when: u64,
    pub name: String,
    pub game: String,
    /// The duel, as its address has it.
    pub text: String,
}

impl Item for Rivals {
    const KIND: &'static str = "rivals";
    const VERSION: u8 = 1;
}

impl Rivals {
    /// Adds what is new of this rival. A round that is known already changes nothing, unless it has
    /// a better score or more tries.
    pub fn add(&mut self, theirs: Rival) {
        let Some(ours) = self.rivals.iter_mut().find(|ours| ours.id == theirs.id) else {
            self.rivals.push(theirs);
            return;
        };
        let mut has_news = false;
        for round in theirs.rounds {
            has_news |= ours.add_round(round);
        }
        let known_name = ours.latest.name.clone();
        if has_news && theirs.latest.when >= ours.latest.when {
            ours.latest = theirs.latest.clone();
        }
        // One link without a name does not make a stranger of a friend.
        if ours.latest.name.is_empty() {
            ours.latest.name = if known_name.is_empty() { theirs.latest.name } else { known_name };
        }
        ours.answered = ours.answered.max(theirs.answered);
    }

    /// Adds what is not here.
    pub(crate) fn fill_from(&mut self, other: Self) {
        for id in other.own_ids {
            if !self.own_ids.contains(&id) {
                self.own_ids.push(id);
            }
        }
        self.signs_as = self.signs_as.take().or(other.signs_as);
        for rival in other.rivals {
            self.add(rival);
        }
        // Two players who have become one may have duelled each other.
        self.rivals.retain(|rival| !self.own_ids.contains(&rival.id));
    }
}

impl Rival {
    /// Returns whether it was news.
    fn add_round(&mut self, round: Round) -> bool {
        let is_same = |it: &&mut Round| it.category == round.category && it.seed == round.seed;
        match self.rounds.iter_mut().find(is_same) {
            Some(known) if (known.score, known.tries) >= (round.score, round.tries) => {
                return false;
            }
            Some(known) => *known = round,
            None => self.rounds.push(round),
        }
        true
    }
}

impl Save {
    pub fn rivals(&mut self, player: PlayerId) -> Rivals {
        self.items.read(&player.to_string()).unwrap_or_default()
    }

    pub fn change_rivals(
        &mut self,
        player: PlayerId,
        change: impl FnOnce(&mut Rivals),
    ) -> Result<(), WriteError> {
        self.change(&player.to_string(), change)
    }
}
