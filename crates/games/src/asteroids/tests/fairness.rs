//! What must hold of Deluxe's course on any seed.

use super::{Bench, median_life};
use crate::asteroids::rules::{
    Asteroids, BORDER, Event, FIELD,
    course::{CALM, Course, SECTOR},
    modes::DELUXE_1,
    rewards::{NEAR_MISS_GAP, Rewards},
    rock::{self, Kind, Rock},
    sectors::{MOST_TRAFFIC, ROUTE_1},
};
use nearmiss_sim::{Button::*, DT, Input, Tick, ticks, vec2};

/// Flies the course with no rocket, and shows `look` the rocks and the new ones after each tick.
fn fly_course(
    seed: u64,
    sectors: u32,
    mut look: impl FnMut(&Course, &[Rock], &[Rock], &mut Rewards),
) {
    let (mut rocks, mut rewards, mut events) =
        (Vec::new(), Rewards::new(Default::default(), seed), Vec::new());
    let mut course = Course::new(&ROUTE_1, seed, &mut rocks, &mut rewards);
    for _ in 0..sectors * (SECTOR + CALM) {
        rock::fly(&mut rocks, &mut events);
        rocks.retain(|rock| rock.at.x > -100.0);
        let old = rocks.len();
        course.step(&mut rocks, &mut rewards, &mut events);
        look(&course, &rocks, &rocks[old..], &mut rewards);
    }
}

#[test]
fn six_kinds_are_each_met_alone_before_they_are_mixed() {
    let taught: Vec<_> = ROUTE_1.lessons.iter().map(|sector| sector[0].0.kind).collect();
    assert!(ROUTE_1.lessons.iter().all(|sector| sector.len() == 1));
    assert!(taught.len() >= 6 && (1..taught.len()).all(|at| !taught[..at].contains(&taught[at])));
    for mix in ROUTE_1.mixes {
        assert!((2..=MOST_TRAFFIC).contains(&mix.len()));
        assert!(mix.iter().all(|(traffic, _)| taught.contains(&traffic.kind)));
    }
}

#[test]
fn everything_is_announced_off_the_field_for_six_tenths_of_a_second() {
    for seed in 0..12 {
        let mut launched = 0;
        fly_course(seed, 18, |_, _, new, _| {
            launched += new.len();
            for rock in new.iter().filter(|rock| rock.kind != Kind::Backing) {
                assert!(rock.at.x - rock.radius + rock.velocity.x * 0.6 > FIELD.x, "{rock:?}");
                if rock.kind == Kind::Splitter {
                    let cracks_after = (rock.fuse - rock::CRACK_WARNING) as f32 * DT;
                    assert!(rock.at.x + rock.velocity.x * cracks_after < FIELD.x, "{rock:?}");
                    assert!(rock.shards().iter().all(|shard| shard.radius < rock.radius));
                }
            }
        });
        assert!(launched > 1000);
        let opening = Asteroids::new(&DELUXE_1, &nearmiss_sim::Setup::seeded(seed));
        for rock in &opening.rocks {
            let closing = DELUXE_1.speed - rock.velocity.x;
            assert!(rock.gap(opening.rocket, DELUXE_1.rocket_radius) > 0.6 * closing);
        }
    }
}

#[test]
fn crystals_lie_within_a_near_miss_of_a_hazard() {
    let mut laid = 0;
    fly_course(5, 12, |course, rocks, _, rewards| {
        for crystal in rewards.crystals.drain(..).filter(|_| course.clock > 1) {
            let gap = |rock: &Rock| rock.gap(crystal.at, DELUXE_1.rocket_radius);
            assert!(rocks.iter().any(|rock| (0.0..NEAR_MISS_GAP).contains(&gap(rock))));
            laid += 1;
        }
    });
    assert!(laid > 100);
}

/// Keeps the set of heights that a rocket holding its place could have reached unharmed.
#[test]
fn corridors_and_giants_always_leave_a_way_through() {
    const CELL: f32 = 10.0;
    const EVERY: Tick = 6;
    assert!(CELL <= DELUXE_1.speed * EVERY as f32 * DT);
    for seed in 0..8 {
        let mut reachable: Vec<bool> = vec![true; ((FIELD.y - 2.0 * BORDER.y) / CELL) as usize];
        fly_course(seed, 18, |course, rocks, _, _| {
            if !course.clock.is_multiple_of(EVERY) {
                return;
            }
            let solid = |rock: &&Rock| {
                matches!(rock.kind, Kind::Wall | Kind::Backing | Kind::Giant)
                    && (rock.at.x - 200.0).abs() < 100.0
            };
            let near: Vec<_> = rocks.iter().filter(solid).collect();
            let open = |cell: usize| {
                let at = vec2(200.0, BORDER.y + cell as f32 * CELL);
                reachable.iter().take(cell + 2).skip(cell.saturating_sub(1)).any(|&was| was)
                    && near.iter().all(|rock| rock.gap(at, DELUXE_1.rocket_radius) > 10.0)
            };
            reachable = (0..reachable.len()).map(open).collect();
            assert!(reachable.contains(&true), "seed {seed}, sector {}", course.sector);
        });
    }
}

#[test]
fn the_course_is_the_same_whatever_the_player_does() {
    let launches = |input: Input| {
        let (mut bench, mut seen) =
            (Bench::new(Asteroids::new(&DELUXE_1, &nearmiss_sim::Setup::seeded(9))), Vec::new());
        while bench.now < ticks(150.0) {
            if bench.step(input).iter().any(|event| matches!(event, Event::Launched(_))) {
                seen.push((bench.now, bench.game.rocks.last().map(|rock| rock.at)));
            }
            bench.game.alive = true;
        }
        seen
    };
    let idle = launches(Input::NONE);
    assert!(idle.len() > 200);
    assert_eq!(launches(Input::toward(1, -1)), idle);
}

#[test]
fn no_corner_wall_or_held_button_is_a_place_to_idle() {
    for held in [&[][..], &[Up], &[Down], &[Right], &[Right, Up], &[Right, Down]] {
        let life = median_life(&DELUXE_1, |bench| {
            bench.hold(held, 70.0);
            assert!(!bench.game.alive, "{held:?}");
        });
        assert!(life < 15.0, "{held:?} lasts {life} s");
    }
}
