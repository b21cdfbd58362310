//! Scores over time: a bar for each run, and a line for the best so far.

use crate::ui::words::{self, fill, say};
use maud::{Markup, html};
use nearmiss_games::Unit;

const WIDTH: usize = 600;
const HEIGHT: u64 = 150;
/// With more runs than this, a bar stands for the best of several.
const MOST_BARS: usize = 60;

/// `scores` are oldest first.
pub fn of(scores: &[u32], unit: Unit) -> Markup {
    let bars: Vec<u32> = scores
        .chunks(scores.len().div_ceil(MOST_BARS))
        .filter_map(|runs| runs.iter().copied().max())
        .collect();
    let top = bars.iter().copied().max().unwrap_or(0);
    let height = |score: u32| 2 + u64::from(score) * (HEIGHT - 6) / u64::from(top.max(1));
    let pitch = WIDTH / bars.len();
    let mut outline = String::new();
    let mut record = format!("M0 {HEIGHT}");
    let mut best = 0;
    for (index, &score) in bars.iter().enumerate() {
        let left = index * pitch + pitch / 8;
        let width = pitch * 3 / 4;
        best = best.max(score);
        outline += &format!("M{left} {HEIGHT}v-{}h{width}V{HEIGHT}z", height(score));
        record += &format!("V{}h{pitch}", HEIGHT - height(best));
    }
    html! {
        figure.chart {
            svg viewBox=(format!("0 0 {} {HEIGHT}", pitch * bars.len())) preserveAspectRatio="none" role="img" aria-label=(say(&words::SCORES_OVER_TIME)) {
                path d=(outline) {} path d=(record) {}
            }
            figcaption { (fill(&words::CHART_NOTE, &[&scores.len(), &words::score(unit, top)])) }
        }
    }
}
