//! Draft Runs.

use croupier_client::v1::{self, CardCount, SeatResult};
use croupier_client::{Failure, new_key};
use croupier_services::accounts::Role;

use super::Ended;
use crate::economy::{changes, reason};
use crate::support::{Cluster, Player, Table};

async fn start(player: &Player, use_pass: bool) -> Result<v1::DraftRun, Failure> {
    Ok(player
        .client
        .ask(v1::StartDraftRunRequest { idempotency_key: new_key(), use_pass })
        .await?
        .run
        .unwrap())
}

async fn run_of(player: &Player) -> Option<v1::DraftRun> {
    player.client.ask(v1::GetDraftRunRequest {}).await.unwrap().run
}

async fn set_deck(player: &Player, deck: Vec<CardCount>) -> Result<(), Failure> {
    player.client.ask(v1::SetDraftDeckRequest { idempotency_key: new_key(), deck }).await.map(drop)
}

fn size(cards: &[CardCount]) -> u32 {
    cards.iter().map(|line| line.count).sum()
}

#[tokio::test]
async fn a_run_is_bought_built_and_played_in_its_own_queue_up_to_ten_wins() {
    let queue = [
        ("queues.draft.game", "vanguard"),
        ("queues.draft.stakes", "draft"),
        ("queues.draft.options.format", "draft"),
    ];
    let cluster = Cluster::steady(1, &queue).await;
    let (kai, ren, admin) = (
        cluster.newcomer("kai").await,
        cluster.newcomer("ren").await,
        cluster.staff(Role::Admin).await,
    );
    assert_eq!(reason(kai.queue_with("draft", "").await), "NO_DRAFT_RUN");
    assert_eq!(reason(start(&kai, false).await), "NOT_ENOUGH");
    admin.grant(&kai, &[("gold", 1000)]).await.unwrap();
    admin.grant(&ren, &[("draft_pass", 2)]).await.unwrap();
    let run = start(&kai, false).await.unwrap();
    start(&ren, true).await.unwrap();
    assert_eq!(reason(start(&ren, true).await), "DRAFT_RUN_UNDER_WAY");
    assert_eq!((size(&run.pool), size(&run.deck), kai.wallet().await.gold), (50, 50, 0));
    assert_eq!(kai.client.ask(v1::GetCollectionRequest::default()).await.unwrap().printings, []);

    let mut basics: Vec<_> =
        run.basics.iter().map(|line| CardCount { count: 6, ..line.clone() }).collect();
    assert_eq!(reason(set_deck(&kai, basics.clone()).await), "DECK_NOT_LEGAL");
    basics.push(CardCount { code: "TD01/005EN".into(), count: 2 });
    assert_eq!(reason(set_deck(&kai, basics.clone()).await), "DECK_NOT_OWNED");
    basics.last_mut().unwrap().code = basics[0].code.clone();
    set_deck(&kai, basics).await.unwrap();

    kai.queue_with("draft", "").await.unwrap();
    ren.queue_with("draft", "").await.unwrap();
    let id = ren.client.wait_for_match("draft").await.unwrap().parse().unwrap();
    let result =
        Table::attach(id, [kai.clone(), ren.clone()]).await.play_out().await.results().next();
    let has_won = result == Some(SeatResult::Win);
    let reward = if has_won { [("gold", 40), ("xp", 200)] } else { [("gold", 20), ("xp", 100)] };
    assert_eq!(changes(&kai.settlement(id).await.payments[0]), reward);
    assert_eq!(run_of(&kai).await.unwrap().wins, u32::from(has_won));

    let mut prizes = Vec::new();
    for wins in 1 + u32::from(has_won)..=10 {
        let id = Ended { deck_id: run.run_id.parse().ok(), ..Ended::new("draft", &kai, &ren) }
            .settle(&cluster)
            .await;
        let paid = kai
            .settlement(id)
            .await
            .payments
            .into_iter()
            .filter(|entry| entry.kind == "draft_prize");
        prizes.extend(paid.map(|entry| format!("{wins}: {:?}", changes(&entry))));
    }
    assert_eq!(prizes, [r#"5: [("booster:BT01", 5)]"#, r#"10: [("tokens", 5)]"#]);
    assert_eq!(run_of(&kai).await, None);

    ren.client.ask(v1::RetireDraftRunRequest { idempotency_key: new_key() }).await.unwrap();
    assert_eq!(start(&ren, true).await.unwrap().losses, 0);
    cluster.assert_books_balance().await;
}
