//! What a screen is given to draw of a run.

use crate::Runner;
use nearmiss_games::Unit;
use nearmiss_sim::{Chapter, Journey, Run, Status, TICKS_PER_SECOND};
use nearmiss_stage::{JourneyBar, ScoreBar};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Ready,
    Playing,
    Paused,
    Over,
}

impl Phase {
    /// What `data-phase` says.
    pub fn name(self) -> &'static str {
        match self {
            Self::Ready => "ready",
            Self::Playing => "playing",
            Self::Paused => "paused",
            Self::Over => "over",
        }
    }
}

/// All that the field and the score bar draw.
pub struct RunView<'a> {
    pub runner: &'a Runner,
    pub seed: u64,
    pub phase: Phase,
    /// Another run on the same seed, drawn faintly.
    pub ghost: Option<&'a Runner>,
    /// The score being raced.
    pub rival: Option<u32>,
}

/// A game of one life never shows its lives. `had_lives` says that this run has shown them.
pub fn score_bar(run: &Run, unit: Unit, rival: Option<u32>, had_lives: bool) -> ScoreBar {
    let &Status { score, lives, streak, journey, .. } = run.status();
    let sign = |rival| if score < rival { '-' } else { '+' };
    ScoreBar {
        score: unit.format(score),
        lead: rival.map(|rival| format!("{}{}", sign(rival), unit.format(score.abs_diff(rival)))),
        streak: streak.map(|it| (it.multiplier(), (it.meter() * 100.0) as u8)),
        lives: if had_lives || lives > 1 { Some(lives) } else { None },
        journey: journey.map(journey_bar),
    }
}

fn journey_bar(journey: Journey) -> JourneyBar {
    // A choice has no clock to beat, but the player should see how long they have to read.
    let is_choice = matches!(journey.chapter, Chapter::Choice(_));
    let left = if is_choice { journey.left() } else { journey.time_left() };
    JourneyBar {
        way: way_covered(journey),
        seconds_left: left.map(|left| left.div_ceil(TICKS_PER_SECOND)),
        is_short_of_time: journey.is_short_of_time(),
        fever: fever_percent(journey),
        is_in_fever: journey.fever.is_on(),
    }
}

/// What is left of a fever, or else how near the next one is.
fn fever_percent(Journey { fever, .. }: Journey) -> u8 {
    let share = if fever.is_on() { fever.left as f32 / fever.lasts as f32 } else { fever.meter };
    (share * 100.0) as u8
}

/// From 0 to 200, with 50 for each act and for the finale.
fn way_covered(journey: Journey) -> u8 {
    match journey.chapter {
        Chapter::Act(_) | Chapter::Finale => 50 * journey.act() + (journey.progress * 49.0) as u8,
        Chapter::Choice(act) => 50 * (act + 1),
        Chapter::Victory | Chapter::Overtime => 200,
    }
}
