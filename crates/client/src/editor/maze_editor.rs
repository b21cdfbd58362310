//! The maze that is open, and its place in the library.

use super::{
    SavedMaze, Trial,
    draft::{Draft, EditKind},
    library::Library,
    stroke::Stroke,
};
use crate::{Tab, route::SentMaze};
use nearmiss_games::{
    Entry,
    ratman::maze::{MAX_SIDE, MIN_SIDE, Maze, Problem},
};
use nearmiss_save::Store;
use nearmiss_sim::{IVec2, Random, sealed::Unreadable};

/// The key of the note that says which maze this tab has open.
const OPEN_MAZE: &str = "open-maze";
/// This many mazes that have been put away remember how to undo.
const MOST_CLOSED_DRAFTS: usize = 20;

/// What is still there after a visit to another screen.
#[derive(Clone)]
pub struct EditorState {
    pub(super) draft: Draft,
    /// The mazes that were open before, the latest first.
    closed_drafts: Vec<Draft>,
    library: Library,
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
    /// The name, other than by typing it.
    pub name: bool,
    /// The size, other than by typing it.
    pub size: bool,
    /// It is another maze.
    pub switch: bool,
    pub library: bool,
    pub problems: bool,
    pub trial: bool,
}

pub struct MazeEditor {
    pub work: EditorState,
    pub trial: Option<Trial>,
    /// A maze from a link is only looked at, until the player chooses to edit it.
    pub is_visiting: bool,
    /// The draft's place in the library. A maze that was only looked at has none.
    id: Option<String>,
    pub(super) stroke: Option<Stroke>,
    problems: Vec<Problem>,
    pub(super) is_checked: bool,
    changes: Changes,
    /// A store that lasts as long as the tab.
    notes: Box<dyn Store>,
}

impl EditorState {
    /// With the maze that this tab had open before a reload, or the library's latest, or `first`.
    pub fn new(tab: &mut Tab, notes: &dyn Store, first: Maze) -> Self {
        let noted = notes.get(OPEN_MAZE).and_then(|link| Maze::from_link(&link).ok());
        let mut library = Library::default();
        library.refresh(tab);
        let maze = noted.or_else(|| Some(library.latest()?.maze.clone())).unwrap_or(first);
        Self {
            draft: Draft::new(maze),
            closed_drafts: Vec::new(),
            library,
            tool: 0,
            mirror: IVec2::ZERO,
            cursor: IVec2::ONE,
            zoom: 0,
        }
    }
}

