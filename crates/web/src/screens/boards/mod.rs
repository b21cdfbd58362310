//! The leaderboards, and fetching a run that is stored there.

mod table;
mod you;

use super::{
    Opened, Screen, Shell,
    message::{self, Message},
    players,
    screen::ActionHandler,
    sending,
};
use crate::{
    platform::{
        device, focus,
        network::{self, Fetch},
        task,
    },
    ui::{
        self, Region, action, icons,
        name_form::{self, EntryAction},
        widgets::{self, tab},
        words::{self, say},
    },
};
use maud::{Markup, html};
use nearmiss_api::{Secret, calendar::Period, messages::Page};
use nearmiss_client::{
    boards::{self, Answer, Delivery, Server},
    devices::Focus,
    route::{Arrival, BoardPage, Purpose, Route, RouteError},
};
use nearmiss_save::{PlayerId, Record};
use serde::{Deserialize, Serialize};

const UPDATE_MILLISECONDS: u32 = 4000;

#[derive(Serialize, Deserialize)]
enum Action {
    Turn {
        date: Option<u32>,
        ago: u16,
        page: u32,
    },
    Refresh,
    Entry(EntryAction),
    /// To the name in the form.
    Rename,
    SameArcade(bool),
    /// Ask whether to delete the player's runs, or stop asking.
    AskToDelete(bool),
    Delete,
}

impl action::Action for Action {}

struct Boards {
    board: BoardPage,
    player: PlayerId,
    /// `None` until the first answer.
    page: Option<Answer<Page>>,
    /// A better run than the player's row that they could submit.
    unsent: Option<Record>,
    is_asking_to_delete: bool,
    ranking: Region,
    you: Region,
}

/// Without a `board`, it is that of the latest run.
pub fn open(shell: &mut Shell, board: Option<BoardPage>) -> Opened {
    let server = network::server_url().ok_or(RouteError::NotFound)?;
    let board = board.unwrap_or_else(|| {
        let (game, mode) = boards::latest_rules(&mut shell.tab);
        BoardPage::first(game, mode, Period::All)
    });
    ui::use_styles(&[ui::RECORDS_STYLES, styles!("boards.css")].concat());
    ui::show_page(&words::LEADERBOARDS, &markup(board, &server));
    let ranking = Region::new("#ranking");
    let you = Region::new("#you");
    let screen = Boards {
        board,
        player: shell.tab.playing(),
        page: None,
        unsent: None,
        is_asking_to_delete: false,
        ranking,
        you,
    };
    screen.load(shell);
    Boards::keep_live(shell);
    merge_players(shell);
    Ok(Box::new(screen))
}

/// Tells the server of players who have been merged on this device, one pair at a time.
pub fn merge_players(shell: &mut Shell) {
    let Some(merging) = boards::next_merge(&mut shell.tab) else { return };
    let Secret(merged) = merging.other_secret.clone();
    shell.when(Server(Fetch).merge(merging), move |page, answer| {
        if answer.is_ok() {
            page.shell.tab.note_merged(&merged);
            merge_players(&mut page.shell);
            Boards::refresh(page);
        }
    });
}

/// Fetches a stored run, and goes on to watch it or race it.
pub fn open_stored(shell: &mut Shell, id: i64, purpose: Purpose) -> Opened {
    shell.reply(Server(Fetch).recording(id), move |_: &mut Message, shell, recording| {
        let route = recording.map(|recording| recording.route(purpose));
        if let Ok(route) = &route {
            shell.navigation.replace(route);
        }
        shell.open(route, Arrival::Fresh);
    });
    message::loading();
    Ok(Box::new(Message))
}

fn markup(BoardPage { game, mode, period, .. }: BoardPage, server: &str) -> Markup {
    let first = |game, mode, period| Route::Boards(Some(BoardPage::first(game, mode, period)));
    let play = if period == Period::Day {
        Route::daily(game)
    } else {
        Route::play(game, game.mode(mode.id).unwrap_or(mode))
    };
    html! {
        .progress.boards data-style=(widgets::palette(game)) {
            (widgets::game_tabs(game, |other| first(other, other.mode(mode.id).unwrap_or(other.lead_mode()), period)))
            .buttons {
                .buttons {
                    @for (other, label) in Period::ALL.into_iter().zip([&words::ALL_TIME, &words::THIS_WEEK, &words::DAILY]) {
                        (tab(&first(game, mode, other), other == period, say(label)))
                    }
                }
                .buttons {
                    @if period != Period::Day {
                        @for other in game.current_modes() {
                            (tab(&first(game, other, period), other.id == mode.id, words::mode_name(other.id)))
                        }
                    }
                    (widgets::revision_tabs(game, mode, |_| true, |other| first(game, other, period)))
                }
                a.button.primary href=(play) { (icons::PLAY) (say(&words::PLAY)) }
            }
            .columns {
                div { section.sheet #ranking { progress aria-label=(say(&words::LOADING)) {} } }
                div {
                    div #you {}
                    section.sheet {
                        p { (say(&words::BOARDS_NOTE)) }
                        a.button #big-screen href={ (server) "screen?game=" (game.id) "&mode=" (mode.id) "&period=" (period.name()) "&lang=" (words::language().tag()) } {
                            (icons::FULL_SCREEN) (say(&words::BIG_SCREEN))
                        }
                    }
                }
            }
        }
    }
}

