//! Which address opens which screen, and downloading what that takes.
//!
//! The first download has what it takes to begin playing. In a split build, whatever is reached
//! only through one of the `parts!` below is a download of its own, under the name before the colon.

use super::{
    Job, Opened, Page, Screen, Shell, boards, editor, files, menu, message, navigation, play,
    players, progress, sending, settings,
    sharing::{self, Subject},
    together, watch, workshop,
};
use crate::platform::{
    audio::{Audio, Speakers},
    network::Fetch,
    task,
};
use crate::ui::{
    self,
    words::{self, say},
};
use nearmiss_api::{
    messages::{Receipt, Submission},
    rooms::Code,
};
use nearmiss_client::{
    Tab,
    boards::{Answer, Reply, Server},
    play::contest_of_kept,
    route::{Arrival, BoardPage, Purpose, Recording, Refusal, Route, SentMaze, Tinkering},
    together::Games,
};
use nearmiss_games::{Entry, LISTINGS, Listing, ModeListing, NotLoaded};
use nearmiss_save::PlayerId;
use std::{
    pin::Pin,
    task::{Context, Poll, Waker},
};

/// Opens a screen whose code has arrived.
type Opener = Box<dyn FnOnce(&mut Shell) -> Opened>;
type Rules = (&'static Listing, &'static ModeListing);

macro_rules! parts {
    ($($part:ident: fn $name:ident($($argument:ident: $kind:ty),*) -> $output:ty { $body:expr })*) => {$(
        #[cfg(feature = "split")]
        #[wasm_split_helpers::wasm_split($part, fallible)]
        pub fn $name($($argument: $kind),*) -> Result<$output, NotLoaded> {
            Ok($body)
        }
        #[cfg(not(feature = "split"))]
        pub async fn $name($($argument: $kind),*) -> Result<$output, NotLoaded> {
            Ok($body)
        }
    )*};
}

parts! {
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
    boards: fn submit(submission: Submission) -> Pin<Box<dyn Future<Output = Reply<Receipt>>>> {
        Box::pin(async move { Server(Fetch).submit(&submission).await })
    }
    boards: fn rename(secrets: Vec<String>, name: String) -> Pin<Box<dyn Future<Output = Answer<()>>>> {
        Box::pin(Server(Fetch).rename(secrets, name))
    }
    boards: fn merge() -> Job { Box::new(|page| boards::merge_players(&mut page.shell)) }
    workshop: fn workshop(tinkering: Tinkering, entry: &'static Entry) -> Opener {
        Box::new(move |shell| workshop::open(shell, tinkering, entry))
    }
    workshop: fn changes(game: &'static str, changes: String) -> String {
        workshop::describe(game, &changes)
    }
    room: fn rooms() -> Opener { Box::new(together::open_rooms) }
    room: fn room(code: Code, handover: Option<String>, games: Games) -> Opener {
        Box::new(move |shell| together::open_room(shell, code, handover, games))
    }
    room: fn versus(rules: Rules, games: Games) -> Opener {
        Box::new(move |shell| together::open_versus(shell, rules, games))
    }
    files: fn upgrade() -> fn(&mut Tab) { Tab::upgrade }
    files: fn file(name: String, bytes: Vec<u8>) -> Job {
        Box::new(move |page| files::open(page, &name, &bytes))
    }
    files: fn export(player: Option<PlayerId>) -> Job {
        Box::new(move |page| files::export(&mut page.shell.tab, player))
    }
    files: fn copy_text(text: String) -> Job { Box::new(|_| ui::files::copy_text(text)) }
    files: fn settle_twin(is_same_person: bool) -> Job {
        Box::new(move |page| players::settle_twin(page, is_same_person))
    }
    result: fn result() -> &'static dyn play::ResultPanel { &play::FullResult }
    result: fn send(runs: Vec<String>) -> Job { Box::new(|page| sending::send(&mut page.shell, runs)) }
    share: fn sharing() -> fn(Subject) -> Box<dyn Screen> { sharing::open }
    sound: fn speakers() -> Box<dyn Audio> { Box::new(Speakers::default()) }
}

async fn load(route: Route, arrival: Arrival) -> Result<Opener, Refusal> {
    Ok(match route {
        Route::Menu => menu().await?,
        Route::Settings => settings().await?,
        Route::Play(contest) => {
            let entry = contest.rules().0.load().await?;
            Box::new(move |shell| play::open(shell, contest, entry, arrival, None))
        }
        Route::Continue(game, attempt) => {
            let entry = game.load().await?;
            Box::new(move |shell| {
                let contest = contest_of_kept(&mut shell.tab, attempt);
                let contest = contest.filter(|it| it.rules().0 == game).ok_or(Refusal::NotKept)?;
                play::open(shell, contest, entry, arrival, Some(attempt))
            })
        }
        Route::Watch(recording) => {
            let entry = recording.game.load().await?;
            watch(recording, entry).await?
        }
        Route::Progress(rules) => progress(rules, every_game().await?).await?,
        Route::Workshop(tinkering) => {
            let entry = tinkering.game.load().await?;
            workshop(tinkering, entry).await?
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
            let game = LISTINGS.iter().find(|game| game.takes_levels).ok_or(Refusal::NotFound)?;
            editor(sent, game, game.load().await?).await?
        }
        Route::Boards(board) => boards(board).await?,
        Route::Stored(id, purpose) => stored_run(id, purpose).await?,
        #[cfg(feature = "bench")]
        Route::Sprites => Box::new(super::sprites::open),
        #[cfg(not(feature = "bench"))]
        Route::Sprites => return Err(Refusal::NotFound),
    })
}

async fn every_game() -> Result<Vec<&'static Entry>, NotLoaded> {
    // So that they download side by side.
    LISTINGS.iter().for_each(|game| task::spawn(async { _ = game.load().await }));
    let mut games = Vec::new();
    for game in LISTINGS {
        games.push(game.load().await?);
    }
    Ok(games)
}

/// Opens the dialog that shares a run, over the screen that is showing.
pub fn share(shell: &Shell, subject: Subject) {
    let visit = shell.navigation.visit;
    shell.when(sharing(), move |page, open| match open {
        _ if page.shell.navigation.visit != visit => {}
        Ok(open) => page.set_dialog(Some(open(subject))),
        Err(_) => ui::toast(say(&words::DOWNLOAD_FAILED)),
    });
}

/// Downloads what the first screen needs, while the page still shows its logo.
pub async fn load_first() {
    if let Ok(route) = navigation::current() {
        // Opening the screen tries again, and says what is wrong.
        let _ = load(route, Arrival::Return).await;
    }
}

/// Leaves the screen that is showing for that of `route`, at once if its code is here.
pub fn open(page: &mut Page, route: Result<Route, Refusal>, arrival: Arrival) {
    let route = route.map(|route| page.shell.navigation.confine(route));
    let mut loading = Box::pin(async move { load(route?, arrival).await });
    let show = |page: &mut Page, opener: Result<Opener, Refusal>| {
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
