//! The real server and database, over loopback, and the host's commands.

mod boards;
mod commands;
mod durability;
mod limits;
mod mishaps;
#[allow(dead_code, reason = "the benchmark uses the rest")]
mod pupils;
mod rooms;
mod support;
