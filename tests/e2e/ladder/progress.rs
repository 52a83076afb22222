//! Quests, the pass, achievements and cosmetics.

use std::time::Duration;

use croupier_client::v1;
use croupier_client::{Failure, new_key};
use croupier_engine::stored::Stored;
use croupier_engine::{Seed, Setup, Timestamp};

use super::Ended;
use crate::economy::reason;
use crate::support::{Cluster, Player, Table, trial_deck};

const DAY: Duration = Duration::from_secs(24 * 60 * 60);
/// Noon on Monday, 7 January 2030.
const MONDAY: Timestamp = Timestamp::from_millis(1_894_017_600_000);

async fn progress(player: &Player) -> v1::GetProgressResponse {
    player.client.ask(v1::GetProgressRequest {}).await.unwrap()
}

async fn equip(player: &Player, id: &str, equipped: bool) -> Result<Vec<String>, Failure> {
    let request =
        v1::EquipCosmeticRequest { idempotency_key: new_key(), cosmetic_id: id.into(), equipped };
    Ok(player.client.ask(request).await?.cosmetics.into_values().collect())
}

#[tokio::test]
async fn paid_matches_advance_quests_the_pass_the_grade_and_achievements() {
    let mut cluster = Cluster::start().await;
    // A Monday on which the pass has at least a week to run.
    let game = croupier_vanguard::Vanguard::new();
    let mut mondays =
        (0..).map(|week| MONDAY + 7 * DAY * week).filter(|&day| day > crate::support::now());
    let monday = mondays.find(|&day| game.progression().pass.ends_at(day) > day + 7 * DAY).unwrap();
    cluster.travel_to(monday).await;
    let (kai, ren) = (cluster.newcomer("kai").await, cluster.newcomer("ren").await);
    Ended { at: monday, ..Ended::new("private", &kai, &ren) }.settle(&cluster).await;
    assert_eq!(progress(&kai).await.xp, 0);

    let mut last = Default::default();
    for _ in 0..5 {
        last = Ended { at: monday, ..Ended::new("casual", &kai, &ren) }.settle(&cluster).await;
    }
    let paid = kai.settlement(last).await.payments;
    let kinds: Vec<_> = paid.iter().map(|entry| &*entry.kind).collect();
    assert!(kinds.starts_with(&["match_reward", "quest", "pass_level"]), "{kinds:?}");
    assert!(paid.iter().any(|entry| entry.reference == "streak/1"), "{paid:?}");
    let today = progress(&kai).await;
    let played = |progress: &v1::GetProgressResponse| {
        progress.quests.iter().map(|it| it.played).collect::<Vec<_>>()
    };
    assert_eq!((today.xp, today.grade, played(&today)), (5 * 150 + 900, 0, vec![1, 3, 5, 5]));
    let pass = today.pass.unwrap();
    assert_eq!(
        (pass.level, pass.levels.len(), pass.levels[74].at, pass.next_level.unwrap().at),
        (6, 75, 58_500, 1750)
    );
    let wallet = kai.wallet().await;
    assert_eq!((wallet.xp, wallet.boosters["BT01"]), (today.xp, 1));

    cluster.travel_to(monday + DAY).await;
    assert_eq!(played(&progress(&kai).await), [0, 0, 0, 5]);
    Ended { at: monday + DAY, ..Ended::new("casual", &kai, &ren) }.settle(&cluster).await;
    assert_eq!(progress(&kai).await.grade, 1);
    assert_eq!(equip(&kai, "frame_bronze", true).await.unwrap(), ["frame_bronze"]);
    assert_eq!(reason(equip(&ren, "frame_bronze", true).await), "NOT_ENOUGH");

    let list = ren.client.ask(v1::ListAchievementsRequest { lang: "ru".into() }).await.unwrap();
    let regular = list.achievements.iter().find(|it| it.id == "regular").unwrap();
    assert_eq!((regular.count, regular.steps_done, &*regular.name), (6, 0, "Сыграйте матчи"));
    assert!(list.hidden > 0 && list.achievements.iter().all(|it| it.id != "stalemate"));
    cluster.assert_books_balance().await;
}

#[tokio::test]
async fn cosmetics_reach_the_opponent_and_nothing_of_them_reaches_the_match() {
    let cluster = Cluster::start().await;
    let players = [cluster.player(0).await, cluster.player(0).await];
    // All that a match is made from, but for its seed, and what the opponent is told of the first player.
    let deal = async || {
        players[0].client.join_queue("casual", trial_deck("TD01")).await.unwrap();
        let id = players[1].client.find_match("casual", trial_deck("TD02")).await.unwrap();
        let shown = players[1].client.ticket(&id).await.unwrap().participants.remove(0).cosmetics;
        let mut table = Table::attach(id.parse().unwrap(), players.clone()).await;
        table.play_out().await;
        // Its replay has only the setup and the moves to go by, and must end in the same state.
        let setup = cluster.audit(&table).await.setup;
        (Setup { seed: Seed([0; 32]), ..setup }.to_bytes(), shown)
    };
    let (plain, shown) = deal().await;
    assert!(shown.is_empty());

    let all = players[0].client.ask(v1::ListCosmeticsRequest::default()).await.unwrap().cosmetics;
    for cosmetic in &all {
        equip(&players[0], &cosmetic.id, true).await.unwrap();
    }
    let (adorned, shown) = deal().await;
    assert_eq!((adorned, shown.len()), (plain, 7));
    assert_eq!(equip(&players[0], &shown["title"], false).await.unwrap().len(), 6);
    assert_eq!(reason(equip(&players[0], "sword_of_power", true).await), "COSMETIC_NOT_FOUND");
}

#[tokio::test]
async fn progress_in_a_later_layout_is_refused_and_not_misread() {
    let cluster = Cluster::start().await;
    let kai = cluster.newcomer("kai").await;
    assert_eq!(progress(&kai).await.xp, 0);
    sqlx::query("UPDATE players SET progress_version = 2")
        .execute(&cluster.database)
        .await
        .unwrap();
    assert_eq!(reason(kai.client.ask(v1::GetProgressRequest {}).await), "INTERNAL");
}
