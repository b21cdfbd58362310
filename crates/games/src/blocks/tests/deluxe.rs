use super::{Bench, hover, start, watch};
use crate::{
    blocks::{
        ENTRY,
        rules::{
            Blocks, Event, Flight,
            gate::Gate,
            modes::DELUXE_1,
            patterns::{ROUTE_1, Style},
        },
    },
    testing::{aces_golden_run, count},
};
use nearmiss_sim::{Button::Action, Game, Input, ticks};

/// Passes the first gate this `clear` of its upper bar.
fn pass_first_gate(clear: f32) -> (Bench, Vec<Event>) {
    let mut bench = start(&DELUXE_1, 1);
    let y = bench.game.gates[0].opening(0.0)[0] + DELUXE_1.size / 2.0 + clear;
    let events = (0..ticks(2.5)).flat_map(|_| hover(&mut bench, y)).collect();
    (bench, events)
}

fn watch_until(bench: &mut Bench, wanted: impl Fn(&Event) -> bool) {
    while !watch(bench).iter().any(&wanted) {
        assert!(bench.now < ticks(120.0), "it never happened");
    }
}

/// The first gate of a style, as it enters.
fn first_gate(style: Style) -> (Bench, Gate) {
    let mut bench = start(&DELUXE_1, 1);
    watch_until(
        &mut bench,
        |event| matches!(event, Event::Pattern { style: s, .. } if *s == style),
    );
    watch(&mut bench);
    let gate = *bench.game.gates.last().unwrap();
    (bench, gate)
}

#[test]
fn gravity_is_900_lift_is_1300_and_speed_stops_at_420() {
    let speed = |lifting, seconds| {
        let rest = Flight { y: 0.0, speed: 0.0 };
        (0..ticks(seconds)).fold(rest, |flight, _| DELUXE_1.fly(flight, lifting, 1.0)).speed.round()
    };
    assert_eq!([speed(false, 0.1), speed(true, 0.1)], [90.0, -130.0]);
    assert_eq!([speed(false, 1.0), speed(true, 1.0)], [420.0, -420.0]);
}

#[test]
fn shaving_a_bar_within_10_px_is_one_near_miss() {
    assert_eq!(pass_first_gate(10.5).1, [Event::Passed]);
    assert!(matches!(pass_first_gate(-0.5).1[..], [Event::Hit { .. }]));
    let (bench, events) = pass_first_gate(9.5);
    assert!(matches!(events[..], [Event::Passed, Event::NearMiss(_)]));
    assert_eq!(bench.game.status().score, 10 + 2 * 25);
}

#[test]
fn an_edge_bounces_the_square_and_drops_the_multiplier() {
    let (mut bench, _) = pass_first_gate(5.0);
    assert_eq!(bench.game.tally.streak.multiplier(), 2);
    bench.game.flight = Flight { y: 440.0, speed: 400.0 };
    assert!(matches!(bench.step(Input::NONE)[..], [Event::Bounced { .. }]));
    // 55% of the 407.5 px/s that one more tick of gravity gave it.
    assert_eq!((bench.game.alive, bench.game.flight.speed.round()), (true, -224.0));
    assert_eq!(bench.game.tally.streak.multiplier(), 1);
}

#[test]
fn gaps_narrow_and_the_scroll_rises_over_90_seconds() {
    let at = |seconds| (ROUTE_1.gap(ticks(seconds)), DELUXE_1.scroll_at(ticks(seconds)));
    assert_eq!([at(0.0), at(90.0), at(3600.0)], [(170.0, 160.0), (95.0, 280.0), (65.0, 280.0)]);
}

#[test]
fn a_pattern_is_about_eight_gates_and_then_a_rest() {
    let (mut bench, mut gates, mut cleared_at, mut patterns) = (start(&DELUXE_1, 2), 0, None, 0);
    while bench.now < ticks(200.0) {
        for event in watch(&mut bench) {
            if event == Event::Passed {
                gates += 1;
                assert!(cleared_at.take().is_none_or(|then| bench.now - then > ticks(1.9)));
            } else if let Event::Cleared { .. } = event {
                assert!((8..=10).contains(&gates));
                (gates, cleared_at, patterns) = (0, Some(bench.now), patterns + 1);
            }
        }
    }
    assert!(patterns > 15);
}

#[test]
fn a_moving_gate_goes_48_px_each_way_and_keeps_its_gap() {
    let (_, gate) = first_gate(Style::Moving);
    let openings: Vec<_> = (0..520).map(|further| gate.opening(further as f32)).collect();
    let offsets = || {
        openings.iter().map(|[top, bottom]| (top.midpoint(*bottom) - gate.middle).round() as i32)
    };
    assert_eq!((offsets().min(), offsets().max()), (Some(-48), Some(48)));
    assert!(openings.iter().all(|[top, bottom]| (bottom - top - gate.gap).abs() < 0.01));
}

#[test]
fn a_closing_gate_is_heard_and_has_stopped_before_it_arrives() {
    let (mut bench, gate) = first_gate(Style::Closing);
    let gap = |[top, bottom]: [f32; 2]| (bottom - top - gate.gap).round();
    let until_touch = gate.left - DELUXE_1.start.x - DELUXE_1.size / 2.0;
    assert_eq!([gap(gate.opening(0.0)), gap(gate.opening(until_touch))], [140.0, 0.0]);
    assert!((0..ticks(0.5)).any(|_| watch(&mut bench).contains(&Event::Closing)));
}

#[test]
fn reversed_gravity_is_announced_turns_the_controls_over_and_ends() {
    let mut bench = start(&DELUXE_1, 1);
    watch_until(&mut bench, |event| matches!(event, Event::Pattern { reversed: true, .. }));
    let announced = bench.now;
    for down in [-1.0, 1.0] {
        watch_until(&mut bench, |event| *event == Event::Flipped);
        assert!(bench.now - announced > ticks(1.0));
        for (held, speed) in [(&[][..], 90.0), (&[Action], -130.0)] {
            bench.game.flight.speed = 0.0;
            bench.hold(held, 0.1);
            assert_eq!(bench.game.flight.speed.round(), speed * down);
        }
    }
}

#[test]
fn the_aces_golden_run_flies_every_lesson_and_goes_on() {
    let (_, events) = aces_golden_run::<Blocks>(&ENTRY, "deluxe", 1);
    assert!(count!(events, Event::Cleared { .. }) as usize > ROUTE_1.lessons.len());
}
