//! Which address opens which screen. No screen imports this: each tells the shell where to go.

use super::{
    Opened, Page, Shell, boards, editor, menu, message,
    navigation::{Destination, Request},
    play, progress, settings, together, watch, workshop,
};
use crate::platform::{history, task};
use nearmiss_api::rooms::Code;
use nearmiss_client::{
    play::contest_of_kept,
    route::{
        Arrival, BoardPage, Contest, Purpose, Recording, Route, RouteError, SentMaze, WorkshopSetup,
    },
    together::Games,
};
use nearmiss_games::{Entry, LISTINGS, Listing, ModeListing, NotLoaded};
use std::{
    pin::Pin,
    task::{Context, Poll, Waker},
};

/// Opens a screen whose code has arrived.
type Opener = Box<dyn FnOnce(&mut Shell) -> Opened>;
type Loading = Pin<Box<dyn Future<Output = Result<Opener, RouteError>>>>;
type Rules = (&'static Listing, &'static ModeListing);

/// Downloads what the first screen needs, while the page still shows its logo.
pub async fn load_first() {
    if let Ok(route) = read(history::fragment()).await {
        // Opening the screen tries again, and says what is wrong.
        let _ = load(route, Arrival::Return).await;
    }
}

/// Opens whatever has been asked for since the last call, at once if its code is here.
pub fn follow_requests(page: &mut Page) {
    while let Some(Request { destination, arrival }) = page.shell.navigation.request.take() {
        match destination {
            Destination::Address => {
                wait_for(page, read(history::fragment()), move |page, route| {
                    open(page, route, arrival);
                })
            }
            Destination::Route(route) => open(page, route, arrival),
        }
    }
}

fn open(page: &mut Page, route: Result<Route, RouteError>, arrival: Arrival) {
    let route = route.map(|route| page.shell.navigation.settle_on(route));
    wait_for(page, async move { load(route?, arrival).await }, |page, opener| {
        if let Err(error) = opener.and_then(|opener| page.show(opener)) {
            refuse(page, error);
        }
    });
}

fn refuse(page: &mut Page, error: RouteError) {
    wait_for(page, refusal(error), |page, refusal| {
        page.show_message(|| match refusal {
            Ok(show) => show(),
            Err(NotLoaded) => message::not_loaded(),
        });
    });
}

/// If `work` takes time, the loading screen shows meanwhile, and leaving that drops the result.
fn wait_for<T: 'static>(
    page: &mut Page,
    work: impl Future<Output = T> + 'static,
    then: impl FnOnce(&mut Page, T) + 'static,
) {
    let mut work = Box::pin(work);
    if let Poll::Ready(result) = work.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
        return then(page, result);
    }
    page.show_message(message::loading);
    let visit = page.shell.navigation.visit;
    page.shell.when(work, move |page, result| {
        if page.shell.navigation.visit == visit {
            then(page, result);
        }
    });
}

async fn read(address: String) -> Result<Route, RouteError> {
    match Route::menu_or_game(&address)? {
        Some(route) => Ok(route),
        None => read_any(address).await?,
    }
}

async fn load(route: Route, arrival: Arrival) -> Result<Opener, RouteError> {
    match route {
        Route::Menu => Ok(menu().await?),
        Route::Play(contest) if !matches!(contest, Contest::Duel(_)) => {
            let game = contest.rules().0;
            let entry =
                if contest.has_level() { game.load().await? } else { game.load_plain().await? };
            Ok(Box::new(move |shell| play::open(shell, contest, entry, arrival, None)))
        }
        other => other_screen(other, arrival).await?.await,
    }
}

