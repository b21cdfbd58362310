//! What the editor's buttons and fields do.

use super::{Editor, built_in, panels, tools, viewport};
use crate::{
    platform::{dom, focus, history},
    screens::{Screen, Shell, screen::ActionHandler},
    ui::{
        self, action, share,
        words::{editor::*, fill, say},
    },
};
use nearmiss_client::{
    editor::typed_size,
    route::{FreePlay, Route, SentMaze},
    share::Link,
};
use nearmiss_games::ratman::maze::{MAX_SIDE, MIN_SIDE, Maze};
use nearmiss_sim::IVec2;
use serde::{Deserialize, Serialize};

/// An axis is 0 across, and 1 down.
#[derive(Serialize, Deserialize)]
pub enum Action {
    Tool(usize),
    Mirror {
        axis: usize,
    },
    Undo,
    Redo,
    Zoom {
        closer: bool,
    },
    Fill,
    /// To the field's value.
    Name,
    Side {
        axis: usize,
    },
    /// Each in the size that has been typed.
    Blank,
    Generate,
    Resize,
    BuiltIn(usize),
    /// Go to the problem with this index.
    Problem(usize),
    /// In the mode with this id.
    Play(String),
    Trial,
    CopyLink,
    Download,
    Save,
    /// The maze of the library with this id.
    Open(String),
    Delete(String),
    Restore(String),
    /// Stop only looking at a maze from a link.
    Edit,
    /// Close the banner, or the question about a file's symbols.
    Dismiss,
    /// The symbol with this index means the list's value.
    Meaning(usize),
    TakeGrid,
}

impl action::Action for Action {}

impl ActionHandler for Editor {
    type Action = Action;

    fn act(&mut self, shell: &mut Shell, action: Action, value: &str) {
        self.let_go(shell);
        let editor = &mut self.editor;
        let tab = &mut shell.tab;
        match action {
            Action::Tool(index) => self.take_tool(index),
            Action::Mirror { axis } => {
                let is_mirrored = editor.work.mirror[axis] == 1;
                editor.work.mirror[axis] = if is_mirrored { 0 } else { 1 };
                tools::show(&editor.work);
            }
            Action::Undo => editor.undo(tab),
            Action::Redo => editor.redo(tab),
            Action::Zoom { closer } => self.zoom(closer),
            Action::Fill => editor.fill_with_cheese(tab),
            Action::Name => editor.rename(tab, value),
            Action::Side { axis } => self.sides[axis] = value.into(),
            Action::Blank => {
                if let Some(size) = size_or_toast(&self.sides) {
                    editor.switch_to(Maze::blank(size));
                }
            }
            Action::Generate => {
                if let Some(size) = size_or_toast(&self.sides) {
                    editor.generate(tab, size);
                }
            }
            Action::Resize => {
                if let Some(size) = size_or_toast(&self.sides) {
                    let is_new_maze = editor.resize(tab, size);
                    if is_new_maze {
                        ui::toast(say(&LARGER_KEPT));
                    }
                }
            }
            Action::BuiltIn(index) => editor.switch_to(built_in(index)),
            Action::Problem(index) => self.go_to_problem(index),
            Action::Play(mode) => self.play(shell, &mode),
            Action::Trial => editor.start_or_stop_trial(self.entry),
            Action::CopyLink => {
                editor.keep_if_new(tab);
                let route = Route::Editor(Some(SentMaze::Named(editor.maze().to_bytes())));
                share::copy(Link {
                    url: format!("{}{route}", history::page_url()),
                    is_whole: true,
                });
            }
            Action::Download => {
                editor.keep_if_new(tab);
                let name = format!("{}.txt", panels::name(editor.maze()));
                ui::files::offer_text(&name, &editor.maze().to_text());
            }
            Action::Save => editor.save(tab, &fill(&COPY_OF, &[&panels::name(editor.maze())])),
            Action::Open(id) => {
                editor.open_saved(&id);
                self.catch_up_in_place(shell);
            }
            Action::Delete(id) => {
                editor.set_deleted(tab, &id, true);
                self.catch_up(shell);
                focus::move_to(&format!("#restore-{id}"));
            }
            Action::Restore(id) => {
                editor.set_deleted(tab, &id, false);
                self.catch_up(shell);
                focus::move_to(&format!("#open-{id}"));
            }
            Action::Edit => {
                editor.switch_to(editor.maze().clone());
                self.catch_up(shell);
                focus::move_to(".brushes [aria-pressed=true]");
            }
            Action::Dismiss => {
                dom::write("#refusal", "");
                self.ask(None);
                focus::move_to("#picker");
            }
            Action::Meaning(symbol) => {
                let mut question = self.question.take();
                if let Some(question) = &mut question {
                    question.answer(symbol, value);
                }
                self.ask(question);
            }
            Action::TakeGrid => {
                if let Some(Ok(reading)) = self.question.as_ref().map(|it| it.reading()) {
                    self.ask(None);
                    self.take_reading(shell, reading);
                    focus::move_to("#board");
                }
            }
        }
        self.catch_up(shell);
    }
}

/// The size that has been typed. If no maze may have it, the player is told the limits.
fn size_or_toast(sides: &[String; 2]) -> Option<IVec2> {
    let size = typed_size(sides);
    if size.is_none() {
        ui::toast(&fill(&SIZE_LIMITS, &[&MIN_SIDE, &MAX_SIDE]));
    }
    size
}

impl Editor {
    pub(super) fn take_tool(&mut self, index: usize) {
        self.editor.work.tool = index;
        tools::show(&self.editor.work);
        ui::announce(say(tools::NAMES[index]));
    }

    /// Zooms about the middle of what shows.
    pub(super) fn zoom(&mut self, closer: bool) {
        if self.viewport.can_zoom(closer) {
            let middle = viewport::window().centre;
            let point = self.viewport.locate(middle);
            let zoom = self.viewport.zoom;
            self.viewport.zoom = if closer { zoom + 1 } else { zoom - 1 };
            self.resize();
            self.viewport.hold(point, middle);
        }
    }

    fn go_to_problem(&mut self, index: usize) {
        if let Some(&cell) = self.editor.problems().get(index).and_then(|flaw| flaw.cells.first()) {
            self.editor.work.cursor = cell;
        }
        focus::move_to("#board");
        self.step_cursor(IVec2::ZERO);
    }

    fn play(&mut self, shell: &mut Shell, mode: &str) {
        let Some(mode) = self.game.mode(mode) else { return };
        self.editor.keep_if_new(&mut shell.tab);
        let level = self.editor.maze().pack();
        shell.go(FreePlay { level, ..FreePlay::ordinary(self.game, mode) }.into());
    }
}
