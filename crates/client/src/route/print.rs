//! Writing an address.

use super::{
    BoardPage, Contest, FreePlay, LEVEL, Purpose, Recording, Route, SentMaze, WorkshopSetup,
};
use nearmiss_api::calendar::Date;
use nearmiss_games::{Listing, ModeListing, changes, ratman::maze};
use nearmiss_sim::{Twist, sealed::to_text};
use std::fmt::{self, Display, Formatter};

impl Display for Route {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        match self {
            Self::Menu => write!(out, "#/"),
            Self::Play(Contest::FreePlay(play)) => free_play(out, play),
            Self::Play(Contest::Daily { game, mode, beat }) => {
                write!(out, "#/daily/{}", game.id)?;
                query(
                    out,
                    &[
                        ("beat", beat.map(|score| score.to_string())),
                        revision(game, mode, beat.is_some()),
                    ],
                )
            }
            Self::Play(Contest::Race(Recording { replay, .. })) => {
                write!(out, "#/race/{}", to_text(&replay.to_bytes()))
            }
            Self::Play(Contest::Duel(duel)) => out.write_str(&Self::duel_address(&duel.text)),
            Self::Continue(game, attempt) => write!(out, "#/continue/{}/{}", game.id, attempt.id()),
            Self::Watch(Recording { replay, .. }) => out.write_str(&replay.to_link()),
            Self::Progress(None) => write!(out, "#/progress"),
            Self::Progress(Some((game, mode))) => {
                write!(out, "#/progress/{}/{}", game.id, mode.id)?;
                query(out, &[revision(game, mode, false)])
            }
            Self::Boards(None) => write!(out, "#/boards"),
            Self::Boards(Some(BoardPage { game, mode, period, date, ago, page })) => {
                write!(out, "#/boards/{}/{}/{}", game.id, mode.id, period.name())?;
                let parameters = [
                    revision(game, mode, false),
                    ("date", date.map(|day| Date(day).to_string())),
                    ("ago", (*ago > 0).then(|| ago.to_string())),
                    ("page", (*page > 1).then(|| page.to_string())),
                ];
                query(out, &parameters)
            }
            Self::Stored(id, Purpose::Watch) => write!(out, "#/run/{id}/watch"),
            Self::Stored(id, Purpose::Race) => write!(out, "#/run/{id}/race"),
            Self::Editor(None) => write!(out, "#/editor"),
            Self::Editor(Some(SentMaze::Named(sealed))) => {
                write!(out, "{}{}", maze::LINK_PREFIX, to_text(sealed))
            }
            Self::Editor(Some(SentMaze::Level(level))) => {
                write!(out, "#/editor?level={}", to_text(&LEVEL.seal(level)))
            }
            Self::Settings => write!(out, "#/settings"),
            Self::Workshop(WorkshopSetup { game, changes, seed }) => {
                write!(out, "#/workshop/{}", game.id)?;
                query(
                    out,
                    &[
                        ("seed", seed.map(|seed| seed.to_string())),
                        ("set", (!changes.is_empty()).then(|| changes.clone())),
                    ],
                )
            }
            Self::Rooms => write!(out, "#/rooms"),
            Self::Room(code) => write!(out, "#/room/{code}"),
            Self::Handover(code, secret) => write!(out, "#/room/{code}?host={secret}"),
            Self::Versus(game, mode) => write!(out, "#/versus/{}/{}", game.id, mode.id),
            Self::Sprites => write!(out, "#/sprites"),
        }
    }
}

fn free_play(out: &mut Formatter, play: &FreePlay) -> fmt::Result {
    let FreePlay { game, mode, seed, beat, checkpoint, level, twist } = play;
    write!(out, "#/play/{}/{}", game.id, mode.id)?;
    let parameters = [
        ("seed", seed.map(|seed| seed.to_string())),
        ("beat", beat.map(|score| score.to_string())),
        revision(game, mode, seed.is_some() || beat.is_some()),
        ("twist", (*twist != Twist::None).then(|| (*twist as u8).to_string())),
        ("from", (*checkpoint > 0).then(|| checkpoint.to_string())),
        match changes::for_link(game.id, level) {
            Some(changes) => ("set", Some(changes)),
            None => ("level", (!level.is_empty()).then(|| to_text(&LEVEL.seal(level)))),
        },
    ];
    query(out, &parameters)
}

/// An address without one means the newest rules, whichever those come to be.
fn revision(game: &Listing, mode: &ModeListing, is_pinned: bool) -> (&'static str, Option<String>) {
    let is_earlier = game.mode(mode.id) != Some(mode);
    ("revision", (is_pinned || is_earlier).then(|| mode.revision.to_string()))
}

fn query(out: &mut Formatter, parameters: &[(&str, Option<String>)]) -> fmt::Result {
    let mut join = '?';
    for (name, value) in parameters {
        if let Some(value) = value {
            write!(out, "{join}{name}={value}")?;
            join = '&';
        }
    }
    Ok(())
}
