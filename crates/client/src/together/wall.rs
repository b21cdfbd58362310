//! Where several fields go on one screen.

use nearmiss_sim::{Vec2, geometry::Rect, vec2};

const MOST_ACROSS: usize = 6;

/// A cell for each of `count` fields, as large as fits in `room`. Each has `margin` beside its
/// field. With `has_leader`, the first spans several.
pub fn arrange(
    count: usize,
    (field, margin): (Vec2, Vec2),
    room: Vec2,
    has_leader: bool,
) -> Vec<Rect> {
    let spans = if has_leader && count > 1 { 2..=3 } else { 1..=1 };
    let grids = spans.flat_map(|span| {
        let rows = move |columns: usize| (count + span * span - 1).div_ceil(columns).max(span);
        (span..=MOST_ACROSS).map(move |columns| (span, columns, rows(columns)))
    });
    let zoom = |columns: usize, rows: usize| {
        ((room / vec2(columns as f32, rows as f32) - margin) / field).min_element()
    };
    let worth =
        |&(span, columns, rows): &(usize, usize, usize)| zoom(columns, rows) * (span as f32).sqrt();
    let best = grids.reduce(|best, other| if worth(&other) > worth(&best) { other } else { best });
    let (span, columns, rows) = best.expect("there is a grid");
    let cell = field * zoom(columns, rows).max(0.0) + margin;
    let corner = (room - cell * vec2(columns as f32, rows as f32)) / 2.0;
    let place = |column: usize, row: usize, span: usize| {
        let start = corner + cell * vec2(column as f32, row as f32);
        Rect::between(start, start + cell * span as f32)
    };
    let others = (0..columns * rows).map(|it| (it % columns, it / columns));
    let others = others
        .filter(|&(column, row)| column >= span || row >= span)
        .map(|(column, row)| place(column, row, 1));
    std::iter::once(place(0, 0, span)).chain(others).take(count).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sizes(count: usize, field: Vec2, room: Vec2, has_leader: bool) -> Vec<Vec2> {
        let cells = arrange(count, (field, Vec2::ZERO), room, has_leader);
        for (index, cell) in cells.iter().enumerate() {
            assert!(cells[..index].iter().all(|other| !other.touches(cell.grown(Vec2::NEG_ONE))));
            assert!((cell.centre + cell.half).cmple(room + 0.01).all());
        }
        cells.iter().map(|cell| (cell.half * 2.0).round()).collect()
    }

    #[test]
    fn the_leader_is_large_and_the_rest_fill_the_room() {
        let wide = sizes(9, vec2(800.0, 600.0), vec2(1600.0, 900.0), true);
        assert_eq!((wide.len(), wide[0], wide[8]), (9, vec2(800.0, 600.0), vec2(400.0, 300.0)));
        let tall = sizes(9, vec2(480.0, 640.0), vec2(1600.0, 960.0), true);
        assert_eq!((tall[0], tall[8]), (vec2(720.0, 960.0), vec2(240.0, 320.0)));
    }

    #[test]
    fn players_at_one_screen_get_equal_fields() {
        assert_eq!(
            sizes(2, vec2(800.0, 600.0), vec2(800.0, 1280.0), false),
            [vec2(800.0, 600.0); 2]
        );
        assert_eq!(
            sizes(4, vec2(480.0, 640.0), vec2(1920.0, 1080.0), false),
            [vec2(480.0, 640.0); 4]
        );
    }
}