impl Boards {
    fn load(&self, shell: &mut Shell) {
        let board = self.board;
        let player = shell.tab.public_id();
        shell.reply(
            Server(Fetch).page(board, shell.tab.today(), player),
            move |screen: &mut Self, shell, page| {
                if screen.board == board {
                    screen.set_page(shell, page);
                    // Whatever came of it before, it can be sent again.
                    if let Some(run) = &screen.unsent {
                        shell.outbox.forget(&run.id());
                    }
                    screen.show(shell);
                }
            },
        );
    }

    /// A failed update leaves the last rows showing, and none disturbs someone who is typing.
    fn keep_live(shell: &Shell) {
        shell.reply(task::sleep(UPDATE_MILLISECONDS), |screen: &mut Self, shell, ()| {
            if device::is_hidden() {
                return Self::keep_live(shell);
            }
            let board = screen.board;
            let player = shell.tab.public_id();
            let asking = Server(Fetch).page(board, shell.tab.today(), player);
            shell.reply(asking, move |screen: &mut Self, shell, page| {
                if screen.board == board
                    && page.is_ok()
                    && !matches!(focus::kind(), Focus::Text { .. })
                {
                    screen.set_page(shell, page);
                }
                Self::keep_live(shell);
            });
        });
    }

    fn set_page(&mut self, shell: &mut Shell, page: Answer<Page>) {
        let unsent = |page| boards::best_unsent(&mut shell.tab, self.board, page);
        self.unsent = page.as_ref().ok().and_then(unsent);
        self.page = Some(page);
        self.show(shell);
    }

    fn show(&mut self, shell: &mut Shell) {
        let Some(page) = &self.page else { return };
        self.ranking.show(table::page(self.board, page, shell.tab.today()));
        let sheets = you::sheets(shell, self);
        self.you.show(sheets);
    }

    fn delete(shell: &mut Shell) {
        let player = shell.tab.playing();
        let secrets = shell.tab.used_secrets(player);
        shell.when(Server(Fetch).delete(secrets.clone()), move |page, answer| {
            if answer.is_ok() {
                boards::withdraw(&mut page.shell.tab, &secrets);
            }
            ui::toast(match &answer {
                Ok(()) => say(&words::DELETED),
                Err(failure) => words::failure(failure),
            });
            Self::refresh(page);
        });
    }

    /// The player may have moved to another board, or left, since they asked for a change.
    fn refresh(page: &mut super::Page) {
        if let Some((screen, shell)) = page.showing::<Self>() {
            screen.load(shell);
        }
    }
}

impl ActionHandler for Boards {
    type Action = Action;

    fn act(&mut self, shell: &mut Shell, action: Action, value: &str) {
        self.is_asking_to_delete = matches!(action, Action::AskToDelete(true));
        match action {
            Action::Turn { date, ago, page } => {
                self.board = BoardPage { date, ago, page, ..self.board };
                shell.navigation.replace(&Route::Boards(Some(self.board)));
                self.load(shell);
            }
            Action::Refresh => self.load(shell),
            Action::Entry(action) => sending::act(self, shell, action, value),
            Action::Rename => players::rename(shell, value, Self::refresh),
            Action::SameArcade(is_same) => {
                sending::settle_doubt(shell, None, is_same);
                self.load(shell);
            }
            Action::AskToDelete(_) => self.show(shell),
            Action::Delete => Self::delete(shell),
        }
    }
}

impl Screen for Boards {
    fn note_change(&mut self, shell: &mut Shell) {
        if self.player == shell.tab.playing() { self.show(shell) } else { shell.reopen() }
    }

    fn note_delivery(&mut self, shell: &mut Shell, run: &str, delivery: &Delivery) -> bool {
        let is_showing = self.unsent.as_ref().is_some_and(|unsent| unsent.id() == run);
        self.show(shell);
        if is_showing {
            ui::announce(&name_form::describe(&shell.tab, delivery));
        }
        if matches!(delivery, Delivery::Ranked(_)) {
            self.load(shell);
        }
        is_showing
    }
}
