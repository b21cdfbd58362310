//! The menu: a live card for each game, and today's challenges. A card works before its game has
//! been downloaded.
//!
//! To save power, one card plays at a time, at half rate unless it is pointed at.

mod card;
mod daily;
mod duels;
mod missions;

use super::{Opened, Screen, Shell, lasting, players, screen::ActionHandler};
use crate::platform::{dom, focus, task};
use crate::ui::{
    self, Region,
    action::{self, Common, code},
    icons,
    players::{Chooser, ChooserAction},
    widgets::{best_medal, link, palette, picker},
    words::{self, language, say},
};
use card::Card;
use maud::{Markup, html};
use nearmiss_client::{
    Tab,
    play::kept_runs,
    route::{Route, WorkshopSetup},
};
use nearmiss_games::{LISTINGS, Listing, listing};
use nearmiss_save::{Attempt, Category, DuelId, Kept};
use nearmiss_stage::Language;
use serde::{Deserialize, Serialize};

const TURN_SECONDS: f32 = 5.0;

#[derive(Serialize, Deserialize)]
enum Action {
    /// A kept run of the game with this id.
    Continue(String, Attempt),
    Choose(ChooserAction),
    /// The mission with this id.
    Swap(String),
    /// Asks whether to remove a rival, or with `None` stops asking.
    AskToForget(Option<DuelId>),
    Forget(DuelId),
}

impl action::Action for Action {}

struct Menu {
    cards: Vec<Card>,
    /// The markup that is showing, apart from who is playing, the duels and the countdown.
    shown: Markup,
    player: Region,
    chooser: Chooser,
    duels: Region,
    /// The rival whom the player is being asked about.
    forgetting: Option<DuelId>,
    /// For how long cards have played.
    seconds: f32,
}

pub fn open(shell: &mut Shell) -> Opened {
    ui::use_styles(concat!(
        styles!("menu/masthead.css"),
        styles!("menu/cards.css"),
        styles!("menu/daily.css"),
        styles!("menu/strips.css")
    ));
    let shown = markup(&mut shell.tab);
    ui::show(say(&words::TAGLINE), &shown);
    for game in LISTINGS {
        // A card whose game cannot be had stays still, and says so when it is pressed.
        shell.reply(game.load_with_pilot(), |menu: &mut Menu, _, entry| {
            if let Ok(entry) = entry {
                menu.cards.push(Card::new(entry));
            }
        });
    }
    let save = shell.tab.save();
    if !save.runs().is_empty() || !save.mazes().is_empty() {
        lasting::ask(shell);
    }
    let player = Region::new("#player");
    let mut menu = Menu {
        cards: Vec::new(),
        shown,
        player,
        chooser: Chooser::Closed,
        duels: Region::new("#duels"),
        forgetting: None,
        seconds: 0.0,
    };
    menu.keep_time(shell);
    Ok(Box::new(menu))
}

fn markup(tab: &mut Tab) -> Markup {
    let (other_language, its_name) = match language() {
        Language::English => (Language::Chinese.tag(), "中文"),
        Language::Chinese => (Language::English.tag(), "English"),
    };
    html! {
        .page.menu {
            header.masthead {
                h1 { (icons::logo()) }
                p { (say(&words::TAGLINE)) }
                nav {
                    @if tab.server.is_some() { (link(&Route::Boards(None), &icons::TROPHY, &words::LEADERBOARDS)) }
                    (link(&Route::Progress(None), &icons::CHART, &words::PROGRESS))
                    (picker(&words::OPEN_REPLAY))
                    (link(&Route::Settings, &icons::SETTINGS, &words::SETTINGS))
                    button.button #language data-do=(code(&Common::Language(Some(other_language.into())))) lang=(other_language) {
                        (its_name)
                    }
                }
            }
            .standing { #player {} #lasting {} }
            .cards data-sized {
                @for game in LISTINGS { (card(tab, game)) }
                (daily::card(tab))
            }
            #duels {}
            .strips {
                (missions::strip(tab))
                .doors {
                    a.company href=(Route::Rooms) { (icons::PEOPLE) span { (say(&words::PLAY_TOGETHER)) small aria-hidden="true" { (say(&words::TOGETHER_NOTE)) } } }
                    a href=(Route::Workshop(WorkshopSetup::of(&LISTINGS[0]))) { (icons::CODE) span { (say(&words::WORKSHOP)) small aria-hidden="true" { (say(&words::WORKSHOP_NOTE)) } } }
                }
            }
            @if let Some(cause) = tab.save().items.unreadable() {
                p.warning role="alert" { (words::unreadable(cause, &words::A_SAVE)) " " (say(&words::KEPT_ASIDE)) }
            }
        }
    }
}

