//! A duel's rival, as the ready card and the result show them.

use super::{
    icons,
    widgets::link,
    words::{self, fill, say},
};
use maud::{Markup, html};
use nearmiss_client::{
    Tab,
    duel::Standing,
    play::Session,
    route::{FreePlay, Route},
};
use nearmiss_stage::Text;

/// A sentence whose `{0}` is a rival's name, which may be written right to left.
pub fn about(sentence: &Text, name: &str, figure: &str) -> Markup {
    let sentence = say(sentence).replace("{1}", figure);
    let Some((before, after)) = sentence.split_once("{0}") else { return html! { (sentence) } };
    html! { (before) bdi { (words::rival(name)) } (after) }
}

/// Who is to be beaten and their score, or how the round stands if the player has a score too.
pub fn challenger(session: &Session, tab: &mut Tab) -> Markup {
    let Some(duel) = session.duel() else { return html! {} };
    let theirs = duel.course.beat.unwrap_or(0);
    let own = session.best_on_course(tab);
    let is_own_link = session.standing(tab).is_none();
    let headline = match own {
        _ if is_own_link => &words::OWN_CHALLENGE,
        None => &words::CHALLENGES_YOU,
        Some(own) if own > theirs => &words::DUEL_WON,
        Some(own) if own < theirs => &words::DUEL_LOST,
        Some(_) => &words::DUEL_TIED,
    };
    let score = |score| words::score(duel.course.mode.unit, score);
    let margin = score(own.unwrap_or(0).abs_diff(theirs));
    let tries = if duel.tries > 1 { &words::IN_TRIES } else { &words::FIRST_TRY };
    let FreePlay { game, mode, .. } = duel.course;
    let new_round = Route::play(game, game.mode(mode.id).unwrap_or(mode));
    let is_answered = own.is_some() && !is_own_link;
    html! {
        p.challenger.answered[is_answered] {
            b { (about(headline, &duel.name, &margin)) }
            (fill(&words::TO_BEAT, &[&score(theirs)])) " · " (fill(tries, &[&duel.tries]))
            @if duel.is_slowed { " · " (say(&words::SLOWED)) }
            @if is_answered { (link(&new_round, &icons::FLAG, &words::NEW_ROUND)) }
        }
    }
}

/// As in "You 2–1 Bo".
pub fn tally(Standing { won, lost, name, .. }: &Standing) -> Markup {
    html! { (icons::FLAG) span { (fill(&words::DUEL_TALLY, &[won, lost])) bdi { (words::rival(name)) } } }
}
