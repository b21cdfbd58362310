//! How long a run goes without showing anything new: a place, a hazard or a lesson.

use super::rows::Table;
use nearmiss_games::pilot::Skill;
use nearmiss_sim::{Tick, seconds};
use nearmiss_stage::Cue;
use rayon::prelude::*;

/// The median of [`longest_wait_on`] over a few seeds, in seconds.
pub fn longest_wait(table: &Table) -> f32 {
    const SEEDS: u64 = 9;
    let first = table.seeds().start;
    let mut waits: Vec<_> =
        (0..SEEDS).into_par_iter().map(|later| longest_wait_on(table, first + later)).collect();
    waits.sort_unstable();
    seconds(waits[waits.len() / 2])
}

/// News is words that the run has not shown before. This is the ace's longest wait for some before
/// its victory.
fn longest_wait_on(table: &Table, seed: u64) -> Tick {
    let mut run = table.entry.start_seeded(table.mode, seed);
    let mut scene = (table.entry.scene)(&run);
    let mut pilot = table.pilot(Skill::Ace.play_style(), seed);
    let mut seen = Vec::new();
    let mut last_news = 0;
    let mut longest = 0;
    while !run.is_over() && !run.status().is_cleared() {
        let chapter = run.status().journey.map(|it| it.chapter);
        run.step(pilot.input(&run));
        scene.react(&run);
        let is_new_chapter = chapter != run.status().journey.map(|it| it.chapter);
        longest = longest.max(run.tick() - last_news);
        for cue in scene.take_cues() {
            if let Cue::Notice(words, _) | Cue::Caption(words) = cue
                && (is_new_chapter || !seen.contains(&words))
            {
                seen.push(words);
                last_news = run.tick();
            }
        }
    }
    longest
}
