//! Changing a password or TOTP, and ending sessions.
//!
//! bcrypt is too slow for an actor, so each has two halves: the gateway checks the caller's proof and
//! returns a change, which the user's actor then makes. It returns `None` if that key has made it already.

use croupier_proto::cluster::v1::set_password::Authority;
use croupier_proto::cluster::v1::{Done, SetPassword, SetTotp};
use croupier_proto::v1::{
    ChangePasswordRequest, DisableTotpRequest, EnableTotpRequest, EndSessionRequest,
    EndSessionResponse, LogoutEverywhereRequest, LogoutEverywhereResponse, ResetPasswordRequest,
};
use uuid::Uuid;

use super::signing_out::end_sessions;
use super::throttle::Source;
use super::{
    AccountError, Login, Password, Role, SignIn, StoredAccount, TotpSecret, Turn, find, load, lock,
    recovery,
};
use crate::failures::{self, Answer};
use crate::tokens::{self, revocations};
use crate::visit::receipts::Receipt;
use crate::visit::{Change, Visit};

impl SignIn {
    pub async fn change_password(
        &self,
        user: Uuid,
        session: Uuid,
        request: ChangePasswordRequest,
    ) -> Answer<Option<SetPassword>> {
        let ChangePasswordRequest { idempotency_key, password, new_password } = request;
        let new_password = Password::parse(&new_password)?;
        let authority = Some(Authority::SessionId(session.into()));
        let change = SetPassword { idempotency_key, authority, ..SetPassword::default() };
        if self.is_made(user, &change).await? {
            return Ok(None);
        }
        let (turn, _) = self.confirm(user, session, &password).await?;
        Ok(Some(SetPassword { password_hash: turn.hash(new_password).await?, ..change }))
    }

    /// The change is for the returned user. A wrong code and an unknown login get the same answer.
    pub async fn reset_password(
        &self,
        request: ResetPasswordRequest,
    ) -> Answer<(Uuid, SetPassword)> {
        let ResetPasswordRequest { idempotency_key, login, code, new_password } = request;
        let new_password = Password::parse(&new_password)?;
        let login = Login::parse(&login).map_err(|_| AccountError::BadResetCode)?;
        let turn = self.hasher.turn().await?;
        let password_hash = turn.hash(new_password).await?;
        let authority = Some(Authority::ResetCodeHash(recovery::hash_of_code(&code)));
        let change = SetPassword { idempotency_key, password_hash, authority };
        let user = find(&self.pool, &login).await?.ok_or(AccountError::BadResetCode)?.account.id;
        Ok((user, change))
    }

    pub async fn enable_totp(
        &self,
        user: Uuid,
        session: Uuid,
        request: EnableTotpRequest,
    ) -> Answer<Option<SetTotp>> {
        let EnableTotpRequest { idempotency_key, password, secret, code } = request;
        let secret = TotpSecret::parse(&secret)?;
        let change = SetTotp {
            idempotency_key,
            session_id: session.into(),
            secret: secret.0.clone(),
            step: 0,
        };
        if self.is_made(user, &change).await? {
            return Ok(None);
        }
        self.confirm(user, session, &password).await?;
        let step = secret.step_of(&code, tokens::now()).ok_or(AccountError::WrongCode)?;
        Ok(Some(SetTotp { step, ..change }))
    }

    pub async fn disable_totp(
        &self,
        user: Uuid,
        session: Uuid,
        request: DisableTotpRequest,
    ) -> Answer<Option<SetTotp>> {
        let DisableTotpRequest { idempotency_key, password, code } = request;
        let change = SetTotp { idempotency_key, session_id: session.into(), ..SetTotp::default() };
        if self.is_made(user, &change).await? {
            return Ok(None);
        }
        let (_, stored) = self.confirm(user, session, &password).await?;
        match self.spend_code(&stored, &code).await {
            // The caller is signed in, and must not take this for a refusal of their token.
            Err(AccountError::CodeNeeded) => Err(AccountError::WrongCode.into()),
            spent => Ok(spent.map(|()| Some(change))?),
        }
    }

    async fn is_made(&self, user: Uuid, change: &impl Change) -> Answer<bool> {
        let Some(receipt) = Receipt::of(user, change)? else { return Ok(false) };
        Ok(receipt.find(&self.pool).await?.is_some())
    }

