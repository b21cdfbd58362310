//! Progress in one mode: medals, totals, a chart, the best and recent runs, and achievements.

mod calendar;
mod career;
mod chart;

use super::{Opened, Screen, Shell, screen::ActionHandler, settings};
use crate::{
    platform::{dates, dom},
    ui::{
        self,
        action::{self, Extra},
        icons,
        widgets::{self, figures, medal, medal_icon, tab, tool},
        words::{self, fill, language, say},
    },
};
use maud::{Markup, html};
use nearmiss_client::{
    Tab,
    boards::latest_rules,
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
    shown: Shown,
}

/// What the page is worked out from, which another tab may change.
#[derive(PartialEq)]
struct Shown {
    player: Player,
    runs: Vec<Record>,
    rank_and_missions: String,
    save_sheet: String,
}

impl Shown {
    fn now(tab: &mut Tab, game: &Listing) -> Self {
        let playing = tab.playing();
        Self {
            player: tab.player(playing),
            runs: tab.history().all().cloned().collect(),
            rank_and_missions: career::missions(&tab.career(), game).into_string(),
            save_sheet: save_sheets(tab).into_string(),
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
    let save_sheets = save_sheets(&mut shell.tab);
    let career = shell.tab.career();
    let history = shell.tab.history();
    let newest = game.mode(mode.id).unwrap_or(mode);
    let is_earlier = |Record { category: Category { board, .. }, .. }: &Record| {
        board.game == game.id && board.mode == mode.id && board.revision != newest.revision
    };
    let body = html! {
        .progress data-style=(widgets::palette(game)) {
            (widgets::game_tabs(game, |other| Route::Progress(Some((other, other.mode(mode.id).unwrap_or(other.lead_mode()))))))
            .buttons {
                @for other in game.current_modes() {
                    (tab(&Route::Progress(Some((game, other))), other == newest, words::mode_name(other.id)))
                }
                @if history.all().any(is_earlier) { (widgets::revision_tabs(game, mode, |other| Route::Progress(Some((game, other))))) }
                a.button.primary href=(Route::play(game, newest)) { (icons::PLAY) (say(&words::PLAY)) }
            }
            .columns {
                div {
                    section.sheet { h2 { (say(&game.name)) small { bdi { (name) } } } (overview(history, &category, mode)) }
                    (bests)
                    (recent)
                }
                div {
                    section.sheet { (career::missions(&career, game)) }
                    section.sheet #wardrobe { (career::wardrobe(&career, game)) }
                    section.sheet { (achievements(history, game, games)) }
                    section.sheet #calendar { (month) }
                    (save_sheets)
                }
            }
        }
    };
    dom::use_styles(ui::RECORDS_STYLES);
    ui::show_page(&words::PROGRESS, &body);
    career::paint(game);
    Ok(Box::new(Progress { game, shown: Shown::now(&mut shell.tab, game) }))
}

fn save_sheets(tab: &mut Tab) -> Markup {
    html! {
        @if tab.twin().is_some() { section.sheet { (ui::players::twin_question(tab)) } }
        (settings::save_sheet(tab))
    }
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
        ul.badges {
            @for (rank, &target) in mode.medals.iter().enumerate() {
                li.won[best >= Some(target)] { (medal_icon(rank)) (say(words::MEDALS[rank])) " " (words::score(mode.unit, target)) }
            }
        }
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
                        span role="img" aria-label=(say(if is_earned { &words::EARNED } else { &words::NOT_EARNED })) { (icons::STAR) }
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
                dom::render("#wardrobe", &career::wardrobe(&shell.tab.career(), self.game));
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
    }
}
