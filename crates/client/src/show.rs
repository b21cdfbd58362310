//! A run together with the scene that shows it, live or replayed.

use nearmiss_games::{Entry, Unit};
use nearmiss_sim::{Input, Journey, Leg, Run, Status};
use nearmiss_stage::{Scene, ScoreBar};

/// How long the wreck goes on flying after the end, before the picture stands still.
pub const AFTERMATH_SECONDS: f32 = 1.1;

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

pub struct Show {
    pub run: Run,
    pub scene: Scene,
}

/// All that the field and the score bar draw.
pub struct Picture<'a> {
    pub show: &'a Show,
    pub seed: u64,
    pub phase: Phase,
    /// Another run on the same seed, drawn faintly.
    pub ghost: Option<&'a Show>,
    /// The score being raced.
    pub rival: Option<u32>,
    /// How far the frame is from the tick before to the latest, from 0 to 1.
    pub toward_next: f32,
}

impl Show {
    pub fn new(entry: &Entry, run: Run) -> Self {
        Self { scene: (entry.scene)(&run), run }
    }

    pub fn step(&mut self, input: Input) {
        if !self.run.is_over() {
            self.run.step(input);
            self.scene.react(&self.run);
        }
    }

    /// Moves the effects on by `seconds`, played at `speed` times the usual rate.
    pub fn advance(&mut self, seconds: f32, speed: f32) {
        self.scene.advance(&self.run, seconds, speed);
    }
}

/// A game of one life never shows them; `had_lives` says that this one has.
pub fn score_bar(run: &Run, unit: Unit, rival: Option<u32>, had_lives: bool) -> ScoreBar {
    let &Status { score, lives, streak, journey, .. } = run.status();
    let sign = |rival| if score < rival { '-' } else { '+' };
    ScoreBar {
        score: unit.format(score),
        lead: rival.map(|rival| format!("{}{}", sign(rival), unit.format(score.abs_diff(rival)))),
        streak: streak.map(|it| (it.multiplier(), (it.meter() * 100.0) as u8)),
        lives: (had_lives || lives > 1).then_some(lives),
        fever: journey.map_or(0, |Journey { fever, .. }| {
            let share =
                if fever.is_on() { fever.left as f32 / fever.lasts as f32 } else { fever.meter };
            (share * 100.0) as u8
        }),
        way: journey.map(|it| match it.leg {
            Leg::Act(_) | Leg::Finale => 50 * it.place() + (it.progress * 49.0) as u8,
            Leg::Choice(act) => 50 * (act + 1),
            Leg::Victory | Leg::Overtime => 200,
        }),
    }
}
