//! Starting, pausing and ending a run.

use crate::support::{BLOCKS, FRAME, Laptop, Player, golden};
use nearmiss_api::Counts;
use nearmiss_client::{
    Phase,
    boards::can_submit,
    devices::{Focus, Zone},
    play::{Event, Panel, Pause, Verdict},
    route::{FreePlay, Purpose, Route},
    share,
};
use nearmiss_games::ratman::maze::BuiltIn;
use nearmiss_sim::{Outcome, Vec2};

const GUARDED: Panel = Panel::Result { is_guarded: true };
const OPEN: Panel = Panel::Result { is_guarded: false };

#[test]
fn game_keys_and_enter_start_a_run_and_moving_the_focus_never_does() {
    for (code, focus, starts) in [
        ("Enter", Focus::Page, true),
        ("NumpadEnter", Focus::Page, true),
        ("Space", Focus::Page, true),
        ("KeyX", Focus::Page, true),
        ("ArrowUp", Focus::Control, true),
        ("Pad0", Focus::Page, true),
        ("Tab", Focus::Page, false),
        ("ShiftLeft", Focus::Page, false),
        ("ShiftRight", Focus::Control, false),
        ("Enter", Focus::Control, false),
        ("Space", Focus::Control, false),
        ("Pad13", Focus::Control, false),
        ("KeyM", Focus::Page, false),
    ] {
        let mut player = Laptop::default().open(BLOCKS);
        player.focus = focus;
        let is_used = player.tap(code);
        let phase = if starts { Phase::Playing } else { Phase::Ready };
        assert_eq!((player.session.phase(), is_used), (phase, starts), "{code} on {focus:?}");
    }
}

#[test]
fn a_pads_pause_button_leads_to_the_ready_screens_links_and_back() {
    let mut player = Laptop::default().open(BLOCKS);
    player.tap("Pad9");
    player.focus = Focus::Control;
    player.tap("Pad9");
    assert_eq!(player.session.take_events(), [Event::FocusControls, Event::FocusField]);
}

#[test]
fn a_pause_releases_every_key_and_ends_with_a_count() {
    let mut player = Laptop::default().open("#/play/shooter/classic?seed=1");
    player.key("ArrowLeft", true);
    player.wait(0.1);
    player.session.interrupt(&mut player.tab);
    let (tick, place) = (player.tick(), player.place());
    assert_eq!((player.frame(1.0), player.session.panel()), (false, Panel::Paused(Pause::Plain)));
    player.tap("KeyP");
    let mut panels = Vec::new();
    while player.tick() == tick {
        panels.push(player.session.panel());
        player.frame(FRAME);
    }
    panels.dedup();
    assert_eq!(panels, [Panel::Count(3), Panel::Count(2), Panel::Count(1), Panel::None]);
    player.wait(0.2);
    assert_eq!(player.place(), place);
}

#[test]
fn a_slow_frame_plays_a_tenth_of_a_second_and_a_stall_pauses() {
    let mut player = Laptop::default().open(BLOCKS);
    player.tap("Enter");
    player.frame(0.4);
    let tick = player.tick();
    assert!((12..=13).contains(&tick), "{tick}");
    player.frame(0.6);
    assert_eq!((player.tick(), player.session.phase()), (tick, Phase::Paused));
}

fn just_dead() -> Player {
    let mut player = Laptop::default().open(BLOCKS);
    player.tap("Enter");
    player.die();
    player
}

/// The seconds from the end until the result takes presses, with `hands` called before each frame.
fn guarded_for(mut hands: impl FnMut(&mut Player, u32)) -> f32 {
    let (mut player, mut frames) = (just_dead(), 0);
    while player.session.panel() != OPEN {
        hands(&mut player, frames);
        assert_eq!(player.session.phase(), Phase::Over, "dismissed in frame {frames}");
        player.frame(FRAME);
        frames += 1;
    }
    (frames as f32 * FRAME * 10.0).round() / 10.0
}

