//! Reading an address.

use super::{
    BoardPage, Contest, DUEL_PREFIX, FreePlay, LEVEL, Purpose, Recording, Route, RouteError,
    SentMaze, WorkshopSetup,
};
use crate::duel::{self, Duel};
use nearmiss_api::calendar::{Date, Period};
use nearmiss_games::{LISTINGS, Listing, ModeListing, changes, ratman::maze};
use nearmiss_save::Attempt;
use nearmiss_sim::{
    ACTS, Twist, link,
    replay::{self, Replay, ReplayError},
};
use std::str::FromStr;

impl Route {
    /// Reads only the menu's address and a game's, which is all that the page's first download can.
    pub fn menu_or_game(address: &str) -> Result<Option<Self>, RouteError> {
        let address = link::tidy(address);
        let (names, query) = split(&address);
        Ok(match names[..] {
            [] => Some(Self::Menu),
            ["play", game, ref mode @ ..] => Some(free_play(game, mode.first(), query)?.into()),
            ["daily", game] => {
                let FreePlay { game, mode, beat, .. } = free_play(game, None, query)?;
                Some(Self::Play(Contest::Daily { game, mode, beat }))
            }
            _ => None,
        })
    }
}

impl FromStr for Route {
    type Err = RouteError;

    /// Reads a fragment, such as `#/play/blocks/classic?seed=7`.
    fn from_str(address: &str) -> Result<Self, RouteError> {
        if let Some(route) = Self::menu_or_game(address)? {
            return Ok(route);
        }
        let address = &link::tidy(address);
        let (names, query) = split(address);
        Ok(match names[..] {
            ["continue", game, id] => {
                Self::Continue(listing(game)?, Attempt::with_id(id).ok_or(RouteError::NotFound)?)
            }
            ["watch", ..] => Self::Watch(recording("#/watch/", address)?),
            ["race", ..] => Self::Play(Contest::Race(recording("#/race/", address)?)),
            ["duel", ..] => Self::Play(Contest::Duel(read_duel(address)?.into())),
            ["progress"] => Self::Progress(None),
            ["progress", game, ref mode @ ..] => {
                Self::Progress(Some(game_and_mode(game, mode.first(), query)?))
            }
            ["boards"] => Self::Boards(None),
            ["boards", game, ref rest @ ..] => Self::Boards(Some(board(game, rest, query)?)),
            ["run", id, "watch"] => stored(id, Purpose::Watch)?,
            ["run", id, "race"] => stored(id, Purpose::Race)?,
            ["editor"] => Self::Editor(query.level()?.map(SentMaze::Level)),
            ["editor", ..] => {
                let sealed = maze::FORMAT.read_link(maze::LINK_PREFIX, address);
                Self::Editor(Some(SentMaze::Named(sealed.map_err(RouteError::Maze)?)))
            }
            ["settings"] => Self::Settings,
            ["workshop", ref game @ ..] => Self::Workshop(WorkshopSetup {
                game: game.first().map_or(Ok(&LISTINGS[0]), |id| listing(id))?,
                changes: query.changes(),
                seed: query.number("seed", u64::MAX)?,
            }),
            ["rooms"] | ["room"] => Self::Rooms,
            ["room", code] => {
                let code = code.parse().or(Err(RouteError::BadCode))?;
                match query.text("host") {
                    Some(secret) => Self::Handover(code, secret.into()),
                    None => Self::Room(code),
                }
            }
            ["versus"] => Self::Versus(&LISTINGS[0], LISTINGS[0].lead_mode()),
            ["versus", game, ref mode @ ..] => {
                let FreePlay { game, mode, .. } = free_play(game, mode.first(), Query(""))?;
                Self::Versus(game, mode)
            }
            ["sprites"] => Self::Sprites,
            _ => return Err(RouteError::NotFound),
        })
    }
}

/// The names in its path, and its parameters.
fn split(address: &str) -> (Vec<&str>, Query<'_>) {
    let (path, query) = address.split_once('?').unwrap_or((address, ""));
    let names = path.split(['#', '/']).filter(|name| !name.is_empty());
    (names.collect(), Query(query))
}

#[derive(Clone, Copy)]
struct Query<'a>(&'a str);

