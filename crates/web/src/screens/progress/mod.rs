//! Progress in one mode: the trophy room first, and then the totals, a chart and the runs.

mod calendar;
mod career;
mod chart;
mod trophies;

use super::{Opened, Screen, Shell, screen::ActionHandler};
use crate::{
    platform::{dates, dom},
    ui::{
        self,
        action::{self, Extra},
        icons,
        widgets::{self, figures, medal, tab, tool},
        words::{self, fill, language, say},
    },
};
use maud::{Markup, html};
use nearmiss_client::{
    Tab,
    boards::latest_rules,
    career::Career,
    play::Unranked,
    route::{Purpose, Route},
};
use nearmiss_games::{Entry, Listing, ModeListing, Unit};
use nearmiss_save::{Category, History, Player, Record};
use nearmiss_sim::Outfit;
use nearmiss_stage::Text;
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
enum Action {
    /// Turn the calendar to the month that holds this day.
    Month(u32),
    Wear(Outfit),
}

impl action::Action for Action {}

struct Progress {
    game: &'static Listing,
    career: Career,
    shown: Shown,
}

/// What the page is worked out from, which another tab may change.
#[derive(PartialEq)]
struct Shown {
    player: Player,
    runs: Vec<Record>,
    rank_and_missions: String,
    twin_question: String,
}

impl Shown {
    fn now(tab: &mut Tab, game: &Listing) -> Self {
        let playing = tab.playing();
        Self {
            player: tab.player(playing),
            runs: tab.history().all().cloned().collect(),
            rank_and_missions: career::missions(&tab.career(), game).into_string(),
            twin_question: twin_question(tab).into_string(),
        }
    }
}

/// `games` are all of the catalogue's, for their achievements.
pub fn open(
    shell: &mut Shell,
    rules: Option<(&'static Listing, &'static ModeListing)>,
    games: &[&Entry],
) -> Opened {
    let (game, mode) = rules.unwrap_or_else(|| latest_rules(&mut shell.tab));
    let today = shell.tab.today();
    let playing = shell.tab.playing();
    let month = calendar::month(&mut shell.tab, game, today);
    let name = shell.tab.player(playing).name;
    let category = Category::ordinary(game.id, mode.id, mode.revision);
    let history = shell.tab.history();
    let bests: Vec<_> = history.bests(&category).into_iter().cloned().collect();
    let recent: Vec<_> = history.recent(&category).into_iter().cloned().collect();
    let bests = runs(&mut shell.tab, "best", &words::BEST_RUNS, &bests, mode);
    let recent = runs(&mut shell.tab, "recent", &words::RECENT_RUNS, &recent, mode);
    let twin_question = twin_question(&mut shell.tab);
    let career = shell.tab.career();
    let history = shell.tab.history();
    let newest = game.mode(mode.id).unwrap_or(mode);
    let has_played = |other: &ModeListing| {
        !history.recent(&Category::ordinary(game.id, other.id, other.revision)).is_empty()
    };
    let body = html! {
        .progress data-style=(widgets::palette(game)) {
            (twin_question)
            (trophies::hall(history, game, mode))
            .buttons.modes {
                @for other in game.current_modes() {
                    (tab(&Route::Progress(Some((game, other))), other == newest, words::mode_name(other.id)))
                }
                (widgets::revision_tabs(game, mode, has_played, |other| Route::Progress(Some((game, other)))))
                a.button.primary href=(Route::play(game, newest)) { (icons::PLAY) (say(&words::PLAY)) }
            }
            .columns {
                section.sheet.case { h2 { (say(&game.name)) small { bdi { (name) } } } (trophies::medals(history, game, mode)) }
                section.sheet { (trophies::next_to_win(history, &career, game, newest)) }
            }
            .columns {
                div {
                    section.sheet #wardrobe { (career::wardrobe(&career, game)) }
                    section.sheet { (career::missions(&career, game)) }
                }
                div { section.sheet { (achievements(history, game, games)) } }
            }
            .columns {
                div {
                    section.sheet { h2 { (say(&words::SCORES_OVER_TIME)) } (overview(history, &category, mode)) }
                    section.sheet #calendar { (month) }
                }
                div { (bests) (recent) }
            }
        }
    };
    ui::use_styles(&[ui::RECORDS_STYLES, styles!("trophies.css")].concat());
    ui::show_page(&words::PROGRESS, &body);
    let mut progress = Progress { game, career, shown: Shown::now(&mut shell.tab, game) };
    progress.repaint();
    Ok(Box::new(progress))
}

