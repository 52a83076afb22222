use std::fs;

use croupier_client::v1;
use croupier_engine::pack;
use croupier_services::accounts::Role;
use croupier_services::privacy::{Fate, INVENTORY};
use croupier_twin_cores::proto::Entry;
use sqlx::AssertSqlSafe;
use uuid::Uuid;

use super::rows_of;
use crate::economy::{draft, reason};
use crate::moderation::ticket;
use crate::social::direct;
use crate::support::{Cluster, PASSWORD, Player, Table, failure_of, trial_deck};

/// More than a page of an export, and than a batch of an erasure.
const MESSAGES: i32 = 1100;

/// A finished match between friends, and a little of everything else for the first of them.
async fn lived_in() -> (Cluster, Table) {
    let cluster = Cluster::steady(1, &[("queues.cores.game", "twin-cores")]).await;
    let mut table = cluster.table().await;
    table.play_out().await;
    let [user, friend] = table.seats.each_ref().map(|seat| &seat.player);
    user.settlement(table.id).await;
    friend.add_friend(user).await.unwrap();
    user.add_friend(friend).await.unwrap();
    user.say(direct(friend), "hush now").await.unwrap();
    friend.say(direct(user), "my own words").await.unwrap();
    user.save_deck("", draft("hush deck", &[])).await.unwrap();
    user.client.ask(ticket(v1::TicketKind::Bug, "hush bug")).await.unwrap();
    user.client
        .ask(v1::ShareReplayRequest { match_id: table.id.into(), shared: true })
        .await
        .unwrap();
    let alone = user.client.join_queue("cores", pack(&Entry {})).await.unwrap();
    user.client.play(&alone.match_id).await.unwrap();
    let chatter = sqlx::query(include_str!("chatter.sql")).bind(user.id).bind(MESSAGES).bind(0);
    chatter.execute(&cluster.database).await.unwrap();
    (cluster, table)
}

/// The tables in which any row has the text, as text or among its bytes.
async fn tables_with(cluster: &Cluster, text: &str) -> Vec<String> {
    let tables = sqlx::query_as::<_, (String, bool)>(include_str!("tables.sql"));
    let mut found = Vec::new();
    for (name, _) in tables.fetch_all(&cluster.database).await.unwrap() {
        let sql = format!("SELECT EXISTS (SELECT FROM {name} AS it WHERE it::text ~ $1)");
        let select = sqlx::query_scalar::<_, bool>(AssertSqlSafe(sql));
        let select = select.bind(format!("{text}|{}", hex::encode(text)));
        if select.fetch_one(&cluster.database).await.unwrap() {
            found.push(name);
        }
    }
    found
}

