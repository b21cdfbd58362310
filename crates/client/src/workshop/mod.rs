//! The workshop: a game beside its numbers (see docs/workshop.md).

mod bench;
mod dials;
mod keys;
mod slide;
mod stored;
mod values;

pub use bench::{Driver, Workbench};
pub use dials::Dials;
pub use keys::WorkshopKey;
pub use slide::Slide;
pub use values::{Values, changed_numbers};
