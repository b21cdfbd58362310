//! Who is at this page. A seat is a person, and a tablet passes through many hands.

use super::{Passes, passes::Pass, seat_tape::SeatTape};
use crate::Tab;
use nearmiss_api::{Secret, rooms::Code};
use std::cmp::Reverse;

/// After this many milliseconds with no sign of its player, a page asks who is there.
const BREAK: u64 = 10 * 60 * 1000;
/// Those who were here longer ago than this are not offered their seats back.
const LESSON: u64 = 60 * 60 * 1000;

pub(super) struct OwnSeat {
    pub passes: Passes,
    pub pass: Pass,
    key: String,
    /// The key of the first pass that the device's player had in this room. Later ones add to it.
    first_key: String,
    /// It does not play until somebody says who they are.
    pub is_in_doubt: bool,
    /// The date, as of the last poll.
    date: u64,
}

/// Someone else who has had a seat at this device.
pub struct OtherSeat {
    pub key: String,
    pub name: String,
}

impl OwnSeat {
    /// That of whoever was here last.
    pub fn new(tab: &mut Tab, code: Code, mut passes: Passes) -> Self {
        let date = tab.machine.now();
        passes.drop_old_seats(date);
        let first_key = passes.key(code, &tab.playing().to_string());
        let latest = passes.seats(&first_key).into_iter().max_by_key(|(_, pass)| pass.used);
        let (key, pass) = latest.unwrap_or_else(|| (first_key.clone(), Pass::new(tab)));
        let is_in_doubt = date.abs_diff(pass.used) > BREAK;
        let mut seat = Self { passes, pass, key, first_key, is_in_doubt, date };
        seat.keep();
        seat
    }

    /// A player who holds still in mid-round is not asked, unless the page itself has been asleep.
    pub fn note_date(&mut self, date: u64, is_in_round: bool) {
        let has_slept = date.abs_diff(self.date) > BREAK;
        if date.abs_diff(self.pass.used) > BREAK && (has_slept || !is_in_round) {
            self.is_in_doubt = true;
        }
        self.date = date;
    }

    pub fn note_player_is_here(&mut self) {
        self.pass.used = self.date;
        self.is_in_doubt = false;
    }

    pub fn set_name(&mut self, name: &str) {
        if self.pass.name != name {
            self.pass.name = name.into();
            // Another tab may be playing the seat, and have a longer tape.
            let stored = self.passes.read(&self.key).unwrap_or_else(|| self.pass.clone());
            self.passes.write(&self.key, &Pass { name: name.into(), ..stored });
        }
    }

    /// The host has removed it. If its player joins again, they begin afresh.
    pub fn erase(&mut self) {
        self.pass.name.clear();
        self.pass.tape = SeatTape::default();
        self.keep();
    }

    /// The latest first. An earlier seat of the same name was another class's, and is left out.
    pub fn others(&self) -> Vec<OtherSeat> {
        let mut seats = self.passes.seats(&self.first_key);
        seats.sort_unstable_by_key(|(_, pass)| Reverse(pass.used));
        let mut others: Vec<OtherSeat> = Vec::new();
        for (key, Pass { used, name, .. }) in seats {
            let is_recent = self.date.abs_diff(used) < LESSON;
            let is_repeat = name == self.pass.name || others.iter().any(|it| it.name == name);
            if is_recent && !is_repeat && !name.is_empty() {
                others.push(OtherSeat { key, name });
            }
        }
        others
    }

    /// Turns to the pass with this key, or to a new one. Returns the secret of the last.
    pub fn switch(&mut self, tab: &Tab, key: Option<&str>) -> Secret {
        if self.pass.name.is_empty() {
            self.passes.remove(&self.key);
        }
        let known = key.and_then(|key| Some((key.to_owned(), self.passes.read(key)?)));
        let new = || (format!("{}/{}", self.first_key, tab.random_seed()), Pass::new(tab));
        let (key, pass) = known.unwrap_or_else(new);
        let last = std::mem::replace(&mut self.pass, pass);
        self.key = key;
        // The latest pass is the one that a reload finds.
        self.date = tab.machine.now().max(last.used + 1);
        self.note_player_is_here();
        self.keep();
        last.secret
    }

    pub fn keep(&mut self) {
        self.passes.write(&self.key, &self.pass);
    }
}
