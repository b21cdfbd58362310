//! The maze editor (see docs/mazes.md). `MazeEditor` decides; this shows it.

mod actions;
mod drawing;
mod legend;
mod marks;
mod panels;
mod shelves;
mod tools;
mod viewport;

use super::{Opened, Screen, Shell};
use crate::{
    platform::{dom, events, focus, storage::WebStore},
    ui::{
        self, Region,
        widgets::enable,
        words::{editor::*, fill, language, say},
    },
};
use drawing::HeldPointers;
use legend::LegendQuestion;
use marks::Marks;
use nearmiss_client::{
    devices::{Device, Pointer, Press},
    editor::{self, EditorState, Key, MazeEditor, PadRepeat, Trial},
    route::{Route, RouteError, SentMaze},
};
use nearmiss_games::{
    Entry, Listing,
    ratman::{
        self,
        maze::{BUILT_IN, Grid, Legend, Maze, Reading, TextError},
    },
};
use nearmiss_stage::Language;
use viewport::Viewport;

/// The maze that a first visit opens on.
const FIRST_MAZE: usize = 1;

struct Editor {
    editor: MazeEditor,
    game: &'static Listing,
    entry: &'static Entry,
    viewport: Viewport,
    marks: Marks,
    held: HeldPointers,
    pad_repeat: Option<PadRepeat>,
    trying: Region,
    /// What is in the fields of the width and the height. It changes no maze by itself.
    sides: [String; 2],
    question: Option<LegendQuestion>,
}

pub fn open(
    shell: &mut Shell,
    sent: Option<SentMaze>,
    game: &'static Listing,
    entry: &'static Entry,
) -> Opened {
    let tab = &mut shell.tab;
    let notes = WebStore::notes();
    let work = shell
        .maze_work
        .clone()
        .unwrap_or_else(|| EditorState::new(tab, &notes, built_in(FIRST_MAZE)));
    let mut editor = MazeEditor::open(tab, Box::new(notes), work);
    if let Some(sent) = sent {
        editor.receive_sent(tab, &sent).map_err(RouteError::Maze)?;
    }
    ui::use_styles(
        &[
            ui::RECORDS_STYLES,
            styles!("editor/page.css"),
            styles!("editor/easel.css"),
            styles!("editor/panels.css"),
            styles!("editor/library.css"),
        ]
        .concat(),
    );
    ui::show_fixed(say(&EDITOR), &panels::page(shell, game));
    tools::paint_brushes();
    tools::show(&editor.work);
    let mut editor = Editor {
        viewport: Viewport::new(editor.work.zoom),
        editor,
        game,
        entry,
        marks: Marks::default(),
        held: HeldPointers::default(),
        pad_repeat: None,
        trying: Region::new("#trying"),
        sides: Default::default(),
        question: None,
    };
    if let Some(grid) = shell.arriving_maze.take() {
        editor.take_maze(shell, Ok(grid));
    }
    editor.catch_up(shell);
    editor.viewport.reveal(editor.editor.work.cursor);
    Ok(Box::new(editor))
}

pub fn name_after_file(grid: &mut Grid, file_name: &str) {
    let placeholders = [UNTITLED.get(Language::English), UNTITLED.get(Language::Chinese)];
    editor::name_after_file(grid, file_name, &placeholders);
}

fn built_in(index: usize) -> Maze {
    let mut maze = BUILT_IN[index].maze();
    maze.set_name(say(ratman::words::maze_name(BUILT_IN[index])));
    maze
}

impl Editor {
    /// Brings the page up to date with the editor.
    fn catch_up(&mut self, shell: &mut Shell) {
        let changes = self.editor.take_changes();
        let editor = &self.editor;
        if changes.name {
            dom::fill("#name", editor.maze().name());
        }
        if changes.problems {
            self.marks.show(editor.problems());
            dom::render("#checks", &panels::checks(editor.problems()));
        }
        if changes.library {
            dom::write("#save", say(if editor.saved().is_some() { &SAVE_COPY } else { &SAVE }));
            dom::render("#library", &shelves::all(editor));
        } else if changes.maze
            && let Some(saved) = editor.saved()
        {
            dom::render("#library [aria-current]", &shelves::shelf(saved));
        }
        if changes.switch {
            dom::write("#refusal", "");
            dom::class(&dom::get(".editor"), "visiting", editor.is_visiting);
            dom::flag(&dom::get("#name"), "readonly", editor.is_visiting);
            // Or a reload would open the link again, over whatever has been drawn since.
            if !editor.is_visiting {
                shell.navigation.replace(&Route::Editor(None));
            }
        }
        if changes.size {
            self.show_size();
        }
        if changes.maze || changes.trial {
            self.show_trying(shell);
        }
        if changes.maze {
            enable("#undo", self.editor.can_undo());
            enable("#redo", self.editor.can_redo());
            self.resize();
        }
    }

    fn show_size(&mut self) {
        self.sides = self.editor.maze().size().to_array().map(|side| side.to_string());
        dom::fill("#width", &self.sides[0]);
        dom::fill("#height", &self.sides[1]);
    }

