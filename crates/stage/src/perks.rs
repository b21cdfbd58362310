//! How perks look: a picture and a few words each, on the field.

use crate::{
    Art, Color, Paint, Pen, Text,
    art::{art, circle},
    rgb, text,
};
use nearmiss_sim::{Journey, Perk, Vec2, geometry::wave};

pub struct PerkCard {
    pub name: Text,
    pub does: Text,
    pub picture: Art,
}

/// A [`PerkCard`] from its name, what it does, and a path within 16 px of the centre.
#[macro_export]
macro_rules! perk_card {
    ($name:expr, $does:expr, $path:expr $(,)?) => {
        $crate::PerkCard {
            name: $name,
            does: $does,
            picture: $crate::art::art(
                20.0,
                &[$crate::art::path($path).stroke($crate::Color::WHITE, 3.0)],
            ),
        }
    };
}

/// In the order of [`Perk::index`].
static COMMON: [PerkCard; 5] = [
    perk_card!(
        text("Daredevil", "胆大包天"),
        text("Wider reach, shorter chain", "范围更大，连击更短"),
        "M-2 0H2M-7-7Q-12 0-7 7M7-7Q12 0 7 7M-11-12Q-20 0-11 12M11-12Q20 0 11 12",
    ),
    perk_card!(
        text("Patience", "沉得住气"),
        text("Longer chain, later fever", "连击更久，狂热来得更晚"),
        "M-9-13H9L-9 13H9z",
    ),
    perk_card!(
        text("Slim", "身轻如燕"),
        text("Harder to hit, and to graze", "不易撞上，也不易贴边"),
        "M-15-7L-8 0-15 7M15-7L8 0 15 7M0-5V5",
    ),
    perk_card!(
        text("Second chance", "护身符"),
        text("Survive one hit", "抵挡一次撞击"),
        "M0-14L12-9Q12 8 0 14Q-12 8-12-9zM-5 0L-1 4 5-4",
    ),
    perk_card!(
        text("Hothead", "热血沸腾"),
        text("Quicker fever, but shorter", "狂热来得快，去得也快"),
        "M0-15C2-6 11-4 11 4A11 10 0 0 1-11 4Q-11-1-6-5Q-5 0-2 0Q-4-8 0-15",
    ),
];

const COOL: Color = rgb(0x7fdcff);
const RADIUS: f32 = 27.0;
static ORB: Art = art(
    48.0,
    &[
        circle(0.0, 0.0, 48.0).haze(COOL.alpha(0.7)),
        circle(0.0, 0.0, RADIUS).shade([rgb(0x2f6fd0), rgb(0x1a2f7a)], [-RADIUS, RADIUS]),
        circle(0.0, 0.0, RADIUS).stroke(COOL, 3.0),
    ],
);

/// `own` are the game's.
pub(crate) fn card(perk: Perk, own: &'static [PerkCard]) -> &'static PerkCard {
    COMMON.iter().chain(own).nth(perk.index()).expect("a view has a card for each of its perks")
}

/// `scale` makes up for a large field.
pub(crate) fn draw_offers(
    journey: &Journey,
    own: &'static [PerkCard],
    field: Vec2,
    scale: f32,
    pen: &mut Pen,
) {
    const PLATE: Vec2 = Vec2::new(196.0, 46.0);
    let Some(offers) = journey.offers() else { return };
    let grown = (journey.clock as f32 / Journey::OFFER_DELAY as f32).min(1.0);
    let left = journey.left().unwrap_or(0) as f32 / Journey::CHOICE as f32;
    for (perk, at) in offers {
        let card = card(perk, own);
        let down = pen.down() * scale;
        let orb = at + down * 2.0 * wave(pen.time * 0.7);
        let words = at + down * 60.0;
        pen.sprite(&ORB, orb).size(scale).fade(0.3 + 0.7 * grown);
        pen.arc(orb, (RADIUS + 6.0) * scale, left, Color::WHITE.alpha(0.8), 2.5);
        let upright = pen.upright();
        pen.sprite(&card.picture, orb).size(scale).turn(upright);
        let plate = if pen.is_turned { Vec2::new(PLATE.y, PLATE.x) } else { PLATE };
        let plate = scale * plate;
        // An offer that is still drifting in can be read already.
        let words = words.min(field - plate / 2.0);
        pen.rect(words - plate / 2.0, plate, 12.0, Paint::Fill(Color::INK.alpha(0.85)));
        let room = (PLATE.x - 12.0) * scale;
        pen.label(&card.name, words - down * 9.0, 18.0 * scale, room, COOL);
        pen.label(&card.does, words + down * 11.0, 13.5 * scale, room, Color::WHITE);
    }
}
