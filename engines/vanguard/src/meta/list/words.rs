//! What a line and a sheet's cell have in common: counts, names, codes and headings.

use super::index::{Index, Wanted};
use crate::content::folded;

pub const SEPARATORS: [char; 4] = ['\t', ';', '|', ','];
/// What stands between a count and its card, with the Cyrillic letter that looks the same.
pub const TIMES: [char; 6] = ['x', 'X', '×', 'х', 'Х', '*'];
/// Bullets, quotes, brackets and the separators of a sheet.
pub const PUNCTUATION: &str = " \t-–—•·>\"'«»()[],;:|=";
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

pub fn trim(text: &str) -> &str {
    text.trim_matches(|letter| PUNCTUATION.contains(letter))
}

/// A whole number, as a person or a spreadsheet writes it: `4`, `4x`, `x4` or `4.0`.
pub fn count(text: &str) -> Option<u32> {
    let text =
        text.trim().trim_start_matches(['\'', '=']).trim_matches('"').trim_matches(TIMES).trim();
    let (whole, fraction) = text.split_once(['.', ',']).unwrap_or((text, ""));
    whole.parse().ok().filter(|_| fraction.len() < 3 && fraction.chars().all(|digit| digit == '0'))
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
    let text = text.trim().trim_matches(|it| it == '"' || SEPARATORS.contains(&it));
    let is_set_off = text.ends_with(':') || text.starts_with("==") || text.starts_with("**");
    let is_bracketed = text.starts_with('[') && text.ends_with(']');
    let mut words =
        bare.split(|it: char| !it.is_alphabetic()).filter(|it| !it.is_empty()).peekable();
    let is_known = |word: &str| HEADING_WORDS.split(' ').any(|known| folded(known) == folded(word));
    is_set_off || is_bracketed || (words.peek().is_some() && words.all(is_known))
}
