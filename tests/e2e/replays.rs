//! History, replays, and who may see them.

use std::fs;
use std::path::Path;

use croupier_client::v1::replay_service_client::ReplayServiceClient;
use croupier_client::{Failure, authorized, v1};
use croupier_engine::stored::Stored;
use croupier_engine::{Archive, unpack};
use croupier_services::accounts::Role;
use croupier_services::audit;
use croupier_vanguard::proto::View;
use tonic::transport::Channel;
use uuid::Uuid;

use crate::support::{Cluster, Player, Table, failure_of, trial_deck};

struct Replays(ReplayServiceClient<Channel>, String);

impl Replays {
    async fn of(player: &Player) -> Self {
        let token = player.client.tokens().await.unwrap().access_token;
        Self(ReplayServiceClient::new(player.client.raw().0), token)
    }

    async fn page(
        &mut self,
        id: Uuid,
        seat: Option<u32>,
        after_seq: u64,
    ) -> Result<v1::GetReplayResponse, Failure> {
        let request = v1::GetReplayRequest { match_id: id.into(), seat, after_seq, page_size: 30 };
        Ok(self.0.get_replay(authorized(&self.1, request)).await?.into_inner())
    }

    async fn whole(&mut self, id: Uuid, seat: Option<u32>) -> Vec<v1::Update> {
        let mut updates = Vec::new();
        loop {
            let page = self.page(id, seat, updates.len() as u64).await.unwrap();
            updates.extend(page.updates);
            if updates.len() as u64 == page.last_seq {
                return updates;
            }
        }
    }

    async fn download(&mut self, id: Uuid) -> Result<Vec<u8>, Failure> {
        let request = v1::DownloadReplayRequest { match_id: id.into() };
        Ok(self.0.download_replay(authorized(&self.1, request)).await?.into_inner().file)
    }

    async fn share(&mut self, id: Uuid, shared: bool) -> Result<(), Failure> {
        let request = v1::ShareReplayRequest { match_id: id.into(), shared };
        self.0.share_replay(authorized(&self.1, request)).await.map(drop).map_err(Into::into)
    }

    async fn history(&mut self, page_token: &str) -> v1::ListMatchesResponse {
        let request = v1::ListMatchesRequest { page_size: 2, page_token: page_token.into() };
        self.0.list_matches(authorized(&self.1, request)).await.unwrap().into_inner()
    }
}

#[tokio::test]
async fn a_replay_shows_each_seat_what_it_saw_and_then_everything() {
    let cluster = Cluster::start().await;
    let mut table = cluster.table().await;
    table.play_out().await;
    let mut replays = Replays::of(&table.seats[0].player).await;
    for (seat, seated) in (0..).zip(&table.seats) {
        let replayed = replays.whole(table.id, Some(seat)).await;
        for live in seated.updates.iter().filter(|live| !live.resync && live.view.is_some()) {
            assert_eq!(&replayed[live.seq as usize - 1], live);
        }
        assert_eq!(replayed.last(), Some(seated.latest()));
    }
    let hands_shown = |update: &v1::Update| {
        let view: View = unpack(update.view.as_ref().unwrap()).unwrap();
        view.sides.iter().filter(|side| !side.hand.is_empty()).count()
    };
    let most = |updates: Vec<v1::Update>| updates.iter().map(hands_shown).max();
    assert_eq!(most(replays.whole(table.id, Some(1)).await), Some(1));
    assert_eq!(most(replays.whole(table.id, None).await), Some(2));
    assert_eq!(replays.page(table.id, Some(2), 0).await.unwrap_err().reason, "BAD_FIELD");
}

