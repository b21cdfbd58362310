use super::{Bench, hover, watch};
use crate::{
    blocks::{
        rules::{Blocks, Event, FIELD, Obstacle, modes::CLASSIC},
        view::{art, size_and_color},
    },
    testing::follow_reference_paths,
};
use nearmiss_sim::{Button::Action, Game, Outcome, Setup, Vec2, seconds, ticks, vec2};
use std::collections::BTreeSet;

fn start(seed: u64) -> Bench {
    Bench::new(Blocks::new(&CLASSIC, &Setup::seeded(seed)))
}

#[test]
fn the_reference_paths_hold() {
    follow_reference_paths("blocks", &start(0).game, |game| game.gates.clear(), Vec2::distance);
}

#[test]
fn idling_hits_the_floor_and_holding_hits_the_ceiling() {
    for (held, edge, after) in
        [(&[][..], Obstacle::Floor, 2.2), (&[Action], Obstacle::Ceiling, 0.7)]
    {
        let mut bench = start(1);
        let events = bench.hold(held, 5.0);
        assert!(matches!(events[..], [Event::Hit { obstacle, .. }] if obstacle == edge));
        assert!((seconds(bench.now) - after).abs() < 0.05);
        assert_eq!(bench.game.status().outcome, Outcome::Lost);
    }
}

#[test]
fn there_is_no_speed_cap() {
    let flight =
        (0..ticks(4.0)).fold(start(1).game.flight, |flight, _| CLASSIC.fly(flight, true, 1.0));
    assert_eq!(flight.speed.round(), -2000.0);
}

#[test]
fn pairs_enter_every_three_seconds_slide_at_50_and_are_freed() {
    let mut bench = start(2);
    for (time, lefts) in [
        (0.0, &[480.0][..]),
        (2.9, &[335.0]),
        (3.0, &[330.0, 480.0]),
        (11.0, &[80.0, 230.0, 380.0]),
    ] {
        while bench.now < ticks(time) {
            watch(&mut bench);
        }
        assert_eq!(
            bench.game.gates.iter().map(|gate| gate.left.round()).collect::<Vec<_>>(),
            lefts
        );
        assert_eq!(bench.game.status().score, (50.0 * time) as u32);
    }
}

#[test]
fn bars_are_in_range_and_reach_the_edges_so_there_is_nowhere_to_hide() {
    for seed in 0..300 {
        let game = start(seed).game;
        let bars: Vec<_> = game.gates[0].standing_bars().map(|bar| bar.rect).collect();
        let [upper, lower] = bars[..] else { panic!("a gate has two bars") };
        let top = upper.centre.y + upper.half.y;
        let bottom = lower.centre.y - lower.half.y;
        assert!((20.0..=200.0).contains(&top) && (50.0..=200.0).contains(&(bottom - top)));
        assert!(upper.contains(vec2(485.0, 0.01)) && lower.contains(vec2(485.0, FIELD.y - 0.01)));
        assert_eq!((upper.half.x, game.field()), (5.0, vec2(480.0, 450.0)));
    }
}

#[test]
fn touching_a_bar_ends_the_run_and_a_close_pass_earns_nothing() {
    for (clear, hits) in [(-0.5, true), (0.5, false)] {
        let mut bench = start(3);
        let y = bench.game.gates[0].opening()[0] + 10.0 + clear;
        let events: Vec<_> = (0..ticks(10.0)).flat_map(|_| hover(&mut bench, y)).collect();
        if hits {
            assert!(matches!(events[..], [Event::Hit { obstacle: Obstacle::Bar, .. }]));
            assert_eq!(bench.game.status().outcome, Outcome::Lost);
        } else {
            assert_eq!((events, bench.game.status().score), (vec![Event::Passed], 500));
        }
        assert_eq!(bench.game.status().streak, None);
    }
}

#[test]
fn the_square_takes_any_of_its_colours_and_every_colour_is_bright() {
    let colors: BTreeSet<_> = (0..60).map(|seed| size_and_color(&start(seed).game).1).collect();
    assert_eq!(colors.len(), art::SQUARES.len());
    for color in art::SQUARES.iter().chain(&art::BARS) {
        let [red, green, blue, _] = color.0.map(f32::from);
        assert!(0.3 * red + 0.59 * green + 0.11 * blue > 125.0, "{color:?}");
    }
}
