use croupier_proto::v1;
use croupier_proto::v1::release_service_server::ReleaseService;
use croupier_services::releases::{articles, manifests};
use tonic::{Request, Response};

use super::{Api, Reply};

#[tonic::async_trait]
impl ReleaseService for Api {
    async fn get_manifest(
        &self,
        request: Request<v1::GetManifestRequest>,
    ) -> Reply<v1::GetManifestResponse> {
        Ok(Response::new(manifests::get(&self.0.database, request.into_inner()).await?))
    }

    async fn list_articles(
        &self,
        request: Request<v1::ListArticlesRequest>,
    ) -> Reply<v1::ListArticlesResponse> {
        Ok(Response::new(articles::list(&self.0.database, request.into_inner()).await?))
    }

    async fn get_service_status(
        &self,
        _: Request<v1::GetServiceStatusRequest>,
    ) -> Reply<v1::GetServiceStatusResponse> {
        let is_serving = *self.0.node.serving().borrow();
        Ok(Response::new(self.0.noticeboard.status(is_serving)))
    }
}
