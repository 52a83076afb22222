//! Players in bulk for load tests, which could not wait for one bcrypt each.

use sqlx::{PgConnection, PgPool};
use uuid::Uuid;

use super::{AccountError, Login, Password, SignIn, SignedIn, StoredAccount};
use crate::audit;
use crate::tokens::sessions::Client;

/// With their tokens, this many fit in the 4 MiB that gRPC clients accept by default.
pub const PROVISION_COUNT_MAX: u32 = 5000;

impl SignIn {
    /// Signs in the players `prefix0`, `prefix1` and so on, creating those that are missing.
    ///
    /// An account that exists is included only if it is a player with the batch's one password hash,
    /// so this is no way into anybody else's.
    pub async fn provision(
        &self,
        staff: Uuid,
        prefix: &str,
        count: u32,
        password: &str,
        client: &Client,
    ) -> Result<Vec<SignedIn>, AccountError> {
        if !(1..=PROVISION_COUNT_MAX).contains(&count) {
            return Err(AccountError::BadCount);
        }
        let logins = (0..count).map(|number| Login::parse(&format!("{prefix}{number}")));
        let logins = logins.collect::<Result<Vec<_>, _>>()?;
        let password_hash = self.batch_hash(&logins, Password::parse(password)?).await?;

        let mut transaction = self.pool.begin().await?;
        let accounts = insert_missing(&mut transaction, &logins, &password_hash).await?;
        if accounts.len() < logins.len() {
            return Err(AccountError::LoginTaken);
        }
        let detail = format!("{count} accounts");
        audit::record(&mut *transaction, Some(staff), "provision_accounts", prefix, &detail)
            .await?;
        let users: Vec<_> = accounts.iter().map(|it| (it.account.id, it.session_epoch)).collect();
        let sessions = self.sessions.open(&users, client).await?;
        transaction.commit().await?;

        let pairs = accounts.into_iter().zip(sessions);
        pairs.map(|(stored, (key, refresh))| self.signed_in(stored.account, key, refresh)).collect()
    }

    /// The hash that an earlier call gave these logins, or else a new one.
    async fn batch_hash(
        &self,
        logins: &[Login],
        password: Password,
    ) -> Result<String, AccountError> {
        let turn = self.hasher.turn().await?;
        let Some(hash) = any_hash(&self.pool, logins).await? else {
            return turn.hash(password).await;
        };
        let is_right = turn.verify(password, Some(hash.clone())).await?;
        if is_right { Ok(hash) } else { Err(AccountError::LoginTaken) }
    }
}

async fn any_hash(pool: &PgPool, logins: &[Login]) -> sqlx::Result<Option<String>> {
    sqlx::query_scalar("SELECT password_hash FROM users WHERE login_folded = ANY($1) LIMIT 1")
        .bind(logins.iter().map(Login::folded).collect::<Vec<_>>())
        .fetch_optional(pool)
        .await
}

/// Returns, in the order of `logins`, those that are now players with this hash and no TOTP.
async fn insert_missing(
    connection: &mut PgConnection,
    logins: &[Login],
    password_hash: &str,
) -> sqlx::Result<Vec<StoredAccount>> {
    let folded: Vec<_> = logins.iter().map(Login::folded).collect();
    sqlx::query(include_str!("insert_missing.sql"))
        .bind(logins.iter().map(Login::as_str).collect::<Vec<_>>())
        .bind(&folded)
        .bind(logins.iter().map(Login::skeleton).collect::<Vec<_>>())
        .bind(password_hash)
        .execute(&mut *connection)
        .await?;
    let select = sqlx::query_as(concat!(include_str!("select.sql"), include_str!("of_batch.sql")));
    select.bind(folded).bind(password_hash).fetch_all(connection).await
}
