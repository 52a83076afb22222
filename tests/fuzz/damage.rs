//! Damage to bytes. It favours whole words and lines, which get further into a parser than noise does.

use std::fmt;
use std::ops::{Deref, Range};

use fastrand::Rng;

const NUMBERS: [&str; 14] = [
    "0",
    "1",
    "-1",
    "7",
    "99",
    "255",
    "256",
    "65536",
    "2147483647",
    "-2147483648",
    "4294967295",
    "9223372036854775807",
    "18446744073709551615",
    "1e999",
];
/// Syntax, and letters that change their length or number when they are folded or normalised.
const SIGNS: &str = "\0\t\n\r \"'`\\/,;|:.-=#*&![]{}()x×ßİﷺ٣½я\u{301}\u{202e}\u{feff}\u{10ffff}";

#[derive(Clone, PartialEq)]
pub struct Damaged(pub Vec<u8>);

impl Damaged {
    /// One of `samples`, with up to three injuries.
    pub fn of(samples: &[impl AsRef<[u8]>], random: &mut Rng) -> Self {
        let pick = |random: &mut Rng| samples[random.usize(..samples.len())].as_ref();
        let mut bytes = pick(random).to_vec();
        for _ in 0..random.usize(1..=3) {
            let (place, donor) = (piece(&bytes, random), pick(random));
            let replacement = replacement(&bytes[place.clone()], donor, random);
            bytes.splice(place, replacement);
        }
        Self(bytes)
    }

    pub fn text(&self) -> String {
        String::from_utf8_lossy(self).into()
    }
}

impl Deref for Damaged {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.0
    }
}

impl fmt::Debug for Damaged {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "b\"{}\"", self.escape_ascii())
    }
}

/// A gap, a byte, a number, a word, a line or the rest.
fn piece(bytes: &[u8], random: &mut Rng) -> Range<usize> {
    let at = random.usize(..=bytes.len());
    let around = |at: usize, belongs: fn(&u8) -> bool| {
        let before = bytes[..at].iter().rev().take_while(|byte| belongs(byte)).count();
        at - before..at + bytes[at..].iter().take_while(|byte| belongs(byte)).count()
    };
    let next_digit = bytes[at..].iter().position(u8::is_ascii_digit).unwrap_or_default();
    match random.u8(..12) {
        0..2 => at..at,
        2..4 => at..bytes.len().min(at + 1),
        4..7 => around(at + next_digit, u8::is_ascii_digit),
        7..9 => around(at, |byte| byte.is_ascii_alphanumeric() || *byte == b'_'),
        9..11 => around(at, |byte| *byte != b'\n'),
        _ => at..bytes.len(),
    }
}

fn replacement(old: &[u8], donor: &[u8], random: &mut Rng) -> Vec<u8> {
    let is_number = old.first().is_some_and(u8::is_ascii_digit);
    let sign = random.choice(SIGNS.chars().collect::<Vec<_>>()).unwrap().to_string();
    match random.u8(..12) {
        choice if choice == 0 || (is_number && choice < 8) => {
            random.choice(NUMBERS).unwrap().into()
        }
        1 => Vec::new(),
        2 => old[..old.len().min(100)].repeat(random.usize(2..50)),
        3 => sign.repeat(random.usize(2..300)).into(),
        4 | 5 => sign.into(),
        6 => vec![random.u8(..)],
        // The greatest varint.
        7 => [&[0xff; 9][..], &[1]].concat(),
        _ => donor[piece(donor, random)].to_vec(),
    }
}
