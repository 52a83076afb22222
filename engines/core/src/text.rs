//! Text as people type and save it.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1251, WINDOWS_1252};

const EXCERPT_CHARS: usize = 64;

/// The start of what somebody sent, in quotes and escaped, for a message or a log. `{:.64?}` would not cut it.
pub fn excerpt(text: &str) -> String {
    format!("{:?}", text.chars().take(EXCERPT_CHARS).collect::<String>())
}

/// The file's text, with `\n` between its lines and no invisible marks. `None` if it is not text.
pub fn decode(file: &[u8]) -> Option<String> {
    // `decode` lets a byte-order mark overrule the guess.
    let (text, ..) = guess_encoding(file).decode(file);
    let text = text.trim_end_matches(['\0', '\u{1a}']);
    if text.contains('\0') {
        return None;
    }
    let is_invisible = |letter| matches!(letter, '\u{feff}' | '\u{200b}'..='\u{200f}');
    let text = text.replace(is_invisible, "").replace("\r\r\n", "\n").replace("\r\n", "\n");
    Some(text.replace(['\r', '\u{2028}'], "\n"))
}

fn guess_encoding(file: &[u8]) -> &'static Encoding {
    // In UTF-16, the high byte of a Latin or Cyrillic letter is a control character. Other text has next to none.
    let is_high_bytes = |offset| {
        let controls = file.iter().skip(offset).step_by(2).filter(|byte| **byte <= 4);
        controls.count() * 4 > file.len()
    };
    match () {
        () if is_high_bytes(1) => UTF_16LE,
        () if is_high_bytes(0) => UTF_16BE,
        () if str::from_utf8(file).is_ok() => UTF_8,
        () if has_accents(file) => WINDOWS_1252,
        () => WINDOWS_1251,
    }
}

/// Russian letters stand beside each other, and accented ones among plain letters.
fn has_accents(file: &[u8]) -> bool {
    let neighbours = |other: fn(&u8) -> bool| {
        let is_beside = |letter: u8, beside| letter >= 0xC0 && other(&beside);
        file.array_windows()
            .filter(|&&[one, two]| is_beside(one, two) || is_beside(two, one))
            .count()
    };
    neighbours(u8::is_ascii_alphabetic) > neighbours(|byte| *byte >= 0xC0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_excerpt_is_short_and_printable() {
        assert_eq!(excerpt(&"я\0".repeat(1_000)), format!("\"{}\"", r"я\0".repeat(32)));
    }

    #[test]
    fn both_windows_code_pages_are_told_apart() {
        for (text, encoding) in [("Kai;Мисаки\n", WINDOWS_1251), ("José;Zoë\n", WINDOWS_1252)]
        {
            assert_eq!(decode(&encoding.encode(text).0).as_deref(), Some(text));
        }
    }
}
