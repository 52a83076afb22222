use croupier_proto::cluster::v1::StaffGrant;
use croupier_proto::v1::staff_service_server::StaffService;
use croupier_proto::v1::{
    self, Failure, FindAccountRequest, FindAccountResponse, ListAuditLogRequest,
    ListAuditLogResponse, ProvisionAccountsRequest, ProvisionAccountsResponse, ProvisionedAccount,
    SetRoleRequest, SetRoleResponse, VoidMatchRequest, VoidMatchResponse,
};
use croupier_services::accounts::{self, Role, recovery};
use croupier_services::audit::{self, AuditEntry};
use croupier_services::moderation::{self, VoidError};
use croupier_services::tokens::sessions::Client;
use croupier_services::{cluster, people};
use tonic::{Code, Request, Response};
use uuid::Uuid;

use super::account::{account_message, signed_in_messages};
use super::{Api, Reply, paging};
use crate::{failures, guard};

#[tonic::async_trait]
impl StaffService for Api {
    async fn find_account(
        &self,
        request: Request<FindAccountRequest>,
    ) -> Reply<FindAccountResponse> {
        let (staff, login) = (guard::user(&request)?, &request.get_ref().login);
        let account = accounts::look_up(&self.0.database, staff, login).await;
        let account = account_message(account?);
        Ok(Response::new(FindAccountResponse { account: Some(account) }))
    }

    async fn set_role(&self, request: Request<SetRoleRequest>) -> Reply<SetRoleResponse> {
        let staff = guard::user(&request)?;
        let user = failures::parse_id("user_id", &request.get_ref().user_id)?;
        let role = parse_role(request.get_ref().role())?;
        let account = accounts::set_role(&self.0.database, staff, user, role).await;
        let account = account_message(account?);
        Ok(Response::new(SetRoleResponse { account: Some(account) }))
    }

    async fn provision_accounts(
        &self,
        request: Request<ProvisionAccountsRequest>,
    ) -> Reply<ProvisionAccountsResponse> {
        let staff = guard::user(&request)?;
        let ProvisionAccountsRequest { login_prefix, count, password } = request.get_ref();
        let client =
            Client { address: guard::address(&request)?, device_name: "provisioned".into() };
        let players =
            self.0.sign_in.provision(staff, login_prefix, *count, password, &client).await;
        let accounts = players?.into_iter().map(|signed_in| {
            let (account, tokens) = signed_in_messages(signed_in);
            ProvisionedAccount { account: Some(account), tokens: Some(tokens) }
        });
        Ok(Response::new(ProvisionAccountsResponse { accounts: accounts.collect() }))
    }

    async fn issue_reset_code(
        &self,
        request: Request<v1::IssueResetCodeRequest>,
    ) -> Reply<v1::IssueResetCodeResponse> {
        let (staff, asked) = (Some(guard::user(&request)?), request.get_ref());
        let user = failures::parse_id("user_id", &asked.user_id)?;
        let issued =
            recovery::issue_code(&self.0.database, staff, user, asked.disable_totp).await?;
        let (code, expires_at_ms) = (issued.token, issued.expires_at.millis());
        Ok(Response::new(v1::IssueResetCodeResponse { code, expires_at_ms }))
    }

    async fn grant(&self, request: Request<v1::GrantRequest>) -> Reply<v1::GrantResponse> {
        let staff_id = guard::user(&request)?.into();
        let user = failures::parse_id("user_id", &request.get_ref().user_id)?;
        let grant = StaffGrant { staff_id, request: Some(request.into_inner()) };
        Ok(Response::new(self.0.node.change(user, grant).await?))
    }

    async fn void_match(&self, request: Request<VoidMatchRequest>) -> Reply<VoidMatchResponse> {
        let staff = guard::user(&request)?;
        let VoidMatchRequest { match_id, reason } = request.get_ref();
        let match_id = failures::parse_id("match_id", match_id)?;
        let voided = moderation::void_match(&self.0.database, Some(staff), match_id, reason).await;
        voided.map_err(void_failure)?;
        Ok(Response::new(VoidMatchResponse {}))
    }