fn card(tab: &mut Tab, game: &'static Listing) -> Markup {
    let kept = kept_runs(tab, game);
    let history = tab.history();
    html! {
        article.card data-style=(palette(game)) {
            .top {
                .window #{ "window-" (game.id) } { canvas aria-hidden="true" {} }
                .over {
                    @if game.takes_levels {
                        a.button.make href=(Route::Editor(None)) title=(say(&words::MAKE_MAZE)) { (icons::PENCIL) span { (say(&words::MAKE_MAZE)) } }
                    }
                    @if let [latest, earlier @ ..] = &kept[..] {
                        .continue {
                            button.button.primary data-do=(code(&Action::Continue(game.id.into(), latest.record.attempt))) {
                                (icons::PLAY) (say(&words::CONTINUE))
                            }
                            @for run in earlier { (earlier_run(game, run)) }
                        }
                    }
                }
            }
            .caption {
                h2 { a href=(Route::play(game, game.lead_mode())) { (say(&game.name)) } }
                p { (say(&game.tagline)) }
                .modes {
                    @for mode in game.current_modes() {
                        a.button.primary[mode == game.lead_mode()] href=(Route::play(game, mode)) {
                            (if mode == game.lead_mode() { say(&words::PLAY) } else { words::mode_name(mode.id) })
                            @if let Some(best) = history.best(&Category::ordinary(game.id, mode.id, mode.revision)).filter(|best| best.score > 0) {
                                small title=(say(&words::BEST)) { (best_medal(history, game, mode)) (words::score(mode.unit, best.score)) }
                            }
                        }
                    }
                }
            }
        }
    }
}

fn earlier_run(game: &'static Listing, Kept { record, .. }: &Kept) -> Markup {
    let kind = match record.daily {
        Some(_) => say(&words::DAILY),
        None => words::mode_name(&record.category.board.mode),
    };
    html! { a.button href=(Route::Continue(game, record.attempt)) { (icons::PLAY) (kind) " " (words::duration(record.ticks.into())) } }
}

impl Menu {
    fn show_player(&mut self, tab: &mut Tab) {
        if tab.shows_players() {
            let playing = tab.playing();
            let chooser =
                ui::players::chooser(Action::Choose, tab, self.chooser, playing, &words::WHO_PLAYS);
            self.player.show(chooser);
        }
    }

    fn keep_time(&mut self, shell: &mut Shell) {
        self.note_change(shell);
        let to_next_minute = (shell.tab.seconds_to_midnight() - 1) % 60 + 1;
        let wait = task::sleep(to_next_minute as u32 * 1000);
        shell.reply(wait, |menu: &mut Self, shell, ()| menu.keep_time(shell));
    }
}

impl ActionHandler for Menu {
    type Action = Action;

    fn act(&mut self, shell: &mut Shell, action: Action, value: &str) {
        match action {
            Action::Continue(game, attempt) => {
                if let Some(game) = listing(&game) {
                    shell.go(Route::Continue(game, attempt));
                }
            }
            Action::Swap(mission) => {
                let before = shell.tab.career().open();
                shell.tab.swap_mission(&mission);
                let after = shell.tab.career().open();
                if let Some(new) = after.into_iter().find(|it| !before.contains(it)) {
                    missions::announce(new);
                }
                self.note_change(shell);
            }
            Action::AskToForget(rival) => {
                self.forgetting = rival;
                self.note_change(shell);
                focus::move_to("#duels [data-cancels], #duels a");
            }
            Action::Forget(rival) => {
                let player = shell.tab.playing();
                shell.tab.forget_rival(player, rival);
                self.note_change(shell);
            }
            Action::Choose(action) => {
                if let Some(player) = players::choose(shell, &mut self.chooser, action, value) {
                    shell.tab.switch_to(player);
                }
                self.note_change(shell);
                players::focus_on(self.chooser);
            }
        }
    }
}

impl Screen for Menu {
    fn frame(&mut self, shell: &mut Shell, seconds: f32) -> bool {
        let mut is_moving = false;
        let mut may_start = true;
        // One card plays at a time: the one that is pointed at, or else each in its turn.
        self.seconds += seconds;
        let turn = (self.seconds / TURN_SECONDS) as usize;
        let in_sight: Vec<_> =
            (0..self.cards.len()).filter(|&it| self.cards[it].is_in_sight()).collect();
        let pointed_at = self.cards.iter().position(Card::is_pointed_at);
        let in_turn = in_sight.get(turn % in_sight.len().max(1)).copied();
        let live = pointed_at.or(in_turn);
        for index in in_sight {
            let seconds = if live == Some(index) { Some(seconds) } else { None };
            if self.cards[index].frame(shell, seconds, &mut may_start) {
                is_moving = true;
            }
        }
        is_moving
    }

    fn allows_half_rate(&self) -> bool {
        !self.cards.iter().any(Card::is_pointed_at)
    }

    /// Opening the menu again restarts its cards, so that is done only if it would differ.
    fn note_change(&mut self, shell: &mut Shell) {
        if markup(&mut shell.tab).0 != self.shown.0 {
            return shell.reopen();
        }
        self.show_player(&mut shell.tab);
        self.duels.show(duels::strip(&mut shell.tab, self.forgetting));
        dom::write("#next-course", &daily::countdown(&shell.tab));
    }

    fn resize(&mut self) {
        for card in &mut self.cards {
            card.fit();
        }
    }

    fn repaint(&mut self) {
        for card in &mut self.cards {
            card.repaint();
        }
    }
}
