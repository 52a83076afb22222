//! Signing in, and staying signed in.

use std::time::{Duration, SystemTime, UNIX_EPOCH};

use tonic::{Code, Request, Response, Status};

use crate::{Client, Failure, Raw, authorized, new_key, v1};

/// An access token this close to its end is replaced before it is used.
const REFRESH_AHEAD: Duration = Duration::from_secs(30);

impl Client {
    /// Creates a player and signs them in.
    pub async fn register(&self, login: &str, password: &str) -> Result<v1::Account, Failure> {
        self.handshake().await?;
        let request = &v1::RegisterRequest {
            login: login.into(),
            password: password.into(),
            ..Default::default()
        };
        let mut attempts = 0;
        let registered = self.call_within(self.0.settings.sign_in_timeout, |raw| {
            attempts += 1;
            async move { raw.accounts().register(request.clone()).await }
        });
        match registered.await {
            Ok(response) => {
                self.adopt(response.tokens.unwrap_or_default()).await;
                Ok(response.account.unwrap_or_default())
            }
            // An attempt whose answer was lost may have made the account.
            Err(taken) if attempts > 1 && taken.status_code() == Code::AlreadyExists => {
                self.login(login, password).await.map_err(|_| taken)
            }
            Err(failure) => Err(failure),
        }
    }

    pub async fn login(&self, login: &str, password: &str) -> Result<v1::Account, Failure> {
        let (login, password) = (login.into(), password.into());
        let request = v1::LoginRequest { login, password, ..Default::default() };
        Ok(self.login_with(&request).await?.account.unwrap_or_default())
    }

    /// [`Client::login`] with a TOTP code, a device's name or its token.
    pub async fn login_with(
        &self,
        request: &v1::LoginRequest,
    ) -> Result<v1::LoginResponse, Failure> {
        self.handshake().await?;
        let attempt = |raw: Raw| async move { raw.accounts().login(request.clone()).await };
        let response = self.call_within(self.0.settings.sign_in_timeout, attempt).await?;
        self.adopt(response.tokens.clone().unwrap_or_default()).await;
        Ok(response)
    }

    /// Signs in with tokens from elsewhere, such as an earlier run.
    pub async fn adopt(&self, tokens: v1::Tokens) {
        *self.0.tokens.lock().await = Some(tokens);
    }

    pub async fn tokens(&self) -> Option<v1::Tokens> {
        self.0.tokens.lock().await.clone()
    }

    /// Replaces both tokens now. Calls do this by themselves when they need to.
    pub async fn refresh(&self) -> Result<v1::Tokens, Failure> {
        self.tokens_renewed_if(|_| true).await
    }

    /// An access token that is not about to run out, or else the old one, which the server may still take.
    pub async fn access_token(&self) -> Result<String, Failure> {
        let tokens = match self.tokens_renewed_if(runs_out_soon).await {
            Ok(tokens) => tokens,
            Err(failure) => self.tokens().await.ok_or(failure)?,
        };
        Ok(tokens.access_token)
    }

    /// [`Client::call`] with the user's access token, which is refreshed once if the server refuses it.
    pub async fn call_signed_in<M: Clone, T, F>(
        &self,
        message: M,
        attempt: impl Fn(Raw, Request<M>) -> F,
    ) -> Result<T, Failure>
    where
        F: Future<Output = Result<Response<T>, Status>>,
    {
        let token = self.access_token().await?;
        match self.call(|raw| attempt(raw, authorized(&token, message.clone()))).await {
            Err(failure) if failure.status_code() == Code::Unauthenticated => {
                let renewed = self.tokens_renewed_if(|tokens| tokens.access_token == token).await?;
                let token = renewed.access_token;
                self.call(|raw| attempt(raw, authorized(&token, message.clone()))).await
            }
            answer => answer,
        }
    }

    async fn tokens_renewed_if(
        &self,
        is_stale: impl FnOnce(&v1::Tokens) -> bool,
    ) -> Result<v1::Tokens, Failure> {
        let mut held = self.0.tokens.lock().await;
        let Some(tokens) = held.as_mut() else {
            return Err(Failure::new(Code::Unauthenticated, "NOT_SIGNED_IN", "sign in first"));
        };
        if is_stale(tokens) {
            let (refresh_token, idempotency_key) = (tokens.refresh_token.clone(), new_key());
            let request = &v1::RefreshRequest { refresh_token, idempotency_key };
            let attempt = |raw: Raw| async move { raw.accounts().refresh(request.clone()).await };
            *tokens = self.call(attempt).await?.tokens.unwrap_or_default();
        }
        Ok(tokens.clone())
    }
}

fn runs_out_soon(tokens: &v1::Tokens) -> bool {
    let expires_at = UNIX_EPOCH + Duration::from_millis(tokens.access_expires_at_ms);
    !tokens.refresh_token.is_empty() && expires_at <= SystemTime::now() + REFRESH_AHEAD
}
