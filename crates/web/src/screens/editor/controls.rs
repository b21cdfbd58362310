//! What the editor's buttons and fields do.

use super::{Editor, board, built_in, draft::Change, library, panels, set_field, trial::Trial};
use crate::{
    dom, files, route,
    screens::{Screen, play::random_seed},
    share,
    shell::Shell,
    words::{self, editor::*, fill, say},
};
use nearmiss_games::ratman::{
    ENTRY,
    maze::{MAX_NAME_BYTES, MAX_SIDE, MIN_SIDE, Maze},
};
use nearmiss_sim::{IVec2, Random};

impl Editor {
    pub(super) fn use_control(&mut self, shell: &mut Shell, action: &str, value: &str) {
        self.let_go(shell);
        let doomed = std::mem::take(&mut self.doomed);
        if !doomed.is_empty() {
            self.show_library(shell);
        }
        let (mut maze, number) = (self.work.draft.maze.clone(), value.parse().unwrap_or(0u64));
        let (size, index) = (maze.size(), number as usize);
        match action {
            "tool" => self.take_tool(index),
            "mirror-x" | "mirror-y" => {
                self.work.mirror[usize::from(action == "mirror-y")] ^= 1;
                panels::show_tools(&self.work);
            }
            "undo" | "redo" => self.travel(shell, action == "undo"),
            "zoom-in" | "zoom-out" => self.zoom(action == "zoom-in"),
            "fill" => {
                maze.fill_with_cheese();
                self.edit(shell, maze, Change::Paint);
            }
            "name" => {
                maze.set_name(value);
                if value.len() > MAX_NAME_BYTES {
                    set_field("#name", maze.name());
                }
                self.edit(shell, maze, Change::Rename);
            }
            "width" | "height" if number > MAX_SIDE as u64 => {
                dom::toast(&fill(&SIZE_LIMITS, &[&MIN_SIDE, &MAX_SIDE]))
            }
            // A smaller number is the first digit of a larger one.
            "width" | "height" if number >= MIN_SIDE as u64 => {
                let mut size = size;
                size[usize::from(action == "height")] = number as i32;
                self.edit(shell, self.work.draft.resized(size), Change::Resize);
            }
            "blank" => self.edit(shell, Maze::blank(size), Change::Switch),
            "generate" => {
                let maze = Maze::generate(size, &mut Random::new(random_seed(), 0));
                self.edit(shell, maze, Change::Switch);
            }
            "built-in" => self.edit(shell, built_in(index), Change::Switch),
            "problem" => {
                if let Some(&cell) = self.problems().get(index).and_then(|flaw| flaw.cells.first())
                {
                    self.work.cursor = cell;
                }
                dom::focus("#board");
                self.step_cursor(IVec2::ZERO);
            }
            "play" => {
                self.keep_if_new(shell);
                route::go(&route::with_level(&route::play(ENTRY.id, value), &maze.pack()));
            }
            "trial" => {
                match &mut self.trial {
                    Some(trial) if trial.is_running() => trial.stop(),
                    trial => *trial = Some(Trial::new(maze.pack())),
                }
                self.show_trying(shell);
            }
            "copy-link" => share::copy(route::whole_link(&maze.to_link()), &words::LINK_COPIED),
            "download" => {
                files::download(&[panels::name(&maze), ".txt"].concat(), maze.to_text().as_bytes())
            }
            "save" => {
                if self.id.is_some() {
                    maze.set_name(&fill(&COPY_OF, &[&panels::name(&maze)]));
                    self.edit(shell, maze, Change::Switch);
                }
                self.id = None;
                self.keep_if_new(shell);
                self.show_library(shell);
            }
            "open" => match library::find(shell, &|kept| kept.id == value) {
                Some(kept) => self.edit(shell, kept.maze, Change::Switch),
                None => self.show_library(shell),
            },
            "delete" => self.delete(shell, value, doomed == value),
            _ => {}
        }
    }

    pub(super) fn take_tool(&mut self, index: usize) {
        self.work.tool = index % panels::TOOLS.len();
        panels::show_tools(&self.work);
        dom::announce(say(panels::TOOLS[self.work.tool].1));
    }

    /// Zooms about the middle of what shows.
    pub(super) fn zoom(&mut self, closer: bool) {
        if self.board.can_zoom(closer) {
            let middle = board::window().centre;
            let point = self.board.locate(middle);
            self.board.zoom = if closer { self.board.zoom + 1 } else { self.board.zoom - 1 };
            self.resize();
            self.board.hold(point, middle);
        }
    }

    fn delete(&mut self, shell: &mut Shell, id: &str, confirmed: bool) {
        if confirmed {
            shell.save().delete_maze(id);
            self.id.take_if(|open| open == id);
            dom::focus("#save");
        } else {
            self.doomed = id.into();
        }
        self.show_library(shell);
    }
}
