//! A new event. It has no actor yet, so its organizer's makes it.

use croupier_engine::Seed;
use croupier_proto::v1::{CreateTournamentRequest, CreateTournamentResponse};
use croupier_tournament::Event;
use uuid::Uuid;

use super::{settings, staff, store, view};
use crate::failures::{Answer, unmet};
use crate::tokens::random_bytes;
use crate::visit::{Change, Visit};

const OPEN_EVENTS_MAX: i64 = 100;

impl Change for CreateTournamentRequest {
    type Reply = CreateTournamentResponse;

    fn idempotency_key(&self) -> Option<&str> {
        Some(&self.idempotency_key)
    }

    async fn apply(self, visit: &mut Visit<'_>) -> Answer<Self::Reply> {
        let (id, organizer) = (Uuid::now_v7(), visit.caller.user);
        let settings = settings::read(self.settings.unwrap_or_default(), visit.caller.game()?)?;
        settings::require_future_start(&settings, visit.caller.now)?;
        let event = Event::new(organizer, settings, Seed(random_bytes()))?;

        let sql = "SELECT count(*) FROM tournaments WHERE organizer = $1 AND state = 'open'";
        let open: i64 = sqlx::query_scalar(sql).bind(organizer).fetch_one(&mut *visit.db).await?;
        if open >= OPEN_EVENTS_MAX {
            let message = format!("{OPEN_EVENTS_MAX} of your events have not ended");
            return Err(unmet("TOO_MANY_TOURNAMENTS", message));
        }
        store::create(&mut *visit.db, id, &event).await?;
        staff::log(visit, id, "create", &event.settings().name).await?;
        Ok(CreateTournamentResponse { tournament: Some(view::summary(id, &event)) })
    }
}
