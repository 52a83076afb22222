//! The handshake, signing up and in, and the life of tokens.

use std::time::{Duration, SystemTime};

use croupier_client::{Failure, Raw, authorized, v1};
use futures_util::future::join_all;

use super::{login, reason, refresh, register};
use crate::support::{Cluster, PASSWORD, Wire, eventually};

fn now_ms() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().unwrap().as_millis().try_into().unwrap()
}

async fn account(raw: &Raw, token: &str) -> Result<v1::Account, Failure> {
    let request = authorized(token, v1::GetAccountRequest {});
    Ok(raw.accounts().get_account(request).await?.into_inner().account.unwrap())
}

#[tokio::test]
async fn the_handshake_tells_the_time_and_turns_away_old_clients() {
    let cluster = Cluster::with(1, &[("public.min_client_version", "1.4.0")]).await;
    let mut system = cluster.client(0).raw().system();
    let mut handshake = async |version: &str| {
        system
            .handshake(v1::HandshakeRequest {
                client_version: version.into(),
                ..Default::default()
            })
            .await
    };

    let before = now_ms();
    let hello = handshake("1.10.0").await.unwrap().into_inner();
    assert!((before..=now_ms()).contains(&hello.server_time_ms));
    assert_eq!(hello.min_client_version, "1.4.0");
    assert_eq!(hello.heartbeat_interval.unwrap().seconds, 10);
    assert!(hello.games.iter().any(|game| game.id == "vanguard" && game.seats == 2));

    handshake("1.4.0+build.7").await.unwrap();
    assert_eq!(reason(handshake("1.3.9").await), "CLIENT_TOO_OLD");
    assert_eq!(reason(handshake("1.4.0-beta").await), "CLIENT_TOO_OLD");
    assert_eq!(reason(handshake("latest").await), "BAD_FIELD");
}

#[tokio::test]
async fn a_login_is_one_account_in_any_case() {
    let cluster = Cluster::start().await;
    let raw = cluster.client(0).raw();
    let attempts = ["Misaki", "misaki", "MISAKI", "misakI"].map(|it| register(&raw, it, PASSWORD));
    let (made, refused): (Vec<_>, _) =
        join_all(attempts).await.into_iter().partition(Result::is_ok);
    assert_eq!(refused.into_iter().map(reason).collect::<Vec<_>>(), ["LOGIN_TAKEN"; 3]);

    let user = login(&raw, "mISAKi", PASSWORD).await.unwrap();
    assert_eq!(user.id, made[0].as_ref().unwrap().id);
    assert_eq!(account(&raw, &user.access).await.unwrap().role(), v1::Role::Player);
}

#[tokio::test]
async fn bad_credentials_are_refused_without_saying_which_logins_exist() {
    let cluster = Cluster::start().await;
    let raw = cluster.client(0).raw();
    let longest = "p".repeat(72);
    let too_long = format!("{longest}!");
    assert_eq!(reason(register(&raw, "two words", PASSWORD).await), "BAD_LOGIN");
    assert_eq!(reason(register(&raw, "kai", &too_long).await), "BAD_PASSWORD");
    register(&raw, "kai", &longest).await.unwrap();

    let wrong = login(&raw, "kai", PASSWORD).await.err().unwrap();
    assert_eq!(wrong.reason, "WRONG_LOGIN_OR_PASSWORD");
    for (name, password) in [("nobody", PASSWORD), ("kai", &too_long), ("kai\0", &longest)] {
        assert_eq!(login(&raw, name, password).await.err().as_ref(), Some(&wrong));
    }
}

#[tokio::test]
async fn a_burst_of_registrations_queues() {
    let cluster = Cluster::start().await;
    let raw = cluster.client(0).raw();
    let names: Vec<_> = (0..300).map(|number| format!("rush{number}")).collect();
    let results = join_all(names.iter().map(|name| register(&raw, name, PASSWORD))).await;
    assert_eq!(results.into_iter().find_map(Result::err), None);
}

