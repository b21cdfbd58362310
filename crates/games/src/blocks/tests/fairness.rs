//! What must hold of Deluxe's course on any seed.

use super::{Bench, hover, start, watch, win_a_long_finale};
use crate::{
    Mode,
    blocks::{
        ENTRY,
        rules::{Event, FIELD, Flight, gate::Gate},
    },
    testing::{assert_promise, deluxe_revisions, every_start},
};
use nearmiss_sim::{Button::Action, Game, Input, Setup, geometry::Rect, seconds, ticks, vec2};

/// Searches the real physics for a way through gaps that are `pinch` px narrower, with one decision
/// each 100 ms and without touching an edge. A way that it finds is a true one.
fn can_be_flown(mode: &Mode, setup: &Setup, for_seconds: f32, pinch: f32) -> bool {
    let mut bench = Bench::start(mode, setup);
    let rules = bench.game.rules;
    let mut flights = vec![bench.game.flight];
    // Once a clock has run out, the gates are meant to shut.
    while bench.now < ticks(for_seconds) && !flights.is_empty() && !bench.game.tally.is_overdue() {
        // Half of the courses go on into overtime.
        if setup.seed % 8 < 4 {
            win_a_long_finale(&mut bench);
        }
        let mut tries: Vec<(Flight, bool)> =
            flights.iter().flat_map(|&flight| [(flight, false), (flight, true)]).collect();
        for _ in 0..ticks(0.1) {
            let down = bench.game.gravity_sign(0.0);
            watch(&mut bench);
            let bars = bars_in_the_way(&bench, pinch);
            tries.retain_mut(|(flight, lifting)| {
                *flight = bench.game.fly(*flight, *lifting, down);
                let is_inside = (flight.y - FIELD.y / 2.0).abs() < (FIELD.y - rules.size) / 2.0;
                is_inside && !bars.iter().any(|bar| bar.touches(rules.hit_box(flight.y)))
            });
        }
        flights = tries.into_iter().map(|(flight, _)| flight).collect();
        keep_one_of_each_kind(&mut flights, rules.top_speed);
    }
    !flights.is_empty()
}

/// The bars that are level with the square, burst or not.
fn bars_in_the_way(bench: &Bench, pinch: f32) -> Vec<Rect> {
    let rules = &bench.game.rules;
    let column = Rect::around(rules.start, vec2(rules.size, 2.0 * FIELD.y));
    let pinched = |gate: &Gate| Gate { gap: gate.gap - pinch, is_burst: [false; 3], ..*gate };
    let bars = bench.game.gates.iter().flat_map(|gate| pinched(gate).standing_bars());
    bars.map(|bar| bar.rect).filter(|bar| bar.touches(column)).collect()
}

/// Of flights within 10 px and 120 px/s of each other, one is enough to search on from.
fn keep_one_of_each_kind(flights: &mut Vec<Flight>, top_speed: f32) {
    let mut seen = [[false; 8]; 45];
    flights.retain(|Flight { y, speed }| {
        let is_seen = &mut seen[(y / 10.0) as usize][((speed + top_speed) / 120.0) as usize];
        !std::mem::replace(is_seen, true)
    });
}

#[test]
fn every_course_can_be_flown_with_room_to_spare() {
    for mode in deluxe_revisions(&ENTRY) {
        for (seed, setup) in (0..40).zip(every_start(&ENTRY, mode).into_iter().cycle()) {
            let setup = Setup { seed, ..setup };
            let for_seconds = 400.0 - 50.0 * f32::from(setup.checkpoint);
            assert!(can_be_flown(mode, &setup, for_seconds, 10.0), "{setup:?}");
        }
    }
}

#[test]
fn the_search_fails_where_there_is_no_way() {
    for mode in deluxe_revisions(&ENTRY) {
        assert!(!can_be_flown(mode, &Setup::seeded(0), 200.0, 100.0));
    }
}

#[test]
fn the_first_gate_comes_within_two_seconds() {
    for mode in deluxe_revisions(&ENTRY) {
        let game = start(mode, 0).game;
        let arrives = (game.gates[0].left - game.player().x) / game.rules.scroll_at(0);
        assert!((arrives - 1.9).abs() < 0.001);
    }
}

