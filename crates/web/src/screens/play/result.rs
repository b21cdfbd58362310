//! The result: the score in words, what hit you, and the story of the run.

use super::plan::Plan;
use crate::{
    canvas::Surface,
    dom,
    field::Field,
    hud, icons,
    screens::{button, figures, medal_icon},
    share,
    words::{self, fill, say},
};
use maud::{Markup, html};
use nearmiss_games::{Achievement, Mode, Unit};
use nearmiss_save::Record;
use nearmiss_sim::{Outcome, Vec2};
use wasm_bindgen::JsCast;

pub struct Summary {
    pub record: Record,
    pub best_before: Option<u32>,
    /// Earned by this run for the first time.
    pub achievements: Vec<&'static Achievement>,
}

impl Summary {
    fn is_new_best(&self) -> bool {
        self.record.can_be_best && self.record.score > self.best_before.unwrap_or(0)
    }

    pub fn is_cause_for_joy(&self) -> bool {
        (self.is_new_best() && self.best_before.is_some()) || !self.achievements.is_empty()
    }
}

pub fn show(summary: &Summary, plan: &Plan, field: &Field, entry: Markup) {
    let (record, mode) = (&summary.record, plan.mode);
    let has_lives = plan.entry.start_seeded(mode, 0).status().lives > 1;
    let title = say(match record.outcome {
        Outcome::Won => &words::YOU_WIN,
        Outcome::Lost if has_lives => &words::YOU_LOSE,
        Outcome::Lost => &words::GAME_OVER,
        Outcome::Unfinished => &words::TIME_UP,
    });
    let sentence = match mode.unit {
        Unit::Points => &words::YOU_SCORED,
        Unit::Seconds if record.score == 1 => &words::YOU_SURVIVED_ONE,
        Unit::Seconds | Unit::Milliseconds => &words::YOU_SURVIVED,
    };
    let (before, after) = say(sentence).split_once('{').unwrap_or_default();
    let after = after.strip_prefix("0}").unwrap_or_default();
    let score = mode.unit.format(record.score);
    let culprit = field.show.scene.culprit().filter(|_| record.outcome == Outcome::Lost);
    let markup = html! {
        section.panel.result aria-labelledby="title" {
            .verdict {
                header {
                    div {
                        h2 #title { (title) }
                        p.sentence { (before) b { (score) } (after) }
                    }
                    @if let Some(culprit) = culprit {
                        figure {
                            canvas #culprit width="192" height="192" aria-hidden="true" {}
                            figcaption { (fill(&words::HIT_BY, &[&say(culprit.name)])) }
                        }
                    }
                }
                (standing(summary, plan))
                (story(record, field))
                (entry)
            }
            .choices {
                button.button.primary #again data-do="again" { (icons::RESTART) (say(&words::PLAY_AGAIN)) }
                .buttons {
                    (super::panels::editor_link(plan))
                    (button("watch", &icons::PLAY, &words::WATCH_REPLAY))
                    (button("race", &icons::FLAG, &words::RACE))
                    (share::buttons())
                    a.button href="#/" { (icons::BACK) span { (say(&words::MENU)) } }
                }
            }
        }
    };
    dom::render("#overlay", markup);
    dom::focus("#again");
    dom::announce(&[title, " ", before, &score, after].concat());
}

/// How the score stands against the best, a rival and the medals.
fn standing(summary: &Summary, plan: &Plan) -> Markup {
    let (record, mode) = (&summary.record, plan.mode);
    let score = |score| hud::score(mode.unit, score);
    let rival = plan.target.or(plan.ghost.as_ref().map(|ghost| ghost.claim.score));
    html! {
        ul.badges {
            @if !record.can_be_best || record.board.level.is_some() { li { (say(&words::UNRANKED)) } }
            @if summary.is_new_best() {
                li.lit { (icons::STAR) (say(&words::NEW_BEST)) }
            } @else if let Some(best) = summary.best_before.filter(|_| record.can_be_best) {
                li { (say(&words::BEST)) " " (score(best)) }
            }
            @match rival {
                Some(rival) if record.score > rival => li.lit { (icons::FLAG) (fill(&words::BEATEN, &[&score(rival)])) },
                Some(rival) => li { (icons::FLAG) (fill(&words::TO_BEAT, &[&score(rival)])) },
                None => {}
            }
            @if record.can_be_best && record.board.level.is_none() { (medals(mode, record.score)) }
            @for achievement in &summary.achievements {
                li.lit title=(say(&achievement.how)) { (icons::STAR) (say(&achievement.name)) }
            }
        }
    }
}

/// The medal that the score earns, and the next one.
fn medals(mode: &Mode, score: u32) -> Markup {
    let earned = mode.medals.partition_point(|&target| target <= score);
    html! {
        @if let Some(rank) = earned.checked_sub(1) { li { (medal_icon(rank)) (say(words::MEDALS[rank])) } }
        @if let Some(&target) = mode.medals.get(earned) {
            li { (fill(&words::NEXT_MEDAL, &[&say(words::MEDALS[earned]), &hud::score(mode.unit, target)])) }
        }
    }
}

fn story(record: &Record, field: &Field) -> Markup {
    let mut story = Vec::new();
    if field.mode.unit == Unit::Points {
        story.push((&words::TIME, words::duration(record.ticks.into())));
    }
    if field.run().status().streak.is_some() {
        story.push((&words::NEAR_MISSES, record.near_misses.to_string()));
        story.push((&words::BEST_MULTIPLIER, format!("×{}", record.best_multiplier)));
    }
    if let Some(stage) = field.mode.stage {
        story.push((&words::REACHED, fill(&stage, &[&record.stage.max(1)])));
    }
    html! { @if !story.is_empty() { (figures(&story)) } }
}

/// Copies the part of the field around what hit the player into the result.
pub fn paint_culprit(field: &Field) {
    let (Some(canvas), Some(culprit)) = (dom::find("#culprit"), field.show.scene.culprit()) else {
        return;
    };
    let (target, painter) = (Surface::on(canvas.unchecked_into(), true), &field.painter);
    let room = painter.surface.size();
    let side = Vec2::splat(((culprit.radius + 36.0) * 2.0 * painter.scale).min(room.min_element()));
    let corner = (culprit.at * painter.scale - side / 2.0).min(room - side).max(Vec2::ZERO);
    target.copy_zoomed(&painter.surface, corner, side, Vec2::ZERO, target.size().x / side.x);
}
