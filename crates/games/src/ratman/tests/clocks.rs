//! No maze can be farmed.

use super::{corridor, start};
use crate::{
    pilot::{Cheat, Skill},
    ratman::{
        ENTRY,
        rules::{Catcher, Event, Ratman, modes::DELUXE},
    },
    testing::finale,
};
use nearmiss_sim::{Input, Outcome, ivec2, ticks};

#[test]
fn when_the_clock_runs_out_the_hole_opens_and_the_soup_reaches_the_top_row() {
    let mut bench = start(&DELUXE, 1);
    bench.put_cats_to_sleep();
    bench.put_rat(ivec2(1, 1));
    let overdue = bench.until(Input::NONE, |event| matches!(event, Event::HoleOpened { .. }));
    assert_eq!(overdue, ticks(90.0) + 1);
    // It simmers for 2 s, and rises 590 of the maze's 620 px in 8.56 s.
    let caught = bench.until(Input::NONE, |event| *event == Event::Caught(Catcher::Soup));
    assert!((ticks(10.5)..ticks(10.6)).contains(&caught), "{caught}");
}

#[test]
fn a_players_own_maze_has_no_clock_and_can_be_won_at_leisure() {
    let mut bench = corridor(&DELUXE, &["#R    .#"]);
    bench.hold(&[], 200.0);
    bench.until(Input::toward(1, 0), |event| matches!(event, Event::Cleared { .. }));
    assert_eq!((bench.game.outcome, bench.game.lives), (Outcome::Won, 3));
}

#[test]
fn sidestepping_old_tom_and_never_biting_gives_one_near_miss_and_loses() {
    let mut run = ENTRY.start(ENTRY.lead_mode(), &finale(1)).unwrap();
    let mut pilot = (ENTRY.pilot)(Skill::Ace.play_style(), 1);
    pilot.try_cheat(Cheat::Milk);
    let mut grazed_landings = 0;
    while !run.is_over() && run.tick() < ticks(160.0) {
        run.step(pilot.input(&run));
        let events = run.events::<Ratman>();
        if events.windows(2).any(|pair| matches!(pair, [Event::Landed, Event::NearMiss(_)])) {
            grazed_landings += 1;
        }
    }
    assert_eq!((grazed_landings, run.status().outcome), (1, Outcome::Lost));
}
