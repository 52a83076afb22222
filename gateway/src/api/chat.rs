use croupier_proto::v1;
use croupier_proto::v1::chat_service_server::ChatService;
use croupier_services::chat::{self, history, oversight};
use tonic::{Request, Response};

use super::{Api, Reply};
use crate::context::Context;
use crate::guard;

#[tonic::async_trait]
impl ChatService for Api {
    async fn send_message(
        &self,
        request: Request<v1::SendMessageRequest>,
    ) -> Reply<v1::SendMessageResponse> {
        let Context { database, cache, node, .. } = &*self.0;
        let author = guard::user(&request)?;
        let sent = self.change(request).await?;
        if let Some(message) = &sent.get_ref().message {
            chat::announce(database, cache, author, message, node.calendar().now()).await;
        }
        Ok(sent)
    }

    async fn list_messages(
        &self,
        request: Request<v1::ListMessagesRequest>,
    ) -> Reply<v1::ListMessagesResponse> {
        let user = guard::user(&request)?;
        Ok(Response::new(history::messages(&self.0.database, user, request.into_inner()).await?))
    }

    async fn list_conversations(
        &self,
        request: Request<v1::ListConversationsRequest>,
    ) -> Reply<v1::ListConversationsResponse> {
        let (user, request) = (guard::user(&request)?, request.into_inner());
        Ok(Response::new(history::conversations(&self.0.database, user, request).await?))
    }

    async fn delete_message(
        &self,
        request: Request<v1::DeleteMessageRequest>,
    ) -> Reply<v1::DeleteMessageResponse> {
        let staff = guard::user(&request)?;
        oversight::delete(&self.0.database, &self.0.cache, staff, request.into_inner()).await?;
        Ok(Response::new(v1::DeleteMessageResponse {}))
    }

    async fn read_chat_log(
        &self,
        request: Request<v1::ReadChatLogRequest>,
    ) -> Reply<v1::ReadChatLogResponse> {
        let staff = guard::user(&request)?;
        Ok(Response::new(oversight::read_log(&self.0.database, staff, request.into_inner()).await?))
    }
}
