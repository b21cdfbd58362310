//! What every game with acts and a finale must do, and its missions.

use nearmiss_games::{
    CATALOGUE, Entry, daily,
    missions::{Feat, MISSIONS, Mission},
    pilot::{Skill, random_inputs},
};
use nearmiss_sim::{
    Chapter, DT, Input, Journey, Run, Setup, SetupError, Status, Tally, Twist, Vec2, ticks,
};
use nearmiss_stage::{Pen, draw::Draw};
use std::collections::BTreeSet;

fn games() -> impl Iterator<Item = &'static Entry> {
    CATALOGUE
        .iter()
        .copied()
        .filter(|entry| entry.start_seeded(entry.lead_mode(), 0).status().journey.is_some())
}

fn start(entry: &Entry, setup: Setup) -> Run {
    entry.start(entry.lead_mode(), &setup).unwrap()
}

fn journey(run: &Run) -> Journey {
    run.status().journey.unwrap()
}

#[test]
fn whatever_is_held_lasts_five_seconds_and_no_act_or_finale_is_a_place_to_idle() {
    assert_eq!(games().count(), 5);
    for entry in games() {
        for (seed, way) in (0..36).zip(Input::MOVES.into_iter().cycle()) {
            let (checkpoint, input) = ((seed / 9) as u8, way.with_action(seed % 2 == 0));
            let mut run = start(entry, Setup { checkpoint, ..Setup::seeded(seed) });
            let lives = run.status().lives;
            while !run.is_over() {
                assert!(run.tick() < ticks(100.0), "{} idles on seed {seed}", entry.id);
                run.step(input);
                assert!(run.status().lives == lives || run.tick() >= ticks(5.0), "{}", entry.id);
            }
        }
    }
}

#[test]
fn the_first_ten_seconds_offer_a_near_miss() {
    for entry in games() {
        let has_one = |&seed: &u64| {
            let mut run = start(entry, Setup::seeded(seed));
            (entry.pilot)(Skill::Ace.play_style(), seed).fly(&mut run, ticks(10.0));
            run.status().streak.unwrap().near_misses() > 0
        };
        assert!((0..20).filter(has_one).count() >= 15, "{}", entry.id);
    }
}

#[test]
fn the_ace_clears_with_every_perk_and_twist_in_acts_of_forty_to_ninety_seconds() {
    for entry in games() {
        let (mut taken, mut lengths) = (BTreeSet::new(), [const { Vec::new() }; 3]);
        let perks = journey(&start(entry, Setup::default())).itinerary.perks;
        let mut clears = 0;
        for (seed, twist) in (0..10).zip(Twist::ALL.into_iter().cycle()) {
            let mut run = start(entry, Setup { twist, ..Setup::seeded(seed) });
            let mut pilot = (entry.pilot)(Skill::Ace.play_style(), seed);
            perks
                .into_iter()
                .filter(|it| !taken.contains(&it.index()))
                .take(1)
                .for_each(|it| pilot.prefer(it));
            while !run.is_over() && !run.status().is_cleared() {
                let before = journey(&run);
                run.step(pilot.input(&run));
                if let (Chapter::Act(act), Chapter::Choice(_)) =
                    (before.chapter, journey(&run).chapter)
                {
                    lengths[usize::from(act)].push(before.clock + 1);
                }
            }
            clears += u32::from(run.status().is_cleared());
            taken.extend(journey(&run).taken.into_iter().flatten().map(|perk| perk.index()));
        }
        assert_eq!(taken, perks.map(|perk| perk.index()).into(), "{}", entry.id);
        assert!(clears >= 5, "{} was cleared {clears} times", entry.id);
        for mut lengths in lengths {
            lengths.sort_unstable();
            let median = lengths[lengths.len() / 2];
            assert!((ticks(40.0)..=ticks(90.0)).contains(&median), "{}: {lengths:?}", entry.id);
        }
    }
}

#[test]
fn a_twist_brings_another_acts_hazards_and_the_first_rules_refuse_it() {
    for entry in games() {
        let hazards = |twist| {
            let mut run = start(entry, Setup { twist, ..Setup::seeded(1) });
            (0..ticks(4.5)).for_each(|_| run.step(Input::NONE));
            run.hazards()
        };
        let [plain, feverish, second, third] =
            [Twist::None, Twist::Feverish, Twist::SecondAct, Twist::ThirdAct].map(hazards);
        assert!(
            plain == feverish && plain != second && plain != third && second != third,
            "{}",
            entry.id
        );
        let setup = Setup { twist: Twist::Gift, ..Setup::default() };
        let refusal = entry.start(entry.revision("deluxe", 1).unwrap(), &setup).err();
        assert_eq!(refusal, Some(SetupError::NoSuchTwist));
        assert!((0..5).any(|day| daily::featured(day) == entry.id));
    }
}

#[test]
fn an_outfit_is_drawn_and_changes_no_rule() {
    for entry in games() {
        let play = |look, trail| {
            let (mut run, mut input, mut pen) =
                (start(entry, Setup::seeded(2)), random_inputs(2), Pen::default());
            (run.outfit.look, run.outfit.trail) = (look, trail);
            let mut scene = (entry.scene)(&run);
            for _ in 0..ticks(2.0) {
                run.step(input());
                scene.react(&run);
                scene.advance(&run, DT, 1.0);
            }
            scene.draw(&run, 1.0, None, &mut pen);
            let has = |art: &nearmiss_stage::Art| {
                pen.draws
                    .iter()
                    .any(|it| matches!(it, Draw::Sprite(it) if std::ptr::eq(it.art, art)))
            };
            let worn =
                [&nearmiss_stage::outfit::LOOKS[3].1, nearmiss_stage::outfit::TRAILS[1].0].map(has);
            (run.digest(), worn)
        };
        let digest = play(0, 0).0;
        assert_eq!(
            [play(0, 0), play(4, 1), play(99, 99)],
            [(digest, [false; 2]), (digest, [true; 2]), (digest, [false; 2])]
        );
    }
}

