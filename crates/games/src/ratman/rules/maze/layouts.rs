//! The ways in which people lay a grid out: drawn, spaced, in a table, or in a program.

use super::{Cause, MAX_SIDE, MIN_SIDE};

const SIDE: usize = MIN_SIDE as usize;
/// What an empty cell, or one past the end of a short row, counts as.
pub const SPACE: &str = " ";
const SEPARATORS: [char; 3] = [',', ';', '\t'];
const QUOTES: [char; 2] = ['"', '\''];
const LONGEST_SYMBOL: usize = 3;
/// A first line with this many strange letters is still a row, so that the slip is reported.
const SLIPS: usize = 2;
/// Catnip, the rat and a cat, in either case.
const OUR_LETTERS: &str = "oOrRcC";

/// Each row's cells, as slices of the file's text.
type Rows<'a> = Vec<Vec<&'a str>>;
/// What is wrong, and the piece of the text where it is.
type Fault<'a> = (Cause, &'a str);
/// The title and the rows.
type Found<'a> = Result<(&'a str, Rows<'a>), Fault<'a>>;

pub fn lines(text: &str) -> Vec<&str> {
    let line_end = if text.contains('\n') { '\n' } else { '\r' };
    // A grid that was copied from a chat or a program may still have its fence.
    let is_fence = |line: &str| ["```", "\"\"\"", "'''"].iter().any(|fence| line.contains(fence));
    let lines = text.split(line_end).map(|line| line.trim_end_matches('\r'));
    let is_fenced = lines.clone().filter(|line| is_fence(line)).count() == 2;
    lines.map(|line| if is_fenced && is_fence(line) { &line[..0] } else { line }).collect()
}

/// If the text is a program, the same with spaces for its comments.
pub fn without_comments(text: &str) -> Option<String> {
    in_code(text, &lines(text))?;
    let mut code = String::new();
    let mut context = Context::Code;
    for (at, character) in text.char_indices() {
        let was_comment = context.is_comment();
        context = context.after(text, at, character);
        let is_hidden = (was_comment || context.is_comment()) && character != '\n';
        code.push(if is_hidden { ' ' } else { character });
    }
    Some(code)
}

/// What a character of a program is part of.
#[derive(Clone, Copy)]
enum Context {
    Code,
    /// A string, with the quote that opened it.
    Quoted(char),
    LineComment,
    BlockComment,
}

impl Context {
    fn is_comment(self) -> bool {
        matches!(self, Self::LineComment | Self::BlockComment)
    }

    /// The context after `character`, which is at byte `at` of `text`.
    fn after(self, text: &str, at: usize, character: char) -> Self {
        let (before, rest) = text.split_at(at);
        // In a list, as in `[#,#]`, a `#` is a wall.
        let is_in_list =
            before.ends_with([',', '[']) || rest.starts_with("#,") || rest.starts_with("#]");
        match (self, character) {
            (Self::Code, '"' | '\'') => Self::Quoted(character),
            (Self::Code, '/') if rest.starts_with("/*") => Self::BlockComment,
            (Self::Code, '/') if rest.starts_with("//") => Self::LineComment,
            (Self::Code, '#') if !is_in_list => Self::LineComment,
            (Self::BlockComment, '/') if before.ends_with('*') => Self::Code,
            (Self::LineComment | Self::Quoted(_), '\n') => Self::Code,
            (Self::Quoted(quote), _) if character == quote => Self::Code,
            _ => self,
        }
    }
}

pub fn find<'a>(text: &'a str, lines: &[&'a str]) -> Found<'a> {
    let Some(rows) = in_code(text, lines) else {
        return match SEPARATORS.into_iter().find_map(|mark| separated(lines, mark)) {
            Some(table) => Ok(table),
            None => drawn(lines),
        };
    };
    // More opening brackets than usual between two rows begin another array.
    let start = |cell: &str| cell.as_ptr().addr() - text.as_ptr().addr();
    let openings = |pair: &[Vec<&str>]| {
        let last = pair[0][pair[0].len() - 1];
        text[start(last) + last.len()..start(pair[1][0])].matches(['[', '{']).count()
    };
    let usual = rows.windows(2).map(openings).min();
    match rows.windows(2).find(|pair| Some(openings(pair)) > usual) {
        Some(pair) => Err((Cause::SecondMaze, pair[1][0])),
        None => Ok(("", rows)),
    }
}

pub fn count<'a>(cells: impl Iterator<Item = &'a str>) -> Vec<(&'a str, usize)> {
    let mut counts: Vec<(&str, usize)> = Vec::new();
    for cell in cells {
        match counts.iter_mut().find(|(symbol, _)| *symbol == cell) {
            Some((_, count)) => *count += 1,
            None => counts.push((cell, 1)),
        }
    }
    counts
}

fn characters(line: &str) -> Vec<&str> {
    line.split_inclusive(|_: char| true).collect()
}

