use croupier_proto::v1::catalogue_service_server::CatalogueService;
use croupier_proto::v1::{ConsultRequest, ConsultResponse, Failure};
use tonic::{Request, Response};

use super::{Api, Reply};
use crate::failures;

const VERSION_BYTES_MAX: usize = 64;

#[tonic::async_trait]
impl CatalogueService for Api {
    async fn consult(&self, request: Request<ConsultRequest>) -> Reply<ConsultResponse> {
        let ConsultRequest { game, query, content_version } = request.into_inner();
        if content_version.len() > VERSION_BYTES_MAX || content_version.contains(char::is_control) {
            return Err(failures::bad_field("content_version", "one that the server gave").into());
        }
        let library = self.0.node.library();
        let mut engine = library.current(&game).await.map_err(Failure::from)?;
        if !content_version.is_empty() {
            let older = library.exact(&game, engine.info().rules_version, &content_version).await;
            engine = older.map_err(Failure::from)?;
        }
        let now = self.0.node.calendar().now();
        let answer = query.map(|query| engine.consult(&query, now)).transpose();
        Ok(Response::new(ConsultResponse {
            answer: answer.map_err(croupier_actors::wire::refusal)?,
            content_version: engine.info().content_version.clone(),
        }))
    }
}
