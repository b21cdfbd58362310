//! The difficulty table: how long pilots last and what they score, by median over many seeds.

use anyhow::{Result, ensure};
use indicatif::ProgressBar;
use nearmiss_games::{
    CATALOGUE, Entry, Mode,
    pilot::{PlayStyle, Skill},
};
use nearmiss_sim::{Chapter, Input, Outcome, Perk, Run, Status, Tick, seconds, ticks};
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

struct Target {
    name: &'static str,
    measured: f32,
    wanted: RangeInclusive<f32>,
}

impl Target {
    fn new(name: &'static str, measured: f32, wanted: RangeInclusive<f32>) -> Self {
        Self { name, measured, wanted }
    }

    fn is_met(&self) -> bool {
        self.wanted.contains(&self.measured)
    }

    fn print(&self) {
        let wanted = match self.wanted.clone().into_inner() {
            (least, ANY) | (least, 100.0) => format!("at least {least}"),
            (0.0, most) => format!("at most {most}"),
            (least, most) => format!("{least} to {most}"),
        };
        let verdict = if self.is_met() { "ok" } else { "MISSED" };
        println!("  {verdict:<6} {:<36}{:>7.1}   target: {wanted}", self.name, self.measured);
    }
}

#[derive(Clone, Copy)]
struct Played {
    seconds: f32,
    /// With the multiplier at ×1.
    seconds_at_one: f32,
    status: Status,
}

impl Played {
    fn score(&self) -> f32 {
        self.status.score as f32
    }

    fn points_a_second(&self) -> f32 {
        self.score() / self.seconds
    }
}

/// One way of playing, on every seed.
struct Row {
    runs: Vec<Played>,
}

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
        let table = Table { entry, mode, options };
        for target in table.targets() {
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
        let longest_held = held.iter().map(|row| row.median(time)).fold(0.0, f32::max);
        let held_limit = if start.lives > 1 { 60.0 } else { 30.0 };
        let novice_lasts = if start.journey.is_some() { 35.0..=120.0 } else { 20.0..=120.0 };
        let good_to_novice = good.median(time) / novice.median(time);
        let ace_to_good = ace.median(Played::score) / good.median(Played::score);
        let bold_to_timid =
            ace.median(Played::points_a_second) / timid.median(Played::points_a_second);
        let mut targets = vec![
            Target::new("held buttons last at most, s", longest_held, 0.0..=held_limit),
            Target::new("novice lasts, s", novice.median(time), novice_lasts),
            Target::new("good lasts, times novice", good_to_novice, 1.5..=ANY),
            Target::new("ace scores, times good", ace_to_good, 2.0..=ANY),
            Target::new("bold points/s, times timid", bold_to_timid, 1.5..=ANY),
        ];
        if let Some(journey) = start.journey {
            targets.extend(self.journey_targets(&novice, &good, &ace, &held));
            if !self.options.quick {
                targets.push(self.perk_target(journey.itinerary.perks, &ace));
            }
        }
        targets
    }

    fn journey_targets(&self, novice: &Row, good: &Row, ace: &Row, held: &[Row]) -> Vec<Target> {
        let bold = self.row("bold good", PlayStyle { skill: Skill::Good, bold: true });
        let shortest_held =
            held.iter().map(|row| row.quantile(0.0, |it| it.seconds)).fold(ANY, f32::min);
        let has_chosen = |it: &Status| it.journey.is_some_and(|it| it.chapter != Chapter::Act(0));
        let had_fever = |it: &Status| it.fevers() > 0;
        let percent_at_one = ace.median(|it| 100.0 * it.seconds_at_one / it.seconds);
        vec![
            Target::new("held buttons last on every seed, s", shortest_held, 5.0..=ANY),
            Target::new("novice reaches a choice, %", novice.percent(has_chosen), 33.4..=100.0),
            Target::new("good clears, %", good.percent(Status::is_cleared), 10.0..=60.0),
            Target::new("bold good reaches fever, %", bold.percent(had_fever), 50.1..=100.0),
            Target::new("ace clears, %", ace.percent(Status::is_cleared), 70.0..=100.0),
            Target::new("ace's time at ×1, %", percent_at_one, 0.0..=30.0),
            Target::new("longest wait for news, s", self.longest_wait(), 0.0..=30.0),
        ]
    }

    fn perk_target(&self, perks: [Perk; 7], ace: &Row) -> Target {
        let mut best: f32 = 0.0;
        for perk in perks {
            best = best.max(self.favouring(perk, ace).median(Played::score));
        }
        Target::new("best perk's score, times ace", best / ace.median(Played::score), 0.0..=2.0)
    }

    fn on_every_seed(&self, play: impl Fn(u64) -> Played + Sync) -> Row {
        let &Options { first_seed, seeds, .. } = self.options;
        let progress = ProgressBar::new(seeds);
        let play_and_count = |seed| {
            let played = play(seed);
            progress.inc(1);
            played
        };
        let runs = (first_seed..first_seed + seeds).into_par_iter().map(play_and_count).collect();
        progress.finish_and_clear();
        Row { runs }
    }

    fn play(&self, seed: u64, mut input: impl FnMut(&Run) -> Input) -> Played {
        let mut run = self.entry.start_seeded(self.mode, seed);
        let mut at_one = 0;
        while !run.is_over() && run.tick() < ticks(self.options.seconds) {
            run.step(input(&run));
            if run.status().streak.is_none_or(|it| it.multiplier() == 1) {
                at_one += 1;
            }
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
        let row = self.on_every_seed(|seed| self.fly(seed, style, None));
        row.print(name);
        row
    }

    /// Each direction or none, with action and without.
    fn held(&self) -> Vec<Row> {
        let inputs = Input::MOVES.into_iter().flat_map(|way| [way, way.with_action(true)]);
        inputs.map(|input| self.on_every_seed(|seed| self.play(seed, |_| input))).collect()
    }

    /// Where the `ace` took this perk anyway, its run would be the same.
    fn favouring(&self, perk: Perk, ace: &Row) -> Row {
        let play = |seed| {
            let usual = ace.runs[(seed - self.options.first_seed) as usize];
            let is_same = usual.status.journey.is_some_and(|it| it.has(perk));
            if is_same { usual } else { self.fly(seed, Skill::Ace.play_style(), Some(perk)) }
        };
        let row = self.on_every_seed(play);
        row.print(&format!("{perk:?}"));
        row
    }

    /// The median of [`Self::longest_wait_on`] over a few seeds, in seconds.
    fn longest_wait(&self) -> f32 {
        const SEEDS: u64 = 9;
        let first = self.options.first_seed;
        let mut waits: Vec<_> =
            (0..SEEDS).into_par_iter().map(|later| self.longest_wait_on(first + later)).collect();
        waits.sort_unstable();
        seconds(waits[waits.len() / 2])
    }

    /// News is a notice that the run has not shown before: a place, a hazard or a lesson. This is
    /// the ace's longest wait for some before its victory.
    fn longest_wait_on(&self, seed: u64) -> Tick {
        let mut run = self.entry.start_seeded(self.mode, seed);
        let mut scene = (self.entry.scene)(&run);
        let mut pilot = (self.entry.pilot)(Skill::Ace.play_style(), seed);
        let mut seen = Vec::new();
        let mut last_news = 0;
        let mut longest = 0;
        while !run.is_over() && !run.status().is_cleared() {
            let chapter = run.status().journey.map(|it| it.chapter);
            run.step(pilot.input(&run));
            scene.react(&run);
            let is_new_chapter = chapter != run.status().journey.map(|it| it.chapter);
            longest = longest.max(run.tick() - last_news);
            for cue in scene.take_cues() {
                if let Cue::Notice(words, _) = cue
                    && (is_new_chapter || !seen.contains(&words))
                {
                    seen.push(words);
                    last_news = run.tick();
                }
            }
        }
        longest
    }
}

