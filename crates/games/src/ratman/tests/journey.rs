//! Deluxe's mouse hole, fever and finale, and a player's own maze under them.

use super::{RIGHT, corridor, rules_of, start};
use crate::{
    ratman::{
        ENTRY,
        maze::Tile,
        rules::{Event, Ratman, big_cat::Stance, modes::DELUXE},
    },
    testing::{
        Bench, aces_golden_run, by_revision, count, finale, journey_revisions, own_feats,
        start_fever,
    },
};
use nearmiss_sim::{Button, Chapter, Game, Input, Outcome, Setup, Vec2, ivec2};

#[test]
fn cheese_keeps_the_multiplier_alive_in_revision_2_and_clearing_an_own_maze_wins() {
    for mode in journey_revisions(&ENTRY) {
        let rules = rules_of(mode);
        let row = format!("#R{}#", ".".repeat(60));
        let mut bench = corridor(&rules, &[&row]);
        bench.game.litters.clear();
        bench.game.tally.near_miss(Vec2::ZERO, 0);
        bench.hold(&[Button::Right], 9.0);
        assert_eq!(bench.game.tally.streak.multiplier(), by_revision(mode, [0, 2, 1]));
        bench.until(RIGHT, |event| matches!(event, Event::Cleared { .. }));
        assert_eq!(bench.game.status().outcome, Outcome::Won);
    }
}

#[test]
fn the_mouse_hole_opens_at_nine_tenths_and_leads_to_the_choice() {
    for mode in journey_revisions(&ENTRY) {
        let rules = rules_of(mode);
        let mut bench = start(&rules, 1);
        let tenth = bench.game.map.cheese_at_first / 10;
        let rat = bench.game.rat.walker.spot;
        for spot in (0..bench.game.map.maze.tiles().len()).filter(|spot| spot.abs_diff(rat) > 9) {
            if bench.game.map.cheese_left > tenth + 2 {
                bench.game.map.eat(spot);
            }
        }
        bench.until(RIGHT, |event| matches!(event, Event::HoleOpened { .. }));
        assert_eq!(bench.game.map.cheese_left, tenth);
        bench.put_rat(bench.game.map.maze.cell(bench.game.hole.unwrap()));
        // Revision 3 adds half of what the two pieces paid.
        let points = by_revision(mode, [0, 500, 510]);
        bench.until(Input::NONE, |event| *event == Event::Cleared { points });
        bench.hold(&[], 1.5);
        assert_eq!(bench.game.tally.chapter(), Some(Chapter::Choice(0)));
    }
}

#[test]
fn in_fever_the_cats_are_edible_and_cheese_is_drawn_from_two_cells_away() {
    for mode in journey_revisions(&ENTRY) {
        let rules = rules_of(mode);
        let mut bench = corridor(&rules, &["#...R...  C#"]);
        start_fever(&mut bench.game.tally);
        assert_eq!(count!(bench.step(Input::NONE), Event::Cheese { .. }), 4);
        assert!(bench.game.cats[0].edible);
    }
}

#[test]
fn old_tom_breaks_the_walls_where_he_lands() {
    for mode in journey_revisions(&ENTRY) {
        let mut bench = Bench::start(mode, &finale(1));
        let near = |game: &Ratman| {
            let maze = &game.map.maze;
            let rat = maze.cell(game.rat.walker.spot);
            maze.cells()
                .filter(|&it| it.distance_squared(rat) <= 2 && maze.tile(it) == Some(Tile::Wall))
                .count()
        };
        assert_eq!(near(&bench.game), 5);
        bench.until(Input::NONE, |event| *event == Event::Landed);
        assert_eq!(near(&bench.game), 0);
    }
}

#[test]
fn eight_bites_beat_him_and_missions_count_cats() {
    for mode in journey_revisions(&ENTRY) {
        let (run, events) = aces_golden_run::<Ratman>(&ENTRY, mode);
        assert_eq!(count!(events, Event::Bitten { .. }), 8);
        assert_eq!(own_feats(&run)[0], count!(events, Event::CatEaten { .. }));
    }
}

#[test]
fn the_last_crumb_pays_and_counts_once_the_hole_is_open() {
    for mode in journey_revisions(&ENTRY) {
        let mut bench = corridor(&rules_of(mode), &["#R.........       .#"]);
        bench.game.litters.clear();
        bench.until(RIGHT, |event| matches!(event, Event::HoleOpened { .. }));
        bench.until(RIGHT, |event| matches!(event, Event::Cleared { .. }));
        // Ten pieces, three lives and 297 s to spare, and then the sweep and any haul.
        let score = 100 + 1_500 + 2_970 + by_revision(mode, [0, 600, 5_000 + 50]);
        assert_eq!(bench.game.tally.score, score);
        assert_eq!(bench.game.tally.journey.unwrap().feats.own[1], 1);
    }
}

#[test]
fn fever_lays_wheels_on_bare_floor_and_each_is_eaten_once() {
    let mut bench = corridor(&DELUXE, &["#R           #", "#.############"]);
    bench.game.map.eat(bench.game.map.maze.spot(ivec2(1, 4)));
    bench.game.map.cheese_left = 1;
    start_fever(&mut bench.game.tally);
    let mut events = bench.hold(&[Button::Right], 2.0);
    events.extend(bench.hold(&[Button::Left], 2.0));
    assert_eq!(count!(events, Event::Wheel { .. }), 6);
    assert_eq!(bench.game.tally.score, 6 * 150 * 8);
}

#[test]
fn old_tom_stalks_a_rat_that_is_far_away_and_stops_short_of_it() {
    let mut bench = Bench::<Ratman>::start(ENTRY.lead_mode(), &finale(1));
    bench.put_rat(ivec2(1, 1));
    bench.until(Input::NONE, |event| *event == Event::Crouched);
    let distance = bench.game.big_cat.unwrap().at.distance(bench.game.rat.walker.at);
    assert!((97.0..=100.0).contains(&distance), "{distance}");
}

#[test]
fn after_three_bites_old_tom_pounces_twice_before_he_tires() {
    let stances = [2, 3].map(|bites| {
        let mut bench = Bench::<Ratman>::start(ENTRY.lead_mode(), &finale(1));
        bench.game.big_cat.as_mut().unwrap().bites = bites;
        bench.until(Input::NONE, |event| *event == Event::Crouched);
        bench.put_rat(ivec2(1, 1));
        bench.until(Input::NONE, |event| *event == Event::Landed);
        bench.game.big_cat.unwrap().stance
    });
    assert_eq!(stances, [Stance::Tired, Stance::Watching]);
}

#[test]
fn a_trap_is_shown_as_touching_the_rat_at_the_distance_that_catches() {
    for mode in journey_revisions(&ENTRY) {
        let setup = Setup { checkpoint: 1, ..Setup::seeded(1) };
        let things = ENTRY.start(mode, &setup).unwrap().things();
        let trap = things.iter().find(|thing| thing.kind == "trap").unwrap();
        assert_eq!((things[0].size.x + trap.size.x) / 2.0, 10.0);
    }
}
