//! What a room's controls do.

use super::{RoomScreen, SITE_NOTE, Showing, aside_note};
use crate::{
    platform::{network::Fetch, sharing, storage::WebStore, task},
    screens::{
        Shell,
        screen::ActionHandler,
        together::{Action, RoomAction, TableAction, download_results, invitation, options, table},
    },
    ui::{
        self,
        words::{self, say, together::*},
    },
};
use nearmiss_api::{
    Secret,
    rooms::{SeatId, TryWanted},
};
use nearmiss_client::{
    boards::Server,
    route::{Recording, Route},
    share::Link,
    together::{HostAction, HostError},
};
use nearmiss_save::Store;

impl ActionHandler for RoomScreen {
    type Action = Action;

    fn act(&mut self, shell: &mut Shell, action: Action, value: &str) {
        let Some(view) = &self.room.client.view else { return };
        let mut outcome = Ok(());
        match action {
            Action::Table(TableAction::Edit(seat)) => table::edit(seat.and_then(|it| view.row(it))),
            Action::Table(TableAction::AskToRemove(seat)) => {
                let note = if view.is_match_over { &REMOVE_FINISHED_NOTE } else { &REMOVE_NOTE };
                table::ask_to_remove(view, seat, note);
            }
            Action::Table(TableAction::Watch(seat)) => self.fetch_best_try(shell, seat),
            Action::Host(action) => outcome = self.give_order(action, value),
            Action::Room(action) => outcome = self.act_in_room(shell, action, value),
            Action::Versus(_) => {}
        }
        if let Err(error) = outcome {
            ui::toast(host_error(error));
        }
        self.catch_up(shell);
        self.fill(shell);
    }
}

impl RoomScreen {
    fn give_order(&mut self, action: HostAction, value: &str) -> Result<(), HostError> {
        let is_label = matches!(action, HostAction::Label);
        self.room.client.host(action, value, &self.choices)?;
        table::close_form();
        if is_label {
            ui::toast(say(&LABEL_SAVED));
        } else {
            self.show_options(false);
        }
        Ok(())
    }

    fn act_in_room(
        &mut self,
        shell: &mut Shell,
        action: RoomAction,
        value: &str,
    ) -> Result<(), HostError> {
        let code = self.room.client.code;
        match action {
            RoomAction::Join => self.room.client.join(HostError::check_name(value)?),
            RoomAction::CarryOn => self.room.client.carry_on(),
            RoomAction::Switch(is_switching) => self.room.is_switching = is_switching,
            RoomAction::TakeSeat(key) => {
                WebStore::notes().remove(&aside_note(code));
                self.room.switch_seat(&shell.tab, key.as_deref());
            }
            RoomAction::PlayHere => {
                WebStore::notes().remove(&aside_note(code));
                shell.reopen();
            }
            RoomAction::StopWatching => self.watch(shell, None),
            RoomAction::Download => download_results(shell, code, self.room.client.secret()),
            RoomAction::CopyLink => {
                let url = invitation::link(&self.room, &Route::Room(code));
                ui::share::copy(Link { url, is_whole: true });
            }
            RoomAction::PickSite => {
                let _ = WebStore::notices().set(SITE_NOTE, value);
                self.room.picked_site = Some(value.into());
            }
            RoomAction::ShowOptions(is_open) => self.show_options(is_open),
            RoomAction::HandOver => {
                let Secret(secret) = self.room.client.offer_room(&shell.tab)?;
                let link = invitation::link(&self.room, &Route::Handover(code, secret));
                task::spawn(async move {
                    let is_copied = sharing::copy_unseen(&link).await;
                    ui::toast(say(if is_copied { &HANDOVER_COPIED } else { &NO_CLIPBOARD }));
                });
            }
        }
        Ok(())
    }

    fn show_options(&mut self, is_open: bool) {
        if let (Showing::Lobby(lobby), Some(view)) = (&mut self.showing, &self.room.client.view) {
            let panel = if is_open { Some(options::panel(view)) } else { None };
            lobby.show_options(panel);
        }
    }

    fn fetch_best_try(&self, shell: &Shell, seat: SeatId) {
        let client = &self.room.client;
        let round = client.round().map_or(0, |round| round.number);
        let wanted = TryWanted { secret: client.secret(), round, seat };
        let fetching = Server(Fetch).best_try(client.code, wanted);
        shell.reply(fetching, move |screen: &mut Self, shell, found| match found {
            Ok(recording) => screen.watch(shell, Some((recording, seat))),
            Err(cause) => ui::toast(&words::refusal(&cause)),
        });
    }

    /// The host may leave for the viewer, since no round starts without them.
    fn watch(&mut self, shell: &mut Shell, watched: Option<(Recording, SeatId)>) {
        let (Showing::Lobby(lobby), Some(view)) = (&mut self.showing, &self.room.client.view)
        else {
            return;
        };
        match watched {
            Some((recording, _)) if view.is_host => shell.go(Route::Watch(recording)),
            _ => {
                let watched = watched.and_then(|(it, seat)| Some((it.replay, view.row(seat)?)));
                lobby.watch(watched, &self.choices.games);
            }
        }
    }
}