impl MazeEditor {
    pub fn open(tab: &mut Tab, notes: Box<dyn Store>, work: EditorState) -> Self {
        let mut editor = Self {
            work,
            trial: None,
            is_visiting: false,
            id: None,
            stroke: None,
            problems: Vec::new(),
            is_checked: false,
            changes: Changes { problems: true, ..Changes::default() },
            notes,
        };
        editor.work.library.refresh(tab);
        editor.note_switch();
        editor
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

    pub fn can_undo(&self) -> bool {
        self.work.draft.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.work.draft.can_redo()
    }

    /// The open maze, if it is in the library.
    pub fn saved(&self) -> Option<&SavedMaze> {
        self.work.library.find(|saved| Some(&saved.id) == self.id.as_ref())
    }

    pub fn library(&self) -> &[SavedMaze] {
        self.work.library.all()
    }

    /// Checks the maze if it has been painted on, and says what has changed since the last call.
    pub fn take_changes(&mut self) -> Changes {
        if !self.is_checked {
            self.is_checked = true;
            let problems = self.shown().problems();
            if problems != self.problems {
                self.changes.problems = true;
            }
            self.problems = problems;
        }
        std::mem::take(&mut self.changes)
    }

    pub(super) fn edit(&mut self, tab: &mut Tab, maze: Maze, kind: EditKind) {
        if self.work.draft.apply(maze, kind) {
            self.store_draft(tab, kind);
        }
    }

    /// Puts the open maze away as it is, and takes up another with its own undo.
    pub fn switch_to(&mut self, maze: Maze) {
        let EditorState { draft, closed_drafts, .. } = &mut self.work;
        if draft.maze != maze {
            let next = match closed_drafts.iter().position(|draft| draft.maze == maze) {
                Some(index) => closed_drafts.remove(index),
                None => Draft::new(maze),
            };
            let previous = std::mem::replace(draft, next);
            closed_drafts.insert(0, previous);
            closed_drafts.truncate(MOST_CLOSED_DRAFTS);
        }
        self.note_switch();
    }

    /// Opens a maze from a link or a file, and adds it to the library unless it is there.
    pub fn receive(&mut self, tab: &mut Tab, maze: Maze) {
        self.switch_to(maze);
        self.keep_if_new(tab);
    }

    /// Opens the maze of an address. Back leads to addresses that have a maze as it once was, and
    /// those must add no copy to the library.
    pub fn receive_sent(&mut self, tab: &mut Tab, sent: &SentMaze) -> Result<(), Unreadable> {
        match sent {
            SentMaze::Named(sealed) => {
                let maze = Maze::from_bytes(sealed)?;
                let is_new = self.later_version(&|earlier| *earlier == maze).is_none();
                self.switch_to(maze);
                if is_new {
                    self.keep_if_new(tab);
                }
                self.is_visiting = true;
            }
            SentMaze::Level(level) => {
                let known = self.maze_of_level(level).cloned();
                self.switch_to(known.or(Maze::unpack(level)).ok_or(Unreadable::Altered)?);
            }
        }
        Ok(())
    }

    /// The maze that a run was played on, as it is now. The run's level has no name.
    fn maze_of_level(&self, level: &[u8]) -> Option<&Maze> {
        let is_played = |maze: &Maze| maze.pack() == level;
        if is_played(self.maze()) {
            return Some(self.maze());
        }
        match self.work.library.find(|saved| is_played(&saved.maze)) {
            Some(saved) => Some(&saved.maze),
            None => self.later_version(&is_played),
        }
    }

    /// What has become of a maze that has been edited since.
    fn later_version(&self, is_wanted: &dyn Fn(&Maze) -> bool) -> Option<&Maze> {
        let mut drafts = std::iter::once(&self.work.draft).chain(&self.work.closed_drafts);
        drafts.find(|draft| draft.has_been(is_wanted)).map(|draft| &draft.maze)
    }

    /// Call before the maze is played or shared.
    pub fn keep_if_new(&mut self, tab: &mut Tab) {
        if self.id.is_none() {
            self.store_draft(tab, EditKind::Paint);
        }
    }

    pub fn undo(&mut self, tab: &mut Tab) {
        self.step_through_history(tab, Draft::undo);
    }

    pub fn redo(&mut self, tab: &mut Tab) {
        self.step_through_history(tab, Draft::redo);
    }

    fn step_through_history(&mut self, tab: &mut Tab, step: fn(&mut Draft) -> Option<EditKind>) {
        self.end_stroke(tab);
        let size = self.maze().size();
        if let Some(kind) = step(&mut self.work.draft) {
            self.store_draft(tab, kind);
            self.changes.name = true;
            if self.maze().size() != size {
                self.changes.size = true;
            }
        }
    }

    pub fn rename(&mut self, tab: &mut Tab, typed: &str) {
        let mut maze = self.maze().clone();
        maze.set_name(typed);
        if maze.name() != typed.trim() {
            self.changes.name = true;
        }
        self.edit(tab, maze, EditKind::Rename);
    }

    /// A smaller size makes a new maze, so that nothing is cut from this one. Returns whether it did.
    pub fn resize(&mut self, tab: &mut Tab, size: IVec2) -> bool {
        let maze = self.maze().resized(size);
        let is_smaller = size.cmplt(self.maze().size()).any();
        if is_smaller {
            self.keep_if_new(tab);
            self.receive(tab, maze);
        } else {
            self.edit(tab, maze, EditKind::Paint);
        }
        is_smaller
    }

    pub fn fill_with_cheese(&mut self, tab: &mut Tab) {
        let mut maze = self.maze().clone();
        maze.fill_with_cheese();
        self.edit(tab, maze, EditKind::Paint);
    }

    pub fn generate(&mut self, tab: &Tab, size: IVec2) {
        self.switch_to(Maze::generate(size, &mut Random::new(tab.random_seed(), 0)));
    }

    /// Adds the maze to the library. If it is there, a copy is added under `copy_name`.
    pub fn save(&mut self, tab: &mut Tab, copy_name: &str) {
        if self.id.is_some() {
            let mut copy = self.maze().clone();
            copy.set_name(copy_name);
            self.switch_to(copy);
        }
        self.id = None;
        self.keep_if_new(tab);
    }

    pub fn open_saved(&mut self, id: &str) {
        if let Some(saved) = self.work.library.find(|saved| saved.id == id) {
            self.switch_to(saved.maze.clone());
            self.id = Some(id.into());
        }
    }

    /// Deletes a maze of the library, or brings it back.
    pub fn set_deleted(&mut self, tab: &mut Tab, id: &str, is_deleted: bool) {
        self.work.library.set_deleted(tab, id, is_deleted);
        if self.id.as_deref() == Some(id) {
            self.id = None;
        }
        if self.id.is_none() {
            let restored =
                self.work.library.find(|saved| saved.id == id && saved.maze == *self.maze());
            self.id = restored.map(|saved| saved.id.clone());
        }
        self.changes.library = true;
    }

    /// Another tab may have changed or deleted this maze. The copy here is then a new one.
    pub fn note_other_tab(&mut self, tab: &mut Tab) {
        self.work.library.refresh(tab);
        self.id = self.saved().map(|saved| saved.id.clone());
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

    fn note_switch(&mut self) {
        self.id =
            self.work.library.find(|saved| saved.maze == *self.maze()).map(|it| it.id.clone());
        self.trial = None;
        self.is_visiting = false;
        self.changes =
            Changes { switch: true, name: true, size: true, library: true, ..self.changes };
        self.note_maze();
    }

    fn store_draft(&mut self, tab: &mut Tab, kind: EditKind) {
        if self.id.is_none() {
            self.changes.library = true;
        }
        self.work.library.keep(tab, &mut self.id, &self.work.draft.maze);
        if kind != EditKind::Rename {
            self.trial = None;
        }
        self.note_maze();
    }

    fn note_maze(&mut self) {
        // Without the note, a reload opens the library's latest.
        let _ = self.notes.set(OPEN_MAZE, &self.work.draft.maze.to_link());
        self.changes.maze = true;
        self.is_checked = false;
    }
}

/// The size in two fields, if a maze may have it.
pub fn typed_size(sides: &[String; 2]) -> Option<IVec2> {
    let side =
        |typed: &str| typed.trim().parse().ok().filter(|it| (MIN_SIDE..=MAX_SIDE).contains(it));
    Some(IVec2::new(side(&sides[0])?, side(&sides[1])?))
}
