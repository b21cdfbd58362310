//! The chain of cheese, and the cat that it tempts.

use super::{RIGHT, corridor, start};
use crate::{
    ratman::{
        maze::ways::Dir,
        rules::{Event, Ratman, chain::Chain, modes::DELUXE},
    },
    testing::Bench,
};
use nearmiss_sim::{Button::Right, Input, ivec2, ticks};

/// A row of this much cheese, with one more piece that is out of the way.
fn row_of(pieces: usize) -> Bench<Ratman> {
    let row = format!("#R{}#", ".".repeat(pieces));
    let mut bench = corridor(&DELUXE, &[&row, &format!("#.{}", "#".repeat(pieces + 1))]);
    bench.game.litters.clear();
    while bench.game.map.cheese_left > 1 {
        bench.step(RIGHT);
    }
    bench
}

#[test]
fn every_ten_pieces_raise_the_worth_and_the_pace_for_five_steps() {
    let game = row_of(61).game;
    assert_eq!(game.tally.score, 10 * (10 + 20 + 40 + 60 + 80) + 11 * 100);
    assert_eq!(game.rat_pace(), game.level().rat_pace * 110 / 100);
    assert_eq!(game.tally.journey.unwrap().feats.goal_points, game.tally.score);
}

#[test]
fn it_breaks_after_two_and_a_half_seconds_with_nothing_eaten() {
    let mut bench = row_of(20);
    assert_eq!(bench.game.chain.worth(), 40);
    assert_eq!(bench.until(RIGHT, |event| *event == Event::ChainBroke), ticks(2.5));
    assert_eq!(bench.game.chain.worth(), 10);
}

#[test]
fn a_near_miss_with_a_cat_is_a_step_up_to_four_and_buys_no_time() {
    let after_near_miss = |dares| {
        let street = "###_########";
        let mut bench =
            corridor(&DELUXE, &["#R        .#", street, street, street, "###C########"]);
        bench.put_cat(0, ivec2(3, 7), Dir::Up);
        bench.game.chain = Chain { pieces: 10, dares, left: ticks(2.0), lasts: ticks(2.5) };
        bench.hold(&[Right], 1.0);
        assert_eq!(bench.game.chain.left, ticks(1.0));
        bench.game.chain.step()
    };
    assert_eq!([0, 3, 4].map(after_near_miss), [2, 5, 5]);
}

#[test]
fn ginger_hurries_only_from_far_behind_a_chain_of_three_steps() {
    let percent_of_pace = |(pieces, column)| {
        let mut bench = start(&DELUXE, 1);
        bench.put_cat(0, ivec2(column, 22), Dir::Left);
        bench.game.chain = Chain { pieces, dares: 0, left: ticks(2.0), lasts: ticks(2.5) };
        bench.step(Input::NONE);
        let game = &bench.game;
        let pace = |cat| game.cat_pace(&game.cats[cat], game.cats[0].walker.spot) as f32;
        (100.0 * pace(0) / pace(1)).round()
    };
    // The rat is in column 14.
    assert_eq!([(30, 22), (20, 22), (30, 17)].map(percent_of_pace), [135.0, 100.0, 100.0]);
}
