//! The maze editor (see docs/mazes.md).
//!
//! Every change is stored at once, and starting, opening or importing a maze leaves the last one
//! in the library. So nothing here asks whether to save.

mod board;
mod controls;
mod draft;
mod drawing;
mod library;
mod panels;
mod trial;

use super::{Opened, Screen};
use crate::{
    devices::{Device, Pointer, Press},
    dom, listeners,
    route::{self, Address},
    shell::Shell,
    words::{self, editor::*, language, say},
};
use board::Board;
use draft::{Change, Draft};
use drawing::{Glide, Grip, Stroke};
use library::Kept;
use maud::html;
use nearmiss_games::{
    ratman::{
        maze::{BUILT_IN, Maze, Problem},
        words as maze_words,
    },
    replays,
};
use nearmiss_sim::{
    IVec2,
    replay::{Replay, ReplayError},
    sealed::Unreadable,
};
use std::cell::Cell;
use trial::Trial;
use wasm_bindgen::JsCast;
use web_sys::{HtmlInputElement, KeyboardEvent};

/// What is still there after a visit to another screen.
#[derive(Clone)]
struct Work {
    draft: Draft,
    /// An index into [`panels::TOOLS`].
    tool: usize,
    /// A 1 for each axis that is mirrored.
    mirror: IVec2,
    cursor: IVec2,
    zoom: u8,
}

thread_local! {
    static LEFT_OFF: Cell<Option<Work>> = const { Cell::new(None) };
}

struct Editor {
    work: Work,
    /// The draft's place in the library. A maze that was only looked at has none.
    id: Option<String>,
    board: Board,
    stroke: Option<Stroke>,
    grip: Grip,
    glide: Option<Glide>,
    /// `None` until the first check.
    problems: Option<Vec<Problem>>,
    is_checked: bool,
    trial: Option<Trial>,
    /// The id of the maze that one more press will delete.
    doomed: String,
}

pub fn open(shell: &mut Shell, address: &Address) -> Opened {
    let work = LEFT_OFF.take().unwrap_or_else(|| {
        let latest = library::last_open().or_else(|| Some(library::find(shell, &|_| true)?.maze));
        let draft = Draft::new(latest.unwrap_or_else(|| built_in(1)));
        Work { draft, tool: 0, mirror: IVec2::ZERO, cursor: IVec2::ONE, zoom: 0 }
    });
    LEFT_OFF.set(Some(work.clone()));
    let sent = sent_maze(shell, address, &work.draft.maze)
        .map_err(|cause| replays::explain_unreadable(cause, &words::A_MAZE, language()))?;

    super::show(say(&EDITOR), panels::page(shell));
    panels::paint_brushes();
    panels::show_tools(&work);
    listeners::watch_size(&dom::get("#board"));
    let mut editor = Editor {
        board: Board::new(work.zoom),
        work,
        id: None,
        stroke: None,
        grip: Grip::default(),
        glide: None,
        problems: None,
        is_checked: false,
        trial: None,
        doomed: String::new(),
    };
    match sent {
        Some(maze) => {
            editor.receive(shell, maze);
            // Or a reload would open the link again, over whatever has been drawn since.
            route::replace(route::EDITOR);
        }
        None => editor.settle(shell, Change::Switch),
    }
    editor.board.reveal(editor.work.cursor);
    Ok(Box::new(editor))
}

/// The maze that an address carries. A run's level has no name, so it is looked for here first.
fn sent_maze(
    shell: &mut Shell,
    address: &Address,
    open: &Maze,
) -> Result<Option<Maze>, Unreadable> {
    if address.path().len() > 1 {
        return Maze::from_link(&address.0).map(Some);
    }
    let level = address.level()?;
    if level.is_empty() {
        return Ok(None);
    } else if open.pack() == level {
        return Ok(Some(open.clone()));
    }
    let known = library::find(shell, &|kept| kept.maze.pack() == level).map(|kept| kept.maze);
    known.or(Maze::unpack(&level)).ok_or(Unreadable::Altered).map(Some)
}

