//! What must hold of Deluxe's course on any seed.

use super::{Bench, median_life, start};
use crate::{
    Mode,
    asteroids::{
        ENTRY,
        rules::{
            Asteroids, BORDER, Event, FIELD,
            rock::{self, Kind, Rock},
            sectors::MOST_TRAFFIC,
        },
    },
    testing::{assert_promise, deluxe_revisions, every_start},
};
use nearmiss_sim::{Button::*, DT, Input, Setup, Tick, ticks, vec2};

/// Flies 18 sectors, or to the end of overtime, with no rocket. After each tick it shows `look` the game and the new rocks.
fn fly_course(mode: &Mode, setup: &Setup, mut look: impl FnMut(&mut Asteroids, &[Rock])) {
    let mut bench = Bench::start(mode, setup);
    // Nothing touches a rocket of this size.
    bench.game.rules.rocket_radius = f32::NEG_INFINITY;
    let newest = |game: &Asteroids| game.rocks.iter().map(|rock| rock.number).max().unwrap_or(0);
    let mut seen = newest(&bench.game);
    while bench.game.sectors.as_ref().unwrap().number <= 18 {
        if bench.game.slingshot.is_some_and(|it| it.clock == ticks(55.0)) {
            bench.game.tally.end_chapter();
        }
        bench.step(Input::NONE);
        if bench.game.tally.is_overdue() {
            return;
        }
        let is_new = |rock: &Rock| rock.number > seen && rock.kind != Kind::Shard;
        let new: Vec<Rock> = bench.game.rocks.iter().copied().filter(is_new).collect();
        seen = seen.max(newest(&bench.game));
        look(&mut bench.game, &new);
    }
}

/// This many courses, from each start in turn.
fn courses(mode: &Mode, count: u64) -> Vec<Setup> {
    let starts = every_start(&ENTRY, mode).into_iter().cycle();
    (0..count).zip(starts).map(|(seed, setup)| Setup { seed, ..setup }).collect()
}

/// A geode is a stone in all but its look.
fn behaviour(kind: Kind) -> Kind {
    if kind == Kind::Geode { Kind::Stone } else { kind }
}

#[test]
fn no_sector_brings_in_more_than_one_new_kind() {
    for mode in deluxe_revisions(&ENTRY) {
        let plan = start(mode, 1).game.rules.sectors.unwrap();
        let mut met = Vec::new();
        for sector in plan.lessons {
            let kinds = sector.iter().map(|(traffic, _)| behaviour(traffic.kind));
            let mut new: Vec<Kind> = kinds.filter(|kind| !met.contains(kind)).collect();
            new.dedup();
            assert!(new.len() <= 1 && sector.len() <= MOST_TRAFFIC, "{new:?}");
            met.extend(new);
        }
        assert!(met.len() >= 6);
        for mix in plan.mixes {
            assert!((2..=MOST_TRAFFIC).contains(&mix.len()));
            assert!(mix.iter().all(|(traffic, _)| met.contains(&behaviour(traffic.kind))));
        }
    }
}

#[test]
fn everything_is_announced_off_the_field_for_six_tenths_of_a_second() {
    for mode in deluxe_revisions(&ENTRY) {
        for setup in courses(mode, 20) {
            let mut launched = 0;
            fly_course(mode, &setup, |_, new| {
                launched += new.len();
                for rock in new.iter().filter(|rock| rock.kind != Kind::Backing) {
                    assert!(rock.at.x - rock.radius + rock.velocity.x * 0.6 > FIELD.x, "{rock:?}");
                }
            });
            assert!(launched > 1000);
            let opening = Bench::start(mode, &setup).game;
            for rock in &opening.rocks {
                let closing = opening.rules.speed - rock.velocity.x;
                assert!(rock.gap(opening.rocket, opening.rules.rocket_radius) > 0.6 * closing);
            }
        }
    }
}

#[test]
fn a_splitter_is_on_the_field_before_it_shows_where_its_shards_will_fly() {
    for mode in deluxe_revisions(&ENTRY) {
        let mut faults = Vec::new();
        for setup in courses(mode, 20) {
            fly_course(mode, &setup, |_, new| {
                for rock in new.iter().filter(|rock| rock.kind == Kind::Splitter) {
                    assert!(rock.shards().iter().all(|shard| shard.radius < rock.radius));
                    let cracks_after = (rock.fuse - rock::CRACK_WARNING) as f32 * DT;
                    if rock.at.x + rock.velocity.x * cracks_after >= FIELD.x {
                        faults.push(format!("{rock:?}"));
                    }
                }
            });
        }
        assert_promise(mode, &[2], &faults);
    }
}

