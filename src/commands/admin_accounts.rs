//! `croupier admin`'s chores on accounts.

use std::fs::File;
use std::io::{IsTerminal, Write, stdin};
use std::os::unix::fs::OpenOptionsExt;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use croupier_services::accounts::{self, Role, TotpSecret, recovery};
use croupier_services::audit;
use croupier_services::privacy::export;
use serde_json::{Value, json};
use sqlx::PgPool;
use uuid::Uuid;

const PASSWORD_VARIABLE: &str = "CROUPIER_ADMIN_PASSWORD";

#[derive(clap::Subcommand)]
pub(super) enum Chore {
    /// Create a staff account, with the password in CROUPIER_ADMIN_PASSWORD or on standard input
    Create {
        /// The new account's login
        login: String,
        /// What the account may do
        #[arg(long, value_enum, default_value_t = StaffRole::Admin)]
        role: StaffRole,
    },
    /// Issue a one-time code with which a user can set a new password
    ResetCode {
        /// The account's login
        login: String,
        /// The reset also turns TOTP off. Not for an admin
        #[arg(long)]
        disable_totp: bool,
    },
    /// Give an account a new TOTP secret, and end its sessions
    ResetTotp {
        /// The account's login
        login: String,
    },
    /// Write a copy of an account's data to a new file, as JSON Lines
    ExportAccount {
        /// The account's login
        login: String,
        /// The file to create
        file: PathBuf,
    },
    /// Delete a player's account for good. A running node then erases its data
    DeleteAccount {
        /// The account's login
        login: String,
        /// Confirms that it cannot be undone
        #[arg(long, required = true)]
        yes: bool,
    },
}

#[derive(Clone, Copy, clap::ValueEnum)]
pub(super) enum StaffRole {
    Organizer,
    Moderator,
    Admin,
}

pub(super) async fn run(chore: Chore, pool: &PgPool, bcrypt_cost: u32) -> Result<Value> {
    let account_of = async |login: &str| {
        accounts::with_login(pool, login).await.with_context(|| format!("cannot find `{login}`"))
    };
    match chore {
        Chore::Create { login, role } => create(pool, &login, role, bcrypt_cost).await,
        Chore::ResetCode { login, disable_totp } => {
            let issued =
                recovery::issue_code(pool, None, account_of(&login).await?.id, disable_totp)
                    .await?;
            Ok(json!({"code": issued.token, "expires_at_ms": issued.expires_at.millis()}))
        }
        Chore::ResetTotp { login } => {
            let (account, secret) = (account_of(&login).await?, TotpSecret::generate());
            recovery::replace_totp(pool, account.id, &secret).await?;
            Ok(json!({"totp": enrolment(&secret, &account.login)}))
        }
        Chore::ExportAccount { login, file } => {
            let user = account_of(&login).await?.id;
            let exported = export_to(&file, pool, user).await;
            exported.with_context(|| format!("cannot export to {}", file.display()))?;
            Ok(json!({"exported": user, "file": file}))
        }
        Chore::DeleteAccount { login, yes: _ } => {
            let user = account_of(&login).await?.id;
            let closed = accounts::close(pool, None, user).await;
            closed.with_context(|| format!("cannot delete `{login}`"))?;
            Ok(json!({"deleted": user}))
        }
    }
}

async fn export_to(path: &Path, pool: &PgPool, user: Uuid) -> Result<()> {
    let mut file = File::options().write(true).create_new(true).mode(0o600).open(path)?;
    audit::record(pool, None, "export_account", &user.to_string(), "").await?;
    let mut token = String::new();
    loop {
        let page = export::page(pool, user, &token).await?;
        file.write_all(page.lines.as_bytes())?;
        token = page.next_page_token;
        if token.is_empty() {
            return Ok(());
        }
    }
}

/// The only time that the secret is shown.
fn enrolment(secret: &TotpSecret, login: &str) -> Value {
    json!({"secret": secret.to_base32(), "uri": secret.uri(login)})
}

async fn create(pool: &PgPool, login: &str, role: StaffRole, bcrypt_cost: u32) -> Result<Value> {
    let (role, totp) = match role {
        StaffRole::Organizer => (Role::Organizer, None),
        StaffRole::Moderator => (Role::Moderator, None),
        StaffRole::Admin => (Role::Admin, Some(TotpSecret::generate())),
    };
    let account =
        accounts::create(pool, login, &read_password()?, role, totp.as_ref(), bcrypt_cost).await;
    let account = account.with_context(|| format!("cannot create `{login}`"))?;
    let totp = totp.map(|secret| enrolment(&secret, &account.login));
    Ok(json!({"id": account.id, "login": account.login, "role": account.role, "totp": totp}))
}

/// Never an argument, which any user could read, nor typed where it would show.
fn read_password() -> Result<String> {
    if let Ok(password) = std::env::var(PASSWORD_VARIABLE) {
        return Ok(password);
    }
    let line = if stdin().is_terminal() { None } else { stdin().lines().next() };
    let line = line.with_context(|| format!("pipe the password in, or set {PASSWORD_VARIABLE}"))?;
    line.context("cannot read the password")
}
