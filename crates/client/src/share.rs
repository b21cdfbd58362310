//! The link that hands a run to someone else.

use crate::{
    Tab,
    route::{Contest, Course, Recording, Route},
};
use nearmiss_api::Counts;

/// Chat apps cut links at about this many characters.
const LONGEST_LINK: usize = 2000;

#[derive(Debug, PartialEq, Eq)]
pub struct Link {
    pub url: String,
    /// False if the run was too long for a link, so that this has only its course and score.
    pub is_whole: bool,
}

/// `page` is the arcade's URL, without a fragment.
pub fn link(page: &str, recording: &Recording) -> Link {
    let url = format!("{page}{}", Route::Watch(recording.clone()));
    if url.len() < LONGEST_LINK {
        return Link { url, is_whole: true };
    }
    let (setup, score) = (recording.replay.header.setup.clone(), recording.replay.claim.score);
    let course = Course {
        seed: Some(setup.seed),
        beat: Some(score),
        checkpoint: setup.checkpoint,
        level: setup.level,
        ..Course::ordinary(recording.game, recording.mode)
    };
    Link { url: format!("{page}{}", Route::Play(Contest::Course(course))), is_whole: false }
}

/// As the save has it, for a run that was played here; else as much as its replay can tell.
pub fn counts(tab: &mut Tab, Recording { replay, .. }: &Recording) -> Counts {
    let played = (replay.header.setup.seed, replay.tape.ticks(), replay.claim.score);
    let runs = tab.save().runs();
    let run = runs.iter().rfind(|run| (run.attempt.seed, run.ticks, run.score) == played);
    run.map_or(Counts::at_most(&replay.header), |run| run.counts)
}
