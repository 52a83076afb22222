//! From a password or a refresh token to a fresh pair of tokens.

use sqlx::PgPool;

use super::{Account, AccountError, Hasher, Login, Password, Role, find, get, insert};
use crate::tokens::{Issued, RefreshTokens, Signer};

#[derive(Clone)]
pub struct SignIn {
    pub pool: PgPool,
    pub hasher: Hasher,
    pub signer: Signer,
    pub refresh_tokens: RefreshTokens,
}

pub struct SignedIn {
    pub account: Account,
    pub access: Issued,
    pub refresh: Issued,
}

impl SignIn {
    pub async fn register(&self, login: &str, password: &str) -> Result<SignedIn, AccountError> {
        let (login, password) = (Login::parse(login)?, Password::parse(password)?);
        let turn = self.hasher.turn().await?;
        let password_hash = turn.hash(password).await?;
        // The commit comes last: if Redis is down, the login stays free for the retry.
        let mut transaction = self.pool.begin().await?;
        let account = insert(&mut *transaction, &login, &password_hash, Role::Player).await?;
        let signed_in = self.admit(account).await?;
        transaction.commit().await?;
        Ok(signed_in)
    }

    pub async fn log_in(&self, login: &str, password: &str) -> Result<SignedIn, AccountError> {
        let (Ok(login), Ok(password)) = (Login::parse(login), Password::parse(password)) else {
            return Err(AccountError::WrongCredentials);
        };
        let turn = self.hasher.turn().await?;
        let stored = find(&self.pool, &login).await?;
        let (account, hash) = stored.map(|stored| (stored.account, stored.password_hash)).unzip();
        let is_right = turn.verify(password, hash).await?;
        self.admit(account.filter(|_| is_right).ok_or(AccountError::WrongCredentials)?).await
    }

    /// The account is read again, for its present role. That comes first, so an outage of Postgres does not spend the token.
    pub async fn refresh(&self, token: &str) -> Result<SignedIn, AccountError> {
        let user = self.refresh_tokens.owner(token).await?.ok_or(AccountError::BadRefreshToken)?;
        let account = get(&self.pool, user).await?.ok_or(AccountError::BadRefreshToken)?;
        let successor = self.refresh_tokens.rotate(token).await?;
        self.signed_in(account, successor.ok_or(AccountError::BadRefreshToken)?)
    }

    pub async fn log_out(&self, token: &str) -> Result<(), AccountError> {
        Ok(self.refresh_tokens.revoke(token).await?)
    }

    async fn admit(&self, account: Account) -> Result<SignedIn, AccountError> {
        let refresh = self.refresh_tokens.issue(account.id).await?;
        self.signed_in(account, refresh)
    }

    pub(super) fn signed_in(
        &self,
        account: Account,
        refresh: Issued,
    ) -> Result<SignedIn, AccountError> {
        let access = self.signer.access_token(account.id, account.role)?;
        Ok(SignedIn { account, access, refresh })
    }
}
