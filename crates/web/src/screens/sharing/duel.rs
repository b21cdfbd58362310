//! The dialog that challenges a friend, or sends a duel back. It shows the name that will be sent.

use super::render_dialog;
use crate::{
    platform::{dates, dom, focus, history, sharing, task},
    screens::{Screen, Shell, screen::ActionHandler},
    ui::{
        action::{self, code},
        icons, share,
        widgets::button,
        words::{self, fill, say},
    },
};
use maud::html;
use nearmiss_client::{
    Tab,
    duel::{Challenge, Standing, act_marks},
    route::FreePlay,
    share::{Link, is_only_here},
};
use nearmiss_games::{Entry, daily};
use nearmiss_save::{DuelId, PlayerId};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
enum Action {
    TypeName,
    /// Says, or takes back, that this is the player's turn against a rival.
    Answer(DuelId),
    CopyMessage,
    CopyLink,
    /// Through the system's sheet.
    Send,
}

impl action::Action for Action {
    const SCOPE: [u8; 3] = *b"dul";
}

/// A challenge, and whose it is.
pub struct Invitation {
    pub challenge: Challenge,
    pub entry: &'static Entry,
    pub player: PlayerId,
    /// The day whose challenge its course is.
    pub day: Option<u32>,
}

struct Inviting {
    invitation: Invitation,
    message: String,
    typed_name: String,
    /// The rivals whom a new round could answer.
    waiting: Vec<Standing>,
}

impl Invitation {
    pub(super) fn link(&self, tab: &mut Tab, name: &str) -> Link {
        self.challenge.link(&history::page_url(), tab.duel_id(self.player), name)
    }

    /// Two lines for a chat, which the link follows.
    pub(super) fn message(&self) -> String {
        let Challenge { course: FreePlay { game, mode, beat, twist, .. }, replay, tries, .. } =
            &self.challenge;
        let mut heading = vec!["Nearmiss".to_owned(), say(&game.name).into()];
        if let Some(day) = self.day {
            heading.push(say(&words::DAILY).into());
            heading.push(dates::day_and_month(day, words::language()));
        }
        if let Some(twist) = daily::words(*twist) {
            heading.push(say(&twist).into());
        }
        let mut result = vec![words::score(mode.unit, beat.unwrap_or(0))];
        if *tries > 1 {
            result.push(fill(&words::IN_TRIES, &[tries]));
        }
        let marks = replay.as_ref().map_or(Vec::new(), |replay| act_marks(self.entry, replay));
        if !marks.is_empty() {
            result.push(marks.iter().map(|mark| mark.emoji()).collect());
        }
        format!("{}\n{}", heading.join(" · "), result.join(" · "))
    }
}

/// Those who have had no answer, though the player has tried all that they sent. The latest is first.
fn waiting_rivals(
    tab: &mut Tab,
    Invitation { challenge, player, .. }: &Invitation,
) -> Vec<Standing> {
    const MOST: usize = 3;
    let mut waiting = tab.standings(*player);
    waiting.retain(|it| it.is_your_turn && it.is_played_out && challenge.rival.is_none());
    waiting.truncate(MOST);
    waiting
}

