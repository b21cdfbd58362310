//! Deluxe's fever, weapons and finale.

use super::{Bench, empty_sky, lives_lost};
use crate::{
    shooter::{
        DELUXE, ENTRY,
        rules::{
            Event, Shooter,
            enemy::Kind,
            gun::Ammo,
            pickup::Prize,
            weapons::{LANCE, SCATTER, SEEKERS},
        },
    },
    testing::{
        aces_golden_run, by_revision, count, journey_revisions, make_vulnerable, own_feats,
        start_fever,
    },
};
use nearmiss_sim::{Button::Action, Setup, Tally, vec2};

#[test]
fn a_bullet_that_would_hit_is_nothing_in_the_opening_and_a_coin_in_fever() {
    for mode in journey_revisions(&ENTRY) {
        let meet = |prepare: fn(&mut Tally)| {
            let mut bench = Bench::start(mode, &Setup::seeded(1));
            prepare(&mut bench.game.sky.tally);
            bench.add_bullet(Ammo::Slug, vec2(0.0, -80.0), vec2(0.0, 300.0));
            let events = bench.hold(&[], 1.0);
            let coins =
                bench.game.sky.pickups.len() as u32 + count!(events, Event::Collected { .. });
            (lives_lost(&events), count!(events, Event::NearMiss(_)), coins)
        };
        assert_eq!(
            [meet(make_vulnerable), meet(|_| ()), meet(start_fever)],
            [(1, 0, 0), (0, 0, 0), (0, 0, 1)]
        );
    }
}

#[test]
fn each_weapon_reaches_what_the_others_do_not() {
    for mode in journey_revisions(&ENTRY) {
        let struck = |weapon, targets: &[(f32, f32)]| {
            let mut bench = Bench::start(mode, &Setup::seeded(1));
            bench.game.sky.tally.journey.as_mut().unwrap().taken[0] = weapon;
            for &(x, y) in targets.iter() {
                bench.add_target(Kind::Fighter, vec2(x, y)).health = 99;
            }
            bench.hold(&[], 0.9);
            bench.game.sky.enemies[..targets.len()].iter().filter(|enemy| enemy.health < 99).count()
        };
        let weapons = [None, Some(LANCE), Some(SCATTER), Some(SEEKERS)];
        assert_eq!(weapons.map(|it| struck(it, &[(0.0, -100.0), (0.0, -250.0)])), [1, 2, 1, 1]);
        assert_eq!(weapons.map(|it| struck(it, &[(-93.0, -300.0), (93.0, -300.0)])), [0, 0, 2, 1]);
        assert_eq!(weapons.map(|it| struck(it, &[(150.0, -350.0)])), [0, 0, 0, 1]);
    }
}

#[test]
fn scatter_costs_range_and_seekers_cost_fire_from_revision_3() {
    for mode in journey_revisions(&ENTRY) {
        let salvo = |weapon| {
            let mut bench = empty_sky(mode);
            bench.journey().taken[0] = Some(weapon);
            bench.game.sky.salvo()
        };
        assert_eq!(salvo(SCATTER).range.round(), by_revision(mode, [0.0, 700.0, 467.0]));
        assert_eq!(salvo(SEEKERS).reload, by_revision(mode, [0, 14, 18]));
        assert_eq!((salvo(LANCE).range, salvo(LANCE).reload), (700.0, 12));
    }
}

#[test]
fn scatter_falls_short_of_what_the_usual_guns_reach() {
    let is_struck = |weapon| {
        let mut bench = empty_sky(&DELUXE);
        bench.journey().taken[0] = weapon;
        bench.add_target(Kind::Gunship, vec2(0.0, -520.0));
        count!(bench.hold(&[Action], 2.0), Event::Struck { .. }) > 0
    };
    assert_eq!([None, Some(SCATTER)].map(is_struck), [true, false]);
}

#[test]
fn the_phoenix_falls_and_missions_count_close_kills_and_coins() {
    for mode in journey_revisions(&ENTRY) {
        let (run, events) = aces_golden_run::<Shooter>(&ENTRY, mode);
        assert_eq!(count!(events, Event::Killed { kind: Kind::Phoenix, .. }), 1);
        let coins = count!(events, Event::Collected { prize: Prize::Coin, .. });
        assert_eq!(own_feats(&run), [count!(events, Event::Killed { close: true, .. }), coins]);
    }
}