#[tokio::test]
async fn a_replay_is_for_its_players_and_admins_until_a_player_shares_it() {
    let cluster = Cluster::start().await;
    let mut table = cluster.table().await;
    let id = table.id;
    let admin = cluster.staff(Role::Admin).await;
    let (admin_id, mut admin) = (admin.id, Replays::of(&admin).await);
    let mut player = Replays::of(&table.seats[1].player).await;
    let mut stranger = Replays::of(&cluster.player(0).await).await;
    for caller in [&mut admin, &mut player, &mut stranger] {
        assert_eq!(caller.download(id).await.unwrap_err().reason, "MATCH_NOT_OVER");
        assert_eq!(caller.page(id, None, 0).await.unwrap_err().reason, "MATCH_NOT_OVER");
    }

    table.concede(0).await;
    assert_eq!(stranger.page(id, Some(0), 0).await.unwrap_err().reason, "REPLAY_PRIVATE");
    assert_eq!(stranger.share(id, true).await.unwrap_err().reason, "NOT_A_PLAYER");
    let file = admin.download(id).await.unwrap();
    let looked = audit::list(&cluster.database, None, None, 1).await.unwrap().remove(0);
    assert_eq!((looked.staff, &*looked.action), (Some(admin_id), "read_replay"));

    player.share(id, true).await.unwrap();
    assert_eq!(stranger.download(id).await, Ok(file));
    player.share(id, false).await.unwrap();
    assert_eq!(stranger.download(id).await.unwrap_err().reason, "REPLAY_PRIVATE");
}

#[tokio::test]
async fn history_lists_finished_matches_newest_first_a_page_at_a_time() {
    let cluster = Cluster::start().await;
    let players = [cluster.player(0).await, cluster.player(0).await];
    let mut played = Vec::new();
    for is_finished in [true, true, true, false] {
        players[0].client.join_queue("casual", trial_deck("TD01")).await.unwrap();
        let id = players[1].client.find_match("casual", trial_deck("TD02")).await.unwrap();
        if is_finished {
            Table::attach(id.parse().unwrap(), players.clone()).await.concede(0).await;
            played.insert(0, id);
        }
    }
    let mut replays = Replays::of(&players[1]).await;
    let first = replays.history("").await;
    let second = replays.history(&first.next_page_token).await;
    let listed = first.matches.iter().chain(&second.matches).map(|past| past.match_id.clone());
    assert_eq!((listed.collect::<Vec<_>>(), &*second.next_page_token), (played, ""));
    let past = &first.matches[0];
    assert_eq!((past.seat, &past.participants[0].login), (1, &players[0].login));
    assert_eq!(past.outcome.as_ref().unwrap().results().nth(1), Some(v1::SeatResult::Win));
}

#[tokio::test]
async fn the_replay_command_verifies_and_prints_a_download_and_catches_a_doctored_one() {
    let cluster = Cluster::start().await;
    let mut table = cluster.table().await;
    table.play_moves(30).await;
    table.concede(0).await;
    let bytes = Replays::of(&table.seats[0].player).await.download(table.id).await.unwrap();
    let file = cluster.dir().join("match.replay");
    let replay = async |file: &Path, flags: &[&str]| {
        cluster.run(&[&["replay", file.to_str().unwrap()], flags].concat()).await
    };

    fs::write(&file, &bytes).unwrap();
    let report: serde_json::Value =
        serde_json::from_slice(&replay(&file, &["--json"]).await.stdout).unwrap();
    assert_eq!(report["verified"], 1, "{report}");
    let printed =
        String::from_utf8(replay(&file, &["--print", "--seat", "1"]).await.stdout).unwrap();
    assert_eq!(printed.lines().count() as u64, table.seats[1].latest().seq + 1);
    assert!(printed.contains("matchEnded"), "{printed}");

    let mut doctored = Archive::from_bytes(&bytes).unwrap();
    doctored.outcome.results.reverse();
    for damaged in
        [doctored.to_bytes(), bytes[..bytes.len() / 2].to_vec(), b"not a replay".to_vec(), vec![]]
    {
        fs::write(&file, damaged).unwrap();
        assert!(failure_of(&replay(&file, &[]).await).contains("1 of 1 replays failed"));
    }
}
