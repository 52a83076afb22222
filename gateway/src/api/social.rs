use croupier_proto::v1;
use croupier_proto::v1::social_service_server::SocialService;
use tonic::Request;

use super::{Api, Reply};

#[tonic::async_trait]
impl SocialService for Api {
    async fn add_friend(
        &self,
        request: Request<v1::AddFriendRequest>,
    ) -> Reply<v1::AddFriendResponse> {
        self.change(request).await
    }

    async fn remove_friend(
        &self,
        request: Request<v1::RemoveFriendRequest>,
    ) -> Reply<v1::RemoveFriendResponse> {
        self.change(request).await
    }

    async fn block_user(
        &self,
        request: Request<v1::BlockUserRequest>,
    ) -> Reply<v1::BlockUserResponse> {
        self.change(request).await
    }

    async fn dismiss_notifications(
        &self,
        request: Request<v1::DismissNotificationsRequest>,
    ) -> Reply<v1::DismissNotificationsResponse> {
        self.change(request).await
    }
}
