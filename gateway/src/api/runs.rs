use croupier_actors::{LibraryError, wire};
use croupier_engine::text::excerpt;
use croupier_engine::{Profiles, Rejection, Seat};
use croupier_proto::v1::run_service_server::RunService;
use croupier_proto::v1::{
    self, Failure, GetGameProfileRequest, GetGameProfileResponse, ListCheckpointsRequest,
    ListCheckpointsResponse, LoadCheckpointRequest, LoadCheckpointResponse, OperateRequest,
    OperateResponse,
};
use croupier_services::audit;
use croupier_services::runs::{self, Save};
use croupier_services::visit::receipts::Receipt;
use prost::Message;
use tonic::{Code, Request, Response};
use uuid::Uuid;

use super::{Api, Reply};
use crate::{failures, guard};

/// The only user of a run sits here.
const OWNER: Seat = Seat(0);

#[tonic::async_trait]
impl RunService for Api {
    async fn get_game_profile(
        &self,
        request: Request<GetGameProfileRequest>,
    ) -> Reply<GetGameProfileResponse> {
        let (user, game) = (guard::user(&request)?, self.known_game(&request.get_ref().game)?);
        let profile = runs::profile(&self.0.database, user, game).await?;
        Ok(Response::new(GetGameProfileResponse { profile: profile.map(Into::into) }))
    }

    async fn list_checkpoints(
        &self,
        request: Request<ListCheckpointsRequest>,
    ) -> Reply<ListCheckpointsResponse> {
        let (user, game) = (guard::user(&request)?, self.known_game(&request.get_ref().game)?);
        let profiles = self.profiles(user, game).await?;
        let mut checkpoints = Vec::new();
        for save in runs::saves(&self.0.database, user, game).await? {
            let closed = self.why_closed(game, &save, &profiles).await?;
            checkpoints.push(v1::Checkpoint {
                name: save.checkpoint.name,
                saved_at_ms: save.checkpoint.at.millis(),
                summary: Some(save.checkpoint.summary.into()),
                closed: closed.map(wire::rejected),
            });
        }
        Ok(Response::new(ListCheckpointsResponse { checkpoints }))
    }

    /// Whatever can refuse the load is asked first, so that a refusal does not cost the present run.
    async fn load_checkpoint(
        &self,
        request: Request<LoadCheckpointRequest>,
    ) -> Reply<LoadCheckpointResponse> {
        let (user, asked, database) = (guard::user(&request)?, request.get_ref(), &self.0.database);
        let game = self.known_game(&asked.game)?;
        if let Some(receipt) = Receipt::of(user, asked)?
            && let Some(reply) = receipt.find(database).await?
        {
            let reply = LoadCheckpointResponse::decode(&*reply).map_err(failures::internal)?;
            return Ok(Response::new(reply));
        }
        let save = runs::save(database, user, game, &asked.name).await?;
        let profiles = self.profiles(user, game).await?;
        if let Some(rejection) = self.why_closed(game, &save, &profiles).await? {
            return Err(wire::refusal(rejection).into());
        }
        if !asked.abandon_match_id.is_empty() {
            let abandoned = failures::parse_id("abandon_match_id", &asked.abandon_match_id)?;
            if runs::present(database, user, game).await? == Some(abandoned) {
                self.0.node.leave(abandoned, Some(OWNER)).await?;
            }
        }
        self.change(request).await
    }

    async fn operate(&self, request: Request<OperateRequest>) -> Reply<OperateResponse> {
        let staff = guard::user(&request)?;
        let OperateRequest { user_id, game, intent_id, intent } = request.into_inner();
        let (user, game) = (failures::parse_id("user_id", &user_id)?, self.known_game(&game)?);
        let no_run = || Failure::new(Code::NotFound, "NO_RUN", "the user has no run of this game");
        let match_id = runs::present(&self.0.database, user, game).await?.ok_or_else(no_run)?;
        let (target, detail) =
            (match_id.to_string(), format!("{game}, intent {}", excerpt(&intent_id)));
        let audited = audit::record(&self.0.database, Some(staff), "operate", &target, &detail);
        audited.await.map_err(failures::database)?;
        // An operator follows no updates, so none of their retries is too old.
        let submit =
            v1::SubmitRequest { intent_id, intent, seen_seq: u64::MAX, ..Default::default() };
        let verdict = self.0.node.operate(match_id, submit).await?;
        Ok(Response::new(OperateResponse { verdict: Some(verdict) }))
    }
}

impl Api {
    fn known_game(&self, game: &str) -> Result<&'static str, Failure> {
        let engine = self.0.node.library().games().newest(game);
        let unknown = || Failure::new(Code::NotFound, "GAME_NOT_FOUND", "there is no such game");
        engine.map(|engine| engine.info().id).ok_or_else(unknown)
    }

    async fn profiles(&self, user: Uuid, game: &str) -> Result<Profiles, Failure> {
        let profile = runs::profile(&self.0.database, user, game).await?;
        Ok(Profiles(profile.map(|profile| (OWNER, profile)).into_iter().collect()))
    }

    async fn why_closed(
        &self,
        game: &str,
        save: &Save,
        profiles: &Profiles,
    ) -> Result<Option<Rejection>, Failure> {
        let node = &self.0.node;
        let engine =
            match node.library().exact(game, save.rules_version, &save.content_version).await {
                Ok(engine) => engine,
                Err(LibraryError::Missing(what)) => {
                    return Ok(Some(Rejection::new("VERSION_MISSING", what)));
                }
                Err(error) => return Err(error.into()),
            };
        let (checkpoint, profiles, now) =
            (save.checkpoint.clone(), profiles.clone(), node.calendar().now());
        // On a task of its own, a panic in the rules fails this call alone.
        let checked =
            tokio::task::spawn_blocking(move || engine.check_fork(&checkpoint, &profiles, now));
        Ok(checked.await.map_err(failures::internal)?.err())
    }
}
