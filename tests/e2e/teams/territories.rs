//! What matches earn for a team, and the turn of the week.

use croupier_services::calendar::Week;
use croupier_services::cluster::{Shard, list_shards};
use croupier_services::territories::settling::MAP_ID;

use super::*;
use crate::economy::changes;
use crate::ladder::Ended;
use crate::support::{now, until};

/// Early in a week, so that the test cannot run into its end.
async fn on_a_tuesday(nodes: usize) -> (Cluster, Week) {
    let mut cluster = Cluster::with(nodes, &[("host.commit_timeout", "5m")]).await;
    let week = Week::of(now()).next();
    cluster.travel_to(week.begins_at() + DAY).await;
    (cluster, week)
}

async fn beat(cluster: &Cluster, winner: &Player, loser: &Player, times: usize) {
    for _ in 0..times {
        Ended::new("ranked", winner, loser).settle(cluster).await;
    }
}

async fn territory(viewer: &Player, id: &str) -> v1::Territory {
    let map = viewer.client.ask(v1::GetTerritoriesRequest::default()).await.unwrap();
    assert_eq!(map.regions.len(), 6);
    map.regions.into_iter().flat_map(|it| it.territories).find(|it| it.id == id).unwrap()
}

async fn claims(viewer: &Player, id: &str) -> Vec<(String, u32, bool)> {
    let claims = territory(viewer, id).await.claims.into_iter();
    claims.map(|it| (it.team.unwrap().tag, it.control, it.winning)).collect()
}

async fn rewards(player: &Player) -> Vec<v1::LedgerEntry> {
    player.ledger().await.into_iter().filter(|entry| entry.kind == "territory_reward").collect()
}

async fn count(cluster: &Cluster, sql: &'static str) -> i64 {
    sqlx::query_scalar(sql).fetch_one(&cluster.database).await.unwrap()
}

async fn until_blocked(cluster: &Cluster, statement: &str) {
    let sql = "SELECT count(*) FROM pg_stat_activity WHERE wait_event_type = 'Lock' AND strpos(query, $1) > 0";
    let count = || sqlx::query_scalar::<_, i64>(sql).bind(statement).fetch_one(&cluster.database);
    until(statement, async || count().await.unwrap() > 0).await;
}

async fn owner_of(cluster: &Cluster, id: uuid::Uuid) -> usize {
    let shards = list_shards(&cluster.database).await.unwrap();
    let name = shards[Shard::of(id).index()].owner_name.as_ref().unwrap();
    name.trim_start_matches("node-").parse().unwrap()
}

