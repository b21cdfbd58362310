//! What is in the save, and when.

use crate::support::{FRAME, Laptop, Player, golden};
use nearmiss_client::{
    Phase,
    boards::can_submit,
    files::{File, identify},
    play::{Event, Panel, kept_runs, recording_of},
};
use nearmiss_games::ratman::maze::{BuiltIn, Cause};
use nearmiss_save::{Suspended, WriteError};
use nearmiss_sim::{
    replay::{Replay, ReplayError},
    sealed::Unreadable,
};

const RATMAN: &str = "#/play/ratman/classic";

fn playing(laptop: &Laptop, address: &str, seconds: f32) -> Player {
    let mut player = laptop.open(address);
    player.tap("ArrowLeft");
    player.wait(seconds);
    player
}

fn kept(laptop: &Laptop) -> Vec<String> {
    kept_runs(&mut laptop.tab(), "ratman").iter().map(|kept| kept.route.to_string()).collect()
}

#[test]
fn a_run_that_is_left_comes_back_paused_over_several_frames_and_is_still_ranked() {
    let laptop = Laptop::default();
    let mut first = playing(&laptop, RATMAN, 12.0);
    first.session.interrupt(&mut first.tab);

    let mut again = laptop.reload(RATMAN);
    assert_eq!(again.session.panel(), Panel::Restoring);
    again.wait_until(|session| session.panel() == Panel::Paused);
    assert_eq!(again.session.show.run.digest(), first.session.show.run.digest());
    again.tap("KeyP");
    again.die();
    assert!(can_submit(&mut again.tab, &again.session.summary().unwrap().record));
    assert_eq!(kept(&laptop), [""; 0]);
}

#[test]
fn a_killed_tab_loses_at_most_two_seconds() {
    let laptop = Laptop::default();
    let killed_at = playing(&laptop, RATMAN, 5.0).tick();
    let mut again = laptop.reload(RATMAN);
    again.wait_until(|session| session.panel() == Panel::Paused);
    assert!((killed_at - 240..killed_at).contains(&again.tick()), "{}", again.tick());
}

#[test]
fn ordinary_daily_and_other_runs_are_kept_apart() {
    let laptop = Laptop::default();
    let addresses = ["#/daily/ratman", "#/play/ratman/deluxe?seed=3", "#/play/ratman/deluxe"];
    for address in addresses {
        playing(&laptop, address, 2.5);
    }
    assert_eq!(kept(&laptop), addresses);
}

#[test]
fn a_run_kept_under_a_roundabout_address_comes_back_and_is_let_go_at_its_end() {
    let laptop = Laptop::default();
    let replay = playing(&Laptop::default(), "#/play/ratman", 1.0).session.recording().replay;
    let suspended =
        Suspended { address: "#/play/ratman?utm=x".into(), daily: None, replay: replay.to_bytes() };
    laptop.tab().keep("ratman/deluxe/other", &suspended);
    let mut player = laptop.reload("#/play/ratman/deluxe");
    assert_eq!((player.session.panel(), player.tick()), (Panel::Paused, replay.tape.ticks()));
    player.tap("KeyP");
    player.die();
    assert_eq!(kept(&laptop), [""; 0]);
}

#[test]
fn a_kept_run_that_does_not_play_as_recorded_is_refused_for_a_new_one() {
    let laptop = Laptop::default();
    let mut replay = Replay::clone(&playing(&laptop, RATMAN, 1.0).session.recording().replay);
    replay.claim.score += 1;
    let suspended = Suspended { address: RATMAN.into(), daily: None, replay: replay.to_bytes() };
    laptop.tab().keep("ratman/classic/play", &suspended);
    let mut player = laptop.reload(RATMAN);
    let refusal = Event::Refused(ReplayError::Mismatch(replay.tape.ticks()));
    assert_eq!(player.session.take_events(), [Event::Restarted, refusal]);
    assert_eq!((player.session.phase(), player.tick()), (Phase::Ready, 0));
}

#[test]
fn two_tabs_keep_each_others_runs_and_replays() {
    let laptop = Laptop::default();
    let (mut one, mut two) = (laptop.open(RATMAN), laptop.open("#/play/blocks/classic"));
    let ids = [one.play_out(), two.play_out()];
    one.tab.note_other_tab();
    assert_eq!(Vec::from_iter(one.tab.save().history.all().iter().map(|run| run.id())), ids);
    assert_eq!(recording_of(&mut one.tab, &ids[1]), Some(Ok(two.session.recording())));
}

#[test]
fn a_full_store_is_reported_at_the_end_and_not_during_play() {
    let mut laptop = Laptop::default();
    laptop.store = laptop.store.with_room(0);
    let mut player = playing(&laptop, RATMAN, 3.0);
    assert_eq!(player.tab.take_failure(), None);
    player.die();
    player.frame(FRAME);
    assert_eq!(
        [player.tab.take_failure(), player.tab.take_failure()],
        [Some(WriteError::Full), None]
    );
    assert_eq!(Laptop::default().tab().import(&player.tab.save().export()), Ok(1));
}

#[test]
fn a_file_is_known_by_what_is_in_it() {
    let (recording, maze) = (golden("blocks-classic-1-novice"), BuiltIn::Attic.maze());
    let link = format!("https://example.org/{}\r\n", recording.replay.to_link());
    for expects_maze in [false, true] {
        let identify = |bytes: &[u8]| identify(bytes, expects_maze);
        assert_eq!(identify(&Laptop::default().tab().save().export()), File::Save);
        assert_eq!(identify(&recording.replay.to_bytes()), File::Replay(Ok(recording.clone())));
        assert_eq!(identify(link.as_bytes()), File::Replay(Ok(recording.clone())));
        assert_eq!(
            identify(&recording.replay.to_bytes()[..20]),
            File::Replay(Err(Unreadable::Cut.into()))
        );
        assert_eq!(identify(maze.to_text().as_bytes()), File::Maze(Ok(maze.clone())));
        let File::Maze(Err(error)) = identify(b"#######\n#?#####\n") else { panic!("not a maze") };
        assert_eq!(error.cause, Cause::Unknown('?'));
    }
    assert_eq!(identify(b"", false), File::Replay(Err(Unreadable::Empty.into())));
    assert!(matches!(identify(b"", true), File::Maze(Err(error)) if error.cause == Cause::Empty));
}
