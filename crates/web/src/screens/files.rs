//! Opening a file that the player has picked or dropped, on any screen.

use super::{Page, Shell, router, sending};
use crate::{
    platform::files::File as Picked,
    ui::{
        toast,
        words::{self, fill, language, say},
    },
};
use nearmiss_client::{
    files::{self, File},
    route::Route,
};
use nearmiss_games::ratman;
use nearmiss_save::Imported;
use nearmiss_sim::sealed::Unreadable;

pub fn open_file(shell: &Shell, file: Picked) {
    if file.size() > files::MAX_BYTES {
        return toast(&words::unreadable(Unreadable::TooLarge, &words::A_FILE));
    }
    let reading = async {
        let bytes = file.read().await.ok_or(&words::FILE_UNREADABLE)?;
        router::file(bytes).await.or(Err(&words::DOWNLOAD_FAILED))
    };
    shell.when(reading, |page, opening| match opening {
        Ok(open) => open(page),
        Err(cause) => toast(say(cause)),
    });
}

pub(super) fn open(Page { shell, screen, .. }: &mut Page, bytes: &[u8]) {
    match files::identify(bytes, screen.takes_mazes()) {
        File::Save => import(shell, bytes),
        File::Link(Ok(route)) => shell.go(route),
        File::Link(Err(refusal)) => toast(&words::refusal(&refusal)),
        File::Foreign => toast(say(&words::FOREIGN_FILE)),
        File::Maze(maze) if screen.takes_mazes() => screen.take_maze(shell, maze),
        File::Maze(Ok(grid)) => {
            shell.arriving_maze = Some(grid);
            shell.go(Route::Editor(None));
        }
        File::Maze(Err(error)) => toast(&ratman::words::explain(&error, language())),
    }
}

fn import(shell: &mut Shell, bytes: &[u8]) {
    match shell.tab.import(bytes) {
        Ok(added) => {
            shell.apply_settings();
            sending::send_waiting_runs(shell);
            shell.reopen();
            toast(&fill(&words::IMPORTED, &[&describe(&added)]));
        }
        Err(cause) => toast(&words::unreadable(cause, &words::A_SAVE)),
    }
}

fn describe(added: &Imported) -> String {
    let counts = [
        (&words::NEW_RUNS, added.runs),
        (&words::NEW_KEPT_RUNS, added.kept_runs),
        (&words::NEW_MAZES, added.mazes),
        (&words::NEW_SETTINGS, added.settings),
    ];
    let counts = counts.into_iter().filter(|&(_, count)| count > 0);
    let mut sentences: Vec<_> = counts.map(|(text, count)| fill(text, &[&count])).collect();
    if !added.players.is_empty() {
        sentences.push(fill(&words::NEW_PLAYERS, &[&added.players.join(say(&words::COMMA))]));
    }
    if sentences.is_empty() {
        say(&words::NOTHING_NEW).into()
    } else {
        sentences.join(say(&words::AFTER_SENTENCE))
    }
}