    /// An access token alone must not be enough to take an account over, or to guess at its password.
    pub(super) async fn confirm(
        &self,
        user: Uuid,
        session: Uuid,
        password: &str,
    ) -> Result<(Turn, StoredAccount), AccountError> {
        let password = Password::parse(password).map_err(|_| AccountError::WrongPassword)?;
        let turn = self.hasher.turn().await?;
        let stored = load(&self.pool, user).await?.ok_or(AccountError::NotFound)?;
        let (login, source) = (stored.account.login.to_lowercase(), Source::Known(session));
        self.throttle.attempt(&login, source).await?;
        if !turn.verify(password, Some(stored.password_hash.clone())).await? {
            return Err(AccountError::WrongPassword);
        }
        self.throttle.forgive(&login, source).await?;
        Ok((turn, stored))
    }
}

impl Change for SetPassword {
    type Reply = Done;

    fn idempotency_key(&self) -> Option<&str> {
        Some(&self.idempotency_key)
    }

    /// Every hashing has a new salt, so the hash of a repeat differs.
    fn fingerprint(&self) -> Vec<u8> {
        match &self.authority {
            Some(Authority::SessionId(proof) | Authority::ResetCodeHash(proof)) => proof.clone(),
            None => Vec::new(),
        }
    }

    async fn apply(self, visit: &mut Visit<'_>) -> Answer<Self::Reply> {
        let user = visit.caller.user;
        let kept = match self.authority {
            Some(Authority::SessionId(id)) => Uuid::from_slice(&id).ok(),
            Some(Authority::ResetCodeHash(hash)) => {
                recovery::spend_code(visit.db, user, &hash).await?;
                None
            }
            None => return Err(failures::internal("a new password has no authority").into()),
        };
        let sql = "UPDATE users SET password_hash = $2, reset_code_hash = NULL WHERE id = $1";
        sqlx::query(sql).bind(user).bind(self.password_hash).execute(&mut *visit.db).await?;
        end_sessions(visit.db, user, kept).await?;
        Ok(Done {})
    }
}

impl Change for SetTotp {
    type Reply = Done;

    fn idempotency_key(&self) -> Option<&str> {
        Some(&self.idempotency_key)
    }

    fn fingerprint(&self) -> Vec<u8> {
        self.secret.clone()
    }

    async fn apply(self, visit: &mut Visit<'_>) -> Answer<Self::Reply> {
        let account = lock(visit.db, visit.caller.user).await?.account;
        let secret = Some(self.secret).filter(|secret| !secret.is_empty());
        if secret.is_some() == account.has_totp {
            return Err(AccountError::TotpUnchanged { is_enabled: account.has_totp }.into());
        }
        if secret.is_none() && account.role == Role::Admin {
            return Err(AccountError::AdminNeedsTotp.into());
        }
        let update = sqlx::query("UPDATE users SET totp_secret = $2, totp_step = $3 WHERE id = $1");
        update.bind(account.id).bind(&secret).bind(self.step).execute(&mut *visit.db).await?;
        if secret.is_some() {
            end_sessions(visit.db, account.id, Uuid::from_slice(&self.session_id).ok()).await?;
        }
        Ok(Done {})
    }
}

/// The gateway has ended its refresh tokens. This ends its access tokens.
impl Change for EndSessionRequest {
    type Reply = EndSessionResponse;

    fn idempotency_key(&self) -> Option<&str> {
        Some(&self.idempotency_key)
    }

    async fn apply(self, visit: &mut Visit<'_>) -> Answer<Self::Reply> {
        let session = failures::parse_id("session_id", &self.session_id)?;
        revocations::of_session(&mut *visit.db, visit.caller.user, session).await?;
        Ok(EndSessionResponse {})
    }
}

impl Change for LogoutEverywhereRequest {
    type Reply = LogoutEverywhereResponse;

    fn idempotency_key(&self) -> Option<&str> {
        Some(&self.idempotency_key)
    }

    async fn apply(self, visit: &mut Visit<'_>) -> Answer<Self::Reply> {
        end_sessions(visit.db, visit.caller.user, None).await?;
        Ok(LogoutEverywhereResponse {})
    }
}
