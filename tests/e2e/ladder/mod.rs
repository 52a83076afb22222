//! Matchmaking, ratings, ranks, seasons and progression.

mod draft;
mod matchmaking;
mod private;
mod progress;
mod ranks;

use croupier_engine::stored::Stored;
use croupier_engine::{Archive, Outcome, SeatResult, Seed, Timestamp, sim};
use croupier_proto::cluster::v1::Profile;
use croupier_vanguard::proto::EndReason;
use croupier_vanguard::{Report, Vanguard};
use prost::Message;
use std::sync::LazyLock;
use uuid::Uuid;

use crate::support::{Cluster, Player, VANGUARD};

/// A real match, whose outcome each use replaces. Settlement reads an archive, and does not replay it.
static PLAYED: LazyLock<Archive> = LazyLock::new(|| {
    let played = sim::play(&Vanguard::new(), Seed::from_number(1), &mut Report::default()).unwrap();
    let mut archive =
        Archive::seal(&VANGUARD, played.setup, played.journal, played.final_hash).unwrap();
    archive.setup.options = VANGUARD.complete_options(&[]).unwrap();
    archive
});

/// A match that has ended by damage.
pub struct Ended<'a> {
    pub stakes: &'a str,
    pub winner: &'a Player,
    pub loser: &'a Player,
    /// The winner's and the loser's rating and deviation, as they were when they queued.
    pub ratings: [(f64, f64); 2],
    /// The winner's deck or Draft Run.
    pub deck_id: Option<Uuid>,
    pub at: Timestamp,
}

impl<'a> Ended<'a> {
    pub fn new(stakes: &'a str, winner: &'a Player, loser: &'a Player) -> Self {
        // Against so weak and unknown an opponent, a win hardly moves a rating.
        let ratings = [(1500.0, 350.0), (100.0, 350.0)];
        Self { stakes, winner, loser, ratings, deck_id: None, at: crate::support::now() }
    }

    /// Stores it as its actor would, with a job for each seat, and waits until those are done.
    pub async fn settle(&self, cluster: &Cluster) -> Uuid {
        let id = Uuid::now_v7();
        let outcome = Outcome {
            results: vec![SeatResult::Win, SeatResult::Loss],
            reason: EndReason::Damage.code().into(),
        };
        let profiles = self.ratings.map(|(rating, deviation)| {
            Profile { rating, deviation, ..Profile::default() }.encode_to_vec()
        });
        sqlx::query(include_str!("end_match.sql"))
            .bind(id)
            .bind(self.stakes)
            .bind(sqlx::types::Json(outcome.clone()))
            .bind(Archive { outcome, ..PLAYED.clone() }.to_bytes())
            .bind(self.at.millis().cast_signed())
            .bind([self.winner.id, self.loser.id])
            .bind(profiles)
            .bind([self.deck_id, None])
            .execute(&cluster.database)
            .await
            .unwrap();
        cluster.until_no_jobs().await;
        id
    }
}

impl Cluster {
    /// With its deviation.
    async fn rating(&self, player: &Player) -> Option<(f64, f64)> {
        let select = sqlx::query_as("SELECT rating, deviation FROM ratings WHERE user_id = $1");
        select.bind(player.id).fetch_optional(&self.database).await.unwrap()
    }

    async fn set_rating(&self, player: &Player, rating: f64, deviation: f64) {
        let insert = sqlx::query("INSERT INTO ratings VALUES ($1, 'classic', $2, $3, 0.06, 0)");
        insert.bind(player.id).bind(rating).bind(deviation).execute(&self.database).await.unwrap();
    }
}
