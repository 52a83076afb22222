//! Matches by invitation.

use croupier_client::v1::replay_service_client::ReplayServiceClient;
use croupier_client::v1::{self, Unpaid};
use croupier_client::{Failure, authorized, new_key};

use crate::economy::reason;
use crate::support::{Cluster, Player, Table, claim_starter, trial_deck};

async fn invite(host: &Player, login: &str) -> Result<String, Failure> {
    let request = v1::InviteRequest {
        idempotency_key: new_key(),
        login: login.into(),
        format: String::new(),
    };
    Ok(host.client.ask(request).await?.invitation_id)
}

async fn answer(player: &Player, id: &str, accept: bool) -> Result<(), Failure> {
    let request = v1::AnswerInvitationRequest {
        idempotency_key: new_key(),
        invitation_id: id.into(),
        accept,
    };
    player.client.ask(request).await.map(drop)
}

async fn choose(player: &Player, id: &str, deck: &str) -> Result<String, Failure> {
    let (invitation_id, entry) = (id.into(), Some(trial_deck(deck)));
    let request = v1::ChooseDeckRequest {
        idempotency_key: new_key(),
        invitation_id,
        entry,
        deck_id: String::new(),
    };
    Ok(player.client.ask(request).await?.match_id)
}

async fn invitations(player: &Player) -> Vec<v1::Invitation> {
    player.client.session().await.unwrap().invitations
}

#[tokio::test]
async fn an_invitation_becomes_a_match_that_is_in_the_history_but_pays_and_rates_nothing() {
    let cluster = Cluster::with(2, &[]).await;
    let (host, guest) = (cluster.player(1).await, cluster.newcomer("kai").await);
    claim_starter(&guest.client, "TD02").await.unwrap();
    let id = invite(&host, "KAI").await.unwrap();
    let [shown] = &invitations(&guest).await[..] else { panic!("no invitation") };
    assert_eq!(
        (&shown.invitation_id, &shown.host_login, &*shown.format),
        (&id, &host.login, "classic")
    );

    assert_eq!(reason(choose(&guest, &id, "TD02").await), "NOT_ACCEPTED");
    assert_eq!(reason(answer(&host, &id, true).await), "NOT_ACCEPTED");
    assert_eq!(reason(answer(&cluster.player(0).await, &id, true).await), "INVITATION_NOT_FOUND");
    answer(&guest, &id, true).await.unwrap();
    assert_eq!(choose(&host, &id, "TD01").await.unwrap(), "");
    assert_eq!(reason(choose(&guest, &id, "TD01").await), "DECK_NOT_OWNED");
    host.client.join_queue("casual", trial_deck("TD01")).await.unwrap();
    assert_eq!(reason(choose(&guest, &id, "TD02").await), "PLAYER_BUSY");
    host.client.leave_queue("casual").await.unwrap();
    let match_id = choose(&guest, &id, "TD02").await.unwrap();

    assert_eq!(host.client.session().await.unwrap().engagements[0].match_id, match_id);
    assert_eq!(invitations(&host).await, []);
    assert_eq!(
        reason(host.client.join_queue("casual", trial_deck("TD01")).await),
        "ALREADY_IN_MATCH"
    );
    let mut table = Table::attach(match_id.parse().unwrap(), [host.clone(), guest.clone()]).await;
    table.play_out().await;
    for player in [&host, &guest] {
        let settlement = player.settlement(table.id).await;
        assert_eq!((settlement.unpaid(), settlement.payments.len()), (Unpaid::Private, 0));
        assert_eq!(cluster.rating(player).await, None);
    }
    let list =
        authorized(&guest.client.access_token().await.unwrap(), v1::ListMatchesRequest::default());
    let history = ReplayServiceClient::new(guest.client.raw().0)
        .list_matches(list)
        .await
        .unwrap()
        .into_inner();
    assert_eq!((&history.matches[0].match_id, &*history.matches[0].queue), (&match_id, "private"));
}

#[tokio::test]
async fn invitations_are_declined_limited_and_lapse() {
    let mut cluster = Cluster::start().await;
    let host = cluster.player(0).await;
    assert_eq!(reason(invite(&host, &host.login).await), "BAD_FIELD");
    assert_eq!(reason(invite(&host, "nobody").await), "ACCOUNT_NOT_FOUND");
    let mut last = (host.clone(), String::new());
    for _ in 0..10 {
        let guest = cluster.player(0).await;
        invite(&host, &guest.login).await.unwrap();
        last = (guest.clone(), invite(&host, &guest.login).await.unwrap());
    }
    let one_more = cluster.player(0).await;
    assert_eq!(reason(invite(&host, &one_more.login).await), "TOO_MANY_INVITATIONS");
    answer(&last.0, &last.1, false).await.unwrap();
    assert_eq!(invitations(&host).await.len(), 9);

    let id = invite(&host, &one_more.login).await.unwrap();
    let expires_at_ms = invitations(&one_more).await[0].expires_at_ms;
    cluster.travel_to(croupier_engine::Timestamp::from_millis(expires_at_ms + 1000)).await;
    assert_eq!(reason(answer(&one_more, &id, true).await), "INVITATION_NOT_FOUND");
    assert_eq!(invitations(&host).await, []);
}
