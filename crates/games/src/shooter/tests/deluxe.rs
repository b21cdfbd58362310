use super::{Bench, at_boss, count, empty_sky, lives_lost, practice};
use crate::{
    shooter::{
        DELUXE, ENTRY,
        rules::{
            Event, Shooter,
            bombs::{BOMB_DAMAGE, RESCUE_WINDOW},
            campaign::Section,
            enemy::Kind,
            gun::Ammo,
            pickup::Prize,
        },
    },
    testing::{aces_golden_run, assert_promise, by_revision, deluxe_revisions},
};
use nearmiss_sim::{Button::*, Game, Input, Outcome, Tick, Vec2, ticks, vec2};

fn hit(bench: &mut Bench) -> Vec<Event> {
    bench.add_bullet(Ammo::Rose, Vec2::ZERO, Vec2::ZERO);
    bench.step(Input::NONE)
}

fn multiplier(bench: &Bench) -> u32 {
    bench.game.status().streak.unwrap().multiplier()
}

#[test]
fn focus_slows_the_plane_and_narrows_its_automatic_fire() {
    for mode in deluxe_revisions(&ENTRY) {
        let flown = |buttons| {
            let mut bench = empty_sky(mode);
            assert_eq!(count!(bench.hold(buttons, 0.5), Event::Shot), 5);
            let [left, right, ..] = &bench.game.sky.shots[..] else { panic!("two barrels fire") };
            let apart = left.velocity.angle_to(right.velocity).to_degrees();
            vec2(bench.plane().distance(bench.game.sky.rules.start), apart)
        };
        assert!(flown(&[Up, Left]).abs_diff_eq(vec2(135.0, 5.0), 0.05));
        assert!(flown(&[Up, Left, Action]).abs_diff_eq(vec2(60.0, 0.4), 0.05));
    }
}

#[test]
fn a_bullet_hits_only_the_hit_point_and_grazes_once() {
    for mode in deluxe_revisions(&ENTRY) {
        for (aside, hits, grazes) in [(6.0, 1, 0), (7.0, 0, 1), (21.0, 0, 1), (23.0, 0, 0)] {
            let mut bench = empty_sky(mode);
            bench.add_bullet(Ammo::Rose, vec2(aside, -40.0), vec2(0.0, 60.0));
            let events = bench.hold(&[], 2.0);
            assert_eq!((lives_lost(&events), count!(events, Event::NearMiss(_))), (hits, grazes));
            // From revision 2, the closest grazes count twice.
            let steps = if aside == 7.0 { by_revision(mode, [1, 2, 2]) } else { grazes };
            assert_eq!(multiplier(&bench), 1 + steps);
        }
    }
}

#[test]
fn circling_one_bullet_scores_once_and_a_shield_scores_nothing() {
    for mode in deluxe_revisions(&ENTRY) {
        for (shield, grazes) in [(0, 1), (ticks(4.0), 0)] {
            let mut bench = empty_sky(mode);
            bench.game.sky.plane.shield = shield;
            bench.add_bullet(Ammo::Rose, vec2(12.0, -12.0), Vec2::ZERO);
            let round = [Up, Right, Down, Left].into_iter().cycle().take(16);
            let events: Vec<_> = round.flat_map(|way| bench.hold(&[way, Action], 0.2)).collect();
            assert_eq!(count!(events, Event::NearMiss(_)), grazes);
        }
    }
}

#[test]
fn a_kill_within_100_px_counts_double() {
    for mode in deluxe_revisions(&ENTRY) {
        for (range, score) in [(99.0, 200), (101.0, 100)] {
            let mut bench = empty_sky(mode);
            bench.add_target(Kind::Raider, vec2(0.0, -range));
            bench.hold(&[], 1.5);
            assert_eq!(bench.game.status().score, score);
        }
    }
}

#[test]
fn a_big_kill_turns_bullets_into_points() {
    for mode in deluxe_revisions(&ENTRY) {
        let mut bench = empty_sky(mode);
        bench.add_target(Kind::Gunship, vec2(0.0, -200.0)).health = 1;
        for _ in 0..7 {
            bench.add_bullet(Ammo::Rose, vec2(200.0, -400.0), Vec2::ZERO);
        }
        let events = bench.hold(&[], 3.0);
        assert_eq!(count!(events, Event::Collected { prize: Prize::Coin, points: 10 }), 7);
        assert!(bench.game.sky.bullets.flying.is_empty());
    }
}

