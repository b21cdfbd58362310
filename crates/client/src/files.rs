//! Which kind of Nearmiss file the player has picked or dropped.

use crate::route::{Recording, Route, RouteError};
use nearmiss_games::ratman::maze::{Grid, TextError};
use nearmiss_save::EXPORT;
use nearmiss_sim::{
    link,
    replay::{Replay, ReplayError},
    sealed::{self, Unreadable},
};

/// No file of ours is larger than an exported save may be.
pub const MAX_BYTES: usize = EXPORT.max_bytes;
/// Text with more different characters than this is prose.
const MOST_SYMBOLS: usize = 32;
const SAVE_PREFIX: &str = "nearmiss-save:";

#[derive(Debug, PartialEq)]
pub enum File {
    /// Still sealed.
    Save(Result<Vec<u8>, Unreadable>),
    /// A replay, or any link of ours in a text file.
    Link(Result<Route, RouteError>),
    Maze(Result<Grid, TextError>),
    Foreign,
}

/// A save as text, for a browser that downloads no file.
pub fn save_as_text(file: &[u8]) -> String {
    format!("{SAVE_PREFIX}{}.", sealed::to_text(file))
}

/// Chats and notes break long lines, and add words before and after.
fn save_in(text: &str) -> Option<Result<Vec<u8>, Unreadable>> {
    let (_, rest) = text.split_once(SAVE_PREFIX)?;
    let sealed = rest.split('.').next().unwrap_or_default();
    Some(EXPORT.read_text(&sealed.replace(char::is_whitespace, "")))
}

/// A file that is none of ours is refused as a maze if the player `expects_maze`.
pub fn identify(bytes: &[u8], expects_maze: bool) -> File {
    /// Walls in a row, in each notation and in UTF-16.
    const WALLS: [&[u8]; 6] = [b"####", b"%%%%", b"7777", b"1111", b"1,1,", b"#\0#\0"];
    if bytes.starts_with(&EXPORT.magic) {
        return File::Save(Ok(bytes.into()));
    }
    if let Some(save) = save_in(&String::from_utf8_lossy(bytes)) {
        return File::Save(save);
    }
    let replay = Replay::from_bytes(bytes).and_then(Recording::of);
    if !matches!(replay, Err(ReplayError::Unreadable(Unreadable::Foreign | Unreadable::Empty))) {
        return File::Link(replay.map(Route::Watch).map_err(RouteError::from));
    }
    let text = link::unescape(str::from_utf8(bytes).unwrap_or_default());
    if let Some(start) = text.find("#/") {
        let route = text[start..].parse();
        if !matches!(route, Err(RouteError::NotFound) | Ok(Route::Menu)) {
            return File::Link(route);
        }
    }
    match Grid::read(bytes) {
        Ok(grid) if grid.symbols().len() <= MOST_SYMBOLS => File::Maze(Ok(grid)),
        Ok(_) => File::Foreign,
        Err(error) if expects_maze => File::Maze(Err(error)),
        Err(error) if bytes.windows(4).any(|four| WALLS.contains(&four)) => File::Maze(Err(error)),
        Err(_) => File::Foreign,
    }
}
