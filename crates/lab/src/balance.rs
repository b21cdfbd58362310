//! The difficulty table: how long pilots last and what they score, by median over many seeds.

use anyhow::{Result, ensure};
use indicatif::ProgressBar;
use nearmiss_games::{
    CATALOGUE, Entry, Mode,
    pilot::{PlayStyle, Skill},
};
use nearmiss_sim::{Chapter, Input, Outcome, Perk, Run, Status, seconds, ticks};
use nearmiss_stage::Cue;
use rayon::prelude::*;
use std::ops::RangeInclusive;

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
    /// Leave out the perks, which take most of the time
    #[arg(long)]
    quick: bool,
}

const ANY: f32 = f32::INFINITY;
/// What is measured, its figure, and where that should be.
type Target = (&'static str, f32, RangeInclusive<f32>);

#[derive(Clone, Copy)]
struct Played {
    seconds: f32,
    seconds_at_one: f32,
    status: Status,
}

/// One way of playing, on every seed.
struct Row(Vec<Played>);

struct Table<'a> {
    entry: &'a Entry,
    mode: &'a Mode,
    options: &'a Options,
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
        println!(
            "              seconds (10%–90%)     score  points/s  near misses  fevers  ended in act 1, 2, 3, finale  cleared"
        );
        for (target, figure, range) in (Table { entry, mode, options }).targets() {
            let holds = range.contains(&figure);
            if !holds {
                missed += 1;
            }
            let wanted = match range.into_inner() {
                (least, ANY) | (least, 100.0) => format!("at least {least}"),
                (0.0, most) => format!("at most {most}"),
                (least, most) => format!("{least} to {most}"),
            };
            let verdict = if holds { "ok" } else { "MISSED" };
            println!("  {verdict:<6} {target:<36}{figure:>7.1}   target: {wanted}");
        }
    }
    ensure!(
        missed == 0,
        "{missed} targets missed. Change the numbers in the game's rules/modes.rs, or its pilot.rs; docs/balance.md explains each target"
    );
    Ok(())
}

