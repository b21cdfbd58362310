//! What the rules report, for the view to answer.

use super::hunting::Mood;
use nearmiss_sim::{NearMiss, Vec2};

/// What has caught the rat.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Catcher {
    Cat(usize),
    Trap(usize),
    BigCat,
    Soup,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Cheese {
        at: Vec2,
    },
    /// One of a feast's.
    Wheel {
        at: Vec2,
    },
    ChainGrew,
    ChainBroke,
    LitterWoke {
        at: Vec2,
    },
    /// `count` is its place in the meal, from 1.
    KittenEaten {
        count: u32,
        points: u32,
    },
    Portal {
        from: Vec2,
    },
    CatWoke {
        cat: usize,
    },
    Mood(Mood),
    NearMiss(NearMiss),
    Catnip,
    CatnipFading,
    CatnipOver,
    CatEaten {
        cat: usize,
        points: u32,
    },
    SnackCame {
        at: Vec2,
    },
    SnackEaten {
        at: Vec2,
        points: u32,
    },
    SnackLeft {
        at: Vec2,
    },
    ExtraLife,
    MoreTraps,
    SecondWind {
        cat: usize,
    },
    HoleOpened {
        at: Vec2,
    },
    /// The big cat shows where he will land.
    Crouched,
    Landed,
    Bitten {
        points: u32,
    },
    Caught(Catcher),
    Cleared {
        points: u32,
    },
    NewMaze,
    Go,
}
