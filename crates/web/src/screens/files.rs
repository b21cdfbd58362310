//! Opening a file that the player has picked, dropped or pasted, and exporting the save.

use super::{Job, Page, Shell, editor, sending};
use crate::{
    platform::{files::File as Picked, focus},
    ui::{
        self, toast,
        words::{self, fill, language, say},
    },
};
use nearmiss_client::{
    Tab,
    files::{self, File},
    route::Route,
};
use nearmiss_games::ratman;
use nearmiss_save::{Imported, PlayerId};
use nearmiss_sim::sealed::Unreadable;

parts! {
    files: pub fn upgrade() -> fn(&mut Tab) { Tab::upgrade }
    files: pub fn open_file_job(file: Picked) -> Job { Box::new(|page| read(&page.shell, file)) }
    files: pub fn open_text_job(text: String) -> Job { Box::new(move |page| open_text(page, &text)) }
    files: pub fn export_job(player: Option<PlayerId>) -> Job {
        Box::new(move |page| export(&mut page.shell.tab, player))
    }
    files: pub fn copy_text_job(text: String) -> Job { Box::new(|_| ui::files::copy_text(text)) }
}

pub fn open_file(shell: &Shell, file: Picked) {
    shell.do_when_loaded(open_file_job(file));
}

fn read(shell: &Shell, file: Picked) {
    if file.size() > files::MAX_BYTES {
        return toast(&words::unreadable(Unreadable::TooLarge, &words::A_FILE));
    }
    let name = file.name();
    shell.when(file.read(), move |page, bytes| match bytes {
        Some(bytes) => open(page, &name, &bytes),
        None => toast(say(&words::FILE_UNREADABLE)),
    });
}

fn open_text(page: &mut Page, text: &str) {
    if text.trim().is_empty() {
        return toast(say(&words::PASTE_FIRST));
    }
    open(page, "", text.as_bytes());
}

/// Without a `player` it is everyone's.
fn export(tab: &mut Tab, player: Option<PlayerId>) {
    let (whose, file) = match player {
        Some(player) => (tab.player(player).name, tab.save().export_player(player)),
        None => ("everyone".into(), tab.save().export()),
    };
    let joint = if whose.is_empty() { "" } else { "-" };
    let name = format!("nearmiss{joint}{whose}.nmsave");
    ui::files::offer(&name, &file, &|| files::save_as_text(&file));
}

fn open(Page { shell, screen, .. }: &mut Page, name: &str, bytes: &[u8]) {
    ui::clear_toast();
    let mut file = files::identify(bytes, screen.takes_mazes());
    if let File::Maze(Ok(grid)) = &mut file {
        editor::name_after_file(grid, name);
    }
    match file {
        File::Save(file) => import(shell, file),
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

fn import(shell: &mut Shell, file: Result<Vec<u8>, Unreadable>) {
    match file.and_then(|file| shell.tab.import(&file)) {
        Ok(added) => {
            shell.apply_settings();
            sending::send_waiting(shell);
            shell.reopen();
            // It may be far up the page.
            shell.post(|_| focus::move_to("#twin"));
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
    if !added.merged.is_empty() {
        sentences.push(fill(&words::MERGED_PLAYERS, &[&added.merged.join(say(&words::COMMA))]));
    }
    if sentences.is_empty() {
        say(&words::NOTHING_NEW).into()
    } else {
        sentences.join(say(&words::AFTER_SENTENCE))
    }
}
