//! Deluxe's fever, weapons and finale.

use super::{Bench, lives_lost};
use crate::{
    shooter::{
        ENTRY,
        rules::{
            Event, Shooter,
            enemy::Kind,
            gun::Ammo,
            pickup::Prize,
            weapons::{LANCE, SCATTER, SEEKERS},
        },
    },
    testing::{aces_golden_run, count, journey_revisions, make_vulnerable, own_feats, start_fever},
};
use nearmiss_sim::{Setup, Tally, vec2};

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
fn the_phoenix_falls_and_missions_count_close_kills_and_coins() {
    for mode in journey_revisions(&ENTRY) {
        let (run, events) = aces_golden_run::<Shooter>(&ENTRY, mode);
        assert_eq!(count!(events, Event::Killed { kind: Kind::Phoenix, .. }), 1);
        let coins = count!(events, Event::Collected { prize: Prize::Coin, .. });
        assert_eq!(own_feats(&run), [count!(events, Event::Killed { close: true, .. }), coins]);
    }
}
