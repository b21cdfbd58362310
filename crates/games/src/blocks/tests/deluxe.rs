use super::{Bench, hover, start, today, watch, win_a_long_finale};
use crate::{
    Mode,
    blocks::{
        ENTRY,
        rules::{Blocks, Event, Flight, gate::Gate, patterns::Style},
    },
    testing::{aces_golden_run, by_revision, count, deluxe_revisions},
};
use nearmiss_sim::{Button::Action, Game, Input, ticks};

/// Passes the first gate this `clear` of its upper bar.
fn pass_first_gate(mode: &Mode, clear: f32) -> (Bench, Vec<Event>) {
    let mut bench = start(mode, 1);
    bench.game.gates[0].trail = None;
    let [top, _] = bench.game.gates[0].opening();
    let y = top + bench.game.rules.size / 2.0 + clear;
    let events = (0..ticks(2.4)).flat_map(|_| hover(&mut bench, y)).collect();
    (bench, events)
}

fn watch_until(bench: &mut Bench, wanted: impl Fn(&Event) -> bool) {
    while !watch(bench).iter().any(&wanted) {
        assert!(bench.now < ticks(150.0), "it never happened");
    }
}

/// The first gate of a style, as it enters.
fn first_gate(mode: &Mode, wanted: Style) -> (Bench, Gate) {
    let mut bench = start(mode, 1);
    watch_until(&mut bench, |it| matches!(it, Event::Pattern { style, .. } if *style == wanted));
    watch(&mut bench);
    let gate = *bench.game.gates.last().unwrap();
    (bench, gate)
}

#[test]
fn gravity_is_900_lift_is_1300_and_speed_stops_at_420() {
    for mode in deluxe_revisions(&ENTRY) {
        let rules = start(mode, 1).game.rules;
        let speed = |lifting, seconds| {
            let mut flight = Flight { y: 0.0, speed: 0.0 };
            for _ in 0..ticks(seconds) {
                flight = rules.fly(flight, lifting, 1.0);
            }
            flight.speed.round()
        };
        assert_eq!([speed(false, 0.1), speed(true, 0.1)], [90.0, -130.0]);
        assert_eq!([speed(false, 1.0), speed(true, 1.0)], [420.0, -420.0]);
    }
}

#[test]
fn bots_see_a_closing_gates_bars_move_toward_each_other() {
    for mode in deluxe_revisions(&ENTRY) {
        let (mut bench, gate) = first_gate(mode, Style::Closing);
        bench.game.gates = vec![Gate { left: 300.0, ..gate }];
        let mut speeds = Vec::new();
        bench.game.things(&mut |thing| speeds.push((thing.kind, thing.velocity.y.round())));
        // Each bar goes 70 px while the gate slides 290.
        let speed = (bench.game.scroll * 70.0 / 290.0).round();
        assert_eq!(speeds[1..4], [("bar", speed), ("bar", -speed), ("gap", 0.0)]);
    }
}

#[test]
fn shaving_a_bar_is_one_near_miss() {
    for mode in deluxe_revisions(&ENTRY) {
        let reach = by_revision(mode, [10.0, 18.0, 22.0]);
        assert_eq!(pass_first_gate(mode, reach + 0.5).1, [Event::Passed]);
        assert!(matches!(pass_first_gate(mode, -0.5).1[..], [Event::Hit { .. }]));
        let (bench, events) = pass_first_gate(mode, reach - 0.5);
        assert!(matches!(events[..], [Event::Passed, Event::NearMiss(_)]));
        assert_eq!(bench.game.status().score, 10 + 2 * by_revision(mode, [25, 25, 100]));
    }
}

#[test]
fn an_edge_bounces_the_square_and_drops_the_multiplier() {
    for mode in deluxe_revisions(&ENTRY) {
        let (mut bench, _) = pass_first_gate(mode, by_revision(mode, [8.0, 8.0, 16.0]));
        assert_eq!(bench.game.tally.streak.multiplier(), 2);
        bench.game.flight = Flight { y: 440.0, speed: 400.0 };
        assert!(matches!(bench.step(Input::NONE)[..], [Event::Bounced { .. }]));
        // 55% of the 407.5 px/s that one more tick of gravity gave it.
        assert_eq!((bench.game.alive, bench.game.flight.speed.round()), (true, -224.0));
        assert_eq!(bench.game.tally.streak.multiplier(), 1);
    }
}

#[test]
fn gaps_narrow_and_the_scroll_rises() {
    for mode in deluxe_revisions(&ENTRY) {
        let rules = start(mode, 1).game.rules;
        let times = [0.0, 90.0, 3600.0].map(ticks);
        let gaps = times.map(|now| rules.patterns.unwrap().gap(now).round());
        assert_eq!(
            gaps,
            by_revision(mode, [[170.0, 95.0, 65.0], [185.0, 140.0, 28.0], [175.0, 123.0, 70.0]])
        );
        let speeds = times.map(|now| rules.scroll_at(now).round());
        assert_eq!(
            speeds,
            by_revision(
                mode,
                [[160.0, 280.0, 280.0], [150.0, 198.0, 290.0], [165.0, 222.0, 330.0]]
            )
        );
    }
}

