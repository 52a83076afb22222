use croupier_engine::GameInfo;
use croupier_proto::v1::system_service_server::SystemService;
use croupier_proto::v1::{Failure, HandshakeRequest, HandshakeResponse, HostedGame};
use semver::Version;
use tonic::{Code, Request, Response};

use super::{Api, Reply};
use crate::context::server_time_ms;
use crate::failures;

#[tonic::async_trait]
impl SystemService for Api {
    async fn handshake(&self, request: Request<HandshakeRequest>) -> Reply<HandshakeResponse> {
        let public = &self.0.public;
        let of_channel = self.0.noticeboard.minimum_version(request.get_ref().channel());
        let minimum = of_channel.into_iter().fold(public.min_client_version.clone(), Version::max);
        check_version(&request.get_ref().client_version, &minimum)?;
        Ok(Response::new(HandshakeResponse {
            server_version: env!("CARGO_PKG_VERSION").into(),
            min_client_version: minimum.to_string(),
            server_time_ms: server_time_ms(),
            heartbeat_interval: public.heartbeat_interval.try_into().ok(),
            games: self
                .0
                .node
                .library()
                .games()
                .iter()
                .map(|game| hosted_game(game.info()))
                .collect(),
        }))
    }
}

fn check_version(client: &str, minimum: &Version) -> Result<(), Failure> {
    let client = Version::parse(client)
        .map_err(|_| failures::bad_field("client_version", "a semantic version, such as 1.4.0"))?;
    if client.cmp_precedence(minimum).is_ge() {
        return Ok(());
    }
    let message = format!("this server needs a client of version {minimum} or later");
    Err(Failure::new(Code::FailedPrecondition, "CLIENT_TOO_OLD", message))
}

fn hosted_game(info: &GameInfo) -> HostedGame {
    HostedGame { id: info.id.into(), rules_version: info.rules_version, seats: info.seats.into() }
}
