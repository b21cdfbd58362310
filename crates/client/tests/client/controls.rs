//! Every device gives the rules the very buttons that the simulator would.

use crate::support::{FRAME, Laptop, Player};
use nearmiss_client::devices::{PadState, Pads, Zone};
use nearmiss_games::{Mode, Touch, every_game};
use nearmiss_save::{Bindings, Command};
use nearmiss_sim::{Button, Input, Random, Vec2, vec2};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Hand {
    Keys,
    OtherKeys,
    Cross,
    Stick,
    Screen,
}

impl Hand {
    const ALL: [Self; 5] = [Self::Keys, Self::OtherKeys, Self::Cross, Self::Stick, Self::Screen];

    fn set(self, player: &mut Player, buttons: &[Button], down: bool) {
        for &button in buttons {
            let code = |slot| Bindings::default().code(Command::Play(button), slot).to_owned();
            let is_direction = Input::holding(&[button]).axes() != Vec2::ZERO;
            match self {
                Self::Keys => drop(player.key(&code(0), down)),
                Self::OtherKeys => drop(player.key(&code(1), down)),
                Self::Stick if is_direction => {
                    let held = Input::holding(if down { buttons } else { &[] });
                    player.pad.axes = held.stick().to_array().into();
                }
                Self::Cross | Self::Stick => {
                    player.pad.buttons[code(Bindings::PAD_SLOT)[3..].parse::<usize>().unwrap()] =
                        down;
                }
                Self::Screen if down => {
                    player.land(button as i32, Vec2::ZERO, Zone::Button(button))
                }
                Self::Screen => player.lift(button as i32),
            }
        }
    }
}

/// One of the mode's buttons, or two that do not cancel.
fn some_buttons(mode: &Mode, random: &mut Random) -> Vec<Button> {
    let all: Vec<Button> =
        mode.controls.iter().flat_map(|control| control.buttons).copied().collect();
    let (first, second) = (*random.pick(&all), *random.pick(&all));
    let go_together = first != second && Input::holding(&[first, second]) != Input::NONE;
    if go_together { vec![first, second] } else { vec![first] }
}

/// Plays a script, each step by the hand that `choose` gives, and checks the tape tick by tick.
fn check_script(address: &str, mode: &Mode, mut choose: impl FnMut() -> Hand) {
    let (mut player, mut random) = (Laptop::default().open(address), Random::new(7, 0));
    player.tap("Enter");
    let mut expected = Vec::new();
    for _ in 0..20 {
        let (hand, buttons) = (choose(), some_buttons(mode, &mut random));
        let fires =
            hand == Hand::Screen && matches!(mode.touch, Touch::Drag { holds_action: true, .. });
        let held = Input::holding(&buttons);
        for (down, input) in [(true, held.with_action(held.action || fires)), (false, Input::NONE)]
        {
            hand.set(&mut player, &buttons, down);
            player.wait(3.0 * FRAME);
            expected.resize(player.tick() as usize, input);
        }
    }
    let tape = player.session.runner.run.tape();
    let played: Vec<Input> = (0..tape.ticks()).filter_map(|tick| tape.after(tick)).collect();
    assert!(played.len() >= 60, "{address} ended at once");
    assert_eq!(played, expected, "{address}");
}

#[test]
fn every_mode_is_played_alike_by_every_device_and_by_a_mix_of_them() {
    for entry in every_game() {
        for mode in entry.current_modes() {
            let address = format!("#/play/{}/{}?seed=1", entry.id, mode.id);
            for hand in Hand::ALL {
                check_script(&address, mode, || hand);
            }
            let mut random = Random::new(3, 0);
            check_script(&address, mode, || *random.pick(&Hand::ALL));
        }
    }
}

/// Classic's plane starts at 240, and moves 2.5 px a tick.
fn plane() -> Player {
    Laptop::default().open("#/play/shooter/classic?seed=1")
}

fn held(player: &mut Player) -> Input {
    player.frame(FRAME);
    player.session.controls.latest()
}

#[test]
fn a_drag_is_followed_no_faster_than_keys_and_then_rests() {
    let mut player = plane();
    player.land(1, Vec2::ZERO, Zone::LeftHalf);
    player.slide(1, vec2(50.0, 0.0));
    player.wait(0.1);
    assert_eq!(player.place().x, 240.0 + 2.5 * player.tick() as f32);
    player.wait(0.5);
    assert_eq!((player.place().x, held(&mut player)), (340.0, Input::NONE.with_action(true)));
}

#[test]
fn a_drag_past_the_wall_turns_back_at_once() {
    let mut player = plane();
    player.land(1, Vec2::ZERO, Zone::LeftHalf);
    player.slide(1, vec2(-500.0, 0.0));
    player.wait(1.0);
    let wall = player.place().x;
    player.slide(1, vec2(-490.0, 0.0));
    player.wait(0.2);
    assert_eq!(player.place().x, wall + 20.0);
}

