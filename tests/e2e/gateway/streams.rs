//! The frames of `Play` and `WatchSession`.

use croupier::local::Signal;
use croupier_client::v1::{ack, play_request, play_response::Frame, watch_session_response};
use croupier_client::{Failure, Raw, authorized, v1};
use croupier_vanguard::proto::Intent;
use futures_util::{Stream, StreamExt, TryStreamExt, stream};
use tonic::Streaming;

use super::reason;
use crate::support::{Cluster, Player, Wire, request, submit, within};

const ATTACH: play_request::Frame =
    play_request::Frame::Attach(v1::WatchRequest { after_seq: None });
const PING: play_request::Frame = play_request::Frame::Ping(v1::Ping {});

async fn ticket(player: &Player, match_id: uuid::Uuid) -> String {
    player.client.ticket(&match_id.to_string()).await.unwrap().ticket
}

async fn play(
    raw: &Raw,
    ticket: &str,
    frames: impl Stream<Item = play_request::Frame> + Send + 'static,
) -> Streaming<v1::PlayResponse> {
    let requests = frames.map(|frame| v1::PlayRequest { frame: Some(frame) });
    raw.matches().play(authorized(ticket, requests)).await.unwrap().into_inner()
}

async fn to_the_end(responses: Streaming<v1::PlayResponse>) -> Result<Vec<Frame>, Failure> {
    let frames = responses.map_ok(|response| response.frame.unwrap()).try_collect();
    Ok(within("the stream to end", frames).await?)
}

/// Skips to the first frame that `is_wanted`.
async fn until_frame(responses: &mut Streaming<v1::PlayResponse>, is_wanted: fn(&Frame) -> bool) {
    loop {
        let response = within("a frame", responses.message()).await.unwrap().unwrap();
        if is_wanted(&response.frame.unwrap()) {
            return;
        }
    }
}

#[tokio::test]
async fn a_stream_must_attach_first_once_and_soon() {
    let cluster = Cluster::start().await;
    let raw = cluster.client(0).raw();
    let (match_id, [player, _]) = cluster.pair().await;
    let ticket = ticket(&player, match_id).await;

    for frames in [vec![], vec![PING], vec![ATTACH, ATTACH]] {
        let responses = play(&raw, &ticket, stream::iter(frames)).await;
        assert_eq!(reason(to_the_end(responses).await), "BAD_FRAME");
    }
    let silent = play(&raw, &ticket, stream::pending()).await;
    assert_eq!(reason(to_the_end(silent).await), "ATTACH_TIMEOUT");
}

#[tokio::test]
async fn a_half_closed_stream_is_answered_and_hears_the_match_out() {
    let cluster = Cluster::with(1, &[("public.heartbeat_interval", "5m")]).await;
    let raw = cluster.client(0).raw();
    let (match_id, [first, second]) = cluster.pair().await;
    let mut responses =
        play(&raw, &ticket(&first, match_id).await, stream::iter([ATTACH, PING])).await;
    until_frame(&mut responses, |frame| matches!(frame, Frame::Heartbeat(_))).await;

    let leave = authorized(&ticket(&second, match_id).await, v1::LeaveRequest {});
    raw.matches().leave(leave).await.unwrap();
    let frames = to_the_end(responses).await.unwrap();
    let Some(Frame::Update(v1::Update { outcome: Some(outcome), .. })) = frames.last() else {
        panic!("the stream ended with {:?}", frames.last());
    };
    assert_eq!(outcome.results().collect::<Vec<_>>(), [v1::SeatResult::Win, v1::SeatResult::Loss]);
}

#[tokio::test]
async fn the_last_intent_can_be_retried_on_a_stream_to_the_finished_match() {
    let cluster = Cluster::start().await;
    let raw = cluster.client(0).raw();
    let (match_id, [player, _]) = cluster.pair().await;
    let ticket = ticket(&player, match_id).await;
    let concession = request("last", &Intent::concede());

    let mut acks = Vec::new();
    for _ in 0..2 {
        let frames = stream::iter([ATTACH, play_request::Frame::Submit(concession.clone())]);
        let frames = to_the_end(play(&raw, &ticket, frames).await).await.unwrap();
        acks.extend(frames.into_iter().filter_map(|frame| match frame {
            Frame::Ack(ack) => ack.result,
            _ => None,
        }));
    }
    assert!(
        matches!(&acks[..], [ack::Result::Accepted(first), ack::Result::Accepted(again)] if first == again),
        "{acks:?}"
    );
}

