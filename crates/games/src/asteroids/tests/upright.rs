//! On an upright phone the field is shown a quarter turn to the left.

use crate::{
    asteroids::{ENTRY, rules::slingshot::CENTRE, view::art::ICE},
    pilot::Skill,
    testing::finale,
};
use nearmiss_sim::{Vec2, ticks};
use nearmiss_stage::{Color, Paint, Pen, draw::Draw};
use std::f32::consts::FRAC_PI_2;

/// A frame from early in the first pass round the black hole.
fn frame(is_turned: bool) -> Vec<Draw> {
    let mut run = ENTRY.start(ENTRY.lead_mode(), &finale(1)).unwrap();
    (ENTRY.pilot)(Skill::Good.play_style(), 1).fly(&mut run, ticks(4.5));
    let mut pen = Pen::default();
    pen.is_turned = is_turned;
    (ENTRY.scene)(&run).draw(&run, 1.0, None, &mut pen);
    pen.draws
}

/// The points of the first line that is drawn in this colour and width.
fn line(draws: &[Draw], color: Color, width: f32) -> &[Vec2] {
    let mut lines = draws.iter().filter_map(|draw| match draw {
        Draw::Lines(points, paint) if *paint == Paint::Stroke(color, width) => Some(points),
        _ => None,
    });
    lines.next().unwrap()
}

#[test]
fn words_and_gauges_read_upright_however_the_field_is_turned() {
    for (is_turned, angle, right, up) in
        [(false, 0.0, Vec2::X, Vec2::NEG_Y), (true, FRAC_PI_2, Vec2::Y, Vec2::X)]
    {
        let draws = frame(is_turned);
        let mut angles = Vec::new();
        for draw in &draws {
            if let Draw::Label(label) = draw {
                angles.push(label.angle);
            }
        }
        angles.dedup();
        assert_eq!(angles, [angle]);
        let shield = line(&draws, ICE, 10.0);
        assert_eq!((shield[1] - shield[0]).normalize().round(), right);
        assert_eq!(line(&draws, Color::NEAR_MISS, 8.0)[0], CENTRE + up * 74.0);
    }
}
