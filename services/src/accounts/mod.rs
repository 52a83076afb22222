//! Who the users are, and how they prove it.

mod closing;
mod credentials;
mod error;
mod hasher;
mod provision;
pub mod recovery;
mod security;
mod sign_in;
mod signing_out;
mod throttle;
mod totp;

use std::fmt;

use croupier_proto::v1;
use serde::{Deserialize, Serialize};
use sqlx::{FromRow, PgConnection, PgExecutor, PgPool};
use uuid::Uuid;

pub use self::closing::close;
pub(crate) use self::credentials::skeleton_of;
pub use self::credentials::{LOGIN_CHARACTERS, Login, PASSWORD_BYTES, Password};
pub use self::error::AccountError;
pub use self::hasher::{BCRYPT_COSTS, Hasher, Turn};
pub use self::provision::PROVISION_COUNT_MAX;
pub use self::sign_in::{Attempt, SignIn, SignedIn};
pub use self::throttle::{Lockout, Throttle};
pub use self::totp::TotpSecret;
use crate::audit;
use crate::tokens::SessionKey;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, sqlx::Type)]
#[serde(rename_all = "lowercase")]
#[sqlx(type_name = "user_role", rename_all = "lowercase")]
pub enum Role {
    Player,
    Organizer,
    Moderator,
    Admin,
}

impl Role {
    /// Every role may do what a player may, and an admin may do all.
    pub fn covers(self, needed: Self) -> bool {
        self == needed || self == Self::Admin || needed == Self::Player
    }
}

impl From<Role> for v1::Role {
    fn from(role: Role) -> Self {
        match role {
            Role::Player => Self::Player,
            Role::Organizer => Self::Organizer,
            Role::Moderator => Self::Moderator,
            Role::Admin => Self::Admin,
        }
    }
}

impl fmt::Display for Role {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Player => "player",
            Self::Organizer => "organizer",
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
    pub has_totp: bool,
}

/// Creates an account for the command line, and enters that in the audit log. An admin needs `totp`.
pub async fn create(
    pool: &PgPool,
    login: &str,
    password: &str,
    role: Role,
    totp: Option<&TotpSecret>,
    bcrypt_cost: u32,
) -> Result<Account, AccountError> {
    let login = Login::parse(login)?;
    let turn = Hasher::new(bcrypt_cost).turn().await?;
    let password_hash = turn.hash(Password::parse(password)?).await?;
    let mut transaction = pool.begin().await?;
    let account = insert(&mut transaction, &login, &password_hash, role, totp).await?;
    let (target, detail) = (account.id.to_string(), format!("{} as {role}", account.login));
    audit::record(&mut *transaction, None, "create_account", &target, &detail).await?;
    transaction.commit().await?;
    Ok(account)
}

pub async fn get(pool: &PgPool, id: Uuid) -> sqlx::Result<Option<Account>> {
    Ok(load(pool, id).await?.map(|stored| stored.account))
}

pub async fn with_login(
    executor: impl PgExecutor<'_>,
    login: &str,
) -> Result<Account, AccountError> {
    let stored = find(executor, &Login::parse(login)?).await?;
    Ok(stored.ok_or(AccountError::NotFound)?.account)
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
    let before = lock(&mut transaction, user).await?.account;
    if role == Role::Admin && !before.has_totp {
        return Err(AccountError::AdminNeedsTotp);
    }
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
    totp_secret: Option<TotpSecret>,
    session_epoch: i32,
    kept_session: Option<Uuid>,
}

impl StoredAccount {
    fn admits(&self, session: SessionKey) -> bool {
        session.epoch == self.session_epoch || self.kept_session == Some(session.id)
    }
}

macro_rules! select_account {
    ($condition:literal) => {
        sqlx::query_as(concat!(include_str!("select.sql"), $condition))
    };
}

async fn find(executor: impl PgExecutor<'_>, login: &Login) -> sqlx::Result<Option<StoredAccount>> {
    select_account!("WHERE login_folded = $1").bind(login.folded()).fetch_optional(executor).await
}

async fn load(executor: impl PgExecutor<'_>, id: Uuid) -> sqlx::Result<Option<StoredAccount>> {
    select_account!("WHERE id = $1").bind(id).fetch_optional(executor).await
}

async fn lock(connection: &mut PgConnection, id: Uuid) -> Result<StoredAccount, AccountError> {
    let select = select_account!("WHERE id = $1 FOR NO KEY UPDATE").bind(id);
    select.fetch_optional(connection).await?.ok_or(AccountError::NotFound)
}

async fn insert(
    connection: &mut PgConnection,
    login: &Login,
    password_hash: &str,
    role: Role,
    totp: Option<&TotpSecret>,
) -> Result<Account, AccountError> {
    let id = Uuid::new_v4();
    sqlx::query(include_str!("insert.sql"))
        .bind(id)
        .bind(login.as_str())
        .bind(login.folded())
        .bind(login.skeleton())
        .bind(password_hash)
        .bind(role)
        .bind(totp)
        .execute(&mut *connection)
        .await?;
    match find(connection, login).await? {
        Some(stored) if stored.account.id == id => Ok(stored.account),
        Some(_) => Err(AccountError::LoginTaken),
        None => Err(AccountError::LookAlike),
    }
}