fn fields(line: &str, separator: char) -> Vec<&str> {
    let cells = line.split(separator).map(|cell| cell.trim().trim_matches(QUOTES).trim());
    let mut cells: Vec<_> = cells.collect();
    cells.truncate(cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1));
    cells
}

fn are_symbols(cells: &[&str]) -> bool {
    cells.iter().all(|cell| cell.chars().count() <= LONGEST_SYMBOL)
}

fn spaced_numbers(line: &str) -> Option<Vec<&str>> {
    let cells: Vec<_> = line.split_whitespace().collect();
    (cells.len() >= SIDE && cells.iter().all(|cell| cell.parse::<i16>().is_ok())).then_some(cells)
}

/// The rows of a program's nested array, or of its list of strings.
fn in_code<'a>(text: &'a str, lines: &[&'a str]) -> Option<Rows<'a>> {
    let innermost = text.split(['[', '{', '(']).skip(1);
    let lists = innermost.filter_map(|rest| Some(rest.split_once([']', '}', ')'])?.0));
    let row = |list: &'a str| {
        let cells = spaced_numbers(list).unwrap_or_else(|| fields(list, ','));
        (cells.len() >= SIDE && are_symbols(&cells)).then_some(cells)
    };
    let strings = |quote: char| {
        let quoted = lines.iter().flat_map(|line| line.split(quote).skip(1).step_by(2));
        quoted
            .map(|row| characters(row.trim_end_matches("\\n")))
            .filter(|row| row.len() >= SIDE)
            .collect()
    };
    let candidates = [lists.filter_map(row).collect(), strings(QUOTES[0]), strings(QUOTES[1])];
    // A title may have brackets and quotes of its own.
    let is_title = |cell: &str| lines.len() > SIDE && cell.as_ptr() < lines[1].as_ptr();
    candidates.into_iter().find(|rows: &Rows| rows.len() > SLIPS && !is_title(rows[SLIPS][0]))
}

/// The title and the rows of a spreadsheet's table.
fn separated<'a>(lines: &[&'a str], separator: char) -> Option<(&'a str, Rows<'a>)> {
    let is_filled =
        |line: &&str| line.contains(|c: char| !c.is_whitespace() && !"[]{};,\"".contains(c));
    // A row with a slip in it still counts, so that the slip is reported.
    let is_row = |line: &&str| {
        let cells = fields(line, separator);
        let symbols = cells.iter().filter(|&&cell| are_symbols(&[cell])).count();
        line.matches(separator).count() >= SIDE - 1 && symbols > 1 && symbols + SLIPS >= cells.len()
    };
    let lines: Vec<_> = lines.iter().copied().filter(is_filled).collect();
    let (heading, body) = lines.split_at(lines.iter().position(is_row)?);
    let title = heading.first().and_then(|line| fields(line, separator).first().copied());
    let title = title.filter(|title| !title.ends_with(['[', '{', '='])).unwrap_or_default();
    let is_table = body.iter().all(|line| line.contains(separator)) && body.len() > SLIPS;
    let mut rows: Rows = body.iter().map(|line| fields(line, separator)).collect();
    rows.retain(|row| !row.is_empty());
    while !rows.is_empty() && rows.iter().all(|row| row[0].is_empty()) {
        for row in rows.iter_mut() {
            row.remove(0);
        }
    }
    is_table.then_some((title, rows))
}

/// A picture made of characters.
fn drawn<'a>(lines: &[&'a str]) -> Found<'a> {
    let (title, body) = split_title(without_rulers(lines))?;
    Ok((title, drawn_rows(body)?))
}

fn without_rulers<'a, 'b>(lines: &'b [&'a str]) -> &'b [&'a str] {
    let mut body = without_margins(lines);
    if let [rest @ .., last] = body
        && is_ruler(last.trim(), rest)
        && rest.last().is_some_and(|bottom| matches!(main_symbol(bottom), Some("#" | "%")))
    {
        body = rest;
    }
    if let [first, rest @ ..] = body
        && is_ruler(first.trim(), rest)
    {
        body = rest;
    }
    body
}

