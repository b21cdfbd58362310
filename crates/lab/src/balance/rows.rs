//! Playing one way on every seed, and the figures that come of it.

use super::Options;
use indicatif::ProgressBar;
use nearmiss_games::{
    Entry, Mode,
    pilot::{Pilot, PlayStyle, Skill},
};
use nearmiss_sim::{ACTS, Chapter, Input, Outcome, Run, Setup, Status, seconds, ticks};
use nearmiss_stage::Language;
use rayon::prelude::*;
use std::{
    ops::Range,
    sync::{
        OnceLock,
        atomic::{AtomicU32, Ordering},
    },
};

pub const HEADINGS: &str = "              seconds (10%–90%)     score  points/s  near misses  fevers  ended in act 1, 2, 3, finale  cleared";

#[derive(Clone)]
pub struct Played {
    pub seed: u64,
    pub seconds: f32,
    /// With the multiplier at ×1.
    pub seconds_at_one: f32,
    /// How long it spent in each act and in the finale.
    pub seconds_in: [f32; ACTS as usize + 1],
    pub status: Status,
    /// What ended it, if it was lost.
    pub culprit: Option<&'static str>,
}

impl Played {
    pub fn score(&self) -> f32 {
        self.status.score as f32
    }

    pub fn points_a_second(&self) -> f32 {
        self.score() / self.seconds
    }

    pub fn is_cleared(&self) -> bool {
        self.status.is_cleared()
    }
}

/// One way of playing, on every seed.
pub struct Row {
    pub runs: Vec<Played>,
}

pub struct Table<'a> {
    pub entry: &'a Entry,
    pub mode: &'a Mode,
    pub options: &'a Options,
    /// How a run of this mode begins.
    pub start: Status,
    /// For each skill, once it has played.
    usual: [OnceLock<Row>; 3],
    longest_ticks: AtomicU32,
}

impl<'a> Table<'a> {
    pub fn new(entry: &'a Entry, mode: &'a Mode, options: &'a Options) -> Self {
        let start = *entry.start_seeded(mode, 0).status();
        Self { entry, mode, options, start, usual: Default::default(), longest_ticks: 0.into() }
    }

    pub fn novice(&self) -> &Row {
        self.usual(Skill::Novice)
    }

    pub fn good(&self) -> &Row {
        self.usual(Skill::Good)
    }

    pub fn ace(&self) -> &Row {
        self.usual(Skill::Ace)
    }

    fn usual(&self, skill: Skill) -> &Row {
        self.usual[skill as usize].get_or_init(|| self.row(skill.name(), skill.play_style(), never))
    }

    /// The longest of all the runs so far, in seconds.
    pub fn longest(&self) -> f32 {
        seconds(self.longest_ticks.load(Ordering::Relaxed))
    }

    pub fn seeds(&self) -> Range<u64> {
        self.options.first_seed..self.options.first_seed + self.options.seeds
    }

    pub fn pilot(&self, style: PlayStyle, seed: u64) -> Pilot {
        (self.entry.pilot)(style, seed)
    }

    /// Plays each seed in this style until `is_enough`, and prints how that went.
    pub fn row(&self, name: &str, style: PlayStyle, is_enough: fn(&Status) -> bool) -> Row {
        let row = Row::of(self.seeds(), |seed| {
            let mut pilot = self.pilot(style, seed);
            self.play(&Setup::seeded(seed), |run| pilot.input(run), is_enough)
        });
        row.print(name);
        row
    }

