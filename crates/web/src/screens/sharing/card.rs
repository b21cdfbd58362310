//! The picture of a run: its closest call, its score and player, and a code that opens its course.

use super::close_up;
use crate::{
    platform::{
        canvas::{Painter, Placement, Surface},
        history,
    },
    screens::changes::describe,
    ui::{
        icons,
        words::{self, say},
    },
};
use nearmiss_client::{
    Camera, CloseCall, Tab,
    excerpt::Excerpt,
    route::{Recording, Route},
    share,
};
use nearmiss_sim::{Setup, Vec2, vec2};
use nearmiss_stage::{
    Color, Paint, Pen,
    art::{path, rect},
    outline_close_call,
};
use qrcodegen::{QrCode, QrCodeEcc};

const SIZE: Vec2 = vec2(900.0, 1200.0);
const PICTURE: Vec2 = vec2(SIZE.x, 760.0);
/// The picture shows this many field px across, or more of a run that has no close call.
const CLOSE_WIDTH: f32 = 190.0;
const WIDE_WIDTH: f32 = 340.0;
const MARGIN: f32 = 48.0;
const CODE_SIDE: f32 = 300.0;
const TEXT_WIDTH: f32 = SIZE.x - CODE_SIDE - 2.5 * MARGIN;
/// From one line of a changed game's numbers to the next.
const CHANGE_SPACING: f32 = 40.0;
/// The clear modules that a scanner needs around a code.
const QUIET_ZONE: i32 = 4;

/// A changed game's card is ready once the names of its numbers have arrived.
pub fn paint(
    tab: &mut Tab,
    recording: &Recording,
    excerpt: &Excerpt,
) -> impl Future<Output = Surface> + use<> {
    let card = Surface::new(SIZE, true);
    let run = &excerpt.runner.run;
    let call = excerpt.close_call();
    let width = if call.is_some() { CLOSE_WIDTH } else { WIDE_WIDTH };
    let camera = Camera::around(run.field(), PICTURE, width, run.player());
    let mut pen = close_up::draw(&excerpt.runner, &camera, recording.game.ground);
    if call.is_some() {
        outline_close_call(run, &mut pen);
    }
    Painter::on(card.clone(), camera.zoom).paint(&pen.draws, camera.origin);
    let is_player_high = (run.player().y - camera.origin.y) * camera.zoom < PICTURE.y / 2.0 - 1.0;
    if let Some(call) = call {
        write_caption(&card, call, is_player_high);
    }

    draw_panel(&card, recording);
    draw_logo(&card);
    write_words(&card, tab, recording);
    let changes = Setup::changes_in(&recording.replay.header.setup.level);
    let described = changes.map(|changes| describe(recording.game.id, changes.into()));
    async move {
        if let Some(described) = described
            && let Ok(text) = described.await
        {
            list_changes(&card, &text, is_player_high);
        }
        card
    }
}

/// Along the edge of the picture that is further from the player.
fn write_caption(card: &Surface, call: CloseCall, is_player_high: bool) {
    const PLATE: Vec2 = vec2(620.0, 104.0);
    let y =
        if is_player_high { PICTURE.y - MARGIN - PLATE.y / 2.0 } else { MARGIN + PLATE.y / 2.0 };
    let centre = vec2(SIZE.x / 2.0, y);
    let mut pen = Pen::default();
    pen.rect(centre - PLATE / 2.0, PLATE, 52.0, Paint::Fill(Color::INK.alpha(0.88)));
    pen.rect(centre - PLATE / 2.0, PLATE, 52.0, Paint::Stroke(Color::NEAR_MISS, 6.0));
    pen.text(close_up::caption(call), centre, 54.0, Color::WHITE);
    Painter::on(card.clone(), 1.0).paint_once(&pen.draws, Vec2::ZERO);
}

/// What lies under the picture, with the score and the code.
fn draw_panel(card: &Surface, recording: &Recording) {
    let Recording { game, mode, replay } = recording;
    let mut pen = Pen::default();
    let below = [game.ground.mix(game.accent, 0.16), game.ground];
    pen.part(rect(0.0, PICTURE.y, SIZE.x, SIZE.y, 0.0).shade(below, [PICTURE.y, SIZE.y]));
    pen.part(rect(0.0, PICTURE.y, SIZE.x, 8.0, 0.0).fill(game.accent));
    let score = mode.unit.format(replay.claim.score);
    pen.figure_within(&score, vec2(MARGIN, 975.0), TEXT_WIDTH, 8.0, game.accent);
    let link = format!("{}{}", history::page_url(), Route::from(share::course_of(recording)));
    draw_code(&mut pen, &link, vec2(SIZE.x - MARGIN - CODE_SIDE, PICTURE.y + MARGIN));
    Painter::on(card.clone(), 1.0).paint_once(&pen.draws, Vec2::ZERO);
}

