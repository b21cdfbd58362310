//! Progress in one mode: medals, totals, a chart, the best and recent runs, and achievements.

mod calendar;
mod chart;

use super::{Opened, Screen, emblem, figures, medal, medal_icon, not_found, settings, tab, watch};
use crate::{
    clock, dom, field, hud, icons, route,
    share::race_address,
    shell::Shell,
    words::{self, fill, language, say},
};
use maud::{Markup, html};
use nearmiss_games::{CATALOGUE, Entry, Mode, Unit};
use nearmiss_save::{Board, History, Record};
use nearmiss_sim::{Setup, replay::Replay};
use nearmiss_stage::Text;

struct Progress {
    entry: &'static Entry,
}

/// `which` is the game and the mode; without them, those of the latest run.
pub fn open(shell: &mut Shell, which: &[&str]) -> Opened {
    let history = &shell.save().history;
    let latest = history.all().last().map(|run| [run.board.game.as_str(), &run.board.mode]);
    let which =
        if which.is_empty() { latest.as_ref().map_or(which, |latest| latest) } else { which };
    let entry = which
        .first()
        .map_or(Some(CATALOGUE[0]), |id| nearmiss_games::find(id))
        .ok_or_else(not_found)?;
    let mode = which.get(1).and_then(|id| entry.mode(id)).unwrap_or(entry.lead_mode());
    let board = Board::of(&entry.header(mode, Setup::default()));
    let address = |game: &Entry, mode: &Mode| format!("#/progress/{}/{}", game.id, mode.id);
    let body = html! {
        .progress data-style=(field::palette(entry)) {
            nav.buttons.games {
                @for game in CATALOGUE {
                    (tab(&address(game, mode), game.id == entry.id, html! { (emblem(game)) span { (say(&game.name)) } }))
                }
            }
            .buttons {
                @for other in entry.current_modes() {
                    (tab(&address(entry, other), other.id == mode.id, html! { (words::mode_name(other)) }))
                }
                a.button.primary href=(route::play(entry.id, mode.id)) { (icons::PLAY) (say(&words::PLAY)) }
            }
            .columns {
                div {
                    section.sheet { h2 { (say(&entry.name)) } (overview(history, &board, mode)) }
                    (runs(&words::BEST_RUNS, &history.bests(&board), mode))
                    (runs(&words::RECENT_RUNS, &history.recent(&board), mode))
                }
                div {
                    section.sheet { (achievements(history, entry)) }
                    section.sheet #calendar { (calendar::month(history, entry, clock::today())) }
                    (settings::save_buttons())
                }
            }
        }
    };
    super::show_page(&words::PROGRESS, body);
    Ok(Box::new(Progress { entry }))
}

fn overview(history: &History, board: &Board, mode: &Mode) -> Markup {
    let (totals, best) = (history.totals(board), history.best(board).map(|run| run.score));
    let mut story = vec![
        (&words::BEST, best.map_or("–".into(), |best| hud::score(mode.unit, best))),
        (&words::RUNS, Unit::Points.format(totals.runs)),
        (&words::TIME, words::duration(totals.ticks)),
    ];
    for (name, count) in [(&words::NEAR_MISSES, totals.near_misses), (&words::WINS, totals.wins)] {
        story.extend((count > 0).then(|| (name, Unit::Points.format(count))));
    }
    let scores: Vec<u32> =
        history.on(board).iter().filter(|run| run.can_be_best).map(|run| run.score).collect();
    html! {
        (figures(&story))
        ul.badges {
            @for (rank, &target) in mode.medals.iter().enumerate() {
                li.won[best >= Some(target)] { (medal_icon(rank)) (say(words::MEDALS[rank])) " " (hud::score(mode.unit, target)) }
            }
        }
        @if scores.len() > 1 { (chart::of(&scores, mode)) } @else if scores.is_empty() { p { (say(&words::NO_RUNS)) } }
    }
}

fn runs(title: &Text, runs: &[&Record], mode: &Mode) -> Markup {
    let open = |action: &str, icon: &icons::Icon, label: &Text, run: &Record| {
        html! { button.tool data-do=(action) value=(run.id()) aria-label=(say(label)) title=(say(label)) { (icon) } }
    };
    html! {
        @if !runs.is_empty() {
            section.sheet {
                h2 { (say(title)) }
                ol.runs {
                    @for run in runs {
                        li {
                            b { (hud::score(mode.unit, run.score)) @if run.can_be_best { (medal(mode, run.score)) } }
                            span {
                                (date(run.ended)) " · " (words::duration(run.ticks.into()))
                                @if !run.can_be_best { " · " (say(&words::UNRANKED)) }
                            }
                            (open("watch", &icons::PLAY, &words::WATCH_REPLAY, run))
                            (open("race", &icons::FLAG, &words::RACE, run))
                        }
                    }
                }
            }
        }
    }
}

fn date(milliseconds: u64) -> String {
    let date = js_sys::Date::new(&(milliseconds as f64).into());
    date.to_locale_date_string(language().tag(), &dom::object(&[("dateStyle", &"medium".into())]))
        .into()
}

fn achievements(history: &History, entry: &Entry) -> Markup {
    let all = || nearmiss_games::modes().flat_map(|(_, mode)| mode.achievements);
    let earned = all().filter(|achievement| history.has_earned(achievement.id)).count();
    html! {
        h2 { (say(&words::ACHIEVEMENTS)) small { (fill(&words::IN_ALL_GAMES, &[&earned, &all().count()])) } }
        ul.achievements {
            @for mode in entry.current_modes() {
                @for achievement in mode.achievements {
                    @let is_earned = history.has_earned(achievement.id);
                    li.won[is_earned] {
                        span role="img" aria-label=(say(if is_earned { &words::EARNED } else { &words::NOT_EARNED })) { (icons::STAR) }
                        div { b { (say(&achievement.name)) } p { (words::mode_name(mode)) " · " (say(&achievement.how)) } }
                    }
                }
            }
        }
    }
}

impl Screen for Progress {
    fn act(&mut self, shell: &mut Shell, action: &str, value: &str) {
        match action {
            "watch" => watch::open_kept(shell, value, Replay::to_link),
            "race" => watch::open_kept(shell, value, race_address),
            "export" => settings::export(shell),
            "month" => {
                let day = value.parse().unwrap_or(clock::today());
                dom::render("#calendar", calendar::month(&shell.save().history, self.entry, day));
            }
            _ => {}
        }
    }
}
