//! A coarse map of where the enemies are. Most shots are in empty air, and one look at this
//! saves testing them against every enemy.

use super::{FIELD, enemy::Enemy};
use nearmiss_sim::{Vec2, geometry::SLACK, vec2};

const CELL: f32 = 16.0;
const COLUMNS: usize = (FIELD.x / CELL) as usize;
const ROWS: usize = (FIELD.y / CELL) as usize;

pub struct EnemyGrid {
    /// One bit for each column.
    rows: [u32; ROWS],
}

impl EnemyGrid {
    /// Marks every cell that has a point within `reach` of an enemy.
    pub fn new(enemies: &[Enemy], reach: f32) -> Self {
        let mut rows = [0; ROWS];
        for enemy in enemies {
            let spec = enemy.kind.spec();
            let half = vec2(spec.radius + spec.span, spec.radius) + (reach + SLACK);
            let (left, top) = cell(enemy.at - half);
            let (right, bottom) = cell(enemy.at + half);
            // The bits from `left` to `right`.
            let columns = (1 << (right + 1)) - (1 << left);
            for row in &mut rows[top..=bottom] {
                *row |= columns;
            }
        }
        Self { rows }
    }

    /// If not, no enemy touches `point`.
    pub fn is_marked(&self, point: Vec2) -> bool {
        let (column, row) = cell(point);
        self.rows[row] & (1 << column) != 0
    }
}

/// A column and a row. A point off the field counts as in the nearest cell.
fn cell(point: Vec2) -> (usize, usize) {
    // `as` turns a negative number into 0.
    let column = usize::from((point.x / CELL) as u8);
    let row = usize::from((point.y / CELL) as u8);
    (column.min(COLUMNS - 1), row.min(ROWS - 1))
}

#[cfg(test)]
mod tests {
    use super::{
        super::{
            enemy::Kind,
            modes::{CLASSIC, DELUXE},
            plane::SHOT_RADIUS,
        },
        *,
    };
    use nearmiss_sim::Random;

    #[test]
    fn every_point_that_touches_an_enemy_is_marked() {
        let mut random = Random::new(1, 0);
        let spread = Vec2::splat(100.0);
        for _ in 0..2000 {
            let kind = *random.pick(&[Kind::Fighter, Kind::Dart, Kind::Gunship, Kind::Kraken]);
            let mut enemy = Enemy::new(kind, 0.0);
            enemy.at = random.point(-spread, FIELD + spread);
            let grid = EnemyGrid::new(&[enemy.clone()], SHOT_RADIUS);
            for _ in 0..100 {
                let point = enemy.at + random.point(-spread, spread);
                let rules = *random.pick(&[&CLASSIC, &DELUXE]);
                if enemy.touches(point, SHOT_RADIUS, rules) {
                    assert!(grid.is_marked(point), "{kind:?} at {} and {point}", enemy.at);
                }
            }
        }
    }
}
