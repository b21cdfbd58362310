//! Days and weeks in UTC. Times are seconds since 1970.

use serde::{Deserialize, Serialize};
use std::time::SystemTime;
use utoipa::ToSchema;

pub const DAY: i64 = 86_400;
/// A daily challenge takes entries for this long after its day, so that a run begun just before
/// midnight can end and arrive.
const GRACE: i64 = 2 * 3600;
/// 1970 began on a Thursday, and weeks begin on Monday.
const DAYS_SINCE_MONDAY: i64 = 3;

/// Which runs a board counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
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

    /// Which of these periods holds `time`, counted from 1970.
    pub fn number(self, time: i64) -> i64 {
        match self {
            Self::All => 0,
            Self::Week => (time / DAY + DAYS_SINCE_MONDAY) / 7,
            Self::Day => time / DAY,
        }
    }
}

pub fn now() -> i64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_secs() as i64)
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
        assert_eq!(week(A_MONDAY + 7 * DAY - 1), week(A_MONDAY));
    }

    #[test]
    fn a_challenge_closes_two_hours_after_its_day() {
        let (day, two_next_morning) = (Period::Day.number(A_MONDAY), A_MONDAY + 26 * 3600);
        assert!(!has_closed(day, two_next_morning - 1) && has_closed(day, two_next_morning));
    }
}