#[test]
fn a_pattern_is_at_most_ten_gates_and_then_a_rest() {
    for mode in deluxe_revisions(&ENTRY) {
        let mut bench = start(mode, 2);
        let mut lengths = vec![0];
        let mut cleared_at = None;
        while bench.now < ticks(300.0) {
            win_a_long_finale(&mut bench);
            for event in watch(&mut bench) {
                if event == Event::Passed {
                    *lengths.last_mut().unwrap() += 1;
                    assert!(cleared_at.take().is_none_or(|then| bench.now - then > ticks(1.9)));
                } else if let Event::Cleared { .. } = event {
                    lengths.push(0);
                    cleared_at = Some(bench.now);
                }
            }
        }
        // The last is unfinished, and one that victory swept away runs on into the next.
        lengths.pop();
        let too_long = lengths.iter().filter(|&&gates| gates > 10).count();
        assert!(too_long <= usize::from(bench.game.status().is_cleared()), "{lengths:?}");
        lengths.sort_unstable();
        assert!(lengths.len() > 20 && lengths[lengths.len() / 2] == 8, "{lengths:?}");
    }
}

#[test]
fn a_moving_gate_goes_48_px_each_way_and_keeps_its_gap() {
    for mode in deluxe_revisions(&ENTRY) {
        let (_, gate) = first_gate(mode, Style::Moving);
        let mut offsets = Vec::new();
        for further in 0..520 {
            let [top, bottom] = gate.opening_after(further as f32);
            assert!((bottom - top - gate.gap).abs() < 0.01);
            offsets.push((top.midpoint(bottom) - gate.middle).round() as i32);
        }
        assert_eq!((offsets.iter().min(), offsets.iter().max()), (Some(&-48), Some(&48)));
    }
}

#[test]
fn moving_gates_arrive_70_px_wider_than_they_end() {
    let (mut bench, first) = first_gate(today(), Style::Moving);
    while !bench.game.gates.last().unwrap().ends_pattern {
        watch(&mut bench);
    }
    let plan = bench.game.rules.patterns.unwrap();
    let extra = |gate: &Gate| (gate.gap - plan.gap(gate.laid_at)).round();
    assert_eq!([extra(&first), extra(bench.game.gates.last().unwrap())], [70.0, 0.0]);
}

#[test]
fn the_tick_of_a_crash_scores_only_in_the_earlier_revisions() {
    for mode in deluxe_revisions(&ENTRY) {
        let mut bench = start(mode, 1);
        let gate = Gate { trail: None, ..bench.game.gates[0] };
        // One gate is just behind the square, which is inside the next one's upper bar.
        bench.game.gates = vec![Gate { left: 60.0, ..gate }, Gate { left: 100.0, ..gate }];
        hover(&mut bench, 30.0);
        let expected = (false, by_revision(mode, [10, 10, 0]));
        assert_eq!((bench.game.alive, bench.game.status().score), expected);
    }
}

#[test]
fn a_closing_gate_is_heard_and_has_stopped_before_it_arrives() {
    for mode in deluxe_revisions(&ENTRY) {
        let (mut bench, gate) = first_gate(mode, Style::Closing);
        let extra = |[top, bottom]: [f32; 2]| (bottom - top - gate.gap).round();
        let square = bench.game.square();
        let until_touch = gate.left - square.centre.x - square.half.x;
        assert_eq!([extra(gate.opening()), extra(gate.opening_after(until_touch))], [140.0, 0.0]);
        // Today's gates are laid further out, to leave room for their coins.
        let within = ticks(by_revision(mode, [0.5, 0.5, 0.7]));
        assert!((0..within).any(|_| watch(&mut bench).contains(&Event::Closing)));
    }
}

#[test]
fn reversed_gravity_is_announced_turns_the_controls_over_and_ends() {
    for mode in deluxe_revisions(&ENTRY) {
        let mut bench = start(mode, 1);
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
}

#[test]
fn the_aces_golden_run_flies_every_style_and_goes_on() {
    use Style::*;
    for mode in deluxe_revisions(&ENTRY) {
        let (_, events) = aces_golden_run::<Blocks>(&ENTRY, mode);
        for wanted in [Stairs, Tunnel, Zigzag, Moving, Closing] {
            let is_it = |it: &Event| matches!(it, Event::Pattern { style, .. } if *style == wanted);
            assert!(events.iter().any(is_it), "{wanted:?}");
        }
        assert!(count!(events, Event::Cleared { .. }) > 7);
    }
}
