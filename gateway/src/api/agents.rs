use croupier_proto::v1;
use croupier_proto::v1::agent_service_server::AgentService;
use croupier_services::agents;
use tonic::{Request, Response};

use super::{Api, Reply};
use crate::guard;

#[tonic::async_trait]
impl AgentService for Api {
    async fn create_agent_token(
        &self,
        request: Request<v1::CreateAgentTokenRequest>,
    ) -> Reply<v1::CreateAgentTokenResponse> {
        let user = guard::user(&request)?;
        let takes_hooks = |game: &str| self.0.hook_adapter(game).is_some();
        let created = agents::create(&self.0.database, user, request.get_ref(), takes_hooks);
        Ok(Response::new(created.await?))
    }

    async fn list_agent_tokens(
        &self,
        request: Request<v1::ListAgentTokensRequest>,
    ) -> Reply<v1::ListAgentTokensResponse> {
        let user = guard::user(&request)?;
        let tokens = agents::list(&self.0.database, user, &request.get_ref().match_id).await?;
        Ok(Response::new(v1::ListAgentTokensResponse { tokens }))
    }

    async fn revoke_agent_token(
        &self,
        request: Request<v1::RevokeAgentTokenRequest>,
    ) -> Reply<v1::RevokeAgentTokenResponse> {
        let user = guard::user(&request)?;
        agents::revoke(&self.0.database, user, &request.get_ref().token_id).await?;
        Ok(Response::new(v1::RevokeAgentTokenResponse {}))
    }
}