#[tokio::test]
async fn a_refresh_token_lasts_a_month_and_is_stored_hashed() {
    let cluster = Cluster::start().await;
    let raw = cluster.client(0).raw();
    let user = register(&raw, "kai", PASSWORD).await.unwrap();

    let before = now_ms();
    let tokens = refresh(&raw, &user.refresh).await.unwrap();
    assert_eq!(account(&raw, &tokens.access_token).await.unwrap().user_id, user.id);
    let issued = before..=now_ms() + 1000;
    assert!(issued.contains(&(tokens.access_expires_at_ms - 15 * 60 * 1000)));
    assert!(issued.contains(&(tokens.refresh_expires_at_ms - 30 * 24 * 60 * 60 * 1000)));

    let redis = redis::Client::open(cluster.redis.url()).unwrap();
    let mut redis = redis.get_multiplexed_async_connection().await.unwrap();
    let keys: Vec<String> =
        redis::cmd("KEYS").arg("*:session:*").query_async(&mut redis).await.unwrap();
    assert_eq!(keys.len(), 1);
    let fields: Vec<String> = redis::cmd("HVALS").arg(&keys).query_async(&mut redis).await.unwrap();
    let (family, secret) = tokens.refresh_token.split_at(32);
    assert!(!keys.iter().chain(&fields).any(|it| it.contains(family) || it.contains(secret)));
    let days_left =
        redis::cmd("TTL").arg(&keys).query_async::<i64>(&mut redis).await.unwrap() / 86_400;
    assert!((29..=30).contains(&days_left));

    let logout = v1::LogoutRequest { refresh_token: tokens.refresh_token.clone() };
    raw.accounts().logout(logout).await.unwrap();
    assert_eq!(reason(refresh(&raw, &tokens.refresh_token).await), "BAD_REFRESH_TOKEN");
}

#[tokio::test]
async fn tokens_expire_but_the_resume_token_outlasts_them_and_redis() {
    let mut cluster = Cluster::start().await;
    let (match_id, [player, _]) = cluster.pair().await;
    let lifetimes = ["auth.access_lifetime", "auth.refresh_lifetime", "auth.ticket_lifetime"];
    let hasty = cluster.spawn_node(&lifetimes.map(|key| (key, "1s")));
    cluster.until_serving(hasty).await;
    let raw = cluster.client(hasty).raw();

    let user = login(&raw, &player.login, PASSWORD).await.unwrap();
    let lasting_access = player.client.access_token().await.unwrap();
    let (ticket, resume_token) = eventually("a stream within the ticket's life", async || {
        let request = v1::IssueTicketRequest { match_id: match_id.to_string() };
        let issued = raw.matches().issue_ticket(authorized(&lasting_access, request)).await;
        let ticket = issued.unwrap().into_inner();
        let wire = Wire::open(&raw, &ticket.ticket, None).await.ok()?;
        Some((ticket, wire.attached.resume_token))
    })
    .await;
    let time_left = (ticket.expires_at_ms + 10).saturating_sub(now_ms());
    tokio::time::sleep(Duration::from_millis(time_left)).await;

    assert_eq!(reason(account(&raw, &user.access).await), "TOKEN_EXPIRED");
    assert_eq!(reason(refresh(&raw, &user.refresh).await), "BAD_REFRESH_TOKEN");
    assert_eq!(reason(Wire::open(&raw, &ticket.ticket, None).await), "TOKEN_EXPIRED");
    cluster.redis.crash().await;
    let mut resumed = Wire::open(&raw, &resume_token, None).await.unwrap();
    assert_eq!(resumed.attached.seat, Some(0));
    assert!(resumed.update().await.view.is_some());
}

#[tokio::test]
async fn without_redis_signing_in_fails_cleanly_and_the_rest_goes_on() {
    let mut cluster = Cluster::start().await;
    let raw = cluster.client(0).raw();
    let user = register(&raw, "kai", PASSWORD).await.unwrap();

    cluster.redis.crash().await;
    let failure = register(&raw, "ren", PASSWORD).await.err().unwrap();
    assert_eq!(failure.reason, "UNAVAILABLE");
    assert!(!failure.message.contains("Redis"), "the cause is for the log: {failure}");
    assert_eq!(reason(login(&raw, "kai", PASSWORD).await), "UNAVAILABLE");
    assert_eq!(reason(refresh(&raw, &user.refresh).await), "UNAVAILABLE");
    account(&raw, &user.access).await.unwrap();

    cluster.redis.restart().await.unwrap();
    register(&raw, "ren", PASSWORD).await.unwrap();
}

#[tokio::test]
async fn an_outage_of_postgres_does_not_spend_a_refresh_token() {
    let mut cluster = Cluster::start().await;
    let raw = cluster.client(0).raw();
    let user = register(&raw, "kai", PASSWORD).await.unwrap();

    cluster.postgres.crash().await;
    assert_eq!(reason(refresh(&raw, &user.refresh).await), "UNAVAILABLE");
    cluster.postgres.restart().await.unwrap();
    refresh(&raw, &user.refresh).await.unwrap();
}