impl Row {
    fn quantile(&self, share: f32, figure: impl Fn(&Played) -> f32) -> f32 {
        let mut figures: Vec<f32> = self.runs.iter().map(figure).collect();
        figures.sort_by(f32::total_cmp);
        figures[((figures.len() - 1) as f32 * share).round() as usize]
    }

    fn median(&self, figure: impl Fn(&Played) -> f32) -> f32 {
        self.quantile(0.5, figure)
    }

    fn percent(&self, is_so: impl Fn(&Status) -> bool) -> f32 {
        100.0 * self.runs.iter().filter(|it| is_so(&it.status)).count() as f32
            / self.runs.len() as f32
    }

    fn print(&self, name: &str) {
        let [shortest, seconds, longest] =
            [0.1, 0.5, 0.9].map(|share| self.quantile(share, |it| it.seconds));
        let score = self.median(Played::score);
        let rate = self.median(Played::points_a_second);
        let near_misses =
            self.median(|it| it.status.streak.unwrap_or_default().near_misses() as f32);
        let fevers = self.median(|it| it.status.fevers() as f32);
        let is_won = |it: &Status| it.is_cleared() || it.outcome == Outcome::Won;
        let ends = [0, 1, 2, 3].map(|checkpoint| {
            format!("{:>4.0}%", self.percent(|it| it.checkpoint == checkpoint && !is_won(it)))
        });
        let spread = format!("({shortest:.0}–{longest:.0})");
        let ends = ends.concat();
        let won = self.percent(is_won);
        println!(
            "  {name:<12}{seconds:>7.1} {spread:<10}{score:>9}{rate:>10.1}{near_misses:>13}{fevers:>8}{ends:>30}{won:>8.0}%"
        );
    }
}
