//! The Bricklayer, and the clocks.

use super::{Bench, hover, today, watch};
use crate::{
    blocks::{ENTRY, rules::Event},
    testing::{count, finale, journey_revisions},
};
use nearmiss_sim::{Chapter, Game, ticks};

/// Plays one tick at the height of the next ring.
fn seek_ring(bench: &mut Bench) -> Vec<Event> {
    let behind = bench.game.rules.start.x - bench.game.rules.size;
    let ahead = bench.game.gates.iter().find(|gate| gate.right() > behind);
    let ring = ahead.and_then(|gate| gate.ring_at(0.0));
    let events = hover(bench, ring.map_or(bench.game.flight.y, |ring| ring.y));
    bench.game.alive = true;
    events
}

#[test]
fn the_bricklayer_loses_a_part_for_every_five_rings_and_twenty_wreck_it() {
    for mode in journey_revisions(&ENTRY) {
        let mut bench = Bench::start(mode, &finale(1));
        let mut rings = 0;
        let mut parts_lost_at = Vec::new();
        while !bench.game.status().is_cleared() {
            assert!(bench.now < ticks(60.0));
            let events = seek_ring(&mut bench);
            rings += count!(events, Event::Ring { .. });
            if count!(events, Event::PartLost { .. }) > 0 {
                parts_lost_at.push(rings);
            }
        }
        assert_eq!((rings, parts_lost_at), (20, vec![5, 10, 15, 20]));
    }
}

#[test]
fn each_second_that_is_left_of_the_finales_sixty_pays_3000() {
    let mut bench = Bench::start(today(), &finale(1));
    while !bench.game.status().is_cleared() {
        seek_ring(&mut bench);
    }
    let seconds_left = (ticks(60.0) - bench.now) / ticks(1.0);
    assert_eq!(bench.game.tally.journey.unwrap().time_bonus, 3_000 * seconds_left);
}

#[test]
fn after_a_clock_nothing_scores_and_the_gates_shut_on_a_perfect_player() {
    for chapter in [Chapter::Finale, Chapter::Overtime] {
        let mut bench = Bench::start(today(), &finale(1));
        if chapter == Chapter::Overtime {
            bench.game.tally.end_chapter();
        }
        while !bench.game.tally.is_overdue() {
            bench.game.counts.rings_in_finale = 0;
            watch(&mut bench);
        }
        let score = bench.game.status().score;
        while bench.game.alive {
            assert!(bench.game.tally.seconds_overdue() < 20.0, "{chapter:?}");
            let ahead = bench.game.gates.iter().find(|gate| gate.right() > 100.0);
            let y = ahead.map_or(225.0, |gate| gate.middle_after(0.0));
            hover(&mut bench, y);
        }
        assert_eq!((bench.game.tally.chapter(), bench.game.status().score), (Some(chapter), score));
    }
}