/// An import may have brought a player who is this one.
fn twin_question(tab: &mut Tab) -> Markup {
    html! { @if tab.twin().is_some() { section.sheet { (ui::players::twin_question(tab)) } } }
}

fn overview(history: History, category: &Category, mode: &ModeListing) -> Markup {
    let totals = history.totals(category);
    let best = history.best(category).map(|run| run.score);
    let mut summary = vec![
        (&words::BEST, best.map_or("–".into(), |best| words::score(mode.unit, best))),
        (&words::RUNS, Unit::Points.format(totals.runs)),
        (&words::TIME, words::duration(totals.ticks)),
    ];
    for (name, count) in [(&words::NEAR_MISSES, totals.near_misses), (&words::WINS, totals.wins)] {
        if count > 0 {
            summary.push((name, Unit::Points.format(count)));
        }
    }
    let scores: Vec<u32> = history.counted(category).iter().map(|run| run.score).collect();
    html! {
        (figures(&summary))
        @if scores.len() > 1 { (chart::of(&scores, mode.unit)) } @else if scores.is_empty() { p { (say(&words::NO_RUNS)) } }
    }
}

fn runs(tab: &mut Tab, id: &str, title: &Text, runs: &[Record], mode: &ModeListing) -> Markup {
    html! {
        @if !runs.is_empty() {
            section.sheet {
                h2 { (say(title)) }
                ol.runs {
                    @for (place, run) in runs.iter().enumerate() {
                        @let counts = run.counts;
                        li {
                            b { (words::score(mode.unit, run.score)) @if counts.for_awards() { (medal(&mode.medals, run.score)) } }
                            span {
                                (dates::local(run.ended, language())) " · " (words::duration(run.ticks.into()))
                                @if let Some(why) = Unranked::of(tab, run) { " · " (say(&words::UNRANKED)) " · " (say(reason(why))) }
                            }
                            (tool(&format!("watch-{id}-{place}"), &Extra::OpenRun(run.id(), Purpose::Watch), &icons::PLAY, &words::WATCH_REPLAY))
                            (tool(&format!("race-{id}-{place}"), &Extra::OpenRun(run.id(), Purpose::Race), &icons::FLAG, &words::RACE))
                        }
                    }
                }
            }
        }
    }
}

fn reason(why: Unranked) -> &'static Text {
    match why {
        Unranked::Slowed => &words::SLOWED,
        Unranked::Practice => &words::PRACTICE,
        Unranked::SlowedOrPractice => &words::SLOWED_OR_PRACTICE,
        Unranked::OwnLevel => &words::OWN_LEVEL,
        Unranked::Unfinished => &words::UNFINISHED,
        Unranked::KnownCourse => &words::KNOWN_COURSE,
    }
}

fn achievements(history: History, game: &Listing, games: &[&Entry]) -> Markup {
    let all =
        || games.iter().flat_map(|entry| entry.current_modes()).flat_map(|mode| mode.achievements);
    let earned = all().filter(|achievement| history.has_earned(achievement.id)).count();
    let own = games.iter().filter(|entry| entry.id == game.id);
    html! {
        h2 { (say(&words::ACHIEVEMENTS)) small { (fill(&words::IN_ALL_GAMES, &[&earned, &all().count()])) } }
        ul.achievements {
            @for mode in own.flat_map(|entry| entry.current_modes()) {
                @for achievement in mode.achievements {
                    @let is_earned = history.has_earned(achievement.id);
                    li.won[is_earned] {
                        span role="img" aria-label=(say(if is_earned { &words::EARNED } else { &words::NOT_EARNED })) { (if is_earned { &icons::STAR } else { &icons::LOCK }) }
                        div { b { (say(&achievement.name)) } p { (words::mode_name(mode.id)) " · " (say(&achievement.how)) } }
                    }
                }
            }
        }
    }
}

impl ActionHandler for Progress {
    type Action = Action;

    fn act(&mut self, shell: &mut Shell, action: Action, _: &str) {
        match action {
            Action::Month(day) => {
                dom::render("#calendar", &calendar::month(&mut shell.tab, self.game, day))
            }
            Action::Wear(outfit) => {
                shell.tab.wear(self.game.id, outfit);
                self.career = shell.tab.career();
                dom::render("#wardrobe", &career::wardrobe(&self.career, self.game));
                self.repaint();
            }
        }
    }
}

impl Screen for Progress {
    fn note_change(&mut self, shell: &mut Shell) {
        if self.shown != Shown::now(&mut shell.tab, self.game) {
            shell.reopen();
        }
    }

    fn repaint(&mut self) {
        career::paint(self.game);
        trophies::paint(&self.career, self.game);
    }
}
