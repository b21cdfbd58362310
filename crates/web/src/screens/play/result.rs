//! The result: the score in words, what hit you, and the story of the run.

use super::{Action, Play, panels, reward};
use crate::{
    platform::{
        canvas::{Painter, Surface},
        dom, focus,
    },
    screens::{
        Shell, lasting, players, sending,
        sharing::{self, Invitation, Subject},
    },
    ui::{
        self, Region, duels,
        field::Field,
        icons, name_form,
        players::Chooser,
        widgets::{button, figures, link, medal_icon, mission_line, mission_words},
        words::{self, fill, say},
    },
};
use maud::{Markup, html};
use nearmiss_api::calendar::Period;
use nearmiss_client::{
    Tab,
    boards::{Delivery, can_submit, is_submitted},
    duel::Standing,
    play::{Panel, RunPlan, Session, Summary, Verdict},
    route::{BoardPage, Purpose, Route},
};
use nearmiss_games::{Mode, Unit, missions};
use nearmiss_save::Record;
use nearmiss_sim::{Outcome, Vec2};
use nearmiss_stage::{Culprit, Pen, Text};

/// The side of the picture of what hit the player, in canvas pixels.
const CULPRIT_SIDE: f32 = 192.0;
/// How much of the field around the culprit is in that picture, in field px.
const CULPRIT_MARGIN: f32 = 36.0;

/// In CSS px.
const TALLY_HEIGHT: f32 = 60.0;

/// What play asks of the result, whose code is downloaded while the player gets ready.
pub trait ResultPanel {
    fn show(&self, play: &mut Play, shell: &mut Shell);

    /// Brings up to date whose run it is and its way to the boards, if the result is showing.
    fn show_entry(&self, play: &mut Play, shell: &mut Shell);

    /// Returns whether the run's entry is showing.
    fn show_delivery(&self, play: &mut Play, shell: &mut Shell, run: &str, _: &Delivery) -> bool;

    /// Paints the score as far as it has counted, and what hit the player, if the result is showing.
    fn paint(&self, session: &Session, field: &Field);

    fn act(&self, play: &mut Play, shell: &mut Shell, action: Action, value: &str);
}

pub struct FullResult;

impl ResultPanel for FullResult {
    fn show(&self, play: &mut Play, shell: &mut Shell) {
        let Some(summary) = showing(&play.session) else { return };
        ui::use_styles(styles!("result.css"));
        play.overlay.show(markup(&play.session, summary, &mut shell.tab));
        ui::announce(&announcement(&play.session, summary));
        play.entry = Region::new("#entry");
        self.show_entry(play, shell);
        self.paint(&play.session, &play.field);
        reward::paint(&play.session, &mut shell.tab);
        lasting::ask(shell);
    }

    fn show_entry(&self, play: &mut Play, shell: &mut Shell) {
        if let Some(summary) = showing(&play.session) {
            play.entry.show(entry(shell, &play.session, &summary.record, play.chooser));
        }
    }

    fn show_delivery(
        &self,
        play: &mut Play,
        shell: &mut Shell,
        run: &str,
        news: &Delivery,
    ) -> bool {
        let is_showing = showing(&play.session).is_some_and(|it| it.record.id() == run);
        if is_showing {
            self.show_entry(play, shell);
            ui::announce(&name_form::describe(&shell.tab, news));
        }
        is_showing
    }

    fn paint(&self, session: &Session, field: &Field) {
        let Some(summary) = showing(session) else { return };
        paint_tally(session, summary);
        if let Some(culprit) = culprit(session) {
            paint_culprit(culprit, field);
        }
    }

