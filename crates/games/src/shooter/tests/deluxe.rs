use super::{Bench, count, lives_lost};
use crate::{
    shooter::{
        ENTRY,
        rules::{
            Course, Event, Shooter,
            campaign::Section,
            enemy::Kind,
            gun::Ammo,
            modes::DELUXE_1,
            pickup::Prize,
            plane::{BOMB_DAMAGE, RESCUE_WINDOW},
            stages::{STAGE_LENGTH, STAGES},
        },
    },
    testing::aces_golden_run,
};
use nearmiss_sim::{Button::*, Game, Input, Outcome, Setup, Tick, Vec2, ticks, vec2};

pub fn practice(checkpoint: u8, seed: u64) -> Bench {
    Bench::new(Shooter::new(&DELUXE_1, &Setup { checkpoint, ..Setup::seeded(seed) }))
}

/// The lull before the first boss: nothing comes for five seconds.
fn empty_sky() -> Bench {
    let mut bench = practice(0, 1);
    let Course::Campaign(campaign) = &mut bench.game.course else { panic!("not Deluxe") };
    campaign.clock = STAGE_LENGTH - ticks(5.0);
    bench
}

fn hit(bench: &mut Bench) -> Vec<Event> {
    bench.add_bullet(Ammo::Rose, Vec2::ZERO, Vec2::ZERO);
    bench.step(Input::NONE)
}

fn multiplier(bench: &Bench) -> u32 {
    bench.game.status().streak.unwrap().multiplier()
}

#[test]
fn focus_slows_the_plane_and_narrows_its_automatic_fire() {
    let flown = |buttons| {
        let mut bench = empty_sky();
        assert_eq!(count!(bench.hold(buttons, 0.5), Event::Shot), 5);
        let [left, right, ..] = &bench.game.sky.shots[..] else { panic!("two barrels fire") };
        let apart = left.velocity.angle_to(right.velocity).to_degrees();
        vec2(bench.plane().distance(DELUXE_1.start), apart)
    };
    assert!(flown(&[Up, Left]).abs_diff_eq(vec2(135.0, 5.0), 0.05));
    assert!(flown(&[Up, Left, Action]).abs_diff_eq(vec2(60.0, 0.4), 0.05));
}

#[test]
fn a_bullet_hits_only_the_hit_point_and_grazes_once() {
    for (aside, hits, grazes) in [(6.0, 1, 0), (7.0, 0, 1), (21.0, 0, 1), (23.0, 0, 0)] {
        let mut bench = empty_sky();
        bench.add_bullet(Ammo::Rose, vec2(aside, -40.0), vec2(0.0, 60.0));
        let events = bench.hold(&[], 2.0);
        assert_eq!((lives_lost(&events), count!(events, Event::NearMiss(_))), (hits, grazes));
        assert_eq!(multiplier(&bench), 1 + grazes);
    }
}

#[test]
fn circling_one_bullet_scores_once_and_a_shield_scores_nothing() {
    for (shield, grazes) in [(0, 1), (ticks(4.0), 0)] {
        let mut bench = empty_sky();
        bench.game.sky.plane.shield = shield;
        bench.add_bullet(Ammo::Rose, vec2(12.0, -12.0), Vec2::ZERO);
        let round = [Up, Right, Down, Left].into_iter().cycle().take(16);
        let events: Vec<_> = round.flat_map(|way| bench.hold(&[way, Action], 0.2)).collect();
        assert_eq!(count!(events, Event::NearMiss(_)), grazes);
    }
}

#[test]
fn a_kill_within_100_px_counts_double() {
    for (range, score) in [(99.0, 200), (101.0, 100)] {
        let mut bench = empty_sky();
        bench.add_target(Kind::Raider, vec2(0.0, -range));
        bench.hold(&[], 1.5);
        assert_eq!(bench.game.status().score, score);
    }
}

#[test]
fn a_big_kill_turns_bullets_into_points() {
    let mut bench = empty_sky();
    bench.add_target(Kind::Gunship, vec2(0.0, -200.0)).health = 1;
    (0..7).for_each(|_| bench.add_bullet(Ammo::Rose, vec2(200.0, -400.0), Vec2::ZERO));
    let events = bench.hold(&[], 3.0);
    assert_eq!(count!(events, Event::Collected { prize: Prize::Coin, points: 10 }), 7);
    assert!(bench.game.sky.bullets.flying.is_empty());
}

