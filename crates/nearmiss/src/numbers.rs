//! `nearmiss rules`, and the `--set` of `sim` and `bot`.

use crate::sim;
use anyhow::{Context, Result};
use nearmiss_games::{WORKSHOP_MODE, workshop_of};
use nearmiss_sim::Number;
use serde::Serialize;
use std::io::{self, Write};

#[derive(clap::Args)]
pub struct Options {
    #[arg(help = format!("One of: {}", sim::game_names()))]
    game: String,
}

#[derive(Serialize)]
struct Line {
    name: &'static str,
    unit: &'static str,
    default: i32,
    min: i32,
    max: i32,
}

pub fn run(Options { game }: &Options) -> Result<()> {
    let (entry, _) = sim::rules(game, WORKSHOP_MODE)?;
    let workshop = workshop_of(entry.id);
    for (number, lesson) in workshop.numbers.iter().zip(workshop.lessons) {
        let Number { name, measure, min, max } = *number;
        let line = Line { name, unit: measure.symbol(), default: (lesson.default)(), min, max };
        writeln!(io::stdout(), "{}", serde_json::to_string(&line)?)?;
    }
    Ok(())
}

/// The changes that these `NAME=VALUE`s make, as a run carries them.
pub fn changes(game: &str, settings: &[String]) -> Result<String> {
    let workshop = workshop_of(game);
    let mut changes = Vec::new();
    for setting in settings {
        let (name, typed) = setting
            .split_once('=')
            .with_context(|| format!("--set takes NAME=VALUE, not {setting:?}"))?;
        let name = name.trim();
        let typed = typed.trim();
        let number = workshop.numbers.iter().find(|it| it.name.eq_ignore_ascii_case(name));
        let is_in_range = |value: &f64| {
            number.is_some_and(|it| (f64::from(it.min)..=f64::from(it.max)).contains(value))
        };
        // Starting the run refuses the rest, in the words that a link's are refused in.
        let value = typed.parse().ok().filter(is_in_range);
        if let Some(value) = value
            && value.fract() != 0.0
        {
            writeln!(
                io::stderr(),
                "{name} is a whole number, so {typed} is taken as {}",
                value.round()
            )?;
        }
        let name = name.replace([',', ':'], " ");
        let value = value.map(|value| value.round().to_string()).unwrap_or_default();
        changes.push(format!("{name}:{value}"));
    }
    Ok(changes.join(","))
}
