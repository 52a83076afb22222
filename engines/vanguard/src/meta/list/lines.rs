//! One line of a list that has no header to go by.

use super::index::{Index, Wanted};
use super::sheet;
use crate::content::folded;

/// What stands between a count and its card, with the Cyrillic letter that looks the same.
const TIMES: [char; 6] = ['x', 'X', '×', 'х', 'Х', '*'];
/// Bullets, quotes, brackets and the separators of a sheet.
const PUNCTUATION: &str = " \t-–—•·>\"'«»()[],;:|=";
/// A line of only these words and numbers is a heading.
const HEADING_WORDS: &str = "g grade grades trigger triggers unit units normal card cards main deck \
    decklist list total sum first starting starter vanguard fv heal heals critical criticals draw \
    draws stand stands sentinel sentinels sep грейд триггер триггеры юнит юниты обычные карта карты \
    карт основная колода список всего итого первый стартовый авангард";

pub enum Line<'a> {
    Card {
        wanted: Wanted<'a>,
        count: u32,
    },
    Heading,
    Unknown {
        name: String,
        has_count: bool,
    },
    /// With the rule that it breaks.
    Faulty(&'static str),
}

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

pub fn trim(text: &str) -> &str {
    text.trim_matches(|letter| PUNCTUATION.contains(letter))
}

/// "-2 Wingal", but not "- 2 Wingal" or "Wingal -2", whose dash is a bullet or a separator.
fn is_negative(text: &str) -> bool {
    let opens_negative = |cell: &str| {
        let rest = cell.trim_start_matches([' ', '"']).strip_prefix(['-', '−']);
        rest.is_some_and(|rest| rest.starts_with(char::is_numeric))
    };
    text.split(sheet::SEPARATORS).any(opens_negative)
}

fn is_fraction(text: &str) -> bool {
    let rest = text.trim_start_matches(char::is_numeric).strip_prefix('.');
    rest.is_some_and(|rest| rest.starts_with(char::is_numeric))
}

/// A whole number, as a person or a spreadsheet writes it: `4`, `4x`, `x4` or `4.0`.
pub fn count(text: &str) -> Option<u32> {
    let text =
        text.trim().trim_start_matches(['\'', '=']).trim_matches('"').trim_matches(TIMES).trim();
    let (whole, fraction) = text.split_once(['.', ',']).unwrap_or((text, ""));
    whole.parse().ok().filter(|_| fraction.len() < 3 && fraction.chars().all(|digit| digit == '0'))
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

/// A name, a code, or both in either order.
pub fn find<'a>(subject: &str, index: &Index<'a>) -> Option<Result<Wanted<'a>, &'static str>> {
    if let Some(name_id) = index.name(subject) {
        return Some(Ok(Wanted::Name(name_id)));
    }
    if let Some(printing) = index.code(subject) {
        return Some(Ok(Wanted::Printing(printing)));
    }
    let mut words = subject.split(|letter| letter != '-' && PUNCTUATION.contains(letter));
    let (word, printing) = words.find_map(|word| Some((word, index.code(word)?)))?;
    let is_same = index.name(&subject.replacen(word, "", 1))? == printing.name_id;
    Some(if is_same { Ok(Wanted::Printing(printing)) } else { Err("NAME_AND_CODE_DIFFER") })
}

pub fn is_heading(text: &str, bare: &str) -> bool {
    let text = text.trim().trim_matches(|it| it == '"' || sheet::SEPARATORS.contains(&it));
    let is_set_off = text.ends_with(':') || text.starts_with("==") || text.starts_with("**");
    let is_bracketed = text.starts_with('[') && text.ends_with(']');
    let mut words =
        bare.split(|it: char| !it.is_alphabetic()).filter(|it| !it.is_empty()).peekable();
    let is_known = |word: &str| HEADING_WORDS.split(' ').any(|known| folded(known) == folded(word));
    is_set_off || is_bracketed || (words.peek().is_some() && words.all(is_known))
}