#[test]
fn a_splitter_is_wholly_in_sight_from_its_crack_to_its_burst() {
    for mode in deluxe_revisions(&ENTRY) {
        let mut faults = Vec::new();
        for setup in courses(mode, 20) {
            fly_course(mode, &setup, |game, _| {
                for rock in game.rocks.iter().filter(|rock| rock.is_cracking()) {
                    let room = rock.at.min(FIELD - rock.at).min_element();
                    if room < rock.radius && faults.len() < 5 {
                        faults.push(format!("{rock:?}"));
                    }
                }
            });
        }
        assert_promise(mode, &[1, 2], &faults);
    }
}

#[test]
fn crystals_outside_trails_are_laid_within_a_near_miss_of_a_hazard() {
    for mode in deluxe_revisions(&ENTRY) {
        let rules = start(mode, 5).game.rules;
        let mut laid = 0;
        fly_course(mode, &Setup::seeded(5), |game, _| {
            for crystal in game.crystals.flying.drain(..).filter(|it| it.trail.is_none()) {
                let gap = |rock: &Rock| rock.gap(crystal.at, rules.rocket_radius);
                let near_miss = 0.0..rules.near_miss_gap.unwrap();
                assert!(game.rocks.iter().any(|rock| near_miss.contains(&gap(rock))));
                laid += 1;
            }
        });
        assert!(laid > 100);
    }
}

/// Keeps the set of heights that a rocket holding its place could have reached unharmed.
#[test]
fn corridors_and_giants_always_leave_a_way_through() {
    for mode in deluxe_revisions(&ENTRY) {
        const CELL: f32 = 10.0;
        const EVERY: Tick = 6;
        let rules = start(mode, 0).game.rules;
        assert!(CELL <= rules.speed * EVERY as f32 * DT);
        let mut faults = Vec::new();
        for setup in courses(mode, 20) {
            let everywhere = vec![true; ((FIELD.y - 2.0 * BORDER.y) / CELL) as usize];
            let mut reachable = everywhere.clone();
            let mut now: Tick = 0;
            fly_course(mode, &setup, |game, _| {
                now += 1;
                if !now.is_multiple_of(EVERY) {
                    return;
                }
                let is_solid = |rock: &&Rock| {
                    matches!(rock.kind, Kind::Wall | Kind::Backing | Kind::Giant)
                        && (rock.at.x - 200.0).abs() < 100.0
                };
                let near: Vec<_> = game.rocks.iter().filter(is_solid).collect();
                let is_open = |cell: usize| {
                    let at = vec2(200.0, BORDER.y + cell as f32 * CELL);
                    reachable.iter().take(cell + 2).skip(cell.saturating_sub(1)).any(|&was| was)
                        && near.iter().all(|rock| rock.gap(at, rules.rocket_radius) > 10.0)
                };
                reachable = (0..reachable.len()).map(is_open).collect();
                if !reachable.contains(&true) {
                    faults.push(format!(
                        "{setup:?}, sector {}",
                        game.sectors.as_ref().unwrap().number
                    ));
                    reachable = everywhere.clone();
                }
            });
        }
        assert_promise(mode, &[], &faults);
    }
}

#[test]
fn the_course_is_the_same_whatever_the_player_does() {
    for mode in deluxe_revisions(&ENTRY) {
        let launches = |seed, input: Input| {
            let mut bench = start(mode, seed);
            let mut seen = Vec::new();
            while bench.now < ticks(250.0) {
                if bench.step(input).iter().any(|event| matches!(event, Event::Launched(_))) {
                    seen.push((bench.now, bench.game.rocks.last().map(|rock| rock.at)));
                }
                bench.game.alive = true;
            }
            seen
        };
        let idle = launches(9, Input::NONE);
        assert!(idle.len() > 200);
        assert!(launches(9, Input::toward(1, -1)) == idle);
        assert!(launches(10, Input::NONE) != idle);
    }
}

#[test]
fn no_corner_wall_or_held_button_is_a_place_to_idle() {
    for mode in deluxe_revisions(&ENTRY) {
        for held in [&[][..], &[Up], &[Down], &[Right], &[Right, Up], &[Right, Down]] {
            let life = median_life(mode, |bench| {
                bench.hold(held, 70.0);
                assert!(!bench.game.alive, "{held:?}");
            });
            assert!(life < 15.0, "{held:?} lasts {life} s");
        }
    }
}
