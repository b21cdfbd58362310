//! What is in the save, and when.

use crate::support::{BLOCKS, FRAME, Laptop, Player, golden};
use nearmiss_api::Counts;
use nearmiss_client::{
    Phase,
    boards::can_submit,
    files::{File, identify},
    play::{Event, LeftResults, Panel, Pause, kept_runs, recording_of},
    route::{Purpose, Route},
};
use nearmiss_games::listing;
use nearmiss_games::ratman::maze::{BuiltIn, Cause, Grid};
use nearmiss_save::{Kept, WriteError};
use nearmiss_sim::{
    Outcome,
    replay::{Replay, ReplayError},
    sealed::Unreadable,
};

const RATMAN: &str = "#/play/ratman/classic";
const OFFERED: Panel = Panel::Paused(Pause::Offered);

fn kept(laptop: &Laptop) -> Vec<String> {
    kept_runs(&mut laptop.tab(), listing("ratman").unwrap())
        .into_iter()
        .map(|kept| kept.address)
        .collect()
}

/// The ticks and the outcome of each recorded run.
fn endings(laptop: &Laptop) -> Vec<(u32, Outcome)> {
    laptop.runs().iter().map(|(_, run)| (run.ticks, run.outcome)).collect()
}

fn left_after(laptop: &Laptop, seconds: f32) -> Player {
    let mut player = laptop.playing(RATMAN, seconds);
    player.leave();
    player
}

#[test]
fn a_run_that_is_left_is_offered_over_several_frames_and_is_still_ranked() {
    let laptop = Laptop::default();
    let first = left_after(&laptop, 12.0);

    let again = laptop.open(RATMAN);
    assert_eq!(again.session.panel(), Panel::Restoring);
    let mut again = again.restored();
    assert_eq!(again.session.panel(), OFFERED);
    assert_eq!(again.session.runner.run.digest(), first.session.runner.run.digest());
    again.tap("KeyP");
    again.die();
    assert!(can_submit(&mut again.tab, &again.session.summary().unwrap().record));
    assert_eq!((kept(&laptop), endings(&laptop)), (vec![], vec![(again.tick(), Outcome::Lost)]));
}

#[test]
fn a_killed_tab_loses_at_most_two_seconds() {
    let laptop = Laptop::default();
    let killed_at = laptop.playing(RATMAN, 5.0).tick();
    let again = laptop.open(RATMAN).restored();
    assert!((killed_at - 240..killed_at).contains(&again.tick()), "{}", again.tick());
}

#[test]
fn starting_afresh_records_the_offered_run_as_unfinished_with_its_replay() {
    let laptop = Laptop::default();
    let first = left_after(&laptop, 3.0);
    let mut again = laptop.open(RATMAN).restored();
    again.session.restart(&mut again.tab);
    assert_eq!((again.session.phase(), kept(&laptop)), (Phase::Ready, vec![]));
    let [(_, run)] = &laptop.runs()[..] else { panic!("not one run") };
    let score = first.session.runner.run.status().score;
    assert_eq!(
        (run.outcome, run.score, run.counts),
        (Outcome::Unfinished, score, Counts::OnThisDevice)
    );
    assert_eq!(recording_of(&mut again.tab, &run.id()), Some(Ok(first.session.recording())));
}

#[test]
fn the_latest_kept_run_comes_first_and_a_fifth_records_the_oldest() {
    let laptop = Laptop::default();
    let mut addresses = [
        RATMAN,
        "#/daily/ratman",
        "#/play/ratman/deluxe?seed=3&revision=2",
        "#/play/ratman/deluxe",
    ];
    let ticks = Vec::from_iter(addresses.iter().map(|address| {
        let mut player = laptop.playing(address, 1.0);
        player.leave();
        player.tick()
    }));
    addresses.reverse();
    assert_eq!(
        (kept(&laptop), endings(&laptop)),
        (addresses.iter().map(|&it| it.into()).collect(), vec![])
    );

    laptop.playing("#/play/ratman/deluxe?seed=4", 1.0).leave();
    assert_eq!(kept(&laptop)[1..], addresses[..3]);
    assert_eq!(endings(&laptop), [(ticks[0], Outcome::Unfinished)]);
}