/// The title, if there is one, and the lines of the picture. Prose between the two is dropped.
fn split_title<'a, 'b>(lines: &'b [&'a str]) -> Result<(&'a str, &'b [&'a str]), Fault<'a>> {
    let [first, rest @ ..] = lines else { return Ok(("", lines)) };
    let first = first.trim();
    let mut body = without_margins(rest);
    if is_row(first, body) {
        return Ok(("", lines));
    }
    if let Some(tab) = first.matches('\t').next() {
        return Err((Cause::Tab, tab));
    }
    let title = first.strip_prefix('"').and_then(|line| line.strip_suffix('"')).unwrap_or(first);
    let wall = body.last().and_then(|bottom| main_symbol(bottom)).unwrap_or("#");
    while let [next, rest @ ..] = body
        && (is_ruler(next.trim(), rest) || is_prose(next.trim(), rest, wall))
    {
        body = without_margins(rest);
    }
    Ok((title, body))
}

fn is_prose(line: &str, body: &[&str], wall: &str) -> bool {
    let is_new = |c: char| !OUR_LETTERS.contains(c) && !body.iter().any(|row| row.contains(c));
    let letters = line.chars().filter(|&c| c.is_alphabetic() && is_new(c));
    letters.take(SLIPS).count() == SLIPS && !line.contains(wall) && !is_row(line, body)
}

fn drawn_rows<'a>(body: &[&'a str]) -> Result<Rows<'a>, Fault<'a>> {
    let is_blank = |line: &str| line.trim().is_empty();
    let filled = || body.iter().copied().filter(|line| !is_blank(line));
    if let Some(rows) = filled().map(spaced_numbers).collect() {
        return Ok(rows);
    }
    let indent = filled().map(|line| line.len() - line.trim_start_matches([' ', '\t']).len()).min();
    let row = |line: &'a str| characters(line[indent.unwrap_or(0)..].trim_end_matches([' ', '\t']));
    let width = filled().map(|line| row(line).len()).max().unwrap_or(0);
    let is_double_spaced = body.windows(2).all(|pair| is_blank(pair[0]) || is_blank(pair[1]));
    // Only our own notation has ever had a row of spaces for a row of floor.
    let may_hold_floor = !is_double_spaced && filled().any(|line| line.contains('#'));
    let mut rows = Vec::new();
    for &line in body {
        if !is_blank(line) {
            rows.push(row(line));
        } else if may_hold_floor {
            if line.len() < width {
                return Err((Cause::EmptyLine, line));
            }
            rows.push(vec![&line[..0]]);
        }
    }
    if let Some(tab) = rows.iter().flatten().find(|&&cell| cell == "\t") {
        return Err((Cause::Tab, tab));
    }
    Ok(without_gaps(rows))
}

/// A picture may have a space after every cell, so that the cells look square.
fn without_gaps(rows: Rows<'_>) -> Rows<'_> {
    let has_gaps = |row: &Vec<&str>| row.iter().skip(1).step_by(2).all(|&cell| cell == SPACE);
    let is_walled = |row: &Vec<&str>| {
        row.len() >= 2 * SIDE - 1 && row.iter().step_by(2).all(|&cell| cell != SPACE)
    };
    if rows.iter().all(has_gaps) && rows.first().is_some_and(is_walled) {
        return rows.into_iter().map(|row| row.into_iter().step_by(2).collect()).collect();
    }
    rows
}

fn without_margins<'a, 'b>(lines: &'b [&'a str]) -> &'b [&'a str] {
    let is_filled = |line: &&str| !line.trim().is_empty();
    let ends = lines.iter().position(is_filled).zip(lines.iter().rposition(is_filled));
    ends.map_or(&[], |(first, last)| &lines[first..=last])
}

/// The symbol that makes up most of a line, if one does.
fn main_symbol(line: &str) -> Option<&str> {
    let marks: Vec<_> = characters(line)
        .into_iter()
        .filter(|&cell| cell != SPACE)
        .take(4 * MAX_SIDE as usize)
        .collect();
    let counts = count(marks.iter().copied());
    counts.into_iter().find(|&(_, count)| 2 * count > marks.len()).map(|(symbol, _)| symbol)
}

/// Whether a first line is the top row of `body`, rather than its title.
fn is_row(line: &str, body: &[&str]) -> bool {
    let Some(bottom) = body.last().map(|line| line.trim()) else { return false };
    let wall = main_symbol(bottom);
    let main = main_symbol(line);
    let is_known = |c: char| {
        OUR_LETTERS.contains(c)
            || body.iter().any(|row| row.contains(c))
            || (c.is_numeric() && bottom.starts_with(char::is_numeric))
    };
    let slips = line.chars().filter(|&c| c.is_alphanumeric() && !is_known(c)).count();
    let length = line.chars().count();
    let is_full_width = body.iter().all(|row| row.trim().chars().count() <= length)
        && body.iter().any(|row| row.trim().chars().count() == length);
    let is_closed = wall.is_some_and(|wall| bottom.split(wall).all(|rest| rest.trim().is_empty()));
    let is_words = is_closed && !wall.is_some_and(|wall| line.contains(wall));
    if line.starts_with('"') {
        false
    } else if is_full_width && is_words {
        !line.contains(char::is_alphanumeric)
    } else if is_full_width {
        slips <= SLIPS || main.is_some_and(|main| !main.chars().all(is_known))
    } else {
        slips <= SLIPS && length > SLIPS && main.is_some() && (main == wall || main == Some("#"))
    }
}

/// Whether a line is only a rule, and not a wall like that at the bottom.
fn is_ruler(line: &str, body: &[&str]) -> bool {
    let mark = main_symbol(line).filter(|&mark| ["-", "=", "~", "*", "—", "─"].contains(&mark));
    mark.is_some_and(|mark| {
        line.trim_start_matches(mark).is_empty()
            && body.last().is_some_and(|bottom| main_symbol(bottom) != Some(mark))
    })
}