#[test]
fn pickups_give_four_weapon_levels_and_then_points() {
    let (mut bench, mut barrels) = (empty_sky(), Vec::new());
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

#[test]
fn a_bomb_clears_the_air_hurts_enemies_and_costs_the_multiplier() {
    let mut bench = empty_sky();
    bench.add_target(Kind::Gunship, vec2(150.0, -300.0));
    bench.add_bullet(Ammo::Rose, vec2(10.0, -30.0), vec2(0.0, 60.0));
    bench.add_bullet(Ammo::Rose, vec2(-230.0, -530.0), Vec2::ZERO);
    bench.hold(&[], 1.0);
    assert_eq!(multiplier(&bench), 2);
    assert_eq!(count!(bench.hold(&[Special], 2.0), Event::Bombed { rescue: false }), 1);
    let sky = &bench.game.sky;
    assert_eq!((sky.bullets.flying.len(), sky.plane.bombs, multiplier(&bench)), (0, 1, 1));
    assert_eq!(sky.enemies[0].health, Kind::Gunship.spec().health - BOMB_DAMAGE);
}

#[test]
fn a_bomb_saves_the_plane_up_to_150_ms_after_a_hit() {
    assert_eq!(RESCUE_WINDOW, 18);
    for (late, lives) in [(RESCUE_WINDOW, 3), (RESCUE_WINDOW + 1, 2)] {
        let mut bench = empty_sky();
        assert_eq!(count!(hit(&mut bench), Event::HitPending), 1);
        (1..late).for_each(|_| _ = bench.step(Input::NONE));
        bench.hold(&[Special], 0.5);
        assert_eq!(bench.game.status().lives, lives);
        assert_eq!(bench.game.sky.plane.bombs, if lives == 3 { 1 } else { 2 });
    }
}

#[test]
fn a_lost_life_refills_the_bombs_and_shields_the_next_and_the_third_ends_the_run() {
    let mut bench = empty_sky();
    bench.game.sky.plane.weapon = 3;
    for lives in [2, 1] {
        bench.game.sky.plane.bombs = 0;
        assert_eq!((lives_lost(&hit(&mut bench)), lives_lost(&hit(&mut bench))), (1, 0));
        let plane = &mut bench.game.sky.plane;
        assert_eq!(
            (plane.lives, plane.bombs, plane.weapon, plane.pending_hit),
            (lives, 2, lives as usize, None)
        );
        (plane.shield, plane.blast) = (0, None);
    }
    bench.game.sky.plane.bombs = 0;
    hit(&mut bench);
    assert_eq!(bench.game.status().outcome, Outcome::Lost);
}

#[test]
fn practice_begins_at_any_stage_or_boss() {
    let bosses = [Kind::Albatross, Kind::Kraken, Kind::Phoenix];
    for checkpoint in 0..=ENTRY.lead_mode().checkpoints.len() as u8 {
        let (mut bench, place) = (practice(checkpoint, 1), checkpoint / 2);
        let opening = [Event::StageBegan, Event::BossComing(bosses[usize::from(place)])];
        assert!(bench.step(Input::NONE).contains(&opening[usize::from(checkpoint % 2)]));
        let status = bench.game.status();
        assert_eq!((status.stage, status.checkpoint), (u32::from(place) + 1, checkpoint));
    }
}

#[test]
fn a_stalled_boss_pays_nothing_and_leaves_and_the_next_lap_is_harder() {
    let mut bench = practice(5, 1);
    (bench.game.sky.plane.at, bench.game.sky.plane.shield) = (vec2(18.0, 18.0), Tick::MAX);
    let (mut events, mut most_bullets) = (Vec::new(), 0);
    while bench.game.status().stage == 3 {
        events.extend(bench.step(Input::NONE));
        most_bullets = bench.game.sky.bullets.flying.len().max(most_bullets);
    }
    assert!(most_bullets >= 500 && bench.now < ticks(100.0), "{most_bullets}");
    assert_eq!(count!(events, Event::PhaseEnded { points: 0, .. }), 3);
    assert_eq!((count!(events, Event::BossEscaped), bench.game.status().score), (1, 0));
    assert!(bench.game.sky.enemies.is_empty());

    let first_volley = |bench: &mut Bench| {
        while count!(bench.step(Input::NONE), Event::Fired { .. }) == 0 {}
        let bullets = &bench.game.sky.bullets.flying;
        (bullets.len(), (bullets[0].velocity.length() * 10.0).round() / 10.0)
    };
    let (first_lap, second_lap) = (first_volley(&mut practice(0, 1)), first_volley(&mut bench));
    assert_eq!([first_lap, second_lap], [(1, 175.0), (3, 262.5)]);
    assert_eq!(bench.game.status().checkpoint, 5);
}

#[test]
fn a_boss_falls_after_three_phases_that_pay_for_speed() {
    let mut bench = practice(1, 1);
    (bench.game.sky.plane.shield, bench.game.sky.plane.weapon) = (Tick::MAX, 3);
    let mut events = Vec::new();
    while bench.game.campaign().unwrap().section != Section::AfterBoss {
        events.extend(bench.step(Input::holding(&[Action])));
    }
    assert_eq!(count!(events, Event::PhaseEnded { points: 1.., .. }), 3);
    assert_eq!(count!(events, Event::Killed { kind: Kind::Albatross, .. }), 1);
    assert!(bench.game.sky.bullets.flying.is_empty());
}

#[test]
fn the_aces_golden_run_downs_every_kind_of_enemy_and_all_three_bosses() {
    let (_, events) = aces_golden_run::<Shooter>(&ENTRY, "deluxe", 1);
    for stage in &STAGES {
        for kind in stage.waves.iter().map(|wave| wave.kind).chain([stage.boss.kind]) {
            let downs = |event: &Event| matches!(*event, Event::Killed { kind: downed, .. } if downed == kind);
            assert!(events.iter().any(downs), "{kind:?}");
        }
    }
}
