//! Every word of the shell, in both languages. The games keep their own.

use nearmiss_games::Mode;
use nearmiss_sim::TICKS_PER_SECOND;
use nearmiss_stage::{Language, Text};
use std::{cell::Cell, fmt::Display};

macro_rules! words {
    ($($name:ident $english:literal $chinese:literal)*) => {
        $(pub static $name: nearmiss_stage::Text = nearmiss_stage::text($english, $chinese);)*
    };
}

mod boards;
pub mod editor;
mod pages;
mod playing;
mod replays;

pub use {boards::*, pages::*, playing::*, replays::*};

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

pub fn mode_name(mode: &Mode) -> &'static str {
    match mode.id {
        "classic" => say(&CLASSIC),
        "deluxe" => say(&DELUXE),
        other => other,
    }
}

/// As `1:05` or `2:01:05`.
pub fn duration(ticks: u64) -> String {
    let seconds = ticks / u64::from(TICKS_PER_SECOND);
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}
