//! The menu: a live card for each game, and today's challenges. A card works before its game has
//! been downloaded.

mod demo;

use super::{Opened, Screen, Shell, screen::Acts};
use crate::platform::dom;
use crate::ui::{
    self,
    action::{self, Common, code},
    icons,
    widgets::{emblem, link, medal, palette, picker},
    words::{self, fill, language, say},
};
use demo::Demo;
use maud::{Markup, html};
use nearmiss_client::{
    Tab,
    play::kept_runs,
    route::{Arrival, Route},
};
use nearmiss_games::{LISTINGS, Listing};
use nearmiss_save::Category;
use nearmiss_stage::Language;
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
enum Action {
    /// The kept run of the game with this id.
    Continue(String),
}

impl action::Action for Action {}

struct Menu {
    demos: Vec<Demo>,
}

pub fn open(shell: &mut Shell) -> Opened {
    dom::use_styles(include_str!("../../../page/styles/menu.css"));
    ui::show(say(&words::TAGLINE), &markup(&mut shell.tab));
    for game in LISTINGS {
        // A card whose game cannot be had stays still, and says so when it is pressed.
        shell.reply(game.load(), |menu: &mut Menu, _, entry| {
            menu.demos.extend(entry.map(Demo::new))
        });
    }
    Ok(Box::new(Menu { demos: Vec::new() }))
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
                    @if tab.has_boards { (link(&Route::Boards(None), &icons::TROPHY, &words::LEADERBOARDS)) }
                    (link(&Route::Progress(None), &icons::CHART, &words::PROGRESS))
                    (picker(&words::OPEN_REPLAY))
                    (link(&Route::Settings, &icons::SETTINGS, &words::SETTINGS))
                    button.button #language data-do=(code(&Common::Language(Some(other_language.into())))) lang=(other_language) {
                        (its_name)
                    }
                }
            }
            .cards data-sized {
                @for game in LISTINGS { (card(tab, game)) }
                (daily(tab))
            }
            @if let Some(cause) = tab.save().items.unreadable() {
                p.warning role="alert" { (words::unreadable(cause, &words::A_SAVE)) " " (say(&words::KEPT_ASIDE)) }
            }
        }
    }
}

fn card(tab: &mut Tab, game: &'static Listing) -> Markup {
    let has_kept_run = !kept_runs(tab, game.id).is_empty();
    let history = &tab.save().history;
    html! {
        article.card data-style=(palette(game)) {
            .window #{ "window-" (game.id) } { canvas aria-hidden="true" {} }
            @if game.takes_levels {
                a.button.make href=(Route::Editor(None)) { (icons::PENCIL) (say(&words::MAKE_MAZE)) }
            }
            @if has_kept_run {
                button.button.primary.continue data-do=(code(&Action::Continue(game.id.into()))) {
                    (icons::PLAY) (say(&words::CONTINUE))
                }
            }
            .caption {
                h2 { a href=(Route::play(game, game.lead_mode())) { (say(&game.name)) } }
                p { (say(&game.tagline)) }
                .modes {
                    @for mode in game.current_modes() {
                        a.button.primary[mode == game.lead_mode()] href=(Route::play(game, mode)) {
                            (words::mode_name(mode.id))
                            @if let Some(best) = history.best(&Category::ordinary(game.id, mode.id, mode.revision)) {
                                small title=(say(&words::BEST)) { (medal(&mode.medals, best.score)) (words::score(mode.unit, best.score)) }
                            }
                        }
                    }
                }
            }
        }
    }
}

fn daily(tab: &mut Tab) -> Markup {
    let (today, history) = (tab.today(), &tab.save().history);
    let streak = history.streak(today);
    html! {
        section.card.daily {
            h2 {
                (say(&words::DAILY))
                @if streak > 0 { span.streak { (icons::FLAME) (fill(&words::STREAK, &[&streak])) } }
            }
            @for game in LISTINGS {
                a href=(Route::daily(game)) data-style=(palette(game)) {
                    (emblem(game))
                    span { (say(&game.name)) }
                    @match history.daily_best(game.id, today) {
                        Some(score) => b { (words::score(game.lead_mode().unit, score)) },
                        None => (icons::NEXT),
                    }
                }
            }
        }
    }
}

impl Acts for Menu {
    type Action = Action;

    fn act(&mut self, shell: &mut Shell, Action::Continue(game): Action, _: &str) {
        match kept_runs(&mut shell.tab, &game).into_iter().next() {
            Some(kept) => shell.go_as(kept.route, Arrival::Return),
            // Another tab has finished it.
            None => shell.reopen(),
        }
    }
}

impl Screen for Menu {
    fn frame(&mut self, shell: &mut Shell, seconds: f32) -> bool {
        let (mut is_moving, mut may_start) = (false, true);
        for demo in &mut self.demos {
            is_moving |= demo.frame(&shell.tab, shell.comfort, seconds, &mut may_start);
        }
        is_moving
    }

    fn resize(&mut self) {
        self.demos.iter_mut().for_each(Demo::fit);
    }

    fn repaint(&mut self) {
        self.demos.iter_mut().for_each(Demo::repaint);
    }
}
