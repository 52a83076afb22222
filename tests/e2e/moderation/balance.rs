//! Reports from real matches, win-trading, polls and ban lists.

use croupier_client::v1::{self, FlagKind};
use croupier_client::{authorized, new_key};
use croupier_services::accounts::Role;

use super::english;
use crate::economy::reason;
use crate::support::{Cluster, Player, Table, eventually, trial_deck, until, within};

#[tokio::test]
async fn thrown_matches_are_reported_and_flagged_and_a_poll_ends_in_a_ban_list() {
    let cluster = Cluster::steady(1, &[]).await;
    let admin = cluster.staff(Role::Admin).await;
    let (winner, loser) = (cluster.player(0).await, cluster.player(0).await);
    for _ in 0..3 {
        assert_eq!(admin.open_flags().await, []);
        throw_a_match(&cluster, &winner, &loser).await;
    }
    let [flag] = &admin.open_flags().await[..] else { panic!("not one flag") };
    assert_eq!((flag.kind(), flag.users.len(), flag.evidence), (FlagKind::WinTrading, 2, 3));

    let report = admin.client.ask(v1::GetBalanceReportRequest::default()).await.unwrap();
    let figures = |rows: &[v1::BalanceRow], id: &str| {
        let row = rows.iter().find(|row| row.id == id).unwrap();
        (row.decks, row.popularity, row.win_rate)
    };
    assert_eq!(report.decks, 6);
    assert_eq!(figures(&report.clans, "royal_paladin"), (3, 0.5, 1.0));
    assert_eq!(figures(&report.cards, "dragonic_overlord"), (3, 0.5, 0.0));
    let ranked = v1::GetBalanceReportRequest { stakes: "ranked".into(), ..Default::default() };
    assert_eq!(admin.client.ask(ranked).await.unwrap(), Default::default());
    let history =
        v1::ReadUserMatchesRequest { user_id: loser.id.to_string(), ..Default::default() };
    assert_eq!(admin.client.ask(history).await.unwrap().matches.len(), 3);

    players_vote(&admin, &winner, &loser).await;
    a_card_is_banned(&admin, &winner).await;
}

async fn throw_a_match(cluster: &Cluster, winner: &Player, loser: &Player) {
    let first = winner.client.find_match("casual", trial_deck("TD01"));
    let second = loser.client.find_match("casual", trial_deck("TD02"));
    let (id, _) = within("a match", async { tokio::try_join!(first, second) }).await.unwrap();
    let mut table = Table::attach(id.parse().unwrap(), [winner.clone(), loser.clone()]).await;
    let seat = loser.client.ticket(&id).await.unwrap().ticket;
    loser.client.raw().matches().leave(authorized(&seat, v1::LeaveRequest {})).await.unwrap();
    table.listen_out().await;
    cluster.until_no_jobs().await;
}

async fn players_vote(admin: &Player, one: &Player, other: &Player) {
    let request = v1::CreatePollRequest {
        idempotency_key: new_key(),
        question: english("Is Blaster Blade too strong?"),
        choices: ["Yes", "No"].into_iter().filter_map(english).collect(),
        days: 7,
    };
    let poll_id = admin.client.ask(request).await.unwrap().poll.unwrap().poll_id;
    let vote = async |player: &Player, choice| {
        let request = v1::CastVoteRequest { poll_id: poll_id.clone(), choice };
        player.client.ask(request).await.map(|voted| voted.poll.unwrap().votes)
    };
    let seen_by = async |player: &Player| {
        player.client.ask(v1::ListPollsRequest::default()).await.unwrap().polls.remove(0).votes
    };
    assert_eq!(vote(one, 1).await.unwrap(), [0, 1]);
    assert_eq!(vote(one, 0).await.unwrap(), [1, 0]);
    assert_eq!(reason(vote(other, 2).await), "BAD_FIELD");
    assert_eq!((seen_by(other).await, seen_by(admin).await), (vec![], vec![1, 0]));
    admin.client.ask(v1::ClosePollRequest { poll_id: poll_id.clone() }).await.unwrap();
    assert_eq!(reason(vote(other, 1).await), "POLL_CLOSED");
    assert_eq!(seen_by(other).await, [1, 0]);
}

async fn a_card_is_banned(admin: &Player, player: &Player) {
    let before = admin.client.ask(v1::GetBanListsRequest {}).await.unwrap().content_version;
    let set = async |content_version: &str, card: &str, copies_max| {
        let entry = v1::BanListEntry { cards: vec![card.into()], copies_max, ..Default::default() };
        let list = Some(v1::BanList { format: "classic".into(), entries: vec![entry] });
        let request = v1::SetBanListRequest { content_version: content_version.into(), list };
        admin.client.ask(request).await.map(|set| set.content_version)
    };
    assert_eq!(reason(set(&before, "a: [b", 0).await), "BAD_BAN_LIST");
    assert_eq!(reason(set(&before, "wingal", 9).await), "BAD_BAN_LIST");
    let after = set(&before, "blaster_blade", 0).await.unwrap();
    assert_eq!(set(&before, "blaster_blade", 0).await.unwrap(), after);
    assert_eq!(reason(set(&before, "wingal", 0).await), "CONTENT_CHANGED");

    let version = v1::ConsultRequest { game: "vanguard".into(), ..Default::default() };
    until("the list to hold", async || {
        player.client.ask(version.clone()).await.unwrap().content_version == after
    })
    .await;
    let queueing = async || player.client.join_queue("casual", trial_deck("TD01")).await.err();
    let refusal = eventually("a refusal", queueing).await;
    assert!(refusal.message.contains("Blaster Blade"), "{refusal}");
    assert_eq!(admin.audit_of("classic").await, ["admin set_ban_list"]);
}