#[test]
fn pickups_give_four_weapon_levels_and_then_points() {
    for mode in deluxe_revisions(&ENTRY) {
        let mut bench = empty_sky(mode);
        let mut barrels = Vec::new();
        for _ in 0..4 {
            bench.add_target(Kind::Raider, vec2(0.0, -65.0)).carries_weapon = true;
            let events = bench.hold(&[], 1.1);
            assert_eq!(count!(events, Event::Dropped), 1);
            bench.game.sky.shots.clear();
            bench.hold(&[], 0.1);
            barrels.push((
                bench.game.sky.shots.len(),
                count!(events, Event::Collected { points: 500, .. }),
            ));
        }
        assert_eq!(barrels, [(3, 0), (4, 0), (5, 0), (5, 1)]);
    }
}

#[test]
fn a_bomb_clears_the_air_hurts_enemies_and_costs_the_multiplier() {
    for mode in deluxe_revisions(&ENTRY) {
        let mut bench = empty_sky(mode);
        bench.add_target(Kind::Gunship, vec2(150.0, -300.0));
        bench.add_bullet(Ammo::Rose, vec2(15.0, -30.0), vec2(0.0, 60.0));
        bench.add_bullet(Ammo::Rose, vec2(-230.0, -530.0), Vec2::ZERO);
        bench.hold(&[], 1.0);
        assert_eq!(multiplier(&bench), 2);
        assert_eq!(count!(bench.hold(&[Special], 2.0), Event::Bombed { rescue: false }), 1);
        let sky = &bench.game.sky;
        assert_eq!((sky.bullets.flying.len(), sky.plane.bombs, multiplier(&bench)), (0, 1, 1));
        assert_eq!(sky.enemies[0].health, Kind::Gunship.spec().health - BOMB_DAMAGE);
    }
}

#[test]
fn a_bomb_saves_the_plane_up_to_150_ms_after_a_hit() {
    for mode in deluxe_revisions(&ENTRY) {
        assert_eq!(RESCUE_WINDOW, 18);
        for (late, lives) in [(RESCUE_WINDOW, 3), (RESCUE_WINDOW + 1, 2)] {
            let mut bench = empty_sky(mode);
            assert_eq!(count!(hit(&mut bench), Event::HitPending), 1);
            for _ in 1..late {
                bench.step(Input::NONE);
            }
            bench.hold(&[Special], 0.5);
            assert_eq!(bench.game.status().lives, lives);
            assert_eq!(bench.game.sky.plane.bombs, if lives == 3 { 1 } else { 2 });
        }
    }
}

#[test]
fn a_lost_life_refills_the_bombs_and_shields_the_next_and_the_third_ends_the_run() {
    for mode in deluxe_revisions(&ENTRY) {
        let mut bench = empty_sky(mode);
        bench.game.sky.plane.weapon = 3;
        for lives in [2, 1] {
            bench.game.sky.plane.bombs = 0;
            assert_eq!((lives_lost(&hit(&mut bench)), lives_lost(&hit(&mut bench))), (1, 0));
            let plane = &mut bench.game.sky.plane;
            assert_eq!(
                (plane.lives, plane.bombs, plane.weapon, plane.pending_hit),
                (lives, 2, lives as usize, None)
            );
            plane.shield = 0;
            plane.blast = None;
        }
        bench.game.sky.plane.bombs = 0;
        hit(&mut bench);
        assert_eq!(bench.game.status().outcome, Outcome::Lost);
    }
}

#[test]
fn practice_begins_at_each_checkpoints_stage_or_boss() {
    for mode in deluxe_revisions(&ENTRY) {
        let [albatross, kraken, phoenix] =
            [Kind::Albatross, Kind::Kraken, Kind::Phoenix].map(Event::BossComing);
        let waves = Event::StageBegan;
        let openings = by_revision(
            mode,
            [
                vec![(1, waves), (1, albatross), (2, waves), (2, kraken), (3, waves), (3, phoenix)],
                vec![(1, waves), (2, waves), (3, waves), (3, phoenix)],
                vec![(1, waves), (2, waves), (3, waves), (3, phoenix)],
            ],
        );
        assert_eq!(openings.len(), mode.checkpoints.len() + 1);
        for (checkpoint, (stage, opening)) in (0..).zip(openings) {
            let mut bench = practice(mode, checkpoint, 1);
            let waits = if opening == phoenix { by_revision(mode, [0.0, 0.0, 4.0]) } else { 0.0 };
            let comes_at = ticks(waits).max(1);
            for _ in 1..comes_at {
                assert!(!bench.step(Input::NONE).contains(&opening));
            }
            assert!(bench.step(Input::NONE).contains(&opening));
            let status = bench.game.status();
            assert_eq!((status.stage, status.checkpoint), (stage, checkpoint));
        }
    }
}

