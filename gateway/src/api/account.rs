use croupier_proto::v1::account_service_server::AccountService;
use croupier_proto::v1::{
    self, GetAccountRequest, GetAccountResponse, LoginRequest, LoginResponse, LogoutRequest,
    LogoutResponse, RefreshRequest, RefreshResponse, RegisterRequest, RegisterResponse,
};
use croupier_services::accounts::{self, Account, AccountError, Role, SignedIn};
use tonic::{Request, Response};

use super::{Api, Reply};
use crate::{failures, guard};

#[tonic::async_trait]
impl AccountService for Api {
    async fn register(&self, request: Request<RegisterRequest>) -> Reply<RegisterResponse> {
        let RegisterRequest { login, password } = request.get_ref();
        let signed_in = self.0.sign_in.register(login, password).await;
        let (account, tokens) = signed_in_messages(signed_in.map_err(failures::account)?);
        Ok(Response::new(RegisterResponse { account: Some(account), tokens: Some(tokens) }))
    }

    async fn login(&self, request: Request<LoginRequest>) -> Reply<LoginResponse> {
        let LoginRequest { login, password } = request.get_ref();
        let signed_in = self.0.sign_in.log_in(login, password).await;
        let (account, tokens) = signed_in_messages(signed_in.map_err(failures::account)?);
        Ok(Response::new(LoginResponse { account: Some(account), tokens: Some(tokens) }))
    }

    async fn refresh(&self, request: Request<RefreshRequest>) -> Reply<RefreshResponse> {
        let signed_in = self.0.sign_in.refresh(&request.get_ref().refresh_token).await;
        let (_, tokens) = signed_in_messages(signed_in.map_err(failures::account)?);
        Ok(Response::new(RefreshResponse { tokens: Some(tokens) }))
    }

    async fn logout(&self, request: Request<LogoutRequest>) -> Reply<LogoutResponse> {
        let token = &request.get_ref().refresh_token;
        self.0.sign_in.log_out(token).await.map_err(failures::account)?;
        Ok(Response::new(LogoutResponse {}))
    }

    async fn get_account(&self, request: Request<GetAccountRequest>) -> Reply<GetAccountResponse> {
        let account = accounts::get(&self.0.database, guard::user(&request)?)
            .await
            .map_err(failures::database)?
            .ok_or_else(|| failures::account(AccountError::NotFound))?;
        Ok(Response::new(GetAccountResponse { account: Some(account_message(account)) }))
    }
}

pub(super) fn account_message(account: Account) -> v1::Account {
    let role = match account.role {
        Role::Player => v1::Role::Player,
        Role::Moderator => v1::Role::Moderator,
        Role::Admin => v1::Role::Admin,
    };
    v1::Account { user_id: account.id.to_string(), login: account.login, role: role.into() }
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
