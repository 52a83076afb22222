//! What a login and a password may be.

use std::ops::RangeInclusive;

use unicode_normalization::UnicodeNormalization;
use unicode_security::{GeneralSecurityProfile, MixedScript, skeleton};

use super::AccountError;

pub const LOGIN_CHARACTERS: RangeInclusive<usize> = 3..=32;
/// bcrypt reads 72 bytes. A longer password is refused, rather than cut without a word.
pub const PASSWORD_BYTES: RangeInclusive<usize> = 8..=72;

/// Letters of one script, so that no login passes for another by borrowing from a second.
#[derive(Clone, Debug)]
pub struct Login(String);

impl Login {
    /// Normalises it first: spaces around it, full-width letters and decomposed accents make no difference.
    pub fn parse(text: &str) -> Result<Self, AccountError> {
        let login: String = text.trim().nfkc().take(LOGIN_CHARACTERS.end() + 1).collect();
        let is_letter = |it: char| it.is_alphanumeric() && it.identifier_allowed();
        let is_valid = LOGIN_CHARACTERS.contains(&login.chars().count())
            && login.starts_with(is_letter)
            && login.chars().all(|each| is_letter(each) || "_-.".contains(each))
            && login.is_single_script();
        if is_valid { Ok(Self(login)) } else { Err(AccountError::BadLogin) }
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The form in which logins are looked up.
    pub(super) fn folded(&self) -> String {
        self.0.to_lowercase()
    }

    pub(super) fn skeleton(&self) -> String {
        skeleton_of(&self.0)
    }
}

/// The same for names that look alike (Unicode's UTS 39), in any case. As "I" looks like "l", so does "i".
pub(crate) fn skeleton_of(name: &str) -> String {
    let lower = skeleton(name).collect::<String>().to_lowercase();
    skeleton(&lower).collect::<String>().replace('i', "l")
}

/// Has no `Debug`, so that it cannot reach a log.
#[derive(Clone)]
pub struct Password(String);

impl Password {
    pub fn parse(text: &str) -> Result<Self, AccountError> {
        // bcrypt repeats its key with a NUL between, so "x" and "x\0x" would be one password.
        let is_valid = PASSWORD_BYTES.contains(&text.len()) && !text.contains('\0');
        if is_valid { Ok(Self(text.into())) } else { Err(AccountError::BadPassword) }
    }

    pub(super) fn as_bytes(&self) -> &[u8] {
        self.0.as_bytes()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_login_is_short_plain_and_of_one_script() {
        for login in
            ["kai", "Aichi_Sendou", "7th.knight-2", "Мисаки_7", "櫂トシキ", &"a".repeat(32)]
        {
            assert!(Login::parse(login).is_ok(), "{login}");
        }
        for login in
            ["", "ab", "_kai", "two words", "k\u{430}i", "kai\0", "ka\u{200b}i", &"a".repeat(33)]
        {
            assert!(Login::parse(login).is_err(), "{login:?}");
        }
    }

    #[test]
    fn ways_of_typing_a_login_are_one_login() {
        let folded = |text| Login::parse(text).unwrap().folded();
        for typed in [" René ", "RENÉ", "Rene\u{301}", "Ｒｅｎé"] {
            assert_eq!(folded(typed), "rené", "{typed}");
        }
    }

    #[test]
    fn look_alikes_have_one_skeleton() {
        let skeleton = |text| Login::parse(text).unwrap().skeleton();
        let pairs = [
            ("admin", "adrnin"),
            ("bill", "BiII"),
            ("bob", "b0b"),
            ("BOB", "ВОВ"),
            ("pace", "расе"),
        ];
        for (one, other) in pairs {
            assert_eq!(skeleton(one), skeleton(other), "{other}");
        }
        assert_ne!(skeleton("player1"), skeleton("player7"));
    }

    #[test]
    fn a_password_is_measured_in_bytes() {
        assert!(Password::parse(&"é".repeat(36)).is_ok());
        assert!(Password::parse(&"é".repeat(37)).is_err());
        assert!(Password::parse("1234567").is_err());
        assert!(Password::parse("12345678\0").is_err());
    }
}
