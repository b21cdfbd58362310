//! What any screen may use, and no game needs in order to begin. It is downloaded once the first
//! screen shows, and the router has its share of the same part.

use super::{Job, Page, Shell, files, play::Play, players, sending::send_waiting};
use crate::{
    platform::{focus, keyboard, pads},
    ui::{
        self,
        action::{self, Extra},
        duels::challenger,
        widgets::{mission_line, paint_emblems},
        words,
    },
};
use maud::Markup;
use nearmiss_client::{
    Tab,
    devices::Press,
    play::{Session, recording_of},
    route::Purpose,
};
use nearmiss_games::missions::Mission;
use nearmiss_sim::{Status, replay::ReplayError};

#[derive(Clone, Copy)]
pub struct Extras {
    /// Gamepads send no events for their buttons. Returns whether any is plugged in.
    pub poll_pads: fn(&mut Page) -> bool,
    pub paint_emblems: fn(),
    pub mission_line: fn(&Mission, &Status) -> Markup,
    pub challenger: fn(&Session, &mut Tab) -> Markup,
    pub send_waiting: fn(&mut Shell),
}

parts! {
    extras: pub fn install() -> Job { Box::new(add_to) }
    extras: pub fn act(code: String, value: String) -> Job {
        Box::new(move |page| act_on_code(&mut page.shell, &code, value))
    }
    extras: pub fn explain_refusal(error: ReplayError) -> Job {
        Box::new(move |_| ui::toast(&words::replay_error(&error)))
    }
}

fn add_to(page: &mut Page) {
    if page.shell.extras.is_some() {
        return;
    }
    page.shell.extras =
        Some(Extras { poll_pads, paint_emblems, mission_line, challenger, send_waiting });
    let is_news = !page.shell.tab.remembers();
    page.shell.tab.remember();
    if is_news && let Some((play, shell)) = page.showing::<Play>() {
        play.catch_up_with_save(shell);
    }
    page.paint_emblems();
    // A ready card may have a mission to show.
    page.note_change();
    send_waiting(&mut page.shell);
    page.shell.when(keyboard::layout(), Page::learn_keycaps);
}

fn act_on_code(shell: &mut Shell, code: &str, value: String) {
    let Some(action) = action::read(code) else { return };
    match action {
        Extra::Export(player) => shell.do_when_loaded(files::export_job(player)),
        Extra::OpenText => shell.do_when_loaded(files::open_text_job(value)),
        Extra::CopyText => shell.do_when_loaded(files::copy_text_job(value)),
        Extra::SettleTwin(is_same) => shell.do_when_loaded(players::settle_twin_job(is_same)),
        Extra::OpenRun(run, purpose) => open_replay(shell, &run, purpose),
    }
}

fn poll_pads(page: &mut Page) -> bool {
    let plugged_in = pads::read();
    let Shell { pads, tab, .. } = &mut page.shell;
    for press in pads.poll(&plugged_in, &tab.settings().bindings) {
        page.press(&Press { focus: focus::kind(), ..press });
    }
    !plugged_in.is_empty()
}

fn open_replay(shell: &mut Shell, run: &str, purpose: Purpose) {
    match recording_of(&mut shell.tab, run) {
        Some(Ok(recording)) => shell.go(recording.route(purpose)),
        Some(Err(error)) => ui::toast(&words::replay_error(&error)),
        None => ui::toast(words::say(&words::REPLAY_GONE)),
    }
}
