//! The maze itself: its forms, its checks and its generator.

use crate::ratman::{
    maze::{ways::Access, *},
    words,
};
use nearmiss_sim::{IVec2, Random, Vec2, ivec2, sealed::Unreadable};
use nearmiss_stage::Language;
use proptest::{prelude::*, test_runner::RngSeed};

pub const SMALL: &str = "\
#########
#R..o..C#
#.##-##.#
 .# C #.
#.#####.#
#.......#
#########
";

pub fn seeded_cases(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(1);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

/// Noise of any size and density, with any cast. It is seldom playable.
fn draft(seed: u64) -> Maze {
    let mut random = Random::new(seed, 0);
    let longest = *random.pick(&[4, 12, 58]);
    let size = MIN_SIDE + ivec2(random.below(longest) as i32, random.below(longest) as i32);
    let mut maze = Maze::filled(size, Tile::Floor);
    let density = *random.pick(&[0.02, 0.4, 0.8]);
    for cell in maze.cells() {
        if random.chance(density) {
            maze.paint(cell, Brush::Tile(*random.pick(&Tile::ALL)));
        }
    }
    for brush in [Brush::Cat, Brush::Cat, Brush::Cat, Brush::Cat, Brush::Rat] {
        if random.chance(0.85) {
            maze.paint(random.point(Vec2::ZERO, size.as_vec2()).as_ivec2(), brush);
        }
    }
    maze
}

/// Noise with whatever the checks mark walled up, until nothing is marked.
pub fn playable(seed: u64) -> Maze {
    let mut maze = draft(seed);
    loop {
        let problems = maze.problems();
        if problems.is_empty() {
            return maze;
        } else if problems.iter().any(|problem| problem.cells.is_empty()) {
            return playable(seed.wrapping_add(1));
        }
        for cell in problems.into_iter().flat_map(|problem| problem.cells) {
            maze.paint(cell, Brush::Tile(Tile::Wall));
        }
    }
}

pub fn parse(text: &str) -> Maze {
    Maze::parse(text.as_bytes()).unwrap()
}

pub fn flaws(maze: &Maze) -> Vec<(Flaw, Vec<IVec2>)> {
    maze.problems().into_iter().map(|problem| (problem.flaw, problem.cells)).collect()
}

fn assert_well_made(maze: &Maze) {
    assert_eq!(flaws(maze), [], "{}", maze.to_text());
    let ways = maze.ways(Access::Floor);
    let range = maze.rats_range();
    let to_rat = maze.ways(Access::FloorAndDoors).distances(|spot| range.reaches(spot));
    for (spot, cell) in maze.cells().enumerate() {
        assert_eq!(maze.tile(cell), maze.tile(maze.mirrored(cell)), "{}", maze.to_text());
        assert!(to_rat.reaches(spot) || maze.tile(cell) == Some(Tile::Wall), "{}", maze.to_text());
        assert!(!range.reaches(spot) || ways.exits(spot).count() >= 2, "{}", maze.to_text());
    }
}

proptest! {
    #![proptest_config(seeded_cases(300))]

    #[test]
    fn any_draft_survives_every_form(seed: u64, name in r#"[#._ oRC"1-]{0,9}|\PC{0,60}"#) {
        let mut maze = draft(seed);
        prop_assert_eq!(Maze::unpack(&maze.pack()), Some(maze.clone()));
        maze.set_name(&name);
        prop_assert_eq!(Maze::from_link(&maze.to_link()), Ok(maze.clone()));
        prop_assume!(maze.rat().is_none_or(|rat| !maze.cats().contains(&rat)));
        let text = maze.to_text();
        let stripped = text.lines().map(str::trim_end).collect::<Vec<_>>().join("\r\n");
        prop_assert_eq!(Maze::parse(text.as_bytes()), Ok(maze.clone()), "{}", text);
        prop_assert_eq!(Maze::parse(stripped.as_bytes()), Ok(maze));
    }

    #[test]
    fn damaged_input_is_read_or_refused_in_words(seed: u64, at: usize, byte: u8, cut: bool) {
        let damage = |mut bytes: Vec<u8>| {
            let at = at % bytes.len();
            bytes[at] = byte;
            bytes.truncate(if cut { at } else { usize::MAX });
            bytes
        };
        let text = damage(draft(seed).to_text().into());
        let packed = damage(draft(seed).pack());
        if let Err(error) = Maze::parse(&text) {
            let has_a_blank = words::explain(&error, Language::Chinese).contains('{') && byte != b'{';
            prop_assert!(!has_a_blank);
        }
        prop_assert!(Maze::unpack(&packed).is_none_or(|maze| maze.pack() == packed));
    }
}

proptest! {
    #![proptest_config(seeded_cases(60))]

    #[test]
    fn generated_mazes_are_symmetric_connected_and_without_dead_ends(
        seed: u64,
        (width, height) in prop_oneof![Just((28, 31)), (7..20, 7..20), (7..=64, 7..=64)],
    ) {
        let maze = Maze::generate(ivec2(width, height), &mut Random::new(seed, 0));
        prop_assert_eq!(maze.size(), ivec2(width, height));
        assert_well_made(&maze);
        prop_assert!(maze.size() != CLASSIC_SIZE || maze.cats().len() == MAX_CATS);
    }
}

#[test]
fn deluxes_mazes_are_well_made_and_differ() {
    for (index, built_in) in BUILT_IN.iter().enumerate().skip(1) {
        let maze = built_in.maze();
        assert_well_made(&maze);
        assert_eq!((maze.size(), maze.cats().len()), (CLASSIC_SIZE, MAX_CATS));
        assert!(BUILT_IN[..index].iter().all(|other| other.maze() != maze));
    }
}

#[test]
fn the_classic_maze_has_its_cheese_and_its_sealed_floor() {
    let maze = BUILT_IN[0].maze();
    let to_rat = maze.ways(Access::FloorAndDoors).distances(|spot| spot == 23 * 28 + 14);
    let is_sealed = |&spot: &usize| maze.tiles()[spot].is_open() && !to_rat.reaches(spot);
    assert_eq!((maze.size(), maze.count(Tile::Cheese)), (CLASSIC_SIZE, 245));
    assert_eq!(((0..28 * 31).filter(is_sealed).count(), flaws(&maze)), (26, vec![]));
    assert_eq!(maze.cats(), [ivec2(14, 11), ivec2(12, 14), ivec2(13, 14), ivec2(15, 14)]);
}

#[test]
fn each_check_marks_its_cells() {
    let wall = Brush::Tile(Tile::Wall);
    let catnip = Brush::Tile(Tile::Catnip);
    for (cell, brush, flaw, marked) in [
        (ivec2(1, 1), wall, Flaw::NoRat, vec![]),
        (ivec2(3, 3), catnip, Flaw::CatnipOutOfReach, vec![ivec2(3, 3)]),
        (ivec2(8, 3), wall, Flaw::OpeningWithoutPartner, vec![ivec2(0, 3)]),
        (ivec2(1, 1), Brush::Cat, Flaw::CatOnRat, vec![ivec2(1, 1)]),
    ] {
        let mut maze = parse(SMALL);
        maze.paint(cell, brush);
        assert_eq!(flaws(&maze), [(flaw, marked)]);
    }
    assert_eq!(flaws(&parse(&SMALL.replace('.', " "))), [(Flaw::NoCheese, vec![])]);
    let walled_in = SMALL.replace('-', "#");
    assert_eq!(flaws(&parse(&walled_in)), []);
    let boxed = parse(&walled_in.replace(" C ", "#C#"));
    assert_eq!(flaws(&boxed), [(Flaw::CatShutIn, vec![ivec2(4, 3)])]);
}

#[test]
fn filling_spares_the_pen_and_the_cast() {
    let mut maze = parse(&SMALL.replace('.', " "));
    maze.fill_with_cheese();
    assert_eq!(maze, parse(&SMALL.replace(" .# C #.", "..# C #..")));
}

#[test]
fn resizing_keeps_the_drawing_and_its_portals() {
    let maze = parse(SMALL);
    let larger = parse(SMALL).resized(ivec2(12, 99));
    assert_eq!((larger.size(), flaws(&larger)), (ivec2(12, MAX_SIDE), vec![]));
    assert_eq!(larger.resized(maze.size()), maze);
    assert_eq!(maze.resized(IVec2::ZERO).cats(), [ivec2(4, 3)]);
}

#[test]
fn links_are_short_and_version_1_still_opens() {
    let mut maze = BUILT_IN[0].maze();
    maze.set_name(&"🐀".repeat(99));
    assert!(maze.to_link().len() < 600);

    let sample = include_str!("../../../tests/samples/maze-1.link");
    maze.set_name("Classic 经典");
    assert_eq!(Maze::from_link(&format!("https://example.org/{sample}?from=chat")), Ok(maze));
    assert_eq!(Maze::from_link(&sample[..200]), Err(Unreadable::Cut));
    assert_eq!(Maze::from_link("#/watch/Tk1S"), Err(Unreadable::Foreign));
}
