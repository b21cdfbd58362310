use super::Bench;
use crate::{
    changes, replays,
    shooter::{
        ENTRY,
        rules::{Shooter, gun::Ammo},
    },
};
use nearmiss_sim::{Game, Input, Setup, Vec2, replay::Replay, vec2};

/// Whether a bullet whose box just meets a corner of the plane's hits it.
fn corner_is_hit(level: Vec<u8>) -> bool {
    let setup = Setup { level, ..Setup::seeded(1) };
    let run = ENTRY.start(ENTRY.mode("classic").unwrap(), &setup).unwrap();
    let mut bench = Bench::new(run.game::<Shooter>().clone());
    let apart = bench.game.sky.rules.plane_radius + Ammo::Slug.radius();
    bench.add_bullet(Ammo::Slug, vec2(apart, -apart), Vec2::ZERO);
    bench.step(Input::NONE);
    bench.game.status().lives == 0
}

#[test]
fn a_bullet_hits_the_corner_of_any_plane_and_in_version_1_only_up_to_28() {
    for radius in 3..=50 {
        let text = format!("plane_radius:{radius}");
        assert!(corner_is_hit(changes::level("shooter", &text)), "{text}");
        assert_eq!(corner_is_hit(Setup::level_with(&text)), radius <= 28, "{text}");
    }
}

#[test]
fn a_replay_of_version_1_keeps_its_result_though_a_new_run_would_be_hit_sooner() {
    let link = include_str!("../../../tests/samples/changed-numbers-1.link");
    let mut replay = Replay::from_link(link).unwrap();
    let run = replays::verify(&replay).unwrap();
    assert_eq!((run.tick(), run.status().score), (772, 500));

    replay.header.setup.level = changes::level("shooter", "plane_radius:50");
    assert!(replays::verify(&replay).is_err());
}
