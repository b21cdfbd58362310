//! Dates and weeks. Times are seconds since 1970, and a date is a number of days since then.

use serde::{Deserialize, Serialize};
use std::{fmt, str::FromStr};

pub const HOUR: i64 = 3600;
pub const DAY: i64 = 24 * HOUR;
/// The time zones where a date begins first and ends last.
const EARLIEST_ZONE: i64 = 14 * HOUR;
const LATEST_ZONE: i64 = -12 * HOUR;
/// A daily challenge takes entries for this long after its day, so that a run begun just before
/// midnight can end and arrive.
const GRACE: i64 = 2 * HOUR;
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

/// The date in UTC at this many milliseconds since 1970.
pub fn utc_day(milliseconds: u64) -> u32 {
    (milliseconds / 1000 / DAY as u64) as u32
}

/// Whether a date has begun anywhere.
pub fn has_opened(day: i64, now: i64) -> bool {
    now + EARLIEST_ZONE >= day * DAY
}

/// Whether a day's challenge takes no more entries, so that its replays may be seen.
pub fn has_closed(day: i64, now: i64) -> bool {
    now + LATEST_ZONE >= (day + 1) * DAY + GRACE
}

/// Days since 1970, written as `2027-01-31`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Date(pub u32);

const JULIAN_1970: i32 = time::OffsetDateTime::UNIX_EPOCH.date().to_julian_day();

impl fmt::Display for Date {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let date = time::Date::from_julian_day(JULIAN_1970.saturating_add_unsigned(self.0));
        let (year, month, day) = date.unwrap_or(time::Date::MAX).to_calendar_date();
        write!(out, "{year}-{:02}-{day:02}", month as u8)
    }
}

impl FromStr for Date {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        parse_date(text).ok_or("a date is written as 2027-01-31, from 1970 on")
    }
}

fn parse_date(text: &str) -> Option<Date> {
    let (year, rest) = text.split_once('-')?;
    let (month, day) = rest.split_once('-')?;
    let month = time::Month::try_from(month.parse::<u8>().ok()?).ok()?;
    let date = time::Date::from_calendar_date(year.parse().ok()?, month, day.parse().ok()?).ok()?;
    let days = u32::try_from(date.to_julian_day() - JULIAN_1970).ok()?;
    Some(Date(days))
}

impl TryFrom<String> for Date {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl From<Date> for String {
    fn from(date: Date) -> Self {
        date.to_string()
    }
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
    fn a_challenge_is_open_while_its_date_is_current_anywhere_and_two_hours_more() {
        let day = Period::Day.number(A_MONDAY);
        let opening = A_MONDAY - 14 * HOUR;
        let closing = A_MONDAY + 38 * HOUR;
        assert!(!has_opened(day, opening - 1) && has_opened(day, opening));
        assert!(!has_closed(day, closing - 1) && has_closed(day, closing));
    }

    #[test]
    fn dates_are_read_and_written() {
        for (text, day) in [("1970-01-01", 0), ("2024-02-29", 19_782), ("2027-01-01", 20_819)] {
            assert_eq!((text.parse(), Date(day).to_string()), (Ok(Date(day)), text.into()));
        }
        for text in ["2023-02-29", "1969-12-31", "2027-13-01", "2027-01", "20819", ""] {
            assert!(text.parse::<Date>().is_err(), "{text}");
        }
    }
}
