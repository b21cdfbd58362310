//! The maze that is open, and its place in the library.

use super::{Change, Kept, Trial, draft::Draft, library, stroke::Stroke};
use crate::{Tab, route::SentMaze};
use nearmiss_games::{
    Entry,
    ratman::maze::{MAX_SIDE, MIN_SIDE, Maze, Problem},
};
use nearmiss_save::Store;
use nearmiss_sim::{IVec2, Random, sealed::Unreadable};

/// The key of the note that says which maze this tab has open.
const OPEN_MAZE: &str = "open-maze";

/// What is still there after a visit to another screen.
#[derive(Clone)]
pub struct Work {
    pub(super) draft: Draft,
    /// An index into [`super::TOOLS`].
    pub tool: usize,
    /// A 1 for each axis that is mirrored.
    pub mirror: IVec2,
    pub cursor: IVec2,
    /// Steps in from showing the whole maze.
    pub zoom: u8,
}

/// Which parts of the page no longer show what is so.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Changes {
    pub maze: bool,
    /// The name and the size, other than by typing them.
    pub fields: bool,
    pub library: bool,
    pub problems: bool,
    pub trial: bool,
}

pub struct Desk {
    pub work: Work,
    pub trial: Option<Trial>,
    /// The id of the maze that one more press will delete.
    pub doomed: Option<String>,
    /// The draft's place in the library. A maze that was only looked at has none.
    id: Option<String>,
    pub(super) stroke: Option<Stroke>,
    problems: Vec<Problem>,
    pub(super) is_checked: bool,
    changes: Changes,
    /// A store that lasts as long as the tab.
    notes: Box<dyn Store>,
}

impl Work {
    /// With the maze that this tab had open before a reload, or the library's latest, or `first`.
    pub fn new(tab: &mut Tab, notes: &dyn Store, first: Maze) -> Self {
        let noted = notes.get(OPEN_MAZE).and_then(|link| Maze::from_link(&link).ok());
        let maze = noted.or_else(|| Some(library::find(tab, |_| true)?.maze)).unwrap_or(first);
        Self { draft: Draft::new(maze), tool: 0, mirror: IVec2::ZERO, cursor: IVec2::ONE, zoom: 0 }
    }
}

impl Desk {
    pub fn open(tab: &mut Tab, notes: Box<dyn Store>, work: Work) -> Self {
        let mut desk = Self {
            work,
            trial: None,
            doomed: None,
            id: None,
            stroke: None,
            problems: Vec::new(),
            is_checked: false,
            changes: Changes { problems: true, ..Changes::default() },
            notes,
        };
        desk.settle(tab, Change::Switch);
        desk
    }

    pub fn maze(&self) -> &Maze {
        &self.work.draft.maze
    }

    /// The maze with the stroke that is being made.
    pub fn shown(&self) -> &Maze {
        self.stroke.as_ref().map_or(self.maze(), |stroke| &stroke.maze)
    }

    pub fn problems(&self) -> &[Problem] {
        &self.problems
    }

    pub fn can_travel(&self, back: bool) -> bool {
        self.work.draft.can_travel(back)
    }

    /// The open maze, if it is in the library.
    pub fn kept(&self) -> Option<Kept> {
        Some(Kept { id: self.id.clone()?, maze: self.maze().clone() })
    }

    /// The rest of the library.
    pub fn others(&self, tab: &mut Tab) -> Vec<Kept> {
        library::all(tab).into_iter().filter(|kept| Some(&kept.id) != self.id.as_ref()).collect()
    }

    /// Checks the maze if it has been painted on, and says what has changed since the last call.
    pub fn take_changes(&mut self) -> Changes {
        if !std::mem::replace(&mut self.is_checked, true) {
            let problems = self.shown().problems();
            self.changes.problems |= problems != self.problems;
            self.problems = problems;
        }
        std::mem::take(&mut self.changes)
    }

    pub fn edit(&mut self, tab: &mut Tab, maze: Maze, change: Change) {
        if self.work.draft.apply(maze, change) || change == Change::Switch {
            self.settle(tab, change);
        }
    }

    /// Opens a maze from a link or a file, and adds it to the library unless it is there.
    pub fn receive(&mut self, tab: &mut Tab, maze: Maze) {
        self.edit(tab, maze, Change::Switch);
        self.keep_if_new(tab);
    }

