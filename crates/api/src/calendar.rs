//! Days and weeks in UTC. Times are seconds since 1970.

use serde::{Deserialize, Serialize};

pub const DAY: i64 = 86_400;
/// A daily challenge takes entries for this long after its day, so that a run begun just before
/// midnight can end and arrive.
const GRACE: i64 = 2 * 3600;
/// 1970 began on a Thursday, and weeks begin on Monday.
const DAYS_SINCE_MONDAY: i64 = 3;

/// Which runs a board counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "lowercase")]
pub enum Period {
    /// Every ranked run.
    #[default]
    All,
    /// The ranked runs that arrived in one week, from Monday.
    Week,
    /// The runs of one day's challenge.
    Day,
}

impl Period {
    pub const ALL: [Self; 3] = [Self::All, Self::Week, Self::Day];

    pub fn name(self) -> &'static str {
        ["all", "week", "day"][self as usize]
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|period| period.name() == name)
    }

    /// Which of these periods holds `time`, counted from 1970.
    pub fn number(self, time: i64) -> i64 {
        match self {
            Self::All => 0,
            Self::Week => (time / DAY + DAYS_SINCE_MONDAY) / 7,
            Self::Day => time / DAY,
        }
    }
}

/// The Monday that begins a day's week, in days since 1970.
pub fn monday(day: u32) -> u32 {
    day.saturating_sub((day + DAYS_SINCE_MONDAY as u32) % 7)
}

/// The browser has a clock of its own.
#[cfg(not(target_family = "wasm"))]
pub fn now() -> i64 {
    std::time::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_secs() as i64)
}

/// Whether a day's challenge takes no more entries, so that its replays may be seen.
pub fn has_closed(day: i64, now: i64) -> bool {
    now >= (day + 1) * DAY + GRACE
}

#[cfg(test)]
mod tests {
    use super::*;

    /// 2024-01-01T00:00Z.
    const A_MONDAY: i64 = 1_704_067_200;

    #[test]
    fn a_week_runs_from_monday_to_sunday() {
        let week = |time| Period::Week.number(time);
        assert_eq!(week(A_MONDAY - 1) + 1, week(A_MONDAY));
        let day = (A_MONDAY / DAY) as u32;
        assert_eq!([day - 1, day, day + 6].map(monday), [day - 7, day, day]);
        assert_eq!(week(A_MONDAY + 7 * DAY - 1), week(A_MONDAY));
    }

    #[test]
    fn a_challenge_closes_two_hours_after_its_day() {
        let (day, two_next_morning) = (Period::Day.number(A_MONDAY), A_MONDAY + 26 * 3600);
        assert!(!has_closed(day, two_next_morning - 1) && has_closed(day, two_next_morning));
    }
}
