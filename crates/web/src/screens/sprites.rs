//! The benchmark's scene: 2,000 moving, turning, see-through sprites, through the games' own
//! renderer. It is in no released site.

use super::{Opened, Screen, Shell, screen::ActionHandler};
use crate::{
    platform::{canvas::Painter, dom},
    ui,
};
use nearmiss_sim::{Vec2, geometry::wrap, vec2};
use nearmiss_stage::{
    Art, Paint, Pen,
    art::{art, path},
    rgb,
};

const SIZE: Vec2 = vec2(800.0, 600.0);

static ROCK: Art = art(
    12.0,
    &[
        path("M12 0 4 11-10 7-10-7 4-11z").fill(rgb(0xff8a5c)),
        path("M12 0 4 11 0 0z").fill(rgb(0xffd24a)),
    ],
);

struct Sprites {
    painter: Painter,
    pen: Pen,
}

pub fn open(_: &mut Shell) -> Opened {
    ui::show("Sprites", &maud::html! { canvas {} });
    let mut painter = Painter::new(dom::get("main canvas"), true);
    painter.resize(SIZE, 1.0);
    Ok(Box::new(Sprites { painter, pen: Pen::default() }))
}

impl ActionHandler for Sprites {
    type Action = ();

    fn act(&mut self, _: &mut Shell, (): (), _: &str) {}
}

impl Screen for Sprites {
    fn frame(&mut self, _: &mut Shell, seconds: f32) -> bool {
        let pen = &mut self.pen;
        pen.time += seconds;
        pen.draws.clear();
        pen.rect(Vec2::ZERO, SIZE, 0.0, Paint::Fill(rgb(0x001022)));
        for index in 0..2000u16 {
            let number = f32::from(index);
            let time = pen.time;
            let x = wrap(number * 37.0 + time * f32::from(40 + index % 90), SIZE.x);
            let y = wrap(number * 91.0 + time * f32::from(30 + index % 70), SIZE.y);
            pen.sprite(&ROCK, vec2(x, y)).turn(number + time * f32::from(1 + index % 3)).fade(0.7);
        }
        self.painter.paint(&pen.draws, Vec2::ZERO);
        true
    }
}
