use std::future::ready;
use std::sync::Arc;

use croupier_engine::Seat;
use croupier_proto::v1::match_service_server::MatchService;
use croupier_proto::v1::{
    IssueTicketRequest, IssueTicketResponse, LeaveRequest, LeaveResponse, PlayRequest,
    PlayResponse, QueryRequest, QueryResponse, SubmitRequest, SubmitResponse, WatchRequest,
    WatchResponse, play_request, play_response, watch_response,
};
use croupier_services::matches;
use croupier_services::progress::cosmetics;
use croupier_services::tokens::Pass;
use futures_util::{StreamExt, TryStreamExt, stream};
use tonic::{Request, Response, Streaming};

use super::{Api, Replies, Reply};
use crate::{failures, guard, metrics, play};

#[tonic::async_trait]
impl MatchService for Api {
    type PlayStream = Replies<PlayResponse>;
    type WatchStream = Replies<WatchResponse>;

    async fn issue_ticket(
        &self,
        request: Request<IssueTicketRequest>,
    ) -> Reply<IssueTicketResponse> {
        let user = guard::user(&request)?;
        let match_id = failures::parse_id("match_id", &request.get_ref().match_id)?;
        let roster = matches::roster(&self.0.database, match_id)
            .await
            .map_err(failures::database)?
            .ok_or_else(failures::match_not_found)?;
        let participants = cosmetics::participants(&self.0.database, &roster.user_ids, user).await;
        let participants = participants.map_err(failures::database)?;

        let mut seats = Seat::all(u8::MAX).zip(&roster.user_ids);
        let seat = seats.find_map(|(seat, &seated)| (seated == user).then_some(seat));
        let session = Some(guard::session(&request)?);
        let ticket = self.0.signer.ticket(Pass { user, match_id, seat, session });
        let ticket = ticket.map_err(failures::internal)?;
        Ok(Response::new(IssueTicketResponse {
            ticket: ticket.token,
            expires_at_ms: ticket.expires_at.millis(),
            seat: seat.map(|seat| seat.0.into()),
            participants,
            game: roster.game,
        }))
    }

    async fn play(&self, request: Request<Streaming<PlayRequest>>) -> Reply<Self::PlayStream> {
        let (pass, holder) = (guard::pass(&request)?, guard::holder(&request)?);
        let frames = play::frames(Arc::clone(&self.0), pass, holder, request.into_inner());
        let responses = frames.map_ok(|frame| PlayResponse { frame: Some(frame) });
        Ok(Response::new(responses.inspect_err(metrics::stream_failed).err_into().boxed()))
    }

    async fn watch(&self, request: Request<WatchRequest>) -> Reply<Self::WatchStream> {
        let (pass, holder) = (guard::pass(&request)?, guard::holder(&request)?);
        let attach = PlayRequest { frame: Some(play_request::Frame::Attach(request.into_inner())) };
        let frames = play::frames(Arc::clone(&self.0), pass, holder, stream::iter([Ok(attach)]));
        let responses = frames.try_filter_map(|frame| ready(Ok(watch_response(frame))));
        Ok(Response::new(responses.inspect_err(metrics::stream_failed).err_into().boxed()))
    }

    async fn submit(&self, request: Request<SubmitRequest>) -> Reply<SubmitResponse> {
        let pass = guard::pass(&request)?;
        let (headers, _, mut intent) = request.into_parts();
        if intent.traceparent.is_empty()
            && let Some(Ok(traceparent)) = headers.get("traceparent").map(|value| value.to_str())
        {
            intent.traceparent = traceparent.into();
        }
        Ok(Response::new(play::submit(&self.0, &pass, intent).await?))
    }

    async fn query(&self, request: Request<QueryRequest>) -> Reply<QueryResponse> {
        let pass = guard::pass(&request)?;
        let answer = self.0.node.query(pass.match_id, pass.seat, request.into_inner()).await?;
        Ok(Response::new(QueryResponse { answer: Some(answer) }))
    }

    async fn leave(&self, request: Request<LeaveRequest>) -> Reply<LeaveResponse> {
        let pass = guard::pass(&request)?;
        play::require_seat(pass)?;
        self.0.node.leave(pass.match_id, pass.seat).await?;
        Ok(Response::new(LeaveResponse {}))
    }
}

fn watch_response(frame: play_response::Frame) -> Option<WatchResponse> {
    use {play_response::Frame as Play, watch_response::Frame as Watch};
    let frame = match frame {
        Play::Attached(attached) => Watch::Attached(attached),
        Play::Update(update) => Watch::Update(update),
        Play::Heartbeat(heartbeat) => Watch::Heartbeat(heartbeat),
        Play::Draining(draining) => Watch::Draining(draining),
        Play::Ack(_) => return None,
    };
    Some(WatchResponse { frame: Some(frame) })
}
