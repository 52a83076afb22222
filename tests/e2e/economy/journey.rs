//! A new player, from signing up to winning with a deck of their own, with nothing given but what the game gives.

use croupier_client::v1::{self, Payment, SeatResult, Unpaid, watch_session_response};
use croupier_client::{authorized, new_key};
use croupier_engine::pack;
use croupier_vanguard::proto::{Entry, GoToLesson, Intent};
use uuid::Uuid;

use super::{buy, changes, reason};
use crate::support::{Cluster, Player, Seated, Table, claim_starter, trial_deck, within};

async fn finish_the_tutorial(player: &Player) {
    let id = player
        .client
        .find_match("tutorial", pack(&Entry::default()))
        .await
        .unwrap()
        .parse()
        .unwrap();
    let mut pupil = Seated::attach(player.clone(), id).await;
    let number = pupil.view().lesson.unwrap().count + 1;
    pupil.send(&Intent::answering(0, GoToLesson { number }));
    pupil.until(Seated::is_done).await;
    assert_eq!(player.settlement(id).await.unpaid(), Unpaid::Practice);
}

/// Returns the match, and the first player's result.
async fn play(players: [&Player; 2], decks: [&str; 2]) -> (Uuid, SeatResult) {
    for (player, deck) in players.iter().zip(decks) {
        player.queue_with("casual", deck).await.unwrap();
    }
    let id = players[0].client.wait_for_match("casual").await.unwrap().parse().unwrap();
    let mut table = Table::attach(id, players.map(Player::clone)).await;
    let seat = table.seats[0].stream.seat().unwrap() as usize;
    (id, table.play_out().await.results().nth(seat).unwrap())
}

#[tokio::test]
async fn a_new_player_gets_a_deck_plays_opens_boosters_and_queues_with_their_own_cards() {
    let tutorial =
        [("queues.tutorial.game", "vanguard"), ("queues.tutorial.options.mode", "MODE_TUTORIAL")];
    let cluster =
        Cluster::steady(2, &[&tutorial[..], &[("economy.sandbox", "false")]].concat()).await;
    let aichi = cluster.newcomer("aichi").await;
    let kai = cluster.move_to(cluster.newcomer("kai").await, 1).await;
    assert_eq!(
        reason(aichi.client.join_queue("casual", trial_deck("TD01")).await),
        "DECK_NOT_OWNED"
    );

    // The starter deck.
    let claim = || v1::ClaimStarterRequest {
        idempotency_key: new_key(),
        trial_deck: "TD01".into(),
        skip_tutorial: false,
    };
    assert_eq!(reason(aichi.client.ask(claim()).await), "TUTORIAL_NOT_DONE");
    finish_the_tutorial(&aichi).await;
    let starter = aichi.client.ask(claim()).await.unwrap();
    assert_eq!(starter.wallet.unwrap().tokens, 5);
    assert_eq!(reason(claim_starter(&aichi.client, "TD02").await), "STARTER_CLAIMED");
    assert_eq!(
        reason(aichi.client.join_queue("casual", trial_deck("TD02")).await),
        "DECK_NOT_OWNED"
    );
    let rival_deck = claim_starter(&kai.client, "TD02").await.unwrap().deck_id;

    // A match, whose reward is announced.
    let watch =
        authorized(&aichi.client.access_token().await.unwrap(), v1::WatchSessionRequest::default());
    let mut sessions = aichi.client.raw().lobby().watch_session(watch).await.unwrap().into_inner();
    let (id, result) = play([&aichi, &kai], [&starter.deck_id, &rival_deck]).await;
    let announced = loop {
        let frame = within("a settlement", sessions.message()).await.unwrap().unwrap().frame;
        if let Some(watch_session_response::Frame::Session(session)) = frame
            && let Some(settlement) =
                session.last_settlement.filter(|it| it.match_id == id.to_string())
        {
            break settlement;
        }
    };
    let (paid, gold) = match result {
        SeatResult::Win => (vec![vec![("gold", 30), ("xp", 150)], vec![("gold", 20)]], 50),
        SeatResult::Loss => (vec![vec![("gold", 15), ("xp", 75)]], 15),
        _ => (vec![vec![("gold", 20), ("xp", 100)]], 20),
    };
    let for_the_match = announced.payments.iter().filter(|it| it.reference == id.to_string());
    assert_eq!(for_the_match.map(changes).collect::<Vec<_>>(), paid);
    assert!(aichi.wallet().await.gold >= gold);
    let played = aichi.deck(&starter.deck_id).await.unwrap();
    assert_eq!(played.win_rate, Some(f64::from(result == SeatResult::Win)));

    // Five boosters, whose commons become a card that the deck can use.
    aichi.client.ask(buy(5, Payment::Tokens)).await.unwrap();
    let mut pulled = Vec::new();
    for _ in 0..5 {
        pulled.push(aichi.open_booster().await.unwrap().opening.unwrap().cards);
    }
    assert_eq!(reason(aichi.open_booster().await), "NOT_ENOUGH");
    let collection = aichi.collection().await;
    assert_eq!(collection.printings.iter().map(|it| it.copies).sum::<u64>(), 75);
    for code in pulled.iter().flat_map(|cards| &cards[..4]) {
        aichi.disenchant(code, 1, false).await.unwrap();
    }
    let crafted = aichi.craft("BT01/043EN", 4).await.unwrap();
    assert!(changes(&crafted.entry.unwrap()).contains(&("dust", -80)));

    // A deck of their own, pasted as a list.
    let lines = played.draft.unwrap().cards.into_iter().filter(|line| line.code != "TD01/011EN");
    let lines: Vec<_> = lines.map(|line| format!("{}x {}", line.count, line.code)).collect();
    let list = aichi.read_list(&format!("{}\nLake Maiden, Lien x4", lines.join("\n"))).await;
    assert!(list.legal && list.missing.is_empty(), "{list:?}");
    let draft = v1::DeckDraft { name: "My own".into(), cards: list.cards, ..Default::default() };
    let own = aichi.save_deck("", draft).await.unwrap();
    let (id, _) = play([&aichi, &kai], [&own.deck_id, &rival_deck]).await;
    let entries = cluster.archive(id).await.setup.entries;
    assert!(entries.iter().any(|entry| entry.windows(10).any(|code| code == b"BT01/043EN")));

    assert_eq!(aichi.settlement(id).await.unpaid(), Unpaid::Unspecified);
    let history = aichi.ledger().await;
    let gold = history.iter().flat_map(changes).filter(|(asset, _)| *asset == "gold");
    assert_eq!(gold.map(|(_, amount)| amount).sum::<i64>(), aichi.wallet().await.gold as i64);
    assert_eq!(history.iter().filter(|entry| entry.kind == "match_reward").count(), 2);
    cluster.assert_books_balance().await;
}
