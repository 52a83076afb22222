//! Connections that misbehave, or are too many.

use croupier::local::Signal;
use croupier_client::{Raw, authorized, v1};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpSocket, TcpStream};
use tonic::Request;
use tonic::transport::Endpoint;

use super::call;
use crate::support::{Cluster, eventually, within};

#[tokio::test]
async fn silent_connections_and_unread_streams_do_not_hold_up_a_shutdown() {
    // Shorter than any timeout that would end these connections anyway. Past it, the node exits with an error.
    let mut cluster = Cluster::with(1, &[("node.drain_deadline", "15s")]).await;
    let (match_id, [player, _]) = cluster.pair().await;
    let ticket = player.client.ticket(&match_id.to_string()).await.unwrap().ticket;

    let mut stalled = Vec::new();
    for opening in ["", "PRI * HTTP/2.0\r\n", "POST / HTTP/1.1\r\nhost:"] {
        let mut connection = TcpStream::connect(cluster.address(0)).await.unwrap();
        connection.write_all(opening.as_bytes()).await.unwrap();
        stalled.push(connection);
    }
    let narrow = Endpoint::new(cluster.url(0)).unwrap().initial_stream_window_size(16);
    let mut matches = Raw(narrow.connect().await.unwrap()).matches();
    let _unread = matches.watch(authorized(&ticket, v1::WatchRequest::default())).await.unwrap();

    cluster.process(0).signal(Signal::SIGTERM);
    assert!(cluster.until_exit(0).await.success());
}

#[tokio::test]
async fn a_connection_beyond_the_limit_waits_until_another_closes() {
    let cluster = Cluster::with(1, &[("limits.connections", "1")]).await;
    let occupant = TcpStream::connect(cluster.address(0)).await.unwrap();
    let raw = Raw(Endpoint::new(cluster.url(0)).unwrap().connect_lazy());
    let mut check = std::pin::pin!(call(&raw, "/grpc.health.v1.Health/Check", Request::new(())));

    let a_while = std::time::Duration::from_millis(300);
    assert!(tokio::time::timeout(a_while, &mut check).await.is_err());
    drop(occupant);
    within("the vacancy", check).await.unwrap();
}

#[tokio::test]
async fn one_address_cannot_take_every_connection() {
    let cluster = Cluster::with(1, &[("limits.connections_per_address", "2")]).await;
    let is_served_from = async |last_byte| {
        let socket = TcpSocket::new_v4().unwrap();
        socket.bind(([127, 0, 0, last_byte], 0).into()).unwrap();
        let mut connection = socket.connect(cluster.address(0)).await.unwrap();
        let _ = connection.write_all(b"GET / HTTP/1.1\r\nhost: croupier\r\n\r\n").await;
        within("an answer or the end", connection.read_u8()).await.ok().map(|_| connection)
    };
    let (first, _second) = (is_served_from(2).await.unwrap(), is_served_from(2).await.unwrap());
    assert!(is_served_from(2).await.is_none());
    assert!(is_served_from(3).await.is_some());
    drop(first);
    eventually("the vacancy", async || is_served_from(2).await).await;
}
