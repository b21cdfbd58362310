use super::{corridor, start};
use crate::{
    ratman::{
        ENTRY,
        maze::{Tile, centre, ways::Dir},
        rules::{CAUGHT_PAUSE, Event, Phase, READY_PAUSE, Ratman, cats::wander, modes::CLASSIC},
    },
    testing::{aces_golden_run, follow_reference_paths},
};
use nearmiss_sim::{Button::*, Game, Input, Outcome, Random, ivec2, ticks, vec2};

#[test]
fn the_rat_follows_the_reference_paths() {
    let game = start(&CLASSIC, 1).game;
    let distance = |a, b| game.map.distance(a, b);
    follow_reference_paths("ratman", &game, |game| game.cats.clear(), distance);
}

#[test]
fn the_rat_waits_for_an_open_direction_and_eats_on_each_centre() {
    let mut bench = start(&CLASSIC, 1);
    bench.hold(&[Down], 0.5);
    assert!(bench.rat_is_on(ivec2(14, 23)));
    assert_eq!(bench.game.field(), vec2(560.0, 620.0));
    let took = bench.until(Input::toward(1, 0), |event| matches!(event, Event::Cheese { .. }));
    assert_eq!((took, bench.game.tally.score), (ticks(0.225), 10));
    assert!(bench.rat_is_on(ivec2(15, 23)));
}

#[test]
fn the_newest_press_is_remembered_even_while_an_older_key_is_held() {
    let mut bench = start(&CLASSIC, 1);
    bench.game.cats.clear();
    bench.hold(&[Left], 0.7);
    bench.hold(&[Left, Down], 0.05);
    bench.hold(&[Left], 2.0);
    // It turned down column 9, and stopped at the wall.
    assert!(bench.rat_is_on(ivec2(9, 26)));
}

#[test]
fn reversing_is_immediate_and_opposite_keys_cancel() {
    let mut bench = start(&CLASSIC, 1);
    bench.hold(&[Left, Right], 0.1);
    assert!(bench.rat_is_on(ivec2(14, 23)));
    bench.hold(&[Left], 0.1);
    assert_eq!((bench.game.player() - centre(ivec2(14, 23))).round(), vec2(-9.0, 0.0));
    bench.hold(&[Right], 0.1);
    assert!(bench.rat_is_on(ivec2(14, 23)));
}

#[test]
fn a_cat_crosses_a_cell_in_a_fifth_of_a_second() {
    let mut bench = start(&CLASSIC, 1);
    bench.hold(&[], 0.2);
    assert_eq!(bench.game.cats[0].walker.at.distance(centre(ivec2(14, 11))), 20.0);
}

#[test]
fn a_wandering_cat_goes_straight_on_six_times_as_often_as_each_other_way() {
    let map = start(&CLASSIC, 1).game.map;
    let mut cat_random = Random::new(1, 0);
    let mut counts = [0; 4];
    let crossroads = map.maze.spot(ivec2(6, 5));
    for _ in 0..9000 {
        counts[wander(&CLASSIC, &map.floor, crossroads, Dir::Up, &mut cat_random).unwrap()
            as usize] += 1;
    }
    assert_eq!(counts.map(|count| (count + 250) / 500), [12, 2, 2, 2]);
}

#[test]
fn cats_leave_the_pen_two_seconds_apart_and_nobody_goes_back() {
    for seed in 0..10 {
        let mut bench = start(&CLASSIC, seed);
        for cat in 1..4 {
            assert_eq!(bench.until(Input::NONE, |e| *e == Event::CatWoke { cat }), ticks(2.0));
        }
        bench.hold(&[], 1.0);
        while bench.game.phase == Phase::Playing {
            assert!(bench.game.cats.iter().all(|cat| !bench.game.map.is_in_pen(cat.walker.spot)));
            bench.step(Input::NONE);
        }
    }
    let mut bench = start(&CLASSIC, 1);
    bench.game.cats.clear();
    bench.put_rat(ivec2(13, 11));
    bench.hold(&[Down], 1.0);
    assert!(bench.rat_is_on(ivec2(13, 11)));
}

/// In the original some of these passed through each other.
#[test]
fn every_head_on_meeting_is_a_catch_across_the_portal_too() {
    let mut wrapped = 0;
    for seed in 0..200 {
        let mut bench = start(&CLASSIC, seed);
        bench.game.cats.truncate(1);
        bench.put_rat(ivec2(1, 14));
        bench.put_cat(0, ivec2(25, 14), Dir::Right);
        bench.hold(&[], (seed % 27) as f32 / 120.0);
        while bench.game.phase == Phase::Playing && bench.now < ticks(1.0) {
            bench.step(Input::toward(-1, 0));
            let rat = bench.game.player();
            let cat = bench.game.cats[0].walker.at;
            let is_caught = bench.game.phase == Phase::Caught;
            assert_eq!(bench.game.map.distance(rat, cat) < 14.0, is_caught);
            assert!((rat.x + 280.0) % 560.0 > (cat.x + 280.0) % 560.0, "they passed");
            wrapped += u32::from(is_caught && rat.distance(cat) > 500.0);
        }
    }
    assert!(wrapped > 0);
}

#[test]
fn a_catch_sends_everyone_back_and_eaten_cheese_stays_eaten() {
    let mut bench = start(&CLASSIC, 1);
    let fresh = start(&CLASSIC, 1).game;
    bench.hold(&[Left], 1.0);
    for lives in [2, 1, 0] {
        bench.until(Input::NONE, |event| matches!(event, Event::Caught { .. }));
        assert_eq!((bench.game.lives, bench.game.map.cheese_left), (lives, 245 - 8));
        if lives > 0 {
            assert_eq!(bench.until(Input::NONE, |e| *e == Event::Go), CAUGHT_PAUSE + READY_PAUSE);
            assert_eq!(bench.game.player(), fresh.player());
            assert!((0..4).all(|cat| bench.game.cats[cat].walker.at == fresh.cats[cat].walker.at));
            bench.put_cat(0, ivec2(15, 23), Dir::Left);
        }
    }
    assert_eq!(bench.game.outcome, Outcome::Lost);
}

/// A swipe is held until the next one, so it cannot be pressed again.
#[test]
fn a_direction_held_through_a_catch_sets_the_rat_off_again() {
    let mut bench = start(&CLASSIC, 1);
    bench.put_cat(0, ivec2(13, 23), Dir::Right);
    bench.until(Input::toward(-1, 0), |event| *event == Event::Go);
    bench.hold(&[Left], 0.225);
    assert!(bench.rat_is_on(ivec2(13, 23)));
}

#[test]
fn the_last_cheese_wins_even_on_the_tick_of_a_catch() {
    let mut bench = corridor(&CLASSIC, &["#R.    C#"]);
    bench.hold(&[Right], 0.225 - 1.0 / 120.0);
    bench.put_cat(0, ivec2(2, 3), Dir::Left);
    bench.step(Input::NONE);
    assert_eq!(
        (bench.game.outcome, bench.game.tally.score),
        (Outcome::Won, 10 + 3 * 500 + 299 * 10)
    );
}

#[test]
fn classic_leaves_catnip_out() {
    let bench = corridor(&CLASSIC, &["#Ro .  C#"]);
    assert_eq!((bench.game.map.maze.count(Tile::Catnip), bench.game.status().streak), (0, None));
}

#[test]
fn the_aces_golden_run_wins() {
    assert_eq!(
        aces_golden_run::<Ratman>(&ENTRY, ENTRY.mode("classic").unwrap()).0.status().outcome,
        Outcome::Won
    );
}
