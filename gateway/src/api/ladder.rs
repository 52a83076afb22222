use croupier_proto::v1;
use croupier_proto::v1::ladder_service_server::LadderService;
use croupier_services::ranking::{leaderboard, seasons};
use tonic::{Request, Response};

use super::{Api, Reply};

#[tonic::async_trait]
impl LadderService for Api {
    async fn get_rank(&self, request: Request<v1::GetRankRequest>) -> Reply<v1::GetRankResponse> {
        let (reader, request) = self.reader(request).await?;
        Ok(Response::new(seasons::rank(&self.0.database, reader.caller(), &request.format).await?))
    }

    async fn get_leaderboard(
        &self,
        request: Request<v1::GetLeaderboardRequest>,
    ) -> Reply<v1::GetLeaderboardResponse> {
        let (reader, request) = self.reader(request).await?;
        Ok(Response::new(leaderboard::get(&self.0.database, reader.caller(), request).await?))
    }
}
