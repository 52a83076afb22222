//! The standard health and reflection services.

use std::convert::Infallible;

use croupier_actors::Games;
use croupier_proto::PUBLIC_DESCRIPTORS;
use tokio::sync::watch;
use tonic::service::Routes;
use tonic_health::ServingStatus;
use tonic_health::server::HealthReporter;
use tonic_reflection::server::Builder;

use crate::{GatewayError, api};

pub fn add_to(routes: Routes, games: &Games) -> Result<(Routes, HealthReporter), GatewayError> {
    let unusable =
        |error: tonic_reflection::server::Error| GatewayError::Descriptors(error.to_string());
    let (reporter, health) = tonic_health::server::health_reporter();
    let routes = routes
        .add_service(health)
        .add_service(reflection(games).build_v1().map_err(unusable)?)
        .add_service(reflection(games).build_v1alpha().map_err(unusable)?);
    Ok((routes, reporter))
}

/// Includes the games' messages and `ErrorInfo`, so that a tool can read and write whatever travels in an `Any`.
fn reflection(games: &Games) -> Builder<'static> {
    let standard = [tonic_health::pb::FILE_DESCRIPTOR_SET, tonic_types::pb::FILE_DESCRIPTOR_SET];
    let of_games = games.iter().map(|game| game.info().descriptors);
    let sets = [PUBLIC_DESCRIPTORS].into_iter().chain(of_games).chain(standard);
    sets.fold(Builder::configure(), Builder::register_encoded_file_descriptor_set)
}

pub async fn report_health(
    reporter: &HealthReporter,
    mut serving: watch::Receiver<bool>,
) -> Infallible {
    loop {
        let is_serving = *serving.borrow_and_update();
        set_health(reporter, is_serving).await;
        if serving.changed().await.is_err() {
            set_health(reporter, false).await;
            return std::future::pending().await;
        }
    }
}

pub async fn set_health(reporter: &HealthReporter, is_serving: bool) {
    let status = if is_serving { ServingStatus::Serving } else { ServingStatus::NotServing };
    // The empty name stands for the whole server.
    for service in [""].into_iter().chain(api::SERVICE_NAMES.iter().copied()) {
        reporter.set_service_status(service, status).await;
    }
}