async fn load_other(route: Route, arrival: Arrival) -> Result<Opener, RouteError> {
    Ok(match route {
        Route::Play(Contest::Duel(duel)) => {
            let entry = duel.course.game.load().await?;
            Box::new(move |shell| {
                let player = shell.tab.playing();
                shell.tab.receive_duel(player, &duel);
                play::open(shell, Contest::Duel(duel), entry, arrival, None)
            })
        }
        Route::Menu | Route::Play(_) => unreachable!("the first download opens these"),
        Route::Settings => settings().await?,
        Route::Continue(game, attempt) => {
            let entry = game.load().await?;
            Box::new(move |shell| {
                let contest = contest_of_kept(&mut shell.tab, attempt);
                let contest =
                    contest.filter(|it| it.rules().0 == game).ok_or(RouteError::NotKept)?;
                // The extras are here, but may not have been installed yet.
                shell.tab.remember();
                play::open(shell, contest, entry, arrival, Some(attempt))
            })
        }
        Route::Watch(recording) => {
            let entry = recording.game.load().await?;
            watch(recording, entry).await?
        }
        Route::Progress(rules) => progress(rules, every_game().await?).await?,
        Route::Workshop(setup) => {
            let entry = setup.game.load_with_pilot().await?;
            workshop(setup, entry).await?
        }
        Route::Rooms => rooms().await?,
        Route::Room(code) => room(code, None, Games(every_game().await?)).await?,
        Route::Handover(code, secret) => {
            room(code, Some(secret), Games(every_game().await?)).await?
        }
        Route::Versus(game, mode) => {
            let mut games = every_game().await?;
            if !LISTINGS.contains(game) {
                games.push(game.load().await?);
            }
            versus((game, mode), Games(games)).await?
        }
        Route::Editor(sent) => {
            let game =
                LISTINGS.iter().find(|game| game.takes_levels).ok_or(RouteError::NotFound)?;
            editor(sent, game, game.load_with_pilot().await?).await?
        }
        Route::Boards(board) => boards(board).await?,
        Route::Stored(id, purpose) => stored_run(id, purpose).await?,
        #[cfg(feature = "bench")]
        Route::Sprites => Box::new(super::sprites::open),
        #[cfg(not(feature = "bench"))]
        Route::Sprites => return Err(RouteError::NotFound),
    })
}

async fn every_game() -> Result<Vec<&'static Entry>, NotLoaded> {
    // So that they download side by side.
    for game in LISTINGS {
        task::spawn(async { _ = game.load().await });
    }
    let mut games = Vec::new();
    for game in LISTINGS {
        games.push(game.load().await?);
    }
    Ok(games)
}

parts! {
    extras: fn read_any(address: String) -> Result<Route, RouteError> { address.parse() }
    extras: fn other_screen(route: Route, arrival: Arrival) -> Loading {
        Box::pin(load_other(route, arrival))
    }
    extras: fn refusal(error: RouteError) -> Box<dyn FnOnce()> {
        Box::new(move || message::refusal(&error))
    }
    menu: fn menu() -> Opener { Box::new(menu::open) }
    settings: fn settings() -> Opener { Box::new(settings::open) }
    watch: fn watch(recording: Recording, entry: &'static Entry) -> Opener {
        Box::new(move |shell| watch::open(shell, recording, entry))
    }
    progress: fn progress(rules: Option<Rules>, games: Vec<&'static Entry>) -> Opener {
        Box::new(move |shell| progress::open(shell, rules, &games))
    }
    editor: fn editor(sent: Option<SentMaze>, game: &'static Listing, entry: &'static Entry) -> Opener {
        Box::new(move |shell| editor::open(shell, sent, game, entry))
    }
    boards: fn boards(board: Option<BoardPage>) -> Opener {
        Box::new(move |shell| boards::open(shell, board))
    }
    boards: fn stored_run(id: i64, purpose: Purpose) -> Opener {
        Box::new(move |shell| boards::open_stored(shell, id, purpose))
    }
    workshop: fn workshop(setup: WorkshopSetup, entry: &'static Entry) -> Opener {
        Box::new(move |shell| workshop::open(shell, setup, entry))
    }
    room: fn rooms() -> Opener { Box::new(together::open_rooms) }
    room: fn room(code: Code, handover: Option<String>, games: Games) -> Opener {
        Box::new(move |shell| together::open_room(shell, code, handover, games))
    }
    room: fn versus(rules: Rules, games: Games) -> Opener {
        Box::new(move |shell| together::open_versus(shell, rules, games))
    }
}