/// Waits unhurt in a corner until the boss has gone or the run is lost, for at most 120 s.
fn stall(bench: &mut Bench) -> Vec<Event> {
    bench.game.sky.plane.at = vec2(18.0, 18.0);
    bench.game.sky.plane.shield = Tick::MAX;
    let mut events = Vec::new();
    for _ in 0..ticks(120.0) {
        if bench.campaign().section == Section::AfterBoss {
            break;
        }
        bench.game.sky.shots.clear();
        events.extend(bench.step(Input::NONE));
    }
    events
}

#[test]
fn a_stalled_boss_pays_nothing_and_leaves_or_ends_the_run() {
    for mode in deluxe_revisions(&ENTRY) {
        let mut faults = Vec::new();
        for stage in 0..3 {
            let mut bench = at_boss(mode, stage);
            let events = stall(&mut bench);
            assert_eq!(bench.game.status().score, 0);
            if count!(events, Event::BossEscaped) == 1 {
                assert_eq!(count!(events, Event::PhaseEnded { points: 0, .. }), 3);
                bench.hold(&[], 3.9);
                assert!(bench.game.sky.enemies.is_empty());
            } else if bench.game.status().outcome != Outcome::Lost {
                faults.push(format!("the boss of stage {stage} can be grazed for ever"));
            }
        }
        assert_promise(mode, &[2], &faults);
    }
}

/// How many bullets the next volley has, and how fast the first is.
fn next_volley(bench: &mut Bench) -> (usize, f32) {
    while count!(bench.step(Input::NONE), Event::Fired { .. }) == 0 {}
    let bullets = &bench.game.sky.bullets.flying;
    (bullets.len(), (bullets[0].velocity.length() * 10.0).round() / 10.0)
}

#[test]
fn the_second_lap_is_harder() {
    for mode in deluxe_revisions(&ENTRY) {
        let mut bench = at_boss(mode, 2);
        bench.game.sky.plane.at = vec2(18.0, 18.0);
        bench.game.sky.plane.shield = Tick::MAX;
        while bench.game.status().stage == 3 {
            bench.step(Input::NONE);
            if let Some(boss) = bench.game.sky.enemies.first_mut() {
                boss.health = 0;
            }
        }
        let first_speed = by_revision(mode, [175.0, 175.0, 135.0]);
        assert_eq!(next_volley(&mut practice(mode, 0, 1)), (1, first_speed));
        assert_eq!(next_volley(&mut bench), (3, 262.5));
        assert_eq!(usize::from(bench.game.status().checkpoint), mode.checkpoints.len());
    }
}

#[test]
fn a_boss_falls_after_three_phases_that_pay_for_speed() {
    for mode in deluxe_revisions(&ENTRY) {
        let mut bench = at_boss(mode, 0);
        bench.game.sky.plane.shield = Tick::MAX;
        bench.game.sky.plane.weapon = 3;
        let mut events = Vec::new();
        while bench.campaign().section != Section::AfterBoss {
            events.extend(bench.step(Input::holding(&[Action])));
        }
        assert_eq!(count!(events, Event::PhaseEnded { points: 1.., .. }), 3);
        assert_eq!(count!(events, Event::Killed { kind: Kind::Albatross, .. }), 1);
        assert!(bench.game.sky.bullets.flying.is_empty());
    }
}

#[test]
fn the_aces_golden_run_downs_every_kind_of_enemy_and_all_three_bosses() {
    for mode in deluxe_revisions(&ENTRY) {
        let (_, events) = aces_golden_run::<Shooter>(&ENTRY, mode);
        for stage in practice(mode, 0, 1).campaign().plan.stages {
            for kind in stage.waves.iter().map(|wave| wave.kind).chain([stage.boss.kind]) {
                let downs = |event: &Event| matches!(*event, Event::Killed { kind: downed, .. } if downed == kind);
                assert!(events.iter().any(downs), "{kind:?}");
            }
        }
    }
}

#[test]
fn a_crescent_turns_through_about_70_degrees_and_then_flies_straight() {
    let mut bench = empty_sky(&DELUXE);
    let crescent = bench.game.sky.bullets.add(vec2(240.0, 100.0), vec2(0.0, 5.0), Ammo::Crescent);
    crescent.curl = 0.6;
    let mut turned_after = |seconds| {
        bench.hold(&[], seconds);
        Vec2::Y.angle_to(bench.game.sky.bullets.flying[0].velocity).to_degrees().round()
    };
    assert_eq!([1.0, 15.0, 5.0].map(&mut turned_after), [27.0, 69.0, 69.0]);
}
