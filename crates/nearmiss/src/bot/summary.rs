//! How a bot's runs stand beside the pilots'.

use super::conversation::Rules;
use anyhow::Result;
use nearmiss_games::pilot::Skill;
use nearmiss_stage::Language;
use std::{
    io::{self, Write},
    thread,
};

/// An ace may take a second over one run.
const MOST_PILOTS_SEEDS: usize = 15;

pub fn print(rules: Rules, scores: &[u32]) -> Result<()> {
    let Rules { entry, mode, until, .. } = rules;
    let (mut out, show) = (io::stderr(), |score| mode.unit.say(score, Language::English));
    let (middle, best) =
        (show(median(scores.to_vec())), show(scores.iter().copied().max().unwrap_or(0)));
    writeln!(
        out,
        "{} {}, runs: {}. The bot's median is {middle}, and its best {best}.",
        entry.id,
        mode.id,
        scores.len()
    )?;
    if entry.has_pilot() {
        let fly = |skill: Skill, seed| {
            let mut run = entry.start_seeded(mode, seed);
            (entry.pilot)(skill.play_style(), seed).fly(&mut run, until);
            run.status().score
        };
        let of = |skill| {
            median(rules.seeds().take(MOST_PILOTS_SEEDS).map(|seed| fly(skill, seed)).collect())
        };
        let medians = thread::scope(|scope| {
            Skill::ALL.map(|skill| scope.spawn(move || of(skill))).map(|it| it.join())
        });
        let [novice, good, ace] = medians.map(|score| show(score.expect("a pilot does not panic")));
        let seeds = scores.len().min(MOST_PILOTS_SEEDS);
        writeln!(
            out,
            "The pilots' medians on the first {seeds} of those seeds: novice {novice}, good {good}, ace {ace}."
        )?;
    }
    Ok(())
}

fn median(mut scores: Vec<u32>) -> u32 {
    scores.sort_unstable();
    scores[scores.len() / 2]
}
