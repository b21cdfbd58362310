//! How each act of a run went, for the text that goes with a duel's link.

use nearmiss_games::Entry;
use nearmiss_sim::{ACTS, Feats, replay::Replay};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ActMark {
    /// It was finished, with a fever and no hit.
    Fever,
    Passed,
    /// It was finished at the cost of a shield or a life.
    Hit,
    /// The finale was beaten.
    Cleared,
    Ended,
    NotReached,
}

/// One for each act and the finale. A mode that has none gives none.
pub fn act_marks(entry: &Entry, replay: &Replay) -> Vec<ActMark> {
    let Ok((_, mut run)) = entry.start_as(&replay.header) else { return Vec::new() };
    let Some(mut at_start) = run.status().journey else { return Vec::new() };
    let mut marks = vec![ActMark::NotReached; at_start.act().into()];
    while !run.status().is_cleared()
        && !run.is_over()
        && let Some(input) = replay.tape.after(run.tick())
    {
        run.step(input);
        if let Some(now) = &run.status().journey
            && now.act() > at_start.act()
        {
            marks.push(mark_of_act(at_start.feats, now.feats));
            at_start = *now;
        }
    }
    marks.push(if run.status().is_cleared() { ActMark::Cleared } else { ActMark::Ended });
    marks.resize(usize::from(ACTS) + 1, ActMark::NotReached);
    marks
}

fn mark_of_act(before: Feats, after: Feats) -> ActMark {
    if after.hits > before.hits {
        ActMark::Hit
    } else if after.fevers > before.fevers {
        ActMark::Fever
    } else {
        ActMark::Passed
    }
}

impl ActMark {
    /// For a chat. The page itself shows no emoji.
    pub fn emoji(self) -> char {
        match self {
            Self::Fever => '🔥',
            Self::Passed => '🟩',
            Self::Hit => '🟨',
            Self::Cleared => '👑',
            Self::Ended => '💥',
            Self::NotReached => '⬜',
        }
    }
}
