//! What must hold of Deluxe's course on any seed.

use super::{Bench, start, watch};
use crate::blocks::rules::{
    Blocks, Event, FIELD, Flight,
    gate::Gate,
    modes::{DELUXE, DELUXE_1, Rules},
    patterns::ROUTE_1,
};
use nearmiss_sim::{
    Button::Action, Game, Input, Leg, Setup, Twist, geometry::Rect, seconds, ticks,
};

/// Searches the real physics for a way through, with one decision each 100 ms and without touching
/// an edge. Of flights that are nearly alike it keeps one, so a way that it finds is a true one.
fn can_be_flown(rules: &Rules, setup: &Setup, for_seconds: f32, pinch: f32) -> bool {
    const ALIKE: (f32, f32) = (10.0, 120.0);
    let mut bench = Bench::new(Blocks::new(rules, setup));
    let mut flights = vec![bench.game.flight];
    let column = Rect::around(rules.start, nearmiss_sim::vec2(rules.size, 2.0 * FIELD.y));
    while bench.now < ticks(for_seconds) && !flights.is_empty() {
        // Half of the courses go on into overtime.
        if setup.seed % 8 < 4
            && bench
                .game
                .tally
                .journey
                .is_some_and(|it| it.leg == Leg::Finale && it.clock > ticks(60.0))
        {
            bench.game.tally.advance_to(1.0);
        }
        let mut tries: Vec<(Flight, bool)> =
            flights.iter().flat_map(|&flight| [(flight, false), (flight, true)]).collect();
        for _ in 0..ticks(0.1) {
            let down = bench.game.pull(0.0);
            watch(&mut bench);
            let pinched = |gate: &Gate| {
                Gate { gap: gate.gap - pinch, is_burst: [false; 3], ..*gate }
                    .standing()
                    .map(|bar| bar.1)
            };
            let bars: Vec<_> = bench
                .game
                .gates
                .iter()
                .flat_map(pinched)
                .filter(|bar| bar.touches(column))
                .collect();
            tries.retain_mut(|(flight, lifting)| {
                *flight = rules.fly(*flight, *lifting, down);
                (flight.y - FIELD.y / 2.0).abs() < (FIELD.y - rules.size) / 2.0
                    && !bars.iter().any(|bar| bar.touches(rules.hit_box(flight.y)))
            });
        }
        let mut seen = [[false; 8]; 45];
        flights = tries.into_iter().map(|(flight, _)| flight).collect();
        flights.retain(|Flight { y, speed }| {
            let (row, column) = (y / ALIKE.0, (speed + rules.top_speed) / ALIKE.1);
            !std::mem::replace(&mut seen[row as usize][column as usize], true)
        });
    }
    !flights.is_empty()
}

#[test]
fn every_course_can_be_flown_with_room_to_spare() {
    for seed in 0..40 {
        let (checkpoint, twist) = (seed as u8 % 4, Twist::ALL[seed as usize % 5]);
        let setup = Setup { checkpoint, twist, ..Setup::seeded(seed) };
        assert!(
            can_be_flown(&DELUXE, &setup, 400.0 - 50.0 * f32::from(checkpoint), 10.0),
            "{setup:?}"
        );
        assert!(can_be_flown(&DELUXE_1, &Setup::seeded(seed), 400.0, 10.0), "seed {seed}");
    }
}

#[test]
fn the_search_fails_where_there_is_no_way() {
    assert!(!can_be_flown(&DELUXE, &Setup::seeded(0), 200.0, 100.0));
}

#[test]
fn the_first_gate_comes_within_two_seconds() {
    let game = start(&DELUXE_1, 0).game;
    let arrives = (game.gates[0].left - game.player().x) / DELUXE_1.scroll_at(0);
    assert!((arrives - 1.9).abs() < 0.001);
}

#[test]
fn gates_enter_from_outside_are_seen_in_time_and_leave_no_way_along_an_edge() {
    assert!((FIELD.x - DELUXE_1.start.x - DELUXE_1.size) / DELUXE_1.scroll.1 > 0.6);
    for seed in 0..30 {
        let mut bench = start(&DELUXE_1, seed);
        while bench.now < ticks(150.0) {
            let last = bench.game.gates.last().map(|gate| gate.look);
            watch(&mut bench);
            let Some(gate) = bench.game.gates.last().filter(|gate| Some(gate.look) != last) else {
                continue;
            };
            let [top, bottom] = gate.opening(gate.left - DELUXE_1.start.x);
            assert!(gate.left > FIELD.x && top > DELUXE_1.size && bottom < FIELD.y - DELUXE_1.size);
        }
    }
}

#[test]
fn every_style_and_reversed_gravity_is_met_alone_before_it_is_mixed() {
    for mix in ROUTE_1.mixes {
        assert!(ROUTE_1.lessons.iter().any(|lesson| lesson.style == mix.style));
    }
    for lesson in ROUTE_1.lessons {
        let ideas =
            [lesson.sway > 0.0, lesson.closes_by > 0.0, lesson.reversed, lesson.apart == 0.0];
        assert!(ideas.iter().filter(|&&used| used).count() <= 1);
    }
    assert!(ROUTE_1.lessons.len() >= 7 && ROUTE_1.lessons.iter().any(|lesson| lesson.reversed));
}

#[test]
fn the_course_is_the_same_whatever_the_player_does() {
    let course = |input: Input| {
        let (mut bench, mut seen) = (start(&DELUXE_1, 9), Vec::new());
        while bench.now < ticks(150.0) {
            bench.step(input);
            bench.game.alive = true;
            bench.game.hazards(&mut |at| seen.push(at));
        }
        seen
    };
    assert!(course(Input::NONE) == course(Input::NONE.with_action(true)));
}

#[test]
fn the_floor_the_ceiling_and_any_one_height_are_no_place_to_idle() {
    for seed in 0..20 {
        for held in [&[][..], &[Action]] {
            let mut bench = start(&DELUXE_1, seed);
            let events = bench.hold(held, 3.0);
            assert!(matches!(events.last(), Some(Event::Hit { .. })));
        }
        for y in (15..440).step_by(15) {
            let mut bench = start(&DELUXE_1, seed);
            (0..ticks(30.0)).for_each(|_| _ = super::hover(&mut bench, y as f32));
            assert!(seconds(bench.now) < 25.0, "seed {seed}, height {y}");
        }
    }
}