    fn act(&self, play: &mut Play, shell: &mut Shell, action: Action, value: &str) {
        let recording = play.session.recording();
        let entry = play.session.plan.entry;
        let player = play.session.player();
        match action {
            Action::Watch => shell.go(recording.route(Purpose::Watch)),
            Action::Share => {
                let daily = play.session.daily().map(|day| (day, player));
                sharing::show(shell, Subject { recording, entry, moment: None, daily });
            }
            Action::Challenge => {
                let challenge = play.session.challenge(&mut shell.tab);
                let day = play.session.daily();
                sharing::challenge(shell, Invitation { challenge, entry, player, day });
            }
            Action::Wear => {
                reward::wear(&play.session, &mut shell.tab);
                dom::render("#reward", &reward::markup(&play.session, &mut shell.tab));
                reward::paint(&play.session, &mut shell.tab);
            }
            Action::Choose(action) => {
                if let Some(player) = players::choose(shell, &mut play.chooser, action, value) {
                    play.session.switch_to(&mut shell.tab, player);
                    self.show(play, shell);
                    focus::move_to("#again");
                } else {
                    self.show_entry(play, shell);
                    players::focus_on(play.chooser);
                }
            }
            Action::Entry(action) => sending::act(play, shell, action, value),
            Action::PauseOrResume | Action::Restart | Action::PlayHere => {}
        }
    }
}

fn showing(session: &Session) -> Option<&Summary> {
    if matches!(session.panel(), Panel::Result { .. }) { session.summary() } else { None }
}

fn markup(session: &Session, summary: &Summary, tab: &mut Tab) -> Markup {
    let record = &summary.record;
    let plan = &session.plan;
    let status = session.runner.run.status();
    let standing = session.standing(tab);
    let challenge =
        if standing.is_some() { &words::SEND_IT_BACK } else { &words::CHALLENGE_A_FRIEND };
    let (before, after) = say(sentence(plan.mode, record)).split_once("{0}").unwrap_or_default();
    html! {
        section.panel.result aria-labelledby="title" {
            .verdict {
                header {
                    div {
                        h2 #title { (headline(session)) }
                        p.sentence.unseen { (before) b { (plan.mode.unit.format(record.score)) } (after) }
                        .tally aria-hidden="true" { canvas #tally {} small { (say(words::unit(plan.mode.unit))) } }
                    }
                    @if let Some(culprit) = culprit(session) {
                        figure {
                            canvas #culprit aria-hidden="true" {}
                            figcaption { (fill(&words::HIT_BY, &[&say(culprit.name)])) }
                        }
                    }
                }
                @if record.counts.as_a_best() { (track(summary, plan)) }
                @if let Some(mission) = session.mission(tab).filter(|it| it.count(status) > 0) { (mission_line(mission, status)) }
                (badges(summary, session, standing.as_ref(), tab))
                #reward { (reward::markup(session, tab)) }
                (story(session, record))
            }
            .choices {
                (panels::play_again())
                (button("challenge", &Action::Challenge, &icons::FLAG, challenge))
                #entry {}
                .buttons {
                    (panels::editor_link(plan))
                    (panels::current_rules(plan))
                    (button("watch", &Action::Watch, &icons::PLAY, &words::WATCH_REPLAY))
                    (button("share", &Action::Share, &icons::SHARE, &words::SHARE))
                    (link(&Route::Menu, &icons::BACK, &words::MENU))
                }
                #lasting {}
            }
        }
    }
}

/// Whose run it is, and the form that submits it or what has come of that.
fn entry(shell: &mut Shell, session: &Session, run: &Record, chooser: Chooser) -> Markup {
    let (game, mode) = session.plan.contest.rules();
    let tab = &mut shell.tab;
    let mode = game.revision(mode.id, run.category.board.revision).unwrap_or(mode);
    let period = if run.daily.is_some() { Period::Day } else { Period::All };
    let board = BoardPage { date: run.day(), ..BoardPage::first(game, mode, period) };
    let question =
        if is_submitted(tab, &run.id()) { &words::WHO_PLAYS } else { &words::WHO_PLAYED };
    html! {
        @if tab.shows_players() { (ui::players::chooser(Action::Choose, tab, chooser, run.player, question)) }
        @if chooser == Chooser::Closed && can_submit(tab, run) {
            (shell.with_sending_state(&run.id(), |tab, state| name_form::entry(Action::Entry, tab, run, board, state)))
        }
    }
}

/// For a screen reader.
fn announcement(session: &Session, Summary { record, .. }: &Summary) -> String {
    let score = session.plan.mode.unit.format(record.score);
    let sentence = fill(sentence(session.plan.mode, record), &[&score]);
    let title = match duel_verdict(session) {
        Some((verdict, name, margin)) => fill(verdict, &[&words::rival(name), &margin]),
        None => say(title(session)).into(),
    };
    format!("{title} {sentence}")
}

fn headline(session: &Session) -> Markup {
    match duel_verdict(session) {
        Some((verdict, name, margin)) => duels::about(verdict, name, &margin),
        None => html! { (say(title(session))) },
    }
}

/// A sentence that says who won a duel, with the rival's name and the margin to fill it.
fn duel_verdict(session: &Session) -> Option<(&'static Text, &str, String)> {
    let duel = session.duel()?;
    let verdict = match session.verdict() {
        Verdict::RaceWon => &words::DUEL_WON,
        Verdict::RaceLost => &words::DUEL_LOST,
        _ => return None,
    };
    let margin = session.runner.run.status().score.abs_diff(duel.course.beat?);
    Some((verdict, &duel.name, words::score(session.plan.mode.unit, margin)))
}

fn title(session: &Session) -> &'static Text {
    match session.verdict() {
        Verdict::RaceWon => &words::RACE_WON,
        Verdict::RaceTied => &words::RACE_TIED,
        Verdict::RaceLost => &words::RACE_LOST,
        Verdict::Cleared => &words::CLEARED,
        Verdict::Won => &words::YOU_WIN,
        Verdict::Lost => &words::YOU_LOSE,
        Verdict::GameOver => &words::GAME_OVER,
        Verdict::TimeUp => &words::TIME_UP,
    }
}

