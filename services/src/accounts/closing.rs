//! Deleting an account. It is closed at once, and `privacy::erasure` then takes its data.

use croupier_proto::v1::DeleteAccountRequest;
use sqlx::PgPool;
use uuid::Uuid;

use super::signing_out::end_sessions;
use super::{AccountError, Role, SignIn, lock};
use crate::audit;

impl SignIn {
    pub async fn delete_account(
        &self,
        user: Uuid,
        session: Uuid,
        DeleteAccountRequest { password, totp_code }: DeleteAccountRequest,
    ) -> Result<(), AccountError> {
        let (_, stored) = self.confirm(user, session, &password).await?;
        match self.spend_code(&stored, &totp_code).await {
            // The caller is signed in, and must not take this for a refusal of their token.
            Err(AccountError::CodeNeeded) => return Err(AccountError::WrongCode),
            spent => spent?,
        }
        close(&self.pool, Some(user), user).await
    }
}

/// Ends the account's credentials and frees its login. `by` is `None` for the command line.
pub async fn close(pool: &PgPool, by: Option<Uuid>, user: Uuid) -> Result<(), AccountError> {
    let mut transaction = pool.begin().await?;
    if lock(&mut transaction, user).await?.account.role != Role::Player {
        return Err(AccountError::IsStaff);
    }
    let is_awaited = sqlx::query_scalar(include_str!("is_awaited.sql")).bind(user);
    let is_awaited: bool = is_awaited.fetch_one(&mut *transaction).await?;
    if is_awaited {
        return Err(AccountError::IsAwaited);
    }
    sqlx::query(include_str!("close.sql")).bind(user).execute(&mut *transaction).await?;
    end_sessions(&mut transaction, user, None).await?;
    audit::record(&mut *transaction, by, "delete_account", &user.to_string(), "").await?;
    Ok(transaction.commit().await?)
}
