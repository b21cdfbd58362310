//! Choosing and renaming a player, on whichever screen offers that.

use super::{Job, Page, Shell, sending};
use crate::{
    platform::{focus, network::Fetch},
    ui::{
        players::{Chooser, ChooserAction},
        toast,
        words::{self, fill, say},
    },
};
use nearmiss_client::{
    BadName,
    boards::{Answer, Failure, Server},
    devices::Device,
};
use nearmiss_save::PlayerId;
use std::pin::Pin;

parts! {
    files: pub fn settle_twin_job(is_same_person: bool) -> Job {
        Box::new(move |page| settle_twin(page, is_same_person))
    }
    boards: fn rename_on_server(secrets: Vec<String>, name: String) -> Pin<Box<dyn Future<Output = Answer<()>>>> {
        Box::pin(Server(Fetch).rename(secrets, name))
    }
}

/// Moves the chooser on, and returns the player once one is chosen.
pub fn choose(
    shell: &mut Shell,
    chooser: &mut Chooser,
    action: ChooserAction,
    typed: &str,
) -> Option<PlayerId> {
    let player = match action {
        ChooserAction::Show(state) => {
            *chooser = state;
            return None;
        }
        ChooserAction::Known(player) => player,
        ChooserAction::New => {
            let name = name_or_made_up(shell, typed);
            match shell.tab.player_named(&name) {
                Ok(player) => player,
                Err(cause) => {
                    refuse_name(&cause, &name);
                    return None;
                }
            }
        }
    };
    *chooser = Chooser::Closed;
    Some(player)
}

/// Call once the chooser has been drawn.
pub fn focus_on(chooser: Chooser) {
    focus::move_to(match chooser {
        Chooser::Closed => "#switch",
        Chooser::Open => "#new-player",
        Chooser::Naming => "#naming input",
    });
}

/// A gamepad cannot type, so it is given a name, which can be changed later.
pub fn name_or_made_up(shell: &Shell, typed: &str) -> String {
    if shell.device == Device::Pad && typed.is_empty() {
        fill(&words::PLAYER, &[&(shell.tab.random_seed() % 10_000)])
    } else {
        typed.into()
    }
}

pub fn refuse_name(cause: &BadName, typed: &str) {
    toast(say(match cause {
        BadName::NotAllowed if typed.trim().is_empty() => &words::NO_NAME,
        BadName::NotAllowed => &words::BAD_NAME,
        BadName::Taken(_) => &words::NAME_TAKEN,
    }));
    focus::move_to("#submit input, #naming input, #rename input");
}

fn settle_twin(page: &mut Page, is_same_person: bool) {
    page.shell.tab.settle_twin(is_same_person);
    sending::merge_on_server(&mut page.shell);
    page.note_change();
    // The question had the focus, and has gone.
    page.shell.post(|_| focus::move_to("#again, #switch, #export"));
}

/// Renames whoever is playing, on the server first if it knows them.
pub fn rename(shell: &mut Shell, typed: &str, then: fn(&mut Page)) {
    let player = shell.tab.playing();
    let name = match shell.tab.check_name(Some(player), typed) {
        Ok(name) => name.to_owned(),
        Err(cause) => return refuse_name(&cause, typed),
    };
    let secrets = shell.tab.used_secrets(player);
    if secrets.is_empty() && shell.tab.player(player).name.is_empty() {
        shell.tab.name_guest(player, &name, None);
        toast(say(&words::RENAMED));
        return shell.post(then);
    }
    let renaming = rename_on_server(secrets, name.clone());
    let renaming = async {
        let request = renaming.await.or(Err(Failure::Unreachable))?;
        request.await
    };
    shell.when(renaming, move |page, answer| match answer {
        Ok(()) => {
            page.shell.tab.set_name(player, &name);
            toast(say(&words::RENAMED));
            then(page);
        }
        Err(failure) => toast(words::failure(&failure)),
    });
}
