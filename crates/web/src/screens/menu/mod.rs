//! The menu: a live card for each game, and today's challenges.

mod demo;

use super::{Screen, emblem, medal};
use crate::{
    clock, dom, field, files, hud, icons, listeners, route,
    shell::Shell,
    words::{self, fill, language, say},
};
use demo::Demo;
use maud::{Markup, html};
use nearmiss_games::{CATALOGUE, Entry, replays};
use nearmiss_save::{Board, Item, Save, Suspended};
use nearmiss_sim::Setup;
use nearmiss_stage::Language;

struct Menu {
    demos: Vec<Demo>,
}

pub fn open(shell: &mut Shell) -> Box<dyn Screen> {
    let save = shell.save();
    let (other_language, its_name) = match language() {
        Language::English => (Language::Chinese, "中文"),
        Language::Chinese => (Language::English, "English"),
    };
    let markup = html! {
        .page.menu {
            header.masthead {
                h1 { (icons::logo()) }
                p { (say(&words::TAGLINE)) }
                nav {
                    @if crate::boards::server().is_some() { (link("#/boards", &icons::TROPHY, &words::LEADERBOARDS)) }
                    (link("#/progress", &icons::CHART, &words::PROGRESS))
                    (files::picker(&words::OPEN_REPLAY))
                    (link("#/settings", &icons::SETTINGS, &words::SETTINGS))
                    button.button #language data-do="language" value=(other_language.tag()) lang=(other_language.tag()) {
                        (its_name)
                    }
                }
            }
            .cards {
                @for entry in CATALOGUE { (card(entry, save)) }
                (daily(save))
            }
            @if let Some(cause) = save.items.unreadable().next() {
                p.warning role="alert" {
                    (replays::explain_unreadable(cause, &words::A_SAVE, language())) " " (say(&words::KEPT_ASIDE))
                }
            }
        }
    };
    super::show(say(&words::TAGLINE), markup);
    crate::canvas::paint_emblems();
    listeners::watch_size(&dom::get(".cards"));
    let demos =
        CATALOGUE.iter().zip(dom::all(".window")).map(|(entry, window)| Demo::new(entry, window));
    Box::new(Menu { demos: demos.collect() })
}

fn link(address: &str, icon: &icons::Icon, label: &nearmiss_stage::Text) -> Markup {
    html! { a.button href=(address) title=(say(label)) { (icon) span { (say(label)) } } }
}

fn card(entry: &'static Entry, save: &mut Save) -> Markup {
    let prefix = [entry.id, "/"].concat();
    let slot = save.items.ids(Suspended::KIND).into_iter().find(|id| id.starts_with(&prefix));
    let suspended = slot.and_then(|id| save.items.read::<Suspended>(&id));
    html! {
        article.card data-style=(field::palette(entry)) {
            .window { canvas aria-hidden="true" {} }
            @if entry.takes_levels {
                a.button.make href=(route::EDITOR) { (icons::PENCIL) (say(&words::MAKE_MAZE)) }
            }
            @if let Some(run) = suspended {
                button.button.primary.continue data-do="continue" value=(run.address) {
                    (icons::PLAY) (say(&words::CONTINUE))
                }
            }
            .caption {
                h2 { a href=(route::play(entry.id, entry.lead_mode().id)) { (say(&entry.name)) } }
                p { (say(&entry.tagline)) }
                .modes {
                    @for (index, mode) in entry.current_modes().enumerate() {
                        a.button.primary[index == 0] href=(route::play(entry.id, mode.id)) {
                            (words::mode_name(mode))
                            @if let Some(best) = save.history.best(&Board::of(&entry.header(mode, Setup::default()))) {
                                small title=(say(&words::BEST)) { (medal(mode, best.score)) (hud::score(mode.unit, best.score)) }
                            }
                        }
                    }
                }
            }
        }
    }
}

fn daily(save: &Save) -> Markup {
    let today = clock::today();
    let streak = save.history.streak(today);
    html! {
        section.card.daily {
            h2 {
                (say(&words::DAILY))
                @if streak > 0 { span.streak { (icons::FLAME) (fill(&words::STREAK, &[&streak])) } }
            }
            @for entry in CATALOGUE {
                a href={ "#/daily/" (entry.id) } data-style=(field::palette(entry)) {
                    (emblem(entry))
                    span { (say(&entry.name)) }
                    @match save.history.daily_best(entry.id, today) {
                        Some(score) => b { (hud::score(entry.lead_mode().unit, score)) },
                        None => (icons::NEXT),
                    }
                }
            }
        }
    }
}

impl Screen for Menu {
    fn frame(&mut self, shell: &mut Shell, seconds: f32) -> bool {
        let (mut animating, mut may_start) = (false, true);
        for demo in &mut self.demos {
            animating |= demo.frame(shell.comfort, seconds, &mut may_start);
        }
        animating
    }

    fn act(&mut self, _: &mut Shell, action: &str, address: &str) {
        if action == "continue" {
            route::return_to(address);
        }
    }

    fn resize(&mut self) {
        self.demos.iter_mut().for_each(Demo::fit);
    }
}
