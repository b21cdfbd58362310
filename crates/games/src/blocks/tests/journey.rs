//! Deluxe's fever, shield and finale.

use super::{Bench, hover, start};
use crate::{
    blocks::{
        ENTRY,
        rules::{
            Blocks, Event,
            acts::{NEAR_MISSES_A_SHIELD, RINGS_TO_WIN},
            modes::DELUXE,
        },
    },
    testing::{aces_golden_run, count, expose, finale, inflame, own_feats},
};
use nearmiss_sim::{Game, Tally, ticks};

#[test]
fn a_bar_that_would_kill_bursts_for_points_in_fever() {
    let ram = |prepare: fn(&mut Tally)| {
        let mut bench = start(&DELUXE, 1);
        prepare(&mut bench.game.tally);
        let events: Vec<_> = (0..ticks(2.2)).flat_map(|_| hover(&mut bench, 20.0)).collect();
        let bursts = bench.game.tally.journey.unwrap().feats.own[1];
        (bench.game.alive, bursts, count!(events, Event::Burst { points: 400, .. }))
    };
    assert_eq!(
        [ram(expose), ram(|_| ()), ram(inflame)],
        [(false, 0, 0), (true, 0, 0), (true, 1, 1)]
    );
}

#[test]
fn twenty_rings_jam_the_bricklayer() {
    let (mut bench, mut rings) = (Bench::new(Blocks::new(&DELUXE, &finale(1))), 0);
    while !bench.game.status().is_cleared() {
        assert!(bench.now < ticks(90.0));
        let ahead =
            bench.game.gates.iter().find(|gate| gate.right() > DELUXE.start.x - DELUXE.size);
        let y = ahead.and_then(|gate| gate.ring_at(0.0)).map_or(bench.game.flight.y, |ring| ring.y);
        rings += count!(hover(&mut bench, y), Event::Ring { .. });
        bench.game.alive = true;
    }
    assert_eq!(rings, RINGS_TO_WIN);
}

#[test]
fn seven_near_misses_earn_a_shield_and_missions_count_the_rings() {
    let (run, events) = aces_golden_run::<Blocks>(&ENTRY, "deluxe", 2);
    let before: Vec<_> = events.iter().take_while(|it| **it != Event::ShieldEarned).collect();
    assert_eq!(count!(before, Event::NearMiss(_)), NEAR_MISSES_A_SHIELD);
    assert_eq!(own_feats(&run)[0], count!(events, Event::Ring { .. }));
}
