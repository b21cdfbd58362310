//! Which address opens which screen. No screen imports this: each says where to go.

use super::{
    Page, message, navigation,
    parts::{self, Opener},
    play,
};
use crate::platform::task;
use nearmiss_client::{
    play::contest_of_kept,
    route::{Arrival, Route, RouteError},
    together::Games,
};
use nearmiss_games::{Entry, LISTINGS, NotLoaded};
use std::task::{Context, Poll, Waker};

async fn load(route: Route, arrival: Arrival) -> Result<Opener, RouteError> {
    Ok(match route {
        Route::Menu => parts::menu().await?,
        Route::Settings => parts::settings().await?,
        Route::Play(contest) => {
            let entry = contest.rules().0.load().await?;
            Box::new(move |shell| play::open(shell, contest, entry, arrival, None))
        }
        Route::Continue(game, attempt) => {
            let entry = game.load().await?;
            Box::new(move |shell| {
                let contest = contest_of_kept(&mut shell.tab, attempt);
                let contest =
                    contest.filter(|it| it.rules().0 == game).ok_or(RouteError::NotKept)?;
                play::open(shell, contest, entry, arrival, Some(attempt))
            })
        }
        Route::Watch(recording) => {
            let entry = recording.game.load().await?;
            parts::watch(recording, entry).await?
        }
        Route::Progress(rules) => parts::progress(rules, every_game().await?).await?,
        Route::Workshop(setup) => {
            let entry = setup.game.load().await?;
            parts::workshop(setup, entry).await?
        }
        Route::Rooms => parts::rooms().await?,
        Route::Room(code) => parts::room(code, None, Games(every_game().await?)).await?,
        Route::Handover(code, secret) => {
            parts::room(code, Some(secret), Games(every_game().await?)).await?
        }
        Route::Versus(game, mode) => {
            let mut games = every_game().await?;
            if !LISTINGS.contains(game) {
                games.push(game.load().await?);
            }
            parts::versus((game, mode), Games(games)).await?
        }
        Route::Editor(sent) => {
            let game =
                LISTINGS.iter().find(|game| game.takes_levels).ok_or(RouteError::NotFound)?;
            parts::editor(sent, game, game.load().await?).await?
        }
        Route::Boards(board) => parts::boards(board).await?,
        Route::Stored(id, purpose) => parts::stored_run(id, purpose).await?,
        #[cfg(feature = "bench")]
        Route::Sprites => Box::new(super::sprites::open),
        #[cfg(not(feature = "bench"))]
        Route::Sprites => return Err(RouteError::NotFound),
    })
}

async fn every_game() -> Result<Vec<&'static Entry>, NotLoaded> {
    // So that they download side by side.
    for game in LISTINGS.iter() {
        task::spawn(async { _ = game.load().await });
    }
    let mut games = Vec::new();
    for game in LISTINGS {
        games.push(game.load().await?);
    }
    Ok(games)
}

/// Downloads what the first screen needs, while the page still shows its logo.
pub async fn load_first() {
    if let Ok(route) = navigation::current() {
        // Opening the screen tries again, and says what is wrong.
        let _ = load(route, Arrival::Return).await;
    }
}

/// Leaves the screen that is showing for that of `route`, at once if its code is here.
pub fn open(page: &mut Page, route: Result<Route, RouteError>, arrival: Arrival) {
    let route = route.map(|route| page.shell.navigation.confine(route));
    let mut loading = Box::pin(async move { load(route?, arrival).await });
    let show = |page: &mut Page, opener: Result<Opener, RouteError>| {
        page.show(|shell| opener.and_then(|open| open(shell)).unwrap_or_else(message::refusal));
    };
    if let Poll::Ready(opener) = loading.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
        return show(page, opener);
    }
    page.show(|_| message::loading());
    let visit = page.shell.navigation.visit;
    page.shell.when(loading, move |page, opener| {
        if page.shell.navigation.visit == visit {
            show(page, opener);
        }
    });
}
