use croupier_proto::v1::account_service_server::AccountService;
use croupier_proto::v1::{self, Failure};
use croupier_services::accounts::{self, Account, AccountError, Attempt, SignedIn, TotpSecret};
use croupier_services::moderation::sightings;
use croupier_services::privacy::export;
use croupier_services::tokens::sessions::{Client, Session};
use croupier_services::visit::Change;
use tonic::{Request, Response};
use uuid::Uuid;

use super::{Api, Reply};
use crate::{failures, guard};

#[tonic::async_trait]
impl AccountService for Api {
    async fn register(&self, request: Request<v1::RegisterRequest>) -> Reply<v1::RegisterResponse> {
        let v1::RegisterRequest { login, password, device_name, device_token } = request.get_ref();
        let client =
            Client { address: guard::address(&request)?, device_name: device_name.clone() };
        let signed_in = self.0.sign_in.register(login, password, &client).await?;
        let device_token = self.note_device(&signed_in, &client, device_token).await?;
        let (account, tokens) = signed_in_messages(signed_in);
        Ok(Response::new(v1::RegisterResponse {
            account: Some(account),
            tokens: Some(tokens),
            device_token,
        }))
    }

    async fn login(&self, request: Request<v1::LoginRequest>) -> Reply<v1::LoginResponse> {
        let v1::LoginRequest { login, password, device_name, totp_code, device_token } =
            request.get_ref();
        let client =
            Client { address: guard::address(&request)?, device_name: device_name.clone() };
        let attempt = Attempt { login, password, totp_code, device_token };
        let signed_in = self.0.sign_in.log_in(attempt, &client).await?;
        let device_token = self.note_device(&signed_in, &client, device_token).await?;
        let (account, tokens) = signed_in_messages(signed_in);
        Ok(Response::new(v1::LoginResponse {
            account: Some(account),
            tokens: Some(tokens),
            device_token,
        }))
    }

    async fn refresh(&self, request: Request<v1::RefreshRequest>) -> Reply<v1::RefreshResponse> {
        let v1::RefreshRequest { refresh_token, idempotency_key } = request.get_ref();
        let signed_in = self.0.sign_in.refresh(refresh_token, idempotency_key).await?;
        sightings::note(&self.0.database, signed_in.account.id, guard::address(&request)?, None)
            .await;
        Ok(Response::new(v1::RefreshResponse { tokens: Some(signed_in_messages(signed_in).1) }))
    }

    async fn logout(&self, request: Request<v1::LogoutRequest>) -> Reply<v1::LogoutResponse> {
        self.0.sign_in.log_out(&request.get_ref().refresh_token).await?;
        Ok(Response::new(v1::LogoutResponse {}))
    }

    async fn get_account(
        &self,
        request: Request<v1::GetAccountRequest>,
    ) -> Reply<v1::GetAccountResponse> {
        let account = self.account(guard::user(&request)?).await?;
        Ok(Response::new(v1::GetAccountResponse { account: Some(account_message(account)) }))
    }

    async fn list_sessions(
        &self,
        request: Request<v1::ListSessionsRequest>,
    ) -> Reply<v1::ListSessionsResponse> {
        let (user, current) = (guard::user(&request)?, guard::session(&request)?.id);
        let sessions = self.0.sign_in.list_sessions(user).await?.into_iter();
        let sessions = sessions.map(|session| session_message(session, current)).collect();
        Ok(Response::new(v1::ListSessionsResponse { sessions }))
    }

    async fn end_session(
        &self,
        request: Request<v1::EndSessionRequest>,
    ) -> Reply<v1::EndSessionResponse> {
        let user = guard::user(&request)?;
        let session = failures::parse_id("session_id", &request.get_ref().session_id)?;
        self.0.sign_in.sessions.end(user, session).await.map_err(AccountError::from)?;
        self.secure(user, Some(request.into_inner())).await?;
        Ok(Response::new(v1::EndSessionResponse {}))
    }

    async fn logout_everywhere(
        &self,
        request: Request<v1::LogoutEverywhereRequest>,
    ) -> Reply<v1::LogoutEverywhereResponse> {
        self.secure(guard::user(&request)?, Some(request.into_inner())).await?;
        Ok(Response::new(v1::LogoutEverywhereResponse {}))
    }

    async fn change_password(
        &self,
        request: Request<v1::ChangePasswordRequest>,
    ) -> Reply<v1::ChangePasswordResponse> {
        let (user, session) = (guard::user(&request)?, guard::session(&request)?.id);
        let change = self.0.sign_in.change_password(user, session, request.into_inner()).await?;
        self.secure(user, change).await?;
        Ok(Response::new(v1::ChangePasswordResponse {}))
    }

