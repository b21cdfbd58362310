//! A run as a file or a link, and playing one again (see docs/formats.md).

use crate::{
    Input, Outcome, Outfit, Run, Setup, SetupError, Tape, Tick,
    sealed::{self, Contents, Format, Unreadable},
    tape::TapeError,
};
use serde::{Deserialize, Serialize};

pub const FORMAT: Format = Format { magic: *b"NMR", version: 2, max_bytes: 1 << 20 };
/// What comes before a replay's text in a link.
pub const LINK_PREFIX: &str = "#/watch/";
const RACE_PREFIX: &str = "#/race/";

/// Which run this is, and how it was played.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Header {
    pub game: String,
    pub mode: String,
    pub revision: u16,
    pub setup: Setup,
    pub piloted: bool,
    pub slowed: bool,
    /// A replay has this at its end, where version 1 has nothing.
    #[serde(skip)]
    pub outfit: Outfit,
}

/// The result that a replay says it has. Only playing it shows that this is true.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Claim {
    pub score: u32,
    pub outcome: Outcome,
    #[serde(with = "postcard::fixint::le")]
    pub digest: u64,
    /// See [`Run::checks`].
    checks: Vec<[u8; 2]>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    pub header: Header,
    pub claim: Claim,
    pub tape: Tape,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ReplayError {
    Unreadable(Unreadable),
    TooLong,
    /// This release has no such game, mode or revision.
    UnknownRules,
    Setup(SetupError),
    /// The simulation differs from the recording, first seen at this tick.
    Mismatch(Tick),
}

impl From<Unreadable> for ReplayError {
    fn from(cause: Unreadable) -> Self {
        Self::Unreadable(cause)
    }
}

impl Replay {
    pub fn of(header: Header, run: &Run) -> Self {
        let claim = Claim {
            score: run.status().score,
            outcome: run.status().outcome,
            digest: run.digest(),
            checks: run.checks().iter().map(|check| check.to_le_bytes()).collect(),
        };
        Self { header, claim, tape: run.tape().clone() }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let Self { header, claim, tape } = self;
        FORMAT.seal(&(header, claim, tape.pack(), header.setup.twist, header.outfit))
    }

    /// About how long a replay says that it is, without the work of reading its tape.
    pub fn claimed_ticks(bytes: &[u8]) -> Option<Tick> {
        let (_, claim, _) = Self::fields(&FORMAT.open(bytes).ok()?).ok()?;
        Some((claim.checks.len() as Tick).saturating_mul(Run::CHECK_EVERY))
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ReplayError> {
        let contents = FORMAT.open(bytes)?;
        let (header, claim, packed) = Self::fields(&contents)?;
        let unpack = if contents.version == 1 { Tape::unpack_version_1 } else { Tape::unpack };
        let tape = unpack(&packed).map_err(|error| match error {
            TapeError::Malformed => Unreadable::Altered.into(),
            TapeError::TooLong => ReplayError::TooLong,
        })?;
        if claim.checks.len() != (tape.ticks() / Run::CHECK_EVERY) as usize {
            return Err(Unreadable::Altered.into());
        }
        Ok(Self { header, claim, tape })
    }

    /// With the tape still packed.
    fn fields(contents: &Contents) -> Result<(Header, Claim, Vec<u8>), Unreadable> {
        if contents.version == 1 {
            return contents.read();
        }
        let (mut header, claim, packed, twist, outfit): (Header, _, _, _, _) = contents.read()?;
        header.setup.twist = twist;
        header.outfit = outfit;
        Ok((header, claim, packed))
    }

    /// Reads a replay file, or a text file that holds a link.
    pub fn from_file(bytes: &[u8]) -> Result<Self, ReplayError> {
        match (Self::from_bytes(bytes), std::str::from_utf8(bytes)) {
            (Err(ReplayError::Unreadable(Unreadable::Foreign)), Ok(link)) => Self::from_link(link),
            (result, _) => result,
        }
    }

    /// The `#/watch/…` fragment that opens this replay.
    pub fn to_link(&self) -> String {
        [LINK_PREFIX, &sealed::to_text(&self.to_bytes())].concat()
    }

    /// Reads a fragment or a whole URL as people paste it, to watch or to race.
    pub fn from_link(link: &str) -> Result<Self, ReplayError> {
        let is_race = crate::link::unescape(link).contains(&RACE_PREFIX[1..]);
        Self::from_bytes(&FORMAT.read_link(if is_race { RACE_PREFIX } else { LINK_PREFIX }, link)?)
    }

    /// Plays the next tick of this replay on `run`, and checks it against the recording.
    /// Returns the input played, or `None` once the replay has ended as it claims.
    pub fn advance(&self, run: &mut Run) -> Result<Option<Input>, ReplayError> {
        let Some(input) = self.tape.after(run.tick()) else {
            if !self.ends_as_claimed(run) {
                return Err(ReplayError::Mismatch(run.tick()));
            }
            return Ok(None);
        };
        if run.is_over() {
            return Err(ReplayError::Mismatch(run.tick()));
        }
        run.step(input);
        if let Some((latest, earlier)) = run.checks().split_last()
            && self.claim.checks.get(earlier.len()) != Some(&latest.to_le_bytes())
        {
            return Err(ReplayError::Mismatch(run.tick()));
        }
        Ok(Some(input))
    }

    fn ends_as_claimed(&self, run: &Run) -> bool {
        run.status().score == self.claim.score
            && run.status().outcome == self.claim.outcome
            && run.digest() == self.claim.digest
    }

    /// Plays the rest of this replay on `run`.
    pub fn finish(&self, run: &mut Run) -> Result<(), ReplayError> {
        while self.advance(run)?.is_some() {}
        Ok(())
    }
}
