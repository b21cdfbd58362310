//! Every word of the page, in both languages. The games keep their own.

use nearmiss_games::Unit;
use nearmiss_save::Command;
use nearmiss_sim::TICKS_PER_SECOND;
use nearmiss_stage::{Language, Text};
use std::{cell::Cell, fmt::Display};

macro_rules! words {
    ($($name:ident $english:literal $chinese:literal)*) => {
        $(pub static $name: nearmiss_stage::Text = nearmiss_stage::text($english, $chinese);)*
    };
}

mod boards;
mod causes;
mod duels;
pub mod editor;
mod pages;
mod players;
mod playing;
mod replays;
pub mod together;
pub mod workshop;

pub use {boards::*, causes::*, duels::*, pages::*, players::*, playing::*, replays::*};

// Every line of markup asks for it, so it is the one setting that is not passed around.
thread_local! {
    static SPOKEN: Cell<Language> = const { Cell::new(Language::English) };
}

pub fn language() -> Language {
    SPOKEN.get()
}

pub fn set_language(language: Language) {
    SPOKEN.set(language);
}

pub fn say(text: &Text) -> &'static str {
    text.get(language())
}

pub fn fill(text: &Text, values: &[&dyn Display]) -> String {
    text.fill(language(), values)
}

pub fn mode_name(id: &str) -> &str {
    nearmiss_games::mode_name(id, language())
}

pub fn score(unit: Unit, score: u32) -> String {
    unit.say(score, language())
}

pub fn command(command: Command) -> &'static str {
    say([&LEFT, &RIGHT, &UP, &DOWN, &ACTION, &SPECIAL, &PAUSE, &RESTART, &MUTE][command.index()])
}

/// As `1:05` or `2:01:05`.
pub fn duration(ticks: u64) -> String {
    let seconds = ticks / u64::from(TICKS_PER_SECOND);
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}