/// Opens a file that was dropped on another screen. Returns whether it was meant as a maze.
pub fn take_file(bytes: &[u8]) -> bool {
    const WALLS: [&[u8]; 3] = [b"####", b"7777", b"#\0#\0"];
    match Maze::parse(bytes) {
        Ok(maze) => route::go(&maze.to_link()),
        Err(error) if bytes.windows(4).any(|four| WALLS.contains(&four)) => {
            dom::toast(&maze_words::explain(&error, language()))
        }
        Err(_) => return false,
    }
    true
}

fn built_in(index: usize) -> Maze {
    let mut maze = BUILT_IN[index].maze();
    maze.set_name(say(maze_words::maze_name(BUILT_IN[index])));
    maze
}

fn write(selector: &str, text: &str) {
    dom::get(selector).set_text_content(Some(text));
}

fn set_field(selector: &str, text: &str) {
    dom::get(selector).unchecked_ref::<HtmlInputElement>().set_value(text);
}

/// A button that is merely marked keeps the focus when it runs out of things to do.
fn enable(selector: &str, on: bool) {
    dom::set(&dom::get(selector), "aria-disabled", if on { "false" } else { "true" });
}

impl Editor {
    fn shown(&self) -> &Maze {
        self.stroke.as_ref().map_or(&self.work.draft.maze, |stroke| &stroke.maze)
    }

    fn edit(&mut self, shell: &mut Shell, maze: Maze, change: Change) {
        if self.work.draft.apply(maze, change) || change == Change::Switch {
            self.settle(shell, change);
        }
    }

    /// Opens a maze from a link or a file, and adds it to the library unless it is there.
    fn receive(&mut self, shell: &mut Shell, maze: Maze) {
        self.edit(shell, maze, Change::Switch);
        self.keep_if_new(shell);
    }

    fn keep_if_new(&mut self, shell: &mut Shell) {
        if self.id.is_none() {
            self.settle(shell, Change::Paint);
        }
    }

    fn travel(&mut self, shell: &mut Shell, back: bool) {
        self.end_stroke(shell);
        if let Some(change) = self.work.draft.travel(back) {
            self.settle(shell, change);
            self.show_fields();
        }
    }

    /// Stores the draft after a change, and brings the page up to date.
    fn settle(&mut self, shell: &mut Shell, change: Change) {
        let maze = &self.work.draft.maze;
        library::note_open(maze);
        if change == Change::Switch {
            self.id = library::find(shell, &|kept| kept.maze == *maze).map(|kept| kept.id);
            self.show_fields();
            self.show_library(shell);
        } else {
            library::keep(shell, &mut self.id, maze);
            self.show_open();
        }
        if change != Change::Rename {
            self.trial = None;
        }
        write("#refusal", "");
        enable("#undo", self.work.draft.can_travel(true));
        enable("#redo", self.work.draft.can_travel(false));
        self.resize();
        self.check();
        self.show_trying(shell);
    }

    fn check(&mut self) {
        self.is_checked = true;
        let problems = self.shown().problems();
        if self.problems.as_ref() != Some(&problems) {
            panels::mark(&problems);
            dom::render("#checks", panels::checks(&problems));
            self.problems = Some(problems);
        }
    }

    fn problems(&self) -> &[Problem] {
        self.problems.as_deref().unwrap_or_default()
    }

    fn show_fields(&self) {
        let maze = &self.work.draft.maze;
        set_field("#name", maze.name());
        set_field("#width", &maze.size().x.to_string());
        set_field("#height", &maze.size().y.to_string());
    }

    fn show_trying(&self, shell: &mut Shell) {
        let (maze, playable) = (&self.work.draft.maze, self.problems().is_empty());
        dom::render("#trying", panels::trying(shell, maze, playable, self.trial.as_ref()));
        self.show_wins();
    }

    fn show_wins(&self) {
        self.trial.as_ref().inspect(|trial| dom::render("#wins", panels::wins(trial)));
    }