impl<'a> Query<'a> {
    fn text(self, name: &str) -> Option<&'a str> {
        self.0.split('&').find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='))
    }

    /// `most` is the greatest value of its type, for the message.
    fn number<T>(self, name: &'static str, most: T) -> Result<Option<T>, RouteError>
    where
        T: TryFrom<u64> + Into<u64>,
    {
        let read = |text: &str| T::try_from(text.parse().ok()?).ok();
        let error = RouteError::BadNumber { name, most: most.into() };
        self.text(name).map(|text| read(text).ok_or(error)).transpose()
    }

    fn changes(self) -> String {
        self.text("set").unwrap_or_default().replace('=', ":")
    }

    fn level(self) -> Result<Option<Vec<u8>>, RouteError> {
        let read = |text| LEVEL.open(&LEVEL.read_text(text)?)?.read();
        self.text("level").map(read).transpose().map_err(RouteError::Maze)
    }
}

fn listing(id: &str) -> Result<&'static Listing, RouteError> {
    nearmiss_games::listing(id).ok_or(RouteError::NotFound)
}

fn free_play(game: &str, mode: Option<&&str>, query: Query) -> Result<FreePlay, RouteError> {
    let game = listing(game)?;
    let mode =
        mode.map_or(Some(game.lead_mode()), |id| game.mode(id)).ok_or(RouteError::NotFound)?;
    let beat = query.number("beat", u32::MAX)?;
    let checkpoint = query.number("from", u8::MAX)?.unwrap_or(0);
    // Only revision 1 made links with a score and no revision, or had more checkpoints.
    let implied = if beat.is_some() || checkpoint > ACTS { 1 } else { mode.revision };
    let revision = query.number("revision", u16::MAX)?.unwrap_or(implied);
    let no_such_twist = RouteError::BadNumber { name: "twist", most: Twist::ALL.len() as u64 - 1 };
    let twist = query.number("twist", u8::MAX).or(Err(no_such_twist.clone()))?.unwrap_or(0);
    Ok(FreePlay {
        game,
        mode: game.revision(mode.id, revision).ok_or(ReplayError::UnknownRules)?,
        seed: query.number("seed", u64::MAX)?,
        beat,
        checkpoint,
        twist: *Twist::ALL.get(usize::from(twist)).ok_or(no_such_twist)?,
        level: query.level()?.unwrap_or_else(|| changes::level(game.id, &query.changes())),
    })
}

fn recording(prefix: &str, address: &str) -> Result<Recording, ReplayError> {
    Recording::of(Replay::from_bytes(&replay::FORMAT.read_link(prefix, address)?)?)
}

fn read_duel(address: &str) -> Result<Duel, RouteError> {
    let bytes = duel::FORMAT.read_link(DUEL_PREFIX, address).map_err(RouteError::Duel)?;
    Duel::from_bytes(&bytes).map_err(|error| match error {
        ReplayError::Unreadable(cause) => RouteError::Duel(cause),
        other => other.into(),
    })
}

/// A page about a game shows its leading mode where it lacks the one that is named.
fn game_and_mode(
    game: &str,
    mode: Option<&&str>,
    query: Query,
) -> Result<(&'static Listing, &'static ModeListing), RouteError> {
    let game = listing(game)?;
    let mode = mode.and_then(|id| game.mode(id)).unwrap_or(game.lead_mode());
    let revision = query.number("revision", u16::MAX)?;
    Ok((game, revision.and_then(|number| game.revision(mode.id, number)).unwrap_or(mode)))
}

fn board(game: &str, rest: &[&str], query: Query) -> Result<BoardPage, RouteError> {
    let (game, mode) = game_and_mode(game, rest.first(), query)?;
    let period = rest.get(1).and_then(|name| Period::named(name)).unwrap_or_default();
    let first = BoardPage::first(game, mode, period);
    let date = query.text("date").map(str::parse).transpose();
    Ok(BoardPage {
        date: date.or(Err(RouteError::BadDate))?.map(|Date(day)| day),
        ago: query.number("ago", u16::MAX)?.unwrap_or(0),
        page: query.number("page", u32::MAX)?.unwrap_or(1).max(1),
        ..first
    })
}

fn stored(id: &str, purpose: Purpose) -> Result<Route, RouteError> {
    let id = id.parse::<u64>().ok().and_then(|id| id.try_into().ok());
    Ok(Route::Stored(id.ok_or(RouteError::NotFound)?, purpose))
}
