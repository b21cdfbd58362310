use super::{Bench, median_life, place};
use crate::{
    asteroids::{
        ENTRY,
        rules::{
            Asteroids, BORDER, Event, FIELD,
            modes::{CLASSIC, Rules},
            rock::{Kind, Rock},
        },
        sound::THRUST,
    },
    testing::follow_reference_paths,
};
use nearmiss_sim::{
    Button::{self, *},
    Game, Input, Outcome, Run, Setup, Vec2, World, ticks, vec2,
};

fn start(seed: u64) -> Bench {
    Bench::new(Asteroids::new(&CLASSIC, &nearmiss_sim::Setup::seeded(seed)))
}

/// Where the rocket is after `seconds` in empty space.
fn flown(input: Input, seconds: f32) -> Vec2 {
    let mut bench = start(0);
    for _ in 0..ticks(seconds) {
        bench.game.rocks.clear();
        bench.step(input);
    }
    bench.game.rocket.round()
}

/// Plays one tick that the rocket survives.
fn watch(bench: &mut Bench) {
    bench.step(Input::NONE);
    bench.game.alive = true;
}

#[test]
fn the_reference_paths_hold() {
    follow_reference_paths("asteroids", &start(0).game, |game| game.rocks.clear(), Vec2::distance);
}

#[test]
fn the_axes_are_independent_and_opposites_cancel() {
    let after = |buttons: &[Button]| flown(Input::holding(buttons), 1.0);
    assert_eq!(after(&[Right, Down]), vec2(240.0, 390.0));
    assert_eq!(after(&[Left, Up]), vec2(60.0, 210.0));
    assert_eq!(after(&[Left, Right, Up, Down]), vec2(60.0, 300.0));
}

#[test]
fn a_stick_counts_as_a_key() {
    assert_eq!(flown(Input::NONE.with_stick(vec2(0.3, 0.3)), 1.0), vec2(240.0, 390.0));
}

#[test]
fn the_rocket_is_kept_inside_the_border() {
    assert_eq!(flown(Input::toward(1, 1), 9.0), vec2(768.0, 568.0));
    assert_eq!(flown(Input::toward(0, -1), 9.0), vec2(32.0, 32.0));
}

/// Checks that the rocks' figures fill a range, to within a fiftieth at each end.
fn assert_spans(rocks: &[Rock], low: f32, high: f32, figure: fn(&Rock) -> f32) {
    let least = rocks.iter().map(figure).fold(f32::MAX, f32::min);
    let most = rocks.iter().map(figure).fold(f32::MIN, f32::max);
    let slack = (high - low) / 50.0;
    assert!((low..low + slack).contains(&least) && (high - slack..=high).contains(&most));
}

fn assert_every_size_height_and_speed(rocks: &[Rock]) {
    assert_spans(rocks, 5.0, 15.0, |rock| rock.radius);
    assert_spans(rocks, 0.0, 599.0, |rock| rock.at.y);
    assert_spans(rocks, 150.0, 300.0, |rock| -rock.velocity.x);
}

#[test]
fn the_first_rocks_fill_their_ranges_and_wait_up_to_a_field_away() {
    let rocks: Vec<_> = (0..100).flat_map(|seed| start(seed).game.rocks).collect();
    assert_every_size_height_and_speed(&rocks);
    assert_spans(&rocks, 800.0, 1599.0, |rock| (rock.at.x - rock.radius).round());
}

#[test]
fn a_rock_that_has_fully_left_comes_round_at_once_with_any_size_height_and_speed() {
    let mut bench = start(1);
    let mut returns = Vec::new();
    while returns.len() < 300 {
        let old = bench.game.rocks[0];
        watch(&mut bench);
        let new = bench.game.rocks[0];
        if new.at.x > old.at.x {
            assert!((0.0..2.5).contains(&(old.at.x + old.radius)));
            assert_eq!(new.at.x, 800.0 + new.radius);
            returns.push(new);
        }
    }
    assert_every_size_height_and_speed(&returns);
}

#[test]
fn ten_rocks_grow_by_five_every_five_seconds_and_the_score_is_whole_seconds() {
    let mut bench = start(2);
    for (seconds, rocks, score) in [(0.0, 10, 0), (4.99, 10, 4), (5.0, 15, 5), (20.5, 30, 20)] {
        while bench.now < ticks(seconds) {
            watch(&mut bench);
        }
        assert_eq!((bench.game.rocks.len(), bench.game.status().score), (rocks, score));
    }
}

#[test]
fn one_touch_of_the_hit_circle_ends_the_run_and_a_close_pass_earns_nothing() {
    for (beside, hits) in [(21.5, true), (22.5, false)] {
        let mut bench = start(3);
        place(&mut bench, Kind::Stone, vec2(40.0, beside), 300.0);
        let events = bench.hold(&[], 0.5);
        assert_eq!(matches!(events[..], [Event::Hit(_)]), hits);
        assert_eq!(events.is_empty(), !hits);
        assert_eq!(bench.game.status().outcome == Outcome::Lost, hits);
        assert_eq!(bench.game.status().streak, None);
    }
}

#[test]
fn an_idle_rocket_lasts_about_as_long_as_in_the_original() {
    let life = median_life(ENTRY.mode("classic").unwrap(), |bench| _ = bench.hold(&[], 40.0));
    assert!((life - 6.9).abs() < 1.0, "{life} s");
}

#[test]
fn the_thrust_loop_plays_only_under_thrust_and_stops_at_death() {
    let mut run = ENTRY.start_seeded(ENTRY.mode("classic").unwrap(), 1);
    let mut scene = (ENTRY.scene)(&run);
    while !run.is_over() {
        let thrusts = run.tick() > 10;
        run.step(Input::toward(thrusts.into(), 0));
        scene.react(&run);
        let looping = scene.held_sound().is_some_and(|sound| std::ptr::eq(sound, &THRUST));
        assert_eq!(looping, thrusts && !run.is_over());
    }
}

#[test]
fn a_rock_that_hits_a_wide_rocket_beyond_the_edge_is_shown() {
    let rules = Rules { rocket_radius: 40.0, first_rocks: 1, drift: 0.0, ..CLASSIC };
    let mut game = Asteroids::new(&rules, &Setup::seeded(1));
    game.rocket.x = FIELD.x - BORDER.x;
    game.rocks[0].at = vec2(FIELD.x + game.rocks[0].radius + 5.0, game.rocket.y);
    let mut run = Run::new(World::new(game));
    run.step(Input::NONE);
    let kinds: Vec<_> = run.things().iter().map(|thing| thing.kind).collect();
    assert_eq!((run.status().lives, kinds), (0, vec!["rocket", "rock"]));
}
