//! The device's players, and freeing the space that they take.

use crate::{
    platform::focus,
    screens::{Shell, players, sending},
    ui::{
        self,
        action::{Common, code},
        icons, name_form,
        players::{Chooser, Choosing, chooser, doubt, name},
        widgets::button,
        words::{self, fill, say},
    },
};
use maud::{Markup, html};
use nearmiss_client::Tab;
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
    Choose(Choosing),
    /// To the name in the form.
    Rename,
    SameArcade(bool),
    /// Ask whether to remove it, or stop asking.
    Ask(Option<Removal>),
    Remove(Removal),
}

#[derive(Default)]
pub struct People {
    chooser: Chooser,
    asking: Option<Removal>,
}

fn own(action: Action) -> super::Action {
    super::Action::People(action)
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
                    (chooser(|it| own(Action::Choose(it)), tab, (self.chooser, playing), &words::WHO_PLAYS))
                    @if let Some(it) = tab.doubt(playing, None) { (doubt(|is_same| own(Action::SameArcade(is_same)), &it)) }
                    @if self.chooser == Chooser::Closed {
                        (name_form::form("rename", &own(Action::Rename), &player.name, &words::RENAME))
                        p { (fill(&words::RENAME_NOTE, &[&name(&player)])) }
                    }
                }
            }
            div { section.sheet { (self.space(tab)) } }
        }
    }

    fn space(&self, tab: &mut Tab) -> Markup {
        let (used, old_replays) = (tab.save().space_used(), tab.save().old_replays());
        let ask = |removal| code(&own(Action::Ask(Some(removal))));
        html! {
            h2 { (say(&words::SPACE)) }
            p { (fill(&words::SPACE_USED, &[&Unit::Points.format(used.div_ceil(1000) as u32)])) }
            @for player in tab.players() {
                @let (removal, runs) = (Removal::Player(player.id), tab.save().history(player.id).all().count());
                .row {
                    span { bdi { (name(&player)) } " " small { (fill(&words::RUN_COUNT, &[&runs])) } }
                    button.tool id={ "remove-" (player.id) } data-do=(ask(removal)) aria-label=(fill(&words::REMOVE_NAMED, &[&name(&player)])) { (icons::BIN) }
                }
                (self.confirmation(removal, &fill(&words::REMOVE_PLAYER_NOTE, &[&name(&player)])))
            }
            .buttons {
                button.button #old-replays data-do=(ask(Removal::OldReplays)) disabled[old_replays == 0] {
                    (icons::BIN) (fill(&words::REMOVE_REPLAYS, &[&old_replays]))
                }
            }
            (self.confirmation(Removal::OldReplays, say(&words::REMOVE_REPLAYS_NOTE)))
        }
    }

    /// It opens below what was pressed, so that a double tap removes nothing.
    fn confirmation(&self, removal: Removal, note: &str) -> Markup {
        html! {
            @if self.asking == Some(removal) {
                p role="alert" { (note) }
                .buttons {
                    (button("export-first", &Common::ExportSave, &icons::DOWNLOAD, &words::EXPORT_FIRST))
                    button.button data-do=(code(&own(Action::Ask(None)))) { (say(&words::CANCEL)) }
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
        match action {
            Action::Choose(action) => {
                if let Some(player) = players::choose(shell, &mut self.chooser, action, value) {
                    shell.tab.switch_to(player);
                }
            }
            Action::Rename => players::rename(shell, value, |page| page.note_change()),
            Action::SameArcade(is_same) => sending::settle_doubt(shell, None, is_same),
            Action::Ask(removal) => self.asking = removal,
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
        } else if self.asking.is_some() {
            focus::move_to("#export-first");
        }
    }
}
