//! The name of a maze whose file has no title.

use nearmiss_games::ratman::maze::Grid;

/// Gives an untitled maze the name of its file, less the ending. A maze that had no name when it was
/// downloaded is in a file that begins with one of `placeholders`, and stays the maze that it was.
pub fn name_after_file(grid: &mut Grid, file_name: &str, placeholders: &[&str]) {
    let is_placeholder = placeholders.iter().any(|words| file_name.starts_with(words));
    if grid.title.is_empty() && !is_placeholder {
        let stem = file_name.rsplit_once('.').map_or(file_name, |(stem, _)| stem);
        grid.title = stem.into();
    }
}
