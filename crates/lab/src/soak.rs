//! A long search for inputs that break a game. Overflow checks are on in this build.

use anyhow::{Result, ensure};
use nearmiss_games::{
    Entry, Mode,
    pilot::{Skill, random_inputs},
};
use nearmiss_sim::{Chapter, Random, Setup, Twist, Vec2, geometry::Rect, ticks};
use rayon::prelude::*;

#[derive(clap::Args)]
pub struct Options {
    /// Ticks in all, shared among the modes
    #[arg(long, default_value_t = 100_000_000)]
    ticks: u64,
}

pub fn run(options: &Options) -> Result<()> {
    let modes: Vec<_> = nearmiss_games::modes().collect();
    let share = options.ticks.div_ceil(modes.len() as u64);
    modes.into_par_iter().try_for_each(|(entry, mode)| {
        let mut played = 0;
        let mut seed = 0;
        while played < share {
            played += play(entry, mode, seed)?;
            seed += 1;
        }
        println!("{} {}: {played} ticks in {seed} runs", entry.id, mode.id);
        Ok(())
    })
}

/// Seeds take turns: random input alone, then each pilot with a few random inputs mixed in.
fn play(entry: &Entry, mode: &Mode, seed: u64) -> Result<u64> {
    const SLIP_STREAM: u32 = 1002;
    const SLIP_CHANCE: f32 = 0.002;
    /// No act or finale should take this long.
    const STUCK: u32 = ticks(300.0);
    let checkpoint = (seed / 4 % (mode.checkpoints.len() as u64 + 1)) as u8;
    let has_twists = entry.start_seeded(mode, 0).status().journey.is_some();
    let twist = if has_twists { Twist::ALL[seed as usize % 5] } else { Twist::None };
    let mut run =
        entry.start(mode, &Setup { checkpoint, twist, ..Setup::seeded(seed) }).expect("it starts");
    let mut pilot =
        Skill::ALL.get(seed as usize % 4).map(|skill| (entry.pilot)(skill.play_style(), seed));
    let mut random = Random::new(seed, SLIP_STREAM);
    let mut noise = random_inputs(seed);
    let field = Rect::between(Vec2::ZERO, run.field());
    while !run.is_over() {
        let mut input = noise();
        if let Some(pilot) = &mut pilot {
            let planned = pilot.input(&run);
            let slips = random.chance(SLIP_CHANCE);
            if !slips {
                input = planned;
            }
        }
        run.step(input);
        let is_intact =
            field.contains(run.player()) && run.hazards().iter().all(|at| at.is_finite());
        ensure!(is_intact, "{} {} broke on seed {seed} at tick {}", entry.id, mode.id, run.tick());
        let is_stuck = run
            .status()
            .journey
            .is_some_and(|it| it.chapter != Chapter::Overtime && it.clock > STUCK);
        ensure!(!is_stuck, "{} is stuck on seed {seed} at tick {}", entry.id, run.tick());
    }
    Ok(run.tick().into())
}
