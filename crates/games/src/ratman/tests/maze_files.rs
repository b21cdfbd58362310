//! Maze files as people have them.

use super::mazes::{SMALL, flaws, parse};
use crate::ratman::{maze::*, words};
use nearmiss_sim::ivec2;
use nearmiss_stage::Language;

const BERKELEY: &str =
    "%%%%%%%%%\n%P..%..G%\n%.%...%.%\n%...%..o%\n%.%...%.%\n%.......%\n%%%%%%%%%\n";
const DIGITS: [&str; 7] =
    ["1111111", "1200031", "1010101", "1000001", "1010101", "1000001", "1111111"];

fn refusal(bytes: impl AsRef<[u8]>) -> (Cause, Option<(usize, usize)>) {
    let TextError { cause, place } = Maze::parse(bytes.as_ref()).unwrap_err();
    (cause, place.map(|place| (place.line, place.column)))
}

#[test]
fn any_editor_gives_the_same_maze() {
    let maze = parse(SMALL);
    assert_eq!((maze.size(), maze.name(), flaws(&maze)), (ivec2(9, 7), "", vec![]));
    for text in [
        SMALL.replace('\n', "\r\n"),
        SMALL.replace('\n', "   \n"),
        format!("\u{feff}{SMALL}"),
        format!("\n  \n{SMALL}\n\r\n \n"),
        SMALL.trim_end().into(),
        SMALL.to_lowercase(),
        SMALL.to_uppercase(),
        SMALL.replace('\n', "\n\n"),
        format!("    {}", SMALL.replace('\n', "\n    ")),
        format!("\t{}", SMALL.replace('\n', "\r\n\r\n\t")),
    ] {
        assert_eq!(parse(&text), maze, "{text:?}");
    }
}

#[test]
fn a_title_becomes_the_name() {
    let titles = [
        "我的迷宫！",
        "متاهة",
        "Rococo",
        "C#",
        "2024",
        "12345678",
        "### Maze ###",
        "<b>#1</b>",
        "Go...",
        "Ooo......",
    ];
    for title in titles {
        for gap in ["\n", "\r\n\r\n", "\n---------\n", "\n====\n\n"] {
            let maze = parse(&format!("\u{feff}\n {title} {gap}{SMALL}"));
            assert_eq!((maze.name(), maze.pack()), (title, parse(SMALL).pack()));
        }
    }
}

#[test]
fn the_originals_digits_give_the_classic_maze() {
    let classic = BUILT_IN[0].maze();
    let mut digits = String::from("Level 1\n");
    for (spot, cell) in classic.cells().enumerate() {
        digits.push(match classic.tiles()[spot] {
            Tile::Wall => char::from(b'0' + (spot % 6) as u8),
            tile if tile == Tile::Cheese || classic.rat() == Some(cell) => '7',
            _ => '6',
        });
        digits += if cell.x == 27 { "\n" } else { "" };
    }
    assert_eq!(parse(&digits).pack(), classic.pack());
    assert_eq!(flaws(&parse(&"1777771\n".repeat(7))), [(Flaw::NoRat, vec![])]);
}

#[test]
fn anything_else_is_refused_with_its_place_or_cause() {
    let with = |from, to| format!("Title\n{}", SMALL.replacen(from, to, 1));
    let utf16: Vec<u8> = SMALL.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let digits = "1777771\n".repeat(7);
    assert_eq!(refusal(with("o", "\t")), (Cause::Tab, Some((3, 5))));
    assert_eq!(refusal(format!("A\tB\n{SMALL}")), (Cause::Tab, Some((1, 2))));
    assert_eq!(refusal(with("o", "＃")), (Cause::FullWidth('＃'), Some((3, 5))));
    assert_eq!(refusal(SMALL.replace('#', "＃")), (Cause::FullWidth('＃'), Some((1, 1))));
    assert_eq!(
        refusal(SMALL.replacen("##", "#x", 1)),
        (Cause::Unknown(vec!["x".into()]), Some((1, 2)))
    );
    assert_eq!(refusal(with("o", "r")), (Cause::SecondRat, Some((3, 5))));
    assert_eq!(refusal(with("..o", "CCC")), (Cause::FifthCat, Some((5, 5))));
    assert_eq!(refusal(b"###\n#\xc3\xa9\xff"), (Cause::NotUtf8, Some((2, 3))));
    assert_eq!(refusal(utf16).0, Cause::NotUtf8);
    assert_eq!(refusal(("#".repeat(65) + "\n").repeat(7)), (Cause::TooWide, Some((1, 65))));
    assert_eq!(refusal("#######\n".repeat(65)), (Cause::TooTall, Some((65, 1))));
    assert_eq!(refusal("######\n".repeat(7)), (Cause::TooSmall(ivec2(6, 7)), None));
    assert_eq!(
        refusal(digits.clone() + "1787771"),
        (Cause::Unknown(["1", "7", "8"].map(String::from).into()), Some((1, 1)))
    );
    assert_eq!(refusal(with("#\n#.#", "#\n\n#.#")), (Cause::EmptyLine, Some((4, 1))));
    assert_eq!(refusal(digits + "177"), (Cause::ShortRow, Some((8, 4))));
    assert_eq!(refusal(vec![b'#'; MAX_FILE_BYTES + 1]), (Cause::FileTooLarge, None));
    for nothing in ["", " \r\n\n", "Only a title\n"] {
        assert_eq!(refusal(nothing), (Cause::Empty, None));
    }
}

