//! The tutorial shows only code that is compiled: each Rust block follows a link to its file. The
//! test of `new-game` makes the changes in its `diff` blocks.

use std::{fs, path::Path};

/// A file, by its path from docs/.
fn read(path: &str) -> String {
    let docs = Path::new(env!("CARGO_MANIFEST_DIR")).join("../docs");
    fs::read_to_string(docs.join(path)).unwrap_or_else(|error| panic!("{path}: {error}"))
}

/// Each fenced block: the last link before it, its language and its text.
fn blocks(page: &str) -> Vec<(&str, &str, &str)> {
    let pieces: Vec<&str> = page.split("```").collect();
    let mut blocks = Vec::new();
    for [prose, block] in pieces.as_chunks().0 {
        let (language, code) = block.split_once('\n').unwrap();
        let link = prose.rsplit_once("](").and_then(|(_, link)| link.split_once(')'));
        let link = link.filter(|_| language != "sh").map_or("", |(link, _)| link);
        blocks.push((link, language, code));
    }
    blocks
}

/// Whether `code` is a run of whole lines of `source`, at any indentation.
fn is_excerpt(code: &str, source: &str) -> bool {
    let lines =
        |text: &str| text.lines().map(|line| format!("\n{}", line.trim())).collect::<String>();
    !code.trim().is_empty() && (lines(source) + "\n").contains(&(lines(code) + "\n"))
}

#[test]
fn every_block_of_code_is_an_excerpt_of_the_file_that_it_links_to() {
    let page = read("tutorial.md");
    let code: Vec<_> =
        blocks(&page).into_iter().filter(|block| !["sh", "diff"].contains(&block.1)).collect();
    assert!(!code.is_empty());
    for (file, _, code) in code {
        assert!(file.ends_with(".rs"), "this needs a link to its file before it:\n{code}");
        assert!(is_excerpt(code, &read(file)), "{file} no longer has:\n{code}");
    }
}

#[test]
fn both_languages_show_the_same_code_and_commands() {
    assert_eq!(blocks(&read("tutorial.md")), blocks(&read("tutorial.zh-CN.md")));
}

#[test]
fn a_changed_missing_or_partial_line_is_drift() {
    let source = "fn step() {\n    fall();\n    land();\n}\n";
    assert!(is_excerpt("fall();\nland();\n", source));
    for drifted in ["fall(1);\n", "fall();\n}\n", "all();\n", "fall(\n", ""] {
        assert!(!is_excerpt(drifted, source), "{drifted}");
    }
}
