//! Who the users are, and how they prove it.

mod credentials;
mod hasher;
mod provision;
mod sign_in;

use std::fmt;

use serde::{Deserialize, Serialize};
use sqlx::{FromRow, PgExecutor, PgPool};
use uuid::Uuid;

pub use self::credentials::{LOGIN_CHARACTERS, Login, PASSWORD_BYTES, Password};
pub use self::hasher::{BCRYPT_COSTS, Hasher, Turn};
pub use self::provision::PROVISION_COUNT_MAX;
pub use self::sign_in::{SignIn, SignedIn};
use crate::audit;

/// Each role may do all that the ones before it may.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, sqlx::Type,
)]
#[serde(rename_all = "lowercase")]
#[sqlx(type_name = "user_role", rename_all = "lowercase")]
pub enum Role {
    Player,
    Moderator,
    Admin,
}

impl fmt::Display for Role {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Player => "player",
            Self::Moderator => "moderator",
            Self::Admin => "admin",
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, FromRow)]
pub struct Account {
    pub id: Uuid,
    pub login: String,
    pub role: Role,
}

#[derive(Debug, thiserror::Error)]
pub enum AccountError {
    #[error(
        "a login has {} to {} ASCII letters, digits, '_', '-' and '.', and begins with a letter or a digit",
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
    #[error("the login or the password is wrong")]
    WrongCredentials,
    #[error("the refresh token is unknown, used or expired")]
    BadRefreshToken,
    #[error("there is no such account")]
    NotFound,
    #[error("another admin must change your role")]
    OwnRole,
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

/// Creates an account for the command line, and enters that in the audit log.
pub async fn create(
    pool: &PgPool,
    login: &str,
    password: &str,
    role: Role,
    bcrypt_cost: u32,
) -> Result<Account, AccountError> {
    let login = Login::parse(login)?;
    let turn = Hasher::new(bcrypt_cost).turn().await?;
    let password_hash = turn.hash(Password::parse(password)?).await?;
    let mut transaction = pool.begin().await?;
    let account = insert(&mut *transaction, &login, &password_hash, role).await?;
    let (target, detail) = (account.id.to_string(), format!("{} as {role}", account.login));
    audit::record(&mut *transaction, None, "create_account", &target, &detail).await?;
    transaction.commit().await?;
    Ok(account)
}

pub async fn get(pool: &PgPool, id: Uuid) -> sqlx::Result<Option<Account>> {
    let select = sqlx::query_as("SELECT id, login, role FROM users WHERE id = $1");
    select.bind(id).fetch_optional(pool).await
}

/// The login of each user, in the order given. It is empty for one who has no account.
pub async fn logins(pool: &PgPool, ids: &[Uuid]) -> sqlx::Result<Vec<String>> {
    sqlx::query_scalar(
        "SELECT coalesce(login, '') FROM unnest($1::uuid[]) WITH ORDINALITY AS asked (id, place)
         LEFT JOIN users USING (id) ORDER BY place",
    )
    .bind(ids)
    .fetch_all(pool)
    .await
}

/// Finds an account for a member of staff. The search enters the audit log even if it finds nothing.
pub async fn look_up(pool: &PgPool, staff: Uuid, login: &str) -> Result<Account, AccountError> {
    let login = Login::parse(login)?;
    let mut transaction = pool.begin().await?;
    let account = find(&mut *transaction, &login).await?.map(|stored| stored.account);
    let target = account.as_ref().map(|account| account.id.to_string()).unwrap_or_default();
    audit::record(&mut *transaction, Some(staff), "find_account", &target, login.as_str()).await?;
    transaction.commit().await?;
    account.ok_or(AccountError::NotFound)
}

/// Admins may not change their own role, so that the last one cannot lock everybody out by a slip.
pub async fn set_role(
    pool: &PgPool,
    staff: Uuid,
    user: Uuid,
    role: Role,
) -> Result<Account, AccountError> {
    if staff == user {
        return Err(AccountError::OwnRole);
    }
    let mut transaction = pool.begin().await?;
    let before: Account =
        sqlx::query_as("SELECT id, login, role FROM users WHERE id = $1 FOR NO KEY UPDATE")
            .bind(user)
            .fetch_optional(&mut *transaction)
            .await?
            .ok_or(AccountError::NotFound)?;
    let update = sqlx::query("UPDATE users SET role = $2 WHERE id = $1").bind(user).bind(role);
    update.execute(&mut *transaction).await?;
    let detail = format!("{} to {role}", before.role);
    audit::record(&mut *transaction, Some(staff), "set_role", &user.to_string(), &detail).await?;
    transaction.commit().await?;
    Ok(Account { role, ..before })
}

#[derive(FromRow)]
struct StoredAccount {
    #[sqlx(flatten)]
    account: Account,
    password_hash: String,
}

async fn find(executor: impl PgExecutor<'_>, login: &Login) -> sqlx::Result<Option<StoredAccount>> {
    sqlx::query_as("SELECT id, login, role, password_hash FROM users WHERE lower(login) = $1")
        .bind(login.folded())
        .fetch_optional(executor)
        .await
}

async fn insert(
    executor: impl PgExecutor<'_>,
    login: &Login,
    password_hash: &str,
    role: Role,
) -> Result<Account, AccountError> {
    sqlx::query_as(
        "INSERT INTO users (id, login, password_hash, role) VALUES ($1, $2, $3, $4)
         ON CONFLICT (lower(login)) DO NOTHING RETURNING id, login, role",
    )
    .bind(Uuid::new_v4())
    .bind(login.as_str())
    .bind(password_hash)
    .bind(role)
    .fetch_optional(executor)
    .await?
    .ok_or(AccountError::LoginTaken)
}
