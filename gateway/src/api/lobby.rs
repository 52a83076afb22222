use croupier_proto::v1::lobby_service_server::LobbyService;
use croupier_proto::v1::watch_session_response::Frame;
use croupier_proto::v1::{
    self, GetSessionRequest, GetSessionResponse, JoinQueueRequest, JoinQueueResponse,
    LeaveQueueRequest, LeaveQueueResponse, ListQueuesRequest, ListQueuesResponse,
    WatchSessionRequest, WatchSessionResponse,
};
use futures_util::{StreamExt, TryStreamExt, stream};
use tonic::{Request, Response};

use super::{Api, Replies, Reply};
use crate::pulse::{Pulse, pulses};
use crate::{guard, social};

#[tonic::async_trait]
impl LobbyService for Api {
    type WatchSessionStream = Replies<WatchSessionResponse>;

    async fn list_queues(&self, _: Request<ListQueuesRequest>) -> Reply<ListQueuesResponse> {
        Ok(Response::new(ListQueuesResponse { queues: self.0.node.queues().await? }))
    }

    async fn join_queue(&self, request: Request<JoinQueueRequest>) -> Reply<JoinQueueResponse> {
        let user = guard::user(&request)?;
        let engagement = self.0.node.join_queue(user, request.into_inner()).await?;
        Ok(Response::new(JoinQueueResponse { engagement: Some(engagement) }))
    }

    async fn leave_queue(&self, request: Request<LeaveQueueRequest>) -> Reply<LeaveQueueResponse> {
        let user = guard::user(&request)?;
        self.0.node.leave_queue(user, request.into_inner()).await?;
        Ok(Response::new(LeaveQueueResponse {}))
    }

    async fn invite(&self, request: Request<v1::InviteRequest>) -> Reply<v1::InviteResponse> {
        self.change(request).await
    }

    async fn answer_invitation(
        &self,
        request: Request<v1::AnswerInvitationRequest>,
    ) -> Reply<v1::AnswerInvitationResponse> {
        self.change(request).await
    }

    async fn choose_deck(
        &self,
        request: Request<v1::ChooseDeckRequest>,
    ) -> Reply<v1::ChooseDeckResponse> {
        self.change(request).await
    }

    async fn get_session(&self, request: Request<GetSessionRequest>) -> Reply<GetSessionResponse> {
        let session = self.0.node.session(guard::user(&request)?).await?;
        Ok(Response::new(GetSessionResponse { session: Some(session) }))
    }

    async fn watch_session(
        &self,
        request: Request<WatchSessionRequest>,
    ) -> Reply<Self::WatchSessionStream> {
        let (user, asked) = (guard::user(&request)?, request.get_ref());
        let sessions = self.0.node.watch_session(user).await?;
        let frames = if asked.social || asked.global_chat {
            social::frames(&self.0, user, asked.global_chat, sessions).boxed()
        } else {
            sessions.map_ok(Frame::Session).boxed()
        };
        let pulses = pulses(&self.0).map_ok(|pulse| match pulse {
            Pulse::Heartbeat(heartbeat) => Frame::Heartbeat(heartbeat),
            Pulse::Draining(draining) => Frame::Draining(draining),
        });
        // Either stream ends only with a failure, and the first failure ends the call.
        let frames = stream::select(frames, pulses);
        let responses = frames.map_ok(|frame| WatchSessionResponse { frame: Some(frame) });
        Ok(Response::new(responses.err_into().boxed()))
    }
}
