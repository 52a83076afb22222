//! Ratings, stars, leaderboards and the turn of the season.

use std::time::Duration;

use croupier_client::v1::{self, GetLeaderboardRequest};
use croupier_services::calendar::Season;

use super::Ended;
use crate::economy::{changes, reason};
use crate::support::{Cluster, Player, Table, now, trial_deck, until};

const DAY: Duration = Duration::from_secs(24 * 60 * 60);

async fn rank(player: &Player) -> String {
    let v1::Rank { tier, division, stars, .. } =
        player.client.ask(v1::GetRankRequest::default()).await.unwrap().rank.unwrap();
    format!("{tier} {division} +{stars}")
}

async fn set_stars(cluster: &Cluster, player: &Player, season: Season, stars: i32) {
    let insert = sqlx::query("INSERT INTO standings VALUES ($1, 'classic', $2, $3, $4, 0, 1)");
    let insert = insert.bind(player.id).bind(season).bind(stars).bind(now().millis().cast_signed());
    insert.execute(&cluster.database).await.unwrap();
}

/// In the middle of a season, so that the test cannot run into its end.
async fn mid_season(settings: &[(&str, &str)]) -> (Cluster, Season) {
    let (mut cluster, season) = (Cluster::with(1, settings).await, Season::of(now()).next());
    cluster.travel_to(season.begins_at() + 14 * DAY).await;
    (cluster, season)
}

#[tokio::test]
async fn matches_that_overlap_each_move_the_rating_once() {
    let cluster = Cluster::start().await;
    let (kai, other) = (cluster.player(0).await, cluster.player(0).await);
    cluster.set_rating(&kai, 1500.0, 200.0).await;
    let at_start = (1500.0, 200.0);
    let matches = [
        Ended { ratings: [at_start, (1400.0, 30.0)], ..Ended::new("casual", &kai, &other) },
        Ended { ratings: [(1550.0, 100.0), at_start], ..Ended::new("casual", &other, &kai) },
        Ended { ratings: [(1700.0, 300.0), at_start], ..Ended::new("casual", &other, &kai) },
    ];
    let mut ratings = vec![at_start];
    for ended in matches {
        ended.settle(&cluster).await;
        ratings.push(cluster.rating(&kai).await.unwrap());
    }
    ratings.dedup();
    let [.., (rating, deviation)] = ratings[..] else { unreachable!() };
    assert!(
        ratings.len() == 4 && (rating - 1463.79).abs() < 0.01 && (deviation - 151.87).abs() < 0.01,
        "{ratings:?}"
    );
    assert_eq!(rank(&kai).await, "bronze 1 +0");
}

#[tokio::test]
async fn a_ranked_match_moves_stars_even_when_it_is_conceded() {
    let (cluster, season) =
        mid_season(&[("queues.ranked.game", "vanguard"), ("queues.ranked.stakes", "ranked")]).await;
    let players = [cluster.player(0).await, cluster.player(0).await];
    set_stars(&cluster, &players[1], season, 60).await;
    players[0].client.join_queue("ranked", trial_deck("TD01")).await.unwrap();
    let id =
        players[1].client.find_match("ranked", trial_deck("TD02")).await.unwrap().parse().unwrap();
    let table = Table::attach(id, players.clone()).await;
    table.seats[1].stream.leave().await.unwrap();

    let stars =
        |it: v1::Settlement| [it.rank_before, it.rank_after].map(|rank| rank.unwrap().total_stars);
    // A first win lifts the rating far enough above Bronze for a bonus star.
    assert_eq!(stars(players[0].settlement(id).await), [0, 2]);
    assert_eq!(stars(players[1].settlement(id).await), [60, 59]);
    assert_eq!([rank(&players[0]).await, rank(&players[1]).await], ["bronze 1 +2", "gold 2 +4"]);
}

