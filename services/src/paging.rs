//! The `page_size` and `page_token` that every listing takes.

use std::str::FromStr;

use croupier_proto::v1::Failure;

use crate::failures;

const PAGE_SIZE_DEFAULT: u32 = 50;
const PAGE_SIZE_MAX: u32 = 500;

pub fn size(asked: u32) -> u32 {
    if asked == 0 { PAGE_SIZE_DEFAULT } else { asked.min(PAGE_SIZE_MAX) }
}

/// The key of the last row of the page before, if there was one.
pub fn parse_token<K: FromStr>(token: &str) -> Result<Option<K>, Failure> {
    let key = (!token.is_empty()).then(|| token.parse()).transpose();
    key.map_err(|_| failures::bad_field("page_token", "from an earlier page"))
}

/// Cuts `rows` down to a page, and returns the next page's token.
/// Ask for one row more than `size`: it shows whether another page follows.
pub fn cut<T, K: ToString>(rows: &mut Vec<T>, size: u32, key: impl Fn(&T) -> K) -> String {
    let has_more = rows.len() > size as usize;
    rows.truncate(size as usize);
    rows.last().filter(|_| has_more).map(|last| key(last).to_string()).unwrap_or_default()
}
