//! Decks, card pools, promotions and series.

use croupier_vanguard::Vanguard;

use super::*;
use crate::economy::{changes, draft, reason};
use crate::support::now;

/// A booster card, which can be disenchanted.
const LOCKED: &str = "BT01/002EN";

/// TD01, with the booster's printing of Blaster Blade in place of its own.
fn mixed_deck() -> v1::DeckDraft {
    let mut cards = Vanguard::new().trial_deck("TD01").unwrap();
    let copies = cards.remove("TD01/005EN").unwrap();
    cards.insert(LOCKED.into(), copies);
    draft("mixed", &cards.iter().map(|(code, &count)| (&**code, count)).collect::<Vec<_>>())
}

#[tokio::test]
async fn a_deck_is_copied_at_registration_and_its_cards_are_locked_until_the_end() {
    let cluster = Cluster::start().await;
    let event = Event::new(&cluster, TournamentSettings { rounds: Some(1), ..brisk() }).await;
    let player = cluster.player(0).await;
    let deck_id = player.save_deck("", mixed_deck()).await.unwrap().deck_id;
    let entry = || v1::EnterTournamentRequest { deck_id: deck_id.clone(), ..event.entry("TD02") };
    let first = entry();
    let entered = player.client.ask(first.clone()).await.unwrap();
    assert_eq!(player.client.ask(first).await.unwrap(), entered);
    assert_eq!(reason(player.client.ask(entry()).await), "ALREADY_ENTERED");
    assert_eq!(
        reason(cluster.newcomer("kai").await.client.ask(event.entry("TD01")).await),
        "DECK_NOT_OWNED"
    );
    assert_eq!(reason(player.disenchant(LOCKED, 4, true).await), "CARD_LOCKED");
    player.save_deck(&deck_id, draft("emptied", &[])).await.unwrap();

    player.client.join_queue("casual", trial_deck("TD01")).await.unwrap();
    assert_eq!(reason(event.check_in(&player).await), "PLAYER_BUSY");
    player.client.leave_queue("casual").await.unwrap();
    event.check_in(&player).await.unwrap();
    event.fill(&cluster, 1).await;
    event.manage(Action::StartRound(1)).await;
    event.manage(result(1, 1, TableVerdict::Draw)).await;
    event.until_stage(TournamentStage::Finished, 1).await;

    let published = &event.archive().await.unwrap().decks[0];
    assert_eq!(published.cards, mixed_deck().cards);
    player.disenchant(LOCKED, 4, true).await.unwrap();
    cluster.until_no_jobs().await;
    assert!(player.ledger().await.iter().all(|entry| !entry.kind.starts_with("tournament")));
}

#[tokio::test]
async fn a_card_pool_and_a_promotion_narrow_the_decks_and_leaving_frees_the_cards() {
    let cluster = Cluster::start().await;
    let (organizer, player) = (cluster.staff(Role::Organizer).await, cluster.player(0).await);
    let of_clan = |clan: &str| TournamentSettings {
        pool: Some(v1::CardPool { clans: vec![clan.into()], ..Default::default() }),
        ..brisk()
    };
    assert_eq!(reason(Event::create(&organizer, of_clan("kagerou")).await.map(drop)), "BAD_FIELD");
    let event = Event::create(&organizer, of_clan("kagero")).await.unwrap();
    let refusal = player.client.ask(event.entry("TD01")).await.unwrap_err();
    assert!(
        refusal.reason == "OUTSIDE_THE_POOL" && refusal.message.contains("Blaster Blade"),
        "{refusal}"
    );
    player.client.ask(event.entry("TD02")).await.unwrap();

    let retro =
        Event::create(&organizer, TournamentSettings { promotion: "retro".into(), ..brisk() })
            .await
            .unwrap();
    let mut newer = mixed_deck();
    newer.cards.iter_mut().find(|line| line.code == LOCKED).unwrap().code = "BT01/001EN".into();
    for (deck, outcome) in [(newer, Err("OUTSIDE_THE_POOL".into())), (mixed_deck(), Ok(()))] {
        let deck_id = player.save_deck("", deck).await.unwrap().deck_id;
        let entered =
            player.client.ask(v1::EnterTournamentRequest { deck_id, ..retro.entry("TD01") }).await;
        assert_eq!(entered.map(drop).map_err(|failure| failure.reason), outcome);
    }
    retro.leave(&player).await;
    player.disenchant(LOCKED, 4, true).await.unwrap();
}

#[tokio::test]
async fn dated_promotions_raise_xp_and_change_the_draft() {
    let mut cluster = Cluster::with(0, &[]).await;
    let dated = "    dates: [{from: 2020-01-01, until: 2999-01-01}]\n";
    let edit = |text: &str| {
        text.replace("    xp_percent: 200\n", &format!("    xp_percent: 200\n{dated}")) + dated
    };
    cluster.publish_meta("events", edit).await;
    cluster.spawn_node(&[]);
    cluster.until_serving(0).await;

    let mut table = cluster.table().await;
    let winner =
        table.play_out().await.results.iter().position(|it| *it == v1::SeatResult::Win as i32);
    let player = &table.seats[winner.unwrap()].player;
    assert_eq!(
        changes(&player.settlement(table.id).await.payments[0]),
        [("gold", 30), ("xp", 300)]
    );
    let start = v1::StartDraftRunRequest { idempotency_key: new_key(), use_pass: true };
    let pool = player.client.ask(start).await.unwrap().run.unwrap().pool;
    assert_eq!(pool.iter().map(|line| line.count).sum::<u32>(), 75);
    let promotions =
        player.client.ask(v1::ListPromotionsRequest::default()).await.unwrap().promotions;
    let in_force: Vec<_> =
        promotions.iter().filter(|it| it.in_force_until_ms > 0).map(|it| &it.id).collect();
    assert_eq!(in_force, ["double_xp", "legendary_draft"]);

    let event =
        Event::new(&cluster, TournamentSettings { format: "draft".into(), ..brisk() }).await;
    player.client.ask(event.entry("TD01")).await.unwrap();
    assert_eq!(
        reason(cluster.player(0).await.client.ask(event.entry("TD01")).await),
        "NO_DRAFT_RUN"
    );
}

#[tokio::test]
async fn a_series_makes_its_next_event_unasked() {
    let mut cluster = Cluster::start().await;
    let (day, starts_at) = (24 * 60 * 60, now() + Duration::from_secs(600));
    let repeat = Some(v1::Recurrence { every: seconds(day), times: 1 });
    let event = Event::new(
        &cluster,
        TournamentSettings { starts_at_ms: starts_at.millis(), repeat, ..brisk() },
    )
    .await;
    cluster.travel_to(starts_at).await;
    let open =
        async || event.organizer.client.ask(v1::ListTournamentsRequest::default()).await.ok();
    let next = eventually("the next event", async || {
        open().await?.tournaments.pop().filter(|it| it.tournament_id != event.id)
    })
    .await;
    let settings = next.settings.unwrap();
    assert_eq!((settings.starts_at_ms, settings.repeat), (starts_at.millis() + 1000 * day, None));
    let ended = event.view().await.tournament.unwrap();
    assert_eq!(
        (ended.stage(), &ended.next_tournament_id),
        (TournamentStage::Cancelled, &next.tournament_id)
    );
}
