//! What an address asks to be played: `#/play/GAME/MODE`, `#/daily/GAME` or `#/race/DATA`.

use crate::{
    boards, clock, later,
    route::{self, Address},
    screens::not_found,
    shell::Shell,
    words::{self, fill, language},
};
use nearmiss_games::{Entry, Mode, replays};
use nearmiss_save::{Ticket, daily_seed};
use nearmiss_sim::{
    Run, Setup,
    replay::{Header, Replay, ReplayError},
};

pub struct Plan {
    pub entry: &'static Entry,
    pub mode: &'static Mode,
    pub address: String,
    pub seeding: Seeding,
    /// The seed in it is for `seeding` to replace.
    pub setup: Setup,
    pub ghost: Option<Replay>,
    /// A score to beat, from a short link.
    pub target: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seeding {
    Random,
    Chosen(u64),
    Daily,
}

/// Only an ordinary run starts before the later part is here, and nothing refuses one.
pub fn explain(error: ReplayError) -> String {
    later::loaded().map_or_else(not_found, |later| (later.explain)(&error, language()))
}

/// Whether the address asks for a race, practice or a player's own level.
pub fn is_special(address: &Address) -> bool {
    address.path()[0] == "race"
        || address.parameter("from").or(address.parameter("level")).is_some()
}

/// A seed that a JavaScript number can hold.
pub fn random_seed() -> u64 {
    (js_sys::Math::random() * (1u64 << 53) as f64) as u64
}

impl Plan {
    pub fn at(address: &Address) -> Result<Self, String> {
        let find = |game| nearmiss_games::find(game).ok_or_else(not_found);
        let mut ghost = None;
        let (entry, mode, seeding, setup) = match address.path()[..] {
            ["daily", game] => {
                (find(game)?, find(game)?.lead_mode(), Seeding::Daily, Setup::default())
            }
            ["play", game, ref mode @ ..] => {
                let entry = find(game)?;
                let mode = mode.first().map_or(Some(entry.lead_mode()), |id| entry.mode(id));
                let seeding =
                    number(address, "seed", u64::MAX)?.map_or(Seeding::Random, Seeding::Chosen);
                let setup = later::loaded().map(|later| (later.read_setup)(address));
                (
                    entry,
                    mode.ok_or_else(not_found)?,
                    seeding,
                    setup.unwrap_or(Ok(Setup::default()))?,
                )
            }
            ["race", ..] => {
                let read = later::loaded().ok_or_else(not_found)?.read_race;
                let header = &ghost.insert(read(&address.0).map_err(explain)?).header;
                let (entry, mode) = replays::rules_of(header).map_err(explain)?;
                (entry, mode, Seeding::Chosen(header.setup.seed), header.setup.clone())
            }
            _ => return Err(not_found()),
        };
        let target = number(address, "beat", u32::MAX.into())?.map(|score| score as u32);
        Ok(Self { entry, mode, address: address.0.clone(), seeding, setup, ghost, target })
    }

    /// A new run, its header, the day whose challenge it is, and its ticket to the boards.
    pub fn start(
        &self,
        shell: &mut Shell,
    ) -> Result<(Run, Header, Option<u32>, Option<Ticket>), String> {
        let today = clock::today();
        let ((seed, ticket), daily) = match self.seeding {
            Seeding::Random => (boards::draw_seed(shell), None),
            Seeding::Chosen(seed) => ((seed, None), None),
            Seeding::Daily => {
                ((daily_seed(self.entry.id, today), Some(Ticket::default())), Some(today))
            }
        };
        let header = self.entry.header(self.mode, Setup { seed, ..self.setup.clone() });
        Ok((replays::start(&header).map_err(explain)?, header, daily, ticket))
    }

    /// Where a run in progress is kept. Ordinary, daily and other runs never displace each other.
    pub fn slot(&self) -> String {
        let is_ordinary = self.address == route::play(self.entry.id, self.mode.id);
        let kind = if is_ordinary {
            "play"
        } else if self.seeding == Seeding::Daily {
            "daily"
        } else {
            "other"
        };
        [self.entry.id, self.mode.id, kind].join("/")
    }
}

pub fn read_setup(address: &Address) -> Result<Setup, String> {
    let checkpoint = number(address, "from", u8::MAX.into())?.unwrap_or(0) as u8;
    let refusal = |cause| replays::explain_unreadable(cause, &words::A_MAZE, language());
    let level = address.level().map_err(refusal)?;
    Ok(Setup { seed: 0, checkpoint, level })
}

fn number(address: &Address, name: &str, most: u64) -> Result<Option<u64>, String> {
    let parse = |text: &str| {
        let number = text.parse().ok().filter(|&number| number <= most);
        number.ok_or_else(|| fill(&words::BAD_NUMBER, &[&name, &most]))
    };
    address.parameter(name).map(parse).transpose()
}
