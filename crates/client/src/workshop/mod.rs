//! The workshop: a game beside its numbers (see docs/workshop.md).

mod bench;
mod keys;
mod number_editor;
mod slide;
mod stored;
mod values;

pub use bench::{Driver, Workbench};
pub use keys::WorkshopKey;
pub use number_editor::NumberEditor;
pub use slide::Slide;
pub use values::{Values, changed_numbers};
