//! Looking after those who wait: tickets that are too old or have no user, and offers of a busier queue.

use std::time::Duration;

use croupier_engine::Timestamp;
use croupier_proto::v1::Presence;
use croupier_services::presence;
use croupier_services::queues::{Stakes, Ticket};
use uuid::Uuid;

use super::QueueActor;
use crate::clock;
use crate::hosting::Halt;

const TEND_EVERY: Duration = Duration::from_secs(5);

impl QueueActor {
    /// By the real time. `None` while nobody waits.
    pub(super) fn next_tending(&self) -> Option<Timestamp> {
        let resources = &self.home.resources;
        let lapse = resources.calendar.real_time_of(self.lapses_at(self.line.iter().next()?));
        Some(lapse.min(self.tended_at + self.tending_interval()))
    }

    fn tending_interval(&self) -> Duration {
        (self.home.resources.settings.ticket_grace / 4).clamp(Duration::from_millis(50), TEND_EVERY)
    }

    pub(super) async fn tend(&mut self) -> Result<(), Halt> {
        let now = self.now();
        let lapsed = self.line.iter().take_while(|ticket| self.lapses_at(ticket) <= now);
        self.drop_tickets(lapsed.map(|ticket| ticket.user_id).collect()).await?;
        if self.tended_at + self.tending_interval() <= clock::now() {
            self.tended_at = clock::now();
            self.look_for_users().await;
            self.drop_tickets(self.line.unseen_for(self.home.resources.settings.ticket_grace))
                .await?;
            self.suggest().await?;
        }
        Ok(())
    }

    fn lapses_at(&self, ticket: &Ticket) -> Timestamp {
        Timestamp::from_millis(ticket.queued_at_ms) + self.home.resources.settings.ticket_lifetime
    }

    /// While Redis is away, everybody is taken to be there.
    async fn look_for_users(&mut self) {
        let users = self.line.unseen_for(self.tending_interval());
        if users.is_empty() {
            return;
        }
        let online = presence::of_each(&self.home.resources.cache, &users).await;
        let online = online.unwrap_or_else(|_| vec![Presence::Online; users.len()]);
        for (user, _) in
            users.into_iter().zip(online).filter(|(_, it)| *it != Presence::Unspecified)
        {
            self.line.note_seen(user);
        }
    }

    async fn drop_tickets(&mut self, users: Vec<Uuid>) -> Result<(), Halt> {
        if !users.is_empty() {
            self.tickets().remove(&users).await?;
            self.metrics.lapsed(users.iter().filter_map(|&user| self.line.remove(user)).count());
        }
        Ok(())
    }

    /// A Draft queue is neither left nor offered, as its deck suits no other.
    async fn suggest(&self) -> Result<(), Halt> {
        let Some(pairing) =
            self.queue.pairing.as_ref().filter(|_| self.queue.stakes != Stakes::Draft)
        else {
            return Ok(());
        };
        let before =
            Timestamp::default() + self.now().since(Timestamp::default() + pairing.suggest_after);
        if self.line.iter().next().is_none_or(|oldest| oldest.queued_at_ms > before.millis()) {
            return Ok(());
        }
        let specs = self.home.resources.queues.values();
        let others = specs.filter(|it| it.pairing.is_some() && it.stakes != Stakes::Draft);
        let others: Vec<_> = others.map(|spec| spec.name.as_str()).collect();
        Ok(self.tickets().suggest(&others, before).await?)
    }
}
