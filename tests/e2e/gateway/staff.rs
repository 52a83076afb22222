//! Roles, staff calls and the audit log.

use croupier_client::{Failure, Raw, authorized, v1};
use croupier_services::accounts::Role;

use super::{User, login, reason, register};
use crate::support::{Cluster, PASSWORD};

/// One user's staff calls.
struct Desk {
    raw: Raw,
    user: User,
}

impl Desk {
    async fn of(cluster: &Cluster, role: Role) -> Self {
        Self { raw: cluster.client(0).raw(), user: User::with_role(cluster, role).await }
    }

    async fn find(&self, login: &str) -> Result<v1::Account, Failure> {
        let request = authorized(&self.user.access, v1::FindAccountRequest { login: login.into() });
        Ok(self.raw.staff().find_account(request).await?.into_inner().account.unwrap())
    }

    async fn set_role(&self, user: &User, role: v1::Role) -> Result<(), Failure> {
        let request = v1::SetRoleRequest { user_id: user.id.clone(), role: role.into() };
        self.raw.staff().set_role(authorized(&self.user.access, request)).await?;
        Ok(())
    }

    async fn provision(
        &self,
        prefix: &str,
        count: u32,
        password: &str,
    ) -> Result<Vec<User>, Failure> {
        let (login_prefix, password) = (prefix.into(), password.into());
        let request = v1::ProvisionAccountsRequest { login_prefix, count, password };
        let response =
            self.raw.staff().provision_accounts(authorized(&self.user.access, request)).await?;
        let accounts = response.into_inner().accounts.into_iter();
        Ok(accounts.map(|each| User::new(each.account, each.tokens)).collect())
    }

    async fn void(&self, match_id: &str, reason: &str) -> Result<(), Failure> {
        let request = v1::VoidMatchRequest { match_id: match_id.into(), reason: reason.into() };
        self.raw.staff().void_match(authorized(&self.user.access, request)).await?;
        Ok(())
    }

    /// Read two entries at a time.
    async fn log(&self) -> Vec<v1::AuditEntry> {
        let (mut entries, mut page_token) = (Vec::new(), String::new());
        loop {
            let request =
                v1::ListAuditLogRequest { page_size: 2, page_token, ..Default::default() };
            let page =
                self.raw.staff().list_audit_log(authorized(&self.user.access, request)).await;
            let page = page.unwrap().into_inner();
            assert!((1..=2).contains(&page.entries.len()));
            entries.extend(page.entries);
            page_token = page.next_page_token;
            if page_token.is_empty() {
                return entries;
            }
        }
    }
}

#[tokio::test]
async fn a_change_of_role_takes_effect_at_once_and_is_logged() {
    let cluster = Cluster::start().await;
    let admin = Desk::of(&cluster, Role::Admin).await;
    let moderator = Desk::of(&cluster, Role::Moderator).await;

    assert_eq!(moderator.find("ADMIN").await.unwrap().user_id, admin.user.id);
    assert_eq!(reason(moderator.find("nobody").await), "ACCOUNT_NOT_FOUND");
    admin.set_role(&moderator.user, v1::Role::Player).await.unwrap();
    assert_eq!(reason(moderator.find("admin").await), "ROLE_REQUIRED");
    assert_eq!(reason(admin.set_role(&admin.user, v1::Role::Player).await), "OWN_ROLE");
    assert_eq!(reason(admin.set_role(&moderator.user, v1::Role::Unspecified).await), "BAD_FIELD");

    let log = admin.log().await;
    let log = log.iter().map(|it| [&*it.staff_user_id, &it.action, &it.target, &it.detail]);
    let (admin, moderator) = (&*admin.user.id, &*moderator.user.id);
    assert_eq!(
        log.collect::<Vec<_>>(),
        [
            [admin, "set_role", moderator, "moderator to player"],
            [moderator, "find_account", "", "nobody"],
            [moderator, "find_account", admin, "ADMIN"],
            ["", "create_account", moderator, "moderator as moderator"],
            ["", "create_account", admin, "admin as admin"],
        ]
    );
}

#[tokio::test]
async fn the_audit_log_is_append_only_and_no_action_goes_without_its_entry() {
    let cluster = Cluster::start().await;
    let admin = Desk::of(&cluster, Role::Admin).await;
    let player = register(&admin.raw, "kai", PASSWORD).await.unwrap();
    let before = admin.log().await;
    for change in
        ["UPDATE audit_log SET detail = ''", "DELETE FROM audit_log", "TRUNCATE audit_log"]
    {
        let error = sqlx::query(change).execute(&cluster.database).await.unwrap_err();
        assert!(error.to_string().contains("append-only"), "{change}: {error}");
    }
    assert_eq!(admin.log().await, before);

    let refuse_entry = "ALTER TABLE audit_log ADD CHECK (action <> 'set_role')";
    sqlx::query(refuse_entry).execute(&cluster.database).await.unwrap();
    let failure = admin.set_role(&player, v1::Role::Moderator).await.unwrap_err();
    assert_eq!(failure.reason, "INTERNAL");
    assert!(!failure.message.contains("audit_log") && cluster.log(0).contains("audit_log"));
    assert_eq!(admin.find("kai").await.unwrap().role(), v1::Role::Player);
}

#[tokio::test]
async fn provisioning_can_be_repeated_but_opens_nobody_elses_account() {
    let cluster = Cluster::start().await;
    let admin = Desk::of(&cluster, Role::Admin).await;
    let ids = |users: &[User]| users.iter().map(|user| user.id.clone()).collect::<Vec<_>>();

    let first = admin.provision("Bot", 12, PASSWORD).await.unwrap();
    let more = admin.provision("Bot", 20, PASSWORD).await.unwrap();
    assert_eq!((more.len(), ids(&more[..12])), (20, ids(&first)));
    assert_eq!(login(&admin.raw, "bot19", PASSWORD).await.unwrap().id, more[19].id);
    super::refresh(&admin.raw, &more[19].refresh).await.unwrap();

    assert_eq!(reason(admin.provision("Bot", 5, "another password").await), "LOGIN_TAKEN");
    register(&admin.raw, "bot21", "their own password").await.unwrap();
    assert_eq!(reason(admin.provision("Bot", 25, PASSWORD).await), "LOGIN_TAKEN");
    assert_eq!(reason(admin.find("bot20").await), "ACCOUNT_NOT_FOUND");
    assert_eq!(reason(admin.provision("Bot", 5001, PASSWORD).await), "BAD_FIELD");
}

#[tokio::test]
async fn an_admin_voids_a_match() {
    let cluster = Cluster::start().await;
    let admin = Desk::of(&cluster, Role::Admin).await;
    let mut table = cluster.table().await;
    let id = table.id.to_string();

    assert_eq!(reason(admin.void(&admin.user.id, "").await), "MATCH_NOT_FOUND");
    assert_eq!(reason(admin.void(&id, "two\nlines").await), "BAD_FIELD");
    admin.void(&id, "a test of the fire alarm").await.unwrap();
    table.seats[0].until(|seat| seat.outcome().is_some()).await;
    assert_eq!(table.seats[0].outcome().unwrap().reason, "VOIDED");
    cluster.archive(table.id).await;
    assert_eq!(reason(admin.void(&id, "again").await), "MATCH_OVER");

    let entry = admin.log().await.remove(0);
    assert_eq!(
        [entry.action, entry.target, entry.detail],
        ["void_match", &id, "a test of the fire alarm"]
    );
}
