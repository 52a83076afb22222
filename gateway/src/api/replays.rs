use croupier_actors::{LibraryError, wire};
use croupier_engine::stored::Stored;
use croupier_engine::{Archive, Seat, Viewer};
use croupier_proto::v1::replay_service_server::ReplayService;
use croupier_proto::v1::{
    self, DownloadReplayRequest, DownloadReplayResponse, Failure, GetReplayRequest,
    GetReplayResponse, ListMatchesRequest, ListMatchesResponse, ShareReplayRequest,
    ShareReplayResponse,
};
use croupier_services::people::{self, People};
use croupier_services::replays::{self, PastMatch, ReplayError};
use tonic::{Code, Request, Response};
use uuid::Uuid;

use super::{Api, Reply, paging};
use crate::{failures, guard};

#[tonic::async_trait]
impl ReplayService for Api {
    async fn list_matches(
        &self,
        request: Request<ListMatchesRequest>,
    ) -> Reply<ListMatchesResponse> {
        let user = guard::user(&request)?;
        let name = |people: &People, id| people.seen_by(id, user);
        Ok(Response::new(self.match_history(user, request.into_inner(), name).await?))
    }

    async fn get_replay(&self, request: Request<GetReplayRequest>) -> Reply<GetReplayResponse> {
        let user = guard::user(&request)?;
        let GetReplayRequest { match_id, seat, after_seq, page_size } = request.into_inner();
        let archive = Archive::from_bytes(&self.open_replay(user, &match_id, seat).await?);
        let archive = archive.map_err(failures::internal)?;
        let viewer = viewpoint(&archive, seat)?;
        if viewer == Viewer::Operator {
            self.check_unsealed(&archive)?;
        }
        let Archive { game, rules_version, content_version, .. } = &archive;
        let engine = match self.0.node.library().exact(game, *rules_version, content_version).await
        {
            Ok(engine) => Some(engine),
            Err(LibraryError::Missing(_)) => None,
            Err(error) => return Err(Failure::from(error).into()),
        };
        let page =
            after_seq.saturating_add(1)..=after_seq.saturating_add(paging::size(page_size).into());
        let shown = tokio::task::spawn_blocking(move || {
            let shown = archive.show(viewer, page, engine.as_ref());
            shown.map(|(updates, last_seq)| GetReplayResponse {
                updates: updates.into_iter().map(wire::update).collect(),
                last_seq,
                game: archive.game,
                content_version: archive.content_version,
            })
        });
        Ok(Response::new(shown.await.map_err(failures::internal)?.map_err(failures::internal)?))
    }

    async fn download_replay(
        &self,
        request: Request<DownloadReplayRequest>,
    ) -> Reply<DownloadReplayResponse> {
        let file =
            self.open_replay(guard::user(&request)?, &request.get_ref().match_id, None).await?;
        self.check_unsealed(&Archive::from_bytes(&file).map_err(failures::internal)?)?;
        Ok(Response::new(DownloadReplayResponse { file }))
    }

    async fn share_replay(
        &self,
        request: Request<ShareReplayRequest>,
    ) -> Reply<ShareReplayResponse> {
        let user = guard::user(&request)?;
        let ShareReplayRequest { match_id, shared } = request.get_ref();
        let match_id = failures::parse_id("match_id", match_id)?;
        replays::share(&self.0.database, match_id, user, *shared).await.map_err(replay_failure)?;
        Ok(Response::new(ShareReplayResponse {}))
    }
}

impl Api {
    fn check_unsealed(&self, archive: &Archive) -> Result<(), Failure> {
        let engine = self.0.node.library().games().newest(&archive.game);
        if engine.is_some_and(|engine| engine.seals_archives()) {
            let message = "this game keeps its secrets after the end; ask for the replay of a seat";
            return Err(Failure::new(Code::PermissionDenied, "REPLAY_SEALED", message));
        }
        Ok(())
    }

    /// `name` says how the reader sees each player.
    pub(super) async fn match_history(
        &self,
        user: Uuid,
        request: ListMatchesRequest,
        name: impl Fn(&People, Uuid) -> v1::Person,
    ) -> Result<ListMatchesResponse, Failure> {
        let ListMatchesRequest { page_size, page_token } = request;
        let (size, before) = (paging::size(page_size), paging::parse_token(&page_token)?);
        let matches = replays::history(&self.0.database, user, before, size + 1).await;
        let mut matches = matches.map_err(failures::database)?;
        let next_page_token = paging::cut(&mut matches, size, |last| last.id);
        let players: Vec<Uuid> = matches.iter().flat_map(|past| past.user_ids.clone()).collect();
        let players = people::find(&self.0.database, &players).await.map_err(failures::database)?;
        let matches =
            matches.into_iter().map(|past| past_match(past, |id| name(&players, id))).collect();
        Ok(ListMatchesResponse { matches, next_page_token })
    }

    async fn open_replay(
        &self,
        user: Uuid,
        match_id: &str,
        seat: Option<u32>,
    ) -> Result<Vec<u8>, Failure> {
        let match_id = failures::parse_id("match_id", match_id)?;
        replays::open(&self.0.database, match_id, user, seat).await.map_err(replay_failure)
    }
}

fn viewpoint(archive: &Archive, seat: Option<u32>) -> Result<Viewer, Failure> {
    let seats = archive.outcome.results.len();
    match seat.map(u8::try_from) {
        None => Ok(Viewer::Operator),
        Some(Ok(seat)) if usize::from(seat) < seats => Ok(Viewer::Seat(Seat(seat))),
        Some(_) => Err(failures::bad_field("seat", format!("below {seats}"))),
    }
}

fn replay_failure(error: ReplayError) -> Failure {
    let (code, reason) = match error {
        ReplayError::NotFound => return failures::match_not_found(),
        ReplayError::NotOver => (Code::FailedPrecondition, "MATCH_NOT_OVER"),
        ReplayError::Private => (Code::PermissionDenied, "REPLAY_PRIVATE"),
        ReplayError::Embargoed => (Code::PermissionDenied, "REPLAY_EMBARGOED"),
        ReplayError::NotAPlayer => (Code::PermissionDenied, "NOT_A_PLAYER"),
        ReplayError::NoArchive => (Code::NotFound, "NO_REPLAY"),
        ReplayError::Database(error) => return failures::database(error),
    };
    Failure::new(code, reason, error.to_string())
}

fn past_match(past: PastMatch, name: impl Fn(Uuid) -> v1::Person) -> v1::PastMatch {
    v1::PastMatch {
        match_id: past.id.to_string(),
        game: past.game,
        queue: past.queue,
        seat: past.seat,
        participants: past.user_ids.iter().map(|&id| people::as_participant(name(id))).collect(),
        outcome: Some(wire::outcome(past.outcome)),
        started_at_ms: past.started_at_ms,
        finished_at_ms: past.finished_at_ms,
        shared: past.shares_replay,
    }
}
