//! The names of players and squads, as people type them.

use unicode_normalization::UnicodeNormalization;

use crate::Refusal;

const NAME_CHARS_MAX: usize = 64;

/// With single spaces between its words, and none around them.
pub(crate) fn tidy(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect()
}

/// Equal for two spellings of one name.
pub(crate) fn folded(name: &str) -> String {
    tidy(name).to_lowercase().replace('’', "'").nfkc().collect()
}

pub(crate) fn checked(field: &str, text: &str) -> Result<String, Refusal> {
    let name = tidy(text);
    let is_fit = (1..=NAME_CHARS_MAX).contains(&name.chars().count())
        && !text.trim().contains(char::is_control);
    let expected = format!("one line of 1 to {NAME_CHARS_MAX} characters");
    is_fit.then_some(name).ok_or_else(|| Refusal::bad_field(field, expected))
}
