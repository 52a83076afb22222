//! The public port: credentials, limits, streams and transports.

mod access;
mod accounts;
mod connections;
pub mod descriptors;
mod discovery;
mod limits;
mod objects;
pub mod probes;
mod security;
mod staff;
mod streams;
mod tls;
mod web;

use std::fmt::Debug;

use croupier_client::{Failure, Raw, v1};
use croupier_services::accounts::Role;
use tonic::{Request, Status};
use tonic_prost::ProstCodec;

use crate::support::{Cluster, Player, within};

/// A user as the server described them at sign-in.
struct User {
    id: String,
    access: String,
    refresh: String,
}

impl User {
    fn new(account: Option<v1::Account>, tokens: Option<v1::Tokens>) -> Self {
        let tokens = tokens.unwrap();
        let id = account.unwrap().user_id;
        Self { id, access: tokens.access_token, refresh: tokens.refresh_token }
    }

    /// Made as `croupier admin create` would, under the name of the role.
    async fn with_role(cluster: &Cluster, role: Role) -> Self {
        let Player { client, id, .. } = cluster.staff(role).await;
        let tokens = client.tokens().await.unwrap();
        Self { id: id.to_string(), access: tokens.access_token, refresh: tokens.refresh_token }
    }
}

async fn register(raw: &Raw, login: &str, password: &str) -> Result<User, Failure> {
    let request = v1::RegisterRequest {
        login: login.into(),
        password: password.into(),
        ..Default::default()
    };
    let response = raw.accounts().register(request).await?.into_inner();
    Ok(User::new(response.account, response.tokens))
}

async fn login(raw: &Raw, login: &str, password: &str) -> Result<User, Failure> {
    let request =
        v1::LoginRequest { login: login.into(), password: password.into(), ..Default::default() };
    let response = raw.accounts().login(request).await?.into_inner();
    Ok(User::new(response.account, response.tokens))
}

async fn refresh(raw: &Raw, token: &str) -> Result<v1::Tokens, Failure> {
    let request = v1::RefreshRequest { refresh_token: token.into(), ..Default::default() };
    Ok(raw.accounts().refresh(request).await?.into_inner().tokens.unwrap())
}

/// Sends one message to an RPC of any shape, and waits for its first reply.
async fn call<M: prost::Message + 'static>(
    raw: &Raw,
    path: &str,
    request: Request<M>,
) -> Result<(), Status> {
    let mut grpc = tonic::client::Grpc::new(raw.0.clone());
    grpc.ready().await.unwrap();
    let codec = ProstCodec::<M, ()>::default();
    let mut replies = grpc.server_streaming(request, path.parse().unwrap(), codec).await?;
    within("a reply", replies.get_mut().message()).await.map(drop)
}

/// Why a call failed.
#[track_caller]
fn reason<T>(result: Result<T, impl Into<Failure> + Debug>) -> String {
    result.err().expect("the call should fail").into().reason
}