#[test]
fn one_press_restarts_a_short_run_and_records_it() {
    let laptop = Laptop::default();
    let mut player = laptop.open(RATMAN);
    player.tap("KeyR");
    assert_eq!(endings(&laptop), []);
    player.tap("ArrowLeft");
    player.wait(3.0);
    let ticks = player.tick();
    player.tap("KeyR");
    assert_eq!((player.session.phase(), kept(&laptop)), (Phase::Ready, vec![]));
    assert_eq!(endings(&laptop), [(ticks, Outcome::Unfinished)]);
}

#[test]
fn a_long_run_survives_a_stray_press_and_a_double_tap_of_restart() {
    let laptop = Laptop::default();
    let mut player = laptop.playing(RATMAN, 11.0);
    let (ticks, asking) = (player.tick(), Panel::Paused(Pause::AskingToRestart));
    for _ in 0..2 {
        player.tap("KeyR");
        player.wait(0.15);
        assert_eq!((player.session.panel(), endings(&laptop)), (asking, vec![]));
    }
    player.wait(0.2);
    player.tap("KeyR");
    assert_eq!(player.session.phase(), Phase::Ready);
    assert_eq!(endings(&laptop), [(ticks, Outcome::Unfinished)]);
}

#[test]
fn the_tab_that_resumes_a_run_takes_it_over_and_the_other_says_so() {
    let laptop = Laptop::default();
    let mut first = left_after(&laptop, 3.0);
    let mut second = laptop.open(RATMAN).restored();
    first.hear_of_other_tabs();
    assert_eq!(first.session.panel(), Panel::Paused(Pause::Plain), "looking takes nothing");

    second.tap("KeyP");
    second.wait(2.0);
    second.leave();
    first.hear_of_other_tabs();
    assert_eq!(first.session.panel(), Panel::Elsewhere);

    first.session.take_back(&mut first.tab);
    let mut first = first.restored();
    assert_eq!((first.session.panel(), first.tick()), (OFFERED, second.tick()));
    first.tap("KeyP");
    second.hear_of_other_tabs();
    assert_eq!(second.session.panel(), Panel::Elsewhere);
}

#[test]
fn a_copy_in_a_tab_that_has_heard_nothing_gives_no_second_try() {
    let laptop = Laptop::default();
    left_after(&laptop, 3.0);
    let [mut one, mut resumed, mut restarted] = [(); 3].map(|()| laptop.open(RATMAN).restored());
    one.tap("KeyP");
    one.die();
    resumed.tap("KeyP");
    restarted.session.restart(&mut restarted.tab);
    assert_eq!(
        (resumed.session.panel(), restarted.session.phase()),
        (Panel::Elsewhere, Phase::Ready)
    );
    assert_eq!((kept(&laptop), endings(&laptop)), (vec![], vec![(one.tick(), Outcome::Lost)]));
}

#[test]
fn a_result_that_is_left_is_there_to_come_back_to_and_a_pause_is_not() {
    let (laptop, mut left) = (Laptop::default(), LeftResults::default());
    let (mut ended, paused) = (laptop.open(BLOCKS), left_after(&laptop, 1.0));
    let run = ended.play_out();
    let contests = [&ended, &paused].map(|player| player.session.plan.contest.clone());
    left.put(ended.session);
    left.put(paused.session);
    let found = contests.map(|contest| Some(left.take(&contest)?.summary()?.record.id()));
    assert_eq!(found, [Some(run), None]);
}

fn change_kept_run(laptop: &Laptop, change: impl FnOnce(&mut Kept)) {
    let mut tab = laptop.tab();
    let mut kept = tab.save().kept_runs().remove(0);
    change(&mut kept);
    tab.save().keep_run(&kept).unwrap();
}

#[test]
fn a_run_kept_under_a_roundabout_address_comes_back_and_is_let_go_at_its_end() {
    let laptop = Laptop::default();
    let ticks = left_after(&laptop, 1.0).tick();
    change_kept_run(&laptop, |kept| kept.address += "?utm=x");
    let mut player = laptop.open(RATMAN);
    assert_eq!((player.session.panel(), player.tick()), (OFFERED, ticks));
    player.tap("KeyP");
    player.die();
    assert_eq!(kept(&laptop), [""; 0]);
}

