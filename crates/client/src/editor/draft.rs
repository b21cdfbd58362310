//! One maze, with its own undo and redo.

use nearmiss_games::ratman::maze::Maze;

const MAX_STEPS: usize = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditKind {
    Paint,
    Rename,
}

#[derive(Clone)]
pub struct Draft {
    pub maze: Maze,
    past: Vec<Version>,
    future: Vec<Version>,
}

/// A maze that undo or redo leads to.
#[derive(Clone)]
struct Version {
    maze: Maze,
    /// The edit that lies between it and its neighbour toward the present.
    kind: EditKind,
}

impl Draft {
    pub fn new(maze: Maze) -> Self {
        Self { maze, past: Vec::new(), future: Vec::new() }
    }

    /// Returns whether `maze` is any different.
    pub fn apply(&mut self, maze: Maze, kind: EditKind) -> bool {
        if maze == self.maze {
            return false;
        }
        let old = std::mem::replace(&mut self.maze, maze);
        // A name is typed a key at a time, and is undone as one change.
        let is_typing = self.future.is_empty()
            && self.past.last().is_some_and(|last| last.kind == EditKind::Rename);
        if !(is_typing && kind == EditKind::Rename) {
            self.past.push(Version { maze: old, kind });
        }
        if self.past.len() > MAX_STEPS {
            self.past.remove(0);
        }
        self.future.clear();
        true
    }

    /// Returns the kind of edit that was undone.
    pub fn undo(&mut self) -> Option<EditKind> {
        let Version { maze, kind } = self.past.pop()?;
        let undone = std::mem::replace(&mut self.maze, maze);
        self.future.push(Version { maze: undone, kind });
        Some(kind)
    }

    /// Returns the kind of edit that was redone.
    pub fn redo(&mut self) -> Option<EditKind> {
        let Version { maze, kind } = self.future.pop()?;
        let old = std::mem::replace(&mut self.maze, maze);
        self.past.push(Version { maze: old, kind });
        Some(kind)
    }

    /// Whether undo or redo leads to a version that `is_wanted`.
    pub fn has_been(&self, is_wanted: &dyn Fn(&Maze) -> bool) -> bool {
        self.past.iter().chain(&self.future).any(|version| is_wanted(&version.maze))
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use nearmiss_games::ratman::maze::BUILT_IN;

    #[test]
    fn changes_are_undone_and_redone_in_order_until_a_new_one() {
        let [first, second, third] = [0, 1, 2].map(|index| BUILT_IN[index].maze());
        let mut draft = Draft::new(first.clone());
        assert!(!draft.apply(first.clone(), EditKind::Paint) && !draft.can_undo());
        draft.apply(second.clone(), EditKind::Rename);
        draft.apply(third.clone(), EditKind::Paint);
        let changes = [draft.undo(), draft.undo(), draft.undo()];
        assert_eq!(changes, [Some(EditKind::Paint), Some(EditKind::Rename), None]);
        assert_eq!(draft.maze, first);
        assert_eq!((draft.redo(), &draft.maze), (Some(EditKind::Rename), &second));
        draft.apply(third, EditKind::Paint);
        assert!(!draft.can_redo());
    }
}
