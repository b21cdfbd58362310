//! The maze editor's documents and tools (see docs/mazes.md).
//!
//! Every change is stored at once, and starting, opening or importing a maze leaves the last one
//! in the library. So nothing here asks whether to save.

mod draft;
mod file_name;
mod keys;
mod library;
mod maze_editor;
mod stroke;
mod trial;

pub use file_name::name_after_file;
pub use keys::{Key, PadRepeat};
pub use library::SavedMaze;
pub use maze_editor::{Changes, EditorState, MazeEditor, typed_size};
pub use stroke::{ERASER, FifthCat, TOOLS};
pub use trial::Trial;