#[test]
fn a_kept_run_that_does_not_play_as_recorded_is_refused_for_a_new_one() {
    let laptop = Laptop::default();
    let mut replay = Replay::clone(&left_after(&laptop, 1.0).session.recording().replay);
    replay.claim.score += 1;
    change_kept_run(&laptop, |kept| kept.replay = replay.to_bytes());
    let mut player = laptop.open(RATMAN);
    let refusal = Event::Refused(ReplayError::Mismatch(replay.tape.ticks()));
    assert_eq!(player.session.take_events(), [Event::Restarted, refusal]);
    assert_eq!((player.session.phase(), player.tick(), kept(&laptop)), (Phase::Ready, 0, vec![]));
}

#[test]
fn two_tabs_keep_each_others_runs_and_replays() {
    let laptop = Laptop::default();
    let (mut one, mut two) = (laptop.open(RATMAN), laptop.open(BLOCKS));
    let ids = [one.play_out(), two.play_out()];
    one.tab.note_other_tab();
    assert_eq!(Vec::from_iter(one.tab.history().all().map(|run| run.id())), ids);
    assert_eq!(recording_of(&mut one.tab, &ids[1]), Some(Ok(two.session.recording())));
}

#[test]
fn a_full_store_is_reported_at_the_end_and_not_during_play() {
    let mut laptop = Laptop::default();
    laptop.store = laptop.store.with_room(0);
    let mut player = laptop.playing(RATMAN, 3.0);
    assert_eq!(player.tab.take_failure(), None);
    player.die();
    player.frame(FRAME);
    assert_eq!(
        [player.tab.take_failure(), player.tab.take_failure()],
        [Some(WriteError::Full), None]
    );
    assert_eq!(Laptop::default().tab().import(&player.tab.save().export()).unwrap().runs, 1);
}

#[test]
fn a_file_is_known_by_what_is_in_it() {
    let (recording, maze) = (golden("blocks-classic-1-novice"), BuiltIn::Attic.maze());
    let [watch, race] = [Purpose::Watch, Purpose::Race].map(|it| recording.clone().route(it));
    for expects_maze in [false, true] {
        let identify = |bytes: &[u8]| identify(bytes, expects_maze);
        let save = Laptop::default().tab().save().export();
        assert_eq!(identify(&save), File::Save(Ok(save)));
        assert_eq!(identify(&recording.replay.to_bytes()), File::Link(Ok(watch.clone())));
        for route in [&watch, &race] {
            let link = format!("https://example.org/{route}。\r\n");
            assert_eq!(identify(link.as_bytes()), File::Link(Ok(route.clone())));
        }
        let cut = ReplayError::from(Unreadable::Cut).into();
        assert_eq!(identify(&recording.replay.to_bytes()[..20]), File::Link(Err(cut)));
        let text = maze.to_text();
        assert_eq!(identify(text.as_bytes()), File::Maze(Grid::read(text.as_bytes())));
        let File::Maze(Err(error)) = identify(b"%%%%%%%\n%P%%%%%\n") else { panic!("not a maze") };
        assert_eq!(error.cause, Cause::TooSmall(nearmiss_sim::ivec2(7, 2)));
    }
    assert_eq!(identify(b"Dear all", false), File::Foreign);
    assert!(matches!(identify(b"", true), File::Maze(Err(error)) if error.cause == Cause::Empty));
}

#[test]
fn each_of_two_kept_runs_of_one_mode_has_its_own_address() {
    const RATMAN: &str = "#/play/ratman/classic";
    let laptop = Laptop::default();
    let mut tabs = [laptop.open(RATMAN), laptop.open(RATMAN)];
    for (player, seconds) in tabs.iter_mut().zip([1.0, 0.5]) {
        player.tap("ArrowLeft");
        player.wait(seconds);
        player.leave();
    }
    let game = nearmiss_games::listing("ratman").unwrap();
    let kept = kept_runs(&mut laptop.tab(), listing("ratman").unwrap()).into_iter();
    let addresses = kept.map(|kept| Route::Continue(game, kept.record.attempt).to_string());
    let ticks: Vec<_> = addresses.map(|address| laptop.open(&address).restored().tick()).collect();
    assert_eq!(ticks, [tabs[1].tick(), tabs[0].tick()]);
}