#[test]
fn the_result_takes_no_press_until_the_hands_have_rested() {
    assert_eq!(guarded_for(|_, _| {}), 0.5);
    for code in ["Space", "Enter", "KeyR", "Escape", "Pad1", "ArrowDown"] {
        let tapping = |until| {
            move |player: &mut Player, frame| {
                if frame % 15 == 0 && frame <= until {
                    assert!(player.tap(code), "{code} reached the page");
                }
            }
        };
        assert_eq!([guarded_for(tapping(45)), guarded_for(tapping(1000))], [1.1, 1.5], "{code}");
    }
    let slow_taps = |player: &mut Player, frame| match frame % 36 {
        0 => player.land(1, Vec2::ZERO, Zone::LeftHalf),
        24 => player.lift(1),
        _ => {}
    };
    assert_eq!(guarded_for(slow_taps), 1.5);
    assert_eq!(guarded_for(|player, _| player.pad.axes[0] = 1.0), 1.5);
}

#[test]
fn the_result_shows_while_it_is_guarded_and_then_one_press_plays_again() {
    let mut player = just_dead();
    player.key("ArrowLeft", true);
    player.wait(0.6);
    assert_eq!(player.session.panel(), GUARDED);
    assert!(!player.tap("KeyM") && !player.tap("F5"));
    player.wait(1.0);
    player.focus = Focus::Control;
    assert!(!player.tap("Space"), "it is for the button that has the focus");
    player.focus = Focus::Start;
    player.tap("Space");
    player.frame(0.0);
    assert_eq!((player.session.phase(), player.tick()), (Phase::Playing, 1));
    assert!(player.session.controls.latest().action);
}

#[test]
fn one_answer_decides_bests_totals_practice_boards_and_pictures() {
    let level = FreePlay { level: BuiltIn::Pantry.maze().pack(), ..ordinary("ratman") };
    let own_maze = Route::from(level).to_string();
    let race = golden("blocks-classic-1-novice").route(Purpose::Race).to_string();
    for (address, speed, counts) in [
        (BLOCKS, 100, Counts::Everywhere),
        ("#/daily/blocks", 100, Counts::Everywhere),
        ("#/play/blocks/classic?seed=4", 100, Counts::OnThisDevice),
        (&race, 100, Counts::OnThisDevice),
        (&own_maze, 100, Counts::OnItsLevel),
        ("#/play/shooter/deluxe?from=1", 100, Counts::Nowhere),
        (BLOCKS, 75, Counts::Nowhere),
    ] {
        let mut player = Laptop::default().open(address);
        player.tab.change_settings(|settings| settings.speed = speed);
        assert_eq!(player.session.counts(&player.tab), counts, "{address}");
        player.play_out();
        let (run, tab) = (&player.session.summary().unwrap().record, &mut player.tab);
        let pictured = share::standing(tab, &player.session.recording()).1.unwrap();
        assert_eq!((run.counts, pictured), (counts, counts), "{address}");
        assert_eq!(can_submit(tab, run), counts.is_ranked(), "{address}");
        let (history, category) = (tab.history(), &run.category);
        let is_in = [history.best(category).is_some(), history.totals(category).runs == 1];
        assert_eq!(is_in, [counts.as_a_best(); 2], "{address}");
        assert_eq!(history.checkpoint(category), 0, "{address}");
    }
}

fn ordinary(game: &str) -> FreePlay {
    let game = nearmiss_games::listing(game).unwrap();
    FreePlay::ordinary(game, game.lead_mode())
}

#[test]
fn the_score_decides_a_race_although_both_die() {
    let run_for = |address: &str, seconds| {
        let mut player = Laptop::default().open(address);
        player.tap("Enter");
        player.wait(seconds);
        player.key("ArrowLeft", true);
        player.die();
        assert_eq!(player.session.summary().unwrap().record.outcome, Outcome::Lost);
        player.session
    };
    let ghost = run_for("#/play/monsters/classic?seed=4", 0.1);
    let race = ghost.recording().route(Purpose::Race).to_string();
    let results = [0.0, 0.1, 0.2].map(|seconds| run_for(&race, seconds).verdict());
    assert_eq!(results, [Verdict::RaceLost, Verdict::RaceTied, Verdict::RaceWon]);
    assert_eq!(ghost.verdict(), Verdict::GameOver);
}

#[test]
fn a_ghost_keeps_step_and_is_the_rival() {
    let recording = golden("blocks-classic-1-ace");
    let mut player = Laptop::default().open(&recording.route(Purpose::Race).to_string());
    player.tap("Enter");
    player.wait(0.5);
    let picture = player.session.run_view();
    let ghost = &picture.ghost.unwrap().run;
    assert_eq!((ghost.tick(), picture.rival), (player.tick(), Some(ghost.status().score)));
}
