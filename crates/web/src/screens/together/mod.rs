//! Playing together. `rooms` is the way in, `room` is a page in a room, and `versus` is several
//! players at this screen. The last two share the `hall` between rounds and the `wall` of fields.

mod hall;
mod invitation;
mod plan;
mod podium;
mod racing;
mod rerun;
mod room;
mod rooms;
mod show;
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
    platform::{dom, files, network::Fetch, storage::WebStore},
    ui::{
        self, action,
        words::{self, fill, together},
    },
};
use maud::{Markup, html};
use nearmiss_api::{
    Secret,
    rooms::{Code, Round, Row, SeatId},
};
use nearmiss_client::{
    Tab,
    boards::Server,
    together::{Passes, Stage},
};
use nearmiss_games::{LISTINGS, Listing, Unit};
use nearmiss_sim::TICKS_PER_SECOND;
use nearmiss_stage::sound::common;
use serde::{Deserialize, Serialize};

/// The last seconds of a round tick.
const HURRY_SECONDS: u64 = 5;

#[derive(Serialize, Deserialize)]
enum Action {
    Join,
    JoinByTouch,
    /// `None` is every game.
    Game(Option<String>),
    Mode,
    Minutes,
    Start {
        afresh: bool,
    },
    /// Says whether the next round is to begin a new match.
    Afresh(bool),
    End,
    Lock(bool),
    /// Opens the form that renames or removes a player, or closes it.
    Edit(Option<SeatId>),
    Rename(SeatId),
    AskToRemove(SeatId),
    Remove(SeatId),
    Watch(SeatId),
    StopWatching,
    PlayHere,
    Download,
    CopyLink,
    PauseOrResume,
}

impl action::Action for Action {}

fn use_styles() {
    dom::use_styles(concat!(
        include_str!("../../../page/styles/hall.css"),
        include_str!("../../../page/styles/podium.css"),
        include_str!("../../../page/styles/standings.css"),
        include_str!("../../../page/styles/wall.css"),
    ));
}

fn passes(tab: &Tab) -> Passes {
    Passes::new(tab, Box::new(WebStore::rooms()))
}

fn download_results(shell: &Shell, code: Code, secret: Secret) {
    shell.when(Server(Fetch).room_results(code, secret), move |_, table| match table {
        // Reading it as text has dropped the byte-order mark that Excel needs.
        Ok(table) => {
            files::download(&format!("nearmiss-{code}.csv"), format!("\u{feff}{table}").as_bytes())
        }
        Err(failure) => ui::toast(words::failure(&failure)),
    });
}

/// A round's game, and what its scores count.
fn rules(round: &Round) -> (&'static Listing, Unit) {
    let game = nearmiss_games::listing(&round.course.game).unwrap_or(&LISTINGS[0]);
    (
        game,
        game.revision(&round.course.mode, round.course.revision)
            .map_or(Unit::Points, |mode| mode.unit),
    )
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
    // A number tells namesakes apart, and is the first thing to be cut off a long name.
    let initial = row
        .name
        .trim_end_matches(')')
        .chars()
        .next_back()
        .filter(char::is_ascii_digit)
        .or(row.name.chars().next());
    html! { i.disc data-initial=[initial] {} bdi { (row.name) } }
}

/// The round's clock and its sounds.
#[derive(Default)]
struct Countdown(Option<(Stage, u64)>);

impl Countdown {
    /// Writes `#clock`. Returns whether the stage is new.
    fn show(&mut self, shell: &mut Shell, stage: Stage, milliseconds: f64) -> bool {
        let seconds = (milliseconds / 1000.0).ceil() as u64;
        let before = self.0.replace((stage, seconds));
        if before == self.0 {
            return false;
        }
        let (is_new, is_ending) = (before.is_none_or(|it| it.0 != stage), seconds <= HURRY_SECONDS);
        dom::write("#clock", &words::duration(seconds * u64::from(TICKS_PER_SECOND)));
        dom::class(&dom::get("#clock"), "ending", is_ending);
        match stage {
            Stage::Briefing(Some(_)) => shell.audio.play(&common::TICK, 0, 0.0),
            Stage::Playing if is_new => shell.audio.rewind_tune(),
            Stage::Playing if is_ending => shell.audio.play(&common::TICK, 4, 0.0),
            Stage::Waiting => {
                shell.audio.stop_loops();
                shell.audio.play(&common::ADVANCE, 0, 0.0);
            }
            _ => {}
        }
        is_new
    }
}

/// What lies over the fields at the start and the end of a round.
fn call(stage: Stage) -> Markup {
    html! {
        @match stage {
            Stage::Briefing(Some(beat)) => b.count { (beat) },
            Stage::Waiting => b.count.words { (words::say(&together::TIME_IS_UP)) },
            _ => {}
        }
    }
}
