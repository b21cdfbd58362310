//! Several players at one screen.

use crate::{
    classroom::games,
    support::{FRAME, Laptop, down},
};
use nearmiss_client::{
    Tab,
    devices::{Focus, PadState},
    together::{Choices, Hand, HostAction, KeyUse, RoomPhase, Versus},
};
use nearmiss_games::replays;
use nearmiss_save::{Bindings, Memory};
use nearmiss_sim::{Button, Input, replay::Replay};

const NOTHING: usize = 99;
const A: usize = 0;
const LEFT: usize = 14;
const RIGHT: usize = 15;

fn act(versus: &mut Versus, action: HostAction) {
    let choices = Choices::new(&mut Laptop::default().tab(), games(), &Memory::default());
    versus.act(action, "", &choices).unwrap();
}

/// What each player's next tick would be given.
fn inputs(versus: &mut Versus) -> Vec<Input> {
    let racers = versus.rivals.iter_mut().flat_map(|rival| &mut rival.racer);
    racers.map(|racer| racer.controls.take_input()).collect()
}

fn seated(hands: &[Hand]) -> (Versus, Tab) {
    let mut tab = Laptop::default().tab();
    let mut versus = Versus::new(
        &mut tab,
        games(),
        games().plan(Some("monsters"), "deluxe", &[], 1),
        str::to_lowercase,
    );
    let index = |hand: &Hand| if let Hand::Pad(index) = hand { Some(*index) } else { None };
    let pads: Vec<_> = hands.iter().filter_map(index).map(|index| pad(index, NOTHING)).collect();
    versus.poll_pads(&pads, &Bindings::default());
    hands.iter().for_each(|&hand| versus.join(&mut tab, hand, |number| format!("P{number}")));
    (versus, tab)
}

fn names(versus: &Versus) -> Vec<&str> {
    versus.host.view.as_ref().unwrap().rows.iter().map(|row| &*row.name).collect()
}

fn pad(index: u32, button: usize) -> PadState {
    PadState {
        index,
        model: "Pad".into(),
        is_standard: true,
        buttons: (0..16).map(|it| it == button).collect(),
        axes: vec![0.0; 2],
    }
}

#[test]
fn each_hand_has_one_seat_and_there_are_four() {
    let (mut versus, mut tab) = seated(&[Hand::Keys(1), Hand::Keys(1), Hand::Touch, Hand::Pad(2)]);
    assert_eq!(
        versus.poll_pads(&[pad(2, 0), pad(3, 14), pad(4, 0)], &Bindings::default()),
        Some(Hand::Pad(4))
    );
    act(&mut versus, HostAction::Remove(0));
    for hand in [Hand::Touch, Hand::Keys(1), Hand::Keys(0)] {
        versus.join(&mut tab, hand, |number| format!("P{number}"));
    }
    assert_eq!(names(&versus), ["", "P2", "P3", "P1", "P4"]);
    let trails: Vec<_> = versus.rivals.iter().map(|rival| rival.client.outfit.trail).collect();
    assert_eq!(trails, [1, 2, 0, 3]);
}

#[test]
fn each_player_steers_only_their_own_field_and_a_pause_stops_the_clock() {
    let (mut versus, _) = seated(&[Hand::Keys(0), Hand::Keys(1), Hand::Pad(5)]);
    act(&mut versus, HostAction::Start);
    assert!(
        ["KeyA", "ArrowUp"]
            .iter()
            .all(|code| versus.press(&down(code, Focus::Page)) == KeyUse::Used)
    );
    versus.poll_pads(&[pad(5, 15), pad(6, 13)], &Bindings::default());
    let mut frames = 0;
    while versus.phase() != RoomPhase::Results {
        frames += 1;
        versus.is_paused = (1000..1600).contains(&frames);
        versus.frame(FRAME);
    }
    assert_eq!(frames / 60, 8 + 60 + 10);
    for (row, button) in versus.host.view.as_ref().unwrap().rows.iter().zip([
        Button::Left,
        Button::Up,
        Button::Right,
    ]) {
        let replay = Replay::from_bytes(versus.best_try(row.seat).unwrap()).unwrap();
        assert_eq!(
            replay.tape.spans().map(|it| it.0).collect::<Vec<_>>(),
            [Input::holding(&[button])]
        );
        assert_eq!(row.result.unwrap().best, replays::verify(&replay).unwrap().status().score);
    }
}

