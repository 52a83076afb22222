//! The path of a move: decide, commit, and only then answer and tell the viewers.

use croupier_engine::{
    Entry, Instance, Intent, Lifetime, Notice, Receipt, Rejection, Seat, Timestamp, Viewer,
};
use croupier_proto::cluster::v1::Attach;
use croupier_proto::cluster::v1::match_request::Action;
use croupier_proto::cluster::v1::reply::Body;
use croupier_proto::v1::{Failure, SubmitRequest};
use croupier_services::matches::{self, MatchState, StoredMatch};
use tonic::Code;
use uuid::Uuid;

use super::refusals::Refusals;
use super::store::{Store, Trouble};
use super::viewers::Viewers;
use crate::hosting::{Departure, Home, Responder, Subscriber, SubscriberId};
use crate::{clock, failures, metrics, wire};

const INTENT_ID_BYTES_MAX: usize = 64;
/// More deadlines than this in a row means that the game does not clear them.
const EXPIRIES_MAX: usize = 10_000;

pub(super) struct Running {
    instance: Instance,
    store: Store,
    viewers: Viewers,
    refusals: Refusals,
    /// It is finite, and has one user.
    is_run: bool,
}

impl Running {
    pub async fn open(id: Uuid, home: &Home, stored: &StoredMatch) -> Result<Self, Trouble> {
        let (store, instance) = Store::open(id, home.clone(), stored).await?;
        let viewers = Viewers::new(stored.users(), home.resources.settings.attach_grace);
        let is_run = stored.users() == 1 && instance.info().lifetime == Lifetime::Finite;
        let mut running = Self { instance, store, viewers, refusals: Refusals::default(), is_run };
        if stored.state == MatchState::Finished {
            return Ok(running);
        }
        running.store.keep(&mut running.instance).await?;
        let had_started = stored.snapshot.is_some() || !stored.journal.is_empty();
        match stored.state {
            _ if running.instance.is_over() => running.store.finish(&running.instance).await?,
            MatchState::Live if had_started => running.resume(home.lease.down_since()).await?,
            _ => {}
        }
        if stored.is_parked || stored.state == MatchState::Asleep {
            matches::mark_live(&home.lease, id).await?;
        }
        Ok(running)
    }

    /// Gives back the time for which nobody ran the match: since its shard went down, if that is known
    /// and the match has not run since, and otherwise since its last input.
    async fn resume(&mut self, down_since: Option<Timestamp>) -> Result<(), Trouble> {
        let down_since = self.instance.last_input_at().max(down_since.unwrap_or_default());
        self.expire_until(down_since).await?;
        let now = clock::now();
        let entry = self.instance.notice(Notice::Resumed { outage: now.since(down_since) }, now);
        self.record(entry).await
    }

    pub async fn act(
        &mut self,
        viewer: Viewer,
        action: Action,
        responder: Responder,
    ) -> Result<(), Trouble> {
        match (action, viewer) {
            (Action::Submit(submit), _) => return self.submit(viewer, submit, responder).await,
            (Action::Operate(submit), _) => {
                return Box::pin(self.submit(Viewer::Operator, submit, responder)).await;
            }
            (Action::Query(request), _) => {
                let answer = self.instance.query(viewer, &request.query.unwrap_or_default());
                match answer {
                    Ok(answer) => responder.reply(Body::Answer(answer)),
                    Err(rejection) => responder.fail(wire::refusal(rejection)),
                }
            }
            (Action::Leave(_), Viewer::Seat(seat)) => {
                Box::pin(self.leave(seat)).await?;
                responder.done();
            }
            (Action::Leave(_), _) => responder.done(),
            (Action::VoidMatch(_), _) => {
                let entry = self.instance.void(clock::now());
                Box::pin(self.record(entry)).await?;
                responder.done();
            }
            (Action::Attach(_), _) => responder.fail(failures::not_understood()),
        }
        Ok(())
    }

    /// A run that its only user has given up must not hold their seat, whatever the game makes of it.
    async fn leave(&mut self, seat: Seat) -> Result<(), Trouble> {
        self.notify(Notice::Left(seat)).await?;
        if self.is_run {
            let entry = self.instance.void(clock::now());
            self.record(entry).await?;
        }
        Ok(())
    }

    async fn submit(
        &mut self,
        sender: Viewer,
        submit: SubmitRequest,
        responder: Responder,
    ) -> Result<(), Trouble> {
        let SubmitRequest { intent_id: id, intent, seen_seq, .. } = submit;
        if id.is_empty() || id.len() > INTENT_ID_BYTES_MAX {
            let message = format!("intent_id must have 1 to {INTENT_ID_BYTES_MAX} bytes");
            responder.fail(Failure::new(Code::InvalidArgument, "BAD_INTENT_ID", message));
            return Ok(());
        }
        let verdict = match self.instance.open_intent(intent.unwrap_or_default()) {
            Ok(body) => self.decide(Intent { sender, id, body }, seen_seq).await?,
            Err(rejection) => Err(rejection),
        };
        self.publish(|| responder.reply(wire::verdict(verdict))).await
    }

