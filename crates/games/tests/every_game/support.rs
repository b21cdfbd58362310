//! What the tests that every game inherits share.

use nearmiss_games::Entry;
use nearmiss_sim::Run;
use nearmiss_stage::{Pen, draw::Draw};

/// The message of a failure. Its reader may never have seen the test.
pub fn broken(Entry { id, .. }: &Entry, part: &str, rule: &str, place: &str) -> String {
    format!("\n{id}, {part}: {rule}\nLook in crates/games/src/{id}/{place}\n")
}

pub fn assert_drawable(entry: &Entry, run: &Run, pen: &Pen) {
    let is_finite = |draw: &Draw| match draw {
        Draw::Sprite(sprite) => {
            (sprite.at * sprite.size * sprite.stretch + sprite.angle + sprite.opacity).is_finite()
        }
        Draw::Lines(points, _) => points.iter().all(|point| point.is_finite()),
        Draw::Layer(_, at) => at.is_finite(),
        Draw::Label(label) => label.at.is_finite(),
        Draw::Part(_) => true,
    };
    let is_drawable = pen.draws.len() > 1 && pen.draws.iter().all(is_finite);
    let rule =
        "A frame must show the scenery and the player, and every place in it must be a number.";
    assert!(is_drawable, "{}", broken(entry, &format!("tick {}", run.tick()), rule, "view/"));
}
