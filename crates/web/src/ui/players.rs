//! Who is playing, and the way to become someone else.

use super::{
    action::{Action, Extra, code},
    icons, name_form,
    words::{self, fill, say},
};
use maud::{Markup, html};
use nearmiss_client::{ArcadeQuestion, Tab};
use nearmiss_save::{Player, PlayerId};
use nearmiss_stage::Text;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Chooser {
    #[default]
    Closed,
    Open,
    /// It asks for a new player's name.
    Naming,
}

/// The screen that shows a chooser makes these its own actions.
#[derive(Serialize, Deserialize)]
pub enum ChooserAction {
    Show(Chooser),
    Known(PlayerId),
    /// Under the name in the form.
    New,
}

pub fn name(player: &Player) -> &str {
    if player.name.is_empty() { say(&words::GUEST) } else { &player.name }
}

/// A name that may be another player's too.
pub fn with_runs(tab: &mut Tab, player: &Player) -> Markup {
    let runs = tab.save().run_count(player.id);
    html! { span { bdi { (name(player)) } " " small { (fill(&words::RUN_COUNT, &[&runs])) } } }
}

/// Asks whoever is playing whether they are another player too, if that question is open.
pub fn twin_question(tab: &mut Tab) -> Markup {
    let Some(twin) = tab.twin() else { return html! {} };
    let playing = tab.playing();
    html! {
        .chooser #twin tabindex="-1" role="group" aria-labelledby="is-this-you" {
            b #is-this-you { (say(&words::IS_THIS_YOU)) " " (with_runs(tab, &twin)) }
            p { (fill(&words::TWIN_NOTE, &[&name(&tab.player(playing))])) }
            .buttons {
                button.button data-do=(code(&Extra::SettleTwin(true))) { (say(&words::YES_MINE)) }
                button.button data-do=(code(&Extra::SettleTwin(false))) { (say(&words::NOT_MINE)) }
            }
        }
    }
}

/// `question` heads the list of players.
pub fn chooser<A: Action>(
    action: fn(ChooserAction) -> A,
    tab: &mut Tab,
    state: Chooser,
    player: PlayerId,
    question: &Text,
) -> Markup {
    let show = |state| action(ChooserAction::Show(state));
    let cancel = html! { button.button #cancel data-cancels data-do=(code(&show(Chooser::Closed))) { (say(&words::CANCEL)) } };
    html! {
        @match state {
            Chooser::Closed => .who {
                @let player = tab.player(player);
                b title=(fill(&words::PLAYING_AS, &[&name(&player)])) { (icons::PERSON) bdi { (name(&player)) } }
                button.button #switch data-do=(code(&show(Chooser::Open))) { (say(&words::SWITCH_PLAYER)) }
            },
            Chooser::Open => .chooser role="group" aria-labelledby="who" {
                p #who { (say(question)) }
                .buttons {
                    button.button #new-player data-do=(code(&show(Chooser::Naming))) { (icons::PLUS) (say(&words::NEW_PLAYER)) }
                    @let players = tab.players();
                    @for other in &players {
                        button.button data-do=(code(&action(ChooserAction::Known(other.id)))) aria-pressed=(other.id == player) {
                            // An import may bring a second player of one name.
                            @if players.iter().filter(|it| it.name == other.name).count() > 1 { (with_runs(tab, other)) }
                            @else { bdi { (name(other)) } }
                        }
                    }
                    (cancel)
                }
            },
            Chooser::Naming => .who {
                (name_form::form("naming", &action(ChooserAction::New), "", &words::ADD_PLAYER)) (cancel)
            },
        }
        @if state == Chooser::Closed && player == tab.playing() { (twin_question(tab)) }
    }
}

/// Asks whether a secret from elsewhere may be sent here.
pub fn doubt<A: Action>(answer: impl Fn(bool) -> A, doubt: &ArcadeQuestion) -> Markup {
    html! {
        .chooser role="alert" {
            b {
                @match &doubt.home {
                    Some(home) => (fill(&words::SAME_ARCADE, &[home])),
                    None => (say(&words::SAME_ARCADE_UNKNOWN)),
                }
            }
            p { (say(&words::SAME_ARCADE_NOTE)) }
            .buttons {
                button.button data-do=(code(&answer(true))) { (say(&words::YES_SAME)) }
                button.button #another data-do=(code(&answer(false))) { (say(&words::NO_OTHER)) }
            }
        }
    }
}