#[test]
fn keys_take_over_from_a_drag_and_hand_back_to_it() {
    let mut player = plane();
    player.land(1, Vec2::ZERO, Zone::LeftHalf);
    player.slide(1, vec2(80.0, 0.0));
    player.wait(0.1);
    let (dragged_to, from) = (player.place().x, player.tick());
    player.key("ArrowLeft", true);
    player.wait(0.2);
    player.key("ArrowLeft", false);
    let left_at = dragged_to - 2.5 * (player.tick() - from) as f32;
    player.wait(0.3);
    assert_eq!(player.place().x, left_at);
    player.slide(1, vec2(90.0, 0.0));
    player.wait(0.2);
    assert_eq!(player.place().x, left_at + 20.0);
}

#[test]
fn a_drag_may_begin_on_an_arrow() {
    let mut player = plane();
    player.land(1, Vec2::ZERO, Zone::Button(Button::Left));
    player.slide(1, vec2(15.0, 0.0));
    player.slide(1, vec2(30.0, 0.0));
    player.wait(0.5);
    assert_eq!(player.place().x, 300.0);
}

#[test]
fn a_second_finger_focuses_and_the_bomb_button_does_not() {
    let mut player = Laptop::default().open("#/play/shooter/deluxe?seed=1");
    player.land(1, Vec2::ZERO, Zone::LeftHalf);
    assert_eq!(held(&mut player), Input::NONE);
    player.land(2, Vec2::X, Zone::RightHalf);
    assert_eq!(held(&mut player), Input::NONE.with_action(true));
    player.lift(2);
    player.land(3, Vec2::X, Zone::Button(Button::Special));
    assert_eq!(held(&mut player), Input::NONE.with_special(true));
}

#[test]
fn a_finger_swipes_again_without_lifting_until_a_key_takes_over() {
    let mut player = Laptop::default().open("#/play/ratman/classic?seed=1");
    player.land(1, Vec2::ZERO, Zone::LeftHalf);
    for (to, (x, y)) in
        [(vec2(-11.0, 0.0), (0, 0)), (vec2(-12.0, 3.0), (-1, 0)), (vec2(-14.0, -9.0), (0, -1))]
    {
        player.slide(1, to);
        assert_eq!(held(&mut player), Input::toward(x, y));
    }
    player.key("ArrowRight", true);
    assert_eq!(held(&mut player), Input::toward(1, 0));
    player.key("ArrowRight", false);
    assert_eq!(held(&mut player), Input::NONE);
}

#[test]
fn one_thumb_slides_along_the_rocker_while_the_other_thrusts() {
    let mut player = Laptop::default().open("#/play/asteroids/classic?seed=1");
    player.land(1, vec2(50.0, 16.0), Zone::Button(Button::Up));
    player.land(2, vec2(300.0, 50.0), Zone::Button(Button::Right));
    assert_eq!(held(&mut player), Input::toward(1, -1));
    player.slide(1, vec2(50.0, 104.0));
    player.slide(2, vec2(250.0, 90.0));
    assert_eq!(held(&mut player), Input::toward(1, 1));
}

#[test]
fn the_touch_stick_leans_by_degrees_and_reaches_its_corners() {
    let mut player = Laptop::default().open("#/play/monsters/deluxe?seed=1");
    player.land(1, Vec2::ZERO, Zone::LeftHalf);
    for (to, steps) in [
        (vec2(6.0, 0.0), vec2(0.0, 0.0)),
        (vec2(13.0, 0.0), vec2(1.0, 0.0)),
        (vec2(20.0, -20.0), vec2(3.0, -3.0)),
    ] {
        player.slide(1, to);
        assert_eq!(held(&mut player).axes(), steps / 3.0);
    }
}

#[test]
fn a_hat_is_a_cross_and_other_axes_are_buttons() {
    let (mut pads, bindings) = (Pads::default(), Bindings::default());
    let mut changes = |hat: f32, trigger: f32| {
        let pad = PadState { axes: vec![0.2, -0.1, trigger, hat], ..PadState::default() };
        let presses = pads.poll(&[pad], &bindings).into_iter();
        let sign = |down| if down { "↓" } else { "↑" };
        presses
            .map(|press| format!("{}{}", sign(press.down), press.code))
            .collect::<Vec<_>>()
            .join(" ")
    };
    assert_eq!(changes(3.286, 0.0), "");
    assert_eq!(changes(-1.0, 0.0), "↓Pad12");
    assert_eq!(changes(-0.714, 0.0), "↓Pad15");
    assert_eq!(changes(0.143, 0.0), "↑Pad12 ↑Pad15 ↓Pad13");
    assert_eq!(changes(0.714, 1.0), "↑Pad13 ↓PadAxis2+ ↓Pad14");
    assert_eq!(changes(1.286, 0.0), "↑PadAxis2+ ↑Pad14");
    assert_eq!(changes(0.0, 0.0), "");
}
