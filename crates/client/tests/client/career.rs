//! Missions, ranks and looks, which are worked out from a player's runs.

use crate::support::{BLOCKS, DAY_MILLISECONDS, Laptop};
use nearmiss_client::play::{Event, Unranked};
use nearmiss_games::missions::MISSIONS;
use nearmiss_save::Record;
use nearmiss_sim::Outfit;

fn open(laptop: &Laptop) -> Vec<String> {
    laptop.tab().career().open().into_iter().map(|mission| mission.id.to_owned()).collect()
}

/// Adds a run that has done the first `count` missions.
fn having_done(count: usize) -> Laptop {
    having_earned(
        &MISSIONS[..count].iter().map(|mission| mission.id.to_owned()).collect::<Vec<_>>(),
    )
}

fn having_earned(ids: &[impl ToString]) -> Laptop {
    let laptop = Laptop::default();
    laptop.open("#/play/blocks/classic").play_out();
    let record = Record {
        moves: 1,
        achievements: ids.iter().map(ToString::to_string).collect(),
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

#[test]
fn a_mission_that_was_announced_stays_done_whatever_follows() {
    const DONE: &str = "blocks-near-3";
    let afterwards: [fn(&Laptop); 3] = [
        |_| {},
        |laptop| laptop.tab().swap_mission(DONE),
        |laptop| laptop.tab().change_settings(|settings| settings.speed = 50),
    ];
    for then in afterwards {
        let laptop = Laptop::default();
        let mut player = laptop.open("#/play/blocks");
        player.fly_until(|player| player.session.take_events().contains(&Event::MissionDone));
        // The tab is killed at once.
        assert!(!open(&laptop).contains(&DONE.into()));
        then(&laptop);
        let mut player = laptop.open("#/play/blocks").restored();
        player.tap("KeyP");
        player.die();
        assert!(laptop.tab().history().has_earned(DONE));
    }
}

#[test]
fn a_rank_that_is_won_in_mid_run_is_news_on_its_result() {
    let laptop = having_earned(&["asteroids-near-3", "shooter-near-10"]);
    let mut player = laptop.open("#/play/blocks");
    player.fly(20.0);
    player.die();
    assert_eq!(
        (
            player.session.summary().unwrap().rank_before(&mut player.tab),
            player.tab.career().rank()
        ),
        (1, 2)
    );
}

#[test]
fn a_new_rank_is_rewarded_once_with_what_it_unlocks() {
    let laptop = having_earned(&["asteroids-near-3", "shooter-near-10"]);
    let rewards = [0, 1].map(|_| {
        let mut player = laptop.open("#/play/blocks?seed=1");
        player.fly(10.0);
        player.die();
        player.session.summary().unwrap().reward(&mut player.tab)
    });
    assert_eq!(rewards, [Some(Outfit { look: 1, trail: 0 }), None]);
}

#[test]
fn a_harder_feat_completes_the_easier_ones() {
    let done = |id| -> Vec<_> {
        having_earned(&[id]).tab().career().done().map(|mission| mission.id.to_owned()).collect()
    };
    assert_eq!(done("blocks-shave"), ["blocks-times-4", "blocks-shave"]);
    assert_eq!(done("blocks-times-4"), ["blocks-times-4"]);
    assert_eq!(done("ratman-clear-1"), ["ratman-place-2", "ratman-place-3", "ratman-clear-1"]);
}

#[test]
fn a_slowed_run_is_offered_no_mission() {
    let mut player = Laptop::default().open("#/play/blocks");
    assert!(player.session.mission(&player.tab).is_some());
    player.tab.change_settings(|settings| settings.speed = 75);
    assert_eq!(player.session.mission(&player.tab), None);
}

#[test]
fn each_unranked_run_says_why() {
    let laptop = Laptop::default();
    for address in [BLOCKS, "#/play/blocks?from=1", "#/play/blocks?seed=1"] {
        laptop.open(address).play_out();
    }
    laptop.playing(BLOCKS, 0.2).tap("KeyR");
    laptop.tab().change_settings(|settings| settings.speed = 75);
    laptop.open(BLOCKS).play_out();
    let found: Vec<_> =
        laptop.runs().iter().map(|(_, run)| Unranked::of(&mut laptop.tab(), run)).collect();
    let reasons =
        [Unranked::Practice, Unranked::KnownCourse, Unranked::Unfinished, Unranked::Slowed];
    assert_eq!((found[0], &found[1..]), (None, &reasons.map(Some)[..]));
}
