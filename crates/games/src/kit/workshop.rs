//! How a game declares the numbers that the workshop offers. The page, `nearmiss rules` and
//! `nearmiss sim --set` all follow from that one list.

use nearmiss_sim::Number;
use nearmiss_stage::Text;

/// A function with no more lines than this is quoted whole. Of a longer one, a few lines are.
const SHORT_FUNCTION: usize = 9;
const LINES_AROUND: usize = 2;

/// What [`numbers!`](crate::numbers) makes. Only the workshop's own download has the lessons.
pub struct Workshop {
    pub numbers: &'static [Number],
    /// One for each number.
    pub lessons: &'static [Lesson],
    /// How near Deluxe counts as a near miss, in px.
    pub reach: f32,
}

pub struct Lesson {
    pub title: Text,
    pub why: Text,
    /// Classic's value.
    pub default: fn() -> i32,
    /// The file that uses it, from the game's folder, and some lines of that.
    pub file: &'static str,
    pub quote: &'static [u8],
    pub first_line: usize,
}

/// Lists the fields of Classic's `Rules` that the workshop offers. It makes `WORKSHOP`, and
/// `rules`, which gives Classic's rules as a run has changed them.
///
/// Each line has a field (an `f32` or a `u32`), its [`Measure`](nearmiss_sim::Measure), its range,
/// the file that uses it, its name, and a sentence on why it matters. The list may be empty.
#[macro_export]
macro_rules! numbers {
    (
        $rules:ty = $classic:expr, reach = $reach:expr;
        $($field:ident $(. $part:tt)?: $measure:ident, $min:literal..=$max:literal, $file:literal, $title:expr, $why:expr;)*
    ) => {
        static NUMBERS: &[nearmiss_sim::Number] = &[$(nearmiss_sim::Number {
            name: stringify!($field),
            measure: nearmiss_sim::Measure::$measure,
            min: $min,
            max: $max,
        }),*];

        pub fn rules(setup: &nearmiss_sim::Setup) -> Result<$rules, nearmiss_sim::SetupError> {
            type Field = fn(&mut $rules) -> &mut dyn nearmiss_sim::Dial;
            let (mut rules, fields): (_, &[Field]) = ($classic, &[$(|rules| &mut rules.$field $(. $part)?),*]);
            for ((field, number), value) in fields.iter().zip(NUMBERS).zip(setup.values(NUMBERS)?) {
                value.inspect(|&value| field(&mut rules).turn_to(value, number.measure));
            }
            Ok(rules)
        }

        pub static WORKSHOP: $crate::Workshop = $crate::Workshop {
            numbers: NUMBERS,
            reach: $reach,
            lessons: &[$({
                const SOURCE: &[u8] = include_bytes!($file);
                const FOUND: $crate::workshop::Quote = match $crate::workshop::quote(SOURCE, stringify!($field)) {
                    Some(found) => found,
                    None => panic!(concat!($file, " never uses .", stringify!($field), "; mend its line in workshop.rs")),
                };
                // A copy, so that the rest of the file stays out of the download.
                static LINES: [u8; FOUND.end - FOUND.start] = *SOURCE.split_at(FOUND.start).1.first_chunk().unwrap();
                $crate::Lesson {
                    title: $title,
                    why: $why,
                    default: || nearmiss_sim::Dial::read(&$classic.$field $(. $part)?, nearmiss_sim::Measure::$measure),
                    file: $file,
                    quote: &LINES,
                    first_line: FOUND.line,
                }
            }),*],
        };
    };
}

/// Whole lines of a file, in bytes, and the number of the first.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Quote {
    pub start: usize,
    pub end: usize,
    pub line: usize,
}

/// The lines around the first use of `.field`. The compiler runs this, which allows no iterators.
pub const fn quote(source: &[u8], field: &str) -> Option<Quote> {
    let Some(used) = first_use(source, field) else { return None };
    let (mut start, mut end, mut lines) = (line_start(source, used), line_end(source, used), 1);
    while start > 0 && !begins_function(source, start) {
        (start, lines) = (line_start(source, start - 1), lines + 1);
    }
    let indent = indent_of(source, start);
    while end < source.len() && indent_of(source, line_start(source, end - 1)) > indent {
        (end, lines) = (line_end(source, end), lines + 1);
    }
    if lines > SHORT_FUNCTION {
        (start, end, lines) = (line_start(source, used), line_end(source, used), 0);
        while lines < LINES_AROUND && start > 0 {
            (start, end, lines) = (line_start(source, start - 1), line_end(source, end), lines + 1);
        }
    }
    let (mut line, mut at) = (1, 0);
    while at < start {
        (line, at) = (line + 1, line_end(source, at));
    }
    Some(Quote { start, end, line })
}

/// Where `.field` is first read in `source`.
pub const fn first_use(source: &[u8], field: &str) -> Option<usize> {
    let (mut at, length) = (0, field.len() + 1);
    while at + length < source.len() {
        let next = source[at + length];
        let ends_there = !(next.is_ascii_alphanumeric() || next == b'_' || next == b'(');
        if source[at] == b'.' && ends_there && has_at(source, at + 1, field) {
            return Some(at);
        }
        at += 1;
    }
    None
}

const fn has_at(source: &[u8], at: usize, word: &str) -> bool {
    let mut index = 0;
    while index < word.len()
        && at + index < source.len()
        && source[at + index] == word.as_bytes()[index]
    {
        index += 1;
    }
    index == word.len()
}

const fn begins_function(source: &[u8], line: usize) -> bool {
    let at = line + indent_of(source, line);
    has_at(source, at, "fn ")
        || has_at(source, at, "pub fn ")
        || has_at(source, at, "pub(super) fn ")
}

const fn indent_of(source: &[u8], line: usize) -> usize {
    let mut at = line;
    while at < source.len() && source[at].is_ascii_whitespace() {
        at += 1;
    }
    at - line
}

const fn line_start(source: &[u8], mut at: usize) -> usize {
    while at > 0 && source[at - 1] != b'\n' {
        at -= 1;
    }
    at
}

const fn line_end(source: &[u8], mut at: usize) -> usize {
    while at < source.len() {
        at += 1;
        if source[at - 1] == b'\n' {
            break;
        }
    }
    at
}

#[cfg(test)]
mod tests {
    use super::*;

    fn quoted<'a>(source: &'a str, field: &str) -> Option<(usize, &'a str)> {
        quote(source.as_bytes(), field).map(|it| (it.line, &source[it.start..it.end]))
    }

    #[test]
    fn a_short_function_is_quoted_whole_and_a_long_one_around_the_use() {
        let short = "    fn fall() {\n        self.speedy + self.speed();\n\n        y += self.speed;\n    }\n";
        assert_eq!(quoted(&format!("impl A {{\n{short}}}\n"), "speed"), Some((2, short)));
        let long = format!("fn f() {{\n{0}    x.speed;\n{0}}}\n", "    a;\n".repeat(5));
        assert_eq!(
            quoted(&long, "speed"),
            Some((5, "    a;\n    a;\n    x.speed;\n    a;\n    a;\n"))
        );
        assert_eq!(quoted(short, "gravity"), None);
    }
}
