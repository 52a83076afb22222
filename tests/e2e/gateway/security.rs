//! Look-alike logins, lockout, sessions, passwords and TOTP.

use croupier_client::{Client, Failure, Raw, authorized, new_key, v1};
use croupier_services::accounts::Role;
use futures_util::future::join_all;
use tonic::Request;

use super::{User, login, reason, refresh, register};
use crate::support::{Cluster, PASSWORD, TOTP_SECRET, eventually, totp_code};

const NEW_PASSWORD: &str = "ride the vanguard again";

async fn whoami(raw: &Raw, token: &str) -> Result<(), Failure> {
    raw.accounts().get_account(authorized(token, v1::GetAccountRequest {})).await?;
    Ok(())
}

async fn until_revoked(raw: &Raw, token: &str) {
    let refusal = eventually("a revocation", async || whoami(raw, token).await.err()).await;
    assert_eq!(refusal.reason, "TOKEN_REVOKED");
}

fn attempt(login: &str, password: &str) -> v1::LoginRequest {
    v1::LoginRequest { login: login.into(), password: password.into(), ..Default::default() }
}

/// Through a proxy, for the host with this number.
async fn login_from(
    raw: &Raw,
    host: u8,
    attempt: v1::LoginRequest,
) -> Result<v1::LoginResponse, Failure> {
    let mut request = Request::new(attempt);
    request.metadata_mut().insert("x-forwarded-for", format!("192.0.2.{host}").parse().unwrap());
    Ok(raw.accounts().login(request).await?.into_inner())
}

async fn sessions(client: &Client) -> Vec<v1::SignInSession> {
    client.ask(v1::ListSessionsRequest {}).await.unwrap().sessions
}

#[tokio::test]
async fn a_login_is_normalised_and_its_look_alikes_are_refused() {
    let cluster = Cluster::start().await;
    let raw = cluster.client(0).raw();
    let rene = register(&raw, " Ｒené ", PASSWORD).await.unwrap();
    assert_eq!(login(&raw, "RENE\u{301}", PASSWORD).await.unwrap().id, rene.id);
    register(&raw, "Мисаки", PASSWORD).await.unwrap();
    register(&raw, "space", PASSWORD).await.unwrap();
    register(&raw, "Bill", PASSWORD).await.unwrap();
    assert_eq!(reason(register(&raw, "МИСАКИ", PASSWORD).await), "LOGIN_TAKEN");
    assert_eq!(reason(register(&raw, "sp\u{430}ce", PASSWORD).await), "BAD_LOGIN");
    for twin in ["\u{455}расе", "BiII", "b1ll"] {
        assert_eq!(reason(register(&raw, twin, PASSWORD).await), "LOGIN_LOOKS_TAKEN", "{twin}");
    }
}

#[tokio::test]
async fn guessing_is_stopped_on_every_node_and_never_keeps_the_owner_out() {
    let settings = [("auth.lockout_attempts", "3"), ("public.trusted_proxies", "1")];
    let cluster = Cluster::with(2, &settings).await;
    let nodes = [cluster.client(0).raw(), cluster.client(1).raw()];
    register(&nodes[0], "kai", PASSWORD).await.unwrap();
    let right = || attempt("kai", PASSWORD);
    let device_token = login_from(&nodes[0], 1, right()).await.unwrap().device_token;

    for (host, name) in [(1, "kai"), (1, "nobody"), (2, "kai"), (3, "kai"), (4, "kai"), (5, "kai")]
    {
        let guesses =
            (0..8).map(|it| login_from(&nodes[it % 2], host, attempt(name, "a bad guess")));
        let reasons: Vec<_> = join_all(guesses).await.into_iter().map(reason).collect();
        let judged = reasons.iter().filter(|it| *it == "WRONG_LOGIN_OR_PASSWORD").count();
        let locked = reasons.iter().filter(|it| *it == "LOCKED_OUT").count();
        assert_eq!((judged, locked), (3, 5), "{name} from {host}");
    }
    assert_eq!(reason(login_from(&nodes[1], 1, right()).await), "LOCKED_OUT");
    // So many have failed that a new address gets one guess.
    let guess = async || reason(login_from(&nodes[0], 6, attempt("kai", "a bad guess")).await);
    assert_eq!([guess().await, guess().await], ["WRONG_LOGIN_OR_PASSWORD", "LOCKED_OUT"]);

    login_from(&nodes[1], 1, v1::LoginRequest { device_token, ..right() }).await.unwrap();
    login_from(&nodes[1], 7, right()).await.unwrap();
}

#[tokio::test]
async fn an_address_has_one_allowance_of_sign_ins_for_the_whole_cluster() {
    let cluster = Cluster::with(2, &[("limits.sign_ins_per_minute", "4")]).await;
    let nodes = [cluster.client(0).raw(), cluster.client(1).raw()];
    let names: Vec<_> = (0..8).map(|number| format!("kai{number}")).collect();
    let attempts =
        names.iter().enumerate().map(|(it, name)| register(&nodes[it % 2], name, PASSWORD));
    let refused: Vec<_> =
        join_all(attempts).await.into_iter().filter(Result::is_err).map(reason).collect();
    assert_eq!(refused, ["RATE_LIMITED"; 4]);
}

