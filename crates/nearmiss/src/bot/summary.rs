//! How a bot's runs stand beside the pilots'.

use super::plan::BotPlan;
use anyhow::Result;
use nearmiss_games::pilot::Skill;
use nearmiss_stage::Language;
use std::{
    io::{self, Write},
    thread,
};

/// An ace may take a second over one run, so only the last few are compared. A bot that learns is
/// at its best in those.
const MOST_COMPARED: usize = 15;

pub fn print(plan: &BotPlan, scores: &[u32]) -> Result<()> {
    let BotPlan { entry, header, .. } = plan;
    let mode = entry.revision(&header.mode, header.revision).expect("it has been played");
    let show = |score| mode.unit.say(score, Language::English);
    let mut out = io::stderr();
    writeln!(
        out,
        "{} {}, runs: {}. The bot's median is {}, and its best {}.",
        entry.id,
        mode.id,
        scores.len(),
        show(median(scores)),
        show(scores.iter().copied().max().unwrap_or(0)),
    )?;
    if !entry.has_pilot() {
        return Ok(());
    }
    let skipped = scores.len().saturating_sub(MOST_COMPARED);
    let seeds: Vec<u64> = plan.seeds().skip(skipped).collect();
    let [novice, good, ace] = pilots_medians(plan, &seeds).map(show);
    writeln!(
        out,
        "Medians on seeds {} to {}: bot {}, novice {novice}, good {good}, ace {ace}.",
        seeds[0],
        seeds[seeds.len() - 1],
        show(median(&scores[skipped..])),
    )?;
    Ok(())
}

fn pilots_medians(plan: &BotPlan, seeds: &[u64]) -> [u32; 3] {
    let score = |skill: Skill, seed: u64| {
        let mut run = plan.start(seed);
        (plan.entry.pilot)(skill.play_style(), seed).fly(&mut run, plan.until);
        run.status().score
    };
    let median_of = |skill| {
        let scores: Vec<u32> = seeds.iter().map(|&seed| score(skill, seed)).collect();
        median(&scores)
    };
    thread::scope(|scope| {
        let threads = Skill::ALL.map(|skill| scope.spawn(move || median_of(skill)));
        threads.map(|thread| thread.join().expect("a pilot does not panic"))
    })
}

fn median(scores: &[u32]) -> u32 {
    let mut scores = scores.to_vec();
    scores.sort_unstable();
    scores[scores.len() / 2]
}
