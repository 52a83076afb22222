//! What a login and a password may be.

use std::ops::RangeInclusive;

use super::AccountError;

pub const LOGIN_CHARACTERS: RangeInclusive<usize> = 3..=32;
/// bcrypt reads 72 bytes. A longer password is refused, rather than cut without a word.
pub const PASSWORD_BYTES: RangeInclusive<usize> = 8..=72;

/// ASCII only, so that no login can pass for another by borrowing a letter from a second script.
#[derive(Clone, Debug)]
pub struct Login(String);

impl Login {
    pub fn parse(text: &str) -> Result<Self, AccountError> {
        let is_valid = LOGIN_CHARACTERS.contains(&text.len())
            && text.starts_with(|first: char| first.is_ascii_alphanumeric())
            && text.chars().all(|each| each.is_ascii_alphanumeric() || "_-.".contains(each));
        if is_valid { Ok(Self(text.into())) } else { Err(AccountError::BadLogin) }
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The form in which logins are compared.
    pub(super) fn folded(&self) -> String {
        self.0.to_ascii_lowercase()
    }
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
    fn a_login_is_short_plain_ascii() {
        for login in ["kai", "Aichi_Sendou", "7th.knight-2", &"a".repeat(32)] {
            assert!(Login::parse(login).is_ok(), "{login}");
        }
        for login in ["", "ab", "_kai", "two words", "k\u{430}i", "kai\0", &"a".repeat(33)] {
            assert!(Login::parse(login).is_err(), "{login:?}");
        }
    }

    #[test]
    fn a_password_is_measured_in_bytes() {
        assert!(Password::parse(&"é".repeat(36)).is_ok());
        assert!(Password::parse(&"é".repeat(37)).is_err());
        assert!(Password::parse("1234567").is_err());
        assert!(Password::parse("12345678\0").is_err());
    }
}
