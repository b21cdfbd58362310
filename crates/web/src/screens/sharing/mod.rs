//! The dialog that hands a run to someone else: as a link, a file, a picture or a clip.

mod card;
mod clip;
mod close_up;
mod duel;

use super::{Screen, Shell, screen::ActionHandler};
use crate::{
    platform::{dom, files::Shareable, focus, history, sharing, task},
    ui::{
        self,
        action::{self, Common},
        icons, share,
        widgets::{button, tool},
        words::{self, fill, say},
    },
};
use clip::{Clip, Filming};
pub use duel::Invitation;
use maud::{Markup, html};
use nearmiss_client::{
    duel::Challenge,
    excerpt::{Excerpt, Shot},
    route::Recording,
    share::{Link, link},
};
use nearmiss_games::{Entry, NotLoaded};
use nearmiss_save::PlayerId;
use nearmiss_sim::Tick;
use nearmiss_stage::Text;
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
enum Action {
    CopyLink,
    CopyResult,
    /// Through the system's sheet.
    SendLink,
    DownloadReplay,
    Picture,
    Clip,
    /// The picture or the clip that has been made.
    SendMade,
}

impl action::Action for Action {
    const SCOPE: [u8; 3] = *b"shr";
}

/// What is to be shared.
pub struct Subject {
    pub recording: Recording,
    pub entry: &'static Entry,
    /// Where the viewer stands. Without one, the run's best moment is found.
    pub moment: Option<Tick>,
    /// For a daily challenge: its day, and whose run it is.
    pub daily: Option<(u32, PlayerId)>,
}

/// How far a picture or a clip has come.
enum Job {
    Finding(Box<Excerpt>, Shot),
    Filming(Box<Clip>),
}

struct Sharing {
    subject: Subject,
    job: Option<Job>,
    made: Option<(Shareable, Shot)>,
    /// Whether the player has asked for what is being made. The picture is shown unasked.
    is_wanted: bool,
}

type Opener = Box<dyn FnOnce(&mut Shell) -> Box<dyn Screen>>;

parts! {
    share: fn sharing(subject: Subject) -> Opener { Box::new(|_| open(subject)) }
    share: fn challenging(invitation: Invitation) -> Opener {
        Box::new(|shell| duel::open(shell, invitation))
    }
}

/// Opens the dialog over the screen that is showing.
pub fn show(shell: &Shell, subject: Subject) {
    show_dialog(shell, sharing(subject));
}

/// The same for the dialog that sends a duel.
pub fn challenge(shell: &Shell, invitation: Invitation) {
    show_dialog(shell, challenging(invitation));
}

fn show_dialog(shell: &Shell, opener: impl Future<Output = Result<Opener, NotLoaded>> + 'static) {
    let visit = shell.navigation.visit;
    shell.when(opener, move |page, open| match open {
        _ if page.shell.navigation.visit != visit => {}
        Ok(open) => {
            let dialog = open(&mut page.shell);
            page.set_dialog(Some(dialog));
        }
        Err(_) => ui::toast(say(&words::DOWNLOAD_FAILED)),
    });
}

fn render_dialog(class: &str, title: &Text, body: &Markup) {
    dom::use_dialog_styles(styles!("sharing.css"));
    let markup = html! {
        .backdrop data-do=(action::code(&Common::CloseDialog)) {}
        section.panel.sharing.(class) role="dialog" aria-labelledby="sharing" {
            header {
                h2 #sharing { (say(title)) }
                (tool("close", &Common::CloseDialog, &icons::CLOSE, &words::CLOSE))
            }
            (body)
        }
    };
    dom::render("#dialog", &markup);
}

fn open(subject: Subject) -> Box<dyn Screen> {
    let body = html! {
        #made {}
        .buttons {
            (button("picture", &Action::Picture, &icons::PICTURE, &words::SAVE_PICTURE))
            (button("clip", &Action::Clip, &icons::FILM, &words::SAVE_CLIP))
            (button("copy-link", &Action::CopyLink, &icons::LINK, &words::COPY_LINK))
            (button("download", &Action::DownloadReplay, &icons::DOWNLOAD, &words::DOWNLOAD_REPLAY))
            @if subject.daily.is_some() { (button("copy-result", &Action::CopyResult, &icons::FLAG, &words::COPY_RESULT)) }
            @if sharing::has_sheet() { (button("send", &Action::SendLink, &icons::SHARE, &words::SEND_LINK)) }
        }
    };
    render_dialog("of-run", &words::SHARE, &body);
    focus::move_to("#picture");
    let mut sharing = Sharing { subject, job: None, made: None, is_wanted: false };
    sharing.begin(Shot::Picture);
    Box::new(sharing)
}

impl Sharing {
    fn file_name(&self, kind: &str) -> String {
        let Recording { game, mode, replay } = &self.subject.recording;
        format!("nearmiss-{}-{}-{}.{kind}", game.id, mode.id, replay.claim.score)
    }

    fn challenge(&self) -> String {
        let Recording { game, mode, replay } = &self.subject.recording;
        fill(&words::CHALLENGE, &[&words::score(mode.unit, replay.claim.score), &say(&game.name)])
    }

