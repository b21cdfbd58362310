//! The difficulty table: how long pilots last and what they score, by median over many seeds.

use anyhow::{Result, ensure};
use indicatif::ProgressBar;
use nearmiss_games::{
    CATALOGUE, Entry, Mode,
    pilot::{PlayStyle, Skill},
};
use nearmiss_sim::{Input, Outcome, Status, seconds, ticks};
use rayon::prelude::*;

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
    /// Stop a run that lasts longer than this
    #[arg(long, default_value_t = 900.0)]
    seconds: f32,
}

const PLAYERS: [(&str, Option<PlayStyle>); 5] = [
    ("no input", None),
    ("novice", Some(Skill::Novice.play_style())),
    ("good", Some(Skill::Good.play_style())),
    ("ace", Some(Skill::Ace.play_style())),
    ("timid ace", Some(PlayStyle { skill: Skill::Ace, bold: false })),
];

struct Row {
    seconds: f32,
    score: f32,
    rate: f32,
}

pub fn run(options: &Options) -> Result<()> {
    let mut missed = 0;
    for entry in options.game.map_or(CATALOGUE.to_vec(), |only| vec![only]) {
        let Some(mode) = entry.mode(&options.mode) else { continue };
        println!("\n{} {}, {} seeds from {}", entry.id, mode.id, options.seeds, options.first_seed);
        println!(
            "              seconds (10%–90%)     score  points/s  near misses  stage (best)  won"
        );
        let [idle, novice, good, ace, timid] =
            PLAYERS.map(|(name, play_style)| measure(entry, mode, name, play_style, options));
        let status = *entry.start_seeded(mode, 0).status();
        if status.streak.is_none() {
            continue;
        }
        let idle_limit = if status.lives > 1 { 60.0 } else { 30.0 };
        for (target, figure, range) in [
            ("no input lasts, s", idle.seconds, 0.0..=idle_limit),
            ("novice lasts, s", novice.seconds, 20.0..=120.0),
            ("good lasts, times novice", good.seconds / novice.seconds, 1.5..=f32::INFINITY),
            ("ace scores, times good", ace.score / good.score, 2.0..=f32::INFINITY),
            ("bold points/s, times timid", ace.rate / timid.rate, 1.5..=f32::INFINITY),
        ] {
            let holds = range.contains(&figure);
            missed += u32::from(!holds);
            println!("  {:<6} {target:<28}{figure:>7.1}", if holds { "ok" } else { "MISSED" });
        }
    }
    ensure!(missed == 0, "{missed} targets missed");
    Ok(())
}

/// Plays every seed, and prints one row of the table.
fn measure(
    entry: &Entry,
    mode: &Mode,
    name: &str,
    play_style: Option<PlayStyle>,
    options: &Options,
) -> Row {
    let progress = ProgressBar::new(options.seeds);
    let play = |seed| {
        let (mut run, until) = (entry.start_seeded(mode, seed), ticks(options.seconds));
        match play_style {
            Some(play_style) => (entry.pilot)(play_style, seed).fly(&mut run, until),
            None => (0..until).for_each(|_| run.step(Input::NONE)),
        }
        progress.inc(1);
        (seconds(run.tick()), *run.status())
    };
    let seeds = options.first_seed..options.first_seed + options.seeds;
    let runs: Vec<(f32, Status)> = seeds.into_par_iter().map(play).collect();
    progress.finish_and_clear();

    let quantile = |share: f32, figure: fn(f32, &Status) -> f32| {
        let mut figures: Vec<f32> =
            runs.iter().map(|(time, status)| figure(*time, status)).collect();
        figures.sort_by(f32::total_cmp);
        figures[((figures.len() - 1) as f32 * share).round() as usize]
    };
    let [shortest, seconds, longest] = [0.1, 0.5, 0.9].map(|share| quantile(share, |time, _| time));
    let [stage, best_stage] =
        [0.5, 1.0].map(|share| quantile(share, |_, status| status.stage as f32));
    let score = quantile(0.5, |_, status| status.score as f32);
    let rate = quantile(0.5, |time, status| status.score as f32 / time);
    let near_misses =
        quantile(0.5, |_, status| status.streak.unwrap_or_default().near_misses() as f32);
    let won = runs.iter().filter(|(_, status)| status.outcome == Outcome::Won).count();
    let spread = format!("({shortest:.0}–{longest:.0})");
    println!(
        "  {name:<11}{seconds:>8.1} {spread:<10}{score:>9}{rate:>10.1}{near_misses:>13}{stage:>7} ({best_stage:>2}){won:>7}"
    );
    Row { seconds, score, rate }
}