/// Shows `look` each gate of a long run as it is laid, from every start.
fn lay_courses(mode: &Mode, mut look: impl FnMut(&Bench, &Gate)) {
    for (seed, setup) in (0..30).zip(every_start(&ENTRY, mode).into_iter().cycle()) {
        let mut bench = Bench::start(mode, &Setup { seed, ..setup });
        let mut newest = bench.game.gates[0].laid_at;
        while bench.now < ticks(280.0) {
            win_a_long_finale(&mut bench);
            watch(&mut bench);
            if let Some(gate) = bench.game.gates.last().filter(|gate| gate.laid_at > newest) {
                newest = gate.laid_at;
                look(&bench, gate);
            }
        }
    }
}

#[test]
fn gates_enter_from_outside_and_are_seen_for_six_tenths_of_a_second() {
    for mode in deluxe_revisions(&ENTRY) {
        let mut gates = 0;
        lay_courses(mode, |bench, gate| {
            let square = bench.game.square();
            let in_sight = (FIELD.x - square.centre.x - square.half.x) / bench.game.scroll;
            // A run opens with its first gates on the field.
            let is_outside = gate.left > FIELD.x || bench.now == 1;
            assert!(is_outside && in_sight > 0.6, "{gate:?}");
            gates += 1;
        });
        assert!(gates > 3000);
    }
}

#[test]
fn no_gate_leaves_a_way_along_an_edge() {
    for mode in deluxe_revisions(&ENTRY) {
        let mut faults = Vec::new();
        lay_courses(mode, |bench, gate| {
            let rules = &bench.game.rules;
            let [top, bottom] = Gate { left: rules.start.x, ..*gate }.span();
            if top <= rules.size || bottom >= FIELD.y - rules.size {
                faults.push(format!("{:?} spans {top} to {bottom}", gate.style));
            }
        });
        assert_promise(mode, &[], &faults);
    }
}

#[test]
fn each_idea_is_met_alone_before_it_is_mixed_with_another_new_one() {
    for mode in deluxe_revisions(&ENTRY) {
        let mut bench = start(mode, 1);
        let mut met = Vec::new();
        while bench.now < ticks(150.0) {
            watch(&mut bench);
            let Some(gate) = bench.game.gates.last() else { continue };
            let ideas = [
                ("moving", gate.sway > 0.0),
                ("closing", gate.closes_by > 0.0),
                ("tunnel", gate.width > 50.0),
                ("reversed", bench.game.gravity_sign(gate.left - bench.game.player().x) < 0.0),
                ("fork", gate.fork.is_some()),
            ];
            let new: Vec<_> =
                ideas.into_iter().filter(|idea| idea.1 && !met.contains(idea)).collect();
            assert!(new.len() <= 1, "{new:?}");
            met.extend(new);
        }
        assert!(met.len() >= 4, "{met:?}");
    }
}

#[test]
fn the_course_is_the_same_whatever_the_player_does() {
    for mode in deluxe_revisions(&ENTRY) {
        let course = |seed, input: Input| {
            let mut bench = start(mode, seed);
            let mut seen = Vec::new();
            while bench.now < ticks(200.0) {
                bench.step(input);
                bench.game.alive = true;
                seen.extend(bench.game.gates.iter().map(|gate| (gate.left, gate.span())));
            }
            seen
        };
        assert!(course(9, Input::NONE) == course(9, Input::NONE.with_action(true)));
        assert!(course(9, Input::NONE) != course(10, Input::NONE));
    }
}

#[test]
fn the_floor_and_the_ceiling_are_no_place_to_idle() {
    for mode in deluxe_revisions(&ENTRY) {
        for seed in 0..20 {
            for held in [&[][..], &[Action]] {
                let events = start(mode, seed).hold(held, 3.0);
                assert!(matches!(events.last(), Some(Event::Hit { .. })));
            }
        }
    }
}

#[test]
fn no_one_height_lasts_25_seconds() {
    for mode in deluxe_revisions(&ENTRY) {
        let mut faults = Vec::new();
        for seed in 0..20 {
            for y in (15..440).step_by(15) {
                let mut bench = start(mode, seed);
                for _ in 0..ticks(60.0) {
                    hover(&mut bench, y as f32);
                }
                if bench.now >= ticks(25.0) {
                    faults.push(format!("seed {seed}, height {y}: {} s", seconds(bench.now)));
                }
            }
        }
        assert_promise(mode, &[], &faults);
    }
}