    /// A duel on the day's course, under the name that the player has last chosen to send.
    fn copy_daily_result(&self, shell: &mut Shell) {
        let Subject { recording, entry, daily, .. } = &self.subject;
        let Some((day, player)) = *daily else { return };
        let challenge = Challenge::of(recording);
        let invitation = Invitation { challenge, entry, player, day: Some(day) };
        let name = shell.tab.signs_as(player).unwrap_or_default();
        let link = invitation.link(&mut shell.tab, &name);
        share::copy_result(format!("{}\n{}", invitation.message(), link.url));
    }

    fn ask_for(&mut self, shot: Shot) {
        self.is_wanted = true;
        match (&self.made, &self.job) {
            (Some((made, Shot::Picture)), None) if shot == Shot::Picture => made.download(),
            (_, Some(Job::Finding(_, begun))) if *begun == shot => {}
            _ => self.begin(shot),
        }
    }

    fn begin(&mut self, shot: Shot) {
        self.made = None;
        let Subject { recording, entry, moment, .. } = &self.subject;
        // A picture is always of the best moment.
        let moment = if shot == Shot::Film { *moment } else { None };
        match Excerpt::new(entry, recording.replay.clone(), shot, moment) {
            Ok(excerpt) => self.job = Some(Job::Finding(excerpt.into(), shot)),
            Err(error) => return ui::toast(&words::replay_error(&error)),
        }
        dom::render(
            "#made",
            &html! { progress #making max="100" value="2" aria-label=(say(&words::MAKING)) {} },
        );
    }

    /// Does one frame's share of the search, and returns what is left to do.
    fn find_moment(&self, shell: &mut Shell, mut excerpt: Box<Excerpt>, shot: Shot) -> Option<Job> {
        let recording = &self.subject.recording;
        let found = shell.tab.work_a_slice(|| excerpt.prepare_a_little().then_some(()));
        if found.is_none() {
            return Some(Job::Finding(excerpt, shot));
        }
        match shot {
            Shot::Clip | Shot::Film => Some(Job::Filming(Clip::new(*excerpt, recording).into())),
            Shot::Picture => {
                let card = card::paint(&mut shell.tab, recording, &excerpt);
                let name = self.file_name("png");
                Self::offer(shell, Shot::Picture, async {
                    Shareable::picture(name, card.await).await
                });
                None
            }
        }
    }

    /// Does one frame's share of the clip, and returns what is left to do.
    fn film(&self, shell: &Shell, mut clip: Box<Clip>) -> Option<Job> {
        match clip.work_a_little() {
            Filming::UnderWay { percent } => {
                dom::set(&dom::get("#making"), "value", &percent.to_string());
                Some(Job::Filming(clip))
            }
            Filming::Done(bytes) => {
                Self::offer(shell, Shot::Film, Shareable::clip(self.file_name("gif"), bytes));
                None
            }
        }
    }

    /// Shows it once the browser has it ready, and saves it where downloads work.
    fn offer(shell: &Shell, shot: Shot, made: impl Future<Output = Option<Shareable>> + 'static) {
        shell.when(made, move |page, made| {
            let Some(sharing) = page.dialog_as::<Self>() else { return };
            let Some(made) = made else { return };
            // The player has asked for something else since.
            if sharing.job.is_some() {
                return;
            }
            dom::render("#made", &preview(&made));
            if sharing.is_wanted && made.can_download() {
                made.download();
            }
            sharing.made = Some((made, shot));
        });
    }
}

fn preview(made: &Shareable) -> Markup {
    html! {
        img src=(made.address) alt=(say(&words::PREVIEW));
        @if !made.can_download() { p role="status" { (say(&words::HOLD_TO_SAVE)) } }
        .buttons {
            @if sharing::can_send(made) { (button("send-made", &Action::SendMade, &icons::SHARE, &words::SEND)) }
        }
    }
}

impl ActionHandler for Sharing {
    type Action = Action;

    fn act(&mut self, shell: &mut Shell, action: Action, _: &str) {
        let recording = &self.subject.recording;
        let challenge = self.challenge();
        match (action, &self.made) {
            (Action::CopyLink, _) => share::copy(link(&history::page_url(), recording)),
            (Action::CopyResult, _) => self.copy_daily_result(shell),
            (Action::SendLink, _) => {
                let Link { url, is_whole } = link(&history::page_url(), recording);
                task::spawn(async move {
                    // An older embed's frame is not allowed to share.
                    if !sharing::open_sheet(&challenge, &url).await {
                        share::copy(Link { url, is_whole });
                    }
                });
                if !is_whole {
                    ui::toast(say(&words::SHORT_LINK_SHARED));
                }
            }
            (Action::DownloadReplay, _) => {
                let as_link = || history::page_url() + &recording.replay.to_link();
                ui::files::offer(&self.file_name("nmr"), &recording.replay.to_bytes(), &as_link);
            }
            (Action::Picture, _) => self.ask_for(Shot::Picture),
            (Action::Clip, _) => self.ask_for(Shot::Film),
            (Action::SendMade, Some((made, _))) => {
                let sending = sharing::send(made);
                task::spawn(async {
                    if !sending.await {
                        ui::toast(say(&words::HOLD_TO_SAVE));
                    }
                });
            }
            (Action::SendMade, None) => {}
        }
    }
}

impl Screen for Sharing {
    fn frame(&mut self, shell: &mut Shell, _: f32) -> bool {
        self.job = match self.job.take() {
            None => None,
            Some(Job::Finding(excerpt, shot)) => self.find_moment(shell, excerpt, shot),
            Some(Job::Filming(clip)) => self.film(shell, clip),
        };
        self.job.is_some()
    }
}