    async fn reset_password(
        &self,
        request: Request<v1::ResetPasswordRequest>,
    ) -> Reply<v1::ResetPasswordResponse> {
        let (user, change) = self.0.sign_in.reset_password(request.into_inner()).await?;
        self.secure(user, Some(change)).await?;
        Ok(Response::new(v1::ResetPasswordResponse {}))
    }

    async fn new_totp_secret(
        &self,
        request: Request<v1::NewTotpSecretRequest>,
    ) -> Reply<v1::NewTotpSecretResponse> {
        let (account, secret) =
            (self.account(guard::user(&request)?).await?, TotpSecret::generate());
        Ok(Response::new(v1::NewTotpSecretResponse {
            secret: secret.to_base32(),
            uri: secret.uri(&account.login),
        }))
    }

    async fn enable_totp(
        &self,
        request: Request<v1::EnableTotpRequest>,
    ) -> Reply<v1::EnableTotpResponse> {
        let (user, session) = (guard::user(&request)?, guard::session(&request)?.id);
        let change = self.0.sign_in.enable_totp(user, session, request.into_inner()).await?;
        self.secure(user, change).await?;
        Ok(Response::new(v1::EnableTotpResponse {}))
    }

    async fn disable_totp(
        &self,
        request: Request<v1::DisableTotpRequest>,
    ) -> Reply<v1::DisableTotpResponse> {
        let (user, session) = (guard::user(&request)?, guard::session(&request)?.id);
        let change = self.0.sign_in.disable_totp(user, session, request.into_inner()).await?;
        self.secure(user, change).await?;
        Ok(Response::new(v1::DisableTotpResponse {}))
    }

    async fn export_data(
        &self,
        request: Request<v1::ExportDataRequest>,
    ) -> Reply<v1::ExportDataResponse> {
        let (user, token) = (guard::user(&request)?, &request.get_ref().page_token);
        Ok(Response::new(export::page(&self.0.database, user, token).await?))
    }

    async fn delete_account(
        &self,
        request: Request<v1::DeleteAccountRequest>,
    ) -> Reply<v1::DeleteAccountResponse> {
        let (user, session) = (guard::user(&request)?, guard::session(&request)?.id);
        self.0.sign_in.delete_account(user, session, request.into_inner()).await?;
        self.0.revocations.catch_up().await;
        Ok(Response::new(v1::DeleteAccountResponse {}))
    }
}

impl Api {
    async fn account(&self, user: Uuid) -> Result<Account, AccountError> {
        accounts::get(&self.0.database, user).await?.ok_or(AccountError::NotFound)
    }

    /// Returns the device's next token. It keeps its id from one user to another, which shows who shares it.
    async fn note_device(
        &self,
        signed_in: &SignedIn,
        client: &Client,
        last_token: &str,
    ) -> Result<String, AccountError> {
        let (user, device) = (signed_in.account.id, self.0.signer.device_of(last_token));
        sightings::note(&self.0.database, user, client.address, Some(device)).await;
        Ok(self.0.signer.device_token(user, device)?.token)
    }

    /// Makes a change that may end sessions, which this node then knows at once.
    async fn secure(&self, user: Uuid, change: Option<impl Change>) -> Result<(), Failure> {
        if let Some(change) = change {
            self.0.node.change(user, change).await?;
            self.0.revocations.catch_up().await;
        }
        Ok(())
    }
}

fn session_message(session: Session, current: Uuid) -> v1::SignInSession {
    let Session { key, device_name, address, created_at_ms, refreshed_at_ms, .. } = session;
    let (session_id, current) = (key.id.to_string(), key.id == current);
    v1::SignInSession { session_id, device_name, address, created_at_ms, refreshed_at_ms, current }
}

pub(super) fn account_message(account: Account) -> v1::Account {
    let role = v1::Role::from(account.role);
    let (user_id, totp_enabled) = (account.id.to_string(), account.has_totp);
    v1::Account { user_id, login: account.login, role: role.into(), totp_enabled }
}

pub(super) fn signed_in_messages(signed_in: SignedIn) -> (v1::Account, v1::Tokens) {
    let SignedIn { account, access, refresh } = signed_in;
    let tokens = v1::Tokens {
        access_token: access.token,
        access_expires_at_ms: access.expires_at.millis(),
        refresh_token: refresh.token,
        refresh_expires_at_ms: refresh.expires_at.millis(),
    };
    (account_message(account), tokens)
}
