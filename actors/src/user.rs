//! One actor for each user: their changes, their session, the streams that follow it, and their presence.

use croupier_engine::{Any, Timestamp};
use croupier_proto::cluster::v1::call::Request;
use croupier_proto::cluster::v1::reply::Body;
use croupier_proto::cluster::v1::user_request::Action;
use croupier_proto::cluster::v1::{Reply, UserRequest};
use croupier_proto::v1::{self, Failure};
use croupier_services::queues::{self, Engagement};
use croupier_services::visit::Caller;
use croupier_services::{changes, presence, settlement};
use croupier_vanguard::Vanguard;
use uuid::Uuid;

use crate::feed::Bookmark;
use crate::hosting::{Halt, Home, Resident, Responder, Subscriber, SubscriberId};
use crate::queue::describe_engagement;
use crate::{clock, failures};

const STREAMS_MAX: usize = 16;

pub(crate) struct UserActor {
    id: Uuid,
    home: Home,
    engagements: Vec<Engagement>,
    last_settlement: Option<v1::Settlement>,
    streams: Vec<Subscriber>,
    /// When presence must next be written or withdrawn. Redis waits for the alarm, so no caller waits for Redis.
    presence_due: Option<Timestamp>,
}

impl Resident for UserActor {
    const MAILBOX_MAX: usize = 32;

    async fn activate(id: Uuid, home: Home) -> Result<Self, Halt> {
        let last_settlement = home.lease.read(|pool| settlement::latest(pool, id)).await?;
        let (engagements, streams) = (Vec::new(), Vec::new());
        Ok(Self { id, home, engagements, last_settlement, streams, presence_due: None })
    }

    async fn call(&mut self, request: Request, responder: Responder) -> Result<(), Halt> {
        match request {
            Request::User(UserRequest { action: None }) => {
                self.refresh().await?;
                responder.reply(self.session());
            }
            Request::User(UserRequest { action: Some(Action::Change(change)) }) => {
                let reply = Box::pin(self.change(&change)).await;
                responder.send(reply.map(|reply| Reply { body: Some(Body::Changed(reply)) }));
            }
            Request::User(UserRequest { action: Some(Action::SettleMatch(id)) }) => {
                let settled =
                    Box::pin(self.settle(Uuid::from_slice(&id).unwrap_or_default())).await;
                // The seat is free even if the reward must wait.
                self.refresh_settlement().await?;
                responder.send(settled.map(|()| Reply::default()));
            }
            _ => responder.fail(failures::not_understood()),
        }
        Ok(())
    }

    async fn subscribe(&mut self, _: Request, subscriber: Subscriber) -> Result<(), Halt> {
        if self.streams.len() >= STREAMS_MAX {
            subscriber.end(failures::too_many_viewers(STREAMS_MAX));
            return Ok(());
        }
        self.refresh().await?;
        if subscriber.accept() && subscriber.push(self.session()) {
            self.streams.push(subscriber);
            self.presence_due = Some(clock::now());
        }
        Ok(())
    }

    async fn unsubscribe(&mut self, id: SubscriberId) -> Result<(), Halt> {
        self.streams.retain(|stream| stream.id() != id);
        self.presence_changed();
        Ok(())
    }

    fn next_alarm(&self) -> Option<Timestamp> {
        self.presence_due
    }

    async fn alarm(&mut self) -> Result<(), Halt> {
        if self.presence_due.take_if(|due| *due <= clock::now()).is_none() {
            return Ok(());
        }
        let cache = &self.home.resources.cache;
        let written = if self.streams.is_empty() {
            presence::withdraw(cache, self.id).await
        } else {
            self.presence_due = Some(clock::now() + presence::RENEW_EVERY);
            presence::announce(cache, self.id, &self.engagements).await
        };
        if let Err(error) = written {
            tracing::debug!(user = %self.id, %error, "could not write presence");
        }
        Ok(())
    }

    fn is_idle(&self) -> bool {
        self.presence_due.is_none()
    }
}

impl UserActor {
    fn caller<'a>(&'a self, vanguard: Option<&'a Vanguard>) -> Caller<'a> {
        Caller {
            user: self.id,
            vanguard,
            settings: &self.home.resources.economy,
            now: clock::now(),
        }
    }

    async fn change(&self, change: &Any) -> Result<Vec<u8>, Failure> {
        let vanguard = self.home.resources.library.vanguard().await?;
        Ok(changes::apply(&self.home.lease, self.caller(vanguard.as_deref()), change).await?)
    }

    async fn settle(&self, match_id: Uuid) -> Result<(), Failure> {
        let Some(vanguard) = self.home.resources.library.vanguard().await? else { return Ok(()) };
        Ok(settlement::settle(&self.home.lease, self.caller(Some(&vanguard)), match_id).await?)
    }

    /// Reads it back, as an earlier delivery of the job may have settled the match and never heard so.
    async fn refresh_settlement(&mut self) -> Result<(), Halt> {
        let before = self.session();
        self.last_settlement =
            self.home.lease.read(|pool| settlement::latest(pool, self.id)).await?;
        self.refresh_since(before).await
    }

    /// Queues and matches change a user's engagements, so the database has the truth about them.
    async fn refresh(&mut self) -> Result<(), Halt> {
        self.refresh_since(self.session()).await
    }

    async fn refresh_since(&mut self, before: Body) -> Result<(), Halt> {
        self.engagements = self.home.lease.read(|pool| queues::engagements(pool, self.id)).await?;
        let session = self.session();
        if session != before {
            self.streams.retain(|stream| stream.push(session.clone()));
            self.presence_changed();
        }
        Ok(())
    }

    fn presence_changed(&mut self) {
        self.presence_due = self.presence_due.map(|_| clock::now());
    }

    fn session(&self) -> Body {
        Body::Session(v1::Session {
            engagements: self.engagements.iter().map(describe_engagement).collect(),
            last_settlement: self.last_settlement.clone(),
        })
    }
}

/// A session is sent whole each time, so there is no place to keep.
pub(crate) struct SessionBookmark;

impl Bookmark for SessionBookmark {
    type Item = v1::Session;

    fn request(&self) -> Request {
        Request::User(UserRequest::default())
    }

    fn advance(&mut self, body: Body) -> Option<v1::Session> {
        match body {
            Body::Session(session) => Some(session),
            _ => None,
        }
    }
}
