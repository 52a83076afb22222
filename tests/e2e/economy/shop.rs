//! Buying, opening, crafting and disenchanting.

use std::fs;

use croupier_client::new_key;
use croupier_client::v1::{self, Payment};
use croupier_services::accounts::Role;
use croupier_services::economy::collection;
use futures_util::future::join_all;
use serde_json::{Value, json};
use uuid::Uuid;

use super::{buy, changes, draft, reason};
use crate::support::{Cluster, claim_starter, succeed, tool};

const RRR: &str = "BT01/002EN";
const SP: &str = "BT01/S02EN";

#[tokio::test]
async fn of_fifty_purchases_at_once_from_two_nodes_only_the_affordable_ten_succeed() {
    let mut cluster = Cluster::with(0, &[]).await;
    cluster.publish_economy("price: {gold: 100,", "price: {gold: 10,").await;
    for node in [cluster.spawn_node(&[]), cluster.spawn_node(&[])] {
        cluster.until_serving(node).await;
    }
    let kai = cluster.newcomer("kai").await;
    cluster.staff(Role::Admin).await.grant(&kai, &[("gold", 100)]).await.unwrap();
    let clients = [kai.client.clone(), cluster.move_to(kai.clone(), 1).await.client];

    let answers = join_all((0..50).map(|it| clients[it % 2].ask(buy(1, Payment::Gold)))).await;
    let refused: Vec<_> = answers.into_iter().filter(Result::is_err).map(reason).collect();
    assert_eq!(refused, ["NOT_ENOUGH"; 40]);
    let wallet = kai.wallet().await;
    assert_eq!((wallet.gold, wallet.boosters["BT01"]), (0, 10));
    let history = kai.ledger().await;
    let gold = history.iter().flat_map(changes).filter(|(asset, _)| *asset == "gold");
    assert_eq!((history.len(), gold.map(|(_, amount)| amount).sum::<i64>()), (11, 0));
    cluster.assert_books_balance().await;
}

#[tokio::test]
async fn a_key_gets_its_first_answer_through_any_node_and_after_a_crash() {
    let mut cluster = Cluster::with(2, &[]).await;
    let (kai, admin) = (cluster.newcomer("kai").await, cluster.staff(Role::Admin).await);
    let clients = [kai.client.clone(), cluster.move_to(kai.clone(), 1).await.client];
    let (too_soon, purchase) = (buy(1, Payment::Gold), buy(2, Payment::Gold));
    assert_eq!(reason(kai.client.ask(too_soon.clone()).await), "NOT_ENOUGH");
    admin.grant(&kai, &[("gold", 1000)]).await.unwrap();

    let answers = join_all((0..20).map(|it| clients[it % 2].ask(purchase.clone()))).await;
    assert!(answers[0].is_ok() && answers.iter().all(|answer| *answer == answers[0]));
    cluster.restart(0).await;
    cluster.restart(1).await;
    assert_eq!(kai.client.ask(purchase.clone()).await, answers[0]);
    assert_eq!(reason(kai.client.ask(too_soon).await), "NOT_ENOUGH");
    let altered = v1::BuyBoostersRequest { count: 3, ..purchase.clone() };
    assert_eq!(reason(kai.client.ask(altered).await), "KEY_REUSED");
    let keyless = v1::BuyBoostersRequest { idempotency_key: String::new(), ..purchase };
    for bad in
        [keyless, buy(0, Payment::Gold), buy(101, Payment::Gold), buy(1, Payment::Unspecified)]
    {
        assert_eq!(reason(kai.client.ask(bad).await), "BAD_FIELD");
    }
    assert_eq!(kai.wallet().await.gold, 800);
}

#[tokio::test]
async fn an_opening_reveals_the_promised_seed_and_can_be_verified() {
    let cluster = Cluster::start().await;
    let kai = cluster.newcomer("kai").await;
    claim_starter(&kai.client, "TD01").await.unwrap();
    let mut promise =
        kai.client.ask(buy(3, Payment::Tokens)).await.unwrap().wallet.unwrap().next_seed_hash;
    for number in 1..=3 {
        let opened = kai.open_booster().await.unwrap();
        let (opening, next) = (opened.opening.unwrap(), opened.wallet.unwrap().next_seed_hash);
        assert_eq!((opening.number, &opening.seed_hash), (number, &promise));
        assert_ne!(std::mem::replace(&mut promise, next), promise);
    }

    let header = format!("authorization: Bearer {}", kai.client.access_token().await.unwrap());
    let (address, method) =
        (cluster.address(0).to_string(), "croupier.v1.EconomyService/ListOpenings");
    let log = succeed(tool("grpcurl").args(["-plaintext", "-H", &header, &address, method])).await;
    let verify = async |answer: &Value, more: &[&str]| {
        let file = cluster.dir().join("openings.json");
        fs::write(&file, answer.to_string()).unwrap();
        let output = cluster
            .run(&[&["booster", "verify", "--json", file.to_str().unwrap()], more].concat())
            .await;
        let report: Value = serde_json::from_slice(&output.stdout).unwrap();
        assert_eq!(output.status.success(), report["failed"] == 0);
        (report["verified"].clone(), report["failed"].clone())
    };
    let mut log: Value = serde_json::from_str(&log).unwrap();
    assert_eq!(verify(&log, &[]).await, (json!(3), json!(0)));
    assert_eq!(verify(&log["openings"][0], &["--promised", &promise]).await, (json!(0), json!(1)));
    log["openings"][0]["cards"][0] = RRR.into();
    log["openings"][1]["serverSeed"] = "00".repeat(32).into();
    assert_eq!(verify(&log, &[]).await, (json!(1), json!(2)));
}

