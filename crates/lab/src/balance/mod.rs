//! The difficulty table: how long pilots last and what they score, by median over many seeds.

mod cheats;
mod news;
mod perks;
mod pilots;
mod rows;
mod target;

use anyhow::{Result, ensure};
use nearmiss_games::{CATALOGUE, Entry};
use rows::Table;
use target::Target;

#[derive(clap::Args)]
pub struct Options {
    #[arg(value_parser = crate::game)]
    game: Option<&'static Entry>,
    #[arg(long, default_value = "deluxe")]
    mode: String,
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u64).range(1..))]
    seeds: u64,
    #[arg(long, default_value_t = 0)]
    first_seed: u64,
    /// Stop a run that lasts longer than this. It is past the 20 minutes that no run may reach
    #[arg(long, default_value_t = 1260.0)]
    seconds: f32,
    /// Leave out the perks and the cheats, which take most of the time
    #[arg(long)]
    quick: bool,
    /// Measure only these parts of the table
    #[arg(long, value_delimiter = ',', conflicts_with = "quick")]
    only: Vec<Part>,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Part {
    Novice,
    Good,
    Ace,
    Cheats,
    FirstPerk,
    BestPerk,
}

impl Options {
    fn asks_for(&self, part: Part) -> bool {
        if self.quick {
            return matches!(part, Part::Novice | Part::Good | Part::Ace);
        }
        self.only.is_empty() || self.only.contains(&part)
    }
}

pub fn run(options: &Options) -> Result<()> {
    let mut missed = 0;
    for entry in options.game.map_or(CATALOGUE.to_vec(), |only| vec![only]) {
        let Some(mode) = entry.mode(&options.mode) else { continue };
        if !entry.has_pilot() {
            println!(
                "\n{} has no pilot to measure it with. Step 9 of docs/tutorial.md writes one.",
                entry.id
            );
            continue;
        }
        println!("\n{} {}, {} seeds from {}", entry.id, mode.id, options.seeds, options.first_seed);
        println!("{}", rows::HEADINGS);
        for target in targets(&Table::new(entry, mode, options)) {
            target.print();
            if !target.is_met() {
                missed += 1;
            }
        }
    }
    ensure!(
        missed == 0,
        "{missed} targets missed. Change the numbers in the game's rules/modes.rs, or its pilot.rs; docs/balance.md explains each target"
    );
    Ok(())
}

fn targets(table: &Table) -> Vec<Target> {
    // A mode with no near misses is only described.
    if table.start.streak.is_none() {
        table.novice();
        table.good();
        table.ace();
        return Vec::new();
    }
    type Measure = fn(&Table) -> Vec<Target>;
    let parts: [(Part, Measure); 6] = [
        (Part::Novice, pilots::novice),
        (Part::Good, pilots::good),
        (Part::Ace, pilots::ace),
        (Part::Cheats, cheats::targets),
        (Part::FirstPerk, perks::given_first),
        (Part::BestPerk, perks::best),
    ];
    let mut targets = Vec::new();
    for (part, measure) in parts {
        if table.options.asks_for(part) {
            targets.extend(measure(table));
        }
    }
    if table.start.journey.is_some() {
        targets.push(Target::at_most(
            "longest run of any pilot, min",
            table.longest() / 60.0,
            19.99,
        ));
    }
    targets
}
