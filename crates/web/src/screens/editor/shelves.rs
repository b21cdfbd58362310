//! The list of the player's mazes.

use super::{
    actions::Action,
    marks::{outline, view_box},
    panels::name,
};
use crate::{
    platform::dates,
    ui::{
        action::code,
        icons,
        words::{editor::*, fill, language, say},
    },
};
use maud::{Markup, html};
use nearmiss_client::editor::{MazeEditor, SavedMaze};
use nearmiss_games::ratman::maze::Tile;

pub fn all(editor: &MazeEditor) -> Markup {
    html! {
        @for saved in editor.library() {
            li.shelf aria-current=[(editor.saved() == Some(saved)).then_some("true")] { (shelf(saved)) }
        }
    }
}

/// What brings a maze back is not where Delete was, so a double tap does nothing more.
pub fn shelf(saved @ SavedMaze { id, maze, is_deleted }: &SavedMaze) -> Markup {
    let walls: Vec<_> = maze.cells().filter(|&cell| maze.tile(cell) == Some(Tile::Wall)).collect();
    html! {
        @if *is_deleted {
            button.button id={ "restore-" (id) } data-do=(code(&Action::Restore(id.clone()))) { (say(&UNDO_DELETE)) }
            p { (fill(&DELETED_MAZE, &[&name(maze)])) }
        } @else {
            button.kept id={ "open-" (id) } data-do=(code(&Action::Open(id.clone()))) {
                svg viewBox=(view_box(maze)) aria-hidden="true" { path d=(outline(&walls)) {} }
                span {
                    b dir="auto" { (name(maze)) }
                    small {
                        (maze.size().x) " × " (maze.size().y)
                        @if let Some(time) = saved.changed() { " · " (dates::moment(time, language())) }
                    }
                }
            }
            button.tool id={ "delete-" (id) } data-do=(code(&Action::Delete(id.clone()))) {
                (icons::BIN) span.unseen { (fill(&DELETE, &[&name(maze)])) }
            }
        }
    }
}
