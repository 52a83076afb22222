//! Glicko-2 for each format, with one rating period for each match.

use croupier_engine::SeatResult;
use croupier_proto::cluster::v1::Profile;
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2_rating_period};
use uuid::Uuid;

use crate::failures::Answer;
use crate::visit::Visit;

fn rated(player: &Glicko2Rating, results: &[(&Profile, SeatResult)], tau: f64) -> Glicko2Rating {
    let game = |&(opponent, result): &(&Profile, SeatResult)| {
        let outcome = match result {
            SeatResult::Win => Outcomes::WIN,
            SeatResult::Loss => Outcomes::LOSS,
            SeatResult::Draw | SeatResult::NoContest => Outcomes::DRAW,
        };
        // An opponent's volatility plays no part.
        (
            Glicko2Rating { rating: opponent.rating, deviation: opponent.deviation, ..*player },
            outcome,
        )
    };
    let games: Vec<_> = results.iter().map(game).collect();
    glicko2_rating_period(player, &games, &Glicko2Config { tau, ..Glicko2Config::new() })
}

impl Visit<'_> {
    async fn rating(&mut self, format: &str) -> Answer<Glicko2Rating> {
        let rules = &self.caller.game()?.ladder().rating;
        let sql =
            "SELECT rating, deviation, volatility FROM ratings WHERE user_id = $1 AND format = $2";
        let stored =
            sqlx::query_as(sql).bind(self.caller.user).bind(format).fetch_optional(&mut *self.db);
        let initial = (rules.initial, rules.deviation, rules.volatility);
        let (rating, deviation, volatility) = stored.await?.unwrap_or(initial);
        Ok(Glicko2Rating { rating, deviation, volatility })
    }

    pub(crate) async fn profile(&mut self, format: &str) -> Answer<Profile> {
        let Glicko2Rating { rating, deviation, .. } = self.rating(format).await?;
        let matches = self.player.rated_matches.unsigned_abs();
        let last_opponent = self.player.last_opponent.map(Vec::from).unwrap_or_default();
        Ok(Profile { rating, deviation, matches, last_opponent, ..Profile::default() })
    }

    /// Moves the player's rating as it is now, against the opponent's as it was when they queued.
    /// Matches that overlap then each count, in whatever order they are settled. Returns the new rating.
    pub(crate) async fn rate(
        &mut self,
        format: &str,
        (opponent, profile): (Uuid, &Profile),
        result: SeatResult,
    ) -> Answer<f64> {
        let tau = self.caller.game()?.ladder().rating.tau;
        let after = rated(&self.rating(format).await?, &[(profile, result)], tau);
        let save = sqlx::query(include_str!("rate.sql")).bind(self.caller.user).bind(format);
        let save =
            save.bind(after.rating).bind(after.deviation).bind(after.volatility).bind(opponent);
        save.execute(&mut *self.db).await?;
        Ok(after.rating)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn glickmans_worked_example() {
        let opponents = [(1400.0, 30.0), (1550.0, 100.0), (1700.0, 300.0)];
        let opponents = opponents.map(|(rating, deviation)| Profile {
            rating,
            deviation,
            ..Profile::default()
        });
        let results: Vec<_> =
            opponents.iter().zip([SeatResult::Win, SeatResult::Loss, SeatResult::Loss]).collect();
        let after = rated(
            &Glicko2Rating { rating: 1500.0, deviation: 200.0, volatility: 0.06 },
            &results,
            0.5,
        );
        assert!((after.rating - 1464.06).abs() < 0.02, "{after:?}");
        assert!(
            (after.deviation - 151.52).abs() < 0.01 && (after.volatility - 0.05999).abs() < 1e-5,
            "{after:?}"
        );
    }
}
