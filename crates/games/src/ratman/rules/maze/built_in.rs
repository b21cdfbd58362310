//! The mazes that come with the game. Replays depend on these files.

use super::Maze;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BuiltIn {
    Classic,
    Pantry,
    Cellar,
    Bakery,
    Dairy,
    Attic,
}

/// Classic's maze, then Deluxe's in the order that they are played.
pub static BUILT_IN: [BuiltIn; 6] = [
    BuiltIn::Classic,
    BuiltIn::Pantry,
    BuiltIn::Cellar,
    BuiltIn::Bakery,
    BuiltIn::Dairy,
    BuiltIn::Attic,
];

impl BuiltIn {
    /// The maze, unnamed, since its name depends on the language.
    pub fn maze(self) -> Maze {
        let file = match self {
            Self::Classic => include_str!("built_in/classic.txt"),
            Self::Pantry => include_str!("built_in/pantry.txt"),
            Self::Cellar => include_str!("built_in/cellar.txt"),
            Self::Bakery => include_str!("built_in/bakery.txt"),
            Self::Dairy => include_str!("built_in/dairy.txt"),
            Self::Attic => include_str!("built_in/attic.txt"),
        };
        super::text::read_plain(file)
    }
}