    /// The list stays under the pointer, although what is above it may change its height.
    fn catch_up_in_place(&mut self, shell: &mut Shell) {
        let top = || dom::bounds(&dom::get("#library")).centre.y;
        let was = top();
        self.catch_up(shell);
        dom::get(".sides").scroll_by_with_x_and_y(0.0, (top() - was).into());
    }

    /// Shows the question, or else nothing.
    fn ask(&mut self, question: Option<LegendQuestion>) {
        dom::render("#legend", &question.as_ref().map(LegendQuestion::markup).unwrap_or_default());
        for part in dom::all(".editor > :not(#legend)") {
            dom::flag(&part, "inert", question.is_some());
        }
        self.question = question;
    }

    fn take_reading(&mut self, shell: &mut Shell, Reading { maze, cats_left_out }: Reading) {
        self.editor.receive(&mut shell.tab, maze);
        self.catch_up(shell);
        if cats_left_out > 0 {
            panels::show_banner(&fill(&ratman::words::CATS_LEFT_OUT, &[&cats_left_out]));
        }
    }

    fn show_trying(&mut self, shell: &mut Shell) {
        self.trying.show(panels::trying(shell.tab.history(), self.entry, &self.editor));
        self.show_wins();
    }

    fn show_wins(&self) {
        dom::render("#wins", &self.editor.trial.as_ref().map(panels::wins).unwrap_or_default());
    }

    fn is_trying(&self) -> bool {
        self.editor.trial.as_ref().is_some_and(Trial::is_running)
    }
}

impl Screen for Editor {
    fn frame(&mut self, shell: &mut Shell, seconds: f32) -> bool {
        if let Some(repeat) = &mut self.pad_repeat {
            if repeat.is_released(shell.pads.stick) {
                self.pad_repeat = None;
            } else if let Some(step) = repeat.advance(seconds) {
                self.step_cursor(step);
            }
        }
        self.catch_up(shell);
        let has_run_ended = match &mut self.editor.trial {
            Some(trial) => trial.play_slice(&shell.tab),
            None => false,
        };
        if has_run_ended {
            self.show_wins();
            if !self.is_trying() {
                self.show_trying(shell);
                ui::announce(say(&TRIAL_OVER));
            }
        }
        let editor = &self.editor;
        let twins = self.editor.twins(self.editor.work.cursor);
        let cursors = if shell.device == Device::Touch { &[][..] } else { &twins };
        self.viewport.paint(
            editor.shown(),
            shell.comfort.high_contrast,
            editor.work.mirror,
            cursors,
        );
        self.pad_repeat.is_some() || self.is_trying()
    }

    fn press(&mut self, shell: &mut Shell, press: &Press) -> bool {
        if self.question.is_none() {
            return self.key(shell, press);
        }
        let is_escape = press.down && press.code == "Escape";
        if is_escape {
            self.ask(None);
        }
        is_escape
    }

    fn shortcut(&mut self, shell: &mut Shell, key: &events::Key) -> bool {
        let Some(key) = Key::shortcut(&key.code, &key.typed, key.shift) else { return false };
        if key == Key::Undo {
            self.editor.undo(&mut shell.tab);
        } else {
            self.editor.redo(&mut shell.tab);
        }
        self.catch_up(shell);
        true
    }

    fn pointer(&mut self, shell: &mut Shell, pointer: &Pointer) {
        self.point(shell, pointer);
    }

    fn resize(&mut self) {
        self.viewport.fit(self.editor.maze().size());
        dom::set(&dom::get("#marks"), "viewBox", &marks::view_box(self.editor.maze()));
        enable("#zoom-in", self.viewport.can_zoom(true));
        enable("#zoom-out", self.viewport.can_zoom(false));
    }

    fn repaint(&mut self) {
        tools::paint_brushes();
        self.viewport.start_afresh();
        self.resize();
    }

    fn interrupt(&mut self, shell: &mut Shell) {
        self.let_go(shell);
        self.editor.work.zoom = self.viewport.zoom;
        shell.maze_work = Some(self.editor.work.clone());
    }

    fn note_change(&mut self, shell: &mut Shell) {
        self.editor.note_other_tab(&mut shell.tab);
        self.catch_up(shell);
    }

    fn takes_mazes(&self) -> bool {
        true
    }

    fn take_maze(&mut self, shell: &mut Shell, grid: Result<Grid, TextError>) {
        self.let_go(shell);
        self.ask(None);
        let question = match grid {
            Ok(grid) => LegendQuestion { grid, legend: Legend::default() },
            Err(error) => {
                show_file_error(&error);
                return;
            }
        };
        match question.reading() {
            Ok(reading) => self.take_reading(shell, reading),
            Err(error) if error.cause.wants_legend() => {
                self.ask(Some(question));
                focus::move_to("#legend select");
            }
            Err(error) => show_file_error(&error),
        }
    }
}

fn show_file_error(error: &TextError) {
    panels::show_banner(&ratman::words::explain(error, language()));
}
