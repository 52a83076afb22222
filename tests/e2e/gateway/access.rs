//! Every RPC against every kind of credential.

use std::time::Duration;

use croupier_client::v1::Access;
use croupier_client::{Failure, authorized};
use croupier_services::accounts::Role;
use croupier_services::tokens::{SessionKey, Signer};
use tonic::Request;

use super::descriptors::{access, methods, option, path};
use super::{User, call, reason};
use crate::support::{Cluster, Wire, until};

const SECRET: &str = "6c1f0e9ab3d24857a9e04b7c52d81f36";
const NEXT_SECRET: &str = "e82b5d07c4a9163f8b2e7d50a6c3941f";
const GET_ACCOUNT: &str = "/croupier.v1.AccountService/GetAccount";
const REFUSALS: [&str; 6] = [
    "TOKEN_MISSING",
    "TOKEN_INVALID",
    "TOKEN_EXPIRED",
    "WRONG_TOKEN_KIND",
    "ROLE_REQUIRED",
    "BANNED",
];

#[derive(Clone, Copy, Debug)]
enum Kind {
    Missing,
    Invalid,
    Expired,
    Ticket,
    Access(Role),
    BannedTicket,
    Banned,
}

fn expected_refusal(rule: Access, is_open_to_banned: bool, kind: Kind) -> Option<&'static str> {
    match (rule, kind) {
        (Access::Anyone, _) | (Access::Ticket, Kind::Ticket) => None,
        (Access::Ticket, Kind::BannedTicket) => Some("BANNED"),
        (_, Kind::Missing) => Some("TOKEN_MISSING"),
        (_, Kind::Invalid) => Some("TOKEN_INVALID"),
        (_, Kind::Expired) => Some("TOKEN_EXPIRED"),
        (Access::Ticket, _) | (_, Kind::Ticket | Kind::BannedTicket) => Some("WRONG_TOKEN_KIND"),
        (_, Kind::Banned) if !is_open_to_banned => Some("BANNED"),
        (Access::Player, _)
        | (Access::Moderator, Kind::Access(Role::Moderator))
        | (Access::Organizer, Kind::Access(Role::Organizer))
        | (_, Kind::Access(Role::Admin)) => None,
        _ => Some("ROLE_REQUIRED"),
    }
}

#[tokio::test]
async fn every_rpc_admits_exactly_the_credentials_that_it_declares() {
    let cluster = Cluster::with(1, &[("auth.token_secret", SECRET)]).await;
    let raw = cluster.client(0).raw();
    let (match_id, [seated, banned]) = cluster.pair().await;
    let ticket = seated.client.ticket(&match_id.to_string()).await.unwrap().ticket;
    let resume_token = Wire::open(&raw, &ticket, None).await.unwrap().attached.resume_token;
    let player = User::with_role(&cluster, Role::Player).await;
    let organizer = User::with_role(&cluster, Role::Organizer).await;
    let moderator = User::with_role(&cluster, Role::Moderator).await;
    let admin = cluster.staff(Role::Admin).await;
    let admin_tokens = admin.client.tokens().await.unwrap();
    let banned_ticket = banned.client.ticket(&match_id.to_string()).await.unwrap().ticket;
    let banned_access = banned.client.access_token().await.unwrap();
    admin.ban(&banned).await.unwrap();

    let signer = |secret, lifetime| Signer::new(secret, None, lifetime, lifetime).unwrap();
    let admin_token = |signer: &Signer| {
        signer.access_token(admin.id, Role::Admin, SessionKey::default()).unwrap().token
    };
    let of_another_server = admin_token(&signer(NEXT_SECRET, Duration::from_secs(600)));
    let hasty = signer(SECRET, Duration::ZERO);
    let expired = admin_token(&hasty);
    until("the token to expire", async || hasty.verify(&expired).is_err()).await;

    let credentials = [
        (Kind::Missing, None),
        (Kind::Invalid, Some(&admin_tokens.refresh_token)),
        (Kind::Invalid, Some(&of_another_server)),
        (Kind::Expired, Some(&expired)),
        (Kind::Ticket, Some(&ticket)),
        (Kind::Ticket, Some(&resume_token)),
        (Kind::Access(Role::Player), Some(&player.access)),
        (Kind::Access(Role::Organizer), Some(&organizer.access)),
        (Kind::Access(Role::Moderator), Some(&moderator.access)),
        (Kind::Access(Role::Admin), Some(&admin_tokens.access_token)),
        (Kind::BannedTicket, Some(&banned_ticket)),
        (Kind::Banned, Some(&banned_access)),
    ];
    assert!(!methods().is_empty());
    for method in methods() {
        let (path, rule) = (path(&method), access(&method));
        let is_open_to_banned = option(&method, "open_to_banned").as_bool().unwrap();
        for (kind, token) in credentials {
            let request = token.map_or(Request::new(()), |token| authorized(token, ()));
            let failure = call(&raw, &path, request).await.err().map(Failure::from);
            // An admitted call may still fail, since its request is empty, but with a reason of its own.
            let reason = failure.as_ref().map(|failure| failure.reason.as_str());
            assert!(!matches!(reason, Some("" | "INTERNAL")), "{path} with {kind:?}: {failure:?}");
            let refusal = reason.filter(|reason| REFUSALS.contains(reason));
            assert_eq!(
                refusal,
                expected_refusal(rule, is_open_to_banned, kind),
                "{path} with {kind:?}"
            );
        }
    }
}

#[tokio::test]
async fn the_public_port_serves_nothing_undeclared() {
    let cluster = Cluster::start().await;
    let admin = User::with_role(&cluster, Role::Admin).await;
    for path in ["/croupier.v1.StaffService/Nothing", "/croupier.cluster.v1.PeerService/Link", "/"]
    {
        let result = call(&cluster.client(0).raw(), path, authorized(&admin.access, ())).await;
        assert_eq!(reason(result), "UNKNOWN_METHOD", "{path}");
    }
}

#[tokio::test]
async fn changing_the_secret_signs_nobody_out_while_the_previous_one_is_kept() {
    let mut cluster = Cluster::with(1, &[("auth.token_secret", SECRET)]).await;
    let user = User::with_role(&cluster, Role::Player).await;
    let rotating = cluster
        .spawn_node(&[("auth.token_secret", NEXT_SECRET), ("auth.previous_token_secret", SECRET)]);
    let rotated = cluster.spawn_node(&[("auth.token_secret", NEXT_SECRET)]);
    cluster.until_serving(rotating).await;
    cluster.until_serving(rotated).await;

    let through = async |node| {
        call(&cluster.client(node).raw(), GET_ACCOUNT, authorized(&user.access, ())).await
    };
    through(rotating).await.unwrap();
    assert_eq!(reason(through(rotated).await), "TOKEN_INVALID");
}
