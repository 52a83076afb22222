use croupier_proto::v1::publishing_service_server::PublishingService;
use croupier_proto::v1::{self, Failure};
use croupier_services::releases::{self, ReleaseKey, articles, channels, versions};
use tonic::{Code, Request, Response};

use super::{Api, Reply};
use crate::guard;

#[tonic::async_trait]
impl PublishingService for Api {
    async fn create_release(
        &self,
        request: Request<v1::CreateReleaseRequest>,
    ) -> Reply<v1::CreateReleaseResponse> {
        versions::create(&self.0.database, guard::user(&request)?, request.into_inner()).await?;
        Ok(Response::new(v1::CreateReleaseResponse {}))
    }

    async fn list_releases(
        &self,
        _: Request<v1::ListReleasesRequest>,
    ) -> Reply<v1::ListReleasesResponse> {
        Ok(Response::new(v1::ListReleasesResponse {
            channels: channels::list(&self.0.database).await?,
            releases: versions::list(&self.0.database).await?,
            public_key: self.0.release_key.as_ref().map(ReleaseKey::public).unwrap_or_default(),
        }))
    }

    async fn publish_release(
        &self,
        request: Request<v1::PublishReleaseRequest>,
    ) -> Reply<v1::PublishReleaseResponse> {
        let (staff, key) = (guard::user(&request)?, self.release_key()?);
        let state = channels::publish(&self.0.database, staff, key, request.into_inner()).await?;
        self.0.noticeboard.catch_up().await;
        Ok(Response::new(v1::PublishReleaseResponse { channel: Some(state) }))
    }

    async fn roll_back_channel(
        &self,
        request: Request<v1::RollBackChannelRequest>,
    ) -> Reply<v1::RollBackChannelResponse> {
        let (staff, key) = (guard::user(&request)?, self.release_key()?);
        let state = channels::roll_back(&self.0.database, staff, key, request.into_inner()).await?;
        self.0.noticeboard.catch_up().await;
        Ok(Response::new(v1::RollBackChannelResponse { channel: Some(state) }))
    }

    async fn save_article(
        &self,
        request: Request<v1::SaveArticleRequest>,
    ) -> Reply<v1::SaveArticleResponse> {
        self.change(request).await
    }

    async fn delete_article(
        &self,
        request: Request<v1::DeleteArticleRequest>,
    ) -> Reply<v1::DeleteArticleResponse> {
        let staff = guard::user(&request)?;
        articles::delete(&self.0.database, staff, &request.get_ref().article_id).await?;
        Ok(Response::new(v1::DeleteArticleResponse {}))
    }

    async fn set_service_notice(
        &self,
        request: Request<v1::SetServiceNoticeRequest>,
    ) -> Reply<v1::SetServiceNoticeResponse> {
        let staff = guard::user(&request)?;
        releases::set_notice(&self.0.database, staff, request.into_inner()).await?;
        self.0.noticeboard.catch_up().await;
        Ok(Response::new(v1::SetServiceNoticeResponse {}))
    }
}

impl Api {
    fn release_key(&self) -> Result<&ReleaseKey, Failure> {
        self.0.release_key.as_ref().ok_or_else(|| {
            let message = "this server cannot sign a manifest: set auth.release_secret";
            Failure::new(Code::FailedPrecondition, "NO_RELEASE_KEY", message)
        })
    }
}
