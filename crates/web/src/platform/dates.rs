//! Dates, as the browser writes them in each language. A day is a date, in days since 1970.

use super::js::object;
use js_sys::Date;
use nearmiss_api::calendar::DAY;
use nearmiss_stage::Language;

fn start_of(day: u32) -> Date {
    Date::new(&(f64::from(day) * DAY as f64 * 1000.0).into())
}

fn write(date: &Date, language: Language, style: &[(&str, &str)]) -> String {
    let style: Vec<_> = style.iter().map(|&(name, value)| (name, value.into())).collect();
    date.to_locale_date_string(language.tag(), &object(&style)).into()
}

/// From 1.
pub fn day_of_month(day: u32) -> u32 {
    start_of(day).get_utc_date()
}

pub fn day_and_month(day: u32, language: Language) -> String {
    write(&start_of(day), language, &[("month", "long"), ("day", "numeric"), ("timeZone", "UTC")])
}

pub fn month_and_year(day: u32, language: Language) -> String {
    write(&start_of(day), language, &[("year", "numeric"), ("month", "long"), ("timeZone", "UTC")])
}

/// The player's own date at this many milliseconds since 1970.
pub fn local(milliseconds: u64, language: Language) -> String {
    write(&Date::new(&(milliseconds as f64).into()), language, &[("dateStyle", "medium")])
}

/// The same with the time of day, and without the year.
pub fn moment(milliseconds: u64, language: Language) -> String {
    let style =
        [("month", "short"), ("day", "numeric"), ("hour", "numeric"), ("minute", "numeric")];
    write(&Date::new(&(milliseconds as f64).into()), language, &style)
}
