//! Links as they arrive, after chat apps and people have had them.

/// What ends a sentence or a bracket, and so sticks to a link.
const PUNCTUATION: [char; 11] = ['.', ',', ';', ':', '!', ')', ']', '>', '"', '\'', '*'];
/// WeChat adds one of these. Our own `from` is a number.
const CHAT_MARKS: [&str; 3] = ["from=singlemessage", "from=groupmessage", "from=timeline"];

/// With escapes such as `%23` undone, and without the spaces of a wrapped line.
pub fn unescape(link: &str) -> String {
    percent_encoding::percent_decode_str(link).decode_utf8_lossy().split_whitespace().collect()
}

/// One of our paths or fragments, with its parameters, as it was before anything was added.
pub fn tidy(address: &str) -> String {
    let mut tidy = String::new();
    for (index, piece) in unescape(address).split(['?', '&']).enumerate() {
        let ours = piece.split(|symbol: char| !symbol.is_ascii()).next().unwrap_or_default();
        let ours = ours.trim_end_matches(PUNCTUATION);
        if index == 0 {
            tidy += ours;
        } else if !ours.is_empty() && !CHAT_MARKS.contains(&ours) {
            tidy.push(if tidy.contains('?') { '&' } else { '?' });
            tidy += ours;
        }
    }
    tidy
}
