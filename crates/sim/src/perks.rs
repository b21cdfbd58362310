//! The perks that a player chooses between acts, and the twists of a daily challenge.

use serde::{Deserialize, Serialize};

/// The first five work alike in every game, by the numbers of [`crate::PerkEffects`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Perk {
    /// A wider reach, and a multiplier that runs out sooner.
    Daredevil,
    /// A multiplier that lasts longer, and a slower fever.
    Patience,
    /// A smaller body, from which every hazard is that much further.
    Slim,
    /// A shield, and a narrower reach.
    SecondChance,
    /// Fever comes twice as fast, and is shorter.
    Hothead,
    /// One of the game's own, from 0 to 2.
    Own(u8),
}

impl Perk {
    /// Its place among the common ones and then the game's own.
    pub const fn index(self) -> usize {
        match self {
            Self::Daredevil => 0,
            Self::Patience => 1,
            Self::Slim => 2,
            Self::SecondChance => 3,
            Self::Hothead => 4,
            Self::Own(index) => 5 + index as usize,
        }
    }
}

/// What is different about a run. Replays hold this, so its order is frozen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Twist {
    #[default]
    None,
    /// It starts with the one perk that is never offered on its seed.
    Gift,
    /// Fever comes twice as often.
    Feverish,
    /// Every act has the second act's hazards, or the third's.
    SecondAct,
    ThirdAct,
}

impl Twist {
    pub const ALL: [Self; 5] =
        [Self::None, Self::Gift, Self::Feverish, Self::SecondAct, Self::ThirdAct];
}
