//! Which page of which board is showing, as an address and as a request.

use crate::{route::Address, shell::Shell};
use nearmiss_api::calendar::Period;
use nearmiss_games::{CATALOGUE, Entry, Mode};

const ROWS: u32 = 10;

#[derive(Clone, Copy)]
pub struct Choice {
    pub entry: &'static Entry,
    pub mode: &'static Mode,
    pub period: Period,
    /// How many weeks or days before this one.
    pub ago: u32,
    pub page: u32,
}

impl Choice {
    /// Without a game, it is the board of the latest run.
    pub fn at(shell: &mut Shell, address: &Address) -> Option<Self> {
        let (path, latest) = (address.path(), shell.save().history.all().last());
        let number = |name| address.parameter(name)?.parse::<u32>().ok();
        let (entry, mode) = match path.get(1) {
            Some(game) => (nearmiss_games::find(game)?, path.get(2).copied()),
            None => (
                latest
                    .and_then(|run| nearmiss_games::find(&run.board.game))
                    .unwrap_or(CATALOGUE[0]),
                latest.map(|run| run.board.mode.as_str()),
            ),
        };
        let period = path.get(3).and_then(|name| Period::named(name));
        let mode = mode
            .filter(|_| period != Some(Period::Day))
            .and_then(|id| entry.mode(id))
            .unwrap_or(entry.lead_mode());
        Some(Self {
            entry,
            mode: number("revision")
                .and_then(|revision| entry.revision(mode.id, revision as u16))
                .unwrap_or(mode),
            period: period.unwrap_or(Period::All),
            ago: number("ago").unwrap_or(0).min(crate::clock::today() / 7),
            page: number("page").unwrap_or(1).max(1),
        })
    }

    pub fn first_page(self) -> Self {
        Self { ago: 0, page: 1, ..self }
    }

    pub fn address(self) -> String {
        format!(
            "#/boards/{}/{}/{}?{}",
            self.entry.id,
            self.mode.id,
            self.period.name(),
            self.numbers()
        )
    }

    pub fn request(self, player: &str) -> String {
        let (game, mode, period) = (self.entry.id, self.mode.id, self.period.name());
        format!(
            "boards/{game}/{mode}?period={period}&limit={ROWS}&player={player}&{}",
            self.numbers()
        )
    }

    fn numbers(self) -> String {
        format!("revision={}&ago={}&page={}", self.mode.revision, self.ago, self.page)
    }
}
