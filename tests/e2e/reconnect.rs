//! Coming back to a match.

use croupier_client::{Raw, v1};
use croupier_engine::{Input, Notice};
use croupier_vanguard::proto::event::Kind;
use tonic::Code;

use crate::support::{Cluster, Seated, Table, Wire, events, request};

/// The first `count` updates of a new stream.
async fn updates(raw: &Raw, token: &str, after_seq: Option<u64>, count: u64) -> Vec<v1::Update> {
    let mut wire = Wire::open(raw, token, after_seq).await.unwrap();
    let mut updates = Vec::new();
    for _ in 0..count {
        updates.push(wire.update().await);
    }
    updates
}

#[tokio::test]
async fn a_second_stream_takes_the_seat_at_once_and_closing_the_first_changes_nothing() {
    let cluster = Cluster::steady(2, &[]).await;
    let (id, [player, opponent]) = cluster.pair().await;
    let mut opponent = Seated::attach(opponent, id).await;
    let ticket = player.client.ticket(&id.to_string()).await.unwrap().ticket;
    let mut first = Wire::open(&cluster.client(0).raw(), &ticket, None).await.unwrap();
    let pending = first.update().await.prompt.unwrap();

    let token = &first.attached.resume_token;
    let mut second = Wire::open(&cluster.client(1).raw(), token, None).await.unwrap();
    assert_eq!(second.update().await.prompt.as_ref(), Some(&pending));
    let ousted = first.end().await.unwrap();
    assert_eq!((ousted.status_code(), &*ousted.reason), (Code::Aborted, "SEAT_TAKEN_OVER"));
    drop(first);

    opponent.answer();
    opponent.until(|seat| seat.acked.len() == 1).await;
    let pending: croupier_vanguard::proto::Prompt = croupier_engine::unpack(&pending).unwrap();
    second.send(request("first vanguard", &pending.default_intent.unwrap()));
    assert!(matches!(second.ack().await.result, Some(v1::ack::Result::Accepted(_))));
    let journal = cluster.journal(id).await;
    let is_absence = |input: &Input| matches!(input, Input::Notice(Notice::Disconnected(_)));
    assert!(!journal.iter().any(|entry| is_absence(&entry.input)), "{journal:?}");
}

#[tokio::test]
async fn the_opponent_is_told_of_an_absence_and_of_the_return() {
    let cluster = Cluster::steady(1, &[]).await;
    let Table { id, seats: [gone, mut present] } = cluster.table().await;
    let player = gone.player;
    drop(gone.stream);
    present.until(|seat| seat.view().sides[0].clock.unwrap().return_by.is_some()).await;

    let _back = Seated::attach(player, id).await;
    present.until(|seat| seat.view().sides[0].clock.unwrap().return_by.is_none()).await;
    let changes = events(&present.updates).into_iter().filter_map(|event| match event {
        Kind::PresenceChanged(change) => Some((change.seat, change.connected)),
        _ => None,
    });
    assert_eq!(changes.collect::<Vec<_>>(), [(0, false), (0, true)]);
}

#[tokio::test]
async fn a_viewer_resumes_from_a_sequence_number_or_else_gets_a_resync() {
    let cluster = Cluster::steady(1, &[]).await;
    let mut table = cluster.table().await;
    let mut spectator = Seated::attach(cluster.player(0).await, table.id).await;
    tokio::join!(table.play_out(), spectator.until(Seated::is_done));
    let (raw, token) = (spectator.player.client.raw(), spectator.stream.resume_token());
    let (live, last) = (&spectator.updates, spectator.latest());

    let caught_up = updates(&raw, token, Some(last.seq - 5), 5).await;
    let story = |it: &v1::Update| (it.seq, it.at_ms, it.resync, it.events.clone());
    assert!(caught_up.iter().map(story).eq(live[live.len() - 5..].iter().map(story)));
    assert_eq!(caught_up.last(), Some(last));

    let present = v1::Update { resync: true, events: Vec::new(), ..last.clone() };
    for after_seq in [None, Some(last.seq + 1), Some(u64::MAX)] {
        assert_eq!(updates(&raw, token, after_seq, 1).await, std::slice::from_ref(&present));
    }
}

#[tokio::test]
async fn a_viewer_too_far_behind_gets_a_resync() {
    let cluster = Cluster::steady(1, &[]).await;
    let mut table = cluster.table().await;
    // Passing keeps the match going for longer than the server keeps its steps.
    while table.moves() < 80 {
        let seat = table.until_prompted().await;
        let default = table.seats[seat].prompt().unwrap().default_intent.unwrap();
        table.seats[seat].send(&default);
    }
    let seat = &table.seats[0];
    let first = updates(&seat.player.client.raw(), seat.stream.resume_token(), Some(1), 1).await;
    assert!(first[0].resync && first[0].events.is_empty() && first[0].view.is_some());
    assert!(first[0].seq > 40);
}
