//! Playing together. `rooms` is the way in, `room` is a page in a room, and `versus` is several
//! players at this screen. The last two share the `lobby` between rounds and the `wall` of fields.

mod big_screen;
mod door;
mod highlight;
mod invitation;
mod lobby;
mod options;
mod plan;
mod podium;
mod racing;
mod room;
mod rooms;
mod side_by_side;
mod table;
mod tile;
mod versus;
mod wall;

pub use room::open as open_room;
pub use rooms::open as open_rooms;
pub use versus::open as open_versus;

use super::Shell;
use crate::{
    platform::{dom, network::Fetch, storage::WebStore},
    ui::{
        self, action,
        words::{self, fill, together},
    },
};
use maud::{Markup, html};
use nearmiss_api::{
    Secret,
    rooms::{Code, Round, Row, SeatId, split_number},
};
use nearmiss_client::{
    Tab,
    boards::Server,
    together::{
        Announcement, Announcer, Choices, Games, HostAction, Passes, RoomClient, RoomPhase,
    },
};
use nearmiss_games::{LISTINGS, Listing, Unit};
use nearmiss_sim::TICKS_PER_SECOND;
use nearmiss_stage::{Text, sound::common};
use serde::{Deserialize, Serialize};

/// The last seconds of a round tick.
const HURRY_SECONDS: u64 = 5;

/// A room and a match at one screen share their lobby, and so the first two.
#[derive(Serialize, Deserialize)]
enum Action {
    Host(HostAction),
    Table(TableAction),
    Room(RoomAction),
    Versus(VersusAction),
}

#[derive(Serialize, Deserialize)]
enum TableAction {
    /// Opens the form that renames or removes a player, or closes it.
    Edit(Option<SeatId>),
    AskToRemove(SeatId),
    Watch(SeatId),
}

#[derive(Serialize, Deserialize)]
enum RoomAction {
    Join,
    CarryOn,
    /// Opens the question of who plays next, or closes it.
    Switch(bool),
    /// The key of another seat at this device, or `None` for nobody's.
    TakeSeat(Option<String>),
    PlayHere,
    StopWatching,
    Download,
    CopyLink,
    PickSite,
    ShowOptions(bool),
    HandOver,
}

#[derive(Serialize, Deserialize)]
enum VersusAction {
    JoinByTouch,
    PauseOrResume,
}

impl action::Action for Action {}

fn use_styles() {
    ui::use_styles(concat!(
        styles!("together/common.css"),
        styles!("together/ways.css"),
        styles!("together/door.css"),
        styles!("together/lobby.css"),
        styles!("together/seats.css"),
        styles!("together/picks.css"),
        styles!("together/layouts.css"),
        styles!("together/podium.css"),
        styles!("together/standings.css"),
        styles!("together/wall.css"),
    ));
}

fn passes(tab: &Tab) -> Passes {
    Passes::new(tab, Box::new(WebStore::rooms()))
}

fn choices(tab: &mut Tab, games: Games) -> Choices {
    Choices::new(tab, games, &WebStore::workshop())
}

/// Tells a screen reader of the count, the end and the result.
fn announce(announcer: &mut Announcer, client: &RoomClient, now: f64) {
    let Some(announcement) = announcer.next(client, now) else { return };
    let Some(view) = &client.view else { return };
    ui::announce(&match announcement {
        Announcement::Three => "3".into(),
        Announcement::Two => "2".into(),
        Announcement::One => "1".into(),
        Announcement::TimeIsUp => words::say(&together::TIME_IS_UP).into(),
        Announcement::Results | Announcement::FinalResults => podium::spoken(view),
    });
}

fn download_results(shell: &Shell, code: Code, secret: Secret) {
    shell.when(Server(Fetch).room_results(code, secret), move |_, table| match table {
        // Reading it as text has dropped the byte-order mark that Excel needs.
        Ok(table) => {
            let file = format!("\u{feff}{table}");
            ui::files::offer(&format!("nearmiss-{code}.csv"), file.as_bytes(), &|| table.clone());
        }
        Err(failure) => ui::toast(words::failure(&failure)),
    });
}

/// A round's game, and what its scores count.
fn game_and_unit(round: &Round) -> (&'static Listing, Unit) {
    let game = nearmiss_games::listing(&round.course.game).unwrap_or(&LISTINGS[0]);
    let mode = game.revision(&round.course.mode, round.course.revision);
    (game, mode.map_or(Unit::Points, |mode| mode.unit))
}

fn round_name(round: &Round) -> String {
    match round.legs {
        Some(legs) => fill(&together::ROUND_OF, &[&round.leg, &legs]),
        None => fill(&together::ROUND, &[&round.leg]),
    }
}

/// For `data-style`. Neighbours' hues are a golden angle apart.
fn colour(seat: SeatId) -> String {
    format!("--own:hsl({} 90% 72%)", (u32::from(seat) * 137 + 165) % 360)
}

/// A name, after a disc in its seat's colour.
fn badge(row: &Row) -> Markup {
    // Players at one screen are told apart by their numbers.
    let initial =
        row.name.chars().next_back().filter(char::is_ascii_digit).or(row.name.chars().next());
    html! { i.disc data-initial=[initial] {} (name(&row.name)) }
}

/// One who was removed after a match had finished keeps their place in it.
fn name_or_removed(name: &str) -> &str {
    if name.is_empty() { words::say(&together::REMOVED_PLAYER) } else { name }
}

/// A long name is cut before its number, which is what tells it from another.
fn name(name: &str) -> Markup {
    let (base, number) = split_number(name_or_removed(name));
    html! { bdi.name { span { (base) } (number) } }
}

/// A sentence with markup in the place of its `{0}`.
fn around(sentence: &Text, middle: &Markup) -> Markup {
    let (before, after) = words::say(sentence).split_once("{0}").unwrap_or_default();
    html! { (before) (middle) (after) }
}

/// The round's clock and its sounds.
#[derive(Default)]
struct Countdown {
    /// `None` until it has shown anything.
    phase: Option<RoomPhase>,
    seconds: u64,
}

impl Countdown {
    /// Writes `#clock`. Returns whether the room's phase is new.
    fn show(&mut self, shell: &mut Shell, phase: RoomPhase, milliseconds: f64) -> bool {
        let seconds = (milliseconds / 1000.0).ceil() as u64;
        let is_new = self.phase != Some(phase);
        if !is_new && self.seconds == seconds {
            return false;
        }
        self.phase = Some(phase);
        self.seconds = seconds;
        let is_ending = seconds <= HURRY_SECONDS;
        dom::write("#clock", &words::duration(seconds * u64::from(TICKS_PER_SECOND)));
        dom::class(&dom::get("#clock"), "ending", is_ending);
        match phase {
            RoomPhase::Briefing(Some(_)) => shell.audio.play(&common::TICK, 0, 0.0),
            RoomPhase::Playing if is_new => shell.audio.rewind_tune(),
            RoomPhase::Playing if is_ending => shell.audio.play(&common::TICK, 4, 0.0),
            RoomPhase::Waiting => {
                shell.audio.stop_loops();
                shell.audio.play(&common::ADVANCE, 0, 0.0);
            }
            _ => {}
        }
        is_new
    }
}

/// What lies over the fields at the start and the end of a round.
fn phase_banner(phase: RoomPhase) -> Markup {
    html! {
        @match phase {
            RoomPhase::Briefing(Some(beat)) => b.count { (beat) },
            RoomPhase::Waiting => b.count.words { (words::say(&together::TIME_IS_UP)) },
            _ => {}
        }
    }
}