fn sentence(mode: &Mode, record: &Record) -> &'static Text {
    match mode.unit {
        Unit::Points => &words::YOU_SCORED,
        Unit::Seconds if record.score == 1 => &words::YOU_SURVIVED_ONE,
        Unit::Seconds | Unit::Milliseconds => &words::YOU_SURVIVED,
    }
}

fn culprit(Session { runner, .. }: &Session) -> Option<Culprit> {
    if runner.run.status().outcome == Outcome::Lost { runner.scene.culprit() } else { None }
}

/// Copies the square of the field that lies around it.
fn paint_culprit(culprit: Culprit, field: &Field) {
    let painter = &field.canvas.painter;
    let target = Surface::on(dom::get("#culprit"), true);
    let room = painter.surface.size();
    let side = ((culprit.radius + CULPRIT_MARGIN) * 2.0 * painter.scale).min(room.min_element());
    let centre = (culprit.at - field.canvas.camera().origin) * painter.scale;
    let corner = (centre - side / 2.0).clamp(Vec2::ZERO, room - side);
    let zoom = CULPRIT_SIDE / side;
    target.resize(Vec2::splat(CULPRIT_SIDE));
    target.copy_zoomed(&painter.surface, corner, Vec2::splat(side), Vec2::ZERO, zoom);
}

fn paint_tally(session: &Session, Summary { record, .. }: &Summary) {
    let canvas = dom::get("#tally");
    let mut pen = Pen::default();
    let size = dom::size(&dom::get(".tally")).with_y(TALLY_HEIGHT);
    let score = (f64::from(record.score) * f64::from(session.counted())).round() as u32;
    let figure = session.plan.mode.unit.format(score);
    pen.figure_within(
        &figure,
        Vec2::new(3.0, size.y / 2.0),
        size.x - 6.0,
        3.4,
        session.plan.entry.accent,
    );
    let mut painter = Painter::new(canvas, false);
    painter.start_afresh();
    painter.resize(size, 1.0);
    painter.paint_once(&pen.draws, Vec2::ZERO);
}

