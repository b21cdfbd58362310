//! No act or finale can be farmed. Each [`Cheat`] plays each of them, beside the ace.

use super::{
    rows::{Played, Row, Table, never},
    target::Target,
};
use nearmiss_games::pilot::{Cheat, Skill};
use nearmiss_sim::{ACTS, Journey, Setup, Status, seconds};

pub fn targets(table: &Table) -> Vec<Target> {
    let Some(journey) = table.start.journey else { return Vec::new() };
    let Some(clocks) = &journey.itinerary.clocks else { return Vec::new() };
    let mut best_pay = [0.0_f32; Cheat::ALL.len()];
    let mut longest_stay: f32 = 0.0;
    println!("  points (seconds) from each checkpoint, for the ace and then {:?}", Cheat::ALL);
    for checkpoint in 0..=ACTS {
        let clock = seconds(clocks.limits[usize::from(checkpoint)]);
        let ace = leg(table, checkpoint, None);
        print!("    {checkpoint}, {clock:>3} s:{}", figures(&ace));
        for (cheat, best_pay) in Cheat::ALL.into_iter().zip(&mut best_pay) {
            let row = leg(table, checkpoint, Some(cheat));
            print!("{}", figures(&row));
            *best_pay = best_pay.max(row.median(earned) / ace.median(earned));
            longest_stay = longest_stay.max(row.quantile(1.0, |it| it.seconds) / clock);
        }
        println!();
    }
    let mut targets = Vec::new();
    for (cheat, pay) in Cheat::ALL.into_iter().zip(best_pay) {
        targets.push(Target::at_most(&format!("{cheat:?} earns, times ace"), pay, 0.99));
        in_overtime(table, cheat).print(&format!("late {cheat:?}"));
    }
    targets.push(Target::at_most("longest stay, times its clock", longest_stay, 2.0));
    targets
}

/// The staller plays every seed, and the others a quarter of them.
fn seeds(table: &Table, cheat: Option<Cheat>) -> impl Iterator<Item = u64> + use<> {
    let step = if matches!(cheat, None | Some(Cheat::Stall)) { 1 } else { 4 };
    table.seeds().step_by(step)
}

/// One act or the finale, from its beginning to its end.
fn leg(table: &Table, checkpoint: u8, cheat: Option<Cheat>) -> Row {
    let is_out = |status: &Status| status.journey.as_ref().is_some_and(Journey::is_resting);
    Row::of(seeds(table, cheat), |seed| {
        let mut pilot = table.pilot(Skill::Ace.play_style(), seed);
        if let Some(cheat) = cheat {
            pilot.try_cheat(cheat);
        }
        table.play(&Setup { checkpoint, ..Setup::seeded(seed) }, |run| pilot.input(run), is_out)
    })
}

/// The ace beats the finale, and then cheats for as long as it can.
fn in_overtime(table: &Table, cheat: Cheat) -> Row {
    Row::of(table.seeds().step_by(10), |seed| {
        let mut pilot = table.pilot(Skill::Ace.play_style(), seed);
        let input = |run: &nearmiss_sim::Run| {
            if run.status().is_cleared() {
                pilot.try_cheat(cheat);
            }
            pilot.input(run)
        };
        table.play(&Setup { checkpoint: ACTS, ..Setup::seeded(seed) }, input, never)
    })
}

/// The prize is left out. It is paid however late the finale ends, so it is no reason to hurry.
fn earned(played: &Played) -> f32 {
    played.score() - played.status.journey.map_or(0, |journey| journey.prize) as f32
}

fn figures(row: &Row) -> String {
    format!("{:>10} ({:>3.0})", row.median(earned), row.median(|it| it.seconds))
}
