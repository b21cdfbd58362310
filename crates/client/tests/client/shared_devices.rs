//! Who gets a key or a finger, where several want it.

use crate::support::down;
use nearmiss_client::{
    devices::{Focus, Pointer, PointerPhase, Press, Zone},
    together::{Hand, PlayerField, SharedTouch},
    workshop::WorkshopKey,
};
use nearmiss_save::Command;
use nearmiss_sim::{Button, geometry::Rect, vec2};

/// Three fields of 100 px in a row, with 20 px between them. The last has a gamepad.
fn fields() -> Vec<PlayerField> {
    let field =
        |x, hand| PlayerField { bounds: Rect::around(vec2(x, 50.0), vec2(100.0, 100.0)), hand };
    vec![field(50.0, Hand::Touch), field(170.0, Hand::Touch), field(290.0, Hand::Pad(0))]
}

fn touch(
    screen: &mut SharedTouch,
    id: i32,
    phase: PointerPhase,
    x: f32,
) -> Option<(usize, PointerPhase)> {
    let pointer = Pointer { id, phase, at: vec2(x, 50.0), is_secondary: false };
    screen.assign(pointer, fields).map(|(player, pointer)| (player, pointer.phase))
}

#[test]
fn a_finger_lands_on_a_half_of_the_nearest_field() {
    use {PointerPhase::Down, Zone::*};
    let land = |zone, x| touch(&mut SharedTouch::default(), 1, Down(zone), x);
    assert_eq!(land(LeftHalf, 105.0), Some((0, Down(RightHalf))));
    assert_eq!(land(RightHalf, 115.0), Some((1, Down(LeftHalf))));
    let special = Button(nearmiss_sim::Button::Special);
    assert_eq!(land(special, 200.0), Some((1, Down(special))));
    assert_eq!(land(RightHalf, 290.0), None);
}

#[test]
fn a_finger_stays_its_players_until_it_is_lifted() {
    use PointerPhase::{Down, Move, Up};
    let mut screen = SharedTouch::default();
    touch(&mut screen, 1, Down(Zone::LeftHalf), 20.0);
    touch(&mut screen, 2, Down(Zone::LeftHalf), 170.0);
    assert_eq!(touch(&mut screen, 1, Move, 170.0), Some((0, Move)));
    assert_eq!(touch(&mut screen, 1, Up, 170.0), Some((0, Up)));
    assert_eq!(touch(&mut screen, 1, Move, 20.0), None);
    assert_eq!(touch(&mut screen, 2, Move, 20.0), Some((1, Move)));
}

#[test]
fn in_the_workshop_a_control_keeps_only_the_keys_that_it_needs() {
    use WorkshopKey::*;
    for (code, focus, expected) in [
        ("ArrowLeft", Focus::Page, ForGame),
        ("ArrowLeft", Focus::Slider, ForControl),
        ("KeyA", Focus::Slider, ForGame),
        ("Space", Focus::Slider, ForGame),
        ("Space", Focus::Control, ForControl),
        ("ArrowLeft", Focus::Control, ForGame),
        ("Period", Focus::Slider, Step { forward: true }),
        ("Period", Focus::Stepper, Unused),
        ("KeyP", Focus::Page, PauseOrResume),
        ("Escape", Focus::Page, Unused),
    ] {
        assert_eq!(WorkshopKey::of(&down(code, focus)), expected, "{code} on {focus:?}");
    }
}

#[test]
fn in_the_workshop_a_gamepad_goes_to_the_numbers_and_back_by_pause() {
    let key =
        |command, focus| WorkshopKey::of(&Press { command: Some(command), ..down("Pad9", focus) });
    assert_eq!(key(Command::Pause, Focus::Page), WorkshopKey::ToNumbers);
    assert_eq!(key(Command::Play(Button::Left), Focus::Slider), WorkshopKey::ForControl);
    assert_eq!(key(Command::Pause, Focus::Slider), WorkshopKey::ToGame);
}
