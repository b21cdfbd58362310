use super::{RIGHT, corridor, rules_of, skip_to_next_maze, start};
use crate::{
    ratman::{
        ENTRY,
        maze::{BUILT_IN, Brush, CLASSIC_SIZE, Tile, centre, ways::Dir},
        rules::{
            Event, Phase, Ratman,
            catnip::CATNIP_WARNING,
            cats::Activity,
            hunting::{HUNT_LASTS, Mood},
        },
    },
    testing::{Bench, aces_golden_run, by_revision, deluxe_revisions},
};
use nearmiss_sim::{Button::*, Game, Input, Outcome, ivec2, ticks};

fn hunting(mut bench: Bench<Ratman>) -> Bench<Ratman> {
    bench.game.round_time = bench.game.rules.patrol_lasts;
    bench
}

fn near_misses(bench: &Bench<Ratman>) -> u32 {
    bench.game.status().streak.unwrap().near_misses()
}

#[test]
fn cats_patrol_and_hunt_by_turns() {
    for mode in deluxe_revisions(&ENTRY) {
        let rules = rules_of(mode);
        let mut bench = start(&rules, 1);
        bench.game.cats.clear();
        let mut changes = Vec::new();
        while changes.len() < 3 {
            bench.game.since_cheese = 0;
            changes.extend(bench.step(Input::NONE).into_iter().map(|event| (event, bench.now)));
        }
        let [hunt, patrol] = [Mood::Hunting, Mood::Patrolling].map(Event::Mood);
        let round = rules.patrol_lasts + HUNT_LASTS;
        assert_eq!(
            changes,
            [
                (hunt.clone(), rules.patrol_lasts),
                (patrol, round),
                (hunt, round + rules.patrol_lasts)
            ]
        );
    }
}

#[test]
fn each_cat_has_its_own_corner_and_its_own_way_to_hunt() {
    for mode in deluxe_revisions(&ENTRY) {
        let rules = rules_of(mode);
        let mut bench = start(&rules, 1);
        bench.game.now = ticks(6.0);
        let targets = |bench: &Bench<Ratman>| [0, 1, 2, 3].map(|cat| bench.game.target(cat));
        // From revision 3 the follower never patrols.
        let corner = Some(ivec2(27, 0));
        assert_eq!(targets(&bench)[0], by_revision(mode, [corner, corner, None]));
        assert_eq!(targets(&bench)[1..], [ivec2(0, 0), ivec2(27, 30), ivec2(0, 30)].map(Some));
        bench = hunting(bench);
        bench.put_cat(0, ivec2(18, 22), Dir::Left);
        // The rat is at (14, 22), facing left.
        let [ahead, far_side, rat] = [10, 6, 14].map(|column| Some(ivec2(column, 22)));
        assert_eq!(targets(&bench), [None, ahead, far_side, rat]);
        bench.put_cat(3, ivec2(11, 22), Dir::Right);
        assert_eq!(bench.game.target(3), Some(ivec2(0, 30)));
    }
}

#[test]
fn portals_slow_the_cats_and_the_rat_is_always_a_little_faster() {
    for mode in deluxe_revisions(&ENTRY) {
        let rules = rules_of(mode);
        let game = start(&rules, 1).game;
        let pace = |x| game.cat_pace(&game.cats[0], game.map.maze.spot(ivec2(x, 15)));
        let usual = game.level().cat_pace;
        assert_eq!([pace(1), pace(5)], [usual * 55 / 100, usual]);
        for level in rules.levels {
            assert!((level.cat_pace + 1..level.cat_pace * 6 / 5).contains(&level.rat_pace));
        }
        assert!(rules.levels.is_sorted_by(|earlier, later| earlier.cat_pace < later.cat_pace));
    }
}

#[test]
fn a_cut_corner_saves_time_and_the_rat_never_jumps() {
    for mode in deluxe_revisions(&ENTRY) {
        let rules = rules_of(mode);
        let time_with = |corner_cut| {
            let game = corridor(&rules, &["#R   ##", "####.##"]).game;
            let mut rat = game.rat;
            (1..).find(|&tick| {
                let was = rat.walker.at;
                rat.read_input(if tick == 1 { RIGHT } else { Input::toward(0, 1) });
                rat.run(&game.map, game.level().rat_pace, corner_cut);
                assert!(rat.walker.at.distance(was) < 1.5);
                rat.walker.at == centre(ivec2(4, 4))
            })
        };
        // Four cells at 0.17 s each, less four ticks, the most that fit in the 5 px that are cut.
        assert_eq!([time_with(0.0), time_with(rules.corner_cut)], [Some(82), Some(78)]);
    }
}

