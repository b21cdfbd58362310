//! Days in a row with a daily challenge played. Any game's keeps the streak, at any speed.

use crate::History;
use nearmiss_api::calendar::utc_day;
use std::cmp::Reverse;

/// One moment's date, in days since 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Today {
    pub day: u32,
    pub in_utc: u32,
}

impl History<'_> {
    pub fn has_played_daily(self, day: u32) -> bool {
        self.all().any(|run| run.day() == Some(day))
    }

    /// Today need not be played yet.
    pub fn streak(self, today: Today) -> u32 {
        let mut played: Vec<_> =
            self.all().filter_map(|run| Some((run.daily?, run.ended))).collect();
        // West of Greenwich, a challenge that was dated in UTC may be tomorrow's.
        played.retain(|(daily, _)| daily.day <= today.day.saturating_add(1));
        played.sort_by_key(|&(daily, ended)| (Reverse(daily.day), ended));
        let mut streak = 0;
        let mut next = today;
        for runs in played.chunk_by(|(one, _), (other, _)| one.day == other.day) {
            let (daily, ended) = runs[0];
            // East of Greenwich, such a streak lasted until midnight in UTC, and still does.
            let is_by_utc = runs.iter().any(|(daily, _)| daily.is_by_utc);
            let next_day = if is_by_utc { next.day.min(next.in_utc) } else { next.day };
            if next_day.saturating_sub(daily.day) > 1 {
                break;
            }
            streak += 1;
            next = Today { day: daily.day, in_utc: utc_day(ended) };
        }
        streak
    }
}
