//! What the database holds of a match.

use std::sync::{Arc, LazyLock};

use croupier_engine::stored::Stored;
use croupier_engine::{
    Archive, Engine, Entry, GameInfo, Input, Seat, Seed, Setup, Timestamp, Viewer, engine, pack,
};
use croupier_services::matches;
use croupier_vanguard::{Vanguard, proto};
use uuid::Uuid;

use super::{Cluster, Player, Table, eventually, until};

pub static VANGUARD: LazyLock<Arc<dyn Engine>> = LazyLock::new(|| engine(Vanguard::new()));

pub fn setup(options: &proto::Options, decks: [proto::Entry; 2], seed: Seed) -> Setup {
    let options = VANGUARD.complete_options(&pack(options).value).unwrap();
    let entries = decks
        .map(|deck| VANGUARD.admit(&options, Some(&pack(&deck)), Timestamp::default()).unwrap());
    Setup { options, entries: entries.into(), seed }
}

impl Cluster {
    /// Stores a match between two new players as if a queue had dealt it from `setup` and they had
    /// played `journal`. This is the one way to choose a match's seed. The first request wakes it.
    pub async fn deal(&self, setup: &Setup, journal: &[Entry]) -> (Uuid, [Player; 2]) {
        let players = [self.player(0).await, self.player(0).await];
        (self.deal_game(VANGUARD.info(), setup, journal, &players).await, players)
    }

    /// The same for any game.
    pub async fn deal_game(
        &self,
        game: &GameInfo,
        setup: &Setup,
        journal: &[Entry],
        players: &[Player],
    ) -> Uuid {
        let id = Uuid::new_v4();
        sqlx::query(include_str!("deal.sql"))
            .bind(id)
            .bind(game.rules_version.cast_signed())
            .bind(&game.content_version)
            .bind(setup.to_bytes())
            .bind(players.iter().map(|player| player.id).collect::<Vec<_>>())
            .bind(journal.iter().map(Entry::to_bytes).collect::<Vec<_>>())
            .bind(game.id)
            .execute(&self.database)
            .await
            .unwrap();
        id
    }

    /// A live match's journal.
    pub async fn journal(&self, match_id: Uuid) -> Vec<Entry> {
        let sql = "SELECT entry FROM journal WHERE match_id = $1 ORDER BY position";
        let rows = sqlx::query_scalar::<_, Vec<u8>>(sql).bind(match_id).fetch_all(&self.database);
        rows.await.unwrap().iter().map(|bytes| Entry::from_bytes(bytes).unwrap()).collect()
    }

    pub async fn until_journaled(&self, match_id: Uuid, intent_id: &str) {
        let is_it = |entry: &Entry| matches!(&entry.input, Input::Intent(it) if it.id == intent_id);
        until("a journal entry", async || self.journal(match_id).await.iter().any(is_it)).await;
    }

    /// Waits for the match's archive.
    pub async fn archive(&self, match_id: Uuid) -> Archive {
        let stored = async || matches::archive(&self.database, match_id).await.ok().flatten();
        Archive::from_bytes(&eventually("the archive", stored).await).unwrap()
    }

    /// The index of the node that owns the match.
    pub async fn owner(&self, match_id: Uuid) -> usize {
        let name = async || matches::inspect(&self.database, match_id).await.ok()??.owner;
        eventually("an owner", name).await.trim_start_matches("node-").parse().unwrap()
    }

    /// Checks that a finished match's archive replays, and that its intents are exactly those
    /// that were acknowledged: each once, in order, unchanged.
    pub async fn audit(&self, table: &Table) -> Archive {
        let archive = self.archive(table.id).await;
        archive.replay(&VANGUARD, |_| {}).unwrap();
        for (seat, seated) in Seat::all(2).zip(&table.seats) {
            let stored = archive.steps.iter().filter_map(|step| match &step.entry.input {
                Input::Intent(it) if it.sender == Viewer::Seat(seat) => Some((&it.id, &it.body)),
                _ => None,
            });
            let acked = seated.acked.values();
            let acked = acked.map(|it| (&it.intent_id, &it.intent.as_ref().unwrap().value));
            assert_eq!(stored.collect::<Vec<_>>(), acked.collect::<Vec<_>>(), "{seat:?}");
        }
        archive
    }
}