#[test]
fn a_gamepad_that_comes_back_under_another_number_keeps_its_player() {
    let (mut versus, _) = seated(&[Hand::Pad(0), Hand::Pad(1)]);
    act(&mut versus, HostAction::Start);
    versus.poll_pads(&[pad(1, NOTHING)], &Bindings::default());
    assert!(versus.is_paused && versus.rivals[0].is_unplugged);
    versus.poll_pads(&[pad(1, RIGHT), pad(2, LEFT)], &Bindings::default());
    assert_eq!(inputs(&mut versus), [Input::toward(-1, 0), Input::toward(1, 0)]);
}

#[test]
fn gamepads_that_cannot_be_told_apart_steer_nobody_until_each_claims_a_seat() {
    let (mut versus, mut tab) = seated(&[Hand::Pad(0), Hand::Pad(1)]);
    let bindings = Bindings::default();
    act(&mut versus, HostAction::Start);
    versus.poll_pads(&[], &bindings);
    versus.poll_pads(&[pad(0, RIGHT), pad(1, LEFT)], &bindings);
    assert_eq!(inputs(&mut versus), [Input::NONE; 2]);
    for pads in [[pad(0, NOTHING), pad(1, A)], [pad(0, A), pad(1, NOTHING)]] {
        let asking = versus.poll_pads(&pads, &bindings).unwrap();
        versus.join(&mut tab, asking, |_| unreachable!());
    }
    versus.poll_pads(&[pad(0, RIGHT), pad(1, LEFT)], &bindings);
    assert_eq!(inputs(&mut versus), [Input::toward(-1, 0), Input::toward(1, 0)]);
}

#[test]
fn another_model_in_a_gamepads_place_does_not_steer_its_player() {
    let (mut versus, _) = seated(&[Hand::Pad(0)]);
    act(&mut versus, HostAction::Start);
    let other = PadState { model: "Other".into(), ..pad(0, RIGHT) };
    versus.poll_pads(&[other], &Bindings::default());
    assert_eq!(inputs(&mut versus), [Input::NONE]);
}

#[test]
fn the_twins_of_the_right_hand_players_keys_are_not_theirs() {
    let (mut versus, _) = seated(&[Hand::Keys(1)]);
    act(&mut versus, HostAction::Start);
    let mut after = |codes: [&str; 2]| {
        codes.iter().for_each(|code| _ = versus.press(&down(code, Focus::Page)));
        inputs(&mut versus)
    };
    assert_eq!(after(["ShiftLeft", "NumpadEnter"]), [Input::NONE]);
    assert_eq!(
        after(["ShiftRight", "Enter"]),
        [Input::holding(&[Button::Action, Button::Special])]
    );
}

#[test]
fn a_players_slash_never_reaches_the_browser_and_the_pages_own_keys_do() {
    let (mut versus, _) = seated(&[Hand::Keys(1)]);
    let uses = |versus: &mut Versus| {
        ["Slash", "Enter", "ArrowDown", "Tab"].map(|it| versus.press(&down(it, Focus::Control)))
    };
    let expected = [KeyUse::Used, KeyUse::Unused, KeyUse::Unused, KeyUse::Unused];
    assert_eq!(uses(&mut versus), expected);
    assert_eq!(versus.press(&down("KeyJ", Focus::Page)), KeyUse::Joins(Hand::Keys(2)));
    act(&mut versus, HostAction::Start);
    versus.interrupt();
    assert_eq!(uses(&mut versus), expected);
}

#[test]
fn the_captions_have_each_score_at_once_and_an_early_end_keeps_it() {
    let (mut versus, _) = seated(&[Hand::Keys(0), Hand::Keys(1)]);
    act(&mut versus, HostAction::Start);
    versus.press(&down("KeyA", Focus::Page));
    let mut bests = [0; 2];
    for _ in 0..20 * 60 {
        versus.frame(FRAME);
        for standing in versus.standings() {
            let seat = usize::from(standing.row.seat);
            let score = versus.rivals[seat].racer.as_ref().unwrap().runner.run.status().score;
            bests[seat] = bests[seat].max(score);
            assert_eq!(standing.score, Some(bests[seat]));
        }
    }
    act(&mut versus, HostAction::End);
    while versus.phase() != RoomPhase::Results {
        versus.frame(FRAME);
    }
    let rows = &versus.host.view.as_ref().unwrap().rows;
    assert!(bests[0] > 0 && rows.iter().map(|row| row.result.unwrap().best).eq(bests));
}
