//! One line of a list that has no header to go by.

use super::index::Index;
use super::sheet;
use super::words::{Line, PUNCTUATION, SEPARATORS, TIMES, find, is_heading, trim};

pub fn read<'a>(text: &str, index: &Index<'a>) -> Line<'a> {
    let bare = trim(text.trim_start().strip_prefix("* ").unwrap_or(text));
    let (leading, trailing) = (leading_count(bare), trailing_count(bare));
    let both = leading.and_then(|(_, rest)| trailing_count(rest));
    let is_numbered =
        text.trim_start().trim_start_matches(char::is_numeric).starts_with(['.', ')']);
    // In "3. 4x Wingal", the first number only counts the lines.
    let renumbered = leading.filter(|_| is_numbered).and_then(|(_, it)| leading_count(it).or(both));
    let readings = [renumbered, leading, trailing, Some((1, bare))];
    for (count, subject) in readings.into_iter().flatten() {
        match find(subject, index) {
            Some(Ok(_)) if is_negative(text) || is_fraction(bare) => {
                return sheet::read_without_header(text, index)
                    .unwrap_or(Line::Faulty("BAD_COUNT"));
            }
            Some(Ok(wanted)) => return Line::Card { wanted, count },
            Some(Err(rule)) => return Line::Faulty(rule),
            None => {}
        }
    }
    if let Some(line) = sheet::read_without_header(text, index) {
        return line;
    }
    let counted = leading.or(trailing).filter(|(count, _)| *count <= super::COUNT_MAX);
    let name = counted.map_or(bare, |(_, name)| name);
    if is_heading(text, bare) || index.is_clan(name) {
        return Line::Heading;
    }
    // A title may end in a number too: "Spring cup 2".
    let is_marked = leading.is_some() || bare.trim_end_matches(char::is_numeric).ends_with(TIMES);
    let is_dated = leading.is_some_and(|(_, rest)| rest.starts_with(char::is_numeric));
    Line::Unknown { name: name.into(), has_count: counted.is_some() && is_marked && !is_dated }
}

/// "-2 Wingal", but not "- 2 Wingal" or "Wingal -2", whose dash is a bullet or a separator.
fn is_negative(text: &str) -> bool {
    let opens_negative = |cell: &str| {
        let rest = cell.trim_start_matches([' ', '"']).strip_prefix(['-', '−']);
        rest.is_some_and(|rest| rest.starts_with(char::is_numeric))
    };
    text.split(SEPARATORS).any(opens_negative)
}

fn is_fraction(text: &str) -> bool {
    let rest = text.trim_start_matches(char::is_numeric).strip_prefix('.');
    rest.is_some_and(|rest| rest.starts_with(char::is_numeric))
}

fn leading_count(text: &str) -> Option<(u32, &str)> {
    let text = text.strip_prefix(TIMES).unwrap_or(text);
    let (digits, rest) = text.split_at(text.find(|it: char| !it.is_ascii_digit())?);
    let rest = trim(rest.trim_start_matches('.'));
    // The letter may also begin a name.
    let after_times = rest.strip_prefix(TIMES).filter(|it| !it.starts_with(char::is_lowercase));
    Some((digits.parse().ok()?, trim(after_times.unwrap_or(rest))))
}

fn trailing_count(text: &str) -> Option<(u32, &str)> {
    let text = text.strip_suffix(TIMES).unwrap_or(text);
    let rest = text.trim_end_matches(|it: char| it.is_ascii_digit());
    let count = text[rest.len()..].parse().ok()?;
    // Otherwise the number is the end of a code, or a fraction.
    if !rest.ends_with(|it| TIMES.contains(&it) || PUNCTUATION.contains(it)) {
        return None;
    }
    let rest = trim(rest);
    // The letter may also end a name.
    let before_times = rest.strip_suffix(TIMES).filter(|it| !it.ends_with(char::is_lowercase));
    Some((count, trim(before_times.unwrap_or(rest))))
}
