//! The maze editor (see docs/mazes.md). The desk decides; this shows it.

mod actions;
mod drawing;
mod marks;
mod panels;
mod tools;
mod viewport;

use super::{Opened, Screen, Shell};
use crate::{
    platform::{dom, events, storage::WebStore},
    ui::{
        self, Region,
        words::{editor::*, language, say},
    },
};
use drawing::Grip;
use marks::Marks;
use nearmiss_client::{
    devices::{Device, Pointer, Press},
    editor::{Desk, Glide, Key, Trial, Work},
    route::{Refusal, Route, SentMaze},
};
use nearmiss_games::{
    Entry, Listing,
    ratman::{
        self,
        maze::{BUILT_IN, Maze, TextError},
    },
};
use viewport::Viewport;

/// The maze that a first visit opens on.
const FIRST_MAZE: usize = 1;

struct Editor {
    desk: Desk,
    game: &'static Listing,
    entry: &'static Entry,
    viewport: Viewport,
    marks: Marks,
    grip: Grip,
    glide: Option<Glide>,
    trying: Region,
}

pub fn open(
    shell: &mut Shell,
    sent: Option<SentMaze>,
    game: &'static Listing,
    entry: &'static Entry,
) -> Opened {
    let (tab, notes) = (&mut shell.tab, WebStore::notes());
    let work =
        shell.maze_work.clone().unwrap_or_else(|| Work::new(tab, &notes, built_in(FIRST_MAZE)));
    let mut desk = Desk::open(tab, Box::new(notes), work);
    if let Some(sent) = sent {
        desk.receive_sent(tab, &sent).map_err(Refusal::Maze)?;
        // Or a reload would open the link again, over whatever has been drawn since.
        shell.navigation.replace(&Route::Editor(None));
    }
    dom::use_styles(concat!(
        include_str!("../../../page/styles/records.css"),
        include_str!("../../../page/styles/editor.css")
    ));
    ui::show_fixed(say(&EDITOR), &panels::page(shell, game));
    tools::paint_brushes();
    tools::show(&desk.work);
    let mut editor = Editor {
        viewport: Viewport::new(desk.work.zoom),
        desk,
        game,
        entry,
        marks: Marks::default(),
        grip: Grip::default(),
        glide: None,
        trying: Region::new("#trying"),
    };
    editor.catch_up(shell);
    editor.viewport.reveal(editor.desk.work.cursor);
    Ok(Box::new(editor))
}

fn built_in(index: usize) -> Maze {
    let mut maze = BUILT_IN[index].maze();
    maze.set_name(say(ratman::words::maze_name(BUILT_IN[index])));
    maze
}

/// A button that is merely marked keeps the focus when it runs out of things to do.
fn enable(selector: &str, on: bool) {
    dom::set(&dom::get(selector), "aria-disabled", &(!on).to_string());
}

impl Editor {
    /// Brings the page up to date with the desk.
    fn catch_up(&mut self, shell: &mut Shell) {
        let (changes, desk) = (self.desk.take_changes(), &self.desk);
        if changes.fields {
            dom::fill("#name", desk.maze().name());
            dom::fill("#width", &desk.maze().size().x.to_string());
            dom::fill("#height", &desk.maze().size().y.to_string());
        }
        if changes.problems {
            self.marks.show(desk.problems());
            dom::render("#checks", &panels::checks(desk.problems()));
        }
        // The open maze has a list to itself, so that a stroke does not redraw the whole library.
        if changes.maze || changes.library {
            let kept = desk.kept();
            dom::write("#save", say(if kept.is_some() { &SAVE_COPY } else { &SAVE }));
            dom::render("#open", &panels::open_shelf(kept.as_ref(), desk.doomed.as_deref()));
        }
        if changes.library {
            dom::render(
                "#library",
                &panels::shelves(&desk.others(&mut shell.tab), desk.doomed.as_deref()),
            );
        }
        if changes.maze || changes.trial {
            self.show_trying(shell);
        }
        if changes.maze {
            dom::write("#refusal", "");
            enable("#undo", self.desk.can_travel(true));
            enable("#redo", self.desk.can_travel(false));
            self.resize();
        }
    }

    fn show_trying(&mut self, shell: &mut Shell) {
        self.trying.show(panels::trying(shell.tab.history(), self.entry, &self.desk));
        self.show_wins();
    }

    fn show_wins(&self) {
        dom::render("#wins", &self.desk.trial.as_ref().map(panels::wins).unwrap_or_default());
    }

    fn is_trying(&self) -> bool {
        self.desk.trial.as_ref().is_some_and(Trial::is_running)
    }
}

impl Screen for Editor {
    fn frame(&mut self, shell: &mut Shell, seconds: f32) -> bool {
        self.glide.take_if(|glide| glide.is_released(shell.stick));
        if let Some(step) = self.glide.as_mut().and_then(|glide| glide.advance(seconds)) {
            self.step_cursor(step);
        }
        self.catch_up(shell);
        if self.desk.trial.as_mut().is_some_and(|trial| trial.play_slice(&shell.tab)) {
            self.show_wins();
            if !self.is_trying() {
                self.show_trying(shell);
                ui::announce(say(&TRIAL_OVER));
            }
        }
        let (desk, twins) = (&self.desk, self.desk.twins(self.desk.work.cursor));
        let cursors = if shell.device == Device::Touch { &[][..] } else { &twins };
        self.viewport.paint(desk.shown(), shell.comfort.high_contrast, desk.work.mirror, cursors);
        self.glide.is_some() || self.is_trying()
    }

    fn press(&mut self, shell: &mut Shell, press: &Press) -> bool {
        self.key(shell, press)
    }

    fn shortcut(&mut self, shell: &mut Shell, key: &events::Key) -> bool {
        let Some(key) = Key::shortcut(&key.code, &key.typed, key.shift) else { return false };
        self.desk.travel(&mut shell.tab, key == Key::Undo);
        self.catch_up(shell);
        true
    }

    fn pointer(&mut self, shell: &mut Shell, pointer: &Pointer) {
        self.point(shell, pointer);
    }

    fn resize(&mut self) {
        self.viewport.fit(self.desk.maze().size());
        dom::set(&dom::get("#marks"), "viewBox", &marks::view_box(self.desk.maze()));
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
        self.desk.work.zoom = self.viewport.zoom;
        shell.maze_work = Some(self.desk.work.clone());
    }

    fn note_change(&mut self, shell: &mut Shell) {
        self.desk.note_other_tab(&mut shell.tab);
        self.catch_up(shell);
    }

    fn takes_mazes(&self) -> bool {
        true
    }

    fn take_maze(&mut self, shell: &mut Shell, maze: Result<Maze, TextError>) {
        self.let_go(shell);
        let refusal = maze.map(|maze| self.desk.receive(&mut shell.tab, maze)).err();
        self.catch_up(shell);
        dom::write(
            "#refusal",
            &refusal.map(|error| ratman::words::explain(&error, language())).unwrap_or_default(),
        );
    }
}
