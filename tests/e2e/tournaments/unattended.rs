//! From registration to the archive, with nobody touching it.

use croupier_client::Failure;
use croupier_client::v1::tournament_service_client::TournamentServiceClient;
use croupier_client::v1::watch_tournament_response::Frame;
use futures_util::future::join_all;
use tonic::Streaming;

use super::*;
use crate::economy::{changes, reason};
use crate::support::{now, within};

/// A client's copy of the event, made from its stream alone, with no credential.
struct Scoreboard {
    frames: Streaming<v1::WatchTournamentResponse>,
    view: TournamentView,
    partial_frames: u32,
}

impl Scoreboard {
    async fn open(event: &Event, watcher: &Player) -> Self {
        let request = v1::WatchTournamentRequest { tournament_id: event.id.clone() };
        let frames =
            TournamentServiceClient::new(watcher.client.raw().0).watch_tournament(request).await;
        Self {
            frames: frames.unwrap().into_inner(),
            view: TournamentView::default(),
            partial_frames: 0,
        }
    }

    async fn until(&mut self, stage: TournamentStage, round: u32) {
        while self
            .view
            .tournament
            .as_ref()
            .is_none_or(|it| (it.stage(), it.round) != (stage, round))
        {
            match within("a frame", self.frames.message()).await.unwrap().unwrap().frame {
                Some(Frame::View(part)) if part.partial => self.merge(part),
                Some(Frame::View(whole)) => self.view = whole,
                _ => {}
            }
        }
    }

    fn merge(&mut self, part: TournamentView) {
        for entrant in part.entrants {
            self.view.entrants.retain(|it| it.entrant_id != entrant.entrant_id);
            self.view.entrants.push(entrant);
        }
        self.view.entrants.sort_by_key(|it| it.entrant_id);
        for table in part.round.into_iter().flat_map(|round| round.tables) {
            let index = table.table as usize - 1;
            self.view.round.as_mut().unwrap().tables[index] = table;
        }
        if !part.standings.is_empty() {
            self.view.standings = part.standings;
        }
        self.view.tournament = part.tournament;
        self.partial_frames += 1;
    }
}

async fn replay(player: &Player, match_id: &str, seat: Option<u32>) -> Result<(), Failure> {
    let request = v1::GetReplayRequest { match_id: match_id.into(), seat, ..Default::default() };
    player.client.ask(request).await.map(drop)
}

async fn assert_secrets_are_kept(event: &Event, table: &v1::TournamentTable, players: &[Player]) {
    let (first, match_id) = (&players[table.first as usize - 1], &table.boards[0].match_id);
    replay(first, match_id, Some(0)).await.unwrap();
    assert_eq!(reason(replay(first, match_id, Some(1)).await), "REPLAY_EMBARGOED");
    assert_eq!(reason(replay(first, match_id, None).await), "REPLAY_EMBARGOED");
    let download = v1::DownloadReplayRequest { match_id: match_id.clone() };
    assert_eq!(reason(first.client.ask(download).await), "REPLAY_EMBARGOED");
    assert_eq!(reason(event.archive().await), "NOT_FINISHED");
}

fn expected_xp(
    archive: &v1::GetTournamentArchiveResponse,
    standing: &v1::TournamentStanding,
) -> i64 {
    let id = standing.entrant_id;
    let xp = |table: &v1::TournamentTable| match table.score.unwrap().verdict() {
        _ if table.first != id && table.second != id => 0,
        TableVerdict::First if table.first == id => 500,
        TableVerdict::Second if table.second == id => 500,
        _ => 250,
    };
    let of_games: i64 = archive.rounds.iter().flat_map(|round| &round.tables).map(xp).sum();
    of_games + i64::from(standing.place <= 4) * 1000 + i64::from(standing.place == 1) * 2000
}

async fn assert_paid_once(archive: &v1::GetTournamentArchiveResponse, players: &[Player]) {
    for standing in &archive.standings {
        let ledger = players[standing.entrant_id as usize - 1].ledger().await;
        let paid = |kind| {
            ledger.iter().filter(move |it| it.kind == kind).flat_map(changes).collect::<Vec<_>>()
        };
        assert_eq!(paid("tournament_xp"), [("xp", expected_xp(archive, standing))]);
        let prize =
            [vec![("gold", 900)], vec![("tokens", 2)]].get(standing.place as usize - 1).cloned();
        assert_eq!(paid("tournament_prize"), prize.unwrap_or_default());
        assert_eq!([paid("match_reward"), paid("first_win")].concat(), []);
        assert!(!paid("quest").is_empty());
    }
}