#[test]
fn problems_in_a_file_name_its_lines() {
    let text = format!("\nTitle\n{}", SMALL.replace("# C #", "# C.#"));
    let errors = Grid::read(text.as_bytes()).unwrap().problems(&parse(&text));
    let words =
        [Language::English, Language::Chinese].map(|language| words::explain(&errors[0], language));
    assert_eq!(errors.len(), 1);
    assert_eq!(words[0], "Line 6, column 6: The rat cannot reach this cheese.");
    assert_eq!(words[1], "第 6 行第 6 列：老鼠吃不到这里的奶酪。");
}

#[test]
fn berkeleys_and_jpacmans_mazes_open_as_they_are() {
    let ours = parse(&BERKELEY.replace('%', "#").replace('P', "R").replace('G', "C"));
    assert_eq!((ours.size(), ours.count(Tile::Cheese)), (ivec2(9, 7), 26));
    for text in [BERKELEY.into(), BERKELEY.replace('%', "#"), BERKELEY.replace('G', "2")] {
        assert_eq!(parse(&text), ours);
        assert_eq!(parse(&format!("Go.......\n{}", text.to_lowercase())).pack(), ours.pack());
    }
    let crowded = Grid::read(BERKELEY.replace(".......", "GGGGGG.").as_bytes()).unwrap();
    let Reading { maze, cats_left_out } = crowded.maze(&Legend::default()).unwrap();
    assert_eq!((maze.cats().len(), cats_left_out, flaws(&maze)), (4, 3, vec![]));
}

#[test]
fn any_grid_opens_once_its_symbols_are_known() {
    let rows = |between: &str, before: &str, after: &str| {
        let row = |row: &str| row.chars().map(String::from).collect::<Vec<_>>().join(between);
        DIGITS.map(|digits| format!("{before}{}{after}", row(digits))).concat()
    };
    let meanings = [("0", 2), ("1", 0), ("2", 5), ("3", 6)];
    let legend = Legend(meanings.map(|(symbol, index)| (symbol.into(), MEANINGS[index].1)).into());
    let expected = parse("#######\n#R...C#\n#.#.#.#\n#.....#\n#.#.#.#\n#.....#\n#######");
    assert_eq!(expected.count(Tile::Cheese), 19);
    for (title, text) in [
        ("", rows("", "", "\n")),
        ("", rows(" ", "", "\n")),
        ("", rows("  ", " ", "\n\n")),
        ("", rows(",", "", "\r\n")),
        ("", format!("```csv\n{}```\n", rows(",", "", "\n"))),
        ("", rows("\t", "", "\n")),
        ("", rows("\",\"", "\"", "\"\n")),
        ("", rows(";", ";", ";;\n;;;;;;;;;\n")),
        ("Hall", format!("Hall\n----\n{}", rows(" ", "", "\n"))),
        ("Hall", format!("Hall,,,,,,\n,,,,,,\n{}", rows(",", "", "\n"))),
        ("一", format!("一,,,,,,\n{}", rows(",", "", "\n"))),
        ("", format!("[{}]", rows(",", "[", "],"))),
        ("", format!("[{}]", rows(" ", "[", "]\n"))),
        (
            "",
            format!(
                "int map[7][7] = {{ // (1 is a wall)\n{}}};",
                rows(", ", "  {", "}, // a row\n")
            ),
        ),
        ("", format!("const layout = [\n{}];", rows(",", "    ", ",\n"))),
        ("", format!("maze = [\n{}]", rows("", "    '", "',\n"))),
    ] {
        let grid = Grid::read(text.as_bytes()).unwrap_or_else(|error| panic!("{text} {error:?}"));
        let maze = grid.maze(&legend).unwrap_or_else(|error| panic!("{text} {error:?}")).maze;
        assert_eq!((maze.name(), maze.pack()), (title, expected.pack()), "{text}");
        assert_eq!(refusal(&text).0, Cause::Unknown(["1", "2", "0", "3"].map(String::from).into()));
    }
    let dirty = rows(",", "", "\n").replacen('1', "#REF!", 1);
    assert_eq!(Grid::read(dirty.as_bytes()).unwrap().symbols()[0], ("#REF!", 1));
    let spaced: String =
        SMALL.chars().flat_map(|c| if c == '\n' { vec![c] } else { vec![c, ' '] }).collect();
    assert_eq!(parse(&spaced), parse(SMALL));
}

#[test]
fn what_is_around_a_maze_is_no_part_of_it() {
    let list: String = SMALL.lines().map(|row| format!("  \"{row}\", // it's a row\n")).collect();
    let (top, rest) = list.split_at(list.find('\n').unwrap() + 1);
    let spare = "\"#.......#\",";
    for text in [
        format!("maze = [\n{top}  # {spare}\n{rest}]"),
        format!("maze = [\n{top}  // {spare}\n  /* {spare}\n{spare} */\n{rest}]"),
        format!("char *maze = {};", list.replace("\",", "\\n\"")),
        format!("MAZE = \"\"\"\n{SMALL}\"\"\"\n"),
        format!("---------\n{SMALL}---------\n"),
        format!("My maze\nby Ann\n\n{SMALL}"),
    ] {
        assert_eq!(parse(&text).pack(), parse(SMALL).pack(), "{text}");
    }
    assert_eq!(
        refusal(format!("a = [\n{list}]\nb = [\n{list}]")),
        (Cause::SecondMaze, Some((11, 4)))
    );
    assert!(refusal("1,7,7,7,7,7,1\n".repeat(7)).0.wants_legend());
}
