//! The targets for the three pilots, playing as they usually do.

use super::{
    news,
    rows::{Played, Row, Table, never},
    target::Target,
};
use nearmiss_games::pilot::{PlayStyle, Skill};
use nearmiss_sim::{Chapter, Input, Outcome, Setup};

fn time(played: &Played) -> f32 {
    played.seconds
}

fn had_fever(played: &Played) -> bool {
    played.status.fevers() > 0
}

/// The novice, and a player who only holds a button.
pub fn novice(table: &Table) -> Vec<Target> {
    let novice = table.novice();
    novice.print_culprits();
    let held = held(table);
    let longest_held = held.iter().map(|row| row.median(time)).fold(0.0, f32::max);
    let held_limit = if table.start.lives > 1 { 60.0 } else { 30.0 };
    let least = if table.start.journey.is_some() { 35.0 } else { 20.0 };
    let mut targets = vec![
        Target::at_most("held buttons last at most, s", longest_held, held_limit),
        Target::within("novice lasts, s", novice.median(time), least..=120.0),
    ];
    if table.start.journey.is_none() {
        return targets;
    }
    let shortest_held = held.iter().map(|row| row.quantile(0.0, time)).fold(f32::MAX, f32::min);
    let has_chosen =
        |it: &Played| it.status.journey.is_some_and(|it| it.chapter != Chapter::Act(0));
    let ends_early = |it: &Played| it.seconds < 20.0;
    let sees_act_3 = |it: &Played| it.status.reached() >= 2;
    targets.extend([
        Target::at_least("held buttons last on every seed, s", shortest_held, 5.0),
        Target::at_least("novice reaches a choice, %", novice.percent(has_chosen), 33.4),
        Target::at_least("novice reaches fever, %", novice.percent(had_fever), 70.0),
        Target::at_most("novice ends before 20 s, %", novice.percent(ends_early), 5.0),
        Target::at_least("novice reaches act 3, %", novice.percent(sees_act_3), 15.0),
        worst_spike(novice),
    ]);
    targets
}

/// Each direction or none, with action and without.
fn held(table: &Table) -> Vec<Row> {
    let inputs = Input::MOVES.into_iter().flat_map(|way| [way, way.with_action(true)]);
    let hold =
        |input| Row::of(table.seeds(), |seed| table.play(&Setup::seeded(seed), |_| input, never));
    inputs.map(hold).collect()
}

/// The ten seconds of the first two acts that end the greatest share of the runs that enter them.
fn worst_spike(row: &Row) -> Target {
    const WINDOW: f32 = 10.0;
    /// An act that the player ends can go on with only a straggler or two in it.
    const FEWEST_RUNS: usize = 10;
    let mut worst = 0.0;
    let mut place = String::new();
    for act in 0..2 {
        let time_in = |it: &Played| it.seconds_in[usize::from(act)];
        let ends_here =
            |it: &Played| it.status.outcome == Outcome::Lost && it.status.reached() == act;
        for from in (0..).map(|second| second as f32) {
            let entered = row.count(|it| time_in(it) > from);
            if entered < FEWEST_RUNS {
                break;
            }
            let is_inside = |it: &Played| time_in(it) > from && time_in(it) <= from + WINDOW;
            let ended = row.count(|it| ends_here(it) && is_inside(it));
            let percent = 100.0 * ended as f32 / entered as f32;
            if percent > worst {
                worst = percent;
                place = format!(" (act {} from {from} s)", act + 1);
            }
        }
    }
    Target::at_most(&format!("worst ten seconds{place}, %"), worst, 33.34)
}

pub fn good(table: &Table) -> Vec<Target> {
    let novice_lasts = table.novice().median(time);
    let good = table.good();
    good.print_culprits();
    let mut targets =
        vec![Target::at_least("good lasts, times novice", good.median(time) / novice_lasts, 1.5)];
    if table.start.journey.is_none() {
        return targets;
    }
    let style = PlayStyle { skill: Skill::Good, bold: true };
    let bold = table.row("until fever", style, |status| status.fevers() > 0);
    let goal_percent = |it: &Played| {
        let points = it.status.journey.map_or(0, |journey| journey.feats.goal_points);
        100.0 * points as f32 / it.score().max(1.0)
    };
    targets.extend([
        Target::within("good clears, %", good.percent(Played::is_cleared), 10.0..=60.0),
        Target::at_least("bold good reaches fever, %", bold.percent(had_fever), 50.1),
        Target::at_least("good's points from the goal, %", good.median(goal_percent), 33.4),
    ]);
    targets
}

pub fn ace(table: &Table) -> Vec<Target> {
    let good_scores = table.good().median(Played::score);
    let ace = table.ace();
    let timid = table.row("timid ace", PlayStyle { skill: Skill::Ace, bold: false }, never);
    let bold_to_timid = ace.median(Played::points_a_second) / timid.median(Played::points_a_second);
    let mut targets = vec![
        Target::at_least("ace scores, times good", ace.median(Played::score) / good_scores, 2.0),
        Target::at_least("bold points/s, times timid", bold_to_timid, 1.5),
    ];
    if table.start.journey.is_none() {
        return targets;
    }
    let percent_at_one = ace.median(|it| 100.0 * it.seconds_at_one / it.seconds);
    targets.extend([
        Target::at_least("ace clears, %", ace.percent(Played::is_cleared), 70.0),
        Target::at_most("ace's time at ×1, %", percent_at_one, 30.0),
        Target::at_most("longest wait for news, s", news::longest_wait(table), 30.0),
    ]);
    targets
}

#[cfg(test)]
mod tests {
    use super::*;
    use nearmiss_sim::Status;

    fn lost_at(seconds: f32) -> Played {
        let status = Status::one_life(0, false);
        let seconds_in = [seconds, 0.0, 0.0, 0.0];
        Played { seed: 0, seconds, seconds_at_one: 0.0, seconds_in, status, culprit: None }
    }

    #[test]
    fn a_spike_is_more_than_a_third_of_the_runs_that_enter_ten_seconds() {
        let spike = |early: usize| {
            let mut runs = vec![lost_at(12.0); early];
            let survivor = Played { status: Status::default(), ..lost_at(40.0) };
            runs.resize(30, survivor);
            worst_spike(&Row { runs })
        };
        assert_eq!([spike(10).is_met(), spike(11).is_met()], [true, false]);
    }
}
