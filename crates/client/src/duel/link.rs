//! A duel as the data in a link (see docs/formats.md).

use super::{Challenge, Duel};
use crate::{
    route::{FreePlay, Recording, Route},
    share::{self, LONGEST_LINK, Link},
};
use nearmiss_save::DuelId;
use nearmiss_sim::{
    Setup, Twist,
    replay::{Header, Replay, ReplayError},
    sealed::{Format, Unreadable, to_text},
};
use serde::{Deserialize, Serialize};

/// Room for the largest maze, in a duel that has no ghost.
pub const FORMAT: Format = Format { magic: *b"NMD", version: 1, max_bytes: 8192 };

#[derive(Serialize, Deserialize)]
struct Sealed {
    #[serde(with = "postcard::fixint::le")]
    sender: DuelId,
    name: String,
    tries: u32,
    run: SentRun,
}

#[derive(Serialize, Deserialize)]
enum SentRun {
    /// A replay's bytes.
    Whole(Vec<u8>),
    Course {
        header: Header,
        twist: Twist,
        score: u32,
    },
}

impl Duel {
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ReplayError> {
        let Sealed { sender, name, tries, run } = FORMAT.open(bytes)?.read()?;
        if !name.is_empty() && nearmiss_api::name(&name) != Some(&name) {
            return Err(Unreadable::Altered.into());
        }
        let (header, score, ghost) = match run {
            SentRun::Whole(bytes) => {
                let replay = Replay::from_bytes(&bytes)?;
                (replay.header.clone(), replay.claim.score, Some(replay.into()))
            }
            SentRun::Course { mut header, twist, score } => {
                header.setup.twist = twist;
                (header, score, None)
            }
        };
        let course = FreePlay::of_run(&header, score)?;
        let text = to_text(bytes);
        Ok(Self { sender, name, tries, is_slowed: header.slowed, course, ghost, text })
    }
}

impl Challenge {
    /// A run that stands alone, as in the viewer.
    pub fn of(recording: &Recording) -> Self {
        let replay = Some(recording.replay.clone());
        Self { course: share::course_of(recording), replay, tries: 1, rival: None }
    }

    /// `page` is the arcade's URL, without a fragment. `name` has passed the boards' rules.
    pub fn link(&self, page: &str, sender: DuelId, name: &str) -> Link {
        let url_with = |run| {
            let sealed = Sealed { sender, name: name.into(), tries: self.tries, run };
            format!("{page}{}", Route::duel_address(&to_text(&FORMAT.seal(&sealed))))
        };
        if let Some(replay) = &self.replay {
            let url = url_with(SentRun::Whole(replay.to_bytes()));
            if url.len() < LONGEST_LINK {
                return Link { url, is_whole: true };
            }
        }
        Link { url: url_with(self.course_alone()), is_whole: false }
    }

    fn course_alone(&self) -> SentRun {
        let header = Header {
            slowed: self.replay.as_ref().is_some_and(|replay| replay.header.slowed),
            ..self.course.header()
        };
        let Setup { twist, .. } = header.setup;
        SentRun::Course { header, twist, score: self.course.beat.unwrap_or(0) }
    }
}
