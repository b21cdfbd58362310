//! The device's players, and freeing the space that they take.

use crate::{
    platform::focus,
    screens::{Shell, players, sending},
    ui::{
        self,
        action::{Extra, code},
        icons, name_form,
        players::{Chooser, ChooserAction, chooser, doubt, name, with_runs},
        widgets::button,
        words::{self, fill, say},
    },
};
use maud::{Markup, html};
use nearmiss_client::{Tab, boards::Outbox};
use nearmiss_games::Unit;
use nearmiss_save::PlayerId;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Removal {
    Player(PlayerId),
    OldReplays,
}

#[derive(Serialize, Deserialize)]
pub enum Action {
    Choose(ChooserAction),
    /// To the name in the form.
    Rename,
    /// List the other players, or stop.
    ChooseTwin(bool),
    AskAboutTwin(PlayerId),
    SameArcade(bool),
    /// Ask whether to remove it, or stop asking.
    Ask(Option<Removal>),
    Remove(Removal),
}

#[derive(Default)]
pub struct People {
    chooser: Chooser,
    asking: Option<Removal>,
    is_choosing_twin: bool,
}

fn own(action: Action) -> super::Action {
    super::Action::People(action)
}

fn cancel(action: Action) -> Markup {
    html! { button.button data-cancels data-do=(code(&own(action))) { (say(&words::CANCEL)) } }
}

impl People {
    pub fn sheets(&self, tab: &mut Tab) -> Markup {
        let playing = tab.playing();
        let player = tab.player(playing);
        html! {
            div {
                section.sheet {
                    h2 { (say(&words::PLAYERS_HERE)) }
                    p { (say(&words::PLAYERS_NOTE)) }
                    (chooser(|it| own(Action::Choose(it)), tab, self.chooser, playing, &words::WHO_PLAYS))
                    @if let Some(it) = tab.doubt(playing, None) { (doubt(|is_same| own(Action::SameArcade(is_same)), &it)) }
                    @if self.chooser == Chooser::Closed {
                        (name_form::form("rename", &own(Action::Rename), &player.name, &words::RENAME))
                        p { (fill(&words::RENAME_NOTE, &[&name(&player)])) }
                        (self.merging(tab, playing))
                    }
                }
            }
            div { section.sheet { (self.space(tab)) } }
        }
    }

    fn merging(&self, tab: &mut Tab, playing: PlayerId) -> Markup {
        let mut others = tab.players();
        others.retain(|other| other.id != playing);
        html! {
            @if self.is_choosing_twin {
                p { (say(&words::WHICH_IS_YOU)) }
                .buttons {
                    @for other in &others {
                        button.button.twin data-do=(code(&own(Action::AskAboutTwin(other.id)))) { (with_runs(tab, other)) }
                    }
                    (cancel(Action::ChooseTwin(false)))
                }
            } @else if !others.is_empty() {
                .buttons { (button("merge", &own(Action::ChooseTwin(true)), &icons::PEOPLE, &words::MERGE_PLAYERS)) }
            }
        }
    }

    fn space(&self, tab: &mut Tab) -> Markup {
        let used = tab.save().space_used();
        let old_replays = tab.save().old_replays();
        let ask = |removal| code(&own(Action::Ask(Some(removal))));
        html! {
            h2 { (say(&words::SPACE)) }
            p { (fill(&words::SPACE_USED, &[&Unit::Points.format(used.div_ceil(1000) as u32)])) }
            @for player in tab.players() {
                @let removal = Removal::Player(player.id);
                .row {
                    (with_runs(tab, &player))
                    button.tool id={ "remove-" (player.id) } data-do=(ask(removal)) aria-label=(fill(&words::REMOVE_NAMED, &[&name(&player)])) { (icons::BIN) }
                }
                @let unsent = if Outbox::waiting_of(tab, player.id) > 0 { say(&words::UNSENT_IS_LOST) } else { "" };
                (self.confirmation(removal, &(fill(&words::REMOVE_PLAYER_NOTE, &[&name(&player)]) + unsent)))
            }
            .buttons {
                button.button #old-replays data-do=(ask(Removal::OldReplays)) disabled[old_replays == 0] {
                    (icons::BIN) (fill(&words::REMOVE_REPLAYS, &[&old_replays]))
                }
            }
            (self.confirmation(Removal::OldReplays, say(&words::REMOVE_REPLAYS_NOTE)))
        }
    }

    fn confirmation(&self, removal: Removal, note: &str) -> Markup {
        let backup = match removal {
            Removal::Player(player) => Extra::Export(Some(player)),
            Removal::OldReplays => Extra::Export(None),
        };
        html! {
            @if self.asking == Some(removal) {
                p role="alert" { (note) }
                .buttons {
                    (button("export-first", &backup, &icons::DOWNLOAD, &words::EXPORT_FIRST))
                    (cancel(Action::Ask(None)))
                    button.button.danger data-do=(code(&own(Action::Remove(removal)))) { (say(&words::REMOVE_FOR_GOOD)) }
                }
            }
        }
    }

    /// `show` writes the sheets again.
    pub fn act(
        &mut self,
        shell: &mut Shell,
        action: Action,
        value: &str,
        show: impl FnOnce(Markup),
    ) {
        let is_choosing = matches!(action, Action::Choose(_));
        self.asking = None;
        self.is_choosing_twin = false;
        let mut focus = None;
        match action {
            Action::Choose(action) => {
                if let Some(player) = players::choose(shell, &mut self.chooser, action, value) {
                    shell.tab.switch_to(player);
                }
            }
            Action::Rename => players::rename(shell, value, |page| page.note_change()),
            Action::ChooseTwin(is_choosing) => {
                self.is_choosing_twin = is_choosing;
                focus = Some(".twin, #merge");
            }
            Action::AskAboutTwin(other) => {
                shell.tab.ask_about_twin(other);
                focus = Some("#twin");
            }
            Action::SameArcade(is_same) => sending::settle_doubt(shell, None, is_same),
            Action::Ask(removal) => {
                self.asking = removal;
                focus = Some(if removal.is_some() { "#export-first" } else { "[id^=remove-]" });
            }
            Action::Remove(removal) => {
                match removal {
                    Removal::Player(player) => shell.tab.remove_player(player),
                    Removal::OldReplays => shell.tab.save().remove_old_replays(),
                }
                ui::toast(say(&words::REMOVED));
            }
        }
        show(self.sheets(&mut shell.tab));
        if is_choosing {
            players::focus_on(self.chooser);
        } else if let Some(selector) = focus {
            focus::move_to(selector);
        }
    }
}
