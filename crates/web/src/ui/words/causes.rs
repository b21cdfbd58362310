//! Why something failed, in words.

use super::{fill, language, say};
use crate::ui::words;
use nearmiss_api::{calendar::HOUR, messages::Problem};
use nearmiss_client::{boards::Failure, route::RouteError};
use nearmiss_games::replays;
use nearmiss_save::WriteError;
use nearmiss_sim::{replay::ReplayError, sealed::Unreadable};
use nearmiss_stage::{Language, Text};

pub fn refusal(refusal: &RouteError) -> String {
    match refusal {
        RouteError::NotFound => say(&words::NOT_FOUND).into(),
        RouteError::BadNumber { name, most } => fill(&words::BAD_NUMBER, &[name, most]),
        RouteError::BadCode => say(&words::BAD_CODE).into(),
        RouteError::NotKept => say(&words::NOT_KEPT_HERE).into(),
        RouteError::NoRooms => say(&words::NO_ROOMS).into(),
        RouteError::BadDate => say(&words::BAD_DATE).into(),
        RouteError::Maze(cause) => unreadable(*cause, &words::A_MAZE),
        RouteError::Duel(cause) => unreadable(*cause, &words::A_DUEL),
        RouteError::Replay(error) => replay_error(error),
        RouteError::Server(cause) => failure(cause).into(),
        RouteError::NotLoaded => say(&words::DOWNLOAD_FAILED).into(),
    }
}

pub fn replay_error(error: &ReplayError) -> String {
    replays::explain(error, language())
}

pub fn unreadable(cause: Unreadable, thing: &Text) -> String {
    replays::explain_unreadable(cause, thing, language())
}

pub fn failure(failure: &Failure) -> &str {
    match failure {
        Failure::Unreachable => say(&words::UNREACHABLE),
        Failure::Refused(refused) => problem(refused),
    }
}

pub fn problem(problem: &Problem) -> &str {
    match language() {
        Language::English => &problem.cause,
        Language::Chinese => &problem.cause_zh,
    }
}

/// `ahead` is in seconds.
pub fn clock_error(ahead: i64) -> String {
    let gap = match ahead.saturating_abs() / HOUR {
        hours @ ..48 => fill(&words::HOURS, &[&hours]),
        hours => fill(&words::DAYS, &[&((hours + 12) / 24)]),
    };
    fill(if ahead > 0 { &words::CLOCK_AHEAD } else { &words::CLOCK_BEHIND }, &[&gap])
}

pub fn write_error(error: WriteError) -> &'static str {
    say(match error {
        WriteError::Full => &words::STORE_FULL,
        WriteError::Denied => &words::STORE_DENIED,
        WriteError::Newer => &words::STORE_NEWER,
    })
}
