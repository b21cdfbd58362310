//! One line of the table: a figure, and the range that it should be in.

use std::ops::RangeInclusive;

pub struct Target {
    name: String,
    measured: f32,
    wanted: RangeInclusive<f32>,
}

impl Target {
    pub fn within(name: &str, measured: f32, wanted: RangeInclusive<f32>) -> Self {
        Self { name: name.into(), measured, wanted }
    }

    pub fn at_least(name: &str, measured: f32, least: f32) -> Self {
        Self::within(name, measured, least..=f32::INFINITY)
    }

    pub fn at_most(name: &str, measured: f32, most: f32) -> Self {
        Self::within(name, measured, 0.0..=most)
    }

    pub fn is_met(&self) -> bool {
        self.wanted.contains(&self.measured)
    }

    pub fn print(&self) {
        let wanted = match self.wanted.clone().into_inner() {
            (least, f32::INFINITY) => format!("at least {least}"),
            (0.0, most) => format!("at most {most}"),
            (least, most) => format!("{least} to {most}"),
        };
        let verdict = if self.is_met() { "ok" } else { "MISSED" };
        println!("  {verdict:<6} {:<44}{:>8.2}   target: {wanted}", self.name, self.measured);
    }
}
