//! The generated clients, for calls that need no retry or must not get one.

use croupier_proto::v1::account_service_client::AccountServiceClient;
use croupier_proto::v1::deck_service_client::DeckServiceClient;
use croupier_proto::v1::economy_service_client::EconomyServiceClient;
use croupier_proto::v1::lobby_service_client::LobbyServiceClient;
use croupier_proto::v1::match_service_client::MatchServiceClient;
use croupier_proto::v1::staff_service_client::StaffServiceClient;
use croupier_proto::v1::system_service_client::SystemServiceClient;
use tonic::Request;
use tonic::transport::Channel;

/// One connection to one node.
#[derive(Clone, Debug)]
pub struct Raw(pub Channel);

impl Raw {
    pub fn system(&self) -> SystemServiceClient<Channel> {
        SystemServiceClient::new(self.0.clone())
    }

    pub fn accounts(&self) -> AccountServiceClient<Channel> {
        AccountServiceClient::new(self.0.clone())
    }

    pub fn economy(&self) -> EconomyServiceClient<Channel> {
        EconomyServiceClient::new(self.0.clone())
    }

    pub fn decks(&self) -> DeckServiceClient<Channel> {
        DeckServiceClient::new(self.0.clone())
    }

    pub fn lobby(&self) -> LobbyServiceClient<Channel> {
        LobbyServiceClient::new(self.0.clone())
    }

    pub fn matches(&self) -> MatchServiceClient<Channel> {
        MatchServiceClient::new(self.0.clone())
    }

    pub fn staff(&self) -> StaffServiceClient<Channel> {
        StaffServiceClient::new(self.0.clone())
    }
}

/// A request that carries an access token, a ticket or a resume token.
///
/// Text that no header can hold is left out, and the server then answers UNAUTHENTICATED.
pub fn authorized<T>(token: &str, message: T) -> Request<T> {
    let mut request = Request::new(message);
    if let Ok(header) = format!("Bearer {token}").parse() {
        request.metadata_mut().insert("authorization", header);
    }
    request
}