#[test]
fn a_turn_pressed_just_too_late_is_still_taken() {
    for mode in deluxe_revisions(&ENTRY) {
        let rules = rules_of(mode);
        let mut bench = corridor(&rules, &["#R    #", "##.####"]);
        bench.hold(&[Right], 0.2);
        bench.hold(&[Down], 0.3);
        assert_eq!(bench.game.outcome, Outcome::Won);
    }
}

#[test]
fn slipping_past_scores_with_a_hunting_cat_and_never_through_a_wall() {
    for mode in deluxe_revisions(&ENTRY) {
        let rules = rules_of(mode);
        let slip = |round_time, rows: &[&str]| {
            let mut bench = corridor(&rules, rows);
            bench.game.round_time = round_time;
            bench.game.cats[0].activity = Activity::Walking;
            bench.hold(&[Right], 1.0);
            assert_eq!(bench.game.lives, 3);
            near_misses(&bench)
        };
        let side_street =
            ["#R        .#", "###_########", "###_########", "###_########", "###C########"];
        assert_eq!(
            [slip(rules.patrol_lasts, &side_street), slip(0, &side_street)],
            by_revision(mode, [[1, 0], [1, 1], [1, 1]])
        );
        assert_eq!(slip(rules.patrol_lasts, &["#R        .#", "############", "#      C   #"]), 0);
    }
}

#[test]
fn one_cat_scores_again_only_after_more_cheese() {
    for mode in deluxe_revisions(&ENTRY) {
        let rules = rules_of(mode);
        let owed = by_revision(mode, [4, 4, 10]);
        let row = format!("#C     R               {}        .#", ".".repeat(owed as usize));
        let mut bench = hunting(corridor(&rules, &[&row]));
        let tease = |bench: &mut Bench<Ratman>| {
            let rat = bench.game.map.maze.cell(bench.game.rat.walker.spot);
            bench.put_rat(rat);
            bench.put_cat(0, rat - ivec2(3, 0), Dir::Right);
            bench.hold(&[Right], 0.05);
            bench.put_cat(0, rat - ivec2(1, 0), Dir::Right);
            bench.hold(&[Right], 0.5);
            (near_misses(bench), bench.game.map.cheese_left == 1)
        };
        assert_eq!([tease(&mut bench), tease(&mut bench), tease(&mut bench)], [(1, false); 3]);
        while bench.game.map.cheese_left > 1 {
            bench.step(RIGHT);
        }
        assert_eq!(tease(&mut bench), (2, true));
    }
}

#[test]
fn catnip_turns_the_tables_and_each_cat_doubles() {
    for mode in deluxe_revisions(&ENTRY) {
        let rules = rules_of(mode);
        let mut bench = corridor(&rules, &["#Ro CCCC    #", "#.###########"]);
        for cat in &mut bench.game.cats {
            cat.activity = Activity::Walking;
        }
        let points = bench.hold(&[Right], 3.0).into_iter().filter_map(|event| match event {
            Event::CatEaten { points, .. } => Some(points),
            _ => None,
        });
        // From revision 2, each cat raises the multiplier too.
        let raised = [200, 800, 2400, 6400];
        let expected = by_revision(mode, [[200, 400, 800, 1600], raised, raised]);
        assert_eq!(points.collect::<Vec<_>>(), expected);
        assert!(bench.game.catnip.ate_every_cat);
    }
}

#[test]
fn catnip_warns_before_it_ends_and_shrinks_from_six_seconds_to_two() {
    for mode in deluxe_revisions(&ENTRY) {
        let rules = rules_of(mode);
        let mut bench = corridor(&rules, &["#Ro   #", "#.#####"]);
        bench.until(RIGHT, |event| *event == Event::Catnip);
        assert_eq!(bench.until(RIGHT, |e| *e == Event::CatnipFading), ticks(6.0) - CATNIP_WARNING);
        assert_eq!(bench.until(RIGHT, |e| *e == Event::CatnipOver), CATNIP_WARNING);
        assert_eq!(rules.levels.last().unwrap().catnip_lasts, ticks(2.0));
    }
}

