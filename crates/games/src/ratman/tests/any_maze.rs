use super::{
    corridor,
    mazes::{playable, seeded_cases},
    rules_of, setup,
};
use crate::{
    pilot::Skill,
    ratman::{
        ENTRY, MazeRenderer,
        maze::{BUILT_IN, Brush, MAX_SIDE, Maze, Tile, centre},
        rules::{Event, Phase, Ratman, cats::Activity},
    },
    replays,
    testing::deluxe_revisions,
};
use nearmiss_sim::{
    IVec2, Input, Outcome, Random, Setup, SetupError, Vec2, geometry::Rect, ivec2, replay::Replay,
    ticks,
};
use nearmiss_stage::{Pen, draw::Draw};
use proptest::prelude::*;

proptest! {
    #![proptest_config(seeded_cases(150))]

    #[test]
    fn any_valid_maze_plays_in_both_modes_without_a_stuck_cat(seed: u64) {
        let maze = playable(seed);
        for mode in ENTRY.modes {
            let mut run = ENTRY.start(mode, &setup(&maze)).unwrap();
            let mut random = Random::new(seed, 1);
            let mut input = Input::NONE;
            prop_assert_eq!(run.field(), maze.field());
            while !run.is_over() && run.tick() < ticks(20.0) {
                if random.chance(0.04) {
                    input = *random.pick(&Input::MOVES);
                }
                let before = run.game::<Ratman>().cats.clone();
                run.step(input);
                let game = run.game::<Ratman>();
                let events = run.events::<Ratman>();
                prop_assert!(Rect::between(Vec2::ZERO, run.field()).contains(run.player()));
                prop_assert!(maze.tiles()[game.rat.walker.spot].is_open());
                for (was, cat) in before.iter().zip(&game.cats) {
                    let is_out = |activity| !matches!(activity, Activity::Resting(_));
                    let is_playing = game.phase == Phase::Playing && !events.contains(&Event::Go);
                    let should_move = is_playing && is_out(was.activity) && is_out(cat.activity);
                    let moved = (cat.walker.at, cat.walker.heading) != (was.walker.at, was.walker.heading);
                    prop_assert!(moved || !should_move, "{}", maze.to_text());
                    prop_assert_ne!(maze.tiles()[cat.walker.spot], Tile::Wall);
                }
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded_cases(12))]

    #[test]
    fn a_pilots_replay_carries_its_maze(seed: u64) {
        let setup = setup(&playable(seed));
        for mode in ENTRY.modes {
            let mut run = ENTRY.start(mode, &setup).unwrap();
            (ENTRY.pilot)(Skill::Ace.play_style(), seed).fly(&mut run, ticks(5.0));
            let link = Replay::of(ENTRY.header(mode, setup.clone()), &run).to_link();
            let again = replays::verify(&Replay::from_link(&link).unwrap()).unwrap();
            prop_assert_eq!(again.digest(), run.digest());
        }
    }
}

#[test]
fn a_draft_or_stray_bytes_are_unplayable() {
    let mut longer = BUILT_IN[0].maze().pack();
    longer.push(0);
    for level in [Maze::blank(ivec2(9, 9)).pack(), vec![1], vec![255; 2000], longer] {
        for mode in ENTRY.modes {
            let setup = Setup { level: level.clone(), ..Setup::default() };
            assert_eq!(ENTRY.start(mode, &setup).err(), Some(SetupError::UnplayableLevel));
        }
    }
}

/// The editor reports how often a pilot wins, so only the cats may stop one.
#[test]
fn every_pilot_wins_a_maze_with_no_cats_in_both_modes() {
    let mut mazes: Vec<Maze> = (0..40).map(playable).filter(|m| m.tiles().len() < 200).collect();
    mazes.push(Maze::generate(ivec2(15, 13), &mut Random::new(1, 0)));
    for (index, mut maze) in mazes.into_iter().enumerate() {
        for cat in maze.cats().to_vec() {
            maze.paint(cat, Brush::Tile(Tile::Floor));
        }
        if index % 2 == 0 {
            maze.fill_with_cheese();
        }
        for mode in ENTRY.modes {
            let mut run = ENTRY.start(mode, &setup(&maze)).unwrap();
            let skill = Skill::ALL[index % 3];
            (ENTRY.pilot)(skill.play_style(), 1).fly(&mut run, ticks(120.0));
            let left = run.game::<Ratman>().map.maze.to_text();
            assert_eq!(
                run.status().outcome,
                Outcome::Won,
                "{skill:?} {} {}\n{left}",
                mode.id,
                run.player()
            );
        }
    }
}

#[test]
fn a_cat_next_to_the_rat_gives_it_time_to_see_that() {
    for mode in deluxe_revisions(&ENTRY) {
        let mut bench = corridor(&rules_of(mode), &["#RC   .#"]);
        assert!(bench.until(Input::NONE, |it| matches!(it, Event::Caught { .. })) > ticks(0.6));
    }
}

#[test]
fn painting_all_over_the_largest_maze_keeps_it_up_to_date_with_small_patches() {
    let mut maze = Maze::blank(IVec2::splat(MAX_SIDE));
    maze.fill_with_cheese();
    let mut renderer = MazeRenderer::default();
    let mut random = Random::new(1, 0);
    let mut pen = Pen::default();
    renderer.draw(&maze, &mut pen);
    for _ in 0..1500 {
        let tile = *random.pick(&[Tile::Wall, Tile::Floor, Tile::Floor, Tile::Cheese]);
        maze.paint(random.point(Vec2::ONE, Vec2::splat(63.0)).as_ivec2(), Brush::Tile(tile));
        pen.draws.clear();
        renderer.draw(&maze, &mut pen);
        assert!(pen.draws.len() < 400);
    }
    let layers: Vec<_> = (pen.draws.iter())
        .filter_map(
            |draw| if let Draw::Layer(layer, at) = draw { Some((&layer.0, *at)) } else { None },
        )
        .collect();
    assert!(layers[1..].iter().all(|(patch, _)| patch.size.max_element() <= 200.0));
    for cell in maze.cells() {
        let covers = |at: Vec2, size| Rect::between(at, at + size).contains(centre(cell));
        let (top, at) = layers.iter().rfind(|(layer, at)| covers(*at, layer.size)).unwrap();
        let shows_cheese = top
            .draws
            .iter()
            .any(|draw| matches!(draw, Draw::Sprite(sprite) if sprite.at + *at == centre(cell)));
        assert_eq!(shows_cheese, maze.tile(cell) == Some(Tile::Cheese), "{cell}");
    }
}

#[test]
fn a_cropped_renderer_paints_little_more_than_what_is_seen() {
    let mut renderer = MazeRenderer::default();
    let mut maze = Maze::blank(IVec2::splat(MAX_SIDE));
    let mut layers_at = |from: f32, maze: &Maze| {
        let mut pen = Pen::default();
        renderer.crop(Vec2::splat(from), Vec2::splat(from + 200.0));
        renderer.draw(maze, &mut pen);
        let span = |draw: &Draw| match draw {
            Draw::Layer(layer, at) => Some((at.x, at.x + layer.0.size.x)),
            _ => None,
        };
        pen.draws.iter().filter_map(span).collect::<Vec<_>>()
    };
    assert_eq!(layers_at(400.0, &maze), [(360.0, 640.0)]);
    for cell in [ivec2(3, 3), ivec2(25, 25)] {
        maze.paint(cell, Brush::Tile(Tile::Wall));
    }
    assert_eq!(layers_at(430.0, &maze), [(360.0, 640.0), (480.0, 540.0)]);
    assert_eq!(layers_at(1080.0, &maze), [(1040.0, 1280.0)]);
}

#[test]
fn a_smaller_maze_replaces_the_picture_of_a_larger_one() {
    let mut renderer = MazeRenderer::default();
    let mut pen = Pen::default();
    for side in [20, 9] {
        pen.draws.clear();
        renderer.draw(&Maze::blank(IVec2::splat(side)), &mut pen);
    }
    assert!(matches!(&pen.draws[..], [Draw::Layer(whole, _)] if whole.0.size.x == 180.0));
}
