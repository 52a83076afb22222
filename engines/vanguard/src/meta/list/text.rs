//! From a file's bytes to plain lines.

use unicode_normalization::UnicodeNormalization;

use super::LIST_BYTES_MAX;

/// Fails with the rule that the file breaks.
pub fn decode(file: &[u8]) -> Result<String, &'static str> {
    if file.len() > LIST_BYTES_MAX {
        return Err("TOO_LARGE");
    }
    let text: String = croupier_engine::text::decode(file).ok_or("NOT_TEXT")?.nfkc().collect();
    Ok(text.replace(['“', '”', '„'], "\""))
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
