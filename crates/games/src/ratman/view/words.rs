//! The built-in mazes' names, and why a maze or a file is refused.

use crate::ratman::maze::{BuiltIn, Cause, Flaw, MAX_FILE_BYTES, MAX_SIDE, MIN_SIDE, TextError};
use nearmiss_stage::{Language, Text, text};

pub fn maze_name(maze: BuiltIn) -> &'static Text {
    match maze {
        BuiltIn::Classic => &const { text("Classic", "经典迷宫") },
        BuiltIn::Pantry => &const { text("The Pantry", "食品间") },
        BuiltIn::Cellar => &const { text("The Cellar", "地窖") },
        BuiltIn::Bakery => &const { text("The Bakery", "面包房") },
        BuiltIn::Dairy => &const { text("The Dairy", "奶酪坊") },
        BuiltIn::Attic => &const { text("The Attic", "阁楼") },
    }
}

pub fn flaw(flaw: Flaw) -> Text {
    match flaw {
        Flaw::NoRat => text("The maze has no rat.", "迷宫里还没有老鼠。"),
        Flaw::NoCheese => text("The maze has no cheese.", "迷宫里还没有奶酪。"),
        Flaw::CheeseOutOfReach => {
            text("The rat cannot reach this cheese.", "老鼠吃不到这里的奶酪。")
        }
        Flaw::CatnipOutOfReach => {
            text("The rat cannot reach this catnip.", "老鼠够不到这里的猫薄荷。")
        }
        Flaw::OpeningWithoutPartner => text(
            "This opening has no partner on the opposite side.",
            "这个缺口的对面没有对应的缺口。",
        ),
        Flaw::CatOnRat => text("A cat is on the rat.", "猫和老鼠在同一格。"),
        Flaw::CatShutIn => text("This cat has no room to move.", "这只猫被围住，动不了。"),
    }
}

/// `{0}` is the character or the limit at fault, and `{1}` and `{2}` are the maze's size.
pub fn cause(cause: &Cause) -> Text {
    match cause {
        Cause::Empty => text("The file holds no maze.", "文件里没有迷宫。"),
        Cause::FileTooLarge => text("The file is larger than {0} kB.", "文件超过了 {0} kB。"),
        Cause::NotUtf8 => text(
            "The file is not UTF-8 text. Save it as UTF-8.",
            "文件不是 UTF-8 文本，请另存为 UTF-8 编码。",
        ),
        Cause::Tab => text("A tab is not allowed. Use spaces.", "不能使用制表符，请改用空格。"),
        Cause::FullWidth(_) => text(
            "{0} is a full-width character. Use the half-width one.",
            "{0} 是全角字符，请改用半角。",
        ),
        Cause::Unknown(_) => text("No meaning is known for {0}.", "不知道 {0} 代表什么。"),
        Cause::EmptyLine => text(
            "This line is empty. Delete it, or write _ on it for a row of floor.",
            "这是一个空行。请删除它；如果整行都是地板，请写一个 _。",
        ),
        Cause::ShortRow => text("This row is shorter than the others.", "这一行比其他行短。"),
        Cause::TooWide => text("A maze has at most {0} columns.", "迷宫最多 {0} 列。"),
        Cause::TooTall => text("A maze has at most {0} rows.", "迷宫最多 {0} 行。"),
        Cause::TooSmall(_) => text(
            "The maze is {1}×{2}; the smallest is {0}×{0}.",
            "迷宫只有 {1}×{2}，至少要 {0}×{0}。",
        ),
        Cause::SecondMaze => text(
            "A second maze begins here. Keep one in each file.",
            "这里是第二个迷宫，每个文件只能放一个。",
        ),
        Cause::SecondRat => text("A maze has only one rat.", "迷宫里只能有一只老鼠。"),
        Cause::FifthCat => text("A maze has at most four cats.", "迷宫里最多四只猫。"),
        Cause::Flawed(found) => flaw(*found),
    }
}

pub const CATS_LEFT_OUT: Text = text(
    "A maze has at most four cats, so the rest were left out: {0}.",
    "迷宫里最多四只猫，多出的 {0} 只已略去。",
);

/// Each in quotes. A code shows what the eye cannot, and a control is not sent to a terminal.
pub fn symbols(symbols: &[impl AsRef<str>]) -> String {
    const MOST: usize = 24;
    let quoted = |symbol: &str| match symbol.chars().find(|c| !c.is_ascii_graphic() && *c != ' ') {
        Some(c) => {
            format!("\"{}\" (U+{:04X})", symbol.replace(char::is_control, "?"), u32::from(c))
        }
        None => format!("\"{symbol}\""),
    };
    let shown: Vec<_> = symbols.iter().take(MOST).map(|symbol| quoted(symbol.as_ref())).collect();
    shown.join(", ") + if symbols.len() > MOST { ", …" } else { "" }
}

/// One line, such as "Line 3, column 5: A tab is not allowed. Use spaces."
pub fn explain(error: &TextError, language: Language) -> String {
    let words = cause(&error.cause);
    let cause = match &error.cause {
        Cause::FullWidth(wide) => words.fill(language, &[&symbols(&[wide.to_string()])]),
        Cause::Unknown(unknown) => words.fill(language, &[&symbols(unknown)]),
        Cause::TooSmall(size) => words.fill(language, &[&MIN_SIDE, &size.x, &size.y]),
        Cause::FileTooLarge => words.fill(language, &[&(MAX_FILE_BYTES / 1024)]),
        _ => words.fill(language, &[&MAX_SIDE]),
    };
    let Some(place) = error.place else { return cause };
    text("Line {0}, column {1}: {2}", "第 {0} 行第 {1} 列：{2}")
        .fill(language, &[&place.line, &place.column, &cause])
}
