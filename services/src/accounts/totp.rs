//! One-time codes from an authenticator app (RFC 6238).

use std::ops::RangeInclusive;

use croupier_engine::Timestamp;
use data_encoding::BASE32_NOPAD;
use totp_rs::{Builder, Totp};

use super::AccountError;
use crate::tokens::random_bytes;

const DIGITS: u8 = 6;
const SECRET_BYTES: RangeInclusive<usize> = 16..=64;

/// Has no `Debug`, so that it cannot reach a log.
#[derive(Clone, sqlx::Type)]
#[sqlx(transparent)]
pub struct TotpSecret(pub(super) Vec<u8>);

impl TotpSecret {
    pub fn generate() -> Self {
        Self(random_bytes::<20>().into())
    }

    pub fn parse(base32: &str) -> Result<Self, AccountError> {
        let bytes = BASE32_NOPAD.decode(base32.trim().to_uppercase().as_bytes()).ok();
        let bytes = bytes.filter(|bytes| SECRET_BYTES.contains(&bytes.len()));
        bytes.map(Self).ok_or(AccountError::BadSecret)
    }

    pub fn to_base32(&self) -> String {
        BASE32_NOPAD.encode(&self.0)
    }

    /// What an app reads from a QR code.
    pub fn uri(&self, login: &str) -> String {
        let login: String = form_urlencoded::byte_serialize(login.as_bytes()).collect();
        format!("otpauth://totp/Croupier:{login}?secret={}&issuer=Croupier", self.to_base32())
    }

    pub fn code_at(&self, time: Timestamp) -> String {
        self.generator(DIGITS).generate(time.millis() / 1000).to_string()
    }

    /// The time step of the code, which may be one before or after the present one. Apps show it with a space.
    pub(super) fn step_of(&self, code: &str, now: Timestamp) -> Option<i64> {
        let step = self.generator(DIGITS).check(&code.replace(' ', ""), now.millis() / 1000);
        step.map(u64::cast_signed)
    }

    fn generator(&self, digits: u8) -> Totp {
        Builder::new()
            .with_secret(&self.0[..])
            .with_digits(digits)
            .with_skew(1)
            .build_noncompliant()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn secret() -> TotpSecret {
        TotpSecret(b"12345678901234567890".into())
    }

    #[test]
    fn codes_are_those_of_the_rfc() {
        let eight_digits = secret().generator(8);
        assert_eq!(eight_digits.generate(59).to_string(), "94287082");
        assert_eq!(eight_digits.generate(1_111_111_109).to_string(), "07081804");
        assert_eq!(secret().code_at(Timestamp::from_millis(1_111_111_109_000)), "081804");
    }

    #[test]
    fn a_code_is_taken_one_step_early_or_late() {
        let step_at =
            |seconds: u64| secret().step_of("287 082", Timestamp::from_millis(seconds * 1000));
        assert_eq!([0, 59, 89, 90].map(step_at), [Some(1), Some(1), Some(1), None]);
    }
}
