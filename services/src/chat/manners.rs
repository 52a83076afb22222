//! What may be said, and how often.

use std::time::Duration;

use croupier_engine::Timestamp;
use croupier_proto::v1::Failure;
use tonic::Code;
use unicode_normalization::UnicodeNormalization;

use crate::failures;

const CHARS_MAX: usize = 500;
/// Within [`FLOOD_WINDOW`], over all channels.
pub(super) const MESSAGES_IN_WINDOW_MAX: usize = 5;
const FLOOD_WINDOW: Duration = Duration::from_secs(10);
const REPEAT_WINDOW: Duration = Duration::from_secs(30);
/// Below this many letters, capitals are an abbreviation or a cheer: "GG WP".
const SHOUT_LETTERS_MIN: usize = 12;
const CAPITALS_PERCENT_MAX: usize = 70;
const PRIVATE_LINKS_MAX: usize = 2;
/// A bare name with one of these endings is a link. With any other, "Blaster.Blade" would be one too.
const COMMON_DOMAINS: [&str; 14] =
    ["com", "net", "org", "ru", "рф", "su", "io", "gg", "me", "tv", "ly", "xyz", "info", "top"];

/// One of the author's latest messages.
#[derive(sqlx::FromRow)]
pub(super) struct Earlier {
    pub channel: String,
    #[sqlx(try_from = "i64")]
    pub sent_at_ms: u64,
    pub text: String,
}

/// The text as it will be shown.
pub(super) fn check_text(text: &str, is_global: bool) -> Result<String, Failure> {
    let text: String = text.nfc().filter(|&it| !is_direction_control(it)).collect();
    let text = failures::one_line("text", &text, CHARS_MAX)?;
    let refuse = |reason, message: &str| Err(Failure::new(Code::InvalidArgument, reason, message));
    if is_shouted(text) {
        let message = format!("at most {CAPITALS_PERCENT_MAX}% of the letters may be capitals");
        return refuse("TOO_MANY_CAPITALS", &message);
    }
    match count_links(text) {
        1.. if is_global => refuse("TOO_MANY_LINKS", "the global channel takes no links"),
        links if links > PRIVATE_LINKS_MAX => {
            refuse("TOO_MANY_LINKS", &format!("a message may have {PRIVATE_LINKS_MAX} links"))
        }
        _ => Ok(text.into()),
    }
}

/// `latest` is newest first.
pub(super) fn check_pace(
    latest: &[Earlier],
    (channel, text): (&str, &str),
    now: Timestamp,
) -> Result<(), Failure> {
    let within = |window| {
        latest.iter().filter(move |it| now.since(Timestamp::from_millis(it.sent_at_ms)) < window)
    };
    if within(FLOOD_WINDOW).count() >= MESSAGES_IN_WINDOW_MAX {
        let seconds = FLOOD_WINDOW.as_secs();
        let message = format!("the limit is {MESSAGES_IN_WINDOW_MAX} messages in {seconds} s");
        return Err(Failure::new(Code::FailedPrecondition, "FLOODING", message));
    }
    let text = text.to_lowercase();
    if within(REPEAT_WINDOW).any(|it| it.channel == channel && it.text.to_lowercase() == text) {
        let message = format!("you said that less than {} s ago", REPEAT_WINDOW.as_secs());
        return Err(Failure::new(Code::FailedPrecondition, "REPEATED_MESSAGE", message));
    }
    Ok(())
}

/// They could turn the text around them backwards, or break its line.
fn is_direction_control(letter: char) -> bool {
    matches!(letter, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// A word with a digit or a slash is a card's code, a deck's code or a link, and is not counted.
fn is_shouted(text: &str) -> bool {
    let is_code = |word: &&str| word.contains(|it: char| it.is_ascii_digit() || it == '/');
    let letters = || text.split_whitespace().filter(|word| !is_code(word)).flat_map(str::chars);
    let capitals = letters().filter(|it| it.is_uppercase()).count();
    let cased = capitals + letters().filter(|it| it.is_lowercase()).count();
    cased >= SHOUT_LETTERS_MIN && capitals * 100 > cased * CAPITALS_PERCENT_MAX
}

fn count_links(text: &str) -> usize {
    let is_visible =
        |it: &char| !matches!(it, '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}');
    let plain: String = text.nfkc().filter(is_visible).collect();
    plain.to_lowercase().split_whitespace().filter(|word| is_link(word)).count()
}

fn is_link(word: &str) -> bool {
    let mut names = word.split(|it: char| !it.is_alphanumeric() && it != '.' && it != '-');
    let is_domain = |name: &str| {
        let parts = name.trim_matches('.').rsplit_once('.');
        parts.is_some_and(|(host, ending)| !host.ends_with('.') && COMMON_DOMAINS.contains(&ending))
    };
    ["http://", "https://", "www."].iter().any(|start| word.contains(start)) || names.any(is_domain)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn verdict(text: &str, is_global: bool) -> String {
        check_text(text, is_global).unwrap_or_else(|failure| failure.reason)
    }

    #[test]
    fn ordinary_talk_passes_as_it_was_typed() {
        let deck = "croupier://deck/VG1ABCDEFGHIJKLMNOPQRSTUVWXYZ234567";
        let talk =
            ["GG WP", "BT01/002EN or TD01/005EN?", "wait...me too", "<b>v1.2</b>", "好的", deck];
        for text in talk {
            assert_eq!(verdict(text, true), text);
        }
        assert_eq!(verdict("  \u{202E}cafe\u{301} ", true), "café");
    }

    #[test]
    fn shouting_is_refused_in_any_alphabet() {
        for text in ["STAND UP THE VANGUARD", "ПРОДАМ АККАУНТ дёшев"] {
            assert_eq!(verdict(text, false), "TOO_MANY_CAPITALS");
        }
    }

    #[test]
    fn links_stay_out_of_the_global_channel_however_they_are_dressed() {
        let links = [
            "https://a.example",
            "see (WWW.a.example)",
            "a.gg/x",
            "ａ．ｃｏｍ",
            "a.c\u{200B}om",
            "сайт.рф!",
        ];
        for text in links {
            assert_eq!(verdict(text, true), "TOO_MANY_LINKS", "{text}");
            assert_eq!(verdict(text, false), text);
        }
        assert_eq!(verdict("a.com b.com c.com", false), "TOO_MANY_LINKS");
    }

    #[test]
    fn a_message_is_one_line_of_bounded_length() {
        for text in ["", " ", "one\ntwo", "nul\0", &"я".repeat(CHARS_MAX + 1)] {
            assert_eq!(verdict(text, true), "BAD_FIELD");
        }
    }

    #[test]
    fn the_pace_is_judged_by_a_sliding_window() {
        let earlier = |second: u64| Earlier {
            channel: "global".into(),
            sent_at_ms: second * 1000,
            text: format!("At {second}"),
        };
        let latest = [4, 3, 2, 1, 0].map(earlier);
        let reason = |said, at_ms| {
            check_pace(&latest, said, Timestamp::from_millis(at_ms)).err().map(|it| it.reason)
        };
        assert_eq!(reason(("global", "new"), 9_999).unwrap(), "FLOODING");
        assert_eq!(reason(("global", "new"), 10_000), None);
        assert_eq!(reason(("global", "at 4"), 33_999).unwrap(), "REPEATED_MESSAGE");
        assert_eq!(reason(("global", "at 4"), 34_000), None);
        assert_eq!(reason(("team:1", "at 4"), 20_000), None);
    }
}