#[tokio::test]
async fn reusing_a_refresh_token_ends_its_family_but_a_retry_does_not() {
    let cluster = Cluster::with(2, &[]).await;
    let (raw, other) = (cluster.client(0).raw(), cluster.client(1).raw());
    let first = register(&raw, "kai", PASSWORD).await.unwrap();
    let elsewhere = login(&raw, "kai", PASSWORD).await.unwrap();

    let request =
        v1::RefreshRequest { refresh_token: first.refresh.clone(), idempotency_key: new_key() };
    let renew =
        async |raw: &Raw| raw.accounts().refresh(request.clone()).await.unwrap().into_inner();
    let (second, retried) =
        (renew(&raw).await.tokens.unwrap(), renew(&other).await.tokens.unwrap());
    assert_eq!(second.refresh_token, retried.refresh_token);
    let third = refresh(&raw, &second.refresh_token).await.unwrap();

    assert_eq!(reason(refresh(&raw, &first.refresh).await), "REFRESH_TOKEN_REUSED");
    assert_eq!(reason(refresh(&other, &third.refresh_token).await), "BAD_REFRESH_TOKEN");
    until_revoked(&other, &third.access_token).await;
    whoami(&other, &elsewhere.access).await.unwrap();
    refresh(&other, &elsewhere.refresh).await.unwrap();
}

#[tokio::test]
async fn sessions_are_listed_and_ended_one_by_one_or_everywhere() {
    let cluster = Cluster::with(2, &[]).await;
    let (kai, ren, other) =
        (cluster.newcomer("kai").await, cluster.newcomer("ren").await, cluster.client(1).raw());
    let on = async |name: &str| {
        let request = v1::LoginRequest { device_name: name.into(), ..attempt("kai", PASSWORD) };
        let response = other.accounts().login(request).await.unwrap().into_inner();
        User::new(response.account, response.tokens)
    };
    let (phone, tablet) = (on("phone\n").await, on("tablet").await);
    let mut listed = sessions(&kai.client).await;
    listed.sort_by(|one, other| one.device_name.cmp(&other.device_name));
    let shown: Vec<_> =
        listed.iter().map(|it| (&*it.device_name, &*it.address, it.current)).collect();
    let here = "127.0.0.1";
    assert_eq!(shown, [("", here, true), ("phone", here, false), ("tablet", here, false)]);

    let end = |it: usize| v1::EndSessionRequest {
        idempotency_key: new_key(),
        session_id: listed[it].session_id.clone(),
    };
    ren.client.ask(end(2)).await.unwrap();
    kai.client.ask(end(1)).await.unwrap();
    until_revoked(&other, &phone.access).await;
    assert_eq!(reason(refresh(&other, &phone.refresh).await), "BAD_REFRESH_TOKEN");
    let tablet = refresh(&other, &tablet.refresh).await.unwrap();
    whoami(&other, &tablet.access_token).await.unwrap();

    kai.client.ask(v1::LogoutEverywhereRequest { idempotency_key: new_key() }).await.unwrap();
    until_revoked(&other, &tablet.access_token).await;
    assert_eq!(reason(refresh(&other, &tablet.refresh_token).await), "BAD_REFRESH_TOKEN");
    assert_eq!(reason(kai.client.refresh().await), "BAD_REFRESH_TOKEN");

    let stalest = on("old").await;
    for _ in 0..20 {
        kai.client.login("kai", PASSWORD).await.unwrap();
    }
    assert_eq!(sessions(&kai.client).await.len(), 20);
    assert_eq!(reason(refresh(&other, &stalest.refresh).await), "BAD_REFRESH_TOKEN");
}

#[tokio::test]
async fn a_new_password_ends_every_other_session() {
    let cluster = Cluster::start().await;
    let (kai, raw) = (cluster.newcomer("kai").await, cluster.client(0).raw());
    let thief = login(&raw, "kai", PASSWORD).await.unwrap();
    let change = |password: &str| v1::ChangePasswordRequest {
        idempotency_key: "once".into(),
        password: password.into(),
        new_password: NEW_PASSWORD.into(),
    };
    assert_eq!(reason(kai.client.ask(change("not the password")).await), "WRONG_PASSWORD");
    kai.client.ask(change(PASSWORD)).await.unwrap();
    kai.client.ask(change(PASSWORD)).await.unwrap();

    assert_eq!(reason(whoami(&raw, &thief.access).await), "TOKEN_REVOKED");
    assert_eq!(reason(refresh(&raw, &thief.refresh).await), "BAD_REFRESH_TOKEN");
    kai.client.refresh().await.unwrap();
    assert_eq!(sessions(&kai.client).await.len(), 1);
    assert_eq!(reason(login(&raw, "kai", PASSWORD).await), "WRONG_LOGIN_OR_PASSWORD");
    login(&raw, "kai", NEW_PASSWORD).await.unwrap();
}

