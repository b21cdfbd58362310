//! Two minutes by any device fit in a link, and the player keeps up with a finger.

use nearmiss_client::devices::{Controls, Pointer, PointerPhase, Zone};
use nearmiss_games::Touch;
use nearmiss_sim::{DT, Tape, Vec2, geometry::wave, ticks, vec2};

const SPEED: f32 = 300.0;
/// The header, the claim and the envelope.
const OTHER_BYTES: usize = 100;

/// A hand that never rests, from -1 to 1.
fn wander(seconds: f32) -> Vec2 {
    let along = |slow: f32, fast: f32| 0.7 * wave(seconds * slow) + 0.3 * wave(seconds * fast);
    vec2(along(0.493, 1.162), along(0.366, 0.939))
}

/// The length of the link, and how far the player was from the finger on average as each frame was
/// drawn. Without a `reach`, the hand is on a gamepad.
fn two_minutes(scheme: Touch, reach: Option<f32>) -> (usize, f32) {
    let (mut controls, mut tape) = (Controls::new(scheme), Tape::default());
    let (mut player, mut distance, frames) = (Vec2::ZERO, 0.0, ticks(120.0) / 2);
    let is_on_rail = matches!(scheme, Touch::Drag { is_on_rail: true, .. });
    for frame in 0..frames {
        let hand = wander(frame as f32 / 60.0);
        let at = hand * reach.unwrap_or(0.0);
        let phase =
            if frame == 0 { PointerPhase::Down(Zone::LeftHalf) } else { PointerPhase::Move };
        match reach {
            Some(_) => controls.pointer(&Pointer { id: 1, phase, at, is_secondary: false }, 1.0),
            None => controls.stick = hand,
        }
        for _ in 0..2 {
            let input = controls.take_input();
            tape.push(input);
            let way = if is_on_rail { Vec2::X * input.eight_way().x as f32 } else { input.stick() };
            player += way * SPEED * DT;
            controls.settle(way * SPEED * DT);
        }
        distance += player.distance(if is_on_rail { at.with_y(0.0) } else { at });
    }
    ((tape.pack().len() + OTHER_BYTES) * 4 / 3, distance / frames as f32)
}

#[test]
fn two_minutes_on_a_stick_fit_in_a_link() {
    for reach in [None, Some(60.0)] {
        assert!(two_minutes(Touch::Stick, reach).0 < 1500, "{reach:?}");
    }
}

/// The widest of these sweeps is at times faster than the player can go.
#[test]
fn two_minutes_of_dragging_fit_in_a_link_and_stay_under_the_finger() {
    for (is_on_rail, reach) in [false, true].map(|it| [(it, 20.0), (it, 60.0), (it, 75.0)]).concat()
    {
        let drag = Touch::Drag { speed: SPEED, is_on_rail, holds_action: false, special: None };
        let (characters, behind) = two_minutes(drag, Some(reach));
        assert!(
            characters < 1800 && behind < 5.0,
            "{is_on_rail} {reach}: {characters}, {behind} px"
        );
    }
}
