//! Whether a replay may be ranked, and what it really scored.

use crate::{
    calendar::{Period, has_opened},
    error::HttpError,
    store::CheckedRun,
};
use nearmiss_api::{Counts, daily_seed};
use nearmiss_games::{daily, replays};
use nearmiss_sim::{
    Twist,
    replay::{FORMAT, Header, Replay, ReplayError},
    sealed::Unreadable,
};

/// How far from today a daily seed is recognised, so that a late entry or a wrong clock is named
/// as the cause.
const DAYS_RECOGNISED: i64 = 30 * 366;

/// Reads a replay as it stands in a link, with or without the start of the link.
pub fn read(text: &str) -> Result<Replay, HttpError> {
    let replay = match Replay::from_link(text) {
        Err(ReplayError::Unreadable(Unreadable::Foreign)) => {
            Replay::from_bytes(&FORMAT.read_text(text).map_err(ReplayError::from)?)
        }
        replay => replay,
    };
    Ok(replay?)
}

/// Simulates the replay. A ranked run's seed is the one that `nonce` gives the player `owner`.
pub fn check(
    replay: &Replay,
    owner: &str,
    nonce: Option<u64>,
    now: i64,
) -> Result<CheckedRun, HttpError> {
    let header = &replay.header;
    replays::rules_of(header)?;
    if !Counts::at_most(header).is_ranked() {
        return Err(HttpError::Unranked);
    }
    let day = match nonce {
        Some(nonce) if nearmiss_api::ranked_seed(owner, nonce) == header.setup.seed => None,
        _ => Some(challenge_day(header, now)?),
    };
    let twist = match day {
        Some(day) => daily::twist(&header.game, header.revision, day as u32),
        None => Twist::None,
    };
    if header.setup.twist != twist {
        return Err(HttpError::WrongTwist);
    }
    let run = replays::verify(replay)?;
    if !run.is_over() {
        return Err(HttpError::Unfinished);
    }
    Ok(CheckedRun {
        rules: header.into(),
        seed: header.setup.seed,
        day,
        score: run.status().score,
        ticks: run.tick(),
        digest: run.digest(),
        replay: replay.to_bytes(),
    })
}

fn challenge_day(header: &Header, now: i64) -> Result<i64, HttpError> {
    let (entry, mode) = replays::rules_of(header)?;
    if mode.id != entry.lead_mode().id {
        return Err(HttpError::ForeignSeed);
    }
    let today = Period::Day.number(now);
    let is_its_day = |day: &i64| daily_seed(entry.id, *day as u32) == header.setup.seed;
    let days = (0..=DAYS_RECOGNISED).flat_map(|away| [today - away, today + away]);
    match days.filter(|&day| day >= 0).find(is_its_day) {
        None => Err(HttpError::ForeignSeed),
        Some(day) if !has_opened(day, now) => Err(HttpError::Early),
        Some(day) => Ok(day),
    }
}