    /// The open maze has a list to itself, so that a stroke does not redraw the whole library.
    fn show_open(&self) {
        let kept = self.id.clone().map(|id| Kept { id, maze: self.work.draft.maze.clone() });
        write("#save", say(if kept.is_some() { &SAVE_COPY } else { &SAVE }));
        let markup = html! {
            @match &kept {
                Some(kept) => (panels::shelf(kept, &self.doomed)),
                None => li { p { (say(&NOT_KEPT)) } },
            }
        };
        dom::render("#open", markup);
    }

    fn show_library(&self, shell: &mut Shell) {
        self.show_open();
        let markup = html! {
            @for kept in &library::all(shell) {
                @if self.id.as_ref() != Some(&kept.id) { (panels::shelf(kept, &self.doomed)) }
            }
        };
        dom::render("#library", markup);
    }
}

impl Screen for Editor {
    fn frame(&mut self, shell: &mut Shell, seconds: f32) -> bool {
        self.glide_on(shell, seconds);
        if !self.is_checked {
            self.check();
        }
        if self.trial.as_mut().is_some_and(Trial::play_slice) {
            self.show_wins();
            if !self.trial.as_ref().is_some_and(Trial::is_running) {
                self.show_trying(shell);
                dom::announce(say(&TRIAL_OVER));
            }
        }
        let twins = self.twins(self.work.cursor);
        let cursors = if shell.device == Device::Touch { &[][..] } else { &twins };
        let maze = self.stroke.as_ref().map_or(&self.work.draft.maze, |stroke| &stroke.maze);
        self.board.paint(maze, shell.comfort.high_contrast, self.work.mirror, cursors);
        self.glide.is_some() || self.trial.as_ref().is_some_and(Trial::is_running)
    }

    fn act(&mut self, shell: &mut Shell, action: &str, value: &str) {
        self.use_control(shell, action, value);
    }

    fn press(&mut self, shell: &mut Shell, press: &Press) -> bool {
        self.key(shell, press)
    }

    /// These go by the letter on the key, or by its position where the alphabet is not Latin.
    fn shortcut(&mut self, shell: &mut Shell, key: &KeyboardEvent) -> bool {
        let back = match (key.key().as_bytes(), key.code().as_str()) {
            _ if key.alt_key() => return false,
            (b"z" | b"Z", _) | ([0x80..=0xff, ..], "KeyZ") => !key.shift_key(),
            (b"y" | b"Y", _) | ([0x80..=0xff, ..], "KeyY") => false,
            _ => return false,
        };
        self.travel(shell, back);
        true
    }

    fn pointer(&mut self, shell: &mut Shell, pointer: &Pointer) {
        self.point(shell, pointer);
    }

    fn resize(&mut self) {
        let maze = &self.work.draft.maze;
        self.board.fit(maze.size());
        dom::set(&dom::get("#marks"), "viewBox", &panels::view_box(maze));
        enable("#zoom-in", self.board.can_zoom(true));
        enable("#zoom-out", self.board.can_zoom(false));
    }

    fn interrupt(&mut self, shell: &mut Shell) {
        self.let_go(shell);
        LEFT_OFF.set(Some(Work { zoom: self.board.zoom, ..self.work.clone() }));
    }

    fn note_other_tab(&mut self, shell: &mut Shell) {
        // The other tab may have changed or deleted this maze. The copy here is then a new one.
        self.id =
            library::find(shell, &|kept| Some(&kept.id) == self.id.as_ref()).map(|kept| kept.id);
        self.show_library(shell);
    }

    fn open_file(&mut self, shell: &mut Shell, bytes: &[u8]) -> bool {
        const NOT_A_REPLAY: ReplayError = ReplayError::Unreadable(Unreadable::Foreign);
        self.let_go(shell);
        match Maze::parse(bytes) {
            Ok(maze) => self.receive(shell, maze),
            Err(_) if Replay::from_file(bytes).err() != Some(NOT_A_REPLAY) && !bytes.is_empty() => {
                return false;
            }
            Err(error) => write("#refusal", &maze_words::explain(&error, language())),
        }
        true
    }
}
