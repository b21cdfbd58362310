//! What a session tells the page to show, and to do.

use nearmiss_sim::replay::ReplayError;

/// Why a run stands still.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pause {
    Plain,
    /// It was left earlier, and has been brought back.
    Offered,
    /// Restart has been pressed once.
    AskingToRestart,
}

/// What lies over the field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Panel {
    None,
    Ready,
    Restoring,
    Paused(Pause),
    /// Another tab has taken the run over.
    Elsewhere,
    Count(u8),
    /// It takes no press while it is guarded.
    Result {
        is_guarded: bool,
    },
}

/// What the page should do once.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// A new run is ready in place of the last.
    Restarted,
    Began,
    Paused,
    Ended,
    Fanfare,
    /// The player's first ever, which is pointed out.
    FirstNearMiss,
    MissionDone,
    /// A kept run or a ghost does not play as it was recorded, and has been dropped.
    Refused(ReplayError),
    FocusField,
    FocusControls,
}
