//! The code that is downloaded apart.
//!
//! The first download has what it takes to begin playing. In a split build, whatever is reached
//! only through one of the `parts!` below is a download of its own, under the name before the colon.

use super::{
    Job, Opened, Screen, Shell, boards, editor, files, menu, play, players, progress, sending,
    settings,
    sharing::{self, Subject},
    together, watch, workshop,
};
use crate::{
    platform::{
        audio::{Audio, Speakers},
        network::Fetch,
    },
    ui,
};
use nearmiss_api::{
    messages::{Receipt, Submission},
    rooms::Code,
};
use nearmiss_client::{
    Tab,
    boards::{Answer, Reply, Server},
    route::{BoardPage, Purpose, Recording, SentMaze, WorkshopSetup},
    together::Games,
};
use nearmiss_games::{Entry, Listing, ModeListing, NotLoaded};
use nearmiss_save::PlayerId;
use std::pin::Pin;

/// Opens a screen whose code has arrived.
pub type Opener = Box<dyn FnOnce(&mut Shell) -> Opened>;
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
    workshop: fn workshop(setup: WorkshopSetup, entry: &'static Entry) -> Opener {
        Box::new(move |shell| workshop::open(shell, setup, entry))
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
