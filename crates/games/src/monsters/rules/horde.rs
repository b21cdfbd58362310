//! The horde: imps, who come by the dozen and move as a crowd.
//!
//! They are too many to steer on every tick, or to compare each with every other. So they steer
//! now and then, and find their neighbours through a grid.

use super::{
    Event,
    arena::{Arena, FIELD, outside, through_walls},
    monster::{Kind, Monster},
};
use nearmiss_sim::{Tick, Vec2};
use std::f32::consts::TAU;

pub const STEER_EVERY: Tick = 8;
/// The share of the way to its wanted velocity that an imp goes each time that it steers.
const AGILITY: f32 = 0.25;
/// Imps who are nearer than this push apart, at up to this speed. It is a cell's width too.
const SPACING: f32 = 27.0;
const PUSH_SPEED: f32 = 230.0;
/// With a border of empty cells, so that every imp's cell has eight neighbours.
const COLUMNS: usize = (FIELD.x / SPACING) as usize + 3;
const ROWS: usize = (FIELD.y / SPACING) as usize + 3;
/// A stream pours from a pit of this radius, one imp in this many ticks.
pub const PIT_RADIUS: f32 = 36.0;
const POUR_EVERY: Tick = 6;
const RING_RADIUS: f32 = 195.0;

impl Arena {
    pub(super) fn mark_stream(&mut self, pit: Vec2, count: usize, events: &mut Vec<Event>) {
        /// Turning by this angle spreads points evenly, as a sunflower does its seeds.
        const GOLDEN_ANGLE: f32 = 2.4;
        for member in 0..count {
            let out = PIT_RADIUS * (1.0 - member as f32 / count as f32).sqrt();
            let at = through_walls(pit + Vec2::from_angle(GOLDEN_ANGLE * member as f32) * out);
            let mark = self.mark(Monster::new(Kind::Imp, at, Vec2::ZERO), None, events);
            mark.left += POUR_EVERY * member as Tick;
        }
    }

    /// Marks a wide ring round the hero.
    pub(super) fn mark_ring(&mut self, kind: Kind, count: usize, events: &mut Vec<Event>) {
        for member in 0..count {
            let out = Vec2::from_angle(TAU * member as f32 / count as f32) * RING_RADIUS;
            let at = outside(self.pillars, through_walls(self.hero + out), kind.radius());
            self.mark(Monster::new(kind, at, Vec2::ZERO), None, events);
        }
    }

    pub(super) fn steer_imps(&mut self) {
        self.push_imps_apart();
        for imp in self.monsters.iter_mut().filter(|monster| monster.kind == Kind::Imp) {
            // Each has its own pace and its own side, which draws the crowd out and fans it.
            let pace = 0.8 + 0.06 * (imp.number % 7) as f32;
            let lean = 0.12 * (imp.number % 5) as f32 - 0.24;
            let toward = (self.hero - imp.at).normalize_or_zero();
            let wanted = (toward + toward.perp() * lean) * self.imp_speed * pace;
            let push = imp.push.clamp_length_max(0.6) * PUSH_SPEED;
            imp.velocity = imp.velocity.lerp(wanted + push, AGILITY);
            imp.push = Vec2::ZERO;
        }
    }

    /// Each imp meets those who are already in the cells around it, and then joins its own.
    fn push_imps_apart(&mut self) {
        let mut last_in_cell = [None; COLUMNS * ROWS];
        for index in 0..self.monsters.len() {
            let Monster { kind, at, .. } = self.monsters[index];
            if kind != Kind::Imp {
                continue;
            }
            let cell = (1 + (at.y / SPACING) as usize) * COLUMNS + 1 + (at.x / SPACING) as usize;
            for middle in [cell - COLUMNS, cell, cell + COLUMNS] {
                for mut next in last_in_cell[middle - 1..=middle + 1].iter().copied() {
                    while let Some(other) = next {
                        let neighbour = &mut self.monsters[usize::from(other)];
                        next = neighbour.next_in_cell;
                        let apart = at - neighbour.at;
                        if apart.length_squared() < SPACING * SPACING {
                            let push = apart.normalize_or(Vec2::X) - apart / SPACING;
                            neighbour.push -= push;
                            self.monsters[index].push += push;
                        }
                    }
                }
            }
            self.monsters[index].next_in_cell = last_in_cell[cell].replace(index as u16);
        }
    }
}
