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
            player += input.stick() * SPEED * DT;
            controls.settle(input.stick() * SPEED * DT);
        }
        distance += player.distance(at);
    }
    ((tape.pack().len() + OTHER_BYTES) * 4 / 3, distance / frames as f32)
}

#[test]
fn two_minutes_fit_in_a_link() {
    let drag = Touch::Drag { speed: SPEED, holds_action: false, special: None };
    let links = [
        (Touch::Stick, None),
        (Touch::Stick, Some(60.0)),
        (drag, Some(60.0)),
        (drag, Some(20.0)),
        (drag, Some(75.0)),
    ]
    .map(|(scheme, reach)| two_minutes(scheme, reach));
    assert!(links.iter().all(|&(characters, _)| characters < 200), "{links:?}");
}
