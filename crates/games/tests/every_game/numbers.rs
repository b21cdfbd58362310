//! The numbers that the workshop offers.

use crate::support::{assert_drawable, broken};
use nearmiss_games::{
    Entry, WORKSHOP_MODE, changes, every_game,
    pilot::{Skill, random_inputs},
    workshop_of,
};
use nearmiss_sim::{Number, Random, Run, Setup, SetupError, ticks};
use nearmiss_stage::Pen;

pub const BUILT_IN: [&str; 6] = ["asteroids", "shooter", "monsters", "blocks", "ratman", "starter"];
const MOST_THINGS: usize = 400;

pub fn games() -> impl Iterator<Item = &'static Entry> {
    every_game().filter(|entry| !workshop_of(entry.id).numbers.is_empty())
}

pub fn start(entry: &Entry, changes: &str, seed: u64) -> Result<Run, SetupError> {
    let rule = "A game with numbers needs a mode whose id is \"classic\".";
    let mode = entry.mode(WORKSHOP_MODE);
    let mode = mode.unwrap_or_else(|| panic!("{}", broken(entry, "modes", rule, "mod.rs")));
    entry.start(mode, &Setup { level: changes::level(entry.id, changes), ..Setup::seeded(seed) })
}

/// All that shows in a few of the ace's runs.
fn sights(entry: &Entry, changes: &str) -> Vec<String> {
    let mut sights = Vec::new();
    for seed in 0..3 {
        let mut run = start(entry, changes, seed).unwrap();
        let mut pilot = (entry.pilot)(Skill::Ace.play_style(), seed);
        for second in 0..30 {
            pilot.fly(&mut run, ticks(second as f32));
            sights.push(format!("{:?} {:?}", run.status(), run.things()));
        }
    }
    sights
}

#[test]
fn each_of_the_five_offers_six_or_more() {
    for game in BUILT_IN {
        assert!(workshop_of(game).numbers.len() >= 6, "{game}");
    }
}

#[test]
fn each_number_is_taught_by_two_or_three_whole_lines_that_name_it() {
    for game in BUILT_IN {
        let workshop = workshop_of(game);
        for (number, lesson) in workshop.numbers.iter().zip(workshop.lessons) {
            let quote = str::from_utf8(lesson.quote).unwrap();
            let lines = quote.lines().filter(|line| line.trim() != "}").count();
            let is_whole = quote.matches('{').count() == quote.matches('}').count()
                && !quote.trim_start().starts_with(['}', '.']);
            let teaches = (2..=3).contains(&lines) && is_whole && quote.contains(number.name);
            assert!(teaches, "{game}, {}:\n{quote}", number.name);
        }
    }
}

#[test]
fn every_number_at_its_default_is_classic_and_at_its_furthest_is_not() {
    for entry in games() {
        let (workshop, classic) = (workshop_of(entry.id), sights(entry, ""));
        for (&Number { name, min, max, .. }, lesson) in
            workshop.numbers.iter().zip(workshop.lessons)
        {
            let (default, failure) =
                ((lesson.default)(), |rule| broken(entry, name, rule, "workshop.rs"));
            assert!(
                (min..=max).contains(&default),
                "{}",
                failure("Its range must hold Classic's value.")
            );
            let is_classic = |value| sights(entry, &format!("{name}:{value}")) == classic;
            assert!(
                is_classic(default),
                "{}",
                failure("Classic's value must be a whole number of its measure.")
            );
            let does_nothing = entry.has_pilot() && is_classic(min) && is_classic(max);
            assert!(
                !does_nothing,
                "{}",
                failure(
                    "It changes nothing. Classic must take its rules from `workshop::rules`, in mod.rs."
                )
            );
        }
    }
}

#[test]
fn any_mix_in_range_plays_and_draws_with_a_bounded_number_of_things() {
    for (entry, seed) in games().flat_map(|entry| (0..60).map(move |seed| (entry, seed))) {
        let mut random = Random::new(seed, 0);
        let change = |&Number { name, min, max, .. }: &Number| {
            let any = min + random.below((max - min + 1) as u32) as i32;
            format!("{name}:{}", random.pick(&[min, max, any]))
        };
        let changes =
            workshop_of(entry.id).numbers.iter().map(change).collect::<Vec<_>>().join(",");
        // A test's output shows only if it fails, and then a panic has its numbers above it.
        println!("#/workshop/{}?seed={seed}&set={changes}", entry.id);
        let mut run = start(entry, &changes, seed).unwrap();
        let (mut scene, mut pen) = ((entry.scene)(&run), Pen::default());
        let (mut pilot, mut input) =
            ((entry.pilot)(Skill::Good.play_style(), seed), random_inputs(seed));
        while !run.is_over() && run.tick() < ticks(90.0) {
            run.step(if seed % 2 == 0 { pilot.input(&run) } else { input() });
            scene.react(&run);
            if run.tick() % 60 == 1 {
                let things = run.things();
                let rule = "Any numbers in range must leave at most 400 things on the field, each at a real place. Narrow a range.";
                let is_sound = things.len() <= MOST_THINGS
                    && things.iter().all(|it| (it.at + it.velocity + it.size).is_finite());
                assert!(is_sound, "{}", broken(entry, &changes, rule, "workshop.rs"));
                scene.advance(&run, 0.5, 1.0);
                scene.draw(&run, 0.5, None, &mut pen);
                assert_drawable(entry, &run, &pen);
            }
        }
    }
}

#[test]
fn a_value_out_of_range_and_a_name_that_the_game_lacks_are_refused() {
    for entry in games() {
        let numbers = workshop_of(entry.id).numbers;
        for number @ Number { name, min, max, .. } in numbers {
            for value in [(min - 1).to_string(), (max + 1).to_string(), "NaN".into(), "".into()] {
                let refusal = start(entry, &format!("{name}:{value}"), 0).err();
                assert_eq!(refusal, Some(SetupError::OutOfRange(number)), "{}", entry.id);
            }
        }
        assert_eq!(start(entry, "nonsense:1", 0).err(), Some(SetupError::NoSuchNumber(numbers)));
    }
}