#[tokio::test]
async fn eight_players_go_from_registration_to_the_archive() {
    let mut cluster = Cluster::with(2, &[("host.attach_grace", "5m")]).await;
    let prize = |up_to_place, asset: &str, amount| v1::PlacePrize {
        up_to_place,
        amounts: vec![v1::Amount { asset: asset.into(), amount }],
    };
    let starts_at = now() + Duration::from_secs(600);
    let prizes = vec![prize(1, "gold", 900), prize(2, "tokens", 2)];
    let event = Event::new(
        &cluster,
        TournamentSettings { starts_at_ms: starts_at.millis(), prizes, ..brisk() },
    )
    .await;
    event.sanction(&cluster.staff(Role::Admin).await).await;
    let players = event.fill(&cluster, 8).await;
    assert_eq!(
        reason(players[0].client.join_queue("casual", trial_deck("TD01")).await),
        "IN_TOURNAMENT"
    );
    cluster.travel_to(starts_at).await;

    let spectator = cluster.player(1).await;
    let mut board = Scoreboard::open(&event, &spectator).await;
    for round in 1..=5 {
        board.until(TournamentStage::Playing, round).await;
        let (tables, players) = (tables(&board.view), &players);
        if round == 2 {
            let ask = v1::GetTournamentRequest { tournament_id: event.id.clone(), round: 1 };
            let earlier = spectator.client.ask(ask).await.unwrap().view.unwrap();
            assert_secrets_are_kept(&event, &super::tables(&earlier)[0], players).await;
        }
        let match_id = &tables[0].boards[0].match_id;
        let found =
            players[tables[0].first as usize - 1].client.session().await.unwrap().engagements;
        assert_eq!((&found[0].match_id, &found[0].tournament_id), (match_id, &event.id));
        assert_eq!(spectator.client.play(match_id).await.unwrap().seat(), None);
        join_all(
            tables.iter().map(|table| async move { sit_at(table, players).await.play_out().await }),
        )
        .await;
    }
    board.until(TournamentStage::Finished, 5).await;
    assert!(board.partial_frames > 0);
    assert_eq!(
        TournamentView { server_time_ms: board.view.server_time_ms, ..event.view().await },
        board.view
    );

    let archive = event.archive().await.unwrap();
    let sizes: Vec<_> =
        archive.rounds.iter().map(|round| (round.cut, round.tables.len())).collect();
    assert_eq!(sizes, [(false, 4), (false, 4), (false, 4), (true, 2), (true, 1)]);
    assert_eq!(board.view.earlier_cut, archive.rounds[3..4]);
    let last = &archive.rounds[4].tables[0];
    assert_eq!(archive.standings[0].entrant_id, last.survivor);
    let cards = |deck: &v1::PublishedDeck| deck.cards.iter().map(|line| line.count).sum::<u32>();
    assert_eq!(archive.decks.iter().map(cards).collect::<Vec<_>>(), [50; 8]);
    let shares: Vec<_> = archive.clans.iter().map(|it| (&*it.clan, it.share)).collect();
    assert_eq!(shares, [("kagero", 0.5), ("royal_paladin", 0.5)]);
    replay(&spectator, &last.boards[0].match_id, None).await.unwrap();

    let again = "INSERT INTO jobs (kind, target, subject) SELECT 'pay_award', user_id, tournament_id FROM tournament_awards";
    sqlx::query(again).execute(&cluster.database).await.unwrap();
    cluster.until_no_jobs().await;
    assert_paid_once(&archive, &players).await;
    cluster.assert_books_balance().await;
    players[0].client.join_queue("casual", trial_deck("TD01")).await.unwrap();
    let mine = v1::ListTournamentsRequest { ended: true, mine: true, ..Default::default() };
    assert_eq!(
        players[0].client.ask(mine.clone()).await.unwrap().tournaments,
        [archive.tournament.unwrap()]
    );
    assert_eq!(spectator.client.ask(mine).await.unwrap().tournaments, []);
}
