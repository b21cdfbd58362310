//! How a game declares the numbers that the workshop offers. The page, `nearmiss rules` and
//! `nearmiss sim --set` all follow from that one list.

use nearmiss_sim::Number;
use nearmiss_stage::Text;

/// Begins a comment in the rules, which names the numbers that the lines below it teach.
const MARK: &str = "// Lesson:";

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
    /// The file that uses it, from the game's folder, and the lines of that which teach it.
    pub file: &'static str,
    pub quote: &'static [u8],
    pub first_line: usize,
}

/// Lists the fields of Classic's `Rules` that the workshop offers. It makes `WORKSHOP`, and
/// `rules`, which gives Classic's rules as a run has changed them.
///
/// Each line has a field (an `f32` or a `u32`), its [`Measure`](nearmiss_sim::Measure), its range,
/// the file that uses it, its name, and a sentence on why it matters. The list may be empty.
/// In that file, a comment such as `// Lesson: gravity, lift` marks the lines to [`quote`].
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
            let fields: &[Field] = &[$(|rules| &mut rules.$field $(. $part)?),*];
            let mut rules = $classic;
            for ((field, number), value) in fields.iter().zip(NUMBERS).zip(setup.values(NUMBERS)?) {
                if let Some(value) = value {
                    field(&mut rules).turn_to(value, number.measure);
                }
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

/// The lines that teach `field`: those under its `// Lesson:` mark, up to a blank line, the next
/// mark or the end of their block. With no mark, it is the line that first uses the field.
///
/// The compiler runs this, which allows no iterators.
pub const fn quote(source: &[u8], field: &str) -> Option<Quote> {
    if let Some(mark) = mark_of(source, field) {
        let indent = indent_of(source, mark);
        let start = line_end(source, mark);
        let mut end = start;
        while continues_lesson(source, end, indent) {
            end = line_end(source, end);
        }
        return Some(Quote { start, end, line: line_number(source, start) });
    }
    let Some(used) = first_use(source, field) else { return None };
    let start = line_start(source, used);
    Some(Quote { start, end: line_end(source, used), line: line_number(source, start) })
}

/// Where the line starts whose mark names `field`.
const fn mark_of(source: &[u8], field: &str) -> Option<usize> {
    let mut line = 0;
    while line < source.len() {
        if is_mark(source, line) && names(source, line, field) {
            return Some(line);
        }
        line = line_end(source, line);
    }
    None
}

const fn is_mark(source: &[u8], line: usize) -> bool {
    has_at(source, line + indent_of(source, line), MARK)
}

/// Whether `field` is one of the words of this line.
const fn names(source: &[u8], line: usize, field: &str) -> bool {
    let end = line_end(source, line);
    let mut at = line + 1;
    while at + field.len() < end {
        let is_whole = !is_in_word(source[at - 1]) && !is_in_word(source[at + field.len()]);
        if is_whole && has_at(source, at, field) {
            return true;
        }
        at += 1;
    }
    false
}

const fn continues_lesson(source: &[u8], line: usize, indent: usize) -> bool {
    let text = line + indent_of(source, line);
    let is_blank = text == source.len() || source[text].is_ascii_whitespace();
    !is_blank && indent_of(source, line) >= indent && !is_mark(source, line)
}

/// Where `.field` is first read in `source`.
pub const fn first_use(source: &[u8], field: &str) -> Option<usize> {
    let mut at = 0;
    let length = field.len() + 1;
    while at + length < source.len() {
        let next = source[at + length];
        let ends_there = !is_in_word(next) && next != b'(';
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

const fn is_in_word(letter: u8) -> bool {
    letter.is_ascii_alphanumeric() || letter == b'_'
}

const fn line_number(source: &[u8], line: usize) -> usize {
    let mut number = 1;
    let mut at = 0;
    while at < line {
        at = line_end(source, at);
        number += 1;
    }
    number
}

const fn indent_of(source: &[u8], line: usize) -> usize {
    let mut at = line;
    while at < source.len() && matches!(source[at], b' ' | b'\t') {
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

    const SOURCE: &str = "\
fn fall() {
    // Lesson: top_speed, gravity
    speed += self.gravity;
    speed = speed.min(self.top_speed);

    // Lesson: speed
    y += speed;
    // Lesson: floor
    if y > self.floor {
        land();
    }
}
fn steer() {
    x += self.wind();
    x += self.wind;
}
";

    #[test]
    fn a_lesson_ends_at_a_blank_line_a_mark_or_the_end_of_its_block() {
        let gravity = "    speed += self.gravity;\n    speed = speed.min(self.top_speed);\n";
        assert_eq!(quoted(SOURCE, "gravity"), Some((3, gravity)));
        assert_eq!(quoted(SOURCE, "top_speed"), Some((3, gravity)));
        assert_eq!(quoted(SOURCE, "speed"), Some((7, "    y += speed;\n")));
        let floor = "    if y > self.floor {\n        land();\n    }\n";
        assert_eq!(quoted(SOURCE, "floor"), Some((9, floor)));
    }

    #[test]
    fn a_file_with_windows_line_ends_gives_the_same_lines() {
        let source = SOURCE.replace('\n', "\r\n");
        assert_eq!(quoted(&source, "gravity").unwrap().1.lines().count(), 2);
    }

    #[test]
    fn a_number_with_no_mark_is_quoted_where_it_is_first_used() {
        assert_eq!(quoted(SOURCE, "wind"), Some((15, "    x += self.wind;\n")));
        assert_eq!(quoted(SOURCE, "lift"), None);
    }
}
