//! From a file's bytes to plain lines.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1251};
use unicode_normalization::UnicodeNormalization;

use super::LIST_BYTES_MAX;

/// Fails with the rule that the file breaks.
pub fn decode(file: &[u8]) -> Result<String, &'static str> {
    if file.len() > LIST_BYTES_MAX {
        return Err("TOO_LARGE");
    }
    // `decode` lets a byte-order mark overrule the guess.
    let (text, ..) = guess_encoding(file).decode(file);
    let text = text.trim_end_matches(['\0', '\u{1a}']);
    if text.contains('\0') {
        return Err("NOT_TEXT");
    }
    let is_invisible = |letter: &char| matches!(letter, '\u{feff}' | '\u{200b}'..='\u{200f}');
    let text: String = text.nfkc().filter(|letter| !is_invisible(letter)).collect();
    let text = text.replace("\r\r\n", "\n").replace("\r\n", "\n");
    Ok(text.replace(['\r', '\u{2028}'], "\n").replace(['“', '”', '„'], "\""))
}

/// In UTF-16, the high byte of a Latin or Cyrillic letter is a control character. Other text has next to none.
fn guess_encoding(file: &[u8]) -> &'static Encoding {
    let is_high_bytes = |offset| {
        let controls = file.iter().skip(offset).step_by(2).filter(|byte| **byte <= 4);
        controls.count() * 4 > file.len()
    };
    match () {
        () if is_high_bytes(1) => UTF_16LE,
        () if is_high_bytes(0) => UTF_16BE,
        () if str::from_utf8(file).is_ok() => UTF_8,
        // What Russian Windows calls ANSI. Its quotes and dashes are those of the Western code page too.
        () => WINDOWS_1251,
    }
}

pub fn without_comment(line: &str) -> &str {
    let mut line = line.trim_end();
    // The first cell of a sheet's header is often "#", and a link has "//".
    let is_header = super::Columns::of_header(line).is_some();
    for mark in ["#", "//"].into_iter().filter(|_| !is_header) {
        let opens_comment = |&(at, _): &(usize, _)| {
            line[..at].chars().next_back().is_none_or(|before| " \t\"".contains(before))
        };
        if let Some((at, _)) = line.match_indices(mark).find(opens_comment) {
            line = &line[..at];
        }
    }
    line
}

/// Rules and a spreadsheet's empty rows too.
pub fn is_blank(line: &str) -> bool {
    !line.contains(char::is_alphanumeric)
}