    /// The same for a maze in an address. A run's level has no name, so it is looked for first.
    pub fn receive_sent(&mut self, tab: &mut Tab, sent: &SentMaze) -> Result<(), Unreadable> {
        let maze = match sent {
            SentMaze::Named(sealed) => Maze::from_bytes(sealed)?,
            SentMaze::Level(level) if self.maze().pack() == *level => self.maze().clone(),
            SentMaze::Level(level) => {
                let known = library::find(tab, |kept| kept.maze.pack() == *level);
                known.map(|kept| kept.maze).or(Maze::unpack(level)).ok_or(Unreadable::Altered)?
            }
        };
        self.receive(tab, maze);
        Ok(())
    }

    pub fn keep_if_new(&mut self, tab: &mut Tab) {
        if self.id.is_none() {
            self.settle(tab, Change::Paint);
        }
    }

    /// Undoes a change if `back`, or else redoes one.
    pub fn travel(&mut self, tab: &mut Tab, back: bool) {
        self.end_stroke(tab);
        if let Some(change) = self.work.draft.travel(back) {
            self.settle(tab, change);
            self.changes.fields = true;
        }
    }

    pub fn rename(&mut self, tab: &mut Tab, typed: &str) {
        let mut maze = self.maze().clone();
        maze.set_name(typed);
        self.changes.fields |= maze.name() != typed.trim();
        self.edit(tab, maze, Change::Rename);
    }

    /// Sets the width or the height. Returns false if no side may be that long.
    pub fn set_side(&mut self, tab: &mut Tab, axis: usize, cells: i32) -> bool {
        // A smaller number is the first digit of a larger one.
        if (MIN_SIDE..=MAX_SIDE).contains(&cells) {
            let mut size = self.maze().size();
            size[axis] = cells;
            self.edit(tab, self.work.draft.resized(size), Change::Resize);
        }
        cells <= MAX_SIDE
    }

    pub fn fill_with_cheese(&mut self, tab: &mut Tab) {
        let mut maze = self.maze().clone();
        maze.fill_with_cheese();
        self.edit(tab, maze, Change::Paint);
    }

    pub fn generate(&mut self, tab: &mut Tab) {
        let maze = Maze::generate(self.maze().size(), &mut Random::new(tab.random_seed(), 0));
        self.edit(tab, maze, Change::Switch);
    }

    /// Adds the maze to the library. If it is there, a copy is added under `copy_name`.
    pub fn save(&mut self, tab: &mut Tab, copy_name: &str) {
        if self.id.is_some() {
            let mut copy = self.maze().clone();
            copy.set_name(copy_name);
            self.edit(tab, copy, Change::Switch);
        }
        self.id = None;
        self.keep_if_new(tab);
        self.changes.library = true;
    }

    pub fn open_kept(&mut self, tab: &mut Tab, id: &str) {
        match library::find(tab, |kept| kept.id == id) {
            Some(kept) => self.edit(tab, kept.maze, Change::Switch),
            None => self.changes.library = true,
        }
    }

    /// Deleting takes two presses in a row. Returns whether this was the second.
    pub fn delete(&mut self, tab: &mut Tab, id: &str) -> bool {
        let is_confirmed = self.doomed.take().is_some_and(|doomed| doomed == id);
        if is_confirmed {
            tab.save().delete_maze(id);
            self.id.take_if(|open| open == id);
        } else {
            self.doomed = Some(id.into());
        }
        self.changes.library = true;
        is_confirmed
    }

    /// Takes back the first press of a deletion.
    pub fn reprieve(&mut self) {
        self.changes.library |= self.doomed.take().is_some();
    }

    /// Another tab may have changed or deleted this maze. The copy here is then a new one.
    pub fn note_other_tab(&mut self, tab: &mut Tab) {
        self.id = library::find(tab, |kept| Some(&kept.id) == self.id.as_ref()).map(|kept| kept.id);
        self.changes.library = true;
    }

    /// `entry` is the game that the maze is for.
    pub fn start_or_stop_trial(&mut self, entry: &'static Entry) {
        match &mut self.trial {
            Some(trial) if trial.is_running() => trial.stop(),
            _ => self.trial = Some(Trial::new(entry, self.maze().pack())),
        }
        self.changes.trial = true;
    }

    /// Stores the draft after a change.
    fn settle(&mut self, tab: &mut Tab, change: Change) {
        let maze = &self.work.draft.maze;
        // Without the note, a reload opens the library's latest.
        let _ = self.notes.set(OPEN_MAZE, &maze.to_link());
        if change == Change::Switch {
            self.id = library::find(tab, |kept| kept.maze == *maze).map(|kept| kept.id);
            (self.changes.fields, self.changes.library) = (true, true);
        } else {
            library::keep(tab, &mut self.id, maze);
        }
        if change != Change::Rename {
            self.trial = None;
        }
        (self.changes.maze, self.is_checked) = (true, false);
    }
}
