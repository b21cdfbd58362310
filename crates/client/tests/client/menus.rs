//! Moving through controls, binding keys, and what keys are called.

use crate::support::{Laptop, down, entry};
use nearmiss_client::devices::{
    Focus, Keycap, Keycaps, Press, Rebinding, Rebound, Slot,
    focus::{Steer, nearest, steer},
};
use nearmiss_save::{Bindings, Command, Memory};
use nearmiss_sim::{Button, Vec2, geometry::Rect, vec2};

const EMPTY: Focus = Focus::Text { at_start: true, at_end: true };
const MIDWAY: Focus = Focus::Text { at_start: false, at_end: false };

#[test]
fn directions_lead_out_of_every_kind_of_control() {
    let [up, right] = [Vec2::NEG_Y, Vec2::X].map(|way| Some(Steer::Move(way)));
    for (code, focus, expected) in [
        ("ArrowUp", Focus::Control, up),
        ("KeyW", Focus::Control, up),
        ("ArrowUp", MIDWAY, up),
        ("ArrowRight", EMPTY, right),
        ("Pad15", MIDWAY, right),
        ("Escape", MIDWAY, Some(Steer::LeaveField)),
        ("Escape", Focus::Control, Some(Steer::Menu)),
        ("ArrowUp", Focus::Slider, up),
        ("ArrowRight", Focus::Slider, None),
        ("Pad15", Focus::Slider, Some(Steer::Adjust { up: true })),
        ("ArrowUp", Focus::Stepper, None),
        ("ArrowRight", Focus::Stepper, right),
        ("Pad14", Focus::Stepper, Some(Steer::Adjust { up: false })),
        ("Pad0", Focus::Control, Some(Steer::Click)),
        ("Pad1", Focus::Control, Some(Steer::Back)),
        ("Space", Focus::Control, None),
    ] {
        let press = down(code, focus);
        assert_eq!((press.is_typing(), steer(&press)), (false, expected), "{code} on {focus:?}");
    }
}

#[test]
fn a_text_field_keeps_its_letters_and_its_caret() {
    for code in ["KeyW", "KeyR", "Space", "Enter", "ArrowLeft", "ArrowRight"] {
        assert!(down(code, MIDWAY).is_typing(), "{code}");
    }
    assert!(Press { repeat: true, ..down("ArrowLeft", EMPTY) }.is_typing());
}

#[test]
fn the_focus_goes_to_the_nearest_control_that_shows_and_prefers_a_straight_line() {
    let at = |x, y| Rect::around(vec2(x, y), Vec2::splat(40.0));
    let hidden = Rect::around(vec2(0.0, 50.0), Vec2::ZERO);
    let controls = [hidden, at(0.0, 0.0), at(90.0, 60.0), at(0.0, 150.0)];
    let from_second = |way| nearest(Some(controls[1]), &controls, way);
    assert_eq!([Vec2::Y, Vec2::X, Vec2::NEG_Y].map(from_second), [Some(3), Some(2), None]);
    assert_eq!(nearest(None, &controls, Vec2::Y), Some(1));
}

#[test]
fn a_slot_takes_the_next_press_of_its_own_device_and_esc_cancels() {
    const ACTION: Command = Command::Play(Button::Action);
    for (column, code, outcome, bound) in [
        (0, "KeyJ", Rebound::Done, "KeyJ"),
        (0, "KeyP", Rebound::Swapped(Command::Pause), "KeyP"),
        (0, "Escape", Rebound::Cancelled, "Space"),
        (0, "Pad2", Rebound::Cancelled, "Space"),
        (Bindings::PAD_SLOT, "Escape", Rebound::Cancelled, "Pad0"),
        (Bindings::PAD_SLOT, "PadAxis3-", Rebound::Done, "PadAxis3-"),
    ] {
        let (laptop, mut rebinding, press) =
            (Laptop::default(), Rebinding::default(), down(code, Focus::Control));
        rebinding.toggle(Slot { row: ACTION.index(), column });
        assert_eq!(rebinding.press(&mut laptop.tab(), &press), Some(outcome), "{code}");
        assert_eq!(laptop.tab().settings().bindings.code(ACTION, column), bound);
        assert!(rebinding.is_spent(&Press { down: false, ..press.clone() }));
        assert_eq!(rebinding.press(&mut laptop.tab(), &press), None);
    }
}

#[test]
fn a_key_is_called_what_is_printed_on_it() {
    let store = Memory::default();
    let mut keycaps = Keycaps(Box::new(store.clone()));
    let typed = [
        ("KeyW", "z"),
        ("KeyW", "Z"),
        ("KeyD", "d"),
        ("Semicolon", "m"),
        ("KeyA", "ф"),
        ("KeyS", "Process"),
        ("Numpad1", "1"),
    ];
    let news = typed.map(|(code, typed)| keycaps.learn(code, typed));
    assert_eq!(news, [true, false, false, true, false, false, false]);

    let after_a_reload = Keycaps(Box::new(store));
    for (code, label) in [
        ("KeyW", "Z"),
        ("Semicolon", "M"),
        ("KeyA", "A"),
        ("BracketLeft", "["),
        ("Digit1", "1"),
        ("NumpadAdd", "Num +"),
        ("Escape", "Esc"),
        ("Pad9", "Start"),
    ] {
        assert_eq!(after_a_reload.cap(code), Keycap::Printed(label.into()));
    }
    let others = ["ArrowUp", "Pad14", "Pad16", "PadAxis3+"].map(|code| after_a_reload.cap(code));
    let (up, left) = (Keycap::Arrow(Button::Up), Keycap::Arrow(Button::Left));
    assert_eq!(others, [up, left, Keycap::PadButton(16), Keycap::PadAxis("3+".into())]);
}

#[test]
fn a_card_never_opens_on_a_wreck() {
    // On this seed the ace crashes within its head start.
    let demo = nearmiss_client::Demo::start(entry("blocks"), 55);
    assert_eq!(demo.runner.run.tick(), nearmiss_sim::ticks(7.0));
    assert!(!demo.runner.run.is_over());
}
