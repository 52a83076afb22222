use croupier_proto::v1;
use croupier_proto::v1::tournament_service_server::TournamentService;
use croupier_proto::v1::watch_tournament_response::Frame;
use croupier_services::tournaments::{Command, listing, parse_id, publishing};
use futures_util::{StreamExt, TryStreamExt, stream};
use tonic::{Request, Response};

use super::{Api, Replies, Reply};
use crate::guard;
use crate::pulse::{Pulse, pulses};

impl Api {
    pub(super) async fn command<C: Command>(&self, request: Request<C>) -> Reply<C::Reply> {
        let user = guard::user(&request)?;
        Ok(Response::new(self.0.node.command_tournament(user, request.into_inner()).await?))
    }
}

#[tonic::async_trait]
impl TournamentService for Api {
    type WatchTournamentStream = Replies<v1::WatchTournamentResponse>;

    async fn list_tournaments(
        &self,
        request: Request<v1::ListTournamentsRequest>,
    ) -> Reply<v1::ListTournamentsResponse> {
        let user = guard::user(&request)?;
        Ok(Response::new(listing::events(&self.0.database, user, request.into_inner()).await?))
    }

    async fn get_tournament(
        &self,
        request: Request<v1::GetTournamentRequest>,
    ) -> Reply<v1::GetTournamentResponse> {
        let (user, asked) = (guard::user(&request)?, request.get_ref());
        let id = parse_id(&asked.tournament_id)?;
        Ok(Response::new(self.0.node.show_tournament(user, id, asked.round).await?))
    }

    async fn watch_tournament(
        &self,
        request: Request<v1::WatchTournamentRequest>,
    ) -> Reply<Self::WatchTournamentStream> {
        let views =
            self.0.node.watch_tournament(parse_id(&request.get_ref().tournament_id)?).await?;
        let pulses = pulses(&self.0).map_ok(|pulse| match pulse {
            Pulse::Heartbeat(heartbeat) => Frame::Heartbeat(heartbeat),
            Pulse::Draining(draining) => Frame::Draining(draining),
        });
        let frames = stream::select(views.map_ok(Frame::View), pulses);
        let responses = frames.map_ok(|frame| v1::WatchTournamentResponse { frame: Some(frame) });
        Ok(Response::new(responses.err_into().boxed()))
    }

    async fn get_tournament_archive(
        &self,
        request: Request<v1::GetTournamentArchiveRequest>,
    ) -> Reply<v1::GetTournamentArchiveResponse> {
        Ok(Response::new(
            publishing::archive(&self.0.database, &request.get_ref().tournament_id).await?,
        ))
    }

    async fn list_promotions(
        &self,
        request: Request<v1::ListPromotionsRequest>,
    ) -> Reply<v1::ListPromotionsResponse> {
        let (reader, request) = self.reader(request).await?;
        let promotions = listing::promotions(reader.caller(), &request.lang)?;
        Ok(Response::new(v1::ListPromotionsResponse { promotions }))
    }

    async fn enter_tournament(
        &self,
        request: Request<v1::EnterTournamentRequest>,
    ) -> Reply<v1::EnterTournamentResponse> {
        self.command(request).await
    }

    async fn check_in(&self, request: Request<v1::CheckInRequest>) -> Reply<v1::CheckInResponse> {
        self.command(request).await
    }

    async fn leave_tournament(
        &self,
        request: Request<v1::LeaveTournamentRequest>,
    ) -> Reply<v1::LeaveTournamentResponse> {
        self.command(request).await
    }

    async fn lock_order(
        &self,
        request: Request<v1::LockOrderRequest>,
    ) -> Reply<v1::LockOrderResponse> {
        self.command(request).await
    }

    async fn report_result(
        &self,
        request: Request<v1::ReportResultRequest>,
    ) -> Reply<v1::ReportResultResponse> {
        self.command(request).await
    }

    async fn call_judge(
        &self,
        request: Request<v1::CallJudgeRequest>,
    ) -> Reply<v1::CallJudgeResponse> {
        self.command(request).await
    }
}