#[test]
fn an_eaten_cat_runs_home_to_the_pen_and_comes_back() {
    for mode in deluxe_revisions(&ENTRY) {
        let rules = rules_of(mode);
        let mut bench = start(&rules, 1);
        bench.game.map.maze.paint(ivec2(15, 22), Brush::Tile(Tile::Catnip));
        bench.put_cat(0, ivec2(17, 22), Dir::Right);
        bench.until(RIGHT, |event| matches!(event, Event::CatEaten { cat: 0, .. }));
        bench.until(RIGHT, |event| *event == Event::CatWoke { cat: 0 });
        assert!(bench.game.map.is_in_pen(bench.game.cats[0].walker.spot));
        assert!(!bench.game.cats[0].edible);
    }
}

#[test]
fn a_cat_with_no_pen_never_wakes_on_top_of_the_rat() {
    for mode in deluxe_revisions(&ENTRY) {
        let rules = rules_of(mode);
        let mut bench = corridor(&rules, &["#.R o      C#"]);
        bench.put_cat(0, ivec2(6, 3), Dir::Right);
        bench.until(RIGHT, |event| matches!(event, Event::CatEaten { .. }));
        bench.hold(&[Right], 10.0);
        assert!(bench.rat_is_on(ivec2(11, 3)) && bench.game.lives == 3);
        assert!(matches!(bench.game.cats[0].activity, Activity::Resting(_)));
    }
}

#[test]
fn a_snack_crosses_the_maze_twice_a_level() {
    for mode in deluxe_revisions(&ENTRY) {
        let rules = rules_of(mode);
        let mut bench = start(&rules, 1);
        bench.put_cats_to_sleep();
        bench.put_rat(ivec2(1, 29));
        bench.game.map.cheese_left = 1;
        let sides: Vec<f32> = (bench.hold(&[], 60.0).into_iter())
            .filter_map(|event| match event {
                Event::SnackCame { at } | Event::SnackLeft { at } => Some(at.x),
                _ => None,
            })
            .collect();
        assert_eq!(sides.len(), 4);
        assert!(sides.chunks(2).all(|crossing| (crossing[0] - crossing[1]).abs() == 540.0));

        skip_to_next_maze(&mut bench);
        bench.game.cats.clear();
        bench.game.map.cheese_left = 1;
        bench.until(Input::NONE, |event| matches!(event, Event::SnackCame { .. }));
        bench.hold(&[], 1.0);
        bench.put_rat(bench.game.map.maze.cell(bench.game.snack.as_ref().unwrap().walker.spot));
        assert!(matches!(bench.step(Input::NONE)[..], [Event::SnackEaten { points: 300, .. }]));
    }
}

#[test]
fn there_is_one_extra_life() {
    for mode in deluxe_revisions(&ENTRY) {
        let rules = rules_of(mode);
        let mut bench = start(&rules, 1);
        bench.game.tally.score = rules.extra_life_at.unwrap() - 1;
        bench.until(RIGHT, |event| *event == Event::ExtraLife);
        bench.game.tally.score *= 10;
        bench.hold(&[Right], 1.0);
        assert_eq!(bench.game.lives, 4);
    }
}

#[test]
fn five_mazes_lead_to_generated_ones_that_depend_on_the_seed_alone() {
    for mode in deluxe_revisions(&ENTRY) {
        let rules = rules_of(mode);
        let mazes = |seed, dawdle| {
            let mut bench = start(&rules, seed);
            [(); 7].map(|()| {
                let maze = bench.game.map.maze.clone();
                bench.game.map.cheese_left = 9;
                bench.hold(&[], dawdle);
                skip_to_next_maze(&mut bench);
                assert_eq!(
                    (bench.game.phase, bench.game.map.maze.size()),
                    (Phase::Ready, CLASSIC_SIZE)
                );
                maze
            })
        };
        let first = mazes(1, 0.0);
        assert!(first.iter().zip(&BUILT_IN[1..]).all(|(maze, built_in)| *maze == built_in.maze()));
        assert_eq!(first, mazes(1, 3.0));
        assert!(first[5] != first[6] && first[5] != mazes(2, 0.0)[5]);
    }
}

#[test]
fn the_aces_golden_run_goes_through_every_built_in_maze_to_a_generated_one() {
    for mode in deluxe_revisions(&ENTRY) {
        let rules = rules_of(mode);
        let (run, _) = aces_golden_run::<Ratman>(&ENTRY, mode);
        assert!(run.status().stage as usize > rules.mazes.len());
    }
}