pub fn open(shell: &mut Shell, invitation: Invitation) -> Box<dyn Screen> {
    let Invitation { challenge, player, .. } = &invitation;
    let tab = &mut shell.tab;
    let name = tab.signs_as(*player).unwrap_or_else(|| tab.player(*player).name);
    let FreePlay { game, mode, beat, .. } = challenge.course;
    let title =
        if challenge.rival.is_some() { &words::SEND_IT_BACK } else { &words::CHALLENGE_A_FRIEND };
    let has_ghost = invitation.link(tab, &name).is_whole;
    let waiting = waiting_rivals(tab, &invitation);
    let body = html! {
        p.score {
            b { (words::score(mode.unit, beat.unwrap_or(0))) }
            (say(&game.name))
            @if challenge.tries > 1 { " · " (fill(&words::IN_TRIES, &[&challenge.tries])) }
        }
        p { (say(if has_ghost { &words::DUEL_NOTE } else { &words::DUEL_WITHOUT_GHOST })) }
        @if is_only_here(&history::page_url()) { p { (say(&words::ONLY_HERE)) } }
        @if !waiting.is_empty() {
            p.rivals {
                (say(&words::TURN_AGAINST))
                @for Standing { rival, name, .. } in &waiting {
                    button.button id={ "rival-" (rival) } data-do=(code(&Action::Answer(*rival))) { bdi { (words::rival(name)) } }
                }
            }
        }
        label {
            (say(&words::DUEL_NAME))
            input #duel-name type="text" value=(name) data-do=(code(&Action::TypeName)) aria-describedby="duel-name-note" autocomplete="nickname" spellcheck="false";
        }
        p #duel-name-note role="status" { (say(&words::DUEL_NAME_NOTE)) }
        .buttons {
            @if sharing::has_sheet() { (button("send-duel", &Action::Send, &icons::SHARE, &words::SEND)) }
            (button("copy-message", &Action::CopyMessage, &icons::FLAG, &words::COPY_MESSAGE))
            (button("copy-link", &Action::CopyLink, &icons::LINK, &words::COPY_LINK))
        }
    };
    render_dialog("of-duel", title, &body);
    focus::move_to(".of-duel .buttons .button");
    let latest = waiting.first().map(|standing| standing.rival);
    let mut inviting =
        Inviting { message: invitation.message(), invitation, typed_name: name, waiting };
    if let Some(rival) = latest {
        inviting.switch_rival(rival);
    }
    Box::new(inviting)
}

impl Inviting {
    fn switch_rival(&mut self, rival: DuelId) {
        let chosen = &mut self.invitation.challenge.rival;
        *chosen = if *chosen == Some(rival) { None } else { Some(rival) };
        for Standing { rival, .. } in &self.waiting {
            let is_chosen = *chosen == Some(*rival);
            dom::set(&dom::get(&format!("#rival-{rival}")), "aria-pressed", &is_chosen.to_string());
        }
    }

    /// Empty if it is left out, and `None` if it breaks the boards' rules.
    fn name(&self) -> Option<&str> {
        let is_left_out = self.typed_name.trim().is_empty();
        if is_left_out { Some("") } else { nearmiss_api::name(&self.typed_name) }
    }

    fn check_name(&self) {
        let is_bad = self.name().is_none();
        let note = if is_bad { &words::BAD_NAME } else { &words::DUEL_NAME_NOTE };
        dom::write("#duel-name-note", say(note));
        dom::set(&dom::get("#duel-name"), "aria-invalid", &is_bad.to_string());
    }

    /// Makes the link and passes it to `hand_over`, unless the name must be mended first.
    fn send(&self, tab: &mut Tab, hand_over: fn(String, Link)) {
        let Some(name) = self.name() else { return focus::move_to("#duel-name") };
        let link = self.invitation.link(tab, name);
        tab.note_sent(self.invitation.player, &self.invitation.challenge, name);
        hand_over(self.message.clone(), link);
    }
}

fn copy_message(message: String, link: Link) {
    share::copy_result(format!("{message}\n{}", link.url));
}

fn open_sheet(message: String, link: Link) {
    let opening = sharing::open_sheet(&message, &link.url);
    task::spawn(async move {
        // An older embed's frame is not allowed to share.
        if !opening.await {
            copy_message(message, link);
        }
    });
}

impl ActionHandler for Inviting {
    type Action = Action;

    fn act(&mut self, shell: &mut Shell, action: Action, value: &str) {
        let tab = &mut shell.tab;
        match action {
            Action::TypeName => {
                self.typed_name = value.into();
                self.check_name();
            }
            Action::Answer(rival) => self.switch_rival(rival),
            Action::CopyMessage => self.send(tab, copy_message),
            // The dialog has said whether it has the ghost.
            Action::CopyLink => {
                self.send(tab, |_, link| share::copy(Link { is_whole: true, ..link }))
            }
            Action::Send => self.send(tab, open_sheet),
        }
    }
}

impl Screen for Inviting {}
