//! The project's own files, as `cargo xtask` and `cargo run` see them.
//!
//! This uses no other crate of ours, so `cargo xtask dev` starts even when they do not compile.

mod files;
pub mod fingerprint;

pub use files::under;