#[tokio::test]
async fn wins_earn_control_and_a_week_settles_once_through_two_crashes() {
    let (mut cluster, week) = on_a_tuesday(2).await;
    let (team, [fighter, idler]) = Team::of(&cluster, "Q4").await;
    let (rival, []) = Team::of(&cluster, "AL4").await;
    let (leader, stranger) = (&team.leader, cluster.player(0).await);

    // Teammates earn nothing from each other, private matches nothing, and a fourth win over one opponent only XP.
    team.manage(Action::SetTarget("ash_pass".into())).await;
    beat(&cluster, leader, &idler, 1).await;
    Ended::new("private", leader, &stranger).settle(&cluster).await;
    beat(&cluster, leader, &stranger, 4).await;
    beat(&cluster, &fighter, &rival.leader, 2).await;
    team.manage(Action::SetTarget("bell_tower".into())).await;
    beat(&cluster, &fighter, &stranger, 3).await;
    rival.manage(Action::SetTarget("bell_tower".into())).await;
    beat(&cluster, &rival.leader, &stranger, 2).await;
    assert_eq!(claims(&stranger, "ash_pass").await, [("Q4".into(), 50, true)]);
    let contested = [("Q4".into(), 30, true), ("AL4".into(), 20, false)];
    assert_eq!(claims(&stranger, "bell_tower").await, contested);
    assert_eq!([team.summary().await.xp, rival.summary().await.xp], [9 * 30, 2 * 10 + 2 * 30]);
    let own_share = async |viewer| team.seen_by(viewer).await.members[0].week_control;
    assert_eq!([own_share(&idler).await, own_share(&stranger).await], [30, 0]);

    // The first crash comes when the week and its owners are written, and the payouts are not.
    let mut no_payouts = cluster.database.begin().await.unwrap();
    sqlx::query("LOCK TABLE territory_payouts").execute(&mut *no_payouts).await.unwrap();
    cluster.travel_to(week.next().begins_at() + DAY).await;
    until_blocked(&cluster, "INSERT INTO territory_payouts").await;
    let first = owner_of(&cluster, MAP_ID).await;
    cluster.kill(first).await;
    assert_eq!(count(&cluster, "SELECT count(*) FROM territory_weeks").await, 0);

    // The survivor settles it. The second crash comes when one member is paid and the other is not.
    let mut no_fighter = cluster.database.begin().await.unwrap();
    let lock = sqlx::query("SELECT FROM players WHERE user_id = $1 FOR NO KEY UPDATE");
    lock.bind(fighter.id).execute(&mut *no_fighter).await.unwrap();
    no_payouts.rollback().await.unwrap();
    let paid = "SELECT count(*) FROM territory_payouts WHERE is_paid";
    until("the first payout", async || count(&cluster, paid).await == 1).await;
    until_blocked(&cluster, "FOR NO KEY UPDATE OF players").await;
    cluster.kill(1 - first).await;
    no_fighter.rollback().await.unwrap();
    assert_eq!(count(&cluster, paid).await, 1);

    // Any job may be delivered again.
    let again =
        "INSERT INTO jobs (kind, target) VALUES ('pay_territories', $1), ('credit_team', $2::uuid)";
    sqlx::query(again).bind(leader.id).bind(&team.id).execute(&cluster.database).await.unwrap();
    cluster.restart(first).await;
    cluster.until_no_jobs().await;
    // The key point pays in full, and the outpost 70%.
    for member in [leader, &fighter] {
        let [reward] = &rewards(member).await[..] else { panic!("not paid once") };
        assert_eq!(changes(reward), [("dust", 50 + 14), ("gold", 250 + 70)]);
        assert_eq!(reward.reference, week.to_string());
        assert_eq!(member.team_news().await.last().unwrap(), "territory_reward");
    }
    assert_eq!([rewards(&idler).await, rewards(&rival.leader).await], [[], []]);
    let v1::Team { xp, rating, level, members_max, .. } = team.summary().await;
    assert_eq!((xp, rating, level, members_max), (270 + 1000 + 280, 50 + 14, 2, 12));
    let log = team.log(leader).await.unwrap();
    assert_eq!(log[7..], [Kind::TerritoryWon, Kind::TerritoryWon, Kind::LevelReached]);
    assert_eq!(territory(&stranger, "bell_tower").await.owner.unwrap().tag, "Q4");
    assert_eq!(claims(&stranger, "bell_tower").await, []);

    let page = async |search: &str, page_token| {
        let ask = v1::ListTeamsRequest {
            search: search.into(),
            page_size: 1,
            page_token,
            open_only: true,
        };
        let page = stranger.client.ask(ask).await.unwrap();
        (page.teams[0].position, page.teams[0].team_id.clone(), page.next_page_token)
    };
    let (_, best, page_token) = page("", String::new()).await;
    assert_eq!(
        (best, page("", page_token).await),
        (team.id.clone(), (2, rival.id.clone(), "".into()))
    );
    assert_eq!(page("al4", String::new()).await.0, 2);

    // After weeks of downtime each is settled in turn. Nobody fought in them, so the map is free again.
    cluster.travel_to(week.next().next().next().next().begins_at() + DAY).await;
    let weeks = "SELECT count(*) FROM territory_weeks";
    until("the missed weeks", async || count(&cluster, weeks).await == 4).await;
    assert_eq!(territory(&stranger, "bell_tower").await.owner, None);
    assert_eq!((rewards(leader).await.len(), team.summary().await.rating), (1, 64));
    cluster.assert_books_balance().await;
}
