//! Every address of the arcade (see docs/reference.md). Nothing else reads or writes one.

mod parse;
mod print;
mod trail;

pub use trail::{Arrival, Trail};

use crate::{boards::Failure, duel::Duel};
use nearmiss_api::{calendar::Period, rooms::Code};
use nearmiss_games::{Listing, ModeListing, NotLoaded};
use nearmiss_save::Attempt;
use nearmiss_sim::{
    Setup, Twist,
    replay::{Header, Replay, ReplayError},
    sealed::{Format, Unreadable},
};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

const DUEL_PREFIX: &str = "#/duel/";
/// The envelope of a `level` parameter, so that a cut or altered one is never taken for another.
const LEVEL: Format = Format { magic: *b"NML", version: 1, max_bytes: 2048 };

#[derive(Clone, Debug, PartialEq)]
pub enum Route {
    Menu,
    Play(Contest),
    /// One of the runs in progress on this device.
    Continue(&'static Listing, Attempt),
    Watch(Recording),
    /// Without a mode, that of the latest run.
    Progress(Option<(&'static Listing, &'static ModeListing)>),
    Boards(Option<BoardPage>),
    /// A run on the server, by its id.
    Stored(i64, Purpose),
    Editor(Option<SentMaze>),
    Settings,
    Workshop(WorkshopSetup),
    Rooms,
    Room(Code),
    /// The link by which this browser becomes a room's host.
    Handover(Code, String),
    /// Several players at this screen.
    Versus(&'static Listing, &'static ModeListing),
    /// The benchmark's scene, which no release has.
    Sprites,
}

/// What is to be played.
#[derive(Clone, Debug, PartialEq)]
pub enum Contest {
    FreePlay(FreePlay),
    Daily { game: &'static Listing, mode: &'static ModeListing, beat: Option<u32> },
    Race(Recording),
    Duel(Rc<Duel>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct FreePlay {
    pub game: &'static Listing,
    pub mode: &'static ModeListing,
    /// Without one, each run draws its own.
    pub seed: Option<u64>,
    pub beat: Option<u32>,
    /// Where practice begins; 0 is the start.
    pub checkpoint: u8,
    /// See [`nearmiss_sim::Setup::level`].
    pub level: Vec<u8>,
    pub twist: Twist,
}

/// A game in the workshop.
#[derive(Clone, Debug, PartialEq)]
pub struct WorkshopSetup {
    pub game: &'static Listing,
    /// Such as `gravity:200,lift:600`. The game says whether they are in range.
    pub changes: String,
    pub seed: Option<u64>,
}

impl WorkshopSetup {
    pub fn of(game: &'static Listing) -> Self {
        Self { game, changes: String::new(), seed: None }
    }
}

/// A replay whose rules this release has.
#[derive(Clone, Debug, PartialEq)]
pub struct Recording {
    pub game: &'static Listing,
    pub mode: &'static ModeListing,
    pub replay: Rc<Replay>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Purpose {
    Watch,
    Race,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BoardPage {
    pub game: &'static Listing,
    pub mode: &'static ModeListing,
    pub period: Period,
    /// In days since 1970. Without one, it is the player's own date.
    pub date: Option<u32>,
    /// How many weeks or days before that.
    pub ago: u16,
    pub page: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub enum SentMaze {
    /// A maze with its name, still sealed.
    Named(Vec<u8>),
    /// The level of a run, which has no name.
    Level(Vec<u8>),
}

/// Why an address leads nowhere.
#[derive(Clone, Debug, PartialEq)]
pub enum RouteError {
    NotFound,
    BadNumber {
        name: &'static str,
        most: u64,
    },
    BadDate,
    BadCode,
    /// The run is not in progress here, or is another player's.
    NotKept,
    /// This copy of the site has no server.
    NoRooms,
    Maze(Unreadable),
    Duel(Unreadable),
    Replay(ReplayError),
    Server(Failure),
    NotLoaded,
}

impl RouteError {
    /// Whether trying again may help.
    pub fn is_temporary(&self) -> bool {
        matches!(self, Self::NotLoaded | Self::Server(Failure::Unreachable))
    }
}

impl From<ReplayError> for RouteError {
    fn from(error: ReplayError) -> Self {
        Self::Replay(error)
    }
}

impl From<NotLoaded> for RouteError {
    fn from(_: NotLoaded) -> Self {
        Self::NotLoaded
    }
}

impl Route {
    /// The one game that it is about, if any.
    pub fn game(&self) -> Option<&'static Listing> {
        match self {
            Self::Play(contest) => Some(contest.rules().0),
            Self::Continue(game, _) => Some(game),
            Self::Watch(recording) => Some(recording.game),
            Self::Workshop(setup) => Some(setup.game),
            Self::Progress(rules) => rules.map(|(game, _)| game),
            Self::Boards(board) => board.map(|board| board.game),
            _ => None,
        }
    }

    pub fn play(game: &'static Listing, mode: &'static ModeListing) -> Self {
        FreePlay::ordinary(game, mode).into()
    }

    /// From [`Duel::text`], without the work of reading it.
    pub fn duel_address(text: &str) -> String {
        [DUEL_PREFIX, text].concat()
    }

    pub fn daily(game: &'static Listing) -> Self {
        Self::Play(Contest::Daily { game, mode: game.lead_mode(), beat: None })
    }
}

impl From<FreePlay> for Route {
    fn from(course: FreePlay) -> Self {
        Self::Play(Contest::FreePlay(course))
    }
}

impl Contest {
    /// Whether it is played on a player's own maze, or with changed numbers.
    pub fn has_level(&self) -> bool {
        match self {
            Self::FreePlay(course) => !course.level.is_empty(),
            Self::Race(recording) => !recording.replay.header.setup.level.is_empty(),
            Self::Duel(duel) => !duel.course.level.is_empty(),
            Self::Daily { .. } => false,
        }
    }

    pub fn rules(&self) -> (&'static Listing, &'static ModeListing) {
        match *self {
            Self::FreePlay(FreePlay { game, mode, .. })
            | Self::Race(Recording { game, mode, .. })
            | Self::Daily { game, mode, .. } => (game, mode),
            Self::Duel(ref duel) => (duel.course.game, duel.course.mode),
        }
    }
}

impl FreePlay {
    /// The game from its start, on a seed of each run's own.
    pub fn ordinary(game: &'static Listing, mode: &'static ModeListing) -> Self {
        Self {
            game,
            mode,
            seed: None,
            beat: None,
            checkpoint: 0,
            level: Vec::new(),
            twist: Twist::None,
        }
    }

    /// The course of a run, with its score to beat.
    pub fn of_run(header: &Header, score: u32) -> Result<Self, ReplayError> {
        let (game, mode) = rules_of(header)?;
        let Setup { seed, checkpoint, level, twist } = header.setup.clone();
        Ok(Self { game, mode, seed: Some(seed), beat: Some(score), checkpoint, level, twist })
    }

    /// That of a run on this course, which has a seed.
    pub fn header(&self) -> Header {
        let Self { game, mode, checkpoint, twist, .. } = *self;
        let seed = self.seed.unwrap_or(0);
        Header {
            game: game.id.into(),
            mode: mode.id.into(),
            revision: mode.revision,
            setup: Setup { seed, checkpoint, level: self.level.clone(), twist },
            ..Header::default()
        }
    }
}

fn rules_of(header: &Header) -> Result<(&'static Listing, &'static ModeListing), ReplayError> {
    let game = nearmiss_games::listing(&header.game).ok_or(ReplayError::UnknownRules)?;
    let mode = game.revision(&header.mode, header.revision).ok_or(ReplayError::UnknownRules)?;
    Ok((game, mode))
}

impl Recording {
    pub fn of(replay: Replay) -> Result<Self, ReplayError> {
        let (game, mode) = rules_of(&replay.header)?;
        Ok(Self { game, mode, replay: Rc::new(replay) })
    }

    pub fn route(self, purpose: Purpose) -> Route {
        match purpose {
            Purpose::Watch => Route::Watch(self),
            Purpose::Race => Route::Play(Contest::Race(self)),
        }
    }
}

impl BoardPage {
    pub fn first(game: &'static Listing, mode: &'static ModeListing, period: Period) -> Self {
        // The daily challenge is played in one mode only.
        let is_daily_mode = mode.id == game.lead_mode().id;
        let mode = if period == Period::Day && !is_daily_mode { game.lead_mode() } else { mode };
        Self { game, mode, period, date: None, ago: 0, page: 1 }
    }

    /// The date of a daily board.
    pub fn day(self, today: u32) -> u32 {
        self.date.unwrap_or(today).saturating_sub(self.ago.into())
    }
}
