//! A moment of a run, as `--at` names it.

use anyhow::{Context, Result, bail};
use nearmiss_sim::{Chapter, Run};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Moment {
    pub after: Milestone,
    pub seconds: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Milestone {
    Start,
    Chapter(Chapter),
    AnyChoice,
    Fever,
    /// The clock has run out.
    Overdue,
    End,
}

impl Moment {
    /// Seconds from the start, a name, or a name and the seconds after it: `fever+2`.
    pub fn parse(text: &str) -> Result<Self> {
        if let Ok(seconds) = text.parse() {
            return Ok(Self { after: Milestone::Start, seconds });
        }
        let (name, seconds) = text.split_once('+').unwrap_or((text, "0"));
        let after = match name {
            "act2" => Milestone::Chapter(Chapter::Act(1)),
            "act3" => Milestone::Chapter(Chapter::Act(2)),
            "finale" => Milestone::Chapter(Chapter::Finale),
            "victory" => Milestone::Chapter(Chapter::Victory),
            "overtime" => Milestone::Chapter(Chapter::Overtime),
            "choice" => Milestone::AnyChoice,
            "fever" => Milestone::Fever,
            "overdue" => Milestone::Overdue,
            "end" => Milestone::End,
            _ => bail!("not a number of seconds, or a name that --help lists"),
        };
        Ok(Self { after, seconds: seconds.parse().context("not a number of seconds")? })
    }
}

impl Milestone {
    pub fn is_now(self, run: &Run) -> bool {
        let journey = run.status().journey;
        let chapter = journey.map(|it| it.chapter);
        match self {
            Self::Start => true,
            Self::Chapter(wanted) => chapter == Some(wanted),
            Self::AnyChoice => matches!(chapter, Some(Chapter::Choice(_))),
            Self::Fever => journey.is_some_and(|it| it.fever.is_on()),
            Self::Overdue => journey.is_some_and(|it| it.overdue() > 0),
            Self::End => run.is_over(),
        }
    }
}
