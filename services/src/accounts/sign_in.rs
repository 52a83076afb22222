//! From a password or a refresh token to a fresh pair of tokens.

use sqlx::PgPool;
use uuid::Uuid;

use super::throttle::Source;
use super::{
    Account, AccountError, Hasher, Login, Password, Role, StoredAccount, Throttle, find, insert,
    load,
};
use crate::tokens::sessions::{Client, Rotation, Session};
use crate::tokens::{self, Credential, Issued, SessionKey, Sessions, Signer, revocations};

#[derive(Clone)]
pub struct SignIn {
    pub pool: PgPool,
    pub hasher: Hasher,
    pub signer: Signer,
    pub sessions: Sessions,
    pub throttle: Throttle,
}

pub struct SignedIn {
    pub account: Account,
    pub access: Issued,
    pub refresh: Issued,
}

/// The last two may be empty.
pub struct Attempt<'a> {
    pub login: &'a str,
    pub password: &'a str,
    pub totp_code: &'a str,
    pub device_token: &'a str,
}

impl SignIn {
    pub async fn register(
        &self,
        login: &str,
        password: &str,
        client: &Client,
    ) -> Result<SignedIn, AccountError> {
        let (login, password) = (Login::parse(login)?, Password::parse(password)?);
        let turn = self.hasher.turn().await?;
        let password_hash = turn.hash(password).await?;
        // The commit comes last: if Redis is down, the login stays free for the retry.
        let mut transaction = self.pool.begin().await?;
        let account = insert(&mut transaction, &login, &password_hash, Role::Player, None).await?;
        let signed_in = self.admit(account, 0, client).await?;
        transaction.commit().await?;
        Ok(signed_in)
    }

    pub async fn log_in(
        &self,
        attempt: Attempt<'_>,
        client: &Client,
    ) -> Result<SignedIn, AccountError> {
        let (Ok(login), Ok(password)) =
            (Login::parse(attempt.login), Password::parse(attempt.password))
        else {
            return Err(AccountError::WrongCredentials);
        };
        let turn = self.hasher.turn().await?;
        let (stored, folded) = (find(&self.pool, &login).await?, login.folded());
        let source = match (self.signer.verify(attempt.device_token), &stored) {
            (Ok(Credential::Device { user, device }), Some(stored))
                if user == stored.account.id =>
            {
                Source::Known(device)
            }
            _ => Source::Address(client.address),
        };
        self.throttle.attempt(&folded, source).await?;
        let hash = stored.as_ref().map(|stored| stored.password_hash.clone());
        let is_right = turn.verify(password, hash).await?;
        let Some(stored) = stored.filter(|_| is_right) else {
            self.throttle.note_failure(&folded).await?;
            return Err(AccountError::WrongCredentials);
        };
        self.throttle.forgive(&folded, source).await?;
        self.spend_code(&stored, attempt.totp_code).await?;
        self.admit(stored.account, stored.session_epoch, client).await
    }

    /// Passes if the account has no TOTP.
    pub(super) async fn spend_code(
        &self,
        stored: &StoredAccount,
        code: &str,
    ) -> Result<(), AccountError> {
        let Some(secret) = &stored.totp_secret else { return Ok(()) };
        if code.is_empty() {
            return Err(AccountError::CodeNeeded);
        }
        let (user, login) = (stored.account.id, stored.account.login.to_lowercase());
        self.throttle.attempt(&login, Source::PasswordHolder).await?;
        let step = secret.step_of(code, tokens::now()).ok_or(AccountError::WrongCode)?;
        let spend = sqlx::query("UPDATE users SET totp_step = $2 WHERE id = $1 AND totp_step < $2");
        if spend.bind(user).bind(step).execute(&self.pool).await?.rows_affected() == 0 {
            return Err(AccountError::WrongCode);
        }
        self.throttle.forgive(&login, Source::PasswordHolder).await
    }

    /// The account is read again, for its present role. That comes first, so an outage of Postgres does not spend the token.
    pub async fn refresh(
        &self,
        token: &str,
        idempotency_key: &str,
    ) -> Result<SignedIn, AccountError> {
        let session = self.sessions.of_token(token).await?.ok_or(AccountError::BadRefreshToken)?;
        let stored =
            load(&self.pool, session.user).await?.filter(|stored| stored.admits(session.key));
        let account = stored.ok_or(AccountError::BadRefreshToken)?.account;
        match self.sessions.rotate(&session, token, idempotency_key).await? {
            Rotation::Done(successor) => self.signed_in(account, session.key, successor),
            Rotation::Ended => Err(AccountError::BadRefreshToken),
            Rotation::Reused => {
                tracing::warn!(user = %session.user, "a refresh token was reused, which ends its session");
                revocations::of_session(&self.pool, session.user, session.key.id).await?;
                Err(AccountError::RefreshTokenReused)
            }
        }
    }

    pub async fn log_out(&self, token: &str) -> Result<(), AccountError> {
        if let Some(Session { user, key, .. }) = self.sessions.of_token(token).await? {
            revocations::of_session(&self.pool, user, key.id).await?;
            self.sessions.end(user, key.id).await?;
        }
        Ok(())
    }

    /// The most recently refreshed first.
    pub async fn list_sessions(&self, user: Uuid) -> Result<Vec<Session>, AccountError> {
        let stored = load(&self.pool, user).await?.ok_or(AccountError::NotFound)?;
        let mut sessions = self.sessions.list(user).await?;
        sessions.retain(|session| stored.admits(session.key));
        Ok(sessions)
    }

    async fn admit(
        &self,
        account: Account,
        epoch: i32,
        client: &Client,
    ) -> Result<SignedIn, AccountError> {
        let (key, refresh) = self.sessions.open(&[(account.id, epoch)], client).await?.remove(0);
        self.signed_in(account, key, refresh)
    }

    pub(super) fn signed_in(
        &self,
        account: Account,
        session: SessionKey,
        refresh: Issued,
    ) -> Result<SignedIn, AccountError> {
        let access = self.signer.access_token(account.id, account.role, session)?;
        Ok(SignedIn { account, access, refresh })
    }
}
