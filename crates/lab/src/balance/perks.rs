//! No perk is a trap, and none is a free pick.

use super::{
    rows::{Played, Row, Table, never},
    target::Target,
};
use nearmiss_games::pilot::Skill;
use nearmiss_sim::{Perk, Setup, Status};

fn play_preferring(
    table: &Table,
    skill: Skill,
    perk: Perk,
    seed: u64,
    is_enough: fn(&Status) -> bool,
) -> Played {
    let mut pilot = table.pilot(skill.play_style(), seed);
    pilot.prefer(perk);
    table.play(&Setup::seeded(seed), |run| pilot.input(run), is_enough)
}

/// `good` takes each perk at its first choice, on as many seeds that offer it there.
pub fn given_first(table: &Table) -> Vec<Target> {
    let Some(journey) = table.start.journey else { return Vec::new() };
    let usual = table.good().percent(Played::is_cleared);
    let mut furthest: f32 = 0.0;
    for perk in journey.itinerary.perks {
        let offers_it_first = |&seed: &u64| {
            let run = table.entry.start_seeded(table.mode, seed);
            run.status().journey.is_some_and(|it| it.offered_after(0).contains(&perk))
        };
        let seeds = (table.seeds().start..).filter(offers_it_first).take(table.seeds().count());
        let row = Row::of(seeds, |seed| {
            play_preferring(table, Skill::Good, perk, seed, Status::is_cleared)
        });
        row.print(&format!("{perk:?}"));
        furthest = furthest.max((row.percent(Played::is_cleared) - usual).abs());
    }
    vec![Target::at_most("first perk moves good's clears by, points", furthest, 20.0)]
}

/// The ace takes each perk whenever it can.
pub fn best(table: &Table) -> Vec<Target> {
    let Some(journey) = table.start.journey else { return Vec::new() };
    let ace = table.ace();
    let mut best: f32 = 0.0;
    for perk in journey.itinerary.perks {
        let row = Row::of(table.seeds(), |seed| {
            let usual = ace.runs.iter().find(|it| it.seed == seed).expect("the ace has played it");
            if would_differ(usual, perk) {
                play_preferring(table, Skill::Ace, perk, seed, never)
            } else {
                usual.clone()
            }
        });
        row.print(&format!("{perk:?}"));
        best = best.max(row.median(Played::score));
    }
    vec![Target::at_most("best perk's score, times ace", best / ace.median(Played::score), 2.0)]
}

/// Only a run that passed this perk over can change by preferring it.
fn would_differ(usual: &Played, perk: Perk) -> bool {
    let Some(journey) = usual.status.journey else { return false };
    let is_offered = (0..nearmiss_sim::ACTS).any(|act| journey.offered_after(act).contains(&perk));
    is_offered && !journey.has(perk)
}
