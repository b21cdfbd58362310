//! Missions, ranks and looks, which are worked out from a player's runs.

use crate::support::{DAY_MILLISECONDS, Laptop};
use nearmiss_games::missions::{MISSIONS, Mission};
use nearmiss_save::Record;
use nearmiss_sim::Outfit;

fn open(laptop: &Laptop) -> Vec<String> {
    laptop.tab().career().open().into_iter().map(Mission::id).collect()
}

/// Adds a run that has done the first `count` missions.
fn having_done(count: usize) -> Laptop {
    let laptop = Laptop::default();
    laptop.open("#/play/blocks/classic").play_out();
    let record = Record {
        moves: 1,
        achievements: MISSIONS[..count].iter().map(Mission::id).collect(),
        ..laptop.runs().remove(0).1
    };
    laptop.tab().save().move_run(&record).unwrap();
    laptop
}

#[test]
fn a_run_that_does_its_mission_opens_the_next_and_practice_does_none() {
    let first = ["asteroids-near-3", "blocks-near-3", "shooter-near-10"];
    for (address, left) in [
        ("#/play/blocks?from=1", first),
        ("#/play/blocks", [first[0], first[2], "monsters-near-3"]),
    ] {
        let laptop = Laptop::default();
        let mut player = laptop.open(address);
        player.fly(20.0);
        player.die();
        assert_eq!(open(&laptop), left, "{address}");
    }
}

#[test]
fn one_mission_a_day_can_be_swapped() {
    let laptop = Laptop::default();
    laptop.tab().swap_mission("blocks-near-3");
    laptop.tab().swap_mission("asteroids-near-3");
    assert_eq!(open(&laptop), ["asteroids-near-3", "shooter-near-10", "monsters-near-3"]);
    laptop.now.set(laptop.now.get() + DAY_MILLISECONDS);
    laptop.tab().swap_mission("asteroids-near-3");
    assert_eq!(open(&laptop), ["shooter-near-10", "monsters-near-3", "ratman-near-2"]);
}

#[test]
fn three_missions_raise_the_rank_and_only_what_is_unlocked_goes_into_the_replay() {
    let wished = Outfit { look: 1, trail: 1 };
    for (done, rank, worn) in
        [(2, 1, Outfit::default()), (3, 2, Outfit { look: 1, trail: 0 }), (6, 3, wished)]
    {
        let laptop = having_done(done);
        laptop.tab().wear("blocks", wished);
        assert_eq!(laptop.tab().career().rank(), rank);
        assert_eq!(laptop.open("#/play/blocks").session.header().outfit, worn);
        assert_eq!(laptop.open("#/play/ratman").session.header().outfit.look, 0);
    }
}

#[test]
fn a_career_moves_with_the_save_and_belongs_to_one_player() {
    let laptop = having_done(6);
    laptop.tab().wear("blocks", Outfit { look: 1, trail: 1 });
    laptop.tab().swap_mission(&open(&laptop)[0]);
    let phone = laptop.another();
    (0..2).for_each(|_| _ = phone.import(&laptop));
    assert_eq!(open(&phone), ["shooter-first-3", "monsters-first-2", "ratman-first-2"]);
    assert_eq!(phone.tab().career().outfit("blocks"), Outfit { look: 1, trail: 1 });
    laptop.seat("Ada");
    laptop.seat("Bo");
    assert_eq!(
        (laptop.tab().career().rank(), open(&laptop).remove(0)),
        (1, "asteroids-near-3".into())
    );
}
