//! The cells of a text file, whatever they mean.

use super::{
    Cause, MAX_SIDE, MIN_SIDE, Place, TextError,
    layouts::{self, SPACE, count},
};
use nearmiss_sim::{IVec2, ivec2};

pub const MAX_FILE_BYTES: usize = 1 << 16;
pub(super) const BOM: char = '\u{feff}';

/// A file's rectangle of symbols, of a size that a maze may have.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    pub title: String,
    pub(super) size: IVec2,
    /// In reading order.
    pub(super) cells: Vec<(String, Place)>,
}

impl Grid {
    pub fn read(bytes: &[u8]) -> Result<Self, TextError> {
        let text = decode(bytes)?;
        let code = layouts::without_comments(text);
        let text = code.as_deref().unwrap_or(text);
        let lines = layouts::lines(text);
        let place = |piece: &str| place_of(piece, &lines);
        let fault = |cause: Cause, piece: &str| TextError { cause, place: Some(place(piece)) };
        let (title, rows) =
            layouts::find(text, &lines).map_err(|(cause, piece)| fault(cause, piece))?;
        let width = rows.iter().map(Vec::len).max().ok_or(Cause::Empty.anywhere())?;
        let is_numbers = rows.iter().flatten().all(|cell| cell.parse::<i32>().is_ok());
        let mut cells = Vec::new();
        for (y, row) in rows.iter().enumerate() {
            let last = row[row.len() - 1];
            // An empty slice, which only marks the place just after the row.
            let end = &last[last.len()..];
            if let Some(cell) = row.get(MAX_SIDE as usize) {
                return Err(fault(Cause::TooWide, cell));
            }
            if y >= MAX_SIDE as usize {
                return Err(fault(Cause::TooTall, row[0]));
            }
            if is_numbers && row.len() < width {
                return Err(fault(Cause::ShortRow, end));
            }
            let symbol = |cell: &str| if cell.is_empty() { SPACE } else { cell }.to_owned();
            cells.extend(row.iter().map(|cell| (symbol(cell), place(cell))));
            let Place { line, column } = place(end);
            let past_end = (column..).take(width - row.len());
            cells.extend(past_end.map(|column| (SPACE.into(), Place { line, column })));
        }
        let size = ivec2(width as i32, rows.len() as i32);
        if size.min_element() < MIN_SIDE {
            return Err(Cause::TooSmall(size).anywhere());
        }
        Ok(Self { title: title.into(), size, cells })
    }

    pub fn size(&self) -> IVec2 {
        self.size
    }

    pub fn cells_with(&self, symbol: &str) -> Vec<IVec2> {
        let spots = (0..).zip(&self.cells).filter(|(_, cell)| cell.0 == symbol);
        spots.map(|(spot, _)| ivec2(spot % self.size.x, spot / self.size.x)).collect()
    }

    /// Each symbol, in the order in which they first appear, with how many cells have it.
    pub fn symbols(&self) -> Vec<(&str, usize)> {
        count(self.cells.iter().map(|(symbol, _)| symbol.as_str()))
    }
}

/// `piece` and `lines` are slices of one text, so their addresses say where the piece lies.
fn place_of(piece: &str, lines: &[&str]) -> Place {
    let address = piece.as_ptr().addr();
    let index = lines.partition_point(|line| line.as_ptr().addr() <= address) - 1;
    let line = lines[index];
    let offset = (address - line.as_ptr().addr()).min(line.len());
    Place { line: index + 1, column: line[..offset].chars().count() + 1 }
}

fn decode(bytes: &[u8]) -> Result<&str, TextError> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(Cause::FileTooLarge.anywhere());
    }
    let Some(chunk) = bytes.utf8_chunks().next() else { return Ok("") };
    let text = chunk.valid().trim_start_matches(BOM);
    // UTF-16 without its mark passes for UTF-8, but is full of zeros.
    let readable = text.split('\0').next().unwrap_or_default();
    if chunk.invalid().is_empty() && readable.len() == text.len() {
        return Ok(text);
    }
    let mut place = Place { line: 1, column: 1 };
    for character in readable.chars() {
        if character == '\n' {
            place.line += 1;
            place.column = 1;
        } else {
            place.column += 1;
        }
    }
    Err(TextError { cause: Cause::NotUtf8, place: Some(place) })
}
