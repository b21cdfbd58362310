//! Several players at one screen.

use crate::{
    classroom::games,
    support::{FRAME, Laptop, down},
};
use nearmiss_api::rooms::Order;
use nearmiss_client::{
    Tab,
    devices::{Focus, PadState},
    together::{Hand, Stage, Versus},
};
use nearmiss_games::replays;
use nearmiss_save::Bindings;
use nearmiss_sim::{Button, Input, replay::Replay};

fn seated(hands: &[Hand]) -> (Versus, Tab) {
    let mut tab = Laptop::default().tab();
    let mut versus =
        Versus::new(&mut tab, games(), games().plan(Some("monsters"), "deluxe", &[], 1));
    hands.iter().for_each(|&hand| versus.join(&mut tab, hand, |number| format!("P{number}")));
    (versus, tab)
}

fn names(versus: &Versus) -> Vec<&str> {
    versus.host.view.as_ref().unwrap().rows.iter().map(|row| &*row.name).collect()
}

fn pad(index: u32, button: usize) -> PadState {
    PadState {
        index,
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
    versus.order(Order::Remove(0));
    for hand in [Hand::Touch, Hand::Keys(1), Hand::Keys(0)] {
        versus.join(&mut tab, hand, |number| format!("P{number}"));
    }
    assert_eq!(names(&versus), ["", "P2", "P3", "P1", "P4"]);
}

#[test]
fn each_player_steers_only_their_own_field_and_a_pause_stops_the_clock() {
    let (mut versus, _) = seated(&[Hand::Keys(0), Hand::Keys(1), Hand::Pad(5)]);
    versus.order(Order::Start { round: 1, afresh: false });
    assert!(["KeyA", "ArrowUp"].iter().all(|code| versus.press(&down(code, Focus::Page))));
    versus.poll_pads(&[pad(5, 15), pad(6, 13)], &Bindings::default());
    let mut frames = 0;
    while versus.stage() != Stage::Results {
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
        assert_eq!(row.result.unwrap().0, replays::verify(&replay).unwrap().status().score);
    }
}