#[tokio::test]
async fn a_spectator_watches_but_cannot_act() {
    let cluster = Cluster::start().await;
    let raw = cluster.client(0).raw();
    let (match_id, players) = cluster.pair().await;
    let issued = cluster.player(0).await.client.ticket(&match_id.to_string()).await.unwrap();
    assert_eq!((issued.seat, &*issued.game), (None, "vanguard"));
    let logins: Vec<_> = issued.participants.iter().map(|it| it.login.clone()).collect();
    assert_eq!(logins, players.map(|player| player.login));

    let mut wire = Wire::open(&raw, &issued.ticket, None).await.unwrap();
    let update = wire.update().await;
    assert!(update.view.is_some() && update.prompt.is_none());
    let concession = request("mine", &Intent::concede());
    wire.send(concession.clone());
    let Some(ack::Result::Failure(failure)) = wire.ack().await.result else {
        panic!("not refused")
    };
    assert_eq!(failure.reason, "NOT_A_PLAYER");
    let token = &wire.attached.resume_token;
    assert_eq!(reason(submit(&raw, token, &concession).await), "NOT_A_PLAYER");
    let leave = authorized(token, v1::LeaveRequest {});
    assert_eq!(reason(raw.matches().leave(leave).await), "NOT_A_PLAYER");
}

#[tokio::test]
async fn a_rejection_is_logged_by_its_reason_and_no_credential_is() {
    let cluster = Cluster::start().await;
    let (match_id, [player, _]) = cluster.pair().await;
    let ticket = ticket(&player, match_id).await;
    let answer =
        submit(&cluster.client(0).raw(), &ticket, &request("empty", &Intent::default())).await;
    let v1::submit_response::Result::Rejected(rejected) = answer.unwrap() else {
        panic!("accepted")
    };

    let log = cluster.log(0);
    assert!(log.contains(&rejected.reason) && !log.contains(&rejected.message), "{log}");
    let tokens = player.client.tokens().await.unwrap();
    for secret in [&*ticket, &tokens.access_token, &tokens.refresh_token, crate::support::PASSWORD]
    {
        assert!(!log.contains(secret));
    }
}

#[tokio::test]
async fn idle_streams_get_heartbeats_and_one_notice_of_a_drain() {
    let mut cluster = Cluster::with(1, &[("public.heartbeat_interval", "50ms")]).await;
    let raw = cluster.client(0).raw();
    let (match_id, [player, _]) = cluster.pair().await;
    let mut wire = Wire::open(&raw, &ticket(&player, match_id).await, None).await.unwrap();
    let watch = authorized(
        &player.client.access_token().await.unwrap(),
        v1::WatchSessionRequest::default(),
    );
    let sessions = raw.lobby().watch_session(watch).await.unwrap().into_inner();
    let mut sessions = sessions.map_ok(|response| response.frame.unwrap());
    loop {
        let frame = within("a heartbeat", sessions.next()).await.unwrap().unwrap();
        if matches!(frame, watch_session_response::Frame::Heartbeat(_)) {
            break;
        }
    }

    cluster.process(0).signal(Signal::SIGTERM);
    let mut notices = 0;
    let failure = loop {
        match wire.frame().await {
            Ok(frame) => notices += usize::from(matches!(frame.unwrap(), Frame::Draining(_))),
            Err(failure) => break failure,
        }
    };
    assert_eq!((notices, &*failure.reason), (1, "UNAVAILABLE"));

    let mut rest: Vec<_> = within("the session's stream to end", sessions.collect()).await;
    assert_eq!(reason(rest.pop().unwrap()), "UNAVAILABLE");
    rest.retain(|frame| matches!(frame, Ok(watch_session_response::Frame::Draining(_))));
    assert_eq!(rest.len(), 1);
    assert!(cluster.until_exit(0).await.success());
}