    async fn list_audit_log(
        &self,
        request: Request<ListAuditLogRequest>,
    ) -> Reply<ListAuditLogResponse> {
        let ListAuditLogRequest { page_size, page_token, target } = request.into_inner();
        let (size, before) = (paging::size(page_size), paging::parse_token(&page_token)?);
        if target.contains(char::is_control) {
            return Err(failures::bad_field("target", "one line").into());
        }
        let target = Some(target.as_str()).filter(|target| !target.is_empty());
        let entries = audit::list(&self.0.database, target, before, size + 1).await;
        let mut entries = entries.map_err(failures::database)?;
        let next_page_token = paging::cut(&mut entries, size, |last| last.id);
        let entries = self.with_logins(entries).await.map_err(failures::database)?;
        Ok(Response::new(ListAuditLogResponse { entries, next_page_token }))
    }

    async fn get_cluster(
        &self,
        _: Request<v1::GetClusterRequest>,
    ) -> Reply<v1::GetClusterResponse> {
        let nodes = cluster::list_nodes(&self.0.database).await.map_err(failures::database)?;
        let shards = cluster::list_shards(&self.0.database).await.map_err(failures::database)?;
        let nodes = nodes.into_iter().map(|node| v1::ClusterNode {
            name: node.name,
            address: node.address,
            version: node.version,
            draining: node.draining,
            expired: node.expired,
            started_at_ms: node.started_at_ms.unsigned_abs(),
            shards: node.shards.try_into().unwrap_or_default(),
        });
        let shards = shards.into_iter().map(|shard| v1::ClusterShard {
            owner: shard.owner_name.unwrap_or_default(),
            epoch: shard.epoch.unsigned_abs(),
        });
        Ok(Response::new(v1::GetClusterResponse {
            nodes: nodes.collect(),
            shards: shards.collect(),
        }))
    }
}

impl Api {
    async fn with_logins(&self, entries: Vec<AuditEntry>) -> sqlx::Result<Vec<v1::AuditEntry>> {
        let named = |entry: &AuditEntry| -> [Uuid; 2] {
            [entry.staff.unwrap_or_default(), entry.target.parse().unwrap_or_default()]
        };
        let ids: Vec<_> = entries.iter().flat_map(named).collect();
        let people = people::find(&self.0.database, &ids).await?;
        let messages = entries.into_iter().map(|entry| {
            let [staff_login, target_login] = named(&entry).map(|id| people.named(id).login);
            v1::AuditEntry { staff_login, target_login, ..audit_message(entry) }
        });
        Ok(messages.collect())
    }
}

fn parse_role(role: v1::Role) -> Result<Role, Failure> {
    match role {
        v1::Role::Player => Ok(Role::Player),
        v1::Role::Organizer => Ok(Role::Organizer),
        v1::Role::Moderator => Ok(Role::Moderator),
        v1::Role::Admin => Ok(Role::Admin),
        v1::Role::Unspecified => {
            Err(failures::bad_field("role", "player, organizer, moderator or admin"))
        }
    }
}

fn void_failure(error: VoidError) -> Failure {
    let (code, reason) = match error {
        VoidError::BadReason => (Code::InvalidArgument, "BAD_FIELD"),
        VoidError::Over => (Code::FailedPrecondition, "MATCH_OVER"),
        VoidError::NotFound => return failures::match_not_found(),
        VoidError::Database(error) => return failures::database(error),
    };
    Failure::new(code, reason, error.to_string())
}

pub(super) fn audit_message(entry: AuditEntry) -> v1::AuditEntry {
    v1::AuditEntry {
        at_ms: entry.at_ms.try_into().unwrap_or_default(),
        staff_user_id: entry.staff.map(|staff| staff.to_string()).unwrap_or_default(),
        action: entry.action,
        target: entry.target,
        detail: entry.detail,
        ..Default::default()
    }
}
