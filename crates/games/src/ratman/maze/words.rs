//! Why a maze or a file is refused, in words.

use super::{Cause, Flaw, MAX_FILE_BYTES, MAX_SIDE, MIN_SIDE, TextError};
use nearmiss_stage::{Language, Text, text};

impl Flaw {
    pub fn words(self) -> Text {
        match self {
            Self::NoRat => text("The maze has no rat.", "迷宫里还没有老鼠。"),
            Self::NoCheese => text("The maze has no cheese.", "迷宫里还没有奶酪。"),
            Self::CheeseOutOfReach => {
                text("The rat cannot reach this cheese.", "老鼠吃不到这里的奶酪。")
            }
            Self::CatnipOutOfReach => {
                text("The rat cannot reach this catnip.", "老鼠够不到这里的猫薄荷。")
            }
            Self::OpeningWithoutPartner => text(
                "This opening has no partner on the opposite side.",
                "这个缺口的对面没有对应的缺口。",
            ),
            Self::CatOnRat => text("A cat is on the rat.", "猫和老鼠在同一格。"),
            Self::CatShutIn => text("This cat has no room to move.", "这只猫被围住，动不了。"),
        }
    }
}

impl Cause {
    /// `{0}` is the character or the limit at fault, and `{1}` and `{2}` are the maze's size.
    pub fn words(self) -> Text {
        match self {
            Self::Empty => text("The file holds no maze.", "文件里没有迷宫。"),
            Self::FileTooLarge => text("The file is larger than {0} kB.", "文件超过了 {0} kB。"),
            Self::NotUtf8 => text(
                "The file is not UTF-8 text. Save it as UTF-8.",
                "文件不是 UTF-8 文本，请另存为 UTF-8 编码。",
            ),
            Self::Tab => text("A tab is not allowed. Use spaces.", "不能使用制表符，请改用空格。"),
            Self::FullWidth(_) => text(
                "{0} is a full-width character. Use the half-width one.",
                "{0} 是全角字符，请改用半角。",
            ),
            Self::Unknown(_) => text(
                "{0} is not a maze character. Use # . o R C - or a space.",
                "{0} 不是迷宫字符，请使用 # . o R C - 或空格。",
            ),
            Self::NotADigit(_) => {
                text("{0} is not a digit from 0 to 7.", "{0} 不是 0 到 7 的数字。")
            }
            Self::ShortRow => text("This row is shorter than the others.", "这一行比其他行短。"),
            Self::TooWide => text("A maze has at most {0} columns.", "迷宫最多 {0} 列。"),
            Self::TooTall => text("A maze has at most {0} rows.", "迷宫最多 {0} 行。"),
            Self::TooSmall(_) => text(
                "The maze is {1}×{2}; the smallest is {0}×{0}.",
                "迷宫只有 {1}×{2}，至少要 {0}×{0}。",
            ),
            Self::SecondRat => text("A maze has only one rat.", "迷宫里只能有一只老鼠。"),
            Self::FifthCat => text("A maze has at most four cats.", "迷宫里最多四只猫。"),
            Self::Flawed(flaw) => flaw.words(),
        }
    }
}

impl TextError {
    /// One line, such as "Line 3, column 5: A tab is not allowed. Use spaces."
    pub fn explain(&self, language: Language) -> String {
        let words = self.cause.words();
        let cause = match self.cause {
            Cause::FullWidth(c) | Cause::Unknown(c) | Cause::NotADigit(c) => {
                // The code shows what the eye cannot, and a control is not sent to a terminal.
                let shown = if c.is_control() { '?' } else { c };
                words.fill(language, &[&format!("\"{shown}\" (U+{:04X})", u32::from(c))])
            }
            Cause::TooSmall(size) => words.fill(language, &[&MIN_SIDE, &size.x, &size.y]),
            Cause::FileTooLarge => words.fill(language, &[&(MAX_FILE_BYTES / 1024)]),
            _ => words.fill(language, &[&MAX_SIDE]),
        };
        let Some(place) = self.place else { return cause };
        text("Line {0}, column {1}: {2}", "第 {0} 行第 {1} 列：{2}")
            .fill(language, &[&place.line, &place.column, &cause])
    }
}