    /// Returns a receipt only for an intent that is on disk.
    async fn decide(
        &mut self,
        intent: Intent,
        seen_seq: u64,
    ) -> Result<Result<Receipt, Rejection>, Trouble> {
        let fingerprint = self.refusals.fingerprint(&intent);
        let first_receipt = self.instance.receipt(&intent, seen_seq).transpose();
        if let Some(first_verdict) =
            first_receipt.or_else(|| self.refusals.find(fingerprint).map(Err))
        {
            return Ok(first_verdict);
        }
        if let Viewer::Seat(seat) = intent.sender
            && !self.viewers.holds(seat)
        {
            // A client that only makes unary calls is present for as long as it keeps making them.
            self.viewers.expect(seat);
            Box::pin(self.notify(Notice::Connected(seat))).await?;
        }
        let now = clock::now();
        self.expire_until(now).await?;
        match self.instance.act(intent, now) {
            Ok((entry, receipt)) => {
                self.commit(entry).await?;
                Ok(Ok(receipt))
            }
            Err(rejection) => {
                self.refusals.remember(fingerprint, rejection.clone());
                Ok(Err(rejection))
            }
        }
    }

    pub async fn attach(
        &mut self,
        viewer: Viewer,
        attach: Attach,
        subscriber: Subscriber,
    ) -> Result<(), Trouble> {
        if let Err(failure) = self.viewers.make_room(viewer, &attach, self.instance.info().lifetime)
        {
            subscriber.end(failure);
            return Ok(());
        }
        if let Viewer::Seat(seat) = viewer {
            self.notify(Notice::Connected(seat)).await?;
        }
        self.viewers.add(viewer, &attach, subscriber, &self.instance);
        Ok(())
    }

    pub async fn detach(&mut self, id: SubscriberId) -> Result<(), Trouble> {
        match self.viewers.remove(id) {
            Some(seat) => self.notify(Notice::Disconnected(seat)).await,
            None => Ok(()),
        }
    }

    pub fn next_alarm(&self) -> Option<Timestamp> {
        self.instance.next_deadline().into_iter().chain(self.viewers.next_give_up()).min()
    }

    pub async fn alarm(&mut self) -> Result<(), Trouble> {
        while let Some(seat) = self.viewers.give_up(clock::now()) {
            self.notify(Notice::Disconnected(seat)).await?;
        }
        self.expire_until(clock::now()).await
    }

    /// A finite match stays for its deadlines, which must end it even if nobody returns.
    pub fn is_idle(&self) -> bool {
        let is_endless = self.instance.info().lifetime == Lifetime::Endless;
        self.viewers.is_empty() && (is_endless || self.instance.next_deadline().is_none())
    }

    pub async fn depart(&mut self, why: Departure) -> Result<(), Trouble> {
        let state = match why {
            _ if self.instance.is_over() => return Ok(()),
            Departure::Handover if self.store.unsaved_inputs(&self.instance) == 0 => return Ok(()),
            Departure::Handover => MatchState::Live,
            Departure::Idle => MatchState::Asleep,
        };
        Ok(self.store.save(&self.instance, state).await?)
    }

    async fn notify(&mut self, notice: Notice) -> Result<(), Trouble> {
        let now = clock::now();
        self.expire_until(now).await?;
        let entry = self.instance.notice(notice, now);
        self.record(entry).await
    }

    async fn expire_until(&mut self, now: Timestamp) -> Result<(), Trouble> {
        for _ in 0..EXPIRIES_MAX {
            match self.instance.expire_due(now) {
                None => return Ok(()),
                entry => Box::pin(self.record(entry)).await?,
            }
            metrics::timer_expired(self.instance.info().id);
        }
        Err(Trouble::Rules(format!("{EXPIRIES_MAX} deadlines expired in a row")))
    }

    /// Stores and publishes an input that nobody waits to hear back about.
    async fn record(&mut self, entry: Option<Entry>) -> Result<(), Trouble> {
        if let Some(entry) = entry {
            self.commit(entry).await?;
            self.publish(|| ()).await?;
        }
        Ok(())
    }

    /// A match is finished before its end is announced, so that its players can queue again at once.
    async fn commit(&mut self, entry: Entry) -> Result<(), Trouble> {
        self.store.append(entry).await?;
        self.store.keep(&mut self.instance).await?;
        if self.instance.is_over() {
            Box::pin(self.store.finish(&self.instance)).await?;
        }
        Ok(())
    }

    async fn publish(&mut self, acknowledge: impl FnOnce()) -> Result<(), Trouble> {
        self.viewers.publish(&self.instance, acknowledge);
        if !self.instance.is_over() && self.store.is_snapshot_due(&self.instance) {
            Box::pin(self.store.save(&self.instance, MatchState::Live)).await?;
        }
        Ok(())
    }
}