#[tokio::test]
async fn positions_are_exact_before_and_after_the_counters_are_folded() {
    let cluster = Cluster::start().await;
    let viewer = cluster.player(0).await;
    let positions = async || {
        let (mut positions, mut page_token) = (Vec::new(), String::new());
        while positions.is_empty() || !page_token.is_empty() {
            let season = "2027-01".into();
            let request =
                GetLeaderboardRequest { season, page_size: 23, page_token, ..Default::default() };
            let page = viewer.client.ask(request).await.unwrap();
            assert!(!page.placings.is_empty());
            positions.extend(page.placings.iter().map(|placing| placing.position));
            page_token = page.next_page_token;
        }
        positions
    };
    sqlx::raw_sql(include_str!("climbers.sql")).execute(&cluster.database).await.unwrap();
    assert_eq!(positions().await, Vec::from_iter(1..=500));
    until("the fold", async || {
        let is_folded = sqlx::query_scalar("SELECT bool_and(is_sum) FROM counters");
        is_folded.fetch_one(&cluster.database).await.unwrap()
    })
    .await;
    assert_eq!(positions().await, Vec::from_iter(1..=500));
}

#[tokio::test]
async fn a_leaderboard_is_paged_and_can_centre_on_the_caller() {
    let (cluster, season) = mid_season(&[]).await;
    let mut players = Vec::new();
    for stars in [130, 90, 90, 40, 7, 7, 0] {
        players.push(cluster.player(0).await);
        set_stars(&cluster, players.last().unwrap(), season, stars).await;
    }
    let page = async |viewer: &Player, request| {
        let answer: v1::GetLeaderboardResponse =
            viewer.client.ask(GetLeaderboardRequest { page_size: 3, ..request }).await?;
        for placing in &answer.placings {
            assert_eq!(placing.login, players[placing.position as usize - 1].login);
        }
        Ok((
            answer.placings.iter().map(|it| it.position).collect::<Vec<_>>(),
            answer.next_page_token,
        ))
    };
    let mut page_token = String::new();
    for expected in [&[1, 2, 3][..], &[4, 5, 6], &[7]] {
        let positions;
        (positions, page_token) =
            page(&players[0], GetLeaderboardRequest { page_token, ..Default::default() })
                .await
                .unwrap();
        assert_eq!(positions, expected);
    }
    assert_eq!(page_token, "");
    let around = || GetLeaderboardRequest { around_me: true, ..Default::default() };
    for (viewer, expected) in [(0, &[1, 2, 3][..]), (4, &[4, 5, 6]), (6, &[6, 7])] {
        assert_eq!(page(&players[viewer], around()).await.unwrap().0, expected);
    }
    assert_eq!(reason(page(&cluster.player(0).await, around()).await), "NOT_RANKED");
    let of = |season: &str| GetLeaderboardRequest { season: season.into(), ..Default::default() };
    assert_eq!(page(&players[0], of("2020-01")).await.unwrap().0, [0; 0]);
    assert_eq!(reason(page(&players[0], of("spring")).await), "BAD_FIELD");
}

#[tokio::test]
async fn the_season_turns_once_and_catches_up_after_months_of_downtime() {
    let (mut cluster, season) = mid_season(&[]).await;
    let (master, gold) = (cluster.newcomer("master").await, cluster.newcomer("golden").await);
    set_stars(&cluster, &master, season, 140).await;
    set_stars(&cluster, &gold, season, 74).await;
    let rewards = async |player: &Player| {
        let mut entries = player.ledger().await;
        entries.retain(|entry| entry.kind == "season_reward");
        entries
    };

    cluster.travel_to(season.next().begins_at() + DAY).await;
    until("both rewards", async || rewards(&master).await.len() + rewards(&gold).await.len() == 2)
        .await;
    let paid = rewards(&master).await;
    let prize =
        [("cosmetic:back_master", 1), ("cosmetic:title_master", 1), ("dust", 400), ("gold", 800)];
    assert_eq!(
        (changes(&paid[0]), &*paid[0].reference),
        (prize.into(), &*format!("classic/{season}"))
    );
    assert_eq!(changes(&rewards(&gold).await[0]), [("dust", 50), ("gold", 200)]);
    assert_eq!([rank(&master).await, rank(&gold).await], ["platinum 1 +0", "bronze 1 +0"]);

    // A match of the closed season, settled late, counts in the new one.
    Ended { at: season.begins_at() + DAY, ..Ended::new("ranked", &master, &gold) }
        .settle(&cluster)
        .await;
    assert_eq!(rank(&master).await, "platinum 1 +1");
    cluster.travel_to(season.next().next().next().begins_at() + DAY).await;
    until("the next reward", async || rewards(&master).await.len() == 2).await;
    assert_eq!(changes(&rewards(&master).await[0]), [("dust", 100), ("gold", 300)]);
    assert_eq!(rank(&master).await, "bronze 1 +0");
    cluster.assert_books_balance().await;
}