#[tokio::test]
async fn dust_follows_rarity_and_spares_what_decks_and_tournaments_need() {
    let cluster = Cluster::start().await;
    let (kai, admin) = (cluster.newcomer("kai").await, cluster.staff(Role::Admin).await);
    claim_starter(&kai.client, "TD01").await.unwrap();
    admin.grant(&kai, &[(&format!("card:{SP}"), 9)]).await.unwrap();
    assert_eq!(reason(kai.disenchant("TD01/001EN", 1, true).await), "NOT_DISENCHANTABLE");
    assert_eq!(reason(kai.disenchant(SP, 10, true).await), "NOT_ENOUGH");
    assert_eq!(kai.disenchant(SP, 8, false).await.unwrap().wallet.unwrap().dust, 800);
    for (code, why) in
        [(SP, "NOT_CRAFTABLE"), ("TD01/001EN", "NOT_CRAFTABLE"), ("Wingal", "CARD_NOT_FOUND")]
    {
        assert_eq!(reason(kai.craft(code, 1).await), why);
    }
    assert_eq!(reason(kai.craft(RRR, 3).await), "NOT_ENOUGH");
    let crafted = kai.craft(RRR, 2).await.unwrap().entry.unwrap();
    assert_eq!(changes(&crafted), [(&*format!("card:{RRR}"), 2), ("dust", -800)]);

    kai.save_deck("", draft("Two blades", &[(RRR, 2)])).await.unwrap();
    kai.save_deck("", draft("One blade", &[(RRR, 1)])).await.unwrap();
    let tournament = Uuid::new_v4();
    collection::lock(&cluster.database, kai.id, tournament, &[(RRR.into(), 1)].into())
        .await
        .unwrap();
    let v1::GetCollectionResponse { printings, progress, .. } = kai.collection().await;
    let shown = printings
        .iter()
        .map(|it| (&*it.code, it.copies, it.used_in_decks, it.needed_by_decks, it.locked));
    assert!(shown.take(2).eq([(RRR, 2, 2, 2, 1), (SP, 1, 0, 0, 0)]));
    let progress: Vec<_> = progress.iter().map(|it| (&*it.set, it.owned, it.total)).collect();
    assert_eq!(progress, [("BT01", 1, 80), ("TD01", 16, 16), ("TD02", 0, 16)]);

    let warning = kai.disenchant(RRR, 1, false).await.unwrap_err();
    assert!(
        warning.reason == "CARD_IN_DECK" && warning.message.contains("Two blades"),
        "{warning}"
    );
    kai.disenchant(RRR, 1, true).await.unwrap();
    assert_eq!(reason(kai.disenchant(RRR, 1, true).await), "CARD_LOCKED");
    collection::unlock(&cluster.database, tournament).await.unwrap();
    assert_eq!(kai.disenchant(RRR, 1, true).await.unwrap().wallet.unwrap().dust, 200);
    cluster.assert_books_balance().await;
}

#[tokio::test]
async fn trial_decks_are_sold_again_and_again() {
    let cluster = Cluster::start().await;
    let (kai, admin) = (cluster.newcomer("kai").await, cluster.staff(Role::Admin).await);
    admin.grant(&kai, &[("gold", 1499)]).await.unwrap();
    let buy = async |set: &str| {
        kai.client
            .ask(v1::BuyTrialDeckRequest { idempotency_key: new_key(), trial_deck: set.into() })
            .await
    };
    assert_eq!(reason(buy("BT01").await), "SET_NOT_FOUND");
    buy("TD02").await.unwrap();
    assert_eq!(buy("TD02").await.unwrap().wallet.unwrap().gold, 499);
    assert_eq!(reason(buy("TD01").await), "NOT_ENOUGH");
    assert_eq!(kai.collection().await.printings.iter().map(|it| it.copies).sum::<u64>(), 100);
    assert_eq!(reason(admin.grant(&kai, &[("gold", -500)]).await), "NOT_ENOUGH");
    assert_eq!(reason(admin.grant(&kai, &[("gems", 1)]).await), "BAD_FIELD");
}

#[tokio::test]
async fn only_the_sandbox_gives_test_accounts_everything() {
    let cluster = Cluster::with(1, &[("economy.sandbox_prefix", "test-")]).await;
    let (tester, kai) = (cluster.newcomer("Test-kai").await, cluster.newcomer("kai").await);
    assert_eq!((tester.wallet().await.gold, kai.wallet().await.gold), (1_000_000, 0));
    let printings = tester.collection().await.printings;
    assert!(printings.len() == 124 && printings.iter().all(|printing| printing.copies == 4));
    cluster.assert_books_balance().await;

    let production =
        Cluster::with(1, &[("economy.sandbox", ""), ("economy.sandbox_prefix", "")]).await;
    assert_eq!(production.newcomer("test-kai").await.wallet().await.gold, 0);
}
