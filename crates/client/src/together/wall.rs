//! Where several fields go on one screen.

use nearmiss_sim::{Vec2, geometry::Rect, vec2};

const MOST_ACROSS: usize = 6;

#[derive(Clone, Copy)]
struct Grid {
    columns: usize,
    rows: usize,
    /// The first field takes this many columns and as many rows.
    span: usize,
}

impl Grid {
    fn holding(count: usize, columns: usize, span: usize) -> Self {
        let cells = count + span * span - 1;
        Self { columns, rows: cells.div_ceil(columns).max(span), span }
    }

    fn size(self) -> Vec2 {
        vec2(self.columns as f32, self.rows as f32)
    }
}

/// A cell for each of `count` fields, as large as fits in `space`. Each has `margin` beside its
/// field. With `has_leader`, the first spans several.
pub fn arrange(
    count: usize,
    field: Vec2,
    margin: Vec2,
    space: Vec2,
    has_leader: bool,
) -> Vec<Rect> {
    let zoom = |grid: Grid| ((space / grid.size() - margin) / field).min_element();
    let worth = |grid: Grid| zoom(grid) * (grid.span as f32).sqrt();
    let spans = if has_leader && count > 1 { 2..=3 } else { 1..=1 };
    let mut best = None;
    for span in spans {
        for columns in span..=MOST_ACROSS {
            let grid = Grid::holding(count, columns, span);
            if best.is_none_or(|best| worth(grid) > worth(best)) {
                best = Some(grid);
            }
        }
    }
    let grid = best.expect("there is a grid");

    let cell = field * zoom(grid).max(0.0) + margin;
    let corner = (space - cell * grid.size()) / 2.0;
    let place = |column: usize, row: usize, span: usize| {
        let start = corner + cell * vec2(column as f32, row as f32);
        Rect::between(start, start + cell * span as f32)
    };
    let mut cells = Vec::with_capacity(grid.columns * grid.rows);
    cells.push(place(0, 0, grid.span));
    for row in 0..grid.rows {
        for column in 0..grid.columns {
            if column >= grid.span || row >= grid.span {
                cells.push(place(column, row, 1));
            }
        }
    }
    cells.truncate(count);
    cells
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sizes(count: usize, field: Vec2, space: Vec2, has_leader: bool) -> Vec<Vec2> {
        let cells = arrange(count, field, Vec2::ZERO, space, has_leader);
        for (index, cell) in cells.iter().enumerate() {
            assert!(cells[..index].iter().all(|other| !other.touches(cell.grown(Vec2::NEG_ONE))));
            assert!((cell.centre + cell.half).cmple(space + 0.01).all());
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