fn draw_logo(card: &Surface) {
    let logo = Placement { at: vec2(MARGIN, 1118.0), angle: 0.0, scale: Vec2::splat(1.0) };
    for part in [
        path(icons::LOGO_NEAR).stroke(Color::WHITE, 6.5),
        path(icons::LOGO_MISS).stroke(Color::NEAR_MISS, 6.5),
        path(icons::LOGO_DART).fill(Color::DANGER),
    ] {
        card.part(&part, Color::WHITE, logo);
    }
}

fn write_words(card: &Surface, tab: &mut Tab, recording: &Recording) {
    let Recording { game, mode, replay } = recording;
    let faint = Color::WHITE.alpha(0.75);
    let (player, counts) = share::standing(tab, recording);
    let is_changed = Setup::changes_in(&replay.header.setup.level).is_some();
    let rules = if is_changed { say(&words::CHANGED) } else { words::mode_name(mode.id) };
    let mut kind = vec![say(words::unit(mode.unit)), rules];
    if let Some(counts) = counts {
        kind.push(say(if counts.is_ranked() { &words::RANKED } else { &words::UNRANKED }));
    }
    let kind = kind.join(" · ");
    for (line, size, at, color) in [
        (say(&game.name), 48.0, vec2(MARGIN, 848.0), Color::WHITE),
        (&player, 34.0, vec2(MARGIN, 896.0), Color::WHITE),
        (&kind, 28.0, vec2(MARGIN, 1078.0), faint),
    ] {
        card.text(line, size, color, at, TEXT_WIDTH);
    }
    card.text(
        say(&words::CAN_YOU_BEAT_IT),
        28.0,
        faint,
        vec2(SIZE.x - MARGIN - CODE_SIDE, 1156.0),
        CODE_SIDE,
    );
}

/// In two columns, along the edge of the picture that is further from the player.
fn list_changes(card: &Surface, text: &str, is_player_high: bool) {
    let items = text.split_terminator('·');
    let rows = items.clone().count().div_ceil(2);
    if rows == 0 {
        return;
    }
    let height = (rows as f32 + 0.75) * CHANGE_SPACING;
    let top = if is_player_high { PICTURE.y - height } else { 0.0 };
    let band = rect(0.0, top, SIZE.x, height, 0.0).fill(Color::INK.alpha(0.85));
    card.part(&band, Color::WHITE, Placement { at: Vec2::ZERO, angle: 0.0, scale: Vec2::ONE });
    let column_width = (SIZE.x - MARGIN) / 2.0;
    for (index, item) in items.enumerate() {
        let x = MARGIN + (index % 2) as f32 * column_width;
        let y = top + ((index / 2) as f32 + 1.1) * CHANGE_SPACING;
        card.text(item.trim(), 26.0, Color::GOLD, vec2(x, y), column_width - MARGIN);
    }
}

/// A link with a large maze in it may be too long for a code that can be scanned, and has none.
fn draw_code(pen: &mut Pen, link: &str, corner: Vec2) {
    let Ok(code) = QrCode::encode_binary(link.as_bytes(), QrCodeEcc::Low) else { return };
    let module = (CODE_SIDE / (code.size() + 2 * QUIET_ZONE) as f32).floor();
    if module < 2.0 {
        return;
    }
    pen.rect(corner, Vec2::splat(CODE_SIDE), 16.0, Paint::Fill(Color::WHITE));
    let corner = corner + ((CODE_SIDE - module * code.size() as f32) / 2.0).floor();
    for index in 0..code.size() * code.size() {
        let x = index % code.size();
        let y = index / code.size();
        if code.get_module(x, y) {
            pen.rect(
                corner + vec2(x as f32, y as f32) * module,
                Vec2::splat(module),
                0.0,
                Paint::Fill(Color::INK),
            );
        }
    }
}
