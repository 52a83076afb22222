//! SIGTERM.

use croupier::local::Signal;
use croupier_client::v1::play_response::Frame;
use croupier_services::matches;
use tokio::net::TcpStream;
use tonic_health::pb::health_check_response::ServingStatus;
use tonic_health::pb::{HealthCheckRequest, health_client::HealthClient};

use crate::support::{Cluster, Table, Wire, within};

#[tokio::test]
async fn sigterm_moves_the_matches_and_exits_despite_a_silent_connection_and_an_unread_stream() {
    let mut cluster =
        Cluster::with(2, &[("cluster.lease", "60s"), ("node.drain_deadline", "60s")]).await;
    let (id, [first, second]) = cluster.pair().await;
    let owner = cluster.owner(id).await;
    let players = [cluster.move_to(first, owner).await, cluster.move_to(second, 1 - owner).await];
    let mut table = Table::attach(id, players).await;
    table.play_moves(20).await;

    let _silent = TcpStream::connect(cluster.address(owner)).await.unwrap();
    let spectator = cluster.player(owner).await.client;
    let ticket = spectator.ticket(&id.to_string()).await.unwrap().ticket;
    let mut unread = Wire::open(&spectator.raw(), &ticket, None).await.unwrap();
    let mut health = HealthClient::new(spectator.raw().0);
    let mut health = health.watch(HealthCheckRequest::default()).await.unwrap().into_inner();
    let mut next_status =
        async || within("health", health.message()).await.unwrap().unwrap().status();
    assert_eq!(next_status().await, ServingStatus::Serving);

    cluster.process(owner).signal(Signal::SIGTERM);
    assert_eq!(next_status().await, ServingStatus::NotServing);
    // A node that overruns its deadline exits with a failure.
    assert!(cluster.until_exit(owner).await.success());
    while !matches!(unread.frame().await.unwrap().expect("a notice"), Frame::Draining(_)) {}

    // With this lease, the match could not be running again unless it had been handed over.
    assert_eq!(cluster.owner(id).await, 1 - owner);
    assert!(matches::inspect(&cluster.database, id).await.unwrap().unwrap().snapshot_position > 20);
    table.play_out().await;
    cluster.audit(&table).await;
}
