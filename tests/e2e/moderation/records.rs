//! What an admin can find out about users, and the flags for places that they share.

use croupier_client::v1::sighting::Place;
use croupier_client::v1::{self, FlagKind, FlagVerdict};
use croupier_client::{Raw, new_key};
use croupier_services::accounts::Role;
use tonic::Request;

use crate::support::{Cluster, PASSWORD, Player};

/// Through a proxy, for the host with this number.
async fn register(raw: &Raw, login: &str, host: u8, device_token: &str) -> v1::RegisterResponse {
    let mut request = Request::new(v1::RegisterRequest {
        login: login.into(),
        password: PASSWORD.into(),
        device_token: device_token.into(),
        ..Default::default()
    });
    request.metadata_mut().insert("x-forwarded-for", format!("192.0.2.{host}").parse().unwrap());
    raw.accounts().register(request).await.unwrap().into_inner()
}

async fn search(admin: &Player, query: &str) -> Vec<String> {
    let request = v1::SearchUsersRequest { query: query.into(), ..Default::default() };
    admin.client.ask(request).await.unwrap().users.into_iter().map(|user| user.login).collect()
}

impl Player {
    pub(super) async fn open_flags(&self) -> Vec<v1::Flag> {
        self.client.ask(v1::ListFlagsRequest::default()).await.unwrap().flags
    }
}

#[tokio::test]
async fn an_admin_finds_users_and_what_they_share_and_every_read_is_logged() {
    let cluster = Cluster::steady(1, &[("public.trusted_proxies", "1")]).await;
    let (admin, raw) = (cluster.staff(Role::Admin).await, cluster.client(0).raw());
    let kai = register(&raw, "kai", 1, "").await;
    let user_id = kai.account.unwrap().user_id;
    for login in ["ren", "emi", "Мисаки"] {
        register(&raw, login, 2, "").await;
    }
    assert_eq!(admin.open_flags().await, []);

    register(&raw, "kai_two", 2, &kai.device_token).await;
    let flags = admin.open_flags().await;
    let found: Vec<_> = flags.iter().map(|flag| (flag.kind(), flag.users.len())).collect();
    assert_eq!(found, [(FlagKind::SharedAddress, 4), (FlagKind::SharedDevice, 2)]);
    let (verdict, note) = (FlagVerdict::Harmless.into(), "a campus".into());
    let review = v1::ReviewFlagRequest { flag_id: flags[0].flag_id, verdict, note };
    admin.client.ask(review).await.unwrap();
    register(&raw, "miwa", 2, "").await;
    assert_eq!(admin.open_flags().await, flags[1..]);
    let sanctions = admin.client.ask(v1::ListSanctionsRequest::default()).await.unwrap();
    assert_eq!(sanctions.sanctions, []);

    assert_eq!(search(&admin, "KA").await, ["kai", "kai_two"]);
    assert_eq!(search(&admin, "AI_").await, ["kai_two"]);
    assert_eq!(search(&admin, "мис").await, ["Мисаки"]);
    assert_eq!(search(&admin, "%").await, [""; 0]);
    assert_eq!(search(&admin, "192.0.2.1").await, ["kai"]);
    assert_eq!(search(&admin, &user_id).await, ["kai"]);

    let addresses = v1::ReadUserAddressesRequest { user_id: user_id.clone() };
    let sightings = admin.client.ask(addresses).await.unwrap().sightings;
    assert_eq!(sightings[0].place, Some(Place::Address("192.0.2.1".into())));
    assert_eq!(sightings[1].others[0].login, "kai_two");
    let amounts = vec![v1::Amount { asset: "gold".into(), amount: 70 }];
    let (idempotency_key, reason) = (new_key(), "an outage".into());
    let grant = v1::GrantRequest {
        idempotency_key,
        user_id: user_id.clone(),
        amounts: amounts.clone(),
        reason,
    };
    let entry = admin.client.ask(grant).await.unwrap().entry.unwrap();
    let ledger = v1::ReadUserLedgerRequest { user_id: user_id.clone(), ..Default::default() };
    let ledger = admin.client.ask(ledger).await.unwrap();
    assert_eq!((ledger.holdings, ledger.entries), (amounts, vec![entry]));
    let matches = v1::ReadUserMatchesRequest { user_id: user_id.clone(), ..Default::default() };
    admin.client.ask(matches).await.unwrap();
    let actions = ["search_users", "read_addresses", "grant", "read_ledger", "read_matches"];
    assert_eq!(admin.audit_of(&user_id).await, actions.map(|action| format!("admin {action}")));

    sqlx::raw_sql(include_str!("cohort.sql")).execute(&cluster.database).await.unwrap();
    let days = admin.client.ask(v1::GetActivityReportRequest { days: 11 }).await.unwrap().days;
    let counts =
        |it: &v1::ActivityDay| (it.active_users, it.new_users, it.retained_d1, it.retained_d7);
    assert_eq!(counts(&days[0]), (0, 3, Some(2), Some(1)));
    assert_eq!(counts(&days[7]), (1, 0, Some(0), None));
    assert_eq!(counts(&days[10]), (7, 4, None, None));

    let shown = admin.client.ask(v1::GetClusterRequest {}).await.unwrap();
    assert_eq!((&*shown.nodes[0].name, shown.nodes[0].shards), ("node-0", 128));
    assert_eq!(shown.shards.iter().filter(|shard| shard.owner == "node-0").count(), 128);
}
