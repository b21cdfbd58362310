//! The mazes that come with the game. Replays depend on these files.

use super::Maze;
use nearmiss_stage::{Text, text};

pub struct BuiltIn {
    pub name: Text,
    file: &'static str,
}

/// Classic's maze, then Deluxe's in the order that they are played.
pub static BUILT_IN: [BuiltIn; 6] = [
    BuiltIn { name: text("Classic", "经典迷宫"), file: include_str!("built_in/classic.txt") },
    BuiltIn { name: text("The Pantry", "食品间"), file: include_str!("built_in/pantry.txt") },
    BuiltIn { name: text("The Cellar", "地窖"), file: include_str!("built_in/cellar.txt") },
    BuiltIn { name: text("The Bakery", "面包房"), file: include_str!("built_in/bakery.txt") },
    BuiltIn { name: text("The Dairy", "奶酪坊"), file: include_str!("built_in/dairy.txt") },
    BuiltIn { name: text("The Attic", "阁楼"), file: include_str!("built_in/attic.txt") },
];

impl BuiltIn {
    /// The maze, unnamed, since its name depends on the language.
    pub fn maze(&self) -> Maze {
        Maze::parse(self.file.as_bytes()).unwrap_or_else(|_| unreachable!("a test reads each file"))
    }
}
