//! A duel's rival, as the ready card and the result show them.

use super::{
    icons,
    words::{self, fill, say},
};
use maud::{Markup, html};
use nearmiss_client::duel::{Duel, Standing};
use nearmiss_stage::Text;

/// A sentence whose `{0}` is a rival's name, which may be written right to left.
pub fn about(sentence: &Text, name: &str, figure: &str) -> Markup {
    let sentence = say(sentence).replace("{1}", figure);
    let (before, after) = sentence.split_once("{0}").unwrap_or_default();
    html! { (before) bdi { (words::rival(name)) } (after) }
}

/// Who is to be beaten, and their score.
pub fn challenger(duel: &Duel) -> Markup {
    let score = words::score(duel.course.mode.unit, duel.course.beat.unwrap_or(0));
    let tries = if duel.tries > 1 { &words::IN_TRIES } else { &words::FIRST_TRY };
    html! {
        p.challenger {
            b { (about(&words::CHALLENGES_YOU, &duel.name, "")) }
            (fill(&words::TO_BEAT, &[&score])) " · " (fill(tries, &[&duel.tries]))
            @if duel.is_slowed { " · " (say(&words::SLOWED)) }
        }
    }
}

/// As in "You 2–1 Bo".
pub fn tally(Standing { won, lost, name, .. }: &Standing) -> Markup {
    html! { (icons::FLAG) span { (fill(&words::DUEL_TALLY, &[won, lost])) bdi { (words::rival(name)) } } }
}
