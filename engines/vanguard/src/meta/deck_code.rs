//! A deck as one word. Version 1 is `VG1` and then, in Base32: for each printing in order of number, the
//! step from the number before and the count, as varints; and two bytes of the SHA-256 of those.

use data_encoding::BASE32_NOPAD;
use prost::encoding::{decode_varint, encode_varint};
use sha2::{Digest, Sha256};

use super::Cards;
use crate::Vanguard;

/// The version follows, as one digit.
pub const CODE_PREFIX: &str = "VG";
const VERSION: char = '1';
const CHECK_BYTES: usize = 2;

#[derive(Debug, PartialEq, Eq)]
pub(super) enum CodeFault {
    Damaged,
    NewerVersion,
}

impl Vanguard {
    /// `None` if the content lacks one of the printings.
    pub fn deck_code(&self, cards: &Cards) -> Option<String> {
        let numbered =
            cards.iter().map(|(code, &count)| Some((self.printing(code)?.number, count)));
        let mut lines: Vec<_> = numbered.collect::<Option<_>>()?;
        lines.sort_unstable();
        let (mut bytes, mut previous) = (Vec::new(), 0);
        for (number, count) in lines {
            encode_varint(u64::from(number - previous), &mut bytes);
            encode_varint(count.into(), &mut bytes);
            previous = number;
        }
        bytes.extend_from_slice(&Sha256::digest(&bytes)[..CHECK_BYTES]);
        Some(format!("{CODE_PREFIX}{VERSION}{}", BASE32_NOPAD.encode(&bytes)))
    }
}

/// The printings' numbers and counts, if a word of `text` is a deck code. It may be part of a link.
pub(super) fn find(text: &str) -> Option<Result<Vec<(u32, u32)>, CodeFault>> {
    let text = text.to_ascii_uppercase();
    text.split(|letter: char| !letter.is_ascii_alphanumeric()).find_map(|word| {
        let (version, body) = word.strip_prefix(CODE_PREFIX)?.split_at_checked(1)?;
        let is_code = version.starts_with(|it: char| it.is_ascii_digit()) && body.len() >= 4;
        is_code.then(|| match version.starts_with(VERSION) {
            true => decode(body).ok_or(CodeFault::Damaged),
            false => Err(CodeFault::NewerVersion),
        })
    })
}

fn decode(body: &str) -> Option<Vec<(u32, u32)>> {
    let bytes = BASE32_NOPAD.decode(body.as_bytes()).ok()?;
    let (mut rest, check) = bytes.split_last_chunk::<CHECK_BYTES>()?;
    if !Sha256::digest(rest).starts_with(check) {
        return None;
    }
    let (mut lines, mut number) = (Vec::new(), 0_u32);
    while !rest.is_empty() {
        let mut next = || u32::try_from(decode_varint(&mut rest).ok()?).ok();
        number = number.checked_add(next()?)?;
        lines.push((number, next()?));
    }
    Some(lines)
}
