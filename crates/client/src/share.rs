//! The link that hands a run to someone else.

use crate::{
    Tab,
    route::{FreePlay, Recording, Route},
};
use nearmiss_api::Counts;
use nearmiss_save::Record;

/// Chat apps cut links at about this many characters.
pub(crate) const LONGEST_LINK: usize = 2000;

#[derive(Debug, PartialEq, Eq)]
pub struct Link {
    pub url: String,
    /// False if the run was too long for a link, so that this has only its course and score.
    pub is_whole: bool,
}

/// Whether no other device can open this address.
pub fn is_only_here(page: &str) -> bool {
    const THIS_COMPUTER: [&str; 4] = ["localhost", "127.", "[::1]", "0.0.0.0"];
    let host = page.split('/').nth(2).unwrap_or_default();
    page.starts_with("file:") || THIS_COMPUTER.iter().any(|name| host.starts_with(name))
}

/// `page` is the arcade's URL, without a fragment.
pub fn link(page: &str, recording: &Recording) -> Link {
    let url = format!("{page}{}", Route::Watch(recording.clone()));
    if url.len() < LONGEST_LINK {
        return Link { url, is_whole: true };
    }
    Link { url: format!("{page}{}", Route::from(course_of(recording))), is_whole: false }
}

/// The same course, with this run's score to beat.
pub fn course_of(Recording { replay, .. }: &Recording) -> FreePlay {
    FreePlay::of_run(&replay.header, replay.claim.score).expect("a recording's rules are known")
}

/// The player's name and how far the run counts: as the save has them, for a run that was played
/// here; else nobody's, and unknown unless the replay itself rules out a rank.
pub fn standing(tab: &mut Tab, Recording { replay, .. }: &Recording) -> (String, Option<Counts>) {
    let played = (replay.header.setup.seed, replay.tape.ticks(), replay.claim.score);
    let runs = tab.save().runs();
    match runs.iter().rfind(|run| (run.attempt.seed, run.ticks, run.score) == played) {
        Some(&Record { player, counts, .. }) => (tab.player(player).name, Some(counts)),
        None => {
            let at_most = Counts::at_most(&replay.header);
            let counts = if at_most.is_ranked() { None } else { Some(at_most) };
            (String::new(), counts)
        }
    }
}
