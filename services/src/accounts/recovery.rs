//! The way back into an account. There is no e-mail: an admin vouches for the user, and hands them a code.

use std::time::Duration;

use data_encoding::BASE32_NOPAD;
use sha2::{Digest, Sha256};
use sqlx::{PgConnection, PgPool};
use uuid::Uuid;

use super::signing_out::end_sessions;
use super::{AccountError, Role, TotpSecret, lock};
use crate::tokens::{self, Issued, random_bytes};
use crate::{audit, database};

const CODE_LIFETIME: Duration = Duration::from_secs(24 * 60 * 60);

/// A code is read out or retyped, so case, spaces and dashes do not count.
pub(super) fn hash_of_code(code: &str) -> Vec<u8> {
    let letters: String = code.chars().filter(char::is_ascii_alphanumeric).collect();
    Sha256::digest(letters.to_uppercase()).to_vec()
}

/// It has 80 bits, so it needs no lockout.
pub async fn issue_code(
    pool: &PgPool,
    staff: Option<Uuid>,
    user: Uuid,
    disables_totp: bool,
) -> Result<Issued, AccountError> {
    let mut transaction = pool.begin().await?;
    if lock(&mut transaction, user).await?.account.role == Role::Admin && disables_totp {
        return Err(AccountError::AdminNeedsTotp);
    }
    let letters = BASE32_NOPAD.encode(&random_bytes::<10>());
    let code = [0, 4, 8, 12].map(|at| &letters[at..at + 4]).join("-");
    let update = sqlx::query(include_str!("issue_code.sql")).bind(user).bind(hash_of_code(&code));
    let update = update.bind(database::millis(CODE_LIFETIME)).bind(disables_totp);
    update.execute(&mut *transaction).await?;
    let detail = if disables_totp { "disables TOTP" } else { "" };
    audit::record(&mut *transaction, staff, "issue_reset_code", &user.to_string(), detail).await?;
    transaction.commit().await?;
    Ok(Issued { token: code, expires_at: tokens::now() + CODE_LIFETIME })
}

pub(super) async fn spend_code(
    db: &mut PgConnection,
    user: Uuid,
    hash: &[u8],
) -> Result<(), AccountError> {
    let spent =
        sqlx::query(include_str!("spend_code.sql")).bind(user).bind(hash).execute(db).await?;
    if spent.rows_affected() == 1 { Ok(()) } else { Err(AccountError::BadResetCode) }
}

/// For the command line, when an admin has lost their authenticator. It ends every session.
pub async fn replace_totp(
    pool: &PgPool,
    user: Uuid,
    secret: &TotpSecret,
) -> Result<(), AccountError> {
    let mut transaction = pool.begin().await?;
    let update = sqlx::query("UPDATE users SET totp_secret = $2, totp_step = 0 WHERE id = $1");
    update.bind(user).bind(secret).execute(&mut *transaction).await?;
    end_sessions(&mut transaction, user, None).await?;
    audit::record(&mut *transaction, None, "replace_totp", &user.to_string(), "").await?;
    Ok(transaction.commit().await?)
}
