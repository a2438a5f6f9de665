//! The device's clock, as seconds in local time since 1970, and the calendar.

use chrono::{DateTime, Datelike, Local, NaiveDate, NaiveDateTime, Utc};
use molehill_rules::learning::Day;
use std::cell::Cell;

const SECONDS_A_DAY: i64 = 86_400;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Season {
    Halloween,
    Christmas,
}

/// Android reads its whole database of time zones to tell the offset, so it is asked once a minute.
pub fn now() -> i64 {
    thread_local! {
        static OFFSET: Cell<Option<(i64, i32)>> = const { Cell::new(None) };
    }
    let seconds = Utc::now().timestamp();
    let minute = seconds.div_euclid(60);
    let offset = match OFFSET.get() {
        Some((asked_in, offset)) if asked_in == minute => offset,
        _ => Local::now().offset().local_minus_utc(),
    };
    OFFSET.set(Some((minute, offset)));
    seconds + i64::from(offset)
}

/// From `2027-03-01`, which means noon, or `2027-03-01T23:59`.
pub fn parse(text: &str) -> Result<i64, &'static str> {
    let with_time = |text: &str| NaiveDateTime::parse_from_str(text, "%Y-%m-%dT%H:%M").ok();
    let moment = with_time(text).or_else(|| with_time(&format!("{text}T12:00")));
    Ok(moment
        .ok_or("expected a date such as 2027-03-01 or 2027-03-01T23:59")?
        .and_utc()
        .timestamp())
}

pub fn day_at(seconds: i64) -> Day {
    Day(seconds.div_euclid(SECONDS_A_DAY) as i32)
}

fn date(day: Day) -> NaiveDate {
    DateTime::from_timestamp(i64::from(day.0) * SECONDS_A_DAY, 0).unwrap_or_default().date_naive()
}

/// As 2027-03-01, which every language's spreadsheet reads alike.
pub fn written(day: Day) -> String {
    date(day).to_string()
}

pub fn day_of_month(day: Day) -> u32 {
    date(day).day()
}

pub fn season(day: Day) -> Option<Season> {
    match (date(day).month(), date(day).day()) {
        (10, 24..) => Some(Season::Halloween),
        (12, ..=26) => Some(Season::Christmas),
        _ => None,
    }
}