    pub fn play(
        &self,
        setup: &Setup,
        mut input: impl FnMut(&Run) -> Input,
        is_enough: impl Fn(&Status) -> bool,
    ) -> Played {
        let mut run = self.entry.start(self.mode, setup).expect("the mode has this checkpoint");
        let mut at_one = 0;
        let mut seconds_in = [0.0; ACTS as usize + 1];
        while !run.is_over() && run.tick() < ticks(self.options.seconds) && !is_enough(run.status())
        {
            run.step(input(&run));
            if run.status().streak.is_none_or(|it| it.multiplier() == 1) {
                at_one += 1;
            }
            if let Some(journey) = &run.status().journey
                && matches!(journey.chapter, Chapter::Act(_) | Chapter::Finale)
            {
                seconds_in[usize::from(journey.act())] = seconds(journey.clock);
            }
        }
        self.longest_ticks.fetch_max(run.tick(), Ordering::Relaxed);
        Played {
            seed: setup.seed,
            seconds: seconds(run.tick()),
            seconds_at_one: seconds(at_one),
            seconds_in,
            status: *run.status(),
            culprit: self.culprit(&run),
        }
    }

    fn culprit(&self, run: &Run) -> Option<&'static str> {
        let mut scene = (self.entry.scene)(run);
        scene.react(run);
        Some(scene.culprit()?.name.get(Language::English))
    }
}

/// For a run that is played to its end.
pub fn never(_: &Status) -> bool {
    false
}

impl Row {
    pub fn of(seeds: impl Iterator<Item = u64>, play: impl Fn(u64) -> Played + Sync) -> Self {
        let seeds: Vec<u64> = seeds.collect();
        let progress = ProgressBar::new(seeds.len() as u64);
        let play_and_count = |seed| {
            let played = play(seed);
            progress.inc(1);
            played
        };
        let runs = seeds.into_par_iter().map(play_and_count).collect();
        progress.finish_and_clear();
        Self { runs }
    }

    pub fn quantile(&self, share: f32, figure: impl Fn(&Played) -> f32) -> f32 {
        let mut figures: Vec<f32> = self.runs.iter().map(figure).collect();
        figures.sort_by(f32::total_cmp);
        figures[((figures.len() - 1) as f32 * share).round() as usize]
    }

    pub fn median(&self, figure: impl Fn(&Played) -> f32) -> f32 {
        self.quantile(0.5, figure)
    }

    pub fn count(&self, is_so: impl Fn(&Played) -> bool) -> usize {
        self.runs.iter().filter(|it| is_so(it)).count()
    }

    pub fn percent(&self, is_so: impl Fn(&Played) -> bool) -> f32 {
        100.0 * self.count(is_so) as f32 / self.runs.len() as f32
    }

    pub fn print(&self, name: &str) {
        let [shortest, seconds, longest] =
            [0.1, 0.5, 0.9].map(|share| self.quantile(share, |it| it.seconds));
        let score = self.median(Played::score);
        let rate = self.median(Played::points_a_second);
        let near_misses =
            self.median(|it| it.status.streak.unwrap_or_default().near_misses() as f32);
        let fevers = self.median(|it| it.status.fevers() as f32);
        let is_won = |it: &Played| it.is_cleared() || it.status.outcome == Outcome::Won;
        let ends = [0, 1, 2, 3].map(|checkpoint| {
            let percent = self.percent(|it| it.status.checkpoint == checkpoint && !is_won(it));
            format!("{percent:>4.0}%")
        });
        let spread = format!("({shortest:.0}–{longest:.0})");
        let ends = ends.concat();
        let won = self.percent(is_won);
        println!(
            "  {name:<12}{seconds:>7.1} {spread:<10}{score:>9}{rate:>10.1}{near_misses:>13}{fevers:>8}{ends:>30}{won:>8.0}%"
        );
    }

    pub fn print_culprits(&self) {
        let mut names: Vec<_> = self.runs.iter().filter_map(|it| it.culprit).collect();
        names.sort_unstable();
        let mut groups: Vec<_> = names.chunk_by(|a, b| a == b).collect();
        groups.sort_by_key(|group| std::cmp::Reverse(group.len()));
        let counts: Vec<_> = groups.iter().map(|it| format!("{} {}", it[0], it.len())).collect();
        println!("    hit by: {}", counts.join(", "));
    }
}
