//! All that can go wrong with an account, and what the caller is told of it.

use croupier_proto::v1::Failure;
use tonic::{Code, Status};

use super::{LOGIN_CHARACTERS, PASSWORD_BYTES, PROVISION_COUNT_MAX};
use crate::failures::{self, Refusal};

#[derive(Debug, thiserror::Error)]
pub enum AccountError {
    #[error(
        "a login has {} to {} letters of one script, digits, '_', '-' and '.', and begins with a letter or a digit",
        LOGIN_CHARACTERS.start(),
        LOGIN_CHARACTERS.end()
    )]
    BadLogin,
    #[error(
        "a password has {} to {} bytes of UTF-8 and no NUL; bcrypt would ignore any beyond that",
        PASSWORD_BYTES.start(),
        PASSWORD_BYTES.end()
    )]
    BadPassword,
    #[error("one call provisions 1 to {PROVISION_COUNT_MAX} accounts")]
    BadCount,
    #[error("that login is taken")]
    LoginTaken,
    #[error("that login looks too much like one that is taken")]
    LookAlike,
    #[error("the login or the password is wrong")]
    WrongCredentials,
    #[error("the password is wrong")]
    WrongPassword,
    #[error("too many attempts have failed; try again in {minutes} min")]
    LockedOut { minutes: u64 },
    #[error("the limit is {0} sign-ins a minute")]
    TooManySignIns(u32),
    #[error("this account needs the code from its authenticator")]
    CodeNeeded,
    #[error("the authenticator's code is wrong, or has been used")]
    WrongCode,
    #[error("secret must be one that NewTotpSecret gave")]
    BadSecret,
    #[error("an admin must have TOTP")]
    AdminNeedsTotp,
    #[error("TOTP is {} already", if *.is_enabled { "on" } else { "off" })]
    TotpUnchanged { is_enabled: bool },
    #[error("the reset code is wrong, used or expired")]
    BadResetCode,
    #[error("the refresh token is unknown or expired, or its session has ended")]
    BadRefreshToken,
    #[error("the refresh token had been used, so its session is ended; log in again")]
    RefreshTokenReused,
    #[error("there is no such account")]
    NotFound,
    #[error("another admin must change your role")]
    OwnRole,
    #[error("a staff account cannot be deleted; an admin must first make it a player's")]
    IsStaff,
    #[error("the account must first leave its queue, finish its match or drop from its tournament")]
    IsAwaited,
    #[error("too many passwords are waiting to be checked")]
    Busy,
    #[error("hashing a password failed: {0}")]
    Hashing(String),
    #[error("signing a token failed: {0}")]
    Signing(#[from] jsonwebtoken::errors::Error),
    #[error("Postgres: {0}")]
    Database(#[from] sqlx::Error),
    #[error("Redis: {0}")]
    Cache(#[from] redis::RedisError),
}

impl From<AccountError> for Failure {
    fn from(error: AccountError) -> Self {
        use AccountError::*;
        let (code, reason) = match error {
            BadLogin => (Code::InvalidArgument, "BAD_LOGIN"),
            BadPassword => (Code::InvalidArgument, "BAD_PASSWORD"),
            BadCount | BadSecret => (Code::InvalidArgument, "BAD_FIELD"),
            LoginTaken => (Code::AlreadyExists, "LOGIN_TAKEN"),
            LookAlike => (Code::AlreadyExists, "LOGIN_LOOKS_TAKEN"),
            WrongCredentials => (Code::Unauthenticated, "WRONG_LOGIN_OR_PASSWORD"),
            CodeNeeded => (Code::Unauthenticated, "TOTP_CODE_NEEDED"),
            BadRefreshToken => (Code::Unauthenticated, "BAD_REFRESH_TOKEN"),
            RefreshTokenReused => (Code::Unauthenticated, "REFRESH_TOKEN_REUSED"),
            WrongPassword => (Code::PermissionDenied, "WRONG_PASSWORD"),
            WrongCode => (Code::PermissionDenied, "WRONG_TOTP_CODE"),
            BadResetCode => (Code::PermissionDenied, "BAD_RESET_CODE"),
            LockedOut { .. } => (Code::PermissionDenied, "LOCKED_OUT"),
            NotFound => (Code::NotFound, "ACCOUNT_NOT_FOUND"),
            OwnRole => (Code::FailedPrecondition, "OWN_ROLE"),
            IsStaff => (Code::FailedPrecondition, "STAFF_ACCOUNT"),
            IsAwaited => (Code::FailedPrecondition, "ACCOUNT_BUSY"),
            AdminNeedsTotp => (Code::FailedPrecondition, "ADMIN_NEEDS_TOTP"),
            TotpUnchanged { .. } => (Code::FailedPrecondition, "TOTP_UNCHANGED"),
            TooManySignIns(_) => (Code::ResourceExhausted, "RATE_LIMITED"),
            Busy => (Code::ResourceExhausted, "SIGN_IN_BUSY"),
            Hashing(_) | Signing(_) => return failures::internal(error),
            Database(error) => return failures::database(error),
            Cache(_) => return failures::unavailable(error),
        };
        Self::new(code, reason, error.to_string())
    }
}

impl From<AccountError> for Refusal {
    fn from(error: AccountError) -> Self {
        Self(error.into())
    }
}

impl From<AccountError> for Status {
    fn from(error: AccountError) -> Self {
        Failure::from(error).into()
    }
}