/// Does one more of what a feat counts, as a game would report it.
fn do_one(feat: Feat, tally: &mut Tally) {
    let wait = |tally: &mut Tally, until: &dyn Fn(&Journey) -> bool| {
        while !until(&tally.journey.unwrap()) {
            let offer = tally.journey.unwrap().offers().map(|[(_, at), _]| at);
            tally.step(offer.unwrap_or(Vec2::NEG_ONE));
        }
    };
    let act = tally.act();
    match feat {
        Feat::NearMisses => _ = tally.near_miss(Vec2::ZERO, 0),
        Feat::Multiplier => {
            // Fever would bring the greatest at once.
            tally.journey.as_mut().unwrap().fever.meter = 0.0;
            tally.near_miss(Vec2::ZERO, 0);
        }
        Feat::Perfects => _ = tally.graded_near_miss(Vec2::ZERO, 0, 0.1),
        Feat::Own(index) => tally.count_feat(index.into()),
        Feat::Fevers => {
            wait(tally, &|journey| !journey.fever.is_on());
            while !tally.is_in_fever() {
                tally.near_miss(Vec2::ZERO, 0);
            }
        }
        Feat::Perks | Feat::Place => {
            tally.end_chapter();
            wait(tally, &|journey| journey.act() > act);
        }
        Feat::Clear | Feat::CleanClear => {
            tally.end_chapter();
            wait(tally, &|journey| journey.is_cleared());
        }
        Feat::OvertimeSeconds => {
            tally.end_chapter();
            wait(tally, &|journey| journey.chapter == Chapter::Overtime);
            for _ in 0..ticks(1.0) {
                tally.step(Vec2::ZERO);
            }
        }
    }
}

#[test]
fn each_mission_is_done_at_the_count_that_it_names_and_not_before() {
    for mission in MISSIONS.iter() {
        let entry = nearmiss_games::find(mission.game).unwrap();
        let is_at_finale =
            matches!(mission.feat, Feat::Clear | Feat::CleanClear | Feat::OvertimeSeconds);
        let setup = Setup { checkpoint: if is_at_finale { 3 } else { 0 }, ..Setup::default() };
        let mut tally = Tally { journey: start(entry, setup).status().journey, ..Tally::default() };
        // The multiplier begins at 1.
        let steps =
            if mission.feat == Feat::Multiplier { mission.needs - 1 } else { mission.needs };
        for _ in 0..steps {
            assert!(!mission.is_done_by(&tally.status(Status::default())), "{mission:?}");
            do_one(mission.feat, &mut tally);
        }
        assert!(mission.is_done_by(&tally.status(Status::default())), "{mission:?}");

        tally.journey.as_mut().unwrap().feats.hits = 1;
        let is_still_done = mission.is_done_by(&tally.status(Status::default()));
        assert_eq!(is_still_done, mission.feat != Feat::CleanClear, "{mission:?}");
    }
}

/// Each game's own tests hold what `Feats::own` count to its events.
#[test]
fn each_mission_is_done_by_a_real_run_and_none_by_an_idle_one() {
    for entry in games() {
        let own = || MISSIONS.iter().filter(|mission| mission.game == entry.id);
        let mut undone: Vec<&Mission> = own().collect();
        for seed in 0..40 {
            let mut run = start(entry, Setup::seeded(seed));
            let mut pilot = (entry.pilot)(Skill::Ace.play_style(), seed);
            while !run.is_over() && run.tick() < ticks(340.0) && !undone.is_empty() {
                run.step(pilot.input(&run));
                undone.retain(|mission| !mission.is_done_by(run.status()));
            }
        }
        assert!(undone.is_empty(), "the ace never does {undone:?}");

        let mut idle = start(entry, Setup::seeded(5));
        (0..ticks(5.0)).for_each(|_| idle.step(Input::NONE));
        assert_eq!(own().find(|mission| mission.is_done_by(idle.status())), None);
    }
}

#[test]
fn missions_have_their_own_ids_and_agree_with_the_achievements_that_they_fold_in() {
    assert_eq!(
        MISSIONS.iter().map(|mission| mission.id).collect::<BTreeSet<_>>().len(),
        MISSIONS.len()
    );
    let mut folded = 0;
    for entry in games() {
        for achievement in entry.lead_mode().achievements {
            let Some(mission) = MISSIONS.iter().find(|mission| mission.id == achievement.id) else {
                continue;
            };
            let (mut run, mut pilot) =
                (start(entry, Setup::seeded(0)), (entry.pilot)(Skill::Ace.play_style(), 0));
            while !run.is_over() && !mission.is_done_by(run.status()) {
                run.step(pilot.input(&run));
                assert_eq!(
                    mission.is_done_by(run.status()),
                    (achievement.earned)(&run),
                    "{}",
                    achievement.id
                );
            }
            folded += 1;
        }
    }
    assert_eq!(folded, 10);
}

/// Saves hold these ids, and a harder mission completes the easier ones. A change to either would
/// take a player's rank away.
#[test]
fn every_mission_that_was_released_still_completes_all_that_it_did() {
    let find = |id: &str| MISSIONS.iter().find(|mission| mission.id == id);
    for line in include_str!("samples/missions-2.txt").lines() {
        let (earned, completed) = line.split_once(": ").unwrap();
        let earned = find(earned).unwrap_or_else(|| panic!("{earned} is gone"));
        for id in completed.split(' ') {
            assert!(find(id).is_some_and(|it| earned.covers(it)), "{} and {id}", earned.id);
        }
    }
}