impl Table<'_> {
    fn targets(&self) -> Vec<Target> {
        let [novice, good, ace] =
            Skill::ALL.map(|skill| self.row(skill.name(), skill.play_style()));
        let start = *self.entry.start_seeded(self.mode, 0).status();
        if start.streak.is_none() {
            return Vec::new();
        }
        let timid = self.row("timid ace", PlayStyle { skill: Skill::Ace, bold: false });
        let held = self.held();
        let time = |it: &Played| it.seconds;
        let score = |it: &Played| it.status.score as f32;
        let rate = |it: &Played| score(it) / it.seconds;
        let longest_held = held.iter().map(|row| row.median(time)).fold(0.0, f32::max);
        let novice_lasts = if start.journey.is_some() { 35.0..=120.0 } else { 20.0..=120.0 };
        let mut targets = vec![
            (
                "held buttons last at most, s",
                longest_held,
                0.0..=if start.lives > 1 { 60.0 } else { 30.0 },
            ),
            ("novice lasts, s", novice.median(time), novice_lasts),
            ("good lasts, times novice", good.median(time) / novice.median(time), 1.5..=ANY),
            ("ace scores, times good", ace.median(score) / good.median(score), 2.0..=ANY),
            ("bold points/s, times timid", ace.median(rate) / timid.median(rate), 1.5..=ANY),
        ];
        let Some(journey) = start.journey else { return targets };
        let bold = self.row("bold good", PlayStyle { skill: Skill::Good, bold: true });
        let shortest_held = held.iter().map(|row| row.quantile(0.0, time)).fold(ANY, f32::min);
        let has_chosen = |it: &Status| it.journey.is_some_and(|it| it.chapter != Chapter::Act(0));
        let had_fever = |it: &Status| it.journey.is_some_and(|it| it.feats.fevers > 0);
        targets.extend([
            ("held buttons last on every seed, s", shortest_held, 5.0..=ANY),
            ("novice reaches a choice, %", novice.percent(has_chosen), 33.4..=100.0),
            ("good clears, %", good.percent(Status::is_cleared), 10.0..=60.0),
            ("bold good reaches fever, %", bold.percent(had_fever), 50.1..=100.0),
            ("ace clears, %", ace.percent(Status::is_cleared), 70.0..=100.0),
            (
                "ace's time at ×1, %",
                ace.median(|it| 100.0 * it.seconds_at_one / it.seconds),
                0.0..=30.0,
            ),
            ("longest wait for news, s", self.longest_wait(), 0.0..=30.0),
        ]);
        if !self.options.quick {
            let best = journey.itinerary.perks.map(|perk| self.favouring(perk, &ace).median(score));
            targets.push((
                "best perk's score, times ace",
                best.into_iter().fold(0.0, f32::max) / ace.median(score),
                0.0..=2.0,
            ));
        }
        targets
    }

    fn on_every_seed(&self, play: impl Fn(u64) -> Played + Sync) -> Row {
        let &Options { first_seed, seeds, .. } = self.options;
        let progress = ProgressBar::new(seeds);
        let runs = (first_seed..first_seed + seeds)
            .into_par_iter()
            .map(&play)
            .inspect(|_| progress.inc(1))
            .collect();
        progress.finish_and_clear();
        Row(runs)
    }

    fn play(&self, seed: u64, mut input: impl FnMut(&Run) -> Input) -> Played {
        let mut run = self.entry.start_seeded(self.mode, seed);
        let mut at_one = 0;
        while !run.is_over() && run.tick() < ticks(self.options.seconds) {
            run.step(input(&run));
            at_one += u32::from(run.status().streak.is_none_or(|it| it.multiplier() == 1));
        }
        Played {
            seconds: seconds(run.tick()),
            seconds_at_one: seconds(at_one),
            status: *run.status(),
        }
    }

    fn fly(&self, seed: u64, style: PlayStyle, favourite: Option<Perk>) -> Played {
        let mut pilot = (self.entry.pilot)(style, seed);
        if let Some(perk) = favourite {
            pilot.prefer(perk);
        }
        self.play(seed, |run| pilot.input(run))
    }

    fn row(&self, name: &str, style: PlayStyle) -> Row {
        self.on_every_seed(|seed| self.fly(seed, style, None)).printed(name)
    }

    /// Each direction or none, with action and without.
    fn held(&self) -> Vec<Row> {
        let inputs = Input::MOVES.into_iter().flat_map(|way| [way, way.with_action(true)]);
        inputs.map(|input| self.on_every_seed(|seed| self.play(seed, |_| input))).collect()
    }

    /// Where the `ace` took this perk anyway, its run would be the same.
    fn favouring(&self, perk: Perk, ace: &Row) -> Row {
        let play = |seed| {
            let usual = ace.0[(seed - self.options.first_seed) as usize];
            let is_same = usual.status.journey.is_some_and(|it| it.has(perk));
            if is_same { usual } else { self.fly(seed, Skill::Ace.play_style(), Some(perk)) }
        };
        self.on_every_seed(play).printed(&format!("{perk:?}"))
    }

    /// News is a notice that the run has not shown before: a place, a hazard or a lesson. This is
    /// the ace's longest wait for some before its victory, by median over a few seeds.
    fn longest_wait(&self) -> f32 {
        let wait = |seed| {
            let mut run = self.entry.start_seeded(self.mode, seed);
            let mut scene = (self.entry.scene)(&run);
            let mut pilot = (self.entry.pilot)(Skill::Ace.play_style(), seed);
            let mut seen = Vec::new();
            let mut last = 0;
            let mut longest = 0;
            while !run.is_over() && !run.status().is_cleared() {
                let chapter = run.status().journey.map(|it| it.chapter);
                run.step(pilot.input(&run));
                scene.react(&run);
                longest = longest.max(run.tick() - last);
                for cue in scene.take_cues() {
                    if let Cue::Notice(words, _) = cue
                        && (!seen.contains(&words)
                            || chapter != run.status().journey.map(|it| it.chapter))
                    {
                        seen.push(words);
                        last = run.tick();
                    }
                }
            }
            longest
        };
        let mut waits: Vec<_> =
            (0..9).into_par_iter().map(|it| wait(self.options.first_seed + it)).collect();
        waits.sort_unstable();
        seconds(waits[4])
    }
}

impl Row {
    fn quantile(&self, share: f32, figure: impl Fn(&Played) -> f32) -> f32 {
        let mut figures: Vec<f32> = self.0.iter().map(figure).collect();
        figures.sort_by(f32::total_cmp);
        figures[((figures.len() - 1) as f32 * share).round() as usize]
    }

    fn median(&self, figure: impl Fn(&Played) -> f32) -> f32 {
        self.quantile(0.5, figure)
    }

    fn percent(&self, is_so: impl Fn(&Status) -> bool) -> f32 {
        100.0 * self.0.iter().filter(|it| is_so(&it.status)).count() as f32 / self.0.len() as f32
    }

    fn printed(self, name: &str) -> Self {
        let [shortest, seconds, longest] =
            [0.1, 0.5, 0.9].map(|share| self.quantile(share, |it| it.seconds));
        let score = self.median(|it| it.status.score as f32);
        let rate = self.median(|it| it.status.score as f32 / it.seconds);
        let near_misses =
            self.median(|it| it.status.streak.unwrap_or_default().near_misses() as f32);
        let fevers = self.median(|it| it.status.journey.map_or(0, |it| it.feats.fevers) as f32);
        let is_won = |it: &Status| it.is_cleared() || it.outcome == Outcome::Won;
        let ends = [0, 1, 2, 3].map(|place| {
            format!("{:>4.0}%", self.percent(|it| it.checkpoint == place && !is_won(it)))
        });
        let spread = format!("({shortest:.0}–{longest:.0})");
        let ends = ends.concat();
        let won = self.percent(is_won);
        println!(
            "  {name:<12}{seconds:>7.1} {spread:<10}{score:>9}{rate:>10.1}{near_misses:>13}{fevers:>8}{ends:>30}{won:>8.0}%"
        );
        self
    }
}
