//! Trails of coins.

use super::{Bench, give, hover, start, today, watch, win_a_long_finale};
use crate::{
    blocks::rules::{Event, gate::Gate, journey::RINGMASTER},
    testing::count,
};
use nearmiss_sim::{Game, Vec2, geometry::Rect, ticks};

/// Keeps the square level with the next coin of the first gate, until that gate is well behind.
fn follow_first_trail(bench: &mut Bench) -> Vec<Event> {
    let gate = bench.game.gates[0];
    let mut events = Vec::new();
    let mut y = gate.middle;
    while bench.game.gates[0].left > 20.0 {
        let mut ahead = Vec::new();
        Gate { left: bench.game.gates[0].left, ..gate }.coins(|_, at| ahead.push(at));
        y = ahead.iter().find(|at| at.x > 96.0).map_or(y, |at| at.y);
        events.extend(hover(bench, y));
    }
    events
}

fn coin_points(events: &[Event]) -> Vec<u32> {
    let points = |event: &Event| match *event {
        Event::Coin { points, .. } => Some(points),
        _ => None,
    };
    events.iter().filter_map(points).collect()
}

#[test]
fn following_a_trail_makes_a_near_miss_and_its_last_coin_pays_for_the_whole() {
    for seed in 0..8 {
        let mut bench = start(today(), seed);
        let events = follow_first_trail(&mut bench);
        assert_eq!(count!(events, Event::NearMiss(_)), 1);
        // The near miss doubles the multiplier on the way.
        assert_eq!(coin_points(&events), [10, 10, 10, 10, 10, 20, 140]);
        let status = bench.game.status();
        assert_eq!(status.journey.unwrap().feats.goal_points, 210 + 400);
    }
}

#[test]
fn the_bar_that_a_trail_leads_to_pays_twice_what_the_other_does() {
    let mut bench = start(today(), 1);
    let gate = bench.game.gates[0];
    let peak = gate.trail_peak(0.0).unwrap();
    let points = [peak, 2.0 * gate.middle - peak].map(|y| {
        bench = start(today(), 1);
        let events: Vec<_> = (0..ticks(2.4)).flat_map(|_| hover(&mut bench, y)).collect();
        events.iter().find_map(|event| match event {
            Event::NearMiss(near_miss) => Some(near_miss.points),
            _ => None,
        })
    });
    assert_eq!(points, [Some(400), Some(200)]);
}

#[test]
fn a_coin_gives_the_multiplier_its_whole_time_again() {
    let mut bench = start(today(), 1);
    bench.game.tally.near_miss(Vec2::ZERO, 0);
    let y = bench.game.gates[0].trail_peak(0.0).unwrap();
    while count!(hover(&mut bench, y), Event::Coin { .. }) == 0 {}
    let streak = bench.game.tally.streak;
    assert!(bench.now > ticks(1.0));
    assert_eq!((streak.multiplier(), streak.left()), (2, ticks(3.5)));
}

#[test]
fn the_ringmaster_reaches_further_and_is_paid_half_for_coins() {
    let mut bench = start(today(), 1);
    let reaches =
        |bench: &Bench| [bench.game.coin_reach(), bench.game.ring_reach()].map(f32::round);
    assert_eq!(reaches(&bench), [23.0, 24.0]);
    give(&mut bench, RINGMASTER);
    assert_eq!(reaches(&bench), [37.0, 38.0]);
    assert_eq!(coin_points(&follow_first_trail(&mut bench))[0], 5);
}

#[test]
fn a_square_on_any_coin_is_clear_of_every_bar() {
    for seed in 0..6 {
        let mut bench = start(today(), seed);
        let mut checked = 0;
        while bench.now < ticks(330.0) {
            win_a_long_finale(&mut bench);
            watch(&mut bench);
            let gates = &bench.game.gates;
            for gate in gates {
                gate.coins(|_, at| {
                    if (at.x - 110.0).abs() < 2.0 {
                        let square = Rect::around(at, Vec2::splat(18.0));
                        for bar in gates.iter().flat_map(Gate::standing_bars) {
                            assert!(bar.rect.gap(square) > 8.0, "seed {seed}: {gate:?}");
                        }
                        checked += 1;
                    }
                });
            }
        }
        assert!(checked > 300, "{checked}");
    }
}