async fn assert_export_is_whole_and_has_no_secret(cluster: &Cluster, user: &Player) {
    cluster.until_no_jobs().await;
    let export = user.export().await;
    assert!(export.starts_with(r#"{"croupier_export":1,"#));
    assert_eq!(rows_of(&export, "users")[0]["login"], user.login);
    assert_eq!(rows_of(&export, "sightings")[0]["value"], "127.0.0.1");
    assert_eq!(rows_of(&export, "decks")[0]["name"], "hush deck");
    assert_eq!(rows_of(&export, "support_tickets")[0]["messages"][0]["is_from_staff"], false);
    assert_eq!(rows_of(&export, "seats")[0]["match"]["game"], "vanguard");
    let said = rows_of(&export, "chat_messages");
    assert_eq!(said.len(), MESSAGES as usize + 1);
    assert!(said.is_sorted_by(|one, next| one["id"].as_i64() < next["id"].as_i64()));
    let ledger = rows_of(&export, "ledger_transactions");
    let gold: i64 = ledger.iter().filter_map(|row| row["changes"]["gold"].as_i64()).sum();
    assert_eq!(gold.unsigned_abs(), user.wallet().await.gold);

    let sql = "SELECT password_hash, encode(booster_seed, 'hex') FROM users, players WHERE id = $1 AND user_id = $1";
    let secrets = sqlx::query_as::<_, (String, String)>(sql).bind(user.id);
    let (hash, seed) = secrets.fetch_one(&cluster.database).await.unwrap();
    for withheld in [&*hash, &seed, "my own words"] {
        assert!(!export.contains(withheld), "{withheld}");
    }
    for token in ["decks", "nodes {}", "decks {", r#"decks {"id": 7}"#, "decks []", "decks \0"] {
        let page = user.client.ask(v1::ExportDataRequest { page_token: token.into() }).await;
        assert_eq!(reason(page), "BAD_FIELD", "{token:?}");
    }

    let file = cluster.dir().join("export.jsonl");
    cluster.admin(&["export-account", &user.login, file.to_str().unwrap()]).await;
    assert_eq!(fs::read_to_string(file).unwrap(), export);
}

#[tokio::test]
async fn a_user_takes_their_data_and_goes_leaving_the_books_and_the_opponents_replay_whole() {
    let (cluster, table) = lived_in().await;
    let [user, friend] = table.seats.each_ref().map(|seat| &seat.player);
    assert_export_is_whole_and_has_no_secret(&cluster, user).await;
    assert!(tables_with(&cluster, "hush").await.len() >= 3);
    let flag =
        "INSERT INTO flags (kind, subject, user_ids, evidence) VALUES (2, '192.0.2.1', $1, 2)";
    sqlx::query(flag).bind([user.id, friend.id]).execute(&cluster.database).await.unwrap();
    let place = "INSERT INTO standings VALUES ($1, 'classic', 2020 * 12, 0, 0, 3, 5, true)";
    sqlx::query(place).bind(user.id).execute(&cluster.database).await.unwrap();

    cluster.erase(&[user]).await;
    let flagged = sqlx::query_scalar("SELECT user_ids FROM flags WHERE subject = '192.0.2.1'");
    let flagged: Vec<Uuid> = flagged.fetch_one(&cluster.database).await.unwrap();
    assert_eq!(flagged, [friend.id]);
    let past = v1::GetLeaderboardRequest { season: "2020-01".into(), ..Default::default() };
    let placing = &friend.client.ask(past).await.unwrap().placings[0];
    assert_eq!((placing.position, &*placing.user_id, placing.matches), (1, "", 0));
    // The audit would miss that season's reward.
    sqlx::query("DELETE FROM standings").execute(&cluster.database).await.unwrap();
    assert!(user.client.ask(v1::GetAccountRequest {}).await.is_err());
    assert_eq!(tables_with(&cluster, "hush").await, [""; 0]);
    // The friend's receipt holds the answer that they were once given.
    assert_eq!(tables_with(&cluster, &user.login).await, ["receipts"]);
    for erased in INVENTORY.iter().filter(|table| table.fate == Fate::Erased) {
        let sql = format!("SELECT count(*) FROM {} WHERE {} = $1", erased.name, erased.owner);
        let left = sqlx::query_scalar::<_, i64>(AssertSqlSafe(sql)).bind(user.id);
        assert_eq!(left.fetch_one(&cluster.database).await.unwrap(), 0, "{}", erased.name);
    }
    let played_alone = "SELECT count(*) FROM matches WHERE state = 'finished' AND setup IS NULL AND snapshot IS NULL AND archive IS NULL";
    assert_eq!(cluster.count(played_alone).await, 1);
    assert_eq!(cluster.count("SELECT count(*) FROM journal").await, 0);
    cluster.assert_books_balance().await;

    let download = v1::DownloadReplayRequest { match_id: table.id.into() };
    friend.client.ask(download.clone()).await.unwrap();
    cluster.audit(&table).await;
    let history = friend.client.ask(v1::ListMatchesRequest::default()).await.unwrap();
    assert_eq!(history.matches[0].participants[0].login, "");
    assert_eq!(friend.client.session().await.unwrap().circle.unwrap().friends, []);
    assert_eq!(friend.history(direct(user)).await.unwrap(), ["my own words"]);
    assert_eq!(reason(friend.say(direct(user), "are you there").await), "ACCOUNT_NOT_FOUND");

    let namesake = cluster.newcomer(&user.login).await;
    assert_ne!(namesake.id, user.id);
    assert_eq!(reason(namesake.client.ask(download).await), "REPLAY_PRIVATE");
}

#[tokio::test]
async fn an_account_is_not_deleted_without_its_password_or_while_others_count_on_it() {
    let cluster = Cluster::steady(1, &[]).await;
    let mut table = cluster.table().await;
    let user = table.seats[0].player.clone();
    assert_eq!(reason(user.delete_account("not the password").await), "WRONG_PASSWORD");
    assert_eq!(reason(user.delete_account(PASSWORD).await), "ACCOUNT_BUSY");
    let refused = cluster.run(&["admin", "delete-account", &user.login, "--yes"]).await;
    assert!(failure_of(&refused).contains("finish its match"));
    table.play_moves(2).await;

    let waiting = cluster.player(0).await;
    waiting.client.join_queue("casual", trial_deck("TD01")).await.unwrap();
    assert_eq!(reason(waiting.delete_account(PASSWORD).await), "ACCOUNT_BUSY");
    let moderator = cluster.staff(Role::Moderator).await;
    assert_eq!(reason(moderator.delete_account(PASSWORD).await), "STAFF_ACCOUNT");
    let admin = cluster.staff(Role::Admin).await;
    assert_eq!(reason(admin.delete_account(PASSWORD).await), "WRONG_TOTP_CODE");

    // The reward for this match is still on its way.
    table.concede(0).await;
    cluster.admin(&["delete-account", &user.login, "--yes"]).await;
    let login = cluster.client(0).login(&user.login, PASSWORD).await;
    assert_eq!(reason(login), "WRONG_LOGIN_OR_PASSWORD");
    cluster.until_erased().await;
    cluster.assert_books_balance().await;
}