/// The way that the score has come, with the best and the next medal along it.
fn track(Summary { record, best_before, .. }: &Summary, RunPlan { mode, .. }: &RunPlan) -> Markup {
    let best = best_before.filter(|&best| best > 0 && record.counts.as_a_best());
    let rank = mode.medals.partition_point(|&target| target <= record.score);
    let medal = if record.counts.for_awards() { mode.medals.get(rank).copied() } else { None };
    let end = u64::from(record.score.max(best.max(medal).unwrap_or(0)).max(1));
    let at = |score: u32| format!("--at:{}%", u64::from(score) * 100 / end);
    html! {
        .track {
            i data-style=(at(record.score)) {}
            @if let Some(best) = best { span.best data-style=(at(best)) { b { (say(&words::BEST)) " " (words::score(mode.unit, best)) } } }
            @if let Some(target) = medal {
                span.next data-style=(at(target)) {
                    b { (medal_icon(rank)) (fill(&words::NEXT_MEDAL, &[&say(words::MEDALS[rank]), &words::score(mode.unit, target)])) }
                }
            }
        }
    }
}

/// What the score has won.
fn badges(
    summary: &Summary,
    session: &Session,
    standing: Option<&Standing>,
    tab: &mut Tab,
) -> Markup {
    let plan = &session.plan;
    let record = &summary.record;
    let mode = plan.mode;
    let rank = tab.career().rank();
    let clearing = missions::clearing(plan.entry.id).filter(|it| record.has_earned(it.id));
    let score = |score| words::score(mode.unit, score);
    html! {
        ul.badges {
            @if plan.setup.checkpoint > 0 { li { (say(&words::PRACTICE)) } }
            @if !record.counts.is_ranked() { li { (say(&words::UNRANKED)) @if session.header().slowed { " · " (say(&words::SLOWED)) } } }
            @if !plan.is_under_current_rules() { li { (say(&words::EARLIER_RULES)) } }
            @if record.daily.is_some() && tab.streak() > 0 {
                li.won { (icons::FLAME) (say(&words::DAILY)) " · " (fill(&words::STREAK, &[&tab.streak()])) }
            }
            @if let Some(mission) = clearing { li.lit { (icons::CHECK) (mission_words(mission)) } }
            @if summary.is_new_best() {
                li.lit { (icons::STAR) (say(&words::NEW_BEST)) }
            }
            @if rank > summary.rank_before(tab) { li.lit { (icons::UP) (fill(&words::YOUR_RANK, &[&rank])) } }
            @if let Some(standing) = standing { li.won { (duels::tally(standing)) } }
            @match plan.target {
                Some(_) if session.duel().is_some() => {}
                Some(rival) if record.score > rival => li.lit { (icons::FLAG) (fill(&words::BEATEN, &[&score(rival)])) },
                Some(rival) => li { (icons::FLAG) (fill(&words::TO_BEAT, &[&score(rival)])) },
                None => {}
            }
            @if record.counts.for_awards() { (medals(mode, record.score)) }
            @for achievement in mode.achievements.iter().filter(|it| record.achievements.iter().any(|id| id == it.id)) {
                li.lit title=(say(&achievement.how)) { (icons::STAR) (say(&achievement.name)) }
            }
        }
    }
}

/// The medal that the score earns.
fn medals(mode: &Mode, score: u32) -> Markup {
    let earned = mode.medals.partition_point(|&target| target <= score);
    html! {
        @if let Some(rank) = earned.checked_sub(1) { li.won { (medal_icon(rank)) (say(words::MEDALS[rank])) } }
    }
}

fn story(Session { plan, runner, .. }: &Session, record: &Record) -> Markup {
    let mut story = Vec::new();
    if plan.mode.unit == Unit::Points {
        story.push((&words::TIME, words::duration(record.ticks.into())));
    }
    if runner.run.status().streak.is_some() {
        story.push((&words::NEAR_MISSES, record.near_misses.to_string()));
        story.push((&words::BEST_MULTIPLIER, format!("×{}", record.best_multiplier)));
    }
    if let Some(stage) = words::stage(plan.mode, runner.run.status()) {
        story.push((&words::REACHED, stage));
    }
    html! { @if !story.is_empty() { (figures(&story)) } }
}
