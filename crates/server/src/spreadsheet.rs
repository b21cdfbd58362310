//! Tables as CSV that a spreadsheet opens rightly.

use std::io::{self, Write};

pub struct Spreadsheet<W: Write>(csv::Writer<W>);

impl<W: Write> Spreadsheet<W> {
    pub fn new(mut out: W, headings: &str) -> io::Result<Self> {
        // Without the byte-order mark, Excel misreads every name that is not ASCII.
        out.write_all("\u{feff}".as_bytes())?;
        let mut table = Self(csv::Writer::from_writer(out));
        table.row(&headings.split(',').collect::<Vec<_>>())?;
        Ok(table)
    }

    /// Fails with an `io::Error`, so that a closed pipe is recognised.
    pub fn row(&mut self, cells: &[&str]) -> io::Result<()> {
        self.0.write_record(cells).map_err(|error| match error.into_kind() {
            csv::ErrorKind::Io(error) => error,
            other => io::Error::other(format!("{other:?}")),
        })
    }

    pub fn finish(mut self) -> io::Result<()> {
        self.0.flush()
    }
}

/// A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first. Where
/// the separator is a semicolon, a cell can also start inside a name.
pub fn as_text(name: &str) -> String {
    let guard = |part: &str| {
        let is_formula = part
            .trim_start_matches([' ', '"'])
            .starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
        format!("{}{part}", if is_formula { "'" } else { "" })
    };
    name.split_inclusive(';').map(guard).collect()
}

/// A time in seconds since 1970, in UTC, as `2027-01-31 09:30:00`. With a `T` or a `Z`, Excel would
/// take it for text.
pub fn timestamp(seconds: i64) -> String {
    let time = time::OffsetDateTime::from_unix_timestamp(seconds)
        .unwrap_or(time::OffsetDateTime::UNIX_EPOCH);
    let (hour, minute, second) = time.to_hms();
    format!("{} {hour:02}:{minute:02}:{second:02}", time.date())
}