async fn enable_totp(client: &Client) -> String {
    let offer = client.ask(v1::NewTotpSecretRequest {}).await.unwrap();
    assert!(offer.uri.starts_with("otpauth://totp/") && offer.uri.contains(&offer.secret));
    let (password, secret) = (PASSWORD.to_owned(), offer.secret.clone());
    let enable =
        v1::EnableTotpRequest { idempotency_key: new_key(), password, secret, code: "soon".into() };
    assert_eq!(reason(client.ask(enable.clone()).await), "WRONG_TOTP_CODE");
    client
        .ask(v1::EnableTotpRequest { code: totp_code(&offer.secret, 0), ..enable })
        .await
        .unwrap();
    offer.secret
}

#[tokio::test]
async fn a_reset_code_sets_a_password_once_and_can_clear_a_lost_authenticator() {
    let cluster = Cluster::start().await;
    let (kai, admin, raw) =
        (cluster.newcomer("kai").await, cluster.staff(Role::Admin).await, cluster.client(0).raw());
    enable_totp(&kai.client).await;
    let replaced = cluster.admin(&["reset-code", "KAI"]).await["code"].as_str().unwrap().to_owned();
    let issue = v1::IssueResetCodeRequest { user_id: kai.id.to_string(), disable_totp: true };
    let code = admin.client.ask(issue).await.unwrap().code;
    let reset = async |key: &str, login: &str, code: &str| {
        let (idempotency_key, login, code) = (key.into(), login.into(), code.into());
        let new_password = NEW_PASSWORD.into();
        raw.accounts()
            .reset_password(v1::ResetPasswordRequest { idempotency_key, login, code, new_password })
            .await
    };
    for (login, code) in [("kai", &*replaced), ("kai", ""), ("admin", &code), ("nobody", &code)] {
        assert_eq!(reason(reset("a", login, code).await), "BAD_RESET_CODE", "{login} {code}");
    }
    reset("a", "kai", &code.to_lowercase().replace('-', " ")).await.unwrap();
    reset("a", "kai", &code).await.unwrap();
    assert_eq!(reason(reset("b", "kai", &code).await), "BAD_RESET_CODE");
    assert_eq!(reason(kai.client.refresh().await), "BAD_REFRESH_TOKEN");
    login(&raw, "kai", NEW_PASSWORD).await.unwrap();

    let code = cluster.admin(&["reset-code", "kai"]).await["code"].as_str().unwrap().to_owned();
    sqlx::query("UPDATE users SET reset_expires_at = now()")
        .execute(&cluster.database)
        .await
        .unwrap();
    assert_eq!(reason(reset("c", "kai", &code).await), "BAD_RESET_CODE");
}

#[tokio::test]
async fn totp_is_optional_for_players_and_required_of_admins() {
    let cluster = Cluster::with(1, &[("auth.lockout_attempts", "3")]).await;
    let (kai, admin) = (cluster.newcomer("kai").await, cluster.staff(Role::Admin).await);
    let promote = v1::SetRoleRequest { user_id: kai.id.to_string(), role: v1::Role::Admin.into() };
    assert_eq!(reason(admin.client.ask(promote.clone()).await), "ADMIN_NEEDS_TOTP");

    let secret = enable_totp(&kai.client).await;
    let with_code = async |login: &str, totp_code: &str| {
        let request = v1::LoginRequest { totp_code: totp_code.into(), ..attempt(login, PASSWORD) };
        cluster.client(0).login_with(&request).await
    };
    let code = totp_code(&secret, 1);
    assert_eq!(reason(with_code("kai", "").await), "TOTP_CODE_NEEDED");
    assert!(with_code("kai", &code).await.unwrap().account.unwrap().totp_enabled);
    for _ in 0..3 {
        assert_eq!(reason(with_code("kai", &code).await), "WRONG_TOTP_CODE");
    }
    assert_eq!(reason(with_code("kai", "123456").await), "LOCKED_OUT");
    admin.client.ask(promote).await.unwrap();

    let disable = |secret| v1::DisableTotpRequest {
        idempotency_key: new_key(),
        password: PASSWORD.into(),
        code: totp_code(secret, 1),
    };
    assert_eq!(reason(admin.client.ask(disable(TOTP_SECRET)).await), "ADMIN_NEEDS_TOTP");
    let replaced = cluster.admin(&["reset-totp", "admin"]).await;
    with_code("admin", &totp_code(replaced["totp"]["secret"].as_str().unwrap(), 0)).await.unwrap();

    let ren = cluster.newcomer("ren").await;
    let secret = enable_totp(&ren.client).await;
    ren.client.ask(disable(&secret)).await.unwrap();
    assert!(!with_code("ren", "").await.unwrap().account.unwrap().totp_enabled);
}
